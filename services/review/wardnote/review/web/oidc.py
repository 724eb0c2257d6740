"""Signing in through the hospital's identity provider, or by a SMART launch from the patient's chart."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

import structlog
from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse, Response

from wardnote.core.settings import Settings
from wardnote.core.tls import trusted_context
from wardnote.review import worklist
from wardnote.review.audit import User
from wardnote.review.errors import ForbiddenError, NotFoundError
from wardnote.review.web.sign_in import signed_in
from wardnote.review.web.site import CLINICAL_ROLES, Site, TheSite

router = APIRouter(prefix="/sign-in", tags=["Access"], default_response_class=RedirectResponse)

Way = Literal["oidc", "launch"]


def providers(settings: Settings) -> Any:
    if not (settings.oidc_issuer or settings.launch_fhir_url):
        return None
    from authlib.integrations.starlette_client import OAuth

    registry = OAuth()
    common = {"code_challenge_method": "S256", "timeout": 10, "verify": trusted_context(settings.tls_ca_file)}
    if settings.oidc_issuer:
        registry.register(
            "oidc",
            server_metadata_url=f"{settings.oidc_issuer.rstrip('/')}/.well-known/openid-configuration",
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret and settings.oidc_client_secret.get_secret_value(),
            client_kwargs=common | {"scope": settings.oidc_scope},
        )
    if settings.launch_fhir_url:
        registry.register(
            "launch",
            server_metadata_url=f"{settings.launch_fhir_url.rstrip('/')}/.well-known/smart-configuration",
            issuer=settings.launch_issuer,
            client_id=settings.launch_client_id,
            client_secret=settings.launch_client_secret and settings.launch_client_secret.get_secret_value(),
            client_kwargs=common | {"scope": "launch openid fhirUser profile"},
        )
    return registry


@router.get("/oidc")
async def start_oidc(request: Request, site: TheSite) -> Response:
    return await _start(request, site, "oidc")


@router.get("/launch")
async def start_launch(request: Request, site: TheSite, iss: str = "", launch: str = "") -> Response:
    """The SMART App Launch URL. `iss` is compared with the setting, and never fetched on a caller's word."""
    if not launch or iss.rstrip("/") != (site.settings.launch_fhir_url or " ").rstrip("/"):
        raise ForbiddenError("this launch is not from the configured record system")
    return await _start(request, site, "launch", launch=launch, aud=iss)


@router.get("/{way}/callback")
async def finish(request: Request, site: TheSite, way: Way) -> Response:
    provider = _provider(request, way)
    with _refusing_on_failure():
        token = await provider.authorize_access_token(request)
        claims = token["userinfo"]  # present only once the ID token's signature, issuer, audience and nonce are checked
    user = _user(site.settings, way, claims)
    then = request.session.get("then", "/")
    if way == "launch" and user.roles & CLINICAL_ROLES:
        chart = (str(token.get("patient") or "?"), str(token.get("encounter") or ""))
        note_id = await run_in_threadpool(worklist.note_of_patient, site.database, site.backend.store, *chart)
        then = f"/notes/{note_id}" if note_id else "/worklist?no_draft=true"
    return await run_in_threadpool(signed_in, request, site, user, then)


async def _start(request: Request, site: Site, way: Way, **parameters: str) -> Response:
    provider = _provider(request, way)
    callback = f"{(site.settings.public_url or str(request.base_url)).rstrip('/')}/sign-in/{way}/callback"
    with _refusing_on_failure():
        response: Response = await provider.authorize_redirect(request, callback, **parameters)
    return response


def _provider(request: Request, way: Way) -> Any:
    registry = request.app.state.providers
    if provider := registry and registry.create_client(way):
        return provider
    raise NotFoundError("this way of signing in is not set up")


@contextmanager
def _refusing_on_failure() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        structlog.get_logger().warning("identity_provider_failed", error=type(error).__name__)
        raise ForbiddenError("the identity provider could not be reached, or did not confirm who you are") from None


def _user(settings: Settings, way: Way, claims: dict[str, Any]) -> User:
    groups = claims.get(settings.oidc_groups_claim) or []
    groups = [groups] if isinstance(groups, str) else groups
    roles = {role for group, role in settings.oidc_roles.items() if group in groups}
    # A patient can launch apps too, from a portal.
    is_practitioner = str(claims.get("fhirUser", "")).split("/")[-2:-1] in (["Practitioner"], ["PractitionerRole"])
    if way == "launch" and not roles and settings.launch_role and is_practitioner:
        roles = {settings.launch_role}
    if not roles:
        raise ForbiddenError("you have no role in wardnote; ask whoever runs it")
    name = claims.get("name") or claims.get("preferred_username") or claims["sub"]
    return User(f"{claims['iss']}#{claims['sub']}", str(name), frozenset(roles))
