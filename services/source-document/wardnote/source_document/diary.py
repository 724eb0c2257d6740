"""The DiaryMaker (thesis 3.1.1, 3.2.2): a page for each day, and a line for each time and action."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from wardnote.core.asides import without_asides
from wardnote.core.errors import InputError
from wardnote.core.log import Event, Kind, Log, Outcome, Stay
from wardnote.core.sentences import sentence_spans

# What the ablations of thesis 3.7.2 remove. `notes` is every note but radiology and the history of present illness.
GROUPS = ("structured", "radiology", "notes", "history_of_present_illness")

_CHARACTERS_PER_TOKEN = 2.5  # dates, doses and drug names split far more finely than prose
_CONCLUSION = re.compile(r"^\W*(impressions?|conclusions?)\b", re.IGNORECASE | re.MULTILINE)
# When a diary must shrink, entries go from the lowest weight up. Those of the highest never do.
_WEIGHTS = {
    Kind.OTHER: 0, Kind.VITAL: 0, Kind.MEDICATION_ADMINISTRATION: 1, Kind.ORDER: 1, Kind.LAB: 2,
    Kind.MEDICATION_ORDER: 3, Kind.TRANSFER: 3, Kind.HOME_MEDICATION: 3, Kind.NOTE: 4, Kind.PATIENT: 9,
    Kind.ADMISSION: 9, Kind.DISCHARGE: 9, Kind.DEATH: 9,
}  # fmt: skip
_USUAL_WEIGHT = 5
_NOTE, _ADMISSION = Kind.NOTE, Kind.ADMISSION  # an enum's member is slow to look up, and every entry needs these
_KEY_SECTIONS = ("chief_complaint", "history_of_present_illness", "discharge_diagnosis", "discharge_medications")


def diary(
    log: Log,
    *,
    max_tokens: int | None = None,
    count_tokens: Callable[[str], int] | None = None,
    without: Collection[str] = (),
) -> str:
    """Over its budget, the diary is condensed along its whole length; its first and last days always stay."""
    if unknown := set(without) - set(GROUPS):
        raise InputError(f"the diary has no group {', '.join(sorted(unknown))}; it has {', '.join(GROUPS)}")
    events = list(filter(attrgetter("in_diary"), log.events))
    if without:
        events = [event for event in events if _group(event) not in without]
    if max_tokens is None:
        return _pages(events, log.stay)
    count = count_tokens or (lambda text: int(len(text) / _CHARACTERS_PER_TOKEN) + 1)
    for condense in (list, _without_repeats, _conclusions_only):
        events = condense(events)
        if count(text := _pages(events, log.stay)) <= max_tokens:
            return text
    return _weightiest(events, log.stay, lambda text: count(text) <= max_tokens)


def _group(event: Event) -> str:
    if event.kind != Kind.NOTE:
        return "structured"
    if event.name == "radiology":
        return "radiology"
    return event.category if event.category in GROUPS else "notes"


def _pages(events: list[Event], stay: Stay) -> str:
    minutes: dict[str, dict[str, dict[str, None]]] = {}
    for time, together in groupby(events, key=attrgetter("time")):
        group = list(together)
        # A note that nothing dates is told without a page.
        is_undated = group[0].precision == "none" and not stay.start
        entries = minutes.setdefault("" if is_undated else time.isoformat()[:16], {})
        for event in group:
            entries.setdefault(event.action, {})[_message(event, stay)] = None
    lines, day = [], ""
    for minute, entries in minutes.items():
        if minute and minute[:10] != day:
            day = minute[:10]
            lines.append(f"--- {day} ---")
        for action, messages in entries.items():
            label = f"[{minute[11:]} - {action}]" if minute else f"[{action}]"
            lines.append(f"{label} {next(iter(messages))}" if len(messages) == 1 else "\n- ".join([label, *messages]))
    return "\n".join(lines)


def _message(event: Event, stay: Stay) -> str:
    if event.kind is _NOTE:
        return f"{event.text}: {event.message}" if event.text not in ("", event.action) else event.message
    message = without_asides(event.message)
    if event.detail and event.action.startswith("LAB-"):
        return f"{message} {event.detail}"
    if event.kind is _ADMISSION and stay.end:
        died = f"YES {stay.died or ''}".strip() if stay.outcome == Outcome.DIED else "NO"
        return f"{message.rstrip('.')}. Died in Hospital?: {died}"
    return message


def _without_repeats(events: list[Event]) -> list[Event]:
    """Drops reorders, laboratory comments, and sentences that a note copies from an earlier one."""
    seen: set[object] = set()
    kept = []
    for event in events:
        if event.kind == Kind.NOTE and event.category not in _KEY_SECTIONS:
            sentences = [sentence for sentence in _sentences(event.message) if sentence not in seen]
            seen.update(sentences)
            kept += [replace(event, message=" ".join(sentences))] if sentences else []
        elif _WEIGHTS.get(event.kind, _USUAL_WEIGHT) > 3 or event.kind == Kind.TRANSFER:
            kept.append(event)
        elif (key := (event.action, without_asides(event.message))) not in seen:
            seen.add(key)
            kept.append(replace(event, detail=""))
    return kept


def _conclusions_only(events: list[Event]) -> list[Event]:
    """Reports keep their impression, and a medicine its name and route."""
    short = []
    for event in events:
        if event.kind == Kind.NOTE and event.name == "radiology" and (found := _CONCLUSION.search(event.message)):
            event = replace(event, message=event.message[found.start() :].strip())
        elif event.kind == Kind.MEDICATION_ORDER:
            event = replace(event, message=f"{event.name} {event.route}{' PRN' * event.as_needed}".strip())
        short.append(event)
    seen: dict[object, Event] = {}
    for position, event in enumerate(short):
        seen.setdefault(event.message if event.kind == Kind.MEDICATION_ORDER else position, event)
    return list(seen.values())


def _weightiest(events: list[Event], stay: Stay, fits: Callable[[str], bool]) -> str:
    """The most entries that fit, taken by weight; within a weight, evenly over the stay."""
    events = list(_in_passages(events))
    ranking = sorted(range(len(events)), key=lambda index: (-_weight(events[index]), f"{index:020b}"[::-1]))

    def text_of(count: int) -> str:
        omitted = f"\n({len(events) - count} lesser entries are left out.)" if count < len(events) else ""
        return _pages([events[index] for index in sorted(ranking[:count])], stay) + omitted

    least, most = sum(_weight(event) == max(_WEIGHTS.values()) for event in events), len(events)
    while least < most:
        middle = (least + most + 1) // 2
        least, most = (middle, most) if fits(text_of(middle)) else (least, middle - 1)
    return text_of(least)


def _in_passages(events: list[Event], sentences_each: int = 6) -> Iterator[Event]:
    """One note longer than the whole budget would otherwise have to go altogether."""
    for event in events:
        sentences = _sentences(event.message) if event.kind == Kind.NOTE else []
        if len(sentences) <= sentences_each:
            yield event
        else:
            for start in range(0, len(sentences), sentences_each):
                yield replace(event, message=" ".join(sentences[start : start + sentences_each]))


def _weight(event: Event) -> int:
    if event.kind == Kind.NOTE and event.category in _KEY_SECTIONS:
        return _USUAL_WEIGHT
    return 0 if event.as_needed and event.kind == Kind.MEDICATION_ORDER else _WEIGHTS.get(event.kind, _USUAL_WEIGHT)


def _sentences(text: str) -> list[str]:
    return [" ".join(text[start:end].split()) for start, end in sentence_spans(text)]
