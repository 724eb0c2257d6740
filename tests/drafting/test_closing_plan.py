"""The last day's plan reaches the next clinician whole, and no earlier plan passes for it."""

import pytest
from msgspec.structs import replace

from tests.drafting.stays import course_of, event, instructions_of, note, order
from wardnote.core.log import Kind

LAST_MORNING = 120


def handed_over(*events):
    return course_of(*events).partition("[[Condition at discharge]]")[2]


def take_home(name):
    return event(Kind.DISCHARGE_MEDICATION, name, 122, text=name)


@pytest.mark.parametrize(
    "line",
    [
        "bone density scan 3/30",
        "pureed diet with thickened liquids",
        "compression wraps to both calves",
        "target weight 71 kg",
        "if the scan is clear, start warfarin and stop aspirin",
    ],
)
def test_an_order_of_the_last_day_is_handed_over_whatever_its_words(line):
    listed = take_home("aspirin"), take_home("warfarin")
    assert line in handed_over(note(f"# Pneumonia\n- {line}", LAST_MORNING), *listed).lower()


@pytest.mark.parametrize(
    "line", ["telemetry", "SSI", "pain 3/10", "fever resolved", "continue aspirin", "eating a soft diet"]
)
def test_ward_routine_news_and_what_the_list_has_are_not(line):
    assert line.lower() not in handed_over(note(f"# Pneumonia\n- {line}", LAST_MORNING), take_home("aspirin")).lower()


def test_a_bare_order_of_an_earlier_day_is_not():
    assert "wraps" not in handed_over(note("# Pneumonia\n- compression wraps to both calves", 30))


def test_a_long_plan_is_one_dated_list_and_its_closing_lines_belong_to_no_problem():
    text = "# Gout\n- low purine diet\n- keep the foot raised on two pillows whenever he is sitting\nDr. Okoye 3/20"
    assert (
        "For the next clinician (progress note, 7 March):\n- Gout: low purine diet.\n"
        "- Keep the foot raised on two pillows whenever he is sitting.\n- Dr. Okoye 3/20."
    ) in handed_over(note(text, LAST_MORNING))
    assert "Your next visit: Dr. Okoye 3/20." in instructions_of(note(text, LAST_MORNING))


def test_a_diet_that_is_copied_into_the_last_note_reaches_the_patient_unless_a_later_one_replaces_it():
    first, last = note("# Gout\n- soft diet", 30), note("# Gout\n- soft diet", LAST_MORNING)
    assert "Soft diet" not in instructions_of(first)
    assert "Soft diet" in instructions_of(first, last)
    assert "Soft diet" not in instructions_of(first, last, note("On a regular diet.", LAST_MORNING + 1))


def test_a_foreseen_need_that_the_last_note_drops_is_not_handed_over_and_never_told():
    foreseen = note("# AKI\n- may need outpatient dialysis", 30)
    assert "may need outpatient dialysis" in handed_over(foreseen)
    assert "dialysis" not in handed_over(foreseen, note("# AKI\nRecovered.", LAST_MORNING))
    assert "dialysis" not in instructions_of(foreseen)


def test_an_order_without_an_object_keeps_the_sentence_before_it():
    written = note("# Gout\nThe rash is from allopurinol. Will stop permanently.", 30)
    assert "rash is from allopurinol; Will stop permanently" in handed_over(written)
    assert ": Will stop" not in instructions_of(written)


def test_a_looser_limit_on_weight_replaces_the_first():
    notes = note("NWB LLE.", 30), note("May now partial weight bear in the boot.", LAST_MORNING)
    assert "no weight" in instructions_of(notes[0])
    assert "no weight" not in instructions_of(*notes)
    assert "in the boot" in instructions_of(*notes)


def test_us_is_the_consultants_service():
    consult = replace(note("Follow up with us in 3 weeks.", 30), name="consult", detail="Urology consult note")
    assert "Follow up with urology in 3 weeks." in instructions_of(consult)
    assert "(urology consult note, 3 March)" in handed_over(consult)
    assert "[[Put this in plain words]]" in instructions_of(replace(consult, detail="Consult"))


def test_the_drug_offered_in_place_of_nsaids_does_not_read_as_forbidden():
    told = instructions_of(note("Avoid NSAIDs, acetaminophen for pain.", LAST_MORNING))
    assert "Avoid pain pills like ibuprofen (NSAIDs); you may use acetaminophen for pain." in told


def test_what_a_discharge_waits_for_is_no_pending_result():
    assert "Pending" not in course_of(note("pending echo, PT eval", 70, "discharge_disposition"))
    assert "Pending biopsy results" in course_of(note("pending biopsy results", 70, "discharge_disposition"))


def test_a_hold_is_told_with_its_end():
    notes = (
        note("# Atrial fibrillation\nHold diltiazem in setting of sepsis."),
        note("# Atrial fibrillation\n- resume diltiazem", 50),
    )
    assert "Resume diltiazem (progress note, 4 March)" in course_of(*notes)


def test_a_hold_of_low_dose_heparin_is_not_handed_over():
    held, home = note("Holding enoxaparin because of low platelets.", 30), event(Kind.HOME_MEDICATION, "senna")
    assert "Holding" not in handed_over(held, home, order("enoxaparin", dose="40 mg"))
    assert "Holding" in handed_over(held, home, order("enoxaparin", dose="80 mg"))


def test_in_prose_the_plan_runs_from_its_first_order_to_the_end():
    told = handed_over(
        note("Lungs with few crackles. Clinic in 2 weeks. Ace wraps to both legs. Teaching done.", LAST_MORNING)
    )
    assert "Ace wraps" in told
    assert "crackles" not in told
    assert "Teaching" not in told


def test_a_therapists_last_advice_reaches_the_clinician_and_not_the_patient():
    first, last = (
        replace(note(f"Recommend {diet}.", hours, ""), name="note", detail="SLP note")
        for diet, hours in (("pureed solids", 30), ("soft solids", 60))
    )
    assert "Recommend soft solids (SLP note, 4 March)" in handed_over(first, last)
    assert "pureed" not in handed_over(first, last)
    assert "solids" not in instructions_of(first, last)


@pytest.mark.parametrize(
    "text",
    ["He will rest after discharge and she will manage the pills.", "Met his son. He should drive after discharge."],
)
def test_a_relative_is_not_turned_into_the_patient(text):
    assert "ou will manage" not in instructions_of(note(text))
    assert "ou should drive" not in instructions_of(note(text))
    assert text[-15:] in instructions_of(note(text))


@pytest.mark.parametrize(
    ("line", "is_a_clot"),
    [("DVT: Lovenox 40", False), ("DVT: SQH", False), ("DVT: Lovenox 80 BID", True), ("DVT: on heparin", True)],
)
def test_a_surgeons_label_for_prophylaxis_is_no_clot(line, is_a_clot):
    assert ("blood clot" in instructions_of(note(f"Walking well.\n{line}"))) == is_a_clot


def test_a_label_ends_with_its_line():
    assert "Gout: Staples" not in course_of(note("Gout: prednisone\nStaples out in clinic.", LAST_MORNING))
    assert "Gout: staples" in course_of(note("Gout: prednisone\n- staples out in clinic", LAST_MORNING))


def test_time_to_clear_casts_no_doubt():
    assert "skin infection" in instructions_of(note("# Cellulitis\nThe redness will take weeks to clear."))


@pytest.mark.parametrize(
    "text",
    [
        "# Pulmonary embolism\n- CTA ordered\nCTA negative, ruled out.",
        "Pulmonary embolism: CTA ordered\nScan was negative.",
    ],
)
def test_a_line_below_its_problem_can_still_rule_it_out(text):
    assert "blood clot" not in instructions_of(note(text))


def test_a_wrapped_stop_keeps_its_drug():
    text = "- Because of the kidney injury she should stop taking her home\nLasix until seen in clinic\n- low salt diet"
    assert "stop taking her home Lasix" in handed_over(note(text, LAST_MORNING))


def test_a_firm_order_outlives_the_guess_beside_it():
    notes = note("Follow up with pulmonology in 2 weeks, may need biopsy.", 30), note("Doing well.", LAST_MORNING)
    assert "pulmonology in 2 weeks" in instructions_of(*notes)


@pytest.mark.parametrize("later", ["He may now weight bear if the X-ray shows healing.", "NWB right arm."])
def test_a_limit_on_weight_outlives_a_proviso_and_another_limb(later):
    assert "left leg for 6 weeks" in instructions_of(note("NWB left leg for 6 weeks.", 30), note(later, LAST_MORNING))


def test_an_order_that_the_list_stops_is_not_handed_over():
    written, stop = note("- resume warfarin 5 mg daily", LAST_MORNING), replace(take_home("warfarin"), status="stopped")
    assert "Resume warfarin" in handed_over(written)
    assert "Resume warfarin" not in handed_over(written, stop)


@pytest.mark.parametrize("mark", ["-", "[ ] "])
def test_a_tight_bullet_or_a_box_starts_a_new_item(mark):
    text = f"{mark}Check sodium twice weekly and wean the tablets when it is normal\n{mark}Clinic in 2 weeks"
    assert "- Clinic in 2 weeks" in handed_over(note(text, LAST_MORNING))


def test_a_part_of_an_examination_that_was_deferred_is_no_task():
    assert "deferred" not in handed_over(note("Gait deferred.", 30))
