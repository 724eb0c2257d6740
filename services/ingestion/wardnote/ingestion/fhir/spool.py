"""Sorts resources by patient on disk, so that memory holds one patient however large the export.

The database is SQLite's own temporary one: private, without a name, and gone when the process ends.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

import msgspec
from msgspec import Raw

from wardnote.core.errors import InputError
from wardnote.ingestion.fhir.datatypes import NO_META, Element, Meta, Reference, decode, normalised
from wardnote.ingestion.fhir.resources import DECODERS, Participant
from wardnote.ingestion.reader import Report

MAX_BUNDLE_DEPTH = 8
_BUFFER_BYTES = 2 * 2**20
_WITHOUT_PATIENT = {"Medication", "Location", "Practitioner", "Binary"}

# Its type, its file, its place in the file, the address that its bundle gave it, and its JSON.
Item = tuple[str, str, int | str, str, bytes]

_SCHEMA = """
PRAGMA page_size = 32768; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
PRAGMA cache_size = -8192; PRAGMA temp_store = FILE;
CREATE TABLE owned (owner TEXT, is_outline INTEGER, items BLOB);
CREATE INDEX owned_by ON owned (owner, is_outline);
CREATE TABLE shared (name TEXT, file TEXT, item BLOB);
CREATE INDEX shared_as ON shared (name);
CREATE TABLE patients (name TEXT PRIMARY KEY, patient TEXT) WITHOUT ROWID;
CREATE INDEX patients_as ON patients (patient);
CREATE TABLE citations (encounter TEXT, owner TEXT, count INTEGER);
CREATE INDEX citations_of ON citations (encounter);
"""


class _Context(Reference, frozen=True):
    encounter: tuple[Reference, ...] = ()  # as a DocumentReference has it


class _Head(Element, frozen=True):
    """As much of any resource as it takes to file it."""

    resource_type: str = ""
    subject: Reference | None = None
    patient: Reference | None = None
    encounter: Reference | None = None
    context: _Context | None = None


class _Named(Element, frozen=True):
    resource_type: str = ""
    id: str = ""


class _Attendance(Element, frozen=True):
    participant: tuple[Participant, ...] = ()


class _Request(Element, frozen=True):
    method: str = ""
    url: str = ""


class _Entry(Element, frozen=True):
    full_url: str = ""
    resource: Raw = Raw()
    request: _Request = _Request()


class _Bundle(Element, frozen=True):
    type: str = ""
    meta: Meta = NO_META
    entry: tuple[_Entry, ...] = ()


_HEAD, _NAMED, _ATTENDANCE, _BUNDLE = map(msgspec.json.Decoder, (_Head, _Named, _Attendance, _Bundle))
_ITEMS, _ITEM = msgspec.msgpack.Decoder(list[Item]), msgspec.msgpack.Decoder(Item)


def _cited(head: _Head) -> list[str]:
    references = (head.context.encounter or (head.context,)) if head.context else filter(None, [head.encounter])
    return [name for reference in references if (name := reference.key("Encounter"))]


def type_of(data: bytes | Raw) -> str:
    return str(decode(_NAMED, data).resource_type)


class Spool:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._database = sqlite3.connect("", check_same_thread=False)  # one transaction, never committed
        self._database.executescript(_SCHEMA)
        # Resources that are filed alike wait together, so that where they go is worked out once for all of them.
        self._waiting: dict[_Head, list[Item]] = {}
        self._alone: list[tuple[_Head, str, list[Item]]] = []
        self._buffered = 0

    def add(self, data: bytes, file: str, place: int | str, address: str = "", depth: int = 0) -> None:
        """Files a resource, or all that a bundle holds. Raises what the JSON decoder does."""
        try:
            head = _HEAD.decode(data)
        except msgspec.ValidationError:  # other types give these names to other shapes
            kind = type_of(data)
            head = decode(_HEAD, data) if kind in DECODERS else _Head(kind)
        kind = head.resource_type
        item = (kind, file, place, address, data)
        if alike := self._waiting.get(head):
            alike.append(item)
        elif kind == "Bundle":
            self._add_bundle(data, file, depth)
        elif kind not in DECODERS:
            named = kind.isalpha() and len(kind) < 40
            self._report.skip(*(kind, "this type adds nothing to a draft") if named else (file, "no resourceType"))
        elif (subject := head.subject or head.patient) and subject.key("Patient"):
            self._waiting[head] = [item]
        elif (owner := self._owner_without_subject(item)) or _cited(head):
            self._alone.append((head, owner, [item]))
        else:
            self._report.read(kind)
            self.share(item)
        self._buffered += len(data)
        if self._buffered > _BUFFER_BYTES:
            self.flush()

    def _owner_without_subject(self, item: Item) -> str:
        kind, data = item[0], item[4]
        if kind == "Appointment":
            actors = [entry.actor.key("Patient") for entry in decode(_ATTENDANCE, data).participant]
            patients = (actor for actor in actors if actor.startswith("Patient") or self._is_patient(actor))
            return next(patients, next(iter(actors), ""))
        if kind not in ("Patient", "Encounter"):
            return ""
        resource = decode(DECODERS[kind] if kind == "Patient" else _NAMED, data)
        names = names_of(item, resource.id) or (f"{item[1]}:{item[2]}",)
        if kind == "Patient":
            retired = [link.other.key(kind) for link in resource.link if link.type == "replaces"]
            # An identifier such as a placeholder SSN may be shared, so one without a system names no one.
            known_as = [own.key(kind) for own in resource.identifiers if own.system and own.value]
            rows = [(name, names[0]) for name in (*names, *known_as)]
            self._database.executemany("INSERT OR IGNORE INTO patients VALUES (?, ?)", rows)
            for name in retired:
                self._database.execute("UPDATE patients SET patient = ? WHERE patient = ?", (names[0], name))
                self._database.execute("REPLACE INTO patients VALUES (?, ?)", (name, names[0]))
        return names[0]

    def _is_patient(self, name: str) -> bool:
        return self._database.execute("SELECT 1 FROM patients WHERE name = ?", (name,)).fetchone() is not None

    def _add_bundle(self, data: bytes, file: str, depth: int) -> None:
        if depth >= MAX_BUNDLE_DEPTH:
            raise InputError(f"bundles are nested more than {MAX_BUNDLE_DEPTH} deep")
        bundle = decode(_BUNDLE, data)
        if bundle.meta.marks_our_export:
            self._report.skip("Bundle", "wardnote's own export")
            return
        entries, seen = [], set()
        for position, entry in enumerate(bundle.entry, 1):
            named = decode(_NAMED, entry.resource) if entry.resource else _Named()
            name = f"{named.resource_type}/{named.id}" if named.id else normalised(entry.request.url)
            # A history lists the newest version first, and that may be a deletion.
            if entry.resource and not (bundle.type == "history" and named.id and name in seen):
                entries.append(
                    (named.resource_type != "Patient", position, name if named.id else f"entry {position}", entry)
                )
            seen.add(name)
        for _, _, place, entry in sorted(entries, key=lambda listed: listed[:2]):
            self.add(bytes(entry.resource), file, place, entry.full_url, depth + 1)

    def share(self, item: Item) -> None:
        """Keeps a resource that is found by its name rather than by its patient."""
        kind = item[0]
        resource = decode(DECODERS[kind] if kind in _WITHOUT_PATIENT - {"Binary"} else _NAMED, item[4])
        known_as = [own.key(kind) for own in getattr(resource, "identifiers", ())]
        packed = msgspec.msgpack.encode(item)
        rows = [(name, item[1], packed) for name in (*names_of(item, resource.id), *known_as)]
        self._database.executemany("INSERT INTO shared VALUES (?, ?, ?)", rows)

    def flush(self) -> None:
        owned: defaultdict[tuple[str, bool], list[Item]] = defaultdict(list)
        citations = []
        for head, owner, items in (*self._alone, *((head, "", items) for head, items in self._waiting.items())):
            subject, cited = head.subject or head.patient, _cited(head)
            # Without a patient, a resource goes under the Encounter that it cites.
            owner = owner or (subject.key("Patient") if subject else "") or cited[0]
            owned[owner, head.resource_type in ("Patient", "Encounter")] += items
            citations += [(encounter, owner, len(items)) for encounter in cited]
            self._report.read(head.resource_type, len(items))
        rows = ((*key, msgspec.msgpack.encode(items)) for key, items in owned.items())
        self._database.executemany("INSERT INTO owned VALUES (?, ?, ?)", rows)
        self._database.executemany("INSERT INTO citations VALUES (?, ?, ?)", citations)
        self._waiting, self._alone, self._buffered = {}, [], 0

    def patients(self) -> Iterator[str]:
        query = """SELECT coalesce(patient, owner) AS who FROM owned LEFT JOIN patients ON name = owner
                   WHERE is_outline GROUP BY who ORDER BY min(owned.rowid)"""
        return (patient for (patient,) in self._database.execute(query))

    def names_of(self, patient: str) -> list[str]:
        rows = self._database.execute("SELECT name FROM patients WHERE patient = ?", (patient,))
        return list(dict.fromkeys([patient, *(name for (name,) in rows)]))

    def owned_by(self, owners: Sequence[str], *, outline: bool) -> Iterator[Item]:
        """The outline is the Patient and the Encounters, which is all that it takes to list the stays."""
        query = "SELECT items FROM owned WHERE owner IN (SELECT value FROM json_each(?)) AND is_outline = ?"
        rows = self._database.execute(query, (msgspec.json.encode(owners).decode(), outline))
        return chain.from_iterable(_ITEMS.decode(items) for (items,) in rows)

    def shared(self, name: str, file: str) -> Item | None:
        """Bundles reuse short ids, so the one in the file that asks comes first."""
        query = "SELECT item FROM shared WHERE name = ? ORDER BY file = ? DESC, rowid DESC LIMIT 1"
        row = self._database.execute(query, (name, file)).fetchone()
        return _ITEM.decode(row[0]) if row else None

    def cited_by_others(self, encounters: Sequence[str], owners: Sequence[str]) -> int:
        query, ours = "SELECT owner, count FROM citations WHERE encounter = ?", {*owners, *encounters}
        rows = (row for encounter in encounters for row in self._database.execute(query, (encounter,)))
        return sum(count for owner, count in rows if owner not in ours)


def names_of(item: Item, resource_id: str) -> tuple[str, ...]:
    name, address = f"{item[0]}/{resource_id}", item[3] and normalised(item[3])
    if resource_id:
        return (name, address) if address and address != name else (name,)
    return (address,) if address else ()
