"""Real Redis and MinIO, real workers, and `wardnote up`, for any test that needs them."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import httpx

from wardnote.core.errors import UnavailableError
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.ledger import STAGES
from wardnote.core.pipeline.runner import Runner
from wardnote.core.pipeline.servers import open_redis, open_store, redis_errors
from wardnote.core.settings import load_settings
from wardnote.core.storage.secrets import secret
from wardnote.workflows.services.local_servers import S3_ACCESS_KEY, free_port, minio_command, redis_command
from wardnote.workflows.services.stages import HANDLERS
from wardnote.workflows.services.supervisor import Child

ROOT = Path(__file__).parents[2]
WARDNOTE = Path(sys.executable).with_name("wardnote")


def wait_until(condition, seconds=180):
    """The condition's first true value. The limit only ends a test that would hang."""
    give_up = time.monotonic() + seconds
    while True:
        try:
            if value := condition():
                return value
        except (UnavailableError, httpx.TransportError):
            pass
        assert time.monotonic() < give_up, "still not true"
        time.sleep(0.05)


def environment(settings):
    """Settings as `WARDNOTE_*` variables."""
    return {
        f"WARDNOTE_{name.upper()}": json.dumps(value) if isinstance(value, dict | list) else str(value)
        for name, value in settings.items()
    }


class Servers:
    """Redis and MinIO, set up as `wardnote up` sets them up."""

    def __init__(self, home, tls=None):
        """`tls` is a certificate and its key, lying where MinIO looks for them."""
        self.home = home
        redis_port, minio_port = free_port(), free_port()
        redis, s = redis_command(home, redis_port), "s" if tls else ""
        if tls:
            options = {"port": 0, "tls-port": redis_port, "tls-auth-clients": "no"}
            for name, value in (options | {"tls-cert-file": tls[0], "tls-key-file": tls[1]}).items():
                redis.arguments.extend([f"--{name}", str(value)])
        self.children = {
            "redis": Child("redis", redis, home / "redis"),
            "minio": Child("minio", minio_command(home, minio_port), home / "minio"),
        }
        self.settings = {
            "redis_url": f"redis{s}://:{secret(home, 'redis-password')}@127.0.0.1:{redis_port}/0",
            "s3_url": f"http{s}://127.0.0.1:{minio_port}",
            "s3_access_key": S3_ACCESS_KEY,
            "s3_secret_key": secret(home, "minio-password"),
        } | ({"tls_ca_file": tls[0]} if tls else {})
        self.redis = open_redis(load_settings(**self.settings))
        wait_until(self.answer)

    def answer(self):
        with redis_errors():
            return self.redis.ping() and open_store(load_settings(**self.settings))

    def kill(self, name):
        self.children[name].process.kill()
        self.children[name].process.wait()

    def start(self, name):
        self.children[name].start()
        wait_until(self.answer)

    def close(self):
        for name in self.children:
            self.kill(name)


class Cluster:
    """An empty ledger and a new bucket, with the workers that a test starts."""

    def __init__(self, servers, folder, **settings):
        servers.redis.flushall()
        self.servers, self.folder, self.processes = servers, folder, []
        self.settings = servers.settings | {"s3_bucket": f"test-{uuid4().hex}", "writer": "record", "home": folder}
        self.configure(**settings)

    def configure(self, **settings):
        self.settings |= settings
        self.pipeline = Pipeline(load_settings(**self.settings))
        self.ledger, self.archive = self.pipeline.ledger, self.pipeline.archive
        self.env = environment(self.settings)

    def start(self, service, faults=None, **settings):
        """A worker process. See `faulty_worker` for the faults."""
        command = [WARDNOTE, "worker", service]
        if faults:
            command = [sys.executable, "-m", "tests.services.faulty_worker", service, json.dumps(faults)]
        with (self.folder / "workers.log").open("a") as log:
            env = os.environ | self.env | environment(settings)
            self.processes.append(subprocess.Popen(command, env=env, cwd=ROOT, stdout=log, stderr=log))
        return self.processes[-1]

    def logs(self):
        return (self.folder / "workers.log").read_text()

    def work(self, *services):
        """Does the queued jobs of these stages, or of all, in this process: much quicker than starting workers."""
        runners = [Runner(self.pipeline, name, HANDLERS[name](self.pipeline), size=8) for name in services or STAGES]
        while any([runner.run_batch() for runner in runners]):  # noqa: C419 (every stage gets its turn)
            pass

    def state(self, encounter_id):
        return self.ledger.stay(self.archive.stay_key(encounter_id))

    def is_idle(self):
        status = self.pipeline.status()
        return not (status.queued or status.running or status.unread_events)

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()


class Up:
    """A running `wardnote up`. `env` lets other commands reach it."""

    def __init__(self, process, home, settings):
        self.process, self.home, self.settings, self.env = process, home, settings, environment(settings)
        self.url = f"http://127.0.0.1:{settings['http_port']}"
        self.mllp_port = settings["mllp_port"]
        self.token = secret(home, "event-token")
        self.pipeline = Pipeline(load_settings(**settings))

    def post(self, path, **request):
        headers = {"Authorization": f"Bearer {self.token}"}
        return httpx.post(self.url + path, headers=headers, timeout=30, trust_env=False, **request)

    def wait_for_draft(self, encounter_id, revision=1):
        """The stay's current `Revision`, once it is at least this one."""
        stay = self.pipeline.archive.stay_key(encounter_id)
        wait_until(lambda: self.pipeline.ledger.stay(stay).current >= revision or self.pipeline.status().failed)
        assert not self.pipeline.status().failed, self.output()
        return self.pipeline.archive.load(stay, self.pipeline.ledger.stay(stay).current)

    def output(self):
        return (self.home / "up.log").read_text()


@contextmanager
def wardnote_up(home, **settings):
    """Runs `wardnote up` with the record writer, on free ports, until every service is ready."""
    settings = {"home": home, "writer": "record", "http_port": free_port(), "mllp_port": free_port()} | settings
    home.mkdir(parents=True, exist_ok=True)
    log = home / "up.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [WARDNOTE, "up"], env=os.environ | environment(settings), stdout=output, stderr=output
        )
    try:
        wait_until(lambda: "wardnote is ready" in log.read_text() or process.poll() is not None, 300)
        assert process.poll() is None, log.read_text()
        yield Up(process, home, settings)
    finally:
        process.send_signal(signal.SIGTERM)
        try:
            process.wait(60)
        finally:
            process.kill()
