"""Where the record is whole, as it is about medicines and wards, the lack of an entry supports a denial."""

from dataclasses import replace
from datetime import datetime

from wardnote.core.assertion import Assertion
from wardnote.core.facts import Verdict
from wardnote.core.log import Event, Kind
from wardnote.scoring.checks.events import name_tokens
from wardnote.scoring.checks.medications import IN_HOSPITAL
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Finding, Rigor
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.lexicon import charted_treatments, keys_of, whole_stay
from wardnote.scoring.claims.times import When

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


def check_ever(claim: Claim, reading: Reading, record: Record) -> Finding | None:
    """A fever denied on arrival does not show that there was none during the stay."""
    is_plain = claim.assertions == {Assertion.NEGATED} and not (claim.source or claim.whens or claim.marks)
    if not is_plain or not claim.terms or len(reading.claims) > 2 or not whole_stay().find(reading.text):
        return None
    affirmed = replace(claim, assertions=frozenset(), marks={"course:new": "new"})
    findings = (
        record.check_typed(replace(affirmed, marks={}), Rigor.AUTHOR),
        record.texts.check(affirmed, Rigor.AUTHOR),
    )
    if had := next((finding for finding in findings if finding.supported), None):
        return Finding(Verdict.CONTRADICTED, f"The record has it: {had.reason}", had.evidence, fault="ever")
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
    entries = [event for event in record.entries_about(Claim(claim.terms)) if event.kind in IN_HOSPITAL]
    doses = [event.time for event in entries if event.status == "given"]
    if claim.whens:
        return _check_pause(claim, doses, record)
    if entries and not doses and all(event.as_needed or _is_charted_during(event, record) for event in entries):
        if not record.first(Kind.MEDICATION_ADMINISTRATION):
            return None
        ordered = record.check_typed(Claim(claim.terms), Rigor.AUTHOR)
        return replace(ordered, reason=f"No dose of it is charted, though other drugs' are: {ordered.reason}")
    return None


def _check_pause(claim: Claim, doses: list[datetime], record: Record) -> Finding | None:
    """Such as "no warfarin was given until 9 July", of a drug whose other doses are charted."""
    if not all(when.label[0].isdigit() for when in claim.whens) or any(_is_within(dose, claim.whens) for dose in doses):
        return None
    charted = record.check_typed(Claim(claim.terms, marks={"act:done" if doses else "act:held": ""}), Rigor.AUTHOR)
    return replace(charted, reason=f"No dose is charted then: {charted.reason}", times=()) if charted.times else None


def _is_within(time: datetime, whens: list[When]) -> bool:
    def fits(when: When) -> bool:
        first, last = when.windows[0]
        if when.relation == "to":
            return time < first if when.text.lower().startswith(("until", "till")) else time <= last
        return time >= first if when.relation == "from" else when.holds(time)

    return all(map(fits, whens))


def _is_charted_during(order: Event, record: Record) -> bool:
    """Some wards chart no doses at all."""
    end = order.end or datetime.max
    return any(e.kind == Kind.MEDICATION_ADMINISTRATION and order.time <= e.time <= end for e in record.log.events)
