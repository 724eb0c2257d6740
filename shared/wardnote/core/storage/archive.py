"""What is stored, and under which names. No name holds an id, only keyed hashes.

id-key                                       the key of those hashes
stays/STAY/inbox/NAME[.PATIENT]              an event or a message, as it came
stays/STAY/logs/DIGEST.PATIENT...            a log; the suffixes let `purge` find a patient's stays from a listing
stays/STAY/revisions/N/{decisions,sourcedocument,candidate,version}
stays/STAY/checks/..., stays/STAY/failures/  a text being verified; why a job failed
patients/PATIENT/{messages,stays}/NAME       a message about a patient rather than a stay; a link to a stay
sources/NAME, set-aside/ID                   a configured source's index; a stream entry that is no event
"""

import hmac
import time
from typing import TypeVar

import msgspec

from wardnote.core.artifact import Artifact, decode, encode
from wardnote.core.decisions import Decisions
from wardnote.core.draft import Draft
from wardnote.core.errors import InputError
from wardnote.core.events import StayEvent
from wardnote.core.facts import SourceDocument
from wardnote.core.log import Log
from wardnote.core.storage.secrets import stored_secret
from wardnote.core.storage.store import Store

A = TypeVar("A", bound=Artifact)

# A backfill has no event, so the start of its log's name is what records the request.
BACKFILL, LISTED_BACKFILL = "backfill-", "listed-backfill-"


class Received(Artifact, frozen=True, kw_only=True):
    """A message and the event that it stands for are one object, so that one write makes both durable."""

    arrived: float = msgspec.field(default_factory=time.time)
    event: StayEvent | None = None
    message: bytes = b""


class Link(Artifact, frozen=True, kw_only=True):
    """Leads from a patient to a stay."""

    encounter_id: str


class Version(Artifact, frozen=True, kw_only=True):
    """A draft, and what the ledger must know of it when it is rebuilt."""

    draft: Draft
    log: str
    origin: str = ""  # the event that named the source; none for a backfill
    last_event: str = ""  # the last of the inbox that this draft takes into account
    worklist: bool = False


class Revision(msgspec.Struct, frozen=True):
    stay: str
    number: int
    log: Log
    decisions: Decisions
    document: SourceDocument
    draft: Draft


class MissingError(InputError):
    """An object that was stored is no longer there."""


class Archive:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._key = stored_secret(store, "id-key").encode()

    def digest(self, data: bytes) -> str:
        return hmac.digest(self._key, data, "sha256")[:16].hex()

    def stay_key(self, encounter_id: str) -> str:
        return self.digest(f"stay {encounter_id}".encode())

    def patient_key(self, patient_id: str) -> str:
        return self.digest(f"patient {patient_id}".encode())

    def read(self, key: str, kind: type[A]) -> A:
        data = self.store.get(key)
        if data is None:
            raise MissingError(f"the stored {kind.__name__} is gone; the stay may have been purged")
        return decode(data, kind)

    def event_name(self, event: StayEvent) -> str:
        """The same for duplicates, however they spell the time."""
        identity = (event.source, event.encounter_id, event.type, event.time.timestamp(), event.id)
        return f"event-{self.digest(msgspec.json.encode(identity))}"

    def receive(self, stay: str, name: str, received: Received) -> None:
        self.store.create(f"stays/{stay}/inbox/{name}", encode(received))

    def received(self, stay: str, name: str) -> Received:
        return self.read(f"stays/{stay}/inbox/{name}", Received)

    def event(self, stay: str, name: str) -> StayEvent:
        if not (event := self.received(stay, name).event):
            raise MissingError("the stored message holds no event")
        return event

    def messages(self, encounter_id: str) -> list[bytes]:
        return self._messages(f"stays/{self.stay_key(encounter_id)}/inbox/")

    def patient_messages(self, patient_id: str) -> list[bytes]:
        return self._messages(f"patients/{self.patient_key(patient_id)}/messages/")

    def link_stay(self, patient_id: str, encounter_id: str) -> None:
        patient = self.patient_key(patient_id)
        key = f"patients/{patient}/stays/{self.stay_key(encounter_id)}.{patient}"
        self.store.create(key, encode(Link(encounter_id=encounter_id)))

    def linked_stays(self, patient_id: str) -> list[str]:
        links = self.store.list(f"patients/{self.patient_key(patient_id)}/stays/")
        return [self.read(link.key, Link).encounter_id for link in links]

    def _messages(self, prefix: str) -> list[bytes]:
        everything = (self.read(entry.key, Received) for entry in self.store.list(prefix))
        return [item.message for item in sorted(everything, key=lambda item: item.arrived) if item.message]

    def pack_log(self, log: Log) -> tuple[str, bytes]:
        """A log's name and content. Equal logs have one name, which shows that nothing has changed."""
        data = encode(log)
        patient_ids = sorted({log.stay.patient_id, log.header.record_number} - {""})
        return ".".join([self.digest(data), *map(self.patient_key, patient_ids)]), data

    def write_log(self, stay: str, name: str, data: bytes) -> None:
        self.store.create(f"stays/{stay}/logs/{name}", data)

    def has_log(self, stay: str, name: str) -> bool:
        return any(entry.key.endswith(f"/{name}") for entry in self.store.list(f"stays/{stay}/logs/"))

    def log(self, stay: str, name: str) -> Log:
        return self.read(f"stays/{stay}/logs/{name}", Log)

    def write_artifact(self, stay: str, revision: int, artifact: Artifact) -> None:
        """The first one written stays, so a job that runs twice does no harm."""
        self.store.create(_artifact_key(stay, revision, type(artifact)), encode(artifact))

    def artifact(self, stay: str, revision: int, kind: type[A]) -> A:
        return self.read(_artifact_key(stay, revision, kind), kind)

    def load(self, stay: str, revision: int) -> Revision:
        version = self.artifact(stay, revision, Version)
        return Revision(
            stay,
            revision,
            self.log(stay, version.log),
            self.artifact(stay, revision, Decisions),
            self.artifact(stay, revision, SourceDocument),
            version.draft,
        )

    def delete_stay(self, stay: str) -> None:
        keys = [entry.key for entry in self.store.list(f"stays/{stay}/")]
        # Names that lead to the patient go last, so that a purge which is cut short can be run again.
        self.store.delete(key for key in keys if not patients_in(key))
        self.store.delete(key for key in keys if patients_in(key))


def patients_in(name: str) -> set[str]:
    """The patient keys in the name of a log or of a message."""
    return set(name.split(".")[1:])


def refuse_other_patient(known_log: str, new_log: str) -> None:
    """Two sources may each use an encounter id, and one patient's draft must never replace another's."""
    known, new = patients_in(known_log), patients_in(new_log)
    if known and new and known.isdisjoint(new):
        raise InputError("this encounter id has a draft for another patient, from another source; purge that first")


def _artifact_key(stay: str, revision: int, kind: type[Artifact]) -> str:
    return f"stays/{stay}/revisions/{revision}/{kind.__name__.lower()}"
