"""FHIR R4: a DocumentReference with the note's text, and a document Bundle with a Composition."""

import base64
import re
import uuid
from html import escape
from typing import Any

from wardnote.core.export_marker import FHIR_IDENTIFIER_SYSTEM, FHIR_TAG_CODE, FHIR_TAG_SYSTEM
from wardnote.review.content import SECTIONS
from wardnote.review.exports.export import LOINC_DISCHARGE_SUMMARY, Export, plain_text

Resource = dict[str, Any]

_LOINC = "http://loinc.org"
_SECTION_CODES = {SECTIONS["hospital_course"]: "8648-8", SECTIONS["discharge_instructions"]: "8653-8"}
_SUMMARY = {"coding": [{"system": _LOINC, "code": LOINC_DISCHARGE_SUMMARY, "display": "Discharge summary"}]}
_META = {"tag": [{"system": FHIR_TAG_SYSTEM, "code": FHIR_TAG_CODE}]}
_CLINICAL_NOTE = {
    "system": "http://hl7.org/fhir/us/core/CodeSystem/us-core-documentreference-category",
    "code": "clinical-note",
}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def document_reference(export: Export) -> Resource:
    """The patient and the encounter are named by identifier: their ids on some server are not known here."""
    header, stay = export.body.header, export.body.stay
    attachment = {
        "contentType": "text/plain; charset=utf-8",
        "title": export.title,
        "data": base64.b64encode(plain_text(export).encode()).decode(),
    }
    signers = [{"display": signature.name} for signature in export.signatures]
    return _filled(
        resourceType="DocumentReference",
        meta=_META,
        identifier=[_identifier(export.id)],
        status="current",
        docStatus=_status(export),
        type=_SUMMARY,
        category=[{"coding": [_CLINICAL_NOTE]}],
        subject=_filled(type="Patient", identifier=_patient_identifier(export), display=header.name),
        date=export.time.isoformat(),
        author=signers[:1],
        authenticator=export.is_final and signers[-1],
        relatesTo=export.appends and [{"code": "appends", "target": {"identifier": _identifier(export.appends)}}],
        description=export.title,
        content=[{"attachment": attachment}],
        context={"encounter": [{"type": "Encounter", "identifier": {"value": stay.encounter_id}}]},
    )


def document_bundle(export: Export) -> Resource:
    header, stay = export.body.header, export.body.stay

    def link(name: str) -> Resource:
        return {"reference": uuid.uuid5(uuid.NAMESPACE_URL, f"{FHIR_IDENTIFIER_SYSTEM}:{export.id}:{name}").urn}

    signers = {
        f"signer{n}": {"resourceType": "Practitioner", "name": [{"text": signature.name}]}
        for n, signature in enumerate(export.signatures)
    }
    authors = signers or {"device": {"resourceType": "Device", "deviceName": [{"name": "wardnote", "type": "other"}]}}
    attesters = [
        {
            "mode": "legal" if export.is_final and n == len(signers) - 1 else "professional",
            "time": signature.time.isoformat(),
            "party": link(f"signer{n}"),
        }
        for n, signature in enumerate(export.signatures)
    ]
    sections = [
        _filled(
            title=title,
            code=title in _SECTION_CODES and {"coding": [{"system": _LOINC, "code": _SECTION_CODES[title]}]},
            text=_narrative(text),
        )
        for title, text in export.parts()
    ]
    # Dates alone: the record's times are on the hospital's clock, and FHIR wants an offset with any time.
    start, end = (time and time.date().isoformat() for time in (stay.start, stay.end))
    resources = {
        "composition": _filled(
            resourceType="Composition",
            meta=_META,
            text=_narrative(f"{export.signed}\n{export.mark}"),
            identifier=_identifier(export.id),
            status=_status(export),
            type=_SUMMARY,
            subject=link("patient"),
            encounter=link("encounter"),
            date=export.time.isoformat(),
            author=[link(next(iter(authors)))],
            title=export.title,
            attester=attesters,
            section=sections,
        ),
        "patient": _filled(
            resourceType="Patient",
            identifier=[_patient_identifier(export)],
            name=header.name and [{"text": header.name}],
            gender=stay.sex,
            birthDate=export.body.birth_date and export.body.birth_date.isoformat(),
        ),
        "encounter": _filled(
            resourceType="Encounter",
            identifier=[{"value": stay.encounter_id}],
            status="finished" if end else "in-progress",
            subject=link("patient"),
            period=_filled(start=start, end=end) if (start or "") <= (end or "9") else None,
            **{"class": {"system": "http://terminology.hl7.org/CodeSystem/v3-ActCode", "code": "IMP"}},
        ),
        **authors,
    }
    return {
        "resourceType": "Bundle",
        "meta": _META,
        "identifier": _identifier(export.addenda[-1].id if export.addenda else export.id),
        "type": "document",
        "timestamp": export.time.isoformat(),
        "entry": [{"fullUrl": link(name)["reference"], "resource": resource} for name, resource in resources.items()],
    }


def _status(export: Export) -> str:
    return "preliminary" if not export.is_final else "amended" if export.addenda else "final"


def _identifier(export_id: str) -> Resource:
    return {"system": FHIR_IDENTIFIER_SYSTEM, "value": export_id}


def _patient_identifier(export: Export) -> Resource:
    return {"value": export.body.header.record_number or export.body.stay.patient_id or "unknown"}


def _narrative(text: str) -> Resource:
    paragraphs = escape(_NOT_IN_XML.sub(" ", text)).replace("\n\n", "</p><p>").replace("\n", "<br/>")
    return {"status": "additional", "div": f'<div xmlns="http://www.w3.org/1999/xhtml"><p>{paragraphs}</p></div>'}


def _filled(**fields: object) -> Resource:
    """FHIR forbids empty values."""
    return {name: value for name, value in fields.items() if value}
