# Each unit, by what it measures: "spellings": its size in the first unit of that kind.
units:
  mass: {"mg, mgs, milligram, milligrams": 1, "g, gm, gms, gram, grams": 1000, "mcg, ug, µg, μg, microgram, micrograms": 0.001}
  weight: {"kg, kilograms": 1, "lb, lbs, pounds": 0.45359}
  volume: {"ml, cc, milliliters": 1, "l, liter, liters, litre, litres": 1000}
  unit: {"units, unit, u, iu": 1}
  amount: {"meq, mmol, millimoles, milliequivalents": 1}
  concentration:
    {"mg/dl, milligrams per deciliter": 1, "g/dl, gm/dl, grams per deciliter": 1000, "g/l": 100, "mg/l, ug/ml, mcg/ml, µg/ml": 0.1,
     "ug/dl, mcg/dl": 0.001, "ng/ml, ug/l": 0.0001, "ng/dl": 0.000001, "pg/ml, ng/l": 0.0000001, "mg/ml": 100}
  molarity: {"mmol/l, meq/l, millimoles per liter, milliequivalents per liter": 1, "umol/l, µmol/l": 0.001}
  activity: {"u/l, iu/l, units/l": 1}
  hormone: {"uiu/ml, miu/l, mu/l": 1}
  osmolality: {"mosm/kg": 1}
  cells:
    {"k/ul, k/µl, k/μl, k/mcl, k/mm3, k, x10^9/l, x 10^9/l, 10^9/l, 10*9/l, x10^3/ul, x 10^3/ul, 10*3/ul, thousand": 1,
     "m/ul, 10*6/ul": 1000, "/ul, #/ul, /mm3, cells/ul": 0.001}
  field: {"/hpf, #/hpf": 1}
  percent: {"%, percent": 1}
  pressure: {"mmhg, mm hg, mm[hg]": 1}
  rate: {"bpm, /min, beats per minute, beats/min, breaths per minute, breaths/min, per minute, insp/min": 1}
  flow: {"l/min, lpm": 1}
  infusion: {"ml/h, ml/hr, cc/hr, ml/hour": 1}
  mass_rate: {"mg/h, mg/hr, mg/hour": 1, "g/h, g/hr, g/hour": 1000, "mcg/h, mcg/hr, mcg/hour": 0.001, "mcg/min": 0.06, "mg/min": 60}
  unit_rate: {"units/h, units/hr, units an hour, units per hour, units/hour, unit/hr, u/hr": 1, "units/min, unit/min": 60}
  weight_rate: {"mcg/kg/min": 1, "mcg/kg/h, mcg/kg/hr, mcg/kg/hour": 0.016667, "mg/kg/min": 1000}
  radiation: {"gy, gray": 1}
  by_weight: {"mg/kg": 1}
  fahrenheit: {"°f, ° f, ºf, f, degf, [degf], degrees f, degrees fahrenheit, fahrenheit": 1}
  celsius: {"°c, ° c, ºc, c, cel, degc, degrees c, degrees celsius, celsius": 1}
  degrees: {"°, degrees": 1}
  length: {"mm, millimeters": 1, "cm, centimeters": 10}
  seconds: {"sec, seconds": 1}
  minutes: {"min, minutes": 1}
  hours: {"h, hrs, hour, hours": 1}
  days: {"day, days, d, night, nights": 1, "week, weeks, wk, wks, w": 7}
  months: {"month, months": 1, "year, years, yrs": 12}
  count: {"dose, doses, times, sets, sessions": 1}

# The adult range of each vital sign, and the kinds of unit it is given in. Temperature is in Fahrenheit.
vitals:
  heart rate: {low: 60, high: 100, units: [rate]}
  respiratory rate: {low: 10, high: 20, units: [rate]}
  temperature: {low: 96, high: 100.3, units: [fahrenheit, celsius, degrees]}
  oxygen saturation: {low: 93, high: 100, units: [percent]}
  blood pressure: {low: 90, high: 139, units: [pressure]}
  systolic blood pressure: {low: 90, high: 139, units: [pressure]}
  diastolic blood pressure: {low: 50, high: 89, units: [pressure]}
  weight: {units: [weight]}

# Words that only describe a result: the test, and its level.
descriptions:
  fever: [temperature, high]
  afebrile: [temperature, normal]
  hypothermia: [temperature, low]
  hypercapnia: [pco2, high]
  azotemia: [urea, high]
  acidosis: [bicarbonate, low]
  lactic acidosis: [lactate, high]
  coagulopathy: [inr, high]
  thrombocytosis: [platelets, high]
  hyperphosphatemia: [phosphate, high]
  hypoalbuminemia: [albumin, low]
  thyroid function: [tsh, ""]
  tachycardia: [heart rate, high]
  bradycardia: [heart rate, low]
  tachypnea: [respiratory rate, high]
  hypoxia: [oxygen saturation, low]
  desaturated: [oxygen saturation, low]
  hypotensive: [blood pressure, low]
  hypertensive: [blood pressure, high]
  normotensive: [blood pressure, normal]
  kidney function: [creatinine, ""]
  leukocytosis: [white_cells, high]
  leukopenia: [white_cells, low]
  thrombocytopenia: [platelets, low]
  anemia: [hemoglobin, low]
  hyponatremia: [sodium, low]
  hypernatremia: [sodium, high]
  hypokalemia: [potassium, low]
  hyperkalemia: [potassium, high]
  hypoglycemia: [glucose, low]
  hyperglycemia: [glucose, high]
  hypomagnesemia: [magnesium, low]
  hypophosphatemia: [phosphate, low]
  hypocalcemia: [calcium, low]
  hypercalcemia: [calcium, high]
  hyperbilirubinemia: [bilirubin, high]

# A test that doctors also call by a broader test's name.
broader_tests: {troponin_t: troponin, troponin_i: troponin, nt_probnp: bnp}

# Words for several tests at once.
panels:
  transaminases, transaminitis, aminotransferases: [alt, ast]
  LFT, liver: [alt, ast, alkaline_phosphatase, bilirubin]
  coagulation, coags: [inr, ptt]
  electrolytes, lytes: [sodium, potassium]
  inflammatory: [crp, esr]
  pancytopenia: [white_cells, hemoglobin, platelets]
  microcytic, macrocytic, normocytic, microcytosis, macrocytosis: [mcv]
  neutropenia: [neutrophils]
  acidosis, alkalosis: [ph]
  biomarkers: [troponin, troponin_t, troponin_i]

# Adults' usual ranges, in the first unit that the vocabulary lists, for a result that comes with no range of its own.
ranges:
  {creatinine: [0.5, 1.3], urea: [6, 24], sodium: [135, 145], potassium: [3.5, 5.1], bicarbonate: [22, 30], anion_gap: [0, 16],
   magnesium: [1.6, 2.6], phosphate: [2.5, 4.5], calcium: [8.5, 10.5], glucose: [70, 140], hemoglobin: [12, 17.5],
   white_cells: [4, 11], neutrophils: [1.5, 8], platelets: [150, 450], inr: [0, 1.2], fibrinogen: [200, 450], lactate: [0, 2],
   ph: [7.35, 7.45], pco2: [35, 45], alt: [0, 45], ast: [0, 40], bilirubin: [0, 1.2], albumin: [3.5, 5.2], lipase: [0, 60],
   crp: [0, 10], tsh: [0.4, 4.5]}
