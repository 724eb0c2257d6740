"""Sign-in against a small identity provider on loopback, which signs real ID tokens and checks PKCE."""

import base64
import hashlib
import time
from urllib.parse import parse_qsl, urlsplit

import pytest
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from joserfc import jwt
from joserfc.jwk import RSAKey

from tests.review.stays import make_log
from tests.review.ward import served

pytestmark = pytest.mark.slow

KEY, OTHER_KEY = (RSAKey.generate_key(2048, {"kid": "one"}) for _ in range(2))


class Provider:
    def __init__(self):
        self.app = FastAPI()
        for path in ("/.well-known/openid-configuration", "/fhir/.well-known/smart-configuration"):
            self.app.get(path)(self.metadata)
        self.app.get("/keys")(lambda: {"keys": [KEY.as_dict(private=False)]})
        self.app.post("/token")(self.token)

    def metadata(self):
        endpoints = {"authorization_endpoint": "authorize", "token_endpoint": "token", "jwks_uri": "keys"}
        return {"issuer": self.url} | {name: f"{self.url}/{path}" for name, path in endpoints.items()}

    async def token(self, request: Request):
        proof = hashlib.sha256((await request.form())["code_verifier"].encode()).digest()
        if base64.urlsafe_b64encode(proof).decode().rstrip("=") != self.asked["code_challenge"]:
            return JSONResponse({"error": "invalid_grant"}, 400)
        now = int(time.time())
        claims = {"iss": self.url, "sub": "u1", "aud": "wardnote", "iat": now, "exp": now + 60, "name": "Dr Idp"}
        claims |= {"nonce": self.asked["nonce"]} | self.claims
        id_token = jwt.encode({"alg": "RS256", "kid": "one"}, claims, self.key)
        return {"access_token": "a", "token_type": "Bearer", "id_token": id_token} | self.context

    def sign_in(self, client, start, claims, key=KEY, context=None, state=None):
        self.claims, self.key, self.context = claims, key, context or {}
        self.asked = dict(parse_qsl(urlsplit(client.get(start).headers["Location"]).query))
        return client.get(self.asked["redirect_uri"], params={"code": "c", "state": state or self.asked["state"]})


@pytest.fixture(scope="module")
def provider():
    provider = Provider()
    with served(provider.app) as provider.url:
        yield provider


@pytest.fixture
def ward(open_ward, provider):
    roles = {"doctors": "clinician", "it": "operator"}
    launch = {"launch_fhir_url": f"{provider.url}/fhir", "launch_issuer": provider.url, "launch_role": "clinician"}
    return open_ward(oidc_issuer=provider.url, oidc_roles=roles, **launch)


def test_groups_give_roles_and_local_accounts_are_off(ward, provider):
    doctor, operator = ward.nobody(), ward.nobody()
    provider.sign_in(doctor, "/sign-in/oidc", {"groups": ["doctors", "other"]})
    provider.sign_in(operator, "/sign-in/oidc", {"groups": "it"})
    assert "Dr Idp" in doctor.get("/worklist").text
    assert (operator.get("/worklist").status_code, operator.get("/queues").status_code) == (403, 200)
    assert ward.site.accounts.first_password() is None
    assert 'type="password"' not in ward.nobody().get("/sign-in").text


def test_a_token_that_is_not_right_signs_nobody_in(ward, provider):
    doctor = {"groups": ["doctors"]}
    faults = [{"aud": "another"}, {"iss": "http://other.invalid"}, {"exp": 1}, {"nonce": "old"}, {"groups": ["cooks"]}]
    attempts = [{"claims": doctor | fault} for fault in faults]
    for attempt in [*attempts, {"claims": doctor, "key": OTHER_KEY}, {"claims": doctor, "state": "forged"}]:
        client = ward.nobody()
        assert provider.sign_in(client, "/sign-in/oidc", **attempt).status_code == 403, attempt
        assert client.get("/worklist").status_code == 401


def test_a_launch_from_the_chart_opens_that_patients_note(ward, provider):
    first, second = ward.arrive(), ward.arrive(make_log("E2"))
    start, claims = f"/sign-in/launch?iss={provider.url}/fhir&launch=xyz", {"fhirUser": "Practitioner/7"}
    for context, place in (
        ({"patient": "P1", "encounter": "E1"}, first),
        ({"patient": "P1"}, second),
        ({"patient": "P2", "encounter": "E1"}, "/worklist?no_draft=true"),
        ({}, "/worklist?no_draft=true"),
    ):
        assert provider.sign_in(ward.nobody(), start, claims, context=context).headers["Location"] == place
    assert (provider.asked["launch"], provider.asked["aud"]) == ("xyz", f"{provider.url}/fhir")


def test_a_launch_by_a_patient_or_from_another_server_is_refused(ward, provider):
    start = f"/sign-in/launch?iss={provider.url}/fhir&launch=xyz"
    assert provider.sign_in(ward.nobody(), start, {"fhirUser": "Patient/P1"}).status_code == 403
    assert ward.nobody().get(f"/sign-in/launch?iss={provider.url}/other&launch=xyz").status_code == 403
