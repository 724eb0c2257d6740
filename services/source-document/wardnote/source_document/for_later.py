"""Which sentences of the notes bear on the time after discharge."""

from datetime import timedelta

from wardnote.core.decisions import Category
from wardnote.core.log import Kind
from wardnote.source_document.drug_courses import medicine_named
from wardnote.source_document.knowledge import matches, pattern
from wardnote.source_document.passages import Passage
from wardnote.source_document.record import Record

_PARTING = timedelta(hours=36)


def is_for_later(passage: Passage, record: Record) -> bool:
    text = passage.text
    if matches("after_discharge", text):
        return not _was_resumed(passage, record)
    if matches("housekeeping", passage.title) or _was_resumed(passage, record):
        return False
    is_put_off = Category.DEFERMENT in passage.categories and matches("putting_off", text)
    return matches("deferring", text) or is_put_off or stops_for_a_reason(passage) or _is_advice(passage, record)


def is_awaited(passage: Passage, record: Record) -> bool:
    """A result that a note near the end still waits for."""
    is_recent = record.end is None or record.end - passage.row.event.time <= 2 * _PARTING
    return is_recent and matches("awaited", passage.text) and not matches("not_awaited", passage.text)


def is_rearranged(passage: Passage, current: list[Passage]) -> bool:
    """Whether a later note speaks of the same device or date. The clinician sees both; the patient only the later."""
    own = {match[0].lower() for match in pattern("arrangement").finditer(passage.text)}
    later = (each.text for each in current if own and each.row.event.time > passage.row.event.time)
    return any(match[0].lower() in own for text in later for match in pattern("arrangement").finditer(text))


def stops_for_a_reason(passage: Passage) -> bool:
    """A drug of the kind that goes home, stopped or held for a stated reason."""
    lasting = [drug for drug in passage.drugs if not matches("hospital_only", medicine_named(drug).class_key)]
    return (
        bool(lasting)
        and matches("stopping", passage.text)
        and (matches("reason", passage.text) or " until " in passage.text)
    )


def _was_resumed(passage: Passage, record: Record) -> bool:
    """Whether a drug that the note stops was given later, or is on the discharge list after all."""
    if not passage.drugs or not matches("stopping", passage.text):
        return False
    later = [
        row
        for kind in (Kind.MEDICATION_ORDER, Kind.MEDICATION_ADMINISTRATION)
        for row in record.rows(kind)
        if row.event.time > passage.row.event.time
    ]
    return any(
        row.event.status not in ("stopped", "cancelled", "not_given")
        and not medicine_named(row.event.name).ingredients.isdisjoint(passage.drugs)
        for row in later + record.rows(Kind.DISCHARGE_MEDICATION)
    )


def _is_advice(passage: Passage, record: Record) -> bool:
    """Earlier in the stay, advice such as bed rest is for the ward and not for home."""
    is_parting = record.end is None or record.end - passage.row.event.time <= _PARTING
    return is_parting and Category.ADVICE in passage.categories and matches("advising", passage.text)
