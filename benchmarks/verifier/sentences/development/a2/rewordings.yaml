{
 "dka-new-onset.csv": [
  {
   "original": "A 19-year-old man came to the emergency department on 3 August 2026.",
   "reworded": "This 19-year-old male presented to the ED on 8/3/2026."
  },
  {
   "original": "On arrival, temperature was 37.8 °C, heart rate 132, blood pressure 104/60, respiratory rate 32 and oxygen saturation 99%.",
   "reworded": "Triage vitals were T 37.8 °C, HR 132, BP 104/60, RR 32 and sats of 99%."
  },
  {
   "original": "He was admitted on 3 August.",
   "reworded": "He was brought into hospital as an inpatient on August 3."
  },
  {
   "original": "He was in intensive care from 3 to 5 August.",
   "reworded": "His ICU stay ran from 8/3 to 8/5."
  },
  {
   "original": "On 4 August he underwent bedside incision and drainage of right axillary abscess under local lidocaine, 10 mL of pus, packed.",
   "reworded": "A right axillary abscess was incised and drained at the bedside on 8/4 with local lidocaine, yielding 10 mL of pus, and the cavity was packed."
  },
  {
   "original": "A wound culture taken on 4 August grew methicillin-resistant Staphylococcus aureus.",
   "reworded": "MRSA was isolated from the 8/4 wound culture."
  },
  {
   "original": "Intravenous vancomycin was ordered from 3 to 6 August.",
   "reworded": "IV vanc was prescribed from 8/3 through 8/6."
  },
  {
   "original": "Doxycycline was ordered from 6 August.",
   "reworded": "Doxycycline was prescribed starting August 6."
  },
  {
   "original": "Creatinine was 1.6 mg/dL on arrival and 0.8 on 5 August.",
   "reworded": "Cr went from 1.6 mg/dL at presentation to 0.8 by 8/5."
  },
  {
   "original": "White cell count was 16.8 K/uL on arrival and 7.4 on 7 August.",
   "reworded": "His initial WBC of 16.8 K/uL had come down to 7.4 on 8/7."
  },
  {
   "original": "Imaging on 3 August: Chest radiograph: No pneumonia or pneumomediastinum is seen.",
   "reworded": "CXR on 8/3 was negative for both pneumonia and pneumomediastinum."
  },
  {
   "original": "Glucose was 612 mg/dL on arrival, fell to 54 on 6 August and was 132 on 7 August.",
   "reworded": "Blood sugar, 612 mg/dL at presentation, dipped to 54 on 8/6 and measured 132 on 8/7."
  },
  {
   "original": "Beta-hydroxybutyrate was 8.2 mmol/L on arrival.",
   "reworded": "Presenting BHB was 8.2 mmol/L."
  },
  {
   "original": "Hemoglobin A1c was 12.8% on 4 August.",
   "reworded": "An A1c drawn 8/4 came back at 12.8%."
  },
  {
   "original": "Intravenous insulin was ordered from 3 to 4 August.",
   "reworded": "IV insulin was prescribed on 8/3 and ran until 8/4."
  },
  {
   "original": "Insulin was ordered from 4 August.",
   "reworded": "He was prescribed insulin from August 4 onward."
  },
  {
   "original": "Glucose gel was given on 6 August.",
   "reworded": "He received glucose gel on 8/6."
  },
  {
   "original": "Bicarbonate was 7 mmol/L on arrival and 19 on 4 August.",
   "reworded": "Bicarb improved from an initial 7 mmol/L to 19 on 8/4."
  },
  {
   "original": "Potassium was 5.4 mmol/L on arrival, fell to 2.9 on 4 August and was 3.8 on 4 August.",
   "reworded": "K was 5.4 mmol/L at presentation, then dropped to 2.9 on 8/4 before recovering to 3.8 that same day."
  },
  {
   "original": "Sodium was 129 mmol/L on arrival.",
   "reworded": "His presenting Na was 129 mmol/L."
  },
  {
   "original": "Phosphate was 1.2 mg/dL on 4 August and 2.8 on 5 August.",
   "reworded": "Phos rose from 1.2 mg/dL on 8/4 to 2.8 the next day."
  },
  {
   "original": "Potassium chloride and potassium phosphate were given on 4 August.",
   "reworded": "He received both KCl and K-Phos on 8/4."
  },
  {
   "original": "Venous pH was 7.04 on 3 August, flagged low.",
   "reworded": "The venous gas on 8/3 showed a low pH of 7.04."
  },
  {
   "original": "C-peptide was 0.2 ng/mL on 4 August, flagged low.",
   "reworded": "C-peptide on 8/4 was low at 0.2 ng/mL."
  },
  {
   "original": "No role for metformin.",
   "reworded": "Metformin was not felt to be indicated."
  },
  {
   "original": "Offered CGM, he declines for now, prefers fingersticks.",
   "reworded": "He turned down a continuous glucose monitor for the time being, preferring fingerstick checks."
  },
  {
   "original": "Glucagon at d/c (consult note, 5 August).",
   "reworded": "On 8/5 the consultant advised that he be discharged with glucagon."
  },
  {
   "original": "He was discharged home on 7 August, after 4 nights.",
   "reworded": "After a four-night stay he went home on 8/7."
  },
  {
   "original": "Pending at discharge: a blood culture (3 August).",
   "reworded": "The blood culture from 8/3 had not been finalized when he left."
  },
  {
   "original": "Pending at discharge: tissue transglutaminase IgA (4 August).",
   "reworded": "A tTG-IgA sent on 8/4 was still outstanding at discharge."
  },
  {
   "original": "To recheck: bicarbonate 19 mmol/L on 4 August; sodium 129 mmol/L on 3 August.",
   "reworded": "Please repeat the bicarbonate (19 mmol/L on 8/4) and the sodium (129 mmol/L on 8/3)."
  },
  {
   "original": "New at discharge: insulin glargine, insulin lispro, glucagon and doxycycline.",
   "reworded": "He leaves on newly prescribed glargine, lispro, glucagon and doxycycline."
  },
  {
   "original": "tTG still pending, endo will follow in 1 wk (progress note, 7 August).",
   "reworded": "As of 8/7 the tTG had not resulted, and endocrinology will follow up in one week."
  },
  {
   "original": "Transition when gap closed (progress note, 4 August).",
   "reworded": "The plan on 8/4 was to transition once the anion gap had closed."
  },
  {
   "original": "Allergies: amoxicillin (hives).",
   "reworded": "He is allergic to amoxicillin, which causes hives."
  }
 ],
 "hip-fracture-delirium.csv": [
  {
   "original": "An 88-year-old woman came to the emergency department on 19 January 2026.",
   "reworded": "88 y/o female who presented to the ED on January 19, 2026."
  },
  {
   "original": "On arrival, temperature was 36.4 °C, heart rate 88, blood pressure 158/76 and oxygen saturation 95%.",
   "reworded": "Her initial vital signs were a temperature of 36.4 °C, pulse 88, BP 158/76 and SpO2 95%."
  },
  {
   "original": "She was admitted on 19 January.",
   "reworded": "Her admission date was 1/19."
  },
  {
   "original": "Pelvis and hip radiographs on 19 January: Displaced intertrochanteric fracture of the left femur.",
   "reworded": "X-rays of the pelvis and hip on 1/19 revealed a displaced left intertrochanteric femur fracture."
  },
  {
   "original": "Old right total hip arthroplasty, intact.",
   "reworded": "Her prior right total hip replacement was intact."
  },
  {
   "original": "CT head and cervical spine on 19 January: No intracranial hemorrhage.",
   "reworded": "Head and C-spine CT on 1/19 was negative for intracranial bleeding."
  },
  {
   "original": "No cervical fracture.",
   "reworded": "The cervical spine was not fractured."
  },
  {
   "original": "OR when INR <1.5.",
   "reworded": "Surgery was to go ahead once the INR was below 1.5."
  },
  {
   "original": "PCC only if not reversed by AM (admission note, 19 January).",
   "reworded": "On admission on 1/19, PCC was held in reserve in case she had not reversed by morning."
  },
  {
   "original": "Stop zolpidem, falls risk (admission note, 19 January).",
   "reworded": "The admitting team on 1/19 decided to discontinue Ambien because of her risk of falls."
  },
  {
   "original": "Closed reduction on the fracture table and short cephalomedullary nail, left femur (operative note, 20 January).",
   "reworded": "On 1/20 the left femur was reduced closed on the fracture table and fixed with a short cephalomedullary nail."
  },
  {
   "original": "Morphine was given on 19 January.",
   "reworded": "She received morphine on 1/19."
  },
  {
   "original": "On 19 January she underwent left fascia iliaca block with ropivacaine.",
   "reworded": "A ropivacaine fascia iliaca block was placed on the left on 1/19."
  },
  {
   "original": "On 20 January she underwent cephalomedullary nailing of left femur.",
   "reworded": "The left femur was fixed with a cephalomedullary nail on January 20."
  },
  {
   "original": "Intravenous cefazolin was given on 20 January.",
   "reworded": "She got IV Ancef on 1/20."
  },
  {
   "original": "A urine culture taken on 22 January grew Proteus mirabilis >100,000 CFU/mL.",
   "reworded": "Urine sent on 1/22 was positive for more than 100,000 CFU/mL of Proteus mirabilis."
  },
  {
   "original": "Intravenous ceftriaxone was ordered from 22 to 24 January.",
   "reworded": "IV Rocephin was prescribed from 1/22 until 1/24."
  },
  {
   "original": "Cephalexin was ordered from 24 January.",
   "reworded": "Keflex was prescribed beginning 1/24."
  },
  {
   "original": "Hemoglobin was 11.2 g/dL on arrival, fell to 7.1 on 21 January and was 8.9 on 24 January.",
   "reworded": "Hgb dropped from 11.2 g/dL at presentation to 7.1 on 1/21, recovering to 8.9 by 1/24."
  },
  {
   "original": "Red cells were transfused on 21 January.",
   "reworded": "She received PRBCs on 1/21."
  },
  {
   "original": "INR was 2.7 on arrival and 1.4 on 20 January.",
   "reworded": "Her presenting INR of 2.7 was down to 1.4 on 1/20."
  },
  {
   "original": "Phytonadione was given on 19 January.",
   "reworded": "Vitamin K was administered on 1/19."
  },
  {
   "original": "Tranexamic acid was given on 20 January.",
   "reworded": "She received TXA on 1/20."
  },
  {
   "original": "Apixaban was ordered from 24 January.",
   "reworded": "Eliquis was prescribed as of January 24."
  },
  {
   "original": "Imaging on 22 January: Chest radiograph: lungs are clear, with no consolidation or edema.",
   "reworded": "A 1/22 chest film showed clear lungs without consolidation or edema."
  },
  {
   "original": "25-OH vitamin D was 14 ng/mL on 20 January, flagged low.",
   "reworded": "Her 25-hydroxyvitamin D level on 1/20 was low at 14 ng/mL."
  },
  {
   "original": "Use melatonin and reorientation.",
   "reworded": "Melatonin and reorientation were recommended."
  },
  {
   "original": "Her daughter finds INR checks a burden and agrees to apixaban in place of warfarin, at the reduced dose for age and weight (consult note, 22 January).",
   "reworded": "At the 1/22 consultation her daughter, who found INR monitoring burdensome, agreed to switch warfarin to apixaban, dose-reduced for age and weight."
  },
  {
   "original": "Na normal off HCTZ (progress note, 26 January).",
   "reworded": "By 1/26 her sodium was noted to be normal off hydrochlorothiazide."
  },
  {
   "original": "Code status was recorded on 19 January as do not resuscitate, do not intubate.",
   "reworded": "She was documented as DNR/DNI on 1/19."
  },
  {
   "original": "DNR/DNI confirmed with daughter, suspended for OR only (admission note, 19 January).",
   "reworded": "On admission on 1/19 her daughter confirmed the DNR/DNI status, to be lifted only for the operation."
  },
  {
   "original": "She was discharged to a skilled nursing facility on 26 January, after 7 nights.",
   "reworded": "Following seven nights in hospital she left for a SNF on 1/26."
  },
  {
   "original": "To recheck: hemoglobin 8.9 g/dL on 24 January.",
   "reworded": "Hemoglobin, 8.9 g/dL on 1/24, needs repeating."
  },
  {
   "original": "New at discharge: apixaban, cephalexin, Cholecalciferol, melatonin and acetaminophen.",
   "reworded": "Her new discharge medications are Eliquis, Keflex, vitamin D3, melatonin and Tylenol."
  },
  {
   "original": "Stopped or held at discharge: warfarin, hydrochlorothiazide and zolpidem.",
   "reworded": "She is off warfarin, HCTZ and zolpidem at discharge."
  },
  {
   "original": "The haloperidol ordered overnight has not been given and I have discontinued it, as QTc is 492 ms (consult note, 22 January).",
   "reworded": "On 1/22 the consultant cancelled the overnight Haldol order, none having been given, because of a QTc of 492 ms."
  },
  {
   "original": "Zoledronic acid should be given as an outpatient once vitamin D is replete (consult note, 22 January).",
   "reworded": "The 1/22 consult recommended outpatient zoledronic acid after her vitamin D has been repleted."
  },
  {
   "original": "Staples out in ortho clinic 2/3 (progress note, 26 January).",
   "reworded": "Per the 1/26 note, orthopedics will remove the staples in clinic on February 3."
  },
  {
   "original": "Allergies: sulfamethoxazole-trimethoprim (rash).",
   "reworded": "Bactrim gives her a rash and is listed as an allergy."
  }
 ]
}