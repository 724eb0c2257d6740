"""Every demo stay, checked against the raw tables."""

import copy
import statistics

import pytest

from tests.drafting.raw_tables import sentences
from wardnote.scoring.patient_language import error_prone, reading_grade


@pytest.fixture(params=["full", "as of discharge"])
def drafts(request, demo_drafts):
    return demo_drafts[request.param]


def faults(check, drafts):
    return {encounter: found for encounter, draft in drafts.items() if (found := check(draft))}


def test_every_stay_is_drafted(drafts, raw):
    assert drafts.keys() == {row["hadm_id"] for row in raw.table("hosp/admissions").values()}


def test_no_drug_is_foreign_to_the_stay(drafts, raw):
    assert faults(raw.foreign_drugs, drafts) == {}


def test_each_number_matches_its_cited_row(drafts, raw):
    assert faults(raw.wrong_numbers, drafts) == {}


def test_deaths_intensive_care_operations_and_cultures_are_stated(drafts, raw):
    assert faults(raw.unstated, drafts) == {}


def test_every_statement_is_cited(drafts):
    for draft in drafts.values():
        for each in sentences(draft):
            assert each["verdict"] in ("supported", "standard", "blank")
            assert bool(each["evidence"]) == (each["verdict"] == "supported"), each
            assert set(each["evidence"]) <= draft["evidence"].keys()


def test_courses_are_short(drafts):
    words = [len(draft["sections"]["hospital_course"]["text"].split()) for draft in drafts.values()]
    assert 150 <= statistics.median(words) <= 450
    assert max(words) < 900


def test_instructions_are_easy_to_read_and_list_no_hospital_order(drafts):
    for draft in drafts.values():
        if instructions := draft["sections"]["discharge_instructions"]:
            assert reading_grade(instructions["text"]) <= 7
            assert not error_prone(instructions["text"])
            assert "Your medicines: [[Discharge medicine list: new, changed, stopped]]\n" in instructions["text"]


def test_nothing_from_billing_is_known_at_discharge(demo_drafts):
    for draft in demo_drafts["as of discharge"].values():
        assert not [
            row for row in draft["evidence"].values() if "diagnoses_icd" in row["source"] or "drg" in row["source"]
        ]
        assert "[[Principal diagnosis]]" in draft["sections"]["hospital_course"]["text"]


@pytest.mark.parametrize(
    ("check", "right", "wrong"),
    [
        ("foreign_drugs", "Azithromycin", "Meropenem"),
        ("wrong_numbers", "677", "667"),
        ("wrong_numbers", "1.6 mg/dL", "1.6 mEq/L"),
        ("wrong_numbers", "Glucose was", "Lactate was"),
        ("wrong_numbers", "165 on 23", "165 on 21"),
    ],
)
def test_the_checks_catch_a_planted_error(demo_drafts, raw, check, right, wrong):
    draft = copy.deepcopy(demo_drafts["full"]["22326517"])
    for each in sentences(draft):
        each["text"] = each["text"].replace(right, wrong)
    assert getattr(raw, check)(draft)


def test_the_checks_catch_a_dropped_pending_culture(demo_drafts, raw):
    assert raw.unstated(demo_drafts["full"]["22326517"] | {"pending_results": []})
