"""Delivery to small record systems on loopback, which fail in the ways that cause duplicates."""

import socketserver
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

import pytest
from fastapi import FastAPI, Form, Request, Response
from joserfc import jwt
from joserfc.jwk import ECKey

from tests.review.stays import make_log
from tests.review.ward import served
from wardnote.core.log import Header

pytestmark = pytest.mark.slow


def deliver(ward):
    ward.review.courier.deliver_due(now=time.time() + 100)


class FhirServer:
    """Ignores search parameters and If-None-Exist, as lax servers do."""

    def __init__(self):
        self.failures, self.tokens = [], set()
        self.resources = {
            "DocumentReference": [],
            "Patient": [
                {"id": "twin", "identifier": [{"value": "SYN-1001"}], "birthDate": "1990-01-01"},
                {"id": "rosa", "identifier": [{"value": "SYN-1001"}], "birthDate": "1951-07-09"},
            ],
            "Encounter": [
                {"id": f"of-{id_}", "identifier": [{"value": "E1"}], "subject": {"reference": f"Patient/{id_}"}}
                for id_ in ("twin", "rosa")
            ],
        }
        self.app = FastAPI()
        self.app.post("/fhir/{kind}/_search")(self.search)
        self.app.post("/fhir/DocumentReference")(self.create)

    def search(self, kind: str):
        return {"entry": [{"resource": {"resourceType": kind} | one} for one in self.resources[kind]]}

    async def create(self, request: Request):
        failure = self.failures.pop(0) if self.failures else None
        self.tokens.add(request.headers.get("Authorization"))
        if failure != "before storing":
            documents = self.resources["DocumentReference"]
            documents.append(await request.json() | {"id": f"d{len(documents)}"})
        return Response(status_code=503 if failure else 201)


@pytest.fixture
def fhir(open_ward):
    server = FhirServer()
    with served(server.app) as url:
        yield server, open_ward(deliver_to=f"{url}/fhir", deliver_token="letmein")


def test_failures_before_and_after_storing_leave_exactly_one_note(fhir):
    server, ward = fhir
    server.failures = ["before storing", "after storing"]
    note, ada = ward.arrive(), ward.person()
    ada.finish(note)
    deliver(ward)
    assert "503" in ward.person("operator").get("/api/queues").json()["undelivered"][0]["cause"]
    assert "Not yet in the record system" in ada.get(note).text
    for _ in range(4):
        deliver(ward)
    [document] = server.resources["DocumentReference"]
    assert (document["subject"]["reference"], server.tokens) == ("Patient/rosa", {"Bearer letmein"})
    assert document["context"]["encounter"][0]["reference"] == "Encounter/of-rosa"
    assert ada.read(note)["documents"][0]["delivery"]["delivered_at"]


def test_only_cosigned_notes_go_once_each_and_an_addendum_follows_its_note(fhir):
    server, ward = fhir
    note, ada = ward.arrive(), ward.person()
    ward.person("resident", "Dr Res").finish(note)
    deliver(ward)
    assert server.resources["DocumentReference"] == []
    ada.answer(note, True)
    ada.post(f"/api{note}/addenda", json={"text": "Patient called."})
    server.failures = ["before storing"]
    deliver(ward)
    assert server.resources["DocumentReference"] == []
    with ThreadPoolExecutor(4) as replicas:
        list(replicas.map(deliver, [ward] * 4))
    deliver(ward)
    first, addendum = server.resources["DocumentReference"]
    assert addendum["relatesTo"][0]["target"]["reference"] == f"DocumentReference/{first['id']}"


@pytest.mark.parametrize(("source", "token"), [("fhir", "Bearer granted"), ("another", None)])
def test_smart_credentials_are_used_only_on_the_server_that_they_are_for(open_ward, tmp_path, source, token):
    server, key = FhirServer(), ECKey.generate_key("P-384")
    (tmp_path / "key.pem").write_bytes(key.as_pem(private=True))

    @server.app.post("/token")
    def grant(client_assertion: Annotated[str, Form()], scope: Annotated[str, Form()]):
        assert jwt.decode(client_assertion, key, ["ES384"]).claims["iss"] == "ours"
        assert "system/DocumentReference.write" in scope.split()
        return {"access_token": "granted"}

    with served(server.app) as url:
        smart = {"fhir_client_id": "ours", "fhir_private_key": tmp_path / "key.pem", "fhir_token_url": f"{url}/token"}
        ward = open_ward(deliver_to=f"{url}/fhir", sources={"ehr": [f"{url}/{source}"]}, **smart)
        ward.person().finish(ward.arrive())
        deliver(ward)
    assert server.tokens == {token}


def test_a_note_is_never_filed_in_a_chart_that_does_not_match(fhir):
    server, ward = fhir
    ada = ward.person()
    for log in (make_log("E9"), make_log(header=Header("Sample", "SYN-1001"))):
        ada.finish(ward.arrive(log))
    deliver(ward)
    causes = [one["cause"][:8] for one in ward.person("operator").get("/api/queues").json()["undelivered"]]
    assert (sorted(causes), server.resources["DocumentReference"]) == (["0 charts", "2 charts"], [])


def test_mllp_is_sent_until_it_is_acknowledged_and_always_under_one_id(open_ward):
    received, answers = [], [None, "AE", "AA", "AA"]

    class Receiver(socketserver.BaseRequestHandler):
        def handle(self):
            data = b""
            while not data.endswith(b"\x1c\r"):
                data += self.request.recv(65536)
            received.append(data)
            if code := answers.pop(0):
                acknowledgement = f"MSH|^~\\&|||||||ACK|1|P|2.5.1\rMSA|{code}|{data.split(b'|')[9].decode()}\r"
                self.request.sendall(b"\x0b" + acknowledgement.encode() + b"\x1c\r")

    with socketserver.TCPServer(("127.0.0.1", 0), Receiver) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        ward = open_ward(deliver_to=f"mllp://127.0.0.1:{server.server_address[1]}")
        note, ada = ward.arrive(), ward.person()
        ada.finish(note)
        for _ in range(5):
            deliver(ward)
        assert (len(received), len(set(received))) == (3, 1)
        ada.post(f"/api{note}/addenda", json={"text": "Patient called."})
        deliver(ward)
        server.shutdown()
    assert b"MDM^T06" in received[3] and received[0].split(b"|")[9] + b"^WARDNOTE" in received[3]
