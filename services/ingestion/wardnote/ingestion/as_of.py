"""The log as it stood at a given time."""

from datetime import date, datetime, time
from typing import Literal

from msgspec.structs import replace

from wardnote.core.errors import InputError
from wardnote.core.log import Event, Kind, Log, Outcome, Stay
from wardnote.ingestion.checks import UNTIL
from wardnote.ingestion.results import pending_result

AsOf = datetime | Literal["discharge"]

_ENDINGS = (Kind.DISCHARGE, Kind.DEATH)
_TELLING_OF_THE_END = ("death", "died", "discharge", "outcome")


def parse_as_of(text: str) -> AsOf:
    """A time is on the hospital's clock; a date alone means the end of that day."""
    text = text.strip()
    if text.casefold() == "discharge":
        return "discharge"
    try:
        if len(text) <= len("2026-03-01"):
            return datetime.combine(date.fromisoformat(text), time(23, 59, 59))
        return datetime.fromisoformat(text).replace(tzinfo=None)
    except ValueError:
        raise InputError(f"--as-of takes `discharge` or a time such as 2026-03-01T14:30, not {text!r}") from None


def view_as_of(log: Log, as_of: AsOf) -> Log:
    """Hides what was recorded later. A test that was taken but not yet reported becomes pending."""
    cutoff = _end_of(log) if as_of == "discharge" else as_of
    if cutoff is None:
        return replace(log, events=[event for event in log.events if not _is_billing(event)])
    if as_of != "discharge" and log.stay.start and cutoff < log.stay.start:
        raise InputError(f"the stay had not begun by {cutoff:%Y-%m-%d %H:%M}")
    stay = _stay_at(log.stay, cutoff) if as_of != "discharge" else log.stay
    events, awaited = [], set()
    for event in log.events:
        if event.time > cutoff or _is_billing(event) and not event.known:
            continue
        if event.known and event.known > cutoff:
            # One event stands for all of a culture's organisms: even their number is part of the result.
            sample = (event.kind, event.time, event.name, event.specimen, event.group)
            if _is_awaited(event) and sample not in awaited:
                awaited.add(sample)
                events.append(pending_result(event))
        elif event.kind not in _ENDINGS or stay.outcome != Outcome.IN_HOSPITAL:
            events.append(_without_later_times(event, cutoff) if event.end else event)
    warnings = log.warnings
    if stay.end != log.stay.end:
        warnings = [text for text in warnings if not any(word in text.casefold() for word in _TELLING_OF_THE_END)]
    return replace(log, stay=stay, events=events, warnings=warnings, as_of=cutoff)


def _end_of(log: Log) -> datetime | None:
    stay = log.stay
    if stay.end is None:
        return None
    if stay.admitted and stay.end < stay.admitted:
        # The discharge time is wrong, so it cannot say what came later. The stay's own last event does.
        return max((event.known or event.time for event in log.events), default=stay.admitted)
    known_by_day = any(event.precision == "day" for event in log.events if event.kind in _ENDINGS)
    return datetime.combine(stay.end, time(23, 59, 59)) if known_by_day and stay.end.time() == time() else stay.end


def _stay_at(stay: Stay, cutoff: datetime) -> Stay:
    if stay.end is None or stay.end <= cutoff:
        return stay
    admitted = stay.admitted if stay.admitted and stay.admitted <= cutoff else None
    return replace(stay, outcome=Outcome.IN_HOSPITAL, admitted=admitted, discharged=None, died=None)


def _is_billing(event: Event) -> bool:
    return event.status == "billing" or event.kind is Kind.DRG


def _is_awaited(event: Event) -> bool:
    if event.kind == Kind.NOTE:
        return event.name in ("radiology", "pathology")
    # A bottle is stained only once it has turned positive, so that test's name gives the result away.
    return event.kind in (Kind.LAB, Kind.CULTURE) and "bottle gram stain" not in event.name.casefold()


def _without_later_times(event: Event, cutoff: datetime) -> Event:
    if event.end and event.end > cutoff and event.kind != Kind.APPOINTMENT:
        status = "" if event.status == "in_place" else event.status
        return replace(event, end=None, status=status, message=event.message.partition(UNTIL)[0])
    return event
