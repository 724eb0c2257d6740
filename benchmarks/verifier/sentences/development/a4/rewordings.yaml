{
 "child-septic-knee.csv": [
  {
   "original": "A 6-year-old patient came to the emergency department on 13 July 2026.",
   "reworded": "This 6-year-old was seen in the ED on 7/13/2026."
  },
  {
   "original": "On arrival, temperature was 39.5 °C, heart rate 138, blood pressure 102/60 and respiratory rate 24.",
   "reworded": "At triage the child had a temperature of 39.5 °C, pulse of 138, BP of 102/60 and RR of 24."
  },
  {
   "original": "The patient was admitted on 13 July.",
   "reworded": "Admission was on July 13."
  },
  {
   "original": "On 13 July the patient underwent aspiration of right knee under sedation (15 mL of purulent fluid) and arthroscopic irrigation and debridement of right knee.",
   "reworded": "On 7/13 the right knee was tapped under sedation, yielding 15 mL of pus, and was irrigated and debrided arthroscopically."
  },
  {
   "original": "On 16 July the patient underwent open drainage of right distal femoral subperiosteal abscess.",
   "reworded": "A subperiosteal abscess of the right distal femur was drained by an open approach on 7/16."
  },
  {
   "original": "Open drainage of right distal femoral subperiosteal abscess: knee drain removed.",
   "reworded": "The knee drain came out at the open drainage of the right distal femoral subperiosteal abscess."
  },
  {
   "original": "Intravenous cefazolin was ordered from 13 to 20 July.",
   "reworded": "IV Ancef was prescribed from 7/13 through 7/20."
  },
  {
   "original": "A blood culture taken on 13 July grew methicillin-sensitive Staphylococcus aureus.",
   "reworded": "Blood drawn for culture on 7/13 was positive for MSSA."
  },
  {
   "original": "A blood culture taken on 14 July showed no growth.",
   "reworded": "The 7/14 blood culture stayed sterile."
  },
  {
   "original": "A synovial fluid culture taken on 13 July grew methicillin-sensitive Staphylococcus aureus.",
   "reworded": "MSSA was recovered from joint fluid sampled on 7/13."
  },
  {
   "original": "Intravenous vancomycin was ordered from 13 to 15 July.",
   "reworded": "IV vanc was prescribed between 7/13 and 7/15."
  },
  {
   "original": "Cephalexin was ordered from 20 July.",
   "reworded": "Keflex was prescribed starting on July 20."
  },
  {
   "original": "White cell count was 17.2 K/uL on arrival and 10.4 on 18 July.",
   "reworded": "WBC came down from an initial 17.2 K/uL to 10.4 on 7/18."
  },
  {
   "original": "Right knee radiographs on 13 July: Large joint effusion.",
   "reworded": "X-rays of the right knee on 7/13 demonstrated a large effusion."
  },
  {
   "original": "No fracture or foreign body.",
   "reworded": "Neither a fracture nor a foreign body was seen."
  },
  {
   "original": "MRI right femur and knee on 15 July: Osteomyelitis of the distal femoral metaphysis with a 2.8 cm subperiosteal abscess.",
   "reworded": "On 7/15, MR imaging of the right femur and knee revealed distal femoral metaphyseal osteomyelitis and a subperiosteal abscess measuring 2.8 cm."
  },
  {
   "original": "Growth plate and tibia are spared.",
   "reworded": "There was no involvement of the physis or the tibia."
  },
  {
   "original": "No venous thrombosis.",
   "reworded": "No venous clot was identified."
  },
  {
   "original": "Transthoracic echocardiogram: normal valves and function on 16 July: Transthoracic echocardiogram: Normal valves and function.",
   "reworded": "TTE on 7/16 showed that the valves and cardiac function were normal."
  },
  {
   "original": "No vegetation.",
   "reworded": "Vegetations were not seen."
  },
  {
   "original": "C-reactive protein was 124 mg/L on arrival, peaked at 168 on 15 July and was 22 on 20 July.",
   "reworded": "CRP rose from 124 mg/L at presentation to a high of 168 on 7/15, then fell to 22 by 7/20."
  },
  {
   "original": "Synovial fluid WBC was 94000 cells/uL on 13 July, flagged high.",
   "reworded": "The synovial white count on 7/13 was elevated at 94,000 cells/uL."
  },
  {
   "original": "Septic arthritis, with broken skin the likely way in (admission note, 13 July).",
   "reworded": "The admitting impression on 7/13 was septic arthritis, probably entering through a break in the skin."
  },
  {
   "original": "Diphenhydramine given and rate slowed; settled, dose completed (nursing note, 14 July).",
   "reworded": "Per nursing on 7/14, things settled with Benadryl and a slower infusion rate, and the dose was finished."
  },
  {
   "original": "MSSA septic knee + bacteremia (consult note, 15 July).",
   "reworded": "The consultant's diagnosis on 7/15 was MSSA septic arthritis of the knee with bacteremia."
  },
  {
   "original": "The patient was discharged home on 21 July, after 8 nights.",
   "reworded": "The child went home on 7/21 after an eight-night stay."
  },
  {
   "original": "New at discharge: cephalexin.",
   "reworded": "Keflex is a new medication at discharge."
  },
  {
   "original": "Parents do not want PICC; ID agrees to PO once CRP <30 (progress note, 18 July).",
   "reworded": "As of 7/18 the parents had declined a PICC, and infectious diseases accepted oral therapy once the CRP was under 30."
  },
  {
   "original": "Allergies: peanut (hives).",
   "reworded": "The patient has a peanut allergy that causes hives."
  }
 ],
 "inferior-stemi.csv": [
  {
   "original": "A 56-year-old woman came to the emergency department on 23 February 2026.",
   "reworded": "56F presented to the ED on 2/23/2026."
  },
  {
   "original": "On arrival, heart rate was 42, blood pressure 84/50, respiratory rate 20 and oxygen saturation 96%.",
   "reworded": "Initial vitals showed a pulse of 42, BP 84/50, RR 20 and O2 sat 96%."
  },
  {
   "original": "She was admitted on 23 February.",
   "reworded": "She became an inpatient on February 23."
  },
  {
   "original": "She was in intensive care from 23 to 25 February.",
   "reworded": "She spent 2/23 to 2/25 in the ICU."
  },
  {
   "original": "VF on reperfusion, 1 shock 200 J, no CPR (operative note, 23 February).",
   "reworded": "During the 2/23 procedure she went into ventricular fibrillation on reperfusion and was shocked once at 200 J, without needing CPR."
  },
  {
   "original": "Troponin I was 0.42 ng/mL on arrival, peaked at 68 on 23 February and was 41 on 24 February.",
   "reworded": "TnI rose from an initial 0.42 ng/mL to a peak of 68 on 2/23 and was down to 41 the next day."
  },
  {
   "original": "Creatinine was 1.1 mg/dL on arrival, peaked at 2.1 on 25 February and was 1.3 on 28 February.",
   "reworded": "Cr climbed from 1.1 mg/dL at presentation to a maximum of 2.1 on 2/25, improving to 1.3 by 2/28."
  },
  {
   "original": "Intravenous heparin was given on 23 February.",
   "reworded": "She received IV heparin on 2/23."
  },
  {
   "original": "Atropine was given on 23 February.",
   "reworded": "Atropine was administered on February 23."
  },
  {
   "original": "Transthoracic echocardiogram on 24 February: LVEF 45% with inferior akinesis.",
   "reworded": "TTE on 2/24 showed an ejection fraction of 45% and an akinetic inferior wall."
  },
  {
   "original": "Moderately reduced right ventricular function.",
   "reworded": "RV function was moderately depressed."
  },
  {
   "original": "Mild mitral regurgitation.",
   "reworded": "There was mild MR."
  },
  {
   "original": "No effusion or septal defect.",
   "reworded": "Neither an effusion nor a septal defect was present."
  },
  {
   "original": "Left groin duplex on 24 February: 2.4 cm pseudoaneurysm of the left common femoral artery.",
   "reworded": "Duplex ultrasound of the left groin on 2/24 found a left CFA pseudoaneurysm measuring 2.4 cm."
  },
  {
   "original": "No arteriovenous fistula.",
   "reworded": "An AV fistula was not seen."
  },
  {
   "original": "Imaging on 26 February: Left groin duplex: The pseudoaneurysm is completely thrombosed.",
   "reworded": "On the 2/26 left groin duplex the pseudoaneurysm had fully thrombosed."
  },
  {
   "original": "Do not interrupt her antiplatelet drugs (consult note, 25 February).",
   "reworded": "The consultant advised on 2/25 that antiplatelet therapy continue uninterrupted."
  },
  {
   "original": "Switch to prasugrel w/ load (progress note, 26 February).",
   "reworded": "On 2/26 the plan was to change to Effient with a loading dose."
  },
  {
   "original": "Declined varenicline, will use patch (progress note, 28 February).",
   "reworded": "On 2/28 she was noted to have turned down Chantix in favor of the patch."
  },
  {
   "original": "Aspirin and prasugrel were given.",
   "reworded": "She received ASA and prasugrel."
  },
  {
   "original": "Other medicines ordered were ticagrelor, rosuvastatin and metoprolol.",
   "reworded": "She was also prescribed Brilinta, Crestor and metoprolol."
  },
  {
   "original": "She was discharged home on 28 February, after 5 nights.",
   "reworded": "She returned home on 2/28, having stayed five nights."
  },
  {
   "original": "To recheck: creatinine 1.3 mg/dL on 28 February.",
   "reworded": "Her creatinine, 1.3 mg/dL on 2/28, should be repeated."
  },
  {
   "original": "New at discharge: aspirin, prasugrel, rosuvastatin, metoprolol and nicotine.",
   "reworded": "Aspirin, Effient, Crestor, metoprolol and nicotine replacement are all new on her discharge list."
  },
  {
   "original": "Stopped or held at discharge: methotrexate, naproxen and hydrochlorothiazide.",
   "reworded": "Methotrexate, naproxen and HCTZ were discontinued or on hold when she left."
  },
  {
   "original": "Given AKI, LAD PCI now to be done as outpt in 4 wks (progress note, 26 February).",
   "reworded": "Because of her acute kidney injury, it was decided on 2/26 to do the LAD intervention as an outpatient in four weeks."
  },
  {
   "original": "Never transfused (progress note, 28 February).",
   "reworded": "As of 2/28 she had not received any transfusion."
  },
  {
   "original": "Cr not yet at baseline: ARB deferred, MTX on hold until BMP in 1 wk (progress note, 28 February).",
   "reworded": "With creatinine still off baseline on 2/28, an ARB was put off and methotrexate is held pending a basic metabolic panel in one week."
  },
  {
   "original": "Allergies: lisinopril (cough).",
   "reworded": "Lisinopril is listed as an allergy because of cough."
  }
 ]
}