"""What every route is given: the service's parts, and who is asking."""

import hmac
from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import APIKeyCookie, HTTPAuthorizationCredentials, HTTPBearer

from wardnote.core.settings import Settings
from wardnote.core.settings.review import Role
from wardnote.review.accounts import Accounts
from wardnote.review.audit import User
from wardnote.review.backend import Backend, PairMaker
from wardnote.review.database import Database
from wardnote.review.errors import ForbiddenError
from wardnote.review.notes import Notes
from wardnote.review.signing import Signing

SESSION_COOKIE = "wardnote_session"
CLINICAL_ROLES = frozenset({Role.CLINICIAN, Role.RESIDENT})


class Site:
    def __init__(self, settings: Settings, backend: Backend, make_pairs: PairMaker) -> None:
        self.settings = settings
        self.backend = backend
        self.make_pairs = make_pairs
        self.database = Database(settings)
        self.accounts = Accounts(self.database, settings)
        self.notes = Notes(self.database, backend)
        self.signing = Signing(self.notes, settings)


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _csrf_token(request: Request) -> str:
    if request.method == "GET":
        return ""
    return request.headers.get("X-CSRF-Token") or str((await request.form()).get("csrf_token", ""))


TheSite = Annotated[Site, Depends(_site)]
SentCsrfToken = Annotated[str, Depends(_csrf_token)]


def check_csrf(sent: str, expected: str) -> None:
    if not expected or not hmac.compare_digest(sent.encode(), expected.encode()):
        raise ForbiddenError("this request did not come from the page; reload it and try again")


def _signed_in(
    request: Request,
    site: TheSite,
    csrf_token: SentCsrfToken,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    cookie: Annotated[str | None, Depends(APIKeyCookie(name=SESSION_COOKIE, auto_error=False))],
) -> User:
    secret = bearer.credentials if bearer else cookie or ""
    user = site.accounts.identify(secret, is_token=bool(bearer), is_activity="X-Refresh" not in request.headers)
    if user.is_person and request.method != "GET":
        check_csrf(csrf_token, user.csrf_token)
    request.state.user = user
    return user


Anyone = Annotated[User, Depends(_signed_in)]


def _having(*roles: Role) -> Callable[[User], User]:
    def allowed(user: Anyone) -> User:
        if user.roles.isdisjoint(roles):
            raise ForbiddenError("your role does not allow this")
        return user

    return allowed


Clinician = Annotated[User, Depends(_having(*CLINICAL_ROLES))]
Operator = Annotated[User, Depends(_having(Role.OPERATOR))]
Auditor = Annotated[User, Depends(_having(Role.AUDITOR))]
