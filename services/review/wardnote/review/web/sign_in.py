"""Signing in with a local account, and signing out."""

import re
import secrets
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from wardnote.core.errors import InputError
from wardnote.review.accounts import SHORTEST_PASSWORD
from wardnote.review.audit import User
from wardnote.review.errors import ForbiddenError, NotSignedInError, ThrottledError
from wardnote.review.web.rendering import asset, render
from wardnote.review.web.shapes import Line
from wardnote.review.web.site import SESSION_COOKIE, Anyone, SentCsrfToken, Site, TheSite, check_csrf

router = APIRouter(tags=["Access"], default_response_class=HTMLResponse)

Field = Annotated[Line, Form()]


@router.get("/sign-in")
def sign_in_page(request: Request, then: str = "") -> Response:
    # Only one of our own pages, or a link could pass a fresh sign-in on to another site.
    request.session["then"] = then if re.fullmatch(r"(/[a-z0-9-]+)+", then) else "/"
    return _form(request)


@router.get("/sign-in/assets/{name}", response_class=Response)
def read_sign_in_asset(name: Literal["base.css", "icon.svg"]) -> Response:
    return asset(name)


@router.post("/sign-in")
def sign_in(
    request: Request, site: TheSite, csrf: SentCsrfToken, account: Field = "", password: Field = ""
) -> Response:
    check_csrf(csrf, request.session.get("csrf_token", ""))
    try:
        user = site.accounts.check_password(account, password, _address(request))
    except (NotSignedInError, ThrottledError) as error:
        return _form(request, 429 if isinstance(error, ThrottledError) else 401, str(error))
    return signed_in(request, site, user, request.session.get("then", "/"))


@router.post("/sign-out")
def sign_out(request: Request, site: TheSite, user: Anyone) -> Response:
    site.accounts.end_session(_person(user), request.cookies[SESSION_COOKIE])
    response = RedirectResponse("/sign-in", 303)
    response.delete_cookie(SESSION_COOKIE)
    return response


@router.get("/password")
def password_page(request: Request, user: Anyone) -> Response:
    _person(user)
    return render(request, "password", problem="", shortest=SHORTEST_PASSWORD)


@router.post("/password")
def change_password(request: Request, site: TheSite, user: Anyone, current: Field = "", new: Field = "") -> Response:
    _person(user)
    try:
        site.accounts.change_password(user, current, new, _address(request))
    except InputError as error:
        return render(request, "password", 400, problem=str(error), shortest=SHORTEST_PASSWORD)
    return signed_in(request, site, user, "/")


def signed_in(request: Request, site: Site, user: User, then: str) -> Response:
    request.session.clear()
    response = RedirectResponse(then, 303)
    is_https = (site.settings.public_url or str(request.url)).startswith("https:")
    response.set_cookie(SESSION_COOKIE, site.accounts.start_session(user), httponly=True, secure=is_https)
    return response


def _form(request: Request, status: int = 200, problem: str = "") -> Response:
    request.session["csrf_token"] = request.session.get("csrf_token") or secrets.token_urlsafe()
    return render(request, "sign_in", status, csrf_token=request.session["csrf_token"], problem=problem)


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _person(user: User) -> User:
    if not user.is_person:
        raise ForbiddenError("a token has no session and no password")
    return user
