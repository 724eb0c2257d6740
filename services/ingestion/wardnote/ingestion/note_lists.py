"""Typed events from the sections of a note that are lists: medicines, allergies, diagnoses and the complaint."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from wardnote.core.assertion import Assertion, assertion_at
from wardnote.core.log import Event, Kind
from wardnote.ingestion.list_items import LONGEST_NAME_WORDS, MARKER, SENTENCE_END, is_name, list_items
from wardnote.ingestion.medicine_lists import listed_medicines
from wardnote.ingestion.terms import classify, pattern

# By section: the kind and status that it lists, and whether the last note that has it counts, rather than the first.
_LISTS = {
    "discharge_medications": (Kind.DISCHARGE_MEDICATION, "", True),
    "home_medications": (Kind.HOME_MEDICATION, "", False),
    "allergies": (Kind.ALLERGY, "", True),
    "chief_complaint": (Kind.COMPLAINT, "", False),
    "admission_diagnosis": (Kind.DIAGNOSIS, "admission", False),
    "discharge_diagnosis": (Kind.DIAGNOSIS, "discharge", True),
    "past_medical_history": (Kind.DIAGNOSIS, "history", False),
}
_REACTION = re.compile(r"allerg|hives|rash|anaphyla|reaction|swell", re.IGNORECASE)
_LONGEST_NUMBERED_DIAGNOSIS_WORDS = 40  # the principal one is often the longest


def listed_in_notes(events: list[Event]) -> list[Event]:
    """What the notes list and the structured record lacks. Each event cites its note."""
    held = {(event.kind, event.status if event.kind is Kind.DIAGNOSIS else "") for event in events}
    notes = sorted((event for event in events if event.kind is Kind.NOTE), key=lambda event: event.time)
    listed = []
    for name, (kind, status, latest) in _LISTS.items():
        sections = [note for note in notes if _listing(note) == name]
        if not sections or (kind, status) in held:
            continue
        group = sections[-1 if latest else 0].group
        items = [(s, item) for s in sections if s.group == group for item in list_events(s, kind, status)]
        listed += [replace(item, known=s.known, group=s.group, precision=s.precision) for s, item in items]
    return listed


def _listing(note: Event) -> str:
    if note.category == "medications" and note.name == "admission":
        return "home_medications"
    is_part = note.category == "medications" and classify("medication_list_parts", note.text)
    if is_part and note.name in ("discharge", "note"):
        return "discharge_medications"
    return "discharge_diagnosis" if (note.category, note.name) == ("diagnosis", "discharge") else note.category


def list_events(section: Event, kind: Kind, status: str) -> Iterator[Event]:
    """The items in an event's message, as events of one kind."""
    text, is_allergy = section.message, kind == Kind.ALLERGY
    blank = Event(section.time, kind, section.text or section.action, text, section.source, status=status)
    if is_allergy and pattern("no_allergies").search(text) and len(list_items(text)) == 1:
        yield replace(blank, status="none")
    elif kind == Kind.COMPLAINT:
        says_none = pattern("none_listed").search(text) or re.match(r"(?i)\W*no (\w+ )?complaints?\b", text)
        if len(text.split()) <= LONGEST_NAME_WORDS and not says_none:
            yield replace(blank, name=" ".join(text.split()).strip('."'))
    elif kind not in (Kind.ALLERGY, Kind.DIAGNOSIS):
        yield from listed_medicines(section, kind)
    else:
        text = re.sub(r"(?i)[.;,] +(?=secondary( diagnos[ie]s)?:)", "\n", text)
        # Secondary diagnoses never rank first, even under a heading of their own.
        first_rank = 101 if re.match(r"(?i)secondary|other|additional", section.text or section.action) else 1
        text = _without_what_follows(text) if status == "history" else text
        items = list_items(text.replace(" / ", ", ") if is_allergy else text, status in ("", "history"))
        is_numbered = status in ("admission", "discharge") and MARKER.search(text)
        most_words = _LONGEST_NUMBERED_DIAGNOSIS_WORDS if is_numbered else LONGEST_NAME_WORDS
        for rank, item in enumerate(items, first_rank):
            name = re.sub(r"(?i)^(primary|principal|secondary)( diagnos[ie]s)?\s*(:|$)\s*", "", item).rstrip(".")
            if is_allergy and (pattern("no_allergies").search(name) or pattern("tolerated").match(name)):
                continue
            name = re.sub(r"(?i)^.{0,40}?(?<!not )\ballerg(ic|y|ies) to\s+", "", name) if is_allergy else name
            is_relatives = status == "history" and assertion_at(name, len(name) - 1, len(name)) == Assertion.FAMILY
            if is_relatives or re.fullmatch(r"(?i)(medical|surgical|psychiatric):?", name):
                continue
            if not is_name(name, most_words):
                if is_allergy and _REACTION.search(name):
                    yield replace(blank, message=item, name=name)
            elif is_allergy:
                substance, *reaction = re.split(
                    r"\s*[(:]|\s[-–]\s|,?\s(?:all |both )?(?:causes?|which)\s", name, maxsplit=1
                )
                yield replace(blank, message=item, name=substance, text="".join(reaction).strip(" )"))
            else:
                yield replace(blank, message=item, name=name, value=rank if status != "active" else None)


def _without_what_follows(history: str) -> str:
    """In a note on one line, the examination and the plan follow the past history with no heading of their own."""
    if "\n" in history.strip() or MARKER.search(history):
        return history
    first, *later = re.split(SENTENCE_END, history)
    return ". ".join([first, *takewhile(lambda each: not pattern("ends_history").search(each), later)])
