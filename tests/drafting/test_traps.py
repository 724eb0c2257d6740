"""Places in the demo tables where a careless reading gives a wrong draft."""

import re

import pytest

FULL, EARLY = "full", "as of discharge"

# The stay, the view, what the draft must say, and what it must not.
TRAPS = {
    "first results have no encounter id": ("22326517", EARLY, r"Glucose was 677 mg/dL on arrival", None),
    "age is counted from the anchor year": ("22326517", EARLY, "80-year-old", "78-year-old"),
    "a ventilation entry was never closed": ("20611640", FULL, r"invasive ventilation on 22 March\.", None),
    "a ward is no diagnosis": ("22326517", FULL, None, "(?i)transplant"),
    "standing rescue orders": ("22326517", FULL, None, "(?i)glucagon|dextrose|hypoglycemia"),
    "no doses are charted": ("22326517", EARLY, "Azithromycin was ordered", r"\bgiven\b|received"),
    "routine orders and trivial flags": ("22326517", FULL, None, "(?i)senna|docusate|flush|heparin|MCHC"),
    "a late culture is pending": ("22326517", EARLY, r"Pending at discharge: two blood cultures.*sputum", "pneumoniae"),
    "a late result is marked": ("22326517", FULL, "Reported after discharge: .*Streptococcus pneumoniae", None),
    "billing is hidden at discharge": ("22326517", EARLY, r"\[\[Principal diagnosis]]", "(?i)pneumonia|tongue"),
    "billing is marked as coded": (
        "22326517",
        FULL,
        "coded principal diagnosis was pneumonia(?s:.*)Coded.*tongue",
        None,
    ),
    "half of a home medicine": ("22326517", EARLY, "not ordered in hospital: the losartan of", r"\bheld\b"),
    "numbers imply no diagnosis": ("22326517", EARLY, "Sodium was 130 mEq/L", "(?i)hyponatremia"),
    "insulin by class, and a base as a fluid": (
        "22326517",
        EARLY,
        "saline was ordered",
        "not ordered.*(glargine|lispro)",
    ),
    "death after the discharge time": (
        "24540843",
        EARLY,
        r"died at 23:08 on 24 March. \[\[Cause of death]]",
        "recheck",
    ),
    "extubation before death": ("24540843", EARLY, "not resuscitate.*ended at 16:10.*comfort care.*16:18.*died", None),
    "a spoiled draw": ("24540843", EARLY, r"calcium 2\.7 mg/dL, then 7\.8", r"fell to (2\.7|0\.9|53)\b"),
    "procedure codes in words": ("24745425", EARLY, "valve replacement.*cardiopulmonary bypass", "Cardiac Output"),
    "a falling hemoglobin": (
        "24745425",
        EARLY,
        r"7\.8 on 3 August, the lowest of the stay(?s:.*)7\.8 g/dL.*falling",
        None,
    ),
    "a dated baseline": ("24745425", EARLY, r"Before this stay, creatinine was 1\.9 mg/dL on 18 July", None),
    "a facility's needs": ("24745425", EARLY, r"Last doses charted: .*\d\d:\d\d(?s:.*)Lines, tubes", None),
    "warfarin": (
        "22205327",
        EARLY,
        r"Last warfarin doses.*\n.*1\.9 on 10 March.*target INR(?s:.*)blood thinner",
        "INR.*high",
    ),
    "a course is a drug and a route": (
        "22205327",
        EARLY,
        "(?is)(?=.*oral vancomycin)(?=.*intravenous vancomycin)",
        None,
    ),
    "organ support ends": ("22205327", EARLY, "dialysis from 24 to 26 February", None),
    "short moves are merged": ("22205327", EARLY, r"intensive care from 20 February to 4 March\.", None),
    "suicidal thoughts": ("25282382", EARLY, r"previous stay in psychiatry(?s:.*)safety plan]](?s:.*)988", None),
    "a rescue dose that was given": ("24096336", EARLY, r"(?i)dextrose 50%[^.]* given", None),
}


@pytest.mark.parametrize(("encounter", "view", "said", "unsaid"), TRAPS.values(), ids=TRAPS)
def test_trap(demo_drafts, encounter, view, said, unsaid):
    text = "\n".join(section["text"] for section in demo_drafts[view][encounter]["sections"].values() if section)
    assert said is None or re.search(said, text)
    assert unsaid is None or not re.search(unsaid, text)


def test_a_death_has_no_medicine_review(demo_drafts):
    assert demo_drafts[FULL]["24540843"]["medication_review"] == []


def test_many_billing_codes_give_few_paragraphs_and_one_line_of_history(demo_drafts, raw):
    for encounter, draft in demo_drafts[FULL].items():
        if len(codes := raw.by("hosp/diagnoses_icd", "hadm_id")[encounter]) >= 39:
            course = draft["sections"]["hospital_course"]["text"]
            assert course.count("\n\n") < len(codes) / 2
            assert course.count("long-term conditions") <= 1
