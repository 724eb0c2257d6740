"""The public sets, checked against their raw JSON and against MIMIC's own tables."""

import base64
import gzip
import json
import re
from collections import defaultdict

import pytest

from tests.fhir.resources import of_kind, read_path
from wardnote.core.settings import load_settings
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.ingestion.sources import read_logs
from wardnote.workflows.drafting import draft_logs

MIMIC_ON_FHIR = "mimic-iv-fhir-demo-2.1.0/fhir"
SHORT_FOR = {
    "d5|d10": "dextrose",
    r"nacl|sodium chloride|ns\b": "saline",
    r"lr\b|ringer": "lactated ringer's",
    "tpn|parenteral|nutritional substance into .*vein": "parenteral nutrition",
}


def raw_resources(folder):
    """Each by the name that a citation gives it."""
    for file in sorted(folder.glob("*.ndjson.gz")):
        with gzip.open(file) as lines:
            yield from ((f"{file.name}:{number}", json.loads(line)) for number, line in enumerate(lines, 1))
    for file in sorted(folder.glob("*.json")):
        for entry in json.loads(file.read_bytes())["entry"]:
            yield f"{file.name}:{entry['resource']['resourceType']}/{entry['resource']['id']}", entry["resource"]


def target(reference):
    return re.split("[/:]", (reference or {}).get("reference", ""))[-1]


def words(value):
    """Every text in a resource, its attachments decoded."""
    if isinstance(value, dict):
        return " ".join(
            base64.b64decode(item).decode() if key == "data" else words(item)
            for key, item in value.items()
            if key not in ("meta", "system")
        )
    return " ".join(map(words, value)) if isinstance(value, list) else str(value)


def is_stay(item):
    numbered = item.get("identifier", [{}])[0].get("system", "").endswith("encounter-hosp")
    return item.get("resourceType") == "Encounter" and (item["class"]["code"] == "IMP" or numbered)


@pytest.fixture(scope="module")
def logs(data):
    read = {}
    return lambda name: read.get(name) or read.setdefault(name, read_path(data / name))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "count"), [("synthea-bulk-fhir-10", 49), ("synthea-bundles-notes", 14), (MIMIC_ON_FHIR, 218)]
)
def test_every_stay_drafts_and_agrees_with_the_raw_resources(data, logs, name, count):
    raw = dict(raw_resources(data / name))
    by_id = {item.get("id"): item for item in raw.values()}
    stays = {item["id"]: item for item in raw.values() if "class" in item and is_stay(item)}
    of_stay = defaultdict(list)
    for item in raw.values():
        cited = target(item.get("encounter") or item.get("context") or ("class" in item and item.get("partOf")))
        of_stay[target(by_id.get(cited, {}).get("partOf")) or cited].append(item)

    def drug_words(item):
        linked = [
            item.get("medicationReference"),
            item.get("request"),
            *item.get("hasMember", ()),
            *(part.get("itemReference") for part in item.get("ingredient", ())),
        ]
        code = item.get("medicationCodeableConcept", {}).get("coding", [{}])[0].get("code")
        others = [by_id[target(link)] for link in linked if target(link) in by_id] + formulary.get(code, [])
        return " ".join([words(item), *map(drug_words, others)])

    formulary = {
        own["value"]: [item]
        for item in raw.values()
        if item.get("resourceType") == "Medication"
        for own in item.get("identifier", ())
    }
    drafts = list(draft_logs(logs(name), load_settings(writer="record")))
    assert len(stays) == count and {drafted.draft.encounter_id for drafted in drafts} == set(stays)
    faults = []
    for drafted in drafts:
        draft, stay = drafted.draft, stays[drafted.draft.encounter_id]
        course, patient = draft.sections.hospital_course, target(stay["subject"])
        for sentence in (sentence for sentence in course.sentences if sentence.verdict == "supported"):
            cited = [raw[draft.evidence[key].source] for key in sentence.evidence]
            assert {target(item.get("subject") or item.get("patient")) or item["id"] for item in cited} == {patient}
            if named := {mention.entry.name for mention in find_drugs(sentence.text)}:
                written = " ".join(map(drug_words, cited)).lower()
                written += " ".join(name for short, name in SHORT_FOR.items() if re.search(short, written))
                brands = {mention.entry.name for mention in find_drugs(written)}
                # Dispensing cabinets clip long names, as in "Vancomyci".
                stems = {part[:8] for drug in named - brands for part in drug.lower().split("-")}
                faults += [(stem, sentence.text) for stem in stems if stem not in written]
        for event in (
            event for event in drafted.log.events if event.kind in ("lab", "prior_lab", "vital") and event.value
        ):
            item = raw[event.source]
            values = [
                part["valueQuantity"]["value"] for part in (item, *item.get("component", ())) if "valueQuantity" in part
            ]
            assert pytest.approx(event.value) in values and event.time.isoformat() == item["effectiveDateTime"][:19]
        died = "DIED" in json.dumps(stay.get("hospitalization", {}))
        assert (
            died
            == (draft.outcome == "died")
            == (draft.sections.discharge_instructions is None)
            == ("died" in course.text)
        )
        if "intensive care unit" in json.dumps(stay["type"]) or any(
            item.get("class", {}).get("code") == "ACUTE" for item in of_stay[stay["id"]]
        ):
            assert "intensive care" in course.text.lower()
        told = {draft.evidence[key].source for sentence in course.sentences for key in sentence.evidence}
        for event in of_kind(drafted.log, "procedure"):
            if re.search(r"ectomy|bypass|transplant of|replacement of \w+ (valve|joint)", event.name, re.IGNORECASE):
                faults += [event.name] * (event.source not in told)
        for event in of_kind(drafted.log, "culture"):
            if event.flag == "positive" and event.specimen == "BLOOD CULTURE" and "Stain" not in event.name:
                faults += [event.text] * (event.source not in told)
    assert not faults


def summary(log):
    """What any two readers of one MIMIC stay must agree on."""
    coded = [event for event in of_kind(log, "procedure") if event.code.startswith("ICD")]
    return {
        "outcome": log.stay.outcome,
        "times": (log.stay.admitted, log.stay.discharged),
        "intensive care": sorted({event.time.date() for event in of_kind(log, "icu_stay")})[:1],
        "procedures": {(event.code, event.time.date()) for event in coded},
        "cultures": {
            (event.time, event.specimen, event.text)
            for event in of_kind(log, "culture")
            if event.flag == "positive" and "culture" in event.name.lower()
        },
        "specimens": {(event.time, event.specimen) for event in of_kind(log, "culture")},
    }


@pytest.mark.slow
def test_fhir_and_the_tables_agree_on_every_stay(data, mimic, logs):
    with gzip.open(data / MIMIC_ON_FHIR / "MimicEncounter.ndjson.gz") as lines:
        numbers = {item["id"]: item["identifier"][0]["value"] for item in map(json.loads, lines)}
    from_fhir = {numbers[log.stay.encounter_id]: summary(log) for log in logs(MIMIC_ON_FHIR)}
    from_tables = {log.stay.encounter_id: summary(log) for log in read_logs(mimic, [], load_settings())}
    assert len(from_tables) == 218
    differences = [
        (key, name, value, from_fhir[key][name])
        for key, stay in from_tables.items()
        for name, value in stay.items()
        if value != from_fhir[key][name]
    ]
    assert not differences


def test_the_specifications_own_examples(data):
    [log] = read_path(data / "hl7-fhir-examples", ["f001"])
    assert any("another patient" in warning for warning in log.warnings)
    assert not [event for event in log.events if event.source.startswith("Medication")]
    [log] = read_path(data / "hl7-fhir-examples/Bundle-father.json")
    assert (log.stay.age, of_kind(log, "allergy")[0].name) == (58, "Doxycycline")
