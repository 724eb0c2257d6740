"""Joins rows that tell of one thing: a start and its end, a specimen and its result."""

import re
from datetime import datetime
from functools import lru_cache

from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.ingestion.spreadsheet.care import ENDS
from wardnote.ingestion.spreadsheet.specimens import with_results

_LASTING = (Kind.TRANSFER, Kind.ICU_STAY, Kind.MEDICATION_ORDER, Kind.SUPPORT, Kind.DEVICE)
_LEAVING = (Kind.TRANSFER, Kind.DISCHARGE, Kind.DEATH)


def link_rows(events: list[Event]) -> list[Event]:
    """`events` are in order of time."""
    last = max((event.time for event in events if event.time != datetime.max), default=datetime.max)
    events = [replace(event, time=last, precision="day") if event.time == datetime.max else event for event in events]
    return with_results(_with_ends(events))


def _with_ends(events: list[Event]) -> list[Event]:
    linked: list[Event] = []
    running: list[int] = []
    for event in events:
        if event.status == ENDS or event.kind in _LEAVING or event.kind == Kind.MEDICATION_ORDER:
            ended = [index for index in running if _ends(event, linked[index])]
            for index in ended:
                linked[index] = replace(linked[index], end=min(event.time, linked[index].end or event.time), status="")
            running = [index for index in running if index not in ended]
        if event.status != ENDS:
            # An order with a planned length can still be stopped early.
            if (
                (not event.end or event.kind == Kind.MEDICATION_ORDER)
                and event.kind in _LASTING
                and event.frequency.casefold() != "once"
            ):
                running.append(len(linked))
            linked.append(event)
        elif event.kind != Kind.MEDICATION_ORDER:
            linked.append(replace(event, kind=Kind.OTHER, status=""))
    return linked


def _ends(event: Event, earlier: Event) -> bool:
    if earlier.kind in (Kind.TRANSFER, Kind.ICU_STAY):
        return event.kind in _LEAVING and event.time > earlier.time
    if event.kind != earlier.kind:
        return False
    names = _words(event.name), _words(earlier.name)
    if event.status == ENDS:
        return names[0] == names[1] or event.kind != Kind.SUPPORT and (names[0] <= names[1] or names[1] <= names[0])
    # A new order for a drug, by the same route, takes the place of the old one. An extra dose does not.
    is_same = names[0] == names[1] and (event.route, event.as_needed) == (earlier.route, earlier.as_needed)
    return is_same and event.time > earlier.time and event.frequency.casefold() != "once"


@lru_cache(maxsize=4096)
def _words(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", name.casefold()))
