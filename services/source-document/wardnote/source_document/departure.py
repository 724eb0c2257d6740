"""How the stay ended."""

from datetime import timedelta

from wardnote.core.facts import CRITICAL, Fact, blank
from wardnote.core.log import Kind, Outcome, Support
from wardnote.source_document.care import resuscitation_facts
from wardnote.source_document.drug_courses import medicine_named
from wardnote.source_document.knowledge import matches, rewritten
from wardnote.source_document.phrasing import day, on, sentence
from wardnote.source_document.record import Record, Row, citations

_LAST_DAYS = timedelta(days=3)


def departure_facts(record: Record, condition: list[Fact], ending: list[Fact]) -> list[Fact]:
    """`condition` and `ending` are what the notes say of the patient's last state, and of limits, leaving and death."""
    outcome = record.stay.outcome
    limits = resuscitation_facts(record) + ending
    if outcome == Outcome.DIED:
        return [*limits, *_end_of_life(record), _death(record), blank("Cause of death")]
    rows = record.rows(Kind.DISCHARGE)[-1:]
    if outcome == Outcome.IN_HOSPITAL or not rows:
        return [*limits, *condition, blank("Date of discharge, destination and condition")]
    left = f"{record.subject} {_left(record, rows[0])}{on(rows[0].event)}{_nights(record)}"
    rows += record.rows(Kind.ADMISSION)[:1]
    facts = [*limits, *_comfort_care(record), Fact("outcome", sentence(left), citations(rows), weight=CRITICAL)]
    if outcome == Outcome.UNKNOWN:
        facts.append(blank("Destination"))
    if outcome == Outcome.AGAINST_ADVICE:
        facts.append(blank("Capacity, and the risks discussed"))
    return facts + (condition or [blank("Condition at discharge")])


def resuscitation_conflicts(record: Record, ending: list[Fact]) -> list[str]:
    """Where the last order and the last note on resuscitation disagree."""
    orders, noted = (
        resuscitation_facts(record),
        [fact for fact in ending if matches("limited_code", fact.text) or matches("full_code", fact.text)],
    )
    if not noted or not record.rows(Kind.CODE_STATUS):
        return []
    is_full_by_order = not orders or matches("full_code", orders[-1].text)
    if is_full_by_order == matches("full_code", noted[-1].text):
        return []
    return [f"The last code status order and the notes may disagree. The notes say: {noted[-1].text}"]


def destination(row: Row) -> str:
    name = rewritten("destination", row.event.name) if len(row.event.name) > 2 else ""
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}" if matches("kind_of_facility", name) else "another facility"


def _left(record: Record, row: Row) -> str:
    match record.stay.outcome:
        case Outcome.HOME:
            return f"was discharged home{' with home health care' if matches('home_care', row.event.name) else ''}"
        case Outcome.FACILITY:
            return f"was discharged to {destination(row)}"
        case Outcome.HOSPICE:
            is_home = matches("home_hospice", row.event.name)
            return "was discharged home with hospice care" if is_home else "was discharged to hospice care"
        case Outcome.AGAINST_ADVICE:
            return "left against medical advice"
    return "was discharged"


def _nights(record: Record) -> str:
    admitted, end = record.stay.admitted, record.end
    nights = (end.date() - admitted.date()).days if admitted and end else 0
    return f", after {nights} nights" if nights > 1 else ""


def _clock(row: Row) -> str:
    return f" at {row.event.time:%H:%M}" if row.event.precision == "minute" else ""


def _death(record: Record) -> Fact:
    rows = record.rows(Kind.DEATH)[-1:]
    when = f"{_clock(rows[0])}{on(rows[0].event)}" if rows and record.stay.died else ""
    evidence = citations(rows or record.rows(Kind.DISCHARGE)[-1:])
    return Fact("outcome", sentence(f"{record.subject} died{when}"), evidence, ("died",), CRITICAL, verbatim=True)


def _comfort_care(record: Record) -> list[Fact]:
    """The first sign that the aim of care changed."""
    wordings = {
        Kind.ORDER: "comfort care was ordered",
        Kind.MEDICATION_ORDER: "{drug} for comfort care was ordered",
        Kind.MEDICATION_ADMINISTRATION: "{drug} for comfort care was started",
    }
    rows = (row for kind in wordings for row in record.during(kind) if matches("comfort_care", row.event.name))
    first = min((row for row in rows if row.event.status not in ("cancelled", "not_given")), default=None)
    if first is None:
        return []
    told = wordings[first.event.kind].format(drug=medicine_named(first.event.name).name)
    text = sentence(f"{told}{_clock(first)}{on(first.event)}")
    return [Fact("code_status", text, citations([first]), ("comfort",), CRITICAL, verbatim=True)]


def _end_of_life(record: Record) -> list[Fact]:
    """An extubation shortly before death is told here: told alone, it would read as recovery."""
    died = record.end
    ventilation = [row for row in record.during(Kind.SUPPORT) if row.event.name == Support.INVASIVE_VENTILATION]
    end = ventilation[-1].event.end if ventilation else None
    if not (died and end and timedelta() < died - end < _LAST_DAYS):
        return _comfort_care(record)
    text = f"Invasive ventilation ended at {end:%H:%M} on {day(end)}."
    ended = Fact("support", text, citations(ventilation[-1:]), ("invasive ventilation",), CRITICAL, verbatim=True)
    return [ended, *_comfort_care(record)]
