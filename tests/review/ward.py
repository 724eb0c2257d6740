"""A review service on a fresh home, and the people who use it."""

import os
from contextlib import contextmanager

from fastapi.testclient import TestClient
from sqlalchemy import create_engine

from tests.review.stays import make_log, make_parts
from wardnote.core.settings import load_settings
from wardnote.core.settings.review import Role
from wardnote.review import worklist
from wardnote.review.audit import User
from wardnote.review.web.site import SESSION_COOKIE
from wardnote.workflows.drafting import Drafted
from wardnote.workflows.review_alone import ReviewAlone
from wardnote.workflows.services.local_servers import free_port
from wardnote.workflows.serving import serving


@contextmanager
def served(app, port=None):
    port = port or free_port()
    with serving(app, "127.0.0.1", port):
        yield f"http://127.0.0.1:{port}"


def empty_database():
    """SQLite, unless WARDNOTE_TEST_POSTGRES names a database that these tests may erase."""
    if url := os.environ.get("WARDNOTE_TEST_POSTGRES"):
        engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
        with engine.begin() as connection:
            connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        engine.dispose()
    return url


class Ward:
    def __init__(self, home, **settings):
        self.settings = load_settings(home=home, writer="record", database_url=empty_database(), **settings)
        self.alone = ReviewAlone([], self.settings)
        self.review = self.alone.review
        self.site = self.review.site

    def arrive(self, log=None, parts=None):
        """A draft arrives; gives the address of its note."""
        revision = self.alone.save(Drafted(*(parts or make_parts(log or make_log()))))
        self.review.receive(revision)
        stay = revision.log.stay
        return "/notes/" + worklist.note_of_patient(self.site.database, "folder", stay.patient_id, stay.encounter_id)

    def session(self, role="clinician", name="Dr Ada"):
        return self.site.accounts.start_session(User(name.lower().replace(" ", "."), name, frozenset({Role(role)})))

    def nobody(self):
        return Browser(self.review.app, follow_redirects=False)

    def person(self, role="clinician", name="Dr Ada"):
        client, secret = self.nobody(), self.session(role, name)
        client.cookies.set(SESSION_COOKIE, secret)
        user = self.site.accounts.identify(secret, is_token=False, is_activity=False)
        client.headers["X-CSRF-Token"] = user.csrf_token
        return client

    def script(self, role="clinician"):
        client = self.nobody()
        client.headers["Authorization"] = f"Bearer {self.site.accounts.add_token(role, Role(role), 1)}"
        return client


class Browser(TestClient):
    def read(self, note):
        return self.get(f"/api{note}").raise_for_status().json()

    def wording(self, note, paragraph):
        return next(one["wording"] for one in self.read(note)["paragraphs"] if one["id"] == paragraph)

    def write(self, note, paragraph, text, base=None):
        base = base or self.wording(note, paragraph)
        return self.put(f"/api{note}/paragraphs/{paragraph}", json={"base": base, "wording": base | {"text": text}})

    def fill(self, note):
        self.write(note, 4, "She was well.").raise_for_status()
        self.post(f"/api{note}/medicine-list-attached").raise_for_status()

    def sign(self, note):
        return self.post(f"/api{note}/signature", json={"version": self.read(note)["summary"]["version"]})

    def finish(self, note):
        self.fill(note)
        self.sign(note).raise_for_status()

    def answer(self, note, cosign):
        document = self.read(note)["documents"][-1]["id"]
        return self.post(f"/api{note}/documents/{document}/answer", json={"cosign": cosign})

    def state(self, note):
        return self.read(note)["summary"]["state"]

    def export(self, note, form):
        return self.get(f"/api{note}/export/{form}").raise_for_status()
