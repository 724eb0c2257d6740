# The words that give a sentence its shape. Phrases are separated by commas; "ros(e|es)" and "(the |)" list choices.
# Any word that is not here, nor a drug or a test, must be found in the record.

# What a sentence says of its subject, as "role:value".
marks:
  act:ordered: >-
    order(|s|ed|ing), order(|s) (was |were |)(placed|written|entered), (placed|put in) (an |)order(|s), prescri(be|bed|bing|ption|ptions),
    written for, wrote for, request(|ed), start, begin, give, asked for
  act:done: >-
    receiv(e|ed|es|ing), given, gave, got, gotten, administ(ered|ering|ration), treat(ed|ing|ment|ments), dosed, bolused, loaded, infused,
    replet(ed|ion), replaced, supplemented, charted, provided, covered, coverage, supported with, managed, complet(ed|ing), finished, took, requir(ed|ing|e|es|ement),
    need(|ed|ing), necessary, underwent, undergo(|ne|ing), performed, done, carried out, conducted, obtained, drawn, collected,
    pursued, instituted, delivered, applied, run, resuscitated with, sent, taken, placed, inserted, used, (placement|insertion) of, placement,
    pulsed, harvested
  act:treated: treated for, managed for, treatment (for|of), management of
  act:started: >-
    start(ed|ing), began, begun, initiat(ed|ion|ing), commenced, added, addition of, (placed|put) on, introduced,
    first (given|received|administered|dose)
  act:continued: continu(e|ed|es|ing|ation), maintained on, kept on, remained on, resum(e|ed), restart(|ed), in place, active, ongoing
  act:stopped: >-
    cancel(|led|ed), stop(|ped|ping), discontinu(e|ed|ation|ing), ended, ceased, terminated, withdrawn, halted, weaned, weaned off, liberated, off, removed, removal, pulled, came out, comes out, taken out, came off, taken off,
    ends, come out, discontinues
  act:held: held, hold(|ing), withheld, on hold, paused, suspended, interrupted, omitted
  act:uncharted: >-
    no (record|documentation|evidence) (that it was|of it being|of its|of) (given|administered|administration),
    no (administration|administrations|dose|doses) (was |were |is |)(recorded|documented|charted),
    not (recorded|documented|charted) as (given|administered), administration (was|is) not (recorded|documented|charted)
  act:dispensed: dispens(ed|ing)
  act:consulted: consult(|s|ed|ing|ation|ations), (seen|evaluated|assessed) by, (was|were) (involved|following), weighed in, saw
  act:coded: coded, billed, billing, (billing |)cod(es|ing)
  stay:arrived: >-
    attended, self presented, turned up, present(ed|s|ing), came, came in, comes, come, arriv(ed|es|ing), brought, brought in, visited, sought care
  stay:admitted: admit(ted|ting), hospitali(z|s)ed
  stay:lasted: length of stay, stayed, spent, (stay|admission|hospitalization) last(ed|ing)
  stay:moved: transfer(|red|ring), moved, upgraded, downgraded, stepp(ed|ing) down, called out, escalated, went, returned to the, moving
  stay:discharged: >-
    discharg(ed|ing), released, disposition, (survived|lived) to discharge, discharge (destination|location|disposition), leav(e|ing),
    discharge (medication|medicine)(|s), signed out, departed, surviv(e|ed), alive, (going|go|goes)
  stay:died: died, die, dies, dying, death, expired, passed away, deceased, pronounced (dead|), succumbed
  place:home: >-
    home, at home, outpatient, as an outpatient, (prior to|before) (admission|arrival|this admission|coming in), preadmission, pre admission, takes
  role:reason: >-
    complain(ing|ed|s) of, (chief|presenting) complaint(|s), reason for (the |this |)(admission|stay|visit), (admission|admitting) diagnos(is|es)
  role:principal: (principal|primary|main) diagnosis
  course:new: >-
    diagnos(ed|is|es), develop(ed|ing|s), complicated by, found to have, suffered, sustained, new, newly, new onset, active (issues|problems)
  course:lasting: (long term|chronic|ongoing) (condition|problem|illness|issue)(|s|es)
  pattern:at_times: at times, intermittent(|ly), on and off, off and on, at (various|different|several) times, on several days
  trend:up: >-
    rose, ris(e|en|es|ing), increas(e|ed|es|ing), climb(ed|ing), crept up, ticked up, up, (went|going|gone|came) up, uptrend(|ed|ing), upward(|s), up trend(ed|ing),
    bump(|ed), jump(ed|ing), spik(ed|ing), higher, uptitrated, raised to, surged, soared, shot up,
    titrated up, escalated to
  trend:down: >-
    fell, fall(en|ing), decreas(e|ed|es|ing), drop(|ped|ping), declin(ed|ing|e), down, (went|going|gone|came|come) down, downtrend(|ed|ing),
    down trend(ed|ing), downward(|s), dipp(ed|ing), dwindled, tumbled, slid, slipped, plummeted, sank, diminish(ed|ing), lowered, reduced to, reduction, taper(ed|ing), downtitrated,
    cut back, cut to, shortened, shr(ank|unk), titrated down, weaned to
  trend:doubled: doubled
  trend:halved: halved
  trend:better: successfully (treated|managed|controlled), settl(ed|ing), abated, lessened, improv(e|ed|es|ing|ement), better, got better, easier, eased, easing, recover(ed|ing|y)
  trend:worse: wors(e|ened|ening), got worse, progressive, deteriorat(ed|ing|ion)
  trend:stable: stable, static, held steady, unchanged, steady, flat, plateaued, stabili(z|s)ed
  trend:resolved: >-
    disappeared, remitted, resolv(ed|ing), resolution, normali(z|s)(ed|ing|ation), cleared, corrected, (returned|back|went back|came back) to normal, went away, (has|had) gone, subsided
  level:high: high, elevat(ed|ion), raised, above (normal|range|the normal range|the reference range), supratherapeutic
  level:low: low, suppressed, depleted, reduced, below (normal|range|the normal range|the reference range), subtherapeutic
  level:normal: normal, preserved, (within|in) (the |)(normal|reference) (limits|range), unremarkable, within range
  level:abnormal: abnormal, deranged, out of range
  level:positive: positive, growth, isolated
  level:negative: >-
    negative, unrevealing, no growth, without growth, sterile, nothing grew, grew nothing, (did not|didn t|failed to) grow (anything|), (has|have|had) not grown anything, undetectable,
    (did not|didn t) (show|reveal) (any |)growth
  level:pending: >-
    pending, outstanding, not (yet |)(final|finalized|finished|back|ready|complete|completed|resulted|available), in process, in progress,
    (waiting|awaiting) (for|on|), awaited
  extreme:highest: peak(|ed|ing), crested, zenith, highest, max(|imum|imal), as high as, high of, topped out
  extreme:lowest: nadir(|ed), troughed, lowest, minimum, as low as, low of, bottomed out
  degree:mild: mild(|ly), slight(|ly), minimal(|ly), borderline, a little, a bit, modest(|ly)
  degree:severe: severe(|ly), very, marked(|ly), profound(|ly), significantly, critically, extremely, dangerously
  side:left: left, left sided
  side:right: right, right sided
  side:both: bilateral(|ly), both sides
  kin:mother: mother
  kin:father: father
  kin:sister: sister(|s)
  kin:brother: brother(|s)
  scope:always: throughout, remain(ed|s|ing), persisted, persistent(|ly), consistently, always, the (whole|entire) (time|stay|admission)
  scope:further: further
  scope:total: in total, in all, a total of, altogether
  scope:repeat: repeat(|ed), recheck(|ed), subsequent, surveillance, again
  every:24: daily, once (a day|daily|per day), (every|each) (day|morning|night|evening), nightly, at bedtime, q(d|day|am|pm|hs), hs, nocte, mane
  every:12: bid, bd, b i d, twice (a day|daily|per day)
  every:8: tid, tds, t i d
  every:6: qid, qds, q i d
  every:48: every other day, on alternate days, qod
  every:168: weekly, once a week
  every:once: once, one time
  need:as_needed: prn, p r n, as needed, when needed, if needed

# A statement with the first mark also supports these.
implied_marks:
  act:started: [act:done]
  act:continued: [act:done]
  trend:doubled: [trend:up]
  trend:halved: [trend:down]
  trend:resolved: [trend:better, level:normal]
  level:high: [level:abnormal]
  level:low: [level:abnormal]
  role:principal: [role:reason]

moments:
  arrival: >-
    first (draw|labs), arrival, presentation, at (the time of |)diagnosis, triage, initial(|ly), at first, first (checked|measured|check|set), presenting (labs|vitals|vital signs),
    when (he|she|you|they) (came in|arrived|presented),
    (at|from) the outset, (day|night|evening|morning) (he|she|you|they) (first |)(presented|arrived|came in), when (he|she|you|they) first (presented|arrived|came in)
  admission: >-
    admission, admit, first (day|night|evening|morning), (time|day|night|evening|morning|afternoon) of (his |her |the |)admission,
    (when|day|night|evening|morning) (he|she|you|they) (was|were) admitted
  discharge: >-
    discharge, (time|day|morning) of (his |her |)(discharge|death), day (he|she) died, at the time of (his |her |)death, discharge day, when (he|she|you|they) (left|went home|was discharged|were discharged|leave),
    (the |)(time|day|morning) (he|she|you|they) (left|went home|was discharged|were discharged), end of (the|his|her|your) (stay|admission|hospitalization|hospital stay), last day, final day
  last: last, final, latest, most recent(|ly)
  second day: (the |)(day|morning) after (admission|he was admitted|she was admitted)
  last day but one: (day|evening|night) (before|prior to) (discharge|he went home|she went home|he left|she left)
  after surgery: post(operatively| operatively|op| op|operative| operative), intraop(|erative|eratively)
  before surgery: pre(operatively| operatively|op| op|operative| operative)
  day of surgery: (day|morning|evening|night) of (the |)surgery
  baseline: baseline, (before|prior to) (this|the) (stay|hospital stay|hospitalization)
  emergency: emergency (department|room), emergency
  icu: in (the |)(medical |surgical |cardiac |cardiac vascular |coronary |neurology |trauma surgical |)intensive care (unit|), in the unit
  after icu: (from|out of) (the |)(medical |surgical |cardiac |cardiac vascular |coronary |neurology |trauma surgical |)intensive care (unit|)
  same day: (that|the same|same|that same) day, later (that|the same) day
  next day: (next|following) day, (a|the) day (later|after)
  next day 2: (two|2) days later
  next day 3: (three|3) days later
  next day 4: (four|4) days later
  next day 5: (five|5) days later
  next day 6: (six|6) days later
  next day 7: (seven|7) days later
  same day morning: (that|the same|that same) morning
  same day afternoon: (that|the same|that same) afternoon
  same day evening: (that|the same|that same) evening
  same day night: (that|the same|that same) night
  next day morning: (next|following) (morning|am)
  next day afternoon: (next|following) afternoon
  next day evening: (next|following) evening

# How a time is related to its event. "to" and "from" also order two values.
prepositions:
  from: from, since, compared (to|with), between, starting (on|from), beginning (on|), as of
  to: to, until, till, through, thru
  by: by

# Words that join two claims. With "after", the cause or the earlier claim follows the word; otherwise it precedes it.
links:
  cause after: >-
    due to, because (of|), secondary to, caused by, attribut(ed|able) to, owing to, as a result of, result(ed|ing) from, related to, associated with,
    in the (setting|context) of, thanks to, induced by, triggered by, precipitated by, in response to, a (reaction to|side effect of|complication of|consequence of), put down to, ascribed to, respond(ed|ing) to, explained by,
    in (light|view) of, on account of, to (treat|manage|address|control|correct|help|help with|reduce|lower|relieve), driven by
  cause then: >-
    caus(ed|ing|es), prompt(ed|ing), (led|leading) to, result(ed|ing) in, necessitat(ed|ing), for which, so, therefore, thus, hence,
    as a result, consequently, indicat(ing|ed|es), suggest(ing|ed|s), reflect(ing|ed), trigger(ed|ing), contribut(ed|ing) to, help(ed|ing)
  order then: >-
    then, followed by, later, subsequently, afterward(|s), thereafter, preced(ed|ing), after (which|that|this), following (that|this),
    (switched|changed|transitioned|narrowed|broadened|converted|de escalated) to, replaced by
  order before: before, prior to, ahead of
  order after: after, following, preceded by, followed
  for: for

breaks:
  and: and, or, nor, as well as, plus, along with, together with, in addition to, alongside, accompanied by
  clause: but, however, while, whereas, although, though, which, who, where, when, yet, despite, against a, at the time of
  with: with
  background: status post, known, underlying, superimposed on, on a background of, on top of
  # What stands before one of these is the study that found what follows.
  pivot: >-
    in keeping with, disclos(ed|ing), show(|ed|s|ing|n), reveal(|ed|s|ing), demonstrat(e|ed|es|ing), (notable|significant|remarkable) for, confirm(ed|ing|s), identified, found,
    (consistent|compatible) with, (was|were|is) negative for, negative for
  growth: grew, grow(|ing|s|n), grew out, positive for, yielded, speciated (to|as)

sexes:
  female: woman, female, lady, girl
  male: man, male, gentleman, boy
pronouns:
  female: she, her, hers, herself
  male: he, him, his, himself

verbs: >-
  is, are, was, were, has, have, had, having, been, be, being, became, does, did, do, includ(e|ed|es|ing), measur(ed|ing), noted, recorded,
  document(s|ed), list(s|ed), report(s|ed|ing), experienc(ed|ing), came back, return(ed|ing), resulted, reach(ed|ing), trend(ed|ing), drift(ed|ing),
  check(ed|ing), observed, seen, occurred, felt, feel(|s|ing), taking, take, endorse(s|d), stat(es|ed), says, said, consist(ed|ing|s), lasted,
  rang(ed|ing), scored, rated, getting, gets, picked up, read, ran, carries, made, tested, involved, appear(s|ed), switched, changed, transitioned, narrowed, broadened, converted, de escalated, went on to, chose(|n), selected, proceeded (to|with|), captur(ed|ing), coming, becom(e|es|ing), discover(ed|ing), sp(oke|eaks) of, mentioned, manifested, displayed, proved, turned out, represent(s|ed|ing), constituted, comprised, carried, hit, stood, sat at, hovered, level(ed|led|ing) (off|out), ended at, averag(ed|ing), wasn t, weren t,
  detected, exhibited, described, established, achieved, evident, decided, opted, elected, ended up, written, monitored, cared for, didn t, doesn t, hasn t, hadn t, isn t, don t,
  entered, st(ood|ands|anding) at, contain(s|ed|ing), finalized, caught, hung,
  dosed at

# Words whose meaning the assertion reader takes. One that it gives to no claim must itself be found in the record.
cues:
  negated: no, no longer, not, never, without, neither, none, den(y|ies|ied), ruled out, refus(ed|es), free of
  family: family
  hypothetical: if, will, would, should, plan(|s|ned), scheduled, recommend(|s|ed), advised
  uncertain: possibl(e|y), probabl(e|y), likely, presumed, suspected, concern(|ing) for, may, might

# Words that assert nothing.
fillers: >-
  fbc, u e, u es, bloods, obs, observations, among(|st), across, toward(|s), whose, whom, either, itself, themselves, own, even, regarding, onward(|s), namely, in terms of,
  a, an, the, this, that, these, those, there, here, it, its, they, them, their, you, your, we, us, our, i, s, of, in, on, at, as, into, onto, upon,
  during, over, per, via, within, about, around, also, both, all, each, any, some, one, only, just, still, already, additional(|ly),
  other, such, otherwise, overall, respectively, notably, of note, in addition, meanwhile, furthermore, moreover, unfortunately, now,
  current(|ly), patient(|s), doctor(|s), (care |medical |primary |health care |healthcare |)team, staff, hospital, in house, inpatient,
  hospitali(z|s)ation, stay, (this|the|his|her|your) admission, course, visit, time, point, period, date, day, total, level(|s), value(|s),
  result(|s), reading(|s), count(|s), measurement(|s), number(|s), lab(|s), laborator(y|ies), blood work, bloodwork, blood test(|s), test(|s|ing),
  work up, workup, stud(y|ies), check, panel, chemistr(y|ies), bmp, cmp, cbc, vitals, vital signs, serum, finding(|s), chart, record(|s),
  note(|s), medication(|s), medicine(|s), list, drug(|s), regimen, therapy, dos(e|es|age|ing), route, tablet(|s), tab(|s), capsule(|s),
  isolate(|s), using, presence, investigation(|s), clinical(|ly), routine(|ly), relevant, according to, duration, under, broad spectrum, able, (morning|afternoon|evening|night)(|s) of, checks, draw(|s), flagged, successfully, promptly, quickly, rapidly, soon, shortly, immediately, ultimately, eventually, finally, gradual(|ly), steadily, slowly, progressively, first, back, out, symptom(|s), episode(|s), evidence, sign(|s), condition(|s), issue(|s),
  problem(|s), comorbidit(y|ies), notable, significant, present, empiric(|ally), care, level of care, unspecified, nos, site, organism(|s),
  initial encounter, not (otherwise specified|elsewhere classified), mention, personal, past, (past |)medical history, history, prior, previous(|ly),
  remote, former, procedure, set(|s), sample(|s),
  specimen(|s), specifically, like, called, named, approach, aged, age,
  (early|small) hours, am, pm, fully, considerably, substantial(|ly), striking, several, another, spot doses, brief, colleagues, rounds,
  bolus(|es), load

# A denial with one of these is about the whole stay.
whole_stay: >-
  never, throughout, at any (point|time), (during|in|for) (the|this|his|her|your) (admission|stay|hospitalization|hospital stay),
  this admission

# After these, "A" names a kind and is no article.
lettered: [type, group, class, grade, stage, influenza, flu, hepatitis, hep, toxin, hemophilia, stanford, pugh]

# Before a family history, one of these says whose it is. Elsewhere it is an ordinary word.
relatives: [wife, husband, partner, son, daughter, aunt, uncle, cousin, grandmother, grandfather]

# Headings that only sort a summary, and claim nothing.
headings: >-
  (brief |)hospital course, discharge (summary|instructions), summary, (active|chronic|transitional|other) (issues|problems), problem list,
  assessment, impression, hpi, history of present illness, (pertinent |)results, labs, cv, cardiovascular, cardiac, pulm, pulmonary, resp,
  respiratory, renal, gu, gi, fen, fen gi, id, infectious disease, heme, hematology, endo, endocrine, neuro, neurologic, psych, skin

# A claim that names one of these may take words from a report's title: the "head" of "no bleed on head CT".
studies: CT MRI radiograph ultrasound echocardiogram electrocardiogram angiography endoscopy colonoscopy imaging exam examination

# Words of the names of groups of blood tests, as in "arterial blood gas showed a pH of 7.31".
panels: >-
  artery vein blood gas lft lfts liver kidney thyroid function enzymes lipid coags coagulation electrolytes lytes metabolic
  basic comprehensive complete heart markers inflammatory risk factor screening morning

# Before a verb, one of these names who did or said what follows, which a note of theirs must then hold.
specialties: >-
  anesthesia cardiology dermatology endocrine endocrinology gastroenterology gastrointestinal hematology kidney nephrology
  neurology neurosurgery nutrition oncology ophthalmology orthopedics psychiatry pulmonology rheumatology urology

# A plan's sentence that starts with one of these is advice, or an order.
imperatives: >-
  advance avoid begin change check continue decrease discontinue hold increase keep monitor narrow recheck reduce remove
  repeat replace restart resume start stop switch transfuse wean

# What is given for an abnormal result, as in "transfused for a hemoglobin of 6.9".
remedies:
  hemoglobin: {low: "prbc, transfusion"}
  hematocrit: {low: "prbc, transfusion"}
  platelets: {low: platelets}
  potassium: {low: potassium, high: "insulin, calcium, polystyrene, zirconium"}
  magnesium: {low: magnesium}
  phosphate: {low: phosphate}
  calcium: {low: calcium}
  glucose: {low: "dextrose, glucagon", high: insulin}
  inr: {high: "vitamin K, plasma"}
  blood pressure: {low: "vasopressor, fluids", high: "antihypertensive, beta blocker"}
  heart rate: {high: "beta blocker, diltiazem, amiodarone"}
  temperature: {high: acetaminophen}
  oxygen saturation: {low: oxygen}

# A purpose that only restates a drug's class, as in "norepinephrine for blood pressure support".
purposes:
  vasopressor: (blood pressure|hemodynamic|pressure) support
  inotrope: inotropic support
  insulin: (glycemic|glucose|blood sugar|blood glucose) (control|management)
  glucose_lowering: (glycemic|glucose|blood sugar|blood glucose) (control|management)
  opioid: pain (control|relief|management), analgesia
  analgesic: pain (control|relief|management), analgesia
  nsaid: pain (control|relief|management), analgesia
  anesthetic: sedation
  antibiotic: (antibiotic|antimicrobial) coverage
  antihypertensive: blood pressure control
  fluid: hydration, (fluid|volume) resuscitation

# How a row of a table is put to a judge, by its kind and, where that matters, its status.
events:
  arrival: "The patient presented to the emergency department: {}."
  complaint: The patient presented with {}.
  admission: "The patient was admitted: {}."
  transfer: The patient was on the {} ward.
  icu_stay: The patient was admitted to the {}, and later left it.
  service: The patient was admitted to the {} service.
  discharge: The patient was discharged to {}.
  death: The patient died.
  order: An order was placed for {}.
  code_status: The patient's code status was {}.
  home_medication: At home the patient took {}.
  medication_order: An order was placed for {}.
  medication_dispense: The pharmacy dispensed {}.
  medication_administration: The patient was given {}.
  medication_administration not_given: A dose of {} was held.
  discharge_medication: The patient was discharged on {}.
  discharge_medication stopped: At discharge {} was stopped.
  transfusion: The patient received a transfusion of {}.
  support: The patient received {}.
  procedure: The patient underwent {}.
  device: "The patient had this placed: {}."
  diagnosis: The patient had {}.
  diagnosis history: The patient has a history of {}.
  allergy: "Allergy: {}."
  appointment: The patient will follow up with {}.
  ended: "{} was stopped."

# Treatments that leave a trace in a record with orders, each with the words that would be one.
charted_treatments:
  - ventilation intubation extubation invasive endotracheal tracheostomy
  - dialysis filtration ultrafiltration
  - transfusion prbc

# One of a group is not another of it, whatever a judge says.
exclusive:
  - a b c
  - mrsa mssa
  - systolic diastolic
  - type1 type2
  - stage3 stage4 stage5
  - grade2 grade3 grade4
  - stemi nstemi
  - upper middle lower
  - anterior posterior inferior lateral medial
  - proximal distal
  - internal external
  - open laparoscopic percutaneous
  - benign cancer
  - transthoracic transesophageal
  - invasive noninvasive
  - grampositive gramnegative
  - susceptible resistant
  - small moderate large
  - partial complete
  - mechanical tissue
  - general spinal local
  - open closed
  - mitral aorta tricuspid
  - artery vein
  - subdural subarachnoid epidural
  - CT MRI ultrasound radiograph

# A noun of synonyms.yaml is a clinical word: the record must affirm it, and a draft may not reword it. Except these.
everyday: >-
  acute appointment approximately associated benign blood care community complete condition department disease dual
  evaluation exam failure flow followup function general good high infant injury line loss measures mental nursing
  output pressure primary product rapid rate release response room service shares household signs stable status system
  tests therapy total tube unit walking ward weight work interventional radiology prophylaxis diet rhythm bearing markers inhibitor syndrome catheter tolerated resuscitation complications drainage fluid urine
# Further clinical words: sites, and common findings and organisms.
clinical: >-
  head neck shaft chest back hip knee ankle foot toe shoulder elbow wrist hand finger thigh calf groin flank axilla rib
  tibia fibula humerus radius ulna clavicle vertebra lumbar cervical thoracic sacrum frontal parietal temporal occipital
  cerebellar pancreas gallbladder bladder prostate thyroid adrenal ovary uterus appendix sigmoid cecum ileum jejunum
  rectum pericardial peritoneal carotid popliteal iliac subclavian radial abscess hematoma effusion consolidation mass
  cyst ulcer rash vegetation aneurysm dissection obstruction shock murmur pseudomonas klebsiella proteus candida
  enterobacter serratia legionella aspergillus
