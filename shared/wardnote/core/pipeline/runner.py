"""What every worker does around its own work: leases, deadlines, retries and logs."""

import faulthandler
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal
from uuid import uuid4

import structlog

from wardnote.core.artifact import Artifact, encode
from wardnote.core.errors import InputError, UnavailableError, cause_of
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.ledger import STAGES, Cause, Job, Priority, Result
from wardnote.core.pipeline.recovery import ensure_ledger
from wardnote.core.pipeline.servers import patiently

_SETTLE_SECONDS = 20

# Does a batch of jobs and stores what they make. Ingestion returns the names of the logs, other services nothing.
Handler = Callable[[Sequence[Job]], list[str] | None]


class FailureNote(Artifact, frozen=True, kw_only=True):
    message: str


def failure_key(job: Job) -> str:
    return f"stays/{job.stay}/failures/{job.service}"


class Runner:
    def __init__(self, pipeline: Pipeline, service: str, handler: Handler, size: int, together: bool = False) -> None:
        """`together` hands the whole batch to the handler in one call, for a model that gains by it."""
        self.pipeline, self.service, self.handler, self.size, self.together = pipeline, service, handler, size, together
        self.name = uuid4().hex
        self.log = structlog.get_logger().bind(service=service)
        self._held: list[Job] = []
        self._deadline = float("inf")

    def run_batch(self) -> bool:
        """Claims a batch and sees it through. Says whether there was one."""
        try:
            jobs = self.pipeline.ledger.claim(self.service, self.size, lease=uuid4().hex)
        except UnavailableError:
            return False
        if not jobs:
            return False
        self._held = jobs
        try:
            results = self._attempt(jobs) if self.together else [r for job in jobs for r in self._attempt([job])]
            self._settle(results)
        finally:
            self._held = []
        return True

    def _attempt(self, jobs: list[Job]) -> list[Result]:
        started = time.monotonic()
        try:
            with self._within_deadline():
                logs = self.handler(jobs) or [""] * len(jobs)
        except Exception as error:
            if len(jobs) > 1 and not isinstance(error, UnavailableError):
                return [result for job in jobs for result in self._attempt([job])]
            return [self._failed(job, error) for job in jobs]
        milliseconds = round((time.monotonic() - started) * 1000 / len(jobs))
        for job in jobs:
            self.log.info("job_done", stay=job.stay, revision=job.revision, milliseconds=milliseconds)
        return [
            Result(job.id, job.stay, job.lease, "done", log=log, milliseconds=milliseconds)
            for job, log in zip(jobs, logs, strict=True)
        ]

    def _failed(self, job: Job, error: Exception) -> Result:
        outcome: Literal["wait", "fail", "retry"]
        if isinstance(error, UnavailableError):
            outcome, cause = "wait", Cause.UNAVAILABLE
        elif isinstance(error, InputError):
            outcome, cause = "fail", Cause.BAD_INPUT
        else:
            outcome, cause = "retry", Cause.ERROR
        # The message may name the stay, so the log gets the error's type and place only.
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}:{frame.lineno}"
        self.log.warning("job_failed", stay=job.stay, cause=cause, error=type(error).__name__, place=place)
        if job.priority != Priority.VERIFY:
            with suppress(UnavailableError):
                self.pipeline.archive.store.put(failure_key(job), encode(FailureNote(message=cause_of(error))))
        return Result(job.id, job.stay, job.lease, outcome, cause)

    def _settle(self, results: list[Result]) -> None:
        """Outlasts a restart of Redis. After a longer outage the leases lapse and the jobs run again."""
        with suppress(UnavailableError):
            for attempt in patiently(_SETTLE_SECONDS):
                with attempt:
                    for stay in self.pipeline.ledger.apply("settle", results=results):
                        self.pipeline.archive.delete_stay(stay)

    @contextmanager
    def _within_deadline(self) -> Iterator[None]:
        if self.service not in STAGES:  # these only call servers, each with its own time-out
            yield
            return
        seconds = self.pipeline.settings.deadline_seconds
        self._deadline = time.monotonic() + seconds
        # Native code that keeps the interpreter's lock would stop the heartbeat too. This watchdog needs no lock.
        with Path(os.devnull).open("w") as nowhere:
            faulthandler.dump_traceback_later(seconds + 30, exit=True, file=nowhere)
            try:
                yield
            finally:
                faulthandler.cancel_dump_traceback_later()
                self._deadline = float("inf")

    @contextmanager
    def heartbeat(self) -> Iterator[None]:
        try:
            with _on_a_thread(self._beat, f"{self.service} heartbeat"):
                yield
        finally:
            self._sign_off()

    def _sign_off(self) -> None:
        with suppress(UnavailableError):
            self.pipeline.ledger.sign_off(self.service, self.name)

    def _beat(self, stop: threading.Event) -> None:
        ledger, trouble = self.pipeline.ledger, ""
        while True:
            if time.monotonic() > self._deadline:
                self._abandon()
            try:
                if trouble:
                    ensure_ledger(ledger, self.pipeline.archive)
                ledger.beat(self.service, self.name, self._held)
                trouble = ""
            except Exception as error:
                if trouble != cause_of(error):
                    self.log.warning("heartbeat_failed", cause=cause_of(error))
                trouble = cause_of(error)
            if stop.wait(min(1.0, self.pipeline.settings.lease_seconds / 5)):
                return

    def _abandon(self) -> None:
        """A thread cannot be stopped from outside, so the worker gives its jobs back and starts afresh."""
        for job in self._held:
            self.log.error("deadline_passed", stay=job.stay)
        self._settle([Result(job.id, job.stay, job.lease, "lose", Cause.DEADLINE) for job in self._held])
        self._sign_off()
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])

    @contextmanager
    def in_background(self) -> Iterator[None]:
        """Works on a thread, for the review and webhook jobs, which need no Celery worker of their own."""
        with self.heartbeat(), _on_a_thread(self._work, self.service):
            yield

    def _work(self, stop: threading.Event) -> None:
        while not stop.is_set():
            if not self.run_batch():
                stop.wait(0.25)


@contextmanager
def _on_a_thread(run_until: Callable[[threading.Event], None], name: str) -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=run_until, args=(stop,), name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
