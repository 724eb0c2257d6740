"""How the rest of wardnote hands work to the services, and asks after it."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from uuid import uuid4

import msgspec

from wardnote.core.artifact import Artifact, decode, encode
from wardnote.core.draft import Verification
from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.events import HL7_SOURCE, EventType, StayEvent, event_of
from wardnote.core.pipeline.ledger import Ledger, Status
from wardnote.core.pipeline.recovery import ensure_ledger
from wardnote.core.pipeline.servers import open_store
from wardnote.core.settings import Settings
from wardnote.core.storage.archive import Archive, Received


class Progress(msgspec.Struct, frozen=True):
    stay: str
    encounter_id: str
    service: str
    state: str
    seconds: float  # since it reached this service
    cause: str


class Check(Artifact, frozen=True, kw_only=True):
    """A text that waits to be verified."""

    text: str


def check_keys(job_id: str) -> tuple[str, str]:
    """Where a verify job's text and its result lie."""
    _, stay, name = job_id.split(":")
    return f"stays/{stay}/checks/{name}-text", f"stays/{stay}/checks/{name}-result"


class Pipeline:
    """Safe to share between threads. Raises UnavailableError while Redis or the object store is down."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.ledger = Ledger(settings)
        self.archive = Archive(open_store(settings))
        ensure_ledger(self.ledger, self.archive)
        # Every open worklist asks after the stays under way every few seconds.
        self._stored_event = lru_cache(maxsize=4096)(self.archive.event)

    def accept(self, event: StayEvent) -> str:
        """Makes an event durable, starts what it calls for, and returns the stay's key."""
        return self._receive(event.encounter_id, self.archive.event_name(event), Received(event=event))

    def store_message(self, encounter_id: str, patient_id: str, data: bytes, event: StayEvent | None = None) -> None:
        """Makes a message durable under its stay or, if it names none, under its patient."""
        patient = self.archive.patient_key(patient_id)
        name = f"message-{self.archive.digest(data)}.{patient}"
        if encounter_id:
            self._receive(encounter_id, name, Received(event=event, message=data))
        else:
            self.archive.store.create(f"patients/{patient}/messages/{name}", encode(Received(message=data)))

    def _receive(self, encounter_id: str, name: str, received: Received) -> str:
        event, known = received.event, [*self.settings.sources, HL7_SOURCE]
        if event and event.source not in known:
            raise InputError(f"the event's source is not configured; the sources are {', '.join(known)}")
        stay = self.archive.stay_key(encounter_id)
        # The archive first: the ledger can be rebuilt from it, but not the other way round.
        self.archive.receive(stay, name, received)
        if event:
            self.ledger.record_event(stay, name, self.archive.event_name(event), event)
        return stay

    def draft_now(self, encounter_id: str, source: str | None = None) -> str:
        source = source or self._usual_source(encounter_id.strip())
        request = {"source": source, "encounter_id": encounter_id, "type": EventType.DRAFT_REQUESTED.value}
        return self.accept(event_of(request | {"time": datetime.now(UTC).isoformat()}))

    def _usual_source(self, encounter_id: str) -> str:
        stay = self.archive.stay_key(encounter_id)
        if origin := self.ledger.stay(stay).origin:
            return self.archive.event(stay, origin).source
        if not self.settings.sources or self.archive.messages(encounter_id):
            return HL7_SOURCE
        if len(self.settings.sources) > 1:
            raise InputError(f"name the source of this stay: one of {', '.join(self.settings.sources)}")
        return next(iter(self.settings.sources))

    def verify(self, stay: str, revision: int, text: str, timeout: float = 30) -> Verification:
        """Has the scoring service check a text against one revision's record, ahead of all its other work."""
        job_id = f"verify:{stay}:{uuid4().hex}"
        text_key, result_key = check_keys(job_id)
        give_up = time.monotonic() + timeout
        try:
            self.archive.store.put(text_key, encode(Check(text=text)))
            self.ledger.apply("verify", id=job_id, stay=stay, revision=revision)
            while time.monotonic() < give_up and self.ledger.jobs([job_id]):
                time.sleep(0.02)
            if (result := self.archive.store.get(result_key)) is None:
                raise UnavailableError("the scoring service did not check the text")
            return decode(result, Verification)
        finally:
            with suppress(UnavailableError):
                self.ledger.apply("withdraw", id=job_id)
                self.archive.store.delete([text_key, result_key])

    def progress(self) -> list[Progress]:
        """Stays that an event started and that are under way or have failed."""
        return [
            Progress(job.stay, self.encounter_id(job.stay), job.service, job.state, job.seconds, job.cause)
            for job in self.ledger.live_jobs()
        ]

    def encounter_id(self, stay: str) -> str:
        """The id behind a stay's key, which only the archive holds. Empty for a stay that was purged."""
        state = self.ledger.stay(stay)
        with suppress(InputError):
            if state.origin:
                return self._stored_event(stay, state.origin).encounter_id
            if state.backfilled:
                return self.archive.log(stay, state.backfilled).stay.encounter_id
        return ""

    def status(self) -> Status:
        return self.ledger.status()

    def retry(self, stays: set[str] | None = None) -> int:
        """Queues failed jobs again, all of them or those of some stays, and says how many."""
        failed = (job for job in self.ledger.jobs_in("failed") if stays is None or job.stay in stays)
        return sum(len(self.ledger.apply("retry", id=job.id)) for job in failed)
