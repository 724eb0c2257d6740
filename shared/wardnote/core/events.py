"""What a hospital tells us about a stay. An event names a configured source, never a path or an address."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any

import msgspec

from wardnote.core.artifact import FORMAT
from wardnote.core.errors import InputError

HL7_SOURCE = "hl7"  # always there: the messages that the MLLP listener stored
MAX_EVENT_BYTES = 64 * 1024

Identifier = Annotated[str, msgspec.Meta(min_length=1, max_length=256)]


class EventType(StrEnum):
    DISCHARGE_PLANNED = "discharge_planned"
    DISCHARGE_ORDERED = "discharge_ordered"
    DISCHARGE = "discharge"
    DISCHARGE_CANCELLED = "discharge_cancelled"
    LATE_RESULT = "late_result"
    RECORD_CHANGED = "record_changed"  # matters only to a stay that has a draft, or has one under way
    DRAFT_REQUESTED = "draft_requested"


class StayEvent(msgspec.Struct, frozen=True):
    source: Identifier
    encounter_id: Identifier
    type: EventType
    time: datetime  # when it was recorded: this orders a discharge against its cancellation
    id: Annotated[str, msgspec.Meta(max_length=256)] = ""  # tells apart events that are otherwise equal
    format: Annotated[int, msgspec.Meta(le=FORMAT)] = FORMAT


def parse_event(data: bytes) -> StayEvent:
    if len(data) > MAX_EVENT_BYTES:
        raise InputError(f"an event may have at most {MAX_EVENT_BYTES} bytes")
    try:
        fields = msgspec.json.decode(data.decode("utf-8-sig"), type=dict[str, Any])
    except (ValueError, RecursionError):
        raise InputError("an event must be one JSON object, in UTF-8") from None
    return event_of(fields)


def event_of(fields: Mapping[str, Any]) -> StayEvent:
    """Fields that an event does not have are dropped, so that nothing a sender adds is kept."""
    values = {}
    for field in msgspec.structs.fields(StayEvent):
        value = fields.get(field.name)
        if value is None:
            if field.required:
                raise InputError(f"the event has no {field.name}")
            continue
        try:
            # Senders write numeric ids as JSON numbers, and stream fields are always text.
            text = str(value).strip() if type(value) in (int, str) else None
            if text and field.name == "type":
                text = text.lower()
            values[field.name] = msgspec.convert(text, field.type, strict=field.name != "format")
        except ValueError:
            # The library's message would quote the value.
            raise InputError(f"the event's {field.name} must be {_EXPECTED.get(field.name, _TEXT)}") from None
    if not 1900 < values["time"].year < 3000:  # some systems write "no time" as the year 1 or 9999
        raise InputError(f"the event's time must be {_EXPECTED['time']}")
    return StayEvent(**values)


_TEXT = "text of 1 to 256 characters"
_EXPECTED = {
    "type": f"one of {', '.join(EventType)}",
    "time": "a time such as 2026-03-01T14:30:00-05:00",
    "format": f"at most {FORMAT} for this release",
}
