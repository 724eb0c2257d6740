"""Which of the record's important facts a text lacks."""

from wardnote.core.assertion import Assertion
from wardnote.core.facts import IMPORTANT, Fact, SourceDocument, Verdict
from wardnote.scoring.checks.passages import Passage
from wardnote.scoring.checks.statements import Statement, Statements
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.claims.quantities import agrees
from wardnote.scoring.claims.times import Calendar

# Within one weight, what the next clinician must act on comes first.
_URGENCY = ("outcome", "code_status", "pending", "allergy", "decision", "culture", "diagnosis", "procedure", "support")
_DEFINING_MARKS = ("stay:died", "stay:discharged", "level:pending", "place:home", "act:stopped", "act:held")
_NOT_TOLD_BY = frozenset({Assertion.NEGATED, Assertion.FAMILY, Assertion.HYPOTHETICAL})


def omitted_facts(document: SourceDocument, text: list[Reading], calendar: Calendar) -> list[Fact]:
    """The gravest first. A fact is told if the text has most of its claims, with or without their dates."""
    facts = [
        *(fact for topic in document.topics for fact in topic.facts),
        *document.pending_results,
        *document.left_out,
    ]
    important = {fact.text: fact for fact in facts if fact.weight >= IMPORTANT and fact.verdict == Verdict.SUPPORTED}
    said = Statements(statement for reading in text for statement in Passage(reading, ()).statements())
    written = " ".join(reading.text for reading in text)
    missing = [fact for fact in important.values() if fact.text not in written and not _is_told(fact, said, calendar)]
    return sorted(missing, key=lambda fact: (-fact.weight, (*_URGENCY, fact.kind).index(fact.kind)))


def _is_told(fact: Fact, said: Statements, calendar: Calendar) -> bool:
    claims = [claim for claim in read(fact.text, calendar).claims if claim.terms or claim.having("stay")]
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
    is_result = any(term.named("test") for term in claim.terms) and not claim.having("act")
    if is_result and claim.quantities:
        return any(agrees(written, claim.quantities[0], exact=False) for written in statement.quantities)
    return True
