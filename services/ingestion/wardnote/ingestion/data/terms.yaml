# How hospitals write things down. Each entry is a regular expression, matched without regard to case.
# Within a table, the first match wins.

outcomes:
  died: '\b(died|dead|death|deceased|expired?|morgue|funeral)\b|^(exp|2\d|4[0-2])$'
  against_advice: 'against (medical )?advice|\b(ama|dama|eloped|absconded|self[- ]discharged?)\b|patient[- ]directed|^(aadvice|0?7)$'
  hospice: 'hospice|^5[01]$'
  facility: |-
    nursing (home|facility)|care home|skilled|\b(snf|ltach?|ltc|irf)\b|rehab|facility|long[- ]term|extended care|assisted living
    |psych|(acute|another|other|outside|community|general) hospital|^(other-hcf|long|psy|0?[2-5]|43|6[1-6]|70)$
  home: '\bhome\b|self[- ]?care|residence|^(routine|0?[168])$'
  in_hospital: 'still (a )?patient|^3\d$'

# "Home with outpatient rehabilitation" is home, whatever follows.
home_first: '^\W*((the )?patient |s?he )?((was|is|will be) )?(discharged?:? )?(to )?home\b(?!.*hospice)'

vitals:
  systolic blood pressure: '^LOINC:8480-6$|^sbp$|systolic( blood pressure| bp)?$|blood pressure,? systolic'
  diastolic blood pressure: '^LOINC:8462-4$|^dbp$|diastolic( blood pressure| bp)?$|blood pressure,? diastolic'
  heart rate: '^LOINC:8867-4$|^(hr|p|pulse( rate)?|heart ?rate)$'
  respiratory rate: '^LOINC:9279-1$|^(rr|resp(iratory|iration)? ?(rate)?|respirations)$'
  temperature: '^LOINC:(8310-5|8331-1)$|^(t|tmax|(body |oral )?temp(erature)?( fahrenheit| celsius)?)$'
  oxygen saturation: '^LOINC:(59408-5|2708-6)$|^(sp ?o2|sao2|o2 ?sat\w*|sats?|oxygen saturation.*|pulse ox\w*)$'
  weight: '^LOINC:(29463-7|3141-9)$|^(wt|(body |daily )?weight)$'

blood_pressure: '^(bp|n?ibp|blood pressure.*)$'

supports:
  non-invasive ventilation: 'non-? ?invasive (mechanical |positive pressure )?ventilat|\b(bipap|niv|nippv)\b'
  invasive ventilation: '(invasive|mechanical) ventilation|mechanically ventilated|artificial respiration'
  continuous dialysis: '\b(crrt|cvvh\w*|scuf)\b(?! filter)|continuous (renal|veno|dialysis)'
  dialysis: 'dialysis(?! (cath|line|access|fistula))'
  mechanical circulatory support: '\b(ecmo|iabp|impella|tandem heart)\b|intra-? ?aortic balloon|extracorporeal membrane'

orders:
  consult: 'consult|referral'
  transfusion: 'transfus|(red (blood )?cells?|platelet|plasma|cryoprecipitate) product|\bp?rbcs?\b|packed (red )?(blood )?cells'
  dialysis: 'dialysis|\bcrrt\b'
  cardiology: 'cardiology|\b(ecg|ekg|echo|tte|tee|holter)\b|(echo|electro)cardiogra'
  imaging: 'radiolog|imaging|radiograph|x-? ?ray|\b(cta?|mr[ia]|mrcp|pet|cxr)\b|ultraso|tomograph|doppler|mammogra'
  oxygen: 'oxygen|nasal cannula|high[- ]flow'
  diet: '\b(diet|npo)\b|nutrition|tube ?feed|fluid restriction'
  lab: '\b(labs?|laboratory|panel|culture|blood tests?|blood count)\b'

code_status: |-
  \b(full code|dnr|dni|dnar|dnacpr|cmo)\b|code status|do not (attempt )?(resuscitat|intubat)|comfort (measures|care) only
  |not for (resuscitation|cpr)

# A name is a plain fluid if it names one of these and has no word outside `fluid_words`.
fluid: 'sodium chloride|nacl|saline|ringer|hartmann|plasma-? ?lyte|\b(ns|lr)\b|\bd(5|10)|dextrose (5|10) ?%|\b(5|10) ?% dextrose'
fluid_words: |-
  sodium|chloride|nacl|normal|half|isotonic|saline|lactated?|ringer'?s?|hartmann'?s?|plasma-? ?lyte|dextrose|water|solution
  |injection|injectable|infusion|bolus|intravenous|fluids?|\b(iv|in|and|ml|mg|l)\b|d(5|10)(w|ns|lr)?|ns\b|\blr\b
not_fluid: '(?<![\d.])(3|23(\.4)?) ?%'  # hypertonic saline is a treatment

negative_culture: |-
  ^\W*(no\b|not\b|neg\b|negative|non-?reactive|sterile|none\b|< ?10,?000)|^[^.]*\b(not (detected|isolated)|negative for|no growth)
positive_culture: '^\W*(positive|reactive|detected|grew|growing|growth of)|^[^.]*\b(positive (for|by)|(?<!not )detected|gram[- ](positive|negative) (cocc|rod|bacill))'
no_verdict_culture: 'cancel|not performed|flora|contamina'
microbiology: 'culture|gram stain|bacteria identified|organism|\b(mrsa|vre) screen|acid[- ]fast|ova (and|\+) parasites'

# Names that would be taken for another test's, since a lone "s" counts as a possessive.
test_names:
  Sickle hemoglobin: '^(ha?emoglobin|hgb|hb) s$'

intensive_care: '^(?!.*(step-? ?down|intermediate)).*(intensive (care|therapy)|critical care|coronary care|\b([a-z]{0,3}icu|ccu|itu)\b)'
emergency_ward: '^(?!.*observation).*(\bemergency (department|room|dept)|^emergency$|\b(ed|er|a&e)\b)'

# MIMIC's service codes, and those of HL7's table 0069.
services:
  Medicine: '^med$'
  Cardiology: '^(cmed|car)$'
  Cardiac surgery: '^csurg$'
  Dentistry: '^dent$'
  Ear, nose and throat: '^ent$'
  Ophthalmology: '^eye$'
  Urology: '^(gu|uro)$'
  Gynecology: '^gyn$'
  Newborn care: '^nbb?$'
  Neurology: '^nmed$'
  Neurosurgery: '^nsurg$'
  Obstetrics: '^obs$'
  Oncology: '^omed$'
  Orthopedics: '^ortho$'
  Plastic surgery: '^psurg$'
  Psychiatry: '^psych$'
  Pulmonology: '^pul$'
  Surgery: '^surg?$'
  Trauma: '^traum$'
  Thoracic surgery: '^tsurg$'
  Vascular surgery: '^vsurg$'

carrier: |-
  ^(bag|vial|soln\.?|solution|piggyback|sw|sterile water|(insulin )?syringe\b.*)$|^iso-osmotic|cassette|base solution
  |^(?!.*heparin).*\bflush\b

blood_products:
  Red blood cells: '\bp?rbcs?\b|red (blood )?cells?|packed cells'
  Platelets: 'platelet'
  Plasma: '\bffp\b|plasma\b(?!-? ?lyte| ?pheresis| exchange)'
  Cryoprecipitate: 'cryoprecipitate'
  Whole blood: 'whole blood'

# What a nurse's entry says of a dose. Anything else, such as a flush or a check of the pump, is no dose at all.
doses:
  not_given: '\b(not (given|administered|started|applied|done|taken)|held|hold|withheld|refused|declined|omitted|missed|not yet given|no doses? given)\b'
  given: '^(?!not\b).*\b(administered|given|started|restarted|applied|rate change|infused|completed)\b'

note_types:
  radiology: '^(?!.*(progress|consult|surgery)).*(radiolog|imaging|x-? ?ray|radiograph|\b(cta?|mr[ia]|mrcp|cxr|tte|tee|echo)\b|ultraso|echocardiogra)'
  pathology: 'patholog|cytolog|histolog'
  nursing: 'nurs'
  discharge: 'discharge|death summary|\bd/?c summary'
  consult: 'consult'
  operative: 'operat|\bop note|procedure (note|report)|delivery (note|summary|record)|surgical (note|report)'
  progress: 'progress|\bsoap\b|daily note|ward round'
  transfer: 'transfer|hand-?o(ff|ver)|interim summary'
  emergency: 'emergency|\b(ed|er)\b'
  admission: 'admission|admit|history (and|&) physical|\bh ?& ?p\b'

# Parts of a written prescription.
medication_lead_in: |-
  ((the patient|patient|s?he) [\w ]{0,30}?\b((discharged|home|go|started) (on|with)|take|continue|resume|restart|stop|avoid) (for |taking )?)
  |((do not take|stop taking|stop(ped)?|start(ed)?|new|changed?|continued?|resumed?|restart(ed)?|hold|held|paused?|discontinued?|take
  |increased?|decreased?|reduced?|given|gave|administered|not given|ordered)\b[\s:-]*)+
dose: |-
  (?<![\w.])(\d[\d,]{0,8}(\.\d+)?|\.\d+)( ?[-/] ?\d[\d.]{0,8})? ?(mg|mcg|µg|ug|micrograms?|g|grams?|meq|mmol|ml|l|units?|iu
  |million units|puffs?|tabs?|tablets?|capsules?|drops?|sprays?)(/(kg|min|hr?|hour|ml|day))*(?![\w])
# After a strength, these show that the dose is still to come: "325 mg tablet, 650 mg".
strength_then_dose: |-
  ( (?!daily|[bt]id|q\w+)[\w-]+){0,3}? (tab|cap)(let|sule)?s?\b([\s,:.-]|take\b|\d+ (tab|cap)\w* \()+(?=\d[\d,.]* ?(mg|mcg|g)\b)
route: |-
  \b(po(/ng)?|ivpb|iv|im|sc|sq|subq|subcut\w*|sl|pr|inh|ih|nebs?|nebuli[sz]ed|by mouth|oral(ly)?|intravenous(ly)?|intramuscular(ly)?
  |inhaled|topical(ly)?|transdermal|sublingual(ly)?|rectal(ly)?|vaginal(ly)?|epidural|intrathecal|intrapleural)\b
frequency: |-
  \b((once|twice|(two|three|four|five|six|seven|eight|\d+(( to |-)\d+)?) ?(times|x)) (a |per )?(daily|day|weekly|week)|every (\d+(( to |-)\d+)? (hours?|minutes|days|weeks)|other day|morning|evening|night)
  |daily|nightly|weekly|at (bedtime|night)|[btq]\.?i\.?d|q ?\d+(-\d+)? ?h|qhs|qam|qpm|once|continuous|with meals)\b
after_drug_name: |-
  \s(was|is|has|as|for|until|because|due|while|if|to|at|from|prn|given|not|held|refused|stopped|started|discontinued|increased|decreased
  |reduced|infusion|drip|sliding|sig|one|two|every|p\.o|p\.r\.n)\b
medication_changes:
  stopped: |-
    ^\W*(stop|d/c|hold|held|pause(?! if)|suspend|discontinue|avoid|no longer|do not (take|restart|resume|use))
    |^(?!.*(?<!not )(?<!be )\b(restarted|resumed)\b)(
    .*[(\[:|*–—-]\s*(stop(ped)?|held|hold|paused|on hold|discontinued?)\s*([)\].,;:|*]|$|because|due|until)
    |.* (?-i:DISCONTINUED|STOPPED)(?<!UNTIL DISCONTINUED)(?<!UNTIL STOPPED)$
    |.*\b(withheld|suspended|ceased|not to be taken(?! (with|if|within|on|more|at|before|after)\b))\b
    |(the patient|patient|s?he) [\w ]{0,20}?\b(not (to )?(take|restart|resume|continue)|stop|avoid)\b
    |.*\b(was|is|has been) (stopped|held|discontinued))
  changed: '^\W*(change|increase|decrease|reduce)|\b(changed|increased|decreased|reduced|new dose|dose change)\b'
  new: '^\W*(new|start)|[(\[,|*–—-]\s*new\b|\bthis is new\W*$'
medication_list_heading: |-
  (?=.*\b(stop|discontinu|hold|held|pause|ceased|withheld|take|new|start|change|continu|unchanged|resume|medic|meds|home|other|scheduled|needed|prn))
  ((please|stop|stopped|discontinued?|hold|held|paused?|on|do|not|no|longer|take|taking|new|start|changed?|changes|continued?|unchanged|same|resume|keep
  |medications?|medicines?|meds|home|other|these|the|following|to|your|how|you|with|without|and|of|list|orders?|transfer|discharge|active|current|outpatient
  |prior|previous|modified|ceased|withheld|prescriptions|which|have|all|should|admission|scheduled|needed)\b ?)+
# Any other heading of a list of medicines.
heads_medicines: '\b(these|following|below|medications?|medicines|meds|drugs)\b'
# A destination that was turned down is not where the patient went.
turned_down: 'hospice( care)?( was| is)? (discussed|offered|considered)|(?<=[;,(.])[\w/ ]{0,40}\b(declined|refused)\W*$|\b(declin\w+|refus\w+|not|no|instead of|rather than)\b[^.;,]*'
# A heading stops its drugs only in these very forms. In any other, a word of stopping leaves the list unsorted.
medication_list_parts:
  stopped: |-
    ^((please|these|the|following|home|admission|medications?|medicines|meds|to|that|which|were|are|be|you|should|continue|keep|remain|on) )*
    (stop|stopped|discontinued?|hold|held|paused?|suspend(ed)?|ceased|withheld|removed from your list|no longer( take| needed)?|(do not|don t|not|not to) (take|resume|restart)|avoid(?= t|$))
    ( (taking|giving|your|child|these|the|following|home|medications?|medicines|meds|or held|or stopped|during|this admission|in hospital|and why|for now))*( until .*)?$
  unsorted: |-
    ^(?!.*\b((not|never|don t) stop|(?<!not )(restart|resume) (paused|held|them$|these$)))
    (avoid|(medications?|medicines|meds|drugs) to avoid|.*\b(stop\w*|discontinu\w+|h[eo]ld\w*|pause\w*|suspend\w*|ceased?|withh[eo]ld|removed|no longer|(not|don t)( to)? (tak|resum|restart|us)\w+)\b)
  unchanged: '\b(not|never|don t) stop|\b(no|not|without) change[sd]?\b|\bstay on\b|unchanged|\b(restart|resume)\b|^(please )?(continue|keep|take)\b(?!.*\b(new|changed?|differently)\b)'
  changed: '\b(changed?|modified)\b'
  new: '\b(new|start|started|commenced)\b'
# A table's header in these words says nothing that its rows need.
plain_columns: '(\W*(medications?|medicines?|drugs?|name|dose|route|frequency|how often|status|sig|directions|next dose( due)?|comments?)\W*(\||$))+'
# "Resume all home medications" is an order, unless a colon makes it a heading.
is_an_order: '\ball\b|. other\b|^no change'

none_listed: |-
  ^\W*(none( known| reported)?|nil( known)?|no|denies|n/?a|nkd?a|unknown|deferred|ongoing|historical|no (home |regular |current )?(medications?|medicines|meds))\W*$
no_allergies: '\bnkd?a\b|\bno (known |reported )?(\w+ )?allerg|^\W*(none|nil)\b|\b(denies|denied|not) (\w+ ){0,2}allerg|^denies\W*$'
# A sentence about a list, not an item of it.
list_prose: '^(the|he|she|they|patient|pt|please|see|same|as|per|this|these|all|there|no|not|unable|md|dhx|pharmacy|sources?|we|you|your|his|her|home|previous|prior|medications?|note|total|lives|works)\b|\b(referred to|refer to|documented in|dictated in)\b'
tolerated: '(but |has |he |she )*(tolerate[sd]|ok with|can take|no reaction to) \w+\W*$|\w+ (is |are |was |were )?(well )?tolerated\W*$'
# The family, the way of life or the examination.
ends_history: '^((his|her) )?(mother|father|sister|brother|son|daughter|wife|husband|retired|works|lives|widow\w*|(on )?exam\w*|o/e|tender|plan|last)\b'
# After a comma, these go on with the same item.
continues_item: |-
  \d|(one|two|three|four|half|once|twice|daily|nightly|every|take|then|as|if|for|to|with|without|which|until|by|at|in|on|but|not|no
  |p\.?o|prn|p\.r\.n|[btq]\.?i\.?d|q\.?\w?|new|changed|stop|stopped|held|increased|decreased|reduced|status|unspecified|all|both|causes?|disp\w*|refills?)\b
  |((stage|type) \w+|left|right|bilateral|resolved|stable|controlled|uncontrolled|mild|moderate|severe)\W*$
# So do these, if no drug is named in them.
prescription_detail: |-
  ((\w+ )?instructions|commonly known|(discontinued )?reason|indication|comments?|what changed|wait to|sig|directions|qty|quantity|last (day|dose)|next dose|through|thru|end(s|ing)?|starting|max(imum)?|titrate|hold (if|for)|while|before|after|do not (crush|chew|exceed|start|stop)
  |raised|lowered|crushed|most|some|occasionally|rarely|sometimes|usually|last taken|continuous|lockout|demand|basal|q(hs|am|pm|day|\d+ ?h\w*)|oral|iv|im|sc|sq|subcut\w*|inhal\w+|topical|tab|cap|injection|soln|extended release)\b|#
field_of_a_drug: '(commonly known as|reason( for \w+)?|discontinued reason|indication|comments?|what changed|wait to take this until|(last|next) dose( due)?|qty|sig|directions):|no refills|wait to take this'
directions: '(take|inject|inhale) [\d.,]+ \w+ (\(|by mouth|orally|under the skin|into)'
speaks_of_stopping: '\b(stop\w*|h[eo]ld(ing)?|discontinu\w+|ceased?|withh[eo]ld|w/h|d/c\w*|paused?|suspend\w*|removed|no longer|not (to |be )*(tak|us|restart|resum)\w+|omit\w*|cancel\w+)\b'
# A stop that is still to come, is only possible or is over.
stops_later: |-
  \b(then|and) (stop|discontinue)\b|\b(stop|hold|discontinue|pause|omit)( it| dose| taking)? (if|for (?!\d+ ?(d|w)|now|the )|when|after|once|in \d|on \d|date)
  |\b(not|never) (stop|discontinue)\b|until (stopped|discontinued)|\b(held|paused|stopped)\b[^.;]*\b(restart|resum)\w*\b(?! (on|in|when|if|after|once|at|\d))|\b(resume|restart) (paused|held)
  |\bnot (to )?take (more|with|if|within|on an)\b
salt_by_mouth: '(sodium chloride|nacl) [\d.,]+ ?m?g\b.*\b(tab\w*|po|by mouth|oral\w*)\b'
supplies: '\b(strips?|needles?|lancets?|syringes?|meter|glucometer|sensors?|spacer|oxygen|walker|stockings|dressings?)\b'
makes_an_exception: '\b(except|exception|instead|replace\w*|but continue)\b'
# A line below a medicine that says how to take it.
detail_line: '\d|(\w+ )?instructions\b|(take|give|apply|inject|use|sig|qty|disp\w*|refills?|rx)\b'

organism: |-
  cocc(us|i)|bacill|bacter(?!ia\b)|monas|ella\b|\b(coli|aureus|mrsa|mssa|vre|esbl|yeast|candida|proteus|serratia|listeria|clostridi\w+)\b
  |ha?emophilus|aspergillus|neisseria|staph|strep|plasmodium|pneumocystis

# What notes say of a patient and a stay.
age_and_sex: |-
  \b(?P<age>\d{1,3})[- ]?(years?[- ]old|y\.? ?/?o\.?)(?![a-z])(,?( [\w-]+){0,3}? (?P<sex>(fe)?male|(wo)?man|lady|gentleman|boy|girl|(?-i:[MF]))\b)?
death_told: |-
  \b(the patient|patient|pt|he|she) (had |has |then |subsequently |later |peacefully )*(expired|died|passed away|was pronounced( dead)?)\b
  |\btime of death\b

identity:
  name: '^(patient|(patient )?name)$'
  record_number: '^(mrn|(unit|(medical )?record) (no|number)|patient id)$'
  birth_date: '^(dob|date of birth|birth ?date)$'
  ward: '^ward$'
  clinician: '^(attending( physician)?( at discharge)?|author|signed( by)?|dictated by)$'
