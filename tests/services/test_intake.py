"""Events by stream and by HTTP, and announcements by webhook."""

import hashlib
import hmac
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from tests.services.records import bare_logs, event, event_fields
from tests.services.stack import wait_until
from wardnote.core.errors import UnavailableError
from wardnote.core.pipeline.runner import Runner
from wardnote.core.storage.secrets import secret
from wardnote.ingestion.intake.stream import consume, retry_set_aside, set_aside, take
from wardnote.workflows.services.announcements import to_webhook
from wardnote.workflows.services.backfill import Backfill
from wardnote.workflows.services.local_servers import free_port
from wardnote.workflows.services.upkeep import troubles
from wardnote.workflows.services.web import create_app
from wardnote.workflows.services.worker import on_a_thread
from wardnote.workflows.serving import serving

pytestmark = pytest.mark.slow

STREAM = "wardnote:events"


def queued(cluster):
    return {job.encounter_id for job in cluster.pipeline.progress()}


def test_the_stream_takes_every_form_and_sets_poison_aside(cluster, source):
    redis = cluster.ledger.redis
    redis.xadd(STREAM, event_fields("S0"))  # before any worker has run
    for poison in ({"event": "{"}, {"source": b"\xff", "type": "discharge"}, event_fields("S5", source="lab")):
        redis.xadd(STREAM, poison)
    redis.xadd(STREAM, {"event": json.dumps(event_fields("S1"))})
    with on_a_thread(lambda: consume(cluster.pipeline)):
        wait_until(lambda: not redis.xlen(STREAM))
        redis.delete(STREAM)
        redis.xadd(STREAM, event_fields("S2"))
        wait_until(lambda: not redis.xlen(STREAM))
    assert queued(cluster) == {"S0", "S1", "S2"}
    causes = [entry.cause for entry in set_aside(cluster.pipeline).values()]
    assert all(word in cause for word, cause in zip(("JSON", "UTF-8", "not configured"), causes, strict=True))

    cluster.configure(sources={"lab": [str(source)]})
    assert retry_set_aside(cluster.pipeline) == 1
    assert "S5" in queued(cluster) and cluster.pipeline.status().set_aside_events == 2


def test_an_entry_that_a_dead_worker_had_read_is_taken_over(cluster):
    cluster.configure(lease_seconds=0.1)
    redis = cluster.ledger.redis
    redis.xgroup_create(STREAM, "ingestion", "0", mkstream=True)
    redis.xadd(STREAM, event_fields())
    assert redis.xreadgroup("ingestion", "dead", {STREAM: ">"})
    with on_a_thread(lambda: consume(cluster.pipeline)):
        wait_until(lambda: not redis.xlen(STREAM))
    assert queued(cluster) == {"S0"}


@pytest.fixture
def http(cluster):
    port = free_port()
    headers = {"Authorization": f"Bearer {secret(cluster.folder, 'event-token')}"}
    with (
        serving(create_app(cluster.pipeline, events=True), "127.0.0.1", port),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=60, trust_env=False) as client,
    ):
        yield client


def test_http_takes_an_event_from_the_token_holder_only(cluster, http):
    for authorization in ("", "Bearer ", "Bearer wrong", f"Bearer {secret(cluster.folder, 'metrics-token')}"):
        headers = {"Authorization": authorization.strip()}
        assert http.post("/events", json=event_fields(), headers=headers).status_code == 401
    assert http.post("/events", json=event_fields(source="../elsewhere")).status_code == 400
    assert http.post("/events", content=b" " * 70_000).status_code == 413
    assert http.post("/fhir/unknown/notifications", json={}).status_code == 404
    assert queued(cluster) == set()
    answer = http.post("/events", json=event_fields())
    assert (answer.status_code, answer.json()) == (202, {"stay": cluster.archive.stay_key("S0")})
    assert queued(cluster) == {"S0"}


def test_a_fhir_rest_hook_may_put_the_encounter_itself(cluster, http):
    encounter = {
        "resourceType": "Encounter",
        "id": "S1",
        "status": "finished",
        "class": {"system": "http://terminology.hl7.org/CodeSystem/v3-ActCode", "code": "IMP"},
        "period": {"start": "2026-03-01T09:00:00Z", "end": "2026-03-04T15:00:00Z"},
    }
    assert http.put("/fhir/ehr/notifications/Encounter/S1", json=encounter).status_code == 200
    assert queued(cluster) == {"S1"}


def test_metrics_need_their_own_token_and_show_the_queues(cluster, http):
    cluster.pipeline.accept(event())
    assert http.get("/metrics").status_code == 401
    text = http.get("/metrics", headers={"Authorization": f"Bearer {secret(cluster.folder, 'metrics-token')}"}).text
    assert 'wardnote_jobs{service="ingestion",state="queued"} 1.0' in text


@pytest.mark.parametrize("server", ["redis", "minio"])
def test_nothing_is_acknowledged_while_a_server_is_down(cluster, http, server):
    entry = cluster.ledger.redis.xadd(STREAM, event_fields())
    cluster.servers.kill(server)
    try:
        assert http.post("/events", json=event_fields()).status_code == 503
        assert (http.get("/readyz").status_code, http.get("/healthz").status_code) == (503, 200)
        with pytest.raises(UnavailableError):
            take(cluster.pipeline, entry, [(b"event", json.dumps(event_fields()).encode())])
    finally:
        cluster.servers.start(server)
    assert cluster.ledger.redis.xlen(STREAM) == 1
    assert http.post("/events", json=event_fields()).status_code == 202
    assert queued(cluster) == {"S0"}


@pytest.fixture
def webhook():
    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            server.calls.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(server.answers.pop(0))
            self.end_headers()

        def log_message(self, *_):
            pass

    server = HTTPServer(("127.0.0.1", 0), Receiver)
    server.calls, server.answers = [], []
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_the_webhook_is_signed_retried_and_spared_backfills(cluster, webhook):
    url = f"http://127.0.0.1:{webhook.server_port}/hook"
    cluster.configure(webhook_url=url, webhook_secret="shared-secret", retry_seconds=0.01)
    list(Backfill(cluster.pipeline).queue(bare_logs(2)))
    stay = cluster.pipeline.accept(event())
    cluster.work()
    services = cluster.pipeline.status().services
    assert (cluster.pipeline.status().done, services["webhook"].queued, services["review"].queued) == (3, 1, 1)

    webhook.answers += [503, 204, 404]
    with Runner(cluster.pipeline, "webhook", to_webhook(cluster.pipeline), 1).in_background():
        wait_until(lambda: len(webhook.calls) == 2)
        cluster.pipeline.accept(event("discharge_cancelled", minute=1))
        [trouble] = wait_until(lambda: troubles(cluster.pipeline, "failed", 10))
    assert trouble.cause == "the webhook answered 404"
    headers, body = webhook.calls[1]
    signed = f"{headers['Wardnote-Timestamp']}.{body.decode()}".encode()
    assert headers["Wardnote-Signature"] == "sha256=" + hmac.new(b"shared-secret", signed, hashlib.sha256).hexdigest()
    expected = {"format": 1, "type": "draft_ready", "source": "ehr", "encounter_id": "S0", "stay": stay, "revision": 1}
    assert [json.loads(body) for _, body in webhook.calls] == [expected, expected, expected | {"type": "draft_stale"}]
