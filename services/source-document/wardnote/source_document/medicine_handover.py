"""What the next prescriber must know: changes, gaps, courses with no end, and last doses."""

import re
from datetime import timedelta

import msgspec

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, blank
from wardnote.core.log import Event
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.source_document.drug_courses import Course, Medicine, medicine_named
from wardnote.source_document.drug_facts import course_name
from wardnote.source_document.knowledge import looked_up, matches, rewritten
from wardnote.source_document.lab_trends import Trend
from wardnote.source_document.medicines import (
    LAST_DAY,
    OPEN_COURSES,
    Fate,
    MedicineReview,
    as_written,
    dosing,
    drug_parts,
    regimen,
    unlisted_facts,
)
from wardnote.source_document.passages import Passage, quote
from wardnote.source_document.phrasing import capitalised, listing, on, plain, result, sentence
from wardnote.source_document.record import Row, citations

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_LONGEST_BARE_NAME_WORDS = 5
_RECENT_DOSES = 3
_ABSENCES: dict[Fate, str] = {
    "stopped": "Home medicines not on the discharge list, and stopped by a note",
    "held": "Home medicines not on the discharge list, with a note of a stop or a hold",
    "open": "Home medicines not on the discharge list",
}


def handover_lines(review: MedicineReview, trends: dict[str, Trend]) -> list[Fact]:
    return [*(_changes(review) if review.listed else _gaps(review)), *_open_courses(review, trends)]


def _line(opening: str, rows: dict[str, Row], question: str = "", weight: int = IMPORTANT) -> list[Fact]:
    if not rows:
        return []
    fact = Fact(
        "medicine",
        sentence(f"{opening}: {listing(rows)}"),
        citations(rows.values()),
        tuple(rows),
        weight,
        verbatim=True,
    )
    return [fact, blank(question)] if question else [fact]


def _changes(review: MedicineReview) -> list[Fact]:
    if review.is_unsorted:
        return [blank("New, changed and stopped medicines: the discharge list is unclear"), *_absence_lines(review)]
    statuses = {medicine: _status_of(medicine, row, review) for medicine, row in review.listed.items()}
    facts = []
    for status, opening in (
        ("new", "New at discharge"),
        ("changed", "Changed at discharge"),
        ("stopped", "Stopped or held at discharge"),
    ):
        marked = {
            _names_on(medicine, row): row
            for medicine, row in review.listed.items()
            if statuses[medicine] == status and (status != "new" or _is_prescription(medicine, row))
        }
        lines = _line(opening, marked)
        if lines and status == "changed":
            # The next prescriber needs to know what each was changed to.
            told = "; ".join(rewritten("changed_line", as_written(row), keep_case=True) for row in marked.values())
            lines = [msgspec.structs.replace(lines[0], text=sentence(f"{opening}: {told}"))]
        facts += lines
    return facts + _unmarked_additions(review) + _unmarked_changes(review) + _absence_lines(review)


def _status_of(medicine: Medicine, line: Row, review: MedicineReview) -> str:
    """Some systems show a new dose as the stop of one prescription and the start of another."""
    own = {row.event.status for row in review.discharge_list if medicine_named(row.event.name) == medicine}
    return "changed" if own >= {"new", "stopped"} else line.event.status


def _names_on(medicine: Medicine, line: Row) -> str:
    """ "Stop A and B" is one line."""
    drugs = list(dict.fromkeys(each.entry.name for each in find_drugs(line.event.text)))
    stops_all = line.event.status == "stopped" and matches("lists_drugs_to_stop", line.event.text)
    return ", ".join(drugs) if stops_all and len(drugs) > 1 else medicine.name


def _absence_lines(review: MedicineReview) -> list[Fact]:
    facts = []
    for fate, found in review.unlisted.items():
        names = tuple(_as_listed(each.medicine, each.home) for each in found)
        facts += unlisted_facts(_ABSENCES[fate], names, found, IMPORTANT, is_settled=fate == "stopped")
    return facts


def _unmarked_additions(review: MedicineReview) -> list[Fact]:
    """Not called new, because a home list may be incomplete."""
    at_home = {review.listing_of(medicine) for medicine in review.home}
    added = {
        medicine.name: row
        for medicine, row in review.listed.items()
        if review.home and medicine.drug_class and not row.event.status and row not in at_home
        if not review.is_home_medicine(medicine) and medicine.class_key != "supply"
    }
    return _line("On the discharge list and not on the home list", added)


def _unmarked_changes(review: MedicineReview) -> list[Fact]:
    facts = []
    for medicine, home, line in review.unmarked_changes:
        text = f"{medicine.name} was {dosing(home.event)} at home, and the list says: {as_written(line)}"
        facts += [Fact("medicine", sentence(text), citations([home, line]), (medicine.name,), CRITICAL, verbatim=True)]
        if change := review.noted.change_of(medicine):
            facts.append(quote(change, "decision", "The notes on this change: ", dated=True))
        if not change or not _gives_the_regimen(change, home.event, line.event):
            facts.append(blank("Is this change intended?"))
    return facts


def _gaps(review: MedicineReview) -> list[Fact]:
    """Home medicines that the hospital did not order, or stopped. No reason is guessed."""
    if not any(course.orders for course in review.courses):
        return []
    unordered, ended = {}, {}
    for medicine, row in review.home.items():
        if medicine.role == "routine":
            continue
        courses, missing = review.courses_of(medicine), review.missing_parts(medicine)
        if missing:
            whole = len(missing) == len(drug_parts(medicine))
            unordered[_as_listed(medicine, row) if whole else f"the {listing(missing)} of {medicine.name}"] = row
        elif _stopped_early(review, courses):
            ended[medicine.name] = row
    lines = _line("Home medicines not ordered in hospital", unordered)
    lines += _line("Home medicines whose hospital order ended before discharge", ended)
    return [*lines, blank("Resume or stop?")] if lines else []


def _stopped_early(review: MedicineReview, courses: list[Course]) -> bool:
    """An order that lapses on the last day has usually just been rewritten for the next."""
    orders, end = [row.event for course in courses for row in course.orders], review.record.end
    is_recent = end is not None and any(order.end and end - order.end < timedelta(days=1) for order in orders)
    return bool(orders) and not is_recent and not any(course.standing_orders(review.record) for course in courses)


def _open_courses(review: MedicineReview, trends: dict[str, Trend]) -> list[Fact]:
    facts = _warfarin(review, trends)
    opening = "Still ordered at discharge" if review.record.stay.end else "Still ordered"
    for question in OPEN_COURSES:
        rows = {course_name(course): course.orders[-1] for course in review.still_ordered(question)}
        facts += _line(opening, rows, question)
    return facts


def _warfarin(review: MedicineReview, trends: dict[str, Trend]) -> list[Fact]:
    """It is dosed day by day, so the next prescriber needs the last doses beside the last levels."""
    course = review.recent_warfarin()
    if course is None:
        return []
    dosed = [row for row in course.doses if row.event.dose]
    doses = (dosed or [row for row in course.orders if row.event.dose])[-_RECENT_DOSES:]
    facts = []
    if doses:
        told = listing(f"{plain(row.event.dose)}{on(row.event)}" for row in doses)
        text = f"Last warfarin {'doses given' if dosed else 'orders'}: {told}."
        facts.append(Fact("drug", text, citations(doses), ("warfarin",), CRITICAL, verbatim=True))
    if "inr" in trends:
        levels = trends["inr"].rows[-_RECENT_DOSES:]
        text = f"INR was {listing(f'{result(row.event, unit=False)}{on(row.event)}' for row in levels)}."
        facts.append(Fact("lab", text, citations(levels), ("INR",), CRITICAL, verbatim=True))
    return [*facts, blank("Warfarin: target INR, next test, who manages")]


def last_doses(review: MedicineReview) -> list[Fact]:
    """The next nurse must know when the time-critical drugs were last given."""
    end, last = review.record.end, {}
    for course, _ in review.standing:
        is_timed = matches("time_critical", course.medicine.class_key) and not course.is_routine
        if end and is_timed and course.doses and end - course.doses[-1].event.time <= LAST_DAY:
            row = course.doses[-1]
            last[f"{course.medicine.name} at {row.event.time:%H:%M}{on(row.event)}"] = row
    if not last:
        return []
    text = capitalised(f"last doses charted: {listing(last)}.")
    return [Fact("drug", text, citations(last.values()), weight=IMPORTANT, verbatim=True)]


def _gives_the_regimen(change: Passage, before: Event, after: Event) -> bool:
    """Whether the note has each part that differs, as the list has it."""
    (old_dose, old_often), (dose, often) = regimen(before), regimen(after)
    has_dose = dose == old_dose or {*_NUMBER.findall(dose)} <= {*_NUMBER.findall(change.text)}
    noted_often = looked_up("times_a_day", rewritten("medicine_line", change.text))
    return has_dose and often in ("", old_often, noted_often)


def _is_prescription(medicine: Medicine, line: Row) -> bool:
    """Not a sentence on another matter that stands under the list."""
    return bool(medicine.drug_class or dosing(line.event)) or len(as_written(line).split()) <= _LONGEST_BARE_NAME_WORDS


def _as_listed(medicine: Medicine, home: Row) -> str:
    """A home medicine's line is kept whole where it says that the drug was not being taken."""
    return as_written(home) if matches("not_taken", home.event.text) else medicine.name
