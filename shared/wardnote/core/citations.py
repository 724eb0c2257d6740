"""A citation names an event of a log, "e12", or a passage of its message, "e12:40-118"."""

from datetime import datetime

import msgspec

from wardnote.core.log import Log


class Evidence(msgspec.Struct, frozen=True):
    time: datetime | None
    action: str
    message: str
    source: str


def cite(index: int, passage: tuple[int, int] | None = None) -> str:
    return f"e{index}:{passage[0]}-{passage[1]}" if passage else f"e{index}"


def locate(citation: str) -> tuple[int, slice]:
    """The index of the cited event, and the cited part of its message."""
    index, _, passage = citation[1:].partition(":")
    return int(index), slice(*map(int, passage.split("-"))) if passage else slice(None)


def resolve(citation: str, log: Log) -> Evidence:
    index, passage = locate(citation)
    event = log.events[index]
    return Evidence(
        None if event.precision == "none" else event.time, event.action, event.message[passage], event.source
    )
