"""Sets home medicines beside the last orders. A hospital order is never presented as a medicine to take home."""

from datetime import timedelta
from functools import lru_cache

import msgspec

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, blank
from wardnote.core.log import Event, Kind
from wardnote.core.vocabulary.drugs import identify_drug
from wardnote.source_document.drug_courses import Course, Medicine, home_medicines, medicine_named
from wardnote.source_document.drug_facts import course_name
from wardnote.source_document.knowledge import looked_up, matches, regex, rewritten
from wardnote.source_document.lab_trends import Trend
from wardnote.source_document.phrasing import capitalised, day, listing, on, plain, result, sentence
from wardnote.source_document.record import Record, Row, citations

_RECENT_DOSES = 3
_LAST_DAY = timedelta(hours=36)
# What the clinician is asked when a drug of these classes is still ordered.
OPEN_COURSES = {
    "Last day of each antimicrobial": ("antibiotic", "antifungal"),
    "Steroid: last day or taper": ("steroid",),
    "Anticoagulant: dose and duration": ("anticoagulant",),
}


@lru_cache(maxsize=8192)
def _parts(medicine: Medicine) -> frozenset[str]:
    """What two names must share to be the same drug. Hospital orders often say only "insulin"."""
    if medicine.class_key == "insulin":
        return frozenset(["insulin"])
    if medicine.drug_class is None:
        return medicine.ingredients
    parts = frozenset(part for name in medicine.ingredients for part in name.split("-"))
    # An order for acetaminophen does not continue an opioid that is combined with it.
    return frozenset(part for part in parts if medicine_named(part).role != "routine") or parts


_LONGEST_BARE_NAME_WORDS = 5


def _is_covered(medicine: Medicine, allergy: str) -> bool:
    family = looked_up("allergy_family", allergy)
    is_same = not _parts(medicine).isdisjoint(drug.name for drug in identify_drug(allergy))
    return is_same or any(family and regex(family).search(name) for name in medicine.ingredients)


def _regimen(event: Event) -> tuple[str, str]:
    """The dose and how often, spelt so that "BID" equals "twice daily"."""
    dose, often = (rewritten("medicine_line", text).lower() for text in (event.dose, event.frequency))
    return dose.replace(" ", ""), looked_up("times_a_day", often) or ""


def _differ(first: Event, second: Event) -> bool:
    return any(one and other and one != other for one, other in zip(_regimen(first), _regimen(second), strict=True))


def _written(line: Row) -> str:
    return plain(line.event.text or f"{line.event.name} {_dosing(line.event)}")


def _is_prescription(medicine: Medicine, line: Row) -> bool:
    """Not a sentence on another matter that stands under the list."""
    return bool(medicine.drug_class or _dosing(line.event)) or len(_written(line).split()) <= _LONGEST_BARE_NAME_WORDS


def _as_listed(medicine: Medicine, home: Row) -> str:
    """A home medicine's line is kept whole where it says that the drug was not being taken."""
    return _written(home) if matches("not_taken", home.event.text) else medicine.name


def _dosing(event: Event) -> str:
    return plain(" ".join(filter(None, (event.dose, event.route, event.frequency))))


class MedicineReview:
    def __init__(self, record: Record, courses: list[Course]) -> None:
        self.record = record
        self.courses = courses
        self.home = home_medicines(record)
        self.discharge_list = [row for row in record.rows(Kind.DISCHARGE_MEDICATION) if row.event.status != "cancelled"]
        self.listed = {medicine_named(row.event.name): row for row in self.discharge_list}
        self.standing = [(course, row) for course in courses if (row := course.standing_order(record))]
        self._home_parts = frozenset().union(*map(_parts, self.home))
        self._by_part: dict[str, list[Course]] = {}
        for course in courses:
            for part in _parts(course.medicine):
                self._by_part.setdefault(part, []).append(course)

    def _courses_of(self, home: Medicine) -> list[Course]:
        return [course for part in sorted(_parts(home)) for course in self._by_part.get(part, [])]

    def _listing_of(self, home: Medicine) -> Row | None:
        same = (row for other, row in self.listed.items() if other.ingredients == home.ingredients)
        related = (row for other, row in self.listed.items() if _parts(home) <= _parts(other))
        is_a_named_insulin = home.class_key == "insulin" and home.name != "insulin"
        return next(same, None) or (None if is_a_named_insulin else next(related, None))

    def _missing_parts(self, home: Medicine) -> list[str]:
        return sorted(_parts(home) - self._by_part.keys())

    def is_from_home(self, course: Course) -> bool:
        return not self._home_parts.isdisjoint(_parts(course.medicine))

    def allergy_conflicts(self) -> list[str]:
        allergies = [row.event.name for row in self.record.rows(Kind.ALLERGY) if row.event.status != "none"]
        to_take = [medicine for medicine, row in self.listed.items() if row.event.status != "stopped"]
        places = {
            "among the hospital's orders or doses": [course.medicine for course in self.courses],
            "on the discharge list": to_take,
        }
        conflicts = (
            f"{capitalised(plain(allergy))} is recorded as an allergy, and {medicine.name} is {where}."
            for where, medicines in places.items()
            for medicine in medicines
            for allergy in allergies
            if _is_covered(medicine, allergy)
        )
        return list(dict.fromkeys(conflicts))

    def items(self) -> list[Fact]:
        """One for each home medicine, each new order that still stood, and each line of the discharge list."""
        facts = [self._home_item(medicine, row) for medicine, row in self.home.items()]
        for course, row in self.standing:
            is_backdrop = (
                course.is_routine
                or course.medicine.role in ("rescue", "replacement")
                or (row.event.as_needed and not course.doses)
            )
            if not is_backdrop and not self.is_from_home(course):
                listed = "; not on the discharge list" if self.listed and not self._listing_of(course.medicine) else ""
                new = "; not on the home list" if self.home else ""
                text = (
                    f"{course.medicine.name}: last hospital order {_dosing(row.event) or 'without a dose'}{new}{listed}"
                )
                facts.append(Fact("medicine", sentence(text), citations([row]), (course.medicine.name,), verbatim=True))
        return facts

    def _home_item(self, medicine: Medicine, home_row: Row) -> Fact:
        courses, rows = self._courses_of(medicine), [home_row]
        orders = sorted(row for course in courses for row in course.orders)
        standing = sorted(
            row for course in courses for row in course.orders if course.still_runs(row.event, self.record)
        )
        if orders and medicine.class_key == "insulin":
            rows.append(orders[-1])
            state = "insulin was ordered in hospital; compare its kinds and doses"
        elif orders:
            last = (standing or orders)[-1]
            rows += standing or [last]
            dosings = listing(_dosing(row.event) for row in standing or [last])
            stopped = f", ended {day(last.event.end)}" if not standing and last.event.end else ""
            state = f"last hospital order {medicine_named(last.event.name).name} {dosings}{stopped}"
            if missing := self._missing_parts(medicine):
                state += f"; {listing(missing)} not ordered"
        else:
            state = "no hospital order" if any(course.orders for course in self.courses) else "the record has no orders"
        if self.listed:
            line = self._listing_of(medicine)
            rows += [line] if line else []
            if line is None:
                state += "; not on the discharge list"
            else:
                marked = f" ({line.event.status})" if line.event.status else ""
                state += f"; discharge list{marked}: {_written(line)}"
        at_home = _written(home_row) if matches("not_taken", home_row.event.text) else _dosing(home_row.event)
        text = f"{medicine.name} (home{f', {at_home}' if at_home else ''}): {state}"
        return Fact("medicine", sentence(text), citations(rows), (medicine.name,), verbatim=True)

    def handover_lines(self, trends: dict[str, Trend]) -> list[Fact]:
        return [*(self._changes() if self.listed else self._gaps()), *self._open_courses(trends)]

    def _line(self, opening: str, rows: dict[str, Row], question: str = "", weight: int = IMPORTANT) -> list[Fact]:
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

    def _changes(self) -> list[Fact]:
        facts = []
        for status, opening in (
            ("new", "New at discharge"),
            ("changed", "Changed at discharge"),
            ("stopped", "Stopped or held at discharge"),
        ):
            marked = {
                medicine.name: row
                for medicine, row in self.listed.items()
                if row.event.status == status and (status != "new" or _is_prescription(medicine, row))
            }
            lines = self._line(opening, marked)
            if lines and status == "changed":
                # The next prescriber needs to know what each was changed to.
                told = "; ".join(rewritten("changed_line", _written(row), keep_case=True) for row in marked.values())
                lines = [msgspec.structs.replace(lines[0], text=sentence(f"{opening}: {told}"))]
            facts += lines
        absent = {
            _as_listed(medicine, row): row
            for medicine, row in self.home.items()
            if medicine.class_key not in ("supplement", "supply") and not self._listing_of(medicine)
        }
        return (
            facts
            + self._unmarked_changes()
            + self._line("Home medicines not on the discharge list", absent, "Resume or stop?")
        )

    def _unmarked_changes(self) -> list[Fact]:
        facts = []
        for medicine, home in self.home.items():
            line = self._listing_of(medicine)
            if line and not line.event.status and _differ(home.event, line.event):
                text = f"{medicine.name} was {_dosing(home.event)} at home, and the list says: {_written(line)}"
                fact = Fact(
                    "medicine", sentence(text), citations([home, line]), (medicine.name,), CRITICAL, verbatim=True
                )
                facts += [fact, blank("Is this change intended?")]
        return facts

    def _gaps(self) -> list[Fact]:
        """Home medicines that the hospital did not order, or stopped. No reason is guessed."""
        if not any(course.orders for course in self.courses):
            return []
        unordered, ended = {}, {}
        for medicine, row in self.home.items():
            if medicine.role == "routine":
                continue
            courses, missing = self._courses_of(medicine), self._missing_parts(medicine)
            if missing:
                whole = len(missing) == len(_parts(medicine))
                unordered[_as_listed(medicine, row) if whole else f"the {listing(missing)} of {medicine.name}"] = row
            elif self._stopped_early(courses):
                ended[medicine.name] = row
        lines = self._line("Home medicines not ordered in hospital", unordered)
        lines += self._line("Home medicines whose hospital order ended before discharge", ended)
        return [*lines, blank("Resume or stop?")] if lines else []

    def _stopped_early(self, courses: list[Course]) -> bool:
        """An order that lapses on the last day has usually just been rewritten for the next."""
        orders, end = [row.event for course in courses for row in course.orders], self.record.end
        is_recent = end is not None and any(order.end and end - order.end < timedelta(days=1) for order in orders)
        return bool(orders) and not is_recent and not any(course.standing_order(self.record) for course in courses)

    def running(self, *classes: str) -> list[Course]:
        return [
            course
            for course, row in self.standing
            if course.medicine.class_key in classes and not course.is_routine and not row.event.as_needed
        ]

    def _open_courses(self, trends: dict[str, Trend]) -> list[Fact]:
        facts = self._warfarin(trends)
        opening = "Still ordered at discharge" if self.record.stay.end else "Still ordered"
        for question in OPEN_COURSES:
            rows = {course_name(course): course.orders[-1] for course in self.still_ordered(question)}
            facts += self._line(opening, rows, question)
        return facts

    def still_ordered(self, *questions: str) -> list[Course]:
        """The courses that leave these questions open. A discharge list answers them all."""
        classes = [key for question in questions for key in OPEN_COURSES[question]]
        courses = [] if self.listed else self.running(*classes)
        return [each for each in courses if "warfarin" not in each.medicine.ingredients and not self.is_long_term(each)]

    def is_long_term(self, course: Course) -> bool:
        """A home antimicrobial that went on as it was has no last day for this stay to give."""
        if not matches("often_long_term", course.medicine.name) or course.route_key == "intravenous":
            return False
        homes = (
            row.event for medicine, row in self.home.items() if medicine.ingredients == course.medicine.ingredients
        )
        return any(not _differ(home, row.event) for home in homes for row in course.orders[-1:])

    def recent_warfarin(self) -> Course | None:
        end = self.record.end
        for course in self.courses:
            rows = course.doses + course.orders
            is_recent = not end or any((row.event.end or row.event.time) >= end - 2 * _LAST_DAY for row in rows)
            if "warfarin" in course.medicine.ingredients and rows and is_recent:
                return course
        return None

    def _warfarin(self, trends: dict[str, Trend]) -> list[Fact]:
        """It is dosed day by day, so the next prescriber needs the last doses beside the last levels."""
        course = self.recent_warfarin()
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

    def last_doses(self) -> list[Fact]:
        """The next nurse must know when the time-critical drugs were last given."""
        end, last = self.record.end, {}
        for course, _ in self.standing:
            is_timed = matches("time_critical", course.medicine.class_key) and not course.is_routine
            if end and is_timed and course.doses and end - course.doses[-1].event.time <= _LAST_DAY:
                row = course.doses[-1]
                last[f"{course.medicine.name} at {row.event.time:%H:%M}{on(row.event)}"] = row
        if not last:
            return []
        text = capitalised(f"last doses charted: {listing(last)}.")
        return [Fact("drug", text, citations(last.values()), weight=IMPORTANT, verbatim=True)]
