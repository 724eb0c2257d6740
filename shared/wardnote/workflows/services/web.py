"""A process's HTTP port: health checks and metrics, and for some services the event intake and the review page."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI, HTTPException, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from wardnote.core.errors import InputError, UnavailableError, WardnoteError
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.storage.secrets import setting_or_secret
from wardnote.ingestion.intake.http import bearer, intake_router
from wardnote.workflows.services.metrics import LedgerMetrics


def create_app(pipeline: Pipeline, *, events: bool, page: FastAPI | None = None) -> FastAPI:
    settings = pipeline.settings
    app = FastAPI(
        openapi_url=None,
        # A mounted application's lifespan does not run by itself.
        lifespan=(lambda _: page.router.lifespan_context(page)) if page else None,
        # Where a cluster injects an OpenTelemetry exporter, it would get paths and exception messages.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )

    @app.get("/healthz")
    async def alive() -> dict[str, str]:
        return {"status": "alive"}

    @app.get("/readyz")
    def ready() -> dict[str, str]:
        with _or_503():
            pipeline.ledger.apply("ping")
            pipeline.archive.store.get("id-key")
        return {"status": "ready"}

    token = setting_or_secret(settings.metrics_token, settings.home, "metrics-token")

    @app.get("/metrics", dependencies=[bearer(token)])
    def metrics() -> Response:
        with _or_503():
            return Response(generate_latest(LedgerMetrics(pipeline.ledger)), media_type=CONTENT_TYPE_LATEST)

    if events:
        app.include_router(intake_router(pipeline))
    if page:
        app.mount("/", page)
    return app


@contextmanager
def _or_503() -> Iterator[None]:
    try:
        yield
    except UnavailableError as error:
        raise HTTPException(503, str(error)) from None


@contextmanager
def serving(app: FastAPI, host: str, port: int) -> Iterator[None]:
    """Serves on a thread. On leaving, requests under way are answered first."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen on {host}:{port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # An access log would hold paths and queries.
    config = uvicorn.Config(app, log_config=None, access_log=False, server_header=False, timeout_graceful_shutdown=10)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), name="http", daemon=True)
    thread.start()
    while not server.started:
        if not thread.is_alive():
            raise WardnoteError("the HTTP server did not start")
        time.sleep(0.02)
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()
