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
  esbl_next: ^\W{1,3}esbl( ?\+|\W{1,2}(pos|produc|detected|confirmed)|\)?([.,;]|$))
  found_positive: ^(positive|reactive|detected)\b
  blood: blood|serum|plasma|^ser\b
  prophylactic_dose: ^(5,?000|7,?500|2,?500|[234]0)(\.0+)? ?(unit|mg|iu|$)
  prophylaxis: prophyla
  private: psych|mental health|addict|detox|rehab program|\bsober|substance|alcohol|\baa\b|methadone|suboxone|shelter|ryan white|viral load|\bhiv\b|counsel+(ing|or)|cannabis|marijuana|cocaine|heroin|amphetamine|\bdrug use|abstain|abstinen|stop drinking|\bcd4\b|\bhep(atitis)? ?[bc]\b|\bprep\b
  private_reason: ^(hiv|suicidality|depression|bipolar|psychosis|anxiety|other_psychiatric|alcohol_\w+|drug_use|poisoning)$
  hedged: \b(no|not|without|denies|possible|rule out|r/o)\b
  unconfirmed: ^(suspected|possible|probable|presumed|questionable|rule.out|r/o|\?)|\b(ruled out|excluded|unlikely)\W*$
  as_needed: as needed|\bp\.?r\.?n\b|if needed
  labelled_line: ^\W*(new|start|changed?|stop|d/c|hold|held|pause|suspend|discontinue|continue|do not|avoid|no longer)
  keyhole: percutaneous|endoscop|endovascular|biopsy|aspiration|thrombectomy|stent|catheter
  intervention: \bpci\b|ligat|banding|clip|guided|drain|stent|inject|biops|aspirat|placement|insert|emboli[sz]|plasty|coil|ablat|tube
  tracing: ^(ecg|ekg|eeg)$
  birth: ca?esarean|c-section|vaginal (delivery|birth)|childbirth
  self_harm: (\bod|overdose|ingestion)\W+(intentional|deliberate)|tried to (hang|kill|strangle|cut)|(?<!un)intentional.{0,20}\b(od|overdose|ingestion)|suicid|\bsi\b|self.(harm|inflicted)
  time_critical: ^(antibiotic|antifungal|anticoagulant|antiplatelet|insulin|opioid|antiseizure|antiarrhythmic|beta_blocker|diuretic|steroid|immunosuppressant|neurological)$
  kind_of_facility: (facility|hospital|home|center|centre|unit)$
  going_back: ^\W*(discharged? |go(ing)? )?(back|return\w*) to\b
  observation: ^(eu |direct |ambulatory )?observation$
  dialysis: dialysis|crrt
  oxygen: oxygen|\bo2\b|cannula
  emergency: emergency|pyxis|\bed\b
  single_dose: \b(once|stat|1x|x1|one.time|single)\b(?! (a|daily|per|weekly|every))
  repeated_dose: \bq ?\d|\b([btq]id|q[ap]m|qhs|hs)\b|daily|every|times
  # By the source's own class, or by name, for what the vocabulary lacks.
  supplement: |-
    ^(?!hyperpara).*(vitamin|\bvit [a-e]\b|alternative therapy|herbal|supplement|probiotic|flora modifier|trace mineral|
    calcium replacement|centrum|ocuvite|amino acids?,? single|\bmvi?\b)
  generic_name: (calciferol|amol|ide|ate|ium|acid)$
  central_line: picc|midline|central|lumen|dialysis|tunnel|cordis|introducer|pheresis|\bport|hickman
  line_care: \b(flush|dwell|clearance|cathflo|lock|crrt|hemodialysis|impella|iabp)\b
  comfort_care: comfort (care|measures)|\bcmo\b|end.of.life|palliative sedation
  full_code: full code|^resuscitate|attempt resuscitation\)$|^full$|for resuscitation
  limited_code: \bdn(a?r|i|acpr)\b|do not|not for|comfort|\bcmo\b|no cpr|limited|partial
  routine_consult: nursing|follow.?up|spiritual|chaplain|nutrition|case manage|^consults?$
  lasting_device: picc|midline|dialysis|foley|urinary|drain|chest tube|trach|gastrostomy|\bpeg\b|central|tunnel|multi lumen|nephrostomy
  major_device: pacing|pacer\b|ventricular drain|\bevd\b|\bicp\b|lumbar drain
  no_growth: no growth|no \w+ isolated
  culture: culture|^tissue$
  key_specimen: blood|urine|csf|spinal|periton|ascit|pleura|joint|synovial
  plain_culture: ^(blood|urine|respiratory|wound|fluid|fecal|sputum|stool|aerobic|bacterial)? ?cultures?(,? routine| in bottles)?$|^tissue$
  immunity: \bigg\b|surface antibody
  past_infection: serolog|antibody
  colonist: ^yeast|lactobacill|diphtheroid
  stain: gram stain
  morphology: ^gram.(positive|negative)
  qualified_positive: \b(negative|not detected)\b
  # A procedure's row that reads as a report, or names only a device, cannot follow "underwent".
  no_procedure_name: |-
    \b(placed|inserted|sited|deployed|commenced|started|stopped|applied|given|changed|exchanged|resumed|intubated|reintubated|drained|reduced|repaired|attempted)\b(?![^(]*\))|
    ^(?!.*\b(of|placement|insertion|implantation|with|and)\b)[^,(]*\b(line|catheter|wires?|pacemaker|tube|drain|pigtail|picc|epidural)( ?[,(]| (by|via|in|into|for) |$)
  # Antimicrobials that are taken for months. Another on the home list was more likely begun for this illness.
  often_long_term: sulfameth|trimethoprim|bactrim|cipro|norflox|levoflox|nitrofur|macro(bid|dantin)|methenamine|rifaxim|xifaxan|azithro|cycline|penicillin|dapsone|atovaquone|conazole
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
  home_hospice: ^home\b
  from_hospital: from (another |other |outside )?hospital|hosp-trans
  not_taken: \b(not (been )?taking|stopped|discontinued|no longer|ran out|held|on hold|non.?(adher|compl)\w+)\b
  contaminant: (?<!not a )(?<!not )((likely|probable|possible|presumed) )?contamina(nt|tion)
  no_medicine: ^(denies|none|no (home )?med|unknown|nil)
  supply: medical suppl|syringe|monitor|\bmeter\b
  empty_complaint: ^(no (complaint|symptom)s?\.?|transfer|unknown.*|_+|n/?a|none|other)?$
  # A complaint that cannot follow "for".
  no_noun: ^(i|passed out|confused|sleepy|tripped|slipped|fell|collapsed|fainted|unable|found|feels?|feeling|breathless|wheezy|short of|dizzy|unwell|unresponsive|cannot|can't)\b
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
  introduces_patient: \b\d+[ -]?(years?[ -]old|y/?o|y\.o)|(^|\n)\d{1,3} ?[mf]\b|^this (\w+[ -]){1,4}(has|had|is|was)\b
  presenting: \b(present(s|ed|ing)|admitted|complain\w+|brought|referred|transferred|came|comes|developed|began|started|underwent|was (found|sent|seen))\b
  states_age: \b\d+[ -]years?[ -]old
  other_history: |-
    ^((exam|pe|vitals|ros|(?!present)\w+ history):|risks?\b|consent|(past|prior) (medical|surgical)|pmh|psh|fhx?\b|shx?\b|obhx|family|social|never.smok|non.?smok|(former|current|ex).smoker|(he|she) (smoke|drink|lives))|
    ^(his |her |a )?(\w+ )?(mother|father|sister|brother|cousin|aunt|uncle)\b(?! (re(call|port)|found|finds|brought|sa[yiw]|not|call|st|den))|
    ^(his |her )?(late )?(daughter|son|wife|husband|partner)\b(.{0,12}\bha[sd]\b| on \w+ for\b)
  # A diagnosis in prose: the words that may stand before it, the qualifiers that belong to its name, and what takes it back.
  not_an_assessment: nurs|therap|social work|case manage|dietit|pharmac|chaplain
  states_a_diagnosis: |-
    ^((imp|impression|assessment|a|a/p|dx|diagnosis|[\w ]*(radiograph|x-ray|\bct(p?a)?\b|mri|ultrasound)[\w ]*): ?)?(the |an? |now |now in |his |her )?$|
    \b(2/2|d/t|due to|secondary to|caused by|complicated by|c/b|diagnosed with|developed|confirms?|confirmed|admitted (with|for)|
    (precipitated|triggered|provoked|driven) by|attributed to|(?<!to )indicates?|(intubated|the OR|ICU) for|presentation of|episode of|(this|it|(my|our) (impression|assessment|diagnosis)) is|treat(ed|ing) for|^treating|remains in|went into|found to have|here with|given|setting of) (the |an? )?$|^injuries: $|^(he|she) (now )?has (an? )?$| = $|, now (has )?(an? )?$
  # Who speaks, or where the result is from: "Nephrology: ", "Path: ".
  speaker: &speaker '^(\w+ )?(\w+(ology|iatry|pa?edics)|surgery|medicine|infectious diseases?|id|gi|ent|ortho|ophtho|heme|onc|cards|neuro|renal|pulmonary|endocrine|[sm]?icu|path|plan|a/p|assessment|impression): '
  # The first line of a consult, which would otherwise pass for a problem's heading.
  service: |-
    ^(\w+ ){0,2}(\w+(ology|iatry|iatrics|pa?edics|therapy)|surgery|medicine|infectious diseases?|lactation|nutrition|dietetics|pharmacy|
    social work|palliative care|critical care|an(a)?esthesia|obstetrics|ent|gi|id|pulmonary|renal|nurse|service|team|co.?management|consult(ation)?)( f/u| follow.?up)?$
  specialty: ^([\w-]+ ){0,2}\w+\.?$
  # Words before a name that opens its sentence, known by their form: "Refractory peritonitis", "HSV-1 encephalitis".
  described_subject: |-
    (?:[\w/ ]{2,24}: )?(?P<words>(?:(?:severe|acute|new|\w{3,}(?:al|ic|ous|ive|ory|ar|ary|arum|oid)|\w+-(?:induced|related|resistant|grade)|
    group [a-d]|grade \w{1,3}|ascending|(?-i:[A-Z]{2,5}(?:-\d)?))\ ){1,4})
  not_a_description: |-
    \b(empiric\w*|prophyla\w+|prevent\w+|potential|theoretical|hypothetical|presumptive|tentative|provisional|equivocal|dubious|spurious|negative|chronic|
    previous|historical|familial|[mp]aternal|fetal|neonatal|parental|spousal|sexual|occupational|seasonal|annual|occasional|differential|clear|fear|
    avoid|give|receive|observe|survive|have|similar|mimic|consider|no|not|[fp]?m?hx?|pmh|psh|ro|ddx|prn|if|neg|family|history|\w+ing(?<!ascending)(?<!bleeding)(?<!ring)|
    \w\w+(?<![e-])(?<!-induc)(?<!-relat)ed|for|to|in|on|at|of|by|as|or|vs|than|re|about|against|after|before|since|until|without|per|via|post|pre|
    is|was|are|were|be|been|has|had|do|does|did|will|would|may|might|can|could|should|must|he|she|they|we|i|it|this|that|his|her|their|any|all|both|either|
    risks?|chance|odds|fears?|worry|concern|question|doubt|signs?|symptoms?|features|evidence|screen|panel|tests?|labs?|swabs?|scores?|criteria|workup|protocol|
    vaccines?|precautions|contacts?|exposure|roommate|wife|husband|son|daughter|friend|donor|baby|infant|old|past|prior|known|unlikely|near|imminent|incipient|latent|absent|distant|(19|20)\d\d|recent|last|remote|baseline|future|next|
    allerg\w+|pcn|penicillin|sulfa|denies|reports|shows?|reveals?|c/w|needs?|wants?|plan|goal|low|less|start|stop|hold|held|continue|cont|check|watch|monitor|treat|cover|exclude|rule|
    assess|evaluate|discuss|review|teach|manage|reduce|minimi[sz]e|expect|anticipate|repeat|follow|see|image|drain|pack|control)\b|[?()]
  # A word that may describe a diagnosis: by its form, or as a part of the body, a germ or a count.
  describing_word: |-
    ^(\w{3,}(al|ic|ous|ive|ory|ar|ary|oid|ent|ant|ile|ior|coccus|ella|monas|ans)|\w+-\w+|(?-i:[A-Z]{1,5}\d?)|\d\d?|grade|two|three|four|five|
    brain|brainstem|circulation|ganglia|cord|spine|skull|head|neck|chest|lung|lobe|rib|valve|liver|bowel|colon|rectum|bladder|kidney|prostate|breast|skin|
    arm|wrist|hand|hip|thigh|knee|leg|calf|ankle|foot|toe|groin|femur|tibia|radius|humerus|shaft|vein|artery|native|wound|strep|staph|proteus|candida)$
  # What stands between the diagnoses of a sentence that only strings them together.
  joins_phrases: |-
    [,;:]\ (?:and\ |with\ )?(?:an?\ |the\ )?|
    \ (?:and|with|w/|from|plus|\+|=|2/2|d/t|c/b|s/p|due\ to|secondary\ to|(?:caused|complicated|precipitated|triggered|provoked|driven)\ by|causing|
    (?:admitted|intubated|treated|the\ OR|ICU)\ for|attributed\ to|confirms?|developed|(?:this|it)\ is)\ (?:an?\ |the\ )?|(?:^|(?<=:\ ))(?:this|it|(?:my|our)\ (?:impression|assessment|diagnosis))\ is\ (?:an?\ )?
  # "No melena" says that it has stopped, and not that there was none.
  comes_and_goes: ^(mela?ena|ha?ematemesis|ha?ematochezia|brbpr|rectal bleeding|coffee.*|epistaxis|ha?emoptysis)$
  drained: pneumothorax|\bptx\b|abscess|empyema|effusion|tamponade|obstruction|volvulus|stone|lithiasis
  absent_next: \b(no|without)( (?!evidence|sign)\w+(,| or| and)?){0,2} $
  # Doubt about one of these is about the kind of its family's diagnosis.
  kind_of: ^(atn|acute tubular necrosis|(variceal|diverticular) \w+)$
  accompanies: \b(with|w/|c/b|complicated by|and|causing)(?!\w)|, |; 
  # How a line of history or examination opens, in a note without headings.
  assessment_label: '^(a|a/p|imp|impression|assessment|dx):'
  observed: ^(he|she|his|her|pt|the patient|denies|no|exam\w*|on exam\w*|o/e|vitals|vs|labs|alert|awake|via|lives|widow\w*)\b
  episode: postop|post.op|\brvr\b|rapid ventric|paroxysm
  of_its_day: \b(today|tonight|yesterday|now|currently|presents|this (morning|afternoon|evening|am|pm)|last night|(days?|hours?|d|h) ago)\b
  caused: \b(due to|secondary to|2/2|(caused|triggered|precipitated|provoked) by|attributed to|induced)\b
  small_news: |-
    ^((he|she|pt|patient|now|still|is|was|remains|overall|much|clinically|slightly) )*(afebrile|normothermic|stable|better|improv\w+|unchanged|well|comfortable|resting|
    sle(pt|ep\w*)|eating|walk\w+|ambulat\w+|voiding|tolerat\w+|alert|awake|seen|met|spoke|agree\w*|asked|called|consulted|family|vitals|vss|labs|exam|ready|
    denies|passed|sinus|.*\b(bland|palpable|nl|normal)\W*$|.*\bbland|good|quiet|uneventful|(pain|mentation|mood|appetite|wound|incision|breathing)( is)? (\w+ )?(better|improv\w+|controlled|clear|clean|dry|gone|resolved))\b
  tissue_result: ^\W*(final |surgical )?(path(ology)?|histology|cytology|biopsy|marrow)(\W*$|:| (show|confirm|has|reveal))
  operation_word: \b\w{3,}(ectomy|otomy|ostomy|plasty|pexy|rrhaphy|desis)\b|\b(fixation|resection|amputation|repair|excision|debridement|removal|window|bypass|graft|replacement|nailing|fusion|orif|washout)(?= of\b| with\b| under\b| and\b|[.,:])|\b(re-?exploration|second look|take.?back)\b
  joins_diagnoses: '^,? (and |with |w/ |from |plus |\+ )?(an? )?$'
  qualifiers: |-
    \b((new(ly)?|new.onset|diagnosed|acute|subacute|acute.on.chronic|severe|mild|moderate|massive|submassive|recurrent|left|right|
    bilateral|[lr]|upper|lower|inferior|anterior|lateral|posterior|complete|\w+.degree|[apm]ca|[rl][uml]l|ischemic|hemorrhagic|embolic|
    hyp[oe]r?active|hypoxic|hypoxemic|hypercapnic|hypercarbic|prerenal|pre.renal|oliguric|post.?\w+ive|\w+.associated|\w+.acquired|
    type [12]|decompensated|systolic|diastolic|perforated|necrotizing|gallstone|alcoholic|variceal|septic|displaced|open|
    post.?op|post-\w+|distal|proximal|ascending|refractory|(intermediate|high|low)(-high|-low)?.risk|closed|nondisplaced|incarcerated|strangulated|obstructed|infected|ruptured|isolated|(un)?complicated|generali[sz]ed|disseminated|
    large|tension|multiple|several|rib|midshaft|comminuted|saddle|segmental|provoked|unprovoked|mssa|mrsa|esbl|e\.? coli|klebsiella|pseudomonas|stage \w{1,3}|
    ([lr]|left|right)( (?!and|with|of|for|no|not|vs|or|is)[a-z-]+){1,2})\s)+$
  trailing_qualifier: ' (with|w/) (rvr|rapid ventricular response|severe features)|( (exacerbation|flare|crisis|syndrome|disease))'
  newly_active: \bnew|acute|decompensated|rvr|rapid|exacerbation|flare|crisis
  old_finding: \b(old|chronic|heal\w+|unchanged|stable|remote|prior|known|indeterminate|indication|history)\b
  # After any other word, the name may be only a part of something else: "stroke clinic", "shock index".
  ends_a_diagnosis: |-
    ^(\s*($|[.,;:(+]|[-–—] |\d|s/p|w/|d/t|c/b)| (with|from|due|secondary|and|of|on|in|at|after|as|following|despite|requiring|
    now|likely|probably|overnight|today|again|confirmed|seen|improv\w+|resolv\w+|worse\w*|better|persists?|treated|drained|stopped|
    controlled|precipitated|triggered|provoked|attributed|arising|caused|complicat\w+|involving|exacerbation|flare|crisis|syndrome|stage|grade|day)\b|
    ( (is|was|has|been|being|now|still|also|most|likely|probably|therefore|much|slowly|well|felt|thought|to be))+
     (from|due|secondary|2/2|confirmed|diagnosed|present|found|seen|improv\w+|resolv\w+|worse\w*|better|stable|treated|drained|stopped|cleared|
    settl\w+|respond\w+|controlled|managed|precipitated|triggered|caused|complicat\w+|severe|mild|\w*embolic|prerenal|multifactorial|the (\w+ )?(cause|source|diagnosis))\b)
  takes_back: |-
    \b(neg(ative)?|unlikely|ruled? out|excluded|no evidence|not (seen|present|confirmed|likely|felt|thought)|vs|versus|less likely|doubt\w*|
    considered|possib\w+|suspected|questioned|a concern|differential)\b|^ or\b
  opens_a_list: ^(,| and |/)
  doubts_a_list: \b(considered|differential|ddx|(all|both) (were |are )?(negative|excluded|ruled out|unlikely|possible)|possibilities)\b
  alternative: \b(vs|versus)\b|^ or\b|^[^,;]*\b(unlikely|ruled out|excluded|less likely|considered|not|differential|possib\w+|suspected|a concern)\b
  denies_it: ^[^,;]{0,25}\b(unlikely|ruled out|excluded|less likely|doubtful|not confirmed|was wrong|in error)\b
  no_recurrence: \b(further|more|recurren\w+|new|since|overnight|today|longer|ongoing|active|residual|remains?)\b
  conditional_plan: |-
    \b(if|unless|when|once(?! (a|daily|his|her))|will(?! not)|planned|plan (to|for)?|pending|this (pm|afternoon|evening)|in the am|by am|consents?)\b|
    \b(differential|ddx|(must|should) be considered|also consider|vs|versus)\b|^should\b
  choice: |-
    \b(declin\w+ (?!in\b|to \d)|refus\w+|does not want|chose|opted|agree[sd] to|not an? (\w+ )?candidate|too frail|in place of|instead of|replaces|
    hospice|goals of care|unsuccessful|aborted|not (performed|done)|replaced|no further (chemo|treatment)|avoided|abandon|cancell?ed)
  operative_news: |-
    \d ?%|\b(varices|ulcers?|stenosis|occlu\w+|hemostasis|polyps?|mass|tumou?r|ebl|blood loss|complicat\w+|conver(ted|sion)|adhesions|perforat\w+|injur\w+|enterotomy|atonic|atony|apgars?|liveborn|stillborn|
    left (alone|in place|open)|(fascia|abdomen|sternum) (was )?closed|drain|purulent|pus|necro\w+|gangren\w+|margins?|retained)\b
  operative_outcome: \b(ebl|blood loss|complicat\w+|apgars?|liveborn|stillborn|left (alone|in place|open)|(fascia|abdomen|sternum) (was )?closed)\b
  patient_state: |-
    \b(persists?|residual|baseline|ambulat\w+|walk(s|ed|ing)|tolerating|afebrile|comfortable|room air|oriented|independent\w*|voiding|
    eating|pain (is )?(well )?controlled|pain.free|at goal|(wound|incision)s? (is |are )?(clean|dry|healing|c/d/i))\b
  parting_plan: |-
    \b(check|recheck|repeat|visit|see|review|labs?|call|follow|out|remov\w+)\b.{0,30}\bin \d+(-\d+)? ?(d|days?)\b|\bweekly\b|\breferral\b|
    (?<![\d.])\d+.?(more )?(wks?|weeks?|mos?|months?)\b(?!.{0,12}\b(ago|old|gestation|pregnant|post|of|history|prior|before)\b)|
    \b(home (o2|oxygen|pt|health|iv)|concentrator|still needs \d|no driving|no lifting)\b|\bkeep the (drain|catheter|foley)\b|\b(staples|sutures) (out|remov)|
    ^(?!.*\b(was|were|had|rose|fell|\w{3,}ed)\b)(\S+ ){1,4}in \d+(-\d+)? ?(d|days)\W*$|\b(clinic|\w+ology|cbc|bmp|inr|labs|pcp|visit|rtc) \d+ ?d\b|
    ^(?!.*\b(tolerat|eat(s|ing)\b|ate\b|started)).*\blow.(fat|salt|sodium|residue|potassium) diet|\b\d ?g (na|sodium|salt)\b|\bfat <|^(quit|stop) (smok|vap)ing\W*$|^no (nsaids|sedatives|estrogen)\W*$|
    ^no \w+( or \w+)? (until|while)\b|^avoid \w+\W*$|\bnext (hd|dialysis)\b|^renal diet|\bgo(es|ing)? home (with|w/) it\b|
    \bfluids? (restrict\w*|limit)\b.{0,20}\d|
    \b(drain|pigtail|picc|catheter|foley|stent|tube|line)s? (stays?|remains? in|(is |are |still )*in place|left in)\b|
    \bhome (with\b|w/).{0,30}\b(drain|pigtail|picc|catheter|foley|tube|line|oxygen)|\b(packing|dressing changes?|wound care) (by|with|daily)
  # In a note of the day of discharge, these look beyond it.
  plans_ahead: |-
    \b(to (the )?(ed|er)|return|come back) (for|if|with)\b|\bbite.sized\b|^drink\b|^(warned|advised|instructed)\b|\b(more doses|not to drive|sternal precautions|(is|are) to be|every (mon|tues|wednes|thurs|fri)day)\b|^reassess|^no [^,;]*\bnsaids|^(staples|sutures|stitches)\b.*\bout\b.*\d|
    ^(?!.*\b(asked|unclear|unsure|see if|as if|give|iv)\b).*\bif\b|
    ^(avoid|keep|call|weigh|pull|recheck|repeat|refer|return (to|if|for)|resume|restart|may|must|should|needs?|do not|if|ok to|ok for|next|labs? (on|in|by)|
    (discharge|d/c|home|go(es|ing)? home) (with|w/|on)|counsel+ed (not|to|no)|no (nsaids|lifting|driving|heavy|baths?|swim\w*|soak\w*|strenuous|smoking|alcohol)|
    check (bg|blood|sugars?|glucose|bp|weights?))\b|
    ^(?!.*\b(tolerat|eat(s|ing)\b|ate\b|started|advanced)).*\b((low|soft|renal|cardiac|diabetic|dysphagia|carb|pureed?|fiber|protein)\b[^.,;]{0,20} diet|thick(ened)? liquids?|nectar)\b|
    \b(call (if|for|\w+ (if|for))|(discharge|dry|target) (weight|wt)|long.term \w+ goal|through at least|until (seen|cleared|follow|clinic)|end (date|of therapy)|
    (may|can) (now )?(\w+ ){0,2}(weight.bear|bear weight|shower|drive)|weekly|(on|this|next) (mon|tues|wednes|thurs|fri|satur|sun)day|at follow.?up)\b
  ward_only: |-
    \b(npo|drip|gtt|ivf|iv fluids|ml/hr?|per protocol|type and screen|scds?|tele(metry)?|strict i|i/os?|i&os?|ssi|sliding scale|incentive spiro\w+|oob|ppx|adat|advance diet|full code|am labs|daily (bmp|cbc|labs)|
    today(?!.*\b(through|until|then|more)\b)|prior to (discharge|d/c)|before (discharge|d/c|leaving)|appreciate|discussed with|sign(ing)? off)\b|^(discharge |d/c )?home\W*$|^(cont(inue)? )?(home meds|to monitor|monitor|as above|same)\W*$
  tells_news: ^\S+$|\bout\b(?! (in|at|on|of)\b)|\b(was|were|had|seen|took|told|done|given|ready|still|healing|s/p|likely|stable|\w{3,}ed|improving|resolving|eating|tolerating|walking|ambulating|voiding|neg(ative)?|normal|at goal|no (e/o|evidence|signs?))\b(?<!as needed)|^\S+ [\d.]+\W*$
  scores: \b(with (?!dr)[a-z]+$|pain|\w+ache|weak\w*|nihss|strength|motor|[lr][lu]e|power|murmur|grade|day|dose|bottles?|sets?|gcs|moca|score|cycle|tab\w*)\b
  foresees: ^(?!.*\b(f/u|follow.?up|clinic|stop|in \d+ \w+)\b)((he|she|pt|patient) )?((may|might|could) (need|require)|anticipate)\b
  heads_the_note: ^(pod|ppd|hd) ?#?\d|\b(note|h ?& ?p|history and physical)$
  labelled: '^\w[\w/ ]{0,20}:'
  label_of_prophylaxis: |-
    ^(dvt|vte): (?!.*\b(therapeutic|gtt|drip|infusion|duplex|acute|kg|provoked|femoral|popliteal|bridg\w+|months?|transition|switch\w*)\b)
    (\w+ )?((lovenox|enoxaparin|lmwh) ([34]0\b|(sq|sc|ppx|daily|qd)\W*$)|(sq|sc|subq|subcut\w*) heparin|heparin (sq|sc|subq|5,?000)|sqh|hsq|scds?|asa|aspirin|chemo|mechanical|ambulat|none|ppx|prophyla|
    (eliquis|apixaban) 2\.5|(xarelto|rivaroxaban) 10)
  boilerplate: |-
    ^goals of care:$|^/es/|^(electronically )?signed by|^time spent\b[^,;]*$|^(i )?(\w+ )?(spent|total time)\b[^,;]*\bmin(ute)?s?\b[^,;]*\b(management|care of this patient|coordinat\w+|counsel+ing|face.to.face)\W*$|
    ^[^,;]*\b(is a pleasant|seen for|asked to (see|assess|evaluate))\b[^,;]*\b(evaluation|risk|management)\W*$
  # Services whose last advice stands until the patient leaves, and what that advice is about.
  own_field: diet|nutrition|\bslp\b|speech|swallow|wound|ostomy|podiatr
  care_of_the_body: ^(?!.*\b(npo|today|tomorrow|tolerat\w+|consulted|education|able to)\b).*\b(diet|solids|thick(ened)? liquids|pureed?|minced|iddsi|upright|dressing|gauze|foam|turn q\w+|float|reposition|sutures|staples|wb|weight.bear\w*)\b
  about_sensitivities: \b(sensis|sensitivit\w+|susceptibilit\w+)\b
  allergy_removed: ^(?!.*\b(not|if|until|consider)\b).*\b((allergy|label|entry)( (was|is|has been))? (removed|refuted)|de-?label+ed|entered in error)\b
  on_oxygen: '^[^%]*% ?\(?(?P<support>on (?!ra\b|room|arrival|admission|exertion|walking)[^,;)]*(\d ?l\b|lpm|nrb|non.?rebreather|nc\b|cannula|mask|[bc]i?pap|hfnc|high.flow|oxygen|o2|vent\w*)[^,;).]*)'
  guesses_a_cause: ^(suspect|probabl[ey]|possibl[ey]) (pre.?renal|cardiorenal|from|due to|secondary to|2/2|related to|[\w-]+.induced)(?!.*\b(spurious|pseudo|artifact|error|ha?emoly|dilution|draw|lab))
  her: \b(she|her|herself)\b
  relative_as_her: \b(wife|daughter|mother|sister|niece|aunt|grand(mother|daughter)|girlfriend|partner|friend|caregiver)\b
  relative_as_him: \b(husband|son|father|brother|nephew|uncle|grand(father|son)|boyfriend|partner|friend|caregiver)\b
  him: \b(he|him|his|himself)\b
  for_discharge: ^(dispo|diet|activity|follow|discharge|transitional)
  passing_diet: \b(clears|clear liquid|full liquid|pureed?|soft|thick(ened)?|minced|dysphagia)\b
  eats_normally: ^(?!.*\b(not|no|never|if|once|when|until)\b).*((?<!to )\b(regular|reg|general|normal) diet|\bpassed (the |a |his |her )?swallow|\bate an? (full|regular))
  plain_order: ^(resume|restart|start|continue|cont)\b(?!.*\b(if|when|once|after|until|in \d|on \w|pod)|.*\d/\d)
  begun: \b(started|added|begun)\b
  lists_results: '^[\w -]{0,12}\b(labs|data|results|vitals):'
  counts_from_its_day: \b(today|tonight|tomorrow|this (morning|afternoon|evening))\b
  lists_drugs_to_stop: ^(stop|discontinue)( taking)? (?!.*\b(while|with|when|start\w*|switch\w*|change|begin|continue|resume|take|use|for|because|until|after)\b).* and \w
  any_specimen: ^(and|of|the|to|surgical|pathology|report|results?|specimen|received|sent|pending|awaited|in|process)$
  counted_dose: puff|spray|drop
  closes_the_note: ^(discharge|dispo|home|full code|follow.?up|f/u|pcp|medically|staffed)\b
  is_booked: \bdr\b|\w+(ology|iatry)\b|\b(pet|ct|mri|scan|x-?ray|xr|echo|tte|draw|labs?|cbc|bmp|inr|trial|intake|check|infusion|dialysis|biopsy|surgery|pulm|booked|scheduled)\b
  only_if: \bif\b
  disposition: ^dispo
  waits_to_leave: ^(?!.*\b(results?|read|report|path\w*|cultures?|[bu]?cx)\b)((home|floor|discharge|snf|rehab|inpatient|admit\w*),? )?pending\b
  # An order with no object, behind the stop of the sentence that has it.
  leaning_order: |-
    \. (?=((will|would|can|may|ok to|plan to) )?(stop|hold(?! (if|for (sbp|hr)))|extend|shorten|resume|restart|continue|increase|decrease|reduce|taper|discontinue|d/c|avoid)
    ( (it|this|them|both))?(\W*$| (if|when|once|until|permanently|indefinitely|for good|for now|to \d|by \d|for \d|x ?\d|in \d|on \d|(at|on|after) discharge))|(the )?(drug|dose) (will|should|can|may|must)\b|(take )?(an? )?(extra|another|additional) \d+ ?(mg|units?)\b(?! of))
  author: |-
    (?P<author>(\w+ )?(\w+(ology|iatry|pa?edics?)|surgery|infectious diseases?|pulmonary|renal|endocrine|vascular|ortho|palliative care|wound care|
    pharmacy|nutrition|dietitian|geriatrics|social work|case management|\w+ therapy|(?-i:ID|GI|ENT|PT|OT|SLP|IR|EP)))( (consult(ation)?|progress|follow.?up))?( note)?$
  ourselves: (?<=with )us\b|\bour(?= (clinic|office|team))
  caution: |-
    ^((avoid|no) (all )?nsaids|counsel+ed (not to|to avoid)|do not take .*\b(within|with|before)\b)|
    ^(?!.*\b(give|md|team|resident|notify)\b).*(\bcall (\w+ )?(if|for)\b|(^|\bshould )(return|come back|(go )?to (the )?(ed|er)) (for|if|with)\b(?!.*\b(clinic|visit|check|removal|labs?|weeks?|days?|follow)))
  patients_task: |-
    ^(?!.*\b(give|remove\w*|advance\w*|npo|clears?|clear liquids?)\b).*\b(diet|thick(ened)? liquids?|dressings?|shower|lifting|driv(e|ing)|weight.bear\w*|bear weight|rinses?|elevate|compression (stockings|wraps)|
    brace|sling|lso|tlso|precautions|(no|stop|quit) smoking|daily weights?|fluid (restrict\w*|limit)|gauze|bite.sized)\b|^(weigh|drink|check (bg|blood sugar|sugars?|glucose|bp))\b
  only_says_taught: ^(return |\w+ )?(precautions|teaching|education|instructions|cessation) (were |was )?(reviewed|given|done|discussed|provided|completed|counsel+ed)\b(?!.*(:|\d|follow|f/u|clinic))
  lacks_its_problem: ^(will|incidental|needs?|found|seen|noted|likely|new on)\b
  only_denies: ^(denies|no|negative for)\b(?!.*\b(but|except|however|until|since|allerg\w*|(pulse|urine|insulin|dialysis|meds|medications?)\b))
  # What a ward does hour by hour, which tells the reader nothing.
  ward_order: |-
    ^(replete|wean|transfuse (for|if)|transfer to|stable for (the )?floor|nrt|ssi)\b|^(bmp|cbc|lytes|h/h|labs|neuro checks) q\d|^(k|mg) ?> ?\d|
    \btransfuse (for|if)\b|\b(spo2|map|sat) goal\b|^(patient|pt)( and \w+)? (informed|updated)\W*$|^[^.]{0,30}\bprn\W*$
  setback: |-
    (?<!no )(?<!avoid )\b(overcorrect(ed|ion)|re-?bled|extravasat\w+|aspirated|dehisc\w+|readmitted to)\b|
    (?<!not )\b(concerning|suspicious|worrisome) for [^.]{0,25}(malignan|cancer|neoplas|metasta)|\bcould be cancer
  setting: ^(in (the )?setting of|iso|i/s/o|precipitated by|triggered by)\b
  key_finding: vegetation|thromb|embol|malignan|metasta|\bmass\b|nodule|aneurysm|ha?emorrhage|abscess|\b(lv)?ef\b|dissection
  no_operation: procedure|cath|endoscop
  removable: \b(foley|picc|pigtail|bakri|epidural|(lumbar|ventricular) drain|chest (tube|drain)|(nasogastric|ng) tube|ngt|evd|drains?|pacing wires?|balloon pump|iabp|impella)\b
  taken_out: '^s? ((was|were|is|are|came|now|both|all|has been) )*(out|removed|pulled|discontinued|d/c''?d)\b(?! (in|on|at|by|after) (\d+ ?(d|w)|clinic|follow))'
  lifting: |-
    ^(?!.*\b(not|if|when|once)\b).*(\b(lift|stop|d/c|discontinue|no more)(ed|d)? (\w+ ){0,2}(restrict\w*|limit|nwb|ban)\b|
    \b(restrict\w*|limit|nwb|ban)( \w+){0,2} (lifted|stopped|discontinued|ended|no longer)\b|\b(wbat|(weight|bearing) as tolerated|full weight)\b)|
    (^|: )((he|she|pt|patient) )?(may|can) (now )?drive\b(?!.*\b(if|when|once)\b)|
    ^(?!.*\b(not|if|when|once|whether|until|after)\b).*\b(may|can) now (\w+ ){0,2}(weight.bear|bear weight)
  never_used: |-
    (@+,? ((was|were|order|infusion|drip|ordered|overnight|but|and|prn) )*never (been )?(started|given|needed|required|used|hung)|
    \bnever (started|got|received|needed|required)( the)? @+)(?=\W*$|[,;]| and\b)
  stops_only_if: \b(if|unless|consider\w*|may|might|could|whether|declin\w+|refus\w+|self|himself|herself|own)\b|\?|\b(not|never|n't) (\w+ )?(stop|hold|discontinu|increas|reduc|decreas|taper)
  starts_later: ^(resume|restart|start)\b.*\b(pod ?\d+|in \d+ (d|days|w(ee)?ks?)|on \w+day)\b
  keep_taking: \b(do not|don't|must not|should not|never) (be )?(stop(ped)?|discontinued?|miss|interrupt(ed)?)\b(?!.*\b(periop\w*|today|tonight|overnight))
  stops_for_good: |-
    \b(stop|discontinue|d/c) @+( and @+)* (for good|permanently)|\bnever (take|use) @+|\bno @+ ever\b|
    @+( (is|was))? (permanently (stopped|discontinued)|(stopped|discontinued|off) (for good|permanently)|deprescribed)|
    \b(do|would|will) not (restart|resume) @+(?=\W*$| \()|\bno @+( or @+)? going forward|
    @+[^@;]*\b((not|never) (to )?be (restarted|resumed)|won't (restart|resume))\W*$
  stops_outright: ^(stop|discontinue|d/c|stay off) @+( and @+)*( (because of|due to) [a-z ]+)?\W*$
  resumes_all: \b(resum|restart|continu)\w+ (all |other |his |her |the )*(home|usual|regular) med
  resuming: \b(resum\w+|restart\w*|recommenc\w+|re-?introduc\w+|back on|continue[ds]?)\b
  changes_a_dose: |-
    \b(increas\w+|decreas\w+|reduc\w+|rais(e|ed)|lower(ed)?|cut|halv\w+|doubl\w+|taper\w*|(up|down)-?titrat\w+)( (the|his|her|home))* @+|
    @+( (dose|was|is))* (increased|decreased|reduced|raised|lowered|cut|halved|doubled|taper\w*|up|down|to \d)
  # What a discharge entry says beyond the place and who came along.
  # The rest of a discharge entry is written for staff.
  only_a_visit: ^([\w-]+ ){1,4}in \d+(-\d+)? (days?|w(ee)?ks?|months?)([,;] ([\w-]+ ){1,3}in \d+ \w+)*\W*$
  leaves_with: \b(with|on|for)\b(?! ((his|her|the) )?(wife|husband|daughter|son|family|mother|father|parents?|partner|baby|home|hospice|visiting|vna|services|self|planned|a planned|inpatient|outpatient|the services))|; |\bto (finish|complete|continue)\b
  next_day: \b(tomorrow|tonight|in the (am|morning))\b
  about_cultures: \b(cultures?|[bu]?cx|sensis|sensitivit\w+|susceptibilit\w+|speciation)\b
  # Each drug is a run of "@".
  stops_a_drug: |-
    (?<!not )(?<!n't )(?<!never )(?<!avoid )(?<!after )(?<!no need to )\b(stop(ped|ping)?|discontinued?|d/c'?d|hold(ing)?|held|withheld|withhold|not (restart|resume)|off)
    ( (?!after|with|on\b|following|by|since|when|once|and)[\w'-]+){0,2}:? @+((,| and|, and| or|/| \+) ?@+(?!@| (lifelong|for life|indefinitely|instead)))*|
    (?<!continue )(?<!@)@+((,| and|, and| or|/| \+) ?@+)*:?( (?!not\b|and\b|until|then|but)[\w'./]+){0,3},? (stop(ped)?|discontinued|d/c'?d|held|withheld|on hold|off|withdrawn|not (to )?(be )?(restart|resum)\w*)\b(?! @)|
    @+[^@]*\b((stopped|discontinued|held|stop|hold) (it|them)|(it|which) (is|was|should) (stopped|discontinued|not be (restart|resum)\w+))\b|
    @+ and @+[^@]*\b(both|they) (are|were) (stopped|discontinued|held)\b|\bd/c @+|@+,? (won't|will not) (restart|resume)|\bno @+\S* (x ?\d|for \d)|\bno @+( or @+)? going forward|@+ deprescribed|\bno more @+|\bno @+ (ever )?again
  everyday_abbreviation: ^(ct|mri|iv|er|icu|covid|hiv|iud|nsaids|cpap|copd|inr|picc|ml|mcg|meq|lbs|nd|rd|th|x-ray|am|pm|Mc\w+)$
  plan_verb: ^(continue|start|stop|hold|give|check|repeat|follow|obtain|recommend|will|discontinue|monitor|consider|no|avoid|return|resume|please)\b
  housekeeping: ^(fen|f/e/n|ppx|prophylaxis|(dvt|vte) (ppx|prophylaxis)|access|code( status)?|contact|dispo(sition)?|diet|activity|communication|lines|follow.?up|discharge.*|transitional.*)$
  routine_plan: |-
    ^(continue|cont\b|c/w|monitor|trend|check|follow (up )?(on )?(labs|cultures|bmp|cbc)|daily|strict|encourage|await|send|obtain|repeat|recheck)|
    ^(consent\w*|watch for|r/o|r/b|npo|nbm)\b|\? r/o\b|\b(vaccines?|jabs|booster)\b|
    ^patient is presenting with|\(procedure\)|\bmg(/ml)? (oral|inject|prefilled)|
    \brisks?\b.*\b(discussed|explained)|\bdiscussed\b.*\brisks?\b|^start \w+ ppx|^start ppx|\b(tomorrow|tonight|anticipate|in the morning|will (continue to )?follow|thank you|discussed with|seen and examined)\b
  procedure_word: \b\w+(oscopy|ectomy|otomy|plasty|centesis|graphy)\b|\b(biopsy|catheterization|cardioversion|dialysis|ercp|egd|sleep study)\b
  stopping: \b(stop(ped|ping)?|discontinued?|d/c'?d|hold(ing)?|held|withh[eo]ld|withdrawn|(do )?not (to )?(be )?(restart|resume)\w*|off|no more|ever again|going forward|deprescribed|d/c(?= (?!home|to|on|with|w/|today|tomorrow|planning)\w)|won't (restart|resume))\b|^no \S+ (x ?|for )\d+ ?(mo|w)
  reason: |-
    \b(because|due to|, from|for \w+ prevention|secondary to|2/2|d/t|(?<!was )(?<!not )(?<!were )given(?= (?!(on|at|by|in|x|and|for|with|to)\b)\w)|in the setting of|in view of|owing to|attributed to|caused by|likely|consistent with|triggered by|reaction|intoleran\w+|side.effects?|induced)\b|
    \b(stopped|discontinued|held|hold\w*|stop)\b.{0,40}\b(for(?! now| \d)|after|as|since)\b
  cause: due to|secondary to|2/2|, from|caused by|attributed to|triggered by
  # Under a problem's heading, any of these means that the problem may not be there.
  doubt: |-
    \?|\b((?<!first )neg(ative)?|unlikely|ruled? out|r/o|excluded|no evidence|not (seen|present|confirmed)|(?<!to )(?<!will )clear(?! (liquid|diet|yellow|fluid))|normal|flat|possibl\w+|
    probabl\w+|suspect\w*|concern\w*|c/f|ddx|differential|vs|versus|query|remote|history of|h/o|to exclude|no signs?|not consistent|less likely|doubt\w*)\b
  explains_away: \b(this|it) (is|was) (just|only|really|merely|simply|actually)\b|\bturn(s|ed) out to be\b|\bmisdiagnos
  still_possible: (not|cannot|can't) (be |been |yet )?(ruled? out|exclude)
  doubts_another: \bno concern for (?!this|it\b|that)\w+\W*$
  was_treated: \w (s/p|status post) \w
  settled: \b(resolved|resolving|improv\w+|treated)\b
  new_allergy: ^(?!.*\bnot (an |a true )?allerg).*(anaphyla|allergic reaction)
  only_planned: plan|propos|schedul|intend|consent|prior|previous|past
  refers_back: ^(he|she|they|it|this(?! is| \d)|his|her|there|at that|then|however)\b
  addendum: \b(addend|amended|correction|corrected report)
  complications_label: ^\W*(intraoperative )?complications?\b
  about_the_baby: ^(the |her )?(baby|infant|neonate|newborn)\b
  limits_disclosure: not (to )?be told|do not (tell|disclose|inform)|(is )?(unaware|not aware) of (the|his|her) (diagnosis|cancer|prognosis)
  preoperative: ^\W*pre.?op
  postoperative: ^\W*post.?op\w* (diagnos|dx)
  numbered: ^\d{1,2}[.)] 
  same_as_before: ^\W*(the )?same\b|as above|^\W*unchanged
  consent: \brisks?\b.*\b(discussed|explained)|\bconsent
  own_clinic: ^\w+ clinic\b
  # What follows a test's name where a note gives its value: "1.0", "up to 7.6", "1.9 -> 1.4".
  noted_value: |-
    [ :=]*((is|was|of|now|today|has|up|down|back|stable|at|to|improved|improving|rose|risen|fell|fallen|dropped|normal) )*
    (?P<first>\d+(\.\d+)?)(( ?(->|→|to) ?(?P<last>\d+(\.\d+)?))*)(?![.,]?\d| ?(meq|mg|g|mmol|units?)\b(?!/)| ?(days?|w(ee)?ks?|hours?|am|pm|po|iv)\b)
  not_a_result: \b(goal|target|baseline|if|when|once|until|keep|below|above|threshold|peak\w*|nadir|admission|arrival|outside|g[ia]ven?|received|vitamin|replete\w*)\b
  finishing: ^(?!.*\bnot\b).*\b(completed|finished|course (is )?(complete|done))\b
  beyond_the_list: ^(restart|resume) \w+ on (\d|[a-z]+ \d)|^never (take|use) |^(avoid|no) \w+.*\b(for life|lifelong|ever|permanently|until)\b|^avoid \w+\W*$
  switched_from: ^(iv |oral |po )?[\w-]+ (was )?(changed|switched|narrowed|broadened) to\b|^(change|switch|narrow|broaden)\w* (from )?(?!to )(iv )?[\w-]+ to\b
  dismisses_next: \b(forget( about)?|argues against|no longer (think|suspect|believe)\w*|not convinced( of)?)( (this|it) is)?( an?| the)? $
  switching: \b(switch\w*|chang(e|ed|ing)|narrow\w*|broaden\w*|de-?escalat\w+)\b
  explains_a_switch: \b(rash|hives|itch\w*|nausea\w*|reaction|intoleran\w+|side.effects?|from|because|due to|caus\w+|making|made|absorb\w*|grew|growing|sensitive|susceptible|resistant|came back)\b
  corrects_the_last: ^(however|but|instead|(that|this|it) (is|was|has been) (not|no longer|un\w+|in\w+rect|wrong|(later |since )?(cancell?ed|abandoned|reversed)))\b
  lacks_a_subject: ^(it|they|these|that|this(?! is an?\b| \d| \w+ (is|was|has|had)\b)|attributed|likely (from|due)|probably (from|due))\b
  leans_back: ^(probably|likely|possibly|presumably|suspect|this|it)\b
  already_done: \b(seen|saw|was|were|had|did|done|since|last)\b
  long_course: \bfor (\d+ more|\d\d) days\b
  # What a later note may rearrange without naming a drug or a scan.
  arrangement: \b(stent|drain|catheter|foley|picc|sutures|staples|infusion|cast|brace|(no|to|off) work|weight.bearing|bear weight|wbat|nwb|(january|february|march|april|may|june|july|august|september|october|november|december) \d{1,2})\b
  sets_a_rule: \b((regular|pureed|soft|liquid|minced) diet|no driving|not drive|wbat|(n|p|tt|td)wb|bear weight|weight.bear(ing)?)\b(?!.*\b(if|whether|not until)\b)|\d ?(l|ml|liters?)\b
  restriction: \b((regular|pureed|soft|liquid|minced) diet|driv(e|ing)|fluids? (restrict\w*|limit\w*)|weight.bear(ing)?|bear weight|wbat|(n|p|tt|td)wb)\b
  prevention: \b(ppx|prophyla\w+|prevention|risk|screen\w*|precautions)\b
  sentinel: |-
    \b(cardiac|pea|vf|vt|respiratory) arrest|\brosc\b|\bcpr\b|code blue|\b(re)?intubated|anaphyla|allergic reaction|
    \b(generali[sz]ed|tonic.clonic|witnessed) seizure|transfusion reaction|\bshocked\b|defibrillat(ed|ion)\b|sponge.{0,20}retained|retained (sponge|instrument|foreign)|stevens.johnson|
    tried to (hang|kill|strangle|cut) (him|her|them)sel|suicide attempt|intentional.{0,20}\b(od|overdose|ingestion)|overdose\W+(intentional|deliberate)|\bv.?fib\b|\bvf\b|\bfell (in|on|from) the (ward|unit|bed|bathroom|shower|hall)
  denies_next: |-
    \b(no|not|never|without|avoid\w*|if|risk of|prior|previous|h/o|history of|should|would|could|may)( (be|been|need|needed|to|for|require[ds]?|any|an?))* $|\?$|
    ^(his |her |the )?(daughter|son|wife|husband|partner|friend|roommate) (has|had|died of|died from)( an?)? $
  relatives_allergy: ^(his |her |the )?(daughter|son|wife|husband|partner|mother|father|sister|brother) (is|was) allergic(?!.*\b(too|also|so is|as is|same)\b)
  only_feared: ^(ddx|differential|risks?|consent\w*|r/b)\b|^[^;]{0,20}\b(less likely|unlikely|ruled out)\W*$
  false_alarm: \b(in error|false alarm|by mistake)\b
  long_ago: ^ (in (the|his|her) past|with residual|as a child)\b|\b(in|since) (19|20)\d\d\b|\blast (year|month)\b|\b(years?|months?|yrs?) (ago|back)\b
  looks_back: \b(days?|w(ee)?ks?|months?|years?) (ago|back|history)\b|\bhas had\b|\bha(s|ve) (been \w+ing|drunk|smoked|used|taken|lived|worked)\b|^(his |her )?(daughter|son|wife|husband|partner|family) (is )?away
  revises: |-
    \b((this|it|these) (was|were) (an?|not|probably|likely|just|only|really|merely|simply) |in retrospect|turn(s|ed) out|actually|mimic|revised|after all|
    more (likely|consistent)|misdiagnos|psychogenic|non.?epileptic|(represents?|reflects?) .{1,60}\b(rather than|not)\b)
  mislabelled: \b(mislabel\w+|misdiagnosed|wrongly (label|diagnos)\w+)
  change_of_mind: \bwhat (we|was) (called|took|thought)\b|\bin retrospect\b|\bturn(s|ed) out\b|\bmisdiagnos|\bnot borne out\b|\brevised diagnosis
  not_it_next: (\b(is|was) not|, not)( an?)? $
  ending: |-
    \b(dn(a?r|i|acpr)|cmo|do not resuscitate|not for resuscitation|comfort (care|measures)|now full code|
    (pt|patient|he|she) (has )?(expired|died|passed away)|pronounced|time of death|cause of death|(left|leaving|signed out) (ama|against)|
    (he|she|patient|pt) (has|had|retains) (full |decision.making )?capacity)\b
  awaited: \b(pending|awaited|outstanding)\b
  not_awaited: \b(no|nothing|none)\b.{0,25}pending|pending (discharge|placement|bed|transfer|insurance|approval)|^[^,;]*\b(auth|authorization|placement|bed|approval|insurance) (is |still )*pending\W*$
  unfit_for_patient: \bin reserve\b|\b(hliv|ivf|candidate)\b|^I (told|explained|discussed)|^(has transportation|duration:)|^(if [^,]*, )?consider\b|\beval:|\bI (have|will|would|am|think)\b|\b(refus|declin|non.?compl|non.?adher|do not disclose|not aware)
  hemolyzed: (?<!not )(?<!non-)(?<!no )ha?emoly[sz]
  ruling_out: \bunlikely\b|ruled out|excluded|no evidence of|negative for|does not have|\bnot\b.{0,15}(present|confirmed)
  putting_off: \b(until|once|when|later|hold off|wait|not yet|leave)\b
  deferring: (?<!gait )(?<!exam )(?<!stairs )(?<!rectal )(?<!pelvic )\b(defer(red|ring|s)?|postponed?|put off)\b
  after_discharge: |-
    (after|post|on|at|upon).discharge|postpartum visit|
    ^(?!.*\b(from|by|per|failed|failing|despite) (\w+ ){0,2}(clinic|pcp|primary care|outpatient)).*(outpatient|\boutpt\b|\bclinic\b|primary care|\bpcp\b)|
    \b(in|within|for|after) (about )?(\d+|one|two|three|four|six|eight|twelve|a few)( ?(-|to|or) ?(\d+|\w+))? (w(ee)?ks?|months?|years?)\b(?! ago)|
    \bx ?\d+ ?w(ee)?ks?\b|(?<![\d/])\d{1,2}/52\b|\bf/u\b(?! ([bu]?cx|cult|lab|result|blood c|urine c))|\bgp\b|(appointment|visit).{0,20}cancel|\b(taper|indefinitely|lifelong|for life|for good|permanently|wbat|nwb|ttwb|weight.bearing)\b|
    \b(n?ever) (again|to|be|take|use|give|restart|resume|receive|rechallenge)\b|\b(not|no|avoid)\b.{0,30}\bever\b|\bx ?\d+ ?mo(nth)?s?\b|do not (resume|restart)|
    (follow.?up|f/u) (with|in|for|appointment|visit)
  visit: ^\w+ology\b|^\w+ on (\d|\w+ \d)|\bcheck\b|\boutpt\b|weekly|(?<!for )(?<!x )(?<![x\d])\d+ ?(wks?|weeks?|mos?|months?)\b|\bin \d+ ?(d|days)\b|\b(cbc|bmp|inr|rtc)\b|follow.?up|f/u|clinic|outpatient|appointment|visit|primary care|\bpcp\b|\bsee\b|repeat|recheck|refer
  appointment: follow.?up|f/u|clinic|outpatient|appointment|visit|primary care|\bpcp\b
  states_a_dose: \d ?(mg|mcg|units?|tabs?)\b|taper
  worded: ^(?!admit|(he|she) is|doing|feel|recover|tolerat|stable|improv|pod\b|hd\b|day\b)[a-z]\S* \w
  someone_else: \b(wife|husband|partner|son|daughter|mother|father|sister|brother|friend|baby|infant|dr|doctor|surgeon)\b.*\b(he|she|his|her)\b
  third_person: \b(he|she|him|his|her|the patient|pt|me|with us|our)\b|(?-i:\bI\b)
  signs_off: ^no (\w+ )?(f/u|follow.?up)( is)?( needed| required| necessary)?\W*$|^\w+ (f/u|follow.?up)\.$
  only_talk: \breferral (is )?not (needed|required)|\b(explained|(advised|told) (him|her|the patient) that|(risks?|complications) (of|associated))\b
  whole_care: hospice|goals of care|code status|palliat|discharge
  activity: ^(no|avoid|do not)\b|\b(pelvic|bed) rest\b|\b(should|may|must)\b(?! be| follow| see| have| return| call)|weight.bearing|\b(wbat|(n|p|tt|td)wb)\b
  diet_or_activity: \b(diet|eat\w*|food|drink\w*|fluids?|salt|sodium|activit\w+|weight|lift\w*|driv\w+|walk\w*|exercis\w+|rest|work|sports?|shower|bath\w*|fly\w*)\b
  advising: \b(avoid|should|no (heavy|driving|lifting|nsaids)|do not|should not|must not|return (if|for)|advised|counsel+ed|precautions|restrict)
  turning_point: \b(resolved|improv|worsen|complicat|develop|switch|chang|narrow|transition|complet|convert|wean|tolerat|declin|refus|diagnos|confirm)
  harmed: \b((?-i:HIT)|heparin.induced|allerg\w+|anaphyla\w+|reaction|rash|angioedema)\b
  was_stopped_for: \b(was|were) (stopped|discontinued) (because of|due to)\b
  side: \b(left|right|[lr](?=[lu]e\b| ))
  over_the_counter: ^(nsaid|antiplatelet|analgesic|antihistamine|acid_suppressant|supplement|laxative)$
  hospital_only: ^(antibiotic|vasopressor|inotrope|anesthetic|fluid|obstetric|\w+_replacement|supply|nutrition|colloid)$
  nothing: ^\W*(none|n/?a|nil|no(ne)? pending.*|_+)\W*$
  needs_watching: \b(nodules?|mass|lesions?|incidental\w*|indeterminate|aneurysm|suspicious)\b
  report_advice: recommend|follow.?up|advis|suggest
  study_label: '^(exam(ination)?|study|procedure)\s*:\s*\S'
  generic_title: ^(radiology|imaging|pathology|rr|ar)?( (report|note))?$
  impression_label: '^(impressions?|conclusions?|final diagnosis)\s*:'
  report_preamble: '^(exam(ination)?|study|indication|history|technique|comparison|clinical \w+|reason[^:]*|dose)\s*:'
  report_signature: ^(notification|critical (result|value|finding)s? .*(called|communicated)|electronically|signed|dictated|reported by)|findings were (discussed|communicated)|^discussed with dr\b

# Each pair is applied in turn.
rewrites:
  speaker:
    - [*speaker, '']
  table_row:
    - ['( \|( -+)?)+(?= \||$)|^\| ', '']
    - [' \|', ',']
  diagnosis:
    - [' ?\((disorder|finding|situation|event|morphologic abnormality)(\)|$)', '']
    - [' ?\[[^\]]*\]|(?-i: [A-Z]\d\d\.\d+$)', '']
    - ['(hypertensive (heart and )?(chronic )?kidney disease).*', '\1']
    - [',? unspecified (whether|as to) .*|( affecting|,) unspecified side|,? without (acute |\(acute\) )?exacerbation| with(out)? (other forms of|unspecified) .*', '']
    - [' without (esophagitis|lower urinary tract symptoms|status \w+|current pathological fracture|specification of site)|, not intractable', '']
    - [' of unspecified duration| ?\((postoperative|postprocedural|postinfection|adult|pediatric|luts|benign|from)\)', '']
    - ['^other, mixed, or unspecified ', '']
    - ['\bsepticemias', 'septicemia']
    - ['^fall \(on\)', 'fall on']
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
    - ['hyperpotassemia|\bhyperk\b', 'hyperkalemia']
    - ['hypopotassemia|\bhypok\b', 'hypokalemia']
    - ['\bhyponat?\b', 'hyponatremia']
    - ['^encounter for |^the ', '']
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
    - ['^agitated$', 'agitation']
    - ['^confused$', 'confusion']
    - ['^drowsy$', 'drowsiness']
    - ['^(stroke|trauma|sepsis|stemi) (alert|activation|call)$', 'a \1 \2']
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
    - ['^([^,]*), (?!.* and )([^,]*)$', '\1 (\2)']
    - ['^(.{3,60}) (placed|inserted)$', 'placement of \1']
    - ['\bcath\b', 'catheterization']
    - [' (was )?(performed|done|completed)$', '']
  device:
    - ['^multi lumen$', 'multi-lumen line']
  label:
    - ['^\d{1,2}[.)]\s+', '']
    # Before a word in lower case, a dash may mean "no".
    - ['^-(?=(?-i:[A-Z][a-z]))', '']
    - ['^(impressions?|conclusions?|findings|final diagnosis|assessment|plan|(?-i:[AP]|A/P)|imp|summary|hpi|history of present illness|recs|recommendations?(\(s\))?)\s*:\s*(\d[.)](\s+|$))?', '']
  study:
    - ['^([^,]+), (?!.* and )([^,]+?)\.?$', '\1 (\2)']
    - ['^(radiology|imaging)( report| note)?\W+', '']
    - ['^us\b', 'US']
    - ['\bw/? ?(and |& |/)?w/?o\b', 'with and without']
    - ['\bw/?o\b', 'without']
  second_person:
    - ['^(?:i|we) (?:also )?(?:advised?|instructed|encouraged?|asked|want) (?:him|her|the patient) (not )?to\b', 'You should \1']
    - ['\b(?:he|she|the patient|patient|pt) (should|may|must|can|will|was (?:also )?advised|was told)\b', 'you \1']
    - ['\b(?:he|she|the patient|patient|pt) is\b', 'you are']
    - ['\b(?:he|she|the patient|patient|pt) has\b', 'you have']
    - ['^should\b', 'You should']
    # After "avoid", the drug that is offered instead would read as forbidden too.
    - ['^((?:avoid|no) (?:all )?nsaids)[,;] (?=(?:tylenol|acetaminophen|apap|paracetamol)(?: \d+ ?m?g)? (?:for (?:\w+ )?(?:pain|fever)|prn|instead|only)\b)', '\1; you may use ']
    - ['^counsel+ed not to\b', 'Do not']
    - ['^counsel+ed (?:to (?=avoid|stop|quit)|(?=no ))', '']
    - ['\bcall if gains\b', 'call if you gain']
    - ['^may\b(?! \d)', 'You may']
    - ['^must\b', 'You must']
    - ['^will (?=(not )?need)', 'You will ']
    - ['\byou was\b', 'you were']
    - ['\b(himself|herself)\b', 'yourself']
    - ['\b(?:his|her)\b(?= (?!(to|in|on|at|for|with|if|and|or|that|a|an|the|back|home|again|after|about)\b)[a-z])', 'your']
  shorthand:
    - ['\b(is|are) deferred\b', '\1 put off']
    - ['\byou are euvolemic\b', 'your fluid level is normal']
    - ['\brtc\b', 'return to clinic']
    - ['\b(\d) ?g na\b', '\1 g sodium']
    - ['\bf/u\b(?= (with|w/|in|at)\b)', 'follow up']
    - ['\bf/u\b:?', 'follow up:']
    - ['^wb: ', '']
    - ['^to (the )?e[dr] for', 'Go to the emergency room for']
    - ['(?-i:\bXR\b)', 'X-ray']
    - ['^(?:(?:keep|continue|cont|still) )?hold(?:ing)? (?!off)', 'Do not take ']
    - ['^(Do not take (?:\w+,? ){1,4})for (?!\d|now|an? |one|two|three|the )', '\1because of ']
    - ['\b(staples|sutures|stitches|cast|drain|packing) out\b', '\1 to come out']
    - ['\bsutures\b', 'stitches']
    - ['\bwbat\b|weight.bearing as tolerated', 'put weight on it as you can bear:']
    - ['(\bnwb\b|non.?weight.?bearing)(?! (status )?(is |was )?(discontinued|lifted|stopped|ended|no longer))', 'put no weight on:']
    - [':( on)? (?:the )?([lr])([lu])e\b', ': the \2\3E']
    - ['\blle\b', 'left leg']
    - ['\brle\b', 'right leg']
    - ['\blue\b', 'left arm']
    - ['\brue\b', 'right arm']
    - ['\bon it as you can bear: the ([\w ]+? (leg|arm))', 'on the \1 as you can bear']
    - ['\bon it as you can bear:(\W*$|(?=[,;]))', 'on it as you can bear']
    - ['\bweight on:(\W*$|(?=[,;]))', 'weight on it']
    - ['\bweight on: the\b', 'weight on the']
    - ['\bx ?(\d+) ?d\b', 'for \1 days']
    - ['\bx ?(\d+)(?= ?(more |w(ee)?k|mo))', 'for \1']
    - ['\bin (\d+) ?d\b', 'in \1 days']
    - ['(\d) ?w(?:ee)?ks\b', '\1 weeks']
    - ['(\d) ?wk\b', '\1 week']
    - ['\b([2-9]|\d\d) week(?=[,.;]|$| (for|with|and|to|after|then|given)\b| w/)', '\1 weeks']
    - ['\b(clinic|\w+ology|cbc|bmp|inr|labs|pcp|visit) (\d+) ?d\b', '\1 in \2 days']
    - ['\b1 ?mo\b', '1 month']
    - ['(\d) ?mos?\b', '\1 months']
    - ['\bthru\b', 'through']
    - ['^(no \w+) (\d+ (weeks?|months?|days))', '\1 for \2']
    - ['\b(rest|restriction|precautions|sling|brace|cast|off work) (\d+ (weeks?|months?))', '\1 for \2']
    - ['\b(clinic|\w+ology|\w+iatry|id|gi|egd|cards|neuro|pulm|ortho|surgery|pcp|gp|visit|check|review|labs|tsh|cbc|bmp|inr|lfts?|echo|tte|ct|mri|cxr|scan|us|up|out|removal) (\d+(-\d+)? (weeks?|months?))', '\1 in \2']
    - ['\bas outp(atien)?t\b', 'after you go home']
    - ['(?-i:\bUS\b)', 'ultrasound']
    - ['(?-i:\bID\b)( clinic)?', 'infection clinic']
    - ['\bvia\b(?= primary)', 'through your']
    - ['^given\b', 'Because of']
    - ['\bw/o\b', 'without']
    - ['\bs/p\b', 'after']
    - ['\blfts?\b', 'liver tests']
    - ['\btfts?\b|\btsh\b', 'thyroid test']
    - ['\b(u&es?|renal panel|basic metabolic panel)\b', 'blood chemistry test']
    - ['\bhgb\b|\bh/h\b', 'red blood count']
    - ['\bplts\b', 'platelets']
    - ['\b(ecg|ekg)\b', 'heart tracing']
    - ['\becho\b', 'heart ultrasound']
    - ['\begd\b', 'stomach camera test']
    - ['\babx\b', 'antibiotics']
    - ['\bo2\b', 'oxygen']
    - ['\bortho\b', 'orthopedic']
    - ['\banticoag\b', 'blood thinner']
    - ['\bcards\b', 'cardiology']
    - ['\bneuro\b', 'neurology']
    - ['\bpulm\b(?= \d| in \d)', 'lung clinic']
    - ['\bpulm\b', 'lung']
    - ['\bpfts?\b', 'breathing tests']
    - ['\bntg\b', 'nitroglycerin']
    - ['\bbg\b', 'blood sugar']
    - ['\blow k\b', 'low potassium']
    - ['\blow na\b', 'low sodium']
    - ['(?-i:\bRW\b)', 'rolling walker']
    - ['(?-i:\bPT/OT\b)', 'physical and occupational therapy']
    - ['(?<=home )(?-i:PT)\b(?!/)', 'physical therapy']
    - ['\btemp\b(?= \d|\W*$)', 'temperature']
    - ['(?-i:\bR) (?=arm|leg|hand|foot|knee|hip|wrist|groin)', 'right ']
    - ['(?-i:(?<!\d )\bL) (?=arm|leg|hand|foot|knee|hip|wrist|groin)', 'left ']
    - ['> ?(?=\d+ ?(lbs?|pounds|kg)\b)', 'more than ']
    - ['(?<=\d) ?lbs?\b', ' pounds']
    - ['(?<=\d) ?h\b', ' hours']
    - ['\bgi\b(?= (clinic|follow|in \d|team))', 'digestive']
    - ['\b(gp)\b', 'family doctor']
    - ['\brn\b', 'nurse']
    - ['\bvna\b', 'visiting nurse']
    - ['\bpath\b', 'tissue test']
    - ['\b(tests|test|count|level) (rechecked|repeated|checked)\b', '\1 can be \2']
    - ['^wants to\b', 'You want to']
    - ['^wants\b', 'You asked for']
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
  arrangement:
    - ['wbat|(n|p|tt|td)wb|weight.bear(ing)?|bear weight', 'weight bearing']
    - ['.* work', 'work']
    - ['^drive', 'driving']
    - ['.* diet', 'texture']
    - ['^fluid.*', 'fluid limit']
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
    - ['^((back|return\w*|go(ing)?) )*to (an? |the |his |her )?', '']
    - ['^(acute |inpatient |subacute )*rehab(ilitation)?$', 'rehabilitation facility']
    - ['^psych facility$', 'psychiatric facility']
    - ['^(inpatient )?psychiatry$', 'psychiatric facility']
    - ['^assisted living$', 'assisted living facility']
    - ['^snf$', 'skilled nursing facility']
    - ['.*long.term acute care.*', 'long-term care hospital']
  changed_line:
    - ['^changed?:? | \(changed\)$', '']
  medicine_line:
    - ['^c/w ', 'Continue ']
    - ['\*\*', '']
    - ['\bhold if\b', 'do not take it if']
    - ['^(hold|held|pause):? (?!if|for|when|until)', 'For now, do not take ']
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
    - ['\bq\.?d(ay|aily)?\b\.?', 'once a day']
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
    - ['\bqds\b', '4 times a day']
    - ['\bmane\b', 'every morning']
    - ['\bnocte\b', 'at night']
    - ['\bq?mwf\b', 'on Monday, Wednesday and Friday']
    - ['\bqod\b', 'every other day']
    - ['\bb\.?i\.?d\b\.?', '2 times a day']
    - ['\bt\.?i\.?d\b\.?', '3 times a day']
    - ['\bq\.?i\.?d\b\.?', '4 times a day']
    - ['\bq\.? ?(\d+(?:-\d+)?) ?h(?:rs?|ours?)?\b\.?', 'every \1 hours']
    - ['\b(q\.?h\.?s|hs)\b\.?', 'at bedtime']
    - ['\bqam\b', 'every morning']
    - ['\bqpm\b', 'every evening']
    - [':?\bp\.?r\.?n\b\.?', ' as needed']
    - [' as needed (?=(\w+ )?(pain|nausea|fever|anxiety|insomnia|constipation|wheez\w+|cough|itch\w*|spasms?|agitation)\b)(?!for|if|with)', ' as needed for ']
    - ['(?<=[gs] )(?-i:ON)(?= \(|\W*$)', 'at night']
    - ['(?<=[gs] )(?-i:OM)(?= \(|\W*$)', 'every morning']
    - ['\bx ?(\d+) (day|week|month)', 'for \1 \2']
    - ['\bd/c(''?d)?\b', 'stop']

# The first match wins.
lookups:
  sex_in_diagnosis:
    - ['^(?!.*\bmale\b).*\bfemale\b', female]
    - ['^(?!.*\bfemale\b).*\bmale\b', male]
  imaging:
    - ['stress|\bett\b', a stress test]
    - ['echo|\btte\b|\btee\b', an echocardiogram]
    - ['\bct\b|\bcta\b|computed tomog', a CT scan]
    - ['\bmr([ia]|cp)?\b|magnetic', an MRI]
    - ['\b(\d|one|two|three) views?\b|x.?ray|radiograph|\bcxr\b|\bxr\b', a radiograph]
    - ['ultraso|noninvasive vascular|doppler|duplex|\bus\b', an ultrasound]
    - ['angio', angiography]
    - ['nuclear', a nuclear scan]
    - ['\beeg\b', an EEG]
    - ['holter', a Holter recording]
  # The problem whose diagnoses a sentence denies as a whole.
  denied_problem:
    - ['\b(not|rather than) (an? )?infect(ion|ious)\b', infection]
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
    - ['5 times|five times', '5']
    - ['6 times|six times|every 4 ', '6']
    - ['daily|once a day|nightly|bedtime|every (morning|evening|day|24 )', '1']
  lay_specimen:
    - ['spinal|\bcsf\b', your spinal fluid]
    - ['pleura', fluid from around your lung]
    - ['periton|ascit', fluid from your belly]
    - ['joint|synovial', fluid from a joint]
    - ['fluid', a sample of fluid]
    - ['blood', your blood]
    - ['urine', your urine]
    - ['sputum|bronch|\bbal\b|trache', your mucus]
    - ['stool|fec', your stool]
    - ['wound|abscess', your wound]
  code_status:
    - ['comfort|\bcmo\b', comfort measures only]
    - ['dnr ?/ ?dni|do not resuscitate.*(intubate|dni)', 'do not resuscitate, do not intubate']
    - ['^dn(a?r|acpr)( \(do not attempt resuscitation[^)]*\))?$|^do not resuscitate$', do not resuscitate]

keep_case: [
  CT, CTA, CTPA, MRA, XR, CXR, TTE, TEE, KUB, PET, MRI, EEG, ECG, EKG, HIV, AIDS, COPD, NSTEMI, STEMI, ST, GI, DKA, CVA, TIA, PE, DVT, INR, UTI, CHF, AKI, CKD, ESRD,
  IDDM, PICC, MRSA, VRE, CMV, EBV, PCR, DNA, RNA, IgG, IgM, AFB, CSF, BAL, MVC, ETOH, COVID, RLQ, LLQ, RUQ, LUQ, II, III, IV,
  Fr, Xpert, RSV, HSV, VZV, SARS, CoV, NAAT, EIA, WBC, MRCP, Helicobacter, Plasmodium, Pneumocystis, Apgar, Apgars,
  Gy, French, Rho, TSH, PTH, hCG, Gram, Parkinson, Alzheimer, Crohn, Hodgkin, Barrett, Graves, Sjogren, Wernicke, Foley, Whipple, Hartmann,
  Guillain, Barre, Barré, Budd, Chiari, Kawasaki, Cushing, Addison, Mallory, Weiss, Boerhaave, Ogilvie, Lyme, Ludwig, Fournier,
  Stevens, Johnson, Henoch, Schonlein, Wolff, Willebrand, Mobitz, Wenckebach,
  Escherichia, Klebsiella, Pseudomonas, Staphylococcus, Streptococcus, Enterococcus, Enterobacter, Citrobacter, Proteus,
  Serratia, Acinetobacter, Bacteroides, Clostridium, Clostridioides, Candida, Aspergillus, Haemophilus, Moraxella,
  Legionella, Salmonella, Shigella, Campylobacter, Corynebacterium, Lactobacillus, Prevotella, Fusobacterium,
  Stenotrophomonas, Morganella, Providencia, Neisseria, Listeria, Mycobacterium, Bacillus, Propionibacterium,
]
