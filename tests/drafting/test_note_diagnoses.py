"""Which diagnoses the notes give, and how the course and the patient are told of them."""

import pytest
from msgspec.structs import replace

from tests.drafting.stays import course_of, event, instructions_of, note
from wardnote.core.log import Kind
from wardnote.core.vocabulary.conditions import find_conditions

LATER = note("Eating well.", 50)


def written(kind, text, hours=2, section="assessment_and_plan"):
    return replace(note(text, hours, section), name=kind)


@pytest.mark.parametrize(
    ("text", "lay"),
    [
        ("PE today, well tolerated.", "clot in your lung"),
        ("# PE: third of five.", "clot in your lung"),
        ("PE: lungs with wheeze.", "clot in your lung"),
        ("PE today. Plasma exchange goes on with apixaban.", "clot in your lung"),
        ("ARF from hypercapnia. Creatinine stable.", "kidney injury"),
        ("ACS in sickle cell disease, with chest pain.", "blood flow to the heart"),
        ("VT 450, rate 18.\nVT 420 today.", "heart rhythm"),
    ],
)
def test_an_ambiguous_short_form_alone_is_no_diagnosis(text, lay):
    assert lay not in instructions_of(note(text))


@pytest.mark.parametrize("support", ["Start apixaban.", "The scan showed pulmonary emboli."])
def test_a_short_form_that_the_record_supports_is_a_diagnosis(support):
    assert "You had a blood clot in your lung" in instructions_of(note(f"PE, improving. {support}"))


@pytest.mark.parametrize("text", ["hearing aids", "SI joint", "CVA tenderness", "ST depression", "200 J shock"])
def test_a_lookalike_is_no_condition(text):
    assert find_conditions(text) == []


@pytest.mark.parametrize(
    "text", ["Refractory peritonitis.", "ID: HSV-1 encephalitis.", "Nonoliguric AKI, no dialysis."]
)
def test_a_described_diagnosis_reaches_the_patient(text):
    assert "The diagnosis, in plain words" not in instructions_of(note(text))


@pytest.mark.parametrize("word", ["Potential", "Maternal", "Previous", "Avoid", "FH", "Negative", "R/O"])
def test_not_every_word_before_a_name_describes_it(word):
    assert "had a stroke" not in instructions_of(note(f"{word} stroke."))


def test_a_report_bears_out_a_first_impression():
    first = written("admission", "Pneumonia, on oxygen.")
    assert "lung infection" in instructions_of(first, LATER, written("radiology", "Dense consolidation.", 4, ""))
    assert "lung infection" not in instructions_of(first, LATER, written("radiology", "No consolidation.", 4, ""))


def test_a_complication_does_not_pass_for_the_reason():
    events = written("admission", "Thyroid storm with AKI."), note("AKI improving.", 50)
    assert "[[The diagnosis, in plain words]] During your stay, you had a kidney injury." in instructions_of(*events)
    assert "Thyroid storm with AKI (admission note, 2 March)." in course_of(*events)


def test_the_admitting_diagnosis_is_told_first():
    told = instructions_of(written("admission", "Cellulitis of the leg."), note("Sepsis. Cellulitis is worse.", 50))
    assert "You had a skin infection. You also had" in told


def test_a_revised_diagnosis_heads_nothing():
    course = course_of(note("Seizures, on treatment."), note("These are nonepileptic events.", 30))
    assert "Early impression: Seizures, on treatment" in course
    assert "\nSeizures" not in course


def test_small_news_is_no_later_assessment():
    assert "Later assessment" not in course_of(note("Slept well overnight.", 30))


def test_today_in_the_history_has_its_date():
    history = written("admission", "A 60-year-old man became confused today.", section="history_of_present_illness")
    assert "confused today (admission note, 2 March)." in course_of(history)


def test_a_consultants_answer_is_quoted_and_the_services_name_is_not():
    events = note("AKI improving."), written("consult", "Advanced heart failure. Cardiac amyloid on the scan.", 30, "")
    assert "Cardiac amyloid on the scan" in course_of(*events)
    assert "Advanced heart failure (consult" not in course_of(*events)


def test_pathology_and_an_awaited_test_inside_a_note_are_told():
    result = replace(note("Serous carcinoma of the ovary. Gene panel pending.", 120, "results"), text="Pathology")
    course, _, handover = course_of(result).partition("For the next clinician")
    assert "Pathology: Serous carcinoma of the ovary" in course
    assert "Gene panel pending" in handover


def test_an_operation_that_only_its_note_names_is_told():
    assert "Left nephrectomy through" in course_of(written("operative", "Left nephrectomy through the flank.", 30, ""))


def test_a_clock_time_is_no_heading():
    assert "at 02:" not in course_of(note("Seizure at 02:10, brief.")).replace("02:10", "")


def test_a_habit_of_years_is_no_plan():
    habit = note("She has drunk a pint of vodka a day for six years.")
    assert "vodka" not in instructions_of(habit) + course_of(habit).partition("For the next clinician")[2]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Hold lisinopril for AKI.", "Do not take lisinopril because of kidney injury."),
        ("WBAT, hip precautions.", "as you can bear, hip precautions."),
        ("Wants to return to work in 6 weeks.", "You want to return to work"),
        ("New postoperative AF with RVR.", "You had an uneven heartbeat."),
    ],
)
def test_the_patients_wording_keeps_the_meaning(text, told):
    assert told in instructions_of(note(text, 120))


@pytest.mark.parametrize(("dose", "label"), [("20 mg", "Changed: "), ("10 mg", "")])
def test_a_dose_that_differs_from_the_home_dose_is_marked_for_the_patient(dose, label):
    home = event(Kind.HOME_MEDICATION, "Lisinopril", dose="10 mg", frequency="daily")
    listed = event(Kind.DISCHARGE_MEDICATION, "Lisinopril", 120, dose=dose, frequency="daily")
    told = instructions_of(home, listed)
    assert f"{label}Lisinopril {dose} daily." in told
    assert ("Changed" in told) == bool(label)


def test_a_diagnosis_after_its_story_is_told():
    assert "lung infection" in instructions_of(written("progress", "Choked at lunch, now RLL pneumonia on 3 L."))


def test_a_treatment_that_failed_before_the_stay_is_no_visit():
    assert "doxycycline" not in instructions_of(written("admission", "2 wk cough, failed outpatient doxycycline."))
