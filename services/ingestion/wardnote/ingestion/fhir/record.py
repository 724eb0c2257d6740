"""One patient's resources, each in its latest version, and the references between them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any, TypeVar

import msgspec

from wardnote.ingestion.fhir.resources import DECODERS, Identified, Patient, Reference, Resource, decode, fault_of
from wardnote.ingestion.fhir.spool import Item, names_of, type_of
from wardnote.ingestion.standards.clock import Clock

R = TypeVar("R", bound=Resource)

# Finds what no patient owns, by the name that a reference gives, the reference as written, and the file that asks.
Finder = Callable[[str, str, str], Resource | None]


def decode_item(item: Item) -> Resource:
    kind, file, place, address, data = item
    resource: Resource = decode(DECODERS[kind], data)
    resource.file, resource.source = file, f"{file}:{place}"
    resource.names = names_of(item, resource.id) if address or not resource.id else (f"{kind}/{resource.id}",)
    return resource


class Record:
    def __init__(self, find: Finder) -> None:
        self.unreadable: list[tuple[Item, str]] = []
        self.namesakes: list[Patient] = []  # versions of the Patient that seem to be other people
        self._find = find
        self._named: dict[str, Resource] = {}
        self._by_type: defaultdict[type[Resource], dict[str, Any]] = defaultdict(dict)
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
            if names and (other := named.get(names[0])):
                if isinstance(resource, Patient) and isinstance(other, Patient) and _differ(resource, other):
                    self.namesakes += (other, resource)
                names = tuple(dict.fromkeys(names + other.names))
                resource = max(resource, other, key=_recency)
                resource.names = names
            for name in names:
                named[name] = resource
            by_type[type(resource)][names[0] if names else resource.source] = resource
            if isinstance(resource, Identified):
                known_as = tuple(own.key(item[0]) for own in resource.identifiers if own.value)
                resource.names += tuple(name for name in known_as if named.setdefault(name, resource) is resource)

    def all(self, kind: type[R], *, in_error: bool = False) -> list[R]:
        if (kind, in_error) not in self._lists:
            found = self._by_type[kind].values()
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
        self[text] = time
        return time


def is_date(text: str) -> bool:
    return len(text) <= len("2026-03-01")
