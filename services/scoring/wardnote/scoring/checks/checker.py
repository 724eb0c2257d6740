"""The verdict on a sentence: every claim in it, and every cause and order between them, must be supported."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property

from wardnote.core.facts import Fact, Verdict
from wardnote.scoring.checks.free_text import NoteReader
from wardnote.scoring.checks.passages import Passage, name_keys
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Finding, Rigor, Statements
from wardnote.scoring.claims.claim import Claim, Link, Reading
from wardnote.scoring.claims.lexicon import remedy_for
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.claims.times import Calendar
from wardnote.scoring.judges import Judge

LONGEST_SENTENCE = 2000  # characters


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
        self._record, self._facts, self._rigor, self._judge, self._confined = record, facts, rigor, judge, confined
        self._stated = Statements(statement for passage in facts for statement in passage.statements())

    @cached_property
    def _note_reader(self) -> NoteReader | None:
        passages = self._record.note_passages
        return NoteReader(passages, self._judge, self._rigor) if self._judge and passages else None

    def check(self, reading: Reading) -> Finding:
        patient = self._record.check_patient(reading, self._rigor)
        found = {claim: self._check_claim(claim) for claim in reading.claims}
        linked = {link: self._check_link(link, found) for link in reading.links + _changes(reading)}
        findings = [*([patient] if patient else []), *found.values(), *linked.values()]
        if not findings:
            return Finding(Verdict.UNSUPPORTED, "It says nothing that can be checked against the record.")
        failed = [finding for finding in findings if not finding.supported]
        if not failed:
            return _together(findings)
        open_claims = [claim for claim, finding in found.items() if not finding.supported]
        unproven = [link for link, finding in linked.items() if not finding.supported]
        if self._note_reader and (noted := self._note_reader.check(reading, open_claims, unproven, findings)):
            return _together([*(finding for finding in findings if finding.supported), noted])
        return next((finding for finding in failed if finding.verdict == Verdict.CONTRADICTED), failed[0])

    def _check_claim(self, claim: Claim) -> Finding:
        if self._rigor == Rigor.AUTHOR and (ended := self._record.check_ended_drug(claim)):
            return ended
        stated = self._stated.check(claim, self._rigor)
        if self._confined and (stated.supported or not all(map(self._stated.has, claim.terms + claim.source))):
            return stated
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
        failures = [finding for finding in (typed, noted, stated) if not finding.supported]
        nearest = min(
            failures, key=lambda finding: (finding.verdict != Verdict.CONTRADICTED, finding.fault == "subject")
        )
        return (nearest.verdict != Verdict.CONTRADICTED and self._record.check_absence(claim)) or nearest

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

    def _check_link(self, link: Link, found: dict[Claim, Finding]) -> Finding:
        record = [] if self._confined else self._record.note_passages + self._record.titles
        if passage := next((passage for passage in self._facts + record if passage.has_link(link)), None):
            return Finding(Verdict.SUPPORTED, "", passage.evidence)
        if self._rigor == Rigor.AUTHOR:
            if passage := next((passage for passage in record if passage.implies(link)), None):
                return Finding(Verdict.SUPPORTED, "", passage.evidence)
            if self._is_remedy(link, found):
                return Finding(Verdict.SUPPORTED, "The low result came within a day before its remedy.")
        first, second = link.first.subject, link.second.subject
        if link.kind == "cause":
            return Finding(
                Verdict.UNSUPPORTED, f'The record does not give "{first}" as the reason for "{second}".', fault="cause"
            )
        earlier, later = (self._times(claim, found.get(claim)) for claim in (link.first, link.second))
        if not earlier or not later:
            return Finding(
                Verdict.UNSUPPORTED, f'The record does not show that "{first}" came before "{second}".', fault="order"
            )
        # Two drugs are in the order of their starts; anything else may have happened again later.
        is_sequence = link.first.names_drug and link.second.names_drug and link.first.terms != link.second.terms
        then = later[0] if is_sequence else later[-1]
        if earlier[0] <= then or (earlier[0].date() == then.date() and then.hour == then.minute == 0):
            return Finding(Verdict.SUPPORTED)
        evidence = tuple(
            citation for claim in (link.second, link.first) if claim in found for citation in found[claim].evidence
        )
        return Finding(
            Verdict.CONTRADICTED, f'In the record, "{second}" came before "{first}".', evidence, fault="order"
        )

    def _is_remedy(self, link: Link, found: dict[Claim, Finding]) -> bool:
        result, treatment = link.first, link.second
        remedies = {remedy_for(test) for term in result.terms for test in term.named("test")} - {""}
        if link.kind != "cause" or not result.quantities or _is_not_given(treatment):
            return False
        if not any(name_keys(remedy) & term.keys for remedy in remedies for term in treatment.terms):
            return False
        low = self._record.check_typed(replace(result, marks={"level:low": "low"}), self._rigor)
        given = self._times(treatment, found.get(treatment))
        return any(timedelta(0) <= then - first <= timedelta(days=1) for first in low.times for then in given)

    def _times(self, claim: Claim, finding: Finding | None) -> tuple[datetime, ...]:
        return finding.times if finding and finding.times else self._record.check_typed(claim, self._rigor).times


def _is_not_given(claim: Claim) -> bool:
    return bool(claim.assertions) or not {"held", "stopped"}.isdisjoint(claim.having("act"))


def _changes(reading: Reading) -> list[Link]:
    """A dose that went "from 20 to 40 mg" was 20 first. The order of results is checked with their series."""
    return [
        Link("order", claim.previous, claim)
        for claim in reading.claims
        if claim.previous
        and claim.names_drug
        and not claim.having("trend")
        and not any(term.named("test") for term in claim.terms)
    ]


def _together(findings: list[Finding]) -> Finding:
    said = " ".join(dict.fromkeys(finding.reason for finding in findings if finding.reason))
    evidence = tuple(dict.fromkeys(citation for finding in findings for citation in finding.evidence))
    return Finding(Verdict.SUPPORTED, said, evidence)
