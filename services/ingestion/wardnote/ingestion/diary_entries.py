"""Which events the thesis's diary holds (3.4.5): of results, only those that change the picture."""

from itertools import groupby

from msgspec.structs import replace

from wardnote.core.log import Event, Kind

_DIARY_KINDS = {
    Kind.PATIENT, Kind.ADMISSION, Kind.TRANSFER, Kind.ICU_STAY, Kind.DISCHARGE, Kind.ORDER, Kind.CODE_STATUS,
    Kind.HOME_MEDICATION, Kind.MEDICATION_ORDER, Kind.DISCHARGE_MEDICATION, Kind.PROCEDURE, Kind.DRG, Kind.ALLERGY,
    Kind.COMPLAINT, Kind.NOTE,
}  # fmt: skip
# The parts of a discharge summary that the tables already give (table 3.2).
_REDUNDANT_SECTIONS = {"", "administrative", "results", "home_medications", "discharge_disposition", "follow_up"}
_LAB = Kind.LAB  # an enum's member is slow to look up


def mark_diary_entries(events: list[Event]) -> list[Event]:
    """Marks time-ordered events in place. A reader that marks events itself is left its choice, results apart."""
    told = {event.source for event in events if event.in_diary}
    if not told:
        from_notes = {event.source for event in events if event.kind == Kind.NOTE}
        for index, event in enumerate(events):
            is_excerpt = event.kind != Kind.NOTE and event.group and event.source in from_notes
            if belongs_in_diary(event) and not is_excerpt:
                events[index] = replace(event, in_diary=True)
    _mark_lab_changes(events, told)
    _mark_new_organisms(events, told)
    return events


def belongs_in_diary(event: Event) -> bool:
    if event.kind == Kind.NOTE and event.name == "discharge":
        return event.category not in _REDUNDANT_SECTIONS
    return event.kind in _DIARY_KINDS and event.category != "lab"


def result_state(event: Event) -> tuple[str, bool] | None:
    """A result's test, and whether it is abnormal. A test starts as normal, and the diary holds each change."""
    return (f"{event.specimen}/{event.name}", bool(event.flag)) if event.kind is _LAB and event.text else None


def _mark_lab_changes(events: list[Event], told: set[str]) -> None:
    last: dict[str, bool] = {}
    for index, event in enumerate(events):
        if event.kind is _LAB and (state := result_state(event)) and state[1] != last.get(state[0], False):
            last[state[0]] = state[1]
            if not event.in_diary and not (event.known and event.source in told):
                events[index] = replace(event, action="LAB-Abnormal" if event.flag else "LAB-Resolved", in_diary=True)


def _mark_new_organisms(events: list[Event], told: set[str]) -> None:
    def sample(index: int) -> tuple[object, ...]:
        return events[index].specimen, events[index].time

    culture = Kind.CULTURE
    positives = [index for index, event in enumerate(events) if event.kind is culture and event.flag == "positive"]
    last: dict[object, set[str]] = {}
    for (specimen, _), group in groupby(sorted(positives, key=sample), key=sample):
        organisms = {events[index].text: index for index in group}
        if set(organisms) != last.get(specimen):
            last[specimen] = set(organisms)
            for index in organisms.values():
                if events[index].source not in told:
                    events[index] = replace(events[index], in_diary=True)
