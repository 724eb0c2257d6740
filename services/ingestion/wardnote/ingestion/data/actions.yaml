# The five-column log.

# Names that a column may have, in lower case with underscores. The first five are required.
columns:
  hadm_id: [hadmid, encounter, encounter_id, encounterid, admission_id, stay, stay_id, visit, visit_id, visit_number]
  subject_id: [subjectid, subject, patient, patient_id, patientid, mrn]
  timestamp: [time_stamp, datetime, date_time, date_and_time, event_time, date, time]
  action: [event, event_type]
  message: [text, details, description]
  name: [test, test_name]
  value: [valuenum, result]
  unit: [units, valueuom]
  range: [reference_range, ref_range, normal_range, reference]
  low: [ref_range_lower, range_low, ref_low, lower]
  high: [ref_range_upper, range_high, ref_high, upper]
  flag: [abnormal_flag]
  code: [loinc]
  specimen: [fluid]
  known: [storetime, reported, result_time]
  end: [endtime, end_time, stoptime, stop_time]

# What an action means. Patterns are searched in the action in lower case, with punctuation turned to single blanks.
# The first match wins. An action that is a section's heading ("History of Present Illness") needs no entry.
actions:
  note: '\bnotes?\b|summary|^h (and )?p$|history and physical|^(operative|operation|delivery) (report|record)|^progress$|^nursing$'
  patient: '^(patient( records?| details| information| info)?|demographics?|registration)$'
  death: '^(death|died|expired|deceased|time of death)$'
  discharge: '^(hospital )?(disch|discharged?)$'
  arrival: '^(ed |er |emergency )?(arrival|triage|presentation|visit|registration)$|^(ed|er|emergency( department| room)?)$'
  complaint: 'complaint|^reason for (admission|visit)$'
  transfer: '^(icu |ward )?transfer(s|red)?$|^(ward|location|bed|move|icu|icu admission|intensive care)$'
  admit: '^admit$'
  admission: '^(hospital |inpatient )?(admission|admitted)$'
  service: '^(service|specialty|team)$'
  code_status: 'code status|resuscitation'
  discharge_medications: 'discharge (medic|meds|prescription|rx)|(medic\w+|meds) (on|at) discharge|take home'
  home_medications: '^medrecon$|reconcil|(home|admission|prior|outpatient) (medic|meds)|(medic\w+|meds) (on|at|before) admission'
  administration: 'administ(ration|ered)|^e?mar$|\b(not )?given$|\b(dose|medication) (held|refused)'
  dispense: 'dispens|^pyxis$'
  stop: '(medic\w+|drug|prescription|order) (stop|discontinu)|^(stop|discontinu)\w*( (medic\w+|drug|prescription))?$'
  prescription: '^(prescriptions?|medications?|medicines?|meds?|drugs?|rx|pharmacy|infusion|iv fluids?|fluids?)( orders?| started)?$'
  order: '\borders?\b|\bordered$|^(general care|iv therapy|nutrition|diet|critical care|tpn|blood bank)$'
  culture: 'micro|culture'
  lab: '^labs?\b|laborator|^(test )?results?$|chemistry|ha?ematology|blood (test|gas|work)|urinalysis|point of care'
  vitals: '\bvitals?\b|^(observations?|obs|weight)$'
  report: 'radiolog|imaging|patholog|cardiology|neurology|^(x ?ray|ct|mri|ultrasound|echo\w*|e[ck]g)\b'
  consult: '^consult|consult(ation)?s?$|referral'
  transfusion: 'transfus|blood products?'
  support: '^(respiratory|oxygen( therapy)?|(mechanical )?ventilation|ventilator|(ha?emo)?dialysis|organ support)$'
  device: '^(devices?|lines?|drains?|catheters?|tubes?|lines and drains)$'
  procedure: '^(procedures?|surgery|operation|delivery)$'
  drg: '^drg'
  allergies: '^allerg'
  billing_diagnosis: '^(billing|coded|icd) (diagnos|codes?)'
  discharge_diagnosis: '^(discharge|final|principal) diagnos'
  admission_diagnosis: '^(admission|admitting) diagnos'
  emergency_diagnosis: '^(ed|er|emergency) diagnos'
  diagnosis: '^(diagnos[ie]s|problems?( list)?)$'
  appointment: 'appointment'

# Words in a message.
messages:
  pending: '\b(pending|in progress|in process|awaited|awaiting|to follow)\b|^[^:]*\b(sent|collected|drawn|taken|obtained)\W*$'
  preliminary: '\b(preliminary|prelim|to date|so far|ngtd)\b|no growth (at|after) (\d\d? ?h|[12] days?)'
  not_done: '\b(consent\w*|in error|wrong patient|cancel+ed|deferred|declined|refused|postponed|planned|scheduled|considered|recommended|not (done|performed|given|needed|required)|no)\b'
  never_happened: '\b(cancel+ed|in error|wrong patient|not needed|not required|wasted)\b'
  # In a row's first clause, these say that the deed was only thought of, or tried.
  only_thought_of: |-
    \b(consider\w*|offered|discussed|attempted|unsuccessful|aborted|abandoned|avoided|declined|refused|may need|standby|tomorrow)\b
    |\bnot (yet )?(started|needed|required|indicated|done|performed|placed|available)\b|^(no|avoid|do not) \w|\bbed request
    |\b(start|give|begin) (only )?if\b|\bto be (removed|placed|inserted|done|performed|pulled|extubated|intubated)
  year: '(?:\bin |[a-z] |\()((?:19|20)\d\d)(?=\s*(?:[,.;:)]|$))'
  went_ahead: '\b(converted|then|second attempt|successful(ly)?|instead)\b'
  switched: '^(?:switch|chang|transition|convert)\w* (?:from )?(?P<old>.+?) to (?P<new>[^\W\d].+)'
  lasts: '(?:\bx ?|\bfor )(\d{1,2}) ?(?:days?|d)\b(?!.*\bthen\b)'
  ended: '(?<!not )(?<!not yet )(?<!failed )\b(extubat\w+|stopped|ended|discontinued|weaned off|removed|liberated|taken out|pulled)\b'
  intubated: '\b(re-?)?intubat(ed|ion)\b'
  drug_stopped: '^\W*(stop|discontinue|d/c|hold)\b(?! (if|for|when|after|on)\b)|\b(stopped|discontinued|held|on hold)\b'
  drug_given: '\b(given|gave|administered)\b'
  not_given_yet: '\b(not yet|none|no doses?( (was|were|has been|have been))?) (given|administered)\b|\bnot (been )?(given|administered) yet'
  # The whole name of a blood product, where it is charted as a medicine.
  blood_as_drug: '((packed|fresh frozen|pooled|apheresis|irradiated|leuko\w+) )*(red (blood )?cells|p?rbcs?|platelets|plasma|ffp|cryoprecipitate)'
  transfused: '^(?!.*exchange)([\w-]+ )?transfus(ion of|ed)\b'
  specimen: '\b(blood|urine|sputum|stool|wound|csf|tissue|abscess|ascites|(?:pleural|peritoneal|joint) fluid)\b'
  microbiology_test: '\b(cultures?|pcr|naat|antigen|antibody|serology|stain|smear|panel|screen|swab|aspirate|biopsy)\b'
  not_the_name: '\b(?:x ?\d|(?:\d of )?\d sets?(?: of)?|\d of \d|sent|collected|drawn|taken|obtained|final|preliminary|results?)\b|\(.*\)'
  report_opens: |-
    \s*:\s+|\s+[-–—]\s+
    |(?<!gram)(?<!coagulase)\s+(?:(?:is|was|are|were)\s+)?(?=grew|growing|shows?|positive|negative|no growth|pending|(?:not )?detected|non-?reactive)
  organism_lead_in: |-
    ^(?:(?:final|preliminary|positive(?: for)?|grew|growing|growth( of)?|shows?|heavy|light|moderate|[>≥]? ?[\d,]+ ?cfu/ml|\d of \d bottles)\b[\s:,]*)+
  organism_verdict: '\s+(is |was )?(detected|positive|isolated)$'
  denied: '\b(no|not|none|without|non-?reactive|undetected)\b|(?<!gram.)(?<!coagulase.)(?<!coag.)(?<!lactamase.)(?<!esbl.)\bnegative\b'
  susceptibility: 'suscept|sensitiv|resist'
  # These say more about the finding before them: they are neither a test nor an organism.
  culture_remark: |-
    (no|not|susceptib\w+|sensitiv\w+|resistan\w+|intermediate|esbl|beta-lactamase|toxin|likely|probabl\w+|possibl\w+|in|both|all|\d+ of
    |consider|recommend\w*|suggest\w*|previous\w*|prior|history|rule|final|preliminary|identification)\b|.*\b(gene|mec ?a|ctx-m|kpc|van ?[ab])\b
  elective: '\b(elective|planned|scheduled|same day)\b'
  unit: |-
    [mµμunpk]?(g|mol|eq|iu|u|osm)/(\d+ ?)?[dmµμuk]?[lg]\b|(x ?)?10[\^*]\d+/[µμu]?l\b|(cells|copies)?/(mm3|[µμum]l|hpf|lpf)\b|%|mm ?hg\b|kpa\b|fl\b|pg\b
    |s(ec(onds)?)?\b|mm/hr?\b|ml/min(/1\.73 ?m[2²])?|[a-zµμ]{1,7}/[a-z0-9]{1,6}\b
  vital_unit: '° ?[cf]|deg(rees)? ?[cf]\b|[cf]\b|%|mm ?hg\b|bpm\b|(beats|breaths)?/min\b|kg\b|lbs?\b'
