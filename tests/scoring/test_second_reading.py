"""A sentence with a word that the tables lack: its exact parts are checked first, and only then is a judge asked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.scoring.stay import EVENTS, at, billed, event, note, stay_with
from wardnote.core.log import Kind
from wardnote.core.settings import load_settings
from wardnote.scoring.checks.checker import Checker
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.short_forms import ShortForms
from wardnote.scoring.checks.statements import Rigor
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.judges import open_judge

LOG = stay_with(
    *EVENTS,
    billed(8, "Amyotrophic lateral sclerosis", "ICD10CM:G1221"),
    event(at(3), Kind.DIAGNOSIS, "Hernia repair, no prior MI", status="history"),
    note(at(5), "Orthostatics 136/72 lying and 102/60 standing."),
    event(at(4), Kind.DEVICE, "Chest Tube"),
    event(at(3, 10), Kind.COMPLAINT, "Hematochezia"),
    note(at(4), "Itching during vancomycin. CMV stain negative. Wound swab grew MRSA. New ileus."),
    note(at(4), "Colonoscopy before discharge. Continue furosemide."),
    note(at(7), "There is a left adrenal nodule. Surgery was put off because no room was free."),
)
RECORD = Record(LOG)


def check(sentence, judge=None, rigor=Rigor.AUTHOR):
    return Checker(RECORD, [], rigor, judge=judge).check(read(sentence, RECORD.calendar))


def agreeable(passages, sentence):
    return True


def test_the_judge_sees_the_row_under_its_generic_name_and_has_the_last_word():
    asked = []
    sentence = "Rocephin 2 g was dutifully given on 3/5."
    assert not check(sentence, lambda *question: asked.append(question)).supported
    [(premise, hypothesis)] = asked
    assert "given ceftriaxone" in premise
    assert hypothesis == "Ceftriaxone 2 g was dutifully given on day 3."
    assert check(sentence, agreeable).evidence


@pytest.mark.parametrize(
    "sentence",
    [
        "Rocephin 1 g was dutifully given on 3/5.",
        "Rocephin 2 g was dutifully given on 3/4.",
        "Oral Rocephin was dutifully given.",
        "Zorblamide was dutifully given.",
        "He was dosed with glucagon.",
        "He was treated with antipsychotics for the itching.",
        "Sepsis prompted discontinuation of the chest tube.",
        "E. coli was isolated from the urine.",
        "Creatinine was a worrying 2.6 on 3/6.",
        "Creatinine ebbed to 2.6.",
        "Ceftriaxone was given first, and vancomycin only afterwards.",
        "He had a thoracentesis before any antibiotics were given.",
        "Creatinine at diagnosis was 1.1.",
        "He has a history of a heart attack.",
        "Hemoglobin fell to 9.1 on 3/9.",
        "The wound swab grew MSSA.",
        "He had CMV.",
        "He had a colonoscopy before discharge.",
        "There is a worrying right adrenal nodule.",
        "He was febrile to 101.8 with a creatinine of 1.1.",
        "Creatinine fell from 2.6 to 1.5 over five days.",
        "Ceftriaxone was started five days after vancomycin.",
        "Ceftriaxone was first given on 3/7.",
        "Hemoglobin was still falling at discharge.",
        "He did not require mechanical ventilation.",
        "Furosemide was never given.",
        "Discharge medications included cefpodoxime, sodium and atorvastatin.",
    ],
)
def test_no_judge_can_pass_a_wrong_exact_part(sentence):
    assert not check(sentence, agreeable).supported


@pytest.mark.slow
@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("E. coli was isolated from the bloodstream.", "E. coli was isolated from the urine."),
        ("He itched while vancomycin was running.", "He itched while ceftriaxone was running."),
        ("He itched as a reaction to vancomycin.", "The itching was a reaction to ceftriaxone."),
        ("He developed an ileus.", "His ileus responded well."),
        ("The stay was complicated by a new ileus.", "His ileus was managed with appropriate medications."),
        ("Hematochezia brought him to the hospital.", "He presented with hematemesis."),
        ("Surgery was postponed for lack of a room.", "The ileus was caused by the adrenal nodule."),
    ],
)
def test_the_default_judge_tells_a_rewording_from_an_error(true, false):
    judge = open_judge(load_settings())
    assert [check(sentence, judge).supported for sentence in (true, false)] == [True, False]


def test_a_draft_gets_no_cause_and_no_synonym_from_a_judge():
    for sentence in ("The ileus was caused by the adrenal nodule.", "He had hematemesis."):
        assert not check(sentence, agreeable, Rigor.DRAFT).supported


@pytest.mark.parametrize(
    "sentence",
    [
        "He was febrile to 101.8 with a creatinine of 1.8.",
        "Creatinine fell from 2.6 to 1.5 over two days.",
        "Creatinine rose from 1.8 on admission to 2.6.",
        "Creatinine peaked at 2.6 and then trended down.",
        "Ceftriaxone was started two days after vancomycin.",
        "He was admitted, and creatinine was 2.6 the next day.",
        "There was no CMV.",
        "He did not require dialysis.",
        "Glucagon was ordered but never given.",
        "His blood pressure was 88 over 52.",
        "He had hypokalaemia.",
        "Hypokalemia was corrected with potassium chloride.",
        "AKI: Cr 1.8 on arrival.",
        "Sepsis: blood cultures grew E. coli.",
        "He remained on the ventilator on 3/4.",
    ],
)
def test_supported_without_a_judge(sentence):
    finding = check(sentence)
    assert finding.supported, finding.reason


@pytest.mark.parametrize("verb", ["will continue", "is to take", "is to continue"])
def test_a_draft_may_send_home_only_what_the_discharge_list_has(verb):
    assert check(f"He {verb} cefpodoxime.", rigor=Rigor.DRAFT).supported
    assert check(f"He {verb} furosemide.", agreeable, Rigor.DRAFT).verdict == "contradicted"


def test_an_unknown_acronym_is_read_by_the_stays_own_diagnoses():
    assert ShortForms(LOG).spelled_out("ALS, CT and XYZ") == "amyotrophic lateral sclerosis, CT and XYZ"


WORDS = "Cr 2.6 Rocephin 2 g on 3/5 no rose first itching nodule left after for with two days , ; ( ) was next day"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=12))
def test_whatever_is_supported_cites_the_record(words):
    finding = check(" ".join(words), agreeable)
    assert finding.evidence or not finding.supported


@pytest.mark.parametrize("wording", ["Swab positive for influenza {}.", "Group {} strep grew.", "Type {} dissection."])
@pytest.mark.parametrize(("told", "other"), ["AB", "BA"])
def test_no_judge_can_swap_the_letter_of_a_kind(wording, told, other):
    record = Record(stay_with(*EVENTS, note(at(4), wording.format(told))))
    checker = Checker(record, [], Rigor.AUTHOR, judge=agreeable)
    verdicts = [checker.check(read(wording.format(letter), record.calendar)).supported for letter in (told, other)]
    assert verdicts == [True, False]
