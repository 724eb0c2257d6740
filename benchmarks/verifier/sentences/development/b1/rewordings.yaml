{
 "28887654": [
  {
   "original": "A 57-year-old man was admitted to cardiology on 16 December 2174.",
   "reworded": "Pt is a 57M admitted to the cardiology service on 12/16/2174."
  },
  {
   "original": "The coded principal diagnosis was acute on chronic systolic heart failure.",
   "reworded": "Primary dx was acute on chronic systolic CHF."
  },
  {
   "original": "The stay was also coded for chronic kidney disease.",
   "reworded": "He also carries a diagnosis of CKD."
  },
  {
   "original": "Metoprolol was given from 16 to 20 December.",
   "reworded": "He received metoprolol 12/16-12/20."
  },
  {
   "original": "Spironolactone was given from 17 to 20 December.",
   "reworded": "Pt was on Aldactone from 12/17 through 12/20."
  },
  {
   "original": "Intravenous furosemide was ordered from 16 to 19 December, with doses charted on 16 December.",
   "reworded": "IV Lasix was written for 12/16-12/19, and doses were documented on 12/16."
  },
  {
   "original": "Torsemide was given from 19 to 20 December.",
   "reworded": "He got torsemide on 12/19 and 12/20."
  },
  {
   "original": "Creatinine was 2.7 mg/dL on arrival and 2.1 on 19 December.",
   "reworded": "Cr 2.7 on presentation, down to 2.1 by 12/19."
  },
  {
   "original": "Before this stay, creatinine was 2.0 mg/dL on 28 November 2174.",
   "reworded": "His pre-admission Cr was 2.0 mg/dL (11/28/2174)."
  },
  {
   "original": "Digoxin was given from 16 to 19 December.",
   "reworded": "Digoxin was administered 12/16 through 12/19."
  },
  {
   "original": "Other medicines given were aspirin, atorvastatin, hydralazine, isosorbide mononitrate, olanzapine, allopurinol and alprazolam.",
   "reworded": "While in house he also received ASA, Lipitor, hydralazine, Imdur, Zyprexa, allopurinol and Xanax."
  },
  {
   "original": "A radiograph was ordered; the record has no report.",
   "reworded": "An X-ray was ordered, but no read is available."
  },
  {
   "original": "Also coded: Barrett's esophagus without dysplasia.",
   "reworded": "He also has Barrett's esophagus, no dysplasia."
  },
  {
   "original": "Coded long-term conditions include cardiomyopathy due to drug and external agent; paranoid schizophrenia; adverse effect of antipsychotics and neuroleptics, sequela; rheumatic disorders of both mitral and tricuspid valves; secondary pulmonary hypertension; hypertensive chronic kidney disease; and major depressive disorder.",
   "reworded": "PMH includes cardiomyopathy 2/2 drug/external agent, paranoid schizophrenia, sequelae of antipsychotic/neuroleptic adverse effects, rheumatic mitral and tricuspid valve disease, secondary pulmonary HTN, hypertensive CKD and MDD."
  },
  {
   "original": "He was discharged home on 20 December, after 4 nights.",
   "reworded": "After a 4-night stay the patient went home on 12/20."
  },
  {
   "original": "To recheck: creatinine 2.1 mg/dL on 19 December.",
   "reworded": "Please repeat Cr, which was 2.1 mg/dL on 12/19."
  }
 ],
 "25239799": [
  {
   "original": "A 78-year-old man was admitted to cardiology on 26 October 2130.",
   "reworded": "78M admitted to the cardiology service on 10/26/2130."
  },
  {
   "original": "The coded principal diagnosis was aortic valve disorders.",
   "reworded": "His primary diagnosis was aortic valve disease."
  },
  {
   "original": "The stay was also coded for mobitz (type) II atrioventricular block, pleural effusion, cardiac complications and iron deficiency anemia.",
   "reworded": "Additional diagnoses this stay were Mobitz II AV block, pleural effusion, cardiac complications and iron-deficiency anemia."
  },
  {
   "original": "On 26 October he underwent cardiac catheterization and coronary angiography.",
   "reworded": "Pt went for cardiac cath with coronary angiogram on 10/26."
  },
  {
   "original": "Aspirin was given at times from 27 October to 2 November.",
   "reworded": "He received ASA intermittently between 10/27 and 11/2."
  },
  {
   "original": "Metoprolol was given from 26 October to 2 November.",
   "reworded": "He was on Lopressor from 10/26 through 11/2."
  },
  {
   "original": "Atorvastatin was given from 30 October to 1 November.",
   "reworded": "Lipitor was administered 10/30-11/1."
  },
  {
   "original": "Simvastatin was also given.",
   "reworded": "He received simvastatin as well."
  },
  {
   "original": "Intravenous nitroglycerin was also ordered.",
   "reworded": "An order was also placed for IV nitro."
  },
  {
   "original": "On 27 October he underwent aortic valve replacement (tissue valve), coronary artery bypass grafting and cardiopulmonary bypass.",
   "reworded": "Pt was taken to the OR on 10/27 for tissue AVR and CABG on CPB."
  },
  {
   "original": "Intravenous cefazolin was given from 28 to 29 October.",
   "reworded": "He got IV Ancef on 10/28 and 10/29."
  },
  {
   "original": "Intravenous amiodarone was given on 30 October.",
   "reworded": "On 10/30 he received IV amio."
  },
  {
   "original": "Warfarin was given from 1 to 2 November.",
   "reworded": "Coumadin was dosed on 11/1 and 11/2."
  },
  {
   "original": "He was in intensive care from 27 to 29 October.",
   "reworded": "His ICU stay lasted from 10/27 until 10/29."
  },
  {
   "original": "He had invasive ventilation from 27 to 28 October.",
   "reworded": "He remained intubated on the vent from 10/27 to 10/28."
  },
  {
   "original": "Phenylephrine was given on 27 October.",
   "reworded": "He required Neo on 10/27."
  },
  {
   "original": "Oxygen therapy was ordered on 27 October.",
   "reworded": "Supplemental O2 was written for on 10/27."
  },
  {
   "original": "Intravenous vancomycin was given from 27 to 29 October.",
   "reworded": "IV vanc ran 10/27-10/29."
  },
  {
   "original": "Hemoglobin was 11.0 g/dL on 27 October, fell to 8.0 on 27 October and was 8.3 on 2 November.",
   "reworded": "Hgb dropped from 11.0 to 8.0 g/dL on 10/27 and was 8.3 on 11/2."
  },
  {
   "original": "Before this stay, hemoglobin was 11.0 g/dL on 26 October 2130.",
   "reworded": "Pre-admission Hgb was 11.0 on 10/26/2130."
  },
  {
   "original": "White cell count was 18.1 K/uL on 27 October and 7.2 on 2 November.",
   "reworded": "WBC came down from 18.1 on 10/27 to 7.2 on 11/2."
  },
  {
   "original": "Platelet count was 146 K/uL on 27 October, fell to 73 on 30 October and was 150 on 2 November.",
   "reworded": "Plts were 146 on 10/27, dipped to 73 on 10/30, and were back to 150 on 11/2."
  },
  {
   "original": "Before this stay, platelet count was 231 K/uL on 26 October 2130.",
   "reworded": "Platelets prior to admission were 231 (10/26/2130)."
  },
  {
   "original": "Ferrous sulfate was given on 27 October.",
   "reworded": "He got iron sulfate on 10/27."
  },
  {
   "original": "Red cells were transfused on 27 and 28 October.",
   "reworded": "He received PRBCs on 10/27 and 10/28."
  },
  {
   "original": "Plasma was transfused on 27 October.",
   "reworded": "FFP was given on 10/27."
  },
  {
   "original": "Potassium was 3.7 mEq/L on 27 October, peaked at 5.7 on 27 October and was 4.2 on 2 November.",
   "reworded": "K went from 3.7 to a high of 5.7 on 10/27 and was 4.2 on 11/2."
  },
  {
   "original": "Intravenous furosemide was given from 28 October to 2 November.",
   "reworded": "He was diuresed with IV Lasix from 10/28 through 11/2."
  },
  {
   "original": "Other medicines given were citalopram, sulfasalazine and intravenous insulin.",
   "reworded": "He additionally received Celexa, sulfasalazine and IV insulin."
  },
  {
   "original": "Care moved to cardiac surgery on 27 October.",
   "reworded": "He was transferred to the cardiac surgery service on 10/27."
  },
  {
   "original": "A consult was requested from physical therapy.",
   "reworded": "PT was consulted."
  },
  {
   "original": "An ultrasound and a radiograph were ordered; the record has no report.",
   "reworded": "Ultrasound and X-ray were ordered, with no reads on file."
  },
  {
   "original": "Also coded: B-complex deficiencies, pulmonary collapse, glaucoma, thrombocytopenia and orthostatic hypotension.",
   "reworded": "Other problems were B-complex deficiency, atelectasis, glaucoma, thrombocytopenia and orthostatic hypotension."
  },
  {
   "original": "Coded long-term conditions include atrial fibrillation, coronary artery disease, essential hypertension, depressive disorder, atherosclerosis of aorta, degeneration of cervical intervertebral disc and degeneration of lumbar or lumbosacral intervertebral disc.",
   "reworded": "Chronic issues include afib, CAD, HTN, depression, aortic atherosclerosis, and cervical and lumbar/lumbosacral degenerative disc disease."
  },
  {
   "original": "He was discharged to a skilled nursing facility on 2 November, after 7 nights.",
   "reworded": "After 7 nights in the hospital he left for a SNF on 11/2."
  },
  {
   "original": "To recheck: hemoglobin 8.3 g/dL on 2 November.",
   "reworded": "Please recheck Hgb, last 8.3 g/dL on 11/2."
  },
  {
   "original": "Last warfarin doses given: 5 mg on 1 November and 2 mg on 2 November.",
   "reworded": "Most recent Coumadin doses were 5 mg (11/1) and 2 mg (11/2)."
  },
  {
   "original": "INR was 1.1 on 28 October, 1.1 on 31 October and 1.7 on 2 November.",
   "reworded": "INR trend: 1.1 (10/28), 1.1 (10/31), 1.7 (11/2)."
  },
  {
   "original": "Last doses charted: aspirin at 09:31 on 2 November, metoprolol at 09:31 on 2 November, furosemide at 09:31 on 2 November, insulin at 17:15 on 1 November and warfarin at 15:38 on 2 November.",
   "reworded": "He last got ASA, metoprolol and Lasix at 09:31 on 11/2, insulin at 17:15 on 11/1, and Coumadin at 15:38 on 11/2."
  }
 ],
 "24717014": [
  {
   "original": "A 67-year-old man came to the emergency department on 11 April 2117.",
   "reworded": "67 y/o M presented to the ED on 4/11/2117."
  },
  {
   "original": "He was admitted to neurology on 11 April.",
   "reworded": "Neurology admitted him on 4/11."
  },
  {
   "original": "The coded principal diagnosis was amyotrophic lateral sclerosis.",
   "reworded": "Primary diagnosis: ALS."
  },
  {
   "original": "The stay was also coded for other disorders of neurohypophysis.",
   "reworded": "He was also diagnosed with a disorder of the neurohypophysis."
  },
  {
   "original": "He was in intensive care from 11 to 14 April.",
   "reworded": "Pt stayed in the ICU 4/11-4/14."
  },
  {
   "original": "He had non-invasive ventilation on 11 April.",
   "reworded": "He was placed on NIV on 4/11."
  },
  {
   "original": "Sodium was 126 mEq/L on arrival and 133 on 15 April.",
   "reworded": "Na was 126 at presentation and had come up to 133 by 4/15."
  },
  {
   "original": "Potassium was 4.0 mEq/L on arrival, peaked at 6.2 on 11 April and was 4.7 on 15 April.",
   "reworded": "K was 4.0 initially, spiked to 6.2 on 4/11, and was 4.7 on 4/15."
  },
  {
   "original": "Other medicines ordered were nifedipine, aspirin, metoprolol, gabapentin and riluzole.",
   "reworded": "He was also written for nifedipine, ASA, metoprolol, Neurontin and riluzole."
  },
  {
   "original": "Consults were requested from speech/swallowing, occupational therapy, physical therapy and palliative care/ethics support.",
   "reworded": "Speech and swallow, OT, PT and palliative care/ethics were consulted."
  },
  {
   "original": "A radiograph, an MRI and a CT scan were ordered; the record has no report.",
   "reworded": "X-ray, MRI and CT were ordered, but no reads are available."
  },
  {
   "original": "Coded long-term conditions include chronic kidney disease, diabetes mellitus, hypertensive chronic kidney disease, spinal stenosis, esophageal reflux and migraine.",
   "reworded": "PMH includes CKD, DM, hypertensive kidney disease, spinal stenosis, GERD and migraines."
  },
  {
   "original": "He was discharged home with home health care on 16 April, after 5 nights.",
   "reworded": "He went home with home health services on 4/16 after a 5-night stay."
  },
  {
   "original": "Pending at discharge: a blood culture (11 April).",
   "reworded": "BCx from 4/11 was still pending at the time of discharge."
  }
 ]
}