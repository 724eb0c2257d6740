"""Typed events from the sections of a note that are lists: medicines, allergies, diagnoses and the complaint."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from wardnote.core.assertion import Assertion, assertion_at
from wardnote.core.log import Event, Kind
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.ingestion.prescription_text import written_medication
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
_MARKER = re.compile(r"^[ \t]*(?:\d{1,2} ?[.)](?!\d)|[-*•#]+)[ \t]*", re.MULTILINE)
_NUMBER_WITHIN_LINE = re.compile(r"(?<=[.;])[ \t]+(?=\d{1,2}[.)][ \t]+[A-Z])")
_INLINE_LIST_HEADING = re.compile(r"(?i)(?<=[.;]) (?=(?:stop\w*|discontinued?|hold|held|new|changed|continued?):)")
_SENTENCE_END = r"(?:(?<=[a-z)]{2})|(?<=[A-Z]{2})|(?<=\d{4}))\.\s+(?=[A-Z])"
_REACTION = re.compile(r"allerg|hives|rash|anaphyla|reaction|swell", re.IGNORECASE)
_LONGEST_NAME_WORDS = 14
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
        if len(text.split()) <= _LONGEST_NAME_WORDS and not says_none:
            yield replace(blank, name=" ".join(text.split()).strip('."'))
    elif kind not in (Kind.ALLERGY, Kind.DIAGNOSIS):
        yield from _medications(section, kind)
    else:
        text = re.sub(r"(?i)[.;,] +(?=secondary( diagnos[ie]s)?:)", "\n", text)
        # Secondary diagnoses never rank first, even under a heading of their own.
        first_rank = 101 if re.match(r"(?i)secondary|other|additional", section.text or section.action) else 1
        text = _without_what_follows(text) if status == "history" else text
        items = list_items(text.replace(" / ", ", ") if is_allergy else text, status in ("", "history"))
        is_numbered = status in ("admission", "discharge") and _MARKER.search(text)
        most_words = _LONGEST_NUMBERED_DIAGNOSIS_WORDS if is_numbered else _LONGEST_NAME_WORDS
        for rank, item in enumerate(items, first_rank):
            name = re.sub(r"(?i)^(primary|principal|secondary)( diagnos[ie]s)?\s*(:|$)\s*", "", item).rstrip(".")
            if is_allergy and (pattern("no_allergies").search(name) or pattern("tolerated").match(name)):
                continue
            name = re.sub(r"(?i)^.{0,40}?(?<!not )\ballerg(ic|y|ies) to\s+", "", name) if is_allergy else name
            is_relatives = status == "history" and assertion_at(name, len(name) - 1, len(name)) == Assertion.FAMILY
            if is_relatives or re.fullmatch(r"(?i)(medical|surgical|psychiatric):?", name):
                continue
            if not _is_name(name, most_words):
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
    if "\n" in history.strip() or _MARKER.search(history):
        return history
    first, *later = re.split(_SENTENCE_END, history)
    return ". ".join([first, *takewhile(lambda each: not pattern("ends_history").search(each), later)])


def _is_name(text: str, most_words: int = _LONGEST_NAME_WORDS) -> bool:
    is_prose = len(text.split()) > most_words or pattern("list_prose").search(text)
    return bool(re.search(r"[^\W\d_]{2}", text)) and not is_prose and not pattern("none_listed").search(text)


def _medications(section: Event, kind: Kind) -> Iterator[Event]:
    for heading, text in _headed_parts(section):
        status = classify("medication_list_parts", heading) if kind == Kind.DISCHARGE_MEDICATION else ""
        # The steps of a taper belong to the drug that heads them.
        text = re.sub(r"(?<=[:\w])[ \t]*\n[ \t*•-]*(?=[\d.]+ ?(?:mg|mcg|g|units?|tab\w*)\b)", _joined_step, text)
        for item in list_items(text, by_comma=True, by_sentence=False):
            if not item.endswith(":") and not pattern("none_listed").search(item):
                event = written_medication(kind, section.time, section.source, item, status)
                if heading.endswith(":") and heading != section.text:
                    # Its meaning is unknown, and "ASK your doctor about these" must not read as "take these".
                    line = f"{event.text} ({heading.rstrip(': ')})"
                    event = replace(event, text=line, message=line)
                # The list that a patient takes home is always whole, so its prose is kept too.
                if kind == Kind.DISCHARGE_MEDICATION or _is_name(event.name):
                    yield event


def _joined_step(gap: re.Match[str]) -> str:
    return " " if gap.string[gap.start() - 1] == ":" else ", "


def _headed_parts(section: Event) -> Iterator[tuple[str, str]]:
    """A heading such as "STOP" governs the lines below it, or only its own line if drugs follow it there."""
    heading = section.text
    lines: list[str] = []
    for line in _INLINE_LIST_HEADING.sub("\n", section.message).split("\n"):
        label, colon, rest = line.partition(":")
        words = " ".join(re.findall(r"[^\W\d_]+", label))
        ends_in_colon = colon and not rest.strip() and classify("medication_list_parts", label)
        is_known = pattern("medication_list_heading").fullmatch(words) or ends_in_colon
        if not is_known and (find_drugs(label) or not pattern("heads_medicines").search(line)):
            lines.append(line)
            continue
        yield heading, "\n".join(lines)
        lines = []
        if not is_known:
            heading = line.strip(" *")  # with its colon, which marks it as one that must be repeated
        elif rest.strip(" *"):
            yield words, rest.strip(" *")
        else:
            heading = words
    yield heading, "\n".join(lines)


def list_items(text: str, by_comma: bool = False, by_sentence: bool = True) -> list[str]:
    text = _NUMBER_WITHIN_LINE.sub("\n", text)
    if _MARKER.search(text):
        # An unmarked line continues the item above it, unless it heads a part of the list.
        parts = _MARKER.split(re.sub(r"(?m)^(?=[^\n]{1,60}:[ \t]*$)|\n[ \t]*\n", "\n- ", text))
    elif "\n" in text.strip():
        lines = re.split(r"\n(?![ \t]*(?:[a-z(]|Disp\b|Refills\b|RX \*))" if text[:1].isupper() else r"\n", text)
        parts = [
            part
            for line in lines
            for part in (_split_line(line, by_comma, by_sentence) if line.count(",") > 1 else [line])
        ]
    else:
        parts = _split_line(text, by_comma, by_sentence)
    return [" ".join(part.split()) for part in parts if part.strip(" \n=_")]


def _split_line(line: str, by_comma: bool, by_sentence: bool) -> list[str]:
    outside_brackets = r"(?![^()]{0,200}\))"
    sentence = _SENTENCE_END if by_sentence else r"(?<=[.:])\s+(?=[A-Z][a-z]{4,} [\d.]+ ?m?c?g\b)"
    items: list[str] = []
    for part in re.split(sentence, line):
        if len(pieces := re.split(rf";\s+{outside_brackets}", part)) > 1 or not by_comma:
            items += pieces
            continue
        for position, piece in enumerate(re.split(rf",\s+(?:and\s+)?{outside_brackets}", part)):
            if position and pattern("continues_item").match(piece):
                items[-1] += f", {piece}"
            else:
                items.append(piece)
    return items
