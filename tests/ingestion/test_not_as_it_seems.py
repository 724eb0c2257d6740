"""Entries whose first words say the opposite of what happened."""

import pytest

from tests.ingestion.records import of_kind, read_one, write_log
from wardnote.core.log import Kind, Outcome
from wardnote.ingestion.terms import outcome_of


def from_row(tmp_path, action, message):
    return read_one(write_log(tmp_path / "log.csv", ("2026-03-14 12:00", action, message)))


def from_note(tmp_path, text):
    (tmp_path / "note.txt").write_text(text)
    return read_one(tmp_path)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Home; declined SNF and hospice", "home"),
        ("Home, not hospice", "home"),
        ("Skilled nursing facility; hospice declined", "facility"),
        ("Refused care and left against medical advice", "against_advice"),
    ],
)
def test_a_destination_turned_down_does_not_count(text, outcome):
    assert outcome_of(text) == outcome


@pytest.mark.parametrize(
    "text",
    [
        "DISCHARGE MEDICATIONS:\n- Aspirin 81 mg daily\nHOLD\n- metformin\n- glipizide",
        "DISCHARGE MEDICATIONS:\nAspirin 81 mg daily\nDiscontinued: metformin, glipizide.",
        "DISCHARGE MEDICATIONS: Aspirin 81 mg daily. Stop: metformin, glipizide.",
        "DISCHARGE MEDICATIONS:\nAspirin 81 mg daily\n\nMEDICATIONS TO STOP:\nmetformin\nglipizide",
        "Discharge medications:\n1. Aspirin 81 mg daily\n\nStop taking these:\n1. metformin\n2. glipizide",
    ],
)
def test_drugs_under_a_stop_heading_are_stopped(tmp_path, text):
    listed = [(event.name, event.status) for event in of_kind(from_note(tmp_path, text), Kind.DISCHARGE_MEDICATION)]
    assert listed == [("Aspirin", ""), ("metformin", "stopped"), ("glipizide", "stopped")]


def test_a_spoilt_specimen_keeps_its_comment(tmp_path):
    (event,) = from_row(tmp_path, "Lab", "K 6.8 (hemolyzed)").events
    assert (event.value, event.detail) == (6.8, "hemolyzed")


@pytest.mark.parametrize(("text", "count"), [("R sided weakness and slurred speech", 1), ("Arrived by ambulance", 0)])
def test_an_arrival_may_be_only_its_complaint(tmp_path, text, count):
    assert len(of_kind(from_row(tmp_path, "ED arrival", text), Kind.COMPLAINT)) == count


def test_a_taper_keeps_its_drug(tmp_path):
    log = from_row(tmp_path, "Discharge medications", "Dexamethasone taper:\n 4 mg BID x 3 days\n 2 mg BID x 3 days")
    (taper,) = of_kind(log, Kind.DISCHARGE_MEDICATION)
    assert taper.text == "Dexamethasone taper: 4 mg BID x 3 days, 2 mg BID x 3 days"


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("Procedure", "Bilateral tubal ligation: declined"),
        ("Procedure", "Consent obtained for Whipple procedure"),
        ("MAR", "Naloxone drawn up but not needed"),
        ("Medication", "Heparin infusion - entered in error, wrong patient"),
        ("Consult", "Cardiology consult cancelled"),
    ],
)
def test_what_never_happened_is_kept_only_as_text(tmp_path, action, message):
    (event,) = from_row(tmp_path, action, message).events
    assert event.kind in (Kind.NOTE, Kind.OTHER) and event.message == message


def test_one_organism_ruled_out_does_not_hide_another(tmp_path):
    (event,) = from_row(tmp_path, "Micro", "Blood culture: no growth of MRSA; Pseudomonas in both bottles").events
    assert event.flag == "positive" and event.text.startswith("Pseudomonas")


@pytest.mark.parametrize(
    ("text", "died"), [("She passed away at 02:40.", True), ("She misses her mother. She died in May.", False)]
)
def test_a_death_in_a_progress_note(tmp_path, text, died):
    assert (from_note(tmp_path, f"Progress note\n{text}").stay.outcome == Outcome.DIED) == died


def test_a_secondary_diagnosis_never_ranks_first(tmp_path):
    log = from_note(tmp_path, "DISCHARGE DIAGNOSIS: Renal cancer.\n\nSECONDARY DIAGNOSES:\n1. COPD.\n2. Gout.")
    assert min(of_kind(log, Kind.DIAGNOSIS), key=lambda event: event.value).name == "Renal cancer"
