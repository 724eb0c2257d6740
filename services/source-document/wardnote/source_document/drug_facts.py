"""Tells drug courses with the strongest verb that the record allows: given, dispensed or only ordered."""

from collections import defaultdict
from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact
from wardnote.source_document.drug_courses import Course
from wardnote.source_document.knowledge import matches
from wardnote.source_document.phrasing import listing, on_days, period, sentence, was
from wardnote.source_document.record import Record, Row, citations

# Dose charts often cover only a part of a stay. Orders that run this much longer are told beside them.
_CHART_SLACK = timedelta(days=2)
_BREAK = timedelta(days=3)
_TITRATED = ("vasopressor", "inotrope")
_NEVER_CUT = ("vasopressor", "thrombolytic", "antineoplastic", "glucose_rescue", "antidote")
_MOST_SENTENCES = 3


class Telling(NamedTuple):
    verb: str
    when: str
    rows: list[Row]


def telling(course: Course, record: Record) -> Telling:
    doses, orders = course.doses, course.treatment_orders
    if doses and (not orders or _charted_throughout(course, record)):
        return Telling("given", _dose_days(doses, record), _landmarks(doses))
    if orders:
        charted = f", with doses charted{_dose_days(doses, record)}" if doses else ""
        return Telling("ordered", _order_days(orders, record) + charted, _landmarks(orders) + _landmarks(doses))
    first = course.dispenses[0].event
    in_emergency = record.stay.arrived and matches("emergency", f"{first.action} {first.source.partition(':')[0]}")
    when = " in the emergency department" if in_emergency else on_days(row.event for row in course.dispenses)
    return Telling("dispensed", when, _landmarks(course.dispenses))


def _landmarks(rows: list[Row]) -> list[Row]:
    """Enough rows to show a course: one a day if it was short, or else its start and its end."""
    daily = list({row.event.time.date(): row for row in reversed(rows)}.values())[::-1]
    last_to_end = [max(rows, key=lambda row: row.event.end or row.event.time)] if rows else []
    return (daily if len(daily) <= 4 else [daily[0], daily[-1]]) + last_to_end


def _charted_throughout(course: Course, record: Record) -> bool:
    orders, doses = course.scheduled, course.doses
    ordered_until = max(row.event.end or row.event.time for row in orders)
    given_until = max(row.event.end or row.event.time for row in doses)
    # The order of a titrated drug lingers after it is weaned, so only its start must be charted.
    is_end_charted = min(ordered_until, record.end or ordered_until) - given_until < _CHART_SLACK
    is_start_charted = doses[0].event.time - orders[0].event.time < _CHART_SLACK
    return is_start_charted and (is_end_charted or course.medicine.class_key in _TITRATED)


def _has_break(rows: list[Row]) -> bool:
    covered = rows[0].event.time
    for earlier, later in pairwise(rows):
        covered = max(covered, earlier.event.end or earlier.event.time)
        if later.event.time - covered > _BREAK:
            return True
    return False


def _dose_days(doses: list[Row], record: Record) -> str:
    first = doses[0].event
    if first.precision == "none":
        return ""
    last = max(row.event.end or row.event.time for row in doses)
    return f"{' at times' if _has_break(doses) else ''} {period(first.time, min(last, record.end or last))}"


def _order_days(orders: list[Row], record: Record) -> str:
    first = orders[0].event
    if first.precision == "none":
        return ""
    if all(row.event.end is None and row.event.status == "stopped" for row in orders):
        return on_days(row.event for row in orders)
    ends = [row.event.time if matches("single_dose", row.event.frequency) else row.event.end for row in orders]
    last = max(filter(None, ends)) if all(map(record.ended_early, ends)) else None
    return f"{' at times' if last and _has_break(orders) else ''} {period(first.time, last)}"


def course_name(course: Course) -> str:
    name, route = course.medicine.name, course.route
    if route is None:
        return name
    # By mouth, vancomycin treats the bowel alone.
    is_telling = route.key == "intravenous" or (name == "vancomycin" and route.key == "oral")
    shows_route = route.local or (is_telling and matches("route_matters", course.medicine.class_key))
    return f"{route.adjective} {name}".strip() if shows_route else name


def drug_facts(courses: list[Course], record: Record, weight: int) -> list[Fact]:
    """Courses with the same verb and dates share a sentence. Where there are many, the shortest lose their dates."""
    told = _tellings(courses, record)
    longest = sorted(told, key=lambda pair: (-_weight(pair[0]), -len(pair[0].doses or pair[0].orders)))
    sentences = list(dict.fromkeys((how.verb, how.when) for _, how in longest))
    dated = sentences if len(sentences) <= _MOST_SENTENCES + 1 else sentences[:_MOST_SENTENCES]
    groups: dict[tuple[str, str], list[tuple[Course, Telling]]] = defaultdict(list)
    named = {course_name(course) for course, how in told if (how.verb, how.when) in dated}
    for course, how in told:
        if (how.verb, how.when) in dated or how.verb == "dispensed":
            groups[how.verb, how.when].append((course, how))
        elif course_name(course) not in named:
            groups[how.verb, ""].append((course, how))
    return [
        _fact(
            "{names} {was} " + (f"{verb}{when}" if when or len(groups) == 1 else f"also {verb}"),
            members,
            weight,
            bool(when),
        )
        for (verb, when), members in sorted(groups.items(), key=lambda group: not group[0][1])
    ]


def other_drug_facts(courses: list[Course], record: Record) -> list[Fact]:
    """The drugs that belong to no problem, by name alone."""
    by_verb: dict[str, list[tuple[Course, Telling]]] = defaultdict(list)
    for course, how in _tellings(courses, record):
        by_verb[f"{how.verb}{how.when if how.verb == 'dispensed' else ''}"].append((course, how))
    return [
        _fact(
            f"Other medicines {verb} were {{names}}" if len(members) > 2 else f"{{names}} {{was}} {verb}",
            members,
            1,
            False,
        )
        for verb, members in by_verb.items()
    ]


def unused_order_facts(course: Course) -> list[Fact]:
    """A drug that our vocabulary lacks cannot be called routine, so even its as-needed order is listed."""
    if course.medicine.drug_class or not course.orders:
        return []
    name = course.medicine.name
    return [Fact("drug", sentence(f"{name} was ordered as needed"), citations(course.orders[:1]), (name,))]


def _tellings(courses: list[Course], record: Record) -> list[tuple[Course, Telling]]:
    """A dispense is told only where no dose of the drug is charted."""
    given = {course.medicine.ingredients for course in courses if course.doses}
    kept = (course for course in courses if not (course.dispenses and course.medicine.ingredients in given))
    return [(course, telling(course, record)) for course in kept]


def _fact(text: str, members: list[tuple[Course, Telling]], weight: int, is_dated: bool) -> Fact:
    # Those with a route come last, so that "intravenous" cannot be read as covering the names after it.
    courses = sorted((course for course, _ in members), key=lambda course: course_name(course) != course.medicine.name)
    names = list(dict.fromkeys(map(course_name, courses)))
    return Fact(
        "drug",
        sentence(text.format(names=listing(names), was=was(names))),
        citations(row for _, how in members for row in (how.rows if is_dated else how.rows[:1])),
        tuple(dict.fromkeys(course.medicine.name for course in courses)),
        max(weight, *map(_weight, courses)),
    )


def _weight(course: Course) -> int:
    if course.medicine.class_key in _NEVER_CUT:
        return CRITICAL
    is_major = course.medicine.class_key in ("antibiotic", "anticoagulant", "steroid", "inotrope", "antiarrhythmic", "")
    return IMPORTANT if is_major else 1
