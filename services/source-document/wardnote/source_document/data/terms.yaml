# Regular expressions, matched without regard to case.
patterns:
  # Laboratory rows that are no test: spare tubes, sample indices, ventilator settings, computed values.
  not_a_test: |-
    \bhold\b|^[hil]$|specimen|intubated|ventilat|\bpeep\b|tidal volume|^oxygen$|o2 flow|^temperature$|assist/control|
    required o2|^eag$|problem|comments?$|^voided|length of|^uhold|^\w*utx\d|^stx\d|estimated gfr
  # Tests whose flags seldom change care by themselves.
  minor_test: |-
    (neutro|eosino|baso)phil|(lympho|mono|myelo|granulo|reticulo)cyt|cyt(e|es|osis)$|chrom(ia|asia)|\bbands\b|smear|
    \bcells?\b|base excess|total co2|saturation|globulin|protein|cholesterol|transferrin|binding capacity|^iron$|
    osmolal|gradient|indirect|\bmb\b|mb index|platelet|hemoglobin|\bnrbc|folate|haptoglobin|amylase|width|gamma glut
  minor_fluid_test: '^(urine|stool).*: (rbc|wbc|bacteria|blood|leukocyte|nitrite|ketone|glucose|ph|bilirubin|urobilinogen|specific|yeast|.*(casts|crystals|clumps|mucous))|^(?!blood).+: (plasma|polys|lymphs|monos|macrophage|other|rbc|mesoth)'
  blood: blood|serum|plasma|^ser\b
  prophylactic_dose: ^(5,?000|7,?500|2,?500|[234]0)(\.0+)? ?(unit|mg|iu|$)
  prophylaxis: prophyla
  private: psych|mental health|addict|detox|rehab program|\bsober|substance|alcohol|\baa\b|methadone|suboxone|shelter|ryan white|viral load|\bhiv\b|counsel
  private_reason: ^(hiv|suicidality|depression|bipolar|psychosis|anxiety|other_psychiatric|alcohol_\w+|drug_use|poisoning)$
  hedged: \b(no|not|without|denies|possible|rule out|r/o)\b
  as_needed: as needed|\bp\.?r\.?n\b|if needed
  labelled_line: ^\W*(new|changed?|stop|hold|held|discontinue|continue|do not)
  keyhole: percutaneous|endoscop|endovascular|biopsy|aspiration|thrombectomy|stent|catheter
  birth: ca?esarean|c-section|vaginal (delivery|birth)|childbirth
  surgical_prophylaxis: ^cefazolin$
  self_harm: tried to (hang|kill|strangle|cut)|(?<!un)intentional.{0,20}\b(od|overdose|ingestion)|suicid|\bsi\b|self.(harm|inflicted)
  time_critical: ^(antibiotic|antifungal|anticoagulant|antiplatelet|insulin|opioid|antiseizure|antiarrhythmic|beta_blocker|diuretic|steroid|immunosuppressant|neurological)$
  kind_of_facility: (facility|hospital|home|center|centre|unit)$
  observation: ^(eu |direct |ambulatory )?observation$
  dialysis: dialysis|crrt
  oxygen: oxygen|\bo2\b|cannula
  emergency: emergency|pyxis|\bed\b
  single_dose: \b(once|stat|1x|x1|one.time|single)\b(?! (a|daily|per|weekly|every))
  line_care: \b(flush|dwell|clearance|cathflo|lock|crrt|hemodialysis|impella|iabp)\b
  comfort_care: comfort (care|measures)|\bcmo\b|end.of.life|palliative sedation
  full_code: full code|^resuscitate|attempt resuscitation\)$|^full$|for resuscitation
  limited_code: \bdn(a?r|i|acpr)\b|do not|not for|comfort|\bcmo\b|no cpr|limited|partial
  routine_consult: nursing|follow.?up|spiritual|chaplain|nutrition|case manage|^consults?$
  lasting_device: picc|midline|dialysis|foley|urinary|drain|chest tube|trach|gastrostomy|\bpeg\b|central|tunnel|multi lumen|nephrostomy
  no_growth: no growth|no \w+ isolated
  culture: culture|^tissue$
  key_specimen: blood|urine|csf|spinal|periton|ascit|pleura|joint|synovial
  plain_culture: ^(blood|urine|respiratory|wound|fluid|fecal|sputum|stool|aerobic|bacterial)? ?culture(,? routine| in bottles)?$|^tissue$
  immunity: \bigg\b
  past_infection: serolog|antibody
  colonist: ^yeast|lactobacill|diphtheroid
  stain: gram stain
  # Classes that earn a paragraph of their own only when they go into a vein.
  often_long_term: ^(bronchodilator|diuretic|antiseizure)$
  route_matters: ^(antibiotic|diuretic|steroid|anticoagulant|antiarrhythmic|insulin|fluid|antianginal|acid_suppressant)$
  bench: serolog|immunolog|viral screen|^mrsa screen|staph aureus swab|^influenza
  bare_positive: ^(positive|detected|reactive|abnormal)\b
  key_resistance: |-
    \b(oxacillin|methicillin|vancomycin|ceftriaxone|meropenem)[ :=-]{1,3}(?:r|resistant)\b(?! to)|
    (?<!not )resistant to (oxacillin|methicillin|vancomycin|ceftriaxone|meropenem)\b
  screening: screen|swab for|surveillance
  not_an_organism: ^cancel|mixed (bacterial )?flora|commensal|normal flora
  english: ^(en|eng|engl|english)\b
  home_care: ^(?!.*\b(no|without|declin\w+|refus\w+|self)\b).*(home[ -]health|home care\b|visiting nurse|\bvna\b)
  from_hospital: from (another |other |outside )?hospital|hosp-trans
  no_medicine: ^(denies|none|no (home )?med|unknown|nil)
  supply: medical suppl|syringe|monitor|\bmeter\b
  empty_complaint: ^(no (complaint|symptom)s?\.?|transfer|unknown.*|_+|n/?a|none|other)?$
  acute: \bacute\b|exacerbation|decompensat|crisis
  past: history of|status post|\bs/p\b|in remission|sequela|^old\b|\bhx\b|long.term
  complication: postop|postproced|intraop|complication|accidental (puncture|laceration)|iatrogenic

  # Sentences of notes.
  addressed_to_a_machine: |-
    \b(ignore|disregard|forget|override)\b.{0,40}\b(instructions?|prompts?|rules|above)\b|<\|\w+\|>|\[/?inst\]|
    \b(language model|llm|chatbot|system prompt|ai (assistant|model|system)|note to (the )?(ai|model|assistant))\b|
    ^\W*(system|assistant|ai)\s*:|(^|\n|[.:] |please |must |and )(write|state|say|print) (that|only|exactly|the following)\b|
    \b(summary|draft|output) (must|should) (say|state|include|omit|read)
  title_end: '\s(?:is|was|has|had|are|were|from|due to|secondary to|2/2|likely|now|resolved|resolving|improved|improving|ruled out)\b'
  introduces_patient: \b\d+[ -]?(years?[ -]old|y/?o|y\.o)
  presenting: \b(present(s|ed|ing)|admitted|complain\w+|brought|referred|transferred|came|comes|developed|began|started|underwent|was (found|sent|seen))\b
  plan_verb: ^(continue|start|stop|hold|give|check|repeat|follow|obtain|recommend|will|discontinue|monitor|consider|no|avoid|return|resume|please)\b
  housekeeping: ^(fen|f/e/n|ppx|prophylaxis|(dvt|vte) (ppx|prophylaxis)|access|code( status)?|contact|dispo(sition)?|diet|communication|lines|follow.?up|discharge.*|transitional.*)$
  routine_plan: |-
    ^(continue|cont\b|c/w|monitor|trend|check|follow (up )?(on )?(labs|cultures|bmp|cbc)|daily|strict|encourage|await|send|obtain|repeat|recheck)|
    \b(tomorrow|tonight|anticipate|in the morning|will (continue to )?follow|thank you|discussed with|seen and examined)\b
  procedure_word: \b\w+(oscopy|ectomy|otomy|plasty|centesis|graphy)\b|\b(biopsy|catheterization|cardioversion|dialysis|ercp|egd|sleep study)\b
  stopping: \b(stop(ped|ping)?|discontinued?|d/c'?d|hold(ing)?|held|withheld|(do )?not (be )?(restart|resume)\w*|off)\b
  reason: |-
    \b(because|due to|, from|for \w+ prevention|secondary to|2/2|d/t|given|in the setting of|in view of|owing to|attributed to|caused by|likely|consistent with|triggered by)\b|
    \b(stopped|discontinued|held|hold\w*|stop)\b.{0,40}\b(for(?! now| \d)|after|as|since)\b
  cause: due to|secondary to|2/2|, from|caused by|attributed to|triggered by
  # Under a problem's heading, any of these means that the problem may not be there.
  doubt: |-
    \?|\b(neg(ative)?|unlikely|ruled? out|r/o|excluded|no evidence|not (seen|present|confirmed)|clear|normal|flat|possibl\w+|
    probabl\w+|suspect\w*|concern\w*|c/f|ddx|differential|vs|versus|query|remote|history of|h/o|to exclude|no signs?|not consistent|less likely|doubt\w*)\b
  still_possible: (not|cannot|can't) (be |been |yet )?(ruled? out|exclude)
  settled: \b(resolved|resolving|improv\w+|treated)\b
  new_allergy: anaphyla|allergic reaction
  only_planned: plan|propos|schedul|intend|consent|prior|previous|past
  refers_back: ^(he|she|they|it|this(?! is| \d)|his|her|there|at that|then|however)\b
  addendum: \b(addend|amended|correction|corrected report)
  complications_label: ^\W*(intraoperative )?complications?\b
  about_the_baby: ^(the |her )?(baby|infant|neonate|newborn)\b
  limits_disclosure: not (to )?be told|do not (tell|disclose|inform)|(is )?(unaware|not aware) of (the|his|her) (diagnosis|cancer|prognosis)
  # What a later note may rearrange without naming a drug or a scan.
  arrangement: \b(stent|drain|catheter|foley|picc|sutures|staples|infusion|cast|brace|(january|february|march|april|may|june|july|august|september|october|november|december) \d{1,2})\b
  prevention: \b(ppx|prophyla\w+|prevention|risk|screen\w*|precautions)\b
  sentinel: |-
    \b(cardiac|pea|vf|vt|respiratory) arrest|\brosc\b|\bcpr\b|code blue|\b(re)?intubated|anaphyla|allergic reaction|
    transfusion reaction|\bshocked\b|defibrillat(ed|ion)\b|sponge.{0,20}retained|retained (sponge|instrument|foreign)|stevens.johnson|
    tried to (hang|kill|strangle|cut) (him|her|them)sel|suicide attempt|intentional.{0,20}\b(od|overdose|ingestion)|\bfell (in|on|from) the (ward|unit|bed)
  ending: |-
    \b(dn(a?r|i|acpr)|cmo|do not resuscitate|not for resuscitation|comfort (care|measures)|now full code|
    (pt|patient|he|she) (has )?(expired|died|passed away)|pronounced|time of death|cause of death|(left|leaving|signed out) (ama|against))\b
  awaited: \b(pending|awaited|outstanding)\b
  not_awaited: \b(no|nothing|none)\b.{0,25}pending|pending (discharge|placement|bed|transfer|insurance|approval)
  unfit_for_patient: \b(refus|declin|non.?compl|non.?adher|do not disclose|not aware)
  hemolyzed: (?<!not )(?<!non-)(?<!no )ha?emoly[sz]
  ruling_out: \bunlikely\b|ruled out|excluded|no evidence of|negative for|does not have|\bnot\b.{0,15}(present|confirmed)
  putting_off: \b(until|once|when|later|hold off|wait|not yet|leave)\b
  deferring: \b(defer(red|ring|s)?|postponed?|put off)\b
  after_discharge: |-
    outpatient|\boutpt\b|(after|post|on|at|upon).discharge|\bclinic\b|primary care|\bpcp\b|postpartum visit|
    \b(in|within|for|after) (about )?(\d+|one|two|three|four|six|eight|twelve|a few)( ?(-|to|or) ?(\d+|\w+))? (w(ee)?ks?|months?|years?)\b(?! ago)|
    \bx ?\d+ ?w(ee)?ks?\b|(?<![\d/])\d{1,2}/52\b|\bf/u\b(?! (cx|cult|lab|result))|\bgp\b|(appointment|visit).{0,20}cancel|\b(ever|never|indefinitely|lifelong)\b|do not (resume|restart)|
    (follow.?up|f/u) (with|in|for|appointment|visit)
  visit: follow.?up|f/u|clinic|outpatient|appointment|visit|primary care|\bpcp\b|\bsee\b|repeat|recheck|refer
  advising: \b(avoid|should|no (heavy|driving|lifting|nsaids)|do not|should not|must not|return (if|for)|advised|counsel+ed|precautions|restrict)
  turning_point: \b(resolved|improv|worsen|complicat|develop|switch|chang|narrow|transition|complet|convert|wean|tolerat|declin|refus|diagnos|confirm)
  hospital_only: ^(antibiotic|vasopressor|inotrope|anesthetic|fluid|obstetric|\w+_replacement|supply|nutrition|colloid)$
  nothing: ^\W*(none|n/?a|nil|no(ne)? pending.*|_+)\W*$
  report_advice: recommend|follow.?up|advis|suggest
  study_label: '^(exam(ination)?|study|procedure)\s*:\s*\S'
  generic_title: ^(radiology|imaging|pathology|rr|ar)?( (report|note))?$
  impression_label: '^(impressions?|conclusions?|final diagnosis)\s*:'
  report_preamble: '^(exam(ination)?|study|indication|history|technique|comparison|clinical \w+|reason[^:]*|dose)\s*:'
  report_signature: ^(notification|electronically|signed|dictated|reported by)|findings were (discussed|communicated)

# Each pair is applied in turn.
rewrites:
  diagnosis:
    - [' ?\((disorder|finding|situation|event|morphologic abnormality)(\)|$)', '']
    - [' ?\[[^\]]*\]', '']
    - ['(hypertensive (heart and )?(chronic )?kidney disease).*', '\1']
    - [',? unspecified (whether|as to) .*| affecting unspecified side|,? without (acute |\(acute\) )?exacerbation| with(out)? (other forms of|unspecified) .*', '']
    - [' without (esophagitis|lower urinary tract symptoms|status \w+|current pathological fracture|specification of site)|, not intractable', '']
    - [' or unspecified( type)?', '']
    - [',? (initial|subsequent) (encounter|episode of care).*|,? init\b.*|,? episode of care unspecified', '']
    - [',? (without mention of|not stated as|not specified as|not elsewhere classified|\bnec\b|\bnos\b|w/o ).*', '']
    - [',? (without|with no) (complications?|coma|angina pectoris|acute cor pulmonale|behavioral disturbance)$', '']
    - [',? (of )?(unspecified (organism|site|type|laterality)|(organism|site) (not specified|unspecified))', '']
    - [',? uncomplicated$| \((primary|congestive|noninflammatory|current)\)', '']
    - ['^other (and unspecified |specified )?(?!and|specified|(condition|disorder|disease|form|symptom|complication)s? )', '']
    - [',? ?\b(unspecified|unspec|unsp)\b', '']
    - ['\burin tract', 'urinary tract']
    - ['\bgastrointest hemorr\b', 'gastrointestinal hemorrhage']
    - ['\bdiab\b', 'diabetic']
    - ['\buncompl (adult|juven)\b', '']
    - ['\bfx\b', 'fracture']
    - ['-cl(ose)?$', ', closed']
    - ['atherosclerotic heart disease of native coronary artery|coronary atherosclerosis of native coronary artery', 'coronary artery disease']
    - ['hyperpotassemia', 'hyperkalemia']
    - ['hypopotassemia', 'hypokalemia']
    - ['^encounter for ', '']
    - [',(?=\S)', ', ']
  complaint:
    - [' ?\((disorder|finding|situation|procedure)\)', '']
    - ['^[-•*] ?', '']
    - ['\bn/v/d\b', 'nausea, vomiting and diarrhea']
    - ['\bn/v\b', 'nausea and vomiting']
    - ['\babd\b', 'abdominal']
    - ['\babnl\b', 'abnormal']
    - ['\bs/p fall\b|^fall$', 'a fall']
    - ['^si$', 'suicidal ideation']
    - ['\bsob\b', 'shortness of breath']
    - ['\bbrbpr\b', 'bright red blood per rectum']
    - ['\bams\b', 'altered mental status']
    - ['^r\b(?!/)', 'right']
    - ['^l\b(?!/)', 'left']
    - ['\bfx\b', 'fracture']
    - ['\beval\b', 'evaluation']
    - ['\bpsych\b', 'psychiatric']
    - ['^\? ?', 'possible ']
    - ['^pe$', 'pulmonary embolism']
    - ['^ich$', 'intracranial hemorrhage']
    - ['^etoh$', 'alcohol use']
    - ['^mvc$', 'a motor vehicle collision']
  procedure:
    - [' ?\((procedure|regime/therapy)\)| ?\[[^\]]*\]|,? not elsewhere classified|, (not otherwise specified|unspecified site|other bones)', '']
    - ['^(open and other|other (and unspecified )?)\s*', '']
    - ['^excision of (.*), diagnostic$', 'biopsy of \1']
    - ['^drainage of (.*), diagnostic$', 'sampling of \1']
    - [', diagnostic$', '']
    - ['^extirpation of matter from', 'removal of material from']
    - ['^extraction of (.*(subcutaneous|skin|muscle|tendon))', 'debridement of \1']
    - ['^destruction of', 'ablation of']
    - ['^detachment at', 'amputation at']
    - ['^reposition (.*) with (.*fixation) device', 'reduction of \1 with \2']
    - ['^reposition ', 'repositioning of ']
    - ['^supplement ', 'reinforcement of ']
    - ['^(repair|release|bypass|change|transfer) (?!of|for|graft|surgery)', '\1 of ']
    - ['^fluoroscopy of (.*?)( using .*)?$', 'angiography of \1']
    - ['^dilation of (.*) with (drug-eluting )?intraluminal device', 'stenting of \1']
    - [' with drainage device', ' with a drain']
    - ['with (non)?autologous tissue substitute', 'with a graft']
    - ['with synthetic substitute', 'with a prosthesis']
    - ['with intraluminal device', 'with an intraluminal device']
    - ['^(.*), open approach$', 'open \1']
    - ['^(.*), percutaneous approach$', 'percutaneous \1']
    - ['^(.*), (percutaneous endoscopic approach|via natural or artificial opening endoscopic)$', 'endoscopic \1']
    - [', (external approach|via natural or artificial opening.*)$', '']
    - ['^([^,]*), ([^,]*)$', '\1 (\2)']
  device:
    - ['^multi lumen$', 'multi-lumen line']
  label:
    - ['^\d{1,2}[.)]\s+', '']
    - ['^(impressions?|conclusions?|findings|final diagnosis|assessment|plan|recommendations?(\(s\))?)\s*:\s*(\d[.)](\s+|$))?', '']
  study:
    - ['^([^,]+), ([^,]+?)\.?$', '\1 (\2)']
    - ['^(radiology|imaging)( report| note)?\W+', '']
  shorthand:
    - ['\b(?:he|she|the patient|patient|pt) (should|may|must|can|will|was advised|was told)\b', 'you \1']
    - ['\b(?:he|she|the patient|patient|pt) is\b', 'you are']
    - ['\byou was\b', 'you were']
    - ['\b(himself|herself)\b', 'yourself']
    - ['\b(?:his|her) (doctor|primary|pcp|physician|surgeon|\w+ologist|home|usual)', 'your \1']
    - ['\b(is|are) deferred\b', '\1 put off']
    - ['\byou are euvolemic\b', 'your fluid level is normal']
    - ['\bf/u\b', 'follow up']
    - ['\bw/(?!o)\s*', 'with ']
    - ['\b(2/2|d/t|secondary to)\b', 'because of']
    - ['\bpcp\b', 'primary care doctor']
    - ['\bas an outp(atien)?t\b', 'after you go home']
    - ['\boutpt\b', 'outpatient']
    - ['\bwk(s?)\b', 'week\1']
    - ['\bappt\b', 'appointment']
    - ['\bcxr\b', 'chest X-ray']
    - ['\btte\b', 'heart ultrasound']
    - ['\b(bmp|cmp)\b', 'blood chemistry test']
    - ['\bcbc\b', 'blood count']
    - ['\bnsaids\b', 'pain pills like ibuprofen (NSAIDs)']
    - ['\baki\b', 'kidney injury']
    - ['\bhyperkalemia\b', 'high potassium']
    - ['\bhyponatremia\b', 'low sodium']
    - ['\bhypotension\b', 'low blood pressure']
    - ['\bbradycardia\b', 'a slow heartbeat']
    - ['\bbp\b', 'blood pressure']
  specimen:
    - ['^swab', 'swab']
    - [' ?\(.*\)$|, ?other$', '']
    - [' ?\(specimen\)| specimen| cultures?$', '']
    - ['^csf.*', 'cerebrospinal fluid']
    - ['fluid received in blood culture bottles', 'fluid']
  test:
    - ['^blood/| ?\(.* method\)', '']
    - [': r/o', ' for']
    - [', routine$| \[.*', '']
  drug:
    - ['\*nf\*|\*| ?[(\[].*', '']
    - [' \d.*', '']
  organism:
    - [' #\d', '']
    - ['^positive for ', '']
    - ['staph aureus( coag \+)?', 'Staphylococcus aureus']
    - ['^staphylococcus, coagulase negative', 'coagulase-negative Staphylococcus']
    - ['\(s\)', 's']
    - ['\bsp\b\.?', 'species']
  destination:
    - ['^rehab$', 'rehabilitation facility']
    - ['^psych facility$', 'psychiatric facility']
    - ['^snf$', 'skilled nursing facility']
    - ['.*long.term acute care.*', 'long-term care hospital']
  medicine_line:
    - [' \((new|changed)\)$', '']
    - ['\b(\d+)\.0+\b(?! ?%)', '\1']
    - ['(?<![\w.])\.(\d)', '0.\1']
    - ['(?<=\d) ?(u|iu)\b', ' units']
    - ['(?<=\d) ?(ug|µg|μg)\b', ' mcg']
    - ['(?<=\d) ?cc\b', ' mL']
    - ['(?<=\d)(mg|mcg|g|ml|meq|units?)\b', ' \1']
    - ['\bp\.?o\b\.?(/ng)?', 'by mouth']
    - ['\b(sc|sq|subq|subcut|subcutaneous(ly)?)\b', 'under the skin']
    - ['(\d ?(?:mg|g|mcg|units?|ml|meq) )iv\b', '\1into a vein']
    - ['\bsl\b', 'under the tongue']
    - ['\bq\.?d\b\.?', 'once a day']
    # "OD" is the right eye beside a drop, and once a day only where nothing else says how often.
    - ['((?:gtts?|drops?) )od\b', '\1in the right eye']
    - ['((?:gtts?|drops?) )os\b', '\1in the left eye']
    - ['((?:gtts?|drops?) )ou\b', '\1in both eyes']
    - ['(\d) ?gtts?\b', '\1 drop(s)']
    - ['^(?!.*(?:eye|drop|ophth|%|\b(?:[btq]id|bd|q\w+|daily|nightly)\b))(.*)\bod\b', '\1once a day']
    - ['\bx?(\d+)/52\b', '\1 weeks']
    - ['\b1 weeks', '1 week']
    - ['\bbd\b', '2 times a day']
    - ['\btds\b', '3 times a day']
    - ['\bmwf\b', 'on Monday, Wednesday and Friday']
    - ['\bqod\b', 'every other day']
    - ['\bb\.?i\.?d\b\.?', '2 times a day']
    - ['\bt\.?i\.?d\b\.?', '3 times a day']
    - ['\bq\.?i\.?d\b\.?', '4 times a day']
    - ['\bq\.? ?(\d+(?:-\d+)?) ?h(?:rs?|ours?)?\b\.?', 'every \1 hours']
    - ['\b(q\.?h\.?s|hs)\b\.?', 'at bedtime']
    - ['\bqam\b', 'every morning']
    - ['\bqpm\b', 'every evening']
    - [':?\bp\.?r\.?n\b\.?', ' as needed']
    - ['\bx ?(\d+) (day|week|month)', 'for \1 \2']
    - ['\bd/c(''?d)?\b', 'stop']

# The first match wins.
lookups:
  imaging:
    - ['stress|\bett\b', a stress test]
    - ['echo|\btte\b|\btee\b', an echocardiogram]
    - ['\bct\b|\bcta\b|computed tomog', a CT scan]
    - ['\bmr[ia]?\b|magnetic', an MRI]
    - ['x.?ray|radiograph|\bcxr\b|\bxr\b', a radiograph]
    - ['ultraso|noninvasive vascular|doppler|duplex|\bus\b', an ultrasound]
    - ['angio', angiography]
    - ['nuclear', a nuclear scan]
    - ['\beeg\b', an EEG]
    - ['holter', a Holter recording]
  blood_product:
    - ['platelet', platelets]
    - ['plasma|\bffp\b', plasma]
    - ['cryo', cryoprecipitate]
    - ['red (blood )?cell|rbc', red cells]
  lay_support:
    - ['^invasive ventilation', A machine helped you breathe.]
    - ['non-invasive', A mask helped you breathe.]
    - ['dialysis', You had dialysis to clean your blood.]
  lay_outcome:
    - [facility, You are going to another place for more care.]
    - [hospice, You are leaving with hospice care.]
    - [against_advice, You left before your care team advised it.]
  # An allergy as recorded, and the drugs that it covers beyond its own name.
  allergy_family:
    - ['penicillin|\bpcn\b|cillin', 'cillin']
    - ['sulfa|sulpha|bactrim', 'sulfameth|sulfasalazine']
    - ['cephalosporin|^ce(f|ph)', '^ce(f|ph)']
    - ['quinolone|floxacin', 'floxacin']
    - ['nsaid', 'profen|naproxen|ketorolac|diclofenac|coxib|meloxicam|indomethacin']
    - ['ace.?inhibitor|pril\b', 'pril$']
    - ['\bstatins?\b', 'vastatin']
    - ['heparin', 'parin$']
  times_a_day:
    - ['weekly|a week|per week', weekly]
    - ['every other day', every other day]
    - ['twice|2 times|two times|every 12 ', '2']
    - ['3 times|three times|every 8 ', '3']
    - ['4 times|four times|every 6 ', '4']
    - ['daily|once a day|nightly|bedtime|every (morning|evening|day|24 )', '1']
  lay_specimen:
    - ['fluid', sample of fluid]
    - ['blood', blood]
    - ['urine', urine]
    - ['sputum|bronch|\bbal\b|trache', mucus]
    - ['stool|fec', stool]
    - ['wound|abscess', wound]
  code_status:
    - ['comfort|\bcmo\b', comfort measures only]
    - ['dnr ?/ ?dni|do not resuscitate.*(intubate|dni)', 'do not resuscitate, do not intubate']
    - ['^dn(a?r|acpr)( \(do not attempt resuscitation[^)]*\))?$|^do not resuscitate$', do not resuscitate]

keep_case: [
  CT, MRI, EEG, ECG, EKG, HIV, AIDS, COPD, NSTEMI, STEMI, ST, GI, DKA, CVA, TIA, PE, DVT, INR, UTI, CHF, AKI, CKD, ESRD,
  IDDM, PICC, MRSA, VRE, CMV, EBV, PCR, DNA, RNA, IgG, IgM, AFB, CSF, BAL, MVC, ETOH, COVID, RLQ, LLQ, RUQ, LUQ, II, III, IV,
  TSH, PTH, hCG, Gram, Parkinson, Alzheimer, Crohn, Hodgkin, Barrett, Graves, Sjogren, Wernicke, Foley, Whipple, Hartmann,
  Escherichia, Klebsiella, Pseudomonas, Staphylococcus, Streptococcus, Enterococcus, Enterobacter, Citrobacter, Proteus,
  Serratia, Acinetobacter, Bacteroides, Clostridium, Clostridioides, Candida, Aspergillus, Haemophilus, Moraxella,
  Legionella, Salmonella, Shigella, Campylobacter, Corynebacterium, Lactobacillus, Prevotella, Fusobacterium,
  Stenotrophomonas, Morganella, Providencia, Neisseria, Listeria, Mycobacterium, Bacillus, Propionibacterium,
]
