"""Local accounts, browser sessions and scripts' tokens."""

import hashlib
import re
import secrets
import time
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from argon2.profiles import RFC_9106_LOW_MEMORY
from msgspec.structs import replace
from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from wardnote.core.errors import InputError
from wardnote.core.settings import Settings
from wardnote.core.settings.review import Role
from wardnote.core.storage.store import FolderStore
from wardnote.review import audit
from wardnote.review.audit import SYSTEM, User
from wardnote.review.database import Account, Credential, Database, Property, SignInAttempt
from wardnote.review.errors import NotSignedInError, ThrottledError

FIRST_ACCOUNT = "clinician"
SHORTEST_PASSWORD = 12

_SESSION_SECONDS = 12 * 3600
_THROTTLE_SECONDS = 300
_FAILURES_FOR_AN_ACCOUNT, _FAILURES_FOR_AN_ADDRESS = 5, 30
_TOKEN = "token:"
_hasher = PasswordHasher.from_parameters(RFC_9106_LOW_MEMORY)


class Accounts:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        self._idle_seconds = settings.idle_minutes * 60
        self.first_password_file = settings.home / "secrets" / "first-password"

    def first_password(self) -> str | None:
        """Makes the first account once. Its password can be read back until it is changed."""
        if not self._settings.uses_local_accounts:
            return None
        with self._database.writing() as session:
            self._database.lock(session, "first account")
            if not session.get(Property, "first_account"):
                session.add(Property(name="first_account", value=FIRST_ACCOUNT))
                if not session.get(Account, FIRST_ACCOUNT):
                    password = self._add(session, FIRST_ACCOUNT, "Trial clinician", Role.CLINICIAN)
                    FolderStore(self.first_password_file.parent).put(self.first_password_file.name, password.encode())
        return self.first_password_file.read_text() if self.first_password_file.exists() else None

    def add(self, account: str, name: str, role: Role) -> str:
        """Returns the generated password."""
        with self._database.writing() as session:
            return self._add(session, _valid_name(account), name, role)

    def reset(self, account: str) -> str:
        password = _new_password()
        self._set_password(SYSTEM, account.lower(), password)
        return password

    def change_password(self, user: User, current: str, new: str, address: str) -> None:
        if len(new) < SHORTEST_PASSWORD:
            raise InputError(f"the new password needs at least {SHORTEST_PASSWORD} characters")
        self.check_password(user.account, current, address)
        self._set_password(user, user.account, new)

    def add_token(self, name: str, role: Role, days: int) -> str:
        user = User(_TOKEN + _valid_name(name), name, frozenset({role}))
        with self._database.writing() as session:
            if session.scalar(select(Credential).where(Credential.account == user.account)):
                raise InputError(f"{user.account} exists; remove it first")
            audit.record(session, SYSTEM, f"add {user.account} as {role}")
            return _issue(session, user, days * 86400)

    def remove(self, account: str) -> None:
        """Removes a local account or a token, and ends the sessions of any account."""
        with self._database.writing() as session:
            credentials = session.scalars(select(Credential).where(Credential.account == account)).all()
            rows = [row for row in (*credentials, session.get(Account, account)) if row]
            if not rows:
                raise InputError(f"there is no account or token {account!r}")
            for row in rows:
                session.delete(row)
            audit.record(session, SYSTEM, f"remove {account}")
        self._forget_first_password(account)

    def listed(self) -> list[tuple[str, str, str]]:
        tokens = select(Credential.account, Credential.roles, Credential.name).where(Credential.csrf_token == "")
        with self._database.reading() as session:
            rows = session.execute(select(Account.account, Account.role, Account.name).union_all(tokens))
            return sorted((account, role, name) for account, role, name in rows)

    def check_password(self, account: str, password: str, address: str) -> User:
        account = account.strip().lower()
        # By digest, since people type passwords into the name field.
        limits = {_digest(account): _FAILURES_FOR_AN_ACCOUNT, address: _FAILURES_FOR_AN_ADDRESS}
        # An attempt counts as failed until it succeeds, so that parallel guesses cannot outrun the count.
        attempts = [SignInAttempt(source=source, at=time.time()) for source in limits]
        with self._database.writing() as session:
            self._database.lock(session, "sign-in")
            session.execute(delete(SignInAttempt).where(SignInAttempt.at < time.time() - _THROTTLE_SECONDS))
            for source, limit in limits.items():
                if (session.scalar(select(func.count()).where(SignInAttempt.source == source)) or 0) >= limit:
                    raise ThrottledError("too many failed attempts; try again in five minutes")
            session.add_all(attempts)
            found = session.get(Account, account) if self._settings.uses_local_accounts else None
        matches = _matches(found.password_hash if found else _decoy_hash(), password)
        with self._database.writing() as session:
            if found and matches:
                session.execute(delete(SignInAttempt).where(SignInAttempt.id.in_([one.id for one in attempts])))
                return User(found.account, found.name, frozenset({Role(found.role)}))
            audit.record(session, User(found.account, found.name) if found else User("", ""), "failed sign-in")
        raise NotSignedInError("the account or the password is wrong")

    def start_session(self, user: User) -> str:
        with self._database.writing() as session:
            session.execute(delete(Credential).where(Credential.expires_at < time.time()))
            audit.record(session, user, "sign in")
            return _issue(session, replace(user, csrf_token=secrets.token_urlsafe()), _SESSION_SECONDS)

    def end_session(self, user: User, secret: str) -> None:
        with self._database.writing() as session:
            session.execute(delete(Credential).where(Credential.digest == _digest(secret)))
            audit.record(session, user, "sign out")

    def identify(self, secret: str, *, is_token: bool, is_activity: bool) -> User:
        """A page's own refreshing is not activity, or an open page would never time out."""
        now = time.time()
        with self._database.reading() as session:
            found = session.get(Credential, _digest(secret))
        if not found or found.expires_at < now or is_token == bool(found.csrf_token):
            raise NotSignedInError("sign in first")
        if not is_token:
            if now - found.used_at > self._idle_seconds:
                raise NotSignedInError("the session timed out")
            if is_activity and now - found.used_at > self._idle_seconds / 100:
                with self._database.writing() as session:
                    session.execute(update(Credential).where(Credential.digest == found.digest).values(used_at=now))
        return User(found.account, found.name, frozenset(map(Role, found.roles.split())), found.csrf_token)

    def _add(self, session: Session, account: str, name: str, role: Role) -> str:
        if session.get(Account, account):
            raise InputError(f"the account {account!r} exists")
        password = _new_password()
        session.add(Account(account=account, name=name, role=role, password_hash=_hasher.hash(password)))
        audit.record(session, SYSTEM, f"add {account} as {role}")
        return password

    def _set_password(self, user: User, account: str, password: str) -> None:
        password_hash = _hasher.hash(password)
        with self._database.writing() as session:
            if not (found := session.get(Account, account)):
                raise InputError(f"there is no account {account!r}")
            found.password_hash = password_hash
            session.execute(delete(Credential).where(Credential.account == account))
            audit.record(session, user, f"change the password of {account}")
        self._forget_first_password(account)

    def _forget_first_password(self, account: str) -> None:
        if account == FIRST_ACCOUNT:
            self.first_password_file.unlink(missing_ok=True)


def _issue(session: Session, user: User, seconds: float) -> str:
    secret, now = secrets.token_urlsafe(), time.time()
    session.add(
        Credential(
            digest=_digest(secret),
            account=user.account,
            name=user.name,
            roles=" ".join(sorted(user.roles)),
            csrf_token=user.csrf_token,
            used_at=now,
            expires_at=now + seconds,
        )
    )
    return secret


def _valid_name(name: str) -> str:
    if not re.fullmatch(r"[\w.@-]{1,64}", name):
        raise InputError("a name has 1 to 64 letters, digits or the characters . @ - _")
    return name.lower()


def _new_password() -> str:
    return "-".join("".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(5)) for _ in range(4))


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _matches(password_hash: str, password: str) -> bool:
    try:
        return _hasher.verify(password_hash, password)
    except VerificationError:
        return False


@cache
def _decoy_hash() -> str:
    """Checked for an unknown account, so that the time of the answer does not tell which accounts exist."""
    return _hasher.hash(secrets.token_urlsafe())
