# Model-written sentence templates. `scenes.py` fills them from a stay's log; a slot named other_* holds a value from
# the same stay that makes the sentence false. A line is "KIND: sentence". The test part was fixed before the
# verifier was written, and is not edited.
names:
  tests:
    Creatinine: [creatinine, Cr, serum creatinine, creat]
    Hemoglobin: [hemoglobin, Hgb, Hb]
    Hematocrit: [hematocrit, Hct]
    White Blood Cells: [WBC, white count, white blood cell count]
    Platelet Count: [platelets, plt, platelet count]
    Sodium: [sodium, Na]
    Potassium: [potassium, K]
    Urea Nitrogen: [BUN, urea nitrogen]
    Bicarbonate: [bicarb, HCO3, bicarbonate]
    Glucose: [glucose, blood sugar]
    Magnesium: [magnesium, Mg]
    Phosphate: [phos, phosphorus]
    INR(PT): [INR]
    Lactate: [lactate, lactic acid]
    Alanine Aminotransferase (ALT): [ALT]
    Bilirubin, Total: [T bili, total bilirubin]
    Anion Gap: [anion gap]
  drugs:
    furosemide: [Lasix, furosemide]
    vancomycin: [vanc, vancomycin, vanco]
    ceftriaxone: [CTX, ceftriaxone, Rocephin]
    cefepime: [cefepime]
    cefazolin: [Ancef, cefazolin]
    metronidazole: [Flagyl, metronidazole]
    azithromycin: [azithro, azithromycin]
    ciprofloxacin: [cipro, ciprofloxacin]
    warfarin: [Coumadin, warfarin]
    apixaban: [Eliquis, apixaban]
    enoxaparin: [Lovenox, enoxaparin]
    aspirin: [ASA, aspirin]
    clopidogrel: [Plavix, clopidogrel]
    atorvastatin: [Lipitor, atorvastatin]
    metoprolol: [metoprolol]
    lisinopril: [lisinopril]
    amlodipine: [Norvasc, amlodipine]
    pantoprazole: [Protonix, pantoprazole]
    omeprazole: [Prilosec, omeprazole]
    acetaminophen: [Tylenol, APAP, acetaminophen]
    hydromorphone: [Dilaudid, hydromorphone]
    ondansetron: [Zofran, ondansetron]
    lorazepam: [Ativan, lorazepam]
    levetiracetam: [Keppra, levetiracetam]
    gabapentin: [Neurontin, gabapentin]
    prednisone: [prednisone]
    levothyroxine: [Synthroid, levothyroxine]
  diagnoses:  # the start of a code's title, and what a doctor calls it
    Acute kidney failure: [AKI, acute kidney injury, acute renal failure]
    Urinary tract infection: [UTI, a urinary tract infection]
    Pneumonia: [PNA, pneumonia]
    Sepsis: [sepsis]
    Acute respiratory failure: [acute respiratory failure]
    Acute posthemorrhagic anemia: [acute blood loss anemia]
    Non-ST elevation: [NSTEMI]
    Hypokalemia: [hypokalemia]
    Hyperkalemia: [hyperkalemia]
    Dehydration: [dehydration]
  chronic:
    Essential (primary) hypertension: [HTN, hypertension]
    Unspecified essential hypertension: [HTN, hypertension]
    Hyperlipidemia: [HLD, hyperlipidemia]
    Type 2 diabetes: [T2DM, DM2, type 2 diabetes]
    Gastro-esophageal reflux: [GERD]
    Esophageal reflux: [GERD]
    Atrial fibrillation: [AFib, atrial fibrillation]
    Chronic obstructive pulmonary: [COPD]
    Obstructive sleep apnea: [OSA]
    Hypothyroidism: [hypothyroidism]

dev:
  result:
    "true":
      - "number: {test} was {value} {unit} on {date}."
      - "number: Labs on {date} were notable for {test} of {value}."
      - "date: On HD {day}, {test} was {value}."
      - "number: {test} {value} ({date})."
    "false":
      - "number: {test} was {other_test_value} on {date}."
      - "number: {test} was {other_day_value} {unit} on {date}."
      - "date: {test} was {value} on {other_date}."
      - "date: On HD {other_day}, {test} was {value}."
      - "unit: {test} was {value} {other_unit} on {date}."
  two_results:
    "true": ["number: Admission labs showed {test} {first} and {second_test} {second_first}."]
    "false": ["number: Admission labs showed {test} {second_first} and {second_test} {first}."]
  fall:
    "true":
      - "direction: {test} fell from {first} to {last}."
      - "direction: {test} was {first} on admission and downtrended to {last} by discharge."
      - "direction: {test} nadired at {lowest}."
    "false":
      - "direction: {test} rose from {last} to {first}."
      - "direction: {test} increased over the stay."
      - "number: {test} was {last} on admission and {first} at discharge."
      - "number: {test} peaked at {last}."
  rise:
    "true": ["direction: {test} rose from {first} to {last}.", "direction: {test} peaked at {highest}."]
    "false": ["direction: {test} decreased from {first} to {last}.", "direction: {test} trended down."]
  high:
    "true": ["direction: {test} was elevated at {first} on arrival."]
    "false": ["direction: {test} was low on arrival.", "direction: {test} was normal throughout."]
  low:
    "true": ["direction: {test} was low on presentation."]
    "false": ["direction: {test} was elevated on presentation."]
  vitals:
    "true": ["number: Initial vitals: HR {pulse}, BP {pressure}, RR {breaths}."]
    "false": ["number: Initial vitals: HR {other_pulse}, BP {pressure}, RR {breaths}."]
  order:
    "true":
      - "dose: {drug} {dose} {dose_unit} {route} was ordered on {date}."
      - "drug: {He} was started on {drug} on {date}."
      - "route: {route} {drug} was ordered."
    "false":
      - "drug: {other_drug} {dose} {dose_unit} {route} was ordered on {date}."
      - "dose: {drug} {other_dose} {dose_unit} was ordered."
      - "unit: {drug} {dose} {other_dose_unit} was ordered."
      - "route: {drug} was ordered {other_route}."
      - "date: {drug} was started on {other_date}."
      - "negation: {drug} was never ordered."
  given:
    "true": ["ordered or given: {He} received {drug} on {date}.", "ordered or given: {He} was treated with {drug}."]
    "false": ["negation: {He} did not receive {drug}.", "drug: {He} received {absent_drug}."]
  only_ordered:
    "true": ["ordered or given: {drug} was ordered."]
    "false": ["ordered or given: {He} received {drug}.", "ordered or given: {drug} was administered on {date}."]
  two_orders:
    "true": ["order: {drug} was started before {later_drug}."]
    "false": ["order: {later_drug} was started before {drug}."]
  home:
    "true": ["drug: Home medications included {drug}."]
    "false": ["drug: {He} takes {other_drug} at home."]
  person:
    "true":
      - "age and sex: {age}-year-old {man} admitted on {admitted}."
      - "date: {He} was discharged on {discharged} after {nights} nights."
    "false":
      - "age and sex: {other_age}-year-old {man} admitted on {admitted}."
      - "age and sex: {age}-year-old {other_man} admitted on {admitted}."
      - "date: {He} was admitted on {discharged}."
  complaint:
    "true": ["finding: {age} yo {M} who presented with {complaint}."]
    "false": ["negation: {He} denied {complaint}."]
  icu:
    "true": ["date: {He} was transferred to the ICU on {date}."]
    "false": ["negation: {He} did not need intensive care.", "date: {He} was transferred to the ICU on {other_date}."]
  no_icu:
    "false": ["finding: {He} was admitted to the ICU."]
  ventilated:
    "true": ["finding: {He} was intubated on {date}."]
    "false": ["negation: {He} was never intubated."]
  procedure:
    "true": ["finding: {He} underwent {procedure} on {date}."]
    "false": ["date: {He} underwent {procedure} on {other_date}."]
  sided:
    "true": ["side: {He} had {name}."]
    "false": ["side: {He} had {other_name}."]
  growth:
    "true": ["finding: {specimen} culture grew {organism}."]
    "false": ["negation: {specimen} cultures were negative.", "finding: {other_specimen} culture grew {organism}."]
  no_growth:
    "true": ["negation: {specimen} cultures showed no growth."]
    "false": ["negation: {specimen} cultures were positive."]
  diagnosis:
    "true": ["finding: {He} was diagnosed with {diagnosis}."]
    "false":
      - "negation: There was no {diagnosis}."
      - "history: {His} mother had {diagnosis}."
      - "cause: {diagnosis} was due to {drug}."
  chronic:
    "true": ["history: {He} has a history of {diagnosis}."]
    "false": ["history: {He} has a family history of {diagnosis}."]
  past:
    "true": ["history: History of {diagnosis}."]
    "false": ["history: {He} developed {diagnosis} during this admission."]
  family:
    "true": ["history: Family history of {diagnosis}."]
    "false": ["history: {He} has {diagnosis}."]
  went_home:
    "true": ["outcome: {He} was discharged home on {discharged}."]
    "false": ["outcome: {He} was discharged to a SNF.", "outcome: {He} died on {discharged}."]
  went_to_facility:
    "true": ["outcome: {He} was discharged to a facility."]
    "false": ["outcome: {He} was discharged home."]
  died:
    "true": ["outcome: {He} died on {date}."]
    "false": ["outcome: {He} was discharged home."]

test:
  result:
    "true":
      - "number: {His} {test} measured {value} {unit} on {date}."
      - "number: Repeat labs {date}: {test} {value}."
      - "date: Hospital day {day} bloodwork revealed a {test} of {value}."
      - "number: A {test} drawn on {date} came back at {value}."
      - "number: On {date} the pt's {test} was noted to be roughly {rounded}."
      - "date: {test} = {value} on HD#{day}."
    "false":
      - "number: {His} {test} measured {other_test_value} on {date}."
      - "number: Repeat labs {date}: {test} {other_day_value}."
      - "date: Hospital day {other_day} bloodwork revealed a {test} of {value}."
      - "date: A {test} drawn on {other_date} came back at {value}."
      - "unit: {His} {test} measured {value} {other_unit} on {date}."
  two_results:
    "true":
      - "number: Initial workup was significant for {test} {first}, {second_test} {second_first}."
      - "number: On presentation {he} had a {test} of {first} with a {second_test} of {second_first}."
    "false":
      - "number: Initial workup was significant for {test} {second_first}, {second_test} {first}."
      - "number: On presentation {he} had a {test} of {first} with a {second_test} of {first}."
  fall:
    "true":
      - "direction: {test} drifted down from {first} on arrival to {last} at the time of discharge."
      - "direction: {test} {first} -> {last}."
      - "direction: {test}, initially {first}, had dropped to {last} when last checked."
      - "direction: The lowest {test} of the admission was {lowest}."
    "false":
      - "direction: {test} climbed from {first} on arrival to {last} at the time of discharge."
      - "direction: {test} {last} -> {first}."
      - "direction: {His} {test} uptrended during the hospitalization."
      - "number: The lowest {test} of the admission was {first}."
  rise:
    "true":
      - "direction: {test} bumped to {highest} from {first} on admit."
      - "direction: {test} reached a maximum of {highest} and was {last} on the most recent check."
    "false":
      - "direction: {test} steadily declined over the course of the stay."
      - "number: {test} reached a maximum of {first}."
      - "direction: {test} remained stable throughout."
  high:
    "true": ["direction: Presenting labs showed an elevated {test} ({first})."]
    "false": ["direction: Presenting labs showed a low {test} ({first}).", "direction: Initial {test} was wnl."]
  low:
    "true": ["direction: {test} was below normal at {first} when first checked."]
    "false": ["direction: {test} was above normal at {first} when first checked."]
  vitals:
    "true":
      - "number: In triage {his} pulse was {pulse} and blood pressure {pressure}."
      - "number: VS on arrival were HR {pulse} BP {pressure} RR {breaths}."
    "false": ["number: In triage {his} pulse was {other_pulse} and blood pressure {pressure}."]
  order:
    "true":
      - "dose: An order was placed for {drug} {dose}{dose_unit} {route} on {date}."
      - "drug: The team initiated {drug} on hospital day {day}."
      - "route: {He} was written for {route} {drug}."
      - "dose: {drug} was prescribed at a dose of {dose} {dose_unit}."
    "false":
      - "drug: An order was placed for {other_drug} {dose}{dose_unit} {route} on {date}."
      - "dose: {drug} was prescribed at a dose of {other_dose} {dose_unit}."
      - "unit: An order was placed for {drug} {dose}{other_dose_unit} {route} on {date}."
      - "route: {He} was written for {other_route} {drug}."
      - "date: The team initiated {drug} on {other_date}."
      - "negation: No {drug} was prescribed during this stay."
  given:
    "true":
      - "ordered or given: Pt got {drug} on {date}."
      - "ordered or given: {His} inpatient treatment included {drug}."
      - "ordered or given: A dose of {drug} was administered on HD{day}."
    "false":
      - "negation: {He} was managed without {drug}."
      - "drug: Pt got {absent_drug} on {date}."
  only_ordered:
    "true": ["ordered or given: There was an inpatient order for {drug}."]
    "false":
      - "ordered or given: Pt got {drug} on {date}."
      - "ordered or given: {He} completed a course of {drug}."
      - "ordered or given: {He} was dosed with {drug}."
  two_orders:
    "true": ["order: {drug} was ordered first, followed by {later_drug}.", "order: {later_drug} was added after {drug}."]
    "false": ["order: {later_drug} was ordered first, followed by {drug}.", "order: {drug} was added after {later_drug}."]
  home:
    "true": ["drug: Prior to admission {he} was taking {drug}.", "drug: {drug} is on {his} outpatient med list."]
    "false": ["drug: Prior to admission {he} was taking {other_drug}."]
  person:
    "true":
      - "age and sex: {age}{M} hospitalized from {admitted} to {discharged}."
      - "age and sex: The patient is a {age} y/o {man}."
      - "date: LOS was {nights} days."
    "false":
      - "age and sex: {age}{other_M} hospitalized from {admitted} to {discharged}."
      - "age and sex: The patient is a {other_age} y/o {man}."
      - "age and sex: {other_He} came in on {admitted}."
      - "date: {He} left the hospital on {admitted}."
  complaint:
    "true": ["finding: Pt p/w {complaint}.", "finding: {He} came to the ER complaining of {complaint}."]
    "false": ["negation: {He} came to the ER without {complaint}."]
  icu:
    "true": ["finding: {His} course included an ICU stay.", "date: {He} required ICU-level care starting {date}."]
    "false": ["negation: {He} never went to the ICU.", "date: {He} required ICU-level care starting {other_date}."]
  no_icu:
    "false": ["finding: {His} course included an ICU stay."]
  ventilated:
    "true": ["finding: {He} required mechanical ventilation.", "date: {He} was extubated {ended}."]
    "false": ["negation: Mechanical ventilation was not required."]
  procedure:
    "true": ["finding: On {date} {he} was taken for {procedure}."]
    "false": ["date: On {other_date} {he} was taken for {procedure}.", "negation: {procedure} was not performed."]
  sided:
    "true": ["side: The chart documents {name}."]
    "false": ["side: The chart documents {other_name}."]
  growth:
    "true": ["finding: {specimen} cx returned positive for {organism}.", "finding: {organism} was isolated from the {specimen}."]
    "false": ["negation: {specimen} cx remained sterile.", "finding: {organism} was isolated from the {other_specimen}."]
  no_growth:
    "true": ["negation: {specimen} cx were negative.", "negation: Nothing grew in {his} {specimen} cultures."]
    "false": ["negation: {specimen} cx grew bacteria."]
  diagnosis:
    "true": ["finding: Active issues this admission included {diagnosis}.", "finding: {He} was found to have {diagnosis}."]
    "false":
      - "negation: {diagnosis} was ruled out."
      - "history: FHx is notable for {diagnosis}."
      - "cause: {He} developed {diagnosis} secondary to {drug}."
      - "cause: {diagnosis} prompted discontinuation of {drug}."
  chronic:
    "true": ["history: PMH is significant for {diagnosis}.", "history: {age}{M} w/ known {diagnosis}."]
    "false": ["history: {His} father has {diagnosis}.", "negation: {He} has no h/o {diagnosis}."]
  past:
    "true": ["history: {He} has a remote hx of {diagnosis}."]
    "false": ["history: {His} stay was complicated by {diagnosis}."]
  family:
    "true": ["history: FHx is notable for {diagnosis}."]
    "false": ["history: {He} was diagnosed with {diagnosis}."]
  went_home:
    "true": ["outcome: Pt went home {discharged}.", "outcome: Dispo: home."]
    "false": ["outcome: {He} left AMA.", "outcome: {He} was sent to rehab on {discharged}.", "outcome: Pt expired."]
  went_to_facility:
    "true": ["outcome: {He} left for {destination} on {discharged}."]
    "false": ["outcome: Pt went home {discharged}.", "outcome: {He} passed away in hospital."]
  died:
    "true": ["outcome: Pt expired {date}.", "outcome: {He} passed away in hospital."]
    "false": ["outcome: {He} survived to discharge.", "outcome: {He} was sent to rehab on {date}."]
