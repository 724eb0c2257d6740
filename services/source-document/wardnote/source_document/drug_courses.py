"""Groups orders, dispenses and doses into courses. A course is a drug and a route."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from typing import NamedTuple

from wardnote.core.log import Event, Kind
from wardnote.core.vocabulary.drugs import DrugClass, Route, drug_classes, drugs_in_order, identify_route
from wardnote.core.vocabulary.matching import words_of
from wardnote.source_document.knowledge import matches, rewritten
from wardnote.source_document.record import Record, Row

_BRIEF = timedelta(days=2)


class Medicine(NamedTuple):
    name: str  # in the record's own spelling, without strength, salt or form
    ingredients: frozenset[str]
    drug_class: DrugClass | None

    @property
    def class_key(self) -> str:
        return self.drug_class.key if self.drug_class else ""

    @property
    def role(self) -> str:
        return self.drug_class.role if self.drug_class else "treatment"


@lru_cache(maxsize=8192)
def medicine_named(name: str, category: str = "") -> Medicine:
    mentions = drugs_in_order(name)
    classes = [drug_classes()[mention.entry.classes[0]] for mention in mentions]
    if matches("supply", category) or matches("line_care", name) or any(each.key == "supply" for each in classes):
        return Medicine(name, frozenset(), drug_classes()["supply"])
    if not mentions:
        own_name = rewritten("drug", name.lower()) or name
        key = "supplement" if matches("supplement", f"{category}: {name}") else category if category == "fluid" else ""
        return Medicine(own_name, frozenset([own_name]), drug_classes().get(key))
    told = [pair for pair in zip(mentions, classes, strict=True) if pair[1].role != "routine"]
    told = told or [(mentions[0], classes[0])]
    spellings: dict[str, str] = {}
    for mention, drug_class in told:
        generic, written = mention.entry.name, name[mention.start : mention.end].lower()
        is_generic = generic.startswith(written[:6]) or matches("generic_name", written)
        as_brand = written.title() if len(written) > 3 else name[mention.start : mention.end]  # "KCl" stays so
        written = written if is_generic else as_brand
        is_recognisable = (
            drug_class.key == "fluid"
            or (len(written) > 5 and generic.startswith(written))
            or all(part[:9] in name.lower() for part in words_of(generic))
        )
        spellings.setdefault(generic, generic if is_recognisable else written)
    return Medicine("-".join(spellings.values()), frozenset(spellings), told[0][1])


@dataclass(eq=False)
class Course:
    medicine: Medicine
    route: Route | None  # None where it is unknown or mixed
    orders: list[Row] = field(default_factory=list)
    dispenses: list[Row] = field(default_factory=list)
    doses: list[Row] = field(default_factory=list)
    stop: Row | None = None  # its infusion was taken down, and not hung again

    @cached_property
    def scheduled(self) -> list[Row]:
        return [row for row in self.orders if not row.event.as_needed]

    @property
    def treatment_orders(self) -> list[Row]:
        return [] if self.medicine.role == "rescue" else self.scheduled

    @property
    def is_treatment(self) -> bool:
        """False for what is routine, and for a standing or as-needed order with no sign that it was used."""
        return not self.is_routine and bool(self.doses or self.treatment_orders or self.dispenses)

    @property
    def is_brief(self) -> bool:
        events = [row.event for row in self.orders + self.doses + self.dispenses]
        if any(row.event.end is None and matches("repeated_dose", row.event.frequency) for row in self.orders):
            return False
        return max(each.end or each.time for each in events) - min(each.time for each in events) <= _BRIEF

    @property
    def route_key(self) -> str:
        return self.route.key if self.route else ""

    @cached_property
    def is_routine(self) -> bool:
        return (
            self.medicine.role == "routine"
            or self._is_standby
            or bool(self.route and self.route.local and self.medicine.drug_class)
            or self._is_prophylaxis
        )

    @property
    def _is_standby(self) -> bool:
        """An epinephrine pen that was never used."""
        return self.medicine.class_key == "vasopressor" and not self.doses and self.route_key not in ("intravenous", "")

    @property
    def _is_prophylaxis(self) -> bool:
        """Low-dose heparin, which nearly every inpatient has."""
        if not any(name.endswith("parin") for name in self.medicine.ingredients) or self.route_key == "intravenous":
            return False
        return all(is_prophylaxis(row.event) for row in self.orders or self.doses or self.dispenses)

    def end_of(self, order: Event) -> datetime | None:
        """An infusion's order lingers after it is taken down. A drug given bag by bag goes on with the next bag."""
        if self.stop and order.time <= self.stop.event.time and not matches("repeated_dose", order.frequency):
            return min(self.stop.event.time, order.end or datetime.max)
        return order.end

    def still_runs(self, order: Event, record: Record) -> bool:
        end = self.end_of(order)
        has_ended = record.ended_early(end) if end else order.status in ("completed", "stopped")
        return not has_ended and not matches("single_dose", order.frequency)

    def standing_orders(self, record: Record) -> list[Row]:
        """Those that still ran when the stay ended. A scheduled order often stands beside an as-needed one."""
        return [row for row in self.orders if self.still_runs(row.event, record)]


def is_prophylaxis(event: Event) -> bool:
    is_heparin = any(name.endswith("parin") for name in medicine_named(event.name).ingredients)
    return is_heparin and (matches("prophylaxis", event.name) or matches("prophylactic_dose", event.dose))


def drug_courses(record: Record) -> list[Course]:
    """In the order in which they began."""
    orders = [row for row in record.during(Kind.MEDICATION_ORDER) if row.event.status != "cancelled"]
    doses = [row for row in record.during(Kind.MEDICATION_ADMINISTRATION) if row.event.status != "not_given"]
    orders_of: dict[frozenset[str], list[Event]] = defaultdict(list)
    for _, event in orders:
        orders_of[_in_hospital(event.name, event.category).ingredients].append(event)
    courses: dict[tuple[frozenset[str], str], Course] = {}
    for row in sorted(orders + record.during(Kind.MEDICATION_DISPENSE) + doses):
        event = row.event
        medicine = _in_hospital(event.name, event.category)
        if not medicine.ingredients or not event.name:
            continue
        route = identify_route(event.route or event.name)
        if route is None and event.kind == Kind.MEDICATION_ADMINISTRATION and medicine.role != "routine":
            route = _ordered_route(event, orders_of[medicine.ingredients])
        key = (medicine.ingredients, "dispensed" if event.kind == Kind.MEDICATION_DISPENSE else _lane(medicine, route))
        course = courses.get(key) or courses.setdefault(key, Course(medicine, route))
        if course.route is not route:
            course.route = None
        if event.kind == Kind.MEDICATION_ORDER:
            course.orders.append(row)
        else:
            (course.dispenses if event.kind == Kind.MEDICATION_DISPENSE else course.doses).append(row)
    for row in record.during(Kind.OTHER):
        if row.event.status == "stopped":
            medicine = _in_hospital(row.event.name, "")
            lane = _lane(medicine, identify_route(row.event.route or "intravenous"))
            if (hung := courses.get((medicine.ingredients, lane))) and (not hung.doses or hung.doses[-1] < row):
                hung.stop = row
    return list(courses.values())


@lru_cache(maxsize=8192)
def _in_hospital(name: str, category: str) -> Medicine:
    """Orders often say only "insulin", so all insulins are one course."""
    medicine = medicine_named(name, category)
    return (
        Medicine("insulin", frozenset(["insulin"]), medicine.drug_class)
        if medicine.class_key == "insulin"
        else medicine
    )


def _lane(medicine: Medicine, route: Route | None) -> str:
    """Routes share a course unless the route changes what the treatment means."""
    is_apart = route and (route.local or (route.key == "intravenous" and matches("route_matters", medicine.class_key)))
    return route.key if route and is_apart else ""


def _ordered_route(dose: Event, orders: list[Event]) -> Route | None:
    """For a dose that names no route: the one route by which the drug was ordered, at that time or at all."""
    running = [order for order in orders if order.time <= dose.time <= (order.end or dose.time)]
    routes = {identify_route(order.route) for order in running or orders}
    return routes.pop() if len(routes) == 1 else None


def home_medicines(record: Record) -> dict[Medicine, Row]:
    medicines = {
        medicine_named(row.event.name, row.event.category): row
        for row in record.rows(Kind.HOME_MEDICATION)
        if not matches("no_medicine", row.event.name)
    }
    return {medicine: row for medicine, row in medicines.items() if medicine.ingredients}
