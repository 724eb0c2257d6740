"""What belongs to a stay without saying so, and what the patient's other stays tell of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from wardnote.core.errors import Failure, cause_of
from wardnote.core.log import Event, Header, Kind, Log, Outcome, Stay
from wardnote.core.settings import Settings
from wardnote.ingestion.notes import check_length
from wardnote.ingestion.standards.events import MISSING_NOTE

LOOK_BACK = timedelta(days=365)  # for baselines and earlier stays
_HANDOVER = timedelta(hours=6)  # from leaving the emergency department to the admission
_LONGEST_WAIT = timedelta(hours=48)  # in an emergency department whose visit was never closed
_PAPERWORK = timedelta(hours=12)  # take-home orders may be signed after the patient has left


class OtherStay(NamedTuple):
    start: datetime
    end: datetime | None
    outcome: Outcome
    service: str
    source: str


def each_log(ids: Iterable[str], build: Callable[[str], Log]) -> Iterator[Log | Failure]:
    for encounter_id in ids:
        try:
            yield build(encounter_id)
        except Exception as error:  # One bad stay must not stop the rest.
            yield Failure(encounter_id, cause_of(error))


def leads_to(arrived: datetime, left: datetime | None, admitted: datetime | None) -> bool:
    """Whether an emergency visit that is recorded apart is the start of an admission."""
    if admitted is None or arrived > admitted:
        return False
    return admitted - left <= _HANDOVER if left else admitted - arrived <= _LONGEST_WAIT


def during(stay: Stay, time: datetime, grace: timedelta = timedelta()) -> bool:
    """A time of midnight is taken as one of which only the day is known."""
    if stay.start is None or (time < stay.start and time != _midnight(stay.start)):
        return False
    if stay.end is None:
        return stay.outcome == Outcome.IN_HOSPITAL
    return time <= stay.end + grace or stay.end == _midnight(time)


def _midnight(time: datetime) -> datetime:
    return time.replace(hour=0, minute=0, second=0)


def assemble(
    stay: Stay,
    header: Header,
    own: list[Event],
    unplaced: Iterable[Event],
    others: Sequence[OtherStay],
    warnings: list[str],
    settings: Settings,
) -> Log:
    """`own` events name the stay. `unplaced` ones are the patient's, and belong to it only by their time."""
    baselines: dict[tuple[str, str], Event] = {}
    start = stay.start
    for event in unplaced:
        if event.kind is Kind.ALLERGY:
            own.append(replace(event, time=min(max(event.time, start), stay.end or datetime.max)) if start else event)
        elif during(stay, event.time, _PAPERWORK if event.kind is Kind.DISCHARGE_MEDICATION else timedelta()):
            own.append(event)
        elif event.kind is Kind.LAB and start and start - LOOK_BACK <= event.time < start and event.value is not None:
            test = (event.code or event.name, event.specimen)
            if test not in baselines or baselines[test].time < event.time:
                baselines[test] = event
    own += (replace(event, kind=Kind.PRIOR_LAB, action="Earlier result") for event in baselines.values())
    for other in others:
        if start and other.end and start - LOOK_BACK <= other.end <= start:
            message = f"Earlier hospital stay ({other.service})" if other.service else "Earlier hospital stay"
            own.append(
                Event(other.start, Kind.PRIOR_STAY, "Earlier stay", message, other.source, other.service, end=other.end)
            )
        warnings += _conflicts(stay, other)
    for event in own:
        if event.kind is Kind.NOTE:
            check_length(event.message, event.source, settings)
        elif event.action == MISSING_NOTE:
            warnings.append(event.message)
    return Log(stay=stay, events=own, header=header, warnings=warnings)


def _conflicts(stay: Stay, other: OtherStay) -> Iterator[str]:
    name = f"Another stay of this patient, from {other.start:%Y-%m-%d},"
    if stay.admitted and other.end and stay.admitted < other.end and other.start < (stay.end or datetime.max):
        yield f"{name} overlaps this one."
    if other.outcome == Outcome.DIED and other.end and stay.start and other.end < (stay.end or stay.start):
        yield f"{name} records a death on {other.end:%Y-%m-%d}."
    elif stay.outcome == Outcome.DIED and stay.end and (other.end or other.start) > stay.end:
        yield f"{name} goes on after the death that this one records."
