{
 "29366372": [
  {
   "original": "A 42-year-old man came to the emergency department on 3 May 2167 for chest pain and dizziness.",
   "reworded": "42M to ED 5/3/2167 w/ CP and dizziness."
  },
  {
   "original": "On arrival, temperature was 97.9 °F, heart rate 84, blood pressure 135/84, respiratory rate 16 and oxygen saturation 97%.",
   "reworded": "Triage VS: T 97.9, HR 84, BP 135/84, RR 16, SpO2 97%."
  },
  {
   "original": "The emergency diagnosis was chest pain.",
   "reworded": "ED dx: chest pain."
  },
  {
   "original": "He was admitted to cardiology on 3 May.",
   "reworded": "Admitted to cards 5/3."
  },
  {
   "original": "The coded principal diagnosis was coronary artery disease with unstable angina pectoris.",
   "reworded": "Primary dx CAD w/ unstable angina."
  },
  {
   "original": "The stay was also coded for acute posthemorrhagic anemia.",
   "reworded": "Also acute blood loss anemia."
  },
  {
   "original": "On 4 May he underwent cardiac catheterization and coronary angiography.",
   "reworded": "Cath + coronary angio 5/4."
  },
  {
   "original": "Troponin T was <0.01 ng/mL on arrival and <0.01 on 4 May.",
   "reworded": "TnT <0.01 on arrival, again <0.01 on 5/4."
  },
  {
   "original": "Aspirin was given from 3 to 11 May.",
   "reworded": "On ASA 5/3-5/11."
  },
  {
   "original": "Atorvastatin was given from 4 to 10 May.",
   "reworded": "Atorva given 5/4-5/10."
  },
  {
   "original": "Metoprolol was given from 4 to 11 May.",
   "reworded": "On metop 5/4-5/11."
  },
  {
   "original": "Intravenous nitroglycerin was also given.",
   "reworded": "Also got IV NTG."
  },
  {
   "original": "Isosorbide mononitrate was also ordered.",
   "reworded": "Imdur ordered too."
  },
  {
   "original": "On 5 May he underwent coronary artery bypass grafting, endoscopic excision of right saphenous vein, endoscopic excision of left internal mammary artery, endoscopic excision of right internal mammary artery and cardiopulmonary bypass.",
   "reworded": "5/5: on-pump CABG w/ endoscopic harvest of R saphenous vein, LIMA and RIMA."
  },
  {
   "original": "Intravenous cefazolin was given from 6 to 7 May.",
   "reworded": "IV Ancef 5/6-5/7."
  },
  {
   "original": "He was in intensive care from 5 to 6 May.",
   "reworded": "ICU 5/5-5/6."
  },
  {
   "original": "He had invasive ventilation from 5 to 6 May.",
   "reworded": "Intubated/vented 5/5-5/6."
  },
  {
   "original": "Phenylephrine was given from 5 to 6 May.",
   "reworded": "On neo 5/5-5/6."
  },
  {
   "original": "Hemoglobin was 14.4 g/dL on arrival, fell to 6.7 on 9 May and was 8.3 on 11 May.",
   "reworded": "Hgb 14.4 on arrival -> 6.7 (5/9) -> 8.3 (5/11)."
  },
  {
   "original": "Before this stay, hemoglobin was 14.6 g/dL on 29 April 2167.",
   "reworded": "Prior Hgb 14.6 (4/29/2167)."
  },
  {
   "original": "White cell count was 7.6 K/uL on arrival, peaked at 16.2 on 5 May and was 7.5 on 11 May.",
   "reworded": "WBC 7.6 on arrival, peak 16.2 on 5/5, 7.5 on 5/11."
  },
  {
   "original": "Platelets were transfused on 5 May.",
   "reworded": "Plt transfusion 5/5."
  },
  {
   "original": "Transfusion of red cells was ordered on 10 May.",
   "reworded": "pRBCs ordered 5/10."
  },
  {
   "original": "Intravenous heparin was given on 4 May.",
   "reworded": "Got IV heparin 5/4."
  },
  {
   "original": "Intravenous vancomycin was given from 5 to 7 May.",
   "reworded": "IV vanc 5/5-5/7."
  },
  {
   "original": "Sodium was 136 mEq/L on arrival, fell to 130 on 9 May and was 135 on 11 May.",
   "reworded": "Na 136 on arrival, down to 130 on 5/9, 135 on 5/11."
  },
  {
   "original": "Lactate was 1.4 mmol/L on 5 May, peaked at 3.6 on 5 May and was 2.4 on 6 May.",
   "reworded": "Lactate 1.4 -> peak 3.6 on 5/5; 2.4 on 5/6."
  },
  {
   "original": "Intravenous furosemide was given from 6 to 10 May.",
   "reworded": "IV Lasix 5/6-5/10."
  },
  {
   "original": "Furosemide was given on 11 May.",
   "reworded": "Lasix given 5/11."
  },
  {
   "original": "A urine culture taken on 4 May showed no growth.",
   "reworded": "UCx 5/4 NG."
  },
  {
   "original": "Other medicines given were ipratropium, albuterol, ibuprofen and intravenous insulin.",
   "reworded": "Also got Atrovent, albuterol, ibuprofen, IV insulin."
  },
  {
   "original": "Sodium bicarbonate was ordered.",
   "reworded": "NaHCO3 ordered."
  },
  {
   "original": "Oxygen therapy was ordered on 5 and 6 May.",
   "reworded": "O2 ordered 5/5 and 5/6."
  },
  {
   "original": "Care moved to cardiac surgery on 5 May.",
   "reworded": "To cardiac surgery service 5/5."
  },
  {
   "original": "A consult was requested from physical therapy.",
   "reworded": "PT c/s placed."
  },
  {
   "original": "An echocardiogram and a radiograph were ordered; the record has no report.",
   "reworded": "Echo and XR ordered; no reads available."
  },
  {
   "original": "Coded long-term conditions include chronic total occlusion of coronary artery, essential hypertension, pure hypercholesterolemia, gastro-esophageal reflux disease and obesity.",
   "reworded": "PMH: coronary CTO, HTN, hypercholesterolemia, GERD, obesity."
  },
  {
   "original": "He was discharged home with home health care on 11 May, after 8 nights.",
   "reworded": "D/c home w/ home health 5/11, LOS 8 nights."
  },
  {
   "original": "To recheck: hemoglobin 8.3 g/dL on 11 May.",
   "reworded": "F/u: repeat Hgb (8.3 on 5/11)."
  }
 ],
 "28295257": [
  {
   "original": "An 85-year-old woman came to the emergency department on 14 April 2160 for bright red blood per rectum.",
   "reworded": "85F to ED 4/14/2160 w/ BRBPR."
  },
  {
   "original": "On arrival, temperature was 97.2 °F, heart rate 98, blood pressure 158/89, respiratory rate 14 and oxygen saturation 98%.",
   "reworded": "Initial VS: 97.2F, HR 98, 158/89, RR 14, sat 98%."
  },
  {
   "original": "The emergency diagnosis was gastrointestinal hemorrhage.",
   "reworded": "ED dx GIB."
  },
  {
   "original": "She was admitted to medicine on 14 April.",
   "reworded": "Admitted to medicine 4/14."
  },
  {
   "original": "The coded principal diagnosis was gastrointestinal hemorrhage.",
   "reworded": "Primary dx: GI bleed."
  },
  {
   "original": "The stay was also coded for age-related osteoporosis with current pathological fracture, vertebra(e).",
   "reworded": "Also age-related osteoporosis w/ current pathologic vertebral fx."
  },
  {
   "original": "On 18 April she underwent lower endoscopy.",
   "reworded": "Lower scope 4/18."
  },
  {
   "original": "Hemoglobin was 9.8 g/dL on arrival and 10.5 on 17 April.",
   "reworded": "Hgb 9.8 on arrival -> 10.5 (4/17)."
  },
  {
   "original": "Tramadol was given from 14 to 17 April.",
   "reworded": "Ultram 4/14-4/17."
  },
  {
   "original": "Bupropion was given.",
   "reworded": "Got Wellbutrin."
  },
  {
   "original": "A consult was requested from physical therapy.",
   "reworded": "PT consulted."
  },
  {
   "original": "A CT scan was ordered; the record has no report.",
   "reworded": "CT ordered, no read on file."
  },
  {
   "original": "Also coded: sicca syndrome, severe protein-calorie malnutrition and tachycardia.",
   "reworded": "Other dx: sicca, severe protein-calorie malnutrition, tachycardia."
  },
  {
   "original": "Coded long-term conditions include dementia, nonrheumatic mitral (valve) insufficiency, essential hypertension, major depressive disorder and hypothyroidism.",
   "reworded": "PMH dementia, nonrheumatic MR, HTN, MDD, hypothyroid."
  },
  {
   "original": "Code status was recorded on 14 April as do not resuscitate, do not intubate.",
   "reworded": "DNR/DNI as of 4/14."
  },
  {
   "original": "She was discharged to a skilled nursing facility on 18 April, after 4 nights.",
   "reworded": "To SNF 4/18 after 4 nights."
  },
  {
   "original": "Home medicines not ordered in hospital: lisinopril, ranitidine and methylphenidate.",
   "reworded": "Home lisinopril, Zantac, Ritalin not ordered inpatient."
  },
  {
   "original": "Last doses charted: tramadol at 14:44 on 17 April.",
   "reworded": "Last tramadol 4/17 @ 14:44."
  }
 ],
 "22950920": [
  {
   "original": "A 29-year-old woman came to the emergency department on 25 January 2148 for T-spine fracture displacement.",
   "reworded": "29F to ED 1/25/2148 w/ displaced T-spine fx."
  },
  {
   "original": "A previous stay in trauma had ended on 11 January.",
   "reworded": "Recent trauma admission, d/c'd 1/11."
  },
  {
   "original": "On arrival, temperature was 99.5 °F, heart rate 104, blood pressure 146/94, respiratory rate 16 and oxygen saturation 100%.",
   "reworded": "VS on arrival: T 99.5, HR 104, BP 146/94, RR 16, 100%."
  },
  {
   "original": "The emergency diagnoses were fracture of T5-T6 vertebra and fracture of T7-T8 vertebra.",
   "reworded": "ED dx: T5-6 and T7-8 fxs."
  },
  {
   "original": "She was admitted to orthopedics on 25 January.",
   "reworded": "Admitted to ortho 1/25."
  },
  {
   "original": "The coded principal diagnosis was fracture of T5-T6 vertebra.",
   "reworded": "Primary dx T5-T6 vertebral fx."
  },
  {
   "original": "The stay was also coded for fracture of T7-T8 vertebra.",
   "reworded": "Also T7-T8 vertebral fx."
  },
  {
   "original": "Oxycodone was given from 28 to 29 January.",
   "reworded": "Oxycodone 1/28-1/29."
  },
  {
   "original": "Hydromorphone was given from 26 to 30 January.",
   "reworded": "On Dilaudid 1/26-1/30."
  },
  {
   "original": "On 26 January she underwent open fusion of 8 or more thoracic vertebral joints with a graft, posterior approach, posterior column.",
   "reworded": "1/26: open posterior thoracic fusion, posterior column, 8+ joints, w/ graft."
  },
  {
   "original": "Intravenous cefazolin was given from 27 to 29 January.",
   "reworded": "IV Ancef 1/27-1/29."
  },
  {
   "original": "A urine culture taken on 26 January showed no growth.",
   "reworded": "UCx (1/26) no growth."
  },
  {
   "original": "Gabapentin was given.",
   "reworded": "Got Neurontin."
  },
  {
   "original": "Consults were requested from physical therapy and occupational therapy.",
   "reworded": "PT/OT consulted."
  },
  {
   "original": "Also coded: kyphosis.",
   "reworded": "Kyphosis also noted."
  },
  {
   "original": "Coded long-term conditions include psychoactive substance abuse, major depressive disorder, asthma, obesity and migraine.",
   "reworded": "PMH: substance abuse, MDD, asthma, obesity, migraines."
  },
  {
   "original": "She was discharged to a rehabilitation facility on 30 January, after 5 nights.",
   "reworded": "To rehab 1/30, LOS 5 nights."
  },
  {
   "original": "Home medicines not ordered in hospital: fluticasone, famotidine, tizanidine and pregabalin.",
   "reworded": "Home fluticasone, Pepcid, Zanaflex, Lyrica not ordered in house."
  },
  {
   "original": "Last doses charted: hydromorphone at 07:36 on 30 January and morphine at 07:58 on 30 January.",
   "reworded": "Last doses 1/30: Dilaudid 07:36, morphine 07:58."
  }
 ]
}