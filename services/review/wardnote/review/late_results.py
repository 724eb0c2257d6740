"""What reached the record between two drafts of a stay."""

from wardnote.core.citations import cite
from wardnote.core.draft import Item
from wardnote.core.log import Event, Kind, Log, Outcome

_REPORTS = ("radiology", "pathology")
_LONGEST_QUOTE = 300


def late_results(earlier: Log, later: Log, waiting: list[Item]) -> list[Item]:
    """Results that are new, corrected or withdrawn, and those still `waiting` to be seen, cited in the later log.

    Abnormal ones come first.
    """
    before, after = _results(earlier), _results(later)
    unseen = {item.text for item in waiting}
    new = [
        Item(text, (cite(index),))
        for result, index in sorted(after.items(), key=lambda found: later.events[found[1]].flag in ("", "negative"))
        if (text := _told(later.events[index])) in unseen or result not in before
    ]
    replaced = {result[:2] for result in after}
    notices = [
        f"Withdrawn from the record: {_told(earlier.events[index])}"
        for result, index in before.items()
        if result[:2] not in replaced
    ]
    if later.stay.outcome == Outcome.DIED != earlier.stay.outcome:
        notices.append("The record now says that the patient died.")
    if later.stay.patient_id != earlier.stay.patient_id:
        notices.append("This stay was moved to another patient record.")
    notices += [item.text for item in waiting if not item.evidence]
    return [Item(text) for text in dict.fromkeys(notices)] + new


def _results(log: Log) -> dict[tuple[object, ...], int]:
    # Not by source: a result keeps its meaning when a new export moves it to another line.
    return {
        (event.time, event.name, event.message): index
        for index, event in enumerate(log.events)
        if (event.kind in (Kind.LAB, Kind.CULTURE) or (event.kind == Kind.NOTE and event.name in _REPORTS))
        and event.status != "pending"
    }


def _told(event: Event) -> str:
    message = " ".join(event.message.split())
    if len(message) > _LONGEST_QUOTE:
        message = f"A {event.name} report is in the diary"
    return message if event.precision == "none" else f"{message.removesuffix('.')} ({event.time.day} {event.time:%B})"
