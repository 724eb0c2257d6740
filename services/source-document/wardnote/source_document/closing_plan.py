"""The plan in the notes of the last day. All of it is for after discharge, whatever its words."""

from itertools import groupby

from wardnote.core.facts import Fact, Topic
from wardnote.core.log import Kind
from wardnote.source_document.drug_courses import medicine_named
from wardnote.source_document.for_later import is_for_later, is_spent, names_a_day_ahead
from wardnote.source_document.knowledge import matches
from wardnote.source_document.note_choice import title_lead
from wardnote.source_document.passages import Passage, quote, source_of
from wardnote.source_document.record import Record

_FEWEST_FOR_A_LIST = 3


def closing_plan(plans: list[Passage], current: list[Passage], record: Record) -> set[Passage]:
    """In prose, the plan runs from its first clear order to the end of the note."""
    found = set()
    for _, note in groupby(plans, key=lambda each: each.row.event.group):
        has_begun = False
        for passage in note:
            if _is_planned(passage, record, has_begun):
                found.add(passage)
            has_begun |= passage.row.event.name == "progress" and (passage in found or is_for_later(passage, record))
    return {each for each in found | _standing_advice(plans) if not _is_overtaken(each, current, record)}


def _is_overtaken(order: Passage, current: list[Passage], record: Record) -> bool:
    """A diet that the patient has since got beyond, or a drug to take that the list stops."""
    if matches("passing_diet", order.text):
        return any(each.row > order.row and matches("eats_normally", each.text) for each in current)
    stopped = _listed(record, "stopped")
    return not stopped.isdisjoint(order.drugs) and matches("plain_order", order.text)


def _listed(record: Record, status: str | None = None) -> set[str]:
    rows = (row for row in record.rows(Kind.DISCHARGE_MEDICATION) if status in (None, row.event.status))
    return {name for row in rows for name in medicine_named(row.event.name).ingredients}


def _standing_advice(plans: list[Passage]) -> set[Passage]:
    """A dietitian's or a wound nurse's last note is seldom of the last day, and the team seldom repeats it."""
    own = [each for each in plans if matches("own_field", each.row.event.detail)]
    last = {each.row.event.detail: each.row.event.group for each in own}
    return {each for each in own if each.row.event.group in last.values() and matches("care_of_the_body", each.text)}


def _is_planned(passage: Passage, record: Record, has_begun: bool) -> bool:
    text = passage.text
    if not passage.is_of_last_day or passage.row.event.name in ("nursing", "operative") or passage.is_from_arrival:
        return False
    if is_spent(passage, record) or matches("ward_only", text) or matches("signs_off", text):
        return False
    if matches("housekeeping", passage.title) and not matches("for_discharge", passage.title):
        return False
    if matches("plans_ahead", text) or names_a_day_ahead(passage, record, bare=True):
        return True
    is_an_order = (passage.is_bulleted or has_begun) and not matches("tells_news", text) and not passage.mentions
    repeats_the_list = bool(passage.drugs) and {*passage.drugs} <= _listed(record)
    # Copied text says little about the day that it was copied on.
    return is_an_order and record.is_on_last_day(passage.row.event) and not repeats_the_list


def closing_lists(decided: list[Passage], record: Record) -> tuple[list[Topic], list[Passage]]:
    """A list for each note of the last day that plans much, and the sentences that are in none."""
    topics, listed = [], set()
    last = (each for each in decided if record.is_on_last_day(each.row.event) and each.row.event.kind == Kind.NOTE)
    for _, group in groupby(sorted(last, key=lambda each: each.place), key=lambda each: each.row.event.group):
        if len(plan := list(group)) >= _FEWEST_FOR_A_LIST:
            topics.append(Topic("handover", f"For the next clinician ({source_of(plan[0].row.event)})", _lines(plan)))
            listed.update(plan)
    return topics, [each for each in decided if each not in listed]


def _lines(plan: list[Passage]) -> list[Fact]:
    return [quote(each, "decision", title_lead(each)) for each in plan]
