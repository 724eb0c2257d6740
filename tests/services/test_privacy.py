"""A stay full of markers, and an error that quotes them in every stage."""

import json

import httpx
import pytest

from tests.services.records import event_fields
from tests.services.stack import wait_until
from wardnote.core.pipeline.ledger import STAGES
from wardnote.workflows.services.local_servers import free_port
from wardnote.workflows.services.upkeep import current_drafts, troubles

pytestmark = pytest.mark.slow

NAME, RECORD_NUMBER, ENCOUNTER = "Zyxomarker", "MRN90417723", "VISIT55310"


def everything_in(redis):
    readers = {
        "string": redis.get,
        "hash": redis.hgetall,
        "set": redis.smembers,
        "stream": redis.xrange,
        "list": lambda key: redis.lrange(key, 0, -1),
        "zset": lambda key: redis.zrange(key, 0, -1),
        "none": str,
    }
    return repr({key: readers[redis.type(key)](key) for key in redis.scan_iter()})


def test_no_marker_reaches_redis_logs_metrics_object_names_or_the_disk(cluster, source):
    stays = [f"{ENCOUNTER}-{stage}" for stage in (*STAGES, "none")]
    rows = [f"{stay},{RECORD_NUMBER},2026-03-01 09:00,admission,{NAME} admitted" for stay in stays]
    source.write_text("\n".join(["hadm_id,subject_id,timestamp,action,message", *rows]))
    cluster.configure(
        max_attempts=2, retry_seconds=0.01, log_level="debug", metrics_token="metrics", event_token="event"
    )
    port = free_port()
    for stage in STAGES:
        faults = {"quote": [f"{ENCOUNTER}-{stage}"], "text": f"{NAME} {RECORD_NUMBER} {ENCOUNTER}"}
        cluster.start(stage, faults, **({"worker_port": port} if stage == "ingestion" else {}))

    with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client:
        wait_until(lambda: client.get("/readyz").is_success)
        bad = [event_fields(ENCOUNTER, type=NAME), event_fields(ENCOUNTER, source=NAME)]
        for fields in (*(event_fields(stay, name=NAME) for stay in (*stays, ENCOUNTER)), *bad):
            answer = client.post(f"/events?{RECORD_NUMBER}", json=fields, headers={"Authorization": "Bearer event"})
            assert NAME not in answer.text
        cluster.pipeline.store_message(f"{ENCOUNTER}-hl7", RECORD_NUMBER, f"PID|||{RECORD_NUMBER}||{NAME}".encode())
        wait_until(cluster.is_idle)
        # Only a stream entry puts an id in Redis, and so in its file.
        redis_files = b"".join(path.read_bytes() for path in (cluster.servers.home / "redis").rglob("*.aof"))
        for fields in (event_fields(stays[-1], name=NAME), *bad):
            cluster.ledger.redis.xadd("wardnote:events", fields)
        wait_until(cluster.is_idle)
        metrics = client.get("/metrics", headers={"Authorization": "Bearer metrics"}).text

    failed = troubles(cluster.pipeline, "failed", 10)
    assert {trouble.service for trouble in failed} == set(STAGES) and len(failed) == len(stays)
    [draft] = current_drafts(cluster.pipeline)
    assert cluster.archive.load(cluster.archive.stay_key(stays[-1]), 1).log.stay.patient_id == RECORD_NUMBER
    bucket = cluster.servers.home / "minio" / "data" / cluster.settings["s3_bucket"]
    places = {
        "Redis": everything_in(cluster.ledger.redis),
        "Redis's file": redis_files.decode("latin-1"),
        "logs": cluster.logs(),
        "metrics": metrics,
        "object names": repr(list(cluster.archive.store.list(""))),
        "disk": b"".join(path.read_bytes() for path in bucket.rglob("*") if path.is_file()).decode("latin-1"),
    }
    for place, text in places.items():
        assert len(text) > 1000, place
        assert not [marker for marker in (NAME, RECORD_NUMBER, ENCOUNTER) if marker in text], place

    lines = [json.loads(line) for line in cluster.logs().splitlines()]
    followed = [line for line in lines if line.get("stay") == cluster.archive.stay_key(draft["encounter_id"])]
    assert [line["service"] for line in followed if line["event"] == "job_done"][:5] == list(STAGES)
