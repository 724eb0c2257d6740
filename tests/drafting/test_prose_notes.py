"""Notes that run on in prose and shorthand, without a heading for each problem."""

import pytest
from msgspec.structs import replace

from tests.drafting.stays import course_of, event, instructions_of, lab, note, order
from wardnote.core.decisions import Category, Decision, Decisions
from wardnote.core.log import Kind


def admission(text):
    return replace(note(text, 2), name="admission")


def test_a_diagnosis_in_prose_heads_a_paragraph_and_reaches_the_patient():
    events = note("Prerenal AKI from vomiting. Fluids."), note("Eating well. AKI resolved.", 50)
    assert "\nPrerenal AKI: Prerenal AKI from vomiting (progress note, 2 March). AKI resolved" in course_of(*events)
    assert "You had a kidney injury." in instructions_of(*events)


@pytest.mark.parametrize(
    "text",
    [
        "Stroke, seizure and migraine all considered.",
        "Stroke in the differential.",
        "Stroke vs migraine.",
        "Stroke?",
        "Stroke - negative MRI.",
        "Stroke less likely.",
        "Doubt stroke.",
        "Stroke in 2019, full recovery.",
        "Stroke education given.",
        "Stroke scale zero.",
        "Husband had a stroke.",
        "Apixaban for stroke prevention.",
    ],
)
def test_naming_a_condition_is_not_diagnosing_it(text):
    assert "had a stroke" not in instructions_of(note(text))


def test_a_first_impression_that_later_notes_drop_is_not_told_to_the_patient():
    first, later = admission("Acute ischemic stroke. Aspirin."), note("Walking well.", 30)
    assert "You had a stroke" in instructions_of(first, note("Stroke improving.", 30))
    assert "stroke" not in instructions_of(first, later)
    assert "Acute ischemic stroke (early impression)" in course_of(first, later, order("Aspirin"))


def test_a_first_impression_stands_when_its_own_test_shows_it():
    events = admission("AKI from diarrhea."), note("Walking well.", 30), lab("Creatinine", 3.1, "mg/dL", 1)
    assert "You had a kidney injury" in instructions_of(*events)


def test_a_revised_diagnosis_is_not_told_to_the_patient():
    events = note("Stroke, on aspirin."), note("MRI is clean, so this was a migraine.", 30)
    assert "stroke" not in instructions_of(*events)


def test_an_impression_that_the_tables_do_not_know_is_still_told():
    assert "Cord compression at T6 (admission note" in course_of(admission("Cord compression at T6. Start steroids."))


def test_a_problem_heading_in_capitals_is_not_lost_as_a_section():
    section = replace(note("- euvolemic after diuresis", section=""), text="ADHF")
    assert "You had heart failure" in instructions_of(section)


def test_the_history_in_a_note_without_headings_is_no_plan():
    history = replace(admission("34 yo sent from clinic with headache.\nStart labetalol."), category="")
    assert "sent from clinic" in course_of(history).split("\n")[0]
    assert "clinic" not in instructions_of(history)


@pytest.mark.parametrize(
    ("plan", "then"),
    [
        ("Anticoagulation deferred because of the bleed.", order("Apixaban", 80)),
        ("Cholecystectomy deferred until afebrile.", event(Kind.PROCEDURE, "Laparoscopic cholecystectomy", 80)),
        ("Scan deferred; rescan on 3/5.", None),
        ("Scan deferred until tomorrow.", None),
    ],
)
def test_what_was_put_off_and_then_overtaken_is_not_handed_over(plan, then):
    events = [note(plan), *filter(None, [then])]
    assert "For the next clinician" not in course_of(*events).replace("clinician:\n- Still ordered", "")
    assert "deferred" not in course_of(*events).partition("For the next clinician")[2] + instructions_of(*events)


def test_low_dose_heparin_does_not_end_a_pause_in_anticoagulation():
    events = note("Anticoagulation deferred because of the bleed."), order("Enoxaparin", 80, dose="40 mg")
    assert "- Anticoagulation deferred" in course_of(*events)


def test_a_spent_condition_is_not_quoted():
    assert "INR" not in course_of(note("# Hip fracture: Surgery when INR is below 1.5."))


def test_it_is_not_the_drug_that_stopped():
    assert "Bleeding stopped" not in instructions_of(note("Bleeding stopped after tranexamic acid."))


def test_an_event_that_is_denied_or_old_is_not_told_as_one():
    assert "Events" not in course_of(note("Not intubated. No cardiac arrest. Was intubated in 2019."))


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("Ortho 2 wks.", "Orthopedic in 2 weeks."),
        ("No flying 4 wks.", "No flying for 4 weeks."),
        ("BP check in 3 days.", "Blood pressure check in 3 days."),
        ("WBAT LLE.", "Put weight on the left leg as you can bear."),
        ("Keep holding rosuvastatin until LFTs are normal.", "Do not take rosuvastatin until liver tests are normal."),
        ("LAD PCI in 4 wks.", "LAD PCI in 4 weeks. [[Put this in plain words]]"),
    ],
)
def test_shorthand_is_spelt_out_for_the_patient_or_marked(written, told):
    parting = note(written, 120)
    assert told in instructions_of(parting)
    assert f"- {written[:-1]} (progress note, 7 March)." in course_of(parting)


@pytest.mark.parametrize(
    "text", ["Quit smoking 2 months back.", "Cough for 3 weeks, now better.", "Never transfused.", "Taper dex by 2 mg."]
)
def test_what_is_no_instruction_stays_out_of_the_handout(text):
    assert text[:10] not in instructions_of(note(text, 120))


@pytest.mark.parametrize(
    "text", ["Clinic in 2 weeks for Biktarvy refills.", "Check CD4 in 4 weeks.", "Avoid cannabis."]
)
def test_a_private_follow_up_goes_to_the_clinician_alone(text):
    assert text[:-1] in course_of(note(text, 120))
    assert text[:-1] not in instructions_of(note(text, 120))


def test_advice_speaks_to_the_patient_throughout_or_is_marked():
    told = instructions_of(note("I advised her to keep her leg up for 2 weeks when she is seated.", 120))
    assert "You should keep your leg up for 2 weeks when you are seated." in told
    told = instructions_of(note("Her daughter says she will bring her to clinic.", 120))
    assert "she will bring her to clinic. [[Put this in plain words]]" in told


def test_a_notes_title_is_no_impression():
    assert "Admission Note" not in course_of(replace(admission("Admission Note"), category=""))


def test_a_headed_problem_gets_its_last_word_from_prose():
    assert "Sepsis resolved" in course_of(note("# Sepsis: Urinary source."), note("Sepsis resolved.", 50))


def tagged_instructions(text):
    """With the whole note tagged as defining a problem. It is the log's second event."""
    span = Decision(event=1, start=0, end=len(text), category=Category.DEFINING_PROBLEM)
    return instructions_of(note(text), decisions=Decisions(spans=[span]))


@pytest.mark.parametrize(
    "text", ["Brainstem stroke.", "Moyamoya vasculopathy, brainstem stroke.", "Dysarthria = brainstem stroke."]
)
def test_a_diagnosis_may_have_words_that_no_list_knows_if_the_tagger_agrees(text):
    assert "had a stroke" in tagged_instructions(text)
    assert "had a stroke" not in instructions_of(note(text))


@pytest.mark.parametrize(
    "text",
    [
        "Discussed bleeding, infection and stroke.",
        "Teaching on warning signs of stroke.",
        "Complications: bleeding, stroke.",
        "Neighbor with recent stroke.",
        "Exclude stroke.",
        "Hip fracture, stroke with residual weakness.",
        "Pneumonia, unlikely stroke.",
        "Cellulitis, childhood stroke.",
        "Cellulitis, 2019 stroke.",
        "Nothing to indicate stroke.",
        "Rapid lowering risks causing stroke.",
        "Statin lowers the chance of stroke.",
    ],
)
def test_the_tagger_alone_makes_no_diagnosis(text):
    assert "had a stroke" not in tagged_instructions(text)


def test_a_sign_that_has_stopped_does_not_withdraw_its_diagnosis():
    assert "You had bleeding in your stomach" in instructions_of(note("Upper GI bleed."), note("No melena.", 30))
    assert "You had bleeding" not in instructions_of(note("Upper GI bleed."), note("No GI bleed.", 30))


def test_what_a_scan_showed_and_then_no_longer_shows_still_happened():
    def scan(text, hours):
        return replace(note(text, hours, section=""), name="radiology")

    seen, said, gone = scan("Left pneumothorax.", 2), note("Spontaneous pneumothorax."), scan("No pneumothorax.", 70)
    assert "You had air around your lung" in instructions_of(seen, said, event(Kind.PROCEDURE, "Chest tube", 5), gone)
    assert "air around" not in instructions_of(seen, said, gone)


def test_the_assessment_gives_the_reason_wherever_the_note_puts_it():
    examined = replace(admission("He is drowsy and dry.\nSevere DKA."), category="")
    assert "[[The diagnosis" not in instructions_of(examined, note("DKA resolved.", 30))


def test_a_diagnosis_with_nothing_else_to_tell_is_still_named():
    assert "The notes name pancreatitis." in course_of(note("Pancreatitis."))


def test_the_service_that_heads_a_consult_is_no_diagnosis():
    consult = replace(note("Nephrology\nPrerenal AKI from vomiting. Will see in 4 weeks.", section=""), name="consult")
    assert "\nNephrology:" not in course_of(consult)
    assert "\nPrerenal AKI: Prerenal AKI from vomiting" in course_of(consult)
    assert "- Nephrology: Will see in 4 weeks" in course_of(consult)


def test_a_length_of_time_is_not_turned_into_a_date():
    assert "Pelvic rest for 6 weeks." in instructions_of(note("Pelvic rest 6 wk.", 120))
