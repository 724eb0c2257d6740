"""Subscription notifications as events: R4's plain and backported forms, and R5's."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from wardnote.core.errors import InputError
from wardnote.core.events import EventType, StayEvent, event_of
from wardnote.core.export_marker import is_exported_text
from wardnote.core.settings import Settings
from wardnote.ingestion.fhir.datatypes import (
    NO_META,
    NO_REFERENCE,
    Coding,
    Concept,
    Element,
    Identifier,
    Meta,
    Reference,
    decode,
    fault_of,
    normalised,
)
from wardnote.ingestion.fhir.encounters import is_inpatient
from wardnote.ingestion.fhir.record import parse_time
from wardnote.ingestion.fhir.resources import DECODERS, Document, DocumentReference, Encounter, Resource
from wardnote.ingestion.fhir.spool import MAX_BUNDLE_DEPTH, type_of
from wardnote.ingestion.standards.documents import document_text, from_base64

_FINISHED = ("finished", "discharged", "completed")  # R5 has the last two


class _Entry(Element, frozen=True):
    full_url: str = ""
    resource: msgspec.Raw = msgspec.Raw()


class _Bundle(Element, frozen=True):
    meta: Meta = NO_META
    timestamp: str = ""
    entry: tuple[_Entry, ...] = ()


class _Parameter(Element, frozen=True):
    name: str = ""
    value_code: str = ""
    value_reference: Reference = NO_REFERENCE
    part: "tuple[_Parameter, ...]" = ()


class _Happening(Element, frozen=True):
    focus: Reference = NO_REFERENCE


class _Status(Element, frozen=True):
    """R5's SubscriptionStatus, or the Parameters that stand for it in R4."""

    type: str = ""
    notification_event: tuple[_Happening, ...] = ()
    parameter: tuple[_Parameter, ...] = ()

    def focuses(self) -> list[str]:
        parts = (part for parameter in self.parameter for part in parameter.part if part.name == "focus")
        references = [*(event.focus for event in self.notification_event), *(part.value_reference for part in parts)]
        return [reference.key("Encounter") for reference in references]

    def kind(self) -> str:
        return self.type or next((entry.value_code for entry in self.parameter if entry.name == "type"), "")


class _Earlier(Element, frozen=True):
    status: str = ""


class _Visit(Element, frozen=True):
    """What R4's Encounter and R5's have in common."""

    id: str = ""
    meta: Meta = NO_META
    status: str = ""
    status_history: tuple[_Earlier, ...] = ()
    identifier: tuple[Identifier, ...] = ()
    class_: Coding | tuple[Concept, ...] = msgspec.field(default=(), name="class")
    part_of: Reference = NO_REFERENCE


_BUNDLE, _STATUS, _VISIT = map(msgspec.json.Decoder, (_Bundle, _Status, _Visit))


def events_of(body: bytes, source: str, settings: Settings) -> list[StayEvent]:
    """A notification only names stays. What a draft says is always read from the configured source."""
    body = body.removeprefix(b"\xef\xbb\xbf")
    try:
        if not body.strip() or not type_of(body):
            raise InputError(
                "a notification must be a FHIR Bundle or resource in JSON, with at least the id of its focus"
            )
        found = list(_happenings(body, "", settings, 0))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"the notification cannot be read: {fault_of(error)}") from None
    events = []
    for encounter_id, kind, written in dict.fromkeys(found):
        time = parse_time(written) or datetime.now(UTC)
        fields = {"source": source, "encounter_id": encounter_id, "type": kind.value, "time": time.isoformat()}
        events.append(event_of(fields | {"id": hashlib.sha256(body).hexdigest()[:32]}))
    return events


def _happenings(
    data: bytes | msgspec.Raw, sent: str, settings: Settings, depth: int
) -> Iterator[tuple[str, EventType, str]]:
    kind = type_of(data)
    if kind == "Bundle":
        yield from _in_bundle(decode(_BUNDLE, data), sent, settings, depth)
    elif kind == "Encounter":
        visit: _Visit = decode(_VISIT, data)
        if visit.id and not visit.meta.marks_our_export:
            stay, happened = _about(visit, settings)
            yield stay, happened, visit.meta.last_updated or sent
    elif kind in DECODERS:
        resource = decode(DECODERS[kind], data)
        if not _is_ours(resource):
            for name in (reference.key("Encounter") for reference in resource.encounters()):
                if name.startswith("Encounter/"):
                    yield name.removeprefix("Encounter/"), EventType.RECORD_CHANGED, resource.meta.last_updated or sent


def _in_bundle(bundle: _Bundle, sent: str, settings: Settings, depth: int) -> Iterator[tuple[str, EventType, str]]:
    if depth >= MAX_BUNDLE_DEPTH:
        raise InputError(f"bundles are nested more than {MAX_BUNDLE_DEPTH} deep")
    sent, entries = bundle.timestamp or sent, list(bundle.entry)
    if bundle.meta.marks_our_export or not entries:
        return
    focuses: list[str] = []
    if entries[0].resource and type_of(entries[0].resource) in ("Parameters", "SubscriptionStatus"):
        status: _Status = decode(_STATUS, entries.pop(0).resource)
        if status.kind() not in ("event-notification", "query-event"):
            return
        focuses = [name for name in status.focuses() if name]
    given = set()
    for entry in entries:
        name = normalised(entry.full_url)
        if entry.resource:
            own = (
                f"{type_of(entry.resource)}/{decode(_VISIT, entry.resource).id}"
                if type_of(entry.resource) == "Encounter"
                else name
            )
            given |= {name, own}
            # An Encounter that only comes along with the focus has not itself changed.
            if not focuses or {name, own} & set(focuses) or not own.startswith("Encounter/"):
                yield from _happenings(entry.resource, sent, settings, depth + 1)
    for name in focuses or [normalised(entry.full_url) for entry in entries]:
        # With only an id to go by, the subscription's own filter is what says that this is a discharge.
        if name.startswith("Encounter/") and name not in given:
            yield name.removeprefix("Encounter/"), EventType.DISCHARGE, sent


def _about(visit: _Visit, settings: Settings) -> tuple[str, EventType]:
    """The stay that an Encounter's change bears on, and how."""
    written = visit.class_
    classes = [written] if isinstance(written, Coding) else [coding for concept in written for coding in concept.coding]
    if classes and not any(
        is_inpatient(Encounter(class_=item, identifier=visit.identifier), settings) for item in classes
    ):
        return visit.id, EventType.RECORD_CHANGED
    parent = visit.part_of.key("Encounter")
    if parent.startswith("Encounter/") and any(item.code == "ACUTE" for item in classes):
        return parent.removeprefix("Encounter/"), EventType.RECORD_CHANGED
    if visit.status in _FINISHED:
        return visit.id, EventType.DISCHARGE
    reopened = any(earlier.status in _FINISHED for earlier in visit.status_history)
    withdrawn = reopened or visit.status in ("cancelled", "entered-in-error")
    return visit.id, EventType.DISCHARGE_CANCELLED if withdrawn else EventType.RECORD_CHANGED


def _is_ours(resource: Resource) -> bool:
    if not isinstance(resource, Document):
        return resource.meta.marks_our_export
    for content in resource.content if isinstance(resource, DocumentReference) else ():
        with suppress(InputError):
            if is_exported_text(document_text(from_base64(content.attachment.data), content.attachment.content_type)):
                return True
    return resource.is_our_export
