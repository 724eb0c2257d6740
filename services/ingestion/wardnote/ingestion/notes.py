"""From a note's text to events, one for each section."""

import re
from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from wardnote.core.errors import InputError
from wardnote.core.export_marker import is_exported_text
from wardnote.core.log import Event, Kind, Stay
from wardnote.core.settings import Settings
from wardnote.ingestion.results import Precision
from wardnote.ingestion.sections import OTHER, TARGETS, split_sections
from wardnote.ingestion.terms import classify

# The time of a note that nothing dates. It only orders events, whose precision is then "none".
UNDATED = datetime(1900, 1, 1)

_KEPT_WHOLE = ("radiology", "pathology")
# These are written during the stay, so a "hospital course" in them is a record of it, not the text to be drafted.
_INTERIM = ("progress", "consult", "transfer", "emergency", "admission", "operative")
_OF_ADMISSION = (
    "allergies", "chief_complaint", "history_of_present_illness", "past_medical_history", "past_surgical_history",
    "social_history", "family_history", "physical_exam", "home_medications", "admission_diagnosis",
)  # fmt: skip
_IN_PASSING = ("past_medical_history", "past_surgical_history", "social_history", "family_history")
_WIDEST_WRAP = 100  # characters
_AFTER_TARGET = re.compile(r"discharge|prognosis|complications|addendum", re.IGNORECASE)
_DISCHARGE_PART = re.compile(r"^\W*(?:(?:physical )?exam\w* )?(?:(?:on|at|upon) )?discharge\b", re.I | re.M)


def note_type(title: str) -> str:
    return classify("note_types", title.replace("_", " ")) or "note"


def check_length(text: str, source: str, settings: Settings) -> None:
    if len(text) > settings.max_note_characters:
        limit = settings.max_note_characters
        raise InputError(f"{source}: a note of more than {limit} characters (WARDNOTE_MAX_NOTE_CHARACTERS)")


def note_events(
    text: str,
    time: datetime,
    source: str,
    *,
    title: str = "",
    group: str = "",
    status: str = "",
    known: datetime | None = None,
    precision: Precision = "minute",
) -> list[Event]:
    """`title` is the source's own name for the note. One of our own exports gives no events."""
    if is_exported_text(text):
        return []
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    kind = note_type(title)
    parts = [("", "", text)] if kind in _KEPT_WHOLE else list(_parts(text))
    names = {name for name, _, _ in parts}
    if "hospital_course" in names and (kind == "note" or "discharge_instructions" in names):
        kind = "discharge"
    action = "Radiology" if kind == "radiology" else title or "Note"
    return [
        Event(
            time, Kind.NOTE, heading if kind == "discharge" and heading else action, body.strip(), source, kind,
            text=heading, status=status, known=known, category=name, group=group or source, detail=title,
            precision=precision,
        )
        for name, heading, body in parts
        if body.strip()
    ]  # fmt: skip


def _parts(text: str) -> Iterator[tuple[str, str, str]]:
    """Name, heading and text of each part, the text before the first heading included."""
    sections = split_sections(text)
    opening = text[: sections[0].start if sections else None]
    yield "", "", opening.rstrip(" #=*") if opening.strip(" \n#=*") else ""
    target = ""
    for section in sections:
        body = text[section.body_start : section.end]
        # An unknown heading after a target is a problem's or a topic's, and must not let that text out.
        if target and section.name == OTHER and not _AFTER_TARGET.search(section.heading):
            yield target, section.heading, text[section.start : section.end]
            continue
        target = section.name if section.name in TARGETS else ""
        if section.name == "physical_exam" and (later := _DISCHARGE_PART.search(body)):
            yield section.name, section.heading, body[: later.start()]
            yield "discharge_exam", "Physical Exam Discharge", body[later.start() :]
        elif section.name in _IN_PASSING and (end := _end_of_own_line(text, section.start, section.end)):
            yield section.name, section.heading, text[section.body_start : end]
            yield "", "", text[end : section.end]
        elif section.name == "administrative":
            # A field takes one line. Text that follows it without a heading of its own is still the note's.
            field, _, rest = body.lstrip().partition("\n") if _is_field(section.heading) else ("", "", body)
            yield section.name, section.heading, field
            yield "", "", rest
        else:
            yield "" if section.name == OTHER else section.name, section.heading, body


def _end_of_own_line(text: str, start: int, end: int) -> int:
    """In "... Denies pain. PMH: AF.", the section ends with its paragraph, unless the text is wrapped. Else 0."""
    line_start, line_end = text.rfind("\n", 0, start) + 1, text.find("\n", start, end)
    is_paragraph = line_end - line_start > _WIDEST_WRAP and text[:line_end].rstrip().endswith(".")
    return line_end if is_paragraph and not re.match(r"\s*(?:[-*•]|\d+[.)])", text[line_end:]) else 0


def _is_field(heading: str) -> bool:
    return not heading.casefold().endswith("summary")


def placed_in_stay(summary: list[Event], stay: Stay) -> list[Event]:
    """A summary's sections at the admission or the discharge, whichever they describe (thesis table 3.3)."""
    return [
        replace(event, time=(stay.admitted if event.category in _OF_ADMISSION else stay.end) or event.time)
        for event in summary
    ]


def set_targets_aside(events: list[Event]) -> tuple[list[Event], dict[str, str]]:
    """The sections that wardnote writes are never its input. Those of the latest note become the references."""

    def is_target(event: Event) -> bool:
        is_interim = event.category == "hospital_course" and event.name in _INTERIM
        return event.kind is Kind.NOTE and event.category in TARGETS and not is_interim

    targets = sorted(filter(is_target, events), key=lambda event: event.known or event.time)
    latest = {event.category: event.group for event in targets}
    references = {
        name: "\n\n".join(event.message for event in targets if (event.category, event.group) == (name, group))
        for name, group in latest.items()
    }
    return [event for event in events if not is_target(event)], references
