"""The size and direction of a change, and other details that a judge would wave through."""

import pytest

from tests.scoring.stay import at, event, lab, note, order, stay_with
from wardnote.core.log import Kind
from wardnote.scoring.checks.checker import Checker
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Rigor
from wardnote.scoring.claims.idioms import in_plain_terms
from wardnote.scoring.claims.parsing import read


def listed(kind, name, dose):
    time = at(3, 11) if kind == Kind.HOME_MEDICATION else at(9, 13)
    return event(time, kind, name, dose=dose, route="PO", frequency="daily")


def saturation(time, value, flow):
    return event(time, Kind.VITAL, "oxygen saturation", value=value, unit="%", message=f"SpO2 {value}% on {flow}")


EVENTS = [
    *lab("Creatinine", "mg/dL", 0.5, 1.2, (at(3, 11), 1.3), (at(4), 2.6), (at(9), 1.5)),
    *lab("Hemoglobin", "g/dL", 13.7, 17.5, (at(3, 11), 10.4), (at(5), 8.1), (at(9), 8.0)),
    listed(Kind.HOME_MEDICATION, "amlodipine", "5 mg"),
    listed(Kind.HOME_MEDICATION, "sertraline", "25 mg"),
    listed(Kind.DISCHARGE_MEDICATION, "amlodipine", "10 mg"),
    listed(Kind.DISCHARGE_MEDICATION, "sertraline", "100 mg"),
    listed(Kind.DISCHARGE_MEDICATION, "apixaban", "5 mg"),
    order("Ceftriaxone", "2 g", "IV", "Q24H", at(5), at(9)),
    order("Ondansetron", "4 mg", "IV", "Q8H", at(5), at(9), as_needed=True),
    note(at(3), "Family history: His father had colon cancer. His aunt had lupus."),
    note(at(4), "SpO2 93% on 4 L."),
    note(at(8), "SpO2 97% on room air."),
    saturation(at(5), 94, "2 L"),
    saturation(at(6), 96, "1 L"),
    event(at(9, 14), Kind.DISCHARGE, "HOME"),
]


def is_supported(sentence, *more):
    """With a judge that agrees to anything, so that only the exact checks can refuse."""
    record = Record(stay_with(*EVENTS, *more))
    return Checker(record, [], Rigor.AUTHOR, judge=lambda *_: True).check(read(sentence, record.calendar)).supported


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Hemoglobin fell by 2.3 g/dL.", "Hemoglobin fell by 8.1 g/dL."),
        ("Creatinine rose by 1.3 mg/dL.", "Creatinine fell by 1.3 mg/dL."),
        ("Creatinine doubled.", "Hemoglobin halved."),
        ("Amlodipine was doubled at discharge.", "Sertraline was doubled at discharge."),
        ("Amlodipine was increased to 10 mg.", "Amlodipine was increased by 10 mg."),
        ("Amlodipine was increased to 10 mg.", "Amlodipine was decreased to 5 mg."),
        ("Apixaban is a new medication.", "Sertraline is a new medication."),
        ("Ondansetron was ordered as needed.", "Ceftriaxone was ordered as needed."),
        ("His aunt had lupus.", "His wife had colon cancer."),
        ("SpO2 was 94% on 2 L.", "SpO2 was 96% on 2 L."),
        ("SpO2 was 97% on room air.", "SpO2 was 93% on room air."),
    ],
)
def test_a_detail_decides(true, false):
    assert is_supported(true)
    assert not is_supported(false)


def test_a_note_may_give_a_change_that_the_tables_lack():
    sentence = "Gabapentin was doubled."
    assert is_supported(sentence, note(at(6), "Gabapentin dose doubled."))
    assert not is_supported(sentence, note(at(6), "Gabapentin dose increased."))


def test_all_home_medicines_means_each():
    sentence = "He was discharged on all his home medications."
    assert is_supported(sentence)
    assert not is_supported(sentence, listed(Kind.HOME_MEDICATION, "lisinopril", "10 mg"))


def test_a_percentage_with_its_own_subject_is_no_saturation():
    assert "saturation" in in_plain_terms("He was 88% on room air.")
    assert "saturation" not in in_plain_terms("Parasitemia was 12% on arrival.")
