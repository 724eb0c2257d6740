# Abbreviations and dose spellings that the Institute for Safe Medication Practices lists as error-prone, as regular
# expressions, each with what to write instead.
error_prone:
  '(?<![\w/.])\d+ ?[Uu]\b(?!/)|(?<![\w/.-])U\b(?![/.-])': Write "units"; U is misread as 0 or 4.
  '(?<![A-Za-z])IU\b(?!/)': Write "units"; IU is misread as IV or 10.
  '(?i)\bq\.?d\b\.?': Write "daily"; QD is misread as QID.
  '(?i)\bq\.?o\.?d\b\.?': Write "every other day".
  '(?i)\b(?:q\.?h\.?s|qn)\b|\b(?:HS|hs|BT)\b(?!-)': Write "at bedtime".
  '(?i)\b(?:tiw|biw|q1d|q6pm)\b': Write out how often.
  '(?i)\bd/c\b': Write "stop" or "discharge".
  '(?<![A-Za-z])cc\b': Write "mL".
  '(?<![A-Za-z])(?:[µμ]g|ug)\b(?!/)': Write "mcg".
  '\b(?:OD|OS|OU|o\.d\.|o\.s\.|o\.u\.)(?!\w)': Write "right eye", "left eye", "each eye" or "daily".
  '(?<!\w )\b(?:AD|AS|AU)\b(?! [A-Z]{2})|(?<=[a-z] )(?:AD|AS|AU)\b': Write "right ear", "left ear" or "each ear".
  '\b(?:MSO4|MgSO4|MS)\b(?! Contin)': Write "morphine" or "magnesium sulfate".
  '\b(?:SC|SQ|sq|sub q)\b': Write "under the skin".
  '\b(?:SSI|SSRI sliding|per os|UD)\b': Write it out.
  '\b(?:APAP|AZT|HCTZ|HCT|MTX|PTU|TPA|tPA|NTG|ZnSO4)\b': Write the drug's whole name.
  '(?<![\d.])\d+\.(?:\d*[1-9])?0+ ?(?:mg|mcg|g|mL|ml|units?|mEq)\b(?!/)': Leave out the trailing zero; 1.0 mg is misread as 10 mg.
  '(?<![\w.])\.\d+ ?(?:mg|mcg|g|mL|ml|units?|mEq)\b': Put a zero before the point; .5 mg is misread as 5 mg.
  '(?<![\d.])\d+(?:\.\d+)?(?:mg|mcg|mL|ml|units?|mEq)\b': Leave a space between the dose and its unit.
  '(?<![\d,.])\d{5,} ?(?:units?|mg|mcg)\b': Use commas in a large dose.
  '[<>](?= ?\d)|(?<= )@(?= )': Write "less than", "more than" or "at".

# Medical words, and everyday words for them.
jargon:
  abdomen|abdominal: belly
  abscess: a pocket of infection
  acute: sudden
  adverse: bad
  afebrile: without a fever
  ambulate|ambulating|ambulation: walk
  analgesic|analgesics|analgesia: pain medicine
  aneurysm: a bulge in a blood vessel
  angina: chest pain from the heart
  anticoagulant|anticoagulants|anticoagulation: blood thinner
  antiemetic|antiemetics: medicine for nausea
  antihypertensive|antihypertensives: blood pressure medicine
  arrhythmia|atrial fibrillation|afib: an uneven heartbeat
  ascites: fluid in the belly
  aspiration: breathing in food or drink
  benign: not cancer
  bilateral: on both sides
  biopsy: a small sample of tissue
  bradycardia: a slow heartbeat
  bronchodilator|bronchodilators: medicine that opens the airways
  cardiac: heart
  catheter: thin tube
  cerebral: brain
  chronic: long-lasting
  cirrhosis: scarring of the liver
  contraindicated: not safe for you
  creatinine: a kidney test
  diuretic|diuretics|diuresis: water pill
  dyspnea|SOB: trouble breathing
  dysphagia: trouble swallowing
  dysuria: pain when you pass urine
  edema: swelling
  effusion: a build-up of fluid
  electrolyte|electrolytes: salts in the blood
  embolism|embolus|thrombus|DVT|PE: blood clot
  emesis: throwing up
  erythema: redness
  etiology: cause
  exacerbation: flare
  febrile: with a fever
  gastrointestinal|GI: stomach and bowel
  glucose: sugar
  hematoma: a bruise, or a pool of blood
  hemoglobin|hematocrit: red blood count
  hemorrhage: bleeding
  hepatic: liver
  hyperglycemia: high blood sugar
  hypoglycemia: low blood sugar
  hypertension|HTN: high blood pressure
  hypotension: low blood pressure
  hypoxia|hypoxemia: low oxygen
  intravenous|intravenously: into a vein
  intubated|intubation: given a breathing tube
  ischemia|ischemic: too little blood flow
  lesion: sore, or spot
  malignant|malignancy|neoplasm|carcinoma: cancer
  metastasis|metastatic: cancer that has spread
  myocardial infarction|MI|nstemi|stemi: heart attack
  NPO|npo: nothing to eat or drink
  PO|po: by mouth
  PRN|prn: when needed
  BID|b i d: twice a day
  TID|tid|t i d: three times a day
  QID|qid|q i d: four times a day
  PCP: your main doctor
  palpitations: a racing or pounding heart
  prophylaxis|prophylactic: to prevent
  pruritus: itching
  pulmonary: lung
  purulent: with pus
  radiograph: X-ray
  renal|AKI|CKD: kidney
  sepsis|septic: a serious infection
  subcutaneous|subcutaneously: under the skin
  sublingual: under the tongue
  sutures: stitches
  syncope: fainting
  tachycardia: a fast heartbeat
  titrate|titrated: change the dose slowly
  UTI: urine infection
  CHF: heart failure
  COPD: lung disease
  CVA: stroke

# Any other word with one of these endings is jargon too, unless it is an everyday one.
jargon_endings: itis|emia|osis|ectomy|otomy|ostomy|oscopy|plasty|pathy|penia|uria|algia|plegia|pnea|rrhage|ography
everyday: diagnosis arthritis bronchitis sympathy empathy photography geography biography academia nostalgia colonoscopy
