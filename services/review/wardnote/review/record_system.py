"""Files one signed document in the hospital's record system, over FHIR or MLLP. Sending it again adds nothing."""

import asyncio
import re
import ssl
from collections.abc import Callable
from typing import Any, Protocol
from urllib.parse import quote, urlsplit

import hl7
import httpx
from hl7.mllp import open_hl7_connection

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.export_marker import FHIR_IDENTIFIER_SYSTEM
from wardnote.review.exports.export import Export
from wardnote.review.exports.fhir import Resource, document_reference
from wardnote.review.exports.mdm import mdm_message

TIMEOUT_SECONDS = 20
FHIR_SCOPE = "system/Patient.read system/Encounter.read system/DocumentReference.read system/DocumentReference.write"


class RecordSystem(Protocol):
    def file(self, export: Export) -> None: ...


class MllpReceiver:
    """Every attempt carries the same MSH-10 and TXA-12, by which a receiver knows a repeat."""

    def __init__(self, url: str, trusted: ssl.SSLContext) -> None:
        self._url = urlsplit(url)
        self._tls = trusted if self._url.scheme == "mllps" else None

    def file(self, export: Export) -> None:
        try:
            answer = asyncio.run(asyncio.wait_for(self._send(mdm_message(export)), TIMEOUT_SECONDS))
            code, answered = answer["MSA.F1"], answer["MSA.F2"]
        except (OSError, EOFError, LookupError, ValueError, hl7.exceptions.HL7Exception):
            raise UnavailableError("the record system sent no acknowledgement") from None
        if code not in ("AA", "CA") or answered != export.id:
            raise InputError("the record system did not accept the message")

    async def _send(self, message: str) -> Any:
        reader, writer = await open_hl7_connection(
            self._url.hostname,
            self._url.port,
            encoding="utf-8",
            encoding_errors="replace",
            ssl=self._tls,
        )
        try:
            writer.writeblock(message.encode())
            await writer.drain()
            return await reader.readmessage()
        finally:
            writer.close()


class FhirServer:
    def __init__(self, url: str, client: httpx.Client, token: Callable[[], str] | None) -> None:
        self._url, self._client, self._token = url, client, token

    def file(self, export: Export) -> None:
        # Asked first as well as sent conditionally, because some servers ignore If-None-Exist.
        if self._document(export.id):
            return
        patient, encounter = self._chart(export)
        resource = document_reference(export)
        resource["subject"]["reference"] = f"Patient/{patient['id']}"
        resource["context"]["encounter"][0]["reference"] = f"Encounter/{encounter['id']}"
        if export.appends and (note := self._document(export.appends)):
            resource["relatesTo"][0]["target"]["reference"] = f"DocumentReference/{note['id']}"
        condition = "identifier=" + quote(f"{FHIR_IDENTIFIER_SYSTEM}|{export.id}", safe=":")
        headers = {"If-None-Exist": condition, "Content-Type": "application/fhir+json"}
        self._post("DocumentReference", json=resource, headers=headers)

    def _document(self, document_id: str) -> Resource | None:
        found = self._search("DocumentReference", identifier=f"{FHIR_IDENTIFIER_SYSTEM}|{document_id}")
        return next((resource for resource in found if document_id in _identifiers(resource)), None)

    def _chart(self, export: Export) -> tuple[Resource, Resource]:
        """The one patient who has this number, birth date and encounter. A note must never land in another chart."""
        body = export.body
        birth_date = body.birth_date and body.birth_date.isoformat()
        charts = [
            (patient, encounter)
            for patient in self._named("Patient", body.header.record_number or body.stay.patient_id)
            if not birth_date or patient.get("birthDate") == birth_date
            for encounter in self._named("Encounter", body.stay.encounter_id, patient=patient["id"])
            if encounter.get("subject", {}).get("reference", "").endswith(f"Patient/{patient['id']}")
        ]
        if len(charts) != 1:
            raise InputError(f"{len(charts)} charts in the record system match the patient and the encounter")
        return charts[0]

    def _named(self, kind: str, name: str, **within: str) -> list[Resource]:
        """By identifier, or else by id. Answers are checked, since a server may ignore a search parameter."""
        literal = re.sub(r"[\\,|$]", r"\\\g<0>", name)
        by_identifier = [one for one in self._search(kind, identifier=literal, **within) if name in _identifiers(one)]
        return by_identifier or [one for one in self._search(kind, _id=literal, **within) if one["id"] == name]

    def _search(self, kind: str, **parameters: str) -> list[Resource]:
        # By POST, which keeps the patient's number out of the server's access log.
        entries = self._post(f"{kind}/_search", data=parameters).json().get("entry", [])
        return [entry["resource"] for entry in entries if entry.get("resource", {}).get("resourceType") == kind]

    def _post(self, path: str, headers: dict[str, str] | None = None, **request: Any) -> httpx.Response:
        headers = {"Accept": "application/fhir+json"} | (headers or {})
        try:
            if self._token:
                headers["Authorization"] = f"Bearer {self._token()}"
            response = self._client.post(f"{self._url}/{path}", headers=headers, **request)
        except httpx.HTTPError:
            raise UnavailableError("the record system cannot be reached") from None
        if not response.is_success:
            raise UnavailableError(f"the record system answered {response.status_code} to {path}")
        return response


def _identifiers(resource: Resource) -> list[str]:
    return [identifier.get("value") for identifier in resource.get("identifier", [])]
