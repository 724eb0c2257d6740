# The paragraphs of a hospital course. `heading` describes, and is used when the record names no diagnosis.
# `umbrella` leads the heading where the paragraph is wider than any one diagnosis in it.
# With a diagnosis, a problem takes its `tests` and its `drugs` (classes); where two could, the weightier does.
# `own_drugs` come here with or without a diagnosis. `weight` orders the problems that have none.
# Of those, the ones in `opens_only_by_vein` are usually long-term, so by another route they only join a paragraph.
# `joined_by` come here whenever the paragraph exists (a brief course by name even before a diagnosis), and `even_from_home`
# although unchanged.
# `scans`: a pattern for the studies that a diagnosed problem takes when their reports name none.
# `takes_procedures`: its procedures come here without a diagnosis. `leaves_out`: these stay in the diary.
operation: {heading: Procedures, joined_by: [cefazolin], weight: 2}
critical:
  heading: Intensive care
  umbrella: Intensive care
  tests: [lactate]
  own_drugs: [vasopressor, inotrope]
  takes_procedures: true
  weight: 3
infection:
  heading: Cultures and antimicrobials
  umbrella: Infection
  tests: [white_cells, lactate, crp, procalcitonin]
  own_drugs: [antibiotic, antifungal, antiviral]
  weight: 2
heart:
  heading: Cardiac findings
  scans: 'echo|\btte\b|coronary'
  tests: [troponin_t, troponin_i, troponin]
  drugs: [antiplatelet, antianginal, beta_blocker, statin]
  weight: 2
fluid: {heading: Fluid balance, scans: 'echo|\btte\b', tests: [nt_probnp, bnp], drugs: [beta_blocker, ace_inhibitor, arb], own_drugs: [diuretic], opens_only_by_vein: [diuretic]}
rhythm: {heading: Rate and rhythm medicines, drugs: [beta_blocker, anticoagulant], own_drugs: [antiarrhythmic]}
blood_pressure: {heading: Blood pressure, drugs: [antihypertensive, ace_inhibitor, arb, thiazide, beta_blocker, oral_pressor]}
anticoagulation: {heading: Coagulation, own_drugs: [anticoagulant, thrombolytic, hemostatic], even_from_home: [anticoagulant], weight: 2}
vessels: {heading: Vessels, drugs: [antiplatelet, statin]}
breathing: {heading: Breathing, drugs: [steroid, airway_controller, pulmonary_vasodilator], own_drugs: [bronchodilator], opens_only_by_vein: [bronchodilator]}
kidney: {heading: Kidney function, tests: [creatinine], drugs: [fluid, renal, alkali], takes_procedures: true, weight: 2}
urinary: {heading: Urinary tract, drugs: [urological]}
electrolytes: {heading: Electrolytes, umbrella: Electrolytes, own_drugs: [potassium_binder]}
acid_base: {heading: Acid-base, tests: [bicarbonate, lactate], drugs: [alkali]}
glucose:
  heading: Glucose
  tests: [glucose, a1c, ketones]
  drugs: [insulin, glucose_lowering]
  own_drugs: [glucose_rescue]
  joined_by: [insulin]
  even_from_home: [insulin]
nutrition: {heading: Nutrition, own_drugs: [nutrition], takes_procedures: true}
bleeding: {heading: Bleeding, tests: [hemoglobin], drugs: [acid_suppressant, hemostatic, iron, obstetric]}
digestive: {heading: Abdominal findings, drugs: [acid_suppressant, bowel_disease, fluid]}
liver: {heading: Liver tests, tests: [bilirubin, alt], drugs: [liver, colloid, diuretic]}
blood_counts: {heading: Blood counts, umbrella: Blood counts, tests: [hemoglobin], drugs: [iron], own_drugs: [growth_factor], weight: 2}
cancer: {heading: Antineoplastic medicines, drugs: [cancer_support, gout], own_drugs: [antineoplastic], weight: 2}
brain: {heading: Neurological care, scans: 'head|brain|carotid', drugs: [neurocritical, thrombolytic, antiplatelet, statin, steroid, migraine]}
seizure: {heading: Antiseizure medicines, scans: 'head|brain|eeg', drugs: [benzodiazepine], own_drugs: [antiseizure], opens_only_by_vein: [antiseizure]}
mental_status: {heading: Mental status, drugs: [antipsychotic]}
mental_health: {heading: Mental health, drugs: [antipsychotic, antidepressant, lithium, antiseizure, stimulant]}
substance: {heading: Substance use, tests: [ethanol], drugs: [benzodiazepine, addiction, thiamine]}
poisoning: {heading: Rescue medicines, tests: [acetaminophen_level, ethanol], own_drugs: [antidote], weight: 2}
injury: {heading: Injury, drugs: [opioid, nsaid]}
wound: {heading: Wound care}
pregnancy: {heading: Obstetric care, drugs: [magnesium_replacement, antihypertensive, steroid], own_drugs: [obstetric], weight: 3}
assessment: {heading: Later assessment, weight: 2}
events: {heading: Events, weight: 3}
considered: {heading: Considered or in doubt}
imaging: {heading: Imaging}
other_results: {heading: Other results, weight: 0}
other_care: {heading: Other care, leaves_out: [insulin, acid_suppressant, colloid], weight: 0}
