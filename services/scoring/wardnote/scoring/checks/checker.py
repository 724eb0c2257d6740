"""The verdict on a sentence: every claim in it, and every cause and order between them, must be supported."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from wardnote.core.facts import Fact, Verdict
from wardnote.scoring.checks.absence import check_absence, check_ever, check_untreated
from wardnote.scoring.checks.links import Links, changes, on_other_days
from wardnote.scoring.checks.passages import Passage
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.second_reading import SecondReading
from wardnote.scoring.checks.statements import Finding, Rigor, Statements
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.claims.times import Calendar
from wardnote.scoring.judges import Judge

LONGEST_SENTENCE = 2000  # characters
_AT_FIRST = {"first", "initial", "initially", "loaded", "loading"}


def fact_passages(facts: Iterable[Fact], calendar: Calendar) -> list[Passage]:
    passages: list[Passage] = []
    for fact in facts:
        passages.append(Passage(read(fact.text, calendar, passages[-1].reading if passages else None), fact.evidence))
    return passages


class Checker:
    """With `confined`, a sentence may name only what the facts name, though the record may bear out more about it."""

    def __init__(
        self, record: Record, facts: list[Passage], rigor: Rigor, *, judge: Judge | None = None, confined: bool = False
    ) -> None:
        self._record, self._rigor, self._judge, self._confined = record, rigor, judge, confined
        self._stated = Statements(statement for passage in facts for statement in passage.statements())
        self._links = Links(record, facts, rigor, confined)

    @cached_property
    def _second_reading(self) -> SecondReading | None:
        """A draft needs no model for what the tables say."""
        is_draft = self._rigor != Rigor.AUTHOR
        if not self._judge or (is_draft and not self._record.note_passages):
            return None
        lines = self._record.lines(with_tables=not is_draft)
        return SecondReading(lines, self._check_claim, self._judge, self._rigor, self._record.calendar)

    def check(self, reading: Reading, *, may_judge: bool = True) -> Finding:
        patient = self._record.check_patient(reading, self._rigor)
        found: dict[Claim, Finding] = {}
        for claim in reading.claims:
            if self._rigor == Rigor.AUTHOR and (
                times := next((f.times for f in reversed(found.values()) if f.times), ())
            ):
                claim.whens = [self._record.calendar.counted_from(when, times[0].date()) for when in claim.whens]
            refuted = self._check_first_time(claim) or check_ever(claim, reading, self._record)
            if claim.having("stay"):
                refuted = refuted or self._record.moves.check(claim) or self._record.check_home_list(claim, reading)
            found[claim] = refuted or self._check_claim(claim)
        if self._rigor == Rigor.AUTHOR:
            found |= {link.second: trend for link in reading.links if (trend := self._links.trend_since(link, found))}
        found |= {claim: apart for claim in found if (apart := on_other_days(claim, found))}
        linked = {link: self._links.check(link, found) for link in reading.links + changes(reading)}
        findings = [*([patient] if patient else []), *found.values(), *linked.values()]
        if not findings:
            return Finding(Verdict.UNSUPPORTED, "It says nothing that can be checked against the record.")
        failed = [finding for finding in findings if not finding.supported]
        if not failed:
            return _together(findings)
        second = self._second_reading if may_judge and (not patient or patient.supported) else None
        again = second.check(reading, found, linked) if second else None
        if again and again.supported:
            return _together([*(finding for finding in findings if finding.supported), again])
        worst = next((finding for finding in failed if finding.verdict == Verdict.CONTRADICTED), failed[0])
        # An unknown word is seldom the whole story.
        return replace(worst, reason=f"{worst.reason} {again.reason}") if again and worst.fault == "subject" else worst

    def _check_first_time(self, claim: Claim) -> Finding | None:
        """What was "first" done on a day was not done before it."""
        days = [when.day for when in claim.whens if when.is_date and when.day]
        words = {token.text.lower() for token in claim.tokens}
        if claim.names_drug and words & _AT_FIRST and (claim.quantities or claim.having("route")):
            return self._check_first_dose(claim)
        if not days or not claim.terms or "first" not in words:
            return None
        ever = self._record.check_typed(replace(claim, whens=[], quantities=[]), self._rigor)
        if not ever.times or ever.times[0].date() >= days[0]:
            return None
        return Finding(Verdict.CONTRADICTED, f"The record has it earlier: {ever.reason}", ever.evidence, fault="first")

    def _check_first_dose(self, claim: Claim) -> Finding | None:
        told = self._record.check_typed(
            replace(claim, whens=[when for when in claim.whens if when.is_date]), self._rigor
        )
        acts = {mark: word for mark, word in claim.marks.items() if mark.startswith("act:")}
        ever = self._record.check_typed(Claim(claim.terms, marks=acts), self._rigor)
        if not told.times or not ever.times or told.times[0] <= ever.times[0]:
            return None
        return Finding(Verdict.CONTRADICTED, f"The first was another: {ever.reason}", ever.evidence, fault="first")

    def _check_claim(self, claim: Claim) -> Finding:
        stated = self._stated.check(claim, self._rigor)
        if self._confined and (stated.supported or not all(map(self._stated.has, claim.terms + claim.source))):
            return stated
        if ended := self._record.check_ended_drug(claim):
            return ended
        typed = self._record.check_typed(claim, self._rigor)
        if typed.supported:
            return typed
        is_refuted = typed.verdict == Verdict.CONTRADICTED
        noted = self._record.texts.check(claim, self._rigor)
        # A note may know better than the tables. But its own date is not that of a result which it quotes, and one
        # day "without dialysis" does not undo the others.
        is_misdated = bool(claim.whens) and typed.fault in ("number", "time")
        denies_deed = claim.negated and "act:done" in claim.marks and typed.fault == "negated"
        if noted.supported and not (is_refuted and (is_misdated or denies_deed)):
            return noted
        if stated.supported and not is_refuted:
            return stated
        if self._rigor == Rigor.AUTHOR and (halves := self._check_home_drug(claim)):
            return halves
        if self._rigor == Rigor.AUTHOR and (absent := check_untreated(claim, self._record)):
            return absent
        failures = [finding for finding in (typed, noted, stated) if not finding.supported]
        nearest = min(
            failures, key=lambda finding: (finding.verdict != Verdict.CONTRADICTED, finding.fault == "subject")
        )
        return (nearest.verdict != Verdict.CONTRADICTED and check_absence(claim, self._record)) or nearest

    def _check_home_drug(self, claim: Claim) -> Finding | None:
        """Of "home lisinopril was held", the home list gives one half and a note may give the other."""
        if not (claim.names_drug and claim.having("act") and "place:home" in claim.marks) or claim.quantities:
            return None
        marks = {mark: word for mark, word in claim.marks.items() if mark != "place:home"}
        halves = [
            self._record.check_typed(Claim(claim.terms, marks={"place:home": "home"}), self._rigor),
            self._check_claim(replace(claim, marks=marks)),
        ]
        return _together(halves) if all(half.supported for half in halves) else None


def _together(findings: list[Finding]) -> Finding:
    said = " ".join(dict.fromkeys(finding.reason for finding in findings if finding.reason))
    evidence = tuple(dict.fromkeys(citation for finding in findings for citation in finding.evidence))
    return Finding(Verdict.SUPPORTED, said, evidence)
