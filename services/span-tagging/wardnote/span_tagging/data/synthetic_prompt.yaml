# The request for one synthetic note, and the patients that it is drawn for.
system: You write invented discharge summaries for research on clinical language. No real patient is described.
request: |
  Write a whole intensive care discharge summary, and mark every medical decision in it as <d cat="N">words</d>.

  The categories:
  1 Contact: admission, discharge, transfer, referral, a follow-up visit.
  2 Gathering information: a test that is ordered, repeated or awaited.
  3 Defining the problem: a diagnosis, its cause, a judgement of the patient's state.
  4 Treatment goal: a target, or an aim of care.
  5 Drug: one that is started, changed, continued, held or stopped.
  6 Therapeutic procedure: surgery, a line, ventilation, dialysis, transfusion, therapy.
  7 Evaluating a test result: what a test showed.
  8 Deferment: something put off, left to another, or watched without action.
  9 Advice and precaution: what the patient should do, avoid or report.

  Boundaries:
  - Mark the whole clause, with its verb: <d cat="5">He was started on ceftriaxone</d>, not the drug alone.
  - Keep the reason inside: <d cat="5">Metformin was held because of acidosis</d>.
  - Leave out headings, list numbers and the closing full stop.
  - Two decisions in one sentence are two spans. Spans never nest or overlap.
  - A diagnosis is 3, <d cat="3">lobar pneumonia</d>; what a test showed is 7, <d cat="7">CT showed consolidation</d>.
  - Do not mark symptoms, vital signs, the examination, or family and social history.
  - Aim for three short spans, four of middle length, two long ones and one very long one in every ten.

  An example:
  She came in breathless. <d cat="1">She was admitted to the coronary unit</d> with <d cat="3">acute heart failure</d>.
  <d cat="7">Echo showed an EF of 30%</d>. <d cat="5">Furosemide 40 mg IV was given</d>, <d cat="4">aiming for a
  negative balance of 1 L a day</d>, and <d cat="6">CPAP was applied</d>. <d cat="2">Iron studies were sent</d>.
  <d cat="8">Angiography was put off until her kidneys recover</d>. <d cat="9">Weigh yourself every morning</d>.

  The patient: {sex}, aged {age}, {background}, admitted to the {unit} with {diagnosis}. Also has {comorbidities}.
  Sections: Chief Complaint, History of Present Illness, Pertinent Results, Brief Hospital Course, Discharge
  Medications, Discharge Instructions, Followup Instructions.
  Mark 60 to 120 decisions, among them at least {minimums}.
ages: [18 to 30, 31 to 45, 46 to 60, 61 to 75, 76 to 90]
sexes: [a woman, a man]
# Drawn evenly, which oversamples the groups that are small in MedDec and so decide its worst-group score.
backgrounds:
  - White and English-speaking
  - White and Russian-speaking
  - African American and English-speaking
  - Hispanic and English-speaking
  - Hispanic and Spanish-speaking
  - Asian and English-speaking
  - Asian and Cantonese-speaking
units: {medical ICU: 4, coronary care unit: 3, surgical ICU: 1, cardiac surgery recovery unit: 1, trauma ICU: 1}
diagnoses:
  - an ST-elevation myocardial infarction
  - acute respiratory distress syndrome
  - septic shock
  - a traumatic brain injury
  - decompensated heart failure
  - diabetic ketoacidosis
  - an upper gastrointestinal bleed
  - an ischemic stroke
  - a subarachnoid hemorrhage
  - a massive pulmonary embolism
  - an exacerbation of COPD
  - severe pneumonia
  - acute pancreatitis
  - acute liver failure
  - kidney failure with hyperkalemia
  - a drug overdose
  - status epilepticus
  - a cardiac arrest
  - complete heart block
  - an aortic dissection
  - severe aortic stenosis
  - a perforated bowel
  - multiple injuries from a road crash
  - a hypertensive emergency
  - bacterial meningitis
comorbidities: [hypertension, type 2 diabetes, chronic kidney disease, atrial fibrillation, COPD, coronary disease,
  cirrhosis, obesity, hypothyroidism, depression, dementia, anemia, sleep apnea, rheumatoid arthritis, breast cancer]
