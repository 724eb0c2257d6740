"""What the next clinician must act on."""

from collections.abc import Sequence

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, Topic, blank
from wardnote.core.log import Kind, Outcome
from wardnote.source_document.diagnoses import Diagnosis
from wardnote.source_document.knowledge import matches, rewritten, uncapitalised
from wardnote.source_document.lab_trends import Trend, recheck_fact
from wardnote.source_document.medicines import MedicineReview
from wardnote.source_document.note_facts import NoteFacts
from wardnote.source_document.phrasing import day, listing, on, plain, sentence
from wardnote.source_document.record import Record, citations


def handover_topics(
    record: Record,
    review: MedicineReview,
    trends: dict[str, Trend],
    told: list[Trend],
    active: Sequence[Diagnosis],
    notes: NoteFacts,
    pending: list[Fact],
) -> list[Topic]:
    if record.stay.outcome == Outcome.DIED:
        return [Topic("handover", "Results", pending)]
    open_lines = [fact for fact in pending if fact.kind == "pending"]
    facts = [*open_lines, blank("Who follows these results")] if open_lines else []
    facts += pending[len(open_lines) :]
    if record.stay.outcome != Outcome.HOSPICE and (recheck := recheck_fact(told)):
        facts.append(recheck)
    devices, last_doses = _devices(record), review.last_doses() if record.stay.outcome == Outcome.FACILITY else []
    facts += review.handover_lines(trends) + notes.handover + appointment_facts(record) + devices + last_doses
    questions = {
        "Risk assessment, safety plan": is_at_risk(record, active, notes),
        "Home insulin doses": not review.listed and any(each.class_key == "insulin" for each in review.home),
        "Lines, tubes and wounds, for the facility": record.stay.outcome == Outcome.FACILITY and not devices,
        "Times of the last doses, for the facility": record.stay.outcome == Outcome.FACILITY and not last_doses,
    }
    return [
        Topic("handover", "For the next clinician", facts + _allergies(record) + _language(record)),
        Topic("discharge", "To complete", [blank(question) for question, applies in questions.items() if applies]),
    ]


def is_at_risk(record: Record, active: Sequence[Diagnosis], notes: NoteFacts) -> bool:
    named = [each.name for each in active] + [row.event.name for row in record.rows(Kind.COMPLAINT)]
    return notes.at_risk or any(matches("self_harm", name) for name in named)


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
        return []
    names = listing(f"{rewritten('device', row.event.name)} (charted{on(row.event)})" for row in rows)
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
