"""The ledger's rules, on real Redis, with stages that do nothing."""

import pytest

from tests.services.records import bare_logs, event
from tests.services.stack import wait_until
from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.pipeline.ledger import STAGES, Priority, Result
from wardnote.core.pipeline.runner import Runner
from wardnote.workflows.services.backfill import Backfill
from wardnote.workflows.services.upkeep import troubles

pytestmark = pytest.mark.slow


def backfill(cluster, count, **options):
    run = Backfill(cluster.pipeline, **options)
    list(run.queue(bare_logs(count)))
    return run


def settle(cluster, jobs, outcome="done"):
    cluster.ledger.apply("settle", results=[Result(job.id, job.stay, job.lease, outcome) for job in jobs])


def sweep(cluster):
    cluster.ledger.beat("review", "sweeper", [])
    return True


def failing(error, only=None):
    def handle(jobs):
        if only is None or only in {job.stay for job in jobs}:
            raise error

    return handle


def test_a_live_stay_is_the_next_batch_at_every_stage(cluster):
    backfill(cluster, 30)
    stay = cluster.pipeline.accept(event())
    for position, service in enumerate(STAGES):
        if position > 1:  # bring some of the backfill here before it
            settle(cluster, cluster.ledger.claim(STAGES[position - 1], 20, "ahead"))
        if position:
            assert cluster.pipeline.status().services[service].queued > 8
        jobs = cluster.ledger.claim(service, 8, "lease")
        assert [job.stay for job in jobs] == [stay]
        settle(cluster, jobs)
    assert cluster.state("S0").current == 1


def test_a_text_to_verify_goes_before_a_live_stay(cluster):
    stay = cluster.pipeline.accept(event())
    for service in STAGES[:-1]:
        settle(cluster, cluster.ledger.claim(service, 8, "lease"))
    cluster.ledger.apply("verify", id=f"verify:{stay}:1", stay=stay, revision=1)
    assert [job.priority for job in cluster.ledger.claim("scoring", 8, "lease")] == [Priority.VERIFY]


def test_a_batch_is_bounded_and_shared_between_workers(cluster):
    backfill(cluster, 14)
    assert len(cluster.ledger.claim("span-tagging", 8, "a")) == 8
    for worker in "abc":
        cluster.ledger.beat("span-tagging", worker, [])
    assert len(cluster.ledger.claim("span-tagging", 8, "b")) == 3  # a is busy; b and c share 6


def test_a_worker_that_lost_its_lease_cannot_settle_the_job(cluster):
    cluster.configure(lease_seconds=0.05)
    backfill(cluster, 1)
    late = cluster.ledger.claim("span-tagging", 8, "first")
    taken_over = wait_until(lambda: sweep(cluster) and cluster.ledger.claim("span-tagging", 8, "second"))
    settle(cluster, late, "fail")
    assert cluster.pipeline.status().running == 1
    settle(cluster, taken_over)
    settle(cluster, late)
    assert cluster.pipeline.status().services["source-document"].queued == 1


def test_a_job_of_a_newer_format_is_left_alone(cluster):
    backfill(cluster, 1)
    newer = cluster.archive.stay_key("B0")
    cluster.ledger.redis.hset(f"wardnote:job:draft:{newer}", "format", 2)
    backfill(cluster, 3)
    claimed = {job.stay for job in cluster.ledger.claim("span-tagging", 8, "lease")}
    assert claimed == {cluster.archive.stay_key("B1"), cluster.archive.stay_key("B2")}
    assert cluster.ledger.unfinished_drafts([newer])[newer].state == "queued"


def test_a_lost_celery_message_is_sent_again(cluster):
    backfill(cluster, 1)
    assert cluster.ledger.redis.delete("wardnote.span-tagging") == 1
    sweep(cluster)
    assert cluster.ledger.redis.llen("wardnote.span-tagging") == 1


def test_an_error_is_retried_with_growing_waits_then_named(cluster):
    cluster.configure(retry_seconds=0.02)
    backfill(cluster, 3)
    bad = cluster.archive.stay_key("B1")
    runner = Runner(cluster.pipeline, "span-tagging", failing(KeyError("x"), only=bad), 8, together=True)
    waits = []
    while not cluster.pipeline.status().failed:
        before = wait_until(lambda: sweep(cluster) and cluster.pipeline.status().services["span-tagging"].queued)
        seconds, microseconds = cluster.ledger.redis.time()
        assert before and runner.run_batch()
        if due := cluster.ledger.redis.zscore("wardnote:waiting:span-tagging", f"draft:{bad}"):
            waits.append(due - seconds * 1000 - microseconds // 1000)
    assert all(wait >= least for wait, least in zip(waits, (20, 80, 320), strict=True))
    assert cluster.pipeline.status().services["source-document"].queued == 2
    [trouble] = troubles(cluster.pipeline, "failed", 10)
    assert (trouble.encounter_id, trouble.service, trouble.cause) == ("B1", "span-tagging", "internal error (KeyError)")


def test_bad_input_fails_at_once_and_retry_queues_it_again(cluster):
    backfill(cluster, 1)
    Runner(cluster.pipeline, "span-tagging", failing(InputError("no such table")), 8).run_batch()
    assert troubles(cluster.pipeline, "failed", 10)[0].cause == "no such table"
    assert cluster.pipeline.retry() == 1
    assert (cluster.pipeline.status().failed, cluster.pipeline.status().queued) == (0, 1)


def test_an_outage_costs_no_attempts_until_it_has_lasted_too_long(cluster):
    cluster.configure(retry_seconds=0.001, max_attempts=1)
    backfill(cluster, 1)
    runner = Runner(cluster.pipeline, "span-tagging", failing(UnavailableError("the model server is down")), 8)
    for _ in range(5):
        wait_until(lambda: sweep(cluster) and runner.run_batch())
    assert troubles(cluster.pipeline, "waiting", 10)[0].cause == "the model server is down"
    cluster.configure(outage_hours=1e-9)
    runner.pipeline = cluster.pipeline
    wait_until(lambda: sweep(cluster) and runner.run_batch())
    assert cluster.pipeline.status().failed == 1


def test_a_backfill_goes_on_where_it_stopped(cluster):
    backfill(cluster, 2)
    assert backfill(cluster, 5).counts == {"queued": 3, "already_queued": 2, "live": 0}
    assert backfill(cluster, 5, redraft=True).counts["queued"] == 5
    assert cluster.pipeline.status().queued == 5


def test_a_backfill_waits_for_room(cluster, monkeypatch):
    cluster.configure(backfill_window=3)
    depths = []

    def make_room(_seconds):
        depths.append(cluster.pipeline.status().queued)
        for service in STAGES[1:]:
            settle(cluster, cluster.ledger.claim(service, 2, "lease"))

    monkeypatch.setattr("wardnote.workflows.services.backfill.time.sleep", make_room)
    assert backfill(cluster, 9).counts["queued"] == 9
    assert depths == [3, 3, 3]
