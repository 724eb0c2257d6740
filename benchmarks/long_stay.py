"""An invented stay of any length: months of intensive care, with drifting results, changing drugs and daily notes."""

import csv
import random
from datetime import datetime, timedelta

# The usual value, its reference range and the unit.
TESTS = {
    "Creatinine": (1.6, 0.5, 1.1, "mg/dL"),
    "Potassium": (4.2, 3.5, 5.1, "mmol/L"),
    "Sodium": (138, 135, 145, "mmol/L"),
    "Hemoglobin": (9, 12, 15.5, "g/dL"),
    "Platelets": (160, 150, 400, "K/uL"),
    "White blood cells": (12, 4, 11, "K/uL"),
    "Lactate": (1.8, 0.5, 2, "mmol/L"),
    "Glucose": (150, 70, 140, "mg/dL"),
}
DRUGS = [
    "Cefepime 1 g IV",
    "Vancomycin 1000 mg IV",
    "Meropenem 1 g IV",
    "Micafungin 100 mg IV",
    "Furosemide 40 mg IV",
    "Pantoprazole 40 mg IV",
    "Heparin 5000 units SC",
    "Metoprolol 25 mg PO",
    "Hydrocortisone 50 mg IV",
    "Acetaminophen 650 mg PO",
]
GROWTH = ["no growth"] * 5 + ["Escherichia coli", "Pseudomonas aeruginosa", "Candida albicans"]


def write_long_stay(path, events, encounter_id="LONG"):
    start = datetime(2026, 1, 5, 9)
    rows = [
        (start, "Patient Records", "61-year-old woman"),
        (start, "Admission", "Emergency admission with necrotizing pancreatitis"),
        (start, "Transfer", "Surgical intensive care unit"),
    ]
    for hour, charted in enumerate(_hours(random.Random(0)), 1):
        rows += [(start + timedelta(hours=hour), *entry) for entry in charted]
        if len(rows) >= events:
            break
    end = rows[-1][0] + timedelta(hours=2)
    rows += [(end, "Discharge diagnosis", "Necrotizing pancreatitis"), (end, "Discharge", "Rehabilitation hospital")]
    with path.open("w", newline="") as file:
        header = ("hadm_id", "subject_id", "timestamp", "action", "message")
        csv.writer(file).writerows([header, *((encounter_id, "P1", *row) for row in rows)])
    return path


def _hours(chance):
    drift, drugs, hour = dict.fromkeys(TESTS, 0.0), [], 0
    while True:
        rate, pressure = chance.randint(70, 115), chance.randint(95, 140)
        charted = [("Vitals", f"HR {rate}"), ("Vitals", f"BP {pressure}/{pressure // 2}"), ("Vitals", "SpO2 96%")]
        if hour % 168 == 0:
            drugs = chance.sample(DRUGS, 6)
            charted.append(("Microbiology", f"Blood culture: {chance.choice(GROWTH)}"))
        if hour % 2 == 0:
            for name, (usual, low, high, unit) in TESTS.items():
                drift[name] = 0.95 * drift[name] + chance.gauss(0, 0.004 if name == "Sodium" else 0.04)
                charted.append(("Lab", f"{name} {usual * (1 + drift[name]):.1f} {unit} (ref {low}-{high})"))
        if hour % 6 == 0:
            charted += [("Medication given", drug) for drug in drugs]
        if hour % 24 == 0:
            plan = f"1. Necrotizing pancreatitis: continue {drugs[0]}. Repeat CT in {chance.randint(2, 9)} days."
            charted.append(("Progress note", f"Day {hour // 24 + 1}. Slept well.\n\nASSESSMENT AND PLAN:\n{plan}"))
        yield charted
        hour += 1
