from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.ingestion.records import read_one, write_mimic
from wardnote.core.errors import InputError
from wardnote.core.log import Event, Kind, Log, Stay
from wardnote.source_document.diary import diary
from wardnote.source_document.summary import summary_sections

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def long_stay():
    return read_one(EXAMPLES / "intensive-care.csv")


def test_the_diary_has_the_thesis_s_layout(tmp_path):
    second_order = "1,11,8,2150-03-14 22:00:30,,MAIN,Senna,8.6 mg Tablet,1,TAB,PO\n"
    assert diary(read_one(write_mimic(tmp_path, prescriptions=second_order), encounter="11")).splitlines() == [
        "--- 2150-03-14 ---",
        "[17:00 - LAB-Abnormal] Creatinine 1.6 mg/dL",
        "[20:00 - Admission] EW EMER., from EMERGENCY ROOM, insurance: Other. Died in Hospital?: NO",
        "[20:00 - Patient Records] WHITE F SINGLE 62 y.o. English speaker.",
        "[22:00 - Prescription]",
        "- Azithromycin 250 mg Tab PO",
        "- Senna 8.6 mg Tablet PO",
        "--- 2150-03-16 ---",
        "[06:00 - LAB-Resolved] Creatinine 1.0 mg/dL Verified.",
        "--- 2150-03-18 ---",
        "[12:00 - Discharge] HOME",
    ]


def test_organisms_enter_only_when_they_change(tmp_path):
    row = "1,11,{0},2150-03-{0},2150-03-{0} 08:00:00,2150-03-18 09:00:00,URINE,URINE CULTURE,{1},{2}\n"
    results = [(14, "", "NO GROWTH."), (15, "YEAST", ""), (16, "YEAST", ""), (17, "PROTEUS", "")]
    folder = write_mimic(tmp_path, microbiologyevents="".join(row.format(*result) for result in results))
    entries = [line for line in diary(read_one(folder, encounter="11")).splitlines() if "Microbiology" in line]
    assert entries == ["[08:00 - Microbiology] URINE findings: YEAST", "[08:00 - Microbiology] URINE findings: PROTEUS"]


@pytest.mark.parametrize(
    ("without", "kept"),
    [
        ((), "rhnl"),
        ({"radiology"}, "hnl"),
        ({"structured", "radiology"}, "hn"),
        ({"notes"}, "rhl"),
        ({"notes", "history_of_present_illness"}, "rl"),
    ],
)
def test_ablations_drop_their_groups(long_stay, without, kept):
    marks = {"r": "above the carina", "h": "found confused by her son", "n": "Reorient her", "l": "Lactate 5.8"}
    text = diary(long_stay, without=without)
    assert "".join(letter for letter, mark in marks.items() if mark in text) == kept


def test_an_unknown_group_is_refused(long_stay):
    with pytest.raises(InputError, match="no group labs"):
        diary(long_stay, without={"labs"})


@given(st.integers(80, 2000))
def test_a_budget_is_met_without_cutting_off_the_end(long_stay, budget):
    text = diary(long_stay, max_tokens=budget, count_tokens=lambda text: len(text.split()))
    assert len(text.split()) <= budget
    assert "[05:45 - Admission]" in text and "[14:00 - Discharge] Skilled nursing facility" in text
    assert budget < 500 or "right ureteral stent placement" in text


def test_copied_text_goes_first(long_stay):
    whole = diary(long_stay)
    shorter = diary(long_stay, max_tokens=len(whole) - 1, count_tokens=len)
    assert (whole.count("Baseline creatinine is 0.9"), shorter.count("Baseline creatinine is 0.9")) == (5, 1)
    assert "left out" not in shorter


def test_a_huge_stay_is_thinned_along_its_whole_length():
    start = datetime(2026, 1, 1)
    events = [
        Event(start + timedelta(minutes=n), Kind.LAB, "Lab", f"Test {n}", f"log:{n}", in_diary=True)
        for n in range(20_000)
    ]
    text = diary(Log(stay=Stay("1", "1", admitted=start), events=events), max_tokens=2000)
    assert text.count("--- 2026-01-") == 14 and len(text) <= 5000


def test_the_patient_summary_is_in_order_and_leaves_out_what_is_missing(long_stay):
    sections = summary_sections(long_stay)
    assert list(sections) == [
        "allergies", "history_of_present_illness", "social_history", "discharge_medications", "discharge_disposition",
        "discharge_diagnosis", "discharge_condition",
    ]  # fmt: skip
    assert sections["allergies"] == "Codeine (vomiting)"
    assert len(sections["discharge_medications"].splitlines()) == 6


def test_the_command_writes_a_file_for_each_stay(tmp_path, wardnote, long_stay):
    assert wardnote("diary", *EXAMPLES.glob("*.csv"), "--out", tmp_path).returncode == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["1001.txt", "1002.txt", "1003.txt", "1004.txt"]
    assert (tmp_path / "1004.txt").read_text(encoding="utf-8") == f"{diary(long_stay)}\n"
