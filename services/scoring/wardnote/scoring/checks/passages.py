"""Sentences of notes and of facts, read as statements."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import lru_cache

from wardnote.core.assertion import Assertion, heading_assertions
from wardnote.core.citations import cite
from wardnote.core.log import Event
from wardnote.core.sentences import sentence_spans
from wardnote.core.vocabulary.conditions import identify_condition
from wardnote.scoring.checks.statements import Statement
from wardnote.scoring.claims.claim import Claim, Link, Reading
from wardnote.scoring.claims.lexicon import is_imperative, keys_of, with_implied
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.claims.times import Calendar, When
from wardnote.scoring.claims.tokens import tokenize

# What a note's section says of everything in it.
_SECTION_MARKS = {
    "chief_complaint": {"role:reason"},
    "history_of_present_illness": {"role:reason"},
    "admission_diagnosis": {"role:reason"},
    "indication": {"role:reason"},
    "home_medications": {"place:home"},
    "discharge_medications": {"stay:discharged"},
}
_ASKED_FOR = re.compile(r"(?i)(?:reason for (?:the )?(?:consult|exam)\w*|indications?):")
# What follows the name on its line is already a finding, which may be denied.
_STUDY_NAME = re.compile(
    r"(?i)\s*(?:(?:exam\w*|study|procedure): *)?"
    r"((?:(?!\b(?:no|show\w*|reveal\w*|negative|without(?! (?:iv |and with )?contrast))\b)[^.:;\n]){1,100})"
)
_OPENING_NOTES = ("admission", "emergency")


@dataclass(frozen=True, slots=True)
class Passage:
    reading: Reading
    evidence: tuple[str, ...]
    title: str = ""  # of the note, which names the study that a finding comes from
    time: datetime | None = None
    marks: frozenset[str] = frozenset()
    assertions: frozenset[Assertion] = frozenset()
    moments: frozenset[str] = frozenset()
    is_advice: bool = False
    opens_line: bool = True
    implied: tuple[Link, ...] = ()  # the reasons that its place in the note gives, which a draft may not state

    def statements(self) -> Iterator[Statement]:
        for claim in self.reading.claims:
            yield (statement := self._statement(claim))
            if _is_negative(claim):  # "CMV stain negative" says that there was no CMV
                yield replace(
                    statement,
                    marks=frozenset(),
                    needs=frozenset(),
                    assertions=frozenset({Assertion.NEGATED}),
                    terms=tuple(claim.terms[:1]),
                )

    def _statement(self, claim: Claim) -> Statement:
        assertions = claim.assertions | self.assertions
        if self.time and any(_is_ahead(when, self.time) for when in claim.whens):
            assertions |= {Assertion.HYPOTHETICAL}
        marks = with_implied(claim.marks) | self.marks
        is_drug = claim.names_drug
        is_past = Assertion.HISTORY in assertions
        if not is_past and any(not term.is_drug or term.named("test") for term in claim.terms):
            marks |= {"course:new"}
        if _is_lasting(claim, is_past):
            marks |= {"course:lasting"}
        if not is_drug and claim.terms and not claim.having("act"):
            marks |= {"act:done"}
        if name_keys("culture") <= keys_of(claim.source) and not claim.negated and not claim.having("level"):
            marks |= {"level:positive"}  # what a culture showed, it grew
        is_plan = {"ordered", "continued"} & set(claim.having("act")) or name_keys("followup") <= keys_of(claim.terms)
        either_way = {
            Assertion.HISTORY: claim.background or _is_lasting(claim, is_past),
            Assertion.HYPOTHETICAL: is_plan,
        }
        return Statement(
            keys_of(claim.terms + claim.source),
            self.evidence,
            " ".join(self.reading.text.split()),
            marks,
            frozenset(claim.shared),
            quantities=tuple(claim.quantities),
            assertions=assertions,
            either_way=frozenset(
                kind for kind, holds in either_way.items() if holds and kind not in assertions - {Assertion.HISTORY}
            ),
            needs=_needs(claim),
            start=None if is_past or any(when.day for when in claim.whens) else self.time,
            moments=frozenset() if claim.whens else self.moments,
            whens=tuple(claim.whens),
            terms=tuple(claim.terms),
            title=name_keys(self.title),
            is_advice=self.is_advice,
        )

    def has_link(self, link: Link) -> bool:
        """A label gives a reason too, as in "Pneumonia: ceftriaxone"."""
        labels = [
            Link("cause", Claim(claim.source), claim)
            for claim in self.reading.claims
            if claim.source and claim.names_drug
        ]
        return any(
            own.kind == link.kind
            and link.gap in (None, own.gap)
            and _same_subject(link.first, own.first)
            and _same_subject(link.second, own.second)
            for own in self.reading.links + labels
        )

    def implies(self, link: Link) -> bool:
        """A drug that was held for a problem was not given for it."""
        return link.kind == "cause" and any(
            _same_subject(link.first, own.first)
            and _same_subject(link.second, own.second)
            and _is_withheld(link.second) == _is_withheld(own.second)
            and link.first.negated == own.first.negated
            for own in self.implied
        )


def _is_negative(claim: Claim) -> bool:
    return "level:negative" in claim.marks and bool(claim.terms) and not claim.assertions and not claim.quantities


def _is_ahead(when: When, written: datetime) -> bool:
    """What a note dates after its own day is a plan, however it is worded."""
    return (
        when.relation != "to"
        and when.day is not None
        and when.day > written.date() + timedelta(when.label == "discharge")
    )


def _is_withheld(claim: Claim) -> bool:
    return claim.negated or not {"held", "stopped"}.isdisjoint(claim.having("act"))


def _needs(claim: Claim) -> frozenset[str]:
    """An order for a study is not the study, and a drug that is held is not taken. "On heparin" is fair of an order."""
    acts = set(claim.having("act"))
    if claim.names_drug:
        return frozenset(
            {"act:held", "act:stopped"} if acts and acts <= {"held", "stopped"} and not claim.negated else ()
        )
    if _is_negative(claim):
        return frozenset({"level:negative", "level:positive", "act:done", "act:ordered", *name_keys("culture")})
    if acts == {"ordered"} and not claim.negated:
        return frozenset({"act:ordered"})
    return frozenset(mark for mark in claim.marks if mark.startswith("stay:"))


def _is_lasting(claim: Claim, is_past: bool) -> bool:
    condition = identify_condition(claim.subject)
    return bool(condition and condition.course == "chronic" and not (is_past and condition.problem == "cancer"))


def _same_subject(claim: Claim, own: Claim) -> bool:
    if not claim.terms:
        return not own.terms and claim.having("stay") == own.having("stay")
    keys = keys_of(own.terms + own.source)
    values = {quantity.value for quantity in claim.quantities} <= {quantity.value for quantity in own.quantities}
    return values and all(not term.keys.isdisjoint(keys) for term in claim.terms)


@lru_cache(maxsize=8192)
def name_keys(name: str) -> frozenset[str]:
    return keys_of(token.term for token in tokenize(name) if token.term)


def note_passages(index: int, note: Event, calendar: Calendar) -> Iterator[Passage]:
    is_opening = note.name in _OPENING_NOTES
    marks = _SECTION_MARKS.get(note.category, {"role:reason"} if is_opening and "assessment" in note.category else ())
    opening = _STUDY_NAME.match(note.message) if note.name == "radiology" else None
    title = f"{note.detail}, {note.text}, {opening[1] if opening else ''}"
    reading = None
    problem: list[Claim] = []
    position = 0
    for start, end in sentence_spans(note.message, join_wrapped=True):
        reading = read(note.message[start:end], calendar, reading)
        is_advice = is_imperative(reading.text)
        implied = []
        if opens_line := not position or "\n" in note.message[position:start]:  # a problem heads its line of the plan
            problem = [] if is_advice or "assessment" not in note.category else reading.claims[:1]
        elif is_advice and not reading.links:
            implied = [Link("cause", cause, claim) for cause in problem for claim in reading.claims]
        if _ASKED_FOR.match(f"{note.text}:") or _ASKED_FOR.match(reading.text):
            asked = Claim([token.term for token in tokenize(title) if token.term])
            implied = [Link("cause", claim, asked) for claim in reading.claims]
        position = end
        yield Passage(
            reading,
            (cite(index, (start, end)),),
            title,
            None if note.precision == "none" else note.time,
            frozenset(marks),
            heading_assertions(note.message, start, note.category or note.text),
            frozenset({"arrival", "admission"} if is_opening else ()),
            is_advice,
            opens_line,
            tuple(implied),
        )
