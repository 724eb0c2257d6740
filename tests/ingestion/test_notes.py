import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.sections import notes_of, score
from tests.ingestion.records import of_kind, read, read_one
from wardnote.core.errors import InputError
from wardnote.core.export_marker import TEXT_MARK
from wardnote.core.log import Kind, Outcome
from wardnote.ingestion.note_lists import listed_in_notes
from wardnote.ingestion.notes import UNDATED, note_events
from wardnote.ingestion.sections import split_sections
from wardnote.source_document.diary import diary


def folder_of(tmp_path, **notes):
    folder = tmp_path / "stay-7"
    folder.mkdir()
    for name, text in notes.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    "text",
    [
        "HPI: Cough.\nHOSPITAL COURSE: Better.\nDISCHARGE MEDICATIONS: None.",
        "history of present illness:\ncough\n\nbrief hospital course:\nbetter\n\nmeds at discharge:\nnone",
        "## History of Present Illness\nCough.\n## Course in Hospital\nBetter.\n## Discharge Medications\nNone.",
        "**History:** Cough.\r\n**Clinical Course**: Better.\r\n**Medications on Discharge:** None.",
        "HISTORY OF PRESENT ILLNESS: , Cough.,HOSPITAL COURSE: , Better.,DISCHARGE MEDICATIONS: , None.",
        "Presenting Illness\nCough.\n\nSummary of Stay\nBetter.\n\nDischarge Meds\nNone.",
        "History of present illness: Cough. Hospital course: Better. Discharge medications: None.",
    ],
)
def test_headings_in_any_style(text):
    sections = split_sections(text)
    assert [s.name for s in sections] == ["history_of_present_illness", "hospital_course", "discharge_medications"]
    assert text[sections[1].body_start : sections[1].end].strip(" ,.\r\n").lower() == "better"


def test_subheadings_and_phrases_before_a_colon_stay_inside():
    text = (
        "PHYSICAL EXAMINATION:\nVITAL SIGNS: Stable.\n\nHEENT: Normal.\n\nLUNGS: Clear.\n\n"
        "HOSPITAL COURSE: She had two problems.\nThe plan was as follows: rest. Results: normal.\n\nDIET: Regular."
    )
    assert [section.name for section in split_sections(text)] == ["physical_exam", "hospital_course", "diet"]


def test_the_held_out_summaries_meet_the_targets(data):
    recall, precision, named, courses = score(notes_of("discharge-summaries")[1::2])
    assert recall >= 0.95 and precision >= 0.85 and named >= 0.95 * courses > 0


PIECES = [
    "HOSPITAL COURSE",
    "Plan",
    "LUNGS",
    "AXIS I",
    "Discharge Diet",
    ":",
    "\n",
    "\n\n",
    " ",
    ". ",
    "**",
    "# ",
    "é",
    "\r\n",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_sections_are_ordered_apart_and_start_at_their_headings(text):
    previous_end = 0
    for section in split_sections(text):
        assert previous_end <= section.start < section.body_start <= section.end <= len(text)
        assert text.startswith(section.heading, section.start)
        previous_end = section.end


def test_a_folder_of_notes_is_a_stay(tmp_path):
    folder = folder_of(
        tmp_path,
        a="Discharge Summary\nName: Synthetic Person\n"
        "Date of admission: March 14, 2026\nDate of discharge: 17/03/2026\n\n"
        "HOSPITAL COURSE: COURSE-MARK.\n\nPNEUMONIA: COURSE-MARK too.\n\n"
        "DISCHARGE MEDICATIONS: Amoxicillin 500 mg, three times a day, and aspirin 81 mg daily.\n\n"
        "DISPOSITION: Skilled nursing facility.",
        b="Admission Note\nDate: 2026-03-14 15:30\nA 60-year-old woman with cough.\n\nALLERGIES: NKDA",
        c=f"Progress note\nOur own text.\n{TEXT_MARK}",
    )
    log = read_one(folder)
    stay = log.stay
    assert (stay.encounter_id, stay.age, stay.sex, stay.outcome) == ("stay-7", 60, "female", Outcome.FACILITY)
    assert (stay.admitted, stay.discharged) == (datetime(2026, 3, 14), datetime(2026, 3, 17))
    assert [(e.name, e.dose) for e in of_kind(log, Kind.DISCHARGE_MEDICATION)] == [
        ("Amoxicillin", "500 mg"), ("aspirin", "81 mg"),
    ]  # fmt: skip
    assert [event.status for event in of_kind(log, Kind.ALLERGY)] == ["none"]
    assert log.header.name == "Synthetic Person" and log.references["hospital_course"].count("COURSE-MARK") == 2
    assert not [e for e in log.events if "MARK" in e.message or "Synthetic" in e.message or "own text" in e.message]
    assert "[15:30 - Admission Note]" in diary(log) and "A 60-year-old woman with cough." in diary(log)


def test_lists_written_as_prose(tmp_path):
    text = (
        "CHIEF COMPLAINT: No complaints.\n\n"
        "ALLERGIES: Penicillin, iodine, and sulfa, all cause hives.\n\nHe also reports a rash from latex gloves.\n\n"
        "DISCHARGE MEDICATIONS:\n1. He is being discharged home on Lasix 40 mg daily.\n2. He should not take ibuprofen."
    )
    log = read_one(folder_of(tmp_path, summary=text))
    assert not of_kind(log, Kind.COMPLAINT)
    allergies = [event.name for event in of_kind(log, Kind.ALLERGY)]
    assert allergies[:3] == ["Penicillin", "iodine", "sulfa"] and "latex" in allergies[3]
    medicines = [(event.name, event.status) for event in of_kind(log, Kind.DISCHARGE_MEDICATION)]
    assert medicines == [("Lasix", ""), ("ibuprofen", "stopped")]


def test_undated_notes_keep_their_order_and_get_no_date(tmp_path):
    log = read_one(folder_of(tmp_path, progress_10="Third.", progress_2="Second.", the_admission="First."))
    assert diary(log) == "[Admission note] First.\n[Progress note]\n- Second.\n- Third."
    assert {event.precision for event in log.events} == {"none"}


@pytest.mark.parametrize(
    ("text", "died"),
    [
        ("HOSPITAL COURSE: She worsened. The patient expired at noon.", True),
        ("DIAGNOSIS: Sepsis.\n\nDISPOSITION: Deceased.", True),
        ("FAMILY HISTORY: He died at 50.\n\nHOSPITAL COURSE: Her husband died last year.", False),
    ],
)
def test_a_death_is_the_patient_s_own(tmp_path, text, died):
    assert (read_one(folder_of(tmp_path, summary=text)).stay.outcome == Outcome.DIED) == died


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        ("MRN: 100\nCough.", "MRN: 200\nCough.", "different record numbers"),
        ("A 30-year-old man with cough.", "A 72-year-old woman with a fall.", "different patients"),
        ("A 30-year-old man with cough.", "A 72-year-old man with a fall.", "different patients"),
    ],
)
def test_notes_of_different_patients_are_never_one_stay(tmp_path, first, second, cause):
    assert cause in read_one(folder_of(tmp_path, a=first, b=second)).cause


def test_an_unreadable_note_is_named_and_the_stay_says_so(tmp_path):
    folder = folder_of(tmp_path, a="Cough.")
    (folder / "b.txt").write_bytes("Fièvre.".encode("utf-16"))
    (folder / "c.html").write_text("<html><style>p {}</style><p>Troponin &lt;0.01</p></html>")
    log, failure = read(folder)
    assert [event.message for event in log.events] == ["Cough.", "Troponin <0.01"]
    assert "b.txt" in log.warnings[0] and "UTF-8" in failure.cause


def test_a_note_past_the_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="WARDNOTE_MAX_NOTE_CHARACTERS"):
        read(folder_of(tmp_path, a="Cough. " * 20), max_note_characters=100)


@given(st.lists(st.sampled_from([*PIECES[1:], "Date", "Name", "Allergies", "1. "]), max_size=20).map("".join))
def test_a_last_paragraph_is_never_lost(tmp_path_factory, text):
    log = read_one(folder_of(tmp_path_factory.mktemp("notes"), a=f"{text}x\n\nshe felt zork today."))
    assert any("zork" in event.message for event in log.events)


def test_the_command_counts_characters_of_the_file_as_it_is(tmp_path, wardnote):
    text = "Née à X.\r\n\r\nHOSPITAL COURSE: Better.\r\n"
    (tmp_path / "note").write_bytes(text.encode())
    result = wardnote("sections", tmp_path / "note", "--format", "json")
    section = {"name": "hospital_course", "heading": "HOSPITAL COURSE", "start": 12, "end": len(text) - 2}
    assert json.loads(result.stdout) == {"file": str(tmp_path / "note"), "sections": [section]}


def test_a_history_in_passing_ends_with_its_paragraph_and_lists_only_the_patients_illnesses():
    text = (
        "70F with two days of knee pain and fever. Denies trauma. PMH: COPD, gout, CABG 2015. No DM. "
        "Sister has lupus; father had an MI. Lives with son.\nSeptic arthritis. Hold warfarin for washout."
    )
    events = note_events(text, UNDATED, "note", title="Admission note")
    assert [event.message for event in listed_in_notes(events)] == ["COPD", "gout", "CABG 2015"]
    assert (events[-1].category, events[-1].message) == ("", "Septic arthritis. Hold warfarin for washout.")
