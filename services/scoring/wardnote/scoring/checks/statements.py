"""A statement is one thing that the record says, in a form that a claim can be compared with."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from wardnote.core.assertion import Assertion
from wardnote.core.facts import Verdict
from wardnote.core.vocabulary.labs import lab_tests
from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.lexicon import Term, study_keys
from wardnote.scoring.claims.quantities import Quantity, agrees, measures, unit_of
from wardnote.scoring.claims.times import When


class Rigor(Enum):
    AUTHOR = auto()  # anyone's text, which may round a number or say "started" of an order
    DRAFT = auto()  # a model's wording of our facts, which may not
    TOLD = auto()  # whether a fact is told by a wording that is already known to be true


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    reason: str = ""
    evidence: tuple[str, ...] = ()
    times: tuple[datetime, ...] = ()  # when it was so, for checking the order of two claims
    fault: str = ""  # the role that does not match, such as "side" or "number"; "subject" if nothing is about it

    @property
    def supported(self) -> bool:
        return self.verdict == Verdict.SUPPORTED


@dataclass(frozen=True, slots=True)
class Statement:
    keys: frozenset[str]
    evidence: tuple[str, ...]
    said: str
    marks: frozenset[str] = frozenset()
    loose_marks: frozenset[str] = frozenset()  # what a doctor may say of it, and a draft may not
    quantities: tuple[Quantity, ...] = ()
    assertions: frozenset[Assertion] = frozenset()
    either_way: frozenset[Assertion] = frozenset()  # asthma is both history and present
    # A claim must have one of these keys, marks or "when:" labels. A ward named Transplant supports no transplant.
    needs: frozenset[str] = frozenset()
    needs_term: bool = False  # it is not about the stay as a whole, so a claim must name it
    start: datetime | None = None
    end: datetime | None = None
    lasting: bool = False  # it holds from start to end, and not only at the start
    moments: frozenset[str] = frozenset()
    whens: tuple[When, ...] = ()  # the times that a text gives it
    terms: tuple[Term, ...] = ()  # a text's own terms, without its context
    title: frozenset[str] = frozenset()  # the keys of its report's title
    is_advice: bool = False  # an imperative, which an author may report as a plan
    counted: str = ""  # statements that share it count once towards "two cultures"


_MAY_BE_DROPPED = ("course:", "role:reason", "scope:")
_ENDS_OF_TRENDS = {"trend:up": "extreme:highest", "trend:down": "extreme:lowest"}  # "rose to" tells a peak
_OPPOSITE_TRENDS = {
    "trend:up": {"trend:down", "trend:stable"},
    "trend:down": {"trend:up", "trend:stable"},
    "trend:better": {"trend:worse", "trend:stable"},
    "trend:worse": {"trend:better", "trend:stable"},
    "trend:stable": {"trend:up", "trend:down", "trend:worse"},
    "trend:resolved": {"trend:worse", "trend:stable"},
}
_PLACES = frozenset({"icu", "emergency"})
_OPPOSABLE = ("side", "route", "every", "level", "extreme", "degree", "kin")
_FAULTS = {
    "negated": "The record says the opposite",
    "family": "The record does not say this of the same person",
    "kin": "The record does not say this of the same relative",
    "history": "The record differs on whether this is past or present",
    "hypothetical": "The record differs on whether this happened or was only planned",
    "uncertain": "The record is not as sure of this",
    "number": "The record has another number or unit",
    "time": "The record does not give this time",
    "baseline": "The record gives a baseline, and does not say that it was reached",
    "side": "The record does not give this side",
    "route": "The record does not give this route",
    "every": "The record does not give this frequency",
    "source": "The record does not have this from that study",
    "narrower": "The record denies something narrower",
}


def is_about(claim: Claim, statement: Statement) -> bool:
    names_study = statement.title and any(term.keys & study_keys() for term in claim.terms + claim.source)
    keys = statement.keys | statement.title if names_study else statement.keys
    if any(term.keys.isdisjoint(keys) for term in claim.terms):
        return False
    if not claim.terms and (statement.needs_term or not (statement.needs or statement.whens or statement.quantities)):
        return False
    if statement.needs:
        offered = {*claim.marks, *(f"when:{when.label}" for when in claim.whens)}
        return not statement.needs.isdisjoint(offered.union(*(term.keys for term in claim.terms + claim.source)))
    return bool(claim.terms) or not statement.keys


def faults(claim: Claim, statement: Statement, rigor: Rigor) -> list[str]:
    """What a claim says that a statement about the same subject does not, the gravest first."""
    found = [kind.value for kind in _unlike_assertions(claim, statement, rigor)]
    marks = statement.marks | statement.loose_marks if rigor != Rigor.DRAFT else statement.marks
    if rigor == Rigor.TOLD:
        marks |= {extreme for trend, extreme in _ENDS_OF_TRENDS.items() if trend in marks}
        marks |= {mark for mark in claim.marks if mark.startswith(_MAY_BE_DROPPED)}
        marks |= set() if claim.names_drug else {"act:done"}
    found += [mark for mark in claim.marks if mark not in marks and (mark != "scope:further" or not claim.negated)]
    if rigor == Rigor.AUTHOR and "trend:resolved" in marks and claim.whens and not claim.marks and not claim.negated:
        found.append("time")  # it is over by the day of the note that says so
    if not all(_has_quantity(claim, quantity, statement, rigor) for quantity in claim.quantities):
        found.append("number")
    if rigor != Rigor.TOLD and statement.quantities and compares_with_baseline(claim):
        found.append("baseline")
    # A date in full tells that it was before the stay.
    is_dated = rigor == Rigor.TOLD and any(when.is_date for when in claim.whens)
    implied = {"baseline"} if is_dated else set()
    implied |= {"discharge"} if "stay:discharged" in claim.marks else set()  # "at discharge, he went home"
    if not all(when.label in implied or _has_time(when, statement, rigor) for when in claim.whens):
        found.append("time")
    if any(term.keys.isdisjoint(statement.keys | statement.title) for term in claim.source):
        found.append("source")
    if claim.negated and Assertion.NEGATED in statement.assertions and _denies_less(claim, statement, rigor):
        found.append("narrower")
    return found


def compares_with_baseline(claim: Claim) -> bool:
    """To know a test's baseline is not to know that the test is back at it."""
    is_bare = not claim.quantities and not claim.having("level")
    return is_bare and any(when.label == "baseline" and "baseline" in when.text.lower() for when in claim.whens)


def _unlike_assertions(claim: Claim, statement: Statement, rigor: Rigor) -> list[Assertion]:
    unlike = set(claim.assertions ^ statement.assertions) - statement.either_way
    if claim.background or Assertion.FAMILY in claim.assertions:
        unlike.discard(Assertion.HISTORY)
    if rigor == Rigor.AUTHOR and Assertion.UNCERTAIN in claim.assertions:
        unlike.discard(Assertion.UNCERTAIN)
    if rigor == Rigor.AUTHOR and statement.is_advice and Assertion.HYPOTHETICAL in claim.assertions:
        unlike.discard(Assertion.HYPOTHETICAL)
    return [kind for kind in Assertion if kind in unlike]


def _denies_less(claim: Claim, statement: Statement, rigor: Rigor) -> bool:
    """Neither "no pleural effusion" nor "no left effusion" supports "no effusion"."""
    if rigor == Rigor.TOLD:
        return False
    named = frozenset().union(*(term.keys | term.broader for term in claim.terms + claim.source))
    narrowed = any(
        mark.startswith(("side:", "degree:", "scope:further")) and mark not in claim.marks for mark in statement.marks
    )
    return narrowed or any(term.keys.isdisjoint(named) and term.text.lower() != "acute" for term in statement.terms)


def _has_quantity(claim: Claim, written: Quantity, statement: Statement, rigor: Rigor) -> bool:
    if written.value == 1 and written.dimension == "count" and "every:once" in statement.marks:
        return True
    exact = rigor != Rigor.AUTHOR or any(term.is_drug and not term.named("test") for term in claim.terms)
    may_lack_unit = has_usual_unit(claim, written) or (rigor == Rigor.TOLD and written.dimension != "mass")
    # A bare number is no length of time, and the one in "magnesium was 2" is no dose.
    unlike = (
        "days",
        "hours",
        *(("mass", "amount", "volume") if any(term.named("test") for term in claim.terms) else ()),
    )
    return any(
        agrees(
            replace(written, dimension="", factor=1) if may_lack_unit and not record.dimension else written,
            record,
            exact=exact,
        )
        for record in statement.quantities
        if written.dimension or record.dimension not in unlike
    )


def has_usual_unit(claim: Claim, written: Quantity) -> bool:
    """Notes leave a test's unit out, and a writer may put it back."""
    for test in (name for term in claim.terms for name in term.named("test")):
        if test in measures().vitals:
            return written.dimension in measures().vitals[test].units
        usual = [unit_of(unit) for unit, factor in lab_tests()[test].units.items() if factor == 1]
        return (written.dimension, written.factor) in usual
    return False


def _has_time(when: When, statement: Statement, rigor: Rigor) -> bool:
    if when.label in statement.moments or any(_same_time(when, given, rigor) for given in statement.whens):
        return True
    has_own_end = when.relation == "to" and any(given.relation == "to" for given in statement.whens)
    if statement.start is None or has_own_end:
        return False
    return when.holds(statement.start, statement.end if statement.lasting or when.relation == "to" else None)


def _same_time(when: When, given: When, rigor: Rigor) -> bool:
    pairs = [(window, other) for window in when.windows for other in given.windows]
    if rigor == Rigor.TOLD:
        overlaps = any(other[0] <= window[1] and window[0] <= other[1] for window, other in pairs)
        return when.label == given.label or (overlaps and _PLACES.isdisjoint({when.label, given.label}))
    is_within = len(given.windows) == 1 and any(
        window[0] <= other[0] and other[1] <= window[1] for window, other in pairs
    )
    is_start = given.relation in ("on", "from") and when.relation in ("on", "from", "by")
    return (when.label == given.label or (is_within and bool(given.day))) and (
        is_start or when.relation == given.relation
    )


class Statements:
    """Statements, indexed by what they are about."""

    def __init__(self, statements: Iterable[Statement]) -> None:
        self._by_key: dict[str, list[Statement]] = defaultdict(list)
        self._all = list(statements)
        for statement in self._all:
            for key in statement.keys | statement.title:
                self._by_key[key].append(statement)

    def __iter__(self) -> Iterator[Statement]:
        return iter(self._all)

    def has(self, term: Term) -> bool:
        return any(key in self._by_key for key in term.keys)

    def about(self, claim: Claim) -> list[Statement]:
        if claim.terms:
            holders = [
                [held for key in sorted(term.keys) for held in self._by_key.get(key, ())] for term in claim.terms
            ]
            return [statement for statement in min(holders, key=len) if is_about(claim, statement)]
        return [statement for statement in self._all if is_about(claim, statement)]

    def check(self, claim: Claim, rigor: Rigor) -> Finding:
        about = [(statement, faults(claim, statement, rigor)) for statement in self.about(claim)]
        if not claim.negated:  # "no pericardial effusion" says nothing of other effusions
            about = [
                pair
                for pair in about
                if Assertion.NEGATED not in pair[0].assertions or not _denies_less(claim, pair[0], rigor)
            ]
        if not about:
            unknown = [term.text for term in claim.terms if not self.has(term)]
            return Finding(
                Verdict.UNSUPPORTED,
                f'The record does not mention "{" ".join(unknown) or claim.subject}".',
                fault="subject",
            )
        matches = [statement for statement, found in about if not found] or _counted(claim, about, rigor)
        if not matches:
            return _nearest(claim, *min(about, key=lambda pair: len(pair[1])))
        times = [
            statement.start or next((w.windows[0][0] for w in statement.whens if w.day), None) for statement in matches
        ]
        return Finding(Verdict.SUPPORTED, matches[0].said, matches[0].evidence, tuple(sorted(filter(None, times))))


def _counted(claim: Claim, about: list[tuple[Statement, list[str]]], rigor: Rigor) -> list[Statement]:
    """The statements that make up a count, as in "two units" or "3 doses"."""
    counts = [quantity for quantity in claim.quantities if quantity.dimension in ("", "count", "unit")]
    if len(counts) != 1 or (
        counts[0].dimension == "unit" and any(term.is_anchor and not term.named("test") for term in claim.terms)
    ):
        return []
    rest = replace(claim, quantities=[quantity for quantity in claim.quantities if quantity is not counts[0]])
    each = {
        statement.counted: statement
        for statement, _ in about
        if statement.counted and not faults(rest, statement, rigor)
    }
    if len(each) != counts[0].value or not each:
        return []
    first = next(iter(each.values()))
    return [replace(first, evidence=tuple(citation for statement in each.values() for citation in statement.evidence))]


def _nearest(claim: Claim, statement: Statement, found: list[str]) -> Finding:
    role = found[0].partition(":")[0]
    has_other = any(mark.startswith(f"{role}:") for mark in statement.marks)
    contradicts = {
        "negated": len(found) == 1 or (found[1:] == ["act:done"] and not claim.negated),
        "number": bool(statement.quantities),
        "time": bool(statement.whens or (statement.start and not statement.terms)),
        "trend": _OPPOSITE_TRENDS.get(found[0], set()) & statement.marks,
    }.get(role, role in _OPPOSABLE and has_other)
    if found[0] in ("act:done", "act:started") and "act:ordered" in statement.marks:
        reason = "The record has an order, and does not show that it was carried out"
    else:
        reason = _FAULTS.get(role) or f'The record does not say "{claim.marks[found[0]]}" of this'
    verdict = Verdict.CONTRADICTED if contradicts else Verdict.UNSUPPORTED
    return Finding(verdict, f"{reason} ({claim.subject}): {statement.said}", statement.evidence, fault=role)
