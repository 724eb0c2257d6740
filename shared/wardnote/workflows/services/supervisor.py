"""`wardnote up`: the servers and every service as processes of this machine, restarted when they die."""

import ctypes
import fcntl
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from msgspec.structs import replace

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.ledger import STAGES
from wardnote.core.pipeline.servers import remember_servers, remembered_servers
from wardnote.core.settings import Settings
from wardnote.core.storage.s3 import RefusedError
from wardnote.core.storage.secrets import secret
from wardnote.review.accounts import FIRST_ACCOUNT, Accounts
from wardnote.review.database import Database
from wardnote.workflows.services.local_servers import S3_ACCESS_KEY, Command, free_port, minio_command, redis_command

_BAD_SETTING = 2  # a worker's exit status when starting it again would not help
_SERVER_START_SECONDS = 120
_PR_SET_PDEATHSIG = 1


class Child:
    def __init__(self, name: str, command: Command, folder: Path | None = None) -> None:
        """With a folder, it runs there and writes its log there."""
        self.name, self.command, self.folder = name, command, folder
        self.start()

    def start(self) -> None:
        if self.folder:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (self.folder / "log" if self.folder else Path(os.devnull)).open("a") as output:
            self.process = subprocess.Popen(
                self.command.arguments,
                env=os.environ | self.command.environment,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output if self.folder else None,
                start_new_session=True,  # Ctrl-C must not stop Redis under the workers that are draining
                preexec_fn=_stop_with_parent,
            )
        self.started = time.monotonic()


def _stop_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


class Supervisor:
    def __init__(self, settings: Settings, say: Callable[[str], None]) -> None:
        self.settings, self.say = settings, say
        self.servers: list[Child] = []
        self.workers: list[Child] = []
        self._stopping = threading.Event()

    def run(self, redis_port: int | None = None) -> None:
        """Returns after SIGTERM or Ctrl-C. A second one does not wait for the jobs under way."""
        home = self.settings.home
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (home / "up.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f"{home}: `wardnote up` is already running here") from None
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                signal.signal(number, self._on_signal)
            try:
                self._start_servers(redis_port)
                if pipeline := self._connect():
                    self._supervise(pipeline)
            finally:
                for children in (self.workers, self.servers):
                    for child in children:
                        child.process.terminate()
                    for child in children:
                        child.process.wait()

    def _on_signal(self, *_: object) -> None:
        if self._stopping.is_set():
            for child in self.workers:
                child.process.kill()
        self._stopping.set()

    def _start_servers(self, redis_port: int | None) -> None:
        """Starts those that the settings do not name, on the ports of last time if they are free."""
        home = self.settings.home
        servers, commands = remembered_servers(home), {}
        spoken_for = (self.settings.http_port, self.settings.mllp_port, redis_port or 0)
        if not self.settings.redis_url:
            port = redis_port or free_port(urlsplit(servers.redis_url).port, spoken_for)
            commands["redis"] = redis_command(home, port)
            servers = replace(servers, redis_url=f"redis://:{secret(home, 'redis-password')}@127.0.0.1:{port}/0")
        if not self.settings.s3_url:
            port = free_port(urlsplit(servers.s3_url).port, spoken_for)
            commands["minio"] = minio_command(home, port)
            password = secret(home, "minio-password")
            url = f"http://127.0.0.1:{port}"
            servers = replace(servers, s3_url=url, s3_access_key=S3_ACCESS_KEY, s3_secret_key=password)
        remember_servers(home, servers)
        for name, command in commands.items():
            self.servers.append(Child(name, command, home / name))

    def _connect(self) -> Pipeline | None:
        give_up = time.monotonic() + (_SERVER_START_SECONDS if len(self.servers) == 2 else 15)
        while not self._stopping.wait(0.1):
            for server in self.servers:
                if server.process.poll() is not None:
                    raise InputError(f"{server.name} did not start: see {server.folder}/log")
            try:
                return Pipeline(self.settings)
            except UnavailableError as error:
                if isinstance(error, RefusedError) or time.monotonic() > give_up:
                    raise
        return None

    def _supervise(self, pipeline: Pipeline) -> None:
        pipeline.ledger.forget_workers()  # those of a run that was killed must not pass for ours
        for service in ("review", *STAGES, "mllp"):
            arguments = [sys.executable, "-m", "wardnote.cli", "worker", service]
            self.workers.append(Child(service, Command(arguments, {"WARDNOTE_WORKER_PORT": ""})))
        self.say("Starting the services. The first start may download and convert models.")
        ready = False
        while not self._stopping.wait(0.2):
            for child in (*self.servers, *self.workers):
                self._keep_alive(child, ready)
            if not ready and (ready := self._is_ready(pipeline)):
                self._greet()
        self.say("Stopping once the jobs under way are done. Press Ctrl-C again not to wait.")

    def _keep_alive(self, child: Child, ready: bool) -> None:
        status = child.process.poll()
        if status is None:
            return
        if status == _BAD_SETTING and child.name == "mllp":
            self.say("Going on without the HL7 listener, for the reason above.")
            self.workers.remove(child)
        elif status == _BAD_SETTING and not ready:
            raise InputError(f"the {child.name} service did not start, for the reason above")
        elif time.monotonic() - child.started > 3:
            self.say(f"{child.name} stopped with status {status}; starting it again.")
            child.start()

    def _is_ready(self, pipeline: Pipeline) -> bool:
        with suppress(UnavailableError, OSError):
            if not all(service.workers for service in pipeline.status().services.values()):
                return False
            if self._has_listener():
                socket.create_connection((self.settings.mllp_host, self.settings.mllp_port), timeout=1).close()
            return True
        return False

    def _has_listener(self) -> bool:
        return any(child.name == "mllp" for child in self.workers)

    def _greet(self) -> None:
        settings, secrets = self.settings, self.settings.home / "secrets"
        address = f"http://{settings.http_host}:{settings.http_port}"
        token = "WARDNOTE_EVENT_TOKEN" if settings.event_token else secrets / "event-token"
        self.say(f"Review:  {address}  {_sign_in_hint(settings)}")
        self.say(f"Events:  POST {address}/events, with the token in {token}")
        if not settings.redis_url:
            port = urlsplit(remembered_servers(settings.home).redis_url).port
            self.say(f"Redis:   127.0.0.1:{port}, with the password in {secrets / 'redis-password'}")
        if self._has_listener():
            self.say(f"HL7:     MLLP on {settings.mllp_host}:{settings.mllp_port}")
        self.say(f"Sources: {', '.join(settings.sources) or 'none but HL7; add one with --source NAME=PATH'}")
        self.say("wardnote is ready.")


def _sign_in_hint(settings: Settings) -> str:
    accounts = Accounts(Database(settings), settings)
    if accounts.first_password():
        return f"Sign in as {FIRST_ACCOUNT}, with the password in {accounts.first_password_file}"
    return "Sign in with your account."
