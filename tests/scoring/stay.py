"""A synthetic stay for the verifier's tests."""

from datetime import datetime

from wardnote.core.log import Event, Kind, Log, Outcome, Stay


def at(day, hour=8):
    return datetime(2026, 3, day, hour)


def event(time, kind, name="", **fields):
    message = fields.pop(
        "message", " ".join(str(part) for part in (name, fields.get("dose"), fields.get("text")) if part)
    )
    return Event(time, kind, kind.value, message or kind.value, "synthetic", name=name, **fields)


def lab(name, unit, low, high, *results, specimen="Blood"):
    return [
        event(time, Kind.LAB, name, value=value, text=str(value), unit=unit, low=low, high=high, specimen=specimen)
        for time, value in results
    ]


def vital(time, name, value, unit):
    return event(time, Kind.VITAL, name, value=value, text=str(value), unit=unit)


def order(name, dose, route, frequency, start, end, **fields):
    return event(start, Kind.MEDICATION_ORDER, name, dose=dose, route=route, frequency=frequency, end=end, **fields)


def doses(name, *times, status="given"):
    return [event(time, Kind.MEDICATION_ADMINISTRATION, name, status=status) for time in times]


def billed(rank, name, code):
    return event(at(9, 15), Kind.DIAGNOSIS, name, value=rank, code=code, status="billing", precision="none")


def note(time, text, section="", title="Progress note", kind="progress"):
    return event(time, Kind.NOTE, kind, message=text, category=section, detail=title)


def stay_with(*events, outcome=Outcome.HOME, sex="male"):
    stay = Stay("A1", "P1", outcome, 67, sex, "", at(3, 10), at(3, 16), at(9, 14))
    return Log(stay=stay, events=sorted(events, key=lambda entry: entry.time))


EVENTS = [
    event(at(3, 10), Kind.PATIENT),
    event(at(3, 10), Kind.ARRIVAL, "AMBULANCE", end=at(3, 17)),
    event(at(3, 10), Kind.COMPLAINT, "Dyspnea, Fever"),
    vital(at(3, 10), "heart rate", 118, "bpm"),
    vital(at(3, 10), "temperature", 101.8, "°F"),
    vital(at(3, 10), "systolic blood pressure", 88, "mmHg"),
    vital(at(3, 10), "diastolic blood pressure", 52, "mmHg"),
    vital(at(3, 10), "oxygen saturation", 89, "%"),
    event(at(3, 11), Kind.HOME_MEDICATION, "lisinopril", dose="10 mg", frequency="daily"),
    event(at(3, 11), Kind.HOME_MEDICATION, "atorvastatin"),
    event(at(3, 12), Kind.ORDER, "CT Scan", category="imaging"),
    event(
        at(3, 12), Kind.CULTURE, "Blood Culture", specimen="BLOOD", flag="positive", text="ESCHERICHIA COLI", group="1"
    ),
    event(at(3, 12), Kind.CULTURE, "Urine Culture", specimen="URINE", flag="negative", text="NO GROWTH", group="2"),
    event(at(6), Kind.CULTURE, "Blood Culture", specimen="BLOOD", flag="negative", text="NO GROWTH", group="3"),
    event(at(8), Kind.CULTURE, "Respiratory Culture", specimen="SPUTUM", status="pending", group="4"),
    event(at(3, 16), Kind.ADMISSION, "EMERGENCY"),
    event(at(3, 16), Kind.SERVICE, "Medicine"),
    event(at(3, 17), Kind.ICU_STAY, "Medical Intensive Care Unit (MICU)", end=at(6, 12)),
    event(at(6, 12), Kind.TRANSFER, "Transplant", end=at(9, 14)),
    event(at(3, 20), Kind.SUPPORT, "invasive ventilation", end=at(5, 11)),
    event(at(4), Kind.ORDER, "Nephrology", category="consult"),
    event(
        at(4, 0),
        Kind.PROCEDURE,
        "Drainage of Right Pleural Cavity, Percutaneous Approach",
        code="ICD10PCS:0W993ZZ",
        precision="day",
    ),
    event(at(5, 9), Kind.TRANSFUSION, "Red blood cells", value=350, unit="ml"),
    event(at(5, 13), Kind.TRANSFUSION, "Red blood cells", value=300, unit="ml"),
    event(at(4), Kind.CODE_STATUS, "Do not resuscitate (DNR/DNI)"),
    *lab("Creatinine", "mg/dL", 0.5, 1.2, (at(3, 11), 1.8), (at(4), 2.6), (at(6), 1.5), (at(9), 1.1)),
    *lab("Creatinine", "mg/dL", None, None, (at(4), 85), specimen="Urine"),
    *lab("Hemoglobin", "g/dL", 13.7, 17.5, (at(3, 11), 10.4), (at(5, 6), 6.8), (at(9), 9.1)),
    *lab("White Blood Cells", "K/uL", 4, 10, (at(3, 11), 18.2), (at(6), 12.4), (at(9), 8.3)),
    *lab("Sodium", "mEq/L", 135, 145, (at(3, 11), 138), (at(6), 139), (at(9), 137)),
    *lab("Potassium", "mEq/L", 3.5, 5.1, (at(3, 11), 4.4), (at(6), 3.1), (at(9), 4.0)),
    *lab("Zorblatase", "IU/L", 0, 40, (at(4), 77)),
    order("Vancomycin", "1000 mg", "IV", "Q12H", at(3, 18), at(5, 10)),
    *doses("Vancomycin", at(3, 18), at(4, 6), at(4, 18)),
    order("CefTRIAXone", "2 g", "IV", "Q24H", at(5, 10), at(9, 14)),
    *doses("CefTRIAXone", at(5, 10), at(6, 10), at(7, 10), at(8, 10), at(9, 10)),
    order("Furosemide", "20 mg", "IV", "DAILY", at(6), at(7)),
    order("Furosemide", "40 mg", "IV", "DAILY", at(7), at(8)),
    order("Atorvastatin", "40 mg", "PO", "QPM", at(4), at(9, 14)),
    *doses("Atorvastatin", at(4, 20)),
    order("Potassium Chloride", "40 mEq", "PO", "ONCE", at(6, 9), at(6, 10)),
    *doses("Potassium Chloride", at(6, 9)),
    order("Glucagon", "1 mg", "IM", "Q15MIN", at(3, 18), at(9, 14), as_needed=True),
    order("Heparin Flush", "2 mL", "IV", "PRN", at(3, 18), at(9, 14)),
    order("Zorblamide", "5 mg", "PO", "BID", at(7), at(9, 14)),
    event(
        at(9, 13), Kind.DISCHARGE_MEDICATION, "cefpodoxime", dose="200 mg", route="PO", frequency="BID", status="new"
    ),
    event(at(9, 14), Kind.DISCHARGE, "HOME HEALTH CARE"),
    billed(1, "Sepsis due to Escherichia coli [E. coli]", "ICD10CM:A4151"),
    billed(2, "Acute kidney failure, unspecified", "ICD10CM:N179"),
    billed(3, "Pneumonia, unspecified organism", "ICD10CM:J189"),
    billed(4, "Type 2 diabetes mellitus without complications", "ICD10CM:E119"),
    billed(5, "Essential (primary) hypertension", "ICD10CM:I10"),
    billed(6, "Personal history of pulmonary embolism", "ICD10CM:Z86711"),
    billed(7, "Family history of malignant neoplasm of breast", "ICD10CM:Z803"),
]
LOG = stay_with(*EVENTS)
