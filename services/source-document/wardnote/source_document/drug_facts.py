"""Tells drug courses with the strongest verb that the record allows: given, dispensed or only ordered."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact
from wardnote.core.log import Event, Kind
from wardnote.source_document.drug_courses import Course
from wardnote.source_document.knowledge import matches
from wardnote.source_document.phrasing import listing, on_days, period, sentence, was
from wardnote.source_document.record import Record, Row, citations

# Dose charts often cover only a part of a stay. Orders that run this much longer are told beside them.
_CHART_SLACK = timedelta(hours=36)
_MOST_LISTED_DAYS = 4
_MOST_DAYS = 2 / 3
_TITRATED = ("vasopressor", "inotrope")
_NEVER_CUT = ("vasopressor", "thrombolytic", "antineoplastic", "glucose_rescue", "antidote")
_MOST_SENTENCES = 3

Span = tuple[datetime, datetime]


class Telling(NamedTuple):
    verb: str
    when: str
    rows: list[Row]


def telling(course: Course, record: Record) -> Telling:
    doses, orders = course.doses, course.treatment_orders
    stop = [course.stop] if course.stop else []
    if doses and (not orders or _charted_throughout(course, record)):
        return Telling("given", _dose_days(course, record), _landmarks(doses) + stop)
    if doses and doses[0].event.time.date() < orders[0].event.time.date():
        when = f"{_dose_days(course, record)} and ordered{_order_days(course, record)}"
        return Telling("given", when, _landmarks(doses) + _landmarks(orders) + stop)
    if orders:
        charted = f", with doses charted{_dose_days(course, record)}" if doses else ""
        return Telling("ordered", _order_days(course, record) + charted, _landmarks(orders) + _landmarks(doses) + stop)
    first = course.dispenses[0].event
    in_emergency = record.stay.arrived and matches("emergency", f"{first.action} {first.source.partition(':')[0]}")
    has_left = any(row.event.end and row.event.end < first.time for row in record.rows(Kind.ARRIVAL)[-1:])
    when = (
        " in the emergency department"
        if in_emergency and not has_left
        else on_days(row.event for row in course.dispenses)
    )
    return Telling("dispensed", when, _landmarks(course.dispenses))


def _landmarks(rows: list[Row]) -> list[Row]:
    """Enough rows to show a course: one a day if it was short, or else its start and its end."""
    daily = list({row.event.time.date(): row for row in reversed(rows)}.values())[::-1]
    last_to_end = [max(rows, key=lambda row: row.event.end or row.event.time)] if rows else []
    return (daily if len(daily) <= _MOST_LISTED_DAYS else [daily[0], daily[-1]]) + last_to_end


def _charted_throughout(course: Course, record: Record) -> bool:
    orders, doses = course.scheduled, course.doses
    ordered_until = max(_last_due(course, row.event, record) for row in orders)
    given_until = max(end for _, end in _dose_spans(course))
    # The order of a titrated drug lingers after it is weaned, so only its start must be charted.
    is_end_charted = min(ordered_until, record.end or ordered_until) - given_until < _CHART_SLACK
    is_start_charted = doses[0].event.time - orders[0].event.time < _CHART_SLACK
    is_weaned = course.medicine.class_key in _TITRATED and bool(course.stop or doses[-1].event.end)
    return is_start_charted and (is_end_charted or is_weaned)


def _last_due(course: Course, order: Event, record: Record) -> datetime:
    if matches("single_dose", order.frequency):
        return order.time
    return course.end_of(order) or (record.now if course.still_runs(order, record) else order.time)


def _dose_spans(course: Course) -> list[Span]:
    """A chart of rates has no entry for a day on which the rate held, so a rate runs to the entry after it."""
    events = [row.event for row in course.doses]
    spans = [
        (event.time, event.end or (later.time if _runs_until(event, later.time) else event.time))
        for event, later in pairwise(events)
    ]
    last = events[-1]
    # An infusion that is hung again may be charted without its rate.
    was_running = not last.end and (last.frequency == "continuous" or not last.dose)
    return [*spans, (last.time, course.stop.event.time if course.stop and was_running else last.end or last.time)]


def _runs_until(dose: Event, time: datetime) -> bool:
    return dose.frequency == "continuous" and time - dose.time < _CHART_SLACK


def _days(spans: list[Span]) -> set[date]:
    return {
        start.date() + timedelta(days=later)
        for start, end in spans
        for later in range(max(0, (end.date() - start.date()).days) + 1)
    }


def _share_of_days(spans: list[Span]) -> float:
    days = _days(spans)
    return len(days) / ((max(days) - min(days)).days + 1)


def _when(spans: list[Span], rows: list[Row], record: Record) -> str:
    """A plain period means every day of it."""
    last, share = max(end for _, end in spans), _share_of_days(spans)
    whole = period(spans[0][0], min(last, record.end or last))
    if share == 1:
        return f" {whole}"
    starts = {start.date() for start, _ in spans}
    if len(starts) <= _MOST_LISTED_DAYS and starts == _days(spans):
        return on_days(row.event for row in rows)
    return f" {'on most days' if share > _MOST_DAYS else 'at times'} {whole}"


def _dose_days(course: Course, record: Record) -> str:
    return "" if course.doses[0].event.precision == "none" else _when(_dose_spans(course), course.doses, record)


def _order_days(course: Course, record: Record) -> str:
    orders = course.treatment_orders
    events = [row.event for row in orders]
    if events[0].precision == "none":
        return ""
    if all(event.end is None and event.status == "stopped" for event in events):
        return on_days(events)
    ends = [event.time if matches("single_dose", event.frequency) else course.end_of(event) for event in events]
    spans = [(event.time, min(end or record.now, record.now)) for event, end in zip(events, ends, strict=True)]
    if all(map(record.ended_early, ends)):
        return _when(spans, orders, record)
    return f"{' at times' if _share_of_days(spans) < _MOST_DAYS else ''} {period(events[0].time, None)}"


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
            undated = _undated(course, how)
            groups[undated.verb, ""].append((course, undated))
    return [
        _fact(
            "{names} {was} " + (f"{verb}{when}" if when or len(groups) == 1 else f"also {verb}"),
            members,
            weight,
            bool(when),
        )
        for (verb, when), members in sorted(groups.items(), key=lambda group: not group[0][1])
    ]


def _undated(course: Course, how: Telling) -> Telling:
    """Without dates, one charted dose is enough to say "given"."""
    if course.doses:
        return Telling("given", "", course.doses)
    return how if how.verb == "dispensed" else how._replace(when="")


def other_drug_facts(courses: list[Course], record: Record) -> list[Fact]:
    """The drugs that belong to no problem, by name alone."""
    by_verb: dict[str, list[tuple[Course, Telling]]] = defaultdict(list)
    for course, how in _tellings(courses, record):
        undated = _undated(course, how)
        by_verb[undated.verb + undated.when].append((course, undated))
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
    return [(course, telling(course, record)) for course in courses]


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
