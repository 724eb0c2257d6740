import base64
from datetime import datetime

import pytest

from tests.fhir.documents import pdf
from tests.hl7.messages import admit, discharge, message, note, obr, obx, of_kind, only, potassium, segment
from wardnote.ingestion.as_of import view_as_of

BLOOD_CULTURE, TAKEN = "600-7^Blood culture^LN", "202603020600"


def result(sent, *body):
    return message("ORU^R01", sent, *body)


def order(sent, control, dose="500", number="O1", kind="", drug="^Metformin"):
    orc = segment("ORC", {1: control, 2: number, 9: sent, 29: kind})
    return message("RDE^O11", sent, orc, f"RXE||{drug}|{dose}||mg", "TQ1|1||BID", "RXR|PO")


def test_a_result_has_its_typed_fields(tmp_path):
    [lab] = of_kind(only(tmp_path, admit(), potassium("202603020700", "6.1")), "lab")
    assert (lab.name, lab.code, lab.value, lab.unit) == ("Potassium", "LOINC:2823-3", 6.1, "mmol/L")
    assert (lab.low, lab.high, lab.flag, lab.time.hour, lab.known.hour) == (3.5, 5.1, "high", 6, 7)


@pytest.mark.parametrize(
    ("sent", "left"),
    [
        ([("6.1", "F"), ("4.1", "C")], [("4.1", "")]),
        ([("6.1", "P"), ("6.0", "F")], [("6.0", "")]),
        ([("6.0", "F"), ("6.1", "P")], [("6.0", "")]),
        ([("6.1", "P"), ("", "U")], [("6.1", "")]),
        ([("6.1", "F"), ("6.1", "W")], []),
        ([("6.1", "F"), ("", "D")], []),
        ([("", "I"), ("", "X")], []),
        ([("", "I")], [("", "pending")]),
        ([("6.1", "P")], [("6.1", "preliminary")]),
    ],
)
def test_later_messages_replace_a_result(tmp_path, sent, left):
    results = [potassium(f"2026030207{minute:02}", *item) for minute, item in enumerate(sent)]
    assert [(lab.text, lab.status) for lab in of_kind(only(tmp_path, admit(), *results), "lab")] == left


def test_a_correction_of_one_result_leaves_the_rest_of_the_panel(tmp_path):
    panel = potassium("202603020700", "6.1") + obx("NM", "NA^Sodium", "128") + "\r"
    log = only(tmp_path, admit(), panel, potassium("202603020900", "4.1", "C", taken="202603020605", visit=""))
    assert {lab.name: lab.value for lab in of_kind(log, "lab")} == {"Potassium": 4.1, "Sodium": 128}


@pytest.mark.parametrize(
    ("kind", "written", "unit", "expected"),
    [
        ("SN", "<^0.01", "ng/mL", ("<0.01", None, "ng/mL")),
        ("SN", "^1^:^128", "", ("1:128", None, "")),
        ("NM", "4,1", "mmol/L^^UCUM", ("4.1", 4.1, "mmol/L")),
        ("NM", "12", "10^9/L", ("12", 12, "10^9/L")),
        ("CWE", "260385009^Negative^SCT", "", ("Negative", None, "")),
    ],
)
def test_value_types(tmp_path, kind, written, unit, expected):
    sent = result("202603020700", obr("1", "^Test", TAKEN), obx(kind, "^Unheard-of test", written, unit))
    [lab] = of_kind(only(tmp_path, admit(), sent), "lab")
    assert (lab.text, lab.value, lab.unit) == expected


def test_vital_signs(tmp_path):
    signs = (obx("ST", "BP^Blood pressure", "120/80"), obx("NM", "8310-5^Temp^LN", "38.9", "Cel"))
    log = only(tmp_path, admit(), result("202603020700", obr("1", "^Vital signs", TAKEN), *signs))
    assert [(event.value, event.unit) for event in of_kind(log, "vital")] == [(120, "mmHg"), (80, "mmHg"), (38.9, "°C")]


def test_a_culture_from_no_growth_to_organisms_with_their_own_susceptibilities(tmp_path):
    early = result(
        "202603030700", obr("C1", BLOOD_CULTURE, TAKEN, "P"), obx("TX", "^Report", "No growth to date", status="P")
    )
    [culture] = of_kind(only(tmp_path, admit(), early, discharge()), "culture")
    assert (culture.status, culture.specimen) == ("preliminary", "Blood")
    final = result(
        "202603060700",
        obr("C1", BLOOD_CULTURE, TAKEN),
        obx("CWE", "600-7^Bacteria identified^LN", "112283007^Escherichia coli^SCT", part=1),
        obx("ST", "600-7^Bacteria identified^LN", "Enterococcus faecalis", part=2),
        obr("S1", "29576-6^Bacterial susceptibility panel^LN", TAKEN, f26="600-7^1", f29="^C1"),
        obx("SN", "28-1^Ampicillin [Susceptibility] by MIC^LN", ">^32", flag="R"),
    )
    log = only(tmp_path, admit(), early, discharge(), final)
    assert [(event.text, event.flag, event.detail, event.status) for event in of_kind(log, "culture")] == [
        ("Escherichia coli", "positive", "Ampicillin R", ""),
        ("Enterococcus faecalis", "positive", "", ""),
    ]
    assert [(event.status, event.text) for event in of_kind(view_as_of(log, "discharge"), "culture")] == [
        ("pending", "")
    ]


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("No growth at 5 days", "negative"),
        ("No Staphylococcus aureus isolated", "negative"),
        ("Salmonella not isolated", "negative"),
        ("Staphylococcus aureus", "positive"),
        ("Coagulase negative Staphylococcus", "positive"),
        ("Streptococcus, not group A", "positive"),
        ("Specimen leaked", ""),
    ],
)
def test_what_a_culture_says(tmp_path, text, flag):
    sent = result("202603030700", obr("C1", BLOOD_CULTURE, TAKEN), obx("ST", BLOOD_CULTURE, text))
    assert [event.flag for event in of_kind(only(tmp_path, admit(), sent), "culture")] == [flag]


def test_a_report_is_one_note_and_its_correction_replaces_it(tmp_path):
    def report(sent, status, *lines):
        values = (obx("TX", "&IMP", line, status=status, part=index) for index, line in enumerate(lines))
        return result(sent, obr("R1", "^CT head", TAKEN, status), *values)

    feed = (admit(), report("202603020700", "F", "IMPRESSION:", "Hemorrhage.", "Called."))
    [event] = of_kind(only(tmp_path, *feed, report("202603020800", "C", "IMPRESSION:", "No hemorrhage.")), "note")
    assert (event.name, event.message) == ("radiology", "IMPRESSION:\nNo hemorrhage.")
    awaited = result("202603020700", obr("B1", "^Surgical pathology", TAKEN, "I"))
    assert [(event.name, event.status) for event in of_kind(only(tmp_path, admit(), awaited), "note")] == [
        ("pathology", "pending")
    ]


def test_an_order_is_changed_and_stopped(tmp_path):
    feed = (order("202603011000", "NW"), order("202603011005", "SC"), order("202603021000", "XO", "1000"))
    orders = of_kind(only(tmp_path, admit(), *feed, order("202603041000", "DC", "1000")), "medication_order")
    assert [(item.dose, item.time.day, item.end.day) for item in orders] == [("500 mg", 1, 2), ("1000 mg", 2, 4)]
    assert (orders[0].name, orders[0].route, orders[0].frequency) == ("Metformin", "PO", "BID")
    cancelled = only(tmp_path, admit(), feed[0], message("RDE^O11", "202603011100", "ORC|CA|O1"))
    assert [item.status for item in of_kind(cancelled, "medication_order")] == ["cancelled"]


def test_only_outpatient_orders_go_home(tmp_path):
    feed = (order("202603011000", "NW"), order("202603050900", "NW", "850", "O2", "O"))
    withdrawn = (
        order("202603050900", "NW", "5", "O3", "O", "^Warfarin"),
        order("202603050930", "DC", "5", "O3", "O", "^Warfarin"),
    )
    log = only(tmp_path, admit(), *feed, *withdrawn, discharge())
    assert [event.text for event in of_kind(log, "discharge_medication")] == ["Metformin 850 mg PO BID"]


def test_doses_given_refused_and_deleted(tmp_path):
    def dose(hour, state, action="", drug="^Heparin", sent=""):
        rxa = segment("RXA", {3: f"20260302{hour}00", 5: drug, 6: 300, 7: "mL", 20: state, 21: action})
        return message("RAS^O17", sent or f"20260302{hour}05", "ORC|RE|O1", rxa, "RXR|IV")

    feed = (dose(10, "CP"), dose(11, "RE"), dose(12, "NA"), dose(13, "CP"), dose(13, "CP", "D", sent="202603021400"))
    log = only(tmp_path, admit(), *feed, dose(15, "", drug="^Packed red blood cells"))
    assert [event.status for event in of_kind(log, "medication_administration")] == ["given", "not_given", "not_given"]
    assert [(event.name, event.value) for event in of_kind(log, "transfusion")] == [("Red blood cells", 300)]


@pytest.mark.parametrize(
    ("later", "texts"),
    [
        (note("T10", "202603031000", "N2", "Left knee.", "N1"), ["Left knee."]),
        (note("T08", "202603031000", "N1", "Left knee."), ["Left knee."]),
        (note("T06", "202603031000", "N2", "Also hip.", "N1"), ["Right knee.", "Also hip."]),
        (note("T06", "202603031000", "N1", "Also hip."), ["Right knee.", "Also hip."]),
        (note("T03", "202603031000", "N1", ""), ["Right knee."]),
        (note("T11", "202603031000", "N1", ""), []),
        (note("T02", "202603031000", "N2", "Ours.", sender="WARDNOTE"), ["Right knee."]),
        (note("T10", "202603031000", "N2^WARDNOTE", "Ours.", "N1"), ["Right knee."]),
        (note("T02", "202603031000", "N2", "Ours.\nPrepared with wardnote."), ["Right knee."]),
    ],
    ids=["replaced", "edited", "addendum", "same number", "status", "cancelled", "our sender", "our id", "our text"],
)
def test_documents(tmp_path, later, texts):
    log = only(tmp_path, admit(), note("T02", "202603030900", "N1", "Right knee."), later)
    assert [event.message for event in of_kind(log, "note")] == texts and not log.warnings


def test_an_attached_document_is_read_or_said_to_be_missing(tmp_path):
    announced = note("T02", "202603030900", "N1", "")
    data = base64.b64encode(pdf("Wound is clean.")).decode()
    attached = announced + "".join(
        obx("ED", "DOC", f"^AP^PDF^Base64^{part}") + "\r" for part in (data[:101], data[101:])
    )
    assert of_kind(only(tmp_path, admit(), attached), "note")[0].message == "Wound is clean."
    assert "A note is missing" in only(tmp_path, admit(), announced).warnings[0]


def test_diagnoses_procedures_and_allergies(tmp_path):
    lists = ("AL1|1|DA|^Penicillin||Hives", "AL1|2|DA|^Latex", "DG1|1||J18.9^Pneumonia^I10|||A", "DG1|2||^Sepsis|||W")
    update = ("DG1|1||^Dehydration|||W", "IAM|1|DA|^Latex|||D", "PR1|1||0W9930Z^Drainage of pleura^I10P||20260302")
    feed = (
        admit("202603010900", *lists),
        message("ADT^A08", "202603030900", *update),
        discharge("202603051105", "DG1|1||J13^Pneumococcal pneumonia^I10|||F", pv1={45: "202603051100"}),
        message("ADT^A08", "202603090900", "DG1|1||E11.9^Diabetes^I10|||F"),
    )
    log = only(tmp_path, *feed)
    assert [(event.name, event.status, event.code) for event in of_kind(log, "diagnosis")] == [
        ("Pneumonia", "admission", "ICD10CM:J189"),
        ("Dehydration", "active", ""),
        ("Pneumococcal pneumonia", "discharge", "ICD10CM:J13"),
        ("Diabetes", "billing", "ICD10CM:E119"),
    ]
    assert len(of_kind(view_as_of(log, "discharge"), "diagnosis")) == 3
    assert [(event.time, event.precision) for event in of_kind(log, "procedure")] == [(datetime(2026, 3, 2), "day")]
    assert [(event.name, event.text) for event in of_kind(log, "allergy")] == [("Penicillin", "Hives")]
