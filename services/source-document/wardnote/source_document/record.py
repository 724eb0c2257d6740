"""A log as the fact rules read it: rows by kind, each with its citation."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import NamedTuple, TypeVar

from wardnote.core.citations import cite
from wardnote.core.facts import Fact
from wardnote.core.log import Event, Kind, Log

K = TypeVar("K")

# Rows charted this long before the stay, such as tests for a planned operation, still belong to it.
_LEAD_IN = timedelta(days=1)
_ARRIVAL_WINDOW = timedelta(hours=4)


class Row(NamedTuple):
    position: int
    event: Event


class Finding(NamedTuple):
    """A fact, and the problem under which it belongs."""

    problem: str
    fact: Fact


def citations(rows: Iterable[Row]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(cite(row.position) for row in rows))


def grouped(rows: Iterable[Row], key: Callable[[Event], K]) -> dict[K, list[Row]]:
    groups: dict[K, list[Row]] = defaultdict(list)
    for row in rows:
        groups[key(row.event)].append(row)
    return groups


class Record:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.stay = log.stay
        self.start, self.end = log.stay.start, log.stay.end
        self.times_conflict = bool(self.start and self.end and self.end < (log.stay.admitted or self.start))
        if self.times_conflict:
            # Neither bound can be trusted, and no event may be lost to them.
            self.start = self.end = None
        self.subject = {"female": "she", "male": "he"}.get(log.stay.sex, "the patient")
        self._rows: dict[Kind, list[Row]] = defaultdict(list)
        for position, event in enumerate(log.events):
            self._rows[event.kind].append(Row(position, event))

    @property
    def now(self) -> datetime:
        """The end of the stay, or else the latest time that the record reaches."""
        return self.end or self.log.as_of or self.log.events[-1].time

    def rows(self, kind: Kind) -> list[Row]:
        return self._rows[kind]

    def during(self, kind: Kind) -> list[Row]:
        """The rows that fall within the stay. A row with only a date counts for that whole day."""
        first = (self.start - _LEAD_IN).replace(hour=0, minute=0, second=0) if self.start else datetime.min
        last = self.end.replace(hour=23, minute=59, second=59) if self.end else datetime.max
        return [row for row in self._rows[kind] if first <= row.event.time <= last or row.event.precision == "none"]

    def is_pending(self, event: Event) -> bool:
        """Not final when the stay ended."""
        return event.status in ("pending", "preliminary") or self.came_later(event)

    def is_on_last_day(self, event: Event) -> bool:
        return bool(self.end and event.precision != "none" and event.time.date() == self.end.date())

    def came_later(self, event: Event) -> bool:
        return bool(self.end and event.known and event.known > self.end)

    def is_on_arrival(self, event: Event) -> bool:
        return bool(
            self.start and event.precision == "minute" and timedelta() <= event.time - self.start <= _ARRIVAL_WINDOW
        )

    def ended_early(self, end: datetime | None) -> bool:
        """Whether something stopped before the stay did."""
        limit = self.end or self.log.as_of
        return end is not None and (limit is None or end < limit)
