"""A later note has the last word: on a diagnosis, a result, an order or a restriction."""

import pytest
from msgspec.structs import replace

from tests.drafting.stays import at, course_of, diagnosis, event, instructions_of, lab, note, order
from wardnote.core.log import Kind

HIGH_POTASSIUM = lab("Potassium", 6.1, "mEq/L", 1, 3.5, 5.1)


def handover_of(*events):
    return course_of(*events).partition("For the next clinician")[2]


def operation(before, after):
    sections = ("Preoperative diagnosis", before), ("Postoperative diagnosis", after)
    return [replace(note(text, 30, "diagnosis"), name="operative", text=heading) for heading, text in sections]


@pytest.mark.parametrize(
    "text", ["Stroke was never confirmed.", "Stroke was the worry.", "Stroke is on the differential, scan if febrile."]
)
def test_what_is_said_of_a_condition_must_affirm_it(text):
    assert "had a stroke" not in instructions_of(note(text))


@pytest.mark.parametrize(
    "text", ["Stroke was confirmed.", "Stroke is most likely cardioembolic.", "Stroke has improved."]
)
def test_an_affirmed_condition_is_a_diagnosis(text):
    assert "You had a stroke" in instructions_of(note(text))


@pytest.mark.parametrize(
    ("first", "later", "lay"),
    [
        ("# Pneumonia: Antibiotics.", "# Pneumonia: Cleared overnight, so this was just edema.", "lung infection"),
        ("Seizures, on treatment.", "These are nonepileptic events.", "had a seizure"),
        ("Cellulitis of the foot.", "Gout flare, not infection.", "skin infection"),
    ],
)
def test_a_diagnosis_that_is_explained_away_is_not_told_and_the_correction_is(first, later, lay):
    assert lay in instructions_of(note(first))
    assert lay not in instructions_of(note(first), note(later, 30))
    assert later[-20:-1] in course_of(note(first), note(later, 30))


def test_a_cause_does_not_explain_away_a_measured_condition():
    assert "You had a kidney injury" in instructions_of(note("# AKI: It was just dehydration."))


def test_the_postoperative_diagnosis_has_the_last_word():
    first = note("Bowel obstruction.")
    assert "Postoperative diagnosis: Ovarian torsion" in course_of(first, *operation("Same.", "Ovarian torsion."))
    assert "pocket of infection" not in instructions_of(note("Abscess."), *operation("Abscess.", "Ovarian torsion."))
    assert "pocket of infection" in instructions_of(note("Abscess."), *operation("Abscess.", "Same."))


def test_a_later_verdict_that_the_tables_do_not_know_is_quoted():
    events = replace(note("NSTEMI.", 2), name="admission"), note("Ruptured sinus of Valsalva, no stent.", 30)
    assert "Later assessment: Ruptured sinus of Valsalva, no stent (progress note, 3 March)." in course_of(*events)


def test_a_question_left_open_outlasts_a_later_word_on_its_test():
    events = note("TTE is clean but endocarditis not excluded."), note("TEE was cancelled today.", 30)
    assert "endocarditis not excluded" in course_of(*events)


def test_a_newer_value_in_a_note_replaces_the_one_to_recheck():
    later = note("K 4.4 this morning.", 50)
    assert "6.1" not in handover_of(HIGH_POTASSIUM, later)
    assert "Newer than the last laboratory result: K 4.4 this morning" in handover_of(HIGH_POTASSIUM, later)
    assert "To recheck, by a later note: K 6.1 -> 5.9" in handover_of(HIGH_POTASSIUM, note("K 6.1 -> 5.9.", 50))


def test_the_patient_is_not_told_an_outdated_result_as_the_last():
    recent = lab("Potassium", 6.1, "mEq/L", 80, 3.5, 5.1)
    assert "on the last test" in instructions_of(recent)
    assert "on the last test" not in instructions_of(recent, note("K 4.4 this morning.", 120))


@pytest.mark.parametrize("text", ["K 6.1.", "Goal K 4.5.", "Gave K 40 PO.", "K 20 mEq daily.", "Vitamin K 5 today."])
def test_a_copied_value_a_goal_or_a_dose_is_no_newer_result(text):
    assert "To recheck: potassium 6.1" in handover_of(HIGH_POTASSIUM, note(text, 50))


def test_a_grave_result_that_came_after_discharge_is_handed_over():
    def late(value):
        return replace(lab("Sodium", value, "mEq/L", 124), known=at(130))

    assert "Reported after discharge: sodium 122 mEq/L" in handover_of(late(122))
    assert "Reported after discharge" not in handover_of(late(139))


def test_a_note_that_ends_an_open_order_is_quoted_beside_it():
    assert "Newer than the last order: Antibiotics completed" in handover_of(
        order("Meropenem"), note("Antibiotics completed.", 100)
    )
    assert "Newer than" not in handover_of(order("Meropenem", 110), note("Antibiotics completed.", 100))
    assert "Newer than" not in handover_of(order("Meropenem"), note("Azithromycin completed.", 100))


def test_a_lifted_restriction_is_not_handed_over():
    first = note("NWB until films are reviewed.")
    assert "NWB" in handover_of(first)
    assert "NWB" not in handover_of(first, note("Weight bearing as tolerated.", 50))


def test_a_plan_for_a_day_after_discharge_is_handed_over():
    parting = note("Restart aspirin on 12 March. Seen by cardiology on 20 April last year.", 120)
    assert handover_of(parting).strip(":\n -") == "Restart aspirin on 12 March (progress note, 7 March)."
    assert "Restart aspirin on 12 March." in instructions_of(parting)


def test_the_reason_for_a_switch_comes_with_it():
    text = "New spots on the trunk. Probably from cefepime. Changed to meropenem"
    assert text in course_of(diagnosis("Sepsis", "A419", 1), note(f"{text}."))


@pytest.mark.parametrize(
    "text",
    [
        "Daughter is allergic to penicillin and had anaphylaxis.",
        "Code blue called in error and cancelled.",
        "He should be intubated only with consent.",
    ],
)
def test_a_grave_event_must_have_happened_to_the_patient(text):
    assert text[:-1] not in course_of(note(text))


def test_catheter_ablation_is_not_called_surgery():
    mapping = event(Kind.PROCEDURE, "Cardiac mapping", code="ICD9PCS:3727")
    ablation = event(Kind.PROCEDURE, "Excision or destruction of other lesion of heart", code="ICD9PCS:3734")
    assert "catheter ablation" in course_of(mapping, ablation)
    assert "surgery" not in instructions_of(mapping, ablation)


def test_a_dismissed_diagnosis_is_not_told():
    events = note("Stroke, on the mend."), note("With this scan we can forget stroke.", 30)
    assert "had a stroke" not in instructions_of(*events)
    assert "on the mend" not in course_of(*events)


def test_a_switch_ends_the_first_drug_only():
    switch = note("Ceftriaxone changed to ciprofloxacin.", 100)
    assert "Newer than the last order" in handover_of(order("Ceftriaxone"), switch)
    assert "Newer than the last order" not in handover_of(order("Ciprofloxacin"), switch)


def test_the_patient_gets_lasting_advice_and_not_what_was_withdrawn():
    told = instructions_of(note("No work for 2 weeks. Never take Augmentin again."), note("May return to work.", 120))
    assert "Never take Augmentin again." in told
    assert "No work" not in told


def test_a_drain_that_a_note_takes_out_does_not_read_as_still_in():
    placed = event(Kind.PROCEDURE, "Right chest tube placement", 5)
    assert "Chest tube removed (progress note, 4 March)" in course_of(placed, note("Chest tube removed.", 50))
    assert "Chest tube out" not in course_of(placed, note("Chest tube out tomorrow.", 50))


def test_the_patient_hears_of_an_operation_that_only_its_note_records():
    operated = replace(note("Pericardial window and biopsy of the pleura.", section=""), name="operative")
    assert "You had a procedure. [[The procedure" in instructions_of(operated)
    assert "You had surgery." in instructions_of(replace(operated, message="Midline laparotomy."))


@pytest.mark.parametrize("name", ["Suspected Whipple disease", "Whipple disease, ruled out"])
def test_an_unconfirmed_diagnosis_that_the_tables_lack_is_not_told_to_the_patient(name):
    assert "Whipple" in instructions_of(diagnosis("Whipple disease", "", 1, "discharge"))
    assert "Whipple" not in instructions_of(diagnosis(name, "", 1, "discharge"))


def test_a_catheter_that_was_put_back_is_not_told_as_out():
    placed, out = event(Kind.PROCEDURE, "Foley catheter inserted", 5), note("AKI resolved. Foley removed.", 50)
    assert "Foley removed" in course_of(placed, out)
    assert "Foley removed" not in course_of(placed, out, note("Cannot void, Foley replaced.", 60))


def test_leave_to_bear_weight_ends_the_ban():
    assert "NWB" in handover_of(note("NWB LLE."), note("WBAT right leg.", 30))
    assert "NWB" not in handover_of(note("NWB LLE."), note("She may now bear weight as tolerated.", 30))


def test_a_headed_diagnosis_that_a_later_note_denies_heads_nothing():
    events = note("# Cholecystitis: Ceftriaxone."), note("Scan normal, so this is not cholecystitis.", 30)
    assert "\nCholecystitis" not in course_of(*events)
    assert "gallbladder" not in instructions_of(*events)


def test_a_change_of_mind_is_quoted_whatever_it_is_about():
    events = note("Gout flare. Pneumonia."), note("What we took for a rash was a tattoo.", 30)
    assert "What we took for a rash was a tattoo" in course_of(*events)


def test_a_sentence_is_not_quoted_without_the_next_that_takes_it_back():
    said = note("Fluids were restricted because of the cough. That was unnecessary.")
    assert "That was unnecessary" in course_of(said)
    assert "That was unnecessary" in course_of(said, diagnosis("Pneumonia", "J189", 1))


def test_a_cancer_that_the_surgeon_did_not_find_is_not_told_to_the_patient():
    assert "You have cancer" in instructions_of(*operation("Colon cancer.", "Same."))
    assert "cancer" not in instructions_of(*operation("Colon cancer.", "Stricture of the sigmoid."))


def test_the_narrative_below_a_postoperative_diagnosis_is_not_one():
    course = course_of(*operation("Belly pain.", "Omental infarct.\nThe ureter was preserved."))
    assert "Postoperative diagnosis: Omental infarct" in course
    assert "diagnosis: The ureter" not in course


def test_leave_to_drive_ends_the_ban():
    events = note("No driving for six months."), note("He may drive after 1 week.", 120)
    assert "No driving" in instructions_of(events[0], note("Wife will drive him. Asked whether he can drive.", 120))
    assert "No driving" not in instructions_of(*events)


def test_a_sentence_that_starts_with_it_brings_its_subject():
    said = note("A durotomy occurred. It was left alone because it was small.")
    assert "A durotomy occurred. It was left alone" in course_of(said, diagnosis("Pneumonia", "J189", 1))


def test_one_services_sign_off_is_not_the_patients_follow_up():
    assert "needed" not in instructions_of(replace(note("No f/u needed.", 120), name="consult"))


def test_a_reaction_that_was_only_feared_is_no_allergy():
    assert "allergy list" in course_of(note("Anaphylaxis to cefazolin, ?cross-reactivity, chart reviewed."))
    assert "allergy list" not in course_of(note("Anaphylaxis less likely."))


def test_a_denial_of_its_kin_revises_a_first_impression():
    first, later = replace(note("NSTEMI.", 2), name="admission"), note("The troponin is from strain, not ACS.", 30)
    assert "Later assessment: The troponin is from strain, not ACS" in course_of(first, later)
    assert "\nNSTEMI" not in course_of(first, later)


def test_a_history_that_a_note_calls_mislabelled_is_no_background():
    history = diagnosis("Type 2 diabetes", "", 1, "history")
    assert "include type 2 diabetes" in course_of(history, note("Eating."))
    assert "include type 2 diabetes" not in course_of(history, note("T1DM, previously mislabelled T2DM."))


def test_doubt_about_something_else_leaves_a_headed_diagnosis_alone():
    assert "in doubt" not in course_of(note("# Anemia: Start iron. Platelets stable, no concern for HIT."))


def test_a_last_line_is_not_about_the_problem_above_it():
    assert "- PCP 1 week" in handover_of(note("# Hyperkalemia: resolved.\nPCP 1 week.", 120))
