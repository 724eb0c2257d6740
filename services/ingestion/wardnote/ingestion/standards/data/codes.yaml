# The standards' own code tables, for senders that give a code without its words. Keys are in upper case.
words:
  disposition:  # HL7 table 0112, the UB-04 statuses that it borrows, and FHIR's discharge-disposition
    {"01": home, "1": home, "02": another hospital, "2": another hospital, "03": skilled nursing facility,
     "3": skilled nursing facility, "04": intermediate care facility, "05": another facility,
     "06": home health care, "6": home health care, "07": against medical advice, "7": against medical advice,
     "08": home with infusion care, "20": died, "21": court or law enforcement, "40": died, "41": died, "42": died,
     "43": federal health care facility, "50": hospice at home, "51": hospice facility, "61": swing-bed facility,
     "62": rehabilitation facility, "63": long-term care hospital, "64": nursing facility,
     "65": psychiatric hospital, "66": critical access facility, "70": another facility,
     HOME: home, ALT-HOME: another home, OTHER-HCF: another facility, HOSP: hospice, LONG: long-term care,
     AADVICE: against medical advice, EXP: died, PSY: psychiatric hospital, REHAB: rehabilitation facility,
     SNF: skilled nursing facility, OTH: other}
  admission:  # table 0007, and FHIR's ActPriority
    {A: accident, C: elective, E: emergency, L: labor and delivery, N: newborn, R: routine, U: urgent,
     EL: elective, EM: emergency, UR: urgent}
  origin:  # table 0023, and FHIR's admit-source
    {"1": physician referral, "2": clinic referral, "4": transfer from hospital,
     "5": transfer from skilled nursing facility, "6": transfer from another facility, "7": emergency room,
     HOSP-TRANS: transfer from hospital, EMD: emergency room, OUTP: clinic referral, GP: physician referral,
     MP: physician referral, NURSING: transfer from nursing home, PSYCH: transfer from psychiatric hospital,
     REHAB: transfer from rehabilitation facility}
  transport: {A: ambulance, C: car, F: on foot, H: helicopter, P: public transport}  # table 0430
  document:  # table 0270, and LOINC's note types
    {AR: Autopsy report, CD: Cardiodiagnostics report, CN: Consultation, DI: Diagnostic imaging,
     DS: Discharge summary, ED: Emergency department report, HP: History and physical, OP: Operative report,
     PC: Psychiatric consultation, PH: Psychiatric history and physical, PN: Procedure note, PR: Progress note,
     SP: Surgical pathology, TS: Transfer summary, 18842-5: Discharge summary, 28655-9: Discharge summary,
     11490-0: Discharge summary, 34105-7: Discharge summary, 74213-0: Discharge instructions, 11488-4: Consultation,
     34117-2: History and physical, 11506-3: Progress note, 11504-8: Operative report, 28570-0: Procedure note,
     18748-4: Diagnostic imaging, 11526-1: Pathology report, 34111-5: Emergency department report,
     34746-8: Nursing note}
  specimen:  # tables 0070 and 0487
    {BLD: Blood, BLDV: Blood, BLDA: Blood, BLDC: Blood, WB: Blood, SER: Serum, PLAS: Plasma, UR: Urine, URC: Urine,
     URT: Urine, CSF: Cerebrospinal fluid, SPT: Sputum, STL: Stool, WND: Wound, TISS: Tissue, PLR: Pleural fluid,
     PRT: Peritoneal fluid, SNV: Synovial fluid, ABS: Abscess, THRT: Throat, NOS: Nose, BRO: Bronchial}
  unit:  # UCUM and ISO 11073, where a reader would stumble
    {CEL: °C, "[DEGF]": °F, DEGF: °F, DEGC: °C, "MM[HG]": mmHg, "{SCORE}": "", "{INR}": "", "[IU]/L": IU/L,
     "[LB_AV]": lb, "[IU]": IU, "[U]": units, "{TBL}": tablet, "{BEATS}/MIN": /min, "{BREATHS}/MIN": /min,
     MDC_DIM_PERCENT: "%", MDC_DIM_MMHG: mmHg, MDC_DIM_DEGC: °C, MDC_DIM_BEAT_PER_MIN: /min,
     MDC_DIM_RESP_PER_MIN: /min, MDC_DIM_X_L_PER_MIN: L/min}
  language: {EN: English, ES: Spanish, FR: French, DE: German, IT: Italian, PT: Portuguese, RU: Russian, ZH: Chinese,
             AR: Arabic, VI: Vietnamese, KO: Korean, NL: Dutch, PL: Polish, HT: Haitian Creole}
  route:  # SNOMED CT
    {"26643006": oral, "47625008": intravenous, "34206005": subcutaneous, "78421000": intramuscular,
     "447694001": inhaled, "6064005": topical, "37161004": rectal, "37839007": sublingual, "45890007": transdermal}
  when:  # FHIR's event timings
    {MORN: in the morning, NOON: at noon, AFT: in the afternoon, EVE: in the evening, NIGHT: at night, HS: at bedtime,
     WAKE: on waking, C: with meals, CM: with breakfast, CD: with lunch, CV: with dinner, AC: before meals,
     ACM: before breakfast, ACD: before lunch, ACV: before dinner, PC: after meals, PCM: after breakfast,
     PCD: after lunch, PCV: after dinner}
  susceptibility:
    {S: S, I: I, R: R, SDD: I, NS: R, SUSCEPTIBLE: S, SENSITIVE: S, INTERMEDIATE: I, RESISTANT: R}
  frequency:  # table 0335, and FHIR's timing abbreviations
    {QD: daily, QOD: every other day, QAM: every morning, QPM: every evening, QHS: at bedtime, BED: at bedtime,
     AM: every morning, PM: every evening, C: continuous}

# Regular expressions, matched without regard to case. Within a table, the first match wins.
tables:
  system:  # FHIR's URIs and HL7's table 0396
    LOINC: '^ln$|loinc|113883\.6\.1$'
    SNOMED: '^(sct|snm3?)$|snomed|113883\.6\.96$'
    RXNORM: 'rxnorm|^rxn$|113883\.6\.88$'
    CPT: '^c4$|\bcpt|113883\.6\.12$'
    ICD10PCS: '^i10p|icd-?10-?pcs|procedure-icd10|medicare/coding/icd10|113883\.6\.4$'
    ICD9PCS: '^i9cp$|procedure-icd9|113883\.6\.104$'
    ICD10CM: '^i10|icd[- ]?10|113883\.6\.(90|3)$'
    ICD9CM: '^i9|icd[- ]?9|113883\.6\.(103|2)$'
  specimen:  # as the name of a test gives it
    Urine: '\burin(e|ary)\b'
    Cerebrospinal fluid: '\bcsf\b|cerebr\w* ?spinal'
    Sputum: 'sputum'
    Stool: 'stool|fa?ecal'
    Wound: 'wound'
    Pleural fluid: 'pleural'
    Peritoneal fluid: 'periton|ascit'
    Blood: '\bblood\b'

patterns:
  culture: 'culture(?!d)|\bcx\b|gram stain|(bacteria|fungus|organism|mycobacteri\w+( sp)?) identified|\bm?c ?& ?s\b|acid.fast'
  susceptibility_panel: 'susceptibilit|sensitivities|\bmic\b|antibiogram'
  names_an_organism: 'identified|organism|isolate'
  bedside: 'vital|\bobservations\b|flowsheet'
  stain: 'stain|smear'
  # Genera by their endings, and those that have none in common.
  organism: >-
    \w(cocc(us|i)|bacter(ium|oides)?|bacill(us|i)|monas|ella|myces|philus|virus)\b|\b(staph|strep|coli|escherichia|proteus|serratia|candida
    |yeast|aspergillus|clostridi\w+|listeria|neisseria|providencia|nocardia|yersinia|vibrio|burkholderia|diphtheroids|coliforms?|m[rs]sa|vre)\b
  not_an_organism: >-
    ^[^,.;(]*\b(no|not|none|negative for|pending|in progress|r/o|ruled? out)\b|\bnot (been )?(isolated|detected|seen|found|grown|recovered)
    |^\W*(negative|(positive|detected)\W*$|see\b)|(?<!coagulase)(?<!gram)[ :-](neg|negative|absent)\W*$|\bno growth
  about_the_specimen: 'specimen|source|\bsite\b|special request|report status|^status$|collect'
  susceptibility_test: 'susceptib|sensitivit|\bmic\b'
  report: 'patholog|cytolog|biopsy|endoscop|\bnote\b|\beeg\b'
  # Charted as procedures, though no summary would tell of them.
  routine_care: >-
    ^or (sent|received)|peripheral lines|communication|culture|swab|filter change|triage|vital signs|reconciliation|education|counsel+ing|assessment|screening|questionnaire|review of|history and physical
    |physical examination|(patient |pre-)discharge|discharge (from|plan)|admission to|transfer to|referral|care ?plan
    |notification|documentation|interview|prone position|monitoring of patient|care regimes|information gathering
  # Kept on problem lists, though they are circumstances and not diagnoses.
  circumstance: >-
    employ|labor force|high school|education|educated|social contact|social isolation|^stress$|criminal record|violence in the environment
    |medication review due|military service|transport(ation)? problem|access to transport|risk activity|refugee|migrant
  not_a_drug: 'intake|free water|gastric meds|\benteral nutrition|^iv therapy$'
  keeps_a_line_open: 'drips|crystalloids|antibiotics|prophylaxis|pre admission'
  no_allergy: '^(no known|no allerg|nka$|nkda$|nkfa$|none$)'
  devices: 'invasive lines|^tubes$'
  imaging: 'imaging|radiolog'
  bedside_chart: '^(procedures|continuous procedures|significant events|intubation/extubation|ventilation|dialysis)$'
  operation: 'guid(ed|ance)|biopsy|drain|insert|placement|repair|ectomy|otomy|ablation|stent|emboli[sz]|membrane|hyperbaric|scop(y|ic)|aspirat|punctur|surgery|surgical'
  made_from_blood: 'protein|fraction|factor|globulin|inhibit|anti'
  says_when: '\b(daily|day|every|hours?|night|morning|bedtime|week\w*|times|twice|once|[btq]id|q\d+h)\b'
  says_as_needed: 'prn\b|\b(as|if|when) (needed|required)'
  not_a_dose: 'flushed|stopped|confirmed|assessed|removed$'
  transport: 'ambulance|helicopter|walk.?in'
  into_a_vein: '^(?!.*non iv).*(\biv\b|drips|bolus|fluids|parenteral)'
