"""Real worker processes that are slow, stopped, killed or stuck."""

import signal
import socket

import pytest

from tests.services.records import bare_logs, event
from tests.services.stack import wait_until
from wardnote.core.pipeline.runner import Runner
from wardnote.workflows.services.backfill import Backfill
from wardnote.workflows.services.stages import FALLBACK_WARNING
from wardnote.workflows.services.upkeep import current_drafts, purge, troubles

pytestmark = pytest.mark.slow


def running_job(cluster):
    return next(iter(cluster.ledger.jobs_in("running")), None)


def versions(cluster):
    return [entry.key for entry in cluster.archive.store.list("stays/") if entry.key.endswith("/version")]


def sweeping(cluster, condition):
    """What any living worker's heartbeat would do meanwhile."""
    return wait_until(lambda: cluster.ledger.beat("review", "sweeper", []) or condition())


@pytest.fixture
def held(cluster, tmp_path):
    """A scoring worker in the middle of a job, which ends when the file is deleted."""
    cluster.configure(lease_seconds=1)
    cluster.pipeline.accept(event())
    cluster.work("ingestion", "span-tagging", "source-document", "generation")
    hold = tmp_path / "hold"
    hold.touch()
    worker = cluster.start("scoring", {"hold": str(hold)})
    wait_until(lambda: running_job(cluster))
    return worker, hold


def test_a_job_that_outlasts_its_lease_and_runs_twice_stores_one_draft(cluster, held):
    worker, hold = held
    job = running_job(cluster)
    lease_end = lambda: cluster.ledger.redis.zscore("wardnote:running:scoring", job.id)  # noqa: E731
    first_end = lease_end()
    wait_until(lambda: (lease_end() or 0) > first_end + 1000)  # the heartbeat has renewed it past its first end

    worker.send_signal(signal.SIGSTOP)
    sweeping(cluster, lambda: cluster.pipeline.status().queued)
    cluster.work("scoring")
    [key] = versions(cluster)
    stored = cluster.archive.store.get(key)
    hold.unlink()
    worker.send_signal(signal.SIGCONT)
    worker.terminate()
    assert worker.wait() == 0 and "job_done" in cluster.logs()
    assert (versions(cluster), cluster.archive.store.get(key)) == ([key], stored)
    assert cluster.ledger.redis.xlen("wardnote:drafts") == 1


def test_a_killed_workers_job_comes_back_when_its_lease_ends(cluster, held):
    held[0].kill()
    held[0].wait()
    lease_end = cluster.ledger.redis.zscore("wardnote:running:scoring", running_job(cluster).id)
    assert lease_end / 1000 <= cluster.ledger.redis.time()[0] + 1 + cluster.pipeline.settings.lease_seconds
    sweeping(cluster, lambda: cluster.pipeline.status().queued)
    cluster.work("scoring")
    assert cluster.state("S0").current == 1


def test_sigterm_finishes_the_batch_and_takes_no_other(cluster, held):
    worker, hold = held
    worker.terminate()
    cluster.pipeline.accept(event(encounter_id="S1"))
    cluster.work("ingestion", "span-tagging", "source-document", "generation")
    hold.unlink()
    assert worker.wait() == 0
    status = cluster.pipeline.status()
    assert (status.done, status.queued, status.running, status.services["scoring"].workers) == (1, 1, 0, 0)


def test_a_stay_purged_under_a_worker_leaves_nothing_behind(cluster):
    stay = cluster.pipeline.accept(event())

    def purged_meanwhile(jobs):
        purge(cluster.pipeline, encounters=["S0"])
        cluster.archive.store.put(f"stays/{stay}/logs/late", b"{}")

    Runner(cluster.pipeline, "ingestion", purged_meanwhile, 8).run_batch()
    assert not list(cluster.archive.store.list("stays/")) and cluster.is_idle()


def test_a_stuck_job_is_given_up_at_its_deadline_and_the_worker_goes_on(cluster):
    cluster.configure(deadline_seconds=0.5, max_attempts=1, lease_seconds=60)
    list(Backfill(cluster.pipeline).queue(bare_logs(1)))
    cluster.start("span-tagging", {"hang": ["B0"]})
    [trouble] = wait_until(lambda: troubles(cluster.pipeline, "failed", 10))
    assert (trouble.encounter_id, trouble.cause) == ("B0", "the job ran past deadline_seconds")
    list(Backfill(cluster.pipeline).queue(bare_logs(2)))
    wait_until(lambda: not cluster.pipeline.status().services["span-tagging"].queued)


def test_without_its_model_server_a_live_stay_waits_and_then_gets_plain_wording(cluster):
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{never_listening.getsockname()[1]}"
        cluster.configure(writer="openai", writer_url=url, writer_attempts=1, retry_seconds=0.001)
        list(Backfill(cluster.pipeline).queue(bare_logs(1)))
        cluster.pipeline.accept(event())
        for _ in range(2):
            cluster.work()
            assert [t.service for t in troubles(cluster.pipeline, "waiting", 10)] == ["generation"] * 2
            sweeping(cluster, lambda: cluster.pipeline.status().services["generation"].queued == 2)
        cluster.configure(writer_fallback_minutes=1e-9)
        cluster.work()
    [draft] = current_drafts(cluster.pipeline)
    assert (draft["encounter_id"], draft["provenance"]["writer"]) == ("S0", "record")
    assert FALLBACK_WARNING in draft["warnings"]
    assert [trouble.encounter_id for trouble in troubles(cluster.pipeline, "waiting", 10)] == ["B0"]


def test_a_worker_with_a_missing_source_says_so_and_stops(cluster, tmp_path):
    assert cluster.start("ingestion", sources={"ehr": [str(tmp_path / "nowhere")]}).wait() == 2
    assert "nowhere: no such file or folder" in cluster.logs()
