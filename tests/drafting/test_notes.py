import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.conftest import ROOT
from tests.drafting.stays import course_of, draft_of, event, instructions_of, note, order
from wardnote.core.decisions import Category, Decision, Decisions
from wardnote.core.log import Kind


def test_text_copied_forward_counts_once():
    plan = "# Pneumonia: Likely due to aspiration."
    course = course_of(note(plan, 3), note(plan, 27), note(plan, 51))
    assert course.count("aspiration") == 1
    assert "(progress note, 2 March)" in course


def test_a_later_note_overrules_an_earlier_one():
    events = note("Lisinopril was held because of hypotension.", 3), note("Lisinopril was restarted.", 50)
    assert "held" not in course_of(*events) + instructions_of(*events)


def test_a_drug_that_was_ordered_again_is_not_told_to_the_patient_as_stopped():
    stop = note("Apixaban was held because of bleeding.")
    assert "Apixaban was held" in instructions_of(stop)
    assert "held" not in instructions_of(stop, order("Apixaban", 60))


def test_a_diagnosis_that_is_later_ruled_out_heads_no_paragraph():
    events = note("# Pulmonary embolism: Likely, given the hypoxia."), note("Pulmonary embolism was ruled out.", 30)
    assert "Likely" not in course_of(*events)
    assert "clot" not in instructions_of(*events)


@pytest.mark.parametrize(
    "plan", ["# Possible pneumonia: Given the cough, start ceftriaxone.", "His mother had pneumonia due to flu."]
)
def test_a_doubt_or_a_relative_is_not_the_patients_diagnosis(plan):
    assert "pneumonia" not in instructions_of(note(plan))


def test_a_de_identified_blank_is_never_filled():
    report = event(Kind.NOTE, "radiology", message="IMPRESSION: The left atrium is severely ___.", group="1")
    assert "left atrium is severely ___." in course_of(report)


def test_a_tagged_decision_is_told_and_cited_to_its_words():
    text = "# Cirrhosis: He looks well. He slept soundly. We aim for a urine output above the intake."
    start = text.index("We aim")
    decisions = Decisions(spans=[Decision(1, start, len(text) - 1, Category.TREATMENT_GOAL)])
    assert "We aim" not in course_of(note(text))
    draft = draft_of(note(text), decisions=decisions)
    (told,) = [each for each in draft.sections.hospital_course.sentences if "We aim" in each.text]
    assert told.heading == "Cirrhosis"
    assert draft.evidence[told.evidence[0]].message == text[start:]


@pytest.mark.slow
def test_what_only_the_notes_decide_reaches_each_example_draft(wardnote):
    decided = {
        "medical": ("stress test is deferred", "Spironolactone was stopped because", "heart failure clinic"),
        "surgical": ("suppression test is deferred", "Oxycodone was stopped because", "surgery clinic"),
        "obstetric": ("tolerance test is deferred", "Labetalol was stopped because", "obstetric clinic"),
        "intensive-care": ("Iron studies are deferred", "Empagliflozin was stopped because", "with urology"),
    }
    done = wardnote(
        "draft", *(ROOT / "examples" / f"{name}.csv" for name in decided), "--writer", "record", "--format", "json"
    )
    drafts = [json.loads(line) for line in done.stdout.splitlines()]
    for phrase in (phrase for phrases in decided.values() for phrase in phrases):
        ((draft, told),) = [
            (draft, each)
            for draft in drafts
            for each in draft["sections"]["hospital_course"]["sentences"]
            if phrase in each["text"]
        ]
        assert told["heading"].startswith("For the next clinician")
        assert phrase in draft["evidence"][told["evidence"][0]]["message"]
        assert told["evidence"] in [
            each["evidence"] for each in draft["sections"]["discharge_instructions"]["sentences"]
        ]


@given(st.decimals("0.1", "99.9", places=1), st.sampled_from(["IMPRESSION: ", "IMPRESSION:\n1. ", "Findings: "]))
def test_a_quoted_measurement_keeps_every_digit(size, label):
    report = event(Kind.NOTE, "radiology", message=f"{label}{size} cm left subdural hematoma.", group="1")
    assert f": {size} cm left subdural hematoma." in course_of(report)


@pytest.mark.parametrize(
    "plan", ["# Stroke: MRI negative", "# Stroke: unlikely", "# ?Stroke - CT done", "# r/o stroke\n- MRI"]
)
def test_a_heading_that_its_own_lines_doubt_is_no_diagnosis(plan):
    assert "stroke" not in instructions_of(note(plan)).lower()
    assert "Considered or in doubt" in course_of(note(plan))
    assert "You had a stroke" in instructions_of(note("# Stroke: MRI shows an infarct"))


def test_a_wrapped_line_keeps_its_negation():
    course = course_of(note("# Septic shock\nSource\nunclear. Will not\ngive steroids because of the ulcer."))
    assert "Will not give steroids" in course


def test_an_arrest_and_a_limit_on_resuscitation_that_only_a_note_records_are_told():
    draft = draft_of(event(Kind.CODE_STATUS, "Full code"), note("PEA arrest, ROSC after 12 min. Now DNR.", 40, ""))
    assert re.search("PEA arrest(?s:.*)Now DNR", draft.sections.hospital_course.text)
    assert "may disagree" in draft.warnings[0]


def test_a_result_that_the_last_note_awaits_is_pending():
    assert [item.text for item in draft_of(note("Celiac serology pending.", 120)).pending_results] == [
        "Celiac serology pending (progress note, 7 March)."
    ]


def test_an_overdose_in_a_heading_brings_the_crisis_line():
    assert "988" in instructions_of(note("# Intentional acetaminophen OD - antidote complete"))


def test_an_addendum_is_never_cut_from_its_report():
    text = (
        "IMPRESSION: "
        + "".join(f"Finding {letter} is stable. " for letter in "ABCDEF")
        + "No free air.\nADDENDUM: There is free air."
    )
    assert "There is free air." in course_of(event(Kind.NOTE, "radiology", message=text, group="1"))


def test_the_babys_code_status_and_results_are_not_the_mothers():
    draft = draft_of(note("Baby is now DNR. Infant blood culture is pending.", 100, ""))
    assert "DNR" not in draft.sections.hospital_course.text.split("discharged")[0].split("\n\n")[-1]
    assert draft.pending_results == []


def test_the_patient_is_not_sent_to_a_visit_that_a_later_note_cancels():
    visit = note("Follow up in the infusion clinic on April 9.", 30, "")
    assert "April 9" in instructions_of(visit)
    assert "Follow up in the infusion" not in instructions_of(visit, note("The April 9 visit is cancelled.", 100, ""))


def test_a_quoted_pronoun_keeps_its_antecedent():
    story = note(
        "The mother is 30 and healthy. She was admitted with preeclampsia.", section="history_of_present_illness"
    )
    assert "The mother is 30 and healthy. She was admitted" in course_of(story)
