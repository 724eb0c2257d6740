import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scoring.stay import LOG
from wardnote.core.draft import Candidate, Paragraph, Provenance
from wardnote.core.facts import IMPORTANT, Fact, Verdict, blank
from wardnote.core.log import Outcome
from wardnote.core.settings import load_settings
from wardnote.scoring.stage import gate

SETTINGS = load_settings(judge="none")


def fact(text, *names, kind="lab", weight=IMPORTANT):
    cited = tuple(f"e{index}" for index, event in enumerate(LOG.events) if event.name.lower() in names)
    return Fact(kind, text, cited, names, weight)


ARRIVAL = fact("A 67-year-old man came to the emergency department on 3 March 2026 for dyspnea and fever.", "ambulance")
CREATININE = fact("Creatinine was 1.8 mg/dL on arrival, peaked at 2.6 on 4 March and was 1.1 on 9 March.", "creatinine")
HEMOGLOBIN = fact("Hemoglobin was 6.8 g/dL on 5 March.", "hemoglobin")
ORDERED = fact("Intravenous furosemide was ordered from 6 to 8 March.", "furosemide", kind="drug")
GIVEN = fact("Ceftriaxone was given from 5 to 9 March.", "ceftriaxone", kind="drug")
CODED = fact("Pneumonia was coded.", "pneumonia, unspecified organism", kind="diagnosis")
LAY = fact("You had trouble breathing and a fever.", "dyspnea, fever")
LAY_DRUG = fact("Your care team ordered medicine to remove extra fluid.", "furosemide", kind="drug")


def candidate(*paragraphs, outcome=Outcome.HOME, **fields):
    provenance = Provenance("local", "a model", "grounded")
    return Candidate(encounter_id="A1", outcome=outcome, paragraphs=list(paragraphs), provenance=provenance, **fields)


def gated(facts, text, section="hospital_course", **fields):
    draft = gate(candidate(Paragraph(section, "", facts, model_text=text, **fields)), LOG, SETTINGS)
    return getattr(draft.sections, section).sentences, draft.withheld


def section_of(facts):
    return "discharge_instructions" if facts[0].text.startswith("You") else "hospital_course"


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ([ARRIVAL], "On March 3, 2026, a 67-year-old male presented to the ED with fever and shortness of breath."),
        (
            [CREATININE],
            "His creatinine rose from 1.8 mg/dL on arrival to a peak of 2.6 on 4 March, then fell to 1.1 by 9 March.",
        ),
        (
            [CREATININE],
            "Creatinine was 1.8 mg/dL on arrival. It peaked at 2.6 mg/dL on 4 March and was 1.1 mg/dL on 9 March.",
        ),
        (
            [ORDERED, GIVEN],
            "IV furosemide was ordered from March 6 to March 8, and he received ceftriaxone from 5 to 9 March.",
        ),
        ([CREATININE], "Creatinine rose from 1.8 mg/dL on arrival to 2.6 on 4 March and was 1.1 on 9 March."),
        (
            [fact("Your kidney test was high, then went back to normal.")],
            "Your kidney test was high but went back to normal.",
        ),
        (
            [fact("Intravenous vancomycin and intravenous ceftriaxone were given.", "vancomycin", "ceftriaxone")],
            "He received intravenous vancomycin and ceftriaxone.",
        ),
        (
            [fact("A blood culture taken on 3 March grew Escherichia coli.", "blood culture")],
            "A blood culture taken on 3 March revealed Escherichia coli.",
        ),
        ([LAY], "You had a fever and were short of breath."),
        ([LAY, LAY_DRUG], "You had trouble breathing and a fever, and your doctors ordered a water pill."),
    ],
)
def test_a_faithful_wording_passes_with_the_citations_of_its_facts(facts, text):
    sentences, withheld = gated(facts, text, section_of(facts))
    assert withheld == []
    assert " ".join(sentence.text for sentence in sentences) == text
    assert {sentence.written_by for sentence in sentences} == {"model"}
    assert {c for sentence in sentences for c in sentence.evidence} >= {c for told in facts for c in told.evidence}


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ([CREATININE, HEMOGLOBIN], "Creatinine was 6.8 mg/dL on 5 March."),
        ([CREATININE], "Creatinine was 1.8 mg/dL on arrival, peaked at 2.6 on 9 March and was 1.1 on 4 March."),
        ([CREATININE], "Creatinine was 1.8 mg/dL on arrival and 1.1 on 9 March."),
        ([HEMOGLOBIN], "Hemoglobin was 7 g/dL on 5 March."),
        ([HEMOGLOBIN], "Hemoglobin was 6.8 g/dL on 5 March, indicating anemia."),
        ([HEMOGLOBIN], "Hemoglobin rose to 6.8 g/dL on 5 March."),
        ([HEMOGLOBIN], "Hemoglobin was not 6.8 g/dL on 5 March."),
        ([HEMOGLOBIN], "Mr. Smith had a hemoglobin of 6.8 g/dL on 5 March."),
        ([HEMOGLOBIN], "Her hemoglobin was 6.8 g/dL on 5 March."),
        ([HEMOGLOBIN], "Your hemoglobin was 6.8 g/dL on 5 March."),
        ([HEMOGLOBIN], "**Hemoglobin** was 6.8 g/dL on 5 March."),
        ([HEMOGLOBIN], "Hemoglobin was 6.8 g/dL on 5 March and"),
        ([ORDERED], "He was treated with intravenous furosemide from 6 to 8 March."),
        ([ORDERED], "Intravenous furosemide was started on 6 March and stopped on 8 March."),
        ([ORDERED], "He was on intravenous furosemide from 6 to 8 March."),
        ([ORDERED], "Furosemide was ordered from 6 to 8 March."),
        ([CREATININE], "Creatinine rose from 1.8 mg/dL on arrival to 2.6 on 4 March and then to 1.1 on 9 March."),
        ([fact("Care moved to nephrology on 6 March.", "nephrology")], "Nephrology was moved to 6 March."),
        ([GIVEN], "Only ceftriaxone was given from 5 to 9 March."),
        ([GIVEN], "Planned ceftriaxone was given from 5 to 9 March."),
        ([HEMOGLOBIN], "Hemoglobin was severely low at 6.8 g/dL on 5 March."),
        ([fact("He was in intensive care from 3 to 6 March.")], "He was in the hospital from 3 to 6 March."),
        ([ORDERED], "Intravenous furosemide was ordered from 6 to 8 March for diuresis."),
        ([fact("INR was 2.2 on 5 March.", "hemoglobin")], "Inr was 2.2 on 5 March."),
        ([GIVEN], "Ceftriaxone was given from 5 to 9 March, and he is to take ceftriaxone."),
        ([fact("He was admitted on 3 March 2026.")], "A 3 March 2026 patient was admitted."),
        ([CODED], "He had pneumonia."),
        ([CODED, GIVEN], "Ceftriaxone was given from 5 to 9 March for pneumonia, which was coded."),
        ([ARRIVAL], "A man came to the emergency department on 3 March 2026 for dyspnea and fever."),
        ([fact("The left atrium was severely ___.", "ct scan")], "The left atrium was severely dilated."),
        ([LAY], "You had dyspnea and a fever."),
        ([LAY_DRUG], "You got medicine to remove extra fluid."),
        ([LAY_DRUG], "Take medicine to remove extra fluid."),
    ],
)
def test_an_unfaithful_wording_is_withheld_and_the_facts_restored(facts, text):
    sentences, withheld = gated(facts, text, section_of(facts))
    assert [(sentence.text, sentence.written_by) for sentence in sentences] == [(told.text, "record") for told in facts]
    assert [entry.text for entry in withheld] == [text]
    assert withheld[0].reason.strip()


def test_a_dropped_fact_and_a_blank_keep_their_places_and_each_sentence_cites_its_own():
    worded = ["On 5 March, hemoglobin was 6.8 g/dL.", "He received ceftriaxone from 5 to 9 March."]
    sentences, _ = gated([HEMOGLOBIN, blank("Cause"), ORDERED, GIVEN], " ".join(worded))
    assert [sentence.text for sentence in sentences] == [worded[0], "[[Cause]]", ORDERED.text, worded[1]]
    assert [sentence.written_by for sentence in sentences] == ["model", "template", "record", "model"]
    assert [sentence.evidence for sentence in sentences] == [HEMOGLOBIN.evidence, (), ORDERED.evidence, GIVEN.evidence]


def test_a_loop_is_told_once():
    sentences, withheld = gated([HEMOGLOBIN], "On 5 March, hemoglobin was 6.8 g/dL. " * 6, cut_off=True)
    assert (len(sentences), len(withheld)) == (1, 5)


def test_the_last_sentence_of_a_cut_off_text_is_withheld_even_if_it_ends_in_a_stop():
    sentences, withheld = gated([HEMOGLOBIN], "On 5 March, hemoglobin was 6.8.", cut_off=True)
    assert (sentences[0].written_by, len(withheld)) == ("record", 1)


def test_it_is_not_left_without_the_sentence_that_it_refers_to():
    text = "Creatinine was 9.9 mg/dL on arrival. It peaked at 2.6 on 4 March."
    peak = fact("Creatinine peaked at 2.6 on 4 March.", "creatinine")
    sentences, _ = gated([HEMOGLOBIN, peak], text)
    assert [sentence.text for sentence in sentences] == [HEMOGLOBIN.text, peak.text]


FACTS = [CREATININE, HEMOGLOBIN, ORDERED, GIVEN]


@given(st.lists(st.sampled_from(" ".join(told.text for told in FACTS).split()), max_size=40))
def test_whatever_the_model_writes_every_value_and_drug_is_told(words):
    text = " ".join(sentence.text for sentence in gated(FACTS, " ".join(words))[0]).lower()
    assert all(part in text for part in ("1.8", "2.6", "1.1", "6.8", "furosemide", "ordered", "ceftriaxone"))


def test_a_whole_section_loses_what_fails_and_gains_what_it_lacks():
    minor = fact("Sodium was 138 mEq/L on arrival.", "sodium", weight=1)
    paragraphs = [
        Paragraph("hospital_course", "Kidneys", [HEMOGLOBIN, ORDERED, minor, GIVEN, blank("Plan")]),
        Paragraph("discharge_instructions", "Why", [LAY]),
        Paragraph("discharge_instructions", "Medicines", [blank("Discharge medicine list")]),
    ]
    free_text = {
        "hospital_course": "Hgb was 6.8 on 3/5. He was intubated on 3/3. He received Lasix. He had a stroke.",
        "discharge_instructions": "You had a fever and trouble breathing. Continue ceftriaxone. You have diabetes.",
    }
    draft = gate(candidate(*paragraphs, free_text=free_text), LOG, SETTINGS)
    course, instructions = draft.sections.hospital_course, draft.sections.discharge_instructions
    kept = ["Hgb was 6.8 on 3/5.", "He was intubated on 3/3.", ORDERED.text, GIVEN.text, "[[Plan]]"]
    assert [sentence.text for sentence in course.sentences] == kept
    assert [s.text for s in instructions.sentences] == [
        "You had a fever and trouble breathing.",
        "[[Discharge medicine list]]",
    ]
    assert len(draft.withheld) == 4
    assert [omission.text for omission in draft.omissions] == [minor.text]


def test_every_citation_is_resolved_and_a_death_has_no_instructions():
    advice = Fact("advice", "Call 911.", verdict=Verdict.STANDARD, verbatim=True)
    paragraphs = [Paragraph("hospital_course", "", [HEMOGLOBIN]), Paragraph("discharge_instructions", "", [advice])]
    lists = {"pending_results": [ORDERED], "medication_review": [GIVEN], "left_out": [CREATININE]}
    draft = gate(candidate(*paragraphs, outcome=Outcome.DIED, **lists), LOG, SETTINGS)
    assert draft.sections.discharge_instructions is None
    assert set(draft.evidence) == {citation for told in FACTS for citation in told.evidence}
    assert [omission.text for omission in draft.omissions] == [CREATININE.text]


def test_the_gate_imports_no_model():
    code = "import sys, wardnote.scoring.stage; print({'torch', 'transformers'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
