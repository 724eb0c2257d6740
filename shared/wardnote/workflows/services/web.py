"""A process's HTTP port: health checks and metrics, and for some services the event intake and the review page."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fastapi import FastAPI, HTTPException, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from wardnote.core.errors import UnavailableError
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.storage.secrets import setting_or_secret
from wardnote.ingestion.intake.http import bearer, intake_router
from wardnote.workflows.services.metrics import LedgerMetrics


def create_app(pipeline: Pipeline, *, events: bool, page: FastAPI | None = None) -> FastAPI:
    settings = pipeline.settings
    # Where a cluster injects an OpenTelemetry exporter, it would get paths and exception messages.
    app = FastAPI(
        openapi_url=None, telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False}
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
        # A mounted application's lifespan does not run by itself.
        lifespan: Any = page.router.lifespan_context
        app.router.lifespan_context = lambda _: lifespan(page)
    return app


@contextmanager
def _or_503() -> Iterator[None]:
    try:
        yield
    except UnavailableError as error:
        raise HTTPException(503, str(error)) from None
