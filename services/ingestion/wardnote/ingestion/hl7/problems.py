"""The lists that travel with ADT messages: diagnoses, procedures and allergies."""

from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from wardnote.core.log import Event
from wardnote.ingestion.hl7.envelope import Envelope
from wardnote.ingestion.hl7.message import Segment
from wardnote.ingestion.results import parse_number
from wardnote.ingestion.standards import events
from wardnote.ingestion.standards.clock import Clock
from wardnote.ingestion.standards.codes import log_code, procedure_code

_DIAGNOSIS_STATUS = {"A": "admission", "F": "discharge"}


class Problems:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._discharged: dict[str, datetime] = {}
        self._diagnoses: dict[tuple[str, str], dict[str, Event]] = {}
        self._procedures: dict[tuple[str, str, str], Event] = {}
        self._allergies: dict[str, Event] = {}

    def add(self, envelope: Envelope) -> None:
        message, visit = envelope.message, envelope.visit
        known = self._clock.local(envelope.sent)
        if envelope.adt == "A03":
            # What the discharge message holds was known at the discharge, though it is sent a moment later.
            left = message.first("PV1").time(45)
            known = self._discharged[visit] = min(known, self._clock.local(left)) if left else known
        elif envelope.adt in ("A01", "A06", "A13"):
            self._discharged.pop(visit, None)
        if envelope.adt:
            self._add_diagnoses(envelope, known)
            for pr1 in message.all("PR1"):
                self._add_procedure(visit, pr1, known)
        for segment in message.segments:
            if segment.name in ("AL1", "IAM") and (name := segment.words(3)):
                if segment.name == "IAM" and (segment.get(6) in ("D", "X") or segment.get(17) in ("I", "E")):
                    self._allergies.pop(name.casefold(), None)
                else:
                    reactions = ", ".join(parts[1] or parts[0] for parts in segment.repetitions(5))
                    first = self._allergies.get(name.casefold())
                    event = events.allergy_event(first.time if first else known, segment.source, name, reactions)
                    self._allergies[name.casefold()] = event

    def _add_diagnoses(self, envelope: Envelope, known: datetime) -> None:
        """A message repeats the whole list of each type that it holds, unless DG1-21 says what to do."""
        lists: dict[tuple[str, str], dict[str, Event]] = {}
        after_discharge = envelope.adt != "A03" and envelope.visit in self._discharged
        for dg1 in envelope.message.all("DG1"):
            name, code = _coded(dg1)
            kind = dg1.get(6).upper()[:1]
            status = _DIAGNOSIS_STATUS.get(kind, "discharge" if envelope.adt == "A03" and not kind else "active")
            if envelope.patient_class == "E":
                status = "emergency"
            elif after_discharge and status == "discharge":
                status = "billing"
            earlier = self._diagnoses.get((envelope.visit, status), {})
            current = lists.setdefault((envelope.visit, status), dict(earlier) if dg1.get(21) else {})
            if dg1.get(21) == "D":
                current.pop(name, None)
            elif name:
                rank = parse_number(dg1.get(15)) or parse_number(dg1.get(1))
                event = events.diagnosis_event(known, dg1.source, name, code, status, rank)
                current[name] = replace(earlier[name], value=rank) if name in earlier else event
        self._diagnoses |= lists

    def _add_procedure(self, visit: str, pr1: Segment, known: datetime) -> None:
        name, code = _coded(pr1)
        key = (visit, code or name, pr1.get(5)[:8])
        if pr1.get(20) == "D":
            self._procedures.pop(key, None)
        elif name and key not in self._procedures:
            time = pr1.time(5)
            event = events.procedure_event(
                self._clock.local(time) if time else known, pr1.source, name, procedure_code(code)
            )
            self._procedures[key] = replace(
                event, precision="none" if not time else "day" if pr1.has_only_a_date(5) else "minute"
            )

    def events(self) -> Iterator[tuple[str, Event]]:
        for (visit, _), diagnoses in self._diagnoses.items():
            yield from ((visit, event) for event in diagnoses.values())
        yield from ((key[0], event) for key, event in self._procedures.items())
        yield from (("", event) for event in self._allergies.values())


def _coded(segment: Segment) -> tuple[str, str]:
    """DG1 and PR1 give a code in field 3 and, in older versions, its system and its text on either side."""
    name = segment.words(3) if segment.get(3, 2) else segment.text(4) or segment.words(3)
    return name, segment.code(3) or log_code(segment.get(2), segment.get(3))
