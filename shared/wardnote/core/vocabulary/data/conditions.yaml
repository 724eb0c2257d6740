# Families of diagnoses, by ICD-10-CM and ICD-9-CM prefix (the longest wins), SNOMED CT concept and name.
# problem: the paragraph that tells it. course: acute (default), chronic, symptom or context (a circumstance).
# weight: 0 (minor) to 3 (never cut). lay: true of the whole family. sensitive: kept off the handout unless it is
# the reason for the stay. lookalikes: phrases that hold one of the names and mean something else.
# An entry on one line has no codes, and is known by its names alone.

# Infection
sepsis:
  names: [sepsis, septicemia, urosepsis, severe sepsis, septicaemia]
  icd10: A40 A41 R652 A021 B377
  icd9: 038 99591 99592
  snomed: '91302008'
  problem: infection
  weight: 3
  lay: a serious infection that affects the whole body (sepsis)
  advice: infection
septic_shock:
  names: [septic shock]
  icd10: R6521
  icd9: '78552'
  snomed: '76571007'
  problem: infection
  weight: 3
  lay: a serious infection with very low blood pressure
  advice: infection
bacteremia:
  names: [bacteremia, bloodstream infection, fungemia, bacteraemia, blood stream infection, candidemia, fungaemia, CLABSI,
    CRBSI]
  icd10: R7881 T80211
  icd9: 7907 99932
  snomed: '5758002'
  problem: infection
  weight: 3
  lay: an infection in your blood
  advice: infection
pneumonia:
  names: [pneumonia, PNA, CAP, HAP, VAP, hcap, bronchopneumonia, pneumonias]
  icd10: J12 J13 J14 J15 J16 J18 J95851 J851
  icd9: 480 481 482 483 484 485 486 99731
  snomed: '233604007'
  problem: infection
  weight: 3
  lay: a lung infection (pneumonia)
  advice: lungs
aspiration:
  names: [aspiration pneumonia, aspiration pna, aspiration pneumonitis]
  icd10: J69
  icd9: '507'
  snomed: '422588002'
  problem: infection
  weight: 3
  lay: lung irritation from something breathed in
  advice: lungs
airway_infection:
  names: [upper respiratory infection, upper respiratory tract infection, URI, bronchitis, bronchiolitis, sinusitis,
    pharyngitis, URTI, LRTI, tracheobronchitis, rhinosinusitis, strep throat]
  lookalikes: [chronic sinusitis, allergic sinusitis, chronic rhinosinusitis]
  icd10: J00 J01 J02 J03 J04 J05 J06 J20 J21 J22 J40
  icd9: 460 461 462 463 464 465 466 490
  snomed: 10509002 54150009
  problem: infection
  lay: an infection in your airways
  advice: lungs
influenza:
  names: [influenza, flu]
  icd10: J09 J10 J11
  icd9: 487 488
  snomed: '6142004'
  problem: infection
  weight: 3
  lay: the flu
  advice: lungs
covid:
  names: [covid, covid-19, sars-cov-2, covid19]
  icd10: U071
  snomed: '840539006'
  problem: infection
  weight: 3
  lay: COVID-19
  advice: lungs
urinary_infection:
  names: [urinary tract infection, UTI, cystitis, urine infection, urinary infection, cauti, UTIs]
  lookalikes: [radiation cystitis, interstitial cystitis, hemorrhagic cystitis]
  icd10: N390 N300 N309 T8351
  icd9: 5990 5950 5959 99664
  snomed: '68566005'
  problem: infection
  lay: a urine infection
  advice: urinary
pyelonephritis:
  names: [pyelonephritis, pyelo, kidney infection]
  icd10: N10 N12
  icd9: 5901 5908
  snomed: '45816000'
  problem: infection
  weight: 3
  lay: a kidney infection
  advice: urinary
cellulitis:
  names: [cellulitis, skin infection, erysipelas, SSTI, impetigo]
  icd10: L03 L08 A46
  icd9: 681 682 686
  snomed: '128045006'
  problem: infection
  lay: a skin infection
  advice: wound
necrotizing_infection:
  names: [necrotizing fasciitis, necrotising fasciitis, nec fasc, necrotizing soft tissue infection, nsti,
    fournier gangrene, fournier's gangrene, fourniers gangrene, necrotising soft tissue infection]
  icd10: M726
  problem: infection
  weight: 3
  lay: a serious infection of the tissue under the skin
  advice: wound
abscess:
  names: [abscess, empyema, abscesses]
  icd10: L02 K750 K651 K61 G06 J86 J852 K630 K6812 K122
  icd9: 5720 56722 566 324 510 5695
  snomed: '128477000'
  problem: infection
  weight: 3
  lay: a pocket of infection (an abscess)
  advice: infection
bone_infection:
  names: [osteomyelitis, septic arthritis, discitis, spondylodiscitis, diskitis, septic joint, pyogenic arthritis]
  icd10: M86 M00 M462 M463
  icd9: 730 7110
  snomed: '60168000'
  problem: infection
  weight: 3
  lay: a bone or joint infection
  advice: infection
endocarditis:
  names: [endocarditis]
  icd10: I33 I38
  icd9: '421'
  snomed: '56819008'
  problem: infection
  weight: 3
  lay: an infection inside your heart
  advice: infection
meningitis:
  names: [meningitis, encephalitis, meningoencephalitis]
  icd10: G00 G03 G04 A87
  icd9: 320 322 323 047
  snomed: '7180009'
  problem: infection
  weight: 3
  lay: swelling of the brain or its lining
  advice: brain
c_difficile:
  names: [c diff, c difficile, c diff colitis, c difficile colitis, clostridium difficile, clostridioides difficile,
    cdiff, pseudomembranous colitis]
  icd10: A047
  icd9: 00845
  snomed: '186431008'
  problem: infection
  weight: 3
  lay: a bowel infection (C. diff)
  advice: bowel
gastroenteritis:
  names: [gastroenteritis, food poisoning, stomach flu, infectious diarrhea, salmonellosis, shigellosis]
  icd10: A02 A03 A04 A05 A08 A09
  icd9: 003 004 005 008 009
  snomed: '25374005'
  problem: infection
  lay: a stomach or bowel illness
  advice: bowel
peritonitis:
  names: [peritonitis]
  icd10: K65
  icd9: '567'
  snomed: '48661000'
  problem: infection
  weight: 3
  lay: swelling of the lining of your belly
  advice: bowel
care_related_infection:
  names: [surgical site infection, wound infection, line infection, postoperative infection]
  icd10: T814 T802 T826 T827 T845 T846 T857
  icd9: 9985 9966 9993
  problem: infection
  weight: 3
  lay: an infection
  advice: wound
malaria:
  names: [malaria]
  icd10: B50 B51 B52 B53 B54
  problem: infection
  weight: 3
  lay: malaria
  advice: infection
neutropenic_fever:
  names: [neutropenic fever, febrile neutropenia, neutropaenic fever, febrile neutropaenia]
  snomed: '409089005'
  problem: infection
  weight: 3
  lay: a fever with a low white blood cell count
  advice: low_immunity
hiv:
  names: [HIV, aids, human immunodeficiency virus]
  lookalikes: [hearing aids, walking aids, mobility aids, visual aids, sleep aids]
  icd10: B20 Z21
  icd9: 042 V08
  snomed: '86406008'
  course: chronic
  weight: 3
  lay: HIV
  sensitive: true
viral_hepatitis:
  names: [hepatitis b, hepatitis c, HCV, HBV, hep c]
  icd10: B16 B17 B18 B19
  icd9: '070'
  problem: liver
  course: chronic
  weight: 1
  lay: a liver infection
  advice: liver
  sensitive: true
other_infection:
  names: [infection]
  icd10: A B
  icd9: 00 01 02 03 05 06 07 08 09 10 11 12 13
  problem: infection
  weight: 1
  lay: an infection
  advice: infection
organism: {icd10: B95 B96 B97 Z16 Z22, icd9: 041 079 V09 V02, course: context, weight: 1}
tuberculosis: {names: [tuberculosis, TB, active TB, pulmonary TB, miliary TB], lookalikes: [tuberculosis screening, tuberculosis test, tuberculosis exposure, latent tuberculosis], problem: infection, weight: 3, lay: an infection called tuberculosis (TB), advice: infection}
rsv_infection: {names: [RSV infection, respiratory syncytial virus], lookalikes: [respiratory syncytial virus vaccine], problem: infection, weight: 3, lay: an airway infection from a virus (RSV), advice: lungs}
viral_illness: {names: [viral syndrome, viral illness], problem: infection, lay: an illness from a virus, advice: infection}
pertussis: {names: [pertussis, whooping cough], lookalikes: [acellular pertussis, pertussis vaccine, diphtheria tetanus pertussis, tetanus diphtheria pertussis], problem: infection, weight: 3, lay: whooping cough, advice: lungs}
shingles: {names: [shingles, herpes zoster, zoster], lookalikes: [shingles vaccine, zoster vaccine, herpes zoster vaccine, varicella zoster], problem: infection, lay: shingles (an infection from the chickenpox virus), advice: wound}
chickenpox: {names: [chickenpox, chicken pox, primary varicella], lookalikes: [chickenpox vaccine], problem: infection, weight: 3, lay: chickenpox, advice: infection}
measles: {names: [measles], lookalikes: [measles vaccine, measles mumps, german measles], problem: infection, weight: 3, lay: measles, advice: infection}
herpes_simplex: {names: [herpes simplex, HSV infection, genital herpes], problem: infection, lay: an infection from the herpes virus, advice: infection, sensitive: true}
mononucleosis: {names: [mononucleosis, glandular fever], problem: infection, lay: an infection from a virus (mono), advice: infection}
cytomegalovirus: {names: [CMV viremia, CMV disease, cytomegalovirus viremia, cytomegalovirus disease], problem: infection, weight: 3, lay: an infection from a virus called CMV, advice: infection}
dengue: {names: [dengue, dengue fever], problem: infection, weight: 3, lay: an infection spread by mosquitoes (dengue), advice: bleeding}
enteric_fever: {names: [typhoid fever, enteric fever, paratyphoid fever], problem: infection, weight: 3, lay: an infection from food or water (enteric fever), advice: bowel}
lyme_disease: {names: [lyme disease, lyme carditis, neuroborreliosis], problem: infection, weight: 3, lay: an infection spread by ticks (Lyme disease), advice: infection}
tick_infection: {names: [anaplasmosis, ehrlichiosis, babesiosis, rocky mountain spotted fever, RMSF], problem: infection, weight: 3, lay: an infection of a kind that ticks spread, advice: infection}
syphilis: {names: [syphilis, neurosyphilis], lookalikes: [syphilis screen, syphilis screening, syphilis serology, syphilis test], problem: infection, weight: 3, lay: an infection called syphilis, advice: infection, sensitive: true}
candidiasis: {names: [candidiasis, thrush, yeast infection], problem: infection, weight: 1, lay: a yeast infection}
invasive_fungus: {names: [aspergillosis, mucormycosis, histoplasmosis, coccidioidomycosis, blastomycosis, cryptococcosis], problem: infection, weight: 3, lay: an illness caused by a fungus, advice: infection}
toxic_shock: {names: [toxic shock syndrome, toxic shock], problem: infection, weight: 3, lay: a serious illness from poisons made by germs (toxic shock), advice: infection}
spinal_abscess: {names: [spinal epidural abscess, spinal abscess], problem: infection, weight: 3, lay: a pocket of infection in your spine (an abscess), advice: brain}
brain_abscess: {names: [brain abscess, cerebral abscess], problem: infection, weight: 3, lay: a pocket of infection in your brain (an abscess), advice: brain}
joint_replacement_infection: {names: [prosthetic joint infection, periprosthetic joint infection, PJI], problem: infection, weight: 3, lay: an infection around your artificial joint, advice: wound}
lymphadenitis: {names: [lymphadenitis], problem: infection, lay: "swollen, sore glands (lymph nodes)", advice: infection}
tenosynovitis: {names: [tenosynovitis], lay: swelling of the covering of a tendon, advice: injury}
mediastinitis: {names: [mediastinitis], problem: infection, weight: 3, lay: swelling or infection in the middle of your chest, advice: infection}

# Heart and vessels
myocardial_infarction:
  names: [myocardial infarction, MI, nstemi, stemi, heart attack, subendocardial infarction, myocardial infarct]
  icd10: I21 I22
  icd9: '410'
  snomed: 22298006 401303003 401314000
  problem: heart
  weight: 3
  lay: a heart attack
  advice: heart
angina:
  names: [angina, unstable angina, acute coronary syndrome, ACS]
  icd10: I20 I240 I249 I2511 I257
  icd9: 4111 413
  snomed: '194828000'
  problem: heart
  weight: 3
  lay: chest pain from low blood flow to the heart
  advice: heart
demand_ischemia:
  names: [demand ischemia, myocardial injury, type 2 mi, demand ischaemia, type II MI, type 2 myocardial infarction,
    type 2 nstemi, type II nstemi]
  icd10: I248 I21A I5A
  icd9: '4118'
  problem: heart
  lay: strain on your heart
  advice: heart
coronary_disease:
  names: [coronary artery disease, CAD, coronary atherosclerosis, coronary disease, ischemic heart disease,
    ischaemic heart disease, coronary heart disease]
  icd10: I25
  icd9: 414 412
  snomed: 53741008 414545008
  problem: heart
  course: chronic
  lay: disease of the arteries of your heart
  advice: heart
acute_heart_failure:
  names: [acute heart failure, decompensated heart failure, adhf, heart failure exacerbation, chf exacerbation,
    acute on chronic heart failure, acute on chronic systolic heart failure,
    acute on chronic diastolic heart failure, decompensated HF, decompensated CHF, HF exacerbation, acute CHF,
    acute systolic heart failure, acute diastolic heart failure, hfref exacerbation, hfpef exacerbation,
    acute on chronic hfref, acute on chronic hfpef]
  icd10: I5021 I5023 I5031 I5033 I5041 I5043 I50811 I50813
  icd9: 42821 42823 42831 42833 42841 42843
  problem: fluid
  weight: 3
  lay: heart failure (a heart that cannot keep up)
  advice: heart_failure
heart_failure:
  names: [heart failure, CHF, HF, hfref, hfpef, congestive heart failure, cardiac failure, hfmref,
    left ventricular failure, right ventricular failure]
  lookalikes: [hf nasal cannula, hf nc]
  icd10: I50 I110 I130 I132
  icd9: 428 40291 40491
  snomed: 88805009 84114007
  problem: fluid
  course: chronic
  weight: 3
  lay: heart failure (a heart that cannot keep up)
  advice: heart_failure
cardiomyopathy:
  names: [cardiomyopathy, HOCM, NICM]
  icd10: I42 I255 I5181
  icd9: 425 42983
  snomed: '85898001'
  problem: fluid
  course: chronic
  lay: a disease of the heart muscle
  advice: heart_failure
fluid_overload:
  names: [fluid overload, volume overload, pulmonary edema, hypervolemia, pulmonary oedema, hypervolaemia, anasarca]
  icd10: E877 J81
  icd9: 2766 5184 514
  problem: fluid
  lay: too much fluid in your body
atrial_fibrillation:
  names: [atrial fibrillation, afib, a-fib, AF, atrial flutter, aflutter, atrial fib, a-flutter]
  icd10: I48
  icd9: '4273'
  snomed: '49436004'
  problem: rhythm
  course: chronic
  weight: 3
  lay: an uneven heartbeat
  advice: rhythm
arrhythmia:
  names: [arrhythmia, supraventricular tachycardia, SVT, ventricular tachycardia, VT, nsvt, sick sinus syndrome,
    dysrhythmia, arrhythmias, AVNRT, AVRT, vtach, v-tach, torsades, atrial tachycardia, tachy-brady syndrome,
    sinus node dysfunction]
  icd10: I47 I49
  icd9: '427'
  problem: rhythm
  lay: a problem with your heart rhythm
  advice: rhythm
heart_block:
  names: [heart block, av block, CHB, atrioventricular block, mobitz, wenckebach]
  icd10: I441 I442
  icd9: 4260 42612 42613
  problem: rhythm
  weight: 3
  lay: a problem with your heart rhythm
  advice: rhythm
cardiac_arrest:
  names: [cardiac arrest, pea arrest, ventricular fibrillation, cardiopulmonary arrest, cardiorespiratory arrest,
    asystole, vfib, v-fib, VF arrest, OHCA]
  icd10: I46 I4901
  icd9: 4275 42741
  snomed: '410429000'
  problem: critical
  weight: 3
  lay: a time when your heart stopped
  advice: heart
valve_disease:
  names: [aortic stenosis, mitral regurgitation, aortic regurgitation, mitral stenosis, valve disease,
    aortic valve stenosis, tricuspid regurgitation, aortic insufficiency, mitral insufficiency,
    mitral valve prolapse, mitral valve regurgitation, valvular heart disease, pulmonic stenosis]
  icd10: I05 I06 I07 I08 I34 I35 I36
  icd9: 394 395 396 397 424
  snomed: '60573004'
  problem: heart
  course: chronic
  lay: a heart valve problem
  advice: heart
myocarditis:
  names: [myocarditis, myopericarditis, perimyocarditis]
  icd10: I40 I514
  problem: heart
  weight: 3
  lay: swelling of the heart muscle
  advice: heart
pericardial:
  names: [pericarditis, pericardial effusion, tamponade, hemopericardium]
  lookalikes: [balloon tamponade]
  icd10: I30 I31
  icd9: 420 423
  problem: heart
  weight: 3
  lay: a problem with the sac around your heart
  advice: heart
hypertension:
  names: [hypertension, HTN, high blood pressure]
  icd10: I10 I11 I12 I13 I15
  icd9: 401 402 403 404 405
  snomed: 59621000 38341003
  problem: blood_pressure
  course: chronic
  weight: 1
  lay: high blood pressure
hypertensive_crisis:
  names: [hypertensive urgency, hypertensive emergency, hypertensive crisis, malignant hypertension, HTN emergency,
    HTN urgency]
  icd10: I16
  icd9: '4010'
  problem: blood_pressure
  weight: 3
  lay: very high blood pressure
  advice: blood_pressure
hypotension:
  names: [hypotension, hypotensive, low blood pressure, orthostasis]
  icd10: I95
  icd9: '458'
  snomed: '45007003'
  problem: blood_pressure
  weight: 1
  lay: low blood pressure
shock:
  names: [shock, cardiogenic shock, hemorrhagic shock]
  lookalikes: [j shock, icd shock, shock wave]
  icd10: R57 T811
  icd9: 7855 9980
  snomed: '27942005'
  problem: critical
  weight: 3
  lay: very low blood flow (shock)
pulmonary_embolism:
  names: [pulmonary embolism, PE, pulmonary embolus, pulmonary emboli, pulmonary thromboembolism, saddle embolus]
  icd10: I26
  icd9: '4151'
  snomed: 59282003 706870000
  problem: anticoagulation
  weight: 3
  lay: a blood clot in your lung
  advice: clot
venous_thrombosis:
  names: [deep vein thrombosis, deep venous thrombosis, DVT, VTE, portal vein thrombosis, DVTs, venous thrombosis,
    venous thromboembolism, splenic vein thrombosis, mesenteric vein thrombosis]
  icd10: I80 I81 I82
  icd9: 451 452 453
  snomed: '128053003'
  problem: anticoagulation
  weight: 3
  lay: a blood clot in a vein
  advice: clot
aortic_disease:
  names: [aortic dissection, aortic aneurysm, AAA, type A dissection, type B dissection, aortic rupture,
    penetrating aortic ulcer]
  icd10: I71
  icd9: '441'
  problem: vessels
  lay: a problem with your main artery (the aorta)
  advice: heart
arterial_disease:
  names: [peripheral arterial disease, peripheral vascular disease, peripheral artery disease, PAD, PVD, carotid stenosis,
    carotid artery stenosis, intermittent claudication]
  icd10: I70 I73 I65
  icd9: 440 443 433
  problem: vessels
  course: chronic
  weight: 1
  lay: narrowed arteries
limb_ischemia:
  names: [limb ischemia, gangrene, limb ischaemia, ischemic limb, ischemic leg, CLTI, limb-threatening ischemia]
  icd10: I74 I96
  icd9: 444 7854
  problem: vessels
  weight: 3
  lay: poor blood flow
  advice: wound
pulmonary_hypertension:
  names: [pulmonary hypertension, pulmonary arterial hypertension, pulmonary HTN, CTEPH]
  icd10: I27
  icd9: '416'
  problem: breathing
  course: chronic
  weight: 1
  lay: high pressure in the blood vessels of your lungs
  advice: lungs
hyperlipidemia:
  names: [hyperlipidemia, HLD, hypercholesterolemia, dyslipidemia, hypertriglyceridemia, hyperlipidaemia,
    hypercholesterolaemia, dyslipidaemia, high cholesterol]
  icd10: E78
  icd9: '272'
  snomed: '55822004'
  course: chronic
  weight: 0
  lay: high cholesterol or fat in your blood
giant_cell_arteritis: {names: [giant cell arteritis, temporal arteritis, GCA], weight: 3, lay: "swelling of large arteries, often in the head (giant cell arteritis)", advice: brain}
stress_cardiomyopathy: {names: [takotsubo, tako-tsubo, broken heart syndrome, apical ballooning syndrome], problem: fluid, weight: 3, lay: a sudden weakness of the heart muscle (takotsubo), advice: heart_failure}
coronary_dissection: {names: [coronary artery dissection, coronary dissection], problem: heart, weight: 3, lay: a tear in the wall of a heart artery, advice: heart}
coronary_spasm: {names: [coronary vasospasm, coronary artery spasm, coronary spasm], problem: heart, weight: 3, lay: a sudden tightening of a heart artery, advice: heart}
heart_thrombus: {names: [left ventricular thrombus, LV thrombus, left atrial thrombus, atrial appendage thrombus, LAA thrombus, intracardiac thrombus], problem: anticoagulation, weight: 3, lay: a blood clot inside your heart, advice: stroke}
long_qt: {names: [long QT syndrome, LQTS], lay: a heart that is slow to reset between beats (long QT), advice: rhythm}
wolff_parkinson_white: {names: [wolff-parkinson-white, WPW], problem: rhythm, course: chronic, weight: 3, lay: an extra electrical path in your heart (WPW), advice: rhythm}
heart_device_fault: {names: [pacemaker malfunction, pacemaker failure, ICD malfunction, pacemaker lead dislodgement], problem: rhythm, weight: 3, lay: a heart device that was not working as it should, advice: rhythm}
congenital_heart_disease: {names: [congenital heart disease, congenital heart defect, tetralogy of fallot, transposition of the great arteries, hypoplastic left heart], course: chronic, weight: 3, lay: a heart problem that you were born with, advice: lungs}
septal_defect: {names: [atrial septal defect, ventricular septal defect, VSD, patent foramen ovale, PFO], course: chronic, weight: 1, lay: an opening in the wall between your heart's two sides}
cor_pulmonale: {names: [cor pulmonale], problem: fluid, lay: strain on your heart's right side from a lung problem, advice: heart_failure}
neck_artery_dissection: {names: [carotid dissection, carotid artery dissection, vertebral artery dissection, cervical artery dissection], problem: brain, weight: 3, lay: a tear in the wall of a neck artery, advice: stroke}
pseudoaneurysm: {names: [pseudoaneurysm, false aneurysm], weight: 3, lay: a pocket of blood leaking from an artery or the heart}
superficial_phlebitis: {names: [superficial thrombophlebitis, superficial phlebitis], lay: "a sore, swollen vein just under your skin", advice: clot}
renal_artery_stenosis: {names: [renal artery stenosis], problem: vessels, course: chronic, lay: a narrowed artery to your kidney, advice: blood_pressure}
kawasaki: {names: [kawasaki disease, kawasaki syndrome], weight: 3, lay: an illness that makes blood vessels swell (Kawasaki disease), advice: heart}
multisystem_inflammation: {names: [multisystem inflammatory syndrome], weight: 3, lay: an immune reaction that affects many parts of the body, advice: infection}

# Lungs
respiratory_failure:
  names: [respiratory failure, resp failure, ards, acute respiratory distress syndrome, AHRF, ventilatory failure]
  icd10: J960 J962 J969 J80 J9582 J951 J952
  icd9: 51881 51882 51884 5185
  snomed: '65710008'
  problem: breathing
  weight: 3
  lay: serious trouble breathing
  advice: lungs
copd_exacerbation:
  names: [copd exacerbation, aecopd, iecopd, exacerbation of copd, copd flare,
    exacerbation of chronic obstructive pulmonary disease, chronic obstructive pulmonary disease exacerbation]
  icd10: J441 J440
  icd9: 49121 49122 49322
  snomed: '195951007'
  problem: breathing
  weight: 3
  lay: a flare of your lung disease (COPD)
  advice: lungs
copd:
  names: [copd, chronic obstructive pulmonary disease, emphysema]
  lookalikes: [subcutaneous emphysema, surgical emphysema]
  icd10: J41 J42 J43 J44
  icd9: 491 492 496 4932
  snomed: 13645005 87433001 185086009
  problem: breathing
  course: chronic
  lay: long-term lung disease (COPD)
  advice: lungs
asthma_exacerbation:
  names: [asthma exacerbation, status asthmaticus, asthma attack, asthma flare, exacerbation of asthma,
    acute severe asthma]
  icd10: J4521 J4531 J4541 J4551 J45901 J45902
  icd9: 49392 49391 49302
  problem: breathing
  weight: 3
  lay: an asthma attack
  advice: lungs
asthma:
  names: [asthma]
  icd10: J45
  icd9: '493'
  snomed: '195967001'
  problem: breathing
  course: chronic
  weight: 1
  lay: asthma
  advice: lungs
pleural_effusion:
  names: [pleural effusion, pleural effusions, hemothorax, haemothorax, hydrothorax, chylothorax, parapneumonic effusion]
  icd10: J90 J91 J942
  icd9: '511'
  snomed: '60046008'
  problem: breathing
  lay: fluid around your lung
  advice: lungs
pneumothorax:
  names: [pneumothorax, PTX, pneumothoraces, hemopneumothorax, hydropneumothorax]
  icd10: J93 J95811 S270
  icd9: 512 860
  snomed: '36118008'
  problem: breathing
  weight: 3
  lay: air around your lung
  advice: lungs
hypoxemia:
  names: [hypoxemia, hypoxia, hypoxic, hypoxaemia]
  icd10: R0902
  icd9: '79902'
  snomed: '389087006'
  problem: breathing
  weight: 1
  lay: a low oxygen level
  advice: lungs
chronic_lung_disease:
  names: [interstitial lung disease, ILD, pulmonary fibrosis, bronchiectasis]
  icd10: J84 J47 J961
  icd9: 515 516 494 51883
  problem: breathing
  course: chronic
  lay: long-term lung disease
  advice: lungs
sleep_apnea:
  names: [sleep apnea, OSA, sleep apnoea]
  icd10: G473
  icd9: 3272 78057
  snomed: '78275009'
  course: chronic
  weight: 1
  lay: pauses in breathing during sleep
croup: {names: [croup, laryngotracheobronchitis], problem: breathing, weight: 3, lay: swelling of your voice box and windpipe (croup), advice: lungs}
pneumonitis: {names: [pneumonitis], problem: breathing, weight: 3, lay: swelling in your lungs (pneumonitis), advice: lungs}
atelectasis: {names: [atelectasis], weight: 1, lay: a part of your lung that did not fill with air, advice: lungs}
mucus_plug: {names: [mucus plugging, mucous plugging], problem: breathing, lay: thick mucus blocking an airway, advice: lungs}
hemoptysis: {names: [hemoptysis, haemoptysis, coughing up blood], weight: 3, lay: blood in what you coughed up}
alveolar_hemorrhage: {names: [alveolar hemorrhage, pulmonary hemorrhage, DAH], problem: breathing, weight: 3, lay: bleeding inside your lungs}
pleurisy: {names: [pleurisy, pleuritis], lay: swelling of the lining around your lung (pleurisy), advice: lungs}
pneumomediastinum: {names: [pneumomediastinum], weight: 3, lay: air trapped in the middle of your chest, advice: lungs}
cystic_fibrosis: {names: [cystic fibrosis], problem: breathing, course: chronic, weight: 3, lay: a disease that makes mucus thick and sticky (cystic fibrosis), advice: lungs}
obesity_hypoventilation: {names: [obesity hypoventilation, pickwickian syndrome], course: chronic, lay: shallow breathing linked to body weight, advice: lungs}
airway_narrowing: {names: [tracheal stenosis, subglottic stenosis], problem: breathing, weight: 3, lay: a narrowed windpipe, advice: lungs}
airway_foreign_body: {names: [foreign body aspiration, aspirated foreign body, airway foreign body, inhaled foreign body], weight: 3, lay: an object in your airway, advice: lungs}

# Kidney, salts and hormones
acute_kidney_injury:
  names: [acute kidney injury, AKI, acute kidney failure, acute renal failure, ARF, acute tubular necrosis, ATN,
    kidney injury, acute renal insufficiency, contrast nephropathy, contrast-induced nephropathy]
  icd10: N17
  icd9: '584'
  snomed: '14669001'
  problem: kidney
  weight: 3
  lay: a kidney injury
  advice: kidney
chronic_kidney_disease:
  names: [chronic kidney disease, CKD, chronic renal insufficiency, chronic renal failure, chronic renal disease, CKD3,
    CKD3a, CKD3b, CKD4, diabetic nephropathy]
  icd10: N18
  icd9: '585'
  snomed: 709044004 431855005 431856006 433144002
  problem: kidney
  course: chronic
  lay: long-term kidney disease
  advice: kidney
end_stage_kidney:
  names: [end stage renal disease, esrd, eskd, end stage kidney disease, end stage renal failure, ESRF]
  icd10: N186 Z992
  icd9: 5856 V4511
  snomed: '46177005'
  problem: kidney
  course: chronic
  weight: 3
  lay: kidney failure
  advice: kidney
urinary_obstruction:
  names: [urinary retention, hydronephrosis, retention of urine, obstructive uropathy, hydroureteronephrosis,
    bladder outlet obstruction, ureteral obstruction]
  icd10: R33 N13
  icd9: 7882 591
  problem: urinary
  lay: trouble draining urine
  advice: urinary
kidney_stone:
  names: [kidney stone, nephrolithiasis, ureteral stone, renal colic, kidney stones, renal stone, renal calculus,
    renal calculi, ureterolithiasis, ureteric stone, ureteral calculus, ureteric colic]
  icd10: N20 N23
  icd9: '592'
  snomed: '95570007'
  problem: urinary
  lay: a kidney stone
  advice: urinary
prostate_enlargement:
  names: [BPH, benign prostatic hyperplasia, benign prostatic hypertrophy, enlarged prostate]
  icd10: N40
  icd9: '600'
  problem: urinary
  course: chronic
  weight: 0
  lay: a large prostate
hyponatremia:
  test: sodium
  names: [hyponatremia, hyponat, hypoNa, hyposmolality, siadh, hyponatraemia]
  icd10: E871 E222
  icd9: 2761 2536
  snomed: '89627008'
  problem: electrolytes
  lay: a low sodium (salt) level
hypernatremia:
  test: sodium
  names: [hypernatremia, hyperosmolality, hypernatraemia]
  icd10: E870
  icd9: '2760'
  problem: electrolytes
  lay: a high sodium (salt) level
hyperkalemia:
  test: potassium
  names: [hyperkalemia, hyperK, hyperpotassemia, hyperkalaemia]
  icd10: E875
  icd9: '2767'
  snomed: '14140009'
  problem: electrolytes
  lay: a high potassium level
hypokalemia:
  test: potassium
  names: [hypokalemia, hypoK, hypopotassemia, hypokalaemia]
  icd10: E876
  icd9: '2768'
  snomed: '43339004'
  problem: electrolytes
  weight: 1
  lay: a low potassium level
hypomagnesemia:
  test: magnesium
  names: [hypomagnesemia, hypomagnesaemia]
  icd10: E8342
  problem: electrolytes
  weight: 1
  lay: a low magnesium level
hypercalcemia:
  test: calcium
  names: [hypercalcemia, hypercalcaemia]
  icd10: E8352
  icd9: '27542'
  problem: electrolytes
  lay: a high calcium level
hypocalcemia:
  test: calcium
  names: [hypocalcemia, hypocalcaemia]
  icd10: E8351
  icd9: '27541'
  problem: electrolytes
  weight: 1
  lay: a low calcium level
mineral_disorder:
  names: [hypophosphatemia, hyperphosphatemia, hypophosphataemia, hyperphosphataemia, hypermagnesemia]
  icd10: E833 E834
  icd9: 2752 2753
  problem: electrolytes
  weight: 1
  lay: a change in the minerals in your blood
acid_base:
  names: [acidosis, alkalosis, acidemia, alkalemia, AGMA, HAGMA, NAGMA]
  icd10: E872 E873 E874
  icd9: 2762 2763 2764
  problem: acid_base
  weight: 1
  lay: a change in the acid level of your blood
dehydration:
  names: [dehydration, hypovolemia, volume depletion, hypovolaemia]
  icd10: E86
  icd9: '2765'
  snomed: '34095006'
  problem: kidney
  weight: 1
  lay: too little fluid in your body
diabetes:
  names: [diabetes, DM, t2dm, t1dm, DM2, DM1, iddm, niddm, diabetes mellitus, DMII]
  icd10: E08 E09 E10 E11 E13
  icd9: 250 249
  snomed: 44054006 46635009 73211009
  problem: glucose
  course: chronic
  lay: diabetes
  advice: diabetes
diabetic_crisis:
  names: [diabetic ketoacidosis, DKA, ketoacidosis, HHS, hyperosmolar hyperglycemic state,
    hyperosmolar hyperglycemic syndrome, hyperosmolar hyperglycaemic state, HHNK, HHNS]
  icd10: E101 E111 E131 E110 E081
  icd9: 2501 2502
  snomed: '420422005'
  problem: glucose
  weight: 3
  lay: a serious problem from diabetes
  advice: diabetes
hyperglycemia:
  names: [hyperglycemia, high blood sugar, hyperglycaemia]
  icd10: R739 E1165 E1065
  icd9: '79029'
  snomed: '80394007'
  problem: glucose
  weight: 1
  lay: high blood sugar
  advice: diabetes
hypoglycemia:
  names: [hypoglycemia, low blood sugar, hypoglycaemia]
  icd10: E160 E161 E162 E1164 E1064
  icd9: 2510 2511 2512
  snomed: '302866003'
  problem: glucose
  lay: low blood sugar
  advice: diabetes
prediabetes:
  names: [prediabetes]
  icd10: R7303
  snomed: 15777000 714628002
  course: chronic
  weight: 0
hypothyroidism:
  names: [hypothyroidism]
  icd10: E03 E890
  icd9: '244'
  snomed: '40930008'
  course: chronic
  weight: 1
  lay: a slow thyroid gland
hyperthyroidism:
  names: [hyperthyroidism, thyrotoxicosis, graves disease]
  icd10: E05
  icd9: '242'
  course: chronic
  weight: 1
  lay: a fast thyroid gland
adrenal_insufficiency:
  names: [adrenal insufficiency, addison's disease, addisons disease, addison disease]
  icd10: E271 E272 E273 E274
  icd9: '2554'
  course: chronic
  weight: 3
  lay: low levels of a stress hormone
  advice: steroid
malnutrition:
  names: [malnutrition, cachexia, failure to thrive]
  icd10: E40 E41 E42 E43 E44 E46 R64 R627
  icd9: 260 261 262 263 7994 7837
  problem: nutrition
  weight: 1
  lay: poor nutrition
obesity:
  names: [obesity]
  icd10: E66
  icd9: '2780'
  snomed: '162864005'
  course: chronic
  weight: 0
gout:
  names: [gout, gouty arthritis, podagra]
  icd10: M10 M1A
  icd9: '274'
  snomed: '90560007'
  course: chronic
  weight: 0
  lay: gout
rhabdomyolysis:
  test: ck
  names: [rhabdomyolysis, rhabdo]
  icd10: M6282
  icd9: '72888'
  problem: kidney
  weight: 3
  lay: muscle breakdown
  advice: kidney
thyroid_storm: {names: [thyroid storm, thyrotoxic crisis], weight: 3, lay: a dangerous flare of an overactive thyroid gland (thyroid storm), advice: rhythm}
myxedema_coma: {names: [myxedema coma, myxoedema coma, myxedema crisis], weight: 3, lay: a dangerously low level of thyroid hormone}
adrenal_crisis: {names: [adrenal crisis, addisonian crisis], weight: 3, lay: "a sudden, dangerous lack of a stress hormone (adrenal crisis)", advice: steroid}
diabetes_insipidus: {names: [diabetes insipidus, arginine vasopressin deficiency, arginine vasopressin resistance], course: chronic, weight: 3, lay: a water balance problem that makes you pee a lot}
cushing: {names: [cushing syndrome, cushing's syndrome, cushing disease, cushing's disease, hypercortisolism], course: chronic, lay: too much of a stress hormone (cortisol)}
pheochromocytoma: {names: [pheochromocytoma, phaeochromocytoma], problem: blood_pressure, weight: 3, lay: a growth in a gland above your kidney (pheochromocytoma), advice: blood_pressure}
hyperparathyroidism: {names: [hyperparathyroidism], course: chronic, lay: too much of the hormone that controls calcium}
hypopituitarism: {names: [hypopituitarism, panhypopituitarism], course: chronic, weight: 3, lay: low hormone levels from a gland under your brain (pituitary), advice: steroid}
pituitary_apoplexy: {names: [pituitary apoplexy], weight: 3, lay: sudden bleeding or blocked blood flow in your pituitary gland, advice: brain}
refeeding: {names: [refeeding syndrome], problem: nutrition, weight: 3, lay: shifts in your blood minerals when feeding started again, advice: rhythm}
starvation_ketoacidosis: {names: [starvation ketoacidosis, starvation ketosis], problem: acid_base, weight: 3, lay: a buildup of acids (ketones) from too little food, advice: bowel}
alcoholic_ketoacidosis: {names: [alcoholic ketoacidosis], problem: acid_base, weight: 3, lay: a buildup of acids (ketones) in your blood linked to alcohol, advice: substance, sensitive: true}
glomerulonephritis: {names: [glomerulonephritis, nephritic syndrome, RPGN], problem: kidney, weight: 3, lay: swelling of the tiny filters in your kidneys, advice: kidney}
nephrotic_syndrome: {names: [nephrotic syndrome], problem: kidney, weight: 3, lay: kidneys that leaked too much protein (nephrotic syndrome), advice: kidney}
interstitial_nephritis: {names: [interstitial nephritis, tubulointerstitial nephritis], problem: kidney, weight: 3, lay: swelling inside your kidneys (nephritis), advice: kidney}
renal_infarct: {names: [renal infarct, renal infarction, kidney infarct], problem: kidney, weight: 3, lay: kidney damage from blocked blood flow, advice: kidney}
polycystic_kidney: {names: [polycystic kidney disease, polycystic kidneys, ADPKD], problem: kidney, course: chronic, lay: many fluid-filled sacs (cysts) in your kidneys, advice: kidney}

# Urology
prostatitis: {names: [prostatitis], problem: infection, weight: 3, lay: a swollen prostate gland (prostatitis), advice: urinary}
epididymo_orchitis: {names: [epididymitis, orchitis, epididymo-orchitis], problem: infection, weight: 3, lay: swelling of a testicle or the tube behind it, advice: urinary}
testicular_torsion: {names: [testicular torsion, torsion of the testis], weight: 3, lay: a twisted testicle}
priapism: {names: [priapism], weight: 3, lay: an erection that would not go away (priapism), advice: urinary}
urethral_stricture: {names: [urethral stricture], problem: urinary, lay: a narrow spot in the tube you pee through, advice: urinary}
neurogenic_bladder: {names: [neurogenic bladder], problem: urinary, course: chronic, lay: a nerve problem that affects how your bladder works, advice: urinary}

# Digestive
gi_bleeding:
  names: [gi bleed, vomiting blood, gastrointestinal bleeding, gastrointestinal bleed, gastrointestinal hemorrhage,
    gi bleeding, GIB, ugib, lgib, melena, hematemesis, hematochezia, brbpr, variceal bleed, melaena,
    haematemesis, haematochezia, gastrointestinal haemorrhage, GI hemorrhage, rectal bleeding,
    diverticular bleed, variceal hemorrhage, variceal bleeding, coffee-ground emesis, ulcer bleed, DU bleed, bleeding ulcer, bleeding peptic ulcer, bleeding duodenal ulcer,
    bleeding gastric ulcer]
  icd10: K920 K921 K922 K625 K250 K254 K260 K264 K274 K5731 K5791 K5521 K31811 I8501 I8511 K2971 K226
  icd9: 578 5693 5310 5314 5320 5324 56212 56985 4560 45620 5307
  snomed: '74474003'
  problem: bleeding
  weight: 3
  lay: bleeding in your stomach or bowel
  advice: bleeding
peptic_disease:
  names: [peptic ulcer, gastric ulcer, duodenal ulcer, gastritis, esophagitis, PUD, duodenitis, oesophagitis,
    stomach ulcer, gastric ulcers, duodenal ulcers]
  icd10: K20 K22 K25 K26 K27 K29
  icd9: 5301 531 532 533 535
  problem: digestive
  weight: 1
  lay: a problem in your food pipe, stomach or upper bowel
  advice: bowel
reflux:
  names: [gerd, reflux, GORD]
  icd10: K21
  icd9: '53081'
  snomed: '235595009'
  course: chronic
  weight: 0
  lay: heartburn
appendicitis:
  names: [appendicitis]
  icd10: K35 K36 K37
  icd9: 540 541 542
  snomed: '74400008'
  problem: digestive
  weight: 3
  lay: a swollen appendix (appendicitis)
  advice: bowel
gallbladder:
  names: [cholecystitis, cholelithiasis, gallstones, choledocholithiasis, biliary colic, gallstone disease, CBD stone,
    common bile duct stone, biliary dyskinesia]
  icd10: K80 K81 K82
  icd9: 574 575
  snomed: 65275009 235919008
  problem: digestive
  lay: a problem with your gallbladder or bile ducts
  advice: bowel
bile_duct:
  names: [cholangitis, biliary obstruction, biliary stricture, bile duct obstruction, obstructive jaundice]
  icd10: K83
  icd9: '576'
  problem: digestive
  weight: 3
  lay: a problem with your bile ducts
  advice: liver
pancreatitis:
  test: lipase
  names: [pancreatitis]
  icd10: K85
  icd9: '5770'
  snomed: '197456007'
  problem: digestive
  weight: 3
  lay: a swollen pancreas (pancreatitis)
  advice: bowel
bowel_obstruction:
  names: [bowel obstruction, SBO, volvulus, intestinal obstruction, LBO, colonic obstruction, pSBO]
  icd10: K56 K913
  icd9: '560'
  snomed: '81060008'
  problem: digestive
  weight: 3
  lay: a blocked bowel
  advice: bowel
ileus:
  names: [ileus]
  icd10: K560 K567
  icd9: '5601'
  problem: digestive
  weight: 3
  lay: a slow bowel
  advice: bowel
diverticulitis:
  names: [diverticulitis]
  icd10: K572 K5732 K5780 K5792
  icd9: '56211'
  snomed: '307496006'
  problem: digestive
  weight: 3
  lay: swollen pouches in your bowel
  advice: bowel
bowel_injury:
  names: [bowel perforation, mesenteric ischemia, ischemic colitis, mesenteric ischaemia, ischaemic colitis,
    bowel ischemia, ischemic bowel, perforated bowel, intestinal perforation, colonic perforation]
  icd10: K631 K55
  icd9: 56983 557
  problem: digestive
  lay: a problem with your bowel
  advice: bowel
colitis:
  names: [colitis, pancolitis, proctocolitis, enterocolitis, typhlitis]
  icd10: K52
  icd9: '558'
  problem: digestive
  weight: 1
  lay: a swollen bowel
  advice: bowel
inflammatory_bowel:
  names: [crohn, crohns, ulcerative colitis, IBD, inflammatory bowel disease]
  icd10: K50 K51
  icd9: 555 556
  problem: digestive
  course: chronic
  lay: long-term swelling of the bowel
  advice: bowel
hernia:
  names: [hernia]
  icd10: K40 K41 K42 K43 K45 K46
  icd9: 550 551 552 5531 5532
  problem: digestive
  weight: 1
  lay: a hernia
  advice: bowel
cirrhosis:
  names: [cirrhosis, portal hypertension]
  icd10: K74 K703 K766
  icd9: 5712 5715 5723
  snomed: '19943007'
  problem: liver
  course: chronic
  weight: 3
  lay: scarring of the liver
  advice: liver
liver_failure:
  names: [liver failure, hepatic failure, hepatic encephalopathy, hepatorenal syndrome, shock liver, ACLF,
    end stage liver disease, ESLD]
  icd10: K72 K704 K767 K7682
  icd9: 570 5722 5724 5728
  problem: liver
  weight: 3
  lay: a liver that was not working well
  advice: liver
liver_injury:
  names: [hepatitis, transaminitis, jaundice, DILI, drug-induced liver injury, acute liver injury]
  icd10: K71 K701 K759 R17 R740
  icd9: 5711 5733 7824 7904
  problem: liver
  weight: 1
  lay: a liver problem
  advice: liver
ascites:
  names: [ascites]
  icd10: R18 K7031
  icd9: '7895'
  snomed: '389026000'
  problem: liver
  lay: fluid in your belly
  advice: liver
perforated_ulcer: {names: [perforated ulcer, perforated peptic ulcer, perforated duodenal ulcer, perforated gastric ulcer], problem: digestive, weight: 3, lay: a sore that wore through your stomach or upper bowel, advice: bowel}
perforated_viscus: {names: [perforated viscus, viscus perforation, gastrointestinal perforation], problem: digestive, weight: 3, lay: a hole in your stomach or bowel, advice: bowel}
esophageal_perforation: {names: [esophageal perforation, oesophageal perforation, esophageal rupture, boerhaave], problem: digestive, weight: 3, lay: a hole in your food pipe, advice: bowel}
mallory_weiss: {names: [mallory-weiss], problem: bleeding, weight: 3, lay: a tear in the lining where your food pipe meets your stomach, advice: bleeding}
varices: {names: [esophageal varices, oesophageal varices, gastric varices], course: chronic, lay: swollen veins in your food pipe or stomach (varices), advice: bleeding}
food_impaction: {names: [food impaction, food bolus impaction, food bolus obstruction], problem: digestive, weight: 3, lay: food stuck in your food pipe, advice: bowel}
esophageal_stricture: {names: [esophageal stricture, oesophageal stricture, esophageal stenosis], problem: digestive, lay: a narrow spot in your food pipe, advice: bowel}
achalasia: {names: [achalasia], problem: digestive, course: chronic, lay: a food pipe that does not open well into your stomach}
gastroparesis: {names: [gastroparesis], problem: digestive, course: chronic, weight: 3, lay: a stomach that empties too slowly (gastroparesis), advice: bowel}
gastric_outlet_obstruction: {names: [gastric outlet obstruction], problem: digestive, weight: 3, lay: a blockage where your stomach empties, advice: bowel}
pyloric_stenosis: {names: [pyloric stenosis], problem: digestive, weight: 3, lay: a narrowed way out of your stomach (pyloric stenosis), advice: bowel}
cyclic_vomiting: {names: [cyclic vomiting, cyclical vomiting], problem: digestive, weight: 3, lay: repeated attacks of throwing up (cyclic vomiting), advice: bowel}
intussusception: {names: [intussusception], problem: digestive, weight: 3, lay: a part of your bowel that slid inside the next part, advice: bowel}
pseudo_obstruction: {names: [ogilvie syndrome, ogilvie's syndrome, colonic pseudo-obstruction], problem: digestive, weight: 3, lay: a large bowel that stopped moving and swelled up, advice: bowel}
toxic_megacolon: {names: [toxic megacolon], problem: digestive, weight: 3, lay: a dangerously swollen and stretched large bowel, advice: bowel}
fecal_impaction: {names: [fecal impaction, faecal impaction, stool impaction, fecaloma], problem: digestive, lay: hard stool stuck in your bowel, advice: bowel}
enteritis: {names: [enteritis, ileitis], problem: digestive, lay: a swollen small bowel, advice: bowel}
diverticulosis: {names: [diverticulosis], problem: digestive, course: chronic, weight: 1, lay: small pouches in the wall of your bowel, advice: bowel}
bowel_fistula: {names: [enterocutaneous fistula, colovesical fistula, colovaginal fistula, rectovaginal fistula, anal fistula, perianal fistula], problem: digestive, weight: 3, lay: a tunnel from your bowel to another body part (a fistula), advice: bowel}
hemorrhoids: {names: [hemorrhoids, haemorrhoids, hemorrhoid], weight: 1, lay: swollen veins in your bottom (hemorrhoids), advice: bleeding}
rectal_prolapse: {names: [rectal prolapse], lay: the end of your bowel slipping out of place, advice: bowel}
short_bowel: {names: [short bowel syndrome, short gut syndrome], problem: nutrition, course: chronic, lay: a bowel too short to take in enough from food, advice: bowel}
pancreatic_collection: {names: [pancreatic pseudocyst, peripancreatic fluid collection, walled-off necrosis], problem: digestive, weight: 3, lay: a pocket of fluid in or near your pancreas, advice: bowel}
swallowed_object: {names: [foreign body ingestion, ingested foreign body, swallowed foreign body, button battery ingestion], weight: 3, lay: a swallowed object in your body, advice: bowel}

# Liver
spontaneous_peritonitis: {names: [spontaneous bacterial peritonitis], problem: infection, weight: 3, lay: an infection of the fluid in your belly, advice: liver}
hepatitis_a: {names: [hepatitis a virus, hepatitis a infection], problem: liver, weight: 3, lay: a liver infection from a virus (hepatitis A), advice: liver}
fatty_liver: {names: [fatty liver, hepatic steatosis, steatohepatitis, NAFLD, MASLD], problem: liver, course: chronic, weight: 1, lay: extra fat in your liver, advice: liver}
budd_chiari: {names: [budd-chiari], problem: liver, weight: 3, lay: blocked veins that drain your liver (Budd-Chiari syndrome), advice: liver}

# Blood and cancer
blood_loss_anemia:
  names: [acute blood loss anemia, blood loss anemia, posthemorrhagic anemia, ABLA, blood loss anaemia]
  icd10: D62
  icd9: '2851'
  problem: blood_counts
  lay: a low red blood count from blood loss
  advice: anemia
anemia:
  names: [anemia, IDA, anaemia]
  icd10: D50 D51 D52 D53 D59 D63 D64
  icd9: 280 281 283 285
  snomed: '271737000'
  problem: blood_counts
  course: chronic
  weight: 1
  lay: a low red blood count (anemia)
  advice: anemia
sickle_cell:
  names: [sickle cell, vaso-occlusive crisis, sickle crisis, vaso-occlusive pain crisis, vaso-occlusive episode, HbSS]
  icd10: D57
  icd9: '2826'
  problem: blood_counts
  course: chronic
  weight: 3
  lay: sickle cell disease
  advice: infection
thrombocytopenia:
  test: platelets
  names: [thrombocytopenia, ITP, thrombocytopaenia, immune thrombocytopenic purpura, idiopathic thrombocytopenic purpura]
  icd10: D693 D694 D695 D696 D7582
  icd9: 2873 2874 2875 28984
  snomed: '302215000'
  problem: blood_counts
  weight: 1
  lay: a low platelet count
  advice: bleeding
neutropenia:
  test: neutrophils
  names: [neutropenia, pancytopenia, leukopenia, neutropaenia, pancytopaenia, agranulocytosis]
  icd10: D70 D61
  icd9: 2880 284
  snomed: '165517008'
  problem: blood_counts
  lay: a low blood count
  advice: low_immunity
leukocytosis:
  test: white_cells
  names: [leukocytosis]
  icd10: D7282
  icd9: '2886'
  problem: blood_counts
  weight: 0
  lay: a high white blood cell count
coagulopathy:
  test: inr
  names: [coagulopathy, DIC, supratherapeutic inr, disseminated intravascular coagulation]
  icd10: D65 D684 D683 D689 R791
  icd9: 2866 2867 2869 79092
  problem: anticoagulation
  weight: 1
  lay: blood that did not clot as it should
  advice: bleeding
bleeding:
  names: [hemorrhage, haemorrhage, bleeding, bleed, hematoma, haematoma, hemoperitoneum]
  icd10: R58 K661 L762 K9184 I976
  icd9: 4590 9981 56881
  problem: bleeding
  lay: bleeding
  advice: bleeding
leukemia:
  names: [leukemia, AML, CML, CLL, myelodysplastic syndrome, MDS, myelofibrosis, leukaemia, CMML, APML, myelodysplasia]
  icd10: C91 C92 C93 C94 C95 D46 D7581 D474
  icd9: 204 205 206 207 208 23872 23873 23874 23875 23876 28983
  snomed: '91861009'
  problem: cancer
  course: chronic
  weight: 3
  lay: a disease of the blood and bone marrow
  advice: low_immunity
lymphoma:
  names: [lymphoma, myeloma, dlbcl, hodgkin disease, hodgkin's disease, waldenstrom macroglobulinemia]
  icd10: C81 C82 C83 C84 C85 C86 C88 C90
  icd9: 200 201 202 203
  problem: cancer
  course: chronic
  weight: 3
  lay: a blood cancer
  advice: low_immunity
cancer:
  names: [cancer, carcinoma, adenocarcinoma, malignant neoplasm, malignancy, sarcoma, melanoma, glioblastoma, metastasis,
    metastases, nsclc, HCC, cholangiocarcinoma, mesothelioma, osteosarcoma, leiomyosarcoma, liposarcoma,
    rhabdomyosarcoma, neuroblastoma, medulloblastoma, seminoma, SCLC, metastatic disease]
  icd10: C
  icd9: 14 15 16 17 18 19 209
  snomed: 363346000 254837009 254637007 363406005
  problem: cancer
  course: chronic
  weight: 3
  lay: cancer
growth:
  names: [tumor, tumour, neoplasm, meningioma, adenoma, schwannoma, macroadenoma, acoustic neuroma]
  icd10: D0 D1 D2 D3 D4
  icd9: 21 22 23
  problem: cancer
  weight: 1
  lay: a growth
cancer_treatment:
  names: [encounter for chemotherapy]
  icd10: Z510 Z511
  icd9: V580 V581
  problem: cancer
  weight: 3
  lay: treatment for cancer
  advice: low_immunity
tumor_lysis:
  names: [tumor lysis, tumour lysis]
  icd10: E883
  icd9: '27788'
  problem: cancer
  weight: 3
  lay: a fast breakdown of cancer cells
  advice: kidney
transplant:
  names: [transplant]
  icd10: Z94
  icd9: V42
  course: chronic
  weight: 3
thrombotic_thrombocytopenic_purpura: {names: [thrombotic thrombocytopenic purpura], problem: blood_counts, weight: 3, lay: tiny blood clots that used up your platelets (TTP), advice: brain}
hemolytic_uremic_syndrome: {names: [hemolytic uremic syndrome, haemolytic uraemic syndrome, aHUS], problem: kidney, weight: 3, lay: an illness that harms red blood cells and kidneys (HUS), advice: kidney}
heparin_thrombocytopenia: {names: [heparin-induced thrombocytopenia, HITT], problem: anticoagulation, weight: 3, lay: a low platelet count from a reaction to heparin, advice: clot}
aplastic_anemia: {names: [aplastic anemia, aplastic anaemia], problem: blood_counts, course: chronic, weight: 3, lay: bone marrow that makes too few blood cells (aplastic anemia), advice: low_immunity}
acute_chest_syndrome: {names: [acute chest syndrome], problem: breathing, weight: 3, lay: a lung problem from sickle cell disease (acute chest syndrome), advice: lungs}
splenic_sequestration: {names: [splenic sequestration], problem: blood_counts, weight: 3, lay: blood cells trapped in your spleen, advice: anemia}
splenic_infarct: {names: [splenic infarct, splenic infarction, splenic infarcts], weight: 3, lay: spleen damage from blocked blood flow, advice: bowel}
thalassemia: {names: [thalassemia, thalassaemia], course: chronic, lay: an inherited problem with making red blood cells (thalassemia), advice: anemia}
hemophilia: {names: [hemophilia, haemophilia], problem: bleeding, course: chronic, weight: 3, lay: blood that does not clot well (hemophilia), advice: bleeding}
von_willebrand: {names: [von willebrand disease, von willebrand's disease, VWD], problem: bleeding, course: chronic, lay: blood that does not clot well (von Willebrand disease), advice: bleeding}
antiphospholipid: {names: [antiphospholipid syndrome, antiphospholipid antibody syndrome], problem: anticoagulation, course: chronic, lay: an immune condition that makes blood clot too easily, advice: clot}
polycythemia_vera: {names: [polycythemia vera, polycythaemia vera], course: chronic, lay: bone marrow that makes too many red blood cells, advice: clot}
hemophagocytosis: {names: [hemophagocytic lymphohistiocytosis, haemophagocytic lymphohistiocytosis, HLH, macrophage activation syndrome], weight: 3, lay: a dangerously overactive immune system (HLH), advice: low_immunity}
amyloidosis: {names: [amyloidosis], course: chronic, weight: 3, lay: a harmful buildup of protein in your body (amyloidosis)}
cord_compression: {names: [spinal cord compression, malignant cord compression, metastatic cord compression], weight: 3, lay: pressure on your spinal cord, advice: brain}
vena_cava_syndrome: {names: [superior vena cava syndrome, SVC syndrome, superior vena cava obstruction], weight: 3, lay: poor flow through the large vein above your heart, advice: lungs}
leukostasis: {names: [leukostasis], problem: cancer, weight: 3, lay: so many white blood cells that they clogged small vessels, advice: brain}
mucositis: {names: [mucositis], lay: "a sore, swollen lining of your mouth, throat or gut", advice: bowel}
cytokine_release: {names: [cytokine release syndrome], weight: 3, lay: a strong immune reaction through your body (cytokine release syndrome), advice: low_immunity}
graft_versus_host: {names: [graft versus host disease, graft vs host disease, GVHD], weight: 3, lay: donor cells attacking your body (graft-versus-host disease), advice: low_immunity}
carcinomatosis: {names: [carcinomatosis], problem: cancer, course: chronic, weight: 3, lay: cancer that has spread}

# Brain and nerves
stroke:
  names: [stroke, CVA, cerebral infarction, cerebrovascular accident, cerebral infarct, cerebellar infarct,
    cerebellar infarction, lacunar infarct, MCA infarct, pontine infarct]
  lookalikes: [cva tenderness, cva ttp, stroke volume]
  icd10: I63
  icd9: 43301 43311 43321 43331 43381 43391 43401 43411 43491 436
  snomed: 230690007 422504002
  problem: brain
  weight: 3
  lay: a stroke
  advice: stroke
tia:
  names: [TIA, transient ischemic attack, transient ischaemic attack]
  icd10: G45
  icd9: '435'
  snomed: '266257000'
  problem: brain
  weight: 3
  lay: a warning stroke (TIA)
  advice: stroke
brain_bleeding:
  names: [intracranial hemorrhage, intracerebral hemorrhage, subarachnoid hemorrhage, subdural hematoma,
    subdural hemorrhage, ICH, SAH, SDH, IPH, intracranial haemorrhage, intracerebral haemorrhage,
    subarachnoid haemorrhage, subdural haematoma, intraparenchymal hemorrhage, intraventricular hemorrhage,
    cerebellar hemorrhage, extradural haematoma, intracranial bleed, brain bleed]
  icd10: I60 I61 I62 S064 S065 S066
  icd9: 430 431 432 852 853
  problem: brain
  worsened_by: [antiplatelet, thrombolytic]
  weight: 3
  lay: bleeding in or around your brain
  advice: brain
brain_aneurysm:
  names: [cerebral aneurysm, intracranial aneurysm, brain aneurysm, berry aneurysm]
  icd10: I671
  icd9: '4373'
  problem: brain
  lay: a bulge in a blood vessel in your brain
  advice: brain
brain_swelling:
  names: [cerebral edema, hydrocephalus, brain herniation, anoxic brain injury, cerebral oedema, uncal herniation,
    hypoxic brain injury]
  icd10: G91 G931 G935 G936
  icd9: 3313 3314 3481 3484 3485
  problem: brain
  weight: 3
  lay: a serious problem in your brain
  advice: brain
head_injury:
  names: [concussion, traumatic brain injury, TBI, head injury, head trauma, diffuse axonal injury, cerebral contusion]
  icd10: S06 S09
  icd9: 850 851 854 95901
  snomed: '110030002'
  problem: brain
  lay: a head injury
  advice: brain
seizure:
  names: [seizure, seizures, convulsions, status epilepticus, convulsion, GTCS, NCSE]
  icd10: R56
  icd9: 7803 3453
  snomed: '91175000'
  problem: seizure
  weight: 3
  lay: a seizure
  advice: seizure
epilepsy:
  names: [epilepsy, seizure disorder]
  icd10: G40
  icd9: '345'
  snomed: 84757009 128613002
  problem: seizure
  course: chronic
  lay: seizures
  advice: seizure
delirium:
  names: [delirium, encephalopathy, altered mental status, AMS, acute confusional state]
  icd10: F05 G92 G934 R4182
  icd9: 2930 2931 3483 34982 78097
  snomed: '2776000'
  problem: mental_status
  lay: confusion
dementia:
  names: [dementia, alzheimer, alzheimers, major neurocognitive disorder]
  icd10: F01 F02 F03 G30 G31
  icd9: 290 2941 2942 3310
  snomed: 26929004 52448006
  problem: mental_status
  course: chronic
  weight: 3
  lay: memory loss
chronic_neurological:
  names: [parkinson, parkinsons, multiple sclerosis, myasthenia gravis]
  icd10: G20 G35 G70
  icd9: 332 340 358
  course: chronic
  lay: a long-term nerve condition
neuropathy:
  names: [neuropathy, polyneuropathy]
  icd10: G60 G62
  icd9: 356 357
  course: chronic
  weight: 0
  lay: nerve damage
migraine:
  names: [migraine, migraines, status migrainosus]
  icd10: G43
  icd9: '346'
  snomed: '37796009'
  course: chronic
  weight: 0
  lay: a migraine
old_stroke: {icd10: I69 Z8673, icd9: 438 V1254, course: chronic}
guillain_barre: {names: [guillain-barre, guillain-barré, AIDP, acute inflammatory demyelinating polyneuropathy], weight: 3, lay: an immune attack on your nerves (Guillain-Barre syndrome), advice: brain}
myasthenic_crisis: {names: [myasthenic crisis], weight: 3, lay: a dangerous flare of muscle weakness (myasthenic crisis)}
transverse_myelitis: {names: [transverse myelitis, myelitis], weight: 3, lay: swelling of your spinal cord (myelitis), advice: brain}
cauda_equina: {names: [cauda equina syndrome, cauda equina compression], weight: 3, lay: pressure on the nerves at the bottom of your spine}
myelopathy: {names: [myelopathy], weight: 3, lay: damage to your spinal cord (myelopathy), advice: falls}
motor_neuron_disease: {names: [amyotrophic lateral sclerosis, motor neuron disease, motor neurone disease], course: chronic, weight: 3, lay: a disease of the nerves that move your muscles, advice: lungs}
cerebral_venous_thrombosis: {names: [cerebral venous thrombosis, venous sinus thrombosis, dural sinus thrombosis, cavernous sinus thrombosis, CVST], problem: anticoagulation, weight: 3, lay: a blood clot in a vein that drains your brain, advice: brain}
posterior_encephalopathy: {names: [posterior reversible encephalopathy], problem: brain, weight: 3, lay: a type of brain swelling (PRES), advice: brain}
cerebral_vasospasm: {names: [cerebral vasospasm, reversible cerebral vasoconstriction syndrome, RCVS], problem: brain, weight: 3, lay: a tightening of the blood vessels in your brain, advice: stroke}
wernicke: {names: [wernicke encephalopathy, wernicke's encephalopathy, wernickes encephalopathy], weight: 3, lay: a brain problem from too little vitamin B1 (thiamine), advice: falls}
intracranial_hypertension: {names: [idiopathic intracranial hypertension, pseudotumor cerebri, IIH], course: chronic, weight: 3, lay: high pressure inside your skull}
normal_pressure_hydrocephalus: {names: [normal pressure hydrocephalus], weight: 3, lay: extra fluid in the spaces inside your brain (hydrocephalus), advice: falls}
shunt_malfunction: {names: [VP shunt malfunction, VP shunt failure, ventriculoperitoneal shunt malfunction], weight: 3, lay: a brain drain tube (shunt) that was not working well, advice: brain}
csf_leak: {names: [CSF leak, cerebrospinal fluid leak, CSF rhinorrhea], weight: 3, lay: a leak of the fluid around your brain and spine, advice: brain}
bells_palsy: {names: [bell's palsy, bells palsy, bell palsy], lay: a weak face from a nerve problem (Bell's palsy)}
trigeminal_neuralgia: {names: [trigeminal neuralgia], course: chronic, lay: attacks of face pain from a nerve (trigeminal neuralgia)}
transient_global_amnesia: {names: [transient global amnesia], weight: 3, lay: a short spell of memory loss (transient global amnesia), advice: stroke}
febrile_seizure: {names: [febrile seizure, febrile seizures, febrile convulsion, febrile convulsions], problem: seizure, weight: 3, lay: a seizure that came with a fever, advice: seizure}
cerebral_palsy: {names: [cerebral palsy], course: chronic, lay: a brain condition that affects how you move (cerebral palsy)}
autonomic_dysreflexia: {names: [autonomic dysreflexia], problem: blood_pressure, weight: 3, lay: a spike in blood pressure linked to spinal cord damage, advice: blood_pressure}
serotonin_syndrome: {names: [serotonin syndrome, serotonin toxicity], weight: 3, lay: a reaction to too much of a brain chemical (serotonin)}
neuroleptic_malignant: {names: [neuroleptic malignant syndrome], weight: 3, lay: a dangerous medicine reaction with fever and stiff muscles}

# Eye, ear, nose and throat
orbital_cellulitis: {names: [orbital cellulitis, postseptal cellulitis], problem: infection, weight: 3, lay: an infection in your eye socket}
endophthalmitis: {names: [endophthalmitis], problem: infection, weight: 3, lay: serious swelling or infection inside your eye}
keratitis: {names: [keratitis, corneal ulcer], weight: 3, lay: swelling or a sore on the clear front of your eye}
angle_closure: {names: [acute angle closure, acute glaucoma], weight: 3, lay: a sudden rise in the pressure inside your eye}
retinal_detachment: {names: [retinal detachment, detached retina], weight: 3, lay: the back layer of your eye pulling away (retinal detachment)}
retinal_artery_occlusion: {names: [retinal artery occlusion, CRAO, BRAO], problem: brain, weight: 3, lay: a blocked artery in the back of your eye, advice: stroke}
optic_neuritis: {names: [optic neuritis], weight: 3, lay: swelling of the nerve that lets you see (optic neuritis)}
open_globe: {names: [open globe, globe rupture, ruptured globe], weight: 3, lay: a cut or tear through the wall of your eye}
otitis_media: {names: [otitis media, AOM, middle ear infection], problem: infection, lay: swelling or infection behind your eardrum, advice: infection}
otitis_externa: {names: [otitis externa], problem: infection, lay: swelling or infection of your ear canal, advice: infection}
mastoiditis: {names: [mastoiditis], problem: infection, weight: 3, lay: an infection of the bone behind your ear, advice: infection}
vestibular_neuritis: {names: [vestibular neuritis, vestibular neuronitis, labyrinthitis], weight: 3, lay: swelling of your inner ear or its balance nerve, advice: falls}
positional_vertigo: {names: [benign paroxysmal positional vertigo, benign positional vertigo, BPPV], lay: spinning spells from an inner ear problem (BPPV), advice: falls}
epistaxis: {names: [epistaxis, nosebleed, nose bleed, nosebleeds], lay: a nosebleed, advice: bleeding}
tonsillitis: {names: [tonsillitis], problem: infection, lay: swollen tonsils (tonsillitis), advice: infection}
peritonsillar_abscess: {names: [peritonsillar abscess, quinsy], problem: infection, weight: 3, lay: a pocket of infection next to your tonsil}
epiglottitis: {names: [epiglottitis, supraglottitis], problem: infection, weight: 3, lay: swelling just above your voice box (epiglottitis)}
ludwig_angina: {names: [ludwig angina, ludwig's angina, ludwigs angina], problem: infection, weight: 3, lay: a serious infection under your tongue and jaw}
sialadenitis: {names: [sialadenitis, parotitis], problem: infection, lay: swelling of a gland that makes spit, advice: infection}

# Mental health and substances
suicidality:
  names: [suicidal ideation, suicidal ideations, SI, suicidal thoughts, suicide attempt, suicidal, self-harm, suicidality]
  lookalikes: [si joint, si joints, si screw, si screws]
  icd10: R45851 T1491 X7 X80 X81 X82 X83
  icd9: V6284 E95
  snomed: 6471006 82313006
  problem: mental_health
  weight: 3
  lay: thoughts of hurting yourself
  advice: crisis
  sensitive: true
depression:
  names: [depression, MDD, depressive disorder]
  lookalikes: [st depression, st segment depression, respiratory depression, cns depression]
  icd10: F32 F33 F34
  icd9: 2962 2963 311 3004
  snomed: 370143000 35489007
  problem: mental_health
  course: chronic
  weight: 1
  lay: depression
  advice: crisis
  sensitive: true
bipolar:
  names: [bipolar, mania, manic episode, hypomania]
  lookalikes: [bipolar cautery, bipolar electrocautery, bipolar forceps, bipolar hemiarthroplasty, bipolar lead]
  icd10: F30 F31 F39
  icd9: '296'
  snomed: '13746004'
  problem: mental_health
  course: chronic
  lay: a mood problem
  advice: crisis
  sensitive: true
psychosis:
  names: [schizophrenia, schizoaffective, psychosis, psychotic disorder, psychotic episode, schizophreniform,
    delusional disorder]
  icd10: F2
  icd9: 295 297 298
  snomed: '58214004'
  problem: mental_health
  course: chronic
  lay: a mental health problem
  advice: crisis
  sensitive: true
anxiety:
  names: [anxiety, ptsd, panic disorder, GAD, post-traumatic stress disorder, posttraumatic stress disorder, panic attack,
    panic attacks]
  icd10: F40 F41 F42 F43
  icd9: 300 308 309
  snomed: '197480006'
  problem: mental_health
  course: chronic
  weight: 0
  lay: stress or anxiety
  advice: crisis
  sensitive: true
other_psychiatric:
  names: [personality disorder, adhd, anorexia nervosa, bulimia, psychiatric, psych]
  icd10: F
  icd9: 29 30 31
  problem: mental_health
  course: chronic
  weight: 0
  lay: a mental health problem
  advice: crisis
  sensitive: true
alcohol_withdrawal:
  names: [alcohol withdrawal, delirium tremens, etoh withdrawal, ethanol withdrawal]
  icd10: F1023 F1013
  icd9: 2910 2913 29181
  snomed: '191480000'
  problem: substance
  weight: 3
  lay: alcohol withdrawal
  advice: substance
  sensitive: true
alcohol_use:
  names: [alcohol use disorder, alcohol abuse, alcohol dependence, alcoholism, alcohol intoxication, etoh, alcohol, alcoholic]
  icd10: F10
  icd9: 291 303 3050
  snomed: '7200002'
  problem: substance
  course: chronic
  lay: a problem linked to alcohol
  advice: substance
  sensitive: true
drug_use:
  names: [opioid use disorder, substance use, substance abuse, drug abuse, ivdu, cocaine, heroin, methamphetamine,
    opioid dependence, OUD, polysubstance abuse, polysubstance use, IV drug use, intravenous drug use,
    injection drug use, stimulant use disorder, cannabis use disorder]
  icd10: F11 F12 F13 F14 F15 F16 F18 F19
  icd9: 292 304 305
  snomed: 5602001 6525002
  problem: substance
  course: chronic
  lay: a problem linked to drug use
  advice: substance
  sensitive: true
tobacco:
  names: [tobacco use, nicotine dependence, smoker]
  icd10: F17 Z720
  icd9: '3051'
  snomed: '449868002'
  course: chronic
  weight: 0
  sensitive: true
poisoning:
  names: [overdose, poisoning, toxic ingestion, intentional ingestion, opioid toxicity]
  icd9: 96 97 98
  snomed: '55680006'
  problem: poisoning
  weight: 3
  lay: harm from a medicine or other substance
  sensitive: true
housing:
  names: [homeless, homelessness, unhoused, housing]
  icd10: Z59
  icd9: V60
  snomed: '32911000'
  course: chronic
  weight: 1
  sensitive: true
catatonia: {names: [catatonia], weight: 3, lay: "a change in how you moved, spoke and reacted (catatonia)", advice: crisis, sensitive: true}
adjustment_disorder: {names: [adjustment disorder, adjustment reaction], problem: mental_health, lay: a hard time coping with stress or change, advice: crisis, sensitive: true}
functional_neurological: {names: [functional neurological disorder, functional neurologic disorder, conversion disorder], weight: 3, lay: a problem with how your brain sends and gets signals, sensitive: true}
nonepileptic_seizures: {names: [psychogenic nonepileptic seizures, psychogenic non-epileptic seizures, functional seizures, dissociative seizures, pseudoseizures, PNES], weight: 3, lay: spells that look like seizures but are not from epilepsy, sensitive: true}
obsessive_compulsive: {names: [obsessive-compulsive disorder], problem: mental_health, course: chronic, lay: unwanted thoughts or urges that keep coming back (OCD), advice: crisis, sensitive: true}
eating_disorder: {names: [eating disorder, ARFID, avoidant restrictive food intake disorder], problem: mental_health, course: chronic, weight: 3, lay: an eating disorder, advice: crisis, sensitive: true}
homicidal_ideation: {names: [homicidal ideation, homicidal thoughts], problem: mental_health, weight: 3, lay: thoughts of hurting someone else, advice: crisis, sensitive: true}
opioid_withdrawal: {names: [opioid withdrawal, opiate withdrawal], problem: substance, weight: 3, lay: sickness from stopping or cutting down opioids (withdrawal), advice: substance, sensitive: true}
sedative_withdrawal: {names: [benzodiazepine withdrawal, benzo withdrawal, sedative withdrawal], problem: substance, weight: 3, lay: sickness from stopping or cutting down a calming drug (withdrawal), advice: substance, sensitive: true}
cannabis_hyperemesis: {names: [cannabinoid hyperemesis, cannabis hyperemesis], problem: digestive, weight: 3, lay: repeated throwing up linked to cannabis, advice: bowel, sensitive: true}
abuse: {names: [child abuse, elder abuse, physical abuse, domestic violence, intimate partner violence, non-accidental trauma, nonaccidental trauma], lookalikes: [domestic violence screen, domestic violence screening, intimate partner violence screen, intimate partner violence screening], weight: 3, lay: harm caused by another person, sensitive: true}
sexual_assault: {names: [sexual assault, sexual abuse], weight: 3, lay: sexual contact that you did not or could not agree to, advice: crisis, sensitive: true}

# Poisoning and exposure
carbon_monoxide: {names: [carbon monoxide poisoning, carbon monoxide toxicity], weight: 3, lay: harm from breathing in a gas (carbon monoxide), advice: brain, sensitive: true}
acetaminophen_toxicity: {names: [acetaminophen toxicity, tylenol toxicity, paracetamol toxicity, APAP toxicity], problem: poisoning, weight: 3, lay: harm from too much acetaminophen (Tylenol), advice: liver, sensitive: true}
salicylate_toxicity: {names: [salicylate toxicity, aspirin toxicity], problem: poisoning, weight: 3, lay: harm from too much aspirin or a similar medicine, sensitive: true}
lithium_toxicity: {names: [lithium toxicity, lithium intoxication], weight: 3, lay: too much lithium in your body, advice: lithium, sensitive: true}
digoxin_toxicity: {names: [digoxin toxicity, digitalis toxicity], weight: 3, lay: harm from too much of a heart medicine (digoxin), advice: rhythm}
caustic_ingestion: {names: [caustic ingestion, corrosive ingestion], problem: digestive, weight: 3, lay: a swallowed chemical that can burn, advice: bowel, sensitive: true}
envenomation: {names: [envenomation, envenoming], weight: 3, lay: venom in your body from a bite or sting, advice: wound}
heat_stroke: {names: [heatstroke, heat stroke, exertional heat stroke], weight: 3, lay: a dangerously high body temperature (heatstroke), advice: kidney}
heat_exhaustion: {names: [heat exhaustion], lay: an illness from getting too hot (heat exhaustion)}
hypothermia: {names: [accidental hypothermia, environmental hypothermia], weight: 3, lay: a body temperature that was too low (hypothermia)}
frostbite: {names: [frostbite], problem: wound, weight: 3, lay: an injury from freezing (frostbite), advice: wound}
drowning: {names: [near drowning, nonfatal drowning, non-fatal drowning, submersion injury], problem: breathing, weight: 3, lay: trouble breathing from being under water, advice: lungs}
smoke_inhalation: {names: [smoke inhalation, inhalation injury], problem: breathing, weight: 3, lay: "harm from breathing in smoke, heat or fumes", advice: lungs}

# Injury, bones and skin
fracture:
  names: [fracture, fractures, fx, broken hip]
  icd10: S02 S12 S22 S32 S42 S52 S62 S72 S82 S92 M80 M484 M844
  icd9: 80 81 82 7331
  snomed: '125605004'
  problem: injury
  weight: 3
  lay: a broken bone
  advice: injury
injury:
  names: [laceration, contusion, dislocation, sprain, burn, lacerations, contusions]
  icd10: S T0 T1 T2 T30 T31
  icd9: 83 84 86 87 88 89 90 91 92 94 95
  problem: injury
  weight: 1
  lay: an injury
  advice: injury
arthritis:
  names: [osteoarthritis, OA, degenerative joint disease, DJD]
  icd10: M15 M16 M17 M18 M19
  icd9: '715'
  snomed: 396275006 239873007
  problem: injury
  course: chronic
  weight: 0
  lay: worn joints (arthritis)
autoimmune:
  names: [rheumatoid arthritis, lupus, SLE, vasculitis, sarcoidosis]
  icd10: M05 M06 M31 M32 M33 M34 D86
  icd9: 714 710 446 135
  snomed: '69896004'
  course: chronic
  lay: a long-term immune condition
osteoporosis:
  names: [osteoporosis]
  icd10: M81
  icd9: '7330'
  snomed: '64859006'
  course: chronic
  weight: 0
  lay: thin bones
spine:
  names: [spinal stenosis, disc herniation, radiculopathy, spondylosis, herniated disc, herniated disk, disk herniation,
    spondylolisthesis, degenerative disc disease]
  icd10: M43 M47 M480 M50 M51
  icd9: 721 722 7240
  problem: injury
  course: chronic
  weight: 1
  lay: a problem in your spine
skin_ulcer:
  names: [pressure ulcer, pressure injury, sacral ulcer, sacral wound, foot ulcer, decubitus, pressure sore, bedsore,
    pressure ulcers, venous ulcer, venous stasis ulcer, leg ulcer, heel ulcer, DFU]
  icd10: L89 L97 L984 E11621 E10621
  icd9: '707'
  problem: wound
  lay: a sore on your skin
  advice: wound
wound_breakdown:
  names: [dehiscence]
  icd10: T813
  icd9: '9983'
  problem: wound
  weight: 3
  lay: a wound that opened
  advice: wound
allergic_reaction:
  names: [anaphylaxis, angioedema, allergic reaction, anaphylactic reaction, angio-oedema]
  icd10: T780 T782 T783 T784 T886
  icd9: 9950 9951 9953 9956
  snomed: '39579001'
  weight: 3
  lay: an allergic reaction
  advice: allergy
spinal_cord_injury: {names: [spinal cord injury, central cord syndrome], problem: injury, weight: 3, lay: an injury to your spinal cord, advice: injury}
splenic_injury: {names: [splenic laceration, splenic injury, splenic rupture, ruptured spleen], problem: bleeding, weight: 3, lay: an injury to your spleen, advice: bowel}
liver_laceration: {names: [liver laceration, hepatic laceration], problem: bleeding, weight: 3, lay: a tear in your liver, advice: bowel}
pulmonary_contusion: {names: [pulmonary contusion, lung contusion, pulmonary contusions], problem: injury, weight: 3, lay: a bruised lung, advice: lungs}
flail_chest: {names: [flail chest], problem: injury, weight: 3, lay: broken ribs that left part of your chest wall loose, advice: lungs}
polytrauma: {names: [polytrauma, multiple trauma, multitrauma], problem: injury, weight: 3, lay: injuries to several parts of your body, advice: injury}
gunshot_wound: {names: [gunshot wound, gunshot wounds, GSW], problem: injury, weight: 3, lay: a gunshot wound, advice: wound}
stab_wound: {names: [stab wound, stab wounds], problem: injury, weight: 3, lay: a stab wound, advice: wound}
crush_injury: {names: [crush injury], problem: injury, weight: 3, lay: an injury from being crushed, advice: injury}
compartment_syndrome: {names: [compartment syndrome], weight: 3, lay: a dangerous buildup of pressure inside part of your body, advice: injury}
animal_bite: {names: [dog bite, cat bite, animal bite, snake bite, snakebite], problem: wound, lay: an animal bite, advice: wound}
tendon_rupture: {names: [tendon rupture, tendon tear, rotator cuff tear], problem: injury, lay: a torn tendon, advice: injury}
osteonecrosis: {names: [osteonecrosis, avascular necrosis], problem: injury, course: chronic, lay: bone damage from poor blood flow, advice: injury}
scoliosis: {names: [scoliosis], course: chronic, weight: 1, lay: a sideways curve in your spine (scoliosis)}
stevens_johnson: {names: [stevens-johnson, SJS, toxic epidermal necrolysis], weight: 3, lay: a serious reaction that makes skin blister and peel, advice: wound}
dress_syndrome: {names: [DRESS syndrome, drug reaction with eosinophilia, drug-induced hypersensitivity syndrome], weight: 3, lay: a serious medicine reaction that can harm skin and organs (DRESS), advice: allergy}
drug_eruption: {names: [drug eruption, drug rash, AGEP], lay: a rash from a medicine, advice: allergy}
blistering_disease: {names: [pemphigus, pemphigoid], course: chronic, weight: 3, lay: an immune condition that causes blisters, advice: wound}
erythroderma: {names: [erythroderma, exfoliative dermatitis], weight: 3, lay: "red, peeling skin over most of your body", advice: wound}
hidradenitis: {names: [hidradenitis], course: chronic, lay: a skin condition with painful lumps that come back (hidradenitis), advice: wound}
pyoderma_gangrenosum: {names: [pyoderma gangrenosum], problem: wound, weight: 3, lay: painful skin sores from an overactive immune system, advice: wound}

# Joints and the immune system
pseudogout: {names: [pseudogout, pseudo-gout], lay: joint swelling from calcium crystals (pseudogout)}
bursitis: {names: [bursitis], lay: swelling of a fluid cushion near a joint (bursitis), advice: wound}
polymyalgia: {names: [polymyalgia rheumatica], course: chronic, lay: a condition that makes shoulders and hips stiff and sore}
myositis: {names: [myositis, polymyositis, dermatomyositis], weight: 3, lay: swelling of your muscles (myositis), advice: falls}
scleroderma: {names: [systemic sclerosis, scleroderma], course: chronic, lay: an immune condition that can harden skin and other tissue}
granulomatosis_polyangiitis: {names: [granulomatosis with polyangiitis, microscopic polyangiitis, wegener's granulomatosis, EGPA], course: chronic, weight: 3, lay: an immune condition that makes small blood vessels swell, advice: kidney}
iga_vasculitis: {names: [henoch-schonlein purpura, henoch-schönlein purpura], weight: 3, lay: swelling of small blood vessels with a rash (Henoch-Schonlein purpura), advice: bowel}
costochondritis: {names: [costochondritis], lay: soreness where your ribs join your breastbone}

# Pregnancy
preeclampsia:
  names: [preeclampsia, pre-eclampsia, eclampsia, PreE, hellp, gestational hypertension, pregnancy-induced hypertension,
    gHTN]
  icd10: O11 O13 O14 O15
  icd9: 6423 6424 6425 6426 6427
  snomed: '398254007'
  problem: pregnancy
  weight: 3
  lay: high blood pressure linked to pregnancy
  advice: preeclampsia
postpartum_hemorrhage:
  names: [postpartum hemorrhage, PPH, uterine atony, postpartum haemorrhage, post-partum hemorrhage,
    post-partum haemorrhage]
  icd10: O72
  icd9: '666'
  snomed: '47821001'
  problem: bleeding
  weight: 3
  lay: heavy bleeding after birth
  advice: postpartum
gestational_diabetes:
  names: [gestational diabetes, GDM, A1GDM, A2GDM, GDMA1, GDMA2]
  icd10: O244
  icd9: '6488'
  snomed: '11687002'
  problem: glucose
  lay: diabetes of pregnancy
uterine_infection:
  names: [chorioamnionitis, endometritis, intraamniotic infection, intra-amniotic infection, endomyometritis]
  icd10: O411 O85 O86
  icd9: 6584 670
  problem: infection
  weight: 3
  lay: an infection linked to pregnancy
  advice: infection
pregnancy_loss:
  names: [miscarriage, ectopic pregnancy, stillbirth, fetal demise, spontaneous abortion, missed abortion,
    incomplete abortion, pregnancy loss, IUFD, intrauterine fetal death, tubal pregnancy, ruptured ectopic]
  icd10: O00 O02 O03 O364 Z371
  icd9: 632 633 634 6564 V271
  problem: pregnancy
  weight: 3
  lay: the loss of a pregnancy
  advice: pregnancy_loss
delivery:
  names: [vaginal delivery, cesarean, caesarean, c-section, nsvd, SVD, postpartum, VBAC, LTCS, LSCS]
  icd10: O80 O82 O70 Z370 Z372
  icd9: 650 664 6697 V270 V272
  problem: pregnancy
  weight: 3
  advice: postpartum
pregnancy:
  names: [pregnancy, pregnant, gestation, preterm labor, preterm labour]
  icd10: O
  icd9: 63 64 65 66 67
  snomed: 72892002 77386006
  problem: pregnancy
  advice: pregnancy

# Gynecology
pelvic_inflammatory_disease: {names: [pelvic inflammatory disease, salpingitis], problem: infection, weight: 3, lay: "an infection of your womb, tubes or ovaries", advice: bowel, sensitive: true}
ovarian_torsion: {names: [ovarian torsion, adnexal torsion], weight: 3, lay: a twisted ovary or tube, advice: bowel}
ovarian_cyst: {names: [ovarian cyst, ovarian cysts], weight: 1, lay: a sac of fluid on your ovary (a cyst), advice: bowel}
fibroids: {names: [fibroids, uterine fibroid, uterine leiomyoma, fibroid uterus], course: chronic, weight: 1, lay: growths in your womb that are not cancer (fibroids)}
endometriosis: {names: [endometriosis], course: chronic, lay: tissue like your womb's lining growing outside your womb (endometriosis), advice: bowel}
uterine_bleeding: {names: [abnormal uterine bleeding, AUB, menorrhagia, menometrorrhagia, heavy menstrual bleeding], problem: bleeding, weight: 3, lay: heavy or unusual bleeding from your womb, advice: anemia}
pelvic_prolapse: {names: [pelvic organ prolapse, uterine prolapse, uterovaginal prolapse, cystocele, rectocele], lay: an organ in your pelvis that had dropped (prolapse), advice: urinary}
ovarian_hyperstimulation: {names: [ovarian hyperstimulation syndrome, OHSS], weight: 3, lay: swollen ovaries from a strong response to hormones, advice: clot}
mastitis: {names: [mastitis], problem: infection, lay: swelling or infection in your breast (mastitis), advice: wound}
hyperemesis_gravidarum: {names: [hyperemesis gravidarum], problem: digestive, weight: 3, lay: severe sickness and throwing up in pregnancy, advice: bowel}
placental_abruption: {names: [placental abruption, abruptio placentae, abruption], problem: pregnancy, weight: 3, lay: a placenta that pulled away from your womb too soon}
placenta_previa: {names: [placenta previa, placenta praevia], problem: pregnancy, weight: 3, lay: a placenta lying over the opening of your womb}
placenta_accreta: {names: [placenta accreta, placenta increta, placenta percreta], problem: pregnancy, weight: 3, lay: a placenta that grew too deeply into your womb}
retained_placenta: {names: [retained placenta], problem: bleeding, weight: 3, lay: a placenta that did not all come out}
retained_products: {names: [retained products of conception, RPOC], weight: 3, lay: pregnancy tissue left in your womb, advice: pregnancy_loss, sensitive: true}
early_membrane_rupture: {names: [premature rupture of membranes, prelabor rupture of membranes, prelabour rupture of membranes, PPROM], problem: pregnancy, weight: 3, lay: water that broke before labor began}
cervical_insufficiency: {names: [cervical insufficiency, incompetent cervix, cervical incompetence], problem: pregnancy, weight: 3, lay: a weak opening of the womb (cervix)}
pregnancy_cholestasis: {names: [cholestasis of pregnancy, obstetric cholestasis], problem: liver, weight: 3, lay: slow flow of bile from your liver during pregnancy, advice: liver}
pregnancy_fatty_liver: {names: [acute fatty liver of pregnancy, AFLP], problem: liver, weight: 3, lay: a serious liver problem of pregnancy, advice: liver}
oligohydramnios: {names: [oligohydramnios], problem: pregnancy, lay: too little fluid around your baby}
fetal_growth_restriction: {names: [fetal growth restriction, intrauterine growth restriction, IUGR, FGR], problem: pregnancy, lay: slower growth than expected of a baby in the womb}
labor_arrest: {names: [arrest of descent, arrest of dilation, arrest of labor, labor dystocia, obstructed labor], problem: pregnancy, lay: a labor that slowed or stopped, advice: postpartum}
uterine_rupture: {names: [uterine rupture, ruptured uterus], problem: pregnancy, weight: 3, lay: a tear through the wall of your womb, advice: bowel}
threatened_miscarriage: {names: [threatened miscarriage, threatened abortion], problem: pregnancy, weight: 3, lay: bleeding early in a pregnancy that was still going on, advice: pregnancy_loss, sensitive: true}
molar_pregnancy: {names: [molar pregnancy, hydatidiform mole], weight: 3, lay: a growth in your womb instead of a healthy pregnancy, advice: pregnancy_loss, sensitive: true}
postpartum_depression: {names: [postpartum depression, postnatal depression], problem: mental_health, course: chronic, weight: 3, lay: depression that began around the time of giving birth, advice: postpartum, sensitive: true}

# Newborn
prematurity: {names: [preterm infant, premature infant, preterm newborn, extreme prematurity], weight: 3, lay: an early birth}
newborn_jaundice: {names: [neonatal jaundice, newborn jaundice, neonatal hyperbilirubinemia, jaundice of the newborn], problem: liver, weight: 3, lay: yellow skin as a newborn (jaundice), advice: liver}
newborn_respiratory_distress: {names: [neonatal respiratory distress syndrome, respiratory distress syndrome of the newborn, hyaline membrane disease], problem: breathing, weight: 3, lay: trouble breathing because your lungs were not ready at birth, advice: lungs}
newborn_tachypnea: {names: [transient tachypnea of the newborn, TTNB], problem: breathing, weight: 3, lay: fast breathing after birth from fluid in your lungs, advice: lungs}
meconium_aspiration: {names: [meconium aspiration], problem: breathing, weight: 3, lay: a lung problem from breathing in first stool (meconium) around birth, advice: lungs}
apnea_of_prematurity: {names: [apnea of prematurity, apnoea of prematurity], problem: breathing, weight: 3, lay: pauses in breathing from being born early, advice: lungs}
bronchopulmonary_dysplasia: {names: [bronchopulmonary dysplasia, chronic lung disease of prematurity], problem: breathing, course: chronic, weight: 3, lay: a long-term lung problem that began as a newborn, advice: lungs}
necrotizing_enterocolitis: {names: [necrotizing enterocolitis, necrotising enterocolitis], problem: digestive, weight: 3, lay: serious swelling and damage of your bowel (necrotizing enterocolitis), advice: bowel}
hypoxic_ischemic_encephalopathy: {names: [hypoxic-ischemic encephalopathy, hypoxic-ischaemic encephalopathy], problem: brain, weight: 3, lay: a brain injury from too little oxygen and blood flow, advice: brain}
newborn_withdrawal: {names: [neonatal abstinence syndrome, neonatal opioid withdrawal], weight: 3, lay: withdrawal as a newborn from a medicine or drug, sensitive: true}
patent_ductus: {names: [patent ductus arteriosus], lay: a blood vessel near your heart that stayed open after birth, advice: lungs}
brief_unexplained_event: {names: [brief resolved unexplained event, BRUE], weight: 3, lay: "a short, unexplained change in breathing, color, limpness or alertness", advice: lungs}

# Complications of care
anastomotic_leak: {names: [anastomotic leak, anastomotic leakage, staple line leak], problem: digestive, weight: 3, lay: a leak where a surgeon had joined or closed something inside, advice: bowel}
bile_leak: {names: [bile leak, biliary leak, biloma], problem: digestive, weight: 3, lay: "a leak of bile, the fluid your liver makes", advice: bowel}
seroma: {names: [seroma], problem: wound, lay: a pocket of clear fluid (a seroma), advice: wound}
transfusion_reaction: {names: [transfusion reaction], lay: a reaction to blood that you were given, advice: allergy}
transfusion_lung_injury: {names: [transfusion-related acute lung injury, TRALI], problem: breathing, weight: 3, lay: a lung injury after being given blood, advice: lungs}
transplant_rejection: {names: [transplant rejection, allograft rejection, graft rejection, acute cellular rejection, antibody-mediated rejection], course: chronic, weight: 3, lay: an immune attack on your transplant (rejection), advice: low_immunity}
dural_puncture_headache: {names: [post-dural puncture headache, postdural puncture headache, spinal headache, PDPH], lay: a headache from spinal fluid leaking after a needle, advice: brain}
dialysis_access_clot: {names: [clotted AV fistula, thrombosed AV fistula, AV fistula thrombosis, AV graft thrombosis, clotted AV graft], weight: 3, lay: a clot in the place used for your dialysis, advice: wound}
feeding_tube_problem: {names: [dislodged PEG tube, PEG tube dislodgement, dislodged G-tube, G-tube dislodgement, feeding tube malfunction, dislodged feeding tube], problem: nutrition, weight: 3, lay: a feeding tube that was out of place or not working, advice: bowel}
high_output_stoma: {names: [high-output stoma, high-output ileostomy, high ileostomy output, high ostomy output], problem: digestive, weight: 3, lay: too much fluid loss from your stoma, advice: kidney}
malignant_hyperthermia: {names: [malignant hyperthermia], weight: 3, lay: "a dangerous muscle reaction, most often to anesthesia (malignant hyperthermia)"}
critical_illness_weakness: {names: [critical illness myopathy, ICU-acquired weakness, critical illness polyneuropathy], lay: weak muscles after being very sick, advice: falls}

# Symptoms
chest_pain:
  names: [chest pain, CP, chest discomfort, chest pressure, chest tightness]
  lookalikes: [cp angle, cp angles]
  icd10: R07
  icd9: '7865'
  snomed: '29857009'
  problem: heart
  course: symptom
  lay: chest pain
  advice: heart
dyspnea:
  names: [dyspnea, dyspnoea, shortness of breath, SOB, short of breath, trouble breathing, breathlessness, DOE]
  icd10: R060
  icd9: '7860'
  snomed: '267036007'
  problem: breathing
  course: symptom
  lay: trouble breathing
  advice: lungs
cough:
  names: [cough]
  icd10: R05
  icd9: '7862'
  snomed: '49727002'
  problem: breathing
  course: symptom
  weight: 1
  lay: a cough
  advice: lungs
fever:
  names: [fever, fevers, febrile, pyrexia]
  icd10: R50
  icd9: '7806'
  snomed: '386661006'
  problem: infection
  course: symptom
  lay: a fever
  advice: infection
abdominal_pain:
  names: [abdominal pain, abd pain, epigastric pain, belly pain, quadrant pain, rlq pain, ruq pain, llq pain]
  icd10: R10
  icd9: '7890'
  snomed: '21522001'
  problem: digestive
  course: symptom
  lay: belly pain
  advice: bowel
nausea:
  names: [nausea, nauseated]
  icd10: R110
  icd9: '78702'
  snomed: '422587007'
  problem: digestive
  course: symptom
  weight: 1
  lay: an upset stomach
  advice: bowel
vomiting:
  names: [vomiting, emesis, n/v]
  icd10: R111 R112
  icd9: 78701 78703
  snomed: '422400008'
  problem: digestive
  course: symptom
  weight: 1
  lay: vomiting
  advice: bowel
diarrhea:
  names: [diarrhea, diarrhoea]
  icd10: R197
  icd9: '78791'
  snomed: '62315008'
  problem: digestive
  course: symptom
  weight: 1
  lay: diarrhea
  advice: bowel
constipation:
  names: [constipation]
  icd10: K590
  icd9: '5640'
  problem: digestive
  course: chronic
  weight: 0
  lay: constipation
dysphagia:
  names: [dysphagia]
  icd10: R13
  icd9: '7872'
  problem: nutrition
  course: symptom
  weight: 1
  lay: trouble swallowing
syncope:
  names: [syncope, fainting, fainted, loss of consciousness, syncopal episode]
  icd10: R55
  icd9: '7802'
  snomed: '271594007'
  problem: rhythm
  course: symptom
  weight: 3
  lay: a fainting spell
  advice: falls
dizziness:
  names: [dizziness, vertigo, lightheadedness, presyncope, near-syncope]
  icd10: R42
  icd9: '7804'
  course: symptom
  weight: 1
  lay: dizziness
  advice: falls
fall:
  names: [fall, falls]
  lookalikes: [last fall]
  icd10: W0 W1 R296
  icd9: E88
  problem: injury
  course: symptom
  weight: 1
  lay: a fall
  advice: falls
weakness:
  names: [weakness, fatigue, malaise, lethargy]
  icd10: R53
  icd9: '7807'
  course: symptom
  weight: 1
  lay: weakness or tiredness
limb_weakness: {names: [arm weakness, leg weakness, sided weakness, limb weakness], course: symptom, weight: 1, lay: weakness}
black_stools: {names: [black stools, black stool, tarry stools], course: symptom, lay: black stools}
headache:
  names: [headache]
  icd10: R51
  icd9: '7840'
  snomed: '25064002'
  problem: brain
  course: symptom
  weight: 1
  lay: a headache
  advice: brain
confusion:
  names: [confusion, confused]
  icd10: R410
  problem: mental_status
  course: symptom
  lay: confusion
palpitations:
  names: [palpitations]
  icd10: R002
  icd9: '7851'
  problem: rhythm
  course: symptom
  weight: 1
  lay: a pounding heartbeat
  advice: rhythm
tachycardia:
  names: [tachycardia, tachycardic]
  icd10: R000
  icd9: '7850'
  problem: rhythm
  course: symptom
  weight: 1
  lay: a fast heartbeat
  advice: rhythm
bradycardia:
  names: [bradycardia, bradycardic]
  icd10: R001
  problem: rhythm
  course: symptom
  weight: 1
  lay: a slow heartbeat
  advice: rhythm
edema:
  names: [edema, oedema, swelling]
  icd10: R60
  icd9: '7823'
  course: symptom
  weight: 1
  lay: swelling
hematuria:
  names: [hematuria]
  icd10: R31
  icd9: '5997'
  problem: urinary
  course: symptom
  lay: blood in your urine
  advice: urinary
dysuria:
  names: [dysuria]
  icd10: R300
  icd9: '7881'
  problem: urinary
  course: symptom
  weight: 1
  lay: pain when passing urine
  advice: urinary
back_pain:
  names: [back pain]
  icd10: M545 M549
  icd9: 7242 7245
  course: symptom
  weight: 1
  lay: back pain
rash:
  names: [rash]
  icd10: R21
  icd9: '7821'
  course: symptom
  weight: 1
  lay: a rash
pain:
  names: [pain, pains]
  icd10: R52 M796 M255 G89
  icd9: 7295 7194 338
  course: symptom
  weight: 0
  lay: pain
other_symptom: {icd10: R, icd9: 78 79, course: symptom, weight: 1}

# Codes for circumstances, not for illness
circumstance: {icd10: Z V W X Y, icd9: V E, snomed: 160903007 160904001 73595000 423315002 422650009 314529007 224299000
    224295006 741062008 73438004 266934004 105531004 424393004 706893006 266948004 160968000, course: context, weight: 0}
