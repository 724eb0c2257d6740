# Synthetic, model-labelled pairs for choosing the entailment model and its threshold.
# Each passage is followed by sentences that it supports (yes) and that it does not (no).
- passage: CT is negative for hemorrhage. Mild chronic small vessel disease.
  "yes": [Head imaging showed no bleed., There was no hemorrhage on CT.]
  "no": [CT showed hemorrhage., CT showed an acute infarct.]
- passage: Walking in the hall with a walker, eating a regular diet, pain controlled on oral medicines.
  "yes": [She was ambulating and tolerating food., Her pain was well managed with pills.]
  "no": [She walked without any aid., She still needed intravenous pain medicine.]
- passage: The appendix was inflamed but not perforated. It was removed without complication.
  "yes": [The operation was uncomplicated., The appendix had not ruptured.]
  "no": [A perforated appendix was removed., An abscess was drained.]
- passage: Reports three days of cough with green sputum and fevers. Denies chest pain.
  "yes": [He had a productive cough and was febrile., He had been coughing for several days.]
  "no": [He had chest pain., He had been coughing up blood.]
- passage: Kidney injury is likely prerenal from poor oral intake. Will give fluids and hold lisinopril.
  "yes": [The kidney injury was attributed to not drinking enough., The plan was to hydrate him.]
  "no": [The kidney injury was caused by lisinopril., He needed dialysis.]
- passage: Met with the daughter, who is the health care proxy. She wishes to focus on comfort.
  "yes": [The family chose comfort-focused care., A discussion was held with her daughter.]
  "no": [The family asked for full treatment., Her son is the health care proxy.]
- passage: Echocardiogram shows a dilated left ventricle with severely reduced systolic function. No effusion.
  "yes": [The heart's pumping function was very poor., The left ventricle was enlarged.]
  "no": [Systolic function was preserved., There was severe aortic stenosis.]
- passage: Breathing is much easier today. Off oxygen since last night. Legs less swollen.
  "yes": [His shortness of breath improved., He was weaned from oxygen.]
  "no": [His leg swelling got worse., He still needed oxygen.]
- passage: Incision is clean, dry and intact without redness or drainage.
  "yes": [The wound looked healthy., The wound was not draining.]
  "no": [The wound was infected., The staples were removed.]
- passage: Delivered a vigorous infant vaginally. Second-degree laceration was repaired. Breastfeeding well.
  "yes": [She had a vaginal birth., She is nursing her baby.]
  "no": [She had a cesarean delivery., The baby went to intensive care.]
- passage: Mood is brighter. No longer has thoughts of harming himself. Agrees to see a therapist weekly.
  "yes": [His suicidal thoughts resolved., He accepted outpatient therapy.]
  "no": [He remained suicidal., He refused therapy.]
- passage: Endoscopy found a bleeding duodenal ulcer, treated with two clips.
  "yes": [The source of bleeding was an ulcer in the duodenum., The ulcer was clipped.]
  "no": [Endoscopy found bleeding varices., The ulcer was cauterized.]
- passage: Confused overnight and pulled out his line. Reoriented by staff. No restraints needed.
  "yes": [He had an episode of confusion during the night., He removed his own line.]
  "no": [He had to be restrained., He fell overnight.]
- passage: Tripped on a rug at home and landed on her hip. Did not hit her head or lose consciousness.
  "yes": [She had a mechanical fall., There was no head strike.]
  "no": [She fainted at home., She fell down the stairs.]
