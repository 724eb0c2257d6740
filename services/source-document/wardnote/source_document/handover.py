"""What the next clinician must act on."""

from collections.abc import Sequence

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, Topic, blank
from wardnote.core.log import Kind, Outcome
from wardnote.source_document.diagnoses import Diagnosis
from wardnote.source_document.knowledge import matches, rewritten, uncapitalised
from wardnote.source_document.lab_trends import Trend, recheck_fact
from wardnote.source_document.medicine_handover import handover_lines, last_doses
from wardnote.source_document.medicines import OPEN_COURSES, MedicineReview, allergy_rows
from wardnote.source_document.newer_notes import later_endings, newer_results
from wardnote.source_document.note_facts import NoteFacts
from wardnote.source_document.passages import quote
from wardnote.source_document.phrasing import day, listing, on, plain, sentence
from wardnote.source_document.procedures import Procedure
from wardnote.source_document.record import Record, Row, citations


def handover_topics(
    record: Record,
    review: MedicineReview,
    trends: dict[str, Trend],
    done: list[Procedure],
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
    facts += _to_recheck(told, notes) if record.stay.outcome != Outcome.HOSPICE else []
    devices, doses = _devices(record, done), last_doses(review) if record.stay.outcome == Outcome.FACILITY else []
    facts += handover_lines(review, trends) + _ended_by_a_note(review, notes)
    facts += notes.handover + appointment_facts(record) + devices + doses
    questions = {
        "Risk assessment, safety plan": is_at_risk(record, active, notes),
        "Home insulin doses": not review.listed and any(each.class_key == "insulin" for each in review.home),
        "Lines, tubes and wounds, for the facility": record.stay.outcome == Outcome.FACILITY and not devices,
        "Times of the last doses, for the facility": record.stay.outcome == Outcome.FACILITY and not doses,
    }
    return [
        Topic("handover", "For the next clinician", facts + _allergies(record) + _language(record)),
        *notes.plans,
        Topic("discharge", "To complete", [blank(question) for question, applies in questions.items() if applies]),
    ]


def _to_recheck(told: list[Trend], notes: NoteFacts) -> list[Fact]:
    """Where a note has a newer value, it is quoted in place of the laboratory's."""
    newer = newer_results([trend for trend in told if recheck_fact([trend])], notes.sentences)
    recheck = recheck_fact([trend for trend in told if trend.test.key not in newer])
    leads = {each.passage: "Newer than the last laboratory result: " for each in newer.values()}
    leads |= {each.passage: "To recheck, by a later note: " for each in newer.values() if each.is_notable}
    quoted = [quote(passage, "decision", lead, dated=True) for passage, lead in leads.items()]
    return [recheck, *quoted] if recheck else quoted


def _ended_by_a_note(review: MedicineReview, notes: NoteFacts) -> list[Fact]:
    endings = later_endings(review.still_ordered(*OPEN_COURSES), notes.sentences)
    told = notes.handed_over
    return [
        quote(each, "decision", "Newer than the last order: ", dated=True)
        for each in endings
        if each.citation not in told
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


def _devices(record: Record, done: list[Procedure]) -> list[Fact]:
    """A chart that ends when the patient leaves a unit does not show that a line came out."""
    charted = [row for row in record.during(Kind.DEVICE) if matches("lasting_device", row.event.name)]
    left_in = {
        f"{rewritten('device', row.event.name)} (charted{on(row.event)})": row
        for row in charted
        if row.event.status == "in_place" or not record.ended_early(row.event.end)
    }
    left_in |= {f"{each.rule.places} (coded{on(each.row.event)})": each.row for each in _coded_lines(done, charted)}
    if not left_in:
        return []
    text = sentence(f"No removal is recorded for: {listing(left_in)}")
    return [
        Fact("procedure", text, citations(left_in.values()), weight=IMPORTANT, verbatim=True),
        blank("Still in place?"),
    ]


def _coded_lines(done: list[Procedure], charted: list[Row]) -> list[Procedure]:
    """Those that the chart knows nothing of, and that no later code removes."""
    known = [row.event.time.date() for row in charted if matches("central_line", row.event.name)]
    removed = [each.row.event.time for each in done if each.rule.removes_line]
    # A tunneled line has a second code, for the vein that it ends in.
    by_day = {
        each.row.event.time.date(): each
        for each in sorted(done, key=lambda each: each.rule.role != "minor")
        if each.rule.places and all(time <= each.row.event.time for time in removed)
    }
    return [each for placed, each in sorted(by_day.items()) if all(abs((placed - other).days) > 1 for other in known)]


def _allergies(record: Record) -> list[Fact]:
    rows, removals = allergy_rows(record)
    removed = [
        Fact(
            "allergy",
            sentence(f"Allergy entry{on(row.event)}: {plain(row.event.message)}"),
            citations([row]),
            weight=CRITICAL,
            verbatim=True,
        )
        for row in removals
    ]
    if not rows:
        return removed
    names = tuple(uncapitalised(plain(row.event.name)) for row in rows)
    reactions = (f" ({uncapitalised(plain(row.event.text))})" if row.event.text else "" for row in rows)
    text = sentence(f"Allergies: {listing(name + reaction for name, reaction in zip(names, reactions, strict=True))}")
    return [Fact("allergy", text, citations(rows), names, CRITICAL, verbatim=True), *removed]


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
