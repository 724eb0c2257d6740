"""What a draft says of doses, orders, lines and results, where a loose reading would be wrong."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.drafting.stays import ADMITTED, at, course_of, diagnosis, dose, draft_of, event, instructions_of, lab, order
from wardnote.core.log import Kind, Vital

DRIP = order("Heparin", route="IV", frequency="ASDIR", end=at(200))
HUNG = dose("Heparin", route="IV", frequency="continuous")


def stop(name, hours):
    return event(Kind.OTHER, name, hours, status="stopped", route="IV")


def test_an_infusion_that_was_taken_down_is_no_longer_ordered():
    assert "Still ordered at discharge: intravenous heparin" in course_of(DRIP, HUNG)
    course = course_of(DRIP, HUNG, stop("Heparin", 75))
    assert "Still ordered" not in course
    assert "heparin was given from 2 to 5 March" in course


def test_an_infusion_that_was_hung_again_still_runs():
    again = dose("Heparin", 30, route="IV", frequency="continuous")
    assert "Still ordered at discharge" in course_of(DRIP, HUNG, stop("Heparin", 28), again)


def test_the_end_of_one_bag_does_not_end_a_scheduled_drug():
    events = order("Vancomycin", route="IV", frequency="Q12H"), dose("Vancomycin", 120, route="IV")
    assert "Still ordered at discharge" in course_of(*events, stop("Vancomycin", 121))


@given(st.sets(st.integers(0, 5), min_size=2))
def test_a_plain_period_has_a_dose_on_every_day(days):
    course = course_of(*(dose("Ceftriaxone", 24 * day + 1) for day in days))
    is_unbroken = len(days) == max(days) - min(days) + 1
    assert ("was given from" in course) == is_unbroken
    if listed := re.search(r"was given on (\d[\d, and]*) March", course):
        assert set(map(int, re.findall(r"\d+", listed[1]))) == {ADMITTED.day + day for day in days}


def test_one_charted_dose_does_not_hide_an_order_that_still_runs():
    assert "ordered from 2 March, with doses charted on 2 March" in course_of(order("Ceftriaxone"), dose("Ceftriaxone"))


def test_a_drug_with_a_charted_dose_is_never_only_ordered():
    assert "Hydralazine was given" in course_of(order("Hydralazine"), dose("Hydralazine", 100))


def test_a_long_term_home_antibiotic_has_no_last_day():
    home = event(Kind.HOME_MEDICATION, "Ciprofloxacin", dose="500 mg", frequency="daily")
    same, doubled = (order("Ciprofloxacin", dose="500 mg", route="PO", frequency=often) for often in ("QD", "BID"))
    assert "Last day" not in course_of(home, same)
    assert "Last day" in course_of(home, doubled)


def test_a_home_supplement_draws_no_question_and_stays_in_the_review():
    home = event(Kind.HOME_MEDICATION, "Examplevite", category="Multivitamin and Mineral Combinations")
    for other in (order("Ceftriaxone"), event(Kind.DISCHARGE_MEDICATION, "Cefdinir", 120)):
        draft = draft_of(home, other)
        assert "Resume or stop" not in draft.sections.hospital_course.text
        assert "Examplevite" in draft.medication_review[0].text


def test_a_home_medicine_that_was_not_being_taken_says_so():
    home = event(Kind.HOME_MEDICATION, "Warfarin", text="Warfarin - stopped in 2023")
    assert "Warfarin - stopped in 2023" in course_of(home, order("Ceftriaxone"))


def test_a_changed_medicine_is_handed_over_with_its_new_dose():
    line = event(Kind.DISCHARGE_MEDICATION, "Furosemide", 120, text="Furosemide 80 mg daily", status="changed")
    assert "Changed at discharge: Furosemide 80 mg daily." in course_of(line)


def test_a_steroid_cream_brings_no_warning_about_stopping_steroids():
    cream, pill = (event(Kind.DISCHARGE_MEDICATION, "Hydrocortisone", 120, route=route) for route in ("topical", "PO"))
    assert ["take a steroid" in instructions_of(line) for line in (cream, pill)] == [False, True]


def potassium(*results):
    return [lab("Potassium", value, "mEq/L", hours, 3.5, 5.1) for hours, value in results]


def test_repeated_lows_are_a_trend_and_a_lone_one_is_doubted():
    lone = potassium((10, 4.0), (30, 2.4), (31, 4.2))
    assert "prompt repeat" in course_of(*lone)
    draft = draft_of(*lone, *potassium((33, 2.7), (35, 4.3)))
    assert "fell to 2.4" in draft.sections.hospital_course.text
    assert draft.warnings == []


def test_a_result_without_a_unit_is_told_by_its_likely_scale():
    told = ["Hemoglobin" in course_of(lab("Hgb", value, "", 10)) for value in (6.1, 61, 13.5, 135)]
    assert told == [True, True, False, False]


def test_an_unlisted_test_that_came_back_to_normal_says_so():
    low = event(Kind.LAB, "Venous pH", 1, value=7.04, text="7.04", flag="low")
    course = course_of(low, event(Kind.LAB, "Venous pH", 30, value=7.35, text="7.35"))
    assert "7.04 on 2 March (flagged low) and 7.35 on 3 March." in course


@pytest.mark.parametrize(("value", "told"), [(2.8315, "2.83"), (10.995, "11.0"), (2.83, "2.83"), (12.25, "12.25")])
def test_only_a_computed_value_is_rounded(value, told):
    assert f"was {told} mg/dL" in course_of(lab("Creatinine", value, "mg/dL", 10))


def test_vital_signs_are_told_as_they_are_measured():
    signs = (Vital.TEMPERATURE, 38.902, "°C"), (Vital.HEART_RATE, 97.38, "/min")
    course = course_of(*(event(Kind.VITAL, name, value=value, unit=unit) for name, value, unit in signs))
    assert "temperature was 38.9 °C and heart rate 97." in course


def coded(code, hours=24, title="A coded procedure"):
    return event(Kind.PROCEDURE, title, hours, code=f"ICD10PCS:{code}")


def test_a_catheterization_keeps_its_side():
    assert "right heart catheterization" in course_of(coded("4A023N6"))
    assert "left cardiac catheterization" in course_of(event(Kind.PROCEDURE, "Left cardiac cath"))


def test_a_line_known_only_from_a_code_is_handed_over():
    line = coded("02HV33Z")
    assert "central venous line (coded on 3 March). [[Still in place?]]" in course_of(line)
    assert "No removal" not in course_of(line, coded("02PY33Z", 72))
    assert "No removal" not in course_of(line, event(Kind.DEVICE, "PICC Line", 25, end=at(70)))


def test_a_procedure_that_a_scan_guided_is_no_scan():
    assert "thrombin injection" in course_of(event(Kind.PROCEDURE, "Ultrasound-guided thrombin injection"))


def test_a_pending_fluid_is_named_by_where_it_came_from():
    culture = event(Kind.CULTURE, "Fluid culture", specimen="Pleural fluid", status="pending")
    assert "germs in fluid from around your lung were" in instructions_of(culture)


def test_a_later_as_needed_order_does_not_hide_a_scheduled_one():
    scheduled = order("Morphine SR", dose="30 mg", route="PO", frequency="Q8H", end=at(200))
    breakthrough = order("Morphine", 50, dose="5 mg", route="PO", frequency="Q3H:PRN", as_needed=True, end=at(200))
    ended = order("Morphine", 2, dose="15 mg", route="PO", frequency="Q4H", end=at(20))
    [item] = draft_of(scheduled, ended, breakthrough).medication_review
    assert item.text == "Morphine: overlapping hospital orders 30 mg PO Q8H and 5 mg PO Q3H:PRN."


def test_an_unspecified_side_leaves_no_word_behind():
    assert "was sciatica." in course_of(diagnosis("Sciatica, unspecified side", "M5430", 1))


@pytest.mark.parametrize(("name", "is_asked"), [("Female pelvic peritonitis", True), ("Male infertility", False)])
def test_a_diagnosis_of_the_other_sex_is_told_and_queried(name, is_asked):
    course = course_of(diagnosis(name, "", 1))
    assert name.lower() in course
    assert ("does not fit the recorded sex" in course) == is_asked
