"""Joins a specimen to its results. A result is dated by the specimen, and known when reported."""

import re

from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.ingestion.spreadsheet.cultures import AMENDS, RECORDED

_AWAITED = ("pending", "preliminary")


def with_results(events: list[Event]) -> list[Event]:
    """A result answers the open test of its name and day of collection, or without a day the oldest."""
    linked: list[Event] = []
    awaited: list[int] = []
    # Later rows on one specimen, and a row's further organisms, find it here once it is no longer awaited.
    specimens: dict[tuple[object, ...], Event] = {}
    for event in events:
        if event.status == AMENDS:
            linked.append(_as_written(event))
            for index in [index for index in awaited if _is_amended(linked[index], event)]:
                awaited.remove(index)
                linked.append(_amended(linked[index], event))
                linked[index] = _as_written(linked[index])
            continue
        if event.kind not in (Kind.LAB, Kind.CULTURE):
            linked.append(event)
            continue
        day = event.end if event.kind == Kind.CULTURE else None
        key = (_test(event), day or event.source)
        taken = specimens.get(key) if event.kind == Kind.CULTURE else None
        answered = [index for index in awaited if _answers(event, linked[index])]
        if answered and event.status != "pending" and (day or not taken):
            taken = linked[answered[0]]
            for index in answered:
                if linked[index].group == taken.group and (taken.group or index == answered[0]):
                    awaited.remove(index)
                    linked[index] = _as_written(linked[index])
        if day and (not taken or taken.time.date() != day.date()):
            taken = replace(taken or event, time=day, precision="day", category="")
        if taken and (day or taken.source != event.source):
            specimens[key] = taken
            # The rows themselves stay where they were written, for the diary.
            linked.append(_as_written(event))
            event = replace(
                event, time=taken.time, precision=taken.precision, known=event.known or event.time, end=None,
                group=taken.group, category=taken.category, in_diary=False,
            )  # fmt: skip
        if event.status in _AWAITED:
            awaited.append(len(linked))
        linked.append(event)
    return linked


def _test(event: Event) -> tuple[Kind, str]:
    return event.kind, event.name.casefold().removeprefix("repeat ").rstrip("s")


def _answers(result: Event, opened: Event) -> bool:
    if _test(result) != _test(opened) or result.source == opened.source:
        return False
    if result.kind != Kind.CULTURE or not result.end:
        return True
    return opened.time.date() == result.end.date() or opened.category == RECORDED and opened.time > result.end


def _is_amended(culture: Event, amendment: Event) -> bool:
    """By the species, since "Streptococcus pneumoniae" comes back as "S. pneumoniae"."""
    species = re.findall(r"[^\W\d_]+", culture.text)[1:2] if culture.flag == "positive" else []
    return bool(species) and bool(re.match(rf"(?i)\S+ {species[0]}\b", amendment.message))


def _amended(culture: Event, amendment: Event) -> Event:
    return replace(
        culture, message=f"{culture.message} {amendment.message}", detail=amendment.message, status="",
        known=amendment.known or amendment.time, in_diary=False,
    )  # fmt: skip


def _as_written(event: Event) -> Event:
    return Event(
        event.time, Kind.OTHER, event.action, event.message, event.source,
        known=event.known, precision=event.precision, in_diary=event.in_diary,
    )  # fmt: skip
