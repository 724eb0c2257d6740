"""Medicines: ordered, dispensed, given, taken at home, and to take home."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache

from msgspec.structs import replace

from wardnote.core.log import Event, Kind, Stay
from wardnote.ingestion.fhir.datatypes import NO_REFERENCE, Concept, Identifier, Reference, codes_of
from wardnote.ingestion.fhir.dosage import dose_of, frequency_of, is_as_needed, listed_event, route_of
from wardnote.ingestion.fhir.record import Record, Times
from wardnote.ingestion.fhir.resources import (
    AboutMedication,
    Dosage,
    GivenDose,
    Medication,
    MedicationAdministration,
    MedicationDispense,
    MedicationRequest,
    MedicationStatement,
    Resource,
)
from wardnote.ingestion.standards.codes import matches
from wardnote.ingestion.standards.events import drug_event
from wardnote.ingestion.terms import dose_status, is_carrier, is_plain_fluid

UNNAMED = "Unnamed medicine"
_TAKE_HOME = {"discharge", "community"}
_ORDER_STATUS = {"cancelled": "cancelled", "stopped": "stopped", "completed": "stopped", "on-hold": "stopped"}
_NO_DOSAGE = Dosage()
_DEEPEST = 3  # of ingredients within ingredients
_REMEMBERED = 20_000


# What a concept or a reference was found to name in a file. Medications are no patient's, so this serves them all.
DrugNames = dict[tuple[Concept, Reference, str], tuple[str, str]]


class Medicines:
    def __init__(self, record: Record, drugs: DrugNames) -> None:
        self._record, self._drugs = record, drugs
        self._doses: dict[tuple[object, ...], Event] = {}
        requests = record.all(MedicationRequest)
        earlier = (
            item.prior_prescription
            for item in requests
            if item.prior_prescription is not NO_REFERENCE and _stands(item)
        )
        self._replaced = {id(record.owned(reference, MedicationRequest)) for reference in earlier}
        # MIMIC-IV on FHIR, for one, gives an order's schedule only with its dispensing.
        self._schedules = {
            reference.key("MedicationRequest"): dispense.dosage_instruction[0].timing
            for dispense in record.all(MedicationDispense)
            if dispense.dosage_instruction
            for reference in dispense.authorizing_prescription
        }

    def _drug(self, item: AboutMedication) -> tuple[str, str]:
        """Its name and its code. The name is empty if the source gives only a code that nothing explains."""
        key = (item.medication_codeable_concept, item.medication_reference, item.file)
        if item.contained:
            return self._named(*key[:2], item, _DEEPEST)
        if (found := self._drugs.get(key)) is None:
            if len(self._drugs) >= _REMEMBERED:
                self._drugs.clear()
            found = self._drugs[key] = self._named(*key[:2], item, _DEEPEST)
        return found

    def _named(self, concept: Concept, reference: Reference, holder: Resource, depth: int) -> tuple[str, str]:
        if concept.name:
            return concept.name, concept.standard_code
        if concept.coding and concept.coding[0].system.endswith("name"):
            return concept.code, ""
        if concept.coding and reference is NO_REFERENCE:  # a formulary's code, which a Medication may explain
            reference = Reference(identifier=Identifier(concept.coding[0].system, concept.code))
        medication = self._record.resolve(reference, Medication, holder) if depth else None
        if medication is None:
            return reference.display, concept.standard_code
        medication.drug = medication.drug or self._medication(medication, depth)
        return medication.drug[0] or reference.display or medication.code.code, medication.drug[1]

    def _medication(self, medication: Medication, depth: int) -> tuple[str, str]:
        numbered = (own.value for own in medication.identifiers if own.system.endswith("name"))
        if name := medication.code.name or next(numbered, ""):
            return name, medication.code.standard_code
        parts = [(part.item_codeable_concept, part.item_reference) for part in medication.ingredient if part.is_active]
        names = list(dict.fromkeys(filter(None, (self._named(*part, medication, depth - 1)[0] for part in parts))))
        drugs = [name for name in names if not is_carrier(name) and not is_plain_fluid(name)]
        return " + ".join(drugs or names[:1]), medication.code.standard_code

    def _name(self, item: AboutMedication) -> tuple[str, str]:
        name, code = self._drug(item)
        return name or code or item.medication_codeable_concept.code or UNNAMED, code

    def request_events(self, item: MedicationRequest, stay: Stay, times: Times, undated: datetime) -> Iterator[Event]:
        if item.status == "draft" or item.intent in ("proposal", "option"):
            return
        name, code = self._name(item)
        dosages = item.dosage_instruction or (_NO_DOSAGE,)
        bounds = [dosage.timing.repeat.bounds_period for dosage in dosages if dosage.timing]
        valid, authored = item.dispense_request.validity_period, times[item.authored_on]
        start = times[bounds[0].start if bounds else ""] or times[valid.start] or authored or undated
        end = times[bounds[-1].end if bounds else ""] or times[valid.end]
        categories = codes_of(item.category) if item.category else set()
        if (
            item.reported_boolean or item.intent == "plan" or "patientspecified" in categories
        ) and "discharge" not in categories:
            if _stands(item) and "inpatient" not in categories:
                yield listed_event(Kind.HOME_MEDICATION, authored or undated, item.source, name, code, dosages)
            return
        if categories & _TAKE_HOME:
            ran_out = bool(bounds and bounds[-1].end and end and stay.end and end.date() < stay.end.date())
            goes_on = _stands(item) or (
                item.status == "stopped" and bool(bounds and end and stay.end and end > stay.end)
            )
            if item.do_not_perform and goes_on:
                yield drug_event(Kind.DISCHARGE_MEDICATION, authored or start, item.source, name, status="stopped")
                return
            if goes_on and not ran_out and id(item) not in self._replaced:
                yield listed_event(Kind.DISCHARGE_MEDICATION, authored or start, item.source, name, code, dosages)
                return
        dosage = dosages[0]
        timing = dosage.timing or self._schedules.get(item.names[0] if item.names else "")
        if not item.do_not_perform:
            yield drug_event(
                Kind.MEDICATION_ORDER, start, item.source, name, dose=dose_of(dosage), route=route_of(dosage.route),
                frequency=frequency_of(timing), code=code, end=end,
                as_needed=is_as_needed(dosage) or matches("says_as_needed", dosage.text),
                status=_ORDER_STATUS.get(item.status, "") if item.status == "cancelled" or not end else "",
            )  # fmt: skip

    def withheld_from_take_home(self, item: MedicationRequest) -> str:
        """A warning, if the order was to take home and the source does not say when it was stopped or held."""
        if (
            item.status not in ("stopped", "on-hold")
            or not codes_of(item.category) & _TAKE_HOME
            or id(item) in self._replaced
        ):
            return ""
        return (
            f"A take-home order for {self._name(item)[0]} is marked {item.status}, so it is not on the medicine list."
        )

    def taken_at_home(
        self, item: MedicationRequest | MedicationStatement, start: datetime, times: Times
    ) -> Event | None:
        """What an earlier visit prescribed or listed, if it is still active."""
        if isinstance(item, MedicationRequest):
            began, dosages = times[item.authored_on], item.dosage_instruction
            ends = [times[dosage.timing.repeat.bounds_period.end] for dosage in dosages if dosage.timing]
            if "inpatient" in codes_of(item.category) or item.do_not_perform or id(item) in self._replaced:
                return None
        else:
            began, dosages = times[item.effective] or times[item.date_asserted] or start, item.dosage
            ends = [times[item.effective_period.end]]
        if began is None or began > start or any(end and end < start for end in ends):
            return None
        return listed_event(Kind.HOME_MEDICATION, start, item.source, *self._name(item), dosages or (_NO_DOSAGE,))

    def statement_event(self, item: MedicationStatement, times: Times, start: datetime) -> Event | None:
        ended = times[item.effective_period.end]
        if (
            item.status not in ("active", "unknown", "")
            or item.category.code == "inpatient"
            or (ended and ended < start)
        ):
            return None
        time = max(times[item.date_asserted] or start, start)
        return listed_event(Kind.HOME_MEDICATION, time, item.source, *self._name(item), item.dosage or (_NO_DOSAGE,))

    def dispense_event(self, item: MedicationDispense, times: Times) -> Event | None:
        time = times[item.when_handed_over]
        if time is None or item.status in ("cancelled", "declined", "stopped", "on-hold", "preparation"):
            return None
        return drug_event(Kind.MEDICATION_DISPENSE, time, item.source, self._name(item)[0])

    def administration_event(self, item: MedicationAdministration, times: Times, undated: datetime) -> Event:
        # Most of a record is the same dose of the same order, given again.
        key = (
            item.request,
            item.medication_codeable_concept,
            item.medication_reference,
            item.status,
            item.category,
            item.dosage,
        )
        event = None if item.contained else self._doses.get(key)
        if event is None:
            event = self._doses[key] = self._administration(item)
        if item.effective_date_time:
            return replace(event, time=times[item.effective_date_time] or undated, source=item.source)
        time, end = times[item.effective] or undated, times[item.effective_period.end]
        lasted = end and event.kind is not Kind.OTHER and (end - time).total_seconds() > 60
        return replace(event, time=time, source=item.source, end=end if lasted else None)

    def _administration(self, item: MedicationAdministration) -> Event:
        name, code = self._drug(item)
        ordered, route = "", ""
        if item.request is not NO_REFERENCE and (request := self._record.owned(item.request, MedicationRequest)):
            ordered = self._drug(request)[0]
            route = route_of(request.dosage_instruction[0].route) if request.dosage_instruction else ""
        name = name or ordered or self._name(item)[0]
        return _administered(name, code, ordered, route, item.status, item.category, item.dosage)


@lru_cache(maxsize=16384)
def _administered(
    name: str, code: str, ordered: str, route: str, state: str, category: Concept, dosage: GivenDose
) -> Event:
    # Some sources mark every entry completed, and say only in its method that the dose was not given.
    entry = dosage.method.words
    status = "not_given" if state in ("not-done", "on-hold") or dosage.dose.value == 0 else dose_status(entry)
    if not status and state != "unknown" and not matches("not_a_dose", entry):
        status = "given"
    carries = is_plain_fluid(name) and (
        matches("keeps_a_line_open", category.words) or bool(ordered and not is_plain_fluid(ordered))
    )
    if not status or carries or matches("not_a_drug", category.words):
        return Event(datetime.min, Kind.OTHER, "Medication record", f"{name} {entry}".strip(), "")
    rate = dosage.rate_quantity.amount if dosage.rate_quantity.value else ""
    runs = bool(rate) and (not dosage.dose.value or not rate.casefold().partition(" ")[2].startswith("ml"))
    return drug_event(
        Kind.MEDICATION_ADMINISTRATION, datetime.min, "", name, status=status, code=code,
        dose=rate if runs else dosage.dose.amount if dosage.dose.value and dosage.dose.unit != "dose" else "",
        route=route_of(dosage.route) or route or "IV" * matches("into_a_vein", category.words),
        frequency="continuous" if runs else "",
    )  # fmt: skip


def _stands(request: MedicationRequest) -> bool:
    return request.status in ("active", "completed", "unknown", "")
