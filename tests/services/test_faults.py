"""A backfill and live events, while workers and servers are killed. WARDNOTE_TEST_KILLS=32 makes it the long run."""

import os
import random
import threading
import time
from collections import Counter

import pytest

from tests.services.records import event_fields, write_stays
from tests.services.stack import wait_until
from wardnote.core.pipeline.ledger import STAGES
from wardnote.ingestion.sources import read_logs
from wardnote.workflows.services.backfill import Backfill
from wardnote.workflows.services.upkeep import current_drafts, troubles

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("WARDNOTE_TEST_KILLS", 4))
STAYS_PER_KILL = 6
STAYS = STAYS_PER_KILL * KILLS
POISON = "S3"


class Workers:
    """One for each stage, started again when it dies. The poison stay kills that of source-document."""

    def __init__(self, cluster):
        self.cluster, self.processes, self.dead_leases = cluster, {}, set()

    def revive(self):
        for stage in STAGES:
            if stage not in self.processes or self.processes[stage].poll() is not None:
                self.dead_leases |= {
                    job.lease for job in self.cluster.ledger.jobs_in("running") if job.service == stage
                }
                faults = {"delay": 0.1, "crash": [POISON] if stage == "source-document" else []}
                self.processes[stage] = self.cluster.start(stage, faults)
        return True

    def busy(self):
        """The stages whose living worker holds a job."""
        self.revive()
        jobs = self.cluster.ledger.jobs_in("running")
        return sorted({job.service for job in jobs if job.service in STAGES and job.lease not in self.dead_leases})

    def kill(self, stage):
        self.processes[stage].kill()
        self.processes[stage].wait()
        self.revive()


def test_every_accepted_stay_ends_with_one_draft_or_a_named_failure(cluster, source):
    chance = random.Random(3)
    write_stays(source, STAYS)
    cluster.configure(lease_seconds=2, retry_seconds=0.2, max_attempts=3, batch_stays=2, backfill_window=12)
    workers = Workers(cluster)
    wait_until(lambda: workers.revive() and all(cluster.pipeline.status().services[s].workers for s in STAGES))

    # The backfill is fed a few stays for each kill, so that it is still going on at the last one.
    allowed = threading.Semaphore(0)
    logs = (log for log in read_logs([source], (), cluster.pipeline.settings) if allowed.acquire())
    backfill = threading.Thread(target=lambda: list(Backfill(cluster.pipeline).queue(logs)), daemon=True)
    backfill.start()

    not_yet_live, live = chance.sample([f"S{number}" for number in range(4, STAYS)], STAYS - 4), set()

    def discharge():
        live.add(encounter_id := not_yet_live.pop())
        for fields in (event_fields(encounter_id), {"event": "not an event"}, event_fields(encounter_id)):
            cluster.ledger.redis.xadd("wardnote:events", fields)

    restarts = dict(zip(range(1, KILLS, max(1, KILLS // 4)), ["redis", "minio"] * (1 + KILLS // 16), strict=False))
    for kill in range(KILLS):
        allowed.release(STAYS_PER_KILL)
        discharge()
        time.sleep(chance.uniform(0, 0.5))
        workers.kill(chance.choice(wait_until(lambda: workers.busy() or (cluster.is_idle() and discharge()))))
        if server := restarts.get(kill):
            cluster.servers.kill(server)
            time.sleep(chance.uniform(0, 1))
            cluster.servers.start(server)
    wait_until(lambda: workers.revive() and not backfill.is_alive() and cluster.is_idle(), 300)

    failures = {trouble.encounter_id: trouble.cause for trouble in troubles(cluster.pipeline, "failed", STAYS)}
    drafts = {draft["encounter_id"]: draft for draft in current_drafts(cluster.pipeline)}
    assert drafts.keys() | failures.keys() == {f"S{number}" for number in range(STAYS)}
    # A stay whose worker happens to be killed three times at one stage fails too, and for the same reason.
    assert POISON in failures and POISON not in drafts and len(failures) <= 1 + KILLS // 3
    assert all("the worker died" in cause for cause in failures.values())
    assert cluster.pipeline.status().set_aside_events == len(live)

    announced = Counter((e["stay"], e["backfill"]) for _, e in cluster.ledger.redis.xrange("wardnote:drafts"))
    assert set(announced.values()) == {1}
    assert all(announced[cluster.archive.stay_key(encounter_id), "0"] for encounter_id in live - failures.keys())
    for encounter_id, draft in drafts.items():
        assert f"6.{encounter_id[-1]}".removesuffix(".0") in draft["sections"]["hospital_course"]["text"]
    print(f"{KILLS} kills, {len(restarts)} restarts, {len(live)} live: {len(drafts)} drafts, failed {sorted(failures)}")
