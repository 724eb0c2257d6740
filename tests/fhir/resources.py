"""Writes FHIR resources for one synthetic stay, `e1` of patient `p1`."""

import base64
import json

from wardnote.core.settings import load_settings
from wardnote.ingestion.reader import Report
from wardnote.ingestion.sources import read_logs

LOINC, SNOMED = "http://loinc.org", "http://snomed.info/sct"


def at(day, hour=9, minute=0):
    return f"2026-03-{day:02}T{hour:02}:{minute:02}:00-05:00"


def concept(code, display="", system="urn:example:local"):
    return {"coding": [{"system": system, "code": code} | ({"display": display} if display else {})]}


def ref(target):
    return {"reference": target}


def resource(kind, name, /, **elements):
    """An element that is None is left out."""
    usual = {"resourceType": kind, "id": name, "subject": ref("Patient/p1"), "encounter": ref("Encounter/e1")}
    return {key: value for key, value in (usual | elements).items() if value is not None}


def patient(name="p1", /, **elements):
    usual = {"gender": "female", "birthDate": "1950-03-02", "name": [{"family": "Synthetic", "given": ["Pat"]}]}
    number = {"identifier": [{"type": concept("MR"), "system": "urn:example:mrn", "value": f"MRN-{name}"}]}
    return resource("Patient", name, subject=None, encounter=None, **usual | number | elements)


def encounter(name="e1", kind="IMP", start=1, end=5, to="home", **elements):
    usual = {
        "status": "finished",
        "class": {"code": kind},
        "identifier": [{"system": "urn:example:visit", "value": f"V-{name}"}],
        "period": {"start": at(start), "end": at(end, 11)},
        "hospitalization": to and {"dischargeDisposition": concept(to)},
    }
    return resource("Encounter", name, encounter=None, **usual | elements)


def potassium(name="k1", value=6.1, **elements):
    usual = {
        "status": "final",
        "category": [concept("laboratory")],
        "code": concept("2823-3", "Potassium", LOINC),
        "effectiveDateTime": at(2),
        "valueQuantity": value and {"value": value, "unit": "mmol/L"},
    }
    return resource("Observation", name, **usual | elements)


def request(name, drug, category="inpatient", **elements):
    usual = {"status": "active", "intent": "order", "authoredOn": at(5), "category": [concept(category)]}
    return resource(
        "MedicationRequest", name, **usual | {"medicationCodeableConcept": drug and {"text": drug}} | elements
    )


def attached(data, content_type="text/plain"):
    return {
        "contentType": content_type,
        "data": base64.b64encode(data.encode() if isinstance(data, str) else data).decode(),
    }


def note(name, attachment, **elements):
    usual = {
        "status": "current",
        "type": concept("11506-3", "Progress note", LOINC),
        "date": at(3),
        "context": {"encounter": [ref("Encounter/e1")]},
        "content": [{"attachment": attached(attachment) if isinstance(attachment, str) else attachment}],
    }
    return resource("DocumentReference", name, encounter=None, **usual | elements)


def bundle(*resources, kind="collection"):
    return {"resourceType": "Bundle", "type": kind, "entry": [{"resource": item} for item in resources]}


def read_path(path, encounters=(), report=None, **settings):
    return list(read_logs([path], encounters, load_settings(**settings), report or Report()))


def read(folder, *resources, **options):
    (folder / "bundle.json").write_text(json.dumps(bundle(*resources), indent=1))
    return read_path(folder / "bundle.json", **options)


def stay_with(folder, *resources, **options):
    """The log of `e1`. A Patient or an Encounter among the resources replaces the usual one."""
    [log] = read(folder, patient(), encounter(), *resources, encounters=["e1"], **options)
    assert hasattr(log, "stay"), log
    return log


def of_kind(log, kind):
    return [event for event in log.events if event.kind == kind]
