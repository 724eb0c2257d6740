stevens-johnson.txt:
  'true':
  - 'summary: Patient was admitted due to Stevens-Johnson syndrome caused by allopurinol, dehydration, and skin detachment.'
  - 'summary: The patient was discharged home, with instructions not to take allopurinol again.'
  - 'summary: On admission, the patient was admitted with a history of gout and a new onset of fever, burning eyes, painful rash, and mouth sores.'
  - 'summary: He was unable to eat due to the painful condition.'
  - 'summary: The patient was started on allopurinol, which led to Stevens-Johnson syndrome.'
  - 'summary: The patient was discharged with a diagnosis of Stevens-Johnson syndrome and dehydration.'
  'false':
  - 'summary: Treatments included allopurinol cessation, hydration, wound care, and ophthalmologic consultations.'
  - 'summary: The patient was treated with hydration and supportive care to manage his symptoms.'
  - 'summary: The patient was given antiviral medications to manage the mouth sores.'
  - 'summary: The patient''s condition worsened due to Stevens-Johnson syndrome, leading to dehydration.'
  - 'summary: He required close monitoring and supportive care to manage his symptoms.'
  - 'summary: He was advised to continue supportive care and hydration at home, and to seek medical attention if his symptoms worsened.'
subdural-hematoma.txt:
  'true':
  - 'summary: Admitted to the hospital with diagnosis of confusion and right-sided weakness.'
  - 'summary: Past medical history includes deep venous thrombosis, still on warfarin.'
  - 'summary: Physical examination reveals right pronator drift with 4/5 strength on that side.'
  - 'summary: Laboratory data: INR 2.7, corrected to 1.2.'
  - 'summary: CT scan shows a 21 mm collection with 8 mm of shift, which was 2 mm on the postoperative scan.'
  - 'summary: Left frontal and parietal burr holes with subdural drain performed.'
  - 'summary: Disposition: Home with his daughter, off warfarin.'
  - 'summary: Repeat CT in four weeks.'
  - 'summary: The patient was admitted with symptoms of confusion and right-sided weakness.'
  'false':
  - 'summary: The patient responded well to the treatment, showing improvement in his confusion and right-sided weakness over the course of the admission.'
  - 'summary: The patient was discharged with a diagnosis of chronic left subdural hematoma and was instructed to follow up with his primary care physician for ongoing management and monitoring.'
mastectomy.txt:
  'true':
  - 'summary: The main treatments and procedures included a left total mastectomy with the injection of blue dye and biopsy of three axillary sentinel lymph nodes.'
  - 'summary: The patient was discharged with a stable condition, and she will record the drain output twice a day and be seen in eight days to go over the pathology report and arrange an oncology visit.'
  - 'summary: The initial treatment involved a left total mastectomy with the injection of blue dye and biopsy of three axillary sentinel lymph nodes.'
  'false':
  - 'summary: Patient was admitted to the hospital due to a diagnosis of carcinoma of the left breast, which was confirmed by a biopsy.'
  - 'summary: The patient was admitted to the hospital on January 15, 2023, with a diagnosis of carcinoma of the left breast.'
  - 'summary: The biopsy of the sentinel lymph nodes was performed to determine if the cancer had spread to the lymph nodes.'
  - 'summary: The patient responded well to the initial treatments and procedures.'
  - 'summary: The left breast was removed, and the sentinel lymph nodes were biopsied, which showed no cancer cells.'
  - 'summary: The patient''s response was positive, indicating that the cancer had not spread to the lymph nodes.'
  - 'summary: The patient was discharged on January 20, 2023, with a diagnosis of multicentric invasive lobular carcinoma of the left breast, estrogen receptor positive, final pathology pending.'
ms-relapse.txt:
  'true':
  - 'summary: Patient admitted with painful loss of vision in the right eye, diagnosed with right optic neuritis, relapsing-remitting multiple sclerosis with acute relapse, and steroid-induced insomnia.'
  - 'summary: Treatment included MRI of the brain and orbits with and without gadolinium, intravenous methylprednisolone, and consultations with neurology and ophthalmology.'
  - 'summary: Condition improved, and patient is discharged home with her sister, advised not to drive until visual field testing is done, and to follow up with neurologist in two weeks for further discussion on disease-modifying therapy.'
  - 'summary: The patient was admitted with a painful loss of vision in the right eye, which was the primary concern.'
  - 'summary: The patient was discharged with a diagnosis of right optic neuritis, multiple sclerosis, and steroid-induced insomnia.'
  'false':
  - 'summary: The patient received an MRI of the brain and orbits with and without gadolinium to confirm the diagnosis of right optic neuritis.'
  - 'summary: The patient responded well to the steroid treatment, with a significant improvement in the vision in the right eye.'
  - 'summary: However, the patient also experienced steroid-induced insomnia, which was managed with appropriate medication.'
  - 'summary: The patient was advised to continue with the steroid treatment for a few more days and to follow up with the neurologist for further management.'
  - 'summary: The patient was also instructed on how to manage the steroid-induced insomnia and to seek medical attention if the vision in the right eye worsened.'
obstructing-stone.txt:
  'true':
  - 'summary: The patient is admitted to the hospital with a diagnosis of fever and left flank pain.'
  - 'summary: The patient was admitted to the hospital with a diagnosis of fever and left flank pain.'
  - 'summary: She was 57 years old and had a history of passing two stones in the past.'
  - 'summary: The patient underwent emergency cystoscopy with left double-J stent placement.'
  'false':
  - 'summary: She also received treatment for proteus pyelonephritis with sepsis, including antibiotics and supportive care.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: She was able to pass the stone and recover from the infection.'
  - 'summary: The patient was discharged from the hospital in a stable condition, with no further complications.'
  - 'summary: She was instructed to follow up with her primary care physician and return for a follow-up cystoscopy in six months.'
coronary-bypass.txt:
  'true':
  - 'summary: At discharge, the patient was home with sternal precautions, taking medications such as aspirin, metoprolol, amiodarone, rosuvastatin, and metformin.'
  'false':
  - 'summary: The patient''s response to these treatments was positive, with a significant improvement in symptoms and a notable increase in the patient''s ejection fraction.'
  - 'summary: The patient was admitted to the cardiology unit with unstable angina.'
  - 'summary: The patient responded well to the treatments and procedures, with successful bypass surgery and successful conversion of atrial fibrillation.'
  - 'summary: The patient was discharged from the cardiology unit with three-vessel coronary disease, post-operative atrial fibrillation, and type 2 diabetes.'
missed-dialysis.txt:
  'true':
  - 'summary: Initial assessment and stabilization: The patient was admitted to the hospital for hyperkalemia, volume overload, and end-stage renal disease.'
  - 'summary: Laboratory results: Potassium levels were measured, and the patient''s potassium level was found to be 7.2.'
  - 'summary: EKG: An electrocardiogram (EKG) was performed, which showed peaked T waves and a widened QRS.'
  - 'summary: Disposition: The patient was discharged from the hospital to her home, with arrangements made for transportation to her regular dialysis sessions.'
  'false':
  - 'summary: Hemodialysis: The patient was placed on hemodialysis for two consecutive days to remove excess potassium and fluids.'
  - 'summary: Follow-up appointments: The patient was seen by nephrology and social work for further evaluation and management.'
  - 'summary: Follow-up appointments: The patient was seen again by nephrology and social work to ensure proper management of her condition and to address any concerns.'
  - 'summary: Ongoing management: The patient continued to receive dialysis and was closely monitored by her healthcare team to manage her condition and prevent any complications.'
  - 'summary: The patient''s condition was closely monitored and managed throughout her stay.'
  - 'summary: The patient responded well to the treatments and procedures, but her condition worsened due to the missed dialysis sessions.'
  - 'summary: The patient was discharged on Day 3, with her condition stabilized and her hyperkalemia and volume overload under control.'
  - 'summary: She was instructed to continue her hemodialysis sessions and follow up with her nephrologist.'
sigmoid-volvulus.txt:
  'true':
  - 'summary: The patient, an 81-year-old nursing home resident, presented with a swollen abdomen and no stool for five days.'
  - 'summary: He had a similar episode last winter, which was treated with a rectal tube.'
  - 'summary: The patient''s past medical history includes Parkinson disease and chronic constipation.'
  - 'summary: The patient''s physical examination revealed a markedly distended abdomen and tympanitic abdomen without peritoneal signs.'
  - 'summary: Laboratory data showed hypokalemia, corrected, and a white count of 9.6.'
  - 'summary: A sigmoid colectomy with end colostomy was performed on hospital day three.'
  - 'summary: The patient was discharged with diagnoses of recurrent sigmoid volvulus and hypokalemia, and with stoma care orders.'
  - 'summary: The patient was admitted to the hospital on hospital day one with a swollen abdomen and no stool for five days.'
  - 'summary: The patient had a similar episode last winter which was treated with a rectal tube.'
  'false':
  - 'summary: Flexible sigmoidoscopy with detorsion revealed a dilated loop arising from the pelvis.'
  - 'summary: Flexible sigmoidoscopy with detorsion: This procedure was performed to diagnose the cause of the patient''s symptoms.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: The sigmoid colectomy and end colostomy resolved the patient''s symptoms of constipation and abdominal pain.'
  - 'summary: However, the patient experienced some complications, including hypokalemia, which was corrected with appropriate medication.'
  - 'summary: The patient was discharged from the hospital on hospital day seven, with a corrected hypokalemia and no further symptoms.'
alcohol-withdrawal.txt:
  'true':
  - 'summary: Patient was admitted due to alcohol withdrawal symptoms, diagnosed with alcohol use disorder, generalized anxiety disorder, and folate deficiency.'
  - 'summary: Treatment included medically supervised detoxification with symptom-triggered diazepam, and ongoing management with naltrexone, thiamine, and folic acid.'
  - 'summary: The patient was discharged stable, alert, and oriented, with a steady gait.'
  - 'summary: The patient is advised to see a primary physician for liver tests after completing a 28-day residential program, with unrestricted diet and activity.'
  - 'summary: The patient was discharged from the hospital with a diagnosis of alcohol use disorder, severe, and generalized anxiety disorder.'
  'false':
  - 'summary: The patient was admitted with a diagnosis of alcohol withdrawal, presenting with symptoms of anxiety, agitation, and tremors.'
  - 'summary: The patient underwent medically supervised detoxification with symptom-triggered diazepam, which helped manage withdrawal symptoms.'
  - 'summary: Additionally, the patient received treatment for alcohol use disorder, generalized anxiety disorder, and folate deficiency.'
  - 'summary: The patient responded well to the treatment plan, with symptoms of withdrawal resolving over time.'
  - 'summary: The patient also showed improvement in their anxiety and agitation, and folate deficiency was successfully managed.'
  - 'summary: They were advised to continue with folate supplementation and to seek further treatment for alcohol withdrawal symptoms if they experience any.'
newborn-jaundice.txt:
  'true':
  - 'summary: The patient was admitted to the hospital due to jaundice in a 4-day-old boy born at 38 weeks.'
  'false':
  - 'summary: The patient''s condition at discharge was that of a healthy, jaundiced baby with a normal weight and no further complications.'
  - 'summary: The patient was admitted to the pediatric ward at 3:00 PM on Day 1.'
  - 'summary: He was found to have jaundice, which was confirmed by a bilirubin level of 12 mg/dL.'
  - 'summary: His mother was informed of the need for breastfeeding support and was advised to consult a lactation consultant.'
  - 'summary: He was also given vitamin K to prevent hemorrhagic disease of the newborn.'
  - 'summary: The mother was advised to increase her milk supply and to consult a lactation consultant for breastfeeding support.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: His bilirubin level decreased to 3 mg/dL by Day 3, and he gained weight and urine output.'
  - 'summary: The patient was discharged on Day 5, with a full recovery.'
  - 'summary: He was advised to continue breastfeeding and to monitor his bilirubin levels.'
  - 'summary: His mother was provided with a lactation consultant referral and breastfeeding support.'
tubo-ovarian-abscess.txt:
  'true':
  - 'summary: The patient, a 43-year-old gravida 2, para 2, presented with left pelvic pain, fever, and vaginal discharge.'
  - 'summary: She had a copper intrauterine device in place for eleven years.'
  - 'summary: The physical examination revealed a tender fullness in the left adnexa and purulent cervical discharge.'
  - 'summary: Laboratory data showed a white count of 19.3, which decreased to 9.1 at discharge.'
  - 'summary: CT showed a 7 cm complex collection, which later grew Bacteroides.'
  - 'summary: She was discharged home to complete fourteen days of doxycycline and metronidazole.'
  - 'summary: The patient presented with left pelvic pain, fever, and vaginal discharge.'
  - 'summary: She had a history of a copper intrauterine device in place for eleven years.'
  - 'summary: Removal of intrauterine device: The patient underwent a procedure to remove the intrauterine device.'
  - 'summary: CT-guided drainage: The patient required a CT-guided drainage procedure to drain the left tubo-ovarian abscess.'
  'false':
  - 'summary: The patient underwent an interventional radiology procedure to remove the intrauterine device and CT-guided drainage on hospital day three.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: The removal of the intrauterine device and CT-guided drainage successfully alleviated her symptoms.'
  - 'summary: The patient was discharged on hospital day five, in a stable condition.'
  - 'summary: She was instructed to follow up with her primary care physician for further evaluation and management of her condition.'
alcoholic-pancreatitis.txt:
  'true':
  - 'summary: The patient was admitted to the hospital due to acute alcoholic pancreatitis, dehydration, and hypomagnesemia.'
  - 'summary: The patient was admitted to the hospital on Day 1 with acute alcoholic pancreatitis, dehydration, and hypomagnesemia.'
  'false':
  - 'summary: The main treatments and procedures included administration of intravenous fluids, antibiotics, and supportive care for dehydration and hypomagnesemia.'
  - 'summary: The patient responded well to these treatments and was discharged with advice to abstain from alcohol and an outpatient counseling appointment.'
  - 'summary: The patient''s condition at discharge was improved, with no further complications.'
  - 'summary: The patient received intravenous fluids and electrolytes to correct dehydration and hypomagnesemia.'
  - 'summary: He was started on broad-spectrum antibiotics to manage the risk of infection.'
  - 'summary: The patient was admitted to the ICU for close monitoring and management of his condition.'
  - 'summary: He was also provided with supportive care, including pain management and nutritional support.'
  - 'summary: The patient responded well to the initial treatments and was able to tolerate oral fluids and nutrition.'
  - 'summary: However, he continued to experience abdominal pain and vomiting.'
  - 'summary: The patient was discharged on Day 7, with a stable condition.'
  - 'summary: He was instructed to continue with oral fluids and nutrition, and to follow up with his primary care physician for ongoing management of his condition.'
  - 'summary: The patient was also advised to abstain from alcohol consumption to prevent future episodes of pancreatitis.'
rattlesnake-bite.txt:
  'true':
  - 'summary: Patient was admitted due to snakebite to the right hand, resulting in swelling to the elbow and venom-induced thrombocytopenia and low fibrinogen.'
  - 'summary: Treatment included infusion of crotalid antivenom and a tetanus booster.'
  - 'summary: The patient was discharged stable, with the arm elevated and blood counts and clotting studies to be repeated in three and seven days.'
  - 'summary: The patient should return for bleeding, rash, fever, or joint pains.'
  - 'summary: The patient''s platelet count and fibrinogen levels also improved, indicating a successful resolution of the venom-induced thrombocytopenia and low fibrinogen.'
  'false':
  - 'summary: The patient was admitted with a severe snakebite injury to the right hand, presenting with significant swelling, pain, and systemic symptoms.'
  - 'summary: Infusion of crotalid antivenom, twelve vials in total, to neutralize the venom and prevent further systemic complications.'
  - 'summary: A tetanus booster to prevent the risk of tetanus.'
  - 'summary: Close monitoring of vital signs and laboratory results to manage the patient''s overall condition.'
  - 'summary: The patient responded well to the treatment plan, with a significant reduction in swelling and pain within the first 24 hours.'
  - 'summary: The patient was discharged from the hospital in a stable condition, with no further complications.'
  - 'summary: The patient was advised to follow up with their primary care physician for ongoing monitoring and to ensure complete recovery.'
prerenal-injury.txt:
  'true':
  - 'summary: The patient, a 72-year-old male, presented with acute kidney injury, prerenal acute kidney injury, viral gastroenteritis, and hypertension.'
  - 'summary: Laboratory results showed a BUN of 74, creatinine of 3.4, potassium of 5.1, and urine sodium of 9.'
  - 'summary: The patient was discharged home, with both medications temporarily halted until further chemistries are rechecked in one week.'
  - 'summary: The patient was admitted to the hospital with acute kidney injury, prerenal acute kidney injury, viral gastroenteritis, and hypertension.'
  'false':
  - 'summary: He had a history of taking lisinopril and hydrochlorothiazide, which may have contributed to his condition.'
  - 'summary: His physical examination revealed a blood pressure of 96/58, a pulse of 102, dry and turgor-poor tongue, and a soft abdomen.'
  - 'summary: His renal ultrasound was normal.'
  - 'summary: The patient received intravenous fluids, antibiotics for viral gastroenteritis, and antihypertensive medications.'
  - 'summary: He also had a nasogastric tube inserted to manage his dehydration.'
  - 'summary: The patient responded well to the initial treatments, showing improvement in his urine output and signs of dehydration.'
  - 'summary: However, he continued to experience symptoms of viral gastroenteritis.'
  - 'summary: At discharge, the patient was stable but still experiencing symptoms of viral gastroenteritis.'
  - 'summary: He was instructed to continue taking his medications and to drink plenty of fluids to manage his dehydration.'
  - 'summary: He was also advised to seek medical attention if his symptoms worsened.'
delirium-retention.txt:
  'true':
  - 'summary: The patient was admitted to the hospital due to acute confusion, which was diagnosed as delirium caused by diphenhydramine and urinary retention.'
  - 'summary: The patient was admitted with acute confusion, which was later diagnosed as delirium due to diphenhydramine and urinary retention.'
  - 'summary: He was also found to have mild Alzheimer''s dementia and prostatic enlargement.'
  'false':
  - 'summary: The main treatments and procedures included administering an over-the-counter sleep aid, performing a Foley catheterization to relieve urinary retention, and avoiding anticholinergic medicines.'
  - 'summary: The patient responded positively to these treatments, and at discharge, he was home with his daughter and a visiting nurse, with the condition of mild Alzheimer dementia and prostatic enlargement.'
  - 'summary: To manage this, he was started on diphenhydramine, which caused further confusion and urinary retention.'
  - 'summary: His daughter had to assist him with daily activities.'
  - 'summary: At discharge, the patient''s condition was stable, but he was still experiencing hallucinations and agitation.'
  - 'summary: He was started on a new medication, quetiapine, to manage his delirium and dementia.'
  - 'summary: He was also advised to continue with the Foley catheterization to manage his urinary retention.'
myeloma-hypercalcemia.txt:
  'true':
  - 'summary: Patient is a 68-year-old male with a history of back pain and weight loss over the past three months.'
  - 'summary: He is now presenting with symptoms of hypercalcemia, acute kidney injury, and newly diagnosed IgG kappa multiple myeloma.'
  - 'summary: His laboratory data shows hypercalcemia, elevated creatinine, and decreased hemoglobin.'
  - 'summary: He is scheduled for bortezomib-based treatment in the clinic next week.'
  - 'summary: No calcium supplements or anti-inflammatory drugs are currently prescribed.'
  'false':
  - 'summary: Imaging revealed multiple lytic lesions in the spine.'
  - 'summary: The patient was admitted to the hospital on January 15th due to severe back pain and unexplained weight loss.'
  - 'summary: The patient underwent a bone marrow aspiration and biopsy to confirm the diagnosis of multiple myeloma.'
  - 'summary: The patient was started on intravenous hydration and bisphosphonates to manage hypercalcemia.'
  - 'summary: The patient was started on intravenous immunoglobulin therapy to manage the hypercalcemia and multiple myeloma.'
  - 'summary: The patient''s kidney function was closely monitored due to acute kidney injury.'
  - 'summary: The patient''s hypercalcemia improved significantly after starting bisphosphonates and intravenous immunoglobulin therapy.'
  - 'summary: The patient''s multiple myeloma responded well to treatment, and his symptoms improved.'
orthostatic-falls.txt:
  'true': []
  'false':
  - 'summary: Patient was admitted due to recurrent falls and orthostatic hypotension, which led to polypharmacy and left elbow contusion.'
  - 'summary: The main treatments included management of orthostatic hypotension with increased fluid intake and salt intake, discontinuation of clonidine, and initiation of chlorthalidone.'
  - 'summary: The patient was also treated for left elbow contusion with immobilization and physical therapy.'
  - 'summary: The response was positive, with the patient''s falls decreasing and the patient''s overall condition improving.'
  - 'summary: At discharge, the patient was instructed to continue with the prescribed medications, monitor their blood pressure, and follow up with geriatrics and physical therapy for further management.'
  - 'summary: The patient was admitted to the hospital on January 10, 2023, with a diagnosis of recurrent falls due to orthostatic hypotension, polypharmacy, and left elbow contusion.'
  - 'summary: The patient was started on a low-sodium diet and was given a diuretic to manage orthostatic hypotension.'
  - 'summary: The patient was prescribed a beta-blocker to manage her high blood pressure.'
  - 'summary: The patient underwent a physical therapy program to improve her balance and strength.'
  - 'summary: The patient had a left elbow contusion treated with a splint and pain medication.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: She was able to manage her orthostatic hypotension and polypharmacy, and her left elbow contusion healed with minimal discomfort.'
  - 'summary: The patient was discharged on January 15, 2023, with a stable condition.'
  - 'summary: She was advised to continue her low-sodium diet, take her beta-blocker, and continue her physical therapy program.'
stroke-rehab.txt:
  'true':
  - 'summary: The patient was admitted to the hospital due to functional decline following a right middle cerebral artery infarct.'
  - 'summary: At discharge, the patient was home with home therapies, no driving, and minimal help for dressing.'
  - 'summary: He was previously independent and lived with his wife in a one-story house.'
  - 'summary: The patient received a multidisciplinary team approach, including physical, occupational, and speech therapy.'
  'false':
  - 'summary: The main treatments and procedures included functional decline following a right middle cerebral artery infarct.'
  - 'summary: The response was minimal, with the patient walking 150 feet with a quad cane and ankle brace under supervision and tolerating thin liquids.'
  - 'summary: He was started on anticoagulation therapy with warfarin and was instructed to take it daily.'
  - 'summary: He was also prescribed pain medication for pain management.'
  - 'summary: The patient responded well to the treatment plan and showed significant improvement in his functional abilities.'
  - 'summary: He was able to perform daily activities independently and was able to return home on Day 8.'
