"""What a note says of a test or a drug after the tables' last row on it."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from wardnote.core.vocabulary.drugs import find_drug_classes
from wardnote.core.vocabulary.labs import find_tests
from wardnote.source_document.drug_courses import Course
from wardnote.source_document.knowledge import matches, pattern
from wardnote.source_document.lab_trends import Trend, notable_sides
from wardnote.source_document.passages import Passage
from wardnote.source_document.record import Row


class NotedResult(NamedTuple):
    passage: Passage
    is_notable: bool  # still past a clinical threshold


def newer_results(trends: Iterable[Trend], found: list[Passage]) -> dict[str, NotedResult]:
    """By test, the last sentence with a value that the laboratory's rows lack."""
    return {
        trend.test.key: NotedResult(each, _is_notable(value, trend))
        for trend in trends
        for each in found
        for value in _new_values(each, trend)
    }


def _new_values(passage: Passage, trend: Trend) -> list[float]:
    # A note of the same day may only be rounding, and the first note may cite another hospital's result.
    if passage.row.event.time.date() <= trend.rows[-1].event.time.date() or passage.is_from_arrival:
        return []
    if any(matches(cue, passage.text) for cue in ("not_a_result", "long_ago", "looks_back")):
        return []
    mentions = (each for each in find_tests(passage.text) if each.entry is trend.test)
    written = (pattern("noted_value").match(passage.text, each.end) for each in mentions)
    values = (float(each["last"] or each["first"]) for each in written if each)
    return [value for value in values if all(value != row.event.value for row in trend.rows)]


def _is_notable(value: float, trend: Trend) -> bool:
    """A note is taken to use the laboratory's unit."""
    position, event = trend.rows[-1]
    return bool(notable_sides(trend.test, Row(position, msgspec.structs.replace(event, value=value, flag=""))))


def later_endings(courses: Iterable[Course], found: list[Passage]) -> list[Passage]:
    """For each order with no recorded end, the last sentence written since that stops or finishes it."""
    last = {at: each for at, course in enumerate(courses) for each in found if _ends(each, course)}
    return list(dict.fromkeys(last.values()))


def _ends(passage: Passage, course: Course) -> bool:
    if passage.row.event.time <= course.orders[-1].event.time or matches("conditional_plan", passage.text):
        return False
    if passage.drugs:
        ended = passage.drugs if matches("finishing", passage.text) else passage.stopped_drugs
        if len(passage.drugs) > 1 and matches("switched_from", passage.text):
            ended += passage.drugs[:1]
        return not course.medicine.ingredients.isdisjoint(ended)
    names_class = any(each.entry.key == course.medicine.class_key for each in find_drug_classes(passage.text))
    return names_class and (matches("finishing", passage.text) or matches("stopping", passage.text))
