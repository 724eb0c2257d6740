"""ORC groups: medication orders, dispenses and doses, and orders of other kinds."""

from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.core.settings import Settings
from wardnote.ingestion.hl7.envelope import Envelope
from wardnote.ingestion.hl7.message import Segment
from wardnote.ingestion.standards.clock import Clock
from wardnote.ingestion.standards.codes import in_words
from wardnote.ingestion.standards.events import drug_event, order_event

_CANCELLED = {"CA", "OC", "CR"}
_STOPPED = {"DC", "OD", "DR", "HD", "OH", "HR", "RP", "RU"}


class Orders:
    def __init__(self, clock: Clock, settings: Settings) -> None:
        self._clock, self._settings = clock, settings
        self._versions: dict[str, list[tuple[str, Event]]] = {}  # of each order: a change of dose starts a new one
        self._numbers: dict[str, str] = {}  # the pharmacy's number of an order, and the prescriber's
        self._doses: dict[tuple[object, ...], tuple[str, Event]] = {}

    def add(self, envelope: Envelope) -> None:
        message = envelope.message
        groups: list[list[Segment]] = [[]]
        for segment in message.segments:
            if segment.name == "ORC" or (segment.name == "RXE" and any(s.name == "RXE" for s in groups[-1])):
                groups.append([])
            groups[-1].append(segment)
        for group in groups:
            # Where both stand, the pharmacy's timing and route follow the prescriber's and supersede them.
            last = {segment.name: segment for segment in group}
            orc, rxe, rxo, tq1, rxr = (
                last.get(name, message.first("")) for name in ("ORC", "RXE", "RXO", "TQ1", "RXR")
            )
            ordered = self._time(orc, 9) or self._clock.local(envelope.sent)
            if message.type in ("RAS", "RDS"):
                self._add_doses(envelope, group, orc, rxr)
            elif rxe.words(2) or rxo.words(1):
                additives = [segment for segment in group if segment.name == "RXC" and segment.get(1) == "A"]
                self._add_order(envelope, orc, self._prescription(orc, rxe, rxo, tq1, rxr, additives, ordered))
            elif "OBR" in last and last["OBR"].words(4):
                self._add_order(envelope, orc, order_event(ordered, last["OBR"].source, last["OBR"].words(4)))
            elif orc.name:
                self._add_order(envelope, orc, None)

    def _time(self, segment: Segment, field: int, component: int = 1) -> datetime | None:
        time = segment.time(field, component)
        return time and self._clock.local(time)

    def _prescription(
        self,
        orc: Segment,
        rxe: Segment,
        rxo: Segment,
        tq1: Segment,
        rxr: Segment,
        additives: list[Segment],
        ordered: datetime,
    ) -> Event:
        # RXE holds the drug, the doses and their unit one field later than RXO does.
        drug, at = (rxe, 2) if rxe.words(2) else (rxo, 1)
        name = drug.words(at)
        extra = [part.words(2) for part in additives if part.get(2) != drug.get(at)]
        extra = [word for word in dict.fromkeys(extra) if word and word.split()[0].casefold() not in name.casefold()]
        amount = "-".join(dict.fromkeys(filter(None, (drug.get(at + 1), drug.get(at + 2)))))
        timing, field = (rxe, 1) if rxe.raw(1) else (orc, 7)  # before version 2.5, in place of TQ1
        pattern = tq1.get(3) or tq1.get(3, 1, 2) or timing.get(field, 2)
        priority = f"{tq1.get(9)} {timing.get(field, 6)}"
        take_home = orc.get(29) in ("O", *self._settings.hl7_discharge_order_types)
        return drug_event(
            Kind.DISCHARGE_MEDICATION if take_home else Kind.MEDICATION_ORDER,
            ordered if take_home else self._time(tq1, 7) or self._time(timing, field, 4) or ordered,
            drug.source,
            f"{', '.join(extra)} in {name}" if extra else name,
            dose="" if extra else _quantity(amount, drug, at + 3),
            route=rxr.get(1, 2) or rxr.get(1),
            frequency=in_words("frequency", pattern) or pattern,
            as_needed="PRN" in priority.upper(),
            end=self._time(tq1, 8) or self._time(timing, field, 5),
            code="" if extra else drug.code(at),
            instructions=" ".join(parts[1] or parts[0] for parts in drug.repetitions(7)) if take_home else "",
        )

    def _add_order(self, envelope: Envelope, orc: Segment, event: Event | None) -> None:
        numbers = [f"{field}:{orc.get(field)}" for field in (2, 3) if orc.get(field)]
        number = next((self._numbers[known] for known in numbers if known in self._numbers), None)
        number = number or next(iter(numbers), "") or (event.name if event else "")
        self._numbers |= dict.fromkeys(numbers, number)
        versions = self._versions.setdefault(number, [])
        control = orc.get(1) if orc.get(1) in _CANCELLED | _STOPPED else orc.get(5)
        changed = self._time(orc, 15) or self._time(orc, 9) or self._clock.local(envelope.sent)
        # Some senders give one number to several drugs that were ordered together.
        same = [index for index, (_, known) in enumerate(versions) if not event or known.name == event.name]
        if not same and len(versions) == 1 and orc.get(1) != "NW":
            same = [0]
        if event and not same:
            same.append(len(versions))
            versions.append((envelope.visit, event))
            if event.kind == Kind.MEDICATION_ORDER and event.end and control in _STOPPED:
                return
        if not same:
            return
        visit, current = versions[same[-1]]
        ended = replace(current, end=min(changed, current.end or changed))
        if control in _CANCELLED | _STOPPED and current.kind != Kind.MEDICATION_ORDER:
            if control in _CANCELLED or current.kind == Kind.DISCHARGE_MEDICATION:
                del versions[same[-1]]
        elif control in _CANCELLED:
            versions[same[-1]] = visit, replace(current, status="cancelled", message=f"{current.message} (cancelled)")
        elif control in _STOPPED:
            versions[same[-1]] = visit, ended
        elif event and event.kind == current.kind == Kind.MEDICATION_ORDER:
            start = event.time if event.time > current.time else changed
            resumed = current.end and current.end < start and (event.end is None or event.end > start)
            if event.message != current.message or resumed or (orc.get(1) == "NW" and event.time != current.time):
                if orc.get(1) != "NW":
                    versions[same[-1]], event = (visit, ended), replace(event, time=max(start, current.time))
                versions.append((envelope.visit, event))
            elif event.end:
                versions[same[-1]] = visit, replace(current, end=event.end)
        elif event and event.kind == Kind.DISCHARGE_MEDICATION:
            versions[same[-1]] = visit, event

    def _add_doses(self, envelope: Envelope, group: list[Segment], orc: Segment, rxr: Segment) -> None:
        sent, route = self._clock.local(envelope.sent), rxr.get(1, 2) or rxr.get(1)
        for segment in group:
            if segment.name == "RXD" and segment.words(2):
                time = self._time(segment, 3) or sent
                event = drug_event(Kind.MEDICATION_DISPENSE, time, segment.source, segment.words(2), route=route)
                self._doses[orc.get(2), event.kind, event.name, time] = envelope.visit, event
            elif segment.name == "RXA" and segment.words(5):
                time, end, amount = self._time(segment, 3) or sent, self._time(segment, 4), segment.get(6)
                key = (orc.get(2), segment.words(5), time, segment.get(2))
                if segment.get(21) == "D" or orc.get(1) in _CANCELLED:
                    self._doses.pop(key, None)
                    continue
                nothing = bool(amount) and not amount.strip("0.")
                missed = segment.get(20) in ("RE", "NA") or segment.raw(18) or nothing
                self._doses[key] = envelope.visit, drug_event(
                    Kind.MEDICATION_ADMINISTRATION, time, segment.source, segment.words(5),
                    dose="" if nothing or amount == "999" else _quantity(amount, segment, 7),  # 999: not known
                    route=route, status="not_given" if missed else "given", code=segment.code(5),
                    end=end if end and end > time else None,
                )  # fmt: skip

    def events(self) -> Iterator[tuple[str, Event]]:
        for versions in self._versions.values():
            yield from versions
        yield from self._doses.values()


def _quantity(amount: str, segment: Segment, unit_field: int) -> str:
    return f"{amount} {segment.unit(unit_field)}".strip() if amount else ""
