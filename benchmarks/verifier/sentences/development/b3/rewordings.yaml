{
 "21759936": [
  {
   "original": "A 32-year-old woman came to the emergency department from another hospital on 3 October 2140 for DKA.",
   "reworded": "This is a 32-year-old female who was sent over to our emergency room from an outside hospital on October 3, 2140 with diabetic ketoacidosis."
  },
  {
   "original": "On arrival, temperature was 97.8 °F, heart rate 115, blood pressure 92/42, respiratory rate 20 and oxygen saturation 99%.",
   "reworded": "Her vital signs when she got here showed a temperature of 97.8, pulse of 115, blood pressure 92 over 42, respirations 20, and she was satting 99%."
  },
  {
   "original": "The emergency diagnosis was type 1 diabetes mellitus with ketoacidosis.",
   "reworded": "The emergency room diagnosed her with DKA in the setting of type 1 diabetes."
  },
  {
   "original": "She was admitted to medicine on 3 October.",
   "reworded": "We admitted her to the medical service on October 3."
  },
  {
   "original": "The coded principal diagnosis was mechanical complication of insulin pump.",
   "reworded": "Her principal diagnosis was a mechanical problem with her insulin pump."
  },
  {
   "original": "The stay was also coded for type 1 diabetes mellitus with ketoacidosis, acute respiratory failure with hypoxia, pneumonia due to methicillin susceptible Staphylococcus aureus and acute kidney failure.",
   "reworded": "Her other diagnoses were type 1 diabetes with DKA, acute hypoxic respiratory failure, MSSA pneumonia and acute kidney injury."
  },
  {
   "original": "On 4 October she underwent bronchoscopy with sampling, endoscopic biopsy of thorax lymphatic and endoscopic biopsy of right middle lung lobe.",
   "reworded": "She was taken for a bronchoscopy with sampling on October 4 and also had endoscopic biopsies of a thoracic lymph node and of the right middle lobe."
  },
  {
   "original": "Glucose was 528 mg/dL on arrival and 132 on 8 October.",
   "reworded": "Her blood sugar was 528 when she came in and it was down to 132 on October 8."
  },
  {
   "original": "Insulin was ordered from 4 October, with doses charted on 3 October.",
   "reworded": "There was an order for insulin starting October 4, and she had doses documented on October 3."
  },
  {
   "original": "Intravenous insulin was given from 3 to 4 October.",
   "reworded": "She was on IV insulin from October 3 into October 4."
  },
  {
   "original": "Dextrose 50% was given from 4 to 6 October.",
   "reworded": "She received D50 between October 4 and October 6."
  },
  {
   "original": "A urine culture taken on 3 October grew Gram positive bacteria.",
   "reworded": "Her urine culture from October 3 came back with gram-positive bacteria."
  },
  {
   "original": "A bronchoalveolar lavage culture taken on 4 October grew Staphylococcus aureus.",
   "reworded": "The BAL from October 4 grew out Staph aureus."
  },
  {
   "original": "A tissue culture taken on 4 October grew viridans streptococci, Staphylococcus aureus, Corynebacterium species (diphtheroids) and beta Streptococcus group B.",
   "reworded": "The tissue that was sent for culture on October 4 grew strep viridans, Staph aureus, diphtheroids (Corynebacterium) and group B beta strep."
  },
  {
   "original": "White cell count was 12.1 K/uL on arrival and 5.3 on 8 October.",
   "reworded": "Her white count was 12.1 at presentation and had come down to 5.3 by October 8."
  },
  {
   "original": "Lactate was 2.6 mmol/L on arrival, peaked at 2.7 on 3 October and was 1.7 on 3 October.",
   "reworded": "Her lactic acid was initially 2.6, topped out at 2.7 on October 3, and was 1.7 later that same day."
  },
  {
   "original": "Intravenous vancomycin was given from 6 to 7 October.",
   "reworded": "She was covered with IV vancomycin on October 6 and 7."
  },
  {
   "original": "Intravenous ceftriaxone was given on 7 October.",
   "reworded": "She got IV Rocephin on October 7."
  },
  {
   "original": "Amoxicillin-clavulanic acid was given from 7 to 8 October.",
   "reworded": "She took Augmentin on October 7 and October 8."
  },
  {
   "original": "Creatinine was 1.1 mg/dL on arrival and 0.7 on 8 October.",
   "reworded": "Her creatinine went from 1.1 on presentation to 0.7 on October 8."
  },
  {
   "original": "Intravenous saline and intravenous dextrose were given from 3 to 4 October.",
   "reworded": "She received IV fluids with saline and with dextrose from October 3 to October 4."
  },
  {
   "original": "Intravenous lactated Ringer's was given on 4 October.",
   "reworded": "On October 4 she was given IV LR."
  },
  {
   "original": "She was in intensive care from 3 to 5 October.",
   "reworded": "She remained in the ICU from October 3 until October 5."
  },
  {
   "original": "Bicarbonate was 9 mEq/L on arrival, fell to 5 on 3 October and was 26 on 8 October.",
   "reworded": "Her bicarb was 9 to begin with, dropped to 5 on October 3, and was up to 26 on October 8."
  },
  {
   "original": "pH was 7.18 on arrival, fell to 7.11 on 3 October and was 7.46 on 5 October.",
   "reworded": "Her pH on presentation was 7.18, it went down to 7.11 on October 3, and by October 5 it was 7.46."
  },
  {
   "original": "Phosphate was 4.7 mg/dL on arrival, fell to 0.7 on 3 October and was 4.7 on 8 October.",
   "reworded": "Her phosphorus started out at 4.7, dropped to 0.7 on October 3, and was back at 4.7 on October 8."
  },
  {
   "original": "Sodium was 126 mEq/L on arrival and 135 on 8 October.",
   "reworded": "She came in with a sodium of 126, and this was 135 on October 8."
  },
  {
   "original": "Potassium phosphate was given on 4 October.",
   "reworded": "She was given K-Phos on October 4."
  },
  {
   "original": "Neutra-phos was given on 5 October.",
   "reworded": "On October 5 she received Neutra-Phos."
  },
  {
   "original": "Calculated bicarbonate, whole blood was 8 mEq/L on 3 October and 7 mEq/L on 3 October, flagged low.",
   "reworded": "The calculated whole blood bicarb was low on October 3, at 8 and then at 7."
  },
  {
   "original": "Levothyroxine and citalopram were given.",
   "reworded": "She also received her Synthroid as well as Celexa."
  },
  {
   "original": "Consults were requested from diabetes and infectious disease.",
   "reworded": "We asked the diabetes service and ID to see her."
  },
  {
   "original": "A radiograph was done; the record has no report.",
   "reworded": "She did have an x-ray, although I do not have the report."
  },
  {
   "original": "Also coded: underdosing of insulin and oral hypoglycemic drugs and tachycardia.",
   "reworded": "She was additionally noted to have tachycardia and underdosing of her insulin and oral hypoglycemics."
  },
  {
   "original": "Coded long-term conditions include epilepsy, sarcoidosis, mood disorder, hypothyroidism, pure hypercholesterolemia and anxiety disorder.",
   "reworded": "Her chronic problems include epilepsy, sarcoid, a mood disorder, hypothyroidism, high cholesterol and anxiety."
  },
  {
   "original": "She was discharged home on 8 October, after 5 nights.",
   "reworded": "She spent five nights with us and went home on October 8."
  },
  {
   "original": "Pending at discharge: three blood cultures (3 and 6 October); a bronchoalveolar lavage fungal culture and a tissue fungal culture (4 October).",
   "reworded": "At the time of discharge we are still waiting on three blood cultures from October 3 and October 6, as well as the fungal cultures of the BAL and the tissue from October 4."
  },
  {
   "original": "To recheck: phosphate 4.7 mg/dL on 8 October, rising.",
   "reworded": "Her phosphorus will need to be repeated, as it was 4.7 on October 8 and going up."
  },
  {
   "original": "Home medicines not ordered in hospital: alprazolam, escitalopram and levothroid.",
   "reworded": "Her home Xanax, Lexapro and Levothroid were not ordered while she was here."
  },
  {
   "original": "Still ordered at discharge: amoxicillin-clavulanic acid.",
   "reworded": "The Augmentin order was still active when she was discharged."
  }
 ],
 "24294180": [
  {
   "original": "A 67-year-old woman was admitted electively to neurosurgery on 7 September 2134.",
   "reworded": "This is a 67-year-old female who came in to the neurosurgery service as an elective admission on September 7, 2134."
  },
  {
   "original": "The coded principal diagnosis was cerebral aneurysm, nonruptured.",
   "reworded": "Her principal diagnosis was an unruptured brain aneurysm."
  },
  {
   "original": "Rosuvastatin was given from 9 to 10 September.",
   "reworded": "She received Crestor on September 9 and September 10."
  },
  {
   "original": "Aspirin was given from 10 to 11 September.",
   "reworded": "She took aspirin on the 10th and 11th of September."
  },
  {
   "original": "On 7 September she underwent clipping of aneurysm and computer assisted surgery.",
   "reworded": "She was taken to surgery on September 7 and had the aneurysm clipped with computer assistance."
  },
  {
   "original": "She was in intensive care from 7 to 8 September.",
   "reworded": "She was watched in the ICU from September 7 to September 8."
  },
  {
   "original": "Hydralazine was ordered.",
   "reworded": "We did write an order for hydralazine."
  },
  {
   "original": "Other medicines given were nicardipine, labetalol, amlodipine, lisinopril, lamotrigine and metoprolol.",
   "reworded": "In addition, she received Cardene, labetalol, Norvasc, lisinopril, Lamictal and metoprolol."
  },
  {
   "original": "A CT scan and a radiograph were done; the record has no report.",
   "reworded": "She had a CAT scan and an x-ray, but I do not have those reports."
  },
  {
   "original": "Also coded: musculoskeletal symptoms referable to limbs.",
   "reworded": "She was also noted to have musculoskeletal symptoms in her extremities."
  },
  {
   "original": "Coded long-term conditions include late effects of cerebrovascular disease, obstructive sleep apnea (adult)(pediatric), essential hypertension, hyperlipidemia, tobacco use disorder and obesity.",
   "reworded": "Her ongoing medical problems include residual effects of cerebrovascular disease, OSA, high blood pressure, hyperlipidemia, tobacco abuse and obesity."
  },
  {
   "original": "She was discharged home on 11 September, after 4 nights.",
   "reworded": "She went home on September 11, having been here four nights."
  }
 ],
 "27154822": [
  {
   "original": "A 65-year-old man came to the emergency department on 25 October 2181 for abdominal pain.",
   "reworded": "This is a 65-year-old male who presented to the emergency room on October 25, 2181 complaining of belly pain."
  },
  {
   "original": "A previous stay in medicine had ended on 14 October.",
   "reworded": "He had just been discharged from the medicine service on October 14."
  },
  {
   "original": "On arrival, temperature was 98.4 °F, heart rate 89, blood pressure 217/116, respiratory rate 18 and oxygen saturation 97%.",
   "reworded": "Initial vitals showed a temp of 98.4, pulse 89, blood pressure 217 over 116, respirations 18 and a sat of 97%."
  },
  {
   "original": "The emergency diagnosis was hemorrhage of gastrointestinal tract.",
   "reworded": "The ER's impression was a GI bleed."
  },
  {
   "original": "He was admitted to medicine on 25 October.",
   "reworded": "He came in to the medical service on October 25."
  },
  {
   "original": "The coded principal diagnosis was hyperkalemia.",
   "reworded": "His principal diagnosis was high potassium."
  },
  {
   "original": "The stay was also coded for blood in stool, end stage renal disease and anemia in chronic kidney disease.",
   "reworded": "He also had diagnoses of blood in the stool, ESRD and anemia of CKD."
  },
  {
   "original": "Potassium was 6.8 mEq/L on arrival and 5.5 on 27 October.",
   "reworded": "His potassium was 6.8 when he came in, and on October 27 it was 5.5."
  },
  {
   "original": "Phosphate was 7.0 mg/dL on arrival and 6.4 on 27 October.",
   "reworded": "His phosphorus went from 7.0 at presentation to 6.4 on October 27."
  },
  {
   "original": "Hemoglobin was 10.1 g/dL on arrival and 8.8 on 27 October, the lowest of the stay.",
   "reworded": "His hemoglobin started at 10.1 and reached its low point for the stay, 8.8, on October 27."
  },
  {
   "original": "Before this stay, hemoglobin was 11.5 g/dL on 14 October 2181.",
   "reworded": "For comparison, his hemoglobin before this admission was 11.5 on October 14, 2181."
  },
  {
   "original": "Pantoprazole was dispensed in the emergency department.",
   "reworded": "Protonix was dispensed for him in the ER."
  },
  {
   "original": "Famotidine was ordered from 26 October.",
   "reworded": "He was written for Pepcid beginning on October 26."
  },
  {
   "original": "Creatinine was 12.3 mg/dL on arrival and 9.2 on 27 October.",
   "reworded": "His creatinine was 12.3 initially and was 9.2 on October 27."
  },
  {
   "original": "Before this stay, creatinine was 6 mg/dL on 14 October 2181.",
   "reworded": "His prior creatinine, from October 14, 2181, was 6."
  },
  {
   "original": "Cinacalcet and intravenous saline were ordered from 25 to 26 October.",
   "reworded": "There were orders for Sensipar and IV saline from October 25 to October 26."
  },
  {
   "original": "Calcium acetate was ordered from 25 October.",
   "reworded": "PhosLo was ordered starting October 25."
  },
  {
   "original": "Dialysis was ordered on 25 October.",
   "reworded": "We put in an order for dialysis on October 25."
  },
  {
   "original": "He was in intensive care from 25 to 26 October.",
   "reworded": "He stayed in the ICU from October 25 until October 26."
  },
  {
   "original": "He had dialysis from 25 to 26 October.",
   "reworded": "He was dialyzed from October 25 into October 26."
  },
  {
   "original": "Epoetin was ordered on 25 October.",
   "reworded": "An order for Epogen was placed on October 25."
  },
  {
   "original": "Anion gap was 31 mEq/L on arrival and 20 on 27 October.",
   "reworded": "His anion gap was 31 on presentation and had narrowed to 20 by October 27."
  },
  {
   "original": "Other medicines ordered were nifedipine, torsemide and metoprolol.",
   "reworded": "He was additionally written for nifedipine, Demadex and metoprolol."
  },
  {
   "original": "A consult was requested from social work.",
   "reworded": "We asked social work to see him."
  },
  {
   "original": "Also coded: renal sclerosis and abdominal pain.",
   "reworded": "His other diagnoses were renal sclerosis and abdominal pain."
  },
  {
   "original": "Coded long-term conditions include chronic systolic heart failure; alcohol dependence, in remission; hypertensive chronic kidney disease; and hyperlipidemia.",
   "reworded": "His chronic conditions include chronic systolic CHF, alcoholism in remission, hypertensive CKD and hyperlipidemia."
  },
  {
   "original": "He was discharged home on 27 October, after 2 nights.",
   "reworded": "After two nights he was sent home on October 27."
  },
  {
   "original": "To recheck: potassium 5.5 mEq/L on 27 October, rising; creatinine 9.2 mg/dL on 27 October, rising; phosphate 6.4 mg/dL on 27 October, rising; hemoglobin 8.8 g/dL on 27 October, falling.",
   "reworded": "He will need repeat labs, because on October 27 his potassium was 5.5, creatinine 9.2 and phosphorus 6.4, all trending up, and his hemoglobin was 8.8 and trending down."
  }
 ]
}