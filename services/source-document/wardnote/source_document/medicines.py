"""Sets home medicines beside the last orders. A hospital order is never presented as a medicine to take home."""

from datetime import timedelta
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from wardnote.core.facts import Fact, blank
from wardnote.core.log import Event, Kind
from wardnote.core.vocabulary.drugs import find_drugs, identify_drug
from wardnote.core.vocabulary.matching import words_of
from wardnote.source_document.drug_courses import Course, Medicine, home_medicines, medicine_named
from wardnote.source_document.knowledge import looked_up, matches, regex, rewritten
from wardnote.source_document.noted_medicines import NotedMedicines
from wardnote.source_document.passages import Passage
from wardnote.source_document.phrasing import capitalised, day, listing, on, plain, sentence
from wardnote.source_document.record import Record, Row, citations

LAST_DAY = timedelta(hours=36)
# What the clinician is asked when a drug of these classes is still ordered.
OPEN_COURSES = {
    "Last day of each antimicrobial": ("antibiotic", "antifungal"),
    "Steroid: last day or taper": ("steroid",),
    "Anticoagulant: dose and duration": ("anticoagulant",),
}

Fate = Literal["stopped", "held", "open"]


class Unlisted(NamedTuple):
    medicine: Medicine
    home: Row
    stop: Passage | None


def unlisted_facts(
    opening: str, names: tuple[str, ...], found: list[Unlisted], weight: int, *, is_settled: bool
) -> list[Fact]:
    if not found:
        return []
    evidence = (*citations(each.home for each in found), *{each.stop.citation: 0 for each in found if each.stop})
    fact = Fact("medicine", sentence(f"{opening}: {listing(names)}"), evidence, names, weight, verbatim=True)
    return [fact] if is_settled else [fact, blank("Resume or stop?")]


@lru_cache(maxsize=8192)
def drug_parts(medicine: Medicine) -> frozenset[str]:
    """What two names must share to be the same drug. Hospital orders often say only "insulin"."""
    if medicine.class_key == "insulin":
        return frozenset(["insulin"])
    if medicine.drug_class is None:
        return medicine.ingredients
    parts = frozenset(part for name in medicine.ingredients for part in name.split("-"))
    # An order for acetaminophen does not continue an opioid that is combined with it.
    return frozenset(part for part in parts if medicine_named(part).role != "routine") or parts


def _is_covered(medicine: Medicine, allergy: str) -> bool:
    family = looked_up("allergy_family", allergy)
    is_same = not drug_parts(medicine).isdisjoint(drug.name for drug in identify_drug(allergy))
    return is_same or any(family and regex(family).search(name) for name in medicine.ingredients)


def regimen(event: Event) -> tuple[str, str]:
    """The dose and how often, spelt so that "BID" equals "twice daily"."""
    dose, often = (rewritten("medicine_line", text).lower() for text in (event.dose, event.frequency))
    return dose.replace(" ", ""), looked_up("times_a_day", often) or ""


def differ(first: Event, second: Event) -> bool:
    (dose, often), (other_dose, other_often) = regimen(first), regimen(second)
    # One list may count puffs where the other gives their strength.
    is_comparable = matches("counted_dose", dose) == matches("counted_dose", other_dose)
    has_new_dose = is_comparable and dose and other_dose and dose.rstrip("s") != other_dose.rstrip("s")
    return bool(has_new_dose or (often and other_often and often != other_often))


def as_written(line: Row) -> str:
    return plain(line.event.text or f"{line.event.name} {dosing(line.event)}")


def dosing(event: Event) -> str:
    is_unsaid = event.as_needed and not matches("as_needed", event.frequency)
    return plain(" ".join(filter(None, (event.dose, event.route, event.frequency, "as needed" * is_unsaid))))


def _has_scheduled(orders: list[Row]) -> bool:
    return any(not row.event.as_needed for row in orders)


def _order_label(standing: list[Row]) -> str:
    """They may be parts of one dose, or an old order that nobody closed."""
    return "overlapping hospital orders" if len(standing) > 1 else "last hospital order"


def _is_fully_read(event: Event) -> bool:
    """Of "1 unit per 12 g of carbohydrate", the dose alone would mislead."""
    numbers = {word for word in words_of(event.text) if word.isdigit()}
    return numbers <= {*words_of(f"{event.name} {dosing(event)}")} and not matches("not_taken", event.text)


def allergy_rows(record: Record) -> tuple[list[Row], list[Row]]:
    """The allergies, and the entries that take one off the list."""
    rows = [row for row in record.rows(Kind.ALLERGY) if row.event.status != "none" and row.event.name]
    removals = [row for row in rows if matches("allergy_removed", row.event.message)]
    return [row for row in rows if row not in removals], removals


class MedicineReview:
    def __init__(self, record: Record, courses: list[Course], noted: NotedMedicines) -> None:
        self.record, self.noted = record, noted
        self.courses = courses = [course for course in courses if not noted.was_never_used(course)]
        self.home = home_medicines(record)
        self.discharge_list = [row for row in record.rows(Kind.DISCHARGE_MEDICATION) if row.event.status != "cancelled"]
        self.listed = {medicine_named(row.event.name): row for row in self.discharge_list}
        self.listed |= {medicine_named(row.event.name): row for row in self.discharge_list if row.event.status == "new"}
        self.is_unsorted = any(row.event.status == "unsorted" for row in self.discharge_list)
        self.standing = [(course, rows) for course in courses if (rows := course.standing_orders(record))]
        self._home_parts = frozenset().union(*map(drug_parts, self.home))
        self._by_part: dict[str, list[Course]] = {}
        for course in courses:
            for part in drug_parts(course.medicine):
                self._by_part.setdefault(part, []).append(course)

    def courses_of(self, home: Medicine) -> list[Course]:
        return [course for part in sorted(drug_parts(home)) for course in self._by_part.get(part, [])]

    def listing_of(self, home: Medicine) -> Row | None:
        same = (row for other, row in self.listed.items() if other.ingredients == home.ingredients)
        related = (row for other, row in self.listed.items() if drug_parts(home) <= drug_parts(other))
        is_a_named_insulin = home.class_key == "insulin" and home.name != "insulin"
        return next(same, None) or (None if is_a_named_insulin else next(related, None))

    def missing_parts(self, home: Medicine) -> list[str]:
        return sorted(drug_parts(home) - self._by_part.keys())

    def is_from_home(self, course: Course) -> bool:
        return self.is_home_medicine(course.medicine)

    def is_home_medicine(self, medicine: Medicine) -> bool:
        return not self._home_parts.isdisjoint(drug_parts(medicine))

    def allergy_conflicts(self) -> list[str]:
        allergies = [row.event.name for row in allergy_rows(self.record)[0]]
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
        for course, rows in self.standing:
            is_backdrop = (
                course.is_routine
                or course.medicine.role in ("rescue", "replacement")
                or (not _has_scheduled(rows) and not course.doses)
            )
            if not is_backdrop and not self.is_from_home(course):
                listed = "; not on the discharge list" if self.listed and not self.listing_of(course.medicine) else ""
                new = "; not on the home list" if self.home else ""
                dosings = listing(dosing(row.event) or "without a dose" for row in rows)
                text = f"{course.medicine.name}: {_order_label(rows)} {dosings}{new}{listed}"
                facts.append(Fact("medicine", sentence(text), citations(rows), (course.medicine.name,), verbatim=True))
        return facts

    def _home_item(self, medicine: Medicine, home_row: Row) -> Fact:
        courses, rows = self.courses_of(medicine), [home_row]
        orders = sorted(row for course in courses for row in course.orders)
        standing = sorted(row for course in courses for row in course.standing_orders(self.record))
        if orders and medicine.class_key == "insulin":
            rows.append(orders[-1])
            state = "insulin was ordered in hospital; compare its kinds and doses"
        elif orders:
            last = (standing or orders)[-1]
            rows += standing or [last]
            dosings = listing(dosing(row.event) for row in standing or [last])
            stopped = f", ended {day(last.event.end)}" if not standing and last.event.end else ""
            state = f"{_order_label(standing)} {medicine_named(last.event.name).name} {dosings}{stopped}"
            if missing := self.missing_parts(medicine):
                state += f"; {listing(missing)} not ordered"
        elif doses := [row for course in courses for row in course.doses]:
            rows.append(max(doses))
            state = f"no hospital order, and the last charted dose was{on(max(doses).event)}"
        else:
            state = "no hospital order" if any(course.orders for course in self.courses) else "the record has no orders"
        if self.listed and not self.is_unsorted:
            line = self.listing_of(medicine)
            rows += [line] if line else []
            if line is None:
                state += "; not on the discharge list"
            else:
                marked = f" ({line.event.status.replace('stopped', 'stopped or held')})" if line.event.status else ""
                state += f"; discharge list{marked}: {as_written(line)}"
        at_home = dosing(home_row.event) if _is_fully_read(home_row.event) else as_written(home_row)
        text = f"{medicine.name} (home{f', {at_home}' if at_home else ''}): {state}"
        return Fact("medicine", sentence(text), citations(rows), (medicine.name,), verbatim=True)

    @cached_property
    def unmarked_changes(self) -> list[tuple[Medicine, Row, Row]]:
        """Each home medicine, with its row and the discharge list's line that differs from it and does not say so."""
        pairs = ((medicine, home, self.listing_of(medicine)) for medicine, home in self.home.items())
        return [
            (medicine, home, line)
            for medicine, home, line in pairs
            if line and not line.event.status and differ(home.event, line.event)
        ]

    @cached_property
    def unlisted(self) -> dict[Fate, list[Unlisted]]:
        """The home medicines that the discharge list lacks, by what a note decided."""
        found: dict[Fate, list[Unlisted]] = {"stopped": [], "held": [], "open": []}
        # One line may stop several drugs.
        texts = (row.event.text for row in self.discharge_list)
        lines = (text for text in texts if self.is_unsorted or matches("lists_drugs_to_stop", text))
        named = {drug.entry.name for line in lines for drug in find_drugs(line)}
        for medicine, row in self.home.items() if self.listed else ():
            is_listed = self.listing_of(medicine) or not named.isdisjoint(medicine.ingredients)
            if medicine.class_key not in ("supplement", "supply") and not is_listed:
                stop = self.noted.stop_of(medicine, self.courses_of(medicine))
                fate: Fate = "open" if not stop else "stopped" if self.noted.is_final(stop, medicine) else "held"
                found[fate].append(Unlisted(medicine, row, stop))
        return found

    def running(self, *classes: str) -> list[Course]:
        return [
            course
            for course, rows in self.standing
            if course.medicine.class_key in classes and not course.is_routine and _has_scheduled(rows)
        ]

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
        return any(not differ(home, row.event) for home in homes for row in course.orders[-1:])

    def recent_warfarin(self) -> Course | None:
        end = self.record.end
        for course in self.courses:
            rows = course.doses + course.orders
            is_recent = not end or any((row.event.end or row.event.time) >= end - 2 * LAST_DAY for row in rows)
            if "warfarin" in course.medicine.ingredients and rows and is_recent:
                return course
        return None
