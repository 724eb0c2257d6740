"""Which Encounters are stays, what their parts are, and what they say of arrival, wards and the end."""

from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from wardnote.core.log import Event, Header, Outcome, Stay
from wardnote.core.settings import Settings
from wardnote.ingestion import terms
from wardnote.ingestion.fhir.datatypes import NO_REFERENCE, codes_of
from wardnote.ingestion.fhir.record import Record, Times, is_date, parse_time
from wardnote.ingestion.fhir.resources import Encounter, Location, Patient, Placement, Practitioner
from wardnote.ingestion.standards import context, events
from wardnote.ingestion.standards.clock import Clock
from wardnote.ingestion.standards.codes import disposition, in_words, matches

_INPATIENT = {"IMP", "ACUTE", "NONAC", "OBSENC", "SS", "INPATIENT", "OBSERVATION", "I"}
_EMERGENCY = {"EMER", "EMERGENCY", "E"}
_NEVER_BEGAN = ("planned", "cancelled", "entered-in-error")
_OPEN = ("arrived", "triaged", "in-progress", "onleave")
_INTENSIVE_CARE_ROLES = {"ICU", "CCU", "PEDICU", "PEDNICU"}
_DEEPEST = 16  # of parts within parts; it also ends a circle of them


def is_inpatient(encounter: Encounter, settings: Settings) -> bool:
    known = _INPATIENT.union(map(str.upper, settings.inpatient_classes)) if settings.inpatient_classes else _INPATIENT
    for coding in (encounter.class_, *[earlier.class_ for earlier in encounter.class_history]):
        if coding.code.upper() in known or coding.display.upper() in known:
            return True
    return _mimic_kind(encounter) == "hosp"


def _mimic_kind(encounter: Encounter) -> str:
    """MIMIC-IV on FHIR classes an admission by its urgency, and tells what it is only by the system of its number."""
    numbers = encounter.identifiers
    return numbers[0].system.partition("/identifier/encounter-")[2] if numbers else ""


def _ancestors(encounter: Encounter, record: Record) -> Iterator[Encounter]:
    for _ in range(_DEEPEST):
        if (parent := record.owned(encounter.part_of, Encounter)) is None:
            return
        yield parent
        encounter = parent


def stays_of(record: Record, settings: Settings) -> list[Encounter]:
    inpatient = [
        item for item in record.all(Encounter) if item.status not in _NEVER_BEGAN and is_inpatient(item, settings)
    ]
    ids = set(map(id, inpatient))
    stays = [item for item in inpatient if all(up is item or id(up) not in ids for up in _ancestors(item, record))]
    return sorted(stays, key=lambda encounter: encounter.period.start)


def encounter_id(encounter: Encounter) -> str:
    numbers = (own.value for own in encounter.identifiers)
    return encounter.id or next(numbers, "") or next(iter(encounter.names), encounter.source).removeprefix("urn:uuid:")


class Admission:
    """A stay: its Encounter, with those of its emergency visit and its units."""

    def __init__(self, encounter: Encounter, record: Record, settings: Settings) -> None:
        self.encounter, self.record, self.settings = encounter, record, settings
        self.times = Times(Clock(settings.timezone, map(parse_time, (encounter.period.start, encounter.period.end))))
        self.admitted = self._admitted()
        others = [item for item in record.all(Encounter) if item is not encounter and item.status not in _NEVER_BEGAN]
        linked = (item for item in others if item.part_of is not NO_REFERENCE)
        self.parts = [item for item in linked if any(up is encounter for up in _ancestors(item, record))]
        if not any(map(self.is_emergency, self.parts)):
            self.parts += [item for item in others if item.class_.code.upper() in _EMERGENCY and self._led_here(item)]
        patients = record.all(Patient)
        retired = [any(link.type == "replaced-by" for link in patient.link) for patient in patients]
        self.patient = patients[retired.index(min(retired))] if patients else Patient()

    def _admitted(self) -> datetime | None:
        history = self.encounter.class_history
        starts = [item.period.start for item in history if item.class_.code.upper() in _INPATIENT]
        starts = starts or [item.period.end for item in history if item.class_.code.upper() in _EMERGENCY]
        return min(filter(None, map(self.times.__getitem__, starts)), default=self.times[self.encounter.period.start])

    def is_emergency(self, encounter: Encounter) -> bool:
        return encounter.class_.code.upper() in _EMERGENCY and not is_inpatient(encounter, self.settings)

    def _led_here(self, visit: Encounter) -> bool:
        if not self.is_emergency(visit):
            return False
        if self.record.owned(self.encounter.part_of, Encounter) is visit:
            return True
        arrived, left = self.times[visit.period.start], self.times[visit.period.end]
        went_home = self._destination(visit)[0] == Outcome.HOME
        unclaimed = self.record.owned(visit.part_of, Encounter) is None
        return bool(arrived and unclaimed and not went_home and context.leads_to(arrived, left, self.admitted))

    def _destination(self, encounter: Encounter) -> tuple[Outcome, str]:
        concept = encounter.hospitalization.discharge_disposition
        return disposition(concept.code, concept.name, self.settings)

    def as_other_stay(self, other: Encounter) -> context.OtherStay | None:
        start, service = self.times[other.period.start], terms.service_named(other.service_type.words)
        end = None if other.status in _OPEN else self.times[other.period.end]
        return context.OtherStay(start, end, self._destination(other)[0], service, other.source) if start else None

    def describe(self, asked_as: str) -> tuple[Stay, Header, list[Event], list[str]]:
        encounter, patient, period = self.encounter, self.patient, self.encounter.period
        # While a stay is open, its end is only a plan.
        discharged = None if encounter.status in _OPEN else self.times[period.end]
        outcome, destination = self._destination(encounter)
        if not discharged and encounter.status != "finished" and outcome != Outcome.DIED:
            outcome, destination = Outcome.IN_HOSPITAL, ""
        warnings = [events.unknown_destination(destination)] if outcome == Outcome.UNKNOWN and destination else []
        wards = self._wards()
        arrival = self._arrival(wards)
        death = self._death(outcome, discharged, warnings)
        birth, start = self.times[patient.birth_date], self.admitted or discharged
        spoken = min(patient.communication, key=lambda entry: not entry.preferred, default=None)
        record_number = _record_number(patient)
        stay = Stay(
            asked_as,
            record_number or patient.id or encounter.subject.key("Patient").rpartition("/")[2],
            outcome,
            terms.age_at(birth, start) if birth and start and birth.date() <= start.date() else None,
            terms.sex_of(patient.gender),
            (spoken.language.name or in_words("language", spoken.language.code[:2], spoken.language.code))
            if spoken
            else "",
            arrival.time if arrival else None,
            self.admitted,
            discharged,
            death.time if death else None,
        )
        found = [*filter(None, (arrival, death)), *events.ward_events(wards, stay.end, self.settings)]
        if self.admitted:
            found += self._admission_events(stay, self.admitted)
        if discharged and outcome != Outcome.DIED:
            found.append(events.discharge_event(discharged, encounter.source, destination, is_date(period.end)))
        if not patient.source:
            warnings.append("The Patient resource is missing, so age and sex are unknown.")
        if period.start.endswith("Z") and not self.settings.timezone:
            warnings.append(
                "Times are in UTC, as the source gives them; the setting timezone turns them into local time."
            )
        ward = self.settings.ward_names.get(wards[-1].name, wards[-1].name) if wards else ""
        return (
            stay,
            Header(patient.full_name, record_number, patient.birth_date, ward, self._clinician()),
            found,
            warnings,
        )

    def _admission_events(self, stay: Stay, time: datetime) -> Iterator[Event]:
        encounter, origin = self.encounter, self.encounter.hospitalization.admit_source
        kind = encounter.priority.name or in_words("admission", encounter.priority.code)
        came_from = origin.name or in_words("origin", origin.code, origin.code)
        admission = events.admission_event(time, encounter.source, kind, came_from)
        yield replace(admission, precision="day") if is_date(encounter.period.start) else admission
        if self.patient.source:
            yield events.patient_event(stay, stay.start or time, self.patient.source)
        for part in (encounter, *self.parts):
            began = time if part is encounter else self.times[part.period.start] or time
            if not self.is_emergency(part) and (
                service := events.service_event(began, part.source, part.service_type.words)
            ):
                yield service
        reasons = {reason.words: (reason, part) for part in (*self.parts, encounter) for reason in part.reason_code}
        for name, (reason, part) in reasons.items():
            if name:
                yield events.reason_event(stay.start or time, part.source, name, reason.standard_code)

    def _death(self, outcome: Outcome, discharged: datetime | None, warnings: list[str]) -> Event | None:
        """A Patient's date of death says nothing of this stay unless it falls within it."""
        written = self.patient.deceased_date_time
        died, source = self.times[written], self.patient.source
        if died and self.admitted and died.date() < self.admitted.date():
            warnings.append(f"The record gives a death on {died:%Y-%m-%d}, before this stay began.")
        elif died and (self.admitted or discharged) and self._died_in_stay(died, is_date(written), discharged, outcome):
            if is_date(written) and discharged and died.date() == discharged.date():
                return events.death_event(discharged, source, dated_only=True)
            return events.death_event(died, source, is_date(written))
        elif died and outcome != Outcome.DIED and discharged and died.date() == discharged.date():
            warnings.append("The record gives a death on the day of the discharge.")
        elif self.patient.deceased_boolean and outcome in (Outcome.UNKNOWN, Outcome.IN_HOSPITAL):
            warnings.append("The record gives the patient's death, but not whether it was during this stay.")
        if outcome == Outcome.DIED and (time := discharged or self.admitted):
            return events.death_event(time, self.encounter.source, dated_only=True)
        return None

    @staticmethod
    def _died_in_stay(died: datetime, dated_only: bool, discharged: datetime | None, outcome: Outcome) -> bool:
        if discharged is None:
            return outcome in (Outcome.IN_HOSPITAL, Outcome.DIED)
        if died.date() == discharged.date() and (dated_only or died > discharged):
            return outcome in (Outcome.DIED, Outcome.UNKNOWN)  # one who left alive may have died that evening
        return died <= discharged

    def _arrival(self, wards: list[events.Ward]) -> Event | None:
        found = []
        for visit in filter(self.is_emergency, self.parts):
            if start := self.times[visit.period.start]:
                way = visit.hospitalization.admit_source.words
                transport = way if matches("transport", way) else ""
                found.append(events.arrival_event(start, visit.source, transport, self.times[visit.period.end]))
        periods = [item.period for item in self.encounter.class_history if item.class_.code.upper() in _EMERGENCY]
        spans = [(self.times[period.start], self.times[period.end]) for period in periods]
        spans += [(ward.start, ward.end) for ward in wards[:1] if terms.is_emergency_ward(ward.name)]
        if not found:
            found = [events.arrival_event(start, self.encounter.source, "", end) for start, end in spans if start]
        return min(found, key=lambda event: event.time, default=None)

    def _wards(self) -> list[events.Ward]:
        wards = []
        for part in (self.encounter, *self.parts):
            start, end = self.times[part.period.start], self.times[part.period.end]
            named = []
            for place in part.location:
                began = self.times[place.period.start] or (start if len(part.location) == 1 else None)
                if began and place.status not in ("planned", "reserved") and (name := self._ward_name(place, part)):
                    left = self.times[place.period.end] or (end if part is not self.encounter else None)
                    named.append(events.Ward(began, left, name, part.source))
            in_a_unit = [ward for ward in named if events.is_icu(ward.name, self.settings)]
            kinds = [concept.words for concept in (*part.type, part.service_type)]
            if start and (_mimic_kind(part) == "icu" or (not in_a_unit and any(map(terms.is_intensive_care, kinds)))):
                named = [
                    events.Ward(
                        start, end, in_a_unit[0].name if in_a_unit else "Intensive care unit", part.source, True
                    )
                ]
            elif _mimic_kind(part) == "hosp":  # its moves include beds that were only assigned
                named = [ward._replace(intensive=False) for ward in named]
            wards += named
        return sorted(wards, key=lambda ward: ward.start)

    def _ward_name(self, place: Placement, holder: Encounter) -> str:
        location = self.record.resolve(place.location, Location, holder)
        for _ in range(2):  # from a bed to its room, and from the room to its ward
            if location and location.physical_type.code in ("bd", "ro"):
                location = self.record.resolve(location.part_of, Location, location) or location
        name = (location.name if location else "") or place.location.display
        if location and codes_of(location.type) & _INTENSIVE_CARE_ROLES and not events.is_icu(name, self.settings):
            return f"{name} (intensive care)".strip()
        return name

    def _clinician(self) -> str:
        people = self.encounter.participant
        person = min(people, key=lambda entry: not codes_of(entry.type) & {"ATND", "PPRF"}, default=None)
        if person is None or person.individual.display:
            return person.individual.display if person else ""
        practitioner = self.record.resolve(person.individual, Practitioner, self.encounter)
        return practitioner.full_name if practitioner else ""


def _record_number(patient: Patient) -> str:
    """A number of another stated type, such as a social security number, is not the hospital's."""
    numbers = [own for own in patient.identifiers if own.type.code in ("MR", "MRN", "") and "ssn" not in own.system]
    return min(numbers, key=lambda own: not own.type.code).value if numbers else ""
