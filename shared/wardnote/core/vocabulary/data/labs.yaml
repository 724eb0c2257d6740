# Adult thresholds, as [low, high]. A result past `notable` is told; one past `severe` is never cut for length.
# `units` gives the factor to the first unit. With any other unit, the laboratory's own range decides.
creatinine: {name: creatinine, names: [Cr, creat, SCr], loinc: [2160-0, 38483-4, 14682-9], units: {mg/dl: 1, umol/l: 0.01131}, notable: [null, 1.5], severe: [null, 3], problem: kidney, steady: 2, lay: kidney test, swing: 0.6, baseline: true, recheck: true}
urea: {echoes: creatinine, name: urea nitrogen, names: [BUN, bun], loinc: [3094-0, 6299-2], units: {mg/dl: 1}, notable: [null, 80], problem: kidney}
egfr: {name: eGFR, names: [GFR, estimated gfr, estimated gfr mdrd equation, glomerular filtration rate], loinc: [33914-3, 62238-1, 98979-8]}
sodium: {name: sodium, names: [Na], loinc: [2951-2, 2947-0], units: &molar {meq/l: 1, mmol/l: 1}, notable: [130, 149], severe: [124, 156], problem: electrolytes, steady: 1.1, lay: sodium (salt) level, recheck: true}
potassium: {name: potassium, names: [K], loinc: [2823-3, 6298-4], units: *molar, notable: [3.0, 5.7], severe: [2.5, 6.3], problem: electrolytes, steady: 1.5, lay: potassium level, replaced_by: potassium_replacement, recheck: true}
chloride: {name: chloride, names: [Cl], loinc: [2075-0, 2069-3]}
bicarbonate: {name: bicarbonate, names: [HCO3, bicarb, carbon dioxide, CO2], loinc: [1963-8, 2028-9, 20565-8], units: *molar, notable: [16, 40], severe: [10, null], problem: acid_base, steady: 1.8, recheck: true}
anion_gap: {echoes: bicarbonate, name: anion gap, loinc: [33037-3, 1863-0], units: *molar, notable: [null, 24], problem: acid_base}
magnesium: {name: magnesium, names: [Mg, mag], loinc: [19123-9, 2601-3], units: {mg/dl: 1, mmol/l: 2.43}, notable: [1.4, 4.5], severe: [0.9, 8], problem: electrolytes, steady: 2, lay: magnesium level, replaced_by: magnesium_replacement, recheck: true}
phosphate: {name: phosphate, names: [phosphorus, phos, PO4], loinc: [2777-1, 14879-1], units: {mg/dl: 1, mmol/l: 3.1}, notable: [1.8, 7], severe: [0.9, null], problem: electrolytes, steady: 2.5, replaced_by: phosphate_replacement, recheck: true}
calcium: {name: calcium, names: [Ca], loinc: [17861-6, 49765-1, 2000-8], units: {mg/dl: 1, mmol/l: 4.008}, notable: [7, 11.2], severe: [6, 13], problem: electrolytes, steady: 1.4, lay: calcium level, replaced_by: calcium_replacement, recheck: true}
ionized_calcium: {name: ionized calcium, names: [free calcium, iCa], loinc: [1994-3, 1995-0]}
glucose: {name: glucose, names: [blood glucose, blood sugar, glu, BG, poc glucose, fingerstick glucose], loinc: [2345-7, 2339-0, 41653-7, 14749-6], units: {mg/dl: 1, mmol/l: 18}, notable: [60, 280], severe: [45, 500], problem: glucose, lay: blood sugar}
a1c: {name: hemoglobin A1c, names: [hba1c, a1c, hgba1c, glycated hemoglobin], loinc: [4548-4], units: {"%": 1}, notable: [null, 8], problem: glucose}
ketones: {name: beta-hydroxybutyrate, names: [BHB], loinc: [6873-4], units: {mmol/l: 1}, notable: [null, 3], problem: glucose}
hemoglobin: {name: hemoglobin, names: [haemoglobin, hgb, Hb], loinc: [718-7], units: {g/dl: 1, g/l: 0.1}, notable: [8.9, 19], severe: [6.9, null], problem: blood_counts, steady: 1.7, lay: red blood count, swing: 3.5, baseline: true, recheck: true}
hematocrit: {name: hematocrit, names: [haematocrit, hct, hematocrit calculated], loinc: [4544-3, 20570-8]}
white_cells: {name: white cell count, names: [white blood cells, white blood cell count, white blood cell, white cells, white count, wbc, wbc count, leukocytes], loinc: [6690-2, 26464-8], units: &cells {k/ul: 1, 10*3/ul: 1, 10*9/l: 1, 10e9/l: 1, 10e3/ul: 1, k/mm3: 1, k/mcl: 1, /ul: 0.001}, notable: [2.5, 15], severe: [1, 30], problem: blood_counts, steady: 4, lay: white blood cell count, recheck: true}
neutrophils: {name: absolute neutrophil count, names: [ANC], loinc: [751-8], units: *cells, notable: [1, null], severe: [0.5, null], problem: blood_counts, recheck: true}
platelets: {name: platelet count, names: [platelets, platelet, plt, plts], loinc: [777-3, 26515-7], units: *cells, notable: [90, 800], severe: [30, null], problem: blood_counts, steady: 4, lay: platelet count, baseline: true, recheck: true}
inr: {name: INR, names: [inr pt, inr, international normalized ratio], loinc: [6301-6, 34714-6], units: {"": 1, ratio: 1, "{inr}": 1}, notable: [null, 2], severe: [null, 5], problem: anticoagulation, steady: 3}
pt: {name: prothrombin time, names: [PT], loinc: [5902-2]}
ptt: {name: PTT, names: [aptt, partial thromboplastin time], loinc: [14979-9, 3173-2]}
fibrinogen: {name: fibrinogen, names: [fibrinogen functional], loinc: [3255-7], units: {mg/dl: 1, g/l: 100}, notable: [100, null], problem: blood_counts}
d_dimer: {name: D-dimer, loinc: [48065-7, 48066-5]}
lactate: {name: lactate, names: [lactic acid], loinc: [2524-7, 32693-4, 2518-9], units: {mmol/l: 1, mg/dl: 0.111}, notable: [null, 3.5], severe: [null, 6], problem: acid_base}
ph: {name: pH, names: [arterial ph], loinc: [2744-1, 11558-4], units: {units: 1, "": 1, "[ph]": 1}, notable: [7.2, 7.6], severe: [7.1, null], problem: acid_base}
pco2: {name: pCO2, names: [paco2], loinc: [2019-8, 11557-6], units: {mmhg: 1, "mm[hg]": 1, kpa: 7.5}, notable: [null, 65], problem: breathing}
po2: {name: pO2, names: [pao2], loinc: [2703-7, 11556-8]}
troponin_t: {name: troponin T, names: [tnt, ctnt, ctropnt, trop t, hs-tnt, hs-troponin t, hs-ctnt, high-sensitivity troponin t], loinc: [6598-7, 67151-1], units: &troponin {ng/ml: 1, ug/l: 1, ng/l: 0.001, pg/ml: 0.001}, notable: [null, 0.05], severe: [null, 1], problem: heart}
troponin_i: {name: troponin I, names: [tni, ctni, trop i, hs-tni, hs-troponin i, hs-ctni, high-sensitivity troponin i], loinc: [10839-9, 89579-7], units: *troponin, notable: [null, 0.06], severe: [null, 2], problem: heart}
troponin: {name: troponin, names: [trop, troponins, hs-troponin, hs-trop, high-sensitivity troponin], units: *troponin, notable: [null, 0.06], severe: [null, 2], problem: heart}
nt_probnp: {name: NT-proBNP, names: [ntprobnp, probnp], loinc: [33762-6], units: &peptide {pg/ml: 1, ng/l: 1}, notable: [null, 1800], problem: fluid}
bnp: {name: BNP, names: [b-type natriuretic peptide], loinc: [30934-4], units: *peptide, notable: [null, 400], problem: fluid}
ck: {name: creatine kinase, names: [CK, CPK, creatine kinase ck], loinc: [2157-6], units: &enzyme {iu/l: 1, u/l: 1, "[iu]/l": 1}, notable: [null, 1500], severe: [null, 10000], problem: other_results}
alt: {name: ALT, names: [alanine aminotransferase, alanine aminotransferase alt, sgpt], loinc: [1742-6], units: *enzyme, notable: [null, 150], severe: [null, 1000], problem: liver, recheck: true}
ast: {echoes: alt, name: AST, names: [aspartate aminotransferase, aspartate aminotransferase ast, asparate aminotransferase ast, sgot], loinc: [1920-8], units: *enzyme, notable: [null, 200], problem: liver}
alkaline_phosphatase: {name: alkaline phosphatase, names: [alk phos, ALP], loinc: [6768-6], units: *enzyme, notable: [null, 400], problem: liver}
bilirubin: {name: bilirubin, names: [total bilirubin, tbili, t bili, bili], loinc: [1975-2, 14631-6], units: {mg/dl: 1, umol/l: 0.0585}, notable: [null, 2.5], severe: [null, 10], problem: liver, lay: liver test, baseline: true, recheck: true}
direct_bilirubin: {name: direct bilirubin, names: [dbili], loinc: [1968-7]}
albumin: {name: albumin, loinc: [1751-7]}
ammonia: {name: ammonia, loinc: [16362-6], units: {umol/l: 1}, notable: [null, 80], problem: liver}
lipase: {name: lipase, loinc: [3040-3], units: *enzyme, notable: [null, 180], problem: digestive}
ldh: {name: lactate dehydrogenase, names: [LDH, lactate dehydrogenase ld], loinc: [2532-0, 14804-9]}
uric_acid: {name: uric acid, names: [urate], loinc: [3084-1], units: {mg/dl: 1}, notable: [null, 10], problem: other_results}
crp: {name: C-reactive protein, names: [CRP], loinc: [1988-5], units: {mg/l: 1, mg/dl: 10}, notable: [null, 100], problem: other_results}
esr: {name: sedimentation rate, names: [ESR], loinc: [4537-7, 30341-2]}
procalcitonin: {name: procalcitonin, loinc: [33959-8], units: {ng/ml: 1, ug/l: 1}, notable: [null, 2], problem: other_results}
tsh: {name: TSH, names: [thyroid stimulating hormone, thyrotropin], loinc: [3016-3], units: {uiu/ml: 1, miu/l: 1, mu/l: 1, "m[iu]/l": 1}, notable: [0.1, 10], problem: other_results, recheck: true}
ferritin: {name: ferritin, loinc: [2276-4], units: {ng/ml: 1, ug/l: 1}, notable: [20, null], problem: blood_counts}
b12: {name: vitamin B12, names: [B12], loinc: [2132-9], units: {pg/ml: 1}, notable: [190, null], problem: blood_counts}
triglycerides: {name: triglyceride level, names: [triglycerides], loinc: [2571-8], units: {mg/dl: 1, mmol/l: 88.6}, notable: [null, 800], problem: other_results}
ldl: {name: LDL cholesterol, names: [LDL, cholesterol ldl calculated, cholesterol ldl measured], loinc: [13457-7, 18262-6]}
ethanol: {name: ethanol, names: [alcohol level, blood alcohol], loinc: [5643-2], units: {mg/dl: 1, mmol/l: 4.61}, notable: [null, 80], problem: other_results}
acetaminophen_level: {name: acetaminophen level, names: [paracetamol level], loinc: [3298-7], units: {ug/ml: 1, mg/l: 1}, notable: [null, 30], problem: other_results}
lithium_level: {name: lithium level, loinc: [14334-7], units: *molar, notable: [null, 1.5], severe: [null, 2], problem: other_results}
digoxin_level: {name: digoxin level, loinc: [10535-3], units: {ng/ml: 1}, notable: [null, 2.1], problem: other_results}
vancomycin_level: {name: vancomycin level, names: [vancomycin trough, vanc trough], loinc: [20578-1, 4092-3]}
tacrolimus_level: {name: tacrolimus level, names: [tacrofk, tacrolimus trough], loinc: [11253-2]}
# Listed so that their flags are known to be trivial.
red_cells: {name: red blood cells, names: [rbc, erythrocytes], loinc: [789-8]}
mcv: {name: MCV, loinc: [787-2]}
mch: {name: MCH, loinc: [785-6]}
mchc: {name: MCHC, loinc: [786-4]}
rdw: {name: RDW, names: [rdw-sd], loinc: [788-0, 21000-5]}
