"""One service's process, from its start to its drain."""

import asyncio
import logging
import os
import resource
import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import structlog

from wardnote.core.errors import UnavailableError
from wardnote.core.logging import configure_logging
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.queues import WORK, queue_name
from wardnote.core.pipeline.runner import Handler, Runner
from wardnote.core.settings import Settings
from wardnote.core.storage.s3 import RefusedError
from wardnote.workflows.services.stages import HANDLERS

log = structlog.get_logger()


def run_worker(service: str, settings: Settings) -> None:
    """Returns after SIGTERM, once the batch under way is done."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would put records on a disk that `purge` never sees
    configure_logging(settings.log_level)
    logging.basicConfig(handlers=[_LibraryLog()], level=logging.WARNING, force=True)
    logging.getLogger("urllib3").setLevel(logging.ERROR)  # its retries; the job's own line tells of the outage
    warnings.showwarning = lambda _, category, *__: log.debug("library_warning", category=category.__name__)
    structlog.contextvars.bind_contextvars(service=service)
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: sys.exit(0))

    pipeline = _connect(settings)
    with ExitStack() as running:
        if settings.worker_port:
            from wardnote.workflows.services.web import create_app
            from wardnote.workflows.serving import serving

            app = create_app(pipeline, events=service == "ingestion")
            running.enter_context(serving(app, settings.http_host, settings.worker_port))
        if service == "review":
            _serve_review(pipeline)
        elif service == "mllp":
            _serve_mllp(pipeline)
        else:
            if service == "ingestion":
                from wardnote.ingestion.intake.stream import consume
                from wardnote.workflows.services.announcements import to_webhook

                running.enter_context(on_a_thread(lambda: consume(pipeline)))
                running.enter_context(Runner(pipeline, "webhook", to_webhook(pipeline), size=1).in_background())
            work(pipeline, service, HANDLERS[service](pipeline))


def work(pipeline: Pipeline, service: str, handler: Handler) -> None:
    """Runs the service's Celery worker in this process, which keeps its model and never forks."""
    from celery.signals import setup_logging

    settings = pipeline.settings
    size = settings.generation_batch_stays if service == "generation" else settings.batch_stays
    runner = Runner(pipeline, service, handler, size, together=service in ("span-tagging", "generation"))
    celery = pipeline.ledger.celery

    def on_message() -> None:
        runner.run_batch()

    celery.task(name=WORK)(on_message)
    setup_logging.connect(lambda **_: None, weak=False)  # with a receiver here, Celery leaves logging alone
    worker = celery.Worker(
        hostname=f"{service}@{runner.name}",
        queues=[queue_name(service)],
        pool_cls="solo",
        concurrency=1,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    with runner.heartbeat():
        log.info("worker_ready")
        worker.start()
    log.info("worker_stopped")
    sys.exit(worker.exitcode)


def _serve_review(pipeline: Pipeline) -> None:
    from wardnote.workflows.review import open_review
    from wardnote.workflows.services.announcements import to_review
    from wardnote.workflows.services.web import create_app
    from wardnote.workflows.serving import serving

    settings = pipeline.settings
    review = open_review(settings, pipeline)
    runner = Runner(pipeline, "review", to_review(pipeline, review.receive, review.forget), settings.batch_stays)
    app = create_app(pipeline, events=True, page=review.app)
    with serving(app, settings.http_host, settings.http_port), runner.in_background():
        log.info("worker_ready")
        threading.Event().wait()


def _serve_mllp(pipeline: Pipeline) -> None:
    from wardnote.ingestion.hl7.listener import serve

    asyncio.run(serve(pipeline, pipeline.settings))


def _connect(settings: Settings) -> Pipeline:
    """Waits for servers that are not up yet, so that services may start in any order."""
    while True:
        try:
            return Pipeline(settings)
        except RefusedError:
            raise
        except UnavailableError as error:
            log.warning("waiting_for_servers", cause=str(error))
            time.sleep(1)


@contextmanager
def on_a_thread(forever: Callable[[], Coroutine[Any, Any, None]]) -> Iterator[None]:
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    loop = runner.get_loop()
    task = loop.create_task(forever())

    def run() -> None:
        try:
            with runner, suppress(asyncio.CancelledError):
                loop.run_until_complete(task)
        except Exception:
            # Better to stop and be restarted than to look healthy while no event is read.
            log.exception("intake_failed")
            os.kill(os.getpid(), signal.SIGTERM)

    thread = threading.Thread(target=run, name="intake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        if thread.is_alive():
            loop.call_soon_threadsafe(task.cancel)
            thread.join(timeout=15)


class _LibraryLog(logging.Handler):
    """Libraries quote what they reject. Their log lines keep who spoke and where, and lose what was said."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[0].__name__ if record.exc_info and record.exc_info[0] else None
        report = log.error if record.levelno >= logging.ERROR else log.warning
        report("library_message", logger=record.name, place=f"{record.funcName}:{record.lineno}", error=error)
