"""Takes events over HTTP. An answer of 202 means that the event is durable."""

import hmac
from collections.abc import Callable
from typing import Annotated, Any

import structlog
from fastapi import APIRouter, Depends, Header, HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.events import MAX_EVENT_BYTES, StayEvent, parse_event
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.storage.secrets import setting_or_secret

MAX_NOTIFICATION_BYTES = 16 * 2**20

log = structlog.get_logger()


def bearer(token: str) -> Any:
    """A route's dependency that lets through only the holder of this token."""

    async def check(authorization: Annotated[str, Header()] = "") -> None:
        scheme, _, given = authorization.partition(" ")
        if scheme.lower() != "bearer" or not hmac.compare_digest(given.strip().encode(), token.encode()):
            raise HTTPException(401, "send the header Authorization: Bearer TOKEN", {"WWW-Authenticate": "Bearer"})

    return Depends(check)


def intake_router(pipeline: Pipeline) -> APIRouter:
    settings = pipeline.settings
    router = APIRouter(dependencies=[bearer(setting_or_secret(settings.event_token, settings.home, "event-token"))])

    def accept(read: Callable[[], list[StayEvent]]) -> list[str]:
        try:
            accepted = [(pipeline.accept(event), event.type) for event in read()]
        except InputError as error:
            raise HTTPException(400, str(error)) from None
        except UnavailableError as error:
            raise HTTPException(503, f"not accepted: {error}", {"Retry-After": "5"}) from None
        for stay, kind in accepted:
            log.info("event_accepted", stay=stay, type=kind, via="http")
        return [stay for stay, _ in accepted]

    @router.post("/events", status_code=202, max_body_size=MAX_EVENT_BYTES)
    async def post_event(request: Request) -> dict[str, str]:
        body = await request.body()
        [stay] = await run_in_threadpool(accept, lambda: [parse_event(body)])
        return {"stay": stay}

    # A rest-hook that carries the resource sends it as an update, below the endpoint.
    @router.put("/fhir/{source}/notifications/{resource:path}", max_body_size=MAX_NOTIFICATION_BYTES)
    @router.post("/fhir/{source}/notifications", max_body_size=MAX_NOTIFICATION_BYTES)
    async def post_notification(source: str, request: Request) -> dict[str, list[str]]:
        from wardnote.ingestion.fhir.notifications import events_of

        if source not in settings.sources:
            raise HTTPException(404, "no source of this name is configured")
        body = await request.body()
        return {"stays": await run_in_threadpool(accept, lambda: events_of(body, source, settings))}

    return router
