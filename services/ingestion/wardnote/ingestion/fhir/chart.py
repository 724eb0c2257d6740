"""From one patient's resources to the log of one stay."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import chain

from wardnote.core.errors import InputError
from wardnote.core.log import Event, Kind, Log, Stay
from wardnote.core.settings import Settings
from wardnote.ingestion.fhir import notes, problems
from wardnote.ingestion.fhir import resources as fhir
from wardnote.ingestion.fhir.datatypes import Coding, Concept, Reference
from wardnote.ingestion.fhir.encounters import Admission, stays_of
from wardnote.ingestion.fhir.medications import UNNAMED, DrugNames, Medicines
from wardnote.ingestion.fhir.record import Record
from wardnote.ingestion.fhir.results import Results, is_culture, is_test
from wardnote.ingestion.standards import context

_PLACED_BY_ENCOUNTER = (
    fhir.Procedure, fhir.ServiceRequest, fhir.MedicationRequest, fhir.MedicationAdministration, fhir.MedicationDispense,
    fhir.MedicationStatement, fhir.Condition, fhir.DiagnosticReport,
)  # fmt: skip
_ADMITTING = Concept(coding=(Coding(code="AD"),))
_UNDATED = datetime(1900, 1, 1)  # orders the events of a stay that has no time at all


class Chart:
    """A patient's resources by the Encounter that they cite, ready for any of the patient's stays."""

    def __init__(self, record: Record, drugs: DrugNames, settings: Settings) -> None:
        self.record = record
        self.results, self.medicines = Results(record), Medicines(record, drugs)
        self.stays = stays_of(record, settings)
        documents = notes.standing_documents(record)
        self.repeats = {
            part.attachment.data or part.attachment.url
            for document in record.all(fhir.DocumentReference, in_error=True)
            for part in document.content
        }
        listed: list[fhir.MedicationRequest | fhir.MedicationStatement] = [
            *record.all(fhir.MedicationRequest),
            *record.all(fhir.MedicationStatement),
        ]
        # An order of an earlier stay that was never closed does not show that the patient takes the drug at home.
        in_hospital = {name for stay in self.stays for name in stay.names}
        self.active_medicines = [
            item
            for item in listed
            if item.status == "active"
            and (
                not isinstance(item, fhir.MedicationRequest)
                or item.category
                or item.encounter.key("Encounter") not in in_hospital
            )
        ]
        by_reference: defaultdict[Reference, list[fhir.Resource]] = defaultdict(list)
        groups: list[Iterable[fhir.Resource]] = [record.all(kind) for kind in _PLACED_BY_ENCOUNTER]
        for resource in chain(*groups, self.results.observations):
            by_reference[resource.encounter].append(resource)
        for resource in documents:
            for reference in resource.encounters():
                by_reference[reference].append(resource)
        self.citing: defaultdict[str, list[fhir.Resource]] = defaultdict(list)
        for reference, resources in by_reference.items():
            self.citing[reference.key("Encounter")] += resources
        tests = ((self.results.when(item), item) for item in self.results.observations if is_test(item))
        self.tests = sorted(tests, key=lambda dated: dated[0], reverse=True)

    def log(self, admission: Admission, asked_as: str, warnings: list[str]) -> Log:
        encounter = admission.encounter
        if self.record.namesakes:
            first, second = self.record.namesakes[:2]
            raise InputError(
                f"conflict: {first.source} and {second.source} give one id to different patients, "
                "so their records were not merged"
            )
        if encounter.status in ("cancelled", "entered-in-error"):
            raise InputError(f"the Encounter is {encounter.status}")
        stay, header, events, told = admission.describe(asked_as)
        reader = _StayReader(self, admission, stay, warnings + told)
        events += reader.own_events()
        others = filter(None, (admission.as_other_stay(other) for other in self.stays if other is not encounter))
        log = context.assemble(
            stay, header, events, reader.unplaced_events(), list(others), reader.warnings, admission.settings
        )
        if malformed := admission.times.malformed:
            log.warnings.append(
                f"{malformed} date(s) are not in FHIR's form (2026-03-01T14:30:00Z), and count as absent."
            )
        if any(event.name == UNNAMED for event in log.events):
            log.warnings.append("A medicine is unnamed: the Medication that an entry refers to was not supplied.")
        return log


class _StayReader:
    def __init__(self, chart: Chart, admission: Admission, stay: Stay, warnings: list[str]) -> None:
        self.warnings = warnings
        self._chart, self._admission, self._stay, self._times = chart, admission, stay, admission.times
        self._start = stay.start or stay.end or _UNDATED
        self._own: set[int] = set()
        self._roles: dict[int, fhir.Diagnosis | None] = {}

    def own_events(self) -> list[Event]:
        """Of the resources that cite the stay, or that it cites."""
        chart, admission, found = self._chart, self._admission, list[Event]()
        parts = (admission.encounter, *admission.parts)
        cited: defaultdict[int, list[fhir.Resource]] = defaultdict(list)
        for part in reversed(parts):
            reasons = (fhir.Diagnosis(reason, _ADMITTING) for reason in part.reason_reference)
            for role in (*reasons, *part.diagnosis):
                if condition := chart.record.resolve(role.condition, fhir.Condition, part):
                    self._roles[id(condition)] = None if admission.is_emergency(part) else role
                    cited[id(part)].append(condition)
        self._cited = cited  # keeps contained Conditions alive, since they are known by their identity
        dose_event, times, start = chart.medicines.administration_event, self._times, self._start
        for part in parts:
            for resource in chain(cited[id(part)], *(chart.citing.get(name, ()) for name in part.names)):
                if type(resource) is fhir.MedicationAdministration:  # most of a record, so it takes the shortest way
                    found.append(dose_event(resource, times, start))
                elif id(resource) not in self._own:
                    self._own.add(id(resource))
                    found += filter(None, self._events(resource, part))
        found += self._background()
        return found

    def _events(self, item: fhir.Resource, part: fhir.Encounter) -> Iterable[Event | None]:
        chart, stay, times, start = self._chart, self._stay, self._times, self._start
        if isinstance(item, fhir.MedicationAdministration):
            return (chart.medicines.administration_event(item, times, start),)
        if isinstance(item, fhir.Observation):
            return chart.results.observation_events(item, times, start)
        if isinstance(item, fhir.MedicationRequest):
            found = list(chart.medicines.request_events(item, stay, times, start))
            if item.category and found and found[0].kind is Kind.MEDICATION_ORDER and not found[0].end:
                self.warnings += filter(None, [chart.medicines.withheld_from_take_home(item)])
            return found
        if isinstance(item, fhir.MedicationDispense):
            return (chart.medicines.dispense_event(item, times),)
        if isinstance(item, fhir.MedicationStatement):
            return (chart.medicines.statement_event(item, times, start),)
        if isinstance(item, fhir.Condition):
            in_emergency = self._admission.is_emergency(part)
            return (problems.condition_event(item, self._roles.get(id(item)), in_emergency, stay, times, start),)
        if isinstance(item, fhir.Procedure):
            return (problems.procedure_event(item, times, start, times[part.period.end]),)
        if isinstance(item, fhir.ServiceRequest):
            return (problems.order_event(item, times, start),)
        if isinstance(item, fhir.DiagnosticReport):
            if is_culture(item):
                return chart.results.culture_report_events(item, times, start) if item.status != "cancelled" else ()
            return notes.report_events(item, chart.record, times, start, chart.repeats)
        assert isinstance(item, fhir.Document)
        return notes.document_events(item, chart.record, times, start)

    def _background(self) -> Iterator[Event]:
        """What holds of the patient whichever visit recorded it: history, home medicines and appointments."""
        chart, record, times = self._chart, self._chart.record, self._times
        found = [problems.appointment_event(item, times, self._stay) for item in record.all(fhir.Appointment)]
        conditions = (item for item in record.all(fhir.Condition) if id(item) not in self._own)
        found += (
            problems.history_event(item, self._start, times)
            for item in conditions
            if item.clinical_status.coding or item.category and not item.encounter.reference
        )
        for medicine in chart.active_medicines:
            if id(medicine) not in self._own:
                found.append(chart.medicines.taken_at_home(medicine, self._start, times))
        return iter({event.message: event for event in found if event}.values())

    def unplaced_events(self) -> Iterator[Event]:
        """Of the resources that may belong to the stay by their time. Those without a time belong to none."""
        chart, stay, times = self._chart, self._stay, self._times
        for allergy in chart.record.all(fhir.AllergyIntolerance):
            yield from filter(None, [problems.allergy_event(allergy, times, stay, self._start)])
        if stay.start is None:
            return
        # Dates as written are compared first, a day wide, so that the rest of a long record is never converted.
        first, last = (
            f"{time:%Y-%m-%d}"
            for time in (stay.start - timedelta(days=1), (stay.end or datetime(2999, 1, 1)) + timedelta(days=2))
        )
        other_stays = {name for other in chart.stays for name in other.names}
        # An operation often has an Encounter of its own, with no link to the stay in which it took place.
        elsewhere = (
            item for item in chart.record.all(fhir.Procedure) if item.encounter.key("Encounter") not in other_stays
        )
        for item in (*chart.citing.get("", ()), *elsewhere):
            if id(item) not in self._own and first <= (written := self._written(item)) < last:
                time = times[written]
                if time and context.during(stay, time, timedelta(days=1)):
                    self._own.add(id(item))
                    yield from filter(None, self._events(item, self._admission.encounter))
        oldest, seen = f"{stay.start - context.LOOK_BACK:%Y-%m-%d}", set()
        for written, test in chart.tests:
            if not oldest <= written < last or id(test) in self._own or (time := times[written]) is None:
                continue
            if time >= stay.start or context.during(stay, time):
                if test.encounter.key("Encounter") not in other_stays:
                    yield from chart.results.observation_events(test, times, time)
            elif test.code not in seen and test.value_quantity:
                seen.add(test.code)
                yield from chart.results.observation_events(test, times, time)

    def _written(self, item: fhir.Resource) -> str:
        if isinstance(item, fhir.Procedure):
            return item.performed_date_time or item.performed_period.start
        if isinstance(item, fhir.Observation):
            return self._chart.results.when(item)
        if isinstance(item, fhir.MedicationStatement):
            return item.date_asserted
        if isinstance(item, fhir.MedicationDispense):
            return item.when_handed_over
        if isinstance(item, fhir.MedicationRequest | fhir.ServiceRequest):
            return item.authored_on
        if isinstance(item, fhir.Timed):
            return item.effective or item.issued
        if isinstance(item, fhir.Condition):
            return item.recorded_date or item.onset_date_time
        assert isinstance(item, fhir.Document)
        return notes.written_at(item)
