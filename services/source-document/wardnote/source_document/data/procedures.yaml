# Procedures in a clinician's words, by ICD-10-PCS or ICD-9-CM code pattern, or by title. The first match wins.
# name: replaces the title; without it, the title is tidied by the rewrites in terms.yaml.
# role: operation (never cut), procedure (default), support (told only where the ICU chart is silent) or minor (diary only).
#   A row with the role bedside is quoted, and is no procedure to the patient.
# places, removes_line: for the hand-over of lines that no chart shows.
# problem: the paragraph that takes it, if the stay has one.
- {code: '5A19[345]5Z|967[012]', name: invasive ventilation, role: support, lay: a breathing machine}
- {code: '5A09[345]5[78]|9390', name: non-invasive ventilation, role: support, lay: a mask to help you breathe}
- {code: '0BH1[78]EZ|9604', title: '^(endotracheal |re-?)?intubat(ion|ed)', name: intubation, role: support}
- {code: '5A1D.*|3995', title: '^(hemo|renal )dialysis', name: dialysis, role: support, problem: kidney, lay: dialysis to clean your blood}
- {code: '5A1221Z|3961', name: cardiopulmonary bypass, role: operation}
- {code: '5A12012|996[03]', name: cardiopulmonary resuscitation, role: operation, problem: critical}
- {code: '5A0221.|3761', problem: critical, name: mechanical circulatory support}
- {code: '5A2204Z|996[12]', name: an electric countershock, problem: rhythm}
- {title: 'cardioversion|defibrillation', problem: rhythm}
- {code: '3E0[34].{3}5|3E0[34][03]05|9925', title: '^chemotherapy', name: chemotherapy, problem: cancer, lay: chemotherapy}
- {code: 'D.{6}|922\d', title: 'radiation therapy|radiotherapy', name: radiotherapy, problem: cancer, lay: radiation treatment}
- {code: 'GZB.*|9427', title: electroconvulsive, name: electroconvulsive therapy, problem: mental_health}
- {code: '3E0[34]36Z|9915', name: parenteral nutrition, problem: nutrition, lay: nutrition through a vein}
- {code: '3E0[GH][378]6Z|966', name: tube feeding, problem: nutrition, lay: feeding through a tube}
- {code: '3E0[3-6]317|9910', name: thrombolysis, problem: anticoagulation}
- {code: '302.*|990\d', role: transfusion}
- {title: '(?<!no )\bpci\b|percutaneous coronary', problem: heart, lay: a procedure to open a heart artery}
- {code: 'B21[0-3].*|885[567]', title: coronary angiog, name: coronary angiography, problem: heart, lay: a test of the arteries of your heart}
- {code: '4A023N6|3721', name: right heart catheterization, problem: heart, lay: &catheter a heart test with a thin tube}
- {code: '4A023N7|3722', name: left heart catheterization, problem: heart, lay: *catheter}
- {code: '4A023N8|3723', name: right and left heart catheterization, problem: heart, lay: *catheter}
- {title: '(cardiac|heart) cath', problem: heart, lay: *catheter}
- {code: '027[0-3]3[4-7DEFG].|360[67]', name: coronary stenting, role: operation, problem: heart, lay: a stent placed in a heart artery}
- {code: '027[0-3]3Z.|0066', name: coronary angioplasty, role: operation, problem: heart}
- {code: '021[0-3].*|361\d', title: 'coronary artery bypass|\bcabg\b', name: coronary artery bypass grafting, role: operation, lay: heart bypass surgery}
- {code: '02RF[34].*|350[56]', name: transcatheter aortic valve replacement, role: operation, lay: a heart valve replaced}
- {code: '02RF0[8K]Z|3521', name: aortic valve replacement (tissue valve), role: operation, lay: a heart valve replaced}
- {code: '02RF0JZ|3522', name: aortic valve replacement, role: operation, lay: a heart valve replaced}
- {code: '02RG.*|352[34]', name: mitral valve replacement, role: operation, lay: a heart valve replaced}
- {code: '02[QU]G.*|3512', name: mitral valve repair, role: operation, lay: a heart valve repaired}
- {code: '025[5-8KLST]3ZZ|3734', title: 'catheter ablation|pulmonary vein isolation', name: catheter ablation, problem: rhythm, lay: a treatment for your heart rhythm through a thin tube}
- {code: '02K83ZZ|4A0234Z|372[67]', name: electrophysiological study, problem: rhythm, lay: *catheter}
- {code: '0JH6[03][456]Z|378[0-3]', name: pacemaker placement, role: operation, problem: rhythm, lay: a pacemaker placed}
- {code: '0DJ08ZZ|4513', title: '^(egd|esophagogastroduodenoscopy|upper endoscopy)$', name: upper endoscopy, problem: bleeding, lay: a camera test of your stomach}
- {code: '0DJD8ZZ|452[34]', name: lower endoscopy, problem: bleeding, lay: a camera test of your bowel}
- {code: '0BJ08ZZ|332[23]', title: '^bronchoscopy', name: bronchoscopy, problem: breathing, lay: a camera test of your airways}
- {code: '0B9.8ZX|3324', name: bronchoscopy with sampling, problem: breathing, lay: a camera test of your airways}
- {code: '0BC.8ZZ', name: bronchoscopic clearance of the airway, problem: breathing, lay: a camera test of your airways}
- {code: '0W9G3Z[XZ]', title: '^paracentesis', name: paracentesis, problem: liver, lay: fluid drained from your belly}
- {code: '3491', title: '^thoracentesis', name: thoracentesis, problem: breathing, lay: fluid drained from around your lung}
- {code: '0W9[9B][034]0Z|3404', title: '^chest tube (placed|placement|insertion)', name: chest drain placement, problem: breathing, lay: a drain placed in your chest}
- {code: '0CJS8ZZ|3142', name: laryngoscopy, problem: breathing, lay: a camera test of your throat}
- {code: '009U3Z[XZ]|0331', title: '^lumbar puncture', name: lumbar puncture, lay: a spinal tap}
- {code: '07D.3ZX|4131', name: bone marrow biopsy, problem: cancer, lay: a bone marrow test}
- {code: '0B11.F4|31(1|2\d)', name: tracheostomy, role: operation, lay: a breathing tube placed in your neck}
- {code: '0DH6[34]UZ|4311', name: gastrostomy tube placement, role: operation, lay: a feeding tube placed}
- {code: '0DTJ4ZZ|4701', name: laparoscopic appendectomy, role: operation, lay: surgery to remove your appendix}
- {code: '0DTJ.*|470\d', name: appendectomy, role: operation, lay: surgery to remove your appendix}
- {code: '0FT44ZZ|5123', name: laparoscopic cholecystectomy, role: operation, lay: surgery to remove your gallbladder}
- {code: '0FT40ZZ|5122', name: open cholecystectomy, role: operation, lay: surgery to remove your gallbladder}
- {code: '10D00Z[012]|74([0124]|99)', name: cesarean delivery, role: operation, lay: a cesarean birth (C-section)}
- {code: '10E0XZZ|7359', name: vaginal delivery, problem: pregnancy, lay: a vaginal birth}
- {title: 'c(a?esarean|-section)', role: operation, lay: a cesarean birth (C-section)}
- {title: 'vaginal (delivery|birth)', problem: pregnancy, lay: a vaginal birth}
- {title: 'appendectomy', role: operation, lay: surgery to remove your appendix}
- {title: '(?<!partial )cholecystectomy', role: operation, lay: surgery to remove your gallbladder}
- {title: 'colectomy|colon resection|bowel resection', role: operation, lay: surgery to remove part of your bowel}
- {title: 'fracture.*fixation|fixation.*fracture|\borif\b|medullary nail|\bim nail|hip screw', role: operation, lay: surgery to fix a broken bone}
- {title: '(hip|knee|shoulder) (hemi)?(arthroplasty|replacement)', role: operation, lay: a joint replaced}
- {title: '\bercp\b|retrograde cholangio', problem: digestive, lay: a procedure on your bile ducts with a camera (ERCP)}
- {title: '(?=.*thrombectomy).*(\bm[12]\b|\bmca\b|cerebral|basilar|carotid)', problem: brain, lay: &clot a procedure to remove a blood clot}
- {title: 'thrombectomy|embolectomy', lay: *clot}
- {title: 'incision and drainage|\bi ?& ?d\b|abscess drain|drainage of.{0,30}abscess', problem: infection, lay: a procedure to drain an infection}
- {title: '\b(chest|pleural) (tube|drain)(?!.*remov)', problem: breathing, lay: a drain placed in your chest}
- {title: '\begd\b|gastroduodenoscopy|upper (gi )?endoscopy|gastroscopy', problem: bleeding, lay: a camera test of your stomach}
- {title: 'colonoscopy|sigmoidoscopy', problem: bleeding, lay: a camera test of your bowel}
- {title: '^(scalp|skin|facial|forehead|chin|lip) laceration repair(?!.* and )', lay: a cut closed}
- {title: '^(?!.*(temporary|transvenous|transcutaneous|remov|extract|interrog|check|revision|change|replac|lead)).*(pacemaker|\bppm\b).*(implant|plac|insert)', problem: rhythm, lay: a pacemaker placed}
- {title: '^(?!.*(temporary|transvenous|revision|change))(implant|plac|insert).*pacemaker', problem: rhythm, lay: a pacemaker placed}
- {title: '^(?!.*\b(post|s/p|prior|previous|after)\b).*((spin(e|al)|lumbar|cervical|interbody) fusion|laminectomy|discectomy)', role: operation, lay: surgery on your spine}
- {title: '^(?!.*\b(post|s/p|prior|previous|after)\b).*(hysterectomy)', role: operation, lay: surgery to remove your womb}
- {title: '^(?!.*\b(post|s/p|prior|previous|after)\b).*(splenectomy)', role: operation, lay: surgery to remove your spleen}
- {title: '^(?!.*\b(post|s/p|prior|previous|after)\b).*(tonsillectomy)', role: operation, lay: surgery to remove your tonsils}
- {title: '^(?!.*\b(post|s/p|prior|previous|after)\b).*(hernia repair|herniorrhaphy|repair of.{0,30}hernia)', role: operation, lay: surgery to repair a hernia}
- {title: '^(?!.*\b(post|s/p|prior|previous|after)\b).*(carotid endarterectomy)', role: operation, lay: surgery to clear an artery in your neck}
- {title: '^(?!.*remov).*ureter(al|ic) stent', lay: a thin tube (stent) placed to drain your kidney}
- {title: 'pericardiocentesis', lay: fluid drained from around your heart}
- {title: '^(?!.*(remov|cervi|discontinu|\bout\b))(foley|(indwelling )?urinary catheter)', lay: a tube placed to drain your bladder}
- {title: '^(nasal )?(bipap|cpap|niv|high.flow|oxygen|suction)\b|^(bedside )?(spirometry|peak flow)', role: bedside, problem: breathing}
# Lines that can leave the hospital with the patient.
- {code: '02H[V6]33Z|05H[56MN]33Z|3897', role: minor, places: central venous line}
- {code: '3893', role: minor, places: venous catheter}
- {code: '3895', role: minor, places: dialysis catheter}
- {code: '0JH.[03]XZ', name: placement of a tunneled line, places: tunneled line}
- {code: '0JP.[03X]XZ', name: removal of a tunneled line, removes_line: true}
- {code: '0[25]P.[3X]3Z|9749', role: minor, removes_line: true}
# Lines, feeding tubes, monitoring, guidance, scans and injections.
- {code: '0[2-6][HP].[3X]3Z|0.2.{4}|0DH.[78]UZ|0T9B70Z|389[13-9]|5794|004[0-8]|00[1-3]\d|0069|8[79]\d+|88[0-37-9]\d|9[01]\d+|93\d+|94[0-1,3-6]\d|9[67]\d+|99[1-58-9]\d|9977', role: minor}
- {code: 'B[34].[01Y].*', problem: vessels}
- {code: '[2-9BCFGH].{6}', role: minor}
- title: |-
    ^or (sent|received)|family|notified|cultur|swab|screening|line placement|catheter removal|filter change|vac change|
    extubat(ion|ed)|^[^,]*removed|discontinued|^e[ck]g$|reconciliation|assessment|education|history and physical|counsel|referral|
    discharge|care plan|planning|^admission|evaluation|examination|monitoring|nursing|\(regime/therapy\)|^interventional radiology$|
    (straight|in.and.out|intermittent) cath
  role: minor
# Open, or through an endoscope in a cut.
- {code: '[01X].{3}[04].{2}', role: operation}
- {code: '(0[1-9]|[1-7]\d|8[0-6])\d{1,2}', title: '(?<!sphincter)(ectomy|otomy)|ostomy|plasty|rrhaphy|repair|replacement|transplant|resection|amputation|arthroscop|laparoscop|\bfusion|bypass|surgery', role: operation}
