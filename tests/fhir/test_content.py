from datetime import datetime

import msgspec
import pytest

from tests.fhir.documents import pdf
from tests.fhir.resources import (
    LOINC,
    SNOMED,
    at,
    attached,
    concept,
    encounter,
    note,
    of_kind,
    patient,
    potassium,
    read,
    ref,
    request,
    resource,
    stay_with,
)
from wardnote.ingestion.as_of import view_as_of

ICD10 = "http://hl7.org/fhir/sid/icd-10-cm"


def march(day, hour=9):
    return datetime(2026, 3, day, hour)


def test_a_stay_with_its_emergency_and_intensive_care_parts(tmp_path):
    emergency = encounter(
        "ed", "EMER", to=None, period={"start": at(1, 5), "end": at(1, 8)}, reasonCode=[{"text": "Cough"}]
    )
    unit = encounter("icu", "ACUTE", 2, 3, None, partOf=ref("Encounter/e1"), location=[{"location": ref("Location/u")}])
    ward = {"resourceType": "Location", "id": "u", "name": "7 North", "type": [concept("ICU")]}
    results = (potassium(encounter=ref("Encounter/ed")), potassium("k2", 4.2, encounter=ref("Encounter/icu")))
    [log] = read(tmp_path, patient(), encounter(), emergency, unit, ward, *results)
    assert (log.stay.arrived, log.stay.admitted, log.stay.age, log.stay.outcome) == (march(1, 5), march(1), 75, "home")
    assert [(event.time, event.end) for event in of_kind(log, "icu_stay")] == [(march(2), march(3, 11))]
    assert len(of_kind(log, "lab")) == 2 and of_kind(log, "complaint")[0].name == "Cough"
    assert (log.header.name, log.header.record_number) == ("Pat Synthetic", "MRN-p1")
    assert b"Synthetic" not in msgspec.json.encode(log.events) and b"MRN" not in msgspec.json.encode(log.events)


@pytest.mark.parametrize(
    ("visit", "deceased", "outcome"),
    [
        (encounter(to="exp"), None, "died"),
        (encounter(to="hosp"), None, "hospice"),
        (encounter(to="aadvice"), None, "against_advice"),
        (encounter(to="snf"), None, "facility"),
        (encounter(to="alt-home"), None, "home"),
        (encounter(to=None), None, "unknown"),
        (encounter(status="in-progress"), None, "in_hospital"),
        (encounter(to=None), at(5, 10), "died"),
        (encounter(), at(5, 22), "home"),
        (encounter(), "2026-04-20", "home"),
    ],
)
def test_outcomes(tmp_path, visit, deceased, outcome):
    assert stay_with(tmp_path, visit, patient(deceasedDateTime=deceased)).stay.outcome == outcome


def test_a_death_without_a_date_is_a_warning(tmp_path):
    assert "death" in stay_with(tmp_path, encounter(to=None), patient(deceasedBoolean=True)).warnings[0]


def test_times_are_on_the_wards_clock(tmp_path):
    late = potassium(effectiveDateTime="2026-03-03T02:00:00Z")
    assert of_kind(stay_with(tmp_path, late), "lab")[0].time == march(2, 21)
    in_utc = encounter(period={"start": "2026-03-02T02:00:00Z"})
    assert "UTC" in stay_with(tmp_path, in_utc).warnings[0]
    assert stay_with(tmp_path, in_utc, timezone="America/New_York").stay.admitted == march(1, 21)


def test_results(tmp_path):
    limits = [{"low": {"value": 3.5}, "high": {"value": 5.1}}]
    bound = {"value": 0.01, "comparator": "<", "unit": "ng/mL"}
    log = stay_with(
        tmp_path,
        potassium(referenceRange=limits, issued=at(6)),
        potassium("t", code={"text": "Troponin"}, valueQuantity=bound),
        potassium("awaited", None, status="registered"),
        potassium("dropped", status="cancelled"),
        potassium("before", 4.4, encounter=None, effectiveDateTime="2026-01-05T10:00:00-05:00"),
        potassium("long-before", 3.9, encounter=None, effectiveDateTime="2025-12-05T10:00:00-05:00"),
        potassium("during", 5.0, encounter=None, effectiveDateTime=at(3)),
        potassium("after", 4.0, encounter=None, effectiveDateTime=at(9)),
    )
    assert [(event.text, event.flag, event.status) for event in of_kind(log, "lab")] == [
        ("6.1", "high", ""), ("<0.01", "", ""), ("", "", "pending"), ("5", "", ""),
    ]  # fmt: skip
    assert [event.value for event in of_kind(log, "prior_lab")] == [4.4]
    assert of_kind(view_as_of(log, "discharge"), "lab")[0].status == "pending"


def test_blood_pressure_has_components(tmp_path):
    parts = [
        {"code": concept(code, "BP", LOINC), "valueQuantity": {"value": value, "code": "mm[Hg]"}}
        for code, value in (("8480-6", 90), ("8462-4", 50))
    ]
    pressure = potassium(
        value=None, code=concept("85354-9", "Panel", LOINC), category=[concept("vital-signs")], component=parts
    )
    assert [event.message for event in of_kind(stay_with(tmp_path, pressure), "vital")] == [
        "Systolic blood pressure 90 mmHg", "Diastolic blood pressure 50 mmHg",
    ]  # fmt: skip


def test_a_culture_report_and_one_still_awaited(tmp_path):
    member = {"value": None, "encounter": None, "effectiveDateTime": None}
    organism = potassium(
        "o",
        code=concept("600-7", "Bacteria identified", LOINC),
        valueCodeableConcept=concept("3092008", "Staphylococcus aureus", SNOMED),
        hasMember=[ref("Observation/s")],
        **member,
    )
    tested = potassium("s", code={"text": "Oxacillin [Susceptibility]"}, interpretation=[concept("R")], **member)
    report = resource("DiagnosticReport", "r", status="final", code={"text": "Blood culture"}, effectiveDateTime=at(2))
    awaited = report | {"id": "r2", "status": "registered", "code": {"text": "Urine culture"}}
    log = stay_with(tmp_path, organism, tested, report | {"result": [ref("Observation/o")]}, awaited)
    assert [(e.specimen, e.text, e.flag, e.detail, e.status) for e in of_kind(log, "culture")] == [
        ("Blood", "Staphylococcus aureus", "positive", "Oxacillin R", ""), ("Urine", "", "", "", "pending"),
    ]  # fmt: skip
    assert not of_kind(log, "lab")


def test_only_standing_discharge_and_community_orders_go_home(tmp_path):
    daily = {"frequency": 2, "period": 1, "periodUnit": "d", "boundsDuration": {"value": 5, "code": "d"}}
    coded = {
        "timing": {"repeat": daily},
        "route": {"text": "oral"},
        "doseAndRate": [{"doseQuantity": {"value": 1, "unit": "g"}}],
    }
    taper = [{"text": "40 mg daily for 3 days"}, {"text": "then 20 mg daily for 3 days"}]
    log = stay_with(
        tmp_path,
        request("1", "Amoxicillin", "discharge", dosageInstruction=[coded]),
        request("2", "Prednisone", "community", dosageInstruction=taper),
        request("3", "Heparin"),
        request("4", "Warfarin", "discharge", status="stopped"),
        request("5", "Digoxin", "discharge", status="cancelled"),
        request("6", "Ibuprofen", "discharge", doNotPerform=True),
        request("7", "Apixaban 10 mg", "discharge"),
        request("8", "Apixaban 5 mg", "discharge", priorPrescription=ref("MedicationRequest/7")),
        request("9", "Metformin", "community", encounter=ref("Encounter/clinic"), authoredOn="2025-06-01"),
        resource(
            "MedicationStatement",
            "s",
            status="active",
            encounter=None,
            context=ref("Encounter/e1"),
            medicationCodeableConcept={"text": "Aspirin"},
        ),
    )
    assert [(event.text, event.status) for event in of_kind(log, "discharge_medication")] == [
        ("Amoxicillin: 1 g oral twice a day for 5 days", ""),
        ("Prednisone: 40 mg daily for 3 days; then 20 mg daily for 3 days", ""),
        ("Ibuprofen", "stopped"),
        ("Apixaban 5 mg", ""),
    ]
    assert {event.name for event in of_kind(log, "home_medication")} == {"Metformin", "Aspirin"}
    assert ["Warfarin is marked stopped" in warning for warning in log.warnings] == [True]


def test_a_drug_is_found_wherever_its_name_is(tmp_path):
    contained = [
        {"resourceType": "Medication", "id": "m", "ingredient": [{"itemCodeableConcept": {"text": "Cefazolin"}}]}
    ]
    dose = resource(
        "MedicationAdministration",
        "a",
        encounter=None,
        context=ref("Encounter/e1"),
        status="completed",
        request=ref("MedicationRequest/1"),
        effectiveDateTime=at(5, 10),
    )
    log = stay_with(
        tmp_path,
        request("1", None, medicationReference=ref("#m"), contained=contained),
        request("2", None, medicationReference=ref("Medication/absent")),
        dose,
        dose | {"id": "b", "status": "not-done"},
        dose | {"id": "c", "dosage": {"method": concept("Not Given")}},
    )
    assert [event.name for event in of_kind(log, "medication_order")] == ["Cefazolin", "Unnamed medicine"]
    assert [(event.name, event.status) for event in of_kind(log, "medication_administration")] == [
        ("Cefazolin", "given"), ("Cefazolin", "not_given"), ("Cefazolin", "not_given"),
    ]  # fmt: skip
    assert "unnamed" in log.warnings[0]


def test_conditions(tmp_path):
    def condition(name, **elements):
        return resource("Condition", name, **{"code": {"text": name}, "recordedDate": at(2)} | elements)

    earlier = {"encounter": None, "recordedDate": "2020-01-01"}
    log = stay_with(
        tmp_path,
        encounter(diagnosis=[{"condition": ref("Condition/Pneumonia"), "use": concept("DD"), "rank": 1}]),
        condition("Pneumonia", encounter=None),
        condition("Delirium"),
        condition("Coded", code=concept("E11.9", "Diabetes", ICD10), recordedDate=None),
        condition("Embolism", verificationStatus=concept("refuted")),
        condition("Sepsis", verificationStatus=concept("differential")),
        condition("Asthma", clinicalStatus=concept("active"), **earlier),
        condition("Sprain", clinicalStatus=concept("resolved"), **earlier),
        condition("Stroke", clinicalStatus=concept("active"), encounter=None, recordedDate=at(20)),
    )
    assert {event.name: event.status for event in of_kind(log, "diagnosis")} == {
        "Pneumonia": "discharge", "Delirium": "active", "Diabetes": "billing", "Asthma": "history",
    }  # fmt: skip


def test_procedures_orders_allergies_and_appointments(tmp_path):
    done = {"status": "completed", "performedDateTime": at(2)}
    booked = {
        "resourceType": "Appointment",
        "status": "booked",
        "participant": [{"actor": ref("Practitioner/d")}, {"actor": ref("Patient/p1")}],
    }
    allergy = resource(
        "AllergyIntolerance", "a", subject=None, encounter=None, patient=ref("Patient/p1"), code={"text": "Penicillin"}
    )
    log = stay_with(
        tmp_path,
        resource("Procedure", "1", code=concept("80146002", "Appendectomy (procedure)", SNOMED), **done),
        resource("Procedure", "2", code={"text": "Colectomy"}, **done | {"status": "not-done"}),
        resource("Procedure", "3", code={"text": "Mechanical ventilation"}, **done),
        resource("Procedure", "4", code={"text": "Medication reconciliation"}, **done),
        resource("Procedure", "5", code={"text": "Screening colonoscopy"}, **done),
        resource("ServiceRequest", "1", status="active", code={"text": "Cardiology consult"}),
        resource("ServiceRequest", "2", status="active", code={"text": "Do not resuscitate"}),
        allergy | {"recordedDate": "2001-01-01"},
        allergy | {"id": "b", "code": {"text": "Latex"}, "verificationStatus": concept("refuted")},
        booked | {"id": "1", "description": "Surgery clinic", "start": at(20)},
        booked | {"id": "2", "description": "Eye clinic", "start": at(21), "status": "cancelled"},
    )
    kinds = ("procedure", "support", "order", "code_status", "allergy", "appointment")
    assert [[event.name for event in of_kind(log, kind)] for kind in kinds] == [
        ["Appendectomy", "Screening colonoscopy"], ["invasive ventilation"], ["Cardiology consult"],
        ["Do not resuscitate"], ["Penicillin"], ["Surgery clinic"],
    ]  # fmt: skip


HTML = """<html><head><title>Note</title><style>p {color: red}</style></head><body><script>alert(1)</script>
<p>Café: troponin &lt;0.01 <del>high</del></p>
<table><tr><td>WBC</td><td>9 x10<sup>9</sup></td></tr></table></body></html>"""


@pytest.mark.parametrize(
    ("attachment", "text"),
    [
        (attached(HTML, "text/html"), "Café: troponin <0.01 WBC 9 x10^9"),
        (attached(r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}\b Caf\'e9\b0 :\par clean}", "text/rtf"), "Café: clean"),
        (attached(pdf("Wound is clean."), "application/pdf"), "Wound is clean."),
        (attached("Café".encode("latin-1"), "text/plain; charset=ISO-8859-1"), "Café"),
    ],
    ids=["HTML", "RTF", "PDF", "Latin-1"],
)
def test_note_formats(tmp_path, attachment, text):
    events = of_kind(stay_with(tmp_path, note("n", attachment)), "note")
    assert " ".join(" ".join(event.message for event in events).split()) == text


@pytest.mark.parametrize(
    ("attachment", "cause"),
    [
        ({"url": "Binary/n1"}, "not supplied"),
        (attached(pdf(""), "application/pdf"), "without a text layer"),
        (attached(b"%PDF-1.4 cut", "application/pdf"), "damaged"),
        (attached(b"\xff\xd8", "image/jpeg"), "not text"),
        (attached("<div>" * 5000 + "deep", "text/html"), "nested"),
        ({"contentType": "text/plain", "data": "not base64, but the text."}, "base64"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_draft_is_told_of_a_note_that_cannot_be_read(tmp_path, attachment, cause):
    log = stay_with(tmp_path, note("n", attachment))
    assert not of_kind(log, "note") and "A note is missing" in log.warnings[0] and cause in log.warnings[0]


def test_an_endless_note_fails_its_stay(tmp_path):
    [failure] = read(tmp_path, patient(), encounter(), note("n", "word " * 100), max_note_characters=100)
    assert "MAX_NOTE_CHARACTERS" in failure.cause


def test_a_binary_is_read_if_supplied(tmp_path):
    log = stay_with(
        tmp_path, note("n", {"url": "Binary/n1"}), {"resourceType": "Binary", "id": "n1"} | attached("Well.")
    )
    assert [event.message for event in of_kind(log, "note")] == ["Well."] and not log.warnings


REPLACES = [{"code": "replaces", "target": ref("DocumentReference/old")}]


@pytest.mark.parametrize(
    ("other", "texts"),
    [
        (note("new", "Left.", relatesTo=REPLACES), ["Left."]),
        (note("new", "Left.", relatesTo=REPLACES, status="entered-in-error"), ["Right."]),
        (note("new", "Left.", docStatus="entered-in-error"), ["Right."]),
        (note("new", "Left.", context=None, date="2025-08-13T09:00:00-05:00"), ["Right."]),
        (note("new", "Left.", context=None), ["Right.", "Left."]),
        (resource("DiagnosticReport", "copy", status="final", presentedForm=[attached("Right.")]), ["Right."]),
        (note("ours", "Left.", meta={"tag": [{"system": "urn:wardnote:origin", "code": "export"}]}), ["Right."]),
        (note("ours", "Left.", identifier=[{"system": "urn:wardnote:note", "value": "1"}]), ["Right."]),
        (note("ours", "Left.\nPrepared with wardnote."), ["Right."]),
    ],
    ids=["replaced", "in error", "draft in error", "long before", "by time", "copy", "tag", "identifier", "text"],
)
def test_which_notes_are_evidence(tmp_path, other, texts):
    log = stay_with(tmp_path, note("old", "Right.", status="superseded"), other)
    assert [event.message for event in of_kind(log, "note")] == texts


def test_a_discharge_summary_is_never_its_own_evidence(tmp_path):
    summary = note("n", "Hospital Course:\nShe did well.", type=concept("18842-5", "Clinical note", LOINC))
    log = stay_with(tmp_path, summary)
    assert not of_kind(log, "note") and log.references == {"hospital_course": "She did well."}
