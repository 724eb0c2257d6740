"""Which of the record's important facts a text lacks."""

import re

from wardnote.core.assertion import Assertion
from wardnote.core.citations import locate
from wardnote.core.facts import IMPORTANT, Fact, SourceDocument, Verdict
from wardnote.scoring.checks.passages import Passage
from wardnote.scoring.checks.statements import Statement, Statements
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.claims.quantities import agrees
from wardnote.scoring.claims.times import Calendar

# Within one weight, what the next clinician must act on comes first.
_URGENCY = ("outcome", "code_status", "pending", "allergy", "decision", "culture", "diagnosis", "procedure", "support")
# These have many names: "intubated" tells the ventilation whose row supports it.
_TOLD_BY_CITING = ("move", "support", "transfusion", "code_status")
_DEFINING_MARKS = ("stay:died", "stay:discharged", "level:pending", "place:home", "act:stopped", "act:held")
_SOURCE_OF_QUOTATION = re.compile(r" \([^()]* note, [^()]*\)")
_NOT_TOLD_BY = frozenset({Assertion.NEGATED, Assertion.FAMILY, Assertion.HYPOTHETICAL})


def omitted_facts(document: SourceDocument, text: list[Reading], cited: set[str], calendar: Calendar) -> list[Fact]:
    """The gravest first. `cited` is the evidence for those of the text's sentences that are in its author's own words.

    A fact is told if the text has most of its claims, with their dates or with none.
    """
    course = [fact for topic in document.topics for fact in topic.facts]
    in_course = {citation for fact in course if fact.kind == "pending" for citation in fact.evidence}
    facts = (
        course + document.left_out + [fact for fact in document.pending_results if not in_course >= set(fact.evidence)]
    )
    wordings = {fact.text for fact in facts}
    # A sentence in the record's own wording tells its own fact, and no other that happens to name the same things.
    said = Statements(s for reading in text if reading.text not in wordings for s in Passage(reading, ()).statements())
    written = " ".join(reading.text for reading in text)

    def is_missing(fact: Fact) -> bool:
        is_cited = fact.kind in _TOLD_BY_CITING and not cited.isdisjoint(fact.evidence)
        is_cited |= any(_share_passage(own, other) for own in fact.evidence for other in cited)
        return not is_cited and fact.text not in written and not _is_told(fact, said, calendar)

    important = {fact.text: fact for fact in facts if fact.weight >= IMPORTANT and fact.verdict == Verdict.SUPPORTED}
    missing = filter(is_missing, important.values())
    return sorted(missing, key=lambda fact: (-fact.weight, (*_URGENCY, fact.kind).index(fact.kind)))


def _share_passage(one: str, other: str) -> bool:
    (event, part), (other_event, other_part) = locate(one), locate(other)
    if event != other_event or part.stop is None or other_part.stop is None:
        return False
    return bool(part.start < other_part.stop and other_part.start < part.stop)


def _is_told(fact: Fact, said: Statements, calendar: Calendar) -> bool:
    # A value that comes twice in a fact counts once.
    distinct = {
        (claim.subject, *claim.quantities, claim.negated): claim
        for claim in read(_SOURCE_OF_QUOTATION.sub("", fact.text), calendar).claims
    }
    claims = [claim for claim in distinct.values() if claim.terms or claim.having("stay")] or list(distinct.values())
    told = [claim for claim in claims if any(_tells(statement, claim) for statement in said.about(claim))]
    named = frozenset().union(*(term.keys | term.broader for claim in told for term in claim.terms + claim.source))
    in_fact = frozenset().union(*(term.keys for claim in claims for term in claim.terms))
    subjects = [term for subject in fact.subjects for claim in read(subject, calendar).claims for term in claim.terms]
    return len(told) * 2 > len(claims) and all(term.keys & named for term in subjects if term.keys & in_fact)


def _tells(statement: Statement, claim: Claim) -> bool:
    if (statement.assertions ^ claim.assertions) & _NOT_TOLD_BY:
        return False
    if any((mark in claim.marks) != (mark in statement.marks) for mark in _DEFINING_MARKS):
        return False
    days = [
        [window for when in whens if when.label[0].isdigit() for window in when.windows]
        for whens in (claim.whens, statement.whens)
    ]
    if all(days) and (max(days[0])[1] < min(days[1])[0] or max(days[1])[1] < min(days[0])[0]):
        return False
    if claim.quantities and any(term.is_anchor for term in claim.terms):
        return any(agrees(written, claim.quantities[0], exact=False) for written in statement.quantities)
    return True
