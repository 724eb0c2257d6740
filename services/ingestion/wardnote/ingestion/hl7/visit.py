"""One visit as its ADT messages leave it: admission, moves, discharge, death and their cancellations."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from wardnote.core.log import Event, Header, Kind, Outcome, Stay
from wardnote.core.settings import Settings
from wardnote.ingestion.hl7.envelope import Envelope, is_admission
from wardnote.ingestion.hl7.message import Segment
from wardnote.ingestion.standards import events
from wardnote.ingestion.standards.clock import Clock
from wardnote.ingestion.standards.codes import disposition, in_words
from wardnote.ingestion.terms import age_at, sex_of


class _Move(NamedTuple):
    time: datetime
    ward: str
    source: str
    event: str


class Visit:
    def __init__(self, number: str, envelopes: Sequence[Envelope], clock: Clock, settings: Settings) -> None:
        """`envelopes` are the visit's own, in the order in which they were sent."""
        self.number = number
        self.inpatient = self.cancelled = False
        self.arrived: datetime | None = None
        self.admitted: datetime | None = None
        self.discharged: datetime | None = None
        self.arrival: Envelope | None = None
        self.discharge: Envelope | None = None
        self._clock, self._settings = clock, settings
        self._moves: list[_Move] = []
        self._services: list[Event] = []
        self._changes: list[Event] = []
        self._discharge_withdrawn = False
        self._current: list[Envelope] = []  # the ADT messages since the last cancelled discharge
        self._told = [envelope for envelope in envelopes if envelope.adt] or list(envelopes)
        self._admission = self._told[0]
        for envelope in self._told:
            self._apply(envelope)
        if not self.cancelled and self._told[0].adt not in ("A01", "A04"):
            # The feed began during the visit, so the class may stand only in other messages.
            self.inpatient |= any(is_admission(envelope, settings) for envelope in envelopes)

    def _apply(self, envelope: Envelope) -> None:
        event, message = envelope.adt, envelope.message
        pv1, evn = message.first("PV1"), message.first("EVN")
        happened = self._clock.local(evn.time(6) or evn.time(2) or envelope.sent)
        began, ended = self._time(pv1, 44), self._time(pv1, 45)
        if event == "A11":
            self.inpatient, self.cancelled, self.admitted, self.discharged = False, True, None, None
            self._moves, self._services, self._current = [], [], []
            return
        if event == "A05" or (self.cancelled and event not in ("A01", "A03", "A04", "A06")):
            return
        self.cancelled = False
        self._current.append(envelope)
        if is_admission(envelope, self._settings):
            self._admit(envelope, began, happened)
        elif event == "A07":
            self._changes.append(Event(happened, Kind.OTHER, "Class", "Changed to outpatient status", pv1.source))
        elif not self.inpatient and envelope.patient_class == "E":
            self.arrived, self.arrival = began or self.arrived or happened, self.arrival or envelope
        elif not self.inpatient:
            self.admitted = began or self.admitted
        may_end = self.discharged or not self._discharge_withdrawn
        if event == "A13":
            self.discharged, self.discharge, self._discharge_withdrawn, self._current = None, None, True, []
        elif event == "A03":
            self.discharged, self.discharge = ended or happened, envelope
        # An update corrects a discharge, or stands for one that was missed. A time to come is only a plan.
        elif event == "A08" and ended and may_end and ended <= self._clock.local(envelope.sent):
            self.discharged, self.discharge = ended, envelope
        if event == "A12":
            transfers = [move for move in self._moves if move.event == "A02"]
            self._moves = [move for move in self._moves if [move] != transfers[-1:]]
        elif event == "A02" or not self.discharged or not self._moves:
            start = self.admitted if envelope is self._admission and self.inpatient else None
            self._move(pv1, (start or happened) if self._moves or event == "A02" else self.start or happened, event)

    def _admit(self, envelope: Envelope, began: datetime | None, happened: datetime) -> None:
        if began and self.arrived and began <= self.arrived:
            began = None  # PV1-44 still holds the arrival at the emergency department
        if not self.inpatient:
            self.inpatient, self._admission, self.admitted = True, envelope, happened if self.arrived else None
            if envelope.adt in ("A01", "A06"):
                self.admitted, self.discharged, self.discharge = happened, None, None
        self.admitted = began or self.admitted

    def _move(self, pv1: Segment, time: datetime, event: str) -> None:
        if ward := ward_of(pv1, self._settings):
            self._moves.append(_Move(time, ward, pv1.source, event))
        service = events.service_event(time, pv1.source, pv1.words(10))
        if service and [service.name] != [earlier.name for earlier in self._services[-1:]]:
            self._services.append(service)

    def _time(self, segment: Segment, field: int) -> datetime | None:
        time = segment.time(field)
        return time and self._clock.local(time)

    @property
    def start(self) -> datetime | None:
        return self.arrived or self.admitted

    @property
    def service(self) -> str:
        return self._services[0].name if self._services else ""

    @property
    def source(self) -> str:
        return self._admission.message.first("PV1").source

    def latest(self, name: str, field: int) -> Segment:
        """The last segment that fills a field: an empty field says nothing, and "" clears it."""
        segments = (envelope.message.first(name) for envelope in reversed(self._told))
        return next((segment for segment in segments if segment.raw(field)), self._told[-1].message.first(name))

    def destination(self) -> tuple[Outcome, str]:
        if not self.discharged:
            return Outcome.IN_HOSPITAL, ""
        segments = (envelope.message.first("PV1") for envelope in reversed(self._current))
        pv1 = next((segment for segment in segments if segment.raw(36)), None)
        return disposition(pv1.get(36), pv1.get(36, 2), self._settings) if pv1 else (Outcome.UNKNOWN, "")

    def _death(self, outcome: Outcome, warnings: list[str]) -> Event | None:
        """PID-29 and PID-30 are the patient's, and say nothing of this stay if the death came after it."""
        told = [envelope for envelope in self._current if any(map(envelope.message.first("PID").raw, (29, 30)))]
        pid = told[-1].message.first("PID") if told else None
        died = self._time(pid, 29) if pid else None
        flag = pid.get(30).upper()[:1] if pid else ""
        if pid and (flag in ("Y", "1") or (died and flag != "N")):
            if died and self.start and died.date() < self.start.date():
                warnings.append(f"The record gives a death on {died:%Y-%m-%d}, before this stay began.")
            elif died and (not self.discharged or died.date() <= self.discharged.date()):
                if not pid.has_only_a_date(29):
                    return events.death_event(died, pid.source)
                same_day = self.discharged if self.discharged and self.discharged.date() == died.date() else None
                return events.death_event(same_day or died, pid.source, dated_only=not same_day)
            elif not died and (outcome == Outcome.UNKNOWN or self._before_leaving(told)):
                return events.death_event(self.discharged or self._clock.local(told[-1].sent), pid.source)
        if outcome == Outcome.DIED and self.discharged and self.discharge:
            return events.death_event(self.discharged, self.discharge.message.first("PV1").source)
        return None

    def _before_leaving(self, told: Sequence[Envelope]) -> bool:
        """Whether the death was flagged by the time of the discharge message."""
        leaving = next((index for index, envelope in enumerate(self._current) if envelope.adt == "A03"), None)
        until = self._current if leaving is None else self._current[: leaving + 1]
        return any(item in until and item.message.first("PID").get(30).upper()[:1] in ("Y", "1") for item in told)

    def outcome(self) -> Outcome:
        outcome = self.destination()[0]
        return Outcome.DIED if self._death(outcome, []) else outcome

    def describe(self, patient: str, emergency: "Visit | None") -> tuple[Stay, Header, list[Event], list[str]]:
        """`emergency` is the visit under another number that led to this one."""
        warnings: list[str] = []
        outcome, destination = self.destination()
        death = self._death(outcome, warnings)
        if outcome == Outcome.UNKNOWN and destination:
            warnings.append(events.unknown_destination(destination))
        birth, first = self.latest("PID", 7).time(7), self.start or self._clock.local(self._told[0].sent)
        stay = Stay(
            self.number,
            patient,
            outcome,
            age_at(birth, first) if birth and birth.date() <= first.date() else None,
            sex_of(self.latest("PID", 8).get(8)),
            self.latest("PID", 15).words(15),
            self.arrived or (emergency.arrived if emergency else None),
            self.admitted,
            self.discharged,
            death.time if death else None,
        )
        found = [events.patient_event(stay, stay.start or first, self.latest("PID", 7).source)]
        found += self._arrival_events() + (emergency._arrival_events() if emergency else [])
        if self.admitted:
            pv1 = self.latest("PV1", 4)
            kind = in_words("admission", pv1.get(4)) or pv1.get(4, 2)
            origin = self.latest("PV1", 14)
            came_from = origin.get(14, 2) or in_words("origin", origin.get(14))
            found.append(events.admission_event(self.admitted, self.source, kind, came_from))
        if self.discharged and self.discharge and outcome != Outcome.DIED:
            pv1 = self.discharge.message.first("PV1")
            found.append(events.discharge_event(self.discharged, pv1.source, destination, pv1.has_only_a_date(45)))
        moves = [events.Ward(move.time, None, move.ward, move.source) for move in self._moves]
        found += events.ward_events(moves, stay.end, self._settings) + self._services + self._changes
        header = Header(
            _person(self.latest("PID", 5), 5, first=1),
            patient,
            f"{birth:%Y-%m-%d}" if birth else "",
            self._settings.ward_names.get(self._moves[-1].ward, self._moves[-1].ward) if self._moves else "",
            _person(self.latest("PV1", 7), 7, first=2),
        )
        return stay, header, [*found, *filter(None, [death])], warnings

    def _arrival_events(self) -> list[Event]:
        found = []
        if self.arrived and self.arrival:
            pv2 = self.latest("PV2", 38)
            transport = pv2.get(38, 2) or in_words("transport", pv2.get(38))
            found.append(events.arrival_event(self.arrived, self.arrival.message.first("PV1").source, transport))
        pv2 = self.latest("PV2", 3)
        if self.start and pv2.words(3):
            found.append(events.reason_event(self.start, pv2.source, pv2.words(3), pv2.code(3)))
        return found


def ward_of(pv1: Segment, settings: Settings) -> str:
    """The point of care, or its description where the site's settings do not know the code."""
    unit = pv1.get(3)
    if unit in settings.ward_names or unit in settings.intensive_care_units:
        return unit
    description = pv1.get(3, 9)
    return description if not unit or (events.is_icu(description, settings) and description) else unit


def _person(segment: Segment, field: int, first: int) -> str:
    """A name whose family name is component `first`."""
    return " ".join(filter(None, (segment.get(field, first + offset) for offset in (1, 2, 0))))
