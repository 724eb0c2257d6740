"""The operator's commands, and a ledger that is lost."""

import json

import pytest

from tests.services.records import bare_logs, event
from wardnote.core.errors import UnavailableError
from wardnote.core.pipeline.runner import Runner
from wardnote.workflows.services.announcements import to_review
from wardnote.workflows.services.backfill import Backfill
from wardnote.workflows.services.upkeep import current_drafts, purge

pytestmark = pytest.mark.slow


def content(draft):
    return {name: value for name, value in draft.items() if name not in ("provenance", "revision", "stale")}


def test_a_backfill_of_the_demo_gives_the_drafts_of_the_draft_command(cluster, wardnote, mimic, tmp_path):
    for stage in ("span-tagging", "source-document", "generation", "scoring"):
        cluster.start(stage)
    backfill = wardnote("backfill", *mimic, "--wait", "--format", "json", env=cluster.env)
    assert (backfill.returncode, json.loads(backfill.stdout)["queued"]) == (0, 218), backfill.stderr
    status = json.loads(wardnote("status", "--format", "json", env=cluster.env).stdout)
    assert [status[name] for name in ("queued", "running", "done", "failed")] == [0, 0, 218, 0]
    assert wardnote("export", "--out", tmp_path / "out", env=cluster.env).returncode == 0

    drafted = wardnote("draft", *mimic, "--writer", "record", "--format", "json")
    assert drafted.returncode == 0, drafted.stderr
    direct = [json.loads(line) for line in drafted.stdout.splitlines()]
    assert len(direct) == len(list((tmp_path / "out").iterdir())) == 218
    for draft in direct:
        assert content(json.loads((tmp_path / "out" / f"{draft['encounter_id']}.json").read_text())) == content(draft)


def test_status_names_a_failure_and_retry_queues_it(cluster, wardnote):
    cluster.configure(max_attempts=1)
    cluster.pipeline.accept(event(encounter_id="S99"))
    cluster.work()
    assert "S99 at ingestion: " in wardnote("status", env=cluster.env).stdout
    assert json.loads(wardnote("retry", "--format", "json", env=cluster.env).stdout) == {"retried": 1, "events": 0}


def test_waiting_for_a_backfill_names_the_stays_that_failed(cluster):
    cluster.configure(max_attempts=1)
    backfill = Backfill(cluster.pipeline)
    list(backfill.queue(bare_logs(2)))
    Runner(cluster.pipeline, "span-tagging", lambda jobs: 1 / 0, 1).run_batch()
    cluster.work()
    results = sorted(getattr(result, "cause", "drafted") for result in backfill.wait())
    assert results == ["drafted", "internal error (ZeroDivisionError)"]


def test_a_backfill_leaves_a_live_stay_alone(cluster, source, wardnote):
    cluster.pipeline.accept(event())
    counts = json.loads(wardnote("backfill", source, "--redraft", "--format", "json", env=cluster.env).stdout)
    assert counts == {"queued": 5, "already_queued": 0, "live": 1}


def test_purge_takes_one_patient_and_leaves_the_others(cluster, wardnote):
    gone, kept = (cluster.pipeline.accept(event(encounter_id=name)) for name in ("S0", "S1"))
    cluster.pipeline.store_message("V9", "P0", b"a stay that was never drafted")
    cluster.pipeline.store_message("", "P0", b"about the patient")
    cluster.archive.link_stay("P0-old-number", "V9")
    assert cluster.archive.linked_stays("P0-old-number") == ["V9"]
    cluster.work()
    assert purge(cluster.pipeline, patients=["P0"], dry_run=True).stays == 2
    assert cluster.state("S0").current
    result = wardnote("purge", "--patient", "P0", "--format", "json", env=cluster.env)
    assert json.loads(result.stdout) == {"stays": 2, "other_objects": 2}

    cluster.work()  # a new ingestion worker does not bring the stay back from the source
    store = cluster.archive.store
    assert not [*store.list(f"stays/{gone}/"), *store.list("patients/"), *cluster.archive.messages("V9")]
    assert [draft["encounter_id"] for draft in current_drafts(cluster.pipeline)] == ["S1"]
    received, forgotten = [], []
    tell = to_review(cluster.pipeline, lambda revision, stale: received.append(revision.stay), forgotten.append)
    Runner(cluster.pipeline, "review", tell, 8).run_batch()
    assert (received, set(forgotten)) == ([kept], {gone, cluster.archive.stay_key("V9")})

    cluster.pipeline.draft_now("S0")
    cluster.work()
    assert cluster.state("S0").current == 2


def test_purge_by_age_spares_what_is_recent_or_under_way(cluster):
    list(Backfill(cluster.pipeline).queue(bare_logs(1)))
    cluster.work("span-tagging", "source-document", "generation", "scoring")
    cluster.pipeline.accept(event())
    assert purge(cluster.pipeline, days=1).stays == 0
    assert purge(cluster.pipeline, days=0).stays == 1
    assert (cluster.pipeline.status().done, cluster.pipeline.status().queued) == (0, 1)


def test_the_ledger_is_rebuilt_from_the_archive_without_redrafting(cluster):
    history = [event(), event("late_result", minute=1), event(encounter_id="S1"), event("discharge_cancelled", "S1", 1)]
    list(Backfill(cluster.pipeline).queue(bare_logs(1)))
    for item in history:
        cluster.pipeline.accept(item)
        cluster.work()
    list(Backfill(cluster.pipeline).queue(bare_logs(2)))
    cluster.pipeline.accept(event(encounter_id="S2"))
    cluster.work("ingestion", "span-tagging")
    before = [cluster.state(name) for name in ("S0", "S1", "B0")]

    cluster.ledger.redis.flushall()
    with pytest.raises(UnavailableError, match="rebuilding"):
        cluster.pipeline.accept(event(encounter_id="S3"))
    cluster.configure()
    for duplicate in history:
        cluster.pipeline.accept(duplicate)
    assert [cluster.state(name) for name in ("S0", "S1", "B0")] == before
    assert {job.encounter_id for job in cluster.pipeline.progress()} == {"S2", "S3"}
    cluster.work()
    assert {draft["encounter_id"] for draft in current_drafts(cluster.pipeline)} == {"S0", "S1", "S2", "S3", "B0", "B1"}
