"""The messages of a live feed: storing each with the event that it stands for, and reading a stay back."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from wardnote.core.errors import InputError
from wardnote.core.events import HL7_SOURCE, EventType, StayEvent
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.core.storage.archive import Archive
from wardnote.ingestion.checks import finish_log
from wardnote.ingestion.hl7.envelope import Envelope, is_inpatient_class, merges, open_envelope, reason_to_ignore
from wardnote.ingestion.hl7.feed import Feed
from wardnote.ingestion.hl7.message import Message

if TYPE_CHECKING:
    from wardnote.core.pipeline.client import Pipeline

_STARTS = {"A16": EventType.DISCHARGE_PLANNED, "A03": EventType.DISCHARGE}
_CANCELS = ("A11", "A13", "A25")


def store(data: bytes, pipeline: "Pipeline", settings: Settings) -> None:
    """On return the message is durable, or of no use to any draft.

    One that is the patient's but cannot be used is stored before it is refused, so that the draft can say so.
    """
    message = Message(data, settings.hl7_encoding)
    if reason_to_ignore(message):
        return
    envelope, archive = open_envelope(message, settings), pipeline.archive
    sent = envelope.sent.replace(tzinfo=envelope.sent.tzinfo or settings.timezone)

    def event(visit: str, kind: EventType) -> StayEvent:
        return StayEvent(HL7_SOURCE, visit, kind, sent, archive.digest(data))

    if envelope.visit:
        # By these links a later stay finds this one, and a message that names no visit finds the drafts it bears on.
        if envelope.adt in _STARTS or (envelope.adt in ("A01", "A04") and envelope.patient_class == "E"):
            archive.link_stay(envelope.patient, envelope.visit)
        kind = _event_type(envelope, archive, settings)
        pipeline.store_message(envelope.visit, envelope.patient, data, event(envelope.visit, kind))
    else:
        patients = dict.fromkeys([envelope.patient, *(number for pair in merges(message, settings) for number in pair)])
        for patient in patients:
            pipeline.store_message("", patient, data)
        for visit in {visit for patient in patients for visit in archive.linked_stays(patient)}:
            pipeline.accept(event(visit, EventType.RECORD_CHANGED))
    if envelope.fault:
        raise InputError(envelope.fault)


def _event_type(envelope: Envelope, archive: Archive, settings: Settings) -> EventType:
    if envelope.adt in _CANCELS and not envelope.fault:
        return EventType.DISCHARGE_CANCELLED
    if envelope.adt not in _STARTS or envelope.fault:
        return EventType.RECORD_CHANGED
    if not is_inpatient_class(envelope.patient_class, settings):
        # Every clinic visit ends in an A03 too. Only the visit's earlier messages can tell it from a stay.
        earlier = _envelopes(archive.messages(envelope.visit), settings)
        if not any(visit.inpatient for visit in Feed([*earlier, envelope], settings).visits()):
            return EventType.RECORD_CHANGED
    return _STARTS[envelope.adt]


def read_stored(archive: Archive, encounter_id: str, settings: Settings) -> Log:
    stored = dict.fromkeys(archive.messages(encounter_id))
    if not stored:
        raise InputError("no HL7 message has been received for this visit")
    visits, patients = {encounter_id}, set[str]()
    waiting = {envelope.patient for envelope in _envelopes(stored, settings)}
    while waiting:
        patients.add(patient := waiting.pop())
        own = archive.patient_messages(patient)
        stored |= dict.fromkeys(own)
        merged = {
            number for item in _envelopes(own, settings) for pair in merges(item.message, settings) for number in pair
        }
        waiting |= merged - patients
        for visit in sorted(set(archive.linked_stays(patient)) - visits):
            visits.add(visit)
            stored |= dict.fromkeys(archive.messages(visit))
    feed = Feed(_envelopes(stored, settings), settings)
    if encounter_id not in feed:
        raise InputError("this visit's messages were stored under other settings (hl7_visit_field, hl7_encoding)")
    return finish_log(feed.log(encounter_id))


def _envelopes(stored: Iterable[bytes], settings: Settings) -> list[Envelope]:
    envelopes = []
    for data in stored:
        with suppress(InputError):  # it was read when it was stored, so only a change of settings ends here
            envelopes.append(open_envelope(Message(data, settings.hl7_encoding), settings))
    return envelopes
