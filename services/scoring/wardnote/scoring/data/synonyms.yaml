# `same`: each phrase on the right is read as the one on the left, in a claim and in the record alike.
# An abbreviation of up to three letters with a capital is matched only in that case.
same:
  # Shorthand
  patient: pt, Pt, pts
  with: w
  without: w o
  presented with: p w
  complaining of: c o
  complicated by: c b
  consistent with: c w
  concern for: c f
  history of: h o
  history: hx
  past medical history: pmh, pmhx, psh, pshx, past surgical history
  family history: fhx, FH, fam hx
  status post: s p
  rule out: r o
  followup: f u, follow(|ing) up
  due to: d t
  in the setting of: i s o, iso
  discontinued: dc d, d c d, d ced, dced
  discharge: d c, DC
  disposition: dispo
  length of stay: los
  diagnosis: dx
  treatment: tx
  symptoms: sx, sxs
  medications: meds
  medication: med
  general service: (general|internal) medicine (service|), (medicine|medical) service, medicine team
  to general service: to (the |)medicine
  vital signs: VS
  within normal limits: wnl
  negative: neg
  positive: pos
  no growth: ngtd, no growth to date, no growth so far
  culture: cx, cxs
  blood culture: bcx, bcxs, bld cx
  urine culture: ucx
  urinalysis: ua
  left: l, lt
  right: r, rt
  abnormalities: abnormal (lab|labs|results|blood work|lab results|lab values)
  bilateral: b l, bilat
  approximately: approx
  intravenous drip: gtt, gtts, drips
  prophylaxis: ppx, prophylactic(|ally)
  no allergies: nkda, nka, no known (drug |medication |)allergies
  allergy: allergic, drug allerg(y|ies)
  room air: RA
  nasal cannula oxygen: NC, nasal cannula
  oxygen: o2, supplemental oxygen
  oxygen saturation: spo2, sao2, o2 sat(|s|uration), oxygen sat(|s), sat(|s|ting), saturating, pulse ox(|imetry), oxygen level(|s)
  heart rate: HR, pulse, pulse rate
  steroid bolus: (steroid pulse|pulse steroids|pulse dose steroids)
  respiratory rate: RR, resp rate, respirations, breathing rate
  blood pressure: bp, bps
  systolic blood pressure: sbp, sbps, systolic (bp|pressure), systolics
  diastolic blood pressure: dbp, diastolic (bp|pressure)
  temperature: temp
  highest temperature: tmax, t max
  glucose: sugar(|s), blood sugars, fsbg, fingerstick(|s)
  creatinine: kidney test(|s)
  notable for: n f
  including: incl
  increased: incr, inc
  decreased: decr
  normal: nl
  abnormal: abnl
  consult: c s
  received: rec d, recd, rcvd
  prescribed: rx d, rxd, rx ed
  treated: tx d, txd
  diagnosed: dx d, dxd
  continue: cont
  continued: cont d
  transferred: xfer, xferred, txfr
  weight: wt
  volume: vol
  vitamin: vit
  pathology: path
  enteral: enterally
  transferred back to: bounced back to
  # Places, people and outcomes
  emergency department: ED, ER, EW, emergency room, emergency ward
  intensive care unit: icu, itu, intensive therapy unit, critical care (unit|), icu level (of |)care
  medical intensive care unit: micu
  surgical intensive care unit: sicu
  trauma surgical intensive care unit: tsicu
  cardiac vascular intensive care unit: cvicu
  coronary intensive care unit: ccu, coronary care unit, cardiac icu
  presented to the emergency department: (evaluated|seen|assessed) in the (ed|er|emergency department|emergency room)
  transferred out of the intensive care unit: left the (icu|micu|sicu|cvicu|tsicu|ccu|intensive care unit), discharged from the (icu|micu|sicu)
  given diuretics: diuresed
  general ward: (regular |general |)(medical|medicine) (floor|ward)
  ward: floor, wards, (regular|general) (floor|ward)
  operating room: OR
  ambulance: ems
  arrived by ambulance: biba
  outside facility: osh, (outside|another|other|referring) hospital
  skilled nursing facility: snf, nursing home
  rehabilitation: rehab
  long term acute care: ltac, ltach, ltc
  homecare: home health (care |)(services|), home (services|care|nursing), vna (services|), hha, visiting nurse(|s)
  with homecare: (with|w) services
  discharged home: (went|sent|returned|going|go|left for) (back |)(to |)home
  discharged to: sent (out |)to, left for
  discharged against advice: left (the hospital |)(ama|against (medical |)advice), self discharged
  against advice: ama, against medical advice
  dnr: do not (attempt |)resuscitat(e|ion), dnar, not to (be |)resuscitate(|d)
  dni: do not intubate, not to (be |)intubate(|d)
  comfort measures: cmo, comfort (focused |)care, comfort measures only
  infectious disease: ID
  physical therapy: physiotherapy, physical therapist(|s)
  occupational therapy: OT
  social work: social worker
  cardiology: cards, cardiologist(|s)
  nephrology: nephrologist(|s)
  neurology: neuro, neurologist(|s)
  neurosurgery: nsgy, neurosurgeon(|s), neurosurgical, neurologic surgery
  psychiatry: psych, psychiatric, psychiatrist(|s), psychiatrically
  orthopedics: ortho, orthop(a|)edic(|s)
  oncology: onc, oncologist(|s)
  hematology: heme, hematologist(|s), hematologic
  gastrointestinal: gi
  with stable: in (a |)stable condition
  with good: in good condition
  with fair: in fair condition
  abdomen pelvis: a p
  chest abdomen pelvis: c a p
  hcg: pregnancy test
  obstetric: OB, ob gyn
  health care proxy: hcp, healthcare proxy
  shares household: (lives|living|resides) with
  nothing by mouth: npo, nil by mouth
  walking: ambulat(e|es|ed|ing|ion)
  uncontrolled: (poorly|inadequately) controlled
  low sodium diet: (low salt|sodium restricted|salt restricted) diet
  exam: examination, physical exam(|ination)
  mother: mom, mum
  father: dad
  widowed woman: widow
  widowed man: widower
  gynecology: gyn, gynecologist(|s), gynecologic(|al)
  palliative: palliative care, pall care
  podiatry: podiatrist
  ophthalmology: ophtho, ophthalmologist
  # The body
  kidney: renal
  liver: hepatic
  heart: cardiac
  lung: pulmonary, pulm
  abdomen: abd, abdo, abdominal, belly, tummy
  brain: cerebral
  urine: urinary
  vein: venous
  artery: arterial
  spine: spinal
  pelvis: pelvic
  femur: femoral
  ventricle: ventricular
  atrium: atrial
  aorta: aortic
  leg: lower (extremity|extremities|limb), LE
  arm: upper (extremity|extremities|limb), UE
  left leg: lle
  right leg: rle
  left arm: lue
  right arm: rue
  right lower lobe: rll
  right middle lobe: rml
  right upper lobe: rul
  left lower lobe: lll
  left upper lobe: lul
  right lower quadrant: rlq
  right upper quadrant: ruq
  left lower quadrant: llq
  left upper quadrant: luq
  left anterior descending: LAD
  right coronary artery: rca
  middle brain artery: mca
  left ventricle: LV
  right ventricle: RV
  ejection fraction: EF, lvef
  cerebrospinal fluid: csf, spinal fluid
  sputum: mucus, phlegm
  internal jugular: IJ
  right internal jugular: rij
  left internal jugular: lij
  jugular vein pressure: jvp, jugular venous pressure
  navel: umbilicus, (peri|)umbilical
  vision: visual
  uterus: uterine
  peritoneum: peritoneal
  ovary: ovarian
  pancreas: pancreatic
  prostate: prostatic
  bronchus: bronchial
  trachea: tracheal
  pericardium: pericardial
  left atrium appendage: laa
  superior mesenteric artery: sma
  saphenous vein graft: svg
  right internal mammary artery: rima
  great toe: hallux, big toe
  left eye: OS
  axilla: armpit, underarm, axillary
  humerus: humeral
  # Symptoms
  dyspnea: sob, short(|ness) of breath, dyspnoea, dyspneic, breathless(|ness), (trouble|difficulty|problems) breathing, breathing (difficulty|difficulties|problems|trouble), hard time breathing
  dyspnea on exertion: DOE
  chest pain: CP
  nausea and vomiting: n v
  nausea and vomiting and diarrhea: n v d
  vomiting: emesis, throwing up, threw up
  hematemesis: vomiting blood, bloody emesis
  hematochezia: brbpr, bright red blood per rectum, rectal bleeding, bloody stool(|s)
  diarrhea: diarrhoea
  altered mental status: ams, altered mentation, mental status change(|s)
  syncope: faint(ed|ing), passed out, passing out, syncopal
  loss of consciousness: LOC
  dizziness: dizzy
  delirium: delirious
  nausea: nauseated, nauseous
  weakness: weak
  crackles: rales
  oliguria: oliguric
  lethargy: lethargic
  somnolence: somnolent, drows(y|iness)
  diaphoresis: diaphoretic
  jaundice: jaundiced, icteric
  itching: pruritus, pruritic, itchy
  fatigue: tired(|ness)
  headache: HA
  fever: febrile, pyrexia(|l)
  afebrile: apyrexial, apyretic
  fever resolved: defervesced, defervescence, fever broke
  swelling: edema, oedema, swollen
  bleeding: hemorrhage, hemorrhagic, haemorrhage, bleed(|s), bled
  suicidal ideation: SI, suicidal (thoughts|ideations), thoughts of suicide, suicidality
  motor vehicle collision: mvc, mva, motor vehicle (accident|crash), car (accident|crash)
  influenza like illness: ili
  a fall: fell (at|from home|while|down the|off)
  hives: urticaria(|l)
  hypotensive: hypotension
  desaturated: desat(|ted|s), desaturation(|s)
  leukopenia: leukopenic
  ear pain: otalgia, earache
  wasting: cachexia, cachectic
  # Conditions
  acute kidney injury: aki, arf, acute (kidney|renal) (failure|insufficiency)
  acute tubular necrosis: atn
  chronic kidney disease: ckd, chronic renal (insufficiency|failure)
  end stage kidney disease: esrd, eskd
  urine infection: uti, utis, urinary tract infection(|s)
  upper respiratory infection: uri, urti, upper respiratory tract infection
  pneumonia: pna
  community acquired pneumonia: CAP
  ventilator associated pneumonia: VAP
  chronic obstructive lung disease: copd, chronic airway obstruction
  sleep apnea: osa, obstructive sleep apnea
  acute respiratory distress syndrome: ards
  acute hypoxia respiratory failure: ahrf
  hypoxia: hypox(ic|emia|emic)
  hypercapnia: hyper(capnic|carbic|carbia)
  lung embolism: PE, pulmonary embol(us|i|ism)
  deep vein thrombosis: dvt
  pneumothorax: ptx
  hypertension: htn, high blood pressure
  hyperlipidemia: hld, HL, dyslipidemia, high cholesterol, hypercholesterolemia
  coronary artery disease: cad, coronary atherosclerosis, coronary disease
  myocardial infarction: MI, heart attack, ami
  nstemi myocardial infarction: nstemi, non st (segment |)elevation (nstemi |)(myocardial infarction|mi), subendocardial infarction
  stemi myocardial infarction: stemi, st (segment |)elevation (stemi |)(myocardial infarction|mi)
  heart failure: chf, ccf, HF, congestive heart failure
  systolic heart failure: hfref, heart failure with reduced ejection fraction
  diastolic heart failure: hfpef, heart failure with preserved ejection fraction
  acute heart failure: adhf, (acute |)decompensated heart failure, (chf|heart failure|HF) exacerbation
  atrium fibrillation: afib, a fib, AF
  rapid ventricle response: rvr
  supraventricular tachycardia: svt
  ventricle tachycardia: VT, vtach
  aorta stenosis: AS
  mitral regurgitation: MR, mitral (valve |)insufficiency
  peripheral vascular disease: pvd, PAD, peripheral arter(y|ial) disease
  abdomen aorta aneurysm: aaa
  stroke: cva, cerebrovascular accident
  transient ischemic attack: tia
  subdural bleeding: sdh, subdural hematoma
  subarachnoid bleeding: sah
  intracranial bleeding: ich, head bleed, brain bleed
  traumatic brain injury: tbi
  diabetes: DM, diabetes mellitus, diabetic
  type2 diabetes: t2dm, dm2, dmii, dm ii, dm type 2, niddm, t2d
  type1 diabetes: t1dm, dm1, dm type 1, t1d
  firstdegree: (first|1st) degree
  evaluation: eval
  type2: type (2|ii|two)
  type1: type (1|i|one)
  stage3: stage (3|iii)
  stage4: stage (4|iv)
  stage5: stage (5|v)
  diabetes ketoacidosis: dka
  reflux: gerd, gord, (gastro esophageal|gastroesophageal|esophageal|acid) reflux (disease|)
  gastrointestinal bleeding: gib
  upper gastrointestinal bleeding: ugib
  lower gastrointestinal bleeding: lgib
  small bowel obstruction: sbo
  bowel: intestin(e|es|al)
  spontaneous bacterial peritonitis: spontaneous peritonitis
  hepatitis c: hcv, hep c
  hepatitis b: hbv, hep b
  hiv: human immunodeficiency virus
  alcohol: etoh, alcoholic
  smoking: tobacco (use|), smok(er|es|ed), cigarette(|s), nicotine dependence
  depression: mdd, (major |)depressive disorder
  post traumatic stress disorder: ptsd, posttraumatic stress disorder
  benign prostate hyperplasia: bph, benign prostatic (hyperplasia|hypertrophy)
  cancer: malignant neoplasm, malignancy, carcinoma, CA
  metastasis: mets, metasta(tic|ses), secondary malignant neoplasm
  acute myeloid leukemia: aml, acute myeloblastic leukemia
  anemia: an(a|)emic, anaemia
  blood loss: posthemorrhagic, ebl, estimated blood loss
  without complications: uncomplicated, uneventful
  hyponatremia: hyponatremic, hypona
  hypernatremia: hypernatremic, hyperna
  hypokalemia: hypopotassemia, hypokalemic, hypok
  hyperkalemia: hyperpotassemia, hyperkalemic, hyperk
  hyperglycemia: hyperglycemic
  hypoglycemia: hypoglycemic
  thrombocytopenia: thrombocytopenic
  neutropenia: neutropenic
  tachycardia: tachycardic, tachy
  bradycardia: bradycardic, brady
  tachypnea: tachypneic
  dehydration: dehydrated, volume depletion
  laceration: lac
  mental status: mentation, sensorium
  extended release: XL, XR, SR, sustained release
  both sides eye: OU, both eyes
  nasal: intranasal(|ly)
  spleen: splenic
  autologous tissue: autograft
  grade3: grade (3|iii)
  grade2: grade (2|ii)
  grade4: grade (4|iv)
  fracture: fx, fxs, broken
  sepsis: septicemia
  bacteremia: bacteremic, bloodstream infection
  encephalopathy: encephalopathic
  kidney stones: nephrolithiasis, renal calcul(us|i)
  gallstones: cholelithiasis
  gestational diabetes: gdm
  postpartum bleeding: pph
  disease: disorder(|s), dz
  complete heart block: chb, (third|3rd) degree (av|heart|atrioventricular) block
  dual antiplatelet: dapt
  occlusion: occluded
  stenosis: stenotic, narrowing
  akinesis: akinetic
  hypokinesis: hypokinetic, hypokinesia
  perforation: perforated
  vaccine: vaccination(|s), immunization(|s), shots
  irrigation: washout, washed out
  joint aspiration: arthrocentesis
  pus: purulen(t|ce)
  cloudy: turbid
  redness: erythema, erythematous
  tenderness: tender
  distension: distended, distention
  wheezing: wheeze(|s), wheezy
  thirst: polydipsia
  sweating: sweaty
  slurred speech: dysarthria, dysarthric
  aphasia: aphasic
  face: facial
  tumor: tumour
  nodule: nodular
  lymphadenopathy: adenopathy
  osteomyelitis: osteo
  parathyroid hormone: pth
  infant: baby, newborn, neonate
  sterilization: tubal ligation, btl
  rhig: rhogam, anti d, rho d immune globulin
  thrombolysis: fibrinolytic(|s), lytic(|s), thrombolysed, thrombolyzed
  stent: stented, stenting
  drainage: drained
  white cell count: wcc
  anion gap: gap, AG
  hypothermia: hypothermic
  azotemia: azotemic
  myelodysplastic syndrome: mds
  rhabdomyolysis: rhabdo
  cervical spine: c spine
  lung CT angiography: ctpa
  varices: varix, variceal
  catheter associated urine infection: cauti
  central line associated bacteremia: clabsi
  acute blood loss anemia: abla
  paroxysmal atrium fibrillation: paf
  chronic lymphocytic leukemia: cll
  liver cell cancer: hcc, hepatocellular carcinoma
  hepatorenal syndrome: hrs aki
  portal vein thrombosis: pvt
  delirium tremens: DTs
  intravenous drug use: ivdu, ivda
  alcohol use disease: AUD
  opioid use disease: OUD
  sensorineural hearing loss: snhl
  nonsustained ventricle tachycardia: nsvt
  amputation: amputated
  embolization: embolized, embo
  candidiasis: thrush
  rebleeding: rebled, rebleed(|ing|s)
  acute exacerbation of chronic obstructive lung disease: aecopd
  ventricle fibrillation: vfib, VF, v fib
  mononucleosis: mono
  surgery site infection: surgical site infection
  diabetes insipidus: DI
  status epilepticus: grand mal status
  # As the titles of ICD codes put it
  homeless: lack of housing, homelessness, undomiciled, unhoused
  atelectasis: pulmonary collapse
  urine retention: retention of urine
  neuropathy: polyneuropathy
  malnutrition: protein calorie malnutrition, malnourished
  dementia: demented
  anxiety: anxiety state
  cirrhosis: cirrhosis of (the |)liver, cirrhotic
  colon: large intestine
  esophagus: esophageal
  stomach: gastric
  duodenum: duodenal
  ureter: ureteral
  bile: biliary
  pleura: pleural
  muscle pain: myalgia(|s)
  joint pain: arthralgia(|s)
  back pain: backache, lumbago
  neck pain: cervicalgia
  nosebleed: epistaxis
  bruise: contusion(|s), ecchymos(is|es), bruising
  polio: poliomyelitis
  insomnia: sleeplessness
  acute coronary syndrome: acs
  atrioventricular: AV, a v
  implantable defibrillator: ICD, aicd, (automatic |)implantable (cardiac|cardioverter) defibrillator
  sinus rhythm: nsr, normal sinus rhythm
  left bundle branch block: lbbb
  right bundle branch block: rbbb
  left ventricle hypertrophy: lvh
  patent foramen ovale: pfo
  tricuspid regurgitation: TR
  aorta regurgitation: aortic insufficiency, AI
  lung hypertension: phtn
  vein thromboembolism: vte
  interstitial lung disease: ild
  peptic ulcer disease: pud
  inflammatory bowel disease: ibd
  irritable bowel syndrome: ibs
  liver encephalopathy: portosystemic encephalopathy, HE
  bile duct stone: choledocholithiasis
  stone: calcul(us|i)
  heparin induced thrombocytopenia: HIT
  disseminated intravascular coagulation: DIC, defibrination syndrome
  systemic lupus: sle, systemic lupus erythematosus
  failure to thrive: ftt
  osteoarthritis: OA, djd, degenerative joint disease, osteoarthrosis
  hypothyroidism: hypothyroid
  obesity: obese
  ischemia: ischaemi(a|c), ischemic
  infarction: infarct(|s)
  thrombosis: thromb(us|i), blood clot(|s), clot(|s)
  dilated: enlarged, enlargement, dilat(at|)ion
  confusion: confused
  agitation: agitated
  seizure: convulsion(|s), seized, sz, szs
  acidosis: acidotic, acidemia, acidemic
  coagulopathy: coagulopathic
  hypervolemia: (volume|fluid) overload(|ed), hypervolemic, vol overload
  hypovolemia: hypovolemic
  hypomagnesemia: hypomagnesemic
  constipation: constipated
  dysphagia: (trouble|difficulty) swallowing
  rigors: shaking chills
  pressure ulcer: decubitus ulcer, pressure (injury|sore), bedsore
  # Organisms
  mrsa: methicillin resistant (staphylococcus|staph|s) aureus
  mssa: methicillin (susceptible|sensitive) (staphylococcus|staph|s) aureus
  group b streptococcus: gbs
  pneumocystis: pjp
  vre: vancomycin resistant enterococc(us|i)
  cytomegalovirus: cmv
  respiratory syncytial virus: rsv
  influenza: flu
  influenza vaccine: flu shot
  helicobacter pylori: h pylori
  hemophilus influenzae: h (flu|influenzae)
  escherichia coli: e coli, ecoli
  staphylococcus: staph, staphylococci
  staphylococcus aureus: s aureus, staph aureus (coag|)
  cons staphylococcus: CoNS, (coag|coagulase) neg(|ative) staph(|ylococcus|ylococci), staphylococcus coagulase negative
  streptococcus: strep, streptococci
  streptococcus pneumoniae: pneumococcus, s pneumoniae, (s|strep) pneumo, pneumococcal
  klebsiella pneumoniae: k pneumoniae, kleb pneumo
  pseudomonas aeruginosa: p aeruginosa
  enterococcus: enterococci, enterococcus sp(|ecies)
  enterococcus faecalis: e faecalis
  enterococcus faecium: e faecium
  clostridium difficile: c diff(|icile), cdiff, clostridioides difficile
  gramnegative: gram negative
  grampositive: gram positive
  gramnegative rods: gnr, gnrs
  grampositive cocci: gpc, gpcs
  susceptible: sensitive
  resistant: resistance
  bacteria: germs, bacterial
  klebsiella: klebs, kleb
  bacteroides fragilis: b frag(|ilis)
  clostridium perfringens: c perfringens
  proteus mirabilis: p mirabilis
  candida albicans: c albicans
  staphylococcus epidermidis: (s|staph) epi(|dermidis)
  # Studies and procedures
  radiograph: film(|s), x ray(|s), xray(|s), xr, plain film(|s), radiography
  chest radiograph: cxr
  abdomen radiograph: kub
  CT: ct scan, cat scan, computed tomography, computerized axial tomography, ct
  CT angiography: cta
  head CT: nchct, cth
  MRI: mri scan, magnetic resonance imaging
  ultrasound: US, u s, ultrasonography, sonogram, duplex (ultrasound|), doppler (ultrasound|)
  echocardiogram: echo, echocardiography
  transthoracic echocardiogram: tte
  transesophageal echocardiogram: tee
  electrocardiogram: ecg, ekg
  electroencephalogram: eeg, ceeg, veeg
  angiography: angiogram, arteriography, arteriogram
  upper endoscopy: egd, esophagogastroduodenoscopy
  bronchoscopy: bronch
  bronchoalveolar lavage: bal
  lumbar puncture: LP, spinal tap
  biopsy: bx
  surgery: operation, operated, surgical, surgeon(|s)
  laparoscopic: lap
  appendectomy: appy, appendicectomy
  cholecystectomy: chole, ccy
  coronary artery bypass: cabg, coronary (artery |)bypass (graft|grafting|surgery), (aorto|)coronary bypass
  aorta valve replacement: avr
  transcatheter aorta valve replacement: tavr, tavi
  mitral valve replacement: mvr
  percutaneous coronary intervention: pci
  catheterization: cath
  left heart catheterization: lhc
  right heart catheterization: rhc
  pacemaker: ppm, pacer
  balloon pump: iabp, intra aortic balloon pump
  incision drainage: i d, incision and drainage
  orif: open reduction (and |with |)internal fixation
  external fixator: ex fix, external fixation
  electroconvulsive: ect, (electroconvulsive|electroshock) therapy
  cesarean: c section, caesarean, cesarean (section|delivery|birth)
  low transverse cesarean: ltcs
  vaginal delivery: svd, nsvd
  central line: cvl, cvc, central venous (catheter|line|access)
  picc: picc line, peripherally inserted central catheter
  artery line: a line, art line, arterial (catheter|catheterization)
  foley: foley catheter, (urinary|bladder) catheter
  nasogastric tube: ngt, ng tube
  feeding tube: tube feed(s|ing|ings), enteral nutrition
  parenteral nutrition: tpn
  tracheostomy: trach
  ventilation: mechanical(|ly) ventilat(ion|ed|or|ory support), ventilator(|y) (support|), vent, vented, breathing machine
  noninvasive ventilation: non invasive (mechanical |positive pressure |)ventilation, niv, nippv, bipap, nppv
  dialysis: HD, ihd, hemodialysis, haemodialysis, dialy(z|s)ed, renal replacement (therapy|), rrt
  continuous dialysis: crrt, cvvh, cvvhd, cvvhdf, continuous renal replacement (therapy|)
  transfusion: transfused, blood product(|s)
  prbc: prbcs, (packed |)red (blood |)cell(|s) (transfusion|), packed (cells|rbcs), rbcs
  plasma: ffp, fresh frozen plasma
  cryoprecipitate: cryo
  chemotherapy: chemo
  intravenous fluids: ivf, ivfs
  insulin sliding scale: iss, ssi, hiss
  saline: NS, normal saline
  lactated ringers: LR
  metoprolol succinate: toprol (xl|extended release), metoprolol (xl|extended release)
  subcutaneous heparin: sqh, hsq, sch
  tenecteplase: tnk
  phenylephrine: neo
  nitroglycerin: nitro
  ferrous sulfate: iron sulfate, feso4
  benzonatate: tessalon perles
  acid fast bacilli: afb
  penicillin: pcn
  multivitamin: mvi
  nebulized: nebs, nebulizer(|s)
  cardiopulmonary bypass: cpb
  cardioversion: dccv, cardioverted
  drug eluting stent: DES
  left circumflex: lcx
  left internal mammary artery: lima
  lung artery catheter: swan, swan ganz (catheter|), pa (catheter|line)
  endotracheal tube: ett
  gastrostomy: PEG, peg tube, g tube, gtube, gastrostomy tube, percutaneous endoscopic gastrostomy
  ercp: endoscopic retrograde cholangiopancreatography
  above knee amputation: AKA
  below knee amputation: bka
  total hip replacement: THA, thr, total hip arthroplasty
  total knee replacement: tka, tkr, total knee arthroplasty
  external ventricle drain: evd
  fine needle aspiration: fna
  cardiopulmonary resuscitation: cpr
  radiation: xrt, radiotherapy, radiation therapy
  artery blood gas: abg
  vein blood gas: vbg
  lung function tests: pfts, pft
  high flow nasal cannula oxygen: hfnc
  common bile duct: cbd
  internal carotid artery: ica
  inferior vena cava: ivc
  urine output: uop
  primary care: pcp, primary care (physician|provider|doctor), family doctor, GP
  speech therapy: slp, speech (and swallow|language pathology|pathology|therapist)
  interventional radiology: IR
  otolaryngology: ent
  dermatology: derm, dermatologist
  endocrinology: endocrinologist
  gastroenterology: gastroenterologist
  pulmonology: pulmonologist
  urology: urologist
  rheumatology: rheum, rheumatologist
  non weight bearing: nwb
  stools: bm, bms, bowel movement(|s)
  electrophysiology: EP, electrophysiologic(|al)
  lavage: lavaged
  necrosis: necrotic
  weight bearing as tolerated: wbat
  appointment: appt
  outpatient: outpt
  respiratory: resp
  prior to admission: PTA
  right upper quadrant ultrasound: ruqus
  paracentesis: lvp, large volume paracentesis
  antiglobulin: coombs
  osmolality: osm(|s)
  reticulocyte: retic(|s)
  iron binding capacity: tibc, total iron binding capacity
  triglycerides: TG, trigs
  toxicology: tox, tox screen
  urine toxicology: utox
  dextrose: d50, d50w
  metoprolol: metop
  atorvastatin: atorva
  hydralazine: hydral
  tacrolimus: tacro, fk506
  methylprednisolone: methylpred
  midazolam: midaz
  oxycodone: oxy
  antithymocyte globulin: atg, thymo, thymoglobulin
  plasma exchange: plex, plasmapheresis
  trimethoprim sulfamethoxazole: trimethoprim sulfa
  prednisone: pred
  digoxin: Dig
  amoxicillin: amox
  epinephrine: Epi
  succinylcholine: sux
  neutrophils: pmn(|s), polys
  transferrin saturation: tsat
  prothrombin complex concentrate: pcc, kcentra
  extubated: breathing tube (came out|was removed)
  exploratory laparotomy: ex lap, exlap
  voiding trial: tov, trial of void, void trial
  intrauterine pregnancy: iup
  allogeneic: allo
  stem cell transplant: sct, hsct
  laminectomy: lami
  vasopressin: vaso
  ionized calcium: ionized ca

# A statement that holds all the words on the left also supports those on the right.
implies:
  acute kidney injury: failure
  orif: open internal fixation
  countershock: cardioversion electrical
  restoration heart rhythm: cardioversion electrical
  conversion heart rhythm: cardioversion electrical
  multi lumen: central line
  hypertrophy prostate: hyperplasia
  mitral insufficiency: regurgitation
  aorta insufficiency: regurgitation
  tricuspid insufficiency: regurgitation
  mitral disease: valve
  cardiomyopathy drug: induced
  intubation: invasive ventilation
  coronary angioplasty implant: stent
  mrsa: staphylococcus aureus
  mssa: staphylococcus aureus
  end stage kidney disease: chronic failure
  atherosclerotic heart disease coronary: artery
  hypertensive: hypertension
  septic: sepsis
  sepsis: septic
  pneumonia: lung infection
  cellulitis: skin infection
  cystitis: urine infection
  pyelonephritis: kidney urine infection
  pneumonitis food: aspiration pneumonia aspiration
  brain infarction: ischemia stroke
  intracerebral bleeding: intracranial brain
  subdural bleeding: intracranial
  subarachnoid bleeding: intracranial
  hematemesis: vomiting upper gastrointestinal bleeding
  melena: gastrointestinal bleeding
  hematochezia: gastrointestinal bleeding
  ulcer bleeding duodenum: upper gastrointestinal
  ulcer bleeding stomach: upper gastrointestinal
  epigastric pain: abdomen
  quadrant pain: abdomen
  confusion: altered mental status
  cancer bronchus: lung
  acute chronic heart failure: decompensated exacerbation
  alcohol dependence: use disease abuse
  radiograph: imaging
  CT: imaging scan
  MRI: imaging scan
  ultrasound: imaging
  intensive care: unit
  ultrasound heart: echocardiogram
  bypass coronary: heart surgery artery graft
  valve replacement: heart surgery
  performance heart output: cardiopulmonary bypass
  extracorporeal circulation: cardiopulmonary bypass
  fluoroscopy coronary: heart catheterization angiography
  coronary angiography: heart catheterization
  dilation coronary: percutaneous intervention angioplasty
  dilation intraluminal device: stent
  coronary angioplasty: percutaneous intervention
  coronary stent: percutaneous intervention
  infusion device vena cava: central line
  vein catheterization: central line
  picc: central line
  endotracheal: intubation tube
  respiratory ventilation: invasive intubation
  performance urine filtration: dialysis
  drainage peritoneal percutaneous: paracentesis
  percutaneous abdomen drainage: paracentesis
  drainage pleura percutaneous: thoracentesis
  drainage pleura device: chest tube
  drainage spine canal: lumbar puncture
  inspection upper bowel: endoscopy
  endoscopy small bowel: upper
  inspection lower bowel: colonoscopy
  inspection tracheobronchial: bronchoscopy
  endoscopic bronchus: bronchoscopy
  endoscopic lung opening: bronchoscopy
  excision diagnostic: biopsy
  extraction marrow diagnostic: biopsy
  resection gallbladder: cholecystectomy
  resection appendix: appendectomy
  antineoplastic: chemotherapy
  nutritional substance gastrointestinal: tube feeding
  enteral nutritional: tube feeding
  extraction products conception open: cesarean
  prbc: blood transfusion
  skilled nursing: facility
  rehabilitation: facility
  nephrology: kidney
  endocrinology: endocrine
  heart dilated: cardiomegaly
  liver dilated: hepatomegaly
  spleen dilated: splenomegaly
  gastroenterology: gastrointestinal
  pulmonology: lung
  drainage pericardium: pericardiocentesis
  resection kidney: nephrectomy
  absence kidney: nephrectomy
  resection spleen: splenectomy
  resection uterus: hysterectomy
  absence uterus: hysterectomy
  resection colon: colectomy
  resection lung lobe: lobectomy
  excision stomach endoscopic: upper endoscopy
  duodenum endoscopic opening: upper endoscopy
  stomach endoscopic opening: upper endoscopy
  esophagus endoscopic opening: upper endoscopy
  colon endoscopic opening: colonoscopy
  bile duct endoscopic opening: ercp
  bladder endoscopic opening: cystoscopy
  ureter endoscopic opening: cystoscopy
  occlusion artery percutaneous: embolization
  fluoroscopy artery: angiography
  excision fascia: debridement
  excision muscle: debridement
  detachment: amputation
  extirpation matter artery: thrombectomy
  zooplastic: bioprosthetic tissue
  xenogenic: bioprosthetic tissue
  enterocolitis: colitis
  insulin diabetes: dependent
  drainage: drain
  drain: drainage
  extirpation: evacuation
  intertrochanteric fracture: hip
  neck femur fracture: hip
  intracranial abscess: brain
  open reduction internal fixation: orif
  reposition internal fixation open: orif
