"""What the notes decide about a medicine answers the questions that the lists leave."""

import pytest

from tests.drafting.stays import course_of, dose, draft_of, event, instructions_of, note, order
from wardnote.core.log import Kind

HOME = event(Kind.HOME_MEDICATION, "Lisinopril", dose="10 mg", frequency="daily")
LISTED = event(Kind.DISCHARGE_MEDICATION, "Amlodipine", 120, dose="5 mg", frequency="daily")


def test_a_home_medicine_that_a_note_stops_and_the_list_lacks_is_stopped_for_the_patient():
    draft = draft_of(HOME, LISTED, note("Stop lisinopril.", 120))
    [told] = [each for each in draft.sections.discharge_instructions.sentences if "lisinopril" in each.text]
    assert told.text == "Stop taking: lisinopril."
    assert {draft.evidence[key].message for key in told.evidence} == {"Lisinopril", "Stop lisinopril."}
    assert "Resume or stop?" not in draft.sections.hospital_course.text


@pytest.mark.parametrize(
    "events",
    [
        [],
        [note("Hold lisinopril.")],
        [note("Stop lisinopril.")],
        [note("Continue lisinopril, stop heparin.", 120)],
        [note("Stop lisinopril 48 hours before the procedure.")],
        [note("Stop lisinopril.", 118), note("Resume all home medications.", 120)],
        [note("Stop lisinopril for now.")],
        [note("Do not stop lisinopril.")],
        [note("Stop lisinopril if the potassium rises.")],
        [note("He stopped lisinopril himself.")],
        [note("Stop lisinopril."), note("Restart lisinopril.", 50)],
        [note("Stop lisinopril."), dose("Lisinopril", 50)],
    ],
)
def test_any_other_that_the_list_lacks_is_a_question_in_both_sections(events):
    assert "lisinopril. [[Resume or stop?]]" in course_of(HOME, LISTED, *events)
    assert "lisinopril. [[Resume or stop?]]" in instructions_of(HOME, LISTED, *events)
    assert "Stop taking" not in instructions_of(HOME, LISTED, *events)


def test_a_stop_does_not_reach_past_a_comma_to_a_drug_for_life():
    assert "not on the discharge list: lisinopril" in course_of(
        HOME, LISTED, note("Stop heparin, lisinopril for life.", 120)
    )


def test_without_a_discharge_list_a_note_stops_nothing():
    assert "Stop taking" not in instructions_of(HOME, note("Stop lisinopril."))


def test_an_unmarked_addition_is_handed_over_and_not_called_new():
    assert "not on the home list: amlodipine" in course_of(HOME, LISTED)
    assert "New" not in instructions_of(HOME, LISTED)
    assert "home list" not in course_of(LISTED)


@pytest.mark.parametrize(
    ("said", "is_asked"),
    [("BP high, lisinopril up to 20 mg.", False), ("Increase lisinopril to 40 mg.", True), ("Raise lisinopril.", True)],
)
def test_a_change_is_questioned_unless_a_note_gives_the_same_dose(said, is_asked):
    course = course_of(HOME, event(Kind.DISCHARGE_MEDICATION, "Lisinopril", 120, dose="20 mg"), note(said))
    assert f"The notes on this change: {said[:-1]}" in course
    assert ("Is this change intended?" in course) == is_asked


@pytest.mark.parametrize(
    ("events", "is_told"),
    [
        ([note("Nicardipine was never started.")], False),
        ([note("Nicardipine never needed, order cancelled.")], False),
        ([note("Nicardipine not needed since midnight.")], True),
        ([note("Never received nicardipine before this admission.")], True),
        ([note("Nicardipine never needed.", 0)], True),
        ([note("Nicardipine never needed."), dose("Nicardipine", 30, route="IV")], True),
        ([note("Nicardipine never needed."), note("Weaning nicardipine.", 30)], True),
    ],
)
def test_an_order_that_a_note_says_was_never_used_is_no_treatment(events, is_told):
    course = course_of(order("Nicardipine", route="IV"), *events).lower()
    assert ("nicardipine was ordered" in course or "nicardipine was given" in course) == is_told


def test_the_patient_is_not_told_to_stop_what_only_the_hospital_gave():
    stop = note("Desmopressin stopped because of nausea.")
    assert "Desmopressin stopped" in course_of(HOME, LISTED, stop)
    assert "esmopressin" not in instructions_of(HOME, LISTED, stop)
    assert "Stop ibuprofen" in instructions_of(HOME, LISTED, note("Stop ibuprofen because of the ulcer."))


def test_a_lifted_restriction_is_not_handed_over():
    first = note("Fluid restriction 1 L for 2 weeks.")
    assert "restriction" in instructions_of(first)
    draft = draft_of(first, note("Lift fluid restriction.", 50))
    assert "1 L" not in draft.sections.discharge_instructions.text
    assert "- Fluid restriction" not in draft.sections.hospital_course.text


@pytest.mark.parametrize(
    "said", ["Lisinopril permanently discontinued.", "D/c lisinopril for good.", "Lisinopril is not to be restarted."]
)
def test_a_stop_for_good_may_come_at_any_time(said):
    assert "[[Resume or stop?]]" not in course_of(HOME, LISTED, note(said))


def test_a_warning_not_to_stop_reaches_the_patient_only_for_a_listed_drug():
    assert "Do not stop amlodipine." in instructions_of(LISTED, note("Do not stop amlodipine.", 120))
    assert "Do not stop" not in instructions_of(LISTED, note("Do not stop heparin.", 120))


def test_a_listed_drug_that_is_to_start_later_is_told_with_the_notes_date():
    told = instructions_of(LISTED, note("Start amlodipine in 2 days.", 120))
    assert "Written on 7 March: Start amlodipine in 2 days." in told


def test_the_review_keeps_as_needed():
    home = event(Kind.HOME_MEDICATION, "Ondansetron", dose="4 mg", frequency="q8h", as_needed=True)
    assert "4 mg q8h as needed" in draft_of(home).medication_review[0].text


def test_epinephrine_into_a_muscle_is_no_organ_support():
    assert "Organ support" in course_of(dose("Epinephrine", route="IV"))
    assert "Other care: Epinephrine was given" in course_of(dose("Epinephrine", route="IM"))


def test_a_private_home_medicine_that_the_list_lacks_is_named_to_the_clinician_alone():
    private = event(Kind.HOME_MEDICATION, "Dolutegravir")
    assert "dolutegravir. [[Resume or stop?]]" in course_of(private, LISTED)
    assert "olutegravir" not in instructions_of(private, LISTED)
    assert "[[Another home medicine" in instructions_of(private, LISTED)


def test_the_review_tells_of_doses_that_had_no_order():
    assert (
        "no hospital order, and the last charted dose was on 2 March"
        in draft_of(HOME, dose("Lisinopril")).medication_review[0].text
    )
