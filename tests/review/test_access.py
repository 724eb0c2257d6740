import re
import time

import pytest
from sqlalchemy import select, update

from tests.review.stays import CREATININE, HEADER, OMITTED
from wardnote.core.settings.review import Role
from wardnote.review.database import Credential

PUBLIC = {
    "/health",
    "/sign-in",
    "/sign-in/assets/{name}",
    "/sign-in/oidc",
    "/sign-in/launch",
    "/sign-in/{way}/callback",
}
ANYONE = {"/", "/assets/{name}", "/openapi.json", "/insights", "/api/insights", "/password", "/sign-out"}
ALLOWED = {
    "nobody": lambda path: False,
    "operator": lambda path: path in ANYONE or path.endswith("/queues"),
    "auditor": lambda path: path in ANYONE or path.endswith("/audit"),
    "clinician": lambda path: not path.endswith(("/queues", "/audit")),
    "resident": lambda path: not path.endswith(("/queues", "/audit")),
}
WORDING = {"heading": "Kidneys", "text": CREATININE}
BODIES = {
    "Filter": {},
    "DraftRequest": {"encounter_id": "E1"},
    "Edit": {"base": WORDING, "wording": WORDING},
    "NewParagraph": {"section": "hospital_course"},
    "Addition": {"text": OMITTED},
    "Choice": {"accept": True, "revision": 1},
    "Version": {"version": 1},
    "Cosignature": {"cosign": True},
    "Addendum": {"text": "More."},
    "LateResults": {},
    "AuditFilter": {},
    "DiaryQuery": {"revision": 1, "citations": ["e2"]},
}


def walk(ward, client, note):
    """Every operation of the OpenAPI document, with a valid request. Signing out comes last."""
    values = {"note_id": note.removeprefix("/notes/"), "paragraph_id": 2, "document_id": "d", "form": "text"}
    values |= {"section": "hospital_course", "name": "base.css", "way": "oidc"}
    for path, operations in sorted(ward.review.app.openapi()["paths"].items(), key=lambda item: item[0] == "/sign-out"):
        for method, operation in operations.items():
            shape = operation.get("requestBody", {}).get("content", {}).get("application/json")
            body = BODIES[shape["schema"]["$ref"].rpartition("/")[2]] if shape else None
            yield method, path, client.request(method, path.format(**values), json=body)


@pytest.mark.parametrize("role", ALLOWED)
def test_every_route_answers_only_the_roles_that_it_should(ward, role):
    note = ward.arrive()
    ward.person(name="Dr Other").write(note, 4, "She was well.")
    answers = list(walk(ward, ward.nobody() if role == "nobody" else ward.person(role), note))
    assert len(answers) > 35
    for method, path, answer in answers:
        where = f"{method} {path}"
        assert answer.headers["Cache-Control"] == "no-store", where
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"], where
        if role not in ("clinician", "resident"):
            assert not re.search(f"Rosa|{HEADER.record_number}|Creatinine|was well", answer.text), where
        if path in PUBLIC:
            assert answer.status_code < 500, where
        elif ALLOWED[role](path):
            assert answer.status_code in (200, 201, 202, 204, 303, 400, 409), where
        else:
            assert answer.status_code == (401 if role == "nobody" else 403), where


def test_no_route_is_left_out_of_the_document(ward):
    from wardnote.review.web import api, app, oidc, pages, sign_in

    routes = [route for router in (api, pages, sign_in, oidc) for route in router.router.routes] + app._service.routes
    assert {route.path for route in routes} == set(ward.review.app.openapi()["paths"])
    assert {ward.nobody().get(path).status_code for path in ("/docs", "/redoc")} == {404}


def test_no_change_is_made_without_the_pages_csrf_token(ward):
    note, ada = ward.arrive(), ward.person()
    ada.headers["X-CSRF-Token"] = ward.person(name="Dr Other").headers["X-CSRF-Token"]
    statuses = {(path, answer.status_code) for method, path, answer in walk(ward, ada, note) if method != "get"}
    assert len(statuses) > 15
    assert {status for _, status in statuses} == {403}


def sign_in(client, account, password, then=""):
    token = re.search(r'name="csrf_token" value="(.+?)"', client.get("/sign-in", params={"then": then}).text)[1]
    return client.post("/sign-in", data={"account": account, "password": password, "csrf_token": token})


def test_the_first_password_works_until_it_is_changed(ward):
    first, client, other = ward.site.accounts.first_password(), ward.nobody(), ward.nobody()
    assert ward.site.accounts.first_password_file.stat().st_mode & 0o077 == 0
    cookie = sign_in(client, " Clinician", first).headers["Set-Cookie"].lower()
    assert "httponly" in cookie and "samesite=lax" in cookie
    sign_in(other, "clinician", first)
    token = re.search(r'data-csrf="(.+?)"', client.get("/password").text)[1]
    for current, new, status in (
        (first, "short", 400),
        ("wrong", "a long new one", 400),
        (first, "a long new one", 303),
    ):
        assert (
            client.post("/password", data={"current": current, "new": new, "csrf_token": token}).status_code == status
        )
    assert ward.site.accounts.first_password() is None
    assert (client.get("/worklist").status_code, other.get("/worklist").status_code) == (200, 401)
    assert [sign_in(other, "clinician", one).status_code for one in (first, "a long new one")] == [401, 303]


def test_sign_in_leads_only_to_our_own_pages(ward):
    note, password = ward.arrive(), ward.site.accounts.first_password()
    assert ward.nobody().get(note, headers={"Accept": "text/html"}).headers["Location"] == f"/sign-in?then={note}"
    places = {note: note, "//elsewhere.invalid": "/", "https://elsewhere.invalid": "/", "/\\elsewhere": "/"}
    assert {then: sign_in(ward.nobody(), "clinician", password, then).headers["Location"] for then in places} == places


def test_sign_in_is_throttled_for_an_account_and_then_for_an_address(ward, monkeypatch):
    password, other = ward.site.accounts.first_password(), ward.site.accounts.add("other", "Other", Role.CLINICIAN)
    client = ward.nobody()
    assert [sign_in(client, "clinician", "wrong").status_code for _ in range(6)] == [401] * 5 + [429]
    assert sign_in(client, "clinician", password).status_code == 429
    assert sign_in(client, "other", other).status_code == 303
    assert [sign_in(client, f"unknown{n}", "wrong").status_code for n in range(26)] == [401] * 25 + [429]
    later = time.time() + 301
    monkeypatch.setattr(time, "time", lambda: later)
    assert sign_in(client, "clinician", password).status_code == 303


def test_an_idle_session_ends_although_its_page_keeps_refreshing(ward):
    note, idle, busy = ward.arrive(), ward.person(), ward.person(name="Dr Busy")
    for expected in (200, 401):
        with ward.site.database.writing() as session:
            session.execute(update(Credential).values(used_at=Credential.used_at - 10 * 60))
        assert idle.get(f"{note}/live", headers={"X-Refresh": "1"}).status_code == expected
        assert busy.get(note).status_code == 200


def test_tokens_and_sessions_are_not_interchangeable_and_can_be_ended(ward):
    script, secret = ward.script(), ward.session()
    token = script.headers["Authorization"].split()[1]
    assert script.post("/api/worklist", json={}).status_code == 200
    for headers in ({"Authorization": f"Bearer {secret}"}, {"Cookie": f"wardnote_session={token}"}):
        assert ward.nobody().get("/worklist", headers=headers).status_code == 401
    with ward.site.database.reading() as session:
        assert not {token, secret} & set(session.scalars(select(Credential.digest)))
    ward.site.accounts.remove("token:clinician")
    assert script.post("/api/worklist", json={}).status_code == 401


def test_the_audit_holds_each_view_edit_signature_and_export(ward):
    note, ada = ward.arrive(), ward.person()
    ada.get(note)
    for _ in range(3):
        ada.get(f"{note}/live")
        ada.post(f"{note}/diary", json={"revision": 1})
    ada.write(note, 4, "She was well.", base={"heading": "", "text": "[[Condition at discharge]]"})
    ada.post(f"/api{note}/medicine-list-attached")
    ada.post(f"/api{note}/signature", json={"version": 3})
    ada.export(note, "mdm")
    ada.get(f"{note}/handout")
    entries = ward.person("auditor", "Audrey").post("/api/audit", json={"about": "E1"}).json()
    assert [(entry["name"], entry["action"], entry["version"]) for entry in reversed(entries)] == [
        ("wardnote", "new draft", 1),
        ("Dr Ada", "view", 1),
        ("Dr Ada", "view evidence", 1),
        ("Dr Ada", "edit", 2),
        ("Dr Ada", "mark medicine list attached", 3),
        ("Dr Ada", "sign", 3),
        ("Dr Ada", "export mdm", 3),
        ("Dr Ada", "export handout", 3),
    ]


def test_errors_never_repeat_clinical_text(ward, monkeypatch, capfd):
    def broken(*_):
        raise ValueError("Rosa has sepsis")

    monkeypatch.setattr(ward.alone, "verify", broken)
    note, ada = ward.arrive(), ward.person()
    answers = [ada.write(note, 2, "Rosa " * count) for count in (5000, 300_000)]
    ada.write(note, 2, "Other words.")
    answers.append(ada.post(f"/api{note}/check"))
    assert [answer.status_code for answer in answers] == [422, 413, 500]
    assert "Rosa" not in "".join([*(answer.text for answer in answers), *capfd.readouterr()])
