"""From the record to each export, as a hospital and as someone trying wardnote would run it."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from fhir.resources.R4B.bundle import Bundle
from fhir.resources.R4B.documentreference import DocumentReference
from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.review.test_exports import read_mdm
from tests.services.records import add_result, event_fields, write_stays
from tests.services.stack import wait_until, wardnote_up
from wardnote.cli.main import app
from wardnote.workflows.services.local_servers import free_port

pytestmark = pytest.mark.slow

WITHOUT_THE_SERVER_EXTRA = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background inherits "ignore"
sys.modules.update(dict.fromkeys(["redis", "minio", "celery", "kombu", "faststream", "prometheus_client", "psycopg"]))
import wardnote.cli.__main__
"""


def fill_every_blank(page):
    for left in range(int(page.locator("#to-blanks b").text_content()), 0, -1):
        page.keyboard.press("F2")
        page.keyboard.insert_text(f"Answer {left}.")
    expect(page.locator("#to-blanks")).to_have_text("0 Blanks")


def test_from_a_discharge_event_to_each_export(tabs, tmp_path):
    source = write_stays(tmp_path / "stays.csv", 2)
    with wardnote_up(tmp_path / "home", sources={"ehr": [str(source)]}) as up:
        page = tabs(up.url)
        page.goto("/")
        page.get_by_label("Account").fill("clinician")
        page.get_by_label("Password").fill((up.home / "secrets" / "first-password").read_text())
        page.keyboard.press("Enter")
        expect(page.locator("#rows")).to_contain_text("Nothing is waiting")
        up.post("/events", json=event_fields("S0")).raise_for_status()
        page.get_by_role("link", name="Patient P0").click()

        # The painted copy lies under the text area, so a click at its place is a click on the sentence.
        page.locator("#hospital_course .field span", has_text="Potassium").first.click(
            force=True, position={"x": 5, "y": 9}
        )
        expect(page.locator(".row.cited").first).to_contain_text("Potassium 6.0")
        page.keyboard.press("Control+End")
        page.keyboard.insert_text(" Potassium was 3.1 mmol/L on 1 March.")
        expect(page.locator(".field .own:is(.contradicted, .unsupported)")).to_contain_text("3.1")
        fill_every_blank(page)
        page.keyboard.press("Control+Enter")
        page.get_by_role("button", name="Sign", exact=True).click()
        expect(page.locator("#signatures")).to_contain_text("Signed by Trial clinician")

        def downloaded(name):
            with page.expect_download() as download:
                page.get_by_role("link", name=name).click()
            return download.value.path().read_bytes().decode()

        text = downloaded("Plain text")
        assert "Potassium was 3.1" in text and "DRAFT" not in text and "[[" not in text
        reference = DocumentReference.model_validate_json(downloaded("FHIR DocumentReference"))
        assert reference.content[0].attachment.data.decode() == text
        assert Bundle.model_validate_json(downloaded("FHIR document Bundle")).entry[0].resource.status == "final"
        assert read_mdm(downloaded("HL7 MDM^T02")).pv1.pv1_19.value == "S0"
        with page.expect_popup() as popup:
            page.get_by_role("link", name="Print the patient’s handout").click()
        expect(popup.value.locator("main")).to_contain_text(re.compile("Your discharge instructions.*Answer", re.S))

        add_result(source)
        up.post("/events", json=event_fields("S0", type="late_result")).raise_for_status()
        expect(page.locator("#notices")).to_contain_text(re.compile("addendum.*Creatinine 3.4", re.S))

        page.goto("/worklist")
        page.get_by_role("button", name="Draft a stay now").click()
        page.get_by_label("Encounter id").fill("S1")
        page.keyboard.press("Enter")
        expect(page.locator("#rows a")).to_have_text(["Patient P0", "Patient P1"])
        tabs.close()
        assert not re.search(r"Potassium|Answer \d", up.output())


@contextmanager
def reviewing(home, *arguments):
    port = free_port()
    command = [
        sys.executable,
        "-c",
        WITHOUT_THE_SERVER_EXTRA,
        "review",
        *arguments,
        "--writer",
        "record",
        "--port",
        str(port),
    ]
    env = os.environ | {"WARDNOTE_HOME": str(home)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            assert process.stdout.readline() == f"Review at http://127.0.0.1:{port}\n"
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:
                yield client, process.stdout.readline().split()[-1]
        finally:
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=60)[0]


def test_review_needs_no_other_server_and_keeps_edits_over_a_restart(wardnote, tmp_path):
    token = wardnote("account", "token", "script", "--role", "clinician", env={"WARDNOTE_HOME": str(tmp_path)}).stdout
    source = write_stays(tmp_path / "stays.csv", 2)

    def notes(client, count):
        client.headers["Authorization"] = f"Bearer {token.strip()}"
        found = client.post("/api/worklist", json={}).json()["notes"]
        return len(found) == count and found

    with reviewing(tmp_path, source, "--encounter", "S0") as (client, password):
        assert password == (tmp_path / "secrets" / "first-password").read_text()
        note = f"/api/notes/{wait_until(lambda: notes(client, 1))[0]['id']}"
        client.put(f"{note}/paragraphs/1", json={"base": {}, "wording": {"text": "Seen by me."}}).raise_for_status()
        assert "no encounter 9" in client.post("/api/drafts", json={"encounter_id": "9"}).json()["detail"]
    with reviewing(tmp_path, source) as (client, _):
        assert [one["revision"] for one in wait_until(lambda: notes(client, 2))] == [1, 1]
        add_result(source)
        client.post("/api/drafts", json={"encounter_id": "S0"}).raise_for_status()
        assert "Creatinine 3.4" in wait_until(lambda: client.get(note).json()["late_results"])[0]["text"]
        assert "Seen by me." in client.get(f"{note}/export/text").text


def test_the_openapi_document_and_bad_usage(wardnote):
    openapi = CliRunner().invoke(app, ["review", "--openapi"])
    assert "/api/notes/{note_id}/signature" in json.loads(openapi.stdout)["paths"]
    refused = wardnote("review", "missing.csv")
    assert (refused.returncode, "missing.csv" in refused.stderr) == (2, True)
