"""Sorts resources by patient on disk, so that memory holds one patient however large the export.

The database is SQLite's own temporary one: private, without a name, and gone when the process ends.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Raw

from wardnote.core.errors import InputError
from wardnote.ingestion.fhir.resources import (
    DECODERS,
    NO_META,
    Element,
    Meta,
    Participant,
    Reference,
    decode,
    normalised,
)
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


def type_of(data: bytes | Raw) -> str:
    return str(decode(_NAMED, data).resource_type)


class Spool:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(_SCHEMA)
        self._buffer: defaultdict[tuple[str, bool], list[Item]] = defaultdict(list)
        self._buffered = 0
        self._citations: Counter[tuple[str, str]] = Counter()
        self._counts: Counter[str] = Counter()

    def add(self, data: bytes, file: str, place: int | str, address: str = "", depth: int = 0) -> None:
        """Files a resource, or all that a bundle holds. Raises what the JSON decoder does."""
        try:
            head = _HEAD.decode(data)
        except msgspec.ValidationError:  # other types give these names to other shapes
            kind = type_of(data)
            head = decode(_HEAD, data) if kind in DECODERS else _Head(kind)
        kind = head.resource_type
        if kind not in DECODERS:
            if kind == "Bundle":
                self._add_bundle(data, file, depth)
            elif kind.isalpha() and len(kind) < 40:
                self._report.skip(kind, "this type adds nothing to a draft")
            else:
                self._report.skip(file, "JSON without a resourceType")
            return
        self._counts[kind] += 1
        item = (kind, file, place, address, data)
        subject = head.subject or head.patient
        owner = subject.key("Patient") if subject else self._owner_without_subject(item)
        cited = head.encounter or head.context
        if cited:
            for reference in head.context.encounter or (cited,) if head.context else (cited,):
                encounter = reference.key("Encounter")
                owner = owner or encounter
                self._citations[encounter, owner] += 1
        if owner:
            self._buffer[owner, kind in ("Patient", "Encounter")].append(item)
            self._buffered += len(data)
            if self._buffered > _BUFFER_BYTES:
                self.flush()
        else:
            self.share(item)

    def _owner_without_subject(self, item: Item) -> str:
        kind, data = item[0], item[4]
        if kind == "Appointment":
            actors = [entry.actor.key("Patient") for entry in decode(_ATTENDANCE, data).participant]
            patients = (actor for actor in actors if actor.startswith("Patient") or self._is_patient(actor))
            return next(patients, next(iter(actors), ""))
        if kind not in ("Patient", "Encounter"):
            return ""
        resource = decode(DECODERS[kind], data)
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
        rows = ((*key, msgspec.msgpack.encode(items)) for key, items in self._buffer.items())
        self._database.executemany("INSERT INTO owned VALUES (?, ?, ?)", rows)
        citations = ((*key, count) for key, count in self._citations.items())
        self._database.executemany("INSERT INTO citations VALUES (?, ?, ?)", citations)
        self._database.commit()
        for kind, count in self._counts.items():
            self._report.read(kind, count)
        for collection in (self._buffer, self._citations, self._counts):
            collection.clear()
        self._buffered = 0

    def patients(self) -> Iterator[str]:
        query = """SELECT coalesce(patient, owner) AS who FROM owned LEFT JOIN patients ON name = owner
                   WHERE is_outline GROUP BY who ORDER BY min(owned.rowid)"""
        return (patient for (patient,) in self._database.execute(query))

    def names_of(self, patient: str) -> list[str]:
        rows = self._database.execute("SELECT name FROM patients WHERE patient = ?", (patient,))
        return list(dict.fromkeys([patient, *(name for (name,) in rows)]))

    def owned_by(self, owners: Sequence[str], *, outline: bool) -> list[Item]:
        """The outline is the Patient and the Encounters, which is all that it takes to list the stays."""
        query = "SELECT items FROM owned WHERE owner = ? AND is_outline = ? ORDER BY rowid"
        rows = (row for owner in owners for row in self._database.execute(query, (owner, outline)))
        return [item for (items,) in rows for item in _ITEMS.decode(items)]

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
