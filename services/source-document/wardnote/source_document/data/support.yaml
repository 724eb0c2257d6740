# What else in a record bears a diagnosis out. Regular expressions, matched without regard to case, and only where affirmed.

# Short forms with several meanings. In a note's sentence, one names its condition only if the record has another name of
# that condition, or has one of its `signs` and none of its `rivals` (the other meanings).
short_forms:
  PE:
    signs: \bctp?a\b|ct pulmonary|v/q|saddle|segmental|massive|provoked|right heart strain|rv strain|\bdvt\b(?! (ppx|proph))|anticoag|hep(arin)? (gtt|drip|infusion)|apixaban|rivaroxaban|warfarin|enoxaparin
    rivals: plasma exchange|plasmapheresis|\bplex\b|eclampsia|\bpree\b|severe features|pe tubes|pectus
  ARF:
    signs: creatinine|\bcr\b|olig[ou]ri|dialysis|pre.?renal
    rivals: resp(iratory)? failure|hypercap|hypox|rheumatic
  ACS:
    signs: troponin|\btrop\b|coronary|\bcath\b|\be[ck]g\b|chest p
    rivals: sickle|acute chest|compartment|acute care surg
  AF:
    signs: '\brvr\b|rapid ventric|irregular|rate.control|cardiover|\bdccv\b|cha2?ds|paroxysm|sinus|\bnsr\b|anticoag|amiodarone|diltiazem|digoxin|metoprolol|apixaban|warfarin'
    rivals: amniotic|fontanel
  VT:
    signs: '\bbeats?\b|\bruns? of|sustained|morphic|pulseless|amiodarone|lidocaine|\bicd\b|defibrill|cardiover|\btele'
  MI:
    signs: troponin|\btrop\b|coronary|\bcath\b|\bpci\b|stent|\be[ck]g\b|chest p
    rivals: motivational interview
  HF:
    signs: '\b(lv)?ef\b|ejection|bnp|diure[st]|furosemide|lasix|torsemide|bumetanide|\bjv[pd]\b|cardiomyopathy'
  CHB:
    signs: pacing|pacer|pacemaker|\bppm\b|brady|escape|\be[ck]g\b
    rivals: hepatitis b|\bhbv\b|hbsag
  CAP:
    signs: consolidat|infiltrat|opacit|sputum|cough|crackles|hypox|ceftriaxone|\bctx\b|azithro|antibiotic|\babx\b
  PTX:
    signs: chest tube|pigtail|apical|tension|pleural|\bcxr\b|air leak
    rivals: parathyroid|paclitaxel|pentoxif
  TB:
    signs: \bafb\b|\bmtb\b|acid.fast|airborne|rifamp|isoniazid|\bripe\b|cavit
  TBI:
    signs: trauma|\bgcs\b|\bhead\b|\bfall\b|crash|\bmv[ac]\b
    rivals: total body irrad|conditioning|brachial index|\babi\b
  SDH:
    signs: \bhead\b|craniotomy|burr|midline shift|neurosurg|\bgcs\b
    rivals: social determinant
  IPH:
    signs: \bhead\b|brain|neurosurg|\bgcs\b|nihss
    rivals: hemosiderosis
  PPH:
    signs: postpartum|deliver|\bppd|atony|lochia|oxytocin|\bebl\b|\bqbl\b
  SVD:
    signs: \bg\d+p\d|deliver|postpartum|\bppd|labou?r|gestation
  HHS:
    signs: glucose|insulin|osm
  DM:
    signs: glucose|insulin|a1c|metformin|glargine|lispro|\bssi\b|sugar
    rivals: dermatomyositis
  PVD:
    signs: claudicat|pulses|\babi\b|vascular|bypass|ulcer
    rivals: vitreous
  GAD:
    signs: psych|worr|\bssri\b|sertraline|citalopram|buspirone
    rivals: gad.?65|gad antibod|gadolinium

# A diagnosis that only the first note makes stands if a report or a later note has one of these.
borne_out_by:
  pneumonia: consolidation|parapneumonic|pneumococcal (urin\w+ )?a(g|ntigen)
  aspiration: consolidation
  sepsis: bacteremia|\bseptic\b
  septic_shock: (?<!genic )(?<!rhagic )(?<!volemic )(?<!\d j )\bshock\b|\b(norepinephrine|levo(phed)?|vasopressin|pressors?)\b
  respiratory_failure: \b(intubated|extubated|bipap|hfnc|high.flow|niv)\b
  stroke: \bacute (\w+ ){0,4}infarct|restricted diffusion
  brain_bleeding: \b(subdural|subarachnoid|craniotomy|burr holes?)\b|\b(intra\w+|parenchymal|ganglia|thalamic|lobar|cerebellar) (ha?emorrhage|hematoma)
  neutropenic_fever: \banc\b|neutropeni
  tia: \babcd2\b|\bsymptomatic (\w+ ){1,3}stenosis
  venous_thrombosis: thrombus (in|of) .{0,40}\bveins?\b
  heart_block: \b(pacemaker|pacing|paced|ppm)\b
  acute_heart_failure: \b(diuresis|diuresed|decongest\w+)\b
  asthma_exacerbation: \b(wheez\w+|albuterol|salbutamol)\b
  copd_exacerbation: \b(wheez\w+|nebs|nebuli[sz]\w+|duonebs?)\b
  bowel_obstruction: transition point|closed.loop|adhesiolysis|lysis of adhesions
  c_difficile: pancolitis|pseudomembran|\b(oral|po) vanc|fidaxomicin
  bowel_injury: \b(necrotic|ischa?emic|infarcted) (small )?(bowel|ileum|jejunum|colon)|mesenteric artery (occlusion|embol)
  gi_bleeding: visible vessel|forrest|spurting
