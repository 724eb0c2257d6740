import json

import pytest

from tests.fhir.resources import bundle, encounter, note, potassium, ref
from wardnote.core.errors import InputError
from wardnote.core.settings import load_settings
from wardnote.ingestion.fhir.notifications import events_of


def events(body):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return [(event.encounter_id, event.type) for event in events_of(data, "ehr", load_settings())]


def notification(focus, *resources):
    happening = {"name": "notification-event", "part": [{"name": "focus", "valueReference": ref(focus)}]}
    status = {
        "resourceType": "Parameters",
        "parameter": [{"name": "type", "valueCode": "event-notification"}, happening],
    }
    return bundle(status, *resources, kind="history")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (encounter(), [("e1", "discharge")]),
        (notification("https://example.org/r4/Encounter/e1"), [("e1", "discharge")]),
        (notification("Encounter/e1", encounter(), encounter("e0")), [("e1", "discharge")]),
        (encounter(status="in-progress"), [("e1", "record_changed")]),
        (encounter(status="in-progress", statusHistory=[{"status": "finished"}]), [("e1", "discharge_cancelled")]),
        (encounter(status="entered-in-error"), [("e1", "discharge_cancelled")]),
        (encounter(kind="AMB"), [("e1", "record_changed")]),
        (encounter("icu", "ACUTE", partOf=ref("Encounter/e1")), [("e1", "record_changed")]),
        (notification("Observation/k1", potassium(), encounter()), [("e1", "record_changed")]),
        (note("n", "Theirs."), [("e1", "record_changed")]),
        (note("n", "Ours.", identifier=[{"system": "urn:wardnote:note", "value": "1"}]), []),
        (note("n", "Ours.\nPrepared with wardnote."), []),
        (bundle(encounter()) | {"meta": {"tag": [{"system": "urn:wardnote:origin", "code": "export"}]}}, []),
    ],
)
def test_what_a_notification_stands_for(body, expected):
    assert events(body) == expected


@pytest.mark.parametrize("body", [b"", b"{}", b"[1]", b"<Bundle/>", b'{"resourceType": "Bundle", "entry": 3}', b"\xff"])
def test_what_is_no_notification_is_refused(body):
    with pytest.raises(InputError, match="notification"):
        events(body)


def test_the_published_notifications(data):
    files = sorted((data / "fhir-subscription-notifications").glob("*/*.json"))
    assert len(files) == 17
    for file in files:
        name, found = file.name.replace("_", "-"), events(file.read_bytes())
        if "id-only" in name:
            assert [kind for _, kind in found] == ["discharge"], name
        elif "full-resource" in name:  # every one of these Encounters is in progress
            assert [kind for _, kind in found] == ["record_changed"], name
        elif "query-event" not in name:
            assert not found, name
