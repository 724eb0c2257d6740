"""Under a diagnosis, a drug reads as its treatment."""

import pytest
from msgspec.structs import replace

from tests.drafting.stays import at, course_of, diagnosis, dose, event
from wardnote.core.log import Kind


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


@pytest.mark.parametrize(("hours", "told"), [(2, "in the emergency department"), (30, "on 3 March")])
def test_a_dispense_after_the_emergency_visit_is_told_by_its_day(hours, told):
    visit = event(Kind.ARRIVAL, "Ambulance", 0, end=at(5))
    dispense = replace(event(Kind.MEDICATION_DISPENSE, "Ceftriaxone", hours), source="pyxis.csv:2")
    assert f"Ceftriaxone was dispensed {told}." in course_of(visit, dispense, arrived=at(0))
