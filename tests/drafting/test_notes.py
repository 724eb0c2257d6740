import json

import pytest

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
    text = "# Cirrhosis: He looks well. We aim for a urine output above the intake."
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
        assert told["heading"] == "For the next clinician"
        assert phrase in draft["evidence"][told["evidence"][0]]["message"]
        assert told["evidence"] in [
            each["evidence"] for each in draft["sections"]["discharge_instructions"]["sentences"]
        ]
