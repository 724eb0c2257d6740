import csv
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.ingestion.records import csv_text, of_kind, read, read_one, write_log
from wardnote.core.artifact import encode
from wardnote.core.errors import InputError
from wardnote.core.log import Kind, Log, Outcome
from wardnote.ingestion.as_of import view_as_of
from wardnote.source_document.diary import diary

EXAMPLES = Path(__file__).parents[2] / "examples"
NOON = "2026-03-14 12:00"
HEADER = ["hadm_id", "subject_id", "timestamp", "action", "message"]


def told(tmp_path, action, message):
    return read_one(write_log(tmp_path / "log.csv", (NOON, action, message))).events


def facts(log):
    return log.stay, [(event.time, event.kind, event.message, event.value, event.flag) for event in log.events]


@pytest.mark.parametrize(
    ("action", "message", "expected"),
    [
        (
            "Lab",
            "Creatinine 1.6 mg/dL (H)",
            {"kind": "lab", "name": "Creatinine", "value": 1.6, "unit": "mg/dL", "flag": "high"},
        ),
        ("LAB", "Kalium: 3,1 mmol/L [3,5-5,1]", {"name": "Kalium", "value": 3.1, "low": 3.5, "flag": "low"}),
        ("Lab", "Vitamin B12 1,250 pg/mL", {"name": "Vitamin B12", "value": 1250, "flag": ""}),
        ("Lab", "CA 19-9 44 U/mL", {"name": "CA 19-9", "value": 44}),
        ("Lab", "HbA1c 8.2%", {"name": "HbA1c", "value": 8.2, "unit": "%"}),
        ("Lab", "WBC 14.2 x10^9/L high", {"value": 14.2, "unit": "x10^9/L", "flag": "high"}),
        ("Lab", "Troponin <0.01 ng/mL", {"name": "Troponin", "text": "<0.01", "value": None}),
        ("Lab", "Sodium 140 mmol/L, up from 128", {"name": "Sodium", "value": 140, "flag": ""}),
        ("Lab", "TSH pending", {"name": "TSH", "status": "pending"}),
        ("LAB-Abnormal", "Glucose 677 mg/dL", {"name": "Glucose", "flag": "abnormal"}),
        ("Microbiology", "BLOOD CULTURE findings: STAPH AUREUS", {"text": "STAPH AUREUS", "flag": "positive"}),
        ("Microbiology", "Blood culture grew E. coli", {"text": "E. coli", "flag": "positive", "specimen": "Blood"}),
        ("Microbiology", "Stool culture: no Salmonella isolated", {"flag": "negative", "status": ""}),
        ("Microbiology", "Blood cultures: no growth to date", {"flag": "negative", "status": "preliminary"}),
        ("Microbiology", "Blood cultures x2 collected", {"name": "Blood cultures", "status": "pending", "flag": ""}),
        ("Prescription", "Enoxaparin Sodium 40mg Syringe SC Q 24H", {"name": "Enoxaparin Sodium", "dose": "40mg"}),
        ("Medication", "Metoprolol 25 mg PO BID, hold if HR < 60", {"kind": "medication_order", "end": None}),
        ("Medication", "Gave naloxone 0.4 mg IV", {"kind": "medication_administration", "name": "naloxone"}),
        ("MAR", "Warfarin 5 mg PO not given", {"name": "Warfarin", "status": "not_given"}),
        ("Discharge medications", "STOP ibuprofen", {"name": "ibuprofen", "status": "stopped"}),
        ("Discharge medications", "Metoprolol 25 mg daily (hold if dizzy)", {"name": "Metoprolol", "status": ""}),
        ("Consults", "Physical Therapy", {"kind": "order", "category": "consult", "name": "Physical Therapy"}),
        ("Radiology", "CT head", {"kind": "order", "category": "imaging"}),
        ("Radiology", "CT head: no hemorrhage", {"kind": "note", "name": "radiology"}),
        ("Procedure", "Colonoscopy cancelled", {"kind": "note"}),
        ("Transfusion", "no", {"kind": "note", "message": "Transfusion: no"}),
        ("Order", "DNR/DNI", {"kind": "code_status"}),
        ("Chaplaincy", "Visited", {"kind": "other", "message": "Visited", "action": "Chaplaincy"}),
        ("Family meeting", "Her son agreed that she should stay until Monday.", {"kind": "note"}),
        ("History of Present Illness", "He fell.", {"category": "history_of_present_illness"}),
    ],
)
def test_a_row_is_typed_from_its_action_and_message(tmp_path, action, message, expected):
    (event,) = told(tmp_path, action, message)
    assert {name: getattr(event, name) for name in expected} == expected


def test_a_panel_gives_each_result(tmp_path):
    events = told(tmp_path, "Labs", "BMP: Na 130 (L), K 4.1, creatinine 1.6 mg/dL (H, ref 0.5-1.1)")
    assert [(event.name, event.value, event.flag) for event in events] == [
        ("Na", 130, "low"), ("K", 4.1, ""), ("creatinine", 1.6, "high"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("message", "outcome"),
    [
        ("Discharged home with outpatient rehabilitation", Outcome.HOME),
        ("Discharged to a nursing home", Outcome.FACILITY),
        ("Home with hospice", Outcome.HOSPICE),
        ("Left against medical advice", Outcome.AGAINST_ADVICE),
        ("Expired", Outcome.DIED),
        ("Discharged in stable condition to home with home nursing", Outcome.HOME),
        ("Discharged", Outcome.UNKNOWN),
    ],
)
def test_the_discharge_row_gives_the_outcome(tmp_path, message, outcome):
    assert read_one(write_log(tmp_path / "log.csv", (NOON, "Discharge", message))).stay.outcome == outcome


def test_the_thesis_s_own_rows(tmp_path):
    admission = "EW EMER., from EMERGENCY ROOM, insurance: Private. Died in Hospital?: YES 2026-03-16 04:00:00"
    rows = [
        (NOON, "Admission", admission),
        (NOON, "Patient Records", "WHITE M SINGLE 34 y.o. English speaker."),
        ("2026-03-14 13:00", "admit", "Surgical Intensive Care Unit"),
        ("2026-03-16 04:00", "Brief Hospital Course", "COURSE-MARK"),
    ]
    log = read_one(write_log(tmp_path / "log.csv", *rows))
    assert (log.stay.age, log.stay.sex, log.stay.language) == (34, "male", "English")
    assert (log.stay.outcome, log.stay.died) == (Outcome.DIED, datetime(2026, 3, 16, 4))
    assert len(of_kind(log, Kind.ICU_STAY)) == 1
    assert admission in diary(log) and "COURSE-MARK" not in diary(log)
    assert log.references == {"hospital_course": "COURSE-MARK"}
    assert b"Died" not in encode(view_as_of(log, datetime(2026, 3, 15)))


def test_a_summary_in_the_discharge_row_is_a_note_and_its_course_is_set_aside(tmp_path):
    summary = "FAMILY HISTORY: Father died at 50.\n\nHOSPITAL COURSE: COURSE-MARK.\n\nDISPOSITION: Home."
    log = read_one(write_log(tmp_path / "log.csv", (NOON, "Discharge", summary)))
    assert (log.stay.outcome, log.stay.discharged) == (Outcome.HOME, datetime(2026, 3, 14, 12))
    assert "COURSE-MARK" not in diary(log)


def test_a_later_row_answers_a_pending_test(tmp_path):
    rows = [
        (NOON, "Microbiology", "Blood cultures sent"),
        ("2026-03-15 12:00", "Discharge", "Home"),
        ("2026-03-17 12:00", "Microbiology", "Blood culture: Staphylococcus aureus"),
    ]
    log = read_one(write_log(tmp_path / "log.csv", *rows))
    (culture,) = of_kind(log, Kind.CULTURE)
    assert (culture.time.day, culture.known.day, culture.flag) == (14, 17, "positive")
    assert diary(log).count("Staphylococcus") == 1
    at_discharge = view_as_of(log, "discharge")
    assert [event.status for event in of_kind(at_discharge, Kind.CULTURE)] == ["pending"]
    assert b"Staph" not in encode(at_discharge)


def test_a_stop_row_ends_the_order_and_keeps_its_reason(tmp_path):
    stop = "Lisinopril stopped because of hyperkalemia"
    rows = [(NOON, "Medication", "Lisinopril 10 mg PO daily"), ("2026-03-15 08:00", "Medication", stop)]
    order, note = read_one(write_log(tmp_path / "log.csv", *rows)).events
    assert (order.end, note.kind, note.message) == (datetime(2026, 3, 15, 8), Kind.NOTE, stop)


@pytest.mark.parametrize("name", ["medical", "surgical", "obstetric", "intensive-care"])
def test_an_example_is_a_whole_stay_and_the_name_stays_in_the_header(name):
    log = read_one(EXAMPLES / f"{name}.csv")
    assert {"admission", "progress", "radiology", "consult"} <= {event.name for event in of_kind(log, Kind.NOTE)}
    assert all(event.dose for event in of_kind(log, Kind.DISCHARGE_MEDICATION)) and log.stay.end and log.stay.age
    assert log.header.name.startswith("Synthetic") and not any("Synthetic" in event.message for event in log.events)


def example_rows():
    with (EXAMPLES / "surgical.csv").open(newline="", encoding="utf-8") as file:
        return [[*row[:2], datetime.fromisoformat(row[2]), *row[3:]] for row in list(csv.reader(file))[1:]]


@given(
    st.sampled_from(",;\t|"),
    st.sampled_from(["%d/%m/%Y %H:%M", "%m/%d/%y %I:%M %p", "%d.%m.%Y %H:%M:%S", "%d-%b-%Y %H:%M", "%Y-%m-%dT%H:%MZ"]),
    st.sampled_from([str, str.upper, lambda name: name.replace("_", " ").title()]),
    st.sampled_from([[], [["Ward export"], []], [["Printed", "today", "", "", ""]]]),
    st.sampled_from(["\n", "\r\n"]),
    st.permutations(range(5)),
)
def test_any_way_of_saving_gives_the_clean_file_s_stay(tmp_path_factory, separator, date, case, title, newline, order):
    rows = [list(map(case, HEADER))] + [[*row[:2], row[2].strftime(date), *row[3:]] for row in example_rows()]
    rows = [[row[column] for column in order] for row in rows]
    path = tmp_path_factory.mktemp("log") / "export.txt"
    text = csv_text([*title, *rows[:4], [""] * 5, *rows[4:], []], delimiter=separator)
    path.write_text(text, encoding="utf-8-sig", newline=newline)
    assert facts(read_one(path)) == facts(read_one(EXAMPLES / "surgical.csv"))


def test_a_workbook_gives_the_same_stay_and_is_not_counted_twice(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About this export"])
    sheet = book.create_sheet("Log")
    for row in [["Ward export"], [], HEADER, *([int(row[0]), float(row[1]), *row[2:]] for row in example_rows())]:
        sheet.append(row)
    book.save(tmp_path / "log.xlsx")
    expected = facts(read_one(EXAMPLES / "surgical.csv"))
    assert facts(read_one(tmp_path)) == facts(read_one(tmp_path, EXAMPLES / "surgical.csv")) == expected
    assert read_one(tmp_path).events[0].source == "log.xlsx[Log]:4"


def test_a_workbook_that_expands_too_far_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "log.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(40 * 2**20))
    with pytest.raises(InputError, match="log.xlsx: expands more than 200 times"):
        read(tmp_path)


def test_an_ambiguous_date_names_the_line_and_the_setting(tmp_path):
    path = write_log(tmp_path / "log.csv", ("03/04/2026 10:00", "Admission", "Elective"))
    with pytest.raises(InputError, match="log.csv:2: the date 03/04/2026.*WARDNOTE_DATE_ORDER"):
        read(path)
    assert [read_one(path, date_order=order).stay.admitted.month for order in ("dmy", "mdy")] == [4, 3]


def test_optional_columns_and_their_decimal_marks(tmp_path):
    path = tmp_path / "log.csv"
    text = f"{';'.join(HEADER)};Value;Unit;Range;Code\n5;50;{NOON};Lab;Ferritin;1.250;ng/mL;15-150;2276-4\n"
    path.write_text(text)
    with pytest.raises(InputError, match="log.csv:2: the mark in 1.250.*WARDNOTE_DECIMAL_MARK"):
        read(path)
    assert read_one(path, decimal_mark="point").events[0].value == 1.25
    path.write_text(f"{text}5;50;{NOON};Lab;Creatinine;1,6;mg/dL;0,5-1,1;\n")
    assert [(e.name, e.value, e.unit, e.high, e.flag, e.code) for e in read_one(path).events] == [
        ("Ferritin", 1250, "ng/mL", 150, "high", "LOINC:2276-4"), ("Creatinine", 1.6, "mg/dL", 1.1, "high", ""),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hadm_id,subject_id,action,message\n5,50,Lab,K 4\n", "lacks the column timestamp"),
        (f'{",".join(HEADER)}\n5,50,{NOON},Note,"Never closed\n', "log.csv:2: a quotation mark"),
        (f"{','.join(HEADER)}\n5,50,{NOON},Note,One\nTwo\n5,50,{NOON},Note,Three\n", "log.csv:3: not a row"),
        (f"{','.join(HEADER)}\n2.23265E+07,50,{NOON},Note,One\n", "rounded an id"),
        (f"{','.join(HEADER)}\n5,50,{NOON},Note,caf\xe9\n", "not UTF-8"),
    ],
)
def test_a_broken_file_is_named(tmp_path, text, cause):
    (tmp_path / "log.csv").write_bytes(text.encode("latin-1"))
    with pytest.raises(InputError, match=cause):
        read(tmp_path)


def test_a_bad_stay_fails_alone_and_rows_without_a_stay_are_placed_by_time(tmp_path):
    rows = [
        (1, 10, "sometime", "Lab", "K 4"),
        (2, 20, NOON, "Lab", "K 4"),
        (2, 21, NOON, "Lab", "K 4"),
        (3, 30, NOON, "Admission", "Urgent"),
        (3, 30, "2026-03-16 12:00", "Discharge", "Home"),
        ("", 30, "2026-03-15 12:00", "Radiology", "CT head: NEW"),
        ("", 30, "2025-08-26 12:00", "Radiology", "CT head: OLD"),
    ]
    (tmp_path / "log.csv").write_text(csv_text([HEADER, *rows]))
    unreadable, mixed, good = read(tmp_path)
    assert "log.csv:2: cannot read timestamp" in unreadable.cause and "different patients" in mixed.cause
    assert [event.message for event in of_kind(good, Kind.NOTE)] == ["CT head: NEW"]


ACTIONS = (
    "Lab", "Microbiology", "Vitals", "Prescription", "MAR", "Medication stopped", "Discharge medications", "Allergies",
    "Diagnosis", "Procedure", "Transfer", "Admission", "Discharge", "Ventilation", "Line", "Transfusion", "Radiology",
    "Consult", "Order", "Progress note", "Triage", "Whatever",
)  # fmt: skip
WORDS = st.sampled_from(
    [
        "K",
        "4.1",
        "1,6",
        "mg/dL",
        "(H)",
        ",",
        ";",
        ":",
        ".",
        "-",
        "\n",
        "pending",
        "culture",
        "stop",
        "BP",
        "120/80",
        "to",
        "no",
        "1.",
        "µ",
        "=",
        "<",
        "PO",
        "x2",
    ]
)


@given(
    st.lists(st.tuples(st.sampled_from(ACTIONS), st.lists(WORDS, max_size=8).map(" ".join)), min_size=1, max_size=25)
)
def test_no_row_is_lost_whatever_it_says(tmp_path_factory, rows):
    rows = [(NOON, action, f"{message} Zork") for action, message in rows]
    log = read_one(write_log(tmp_path_factory.mktemp("log") / "log.csv", *rows))
    assert isinstance(log, Log)
    assert len({event.source for event in log.events if "Zork" in event.message}) == len(rows)
