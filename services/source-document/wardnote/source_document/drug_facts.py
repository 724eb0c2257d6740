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
_ROUTE_MATTERS = (
    "antibiotic",
    "diuretic",
    "steroid",
    "anticoagulant",
    "antiarrhythmic",
    "insulin",
    "fluid",
    "antianginal",
)
_TITRATED = ("vasopressor", "inotrope")
_NEVER_CUT = ("vasopressor", "thrombolytic", "antineoplastic", "glucose_rescue", "antidote")
_MOST_SENTENCES = 3


class Telling(NamedTuple):
    verb: str
    when: str
    rows: list[Row]


def telling(course: Course, record: Record) -> Telling | None:
    """None for a standing or as-needed order with no sign that it was used."""
    role, doses = course.medicine.role, course.doses
    orders = [] if role == "rescue" else course.scheduled
    if doses and (not orders or course.medicine.class_key in _TITRATED or _charted_throughout(course, record)):
        return Telling("given", _dose_days(doses, record), _landmarks(doses))
    if orders:
        charted = f", with doses charted{_dose_days(doses, record)}" if doses else ""
        return Telling("ordered", _order_days(orders, record) + charted, _landmarks(orders) + _landmarks(doses))
    if course.dispenses:
        in_emergency = record.stay.arrived and matches(
            "emergency", course.dispenses[0].event.action + course.dispenses[0].event.source
        )
        when = " in the emergency department" if in_emergency else on_days(row.event for row in course.dispenses)
        return Telling("dispensed", when, _landmarks(course.dispenses))
    return None


def _landmarks(rows: list[Row]) -> list[Row]:
    """Enough rows to show a course: one a day if it was short, or else its start and its end."""
    daily = list({row.event.time.date(): row for row in reversed(rows)}.values())[::-1]
    last_to_end = [max(rows, key=lambda row: row.event.end or row.event.time)] if rows else []
    return (daily if len(daily) <= 4 else [daily[0], daily[-1]]) + last_to_end


def _charted_throughout(course: Course, record: Record) -> bool:
    orders, doses = course.scheduled, course.doses
    ordered_until = max(row.event.end or row.event.time for row in orders)
    given_until = max(row.event.end or row.event.time for row in doses)
    return (
        doses[0].event.time - orders[0].event.time < _CHART_SLACK
        and min(ordered_until, record.end or ordered_until) - given_until < _CHART_SLACK
    )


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
    ends = [row.event.time if matches("single_dose", row.event.frequency) else row.event.end for row in orders]
    last = max(filter(None, ends)) if all(map(record.ended_early, ends)) else None
    return f"{' at times' if last and _has_break(orders) else ''} {period(first.time, last)}"


def course_name(course: Course) -> str:
    key, name = course.medicine.class_key, course.medicine.name
    is_by_mouth_unusual = name == "vancomycin" and course.route_key == "oral"
    shows_route = course.route and (
        course.route.local or is_by_mouth_unusual or (key in _ROUTE_MATTERS and course.route_key == "intravenous")
    )
    return f"{course.route.adjective} {name}".strip() if course.route and shows_route else name


def drug_facts(courses: list[Course], record: Record, *, dated: bool = True) -> list[Fact]:
    """Courses with the same verb and dates share a sentence. Where there are many, the shortest lose their dates."""
    groups: dict[tuple[str, str], list[tuple[Course, Telling]]] = defaultdict(list)
    told = [(course, how) for course in courses if (how := telling(course, record))]
    ordered_or_given = {course.medicine.ingredients for course, how in told if how.verb != "dispensed"}
    longest = sorted(told, key=lambda pair: (-_weight(pair[0]), -len(pair[0].doses or pair[0].orders)))
    keeps_dates = list(dict.fromkeys((how.verb, how.when) for _, how in longest if how.verb != "dispensed"))
    keeps_dates = (
        keeps_dates[: _MOST_SENTENCES + 1] if len(keeps_dates) <= _MOST_SENTENCES + 1 else keeps_dates[:_MOST_SENTENCES]
    )
    for course, how in told:
        if how.verb == "dispensed":
            if dated or course.medicine.ingredients not in ordered_or_given:
                groups[how.verb, how.when].append((course, how))
        else:
            has_dates = dated and (how.verb, how.when) in keeps_dates
            groups[how.verb, how.when if has_dates else ""].append((course, how))
    undated_last = sorted(groups.items(), key=lambda group: not group[0][1])
    return [_fact(verb, when, members, dated) for (verb, when), members in undated_last]


def _fact(verb: str, when: str, members: list[tuple[Course, Telling]], follows_others: bool) -> Fact:
    # Those with a route come last, so that "intravenous" cannot be read as covering the names after it.
    courses = sorted((course for course, _ in members), key=lambda course: course_name(course) != course.medicine.name)
    names = list(dict.fromkeys(map(course_name, courses)))
    also = " also" if follows_others and not when and members[0][1].when else ""
    return Fact(
        "drug",
        sentence(f"{listing(names)} {was(names)}{also} {verb}{when}"),
        citations(row for _, how in members for row in (how.rows if when else how.rows[:1])),
        tuple(dict.fromkeys(course.medicine.name for course in courses)),
        max(map(_weight, courses)),
    )


def _weight(course: Course) -> int:
    if course.medicine.class_key in _NEVER_CUT:
        return CRITICAL
    is_major = course.medicine.class_key in ("antibiotic", "anticoagulant", "steroid", "inotrope", "antiarrhythmic", "")
    return IMPORTANT if is_major else 1
