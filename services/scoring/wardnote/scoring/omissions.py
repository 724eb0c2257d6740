"""Which of the record's important facts a text lacks.

Each word, value and date of a sentence tells one fact only: the one that the sentence as a whole is most like. So a
drug that is named among the last doses does not tell the course of that drug.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from wardnote.core.assertion import Assertion
from wardnote.core.citations import locate
from wardnote.core.facts import IMPORTANT, Fact, SourceDocument, Verdict
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.lexicon import keys_of
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.claims.times import Calendar

# Within one weight, what the next clinician must act on comes first.
_URGENCY = ("outcome", "code_status", "pending", "allergy", "decision", "culture", "diagnosis", "procedure", "support")
_DEFINING_MARKS = ("stay:died", "stay:discharged", "stay:arrived", "level:pending")
_SOURCE_OF_QUOTATION = re.compile(r" \([^()]* note, [^()]*\)")
_WEIGHTS = {"term": 1, "value": 1, "outcome": 2, "date": 0.5, "mark": 0.4}
_ALIKE = {"act:started": "act:done", "act:continued": "act:done", "act:held": "act:stopped"}
_ROOT = 6  # letters


@dataclass(frozen=True, slots=True)
class _Part:
    kind: str
    keys: frozenset[str]
    status: str = ""  # a family's stroke, or a drug taken at home, does not tell the patient's or the hospital's
    of_test: bool = False

    def tells(self, other: "_Part") -> bool:
        return (self.kind, self.status) == (other.kind, other.status) and not self.keys.isdisjoint(other.keys)


def omitted_facts(document: SourceDocument, text: list[Reading], cited: list[str], calendar: Calendar) -> list[Fact]:
    """The gravest first. `cited` is the evidence for the sentences that are in the author's own words."""
    course = [fact for topic in document.topics for fact in topic.facts]
    in_course = {citation for fact in course if fact.kind == "pending" for citation in fact.evidence}
    pending = [fact for fact in document.pending_results if not in_course >= set(fact.evidence)]
    facts = {fact.text: fact for fact in course + document.left_out + pending if fact.verdict == Verdict.SUPPORTED}
    parts = {wording: _parts(read(_SOURCE_OF_QUOTATION.sub("", wording), calendar)) for wording in facts}
    told: dict[str, set[_Part]] = defaultdict(set)
    for reading in text:
        # A sentence in the record's own wording tells its own fact, and no other that happens to name the same things.
        if reading.text not in facts:
            for wording, shared in _explanations(_parts(reading, of_text=True), parts):
                told[wording] |= shared
    written = " ".join(reading.text for reading in text)
    missing = [
        fact
        for fact in facts.values()
        if fact.weight >= IMPORTANT
        and fact.text not in written
        and not _is_told(fact, parts[fact.text], told[fact.text], cited)
    ]
    return sorted(missing, key=lambda fact: (-fact.weight, (*_URGENCY, fact.kind).index(fact.kind)))


def _parts(reading: Reading, *, of_text: bool = False) -> set[_Part]:
    parts = {part for claim in reading.claims for part in _of_claim(claim, of_text)}
    return parts | ({_Part("value", frozenset({f"{reading.age} years"}))} if reading.age else set())


def _of_claim(claim: Claim, of_text: bool) -> Iterator[_Part]:
    is_at_home = claim.names_drug and "place:home" in claim.marks and not claim.having("act") and not claim.negated
    status = "family" if Assertion.FAMILY in claim.assertions else "home" if is_at_home else ""
    status = status or ("denied" if claim.negated and not claim.names_drug and not claim.having("level") else "")
    implied = keys_of(claim.terms) - {key for term in claim.terms for key in term.keys | term.broader}
    for term in claim.terms + claim.source:
        keys = term.keys | {key for key in term.broader if not key.startswith("class:")} if of_text else term.keys
        yield _Part("term", _roots(keys), status)
    if of_text:
        yield from (_Part("term", _roots(frozenset({key})), status) for key in implied)
    is_test = any(term.named("test") for term in claim.terms)
    for quantity in claim.quantities:
        yield _Part(
            "value",
            frozenset({f"{quantity.value:g}", *([f"{round(quantity.value)}"] if quantity.value >= 10 else [])}),
            of_test=is_test,
        )
    for when in claim.whens:
        if when.label == "icu":
            yield _Part("term", _roots(name_keys("intensive") - name_keys("unit")))
        else:
            yield _Part("date", frozenset({str(when.day or when.label)}))
    for mark in claim.marks:
        is_defining = mark in _DEFINING_MARKS and not claim.names_drug
        yield _Part("outcome" if is_defining else "mark", frozenset({_ALIKE.get(mark, mark)}))


def _roots(keys: frozenset[str]) -> frozenset[str]:
    return frozenset(key if ":" in key or key.startswith(("hypo", "hyper")) else key[:_ROOT] for key in keys)


def _weight(parts: set[_Part]) -> float:
    return sum(_WEIGHTS[part.kind] for part in parts)


def _explanations(said: set[_Part], facts: dict[str, set[_Part]]) -> Iterator[tuple[str, set[_Part]]]:
    """The facts that account for a sentence, the likest first, each with the parts of it that the sentence has."""
    left = set(said)
    while True:
        offers = {}
        for wording, parts in facts.items():
            # A date or a verb may serve several facts, but cannot tell one by itself.
            shared = {part for part in parts if any(own.tells(part) for own in left)}
            if any(part.kind not in ("date", "mark") for part in shared):
                offers[wording] = shared
        if not offers:
            return
        best = max(
            offers, key=lambda wording: _weight(offers[wording]) ** 2 / (_weight(facts[wording]) + _weight(said))
        )
        yield best, offers[best]
        left = {own for own in left if own.kind in ("date", "mark") or not any(map(own.tells, offers[best]))}


def _is_told(fact: Fact, parts: set[_Part], told: set[_Part], cited: list[str]) -> bool:
    if told and any(_share_passage(own, other) for own in fact.evidence for other in cited):
        return True
    if any(part.kind == "outcome" and part not in told for part in parts) and fact.kind in ("outcome", "pending"):
        return False
    if fact.kind == "outcome" and all(part.keys == {"stay:discharged"} for part in told):
        return False  # "after he left" says neither when nor where to
    if fact.kind == "arrival" and not any(key.startswith("stay:") for part in told for key in part.keys):
        return False  # a sentence that only names the same service
    values = {part for part in parts if part.of_test}
    if len(values & told) * 2 < len(values):
        return False
    terms = {part for part in parts if part.kind == "term"}
    subjects = [{part for part in terms if part.keys & _roots(name_keys(subject))} for subject in fact.subjects]
    if any(subjects) and fact.kind not in ("note", "decision", "outcome"):
        return all(len(subject & told) * 2 >= len(subject) for subject in subjects)
    named = {part for part in parts if part.kind in ("term", "outcome")} or parts
    return _weight(named & told) * 2 >= _weight(named) > 0


def _share_passage(one: str, other: str) -> bool:
    (event, part), (other_event, other_part) = locate(one), locate(other)
    if event != other_event or part.stop is None or other_part.stop is None:
        return False
    return bool(part.start < other_part.stop and other_part.start < part.stop)
