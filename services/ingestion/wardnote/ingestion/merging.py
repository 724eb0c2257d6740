"""Joins what several sources hold of one stay."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from msgspec.structs import asdict, replace

from wardnote.core.errors import InputError
from wardnote.core.log import Event, Header, Kind, Log, Outcome

_FACTS = {"age": "age", "sex": "sex", "outcome": "outcome"}
_TIMES = {"admitted": "admission time", "discharged": "discharge time", "died": "time of death"}
_CLOCK_TOLERANCE = timedelta(hours=1)
_UNSAID = (None, "", Outcome.UNKNOWN)


def merge_logs(logs: Sequence[Log]) -> Log:
    """The source with the most events leads; the others fill its gaps, and each disagreement becomes a warning."""
    if len(logs) == 1:
        return logs[0]
    logs = sorted(logs, key=lambda log: -len(log.events))
    # One source may know the patient by an internal id, and another by the record number.
    known_as = [{log.stay.patient_id, log.header.record_number} - {""} for log in logs if log.stay.patient_id]
    if any(names.isdisjoint(known_as[0]) for names in known_as):
        raise InputError("the sources give this encounter to different patients, so they were not merged")
    warnings = [warning for log in logs for warning in log.warnings]
    stay = {name: _said(logs, name) for name in asdict(logs[0].stay)}
    if len(set(stay["outcome"])) > 1:
        # A source that has not yet heard of the discharge does not contradict one that has.
        stay["outcome"] = [outcome for outcome in stay["outcome"] if outcome != Outcome.IN_HOSPITAL]
    for name, label in (_FACTS | _TIMES).items():
        values = list(dict.fromkeys(stay[name]))
        if len(values) > 1 and (name in _FACTS or max(values) - min(values) > _CLOCK_TOLERANCE):
            warnings.append(f"The sources disagree on the {label}: {' and '.join(map(str, values))}.")
    if Outcome.DIED in stay["outcome"]:
        stay["outcome"] = [Outcome.DIED]
    headers = [asdict(log.header) for log in logs]
    return Log(
        stay=replace(logs[0].stay, **{name: values[0] for name, values in stay.items() if values}),
        events=_without_repeats(logs),
        header=Header(**{name: next((h[name] for h in headers if h[name]), "") for name in headers[0]}),
        warnings=list(dict.fromkeys(warnings)),
        references={name: text for log in reversed(logs) for name, text in log.references.items()},
    )


def _said(logs: Sequence[Log], name: str) -> list[Any]:
    return [value for log in logs if (value := getattr(log.stay, name)) not in _UNSAID]


def _without_repeats(logs: Sequence[Log]) -> list[Event]:
    """A dose that two sources both record is one dose. Within one source, equal events are separate."""
    events: list[Event] = []
    for log in logs:
        seen = set(map(_identity, events))
        events += [event for event in log.events if _identity(event) not in seen]
    return events


def _identity(event: Event) -> tuple[object, ...]:
    if event.kind in (Kind.NOTE, Kind.OTHER) or not event.name:
        return event.time, event.kind, event.message
    result = event.text if event.value is None else event.value
    specimen = event.specimen.casefold().removeprefix("blood")
    return event.time, event.kind, event.name.casefold(), result, event.dose, event.status, specimen
