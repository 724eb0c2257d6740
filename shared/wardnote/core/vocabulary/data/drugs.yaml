# Drug classes, each with its ATC group. A drug's first class decides how it is told.
# role: treatment (default) is told; symptomatic is told when given on a schedule; replacement is told beside a
# low result; rescue is told only when a dose was given; routine is left to the diary.
antibiotic:
  atc: J01
  names: [antibiotic, abx, antimicrobial, antibacterial]
  lay: antibiotics
  advice: antibiotic
  stems: [cillin, floxacin, cycline, penem, thromycin, vancin, zolid]
  drugs: >-
    amoxicillin|amoxil, amoxicillin-clavulanate|augmentin|amoxicillin-clavulanic acid|co-amoxiclav|amox-clav,
    ampicillin, ampicillin-sulbactam|unasyn|amp-sulbactam, penicillin|bicillin, nafcillin, oxacillin, dicloxacillin,
    flucloxacillin, piperacillin-tazobactam|zosyn|pip-tazo|piperacillin|tazocin, cefazolin|ancef|kefzol,
    cephalexin|keflex|cefalexin, cefadroxil|duricef, cefuroxime|ceftin, cefoxitin|mefoxin, cefotetan, cefaclor, ceftriaxone|rocephin|CTX,
    cefotaxime|claforan, ceftazidime|fortaz, ceftazidime-avibactam|avycaz, ceftolozane-tazobactam|zerbaxa, cefpodoxime|vantin,
    cefdinir|omnicef, cefixime|suprax, cefepime|maxipime, ceftaroline|teflaro, cefiderocol, aztreonam|azactam,
    meropenem|merrem|mero, ertapenem|invanz, imipenem|primaxin, vancomycin|vancocin|vanc|vanco, daptomycin|cubicin|dapto,
    linezolid|zyvox, azithromycin|zithromax|azithro|z-pak, clarithromycin|biaxin, erythromycin, clindamycin|cleocin|clinda,
    ciprofloxacin|cipro, levofloxacin|levaquin, moxifloxacin|avelox, doxycycline|vibramycin|doxy, minocycline|minocin, tigecycline|tygacil,
    metronidazole|flagyl, gentamicin, tobramycin, amikacin, nitrofurantoin|macrobid|macrodantin, fosfomycin|monurol,
    sulfamethoxazole-trimethoprim|bactrim|septra|sulfameth/trimethoprim|trimethoprim-sulfamethoxazole|tmp-smx|co-trimoxazole,
    trimethoprim, fidaxomicin|dificid, colistin|colistimethate, rifampin|rifampicin, isoniazid, ethambutol, pyrazinamide,
    dapsone, atovaquone|mepron, pentamidine
antifungal:
  atc: J02
  names: [antifungal]
  lay: antifungal medicine
  stems: [conazole, fungin]
  drugs: >-
    fluconazole|diflucan, voriconazole|vfend, posaconazole|noxafil, isavuconazonium|cresemba|isavuconazole, itraconazole|sporanox,
    micafungin|mycamine, caspofungin|cancidas, amphotericin|ambisome, flucytosine, terbinafine|lamisil
antiviral:
  atc: J05
  names: [antiviral]
  lay: medicine against viruses
  stems: [ciclovir, cyclovir]
  drugs: >-
    acyclovir|zovirax|aciclovir, valacyclovir|valtrex, ganciclovir|cytovene, valganciclovir|valcyte, letermovir|prevymis, oseltamivir|tamiflu,
    remdesivir|veklury, nirmatrelvir|paxlovid, entecavir|baraclude, sofosbuvir, ribavirin
antiretroviral:
  atc: J05A
  names: [antiretroviral, haart]
  sensitive: true
  stems: [navir, tegravir, virine, vudine]
  drugs: >-
    tenofovir|viread, emtricitabine|emtriva, emtricitabine-tenofovir|truvada|descovy, lamivudine|epivir, abacavir|ziagen,
    dolutegravir|tivicay, raltegravir|isentress, bictegravir|biktarvy, darunavir|prezista, ritonavir|norvir,
    atazanavir|reyataz, efavirenz|sustiva|atripla, cobicistat, zidovudine, elvitegravir|genvoya|stribild
anticoagulant:
  atc: B01A
  names: [anticoagulant, anticoagulation, blood thinner, doac]
  lay: a blood thinner
  advice: blood_thinner
  stems: [xaban, gatran, parin]
  drugs: >-
    warfarin|coumadin|jantoven, apixaban|eliquis, rivaroxaban|xarelto, edoxaban|savaysa, dabigatran|pradaxa, heparin|UFH,
    enoxaparin|lovenox|clexane, dalteparin|fragmin, fondaparinux|arixtra, argatroban, bivalirudin|angiomax
antiplatelet:
  atc: B01AC
  names: [antiplatelet, dapt]
  lay: medicine to prevent clots
  advice: antiplatelet
  drugs: >-
    aspirin|ASA|acetylsalicylic acid|ecotrin|=aspir-81, clopidogrel|plavix, ticagrelor|brilinta, prasugrel|effient, cangrelor|kengreal,
    eptifibatide|integrilin, tirofiban|aggrastat, cilostazol|pletal, dipyridamole|persantine
thrombolytic: {atc: B01AD, names: [thrombolytic, thrombolysis], lay: medicine to break up a clot, drugs: "alteplase|tPA|activase, tenecteplase|tnkase"}
hemostatic:
  atc: B02
  drugs: >-
    phytonadione|vitamin k|mephyton, prothrombin complex concentrate|kcentra, idarucizumab|praxbind, andexanet|andexxa,
    tranexamic acid|TXA, aminocaproic acid|amicar
# Given as often for sodium and water as for bleeding, so it stands under no problem.
antidiuretic: {atc: H01BA, drugs: desmopressin|ddavp}
# Given after bypass as often as for bleeding, so it stands under no problem either.
heparin_reversal: {atc: V03AB14, drugs: protamine}
vasopressor:
  atc: C01CA
  names: [vasopressor, pressor]
  lay: medicine to support your blood pressure
  drugs: >-
    norepinephrine|levophed|noradrenaline|norepi, epinephrine|adrenaline|epipen, phenylephrine|neosynephrine|neo-synephrine,
    vasopressin|vasostrict, dopamine
inotrope: {atc: C01C, names: [inotrope], lay: medicine to help your heart pump, drugs: "dobutamine|dobutrex, milrinone|primacor, isoproterenol|isuprel"}
oral_pressor: {atc: C01CA17, drugs: "midodrine|proamatine, droxidopa, fludrocortisone|florinef"}
diuretic:
  atc: C03
  names: [diuretic, diuresis, diuresed, water pill]
  lay: medicine to remove extra fluid
  advice: diuretic
  stems: [semide]
  drugs: >-
    furosemide|lasix|frusemide, torsemide|demadex, bumetanide|bumex, ethacrynic acid, metolazone|zaroxolyn,
    chlorothiazide|diuril, acetazolamide|diamox, spironolactone|aldactone, eplerenone|inspra, amiloride
thiazide: {atc: C03A, names: [thiazide], drugs: "hydrochlorothiazide|hctz, chlorthalidone, indapamide, triamterene"}
beta_blocker:
  atc: C07
  names: [beta blocker, beta blockade]
  stems: [olol]
  drugs: >-
    metoprolol|lopressor|toprol|metop, atenolol|tenormin, carvedilol|coreg, bisoprolol|zebeta, propranolol|inderal, nadolol|corgard,
    nebivolol|bystolic, esmolol|brevibloc
ace_inhibitor:
  atc: C09A
  names: [ace inhibitor, acei]
  stems: [pril]
  drugs: lisinopril|zestril|prinivil, enalapril|vasotec|enalaprilat, ramipril|altace, captopril|capoten, benazepril|lotensin, quinapril|accupril
arb:
  atc: C09C
  names: [ARB, angiotensin receptor blocker]
  stems: [sartan]
  drugs: losartan|cozaar, valsartan|diovan, irbesartan|avapro, olmesartan|benicar, candesartan|atacand, sacubitril-valsartan|entresto
antihypertensive:
  atc: C02
  names: [antihypertensive]
  lay: blood pressure medicine
  stems: [dipine]
  drugs: >-
    amlodipine|norvasc, nifedipine|procardia|adalat, nicardipine|cardene, clevidipine|cleviprex, labetalol|trandate,
    hydralazine|apresoline, clonidine|catapres, nitroprusside|nipride, methyldopa|aldomet, minoxidil, doxazosin|cardura, prazosin|minipress
antiarrhythmic:
  atc: C01B
  names: [antiarrhythmic]
  lay: medicine for your heart rhythm
  drugs: >-
    amiodarone|cordarone|pacerone|amio, diltiazem|cardizem|dilt, verapamil|calan, digoxin|lanoxin, sotalol|betapace,
    dofetilide|tikosyn, flecainide|tambocor, propafenone|rythmol, dronedarone|multaq, adenosine, procainamide, mexiletine, quinidine
antianginal:
  atc: C01D
  names: [nitrate]
  drugs: nitroglycerin|nitrostat|NTG|glyceryl trinitrate, isosorbide mononitrate|imdur, isosorbide dinitrate|isordil, ranolazine|ranexa
statin:
  atc: C10AA
  names: [statin]
  stems: [vastatin]
  drugs: atorvastatin|lipitor|atorva, simvastatin|zocor|simva, rosuvastatin|crestor|rosuva, pravastatin|pravachol, lovastatin|mevacor
lipid_lowering: {atc: C10, drugs: "ezetimibe|zetia, fenofibrate|tricor, gemfibrozil|lopid, niacin|niaspan, cholestyramine|questran, evolocumab|repatha"}
insulin:
  atc: A10A
  lay: insulin
  advice: insulin
  drugs: >-
    insulin|regular insulin|insulin regular|insulin human regular|humulin|novolin, insulin glargine|glargine|lantus|basaglar|toujeo,
    insulin lispro|lispro|humalog, insulin aspart|aspart|novolog, insulin detemir|detemir|levemir,
    insulin degludec|degludec|tresiba, insulin nph|nph insulin|NPH|insulin isophane
glucose_lowering:
  atc: A10B
  names: [oral hypoglycemic]
  lay: diabetes medicine
  stems: [gliptin, gliflozin, glitazone, glinide]
  drugs: >-
    metformin|glucophage, glipizide|glucotrol, glyburide|glibenclamide, glimepiride|amaryl, gliclazide, sitagliptin|januvia,
    linagliptin|tradjenta, empagliflozin|jardiance, dapagliflozin|farxiga, pioglitazone|actos, liraglutide|victoza,
    semaglutide|ozempic, dulaglutide|trulicity, exenatide|byetta, tirzepatide|mounjaro
glucose_rescue: {atc: H04AA, role: rescue, drugs: "dextrose 50%|50% dextrose|dextrose 50 percent|D50|d50w, glucagon|glucagen, glucose gel, glucose tablet|glucose tab"}
antidote:
  atc: V03AB
  role: rescue
  drugs: naloxone|narcan, flumazenil|romazicon, atropine, fomepizole, dantrolene, activated charcoal, digoxin immune fab|digifab
steroid:
  atc: H02
  names: [steroid, corticosteroid, glucocorticoid]
  lay: a steroid
  advice: steroid
  drugs: >-
    prednisone|deltasone, prednisolone, methylprednisolone|solu-medrol|solumedrol|medrol, dexamethasone|decadron,
    hydrocortisone|solu-cortef, betamethasone|celestone
bronchodilator:
  atc: R03
  names: [bronchodilator, neb, nebulizer, breathing treatment]
  lay: breathing treatments
  stems: [buterol, meterol, anterol, oterol, caterol, tropium, clidinium]
  drugs: albuterol|ventolin|proair|proventil|salbutamol, levalbuterol|xopenex, ipratropium|atrovent, ipratropium-albuterol|duoneb|duonebs|combivent
airway_controller:
  atc: R03
  drugs: >-
    tiotropium|spiriva, umeclidinium|incruse, fluticasone|flovent|flonase, budesonide|pulmicort, mometasone, beclomethasone|qvar,
    fluticasone-salmeterol|advair, budesonide-formoterol|symbicort, salmeterol|serevent, formoterol, montelukast|singulair, theophylline, roflumilast|daliresp
pulmonary_vasodilator: {atc: C02KX, stems: [sentan], drugs: "sildenafil|revatio|viagra, tadalafil|cialis, epoprostenol|flolan|veletri, treprostinil|remodulin"}
opioid:
  atc: N02A
  names: [opioid, narcotic, opiate]
  role: symptomatic
  lay: pain medicine
  advice: opioid
  drugs: >-
    morphine|ms contin, hydromorphone|dilaudid, oxycodone|oxycontin|roxicodone, oxycodone-acetaminophen|percocet,
    hydrocodone, hydrocodone-acetaminophen|vicodin|norco, fentanyl|duragesic, tramadol|ultram, codeine, meperidine|demerol,
    tapentadol|nucynta, nalbuphine, oxymorphone
addiction:
  atc: N07B
  sensitive: true
  drugs: methadone|dolophine, buprenorphine|subutex, buprenorphine-naloxone|suboxone, naltrexone|vivitrol, acamprosate|campral, disulfiram|antabuse
analgesic: {atc: N02B, role: routine, drugs: "acetaminophen|tylenol|paracetamol|apap|ofirmev, phenazopyridine|pyridium"}
nsaid:
  atc: M01A
  names: [nsaid]
  role: symptomatic
  stems: [profen, coxib]
  drugs: ibuprofen|motrin|advil, naproxen|aleve|naprosyn, ketorolac|toradol, celecoxib|celebrex, meloxicam|mobic, diclofenac|voltaren, indomethacin|indocin
neuropathic: {atc: N02BF, role: symptomatic, drugs: "gabapentin|neurontin, pregabalin|lyrica"}
muscle_relaxant: {atc: M03B, role: symptomatic, drugs: "baclofen|lioresal, cyclobenzaprine|flexeril, tizanidine|zanaflex, methocarbamol|robaxin, carisoprodol"}
migraine: {atc: N02C, role: symptomatic, stems: [triptan], drugs: "sumatriptan|imitrex, butalbital|fioricet"}
anesthetic:
  atc: N01
  role: routine
  stems: [caine, curonium, curium, flurane]
  drugs: >-
    propofol|diprivan, dexmedetomidine|precedex, midazolam|versed, ketamine, etomidate|amidate, methohexital, succinylcholine|anectine,
    rocuronium|zemuron, vecuronium, cisatracurium|nimbex, neostigmine|bloxiverz, sugammadex|bridion, glycopyrrolate|robinul, lidocaine|lidoderm|xylocaine,
    bupivacaine|marcaine, ropivacaine|naropin, remifentanil, ephedrine
benzodiazepine:
  atc: N05BA
  names: [benzodiazepine, benzo]
  role: symptomatic
  advice: sedative
  stems: [azepam, azolam]
  drugs: lorazepam|ativan, diazepam|valium, clonazepam|klonopin, alprazolam|xanax, chlordiazepoxide|librium, oxazepam, temazepam|restoril
sleep: {atc: N05C, role: routine, drugs: "melatonin, ramelteon|rozerem, zolpidem|ambien, trazodone|desyrel, eszopiclone|lunesta"}
antipsychotic:
  atc: N05A
  names: [antipsychotic]
  sensitive: true
  stems: [peridol, piprazole, peridone]
  drugs: >-
    haloperidol|haldol, olanzapine|zyprexa, quetiapine|seroquel, risperidone|risperdal, aripiprazole|abilify, ziprasidone|geodon,
    clozapine|clozaril, lurasidone|latuda, paliperidone|invega, chlorpromazine|thorazine, perphenazine|trilafon, fluphenazine|prolixin
antidepressant:
  atc: N06A
  names: [antidepressant, ssri, snri]
  sensitive: true
  stems: [oxetine, triptyline, ipramine, faxine]
  drugs: >-
    sertraline|zoloft, fluoxetine|prozac, citalopram|celexa, escitalopram|lexapro, paroxetine|paxil, fluvoxamine|luvox,
    venlafaxine|effexor, duloxetine|cymbalta, bupropion|wellbutrin, mirtazapine|remeron, amitriptyline|elavil, nortriptyline|pamelor,
    doxepin, buspirone|buspar
lithium: {atc: N05AN, names: [mood stabilizer], sensitive: true, advice: lithium, drugs: "lithium|lithobid"}
stimulant: {atc: N06B, sensitive: true, drugs: "methylphenidate|ritalin|concerta, amphetamine|adderall|dextroamphetamine, modafinil|provigil"}
antiseizure:
  atc: N03
  names: [antiseizure, antiepileptic, anticonvulsant]
  stems: [racetam]
  drugs: >-
    levetiracetam|keppra, phenytoin|dilantin, fosphenytoin|cerebyx, valproate|divalproex|depakote|valproic acid, lamotrigine|lamictal,
    lacosamide|vimpat, carbamazepine|tegretol, oxcarbazepine|trileptal, topiramate|topamax, zonisamide|zonegran, phenobarbital, clobazam|onfi, primidone|mysoline
neurocritical: {atc: B05BC, drugs: "mannitol, nimodipine|nimotop, hypertonic saline|sodium chloride 3%|sodium chloride 23.4%|nacl 3%|nacl 23.4%|saline 3%|3% saline|3% sodium chloride|3% nacl"}
neurological:
  atc: N04
  drugs: >-
    carbidopa-levodopa|sinemet|levodopa, pramipexole|mirapex, ropinirole|requip, benztropine|cogentin, amantadine|symmetrel,
    donepezil|aricept, memantine|namenda, rivastigmine|exelon, pyridostigmine|mestinon, riluzole|rilutek
acid_suppressant:
  atc: A02B
  names: [PPI, proton pump inhibitor, h2 blocker]
  role: symptomatic
  stems: [prazole, atidine, etidine]
  drugs: >-
    pantoprazole|protonix, omeprazole|prilosec, esomeprazole|nexium, lansoprazole|prevacid, famotidine|pepcid, ranitidine|zantac,
    sucralfate|carafate
liver: {atc: A05, drugs: "lactulose, rifaximin|xifaxan, octreotide|sandostatin, ursodiol|actigall, terlipressin, acetylcysteine|mucomyst|NAC"}
colloid: {atc: B05AA, role: symptomatic, drugs: "=albumin|albumin 25%|albumin 5%|human albumin"}
bowel_disease: {atc: A07E, drugs: "mesalamine|asacol|lialda|pentasa, sulfasalazine|azulfidine, pancrelipase|creon"}
antiemetic:
  atc: A04
  names: [antiemetic]
  role: routine
  stems: [setron, pitant]
  drugs: ondansetron|zofran, prochlorperazine|compazine, metoclopramide|reglan, promethazine|phenergan, scopolamine, meclizine|antivert, dronabinol|marinol
laxative:
  atc: A06
  names: [laxative, bowel regimen, stool softener]
  role: routine
  drugs: >-
    senna|sennosides|senokot, docusate|colace, bisacodyl|dulcolax, polyethylene glycol|miralax|golytely|moviprep,
    milk of magnesia|magnesium hydroxide, magnesium citrate, psyllium|metamucil, methylnaltrexone|relistor, =enema, =glycerin, =mineral oil
comfort:
  atc: V
  role: routine
  drugs: >-
    simethicone|mylicon, aluminum-magnesium hydroxide|maalox|mylanta|=aluminum, calcium carbonate|tums, loperamide|imodium,
    diphenoxylate|lomotil, dicyclomine|bentyl, hyoscyamine|levsin, guaifenesin|mucinex|robitussin, benzonatate|tessalon, dextromethorphan,
    salt tablets|salt tabs|sodium chloride tablet, acetaminophen-diphenhydramine|tylenol pm, ibuprofen-diphenhydramine|advil pm,
    diphenhydramine|benadryl, hydroxyzine|atarax|vistaril, loratadine|claritin, cetirizine|zyrtec, fexofenadine|allegra,
    pseudoephedrine|sudafed, oxymetazoline|afrin, nicotine|nicoderm, chlorhexidine|peridex, nystatin|mycostatin, miconazole, clotrimazole|mycelex,
    mupirocin|bactroban, bacitracin, triamcinolone|kenalog, artificial tears|artificial tear, =lozenge, =throat spray, =lotion, =ointment, =cream,
    =mouthwash, caphosol, witch hazel, lanolin, lactobacillus, =saliva, collagenase
supply:
  atc: V07
  role: routine
  drugs: >-
    =flush, =dwell, =catheter clearance, =lock, =vaccine|=vacc|=vac|=toxoid|=tdap, =tuberculin, barium|readi-cat, =contrast,
    iohexol|omnipaque, diatrizoate|gastrografin|gastroview, gadobutrol, =lancets, =test strip|=strips, =needle|=needles,
    =sterile water, prismasate|=prismasol, =citrate dextrose, cosyntropin|cortrosyn
supplement:
  atc: A11
  role: routine
  drugs: >-
    multivitamin|multivitamins|nephrocaps|prenatal vitamin|prenatal vitamins, vitamin d|cholecalciferol|ergocalciferol|vitamin d3|vitamin d2,
    cyanocobalamin|=vitamin b12|=vitamin b-12, folic acid|=folate, ascorbic acid|vitamin c, pyridoxine, vitamin e, vitamin a,
    vitamin b complex, zinc, fish oil|omega 3, biotin, glucosamine, coenzyme q10, calcium citrate
thiamine: {atc: A11DA, role: symptomatic, drugs: thiamine}
iron: {atc: B03A, role: symptomatic, lay: iron, drugs: "ferrous sulfate|=iron, ferrous gluconate, iron sucrose|venofer, ferric gluconate|ferrlecit, ferumoxytol|feraheme, iron dextran"}
growth_factor: {atc: L03AA, stems: [grastim, poetin], drugs: "filgrastim|neupogen|g-csf, pegfilgrastim|neulasta, epoetin|epogen|procrit, darbepoetin|aranesp, romiplostim|nplate, eltrombopag|promacta"}
potassium_replacement: {atc: A12BA, role: replacement, drugs: "potassium chloride|kcl|=potassium replacement|klor-con|k-dur, potassium acetate, potassium citrate"}
magnesium_replacement: {atc: A12CC, role: replacement, drugs: "magnesium sulfate|magnesium sulphate, magnesium oxide"}
phosphate_replacement: {atc: B05XA, role: replacement, drugs: "potassium phosphate|k-phos, sodium phosphate|na phos, neutra-phos, =phosphorus"}
calcium_replacement: {atc: A12AA, role: replacement, drugs: "calcium gluconate|=calcium replacement, calcium chloride"}
alkali: {atc: B05XA02, role: symptomatic, drugs: "sodium bicarbonate, sodium citrate|bicitra, sodium acetate"}
potassium_binder: {atc: V03AE, drugs: "sodium polystyrene sulfonate|kayexalate, sodium zirconium cyclosilicate|lokelma, patiromer|veltassa"}
renal: {atc: V03AE, drugs: "sevelamer|renvela|renagel, calcium acetate|phoslo, lanthanum, calcitriol|rocaltrol, cinacalcet|sensipar, paricalcitol|zemplar, tolvaptan|samsca"}
fluid:
  atc: B05BB
  names: [iv fluid, intravenous fluid, IVF]
  role: replacement
  lay: fluids through a vein
  drugs: >-
    saline|normal saline|=sodium chloride|=nacl|=NS, lactated Ringer's|lactated ringers|lactated ringer|=LR|=hartmann,
    dextrose|d5w|d10w|=d5ns|=d5lr|=D5, plasma-lyte|plasmalyte
nutrition: {atc: B05BA, lay: nutrition through a vein, drugs: "parenteral nutrition|TPN"}
thyroid: {atc: H03, drugs: "levothyroxine|synthroid|levoxyl|levothroid|unithroid, liothyronine|cytomel, methimazole|tapazole, propylthiouracil"}
bone: {atc: M05, stems: [dronate], drugs: "alendronate|fosamax, zoledronic acid|zometa|reclast, denosumab|prolia, calcitonin|miacalcin"}
gout: {atc: M04, drugs: "allopurinol|zyloprim, febuxostat|uloric, colchicine|colcrys, rasburicase|elitek, probenecid"}
urological: {atc: G04, stems: [steride, fenacin], drugs: "tamsulosin|flomax, finasteride|proscar, terazosin|hytrin, oxybutynin|ditropan, tolterodine|detrol, mirabegron|myrbetriq"}
eye: {atc: S01, role: routine, drugs: "latanoprost|xalatan, brimonidine|alphagan, dorzolamide|trusopt, timolol|timoptic, bimatoprost|lumigan, travoprost|travatan"}
immunosuppressant:
  atc: L04
  names: [immunosuppressant, immunosuppression]
  lay: medicine that calms the immune system
  advice: low_immunity
  stems: [rolimus]
  drugs: >-
    tacrolimus|prograf, cyclosporine|neoral|ciclosporin, mycophenolate|cellcept|myfortic|MMF, azathioprine|imuran,
    sirolimus|rapamune, methotrexate|MTX, leflunomide|arava, infliximab|remicade, adalimumab|humira, etanercept|enbrel,
    tocilizumab|actemra, basiliximab|simulect, antithymocyte globulin|thymoglobulin
immunomodulator: {atc: L03, stems: [mab], drugs: "hydroxychloroquine|plaquenil, immune globulin|ivig"}
antineoplastic:
  atc: L01
  names: [chemotherapy, chemo, antineoplastic]
  lay: cancer medicine
  advice: low_immunity
  stems: [platin, taxel, rubicin, tinib, zomib, tecan, ciclib, parib, citabine, arabine, mustine, lidomide]
  drugs: >-
    cisplatin, carboplatin, oxaliplatin|eloxatin, paclitaxel|taxol, docetaxel|taxotere, doxorubicin|adriamycin, daunorubicin, idarubicin|idamycin,
    cytarabine|ara-c, azacitidine|vidaza, decitabine|dacogen, fludarabine|fludara, gemcitabine|gemzar, fluorouracil|5-fu,
    capecitabine|xeloda, cyclophosphamide|cytoxan, ifosfamide, melphalan, busulfan|busulfex, bendamustine, etoposide, vincristine,
    vinblastine, vinorelbine, bleomycin, pemetrexed|alimta, irinotecan, temozolomide|temodar, hydroxyurea|hydrea,
    venetoclax|venclexta, imatinib|gleevec, ibrutinib|imbruvica, ruxolitinib|jakafi, sorafenib|nexavar, bortezomib|velcade,
    lenalidomide|revlimid, rituximab|rituxan, trastuzumab|herceptin, bevacizumab|avastin, pembrolizumab|keytruda,
    nivolumab|opdivo, ipilimumab|yervoy, daratumumab|darzalex, tretinoin|atra, arsenic trioxide, asparaginase|pegaspargase
cancer_support: {atc: V03AF, drugs: "leucovorin, mesna, tamoxifen|nolvadex, anastrozole|arimidex, letrozole|femara, exemestane|aromasin, leuprolide|lupron, bicalutamide|casodex, abiraterone|zytiga"}
obstetric:
  atc: G02
  names: [uterotonic]
  drugs: >-
    oxytocin|pitocin, misoprostol|cytotec, dinoprostone|cervidil, methylergonovine|methergine, carboprost|hemabate, terbutaline,
    rho(d) immune globulin|rhogam|anti-d immunoglobulin|rh immune globulin
hormone: {atc: G03, drugs: "estradiol, ethinyl estradiol, norgestimate, drospirenone, desogestrel, etonogestrel, conjugated estrogens|premarin, progesterone, medroxyprogesterone|provera, norethindrone, levonorgestrel, =testosterone|androgel, megestrol|megace"}
