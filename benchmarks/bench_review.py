"""The worklist at 100,000 drafts beside 1,000, and how long the demo's longest stay takes to open in Chromium."""

import random
import shutil
import tempfile
import time
from pathlib import Path

from fastapi.testclient import TestClient
from playwright.sync_api import sync_playwright
from sqlalchemy import insert, select

from benchmarks.measure import MIMIC, best_seconds, report
from wardnote.core.settings import load_settings
from wardnote.core.settings.review import Role
from wardnote.ingestion.sources import read_logs
from wardnote.review.audit import User
from wardnote.review.database import Note, SearchTerm, State
from wardnote.review.web.site import SESSION_COOKIE
from wardnote.workflows.review_alone import ReviewAlone
from wardnote.workflows.services.local_servers import free_port
from wardnote.workflows.serving import serving

LONGEST_STAY = "22987108"
DOCTOR = User("doctor", "Doctor", frozenset({Role.CLINICIAN}))
# On the page's own clock, from the start of the navigation to the frame after the diary's rows arrive.
SECONDS_UNTIL_THE_DIARY_SHOWS = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!document.querySelector("#diary .row") && performance.now() < 60000) await frame();
    await frame();
    return performance.now() / 1000;
}"""
QUERIES = {
    "first page": {},
    "signed": {"state": "signed"},
    "over a week old": {"age": "week"},
    "one ward": {"ward": "Ward 3"},
    "one clinician": {"clinician": "Doctor 3"},
    "search by record number": {"state": "all", "search": "7000500"},
    "search by the start of a name": {"state": "all", "search": "ba"},
}


def open_review(home):
    return ReviewAlone([], load_settings(home=home, writer="record"))


def worklist_of(home, size):
    """A year's drafts on 12 wards, under 40 clinicians; half are signed. Each holds 4 kB of text."""
    review, chance, now = open_review(home).review, random.Random(0), time.time()
    syllables = [consonant + vowel for consonant in "bdklmnrs" for vowel in "aeiou"]
    notes = [
        {"id": f"{chance.getrandbits(96):024x}", "store": "folder", "stay": f"{number}", "content": bytes(4000)}
        | {"revision": 1, "newest_revision": 1, "model": "record", "outcome": "home"}
        | {"blanks": 5, "pending": 1, "warnings": 0, "drafted_at": now - (size - number) / size * 365 * 86400}
        | {"state": chance.choice([*State, *[State.SIGNED] * 5]), "encounter_id": f"{2000000 + number}"}
        | {"name": " ".join("".join(chance.choices(syllables, k=3)) for _ in range(2))}
        | {"patient_id": f"{number}", "record_number": f"{7000000 + number}"}
        | {"ward": f"Ward {chance.randrange(12)}", "clinician": f"Doctor {chance.randrange(40)}"}
        for number in range(size)
    ]
    terms = [
        {"term": term, "note_id": note["id"]}
        for note in notes
        for term in {*note["name"].split(), note["record_number"], note["encounter_id"]}
    ]
    with review.site.database.writing() as session:
        session.execute(insert(Note.__table__), notes)
        session.execute(insert(SearchTerm.__table__), terms)
    secret = review.site.accounts.start_session(DOCTOR)
    token = review.site.accounts.identify(secret, is_token=False, is_activity=False).csrf_token
    return TestClient(review.app, cookies={SESSION_COOKIE: secret}, headers={"X-CSRF-Token": token})


def compare_worklists(folder):
    with worklist_of(folder / "large", 100_000) as large, worklist_of(folder / "small", 1_000) as small:
        for name, query in QUERIES.items():
            asks = [lambda c=one, q=query: c.post("/worklist", json=q).raise_for_status() for one in (large, small)]
            many, few = best_seconds(*asks, rounds=15)
            figures = f"{many * 1000:.1f} ms with 100,000 drafts", f"{few * 1000:.1f} ms with 1,000"
            report(f"Worklist, {name}", *figures, many / few, at_most=2)


def open_longest_stay(home):
    settings = load_settings(home=home, writer="record")
    [log] = read_logs(MIMIC, [LONGEST_STAY], settings)
    assert open_review(home).draft(log) is None
    times = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(3):
            # A new service and a new tab each time, so that neither has the stay or a script cached.
            review = open_review(home).review
            with review.site.database.reading() as session:
                note_id, port = session.scalar(select(Note.id)), free_port()
            url, page = f"http://127.0.0.1:{port}", browser.new_page()
            page.context.add_cookies(
                [{"name": SESSION_COOKIE, "value": review.site.accounts.start_session(DOCTOR), "url": url}]
            )
            with serving(review.app, "127.0.0.1", port):
                page.goto(f"{url}/worklist")
                page.goto(f"{url}/notes/{note_id}", wait_until="commit")
                times.append(page.evaluate(SECONDS_UNTIL_THE_DIARY_SHOWS))
                page.close()
    what = f"Opening stay {LONGEST_STAY} ({len(log.events):,} events) in Chromium, until its diary shows"
    report(what, f"{sorted(times)[1]:.2f} s, the median of 3", "1 s", sorted(times)[1], at_most=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        compare_worklists(Path(folder))
        open_longest_stay(Path(folder) / "longest")
