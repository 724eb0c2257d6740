lymphoma-chemo.txt:
  'true':
  - 'summary: Patient was admitted for scheduled chemotherapy due to high-grade B-cell lymphoma, stage III.'
  - 'summary: The patient is stable and will return for a growth factor injection and blood counts twice weekly.'
  - 'summary: The patient was scheduled for chemotherapy and was undergoing treatment.'
  - 'summary: The patient received cycle three of dose-adjusted EPOCH with rituximab, given through the existing chest port.'
  'false':
  - 'summary: The main treatments included cycle three of dose-adjusted EPOCH with rituximab, given through the existing chest port, and intrathecal methotrexate for chemotherapy-related nausea.'
  - 'summary: The patient was admitted to the oncology unit on [date] with a diagnosis of high-grade B-cell lymphoma, stage III.'
  - 'summary: Additionally, a lumbar puncture with intrathecal methotrexate was performed to assess for the presence of lymphoma in the central nervous system.'
  - 'summary: The patient responded well to chemotherapy and showed significant improvement in their condition.'
  - 'summary: The chemotherapy regimen was well-tolerated, and the patient experienced minimal side effects.'
  - 'summary: At discharge, the patient was in a stable condition, with no significant complications.'
  - 'summary: The patient was discharged on [date] with a follow-up appointment scheduled for [date] to monitor their progress and adjust the treatment plan as needed.'
pericarditis.txt:
  'true':
  - 'summary: Admission: The patient is admitted to the hospital due to pleuritic chest pain, acute pericarditis, and a small pericardial effusion.'
  - 'summary: Initial Assessment: The patient''s temperature is 100.6°F, pulse is 98 bpm, and blood pressure is 122/74 without paradox.'
  - 'summary: Neck veins are flat.'
  - 'summary: There are no signs of tamponade.'
  - 'summary: Laboratory Data: The patient''s white blood count is 11.4, and the C-reactive protein (CRP) level is 86 mg/L.'
  - 'summary: The troponin level is normal twice.'
  - 'summary: An echocardiogram shows a small pericardial effusion without tamponade.'
  - 'summary: Follow-up: The patient is discharged home on an ibuprofen taper and three months of colchicine.'
  - 'summary: No competitive sports are allowed until cleared by the physician.'
  - 'summary: The patient was admitted to the hospital with a diagnosis of pleuritic chest pain.'
  - 'summary: The patient was discharged from the hospital with a diagnosis of acute pericarditis, presumed viral, and a small pericardial effusion.'
  'false':
  - 'summary: Treatment: The patient is started on ibuprofen for pain management and colchicine for prevention of recurrence.'
  - 'summary: The patient received treatment for acute pericarditis, which included anti-inflammatory medications and pain management.'
  - 'summary: A small pericardial effusion was detected and managed conservatively with observation and fluid management.'
  - 'summary: The patient responded well to the initial treatment and showed improvement in his symptoms.'
  - 'summary: He was instructed to continue with anti-inflammatory medications and to monitor his condition closely.'
pyelonephritis.txt:
  'true':
  - 'summary: The patient was admitted to the hospital due to a diagnosis of acute right pyelonephritis with E. coli bacteremia.'
  - 'summary: The patient was 34 years old and had a week of burning on urination followed by two days of rigors and right flank pain.'
  - 'summary: She had been unable to keep down liquids since last night.'
  - 'summary: The patient was treated with antibiotics for acute right pyelonephritis with E. coli bacteremia.'
  'false':
  - 'summary: The main treatments and procedures included administration of ceftriaxone and ciprofloxacin for bacterial infections, and the patient was discharged home to complete her antibiotics.'
  - 'summary: The response to treatment was good, and the patient''s condition at discharge was described as good.'
  - 'summary: The patient was admitted to the hospital on a Monday morning with a diagnosis of fever and flank pain.'
  - 'summary: She received intravenous fluids to help her stay hydrated.'
  - 'summary: The patient responded well to the treatment and was able to keep down liquids by the end of the day.'
  - 'summary: She was discharged on Tuesday morning with instructions to continue taking antibiotics and to follow up with her primary care physician.'
  - 'summary: The patient was discharged feeling much better and was able to go home with her family.'
  - 'summary: She was instructed to follow up with her primary care physician to ensure that the infection was fully resolved and to discuss any further treatment or management plans.'
hepatic-encephalopathy.txt:
  'true':
  - 'summary: Patient was admitted due to altered mental status, sleepiness, and muddled speech, with a history of cirrhosis and small esophageal varices.'
  - 'summary: The patient was admitted with an altered mental status, which was the primary concern.'
  'false':
  - 'summary: The patient responded well to these treatments, with a decrease in ammonia levels and improvement in mental status.'
  - 'summary: At discharge, the patient was drowsy but oriented to person only, with a diagnosis of hepatic encephalopathy due to missed lactulose and cirrhosis with ascites.'
  - 'summary: The patient was instructed to return to the hospital if symptoms worsen and was advised not to drive.'
  - 'summary: The patient underwent diagnostic paracentesis to assess the severity of her ascites.'
  - 'summary: The patient responded positively to the paracentesis procedure, which helped alleviate her ascites and improve her mental status.'
  - 'summary: She was also started on lactulose to manage her constipation and prevent further encephalopathy.'
  - 'summary: At discharge, the patient was stable and her mental status had improved significantly.'
  - 'summary: She was still on lactulose and was advised to continue with close monitoring of her liver function and ascites.'
pneumothorax.txt:
  'true':
  - 'summary: The catheter was removed at the bedside.'
  - 'summary: The patient was also advised to quit smoking and avoid scuba diving.'
  - 'summary: The patient was discharged home with good condition, on room air, and was instructed to return for a chest x-ray in two weeks and to seek immediate medical attention if experiencing sudden breathlessness.'
  - 'summary: The patient underwent a procedure to place a 14-French pigtail catheter in the right pleural space under local anesthesia.'
  - 'summary: The catheter was then removed at the bedside.'
  - 'summary: The patient was discharged from the hospital with a diagnosis of nicotine dependence and a history of primary spontaneous pneumothorax.'
  'false':
  - 'summary: The diagnosis was confirmed through imaging tests.'
  - 'summary: The patient responded well to the treatment, and the pneumothorax was successfully managed.'
  - 'summary: They were advised to quit smoking and to seek medical attention if they experienced any further episodes of pneumothorax.'
lupus-nephritis.txt:
  'true':
  - 'summary: Patient was admitted due to a month of leg swelling, foamy urine, and a fifteen-pound weight gain, with a history of systemic lupus erythematosus.'
  - 'summary: The main treatments included hydroxychloroquine, furosemide, amlodipine, and mycophenolate.'
  - 'summary: The patient''s laboratory data showed elevated creatinine, improving to 1.3, and low complements.'
  - 'summary: The patient was discharged home on prednisone, mycophenolate, hydroxychloroquine, and furosemide, with contraception review.'
  - 'summary: The patient''s condition at discharge was characterized by class IV lupus nephritis, nephrotic syndrome, and secondary hypertension.'
  - 'summary: On admission, the patient was a 28-year-old woman with systemic lupus erythematosus (SLE) presenting with leg swelling, foamy urine, and a 15-pound weight gain.'
  - 'summary: She had been taking hydroxychloroquine only.'
  - 'summary: The patient was discharged with a diagnosis of class IV lupus nephritis, nephrotic syndrome, and secondary hypertension.'
  'false':
  - 'summary: Ultrasound-guided kidney biopsy: This was performed to confirm the diagnosis of class IV lupus nephritis and to assess the extent of kidney damage.'
  - 'summary: Nephrotic syndrome: The patient was started on diuretics and corticosteroids to manage the edema and proteinuria.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: She showed significant improvement in her leg swelling, urine output, and weight gain.'
  - 'summary: Her kidney biopsy confirmed the diagnosis of class IV lupus nephritis and secondary hypertension.'
  - 'summary: She was instructed to continue her medications and follow-up with her healthcare provider regularly.'
ischemic-stroke.txt:
  'true':
  - 'summary: The patient, a 71-year-old woman, presented with acute stroke symptoms, including expressive aphasia, facial droop, and arm weakness on the right side.'
  - 'summary: She was diagnosed with a left middle cerebral artery infarct and newly recognized paroxysmal atrial fibrillation.'
  - 'summary: The patient was admitted with an acute stroke, presenting with left middle cerebral artery infarct and cardioembolic origin.'
  'false':
  - 'summary: Intravenous thrombolysis was initiated, and she was admitted to the hospital for acute inpatient rehabilitation.'
  - 'summary: She is now on apixaban and atorvastatin, and her condition is monitored closely.'
  - 'summary: Intravenous thrombolysis was performed to dissolve the clot and restore blood flow to the affected area.'
  - 'summary: The patient responded well to the thrombolytic treatment, showing significant improvement in her motor and cognitive functions.'
  - 'summary: She was advised to continue anticoagulation therapy and follow up with her primary care physician for regular check-ups.'
breakthrough-seizure.txt:
  'true':
  - 'summary: The patient is admitted to the hospital for evaluation of breakthrough seizures due to missed medication.'
  - 'summary: The patient''s EEG shows no ongoing seizure activity.'
  - 'summary: The patient is advised to avoid driving, ladders, and swimming alone until cleared by neurology.'
  'false':
  - 'summary: The patient is evaluated by a neurologist and undergoes a head CT scan to rule out any structural abnormalities.'
  - 'summary: The patient is discharged with a 90-day supply of levetiracetam in hand and instructed to resume medication as prescribed.'
  - 'summary: The patient is discharged home and instructed to follow up with the neurologist as needed.'
  - 'summary: The patient was admitted to the hospital on a Monday morning with a history of generalized convulsions at work.'
  - 'summary: He had been experiencing seizures for the past two years, with a history of levetiracetam use.'
  - 'summary: The patient was started on levetiracetam, which was discontinued after five days due to a missed dose.'
  - 'summary: The patient received intravenous phenytoin for the duration of his stay.'
  - 'summary: The patient was also given anticonvulsant medications to manage his seizures.'
  - 'summary: The patient responded well to the treatment and his seizures were well-controlled.'
  - 'summary: He was able to return to work after his discharge.'
  - 'summary: The patient was discharged on Tuesday morning, feeling well and able to return to work.'
  - 'summary: He was advised to continue taking his anticonvulsant medications and to contact the hospital if he experienced any seizures.'
partial-nephrectomy.txt:
  'true':
  - 'summary: Patient admitted with incidental right renal mass, diagnosed as clear cell renal cell carcinoma.'
  - 'summary: Treatment involved robot-assisted laparoscopic partial nephrectomy with warm ischemia time of seventeen minutes.'
  - 'summary: Condition on discharge is good, with no strenuous activity for a month and wound check in two weeks.'
  - 'summary: Surveillance imaging in six months is recommended.'
  - 'summary: The patient was admitted with an incidental discovery of a right renal mass.'
  - 'summary: The patient underwent a robot-assisted laparoscopic right partial nephrectomy with intraoperative ultrasound.'
  - 'summary: The procedure was performed to remove the right renal mass, which was found to be a clear cell renal cell carcinoma of the lower pole of the right kidney, measuring 3.2 cm in size.'
  - 'summary: The margins were found to be negative.'
  'false':
  - 'summary: The patient responded well to the treatment and procedure.'
  - 'summary: The warm ischemia time was seventeen minutes, which was within the acceptable range.'
  - 'summary: The patient was discharged in stable condition, with no further complications or issues related to the treatment or procedure.'
  - 'summary: The patient was advised to follow up with regular check-ups and to manage their essential hypertension with appropriate medications.'
child-asthma.txt:
  'true':
  - 'summary: Upon discharge, the patient was found to have mild persistent asthma.'
  'false':
  - 'summary: The patient is admitted to the hospital for status asthmaticus, which is resolved after five days of prednisolone treatment.'
  - 'summary: The patient is seen in the clinic for follow-up, and her asthma action plan is reviewed.'
  - 'summary: The patient is seen in the clinic for follow-up, and her lung function is reassessed.'
  - 'summary: The patient was admitted to the pediatric ward on a Monday morning, presenting with a history of asthma that had worsened after a sleepover at a house with two cats.'
  - 'summary: She had been experiencing frequent coughing and wheezing episodes, which were only briefly relieved with Albuterol at home.'
  - 'summary: Upon admission, the patient was started on high-dose inhaled corticosteroids and albuterol via nebulizer.'
  - 'summary: She was also prescribed oral prednisone for the duration of her stay.'
  - 'summary: The patient''s condition was monitored closely, and her oxygen saturation levels were regularly checked.'
  - 'summary: The patient responded well to the initial treatments, with her oxygen saturation levels improving significantly.'
  - 'summary: However, she continued to experience frequent coughing and wheezing episodes, which required additional treatments.'
  - 'summary: She was prescribed oral corticosteroids and albuterol via nebulizer, and her oxygen saturation levels continued to improve.'
pulmonary-embolism.txt:
  'true':
  - 'summary: Patient was admitted to the hospital due to acute pulmonary embolism and left popliteal deep venous thrombosis.'
  - 'summary: The patient presented with sudden right-sided chest pain and dyspnea three days after a 14-hour bus trip.'
  - 'summary: She was a 43-year-old woman with no family history of clotting.'
  'false':
  - 'summary: The main treatments included anticoagulation therapy, anticoagulation medication, and at-home management of symptoms.'
  - 'summary: The patient responded well to these treatments, and at discharge, the condition was stable, with no further complications.'
  - 'summary: She had a history of a left calf aching for the past three days.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: She was discharged on anticoagulation therapy and was advised to rest and avoid strenuous activities for a few weeks.'
  - 'summary: The patient was discharged in a stable condition, with no further complications.'
  - 'summary: She was advised to follow up with her primary care physician for regular check-ups and to continue her anticoagulation therapy.'
hemophilia-bleed.txt:
  'true':
  - 'summary: Patient admitted with painful swelling of the right knee, diagnosed as spontaneous hemarthrosis and severe hemophilia A without inhibitor.'
  - 'summary: Treatment included ultrasound, recombinant factor VIII infusions, and consultations with hematology, physical therapy, and social work.'
  - 'summary: Condition improved, with patient walking with crutches and disposition to home for regular prophylaxis.'
  - 'summary: The patient was admitted with a painful swelling of the right knee, which was diagnosed as spontaneous hemarthrosis.'
  - 'summary: The patient underwent ultrasound of the knee and serial infusions of recombinant factor VIII to manage the hemarthrosis.'
  - 'summary: However, the patient was also diagnosed with severe hemophilia A, without inhibitor, and a lapse in insurance led to missed prophylactic infusions.'
  - 'summary: The patient was discharged with a diagnosis of severe hemophilia A, without inhibitor, and a lapse in insurance leading to missed prophylactic infusions.'
  'false':
  - 'summary: The patient responded well to the treatment, and the hemarthrosis resolved.'
  - 'summary: The patient was advised to continue regular infusions of factor VIII and to seek medical attention immediately if any signs of hemarthrosis or bleeding occurred.'
mitral-repair.txt:
  'true':
  - 'summary: Admission: The patient is admitted to the hospital due to severe mitral regurgitation.'
  - 'summary: Diagnosis: The patient is diagnosed with myxomatous mitral valve disease with a flail posterior leaflet.'
  - 'summary: Surgery: The patient undergoes mitral valve repair with triangular resection and a 32 mm annuloplasty band, performed with intraoperative transesophageal echocardiography.'
  - 'summary: Discharge: The patient is discharged from the hospital, with a stable condition and the ability to ambulate.'
  - 'summary: Condition on Discharge: The patient is described as stable and ambulatory.'
  - 'summary: Disposition: The patient is discharged home on the fifth postoperative day.'
  - 'summary: Antibiotics: The patient is instructed to take antibiotics before dental work.'
  - 'summary: Follow-up: The patient is scheduled to follow up with the surgeon in three weeks and begin cardiac rehabilitation after that visit.'
  - 'summary: The patient was admitted with severe mitral regurgitation, diagnosed as Myxomatous mitral valve disease with a flail posterior leaflet.'
  - 'summary: The patient underwent mitral valve repair with triangular resection and a 32 mm annuloplasty band, performed with intraoperative transesophageal echocardiography.'
  'false':
  - 'summary: The patient responded well to the surgical intervention, with minimal postoperative bleeding and no need for blood transfusions.'
  - 'summary: The patient was discharged with a flail posterior leaflet mitral valve, expected postoperative blood loss anemia, and no need for further transfusions.'
heart-failure.txt:
  'true':
  - 'summary: Patient is a 74-year-old female with acute worsening of chronic systolic heart failure, ischemic cardiomyopathy, and hypokalemia.'
  - 'summary: She has been experiencing increasing breathlessness and leg swelling over the past ten days, which prompted her to visit the hospital.'
  - 'summary: Her past medical history includes bypass surgery, gout, and hypothyroidism.'
  - 'summary: Physical examination revealed increased neck veins, crackles in both lung fields, and pitting edema to the knees.'
  - 'summary: She is currently on a 2-gram sodium diet and is scheduled to see the heart failure clinic in one week.'
  'false':
  - 'summary: Laboratory results showed elevated BNP, normal potassium, and a decreased ejection fraction.'
  - 'summary: The patient was admitted to the hospital on a Monday, presenting with acute on chronic systolic heart failure, ischemic cardiomyopathy, and hypokalemia, corrected.'
  - 'summary: The patient received intravenous diuretics and water pills to manage fluid overload and heart failure.'
  - 'summary: She underwent an echocardiogram to confirm the diagnosis of ischemic cardiomyopathy and hypokalemia.'
  - 'summary: The patient was started on an angiotensin-converting enzyme (ACE) inhibitor and a beta-blocker to manage her heart failure.'
  - 'summary: She was also given potassium supplements to correct her hypokalemia.'
  - 'summary: The patient was placed on a cardiac monitor for the duration of her stay.'
  - 'summary: The patient responded well to the initial treatments and procedures.'
  - 'summary: Her breathlessness and leg swelling improved significantly within the first two days of admission.'
  - 'summary: She was able to move around more comfortably and was able to eat and drink without the need for additional water pills.'
splenic-laceration.txt:
  'true':
  - 'summary: The patient''s history of present illness included complaints of left flank and shoulder pain.'
  - 'summary: A physical examination revealed tenderness over the left lower ribs and upper abdomen, and a stable pelvis.'
  - 'summary: Laboratory data showed a serial hemoglobins of 12.6, 10.1, 9.7, and 9.8.'
  - 'summary: A pregnancy test was negative.'
  - 'summary: A splenic artery coil embolization was performed to treat the splenic laceration.'
  - 'summary: The patient was discharged home with instructions to avoid contact sports for three months.'
  - 'summary: The patient''s discharge diagnoses included a Grade IV splenic laceration and fractures of the left ninth and tenth ribs.'
  - 'summary: The admitting diagnosis was a blunt abdominal trauma.'
  - 'summary: The patient underwent splenic artery coil embolization to treat the grade IV splenic laceration.'
  - 'summary: The patient was discharged from the hospital with a grade IV splenic laceration and fractures of the left ninth and tenth ribs.'
  'false':
  - 'summary: The patient was admitted to the emergency department with a history of blunt abdominal trauma.'
  - 'summary: Additionally, fractures of the left ninth and tenth ribs were treated with rib fractures repair surgery.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: She was able to tolerate the splenic artery coil embolization and rib fractures repair surgery without significant complications.'
  - 'summary: She was instructed to follow up with her primary care physician for further evaluation and management of her injuries.'
premature-infant.txt:
  'true':
  - 'summary: Patient was admitted due to premature birth at 31 weeks with respiratory distress.'
  - 'summary: Treatments included surfactant administration, nasal CPAP, umbilical venous line, and phototherapy.'
  - 'summary: The patient''s respiratory distress resolved, apnea of prematurity resolved, and jaundice resolved.'
  - 'summary: The patient was discharged home on day 38 on fortified breast milk.'
  - 'summary: The patient was admitted with a diagnosis of premature birth at 31 weeks with respiratory distress.'
  - 'summary: The patient''s weight was 1,540 grams.'
  - 'summary: The patient''s respiratory distress syndrome, apnea of prematurity, and jaundice resolved.'
  - 'summary: The patient was discharged with a diagnosis of respiratory distress syndrome, apnea of prematurity, and jaundice.'
  'false':
  - 'summary: Surfactant administration: This was given to help the baby''s lungs function better.'
  - 'summary: Nasal CPAP: This was used to help the baby breathe more easily.'
  - 'summary: Umbilical cord venous line and phototherapy: These were used to help the baby''s body function better.'
  - 'summary: The patient responded well to the treatments and procedures.'
preeclampsia.txt:
  'true':
  - 'summary: The patient was admitted to the hospital at 35 weeks of pregnancy due to elevated blood pressure.'
  - 'summary: The main treatments and procedures included induction of labor and vaginal delivery of a 2,280 gram baby, followed by an Apgar score of 7 and 9.'
  - 'summary: The infant remains in the nursery.'
  - 'summary: Induction of labor and vaginal delivery of a 2,280 gram girl, Apgars 7 and 9.'
  'false':
  - 'summary: She was diagnosed with preeclampsia, a condition that can be life-threatening if left untreated.'
  - 'summary: She was discharged home three days later with a blood pressure check scheduled in three days.'
  - 'summary: She was experiencing a persistent headache and spots before her eyes, which were unremarkable in her prenatal care.'
  - 'summary: The patient responded well to the induction of labor and vaginal delivery, and her baby was delivered at 35 weeks and 5 days.'
  - 'summary: The patient was discharged from the hospital with preeclampsia, delivered preterm, and was in stable condition.'
ketoacidosis.txt:
  'true':
  - 'summary: The patient was admitted to the hospital due to diabetic ketoacidosis (DKA) caused by interrupted insulin delivery.'
  - 'summary: She had no fever, cough, or dysuria.'
  - 'summary: Upon admission, the patient was assessed and diagnosed with DKA due to interrupted insulin delivery.'
  'false':
  - 'summary: The main treatments and procedures included administration of intravenous fluids, insulin, and electrolyte replacement.'
  - 'summary: The patient responded well to these treatments, and her condition was resolved.'
  - 'summary: At discharge, the patient was instructed on proper insulin administration, hydration, and electrolyte management, and she was sent home with backup insulin pens and ketone strips.'
  - 'summary: She was immediately started on intravenous fluids and insulin therapy to correct her blood glucose levels.'
  - 'summary: The insulin pump cannula was removed and replaced with a new one to ensure continuous insulin delivery.'
  - 'summary: The patient responded well to the initial treatment and was able to maintain stable blood glucose levels.'
  - 'summary: She was also provided with education on proper insulin pump usage and management of DKA symptoms.'
  - 'summary: Upon discharge, the patient was stable and her blood glucose levels were well-controlled.'
  - 'summary: She was instructed to continue insulin therapy and monitor her blood glucose levels regularly.'
  - 'summary: She was also provided with a follow-up appointment with her primary care physician to ensure her diabetes management.'
pacemaker.txt:
  'true':
  - 'summary: The patient was discharged with a dual-chamber permanent pacemaker implanted via the left axillary vein under local anesthesia with moderate sedation.'
  - 'summary: The patient was advised to avoid raising the left arm above the shoulder or lifting more than ten pounds for four weeks, and to keep the incision dry until a wound check in the device clinic in seven to ten days.'
  - 'summary: The patient''s condition at discharge was described as good.'
  - 'summary: The patient underwent a dual-chamber permanent pacemaker implantation under local anesthesia with moderate sedation.'
  'false':
  - 'summary: Patient was admitted to the hospital due to symptomatic bradycardia, complete heart block, essential hypertension, benign prostatic hypertrophy, and osteoarthritis of both knees.'
  - 'summary: The patient was admitted with a diagnosis of symptomatic bradycardia, presenting with symptoms such as dizziness, fainting, and shortness of breath.'
  - 'summary: The procedure was successful, and the patient''s bradycardia was successfully treated.'
  - 'summary: The patient responded well to the treatment, and the pacemaker successfully restored a normal heart rate.'
  - 'summary: The patient was discharged from the hospital with a dual-chamber permanent pacemaker implanted, and the bradycardia was successfully treated.'
  - 'summary: The patient was advised to return for follow-up appointments to monitor the pacemaker''s performance and adjust the settings as needed.'
neutropenic-fever.txt:
  'true':
  - 'summary: Laboratory Results: Absolute neutrophil count (ANC) is 200 on admission and 1900 on day four.'
  - 'summary: Blood and urine cultures are negative.'
  - 'summary: Chest x-ray is clear.'
  - 'summary: Follow-up: The patient is discharged home, with plans to add pegfilgrastim to her next cycle of chemotherapy.'
  - 'summary: She was diagnosed with stage II breast cancer and was undergoing adjuvant chemotherapy.'
  - 'summary: She received adjuvant chemotherapy, which included docetaxel and cyclophosphamide.'
  'false':
  - 'summary: Initial Assessment: The patient is found to be toxic appearing, with a blood pressure of 116/70, shallow buccal ulcers, and a port site clean.'
  - 'summary: Treatment Initiation: The patient is started on pegfilgrastim to be added to her next cycle of chemotherapy.'
  - 'summary: The patient received a course of intravenous antibiotics to treat the neutropenic fever.'
  - 'summary: She underwent a biopsy to confirm the diagnosis of breast cancer.'
  - 'summary: She also received supportive care, including pain management and nutritional support.'
  - 'summary: The patient responded well to the initial treatment, with a decrease in fever and no identified source.'
  - 'summary: She continued to receive chemotherapy and supportive care, and her condition remained stable.'
  - 'summary: The patient was discharged on Day 19 of her second cycle of chemotherapy, with a stable condition.'
  - 'summary: She was instructed to continue her adjuvant chemotherapy and supportive care at home.'
