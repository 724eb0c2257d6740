"""What the next clinician must act on."""

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, blank
from wardnote.core.log import Kind, Outcome
from wardnote.source_document.cultures import pending_lines
from wardnote.source_document.diagnoses import Diagnosis
from wardnote.source_document.knowledge import matches, uncapitalised
from wardnote.source_document.lab_trends import Trend, recheck_fact
from wardnote.source_document.medicines import MedicineReview
from wardnote.source_document.phrasing import day, listing, on, plain, sentence
from wardnote.source_document.record import Record, citations


def handover_facts(
    record: Record,
    review: MedicineReview,
    trends: dict[str, Trend],
    told: list[Trend],
    active: list[Diagnosis],
    from_notes: list[Fact],
) -> list[Fact]:
    pending = pending_lines(record)
    if record.stay.outcome == Outcome.DIED:
        return pending
    open_lines = [fact for fact in pending if fact.kind == "pending"]
    facts = [*open_lines, blank("Who follows these results")] if open_lines else []
    facts += pending[len(open_lines) :]
    facts += filter(None, [recheck_fact(told)])
    facts += review.handover_lines(trends)
    facts += from_notes + appointment_facts(record) + _devices(record)
    if record.stay.outcome == Outcome.FACILITY:
        facts += review.facility_lines()
    if is_at_risk(record, active):
        facts.append(blank("Risk assessment, safety plan"))
    return facts + _allergies(record) + _language(record)


def is_at_risk(record: Record, active: list[Diagnosis]) -> bool:
    named = [each.name for each in active] + [row.event.name for row in record.rows(Kind.COMPLAINT)]
    return any(matches("self_harm", name) for name in named)


def appointment_facts(record: Record) -> list[Fact]:
    facts = []
    for row in record.rows(Kind.APPOINTMENT):
        event = row.event
        if event.end and record.end and event.end < record.end:
            continue
        clock = f" at {event.end:%H:%M}" if event.end and (event.end.hour or event.end.minute) else ""
        when = f" on {day(event.end)}{clock}" if event.end and event.name else ""
        text = sentence(f"Appointment: {plain(event.name or event.message)}{when}")
        facts.append(Fact("decision", text, citations([row]), weight=IMPORTANT, verbatim=True))
    return facts


def _devices(record: Record) -> list[Fact]:
    """A chart that ends when the patient leaves a unit does not show that a line came out."""
    rows = [
        row
        for row in record.during(Kind.DEVICE)
        if matches("lasting_device", row.event.name)
        and (row.event.status == "in_place" or not record.ended_early(row.event.end))
    ]
    if not rows:
        return [blank("Lines, tubes and wounds")] if record.stay.outcome == Outcome.FACILITY else []
    names = listing(f"{uncapitalised(plain(row.event.name))} (charted{on(row.event)})" for row in rows)
    fact = Fact(
        "procedure", sentence(f"No removal is recorded for: {names}"), citations(rows), weight=IMPORTANT, verbatim=True
    )
    return [fact, blank("Still in place?")]


def _allergies(record: Record) -> list[Fact]:
    rows = [row for row in record.rows(Kind.ALLERGY) if row.event.status != "none" and row.event.name]
    if not rows:
        return []
    names = tuple(uncapitalised(plain(row.event.name)) for row in rows)
    reactions = (f" ({uncapitalised(plain(row.event.text))})" if row.event.text else "" for row in rows)
    text = sentence(f"Allergies: {listing(name + reaction for name, reaction in zip(names, reactions, strict=True))}")
    return [Fact("allergy", text, citations(rows), names, CRITICAL, verbatim=True)]


def _language(record: Record) -> list[Fact]:
    language, rows = record.stay.language.strip(), record.rows(Kind.PATIENT)[:1]
    if not language or matches("english", language):
        return []
    told = (
        f"recorded as {plain(language).title()}"
        if language.isalpha() and len(language) > 3
        else "not recorded as English"
    )
    stated = [Fact("history", f"The preferred language is {told}.", citations(rows), verbatim=True)] if rows else []
    return [*stated, blank("Interpreter needed?")]
