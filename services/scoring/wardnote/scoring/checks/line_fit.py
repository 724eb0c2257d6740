"""Whether one line of the record may stand for a claim."""

from dataclasses import replace

from wardnote.core.assertion import Assertion
from wardnote.scoring.checks.lines import Line
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.statements import Rigor, Statement, faults
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.lexicon import Term, keys_of
from wardnote.scoring.claims.quantities import Quantity, agrees

GIVEN = {"done", "started", "continued"}

_ENDED = {"held", "stopped"}
_NOT_DONE = {"act:ordered", "act:held", "act:dispensed"}
_ABSENT = {"level:negative", "level:normal", "act:stopped", "act:held"}
_ELSEWHERE = frozenset({Assertion.FAMILY, Assertion.HYPOTHETICAL, Assertion.HISTORY, Assertion.UNCERTAIN})


def holds(line: Line, claim: Claim, rigor: Rigor) -> bool:
    """Whether the line has each number, time and mark, in a part that is about the subject if any part is."""
    own = _closest(line, claim)

    def has(part: Claim, statements: list[Statement]) -> bool:
        return any(not faults(part, replace(s, assertions=frozenset()), rigor) for s in statements)

    sides = {mark for statement in line.statements for mark in statement.marks if mark.startswith("side:")}
    anchors = [term for term in claim.terms if term.is_anchor]
    return (
        all(has(Claim(anchors, quantities=[q]), own if anchors else line.statements) for q in claim.quantities)
        and all(has(Claim(marks={mark: word}), own) or sides == {mark} for mark, word in claim.marks.items())
        and (not claim.whens or has(Claim(whens=claim.whens), own))
    )


def has_number(line: Line, written: Quantity) -> bool:
    """A note often leaves a unit out, but another unit is an error."""
    return any(
        agrees(written, own, exact=False) or (written.value in (own.value, own.second) and not own.dimension)
        for statement in line.statements
        for own in statement.quantities
    )


def _overlap(claim: Claim, statement: Statement) -> int:
    own = keys_of(statement.terms) if statement.terms else statement.keys
    return sum(bool(term.keys & own) for term in claim.terms)


def _closest(line: Line, claim: Claim) -> list[Statement]:
    likeness = [(_overlap(claim, s), "act:stopped" in s.marks & claim.marks.keys()) for s in line.statements]
    return [statement for statement, alike in zip(line.statements, likeness, strict=True) if alike == max(likeness)]


def may_tell(line: Line, claim: Claim) -> bool:
    """An order in a note is no more a dose than an order in a table."""
    acts = set(claim.having("act"))
    if Assertion.HYPOTHETICAL in claim.assertions and claim.names_drug:
        return any(s.is_advice or s.assertions or Assertion.HYPOTHETICAL in s.either_way for s in _closest(line, claim))
    if not acts or not claim.names_drug:
        return True
    own = [s for s in _closest(line, claim) if s.keys.isdisjoint(name_keys("susceptible resistant allergy"))]
    if acts & GIVEN and not claim.assertions:
        only_listed = {"act:ordered", "place:home", *([] if acts != {"done"} else ["stay:discharged"])}
        return any(not (s.is_advice or s.assertions or s.needs or only_listed & s.marks) for s in own)
    return not acts & _ENDED or any(s.marks.isdisjoint(f"act:{act}" for act in (*GIVEN, "ordered")) for s in own)


def finds_nothing(line: Line) -> bool:
    return any(
        Assertion.NEGATED in s.assertions or s.marks & {"level:negative", "level:normal"} for s in line.statements
    )


def affirms(term: Term, claim: Claim, line: Line) -> bool:
    is_over = bool(claim.having("trend")) or not _ENDED.isdisjoint(claim.having("act"))
    return any(
        is_over or Assertion.NEGATED not in s.assertions or s.marks & _ABSENT
        for s in line.statements
        if term.keys & (s.keys | s.title)
    )


def is_barred(line: Line, claim: Claim, reading: Reading) -> bool:
    """A judge would take the family's, a past, a planned or a possible finding for a finding, and fill in a `___`."""
    allowed = claim.assertions | {Assertion.HISTORY} if claim.background else claim.assertions
    allowed |= {kind for other in reading.claims for kind in other.assertions} & {
        Assertion.HYPOTHETICAL,
        Assertion.UNCERTAIN,
    }
    if line.passage and line.passage.assertions & _ELSEWHERE - allowed - {Assertion.HISTORY}:
        return True
    is_ordered = any("act:ordered" in other.marks for other in ([claim] if claim.having("act") else reading.claims))
    is_done = not claim.assertions and not is_ordered
    closest = [
        s for s in _closest(line, claim) if _overlap(claim, s) * 2 >= max(min(len(claim.terms), len(s.terms) or 2), 1)
    ]
    acts = {mark for statement in line.statements if not statement.assertions for mark in statement.marks}
    if "act:done" in claim.marks and is_done and not line.passage and acts & _NOT_DONE and "act:done" not in acts:
        return True
    return bool(closest) and all(
        (statement.assertions - statement.either_way - allowed) & _ELSEWHERE
        or (is_done and statement.needs == {"act:ordered"})
        or any(term.text.startswith("__") for term in statement.terms)
        for statement in closest
    )
