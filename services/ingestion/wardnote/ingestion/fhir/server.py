"""Fetches one stay from a live FHIR server."""

import base64
import re
from functools import lru_cache

import msgspec

from wardnote.core.errors import InputError
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.ingestion.checks import finish_log
from wardnote.ingestion.fhir.client import FhirClient, RefusedError
from wardnote.ingestion.fhir.datatypes import decode, fault_of
from wardnote.ingestion.fhir.export import Export
from wardnote.ingestion.fhir.resources import DECODERS, Encounter
from wardnote.ingestion.fhir.spool import Spool, type_of
from wardnote.ingestion.reader import Report

_SEARCHED = (
    "Encounter", "Condition", "Observation", "DiagnosticReport", "Procedure", "MedicationRequest",
    "MedicationAdministration", "MedicationStatement", "AllergyIntolerance", "ServiceRequest", "Appointment",
    "DocumentReference",
)  # fmt: skip
_FOLLOWED = re.compile(r"(?:^|/)(Medication|Location|Binary|Specimen|Practitioner)/[^/?#]+(/_history/[^/?#]+)?$")
_ID = re.compile(r"(?!\.+$)[A-Za-z0-9._-]{1,256}")
_PAGE_SIZE = "500"
_FILE = "fhir"

_clients: dict[tuple[str, str], FhirClient] = {}


class _Entry(msgspec.Struct):
    resource: msgspec.Raw = msgspec.Raw()


class _Found(msgspec.Struct):
    entry: list[_Entry] = []


def fetch_log(url: str, encounter_id: str, settings: Settings) -> Log:
    """Raises UnavailableError where a later try may do better, and InputError where it will not."""
    # A worker keeps its connections and its token from one stay to the next.
    key = (url, repr(settings.model_dump()) + (settings.fhir_token.get_secret_value() if settings.fhir_token else ""))
    client = _clients.get(key) or _clients.setdefault(key, FhirClient(url, settings))
    try:
        return finish_log(_Fetch(client, settings).log(encounter_id))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"an answer of the FHIR server cannot be read: {fault_of(error)}") from None


class _Fetch:
    def __init__(self, client: FhirClient, settings: Settings) -> None:
        self._client, self._report = client, Report()
        self._spool = Spool(self._report)
        self._export = Export(self._spool, settings, lru_cache(None)(self._follow))

    def log(self, encounter_id: str) -> Log:
        data = self._encounter(encounter_id)
        self._spool.add(data, _FILE, "Encounter")
        subject = decode(DECODERS["Encounter"], data).subject
        if self._client.address(subject.reference) is None:
            raise InputError("the Encounter's Patient is not on the configured FHIR server")
        patient = subject.key("Patient")
        if not patient.startswith("Patient/") or not _ID.fullmatch(patient_id := patient.removeprefix("Patient/")):
            raise InputError("the Encounter does not refer to a Patient by id")
        self._spool.add(self._client.get(patient, "the Patient").body, _FILE, "Patient")
        for kind in _SEARCHED:
            try:
                self._search(kind, patient_id)
            except RefusedError as error:
                self._export.warnings.append(f"This draft was made without {kind} resources: {error}.")
        self._spool.flush()
        if not self._export.find_stays([encounter_id], self._report):
            raise InputError("the FHIR server answered with another Encounter than the one asked for")
        return self._export.log(encounter_id)

    def _encounter(self, encounter_id: str) -> bytes:
        """By its id, or else by its identifier, such as the visit number of an ADT feed."""
        if _ID.fullmatch(own_id := encounter_id.removeprefix("Encounter/")):
            try:
                return self._client.get(f"Encounter/{own_id}", "the Encounter").body
            except RefusedError as error:
                if error.status not in (400, 404):
                    raise
        found: list[tuple[bytes, Encounter]] = []
        for page in self._client.search("Encounter", identifier=re.sub(r"([\\,$|])", r"\\\1", encounter_id)):
            for entry in msgspec.json.decode(page, type=_Found).entry:
                if entry.resource and type_of(entry.resource) == "Encounter":
                    found.append((bytes(entry.resource), decode(DECODERS["Encounter"], entry.resource)))
        found = [item for item in found if any(own.value == encounter_id for own in item[1].identifiers)]
        if not found:
            raise InputError("the FHIR server has no Encounter with this id or identifier")
        if len({encounter.subject.key("Patient") for _, encounter in found}) > 1:
            raise InputError("conflict: this identifier is given to encounters of different patients")
        return found[0][0]

    def _search(self, kind: str, patient_id: str) -> None:
        try:
            self._add_pages(kind, patient=patient_id)
        except RefusedError as error:
            if kind != "Observation" or error.status not in (400, 422):
                raise
            for category in ("laboratory", "vital-signs"):  # all that US Core obliges a server to answer
                self._add_pages(kind, patient=patient_id, category=category)

    def _add_pages(self, kind: str, **parameters: str) -> None:
        for page in self._client.search(kind, **parameters, _count=_PAGE_SIZE):
            self._spool.add(page, _FILE, kind)

    def _follow(self, reference: str) -> None:
        """What cannot be had is left out, and whoever needed it says so in the draft."""
        target = _FOLLOWED.search(reference)
        if not target or self._client.address(reference) is None:
            return
        try:
            reply = self._client.get(reference, target[1])
        except InputError:
            return
        body, content_type = reply.body, reply.headers.get("content-type", "")
        if target[1] == "Binary" and "json" not in content_type:  # the document itself, not a resource that holds it
            binary = {"resourceType": "Binary", "contentType": content_type, "data": base64.b64encode(body).decode()}
            body = msgspec.json.encode(binary)
        if type_of(body) == target[1]:
            self._spool.share((target[1], _FILE, target[1], reference, body))
