"""Lists of medicines as hospital systems print them. No drug may take another's heading."""

import pytest

from tests.drafting.stays import write_log
from wardnote.core.log import Kind
from wardnote.core.settings import load_settings
from wardnote.workflows import api


@pytest.fixture
def written(tmp_path):
    def write(text, action="Discharge medications"):
        rows = [
            ("2026-01-10", "Admission", "Admitted"),
            ("2026-01-14", action, text),
            ("2026-01-15", "Discharge", "Home"),
        ]
        return write_log(tmp_path, rows)

    return write


def listed(path):
    (log,) = api.read(path)
    return [event for event in log.events if event.kind in (Kind.DISCHARGE_MEDICATION, Kind.HOME_MEDICATION)]


@pytest.mark.parametrize(
    ("heading", "status"),
    [
        ("No Longer Take the Following Medications", "stopped"),
        ("PAUSE taking these medications", "stopped"),
        ("Hold until seen in clinic:", "stopped"),
        ("Held", "stopped"),
        ("Medications to Continue with No Changes", ""),
        ("Do not stop taking these:", ""),
        ("Take these medicines to avoid clots:", ""),
        ("Resume paused medications:", ""),
        ("These were paused, restart them:", ""),
        ("Continue to hold:", "stopped"),
        ("Discontinued Medications:\nScheduled:", "stopped"),
        ("Heart medicines:", ""),
        ("CHANGE how you take these medications", "changed"),
    ],
)
def test_a_heading_ends_the_one_above_it(written, heading, status):
    found = listed(written(f"New Medications\nSenna 8.6 mg daily\n\n{heading}\nApixaban 5 mg BID"))
    assert [(each.name, each.status) for each in found] == [("Senna", "new"), ("Apixaban", status)]


def test_a_heading_that_says_more_than_a_status_stays_with_its_own_lines(written):
    found = listed(written("Continue while able to swallow:\nSenna 8.6 mg daily\nScheduled:\nApixaban 5 mg BID"))
    assert [each.text for each in found] == ["Senna 8.6 mg daily (Continue while able to swallow)", "Apixaban 5 mg BID"]


def test_groups_within_a_stop_are_stopped(written):
    text = "STOP these medications:\nHeart medicines:\nDigoxin 125 mcg\nPain medicines:\nNaproxen 500 mg"
    assert [each.status for each in listed(written(text))] == ["stopped", "stopped"]


@pytest.mark.parametrize(
    "text",
    [
        "STOP:\nDigoxin 125 mcg\nPain medicines:\nNaproxen 500 mg",
        "New:\nSenna 8.6 mg\nLeave these out\nNaproxen 500 mg",
        "Naproxen 500 mg\nStatus: Discontinued\nSenna 8.6 mg",
        "Senna 8.6 mg\nNaproxen 500 mg\nStatus: Discontinued",
        "Stop smoking\nSenna 8.6 mg\nNaproxen 500 mg",
        "Stop all home medications\nSenna 8.6 mg\nNaproxen 500 mg",
        "Medication | Dose | Stop date\nSenna | 8.6 mg | 3/14\nNaproxen | | 3/14",
        "Senna 8.6 mg\nComments: naproxen was stopped",
        "Naproxen 500 mg\nSenna 8.6 mg\nComments: was held for surgery",
        "Senna 8.6 mg\nNaproxen 500 mg [ ] Continue [X] Stop",
        "Senna 8.6 mg, which is new. Note that naproxen has been discontinued.\nDigoxin 125 mcg",
    ],
)
def test_a_list_that_leaves_doubt_is_copied_as_written_under_a_blank(written, text):
    settings = load_settings(writer="record")
    (drafted,) = api.draft(written(text), settings=settings)
    lines = [
        each.text for each in drafted.sections.discharge_instructions.sentences if each.heading == "Your medicines"
    ]
    assert lines[0].startswith("[[Copied as written")
    assert [line.rstrip(".:") for line in lines[1:]] == [line.rstrip(".:") for line in text.split("\n")]
    assert "the discharge list is unclear]]" in drafted.sections.hospital_course.text
    (log,) = api.read(written(text))
    for claim in ("He was discharged on naproxen.", "He will continue senna."):
        assert api.verify(claim, log, settings=settings).sentences[0].verdict == "unsupported"


def test_a_stop_and_a_start_of_one_drug_are_a_change(written):
    path = written("START: carvedilol 12.5 mg BID\nSTOP: carvedilol 6.25 mg BID")
    (drafted,) = api.draft(path, settings=load_settings(writer="record"))
    assert "Changed at discharge: carvedilol 12.5 mg BID" in drafted.sections.hospital_course.text


@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        ("• Senna 8.6 mg daily\nNo longer needed: aspirin, simvastatin", ["", "stopped", "stopped"]),
        ("Medication | Dose | Status\nSenna | 8.6 mg | NEW\nAspirin | 81 mg | STOP", ["new", "stopped"]),
        ("1) SENNA 8.6MG TAB **NEW**\n2) ASPIRIN 81MG TAB DISCONTINUED", ["new", "stopped"]),
        ("Senna 8.6 mg daily\namlodipine 5 mg daily, with\nlosartan 50 mg", ["", ""]),
        ("1. Senna 8.6 mg daily. STOP amlodipine.", ["", "stopped"]),
        ("No changes to home medications", [""]),
        ("Stopped medications:\n\nHeart medicines:\nApixaban 5 mg BID", ["unsorted"] * 3),
        ("Resume all home medications\nCephalexin 500 mg QID", ["", ""]),
        ("Take only if feverish:\nAcetaminophen 650 mg\n\nApixaban 5 mg BID", ["unsorted"] * 3),
        ("ASPIRIN 81MG DAILY UNTIL DISCONTINUED", [""]),
        ("Held\n  aspirin 81 mg Tablet\n    Hold Instructions: until reviewed", ["stopped"]),
        ("Apixaban 5 mg BID (was paused for surgery, restart tonight)", [""]),
        ("Senna 8.6 mg daily, Maxzide 37.5-25 mg daily, starting apixaban 5 mg BID", ["", "", "new"]),
    ],
)
def test_each_drug_is_one_item_with_its_own_status(written, text, statuses):
    assert [each.status for each in listed(written(text))] == statuses


@pytest.mark.parametrize(
    ("text", "doses"),
    [
        ("atorvastatin 20 mg oral tablet, 20 mg= 1 tab(s), Oral, qHS", ["20 mg"]),
        ("acetaminophen 325 mg Tablet, 650 mg PO TID", ["650 mg"]),
        ("Warfarin 5 mg tablet daily except 2.5 mg on Mondays", ["5 mg"]),
        ("Amlodipine 5 mg daily\n81 mg aspirin daily", ["5 mg", "81 mg"]),
        ("Prednisone 10 mg tablet daily, then 5 mg", ["10 mg"]),
        (
            "Takes bupropion 300 mg daily, raised from 150 mg. Also senna 8.6 mg and aspirin 81 mg.",
            ["300 mg", "8.6 mg", "81 mg"],
        ),
    ],
)
def test_a_home_list_yields_its_drugs_with_the_dose_taken(written, text, doses):
    assert [each.dose for each in listed(written(text, "Home medications"))] == doses
