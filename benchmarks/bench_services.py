"""What queues and storage cost, how generation scales, how a live event overtakes, and how soon a killed job returns.

`python -m benchmarks.bench_services [overhead] [scaling] [overtaking] [recovery] [sizing]`
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from celery import Celery
from minio import Minio
from msgspec.structs import replace

from benchmarks.measure import MIMIC, best_seconds, report
from tests.services.records import bare_logs, event, write_stays
from tests.services.stack import ROOT, Cluster, Servers, wait_until
from wardnote.core.decisions import Decisions
from wardnote.core.draft import Candidate, Draft, Provenance, Section, Sections
from wardnote.core.facts import SourceDocument
from wardnote.core.log import Outcome
from wardnote.core.logging import configure_logging
from wardnote.core.pipeline.ledger import STAGES
from wardnote.core.settings import load_settings
from wardnote.ingestion.sources import read_logs
from wardnote.workflows.services.backfill import Backfill

MODEL_DELAY = 1.0

# The peer: five empty Celery stages, each with one GET and one PUT of a small object.
bare = Celery("bare", broker=os.environ.get("WARDNOTE_REDIS_URL"))
bare.conf.update(task_acks_late=True, task_ignore_result=True, worker_prefetch_multiplier=1)
bare_clients = {}


def bare_store(env=os.environ):
    url, keys = env["WARDNOTE_S3_URL"], (env["WARDNOTE_S3_ACCESS_KEY"], env["WARDNOTE_S3_SECRET_KEY"])
    if url not in bare_clients:
        client = Minio(url.removeprefix("http://"), access_key=keys[0], secret_key=keys[1], secure=False)
        bare_clients[url] = client
    return bare_clients[url], env["WARDNOTE_S3_BUCKET"]


@bare.task(name="stage")
def bare_stage(stay, position):
    client, bucket = bare_store()
    response = client.get_object(bucket, f"bare/{stay}/{position}" if position else "bare/input")
    data = response.read()
    response.release_conn()
    client.put_object(bucket, f"bare/{stay}/{position + 1}", io.BytesIO(data), len(data))
    if position < 4:
        bare_stage.apply_async((stay, position + 1), queue=f"bare{position + 1}")
    else:
        bare.send_task("done", queue="bare5")


def run_empty_worker(service):
    """The real worker, with a stage function that returns at once."""
    from wardnote.generation import stage as generation
    from wardnote.scoring import stage as scoring
    from wardnote.source_document import stage as source_document
    from wardnote.span_tagging import stage as tagging
    from wardnote.workflows.services.worker import run_worker

    stay, provenance = {"encounter_id": "", "outcome": Outcome.HOME}, Provenance("record", None, "grounded")
    lists = {name: [] for name in ("pending_results", "medication_review", "omissions", "withheld", "warnings")}
    draft = Draft(**stay, sections=Sections(Section("", []), None), evidence={}, provenance=provenance, **lists)
    tagging.tag_logs = lambda logs, _: [Decisions()] * len(logs)
    source_document.build_source_document = lambda *_: SourceDocument(**stay, topics=[], handout=None)
    candidate = Candidate(**stay, paragraphs=[], provenance=provenance)
    generation.generate = lambda documents, *_: [candidate] * len(documents)
    scoring.gate = lambda *_: draft
    run_worker(service, load_settings())


def spawn(cluster, *arguments):
    with (cluster.folder / "workers.log").open("a") as log:
        command, env = [sys.executable, "-m", *arguments], os.environ | cluster.env
        cluster.processes.append(subprocess.Popen(command, env=env, cwd=ROOT, stdout=log, stderr=log))


def start_empty_workers(cluster):
    for stage in STAGES:
        spawn(cluster, "benchmarks.bench_services", "--empty-worker", stage)
    await_workers(cluster, dict.fromkeys(STAGES, 1))


def await_workers(cluster, counts):
    wait_until(lambda: all(cluster.pipeline.status().services[name].workers == n for name, n in counts.items()))


def overhead(cluster, stays=200):
    cluster.configure(sources={"ehr": [str(write_stays(cluster.folder / "stays.csv", stays))]})
    start_empty_workers(cluster)
    for position in range(5):
        options = f"-P solo -Q bare{position} -n bare{position} --without-mingle --without-gossip --without-heartbeat"
        spawn(cluster, "celery", "-A", "benchmarks.bench_services:bare", "worker", *options.split())
    cluster.archive.store.put("bare/input", b"x" * 1000)
    sender, redis, rounds = Celery(broker=cluster.settings["redis_url"]), cluster.ledger.redis, Counter()

    def peer(count=stays):
        redis.delete("bare5")
        rounds["peer"] += 1
        for number in range(count):
            sender.send_task("stage", (f"{rounds['peer']}-{number}", 0), queue="bare0")
        wait_until(lambda: redis.llen("bare5") == count)

    def backfill():
        list(Backfill(cluster.pipeline, redraft=True).queue(bare_logs(stays)))
        wait_until(cluster.is_idle)

    def events():
        rounds["events"] += 1
        for number in range(stays):
            cluster.pipeline.accept(event(encounter_id=f"S{number}", minute=rounds["events"]))
        wait_until(cluster.is_idle)

    peer(1)
    theirs, *ours = (seconds / stays * 1000 for seconds in best_seconds(peer, backfill, events, rounds=2))
    assert cluster.pipeline.status().done == 2 * stays
    for what, mine in zip(("backfill", "live events"), ours, strict=True):
        figures = (f"{mine:.1f} ms a stay", f"five empty Celery stages: {theirs:.1f} ms")
        report(f"queues and storage, {what}", *figures, mine / theirs, at_most=2)


class SlowModel(BaseHTTPRequestHandler):
    """An OpenAI-style server that takes a fixed time for each request."""

    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.answer({"data": [{"id": "slow", "max_model_len": 8192}]} if "models" in self.path else None)

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        if "completions" not in self.path:
            return self.answer(None)
        time.sleep(MODEL_DELAY)
        choice = {"index": 0, "message": {"role": "assistant", "content": "Admitted."}, "finish_reason": "stop"}
        return self.answer(
            {"model": "slow", "choices": [choice], "usage": {"prompt_tokens": 1, "completion_tokens": 1}}
        )

    def answer(self, value):
        body = json.dumps(value).encode()
        self.send_response(200 if value else 404)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def scaling(cluster, stays_per_worker=24):
    ThreadingHTTPServer.request_queue_size = 256
    server = ThreadingHTTPServer(("127.0.0.1", 0), SlowModel)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    writer = {"writer": "openai", "model": "slow", "writer_url": f"http://127.0.0.1:{server.server_port}/v1"}
    [log] = read_logs(MIMIC, ["22326517"], cluster.pipeline.settings)
    rates = {}
    for workers in (1, 4):
        stays = stays_per_worker * workers
        logs = (replace(log, stay=replace(log.stay, encounter_id=f"S{number}")) for number in range(stays))
        list(Backfill(cluster.pipeline, redraft=True).queue(logs))
        cluster.work("span-tagging", "source-document")
        hold = cluster.folder / "hold"
        hold.touch()  # until every worker has started and holds its first batch
        started = [cluster.start("generation", {"hold": str(hold)}, **writer) for _ in range(workers)]
        batch = cluster.pipeline.settings.generation_batch_stays
        wait_until(lambda count=workers * batch: cluster.pipeline.status().running == count)
        start = time.perf_counter()
        hold.unlink()
        wait_until(lambda count=stays: cluster.pipeline.status().services["scoring"].queued == count)
        rates[workers] = stays / (time.perf_counter() - start)
        [job] = cluster.ledger.jobs_in("queued", limit=1)
        assert cluster.archive.artifact(job.stay, job.revision, Candidate).provenance.usage.calls
        for process in started:
            process.terminate()
            process.wait()
    server.shutdown()
    figures = (f"4 workers: {rates[4]:.2f} stays/s", f"1 worker: {rates[1]:.2f} stays/s")
    report(f"generation on a server with a delay of {MODEL_DELAY} s", *figures, rates[4] / rates[1], at_least=3.6)


def overtaking(cluster, stays=2000):
    """Counts, in the workers' logs, the backfilled stays that each stage finished while the live one waited there."""
    cluster.configure(sources={"ehr": [str(write_stays(cluster.folder / "stays.csv", 1))]})
    list(Backfill(cluster.pipeline).queue(bare_logs(stays + 200)))
    for stage in STAGES:
        cluster.start(stage, {"delay": 0.02 * STAGES.index(stage)})  # slower downstream, so every stage has a queue
    await_workers(cluster, dict.fromkeys(STAGES, 1))
    wait_until(lambda: cluster.pipeline.status().services["scoring"].queued > 16)
    behind, start = cluster.pipeline.status().queued, time.perf_counter()
    live = cluster.pipeline.accept(event())
    wait_until(lambda: cluster.state("S0").current)
    seconds = time.perf_counter() - start

    lines = [json.loads(line) for line in cluster.logs().splitlines() if '"job_done"' in line]
    ends = {line["service"]: line["timestamp"] for line in lines if line["stay"] == live}
    passed = max(
        sum(line["service"] == stage and ends[before] < line["timestamp"] < ends[stage] for line in lines)
        for before, stage in zip(STAGES, STAGES[1:], strict=False)
    )
    batch = cluster.pipeline.settings.batch_stays
    figures = (f"waited for at most {passed} stays at a stage, {seconds:.1f} s in all", f"one batch: {batch} stays")
    report(f"a live event behind {behind} queued stays", *figures, passed / batch, at_most=1)


def recovery(cluster):
    list(Backfill(cluster.pipeline).queue(bare_logs(1)))
    victim = cluster.start("span-tagging", {"hang": ["B0"]})
    wait_until(lambda: cluster.pipeline.status().running)
    victim.kill()
    start = time.perf_counter()
    cluster.start("span-tagging")
    wait_until(lambda: cluster.pipeline.status().services["source-document"].queued)
    seconds = time.perf_counter() - start
    report("a killed worker's job is done again", f"{seconds:.1f} s", "limit: 30 s", seconds / 30, at_most=1)


def sizing(cluster):
    """The demo's real stays with the record writer: each stage's time, and what a stay leaves in store."""
    before = cluster.ledger.redis.info("memory")["used_memory"]
    list(Backfill(cluster.pipeline).queue(read_logs(MIMIC, (), cluster.pipeline.settings)))
    cluster.work(*STAGES[1:])
    stays, counters = cluster.pipeline.status().done, cluster.ledger.counters()
    bucket = cluster.servers.home / "minio" / "data" / cluster.settings["s3_bucket"]
    disk = sum(path.stat().st_blocks * 512 for path in bucket.rglob("*"))
    memory = cluster.ledger.redis.info("memory")["used_memory"] - before
    times = ", ".join(f"{stage} {counters['milliseconds', stage] / stays:.0f} ms" for stage in STAGES[1:])
    space = f"{disk / stays / 1000:.0f} kB on disk, {memory / stays / 1000:.1f} kB in Redis"
    print(f"| one demo stay | {times}; {space} | | | none |")


def main(names):
    benchmarks = {run.__name__: run for run in (overhead, scaling, overtaking, recovery, sizing)}
    os.environ["PATH"] += f"{os.pathsep}{ROOT / '.tools' / 'bin'}"
    configure_logging("error")
    with tempfile.TemporaryDirectory() as temporary, closing(Servers(Path(temporary))) as servers:
        for name in names or benchmarks:
            folder = Path(temporary, name)
            folder.mkdir()
            with closing(Cluster(servers, folder)) as cluster:
                benchmarks[name](cluster)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--empty-worker"]:
        run_empty_worker(sys.argv[2])
    else:
        main(sys.argv[1:])
