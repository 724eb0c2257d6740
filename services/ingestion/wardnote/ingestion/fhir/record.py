"""One patient's resources, each in its latest version, and the references between them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any, TypeVar

import msgspec

from wardnote.ingestion.fhir.datatypes import Reference, decode, fault_of
from wardnote.ingestion.fhir.resources import DECODERS, Identified, Patient, Resource
from wardnote.ingestion.fhir.spool import Item, names_of, type_of
from wardnote.ingestion.standards.clock import Clock

R = TypeVar("R", bound=Resource)
_IDENTIFIED = {"Patient", "Encounter", "DocumentReference", "Composition"}
_NO_DAY = re.compile(r"\d{4}(-\d\d)?|(0|9999).{3,}-\d\d.*")

# Finds what no patient owns, by the name that a reference gives, the reference as written, and the file that asks.
Finder = Callable[[str, str, str], Resource | None]


def decode_item(item: Item) -> Resource:
    kind, file, place, address, data = item
    try:
        resource: Resource = DECODERS[kind].decode(data)
    except msgspec.ValidationError:
        resource = decode(DECODERS[kind], data)
    resource.file, resource.source = file, f"{file}:{place}"
    resource.names = names_of(item, resource.id) if address or not resource.id else (f"{kind}/{resource.id}",)
    return resource


class Record:
    def __init__(self, find: Finder) -> None:
        self.unreadable: list[tuple[Item, str]] = []
        self.namesakes: list[Patient] = []  # versions of the Patient that seem to be other people
        self._find = find
        self._named: dict[str, Resource] = {}
        self._by_type: defaultdict[type[Resource], list[Any]] = defaultdict(list)
        self._lists: dict[tuple[type[Resource], bool], list[Any]] = {}

    def add(self, items: Iterable[Item]) -> None:
        named, by_type = self._named, self._by_type
        self._lists.clear()
        for item in items:
            try:
                resource = decode_item(item)
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                self.unreadable.append((item, fault_of(error)))
                continue
            names = resource.names
            if len(names) == 1 and named.setdefault(names[0], resource) is resource and item[0] not in _IDENTIFIED:
                by_type[type(resource)].append(resource)
            else:
                self._add_under_every_name(resource, item[0])

    def _add_under_every_name(self, resource: Resource, kind: str) -> None:
        other = self._named.get(resource.names[0], resource) if resource.names else resource
        if other is not resource:
            if isinstance(resource, Patient) and isinstance(other, Patient) and _differ(resource, other):
                self.namesakes += (other, resource)
            if _recency(resource) < _recency(other):
                resource, other = other, resource
            else:
                self._by_type[type(resource)].append(resource)
            resource.names = tuple(dict.fromkeys(resource.names + other.names))
            other.outdated = True
        else:
            self._by_type[type(resource)].append(resource)
        for name in resource.names:
            self._named[name] = resource
        for own in resource.identifiers if isinstance(resource, Identified) else ():
            name = own.key(kind)
            if own.value and self._named.setdefault(name, resource) is resource and name not in resource.names:
                resource.names += (name,)

    def all(self, kind: type[R], *, in_error: bool = False) -> list[R]:
        if (kind, in_error) not in self._lists:
            found = (item for item in self._by_type[kind] if not item.outdated)
            self._lists[kind, in_error] = [item for item in found if in_error or item.status != "entered-in-error"]
        return self._lists[kind, in_error]

    def resolve(self, reference: Reference, kind: type[R], holder: Resource) -> R | None:
        name = reference.key(kind.__name__)
        if name.startswith("#"):
            found = _contained(name[1:], holder)
        else:
            found = self._named.get(name) or (self._find(name, reference.reference, holder.file) if name else None)
        return found if isinstance(found, kind) and found.status != "entered-in-error" else None

    def owned(self, reference: Reference, kind: type[R]) -> R | None:
        found = self._named.get(reference.key(kind.__name__))
        return found if isinstance(found, kind) else None


def _contained(local_id: str, holder: Resource) -> Resource | None:
    for raw in holder.contained:
        if (kind := type_of(raw)) in DECODERS:
            resource: Resource = decode(DECODERS[kind], raw)
            if resource.id == local_id:
                # Contained resources refer to each other through their container.
                resource.contained, resource.file, resource.source = holder.contained, holder.file, holder.source
                return resource
    return None


def _differ(one: Patient, other: Patient) -> bool:
    pairs = ((one.birth_date, other.birth_date), (one.full_name, other.full_name))
    return all(left and right and left != right for left, right in pairs)


def _recency(resource: Resource) -> tuple[datetime, int]:
    updated, version = parse_time(resource.meta.last_updated), resource.meta.version_id
    instant = updated.replace(tzinfo=updated.tzinfo or UTC) if updated else datetime.min.replace(tzinfo=UTC)
    return instant, int(version) if version.isdecimal() and len(version) < 20 else 0


def parse_time(text: str) -> datetime | None:
    """None unless it gives at least a day, within the years that are not placeholders for "never"."""
    try:
        return datetime.fromisoformat(text) if "1800" <= text < "3" and text[4:5] == "-" else None
    except ValueError:
        return None


class Times(dict[str, datetime | None]):
    """Times as written, on one stay's clock. A record repeats few of them many times."""

    def __init__(self, clock: Clock) -> None:
        self.malformed = 0
        self._clock = clock
        self._as_written: set[str] = set()  # offsets that the clock leaves alone, which spares most conversions

    def __missing__(self, text: str) -> datetime | None:
        if text[-6:] in self._as_written:
            time = parse_time(text[:19])
        elif time := parse_time(text):
            if (
                time.tzinfo
                and len(text) >= len("2026-03-01T14:30:00-05:00")
                and text[-3] == ":"
                and self._clock.keeps(time)
            ):
                self._as_written.add(text[-6:])
            time = self._clock.local(time)
        elif text and not _NO_DAY.fullmatch(text):
            self.malformed += 1
        self[text] = time
        return time


def is_date(text: str) -> bool:
    return len(text) <= len("2026-03-01")
