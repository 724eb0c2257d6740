"""Puts the routes together, behind the headers and limits that all of them share."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

import structlog
from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse, Response
from sqlalchemy import select
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wardnote.core.errors import InputError, UnavailableError, WardnoteError, cause_of
from wardnote.review import errors
from wardnote.review.delivery import Courier
from wardnote.review.web import api, oidc, pages, sign_in
from wardnote.review.web.rendering import render
from wardnote.review.web.site import Anyone, Site, TheSite

LARGEST_BODY = 2**20

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_STATUSES = {
    errors.NotSignedInError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.ThrottledError: 429,
    InputError: 400,
    UnavailableError: 503,
}

_service = APIRouter(tags=["Service"])


@_service.get("/health")
def health(site: TheSite) -> dict[str, str]:
    with site.database.reading() as session:
        session.execute(select(1))
    return {"status": "ok"}


@_service.get("/openapi.json")
def read_openapi(request: Request, _user: Anyone) -> dict[str, Any]:
    document: dict[str, Any] = request.app.openapi()
    return document


def bare_app() -> FastAPI:
    """The routes alone, which is all that the OpenAPI document needs."""
    app = FastAPI(
        title="wardnote review",
        version=version("wardnote"),
        openapi_url=None,
        lifespan=_lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for router in (api.router, pages.router, sign_in.router, oidc.router, _service):
        app.include_router(router)
    return app


def create_app(site: Site, courier: Courier | None) -> FastAPI:
    app = bare_app()
    app.state.site, app.state.courier, app.state.providers = site, courier, oidc.providers(site.settings)
    app.add_exception_handler(WardnoteError, _refusal)
    app.add_exception_handler(RequestValidationError, _invalid)
    app.add_middleware(
        SessionMiddleware,  # holds only a sign-in that is under way
        secret_key=site.database.cookie_key,
        session_cookie="wardnote_sign_in",
        path="/sign-in",
        max_age=86400,
        https_only=(site.settings.public_url or "").startswith("https:"),
    )
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_BODY)
    app.add_middleware(_Guard)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    delivering = asyncio.create_task(_keep_delivering(app.state.courier))
    yield
    delivering.cancel()


async def _keep_delivering(courier: Courier | None) -> None:
    while courier:
        try:
            await asyncio.to_thread(courier.deliver_due)
        except Exception as error:
            structlog.get_logger().warning("delivery_paused", cause=cause_of(error))
        await asyncio.sleep(1)


class _Guard:
    """Adds the security headers, and keeps an exception's text, which may quote a record, from the server's log."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            await self._app(scope, receive, send_with_headers)
        except Exception as error:
            structlog.get_logger().error("request_failed", error=type(error).__name__)
            if not started:
                await JSONResponse({"detail": cause_of(error)}, 500)(scope, receive, send_with_headers)


def _refusal(request: Request, error: Exception) -> Response:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
    if "text/html" not in request.headers.get("Accept", ""):
        return JSONResponse({"detail": str(error)}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)
    if status == 401:
        return RedirectResponse(f"/sign-in?then={request.url.path}" if request.method == "GET" else "/sign-in", 303)
    return render(request, "refusal", status, problem=str(error))


def _invalid(_request: Request, error: Exception) -> Response:
    """The usual answer would repeat the input."""
    faults = error.errors() if isinstance(error, RequestValidationError) else []
    return JSONResponse({"detail": "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in faults)}, 422)
