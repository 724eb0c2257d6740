# Families of diagnoses, by ICD-10-CM and ICD-9-CM prefix (the longest wins), SNOMED CT concept and name.
# problem: the paragraph that tells it. course: acute (default), chronic, symptom or context (a circumstance).
# weight: 0 (minor) to 3 (never cut). lay: true of the whole family. sensitive: kept off the handout unless it is
# the reason for the stay. lookalikes: phrases that hold one of the names and mean something else.

# Infection
sepsis:
  names: [sepsis, septicemia, urosepsis, severe sepsis]
  icd10: A40 A41 R652 A021 B377
  icd9: 038 99591 99592
  snomed: '91302008'
  problem: infection
  weight: 3
  lay: a serious infection that affects the whole body (sepsis)
  advice: infection
septic_shock:
  names: [septic shock]
  icd10: R6521
  icd9: '78552'
  snomed: '76571007'
  problem: infection
  weight: 3
  lay: a serious infection with very low blood pressure
  advice: infection
bacteremia:
  names: [bacteremia, bloodstream infection, fungemia]
  icd10: R7881 T80211
  icd9: 7907 99932
  snomed: '5758002'
  problem: infection
  weight: 3
  lay: an infection in your blood
  advice: infection
pneumonia:
  names: [pneumonia, PNA, CAP, HAP, VAP, hcap]
  icd10: J12 J13 J14 J15 J16 J18 J95851 J851
  icd9: 480 481 482 483 484 485 486 99731
  snomed: '233604007'
  problem: infection
  weight: 3
  lay: a lung infection (pneumonia)
  advice: lungs
aspiration:
  names: [aspiration pneumonia, aspiration pna, aspiration pneumonitis]
  icd10: J69
  icd9: '507'
  snomed: '422588002'
  problem: infection
  weight: 3
  lay: lung irritation from something breathed in
  advice: lungs
airway_infection:
  names: [upper respiratory infection, upper respiratory tract infection, URI, bronchitis, bronchiolitis, sinusitis, pharyngitis]
  icd10: J00 J01 J02 J03 J04 J05 J06 J20 J21 J22 J40
  icd9: 460 461 462 463 464 465 466 490
  snomed: 10509002 54150009
  problem: infection
  lay: an infection in your airways
  advice: lungs
influenza:
  names: [influenza, flu]
  icd10: J09 J10 J11
  icd9: 487 488
  snomed: '6142004'
  problem: infection
  weight: 3
  lay: the flu
  advice: lungs
covid:
  names: [covid, covid-19, sars-cov-2]
  icd10: U071
  snomed: '840539006'
  problem: infection
  weight: 3
  lay: COVID-19
  advice: lungs
urinary_infection:
  names: [urinary tract infection, UTI, cystitis, urine infection, urinary infection, cauti]
  icd10: N390 N300 N309 T8351
  icd9: 5990 5950 5959 99664
  snomed: '68566005'
  problem: infection
  lay: a urine infection
  advice: urinary
pyelonephritis:
  names: [pyelonephritis, pyelo, kidney infection]
  icd10: N10 N12
  icd9: 5901 5908
  snomed: '45816000'
  problem: infection
  weight: 3
  lay: a kidney infection
  advice: urinary
cellulitis:
  names: [cellulitis, skin infection, erysipelas]
  icd10: L03 L08 A46
  icd9: 681 682 686
  snomed: '128045006'
  problem: infection
  lay: a skin infection
  advice: wound
necrotizing_infection:
  names: [necrotizing fasciitis, necrotising fasciitis, nec fasc, necrotizing soft tissue infection, nsti]
  icd10: M726
  problem: infection
  weight: 3
  lay: a serious infection of the tissue under the skin
  advice: wound
abscess:
  names: [abscess, empyema]
  icd10: L02 K750 K651 K61 G06 J86 J852 K630 K6812 K122
  icd9: 5720 56722 566 324 510 5695
  snomed: '128477000'
  problem: infection
  weight: 3
  lay: a pocket of infection (an abscess)
  advice: infection
bone_infection:
  names: [osteomyelitis, septic arthritis, discitis]
  icd10: M86 M00 M462 M463
  icd9: 730 7110
  snomed: '60168000'
  problem: infection
  weight: 3
  lay: a bone or joint infection
  advice: infection
endocarditis:
  names: [endocarditis]
  icd10: I33 I38
  icd9: '421'
  snomed: '56819008'
  problem: infection
  weight: 3
  lay: an infection inside your heart
  advice: infection
meningitis:
  names: [meningitis, encephalitis]
  icd10: G00 G03 G04 A87
  icd9: 320 322 323 047
  snomed: '7180009'
  problem: infection
  weight: 3
  lay: swelling of the brain or its lining
  advice: brain
c_difficile:
  names: [c diff, c difficile, clostridium difficile, clostridioides difficile, cdiff]
  icd10: A047
  icd9: 00845
  snomed: '186431008'
  problem: infection
  weight: 3
  lay: a bowel infection (C. diff)
  advice: bowel
gastroenteritis:
  names: [gastroenteritis]
  icd10: A02 A03 A04 A05 A08 A09
  icd9: 003 004 005 008 009
  snomed: '25374005'
  problem: infection
  lay: a stomach or bowel illness
  advice: bowel
peritonitis:
  names: [peritonitis]
  icd10: K65
  icd9: '567'
  snomed: '48661000'
  problem: infection
  weight: 3
  lay: swelling of the lining of your belly
  advice: bowel
care_related_infection:
  names: [surgical site infection, wound infection, line infection, postoperative infection]
  icd10: T814 T802 T826 T827 T845 T846 T857
  icd9: 9985 9966 9993
  problem: infection
  weight: 3
  lay: an infection
  advice: wound
malaria:
  names: [malaria]
  icd10: B50 B51 B52 B53 B54
  problem: infection
  weight: 3
  lay: malaria
  advice: infection
neutropenic_fever:
  names: [neutropenic fever, febrile neutropenia]
  snomed: '409089005'
  problem: infection
  weight: 3
  lay: a fever with a low white blood cell count
  advice: low_immunity
hiv:
  names: [HIV, aids, human immunodeficiency virus]
  lookalikes: [hearing aids, walking aids, mobility aids, visual aids, sleep aids]
  icd10: B20 Z21
  icd9: 042 V08
  snomed: '86406008'
  course: chronic
  weight: 3
  lay: HIV
  sensitive: true
viral_hepatitis:
  names: [hepatitis b, hepatitis c, HCV, HBV]
  icd10: B16 B17 B18 B19
  icd9: '070'
  problem: liver
  course: chronic
  weight: 1
  lay: a liver infection
  advice: liver
  sensitive: true
other_infection:
  names: [infection]
  icd10: A B
  icd9: 00 01 02 03 05 06 07 08 09 10 11 12 13
  problem: infection
  weight: 1
  lay: an infection
  advice: infection
organism: {icd10: B95 B96 B97 Z16 Z22, icd9: 041 079 V09 V02, course: context, weight: 1}

# Heart and vessels
myocardial_infarction:
  names: [myocardial infarction, MI, nstemi, stemi, heart attack, subendocardial infarction]
  icd10: I21 I22
  icd9: '410'
  snomed: 22298006 401303003 401314000
  problem: heart
  weight: 3
  lay: a heart attack
  advice: heart
angina:
  names: [angina, unstable angina, acute coronary syndrome, ACS]
  icd10: I20 I240 I249 I2511 I257
  icd9: 4111 413
  snomed: '194828000'
  problem: heart
  weight: 3
  lay: chest pain from low blood flow to the heart
  advice: heart
demand_ischemia:
  names: [demand ischemia, myocardial injury, type 2 mi]
  icd10: I248 I21A I5A
  icd9: '4118'
  problem: heart
  lay: strain on your heart
  advice: heart
coronary_disease:
  names: [coronary artery disease, CAD, coronary atherosclerosis, coronary disease, ischemic heart disease]
  icd10: I25
  icd9: 414 412
  snomed: 53741008 414545008
  problem: heart
  course: chronic
  lay: disease of the arteries of your heart
  advice: heart
acute_heart_failure:
  names: [acute heart failure, decompensated heart failure, adhf, heart failure exacerbation, chf exacerbation, acute
      on chronic heart failure, acute on chronic systolic heart failure, acute on chronic diastolic heart failure]
  icd10: I5021 I5023 I5031 I5033 I5041 I5043 I50811 I50813
  icd9: 42821 42823 42831 42833 42841 42843
  problem: fluid
  weight: 3
  lay: heart failure (a heart that does not pump well)
  advice: heart_failure
heart_failure:
  names: [heart failure, CHF, HF, hfref, hfpef, congestive heart failure]
  lookalikes: [hf nasal cannula, hf nc]
  icd10: I50 I110 I130 I132
  icd9: 428 40291 40491
  snomed: 88805009 84114007
  problem: fluid
  course: chronic
  weight: 3
  lay: heart failure (a heart that does not pump well)
  advice: heart_failure
cardiomyopathy:
  names: [cardiomyopathy]
  icd10: I42 I255 I5181
  icd9: 425 42983
  snomed: '85898001'
  problem: fluid
  course: chronic
  lay: a disease of the heart muscle
  advice: heart_failure
fluid_overload:
  names: [fluid overload, volume overload, pulmonary edema, hypervolemia]
  icd10: E877 J81
  icd9: 2766 5184 514
  problem: fluid
  lay: too much fluid in your body
atrial_fibrillation:
  names: [atrial fibrillation, afib, a-fib, AF, atrial flutter, aflutter]
  icd10: I48
  icd9: '4273'
  snomed: '49436004'
  problem: rhythm
  course: chronic
  weight: 3
  lay: an uneven heartbeat
  advice: rhythm
arrhythmia:
  names: [arrhythmia, supraventricular tachycardia, SVT, ventricular tachycardia, VT, nsvt, sick sinus syndrome]
  icd10: I47 I49
  icd9: '427'
  problem: rhythm
  lay: a problem with your heart rhythm
  advice: rhythm
heart_block:
  names: [heart block, av block, CHB, atrioventricular block]
  icd10: I441 I442
  icd9: 4260 42612 42613
  problem: rhythm
  weight: 3
  lay: a problem with your heart rhythm
  advice: rhythm
cardiac_arrest:
  names: [cardiac arrest, pea arrest, ventricular fibrillation]
  icd10: I46 I4901
  icd9: 4275 42741
  snomed: '410429000'
  problem: critical
  weight: 3
  lay: a time when your heart stopped
  advice: heart
valve_disease:
  names: [aortic stenosis, mitral regurgitation, aortic regurgitation, mitral stenosis, valve disease, aortic valve stenosis]
  icd10: I05 I06 I07 I08 I34 I35 I36
  icd9: 394 395 396 397 424
  snomed: '60573004'
  problem: heart
  course: chronic
  lay: a heart valve problem
  advice: heart
myocarditis:
  names: [myocarditis, myopericarditis]
  icd10: I40 I514
  problem: heart
  weight: 3
  lay: swelling of the heart muscle
  advice: heart
pericardial:
  names: [pericarditis, pericardial effusion, tamponade]
  lookalikes: [balloon tamponade]
  icd10: I30 I31
  icd9: 420 423
  problem: heart
  weight: 3
  lay: a problem with the sac around your heart
  advice: heart
hypertension:
  names: [hypertension, HTN, high blood pressure]
  icd10: I10 I11 I12 I13 I15
  icd9: 401 402 403 404 405
  snomed: 59621000 38341003
  problem: blood_pressure
  course: chronic
  weight: 1
  lay: high blood pressure
hypertensive_crisis:
  names: [hypertensive urgency, hypertensive emergency, hypertensive crisis]
  icd10: I16
  icd9: '4010'
  problem: blood_pressure
  weight: 3
  lay: very high blood pressure
  advice: blood_pressure
hypotension:
  names: [hypotension, hypotensive, low blood pressure, orthostasis]
  icd10: I95
  icd9: '458'
  snomed: '45007003'
  problem: blood_pressure
  weight: 1
  lay: low blood pressure
shock:
  names: [shock, cardiogenic shock, hemorrhagic shock]
  lookalikes: [j shock, icd shock, shock wave]
  icd10: R57 T811
  icd9: 7855 9980
  snomed: '27942005'
  problem: critical
  weight: 3
  lay: very low blood flow (shock)
pulmonary_embolism:
  names: [pulmonary embolism, PE, pulmonary embolus, pulmonary emboli]
  icd10: I26
  icd9: '4151'
  snomed: 59282003 706870000
  problem: anticoagulation
  weight: 3
  lay: a blood clot in your lung
  advice: clot
venous_thrombosis:
  names: [deep vein thrombosis, deep venous thrombosis, DVT, VTE, portal vein thrombosis]
  icd10: I80 I81 I82
  icd9: 451 452 453
  snomed: '128053003'
  problem: anticoagulation
  weight: 3
  lay: a blood clot in a vein
  advice: clot
aortic_disease:
  names: [aortic dissection, aortic aneurysm, AAA]
  icd10: I71
  icd9: '441'
  problem: vessels
  lay: a problem with your main artery (the aorta)
  advice: heart
arterial_disease:
  names: [peripheral arterial disease, peripheral vascular disease, peripheral artery disease, PAD, PVD, carotid stenosis]
  icd10: I70 I73 I65
  icd9: 440 443 433
  problem: vessels
  course: chronic
  weight: 1
  lay: narrowed arteries
limb_ischemia:
  names: [limb ischemia, gangrene]
  icd10: I74 I96
  icd9: 444 7854
  problem: vessels
  weight: 3
  lay: poor blood flow
  advice: wound
pulmonary_hypertension:
  names: [pulmonary hypertension]
  icd10: I27
  icd9: '416'
  problem: breathing
  course: chronic
  weight: 1
  lay: high pressure in the blood vessels of your lungs
  advice: lungs
hyperlipidemia:
  names: [hyperlipidemia, HLD, hypercholesterolemia, dyslipidemia, hypertriglyceridemia]
  icd10: E78
  icd9: '272'
  snomed: '55822004'
  course: chronic
  weight: 0
  lay: high cholesterol

# Lungs
respiratory_failure:
  names: [respiratory failure, resp failure, ards, acute respiratory distress syndrome]
  icd10: J960 J962 J969 J80 J9582 J951 J952
  icd9: 51881 51882 51884 5185
  snomed: '65710008'
  problem: breathing
  weight: 3
  lay: serious trouble breathing
  advice: lungs
copd_exacerbation:
  names: [copd exacerbation, aecopd, iecopd, exacerbation of copd]
  icd10: J441 J440
  icd9: 49121 49122 49322
  snomed: '195951007'
  problem: breathing
  weight: 3
  lay: a flare of your lung disease (COPD)
  advice: lungs
copd:
  names: [copd, chronic obstructive pulmonary disease, emphysema]
  lookalikes: [subcutaneous emphysema, surgical emphysema]
  icd10: J41 J42 J43 J44
  icd9: 491 492 496 4932
  snomed: 13645005 87433001 185086009
  problem: breathing
  course: chronic
  lay: long-term lung disease (COPD)
  advice: lungs
asthma_exacerbation:
  names: [asthma exacerbation, status asthmaticus]
  icd10: J4521 J4531 J4541 J4551 J45901 J45902
  icd9: 49392 49391 49302
  problem: breathing
  weight: 3
  lay: an asthma attack
  advice: lungs
asthma:
  names: [asthma]
  icd10: J45
  icd9: '493'
  snomed: '195967001'
  problem: breathing
  course: chronic
  weight: 1
  lay: asthma
  advice: lungs
pleural_effusion:
  names: [pleural effusion, pleural effusions, hemothorax]
  icd10: J90 J91 J942
  icd9: '511'
  snomed: '60046008'
  problem: breathing
  lay: fluid around your lung
  advice: lungs
pneumothorax:
  names: [pneumothorax, PTX]
  icd10: J93 J95811 S270
  icd9: 512 860
  snomed: '36118008'
  problem: breathing
  weight: 3
  lay: air around your lung
  advice: lungs
hypoxemia:
  names: [hypoxemia, hypoxia, hypoxic]
  icd10: R0902
  icd9: '79902'
  snomed: '389087006'
  problem: breathing
  weight: 1
  lay: a low oxygen level
  advice: lungs
chronic_lung_disease:
  names: [interstitial lung disease, ILD, pulmonary fibrosis, bronchiectasis]
  icd10: J84 J47 J961
  icd9: 515 516 494 51883
  problem: breathing
  course: chronic
  lay: long-term lung disease
  advice: lungs
sleep_apnea:
  names: [sleep apnea, OSA]
  icd10: G473
  icd9: 3272 78057
  snomed: '78275009'
  course: chronic
  weight: 1
  lay: pauses in breathing during sleep

# Kidney, salts and hormones
acute_kidney_injury:
  names: [acute kidney injury, AKI, acute kidney failure, acute renal failure, ARF, acute tubular necrosis, ATN, kidney
      injury]
  icd10: N17
  icd9: '584'
  snomed: '14669001'
  problem: kidney
  weight: 3
  lay: a kidney injury
  advice: kidney
chronic_kidney_disease:
  names: [chronic kidney disease, CKD, chronic renal insufficiency]
  icd10: N18
  icd9: '585'
  snomed: 709044004 431855005 431856006 433144002
  problem: kidney
  course: chronic
  lay: long-term kidney disease
  advice: kidney
end_stage_kidney:
  names: [end stage renal disease, esrd, eskd, end stage kidney disease]
  icd10: N186 Z992
  icd9: 5856 V4511
  snomed: '46177005'
  problem: kidney
  course: chronic
  weight: 3
  lay: kidney failure
  advice: kidney
urinary_obstruction:
  names: [urinary retention, hydronephrosis, retention of urine]
  icd10: R33 N13
  icd9: 7882 591
  problem: urinary
  lay: trouble draining urine
  advice: urinary
kidney_stone:
  names: [kidney stone, nephrolithiasis, ureteral stone, renal colic]
  icd10: N20 N23
  icd9: '592'
  snomed: '95570007'
  problem: urinary
  lay: a kidney stone
  advice: urinary
prostate_enlargement:
  names: [BPH, benign prostatic hyperplasia]
  icd10: N40
  icd9: '600'
  problem: urinary
  course: chronic
  weight: 0
  lay: a large prostate
hyponatremia:
  test: sodium
  names: [hyponatremia, hyposmolality, siadh]
  icd10: E871 E222
  icd9: 2761 2536
  snomed: '89627008'
  problem: electrolytes
  lay: a low sodium (salt) level
hypernatremia:
  test: sodium
  names: [hypernatremia, hyperosmolality]
  icd10: E870
  icd9: '2760'
  problem: electrolytes
  lay: a high sodium (salt) level
hyperkalemia:
  test: potassium
  names: [hyperkalemia, hyperpotassemia]
  icd10: E875
  icd9: '2767'
  snomed: '14140009'
  problem: electrolytes
  lay: a high potassium level
hypokalemia:
  test: potassium
  names: [hypokalemia, hypopotassemia]
  icd10: E876
  icd9: '2768'
  snomed: '43339004'
  problem: electrolytes
  weight: 1
  lay: a low potassium level
hypomagnesemia:
  test: magnesium
  names: [hypomagnesemia]
  icd10: E8342
  problem: electrolytes
  weight: 1
  lay: a low magnesium level
hypercalcemia:
  test: calcium
  names: [hypercalcemia]
  icd10: E8352
  icd9: '27542'
  problem: electrolytes
  lay: a high calcium level
hypocalcemia:
  test: calcium
  names: [hypocalcemia]
  icd10: E8351
  icd9: '27541'
  problem: electrolytes
  weight: 1
  lay: a low calcium level
mineral_disorder:
  names: [hypophosphatemia, hyperphosphatemia]
  icd10: E833 E834
  icd9: 2752 2753
  problem: electrolytes
  weight: 1
  lay: a change in the minerals in your blood
acid_base:
  names: [acidosis, alkalosis]
  icd10: E872 E873 E874
  icd9: 2762 2763 2764
  problem: acid_base
  weight: 1
  lay: a change in the acid level of your blood
dehydration:
  names: [dehydration, hypovolemia, volume depletion]
  icd10: E86
  icd9: '2765'
  snomed: '34095006'
  problem: kidney
  weight: 1
  lay: too little fluid in your body
diabetes:
  names: [diabetes, DM, t2dm, t1dm, DM2, DM1, iddm, niddm, diabetes mellitus]
  icd10: E08 E09 E10 E11 E13
  icd9: 250 249
  snomed: 44054006 46635009 73211009
  problem: glucose
  course: chronic
  lay: diabetes
  advice: diabetes
diabetic_crisis:
  names: [diabetic ketoacidosis, DKA, ketoacidosis, HHS, hyperosmolar hyperglycemic state]
  icd10: E101 E111 E131 E110 E081
  icd9: 2501 2502
  snomed: '420422005'
  problem: glucose
  weight: 3
  lay: a serious problem from diabetes
  advice: diabetes
hyperglycemia:
  names: [hyperglycemia, high blood sugar]
  icd10: R739 E1165 E1065
  icd9: '79029'
  snomed: '80394007'
  problem: glucose
  weight: 1
  lay: high blood sugar
  advice: diabetes
hypoglycemia:
  names: [hypoglycemia, low blood sugar]
  icd10: E160 E161 E162 E1164 E1064
  icd9: 2510 2511 2512
  snomed: '302866003'
  problem: glucose
  lay: low blood sugar
  advice: diabetes
prediabetes:
  names: [prediabetes]
  icd10: R7303
  snomed: 15777000 714628002
  course: chronic
  weight: 0
hypothyroidism:
  names: [hypothyroidism]
  icd10: E03 E890
  icd9: '244'
  snomed: '40930008'
  course: chronic
  weight: 1
  lay: a slow thyroid gland
hyperthyroidism:
  names: [hyperthyroidism, thyrotoxicosis]
  icd10: E05
  icd9: '242'
  course: chronic
  weight: 1
  lay: a fast thyroid gland
adrenal_insufficiency:
  names: [adrenal insufficiency]
  icd10: E271 E272 E273 E274
  icd9: '2554'
  course: chronic
  weight: 3
  lay: low levels of a stress hormone
  advice: steroid
malnutrition:
  names: [malnutrition, cachexia, failure to thrive]
  icd10: E40 E41 E42 E43 E44 E46 R64 R627
  icd9: 260 261 262 263 7994 7837
  problem: nutrition
  weight: 1
  lay: poor nutrition
obesity:
  names: [obesity]
  icd10: E66
  icd9: '2780'
  snomed: '162864005'
  course: chronic
  weight: 0
gout:
  names: [gout]
  icd10: M10 M1A
  icd9: '274'
  snomed: '90560007'
  course: chronic
  weight: 0
  lay: gout
rhabdomyolysis:
  test: ck
  names: [rhabdomyolysis, rhabdo]
  icd10: M6282
  icd9: '72888'
  problem: kidney
  weight: 3
  lay: muscle breakdown
  advice: kidney

# Digestive
gi_bleeding:
  names: [gi bleed, vomiting blood, gastrointestinal bleeding, gastrointestinal bleed, gastrointestinal hemorrhage, gi bleeding, GIB,
    ugib, lgib, melena, hematemesis, hematochezia, brbpr, variceal bleed]
  icd10: K920 K921 K922 K625 K250 K254 K260 K264 K274 K5731 K5791 K5521 K31811 I8501 I8511 K2971 K226
  icd9: 578 5693 5310 5314 5320 5324 56212 56985 4560 45620 5307
  snomed: '74474003'
  problem: bleeding
  weight: 3
  lay: bleeding in your stomach or bowel
  advice: bleeding
peptic_disease:
  names: [peptic ulcer, gastric ulcer, duodenal ulcer, gastritis, esophagitis]
  icd10: K20 K22 K25 K26 K27 K29
  icd9: 5301 531 532 533 535
  problem: digestive
  weight: 1
  lay: a problem in your food pipe, stomach or upper bowel
  advice: bowel
reflux:
  names: [gerd, reflux]
  icd10: K21
  icd9: '53081'
  snomed: '235595009'
  course: chronic
  weight: 0
  lay: heartburn
appendicitis:
  names: [appendicitis]
  icd10: K35 K36 K37
  icd9: 540 541 542
  snomed: '74400008'
  problem: digestive
  weight: 3
  lay: a swollen appendix (appendicitis)
  advice: bowel
gallbladder:
  names: [cholecystitis, cholelithiasis, gallstones, choledocholithiasis, biliary colic]
  icd10: K80 K81 K82
  icd9: 574 575
  snomed: 65275009 235919008
  problem: digestive
  lay: a problem with your gallbladder or bile ducts
  advice: bowel
bile_duct:
  names: [cholangitis, biliary obstruction]
  icd10: K83
  icd9: '576'
  problem: digestive
  weight: 3
  lay: a problem with your bile ducts
  advice: liver
pancreatitis:
  test: lipase
  names: [pancreatitis]
  icd10: K85
  icd9: '5770'
  snomed: '197456007'
  problem: digestive
  weight: 3
  lay: a swollen pancreas (pancreatitis)
  advice: bowel
bowel_obstruction:
  names: [bowel obstruction, SBO, ileus, volvulus, intestinal obstruction]
  icd10: K56 K913
  icd9: '560'
  snomed: '81060008'
  problem: digestive
  weight: 3
  lay: a blocked or slow bowel
  advice: bowel
diverticulitis:
  names: [diverticulitis]
  icd10: K572 K5732 K5780 K5792
  icd9: '56211'
  snomed: '307496006'
  problem: digestive
  weight: 3
  lay: swollen pouches in your bowel
  advice: bowel
bowel_injury:
  names: [bowel perforation, mesenteric ischemia, ischemic colitis]
  icd10: K631 K55
  icd9: 56983 557
  problem: digestive
  lay: a problem with your bowel
  advice: bowel
colitis:
  names: [colitis]
  icd10: K52
  icd9: '558'
  problem: digestive
  weight: 1
  lay: a swollen bowel
  advice: bowel
inflammatory_bowel:
  names: [crohn, crohns, ulcerative colitis, IBD]
  icd10: K50 K51
  icd9: 555 556
  problem: digestive
  course: chronic
  lay: long-term swelling of the bowel
  advice: bowel
hernia:
  names: [hernia]
  icd10: K40 K41 K42 K43 K45 K46
  icd9: 550 551 552 5531 5532
  problem: digestive
  weight: 1
  lay: a hernia
  advice: bowel
cirrhosis:
  names: [cirrhosis, portal hypertension]
  icd10: K74 K703 K766
  icd9: 5712 5715 5723
  snomed: '19943007'
  problem: liver
  course: chronic
  weight: 3
  lay: scarring of the liver
  advice: liver
liver_failure:
  names: [liver failure, hepatic failure, hepatic encephalopathy, hepatorenal syndrome, shock liver]
  icd10: K72 K704 K767 K7682
  icd9: 570 5722 5724 5728
  problem: liver
  weight: 3
  lay: a liver that was not working well
  advice: liver
liver_injury:
  names: [hepatitis, transaminitis, jaundice]
  icd10: K71 K701 K759 R17 R740
  icd9: 5711 5733 7824 7904
  problem: liver
  weight: 1
  lay: a liver problem
  advice: liver
ascites:
  names: [ascites]
  icd10: R18 K7031
  icd9: '7895'
  snomed: '389026000'
  problem: liver
  lay: fluid in your belly
  advice: liver

# Blood and cancer
blood_loss_anemia:
  names: [acute blood loss anemia, blood loss anemia, posthemorrhagic anemia]
  icd10: D62
  icd9: '2851'
  problem: blood_counts
  lay: a low red blood count from blood loss
  advice: anemia
anemia:
  names: [anemia, anaemia]
  icd10: D50 D51 D52 D53 D59 D63 D64
  icd9: 280 281 283 285
  snomed: '271737000'
  problem: blood_counts
  course: chronic
  weight: 1
  lay: a low red blood count (anemia)
  advice: anemia
sickle_cell:
  names: [sickle cell, vaso-occlusive crisis]
  icd10: D57
  icd9: '2826'
  problem: blood_counts
  course: chronic
  weight: 3
  lay: sickle cell disease
  advice: infection
thrombocytopenia:
  test: platelets
  names: [thrombocytopenia, ITP]
  icd10: D693 D694 D695 D696 D7582
  icd9: 2873 2874 2875 28984
  snomed: '302215000'
  problem: blood_counts
  weight: 1
  lay: a low platelet count
  advice: bleeding
neutropenia:
  test: neutrophils
  names: [neutropenia, pancytopenia, leukopenia]
  icd10: D70 D61
  icd9: 2880 284
  snomed: '165517008'
  problem: blood_counts
  lay: low blood counts
  advice: low_immunity
leukocytosis:
  test: white_cells
  names: [leukocytosis]
  icd10: D7282
  icd9: '2886'
  problem: blood_counts
  weight: 0
  lay: a high white blood cell count
coagulopathy:
  test: inr
  names: [coagulopathy, DIC, supratherapeutic inr]
  icd10: D65 D684 D683 D689 R791
  icd9: 2866 2867 2869 79092
  problem: anticoagulation
  weight: 1
  lay: blood that was slow to clot
  advice: bleeding
bleeding:
  names: [hemorrhage, haemorrhage, bleeding, bleed, hematoma]
  icd10: R58 K661 L762 K9184 I976
  icd9: 4590 9981 56881
  problem: bleeding
  lay: bleeding
  advice: bleeding
leukemia:
  names: [leukemia, AML, CML, CLL, myelodysplastic syndrome, MDS, myelofibrosis]
  icd10: C91 C92 C93 C94 C95 D46 D7581 D474
  icd9: 204 205 206 207 208 23872 23873 23874 23875 23876 28983
  snomed: '91861009'
  problem: cancer
  course: chronic
  weight: 3
  lay: a disease of the blood and bone marrow
  advice: low_immunity
lymphoma:
  names: [lymphoma, myeloma, dlbcl]
  icd10: C81 C82 C83 C84 C85 C86 C88 C90
  icd9: 200 201 202 203
  problem: cancer
  course: chronic
  weight: 3
  lay: a blood cancer
  advice: low_immunity
cancer:
  names: [cancer, carcinoma, adenocarcinoma, malignant neoplasm, malignancy, sarcoma, melanoma, glioblastoma, metastasis,
    metastases, nsclc, HCC]
  icd10: C
  icd9: 14 15 16 17 18 19 209
  snomed: 363346000 254837009 254637007 363406005
  problem: cancer
  course: chronic
  weight: 3
  lay: cancer
growth:
  names: [tumor, tumour, neoplasm, meningioma, adenoma]
  icd10: D0 D1 D2 D3 D4
  icd9: 21 22 23
  problem: cancer
  weight: 1
  lay: a growth
cancer_treatment:
  names: [encounter for chemotherapy]
  icd10: Z510 Z511
  icd9: V580 V581
  problem: cancer
  weight: 3
  lay: treatment for cancer
  advice: low_immunity
tumor_lysis:
  names: [tumor lysis]
  icd10: E883
  icd9: '27788'
  problem: cancer
  weight: 3
  lay: a fast breakdown of cancer cells
  advice: kidney
transplant:
  names: [transplant]
  icd10: Z94
  icd9: V42
  course: chronic
  weight: 3

# Brain and nerves
stroke:
  names: [stroke, CVA, cerebral infarction, cerebrovascular accident]
  lookalikes: [cva tenderness, cva ttp, stroke volume, heat stroke]
  icd10: I63
  icd9: 43301 43311 43321 43331 43381 43391 43401 43411 43491 436
  snomed: 230690007 422504002
  problem: brain
  weight: 3
  lay: a stroke
  advice: stroke
tia:
  names: [TIA, transient ischemic attack]
  icd10: G45
  icd9: '435'
  snomed: '266257000'
  problem: brain
  weight: 3
  lay: a warning stroke (TIA)
  advice: stroke
brain_bleeding:
  names: [intracranial hemorrhage, intracerebral hemorrhage, subarachnoid hemorrhage, subdural hematoma, subdural hemorrhage,
    ICH, SAH, SDH, IPH]
  icd10: I60 I61 I62 S064 S065 S066
  icd9: 430 431 432 852 853
  problem: brain
  weight: 3
  lay: bleeding in or around your brain
  advice: brain
brain_aneurysm:
  names: [cerebral aneurysm, intracranial aneurysm]
  icd10: I671
  icd9: '4373'
  problem: brain
  lay: a bulge in a blood vessel in your brain
  advice: brain
brain_swelling:
  names: [cerebral edema, hydrocephalus, brain herniation, anoxic brain injury]
  icd10: G91 G931 G935 G936
  icd9: 3313 3314 3481 3484 3485
  problem: brain
  weight: 3
  lay: a serious problem in your brain
  advice: brain
head_injury:
  names: [concussion, traumatic brain injury, TBI, head injury]
  icd10: S06 S09
  icd9: 850 851 854 95901
  snomed: '110030002'
  problem: brain
  lay: a head injury
  advice: brain
seizure:
  names: [seizure, seizures, convulsions, status epilepticus]
  icd10: R56
  icd9: 7803 3453
  snomed: '91175000'
  problem: seizure
  weight: 3
  lay: a seizure
  advice: seizure
epilepsy:
  names: [epilepsy, seizure disorder]
  icd10: G40
  icd9: '345'
  snomed: 84757009 128613002
  problem: seizure
  course: chronic
  lay: seizures
  advice: seizure
delirium:
  names: [delirium, encephalopathy, altered mental status, AMS]
  icd10: F05 G92 G934 R4182
  icd9: 2930 2931 3483 34982 78097
  snomed: '2776000'
  problem: mental_status
  lay: confusion
dementia:
  names: [dementia, alzheimer, alzheimers]
  icd10: F01 F02 F03 G30 G31
  icd9: 290 2941 2942 3310
  snomed: 26929004 52448006
  problem: mental_status
  course: chronic
  weight: 3
  lay: memory loss
chronic_neurological:
  names: [parkinson, parkinsons, multiple sclerosis, myasthenia gravis]
  icd10: G20 G35 G70
  icd9: 332 340 358
  course: chronic
  lay: a long-term nerve condition
neuropathy:
  names: [neuropathy]
  icd10: G60 G62
  icd9: 356 357
  course: chronic
  weight: 0
  lay: nerve damage
migraine:
  names: [migraine]
  icd10: G43
  icd9: '346'
  snomed: '37796009'
  course: chronic
  weight: 0
  lay: a migraine
old_stroke: {icd10: I69 Z8673, icd9: 438 V1254, course: chronic}

# Mental health and substances
suicidality:
  names: [suicidal ideation, suicidal ideations, SI, suicidal thoughts, suicide attempt, suicidal, self-harm]
  lookalikes: [si joint, si joints, si screw, si screws]
  icd10: R45851 T1491 X7 X80 X81 X82 X83
  icd9: V6284 E95
  snomed: 6471006 82313006
  problem: mental_health
  weight: 3
  lay: thoughts of hurting yourself
  advice: crisis
  sensitive: true
depression:
  names: [depression, MDD, depressive disorder]
  lookalikes: [st depression, st segment depression, respiratory depression, cns depression]
  icd10: F32 F33 F34
  icd9: 2962 2963 311 3004
  snomed: 370143000 35489007
  problem: mental_health
  course: chronic
  weight: 1
  lay: depression
  advice: crisis
  sensitive: true
bipolar:
  names: [bipolar, mania, manic episode]
  lookalikes: [bipolar cautery, bipolar electrocautery, bipolar forceps, bipolar hemiarthroplasty, bipolar lead]
  icd10: F30 F31 F39
  icd9: '296'
  snomed: '13746004'
  problem: mental_health
  course: chronic
  lay: a mood problem
  advice: crisis
  sensitive: true
psychosis:
  names: [schizophrenia, schizoaffective, psychosis]
  icd10: F2
  icd9: 295 297 298
  snomed: '58214004'
  problem: mental_health
  course: chronic
  lay: a mental health problem
  advice: crisis
  sensitive: true
anxiety:
  names: [anxiety, ptsd, panic disorder, GAD]
  icd10: F40 F41 F42 F43
  icd9: 300 308 309
  snomed: '197480006'
  problem: mental_health
  course: chronic
  weight: 0
  lay: stress or anxiety
  advice: crisis
  sensitive: true
other_psychiatric:
  names: [personality disorder, adhd, anorexia nervosa, bulimia, psychiatric, psych]
  icd10: F
  icd9: 29 30 31
  problem: mental_health
  course: chronic
  weight: 0
  lay: a mental health problem
  advice: crisis
  sensitive: true
alcohol_withdrawal:
  names: [alcohol withdrawal, delirium tremens, etoh withdrawal]
  icd10: F1023 F1013
  icd9: 2910 2913 29181
  snomed: '191480000'
  problem: substance
  weight: 3
  lay: alcohol withdrawal
  advice: substance
  sensitive: true
alcohol_use:
  names: [alcohol use disorder, alcohol abuse, alcohol dependence, alcoholism, alcohol intoxication, etoh, alcohol, alcoholic]
  icd10: F10
  icd9: 291 303 3050
  snomed: '7200002'
  problem: substance
  course: chronic
  lay: a problem linked to alcohol
  advice: substance
  sensitive: true
drug_use:
  names: [opioid use disorder, substance use, substance abuse, drug abuse, ivdu, cocaine, heroin, methamphetamine, opioid
      dependence]
  icd10: F11 F12 F13 F14 F15 F16 F18 F19
  icd9: 292 304 305
  snomed: 5602001 6525002
  problem: substance
  course: chronic
  lay: a problem linked to drug use
  advice: substance
  sensitive: true
tobacco:
  names: [tobacco use, nicotine dependence, smoker]
  icd10: F17 Z720
  icd9: '3051'
  snomed: '449868002'
  course: chronic
  weight: 0
  sensitive: true
poisoning:
  names: [overdose, poisoning]
  icd9: 96 97 98
  snomed: '55680006'
  problem: poisoning
  weight: 3
  lay: harm from a medicine or other substance
  sensitive: true
housing:
  names: [homeless, homelessness, unhoused, housing]
  icd10: Z59
  icd9: V60
  snomed: '32911000'
  course: chronic
  weight: 1
  sensitive: true

# Injury, bones and skin
fracture:
  names: [fracture, fractures, fx]
  icd10: S02 S12 S22 S32 S42 S52 S62 S72 S82 S92 M80 M484 M844
  icd9: 80 81 82 7331
  snomed: '125605004'
  problem: injury
  weight: 3
  lay: a broken bone
  advice: injury
injury:
  names: [laceration, contusion, dislocation, sprain, burn]
  icd10: S T0 T1 T2 T30 T31
  icd9: 83 84 86 87 88 89 90 91 92 94 95
  problem: injury
  weight: 1
  lay: an injury
  advice: injury
arthritis:
  names: [osteoarthritis, OA]
  icd10: M15 M16 M17 M18 M19
  icd9: '715'
  snomed: 396275006 239873007
  problem: injury
  course: chronic
  weight: 0
  lay: worn joints (arthritis)
autoimmune:
  names: [rheumatoid arthritis, lupus, SLE, vasculitis, sarcoidosis]
  icd10: M05 M06 M31 M32 M33 M34 D86
  icd9: 714 710 446 135
  snomed: '69896004'
  course: chronic
  lay: a long-term immune condition
osteoporosis:
  names: [osteoporosis]
  icd10: M81
  icd9: '7330'
  snomed: '64859006'
  course: chronic
  weight: 0
  lay: thin bones
spine:
  names: [spinal stenosis, disc herniation, radiculopathy, spondylosis]
  icd10: M43 M47 M480 M50 M51
  icd9: 721 722 7240
  problem: injury
  course: chronic
  weight: 1
  lay: a problem in your spine
skin_ulcer:
  names: [pressure ulcer, pressure injury, sacral ulcer, sacral wound, foot ulcer, decubitus]
  icd10: L89 L97 L984 E11621 E10621
  icd9: '707'
  problem: wound
  lay: a sore on your skin
  advice: wound
wound_breakdown:
  names: [dehiscence]
  icd10: T813
  icd9: '9983'
  problem: wound
  weight: 3
  lay: a wound that opened
  advice: wound
allergic_reaction:
  names: [anaphylaxis, angioedema, allergic reaction]
  icd10: T780 T782 T783 T784 T886
  icd9: 9950 9951 9953 9956
  snomed: '39579001'
  weight: 3
  lay: an allergic reaction
  advice: allergy

# Pregnancy
preeclampsia:
  names: [preeclampsia, pre-eclampsia, eclampsia, PreE, hellp, gestational hypertension]
  icd10: O11 O13 O14 O15
  icd9: 6423 6424 6425 6426 6427
  snomed: '398254007'
  problem: pregnancy
  weight: 3
  lay: high blood pressure linked to pregnancy
  advice: preeclampsia
postpartum_hemorrhage:
  names: [postpartum hemorrhage, PPH, uterine atony]
  icd10: O72
  icd9: '666'
  snomed: '47821001'
  problem: bleeding
  weight: 3
  lay: heavy bleeding after birth
  advice: postpartum
gestational_diabetes:
  names: [gestational diabetes, GDM]
  icd10: O244
  icd9: '6488'
  snomed: '11687002'
  problem: glucose
  lay: diabetes of pregnancy
uterine_infection:
  names: [chorioamnionitis, endometritis]
  icd10: O411 O85 O86
  icd9: 6584 670
  problem: infection
  weight: 3
  lay: an infection linked to pregnancy
  advice: infection
pregnancy_loss:
  names: [miscarriage, ectopic pregnancy, stillbirth, fetal demise]
  icd10: O00 O02 O03 O364 Z371
  icd9: 632 633 634 6564 V271
  problem: pregnancy
  weight: 3
  lay: the loss of a pregnancy
  advice: pregnancy_loss
delivery:
  names: [vaginal delivery, cesarean, caesarean, c-section, nsvd, SVD, postpartum]
  icd10: O80 O82 O70 Z370 Z372
  icd9: 650 664 6697 V270 V272
  problem: pregnancy
  weight: 3
  advice: postpartum
pregnancy:
  names: [pregnancy, pregnant, gestation, preterm labor]
  icd10: O
  icd9: 63 64 65 66 67
  snomed: 72892002 77386006
  problem: pregnancy
  advice: pregnancy

# Symptoms
chest_pain:
  names: [chest pain, CP, chest pressure, chest tightness]
  lookalikes: [cp angle, cp angles]
  icd10: R07
  icd9: '7865'
  snomed: '29857009'
  problem: heart
  course: symptom
  lay: chest pain
  advice: heart
dyspnea:
  names: [dyspnea, dyspnoea, shortness of breath, SOB, short of breath, trouble breathing, breathlessness, DOE]
  icd10: R060
  icd9: '7860'
  snomed: '267036007'
  problem: breathing
  course: symptom
  lay: trouble breathing
  advice: lungs
cough:
  names: [cough]
  icd10: R05
  icd9: '7862'
  snomed: '49727002'
  problem: breathing
  course: symptom
  weight: 1
  lay: a cough
  advice: lungs
fever:
  names: [fever, fevers, febrile, pyrexia]
  icd10: R50
  icd9: '7806'
  snomed: '386661006'
  problem: infection
  course: symptom
  lay: a fever
  advice: infection
abdominal_pain:
  names: [abdominal pain, abd pain, epigastric pain, belly pain, quadrant pain, rlq pain, ruq pain, llq pain]
  icd10: R10
  icd9: '7890'
  snomed: '21522001'
  problem: digestive
  course: symptom
  lay: belly pain
  advice: bowel
nausea:
  names: [nausea, nauseated]
  icd10: R110
  icd9: '78702'
  snomed: '422587007'
  problem: digestive
  course: symptom
  weight: 1
  lay: an upset stomach
  advice: bowel
vomiting:
  names: [vomiting, emesis, n/v]
  icd10: R111 R112
  icd9: 78701 78703
  snomed: '422400008'
  problem: digestive
  course: symptom
  weight: 1
  lay: vomiting
  advice: bowel
diarrhea:
  names: [diarrhea, diarrhoea]
  icd10: R197
  icd9: '78791'
  snomed: '62315008'
  problem: digestive
  course: symptom
  weight: 1
  lay: diarrhea
  advice: bowel
constipation:
  names: [constipation]
  icd10: K590
  icd9: '5640'
  problem: digestive
  course: chronic
  weight: 0
  lay: constipation
dysphagia:
  names: [dysphagia]
  icd10: R13
  icd9: '7872'
  problem: nutrition
  course: symptom
  weight: 1
  lay: trouble swallowing
syncope:
  names: [syncope, fainting, fainted, loss of consciousness]
  icd10: R55
  icd9: '7802'
  snomed: '271594007'
  problem: rhythm
  course: symptom
  weight: 3
  lay: a fainting spell
  advice: falls
dizziness:
  names: [dizziness, vertigo, lightheadedness, presyncope]
  icd10: R42
  icd9: '7804'
  course: symptom
  weight: 1
  lay: dizziness
  advice: falls
fall:
  names: [fall, falls]
  lookalikes: [last fall]
  icd10: W0 W1 R296
  icd9: E88
  problem: injury
  course: symptom
  weight: 1
  lay: a fall
  advice: falls
weakness:
  names: [weakness, fatigue, malaise, lethargy]
  icd10: R53
  icd9: '7807'
  course: symptom
  weight: 1
  lay: weakness or tiredness
headache:
  names: [headache]
  icd10: R51
  icd9: '7840'
  snomed: '25064002'
  problem: brain
  course: symptom
  weight: 1
  lay: a headache
  advice: brain
confusion:
  names: [confusion, confused]
  icd10: R410
  problem: mental_status
  course: symptom
  lay: confusion
palpitations:
  names: [palpitations]
  icd10: R002
  icd9: '7851'
  problem: rhythm
  course: symptom
  weight: 1
  lay: a pounding heartbeat
  advice: rhythm
tachycardia:
  names: [tachycardia, tachycardic]
  icd10: R000
  icd9: '7850'
  problem: rhythm
  course: symptom
  weight: 1
  lay: a fast heartbeat
  advice: rhythm
bradycardia:
  names: [bradycardia, bradycardic]
  icd10: R001
  problem: rhythm
  course: symptom
  weight: 1
  lay: a slow heartbeat
  advice: rhythm
edema:
  names: [edema, oedema, swelling]
  icd10: R60
  icd9: '7823'
  course: symptom
  weight: 1
  lay: swelling
hematuria:
  names: [hematuria]
  icd10: R31
  icd9: '5997'
  problem: urinary
  course: symptom
  lay: blood in your urine
  advice: urinary
dysuria:
  names: [dysuria]
  icd10: R300
  icd9: '7881'
  problem: urinary
  course: symptom
  weight: 1
  lay: pain when passing urine
  advice: urinary
back_pain:
  names: [back pain]
  icd10: M545 M549
  icd9: 7242 7245
  course: symptom
  weight: 1
  lay: back pain
rash:
  names: [rash]
  icd10: R21
  icd9: '7821'
  course: symptom
  weight: 1
  lay: a rash
pain:
  names: [pain, pains]
  icd10: R52 M796 M255 G89
  icd9: 7295 7194 338
  course: symptom
  weight: 0
  lay: pain
other_symptom: {icd10: R, icd9: 78 79, course: symptom, weight: 1}

# Codes for circumstances, not for illness
circumstance: {icd10: Z V W X Y, icd9: V E, snomed: 160903007 160904001 73595000 423315002 422650009 314529007 224299000
    224295006 741062008 73438004 266934004 105531004 424393004 706893006 266948004 160968000, course: context, weight: 0}
