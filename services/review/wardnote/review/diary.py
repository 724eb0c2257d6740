"""The part of a stay's log that the evidence pane shows: cited rows in their context, or a page of all rows."""

from bisect import bisect_left
from collections import defaultdict
from itertools import pairwise
from typing import Literal

import msgspec

from wardnote.core.citations import locate
from wardnote.core.decisions import Category, Decision, Decisions
from wardnote.core.errors import InputError
from wardnote.core.log import Event, Kind, Log

Group = Literal["", "notes", "results", "medicines", "vitals", "course"]

PAGE_SIZE = 100

_MEDICINES = {kind for kind in Kind if "medication" in kind}
_GROUPS: dict[Group, set[Kind]] = {
    "notes": {Kind.NOTE},
    "results": {Kind.LAB, Kind.PRIOR_LAB, Kind.CULTURE},
    "medicines": _MEDICINES | {Kind.ALLERGY, Kind.TRANSFUSION},
    "vitals": {Kind.VITAL},
}
_GROUPS["course"] = set(Kind) - {Kind.OTHER}.union(*_GROUPS.values())
_GROUPS[""] = set(Kind)
_MOST_CITED_WITH_CONTEXT = 4


class Passage(msgspec.Struct, frozen=True):
    text: str
    cited: bool = False
    decision: Category | None = None


class Row(msgspec.Struct, frozen=True):
    index: int
    event: Event
    passages: list[Passage]
    cited: bool
    skipped: int  # how many rows are left out before this one


class Excerpt(msgspec.Struct, frozen=True):
    rows: list[Row]
    earlier: int | None = None  # where the pages before and after start
    later: int | None = None

    @property
    def decisions(self) -> list[Category]:
        return sorted({passage.decision for row in self.rows for passage in row.passages if passage.decision})


def cited_passages(log: Log, citations: list[str]) -> dict[int, list[slice]]:
    cited = defaultdict(list)
    for index, passage in map(locate, citations):
        if index >= len(log.events):
            raise InputError("the record has no such row")
        cited[index].append(passage)
    return dict(cited)


def evidence(log: Log, decisions: Decisions, cited: dict[int, list[slice]]) -> Excerpt:
    shown = set(cited)
    if len(cited) <= _MOST_CITED_WITH_CONTEXT:
        shown |= {index + step for index in cited for step in (-1, 1) if _is_context(log, index + step, index)}
    indexes = sorted(shown)
    skipped = {index: index - previous - 1 for previous, index in pairwise([-1, *indexes])}
    return Excerpt(_rows(log, decisions, cited, skipped))


def page(
    log: Log, decisions: Decisions, cited: dict[int, list[slice]], start: int, group: Group, words: str
) -> Excerpt:
    kinds, wanted = _GROUPS[group], words.casefold().split()
    indexes = [
        index
        for index, event in enumerate(log.events)
        if event.kind in kinds and all(word in f"{event.action} {event.message}".casefold() for word in wanted)
    ]
    first = max(0, min(bisect_left(indexes, start), len(indexes) - 1))
    end = first + PAGE_SIZE
    return Excerpt(
        _rows(log, decisions, cited, dict.fromkeys(indexes[first:end], 0)),
        earlier=indexes[max(0, first - PAGE_SIZE)] if first else None,
        later=indexes[end] if end < len(indexes) else None,
    )


def days(log: Log) -> dict[str, int]:
    """Each day, and the index of its first row."""
    first = {event.time.date(): index for index, event in reversed(list(enumerate(log.events)))}
    return {f"{day.day} {day:%b %Y}": first[day] for day in sorted(first)}


def _is_context(log: Log, index: int, cited: int) -> bool:
    if not 0 <= index < len(log.events) or log.events[index].kind == Kind.NOTE:
        return False
    return log.events[index].time.date() == log.events[cited].time.date()


def _rows(log: Log, decisions: Decisions, cited: dict[int, list[slice]], skipped: dict[int, int]) -> list[Row]:
    spans = defaultdict(list)
    for decision in decisions.spans:
        spans[decision.event].append(decision)
    # One line of a source can make several events, as a blood pressure does. It is shown once, lit if any is cited.
    rows: dict[object, Row] = {}
    for index, gap in skipped.items():
        event = log.events[index]
        line = (event.time, event.source, event.message)
        if line not in rows or (index in cited and not rows[line].cited):
            passages = _passages(event.message, cited.get(index, []), spans[index])
            rows[line] = Row(index, event, passages, index in cited, gap)
    return list(rows.values())


def _passages(message: str, cited: list[slice], decisions: list[Decision]) -> list[Passage]:
    quoted = [passage.indices(len(message))[:2] for passage in cited if passage.start is not None]
    edges = [edge for span in quoted + [(one.start, one.end) for one in decisions] for edge in span]
    return [
        Passage(
            message[start:end],
            any(first <= start < last for first, last in quoted),
            next((one.category for one in decisions if one.start <= start < one.end), None),
        )
        for start, end in pairwise(sorted({0, len(message), *edges}))
    ]
