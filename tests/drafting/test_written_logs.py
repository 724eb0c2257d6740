"""Five-column logs as people write them: a row under "Procedure" may say that none was done."""

import pytest

from tests.drafting.stays import write_log
from wardnote.core.log import Kind, Outcome
from wardnote.workflows import api


@pytest.fixture
def log_of(tmp_path):
    def read(*rows):
        whole = enumerate([("Admission", "Admitted"), *rows], 1)
        (log,) = api.read(write_log(tmp_path, [(f"2026-04-{day:02}", *row) for day, row in whole]))
        return log

    return read


def of_kind(log, kind):
    return [event for event in log.events if event.kind == kind]


@pytest.mark.parametrize(
    ("action", "kind", "done", "not_done"),
    [
        ("Procedure", Kind.PROCEDURE, "EGD: ulcer; biopsy was avoided", "Catheterization offered; patient declined"),
        ("Procedure", Kind.PROCEDURE, "Laparoscopy attempted, converted to open", "Lumbar puncture attempted"),
        ("Procedure", Kind.PROCEDURE, "Removal of a plate placed in 1985", "Appendectomy in 1985"),
        ("Ventilation", Kind.SUPPORT, "Intubated after BiPAP was unsuccessful", "Intubation was avoided"),
        ("Dialysis", Kind.SUPPORT, "Hemodialysis through the new catheter", "Dialysis catheter placed"),
        ("Transfer", Kind.ICU_STAY, "ICU", "ICU bed requested but not needed"),
        ("Transfusion", Kind.TRANSFUSION, "2 units PRBC; platelets were considered", "Type and screen sent"),
        ("Prescription", Kind.MEDICATION_ORDER, "Heparin 5000 units SC; consider more", "Do not give heparin"),
        ("Prescription", Kind.MEDICATION_ORDER, "Vancomycin 1 g IV", "Consider vancomycin 1 g IV if febrile"),
        ("MAR", Kind.MEDICATION_ADMINISTRATION, "Heparin infusion started", "Heparin infusion stopped"),
    ],
)
def test_a_deed_that_was_only_thought_of_is_kept_as_words(log_of, action, kind, done, not_done):
    assert of_kind(log_of((action, done)), kind)
    log = log_of((action, not_done))
    assert not of_kind(log, kind)
    assert not_done in [event.message for event in log.events]


def test_ventilation_goes_on_through_a_day_without_extubation(log_of):
    log = log_of(*(("Ventilation", text) for text in ("Intubated", "Failed SBT, not extubated", "Extubated")))
    assert of_kind(log, Kind.SUPPORT)[0].end.day == 4


def test_a_switch_and_a_planned_length_each_end_an_order(log_of):
    orders = "Enoxaparin 60 mg SC BID", "Switch enoxaparin to apixaban 5 mg PO BID", "Cefazolin 1 g IV daily x 3 days"
    log = log_of(*(("Prescription", text) for text in orders))
    ends = {event.name.lower(): event.end and event.end.day for event in of_kind(log, Kind.MEDICATION_ORDER)}
    assert ends == {"enoxaparin": 3, "apixaban": None, "cefazolin": 7}


@pytest.mark.parametrize(
    ("line", "is_stopped"),
    [
        ("Ramipril 5 mg daily - restarted (was held)", False),
        ("Ramipril 5 mg daily, not to be taken with potassium", False),
        ("Ramipril 5 mg daily - held, to be restarted by the GP", True),
        ("Ramipril - withheld", True),
        ("Ramipril 5 mg daily SUSPENDED", True),
        ("Ramipril 5 mg daily (not to be taken until seen)", True),
        ("Do not restart ramipril", True),
    ],
)
def test_a_line_of_the_discharge_list_is_stopped_only_if_it_says_so(log_of, line, is_stopped):
    (listed,) = of_kind(log_of(("Discharge medications", line)), Kind.DISCHARGE_MEDICATION)
    assert (listed.status == "stopped") == is_stopped


def test_a_hospice_that_was_only_discussed_is_not_the_outcome(log_of):
    assert log_of(("Discharge", "Home; hospice was discussed")).stay.outcome == Outcome.HOME


def test_an_arrow_gives_a_later_result(log_of):
    assert [event.value for event in of_kind(log_of(("Lab", "Hgb 6.1 -> 8.4 after transfusion")), Kind.LAB)] == [
        6.1,
        8.4,
    ]


@pytest.mark.parametrize(
    ("message", "complaints"),
    [("Fever and back pain", ["Fever and back pain"]), ("Chest pain unit", []), ("General medicine", [])],
)
def test_an_admission_row_may_hold_only_the_complaint(log_of, message, complaints):
    assert [event.name for event in of_kind(log_of(("Admission", message)), Kind.COMPLAINT)] == complaints


@pytest.mark.parametrize("often", ["six times daily", "5 times a day", "3x daily", "2-3 times a day"])
def test_a_frequency_keeps_its_count(log_of, often):
    [medicine] = of_kind(log_of(("Home medications", f"Acyclovir 800 mg PO {often}")), Kind.HOME_MEDICATION)
    assert medicine.frequency == often


def test_what_the_discharge_row_adds_is_handed_over(tmp_path):
    leaving = "Home with infusion services. PICC in place. ID clinic in 2 weeks."
    log = write_log(tmp_path, [("2026-04-01", "Admission", "Admitted"), ("2026-04-05", "Discharge", leaving)])
    (draft,) = api.draft(log, settings=api.load_settings(writer="record"))
    assert "- Home with infusion services.\n- PICC in place.\n- ID clinic in 2" in draft.sections.hospital_course.text
    assert "Your next visit: Infection clinic in 2 weeks." in draft.sections.discharge_instructions.text
    assert "PICC" not in draft.sections.discharge_instructions.text


def test_a_walking_aid_is_no_complaint(log_of):
    log = log_of(("ED arrival", "Walked in with a cane; here for blurred vision"))
    assert [event.name for event in of_kind(log, Kind.COMPLAINT)] == ["blurred vision"]


def test_the_past_history_of_a_note_on_one_line_ends_where_the_rest_begins(log_of):
    log = log_of(("Admission note", "70M with back pain. PMH: COPD, gout. Retired plumber. Reverse warfarin."))
    assert [event.name for event in of_kind(log, Kind.DIAGNOSIS)] == ["COPD", "gout"]


@pytest.mark.parametrize(
    ("line", "is_standby"),
    [
        ("Norepinephrine IV infusion if MAP below 65", True),
        ("Metoprolol 25 mg PO BID, hold if HR below 55", False),
        ("Apixaban 5 mg PO BID, stop only if told to", False),
        ("Heparin infusion, if aPTT above 100 hold", False),
    ],
)
def test_an_order_on_a_condition_is_a_standby(log_of, line, is_standby):
    assert of_kind(log_of(("Prescription", line)), Kind.MEDICATION_ORDER)[0].as_needed == is_standby


def test_a_drug_that_is_tolerated_is_no_allergy(log_of):
    log = log_of(("Allergies", "Amoxicillin (rash); tolerates cephalosporins; Morphine not tolerated"))
    assert [event.name for event in of_kind(log, Kind.ALLERGY)] == ["Amoxicillin", "Morphine not tolerated"]
