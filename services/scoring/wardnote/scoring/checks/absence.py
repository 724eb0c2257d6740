"""Where the record is whole, as it is about medicines and wards, the lack of an entry supports a denial."""

from dataclasses import replace

from wardnote.core.assertion import Assertion
from wardnote.core.facts import Verdict
from wardnote.core.log import Kind
from wardnote.scoring.checks.events import name_tokens
from wardnote.scoring.checks.medications import IN_HOSPITAL
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Finding, Rigor
from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.lexicon import charted_treatments, keys_of

_OF_A_COURSE = {"act:ordered", "act:done", "act:started", "act:continued", "place:home"}


def check_absence(claim: Claim, record: Record) -> Finding | None:
    if claim.assertions != {Assertion.NEGATED} or not claim.terms:
        return None
    subject = Claim(claim.terms)
    if any(Assertion.NEGATED not in statement.assertions for statement in record.texts.about(subject)):
        return None
    kinds = {event.kind for event in record.entries_about(subject)}
    is_drug = all(term.is_drug for term in claim.terms) and set(claim.marks) <= _OF_A_COURSE
    is_of_home = "place:home" in claim.marks and not claim.having("act")
    is_in_stay = all(when.label in ("icu", "after surgery") for when in claim.whens)
    if (
        is_drug
        and is_in_stay
        and not is_of_home
        and kinds.isdisjoint(IN_HOSPITAL)
        and record.first(Kind.MEDICATION_ORDER)
    ):
        evidence = record.first(Kind.ADMISSION, Kind.MEDICATION_ORDER)
        return Finding(Verdict.SUPPORTED, f"No order or dose is for {claim.subject}.", evidence)
    is_icu = keys_of(claim.terms) == name_keys("intensive care") and not claim.whens
    if is_icu and not kinds and (wards := record.first(Kind.TRANSFER)):
        return Finding(Verdict.SUPPORTED, "None of the stay's wards is an intensive care unit.", wards)
    return None


def check_untreated(claim: Claim, record: Record) -> Finding | None:
    """What an author may deny besides: a treatment that always leaves a trace, and a dose that was not charted."""
    if claim.assertions != {Assertion.NEGATED} or not claim.terms or not set(claim.marks) <= _OF_A_COURSE:
        return None
    if not record.first(Kind.MEDICATION_ORDER):
        return None
    for names in charted_treatments():
        traces = [token.term for token in name_tokens(names) if token.term]
        if all(term.keys & keys_of(traces) for term in claim.terms) and not any(map(record.mentions, traces)):
            reason = f"No order, procedure or note is about {claim.subject}."
            return Finding(Verdict.SUPPORTED, reason, record.first(Kind.ADMISSION, Kind.MEDICATION_ORDER))
    given = replace(claim, assertions=frozenset())
    if not claim.names_drug or claim.having("act") != ["done"] or record.texts.check(given, Rigor.AUTHOR).supported:
        return None
    if record.check_typed(given, Rigor.AUTHOR).supported:
        return None
    if claim.whens:
        held = record.check_typed(Claim(claim.terms, marks={"act:held": "held"}, whens=claim.whens), Rigor.AUTHOR)
        return held if held.supported and held.times else None
    entries = [event for event in record.entries_about(Claim(claim.terms)) if event.kind in IN_HOSPITAL]
    if entries and all(event.as_needed for event in entries) and record.first(Kind.MEDICATION_ADMINISTRATION):
        ordered = record.check_typed(Claim(claim.terms), Rigor.AUTHOR)
        return replace(ordered, reason=f"It was ordered only as needed, and no dose is charted: {ordered.reason}")
    return None
