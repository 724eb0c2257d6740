pituitary-adenoma.txt:
  'true':
  - 'summary: Patient is a 49-year-old woman with a history of side-swiping parked cars and a field defect detected by her optometrist.'
  - 'summary: MRI revealed a 2.6 cm sellar mass lifting the optic chiasm.'
  - 'summary: She underwent endoscopic transsphenoidal resection with a nasoseptal flap.'
  - 'summary: Discharge diagnoses include a nonfunctioning pituitary macroadenoma and transient diabetes insipidus.'
  - 'summary: Sodium is to be rechecked in five days, and no nose blowing or straws are allowed.'
  'false':
  - 'summary: Postoperative complications include bitemporal hemianopia, full eye movements, and no cushingoid or acromegalic features.'
  - 'summary: Cortisol levels were also elevated.'
  - 'summary: The patient was admitted to the hospital on January 10, 2023, with a history of a field defect in her vision.'
  - 'summary: Endoscopic transsphenoidal resection with nasoseptal flap: The patient underwent surgery on January 15, 2023, to remove the sellar mass.'
  - 'summary: Transient diabetes insipidus: Due to the pituitary macroadenoma, the patient experienced transient diabetes insipidus, which was managed with appropriate medication.'
  - 'summary: The patient responded well to the surgery and treatment.'
  - 'summary: She experienced some temporary side effects from the surgery, but these subsided over time.'
  - 'summary: The patient was discharged on January 20, 2023, with a full recovery from the surgery and treatment.'
  - 'summary: She was advised to follow up with her optometrist to monitor her vision and to report any new symptoms.'
hip-fracture.txt:
  'true':
  - 'summary: The patient, an 86-year-old widow, was admitted to the hospital due to a right intertrochanteric hip fracture, which occurred after tripping over a garden hose.'
  - 'summary: The fracture was diagnosed and treated with cephalomedullary nailing and blood transfusions.'
  'false':
  - 'summary: The patient was discharged from the skilled nursing facility, with weight-bearing as tolerated, enoxaparin, and vitamin D supplementation.'
  - 'summary: The patient''s hemoglobin levels improved, and the vitamin D level was normalized.'
  - 'summary: She was 86 years old and lived alone, which made her more susceptible to falls.'
  - 'summary: The patient underwent cephalomedullary nailing of the right femur, which involved inserting a metal rod into the bone to stabilize it.'
  - 'summary: She also received two units of packed cells to help with blood loss.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: She was able to walk with the aid of a cane after the surgery, and her blood count was stable.'
  - 'summary: The patient was discharged from the hospital in stable condition, with a follow-up appointment scheduled for two weeks after discharge to ensure her recovery was progressing as expected.'
rib-fractures.txt:
  'true':
  - 'summary: Patient was admitted due to a fall from a ladder, which led to fractures of the right fourth through eighth ribs, a right pulmonary contusion, a nondisplaced fracture of the right clavicle, and a scalp laceration.'
  - 'summary: The patient underwent thoracic epidural catheter, staple closure of the scalp, and was discharged with improved condition.'
  - 'summary: The patient is advised to use an incentive spirometer every hour while awake and to return to the trauma clinic in one week for staple removal and a chest film.'
  - 'summary: The patient was admitted with a fall from a ladder, resulting in multiple fractures of the right fourth through eighth ribs, a right pulmonary contusion, a nondisplaced fracture of the right clavicle, and a scalp laceration.'
  'false':
  - 'summary: The patient received a thoracic epidural catheter for pain management, and the scalp was stitched closed with staples.'
  - 'summary: The patient responded well to the treatments and procedures, with no further complications or deterioration noted.'
  - 'summary: The patient was discharged in stable condition, with the thoracic epidural catheter removed, the staples removed from the scalp, and the patient''s medical and surgical needs addressed.'
term-newborn.txt:
  'true':
  - 'summary: Admission: The newborn male was admitted to the hospital due to spontaneous vaginal delivery.'
  - 'summary: Initial Assessment: The newborn was assessed and found to be healthy, appropriate for gestational age, and weighed 3,460 grams.'
  - 'summary: Diagnostic Procedures: Circumcision with dorsal penile block, hearing screen, pulse oximetry screen, and newborn metabolic screen were performed.'
  - 'summary: Discharge: The newborn was discharged from the hospital with a condition of vigorous and pink.'
  - 'summary: Disposition: The newborn was discharged home with both parents in a rear-facing car seat.'
  - 'summary: Follow-up: The newborn is to feed on demand, sleep on his back, and see the pediatrician in two days for a weight and color check.'
  - 'summary: He was a healthy male infant of 40 weeks gestation, born by spontaneous vaginal delivery.'
  - 'summary: His birth weight was 3,460 grams.'
  'false':
  - 'summary: Initial Treatment: The newborn was treated with a healthy male infant of 40 weeks gestation, birth weight of 3,460 grams.'
  - 'summary: The patient was admitted to the hospital on January 15, 2023, at 3:45 PM.'
  - 'summary: The patient underwent a series of treatments and procedures to ensure his health and well-being.'
  - 'summary: Circumcision with dorsal penile block: This procedure was performed to prevent any potential complications from the circumcision.'
  - 'summary: Hearing screen: The patient was screened for any hearing issues, which is a crucial part of newborn care.'
  - 'summary: Pulse oximetry screen: This test was performed to monitor the patient''s oxygen levels and ensure they were within normal ranges.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: He was able to tolerate all the procedures without any complications.'
aortic-endograft.txt:
  'true':
  - 'summary: Patient was admitted due to an enlarging abdominal aortic aneurysm.'
  - 'summary: The main treatments and procedures included endovascular aneurysm repair with a bifurcated stent graft via percutaneous femoral access, with completion aortogram.'
  - 'summary: The patient is advised to have a CT angiogram in thirty days and to see the vascular clinic afterward.'
  - 'summary: The patient was admitted to the hospital with an enlarging abdominal aortic aneurysm, which was diagnosed.'
  - 'summary: The patient underwent endovascular aneurysm repair with a bifurcated stent graft by way of bilateral percutaneous femoral access, with a completion aortogram.'
  'false':
  - 'summary: The patient responded well to the treatments and is now in satisfactory condition, discharged home on his usual inhalers and a daily aspirin.'
  - 'summary: The patient was 55 years old, a former tobacco user, and had chronic obstructive pulmonary disease.'
  - 'summary: The patient responded well to the treatment, with the aneurysm being successfully repaired and the patient''s chronic obstructive pulmonary disease and former tobacco use being managed.'
  - 'summary: The patient was discharged from the hospital, with the aneurysm repaired and the chronic obstructive pulmonary disease and former tobacco use being managed.'
bipolar-mania.txt:
  'true':
  - 'summary: The patient is admitted to the hospital after a week of sleeping two hours a night and spending her savings on three new business ideas.'
  - 'summary: She stops taking lithium two months ago because she felt well.'
  - 'summary: The patient is discharged from the hospital, calm and with fair insight.'
  'false':
  - 'summary: The patient is evaluated by a psychiatrist, who diagnoses her with bipolar I disorder, manic episode, with psychotic features.'
  - 'summary: The patient was admitted to the psychiatric unit on a Sunday, after a week of experiencing severe insomnia and spending her savings on three new business ideas.'
  - 'summary: She had been experiencing a manic episode with psychotic features, which led to her stopping lithium two months ago.'
  - 'summary: She was prescribed antipsychotic medication to manage her psychotic symptoms.'
  - 'summary: She was also given cognitive behavioral therapy to help manage her bipolar disorder.'
  - 'summary: The patient responded well to the treatment, and her psychotic symptoms improved significantly.'
  - 'summary: She was able to sleep for the first time in a week and was able to manage her business ideas.'
  - 'summary: The patient was discharged on Monday, feeling much better and more in control of her bipolar disorder.'
  - 'summary: She was able to manage her business ideas and was sleeping for the first time in a week.'
  - 'summary: She was also able to resume her lithium treatment and was feeling much better overall.'
scald-burn.txt:
  'true':
  - 'summary: The patient is now recovering at home with a visiting nurse and follow-up at the burn clinic.'
  - 'summary: The burns were caused by a boiling broth spill at work.'
  - 'summary: The patient received tangential excision and split-thickness skin grafting of the right leg on day four.'
  'false':
  - 'summary: The burn was treated with cooling and excision of the affected area, resulting in partial and full-thickness scald burns covering 11 percent of the body surface area.'
  - 'summary: The patient was admitted to the burn unit on day one with partial and full-thickness scald burns covering 11 percent of their body surface area.'
  - 'summary: The patient responded well to the treatments and procedures, with minimal pain and swelling.'
  - 'summary: They were able to move around and participate in their rehabilitation.'
  - 'summary: The patient was discharged on day seven, with partial and full-thickness scald burns covering 11 percent of their body surface area.'
  - 'summary: They were able to walk and move around with the aid of crutches and were ready for discharge.'
peritonsillar-abscess.txt:
  'true':
  - 'summary: Admission: The patient is admitted to the hospital due to a severe sore throat with ear pain, dehydration, and inability to swallow liquids.'
  - 'summary: Examination: The patient''s temperature is 101.9, and they have muffled voice and trismus, but no stridor.'
  - 'summary: The right soft palate is bulging, and the uvula is pushed to the left.'
  - 'summary: Laboratory Data: The patient''s white blood cell count is 16,700, and the Monospot test is negative.'
  - 'summary: A culture was taken, which grew group A streptococcus.'
  - 'summary: Procedure: A bedside incision and drainage was performed, yielding 7 mL of pus.'
  - 'summary: Disposition: The patient is discharged home on oral clindamycin for ten days.'
  - 'summary: A follow-up appointment will be scheduled for discussion of a possible tonsillectomy.'
  - 'summary: The patient was admitted with a sore throat for six days, now much worse on the right with ear pain.'
  - 'summary: He had been unable to swallow liquids since yesterday.'
  - 'summary: The patient underwent bedside incision and drainage, yielding 7 mL of pus.'
  'false':
  - 'summary: He was also given antibiotics and fluids intravenously.'
  - 'summary: The patient responded well to the treatments and procedures, and his condition improved significantly.'
  - 'summary: The patient was discharged from the hospital with a sore throat resolved, ear pain resolved, and no further complications.'
  - 'summary: He was instructed to continue taking antibiotics and to follow up with his primary care physician.'
pyloric-stenosis.txt:
  'true':
  - 'summary: The 5-week-old boy is admitted to the hospital with projectile vomiting.'
  - 'summary: The diagnosis is confirmed as hypertrophic pyloric stenosis.'
  - 'summary: The surgery is performed and the patient is discharged with both parents.'
  - 'summary: The patient is instructed to have sponge baths only this week.'
  - 'summary: The patient is scheduled to have a weight check with the pediatrician in three days.'
  - 'summary: The patient is discharged home with both parents.'
  - 'summary: The patient was admitted for treatment of hypertrophic pyloric stenosis, hypochloremic metabolic alkalosis, and dehydration.'
  - 'summary: The main treatments included surgical correction of pyloric stenosis via laparoscopic pyloromyotomy under general anesthesia.'
  - 'summary: The dehydration was also corrected.'
  'false':
  - 'summary: The patient is admitted to the pediatric surgery ward.'
  - 'summary: The patient undergoes an abdominal ultrasound to confirm the diagnosis.'
  - 'summary: The patient is discharged with instructions to continue breastfeeding every three hours and to report any signs of dehydration, forceful vomiting, or redness at the incisions.'
  - 'summary: The 5-week-old boy presented with severe projectile vomiting, which was his only symptom.'
  - 'summary: The patient responded well to the treatments and procedures.'
  - 'summary: The patient was discharged in a stable condition, with no further complications.'
diverticulitis.txt:
  'true':
  - 'summary: Patient was admitted due to left lower quadrant pain, diagnosed with acute sigmoid diverticulitis with a 5 cm pelvic abscess.'
  - 'summary: The patient underwent CT-guided percutaneous drainage of the pelvic abscess.'
  - 'summary: The patient was discharged stable, afebrile, and was instructed to follow up with the surgeon in ten days and undergo a colonoscopy in about eight weeks.'
  - 'summary: The patient was also advised to call for any fever.'
  - 'summary: The patient was admitted with a diagnosis of left lower quadrant pain, which was later confirmed as acute sigmoid diverticulitis with a 5 cm pelvic abscess.'
  - 'summary: However, the abscess had to be drained via CT-guided percutaneous drainage.'
  - 'summary: A CT-guided percutaneous drainage of the pelvic abscess was performed.'
  - 'summary: The patient was discharged with a diagnosis of acute sigmoid diverticulitis with a 5 cm pelvic abscess, chronic constipation, and hyperlipidemia.'
  'false':
  - 'summary: The patient was also treated for chronic constipation, hyperlipidemia, and was advised to follow a low-residue diet and complete the course of amoxicillin-clavulanate.'
  - 'summary: The patient was treated with antibiotics and managed conservatively for the diverticulitis.'
  - 'summary: The patient received antibiotics and was managed conservatively for the diverticulitis.'
  - 'summary: The patient responded well to the initial treatment and managed conservatively for the diverticulitis.'
  - 'summary: However, the response to the drainage of the pelvic abscess was less predictable, and the patient required further surgical intervention.'
  - 'summary: The patient was advised to continue with antibiotics and to follow up with the physician for further management of the diverticulitis and hyperlipidemia.'
