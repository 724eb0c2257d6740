"""One request through each interface, small and large, beside the same work in a warm Python process.

The writer is `record`, so that what an interface adds is not hidden behind a model. Needs redis-server and minio.
"""

import itertools
import json
import os
import socket
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

import httpx

from benchmarks.long_stay import write_long_stay
from benchmarks.measure import DATA, MIMIC, WARDNOTE, best_seconds, report
from tests.hl7 import messages as hl7
from tests.services.records import event_fields
from tests.services.stack import ROOT, wait_until, wardnote_up
from wardnote.workflows import api
from wardnote.workflows.tagging import tag_files

EXAMPLE = ROOT / "examples" / "medical.csv"
SETTINGS = api.load_settings(writer="record")
SENTENCES = [
    "Creatinine was 1.{} on arrival.",
    "He was given furosemide {}0 mg.",
    "He had been short of breath for {} days.",
    "The patient went home on hospital day {}.",
]
_serial = itertools.count(1)


def compare(what, in_python, **others):
    """Every interface is used once before it is timed."""
    for way in (in_python, *others.values()):
        way()
    floor, *seconds = best_seconds(in_python, *others.values(), rounds=2)
    for name, own in zip(others, seconds, strict=True):
        report(f"{what}, {name.replace('_', ' ')}", f"{own:.2f} s", f"Python: {floor:.2f} s", own / floor)


def command(*arguments):
    env = os.environ | {"WARDNOTE_WRITER": "record"}
    return partial(subprocess.run, [WARDNOTE, *arguments], check=True, capture_output=True, env=env)


def until_drafted(up, encounter_id, send):
    """From the first byte sent until the next version is stored."""

    def run():
        stay = up.pipeline.archive.stay_key(encounter_id)
        before = up.pipeline.ledger.stay(stay).current
        send()
        while up.pipeline.ledger.stay(stay).current == before:
            assert not up.pipeline.status().failed
            time.sleep(0.01)

    return run


def drafting(up, stays):
    for source, (what, paths, encounter_id) in stays.items():

        def event(source=source, encounter_id=encounter_id):
            return event_fields(encounter_id, source=source, type="draft_requested", id=f"{next(_serial)}")

        redis = up.pipeline.ledger.redis
        compare(
            f"Draft {what}",
            lambda paths=paths, named=encounter_id: list(api.draft(*paths, encounters=[named], settings=SETTINGS)),
            command_line=command("draft", *paths, "--encounter", encounter_id),
            queue=until_drafted(up, encounter_id, lambda r=redis, new=event: r.xadd("wardnote:events", new())),
            HTTP=until_drafted(up, encounter_id, lambda new=event: up.post("/events", json=new()).raise_for_status()),
        )


def drafting_from_a_feed(up, folder, results):
    """The stay's messages are stored already; the clock starts with the one that discharges it."""
    visit = {"visit": f"V{results}", "patient": f"P{results}"}
    times = [f"202603{2 + number % 3:02}{number // 60 % 24:02}{number % 60:02}" for number in range(results)]
    feed = [hl7.admit(**visit)]
    feed += [hl7.potassium(at, 3 + n % 30 / 10, number=f"L{n}", taken=at, **visit) for n, at in enumerate(times)]
    path = folder / f"{results}.hl7"
    path.write_text("".join([*feed, hl7.discharge(**visit)]))
    with socket.create_connection(("127.0.0.1", up.mllp_port)) as connection:

        def send(message):
            connection.sendall(b"\x0b%s\x1c\r" % message.encode())
            assert b"MSA|AA" in connection.recv(4096)

        def discharge():
            send(hl7.discharge(f"2026030511{next(_serial) % 60:02}", **visit))

        for message in feed:
            send(message)
        compare(
            f"Draft a stay of {len(feed):,} HL7 messages",
            lambda: list(api.draft(path, settings=SETTINGS)),
            command_line=command("draft", path),
            MLLP=until_drafted(up, visit["visit"], discharge),
        )


def verifying(up, folder, stay, count):
    what, paths, encounter_id = stay
    text = " ".join(SENTENCES[number % 4].format(2 + number // 4) for number in range(count))
    (folder / "text.txt").write_text(text)
    [log] = api.read(*paths, encounters=[encounter_id])
    key = up.pipeline.archive.stay_key(encounter_id)
    token = subprocess.check_output(
        [WARDNOTE, "account", "token", f"bench{next(_serial)}", "--role", "clinician"], env=os.environ | up.env
    )
    headers = {"Authorization": f"Bearer {token.decode().strip()}"}
    with httpx.Client(base_url=f"{up.url}/api", headers=headers, timeout=300, trust_env=False) as client:

        def ask(method, path, body=None):
            return client.request(method, path, json=body).raise_for_status()

        [note] = wait_until(lambda: ask("POST", "/worklist", {"search": encounter_id}).json()["notes"])

        def edit_and_check():
            # A new paragraph each time, since the page keeps the verdicts of an old one.
            paragraph = ask("POST", f"/notes/{note['id']}/paragraphs", {"section": "hospital_course"}).json()
            edit = {"base": paragraph["wording"], "wording": {"text": text}}
            ask("PUT", f"/notes/{note['id']}/paragraphs/{paragraph['id']}", edit)
            ask("POST", f"/notes/{note['id']}/check")

        compare(
            f"Verify {count} sentences on {what}",
            lambda: api.verify(text, log, settings=SETTINGS),
            command_line=command("verify", *paths, "--encounter", encounter_id, "--text", folder / "text.txt"),
            queue=lambda: up.pipeline.verify(key, up.pipeline.ledger.stay(key).current, text, timeout=300),
            HTTP=edit_and_check,
        )


def tagging(folder):
    notes = [json.loads(line)["text"] for line in (DATA / "mtsamples" / "other-notes.jsonl").read_bytes().splitlines()]
    for count in (1, 40):
        (own := folder / f"notes{count}").mkdir()
        for number, text in enumerate(notes[:count]):
            (own / f"{number}.txt").write_text(text, encoding="utf-8")
        compare(
            f"Tag {count} note{'s' * (count > 1)}",
            lambda own=own: list(tag_files([own], SETTINGS)),
            command_line=command("tag", own, "--format", "json"),
        )


def main():
    os.environ["PATH"] += f"{os.pathsep}{ROOT / '.tools' / 'bin'}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        stays = {
            "example": ("an example stay with notes", [EXAMPLE], "1001"),
            "mimic": ("the demo's longest stay", MIMIC, "22987108"),
            "long": ("a stay of 50,000 events", [write_long_stay(folder / "long.csv", 50_000)], "LONG"),
        }
        sources = {name: list(map(str, paths)) for name, (_, paths, _) in stays.items()}
        with wardnote_up(folder / "home", sources=sources) as up:
            drafting(up, stays)
            for results in (10, 2000):
                drafting_from_a_feed(up, folder, results)
            verifying(up, folder, stays["example"], 4)
            verifying(up, folder, stays["mimic"], 60)
        tagging(folder)


if __name__ == "__main__":
    main()
