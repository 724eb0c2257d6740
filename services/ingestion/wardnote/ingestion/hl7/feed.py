"""From many patients' messages to the log of one visit."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from wardnote.core.errors import InputError
from wardnote.core.log import Event, Kind, Log
from wardnote.core.settings import Settings
from wardnote.ingestion.hl7.documents import Documents
from wardnote.ingestion.hl7.envelope import Envelope, merges
from wardnote.ingestion.hl7.orders import Orders
from wardnote.ingestion.hl7.problems import Problems
from wardnote.ingestion.hl7.results import Results
from wardnote.ingestion.hl7.visit import Visit
from wardnote.ingestion.standards import context
from wardnote.ingestion.standards.clock import Clock


class Feed:
    def __init__(self, envelopes: Iterable[Envelope], settings: Settings) -> None:
        """`envelopes` come in the order of their arrival, which settles ties in the time of sending."""
        self._settings = settings
        envelopes = list(envelopes)
        self._survivors: dict[str, str] = {}
        for envelope in _in_order([item for item in envelopes if item.message.first("MRG").name], settings):
            for retired, survivor in merges(envelope.message, settings):
                self._survivors.pop(survivor, None)  # a merge that is undone, or turned round
                if retired != survivor:
                    self._survivors[retired] = survivor
        self._by_patient: defaultdict[str, list[Envelope]] = defaultdict(list)
        self._by_visit: defaultdict[str, list[Envelope]] = defaultdict(list)
        for envelope in envelopes:
            self._by_patient[self.survivor(envelope.patient)].append(envelope)
            if envelope.visit:
                self._by_visit[envelope.visit].append(envelope)

    def survivor(self, patient: str) -> str:
        while patient in self._survivors:
            patient = self._survivors[patient]
        return patient

    def __contains__(self, visit: str) -> bool:
        return visit in self._by_visit

    def visits(self) -> list[Visit]:
        """Every visit; of a number that several patients share, one for each."""
        found: list[Visit] = []
        for envelopes in self._by_patient.values():
            ordered = _in_order([envelope for envelope in envelopes if not envelope.fault], self._settings)
            found += self._visits(ordered, _clock(ordered, self._settings)).values()
        return found

    def _visits(self, envelopes: Sequence[Envelope], clock: Clock) -> dict[str, Visit]:
        own: defaultdict[str, list[Envelope]] = defaultdict(list)
        for envelope in envelopes:
            own[envelope.visit].append(envelope)
        return {number: Visit(number, items, clock, self._settings) for number, items in own.items() if number}

    def log(self, number: str) -> Log:
        own = _in_order(self._by_visit[number], self._settings)
        patient = self._only_patient(own)
        clock = _clock(own, self._settings)
        everything = _in_order(self._by_patient[patient], self._settings)
        readable = [item for item in everything if not item.fault and not _namesakes(item, own[-1])]
        others = self._visits(readable, clock)
        visit = others.pop(number, None)
        if visit is None:
            raise InputError(f"none of this visit's messages could be read: {own[0].fault}")
        if visit.cancelled:
            raise InputError("the admission was cancelled (A11)")
        visits = [other for other in others.values() if not other.cancelled]
        emergency = None if visit.arrived else _emergency_visit(visit, visits)
        stay, header, events, warnings = visit.describe(patient, emergency)
        stays = [
            context.OtherStay(other.start, other.discharged, other.outcome(), other.service, other.source)
            for other in visits
            if other.inpatient and other.start
        ]
        parts = {number, emergency.number} if emergency else {number}
        elsewhere = {other.number for other in visits if other.inpatient}
        cited: list[Event] = []
        uncited: list[Event] = []
        nearby: list[Event] = []
        for named, event in self._content(readable, clock):
            if named in parts:
                cited.append(event)
            elif not named:
                uncited.append(event)
            elif event.kind in (Kind.LAB, Kind.CULTURE) and (
                named not in elsewhere or (stay.start and event.time < stay.start)
            ):
                nearby.append(event)
        for item in everything:
            if item.fault and (
                item.visit in parts or (not item.visit and context.during(stay, clock.local(item.sent)))
            ):
                warnings.append(f"A message was left out ({item.message.header.source}): {item.fault}.")
        return context.assemble(stay, header, events + cited, uncited + nearby, stays, warnings, self._settings)

    def _only_patient(self, own: Sequence[Envelope]) -> str:
        patients = {self.survivor(envelope.patient) for envelope in own}
        strangers = [item for item in own if item.patient != own[0].patient or _namesakes(item, own[0])]
        if len(patients) > 1 or any(_namesakes(item, own[0]) for item in strangers):
            first = self.survivor(own[0].patient)
            other = next((item for item in strangers if self.survivor(item.patient) != first), strangers[0])
            raise InputError(
                f"conflict: this visit number is used for {max(len(patients), 2)} different patients "
                f"({own[0].message.first('PID').source} and {other.message.first('PID').source}), "
                "so their records were not merged"
            )
        return patients.pop()

    def _content(self, envelopes: Sequence[Envelope], clock: Clock) -> list[tuple[str, Event]]:
        results, problems = Results(clock), Problems(clock)
        orders, documents = Orders(clock, self._settings), Documents(clock, self._settings)
        for envelope in envelopes:
            problems.add(envelope)
            if envelope.message.type in ("ORU", "OUL", "ADT"):
                results.add(envelope)
            elif envelope.message.type == "MDM":
                documents.add(envelope)
            else:
                orders.add(envelope)
        return [*results.events(), *problems.events(), *orders.events(), *documents.events()]


def _namesakes(one: Envelope, other: Envelope) -> bool:
    """Whether one record number was given to two people, by two authorities."""
    first, second = one.message.first("PID"), other.message.first("PID")
    pairs = ((first.get(3, 4), second.get(3, 4)), (first.get(7)[:8], second.get(7)[:8]))
    return one.patient == other.patient and all(left and right and left != right for left, right in pairs)


def _emergency_visit(visit: Visit, others: Sequence[Visit]) -> Visit | None:
    for other in others:
        if other.arrived and not other.inpatient and context.leads_to(other.arrived, other.discharged, visit.admitted):
            return other
    return None


def _clock(envelopes: Sequence[Envelope], settings: Settings) -> Clock:
    stay_times: list[datetime | None] = []
    for envelope in envelopes:
        if envelope.adt:
            stay_times += map(envelope.message.first("PV1").time, (44, 45))
    return Clock(settings.timezone, [*stay_times, *(envelope.sent for envelope in envelopes)])


def _in_order(envelopes: Sequence[Envelope], settings: Settings) -> list[Envelope]:
    if all(envelope.sent.tzinfo for envelope in envelopes):
        return sorted(envelopes, key=lambda envelope: envelope.sent.astimezone(UTC))
    clock = _clock(envelopes, settings)
    return sorted(envelopes, key=lambda envelope: clock.local(envelope.sent))
