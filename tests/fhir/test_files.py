import gzip
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.fhir.resources import (
    bundle,
    encounter,
    note,
    of_kind,
    patient,
    potassium,
    read,
    read_path,
    ref,
    resource,
    stay_with,
)
from wardnote.core.errors import Failure, InputError
from wardnote.ingestion.reader import Report

RESOURCES = [potassium(), potassium("k2", 4.2), note("n1", "Béhçet disease."), encounter(), patient()]
EXAMPLE = json.loads((Path(__file__).parents[2] / "examples/interfaces/stay.json").read_text())


def lines(resources):
    return "".join(json.dumps(item) + "\n" for item in resources)


def referring(template):
    text = re.sub(r'"reference": "(\w+)/(\w+)"', template, json.dumps(RESOURCES))
    return json.dumps(
        bundle() | {"entry": [{"fullUrl": f"urn:uuid:{item['id']}", "resource": item} for item in json.loads(text)]}
    )


def by_identifier(match):
    system, value = ("mrn", "MRN") if match[1] == "Patient" else ("visit", "V")
    return f"urn:example:{system}", f"{value}-{match[2]}"


SAVED_AS = {
    "one line": {"a.json": json.dumps(bundle(*RESOURCES))},
    "BOM and CRLF": {"a.json": "\ufeff" + json.dumps(bundle(*RESOURCES), indent=2).replace("\n", "\r\n")},
    "sorted keys": {"a.txt": json.dumps(bundle(*RESOURCES), indent=1, sort_keys=True)},
    "a list": {"a.json": json.dumps(RESOURCES, indent=1)},
    "single resources": {f"{index}.json": json.dumps(item, indent=1) for index, item in enumerate(RESOURCES)},
    "NDJSON": {"a.ndjson": lines(RESOURCES).replace("\n", "\r\n\r\n")},
    "two files of one type": {
        "Observation.0.ndjson": lines(RESOURCES[:1]),
        "Observation.1.ndjson.gz": lines(RESOURCES[1:]),
    },
    "the same twice": {"a.ndjson": lines(RESOURCES), "a.ndjson.gz": lines(RESOURCES)},
    "bundles in a bundle": {"a.json": json.dumps(bundle(bundle(*RESOURCES[:2]), bundle(*RESOURCES[2:])))},
    "nulls": {"a.ndjson": lines(item | {"meta": None, "issued": None} for item in RESOURCES)},
    "urn references": {"a.json": referring(r'"reference": "urn:uuid:\2"')},
    "absolute references": {"a.json": referring(r'"reference": "https://example.org/r4/\1/\2/_history/3"')},
    "conditional references": {
        "a.json": referring(lambda m: f'"reference": "{m[1]}?identifier={"|".join(by_identifier(m))}"')
    },
    "logical references": {
        "a.json": referring(lambda m: '"identifier": {{"system": "{}", "value": "{}"}}'.format(*by_identifier(m)))
    },
}


def content(log):
    return log.stay, log.header, log.warnings, [replace(event, source="", group="") for event in log.events]


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_form_gives_the_same_stay(tmp_path, form):
    [clean] = read(tmp_path, *RESOURCES)
    assert [event.value for event in of_kind(clean, "lab")] == [6.1, 4.2] and of_kind(clean, "note")
    (folder := tmp_path / "export").mkdir()
    for name, text in SAVED_AS[form].items():
        (folder / name).write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    assert list(map(content, read_path(folder))) == [content(clean)]


def test_citations_name_the_line_or_the_resource(tmp_path):
    (tmp_path / "a.ndjson").write_text(lines(RESOURCES))
    assert of_kind(read_path(tmp_path / "a.ndjson")[0], "lab")[1].source == "a.ndjson:2"
    assert of_kind(read(tmp_path, *RESOURCES)[0], "lab")[1].source == "bundle.json:Observation/k2"


def test_a_stay_is_named_by_its_id_or_its_identifier(tmp_path):
    assert [log.stay.encounter_id for log in read(tmp_path, *RESOURCES, encounters=["V-e1", "e1"])] == ["V-e1", "e1"]


def test_the_latest_version_wins_wherever_it_stands(tmp_path):
    old, new = (
        potassium(value=value, meta={"lastUpdated": f"2026-03-0{day}T10:00:00Z"}) for value, day in ((6.1, 2), (4.1, 3))
    )
    for order in ((old, new), (new, old)):
        assert [event.value for event in of_kind(stay_with(tmp_path, *order), "lab")] == [4.1]
    assert not of_kind(stay_with(tmp_path, new | {"status": "entered-in-error"}, old), "lab")
    history = bundle(old, kind="history")
    history["entry"].insert(0, {"request": {"method": "DELETE", "url": "Observation/k1"}})
    assert not of_kind(stay_with(tmp_path, history), "lab")


def test_what_cites_this_encounter_but_another_patient_is_left_out(tmp_path):
    log = stay_with(tmp_path, potassium(subject=ref("Patient/p2")), potassium("k2", 4.2, subject=None))
    assert [event.value for event in of_kind(log, "lab")] == [4.2]
    assert ["another patient" in warning for warning in log.warnings] == [True]


def test_ids_that_several_patients_share_are_never_merged(tmp_path):
    [failure] = read(tmp_path, patient(), patient("p2"), encounter(), encounter(subject=ref("Patient/p2")))
    assert "conflict" in failure.cause
    [failure] = read(tmp_path, patient(), patient(birthDate="1990-01-01") | {"name": [{"text": "Other"}]}, encounter())
    assert "conflict" in failure.cause


def test_each_bundle_keeps_its_own_medication_of_a_shared_id(tmp_path):
    for who, drug in (("1", "Warfarin"), ("2", "Digoxin")):
        own = {"subject": ref(f"Patient/p{who}")}
        order = resource(
            "MedicationRequest", "r", medicationReference=ref("Medication/m"), encounter=ref(f"Encounter/e{who}"), **own
        )
        medication = {"resourceType": "Medication", "id": "m", "code": {"text": drug}}
        (tmp_path / f"{who}.json").write_text(json.dumps(bundle(encounter(f"e{who}", **own), order, medication)))
    assert [of_kind(log, "medication_order")[0].name for log in read_path(tmp_path)] == ["Warfarin", "Digoxin"]


def test_a_damaged_line_is_named_and_the_draft_is_warned(tmp_path):
    (tmp_path / "a.ndjson").write_text(lines(RESOURCES) + json.dumps(potassium("k3"))[:-30])
    log, failure = read_path(tmp_path)
    assert failure.item == "a.ndjson:6" and "cut off" in failure.cause and "could not be read" in log.warnings[0]


def test_a_resource_of_the_wrong_shape_is_a_warning_without_its_values(tmp_path):
    [warning] = stay_with(tmp_path, potassium(valueQuantity={"value": "secret"})).warnings
    assert "valueQuantity.value" in warning and "secret" not in warning


def test_a_date_in_another_form_is_a_warning(tmp_path):
    log = stay_with(tmp_path, potassium(effectiveDateTime="03/04/2026"))
    assert of_kind(log, "lab")[0].precision == "none" and "not in FHIR's form" in log.warnings[0]


def test_what_is_skipped_is_reported(tmp_path):
    report = Report()
    stay_with(tmp_path, resource("Account", "a", subject=[ref("Patient/p1")]), encounter("e2", "AMB"), report=report)
    assert {what for what, _ in report.skipped} == {"Account", "Encounter"} and report.counts["Encounter"] == 2


def nested(depth):
    return bundle(nested(depth - 1)) if depth else patient()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (json.dumps(bundle(*RESOURCES), indent=1)[:-40].encode(), "cut off"),
        (b'{"resourceType": "Patient", "extension": ' + b"[" * 100_000 + b"]" * 100_000 + b"}", "nested too deeply"),
        (json.dumps(nested(9)).encode(), "nested more than 8"),
        (b'<?xml version="1.0"?>\n<Bundle xmlns="http://hl7.org/fhir"></Bundle>', "XML"),
        (gzip.compress(lines(RESOURCES * 200).encode())[:-50], "gzip"),
        (gzip.compress(b'{"resourceType": "Patient", "id": "' + b"a" * 2**21), "MAX_DOCUMENT_MB"),
        (lines(RESOURCES).encode() + b"junk\n" * 101, "more than 100 lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_input_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "input").write_bytes(data)
    with pytest.raises(InputError, match=f"input.*{cause}"):
        read_path(tmp_path / "input", max_document_mb=1)


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [place for key, child in children for place in [(*path, key), *places(child, (*path, key))]]


JUNK = st.sampled_from(
    [None, "", "x", "#", "2026", "0001-01-01T00:00:00+14:00", "Encounter/stay-1", 0, 1e308, [], {}, [{}]]
)


@given(st.lists(st.tuples(st.sampled_from(places(EXAMPLE)), JUNK), min_size=1, max_size=12))
def test_a_damaged_bundle_never_ends_in_an_internal_error(tmp_path_factory, edits):
    damaged = json.loads(json.dumps(EXAMPLE))
    for (*path, key), junk in sorted(edits, key=lambda edit: -len(edit[0])):
        holder = damaged
        for step in path:
            holder = holder[step]
        holder[key] = junk
    file = tmp_path_factory.getbasetemp() / "damaged.json"
    file.write_text(json.dumps(damaged))
    try:
        results = read_path(file)
    except InputError:
        return
    assert not [result for result in results if isinstance(result, Failure) and "internal" in result.cause]


@given(st.permutations(RESOURCES), st.floats(0.001, 1e6).map(lambda value: round(value, 3)))
def test_order_does_not_matter_and_values_are_exact(tmp_path_factory, resources, value):
    [log] = read(tmp_path_factory.getbasetemp(), *resources, potassium("k3", value))
    assert sorted(event.value for event in of_kind(log, "lab")) == sorted([6.1, 4.2, value])
