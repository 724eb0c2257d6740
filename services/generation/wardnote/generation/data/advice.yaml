# General advice for the handout. A hospital replaces any entry with the `advice_file` setting.
# emergency and call: signs that follow their heading. tips: whole sentences. Write at grade 6 or below.
headings: {emergency: Call 911 if, call: Call your doctor if}
pending: Ask your doctor for the results.
templates:
  general:
    emergency: [You have chest pain or cannot catch your breath., You faint or become confused.]
    call: [You have a fever or feel worse.]
  hospice:
    tips: [Call your hospice team first if you have pain or trouble breathing., They can help day and night.]
  against_advice:
    tips: [Your care may not be finished., You can come back at any time.]
  crisis:
    emergency: [You might hurt yourself or someone else.]
    tips: ["If you think about hurting yourself, call or text 988 at any time."]
  substance:
    emergency: ["You have a seizure, shake badly or see things that are not there."]
    tips: ["For help with alcohol or drugs, call 1-800-662-4357 at any time."]
  infection:
    call: [You have shaking chills.]
  lungs:
    call: [Your cough or your breathing gets worse.]
  urinary:
    call: ["You have pain when you pee, or you cannot pee."]
  kidney:
    call: ["You pee much less than usual, or your legs swell."]
    tips: [Ask your doctor before you take pain pills that you buy at a store.]
  bowel:
    emergency: [You have very bad belly pain.]
    call: [You cannot keep food or drink down.]
  liver:
    emergency: [You throw up blood.]
    call: ["Your skin or eyes turn yellow, or your belly swells."]
  bleeding:
    emergency: ["You throw up blood, or you have bleeding that will not stop."]
    call: [Your stools are black or bloody.]
  anemia:
    call: [You feel dizzy or very weak.]
  heart:
    emergency: ["You feel pressure in your chest, arm or jaw."]
  heart_failure:
    call: [You gain 3 pounds in a day or 5 pounds in a week., Your legs swell or you cannot lie flat.]
    tips: [Weigh yourself each morning and write it down.]
  rhythm:
    call: [Your heart races or feels very slow.]
  blood_pressure:
    emergency: [You have a sudden bad headache or trouble seeing.]
  clot:
    emergency: [You cough up blood.]
    call: [One leg gets swollen or sore.]
  stroke:
    emergency: ["Your face droops, an arm or leg gets weak, or your speech is slurred."]
  brain:
    emergency: ["You have a sudden bad headache, a seizure or new weakness.", You are hard to wake.]
  seizure:
    emergency: [A seizure lasts 5 minutes or more.]
    tips: [Do not drive or swim alone until your doctor says you can.]
  diabetes:
    call: [Your blood sugar stays high.]
    tips: ["If you feel shaky or sweaty, check your blood sugar right away."]
  insulin:
    tips: ["If you feel shaky or sweaty, check your blood sugar right away."]
  falls:
    emergency: [You fall and hit your head.]
  injury:
    call: ["Your pain gets worse, or a hand or foot gets numb or cold."]
  wound:
    call: ["Your skin gets more red or swollen, or it drains pus."]
  surgery:
    call: ["A cut from your procedure gets red, opens or drains pus.", One leg gets swollen or sore.]
  allergy:
    emergency: ["Your lips, tongue or throat swell."]
  low_immunity:
    call: [You have a fever of 100.4 °F (38 °C) or more. Call at once.]
  pregnancy:
    call: ["You bleed, leak fluid or have cramps that keep coming.", Your baby moves less than usual.]
  pregnancy_loss:
    emergency: [You soak a pad with blood in an hour or less.]
  postpartum:
    emergency: [You soak a pad with blood in an hour or less., You think of hurting yourself or your baby.]
    call: ["You have a bad headache, or you feel very sad or worried."]
  preeclampsia:
    emergency: ["You have a seizure, a bad headache or trouble seeing."]
    call: ["You have pain high in your belly, or your face or hands swell."]
  blood_thinner:
    emergency: [You take a blood thinner and hit your head or cannot stop bleeding.]
    call: [Your stools are black or bloody.]
    tips: ["If you take a blood thinner, ask your doctor before you start or stop any medicine."]
  antiplatelet:
    call: [Your stools are black or bloody.]
  antibiotic:
    call: [You get a rash or watery stools.]
  diuretic:
    call: [You feel dizzy when you stand up.]
  steroid:
    tips: ["If you take a steroid, do not stop it early without asking your doctor."]
  opioid:
    emergency: [You are hard to wake or you breathe very slowly.]
    tips: [Do not drive or drink alcohol while you take strong pain medicine.]
  sedative:
    tips: [Do not drive if a medicine makes you sleepy.]
  lithium:
    call: ["You shake, feel unsteady or keep throwing up."]
