from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from tests.fhir.fake_server import fhir_server, troubles
from tests.fhir.resources import attached, encounter, note, of_kind, patient, potassium, ref, request, stay_with
from tests.fhir.test_files import content
from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.settings import load_settings
from wardnote.ingestion.fhir.server import fetch_log

pytestmark = pytest.mark.slow

RECORD = [
    *(patient(), encounter(), *(potassium(f"k{index}", 4 + index) for index in range(3))),
    request("r", None, "discharge", medicationReference=ref("Medication/m")),
    {"resourceType": "Medication", "id": "m", "code": {"text": "Apixaban"}},
    note("n", {"url": "Binary/b"}),
    {"resourceType": "Binary", "id": "b"} | attached("Well."),
]


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    asked = []
    monkeypatch.setattr("tenacity.nap.time", SimpleNamespace(sleep=asked.append))
    return asked


def fetch(server, encounter_id="e1", **settings):
    return fetch_log(server.url, encounter_id, load_settings(**settings))


def smart(folder, key):
    pem = key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / "key.pem").write_bytes(pem)
    return {"fhir_client_id": "wardnote", "fhir_private_key": folder / "key.pem"}


def test_a_server_that_pages_throttles_and_fails_gives_what_the_files_give(tmp_path, waits):
    with fhir_server(RECORD, fault=troubles) as server:
        log = fetch(server)
    assert content(log) == content(stay_with(tmp_path, *RECORD))
    assert (
        len(of_kind(log, "lab")) == 3
        and of_kind(log, "note")
        and of_kind(log, "discharge_medication")[0].name == "Apixaban"
    )
    assert waits == [1, 0.25, 0.25]


def test_an_encounter_is_found_by_its_identifier():
    with fhir_server(RECORD) as server:
        assert fetch(server, "V-e1").stay.encounter_id == "V-e1"
        with pytest.raises(InputError, match="no Encounter"):
            fetch(server, "../Patient/p1")
    assert not [path for path in server.requests if "/../" in path]


def test_retry_after_may_be_a_date_and_a_long_one_frees_the_worker(waits):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=100), usegmt=True)
    with fhir_server(RECORD, fault=lambda *call: call[2] == 1 and (429, None, {"Retry-After": soon})) as server:
        fetch(server)
        assert 30 < waits.pop() <= 100
        server.fault = lambda *_: (429, None, {"Retry-After": "3600"})
        with pytest.raises(UnavailableError, match="429"):
            fetch(server)
    assert not waits


@pytest.mark.parametrize("status", [500, 410])
def test_a_search_that_breaks_off_never_gives_half_a_record(status):
    breaks = fhir_server(RECORD, fault=lambda path, query, _: "offset" in query and (status,))
    with breaks as server, pytest.raises(UnavailableError, match=str(status)) as raised:
        fetch(server)
    assert "p1" not in str(raised.value)


def test_what_the_server_will_not_give_is_a_warning():
    def refuses(path, query, _):
        return (403,) if path == "AllergyIntolerance" else path == "Observation" and "category" not in query and (400,)

    with fhir_server(RECORD, fault=refuses) as server:
        log = fetch(server)
    assert len(of_kind(log, "lab")) == 3 and ["without AllergyIntolerance" in text for text in log.warnings] == [True]


def test_a_binary_may_come_as_the_document_itself():
    with fhir_server(
        RECORD, fault=lambda path, *_: path == "Binary/b" and (200, b"<p>Raw</p>", {"Content-Type": "text/html"})
    ) as server:
        assert of_kind(fetch(server), "note")[0].message == "Raw"


def test_no_link_is_followed_to_another_server(tmp_path):
    with fhir_server(RECORD) as other:
        with fhir_server([*RECORD[:5], note("n", {"url": f"{other.url}/Binary/b"})]) as server:
            assert "A note is missing" in fetch(server).warnings[0]
            server.next_base = other.url
            with pytest.raises(InputError, match="not on the configured"):
                fetch(server)
            server.fault = lambda *_: (302, None, {"Location": f"{other.url}/Encounter/e1"})
            with pytest.raises(InputError, match="leads away"):
                fetch(server)
            server.token_endpoint = f"{other.url}/token"
            with pytest.raises(InputError, match="fhir_token_url"):
                fetch(server, **smart(tmp_path, ec.generate_private_key(ec.SECP384R1())))
        assert not other.requests


def test_pages_that_go_round_in_a_circle_are_refused():
    page = {"resourceType": "Bundle", "link": [{"relation": "next", "url": "Condition?again"}]}
    circles = fhir_server(RECORD, fault=lambda path, *_: path == "Condition" and (200, page))
    with circles as server, pytest.raises(InputError, match="do not end"):
        fetch(server)


@pytest.mark.parametrize("algorithm", ["RS384", "ES384"])
def test_smart_tokens_are_kept_and_renewed_when_they_expire(tmp_path, algorithm):
    key = rsa.generate_private_key(65537, 2048) if algorithm == "RS384" else ec.generate_private_key(ec.SECP384R1())
    with fhir_server(RECORD, public_key=key.public_key(), uses_of_a_token=10) as server:
        assert len(of_kind(fetch(server, **smart(tmp_path, key)), "lab")) == 3
    assert len(server.tokens) == 2


def test_wrong_credentials_are_named(tmp_path):
    ours, theirs = (ec.generate_private_key(ec.SECP384R1()) for _ in range(2))
    with fhir_server(RECORD, public_key=theirs.public_key(), tokens={"fixed": 100}) as server:
        with pytest.raises(InputError, match="refused fhir_client_id"):
            fetch(server, **smart(tmp_path, ours))
        with pytest.raises(InputError, match="401"):
            fetch(server)
        assert fetch(server, fhir_token="fixed").stay.outcome == "home"
