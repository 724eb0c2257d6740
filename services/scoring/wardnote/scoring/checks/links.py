"""Checks what joins two claims: a cause, an order, or a "with"."""

from dataclasses import replace
from datetime import datetime, timedelta

from wardnote.core.citations import locate
from wardnote.core.facts import Verdict
from wardnote.core.log import Kind
from wardnote.scoring.checks.events import durations, name_tokens
from wardnote.scoring.checks.passages import Passage
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.results import as_measurement
from wardnote.scoring.checks.statements import Finding, Rigor
from wardnote.scoring.claims.claim import Claim, Link, Reading
from wardnote.scoring.claims.lexicon import keys_of, remedies_for
from wardnote.scoring.claims.quantities import agrees
from wardnote.scoring.claims.times import When

_DAY = timedelta(days=1)
_LOOKING_BACK = ("admission", "emergency", "consult", "transfer", "discharge", "note")


class Links:
    """With `confined`, only the facts may give a cause."""

    def __init__(self, record: Record, facts: list[Passage], rigor: Rigor, confined: bool) -> None:
        self._record, self._facts, self._rigor, self._confined = record, facts, rigor, confined

    def check(self, link: Link, found: dict[Claim, Finding]) -> Finding:
        record = [] if self._confined else self._record.note_passages + self._record.titles
        if passage := next((passage for passage in self._facts + record if passage.has_link(link)), None):
            return Finding(Verdict.SUPPORTED, "", passage.evidence)
        if self._rigor == Rigor.AUTHOR:
            if passage := next((passage for passage in record if passage.implies(link)), None):
                return Finding(Verdict.SUPPORTED, "", passage.evidence)
            if self._is_remedy(link, found):
                return Finding(Verdict.SUPPORTED, "The abnormal result came within a day before its remedy.")
        if link.kind == "order":
            return self._check_order(link, found)
        reason = f'The record does not give "{link.first.subject}" as the reason for "{link.second.subject}".'
        return Finding(Verdict.UNSUPPORTED, reason, fault="cause")

    def trend_since(self, link: Link, found: dict[Claim, Finding]) -> Finding | None:
        """In "it fell after the antibiotic was started", the fall is from that day, and not over the whole stay."""
        claim = link.second
        if link.kind != "order" or not claim.having("trend") or claim.quantities or claim.whens or claim.names_drug:
            return None
        if link.first.terms == claim.terms or not (times := self._times(link.first, found)):
            return None
        since = When("since then", "since", ((times[0] - _DAY, times[0]),), relation="from")
        finding = self._record.check_typed(replace(claim, whens=[since]), self._rigor)
        return finding if finding.supported or finding.fault == "trend" else None

    def _check_order(self, link: Link, found: dict[Claim, Finding]) -> Finding:
        first, second = link.first, link.second
        before = f"{link.gap.text} before" if link.gap else "before"
        unshown = f'The record does not show that "{first.subject}" came {before} "{second.subject}".'
        earlier, later = self._times(first, found), self._times(second, found)
        if not earlier or not later:
            return Finding(Verdict.UNSUPPORTED, unshown, fault="order")
        # Two drugs are in the order of their starts; anything else may have happened again later.
        is_sequence = first.names_drug and second.names_drug and first.terms != second.terms
        is_sequence &= not any(when.day for when in first.whens + second.whens)
        is_first_of_class = bool(second.having("act")) and any(term.named("class") for term in second.terms)
        is_sequence |= (
            any(token.text.lower() in ("first", "only") for token in first.tokens + second.tokens)
            and first.terms != second.terms
        )
        is_sequence |= "act:started" in second.marks or "course:new" in second.marks
        then = later[0] if is_sequence or is_first_of_class else later[-1]
        earlier = earlier[-1:] if "act:stopped" in first.marks and not self._is_noted(found.get(first)) else earlier
        is_first_told = self._rigor == Rigor.AUTHOR and not second.names_drug and not second.quantities
        if is_first_told and later[0].date() <= earlier[0].date() and later[0].hour and later[0] < earlier[0] <= then:
            return Finding(Verdict.UNSUPPORTED, unshown, fault="order")  # its later mentions may be of the same event
        if earlier[0] <= then or (earlier[0].date() == then.date() and then.hour == then.minute == 0):
            gaps = (gap for time in later for gap in durations(earlier[0], time)[::3])  # in nights and in hours
            if link.gap and not any(agrees(link.gap, gap, exact=True) for gap in gaps):
                return Finding(Verdict.UNSUPPORTED, unshown, fault="gap")
            return Finding(Verdict.SUPPORTED)
        evidence = tuple(citation for claim in (second, first) if claim in found for citation in found[claim].evidence)
        # A note is written hours after what it tells of, and one that opens the stay may tell of long before.
        is_noted = self._is_noted(found.get(first)) or self._is_noted(found.get(second))
        if self._is_noted(found.get(first), _LOOKING_BACK) or (is_noted and earlier[0] - then < _DAY):
            return Finding(Verdict.UNSUPPORTED, unshown, evidence, fault="order")
        reason = f'In the record, "{second.subject}" came before "{first.subject}".'
        return Finding(Verdict.CONTRADICTED, reason, evidence, fault="order")

    def _is_noted(self, finding: Finding | None, types: tuple[str, ...] = ()) -> bool:
        events = (self._record.log.events[locate(cited)[0]] for cited in (finding.evidence if finding else ()))
        return any(event.kind == Kind.NOTE and (not types or event.name in types) for event in events)

    def _is_remedy(self, link: Link, found: dict[Claim, Finding]) -> bool:
        is_response = not {"better", "resolved"}.isdisjoint(link.second.having("trend"))  # "corrected with potassium"
        result, treatment = (link.second, link.first) if is_response else (link.first, link.second)
        is_result = result.quantities or as_measurement(result) is not result
        if link.kind != "cause" or not is_result or _is_not_given(treatment):
            return False
        tests = (test for term in as_measurement(result).terms for test in term.named("test"))
        abnormal = [
            time
            for test in tests
            for level, remedies in remedies_for(test).items()
            if any(token.term and token.term.keys & keys_of(treatment.terms) for token in name_tokens(remedies))
            for time in self._record.check_typed(replace(result, marks={f"level:{level}": level}), self._rigor).times
        ]
        given = self._times(treatment, found)
        return any(timedelta(0) <= then - first <= _DAY for first in abnormal for then in given)

    def _times(self, claim: Claim, found: dict[Claim, Finding]) -> tuple[datetime, ...]:
        finding = found.get(claim)
        if finding and finding.times:
            return finding.times
        typed, start = self._record.check_typed(claim, self._rigor), self._record.log.stay.start
        is_home_drug = claim.names_drug and typed.supported and not claim.having("act")
        return typed.times or ((start,) if start and is_home_drug else ())


def on_other_days(claim: Claim, found: dict[Claim, Finding]) -> Finding | None:
    """Two true halves that are joined by "with" must be of one day, unless they give their own times or a course."""
    other = claim.alongside
    if (
        other not in found
        or claim.whens
        or any(half.having("trend") or half.having("extreme") for half in (claim, other))
    ):
        return None
    times, others = found[claim].times, found[other].times
    if not times or not others or any(abs(one - two) <= _DAY for one in times for two in others):
        return None
    reason = f'The record has "{other.subject}" and "{claim.subject}" on different days.'
    evidence = found[other].evidence + found[claim].evidence
    return Finding(Verdict.UNSUPPORTED, reason, evidence, fault="together")


def _is_not_given(claim: Claim) -> bool:
    return bool(claim.assertions) or not {"held", "stopped"}.isdisjoint(claim.having("act"))


def changes(reading: Reading) -> list[Link]:
    """A dose that went "from 20 to 40 mg" was 20 first. The order of results is checked with their series."""
    return [
        Link("order", claim.previous, claim)
        for claim in reading.claims
        if claim.previous
        and claim.names_drug
        and not claim.having("trend")
        and not any(term.named("test") for term in claim.terms)
    ]
