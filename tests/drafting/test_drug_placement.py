"""Under a diagnosis, a drug reads as its treatment."""

import pytest

from tests.drafting.stays import course_of, diagnosis, dose


@pytest.mark.parametrize("drug", ["Aspirin", "Alteplase"])
@pytest.mark.parametrize(
    ("name", "code", "treats_it"), [("Cerebral infarction", "I639", True), ("Intracerebral hemorrhage", "I619", False)]
)
def test_a_drug_against_clots_is_told_but_never_under_a_brain_bleed(drug, name, code, treats_it):
    paragraphs = course_of(diagnosis(name, code, 1), dose(drug)).split("\n\n")
    (told,) = (each for each in paragraphs if f"{drug} was given" in each)
    assert told.startswith(name) == treats_it


def test_the_reversal_of_heparin_is_told():
    assert "Protamine was given" in course_of(dose("Protamine Sulfate"))
