"""A place supports a move only in the direction that the record gives."""

import pytest

from tests.scoring.stay import at, event, note, stay_with
from wardnote.core.log import Kind, Outcome
from wardnote.scoring.checks.checker import Checker
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Rigor
from wardnote.scoring.claims.parsing import read

EVENTS = [
    event(at(3, 16), Kind.ADMISSION, "Urgent", text="TRANSFER FROM HOSPITAL"),
    event(at(3, 17), Kind.TRANSFER, "Cardiology", end=at(6)),
    event(at(6), Kind.TRANSFER, "Neurology", end=at(9, 14)),
    event(at(9, 14), Kind.DISCHARGE, "SKILLED NURSING FACILITY"),
]


def check(sentence, *more):
    """With a judge that agrees to anything, so that only the exact checks can refuse."""
    record = Record(stay_with(*EVENTS, *more, outcome=Outcome.FACILITY))
    return Checker(record, [], Rigor.AUTHOR, judge=lambda *_: True).check(read(sentence, record.calendar))


@pytest.mark.parametrize(
    ("true", "reversed_"),
    [
        ("He was discharged to a SNF.", "He was discharged from a SNF."),
        ("He was transferred to a nursing home.", "He was transferred from a nursing home."),
        ("He was discharged from the hospital to a SNF.", "He was admitted from a SNF."),
        ("He was admitted from an outside hospital.", "He was admitted to an outside hospital."),
        ("He was transferred from an OSH.", "He was transferred to an OSH."),
        ("He was transferred to Neurology on 6 March.", "He was transferred from Neurology on 6 March."),
        ("He moved from Cardiology to Neurology.", "He moved from Neurology to Cardiology."),
        ("He was transferred from Neurology to a SNF.", "He was transferred from a SNF to Neurology."),
    ],
)
def test_a_move_holds_in_one_direction(true, reversed_):
    assert check(true).supported
    refusal = check(reversed_)
    assert (refusal.verdict, refusal.fault) == ("contradicted", "direction")


@pytest.mark.parametrize(
    ("noted", "sentence", "holds"),
    [
        ("He lives in a nursing home.", "He was admitted from a nursing home.", True),
        ("He lives in a nursing home.", "He was discharged from a nursing home.", False),
        ("He was discharged from a SNF.", "He was discharged from a SNF.", True),
        ("He will be discharged to a SNF.", "He was transferred from a SNF.", False),
        ("He will be discharged to a SNF.", "He was admitted from a SNF.", False),
    ],
)
def test_a_note_may_give_a_move_that_the_tables_lack(noted, sentence, holds):
    assert check(sentence, note(at(4), noted)).supported == holds
