"""The last step of reading, the same for every source: order, consistency, and what must never be evidence."""

import re
from datetime import datetime
from operator import attrgetter

from msgspec.structs import replace

from wardnote.core.asides import SEPARATOR
from wardnote.core.log import Event, Kind, Log, Outcome, Stay, Support
from wardnote.ingestion.diary_entries import mark_diary_entries
from wardnote.ingestion.note_lists import listed_in_notes
from wardnote.ingestion.notes import set_targets_aside
from wardnote.ingestion.people import set_identity_aside
from wardnote.ingestion.terms import outcome_of

UNTIL = f"{SEPARATOR}until "
REPORTED = f"{SEPARATOR}reported "
_AIRWAY = re.compile(r"(?i)(?:in|ex)tubat|tracheostom")


def finish_log(log: Log) -> Log:
    """Finishing a finished log changes nothing."""
    kinds = set(map(attrgetter("kind"), log.events))
    stay, warnings = _checked_stay(log, kinds)
    events, references, header = log.events, log.references, log.header
    if Kind.NOTE in kinds:
        events, header = set_identity_aside(events, header)
        events, targets = set_targets_aside(events)
        stay, ending = _outcome_in_notes(stay, events)
        events += ending
        events, references = events + listed_in_notes(events), references | targets
    events = sorted(events + _missing_milestones(log, stay, kinds), key=attrgetter("time"))
    if not header.ward and Kind.TRANSFER in kinds:
        header = replace(header, ward=next(event.name for event in reversed(events) if event.kind == Kind.TRANSFER))
    end = stay.end or datetime.max
    if {Kind.SUPPORT, Kind.PROCEDURE} <= kinds:
        _end_ventilation(events, end)
    for index, event in enumerate(events):
        if event.end or (event.known and event.known > end):
            events[index] = _with_times_told(event, end)
    return replace(
        log,
        stay=stay,
        header=header,
        events=mark_diary_entries(events),
        references=references,
        warnings=list(dict.fromkeys(log.warnings + warnings)),
    )


def _checked_stay(log: Log, kinds: set[Kind]) -> tuple[Stay, list[str]]:
    stay, warnings = log.stay, []
    if stay.admitted and stay.discharged and stay.discharged < stay.admitted:
        warnings.append(
            f"The recorded discharge ({_minute(stay.discharged)}) is before the admission ({_minute(stay.admitted)}), "
            "so the length of stay is unknown."
        )
    if stay.died and stay.start and stay.died.date() < stay.start.date():
        warnings.append(f"The recorded death ({_minute(stay.died)}) is before the start of the stay.")
    if (stay.died or Kind.DEATH in kinds) and stay.outcome != Outcome.DIED:
        if stay.outcome not in (Outcome.UNKNOWN, Outcome.IN_HOSPITAL):
            warnings.append(f"The record holds both a death and a discharge ({stay.outcome.replace('_', ' ')}).")
        stay = replace(stay, outcome=Outcome.DIED)
    return stay, warnings


def _outcome_in_notes(stay: Stay, events: list[Event]) -> tuple[Stay, list[Event]]:
    """Where the record names no destination, the summary's disposition does."""
    told = [event for event in events if event.category == "discharge_disposition" and event.name == "discharge"]
    if stay.outcome != Outcome.UNKNOWN or not told:
        return stay, []
    stay = replace(stay, outcome=outcome_of(re.split(r"\.\s|\n\n", told[-1].message)[0]))
    death = Event(stay.end or told[-1].time, Kind.DEATH, "Death", "Died", told[-1].source, precision="none")
    return stay, [death] if stay.outcome == Outcome.DIED else []


def _missing_milestones(log: Log, stay: Stay, kinds: set[Kind]) -> list[Event]:
    """Facts about the stay need an event to cite, even where the source gave only a time."""
    source = log.events[0].source.rpartition(":")[0] if log.events else ""
    milestones = (
        (stay.admitted, Kind.ADMISSION, "Admission", "Admitted"),
        (stay.discharged if stay.outcome != Outcome.DIED else None, Kind.DISCHARGE, "Discharge", "Discharged"),
        (stay.died, Kind.DEATH, "Death", "Died"),
    )
    return [
        Event(time, kind, action, message, source)
        for time, kind, action, message in milestones
        if time and kind not in kinds
    ]


def _end_ventilation(events: list[Event], stay_end: datetime) -> None:
    """An entry that nobody closed runs on to the end of the stay, past a charted extubation."""
    entries = [at for at, event in enumerate(events) if event.name == Support.INVASIVE_VENTILATION]
    airway = [event for event in events if event.kind == Kind.PROCEDURE and _AIRWAY.search(event.name)]
    if not entries or not airway or airway[-1].name.lower() != "extubation":
        return
    extubated = airway[-1].time
    for at in entries if events[entries[-1]].time < extubated else ():
        if (events[at].end or stay_end) >= stay_end > extubated:
            events[at] = replace(events[at], end=extubated, message=events[at].message.partition(UNTIL)[0])


def _with_times_told(event: Event, stay_end: datetime) -> Event:
    """A citation shows only the message, so a stop time or a late result's time has to stand in it."""
    if event.kind in (Kind.LAB, Kind.CULTURE):
        if event.known and event.known > stay_end and REPORTED not in event.message:
            return replace(event, message=f"{event.message}{REPORTED}{_minute(event.known)}")
    elif event.end and event.kind not in (Kind.NOTE, Kind.APPOINTMENT) and UNTIL not in event.message:
        never_ran = event.kind == Kind.MEDICATION_ORDER and event.end < event.time
        message = f"{event.message}{UNTIL}{_minute(event.end)}"
        return replace(event, message=message, status="cancelled" if never_ran else event.status)
    return event


def _minute(time: datetime) -> str:
    return time.isoformat(" ", "minutes")
