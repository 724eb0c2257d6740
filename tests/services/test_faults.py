"""A backfill and live events, while workers and servers are killed. WARDNOTE_TEST_KILLS=30 makes it the long run."""

import os
import random
import threading
import time
from collections import Counter

import pytest

from tests.services.records import event_fields, write_stays
from tests.services.stack import wait_until
from wardnote.core.pipeline.ledger import STAGES
from wardnote.core.pipeline.servers import redis_errors
from wardnote.ingestion.sources import read_logs
from wardnote.workflows.services.backfill import Backfill
from wardnote.workflows.services.upkeep import current_drafts, troubles

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("WARDNOTE_TEST_KILLS", 4))
STAYS = 8 * KILLS
POISON = "S3"


def test_every_accepted_stay_ends_with_one_draft_or_a_named_failure(cluster, source):
    chance = random.Random(3)
    write_stays(source, STAYS)
    cluster.configure(lease_seconds=2, retry_seconds=0.2, max_attempts=2, batch_stays=2, backfill_window=12)
    faults = {stage: {"delay": 0.1} for stage in STAGES} | {"source-document": {"delay": 0.1, "crash": [POISON]}}
    workers = {stage: cluster.start(stage, faults[stage]) for stage in STAGES}

    def revived():
        for stage, worker in workers.items():
            if worker.poll() is not None:
                workers[stage] = cluster.start(stage, faults[stage])
        return True

    def send(fields):
        with redis_errors():
            return cluster.ledger.redis.xadd("wardnote:events", fields)

    # The backfill is fed a few stays for each kill, so that it is still going on at the last one.
    allowed = threading.Semaphore(0)
    logs = (log for log in read_logs([source], (), cluster.pipeline.settings) if allowed.acquire())
    backfill = threading.Thread(target=lambda: list(Backfill(cluster.pipeline).queue(logs)), daemon=True)
    backfill.start()
    wait_until(lambda: all(cluster.pipeline.status().services[stage].workers for stage in STAGES))

    restarts = {KILLS // 4: "redis", KILLS // 2: "minio"} | (
        {KILLS - 8: "minio", KILLS - 4: "redis"} if KILLS > 16 else {}
    )
    live = set()
    for kill in range(KILLS):
        allowed.release(STAYS // KILLS)
        encounter_id = f"S{chance.randrange(4, STAYS)}"
        live.add(encounter_id)
        for fields in (event_fields(encounter_id), {"event": "not an event"}, event_fields(encounter_id)):
            wait_until(lambda fields=fields: send(fields))
        time.sleep(chance.uniform(0, 0.5))
        busy = wait_until(
            lambda: (
                revived()
                and (
                    [job.service for job in cluster.ledger.jobs_in("running") if job.service in STAGES]
                    or (cluster.is_idle() and STAGES)
                )
            )
        )
        victim = workers[chance.choice(sorted(set(busy)))]
        victim.kill()
        victim.wait()
        revived()
        if server := restarts.get(kill):
            cluster.servers.kill(server)
            time.sleep(chance.uniform(0, 1))
            cluster.servers.start(server)
    wait_until(lambda: revived() and not backfill.is_alive() and cluster.is_idle(), 300)

    failures = {trouble.encounter_id: trouble.cause for trouble in troubles(cluster.pipeline, "failed", STAYS)}
    drafts = {draft["encounter_id"]: draft for draft in current_drafts(cluster.pipeline)}
    assert drafts.keys() | failures.keys() == {f"S{number}" for number in range(STAYS)}
    # With two attempts only, a stay whose worker is killed again and again may fail too, and for the same reason.
    assert POISON in failures and POISON not in drafts and len(failures) <= 1 + KILLS // 3
    assert all("the worker died" in cause for cause in failures.values())
    assert cluster.pipeline.status().set_aside_events >= KILLS

    announced = Counter((e["stay"], e["backfill"]) for _, e in cluster.ledger.redis.xrange("wardnote:drafts"))
    assert set(announced.values()) == {1}
    for encounter_id, draft in drafts.items():
        assert f"6.{encounter_id[-1]}".removesuffix(".0") in draft["sections"]["hospital_course"]["text"]
        assert encounter_id not in live - failures.keys() or announced[cluster.archive.stay_key(encounter_id), "0"]
    print(f"{KILLS} kills, {len(restarts)} restarts: {len(drafts)} drafts, failures {sorted(failures)}")
