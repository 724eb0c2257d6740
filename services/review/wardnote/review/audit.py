"""Who saw or changed what, and when. An entry never holds clinical text."""

import time

import msgspec
from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from wardnote.core.settings.review import Role
from wardnote.review.database import AuditEntry, Database, Note

PAGE_SIZE = 100

_ONE_VIEW_SECONDS = 300


class User(msgspec.Struct, frozen=True):
    account: str
    name: str
    roles: frozenset[Role] = frozenset()
    csrf_token: str = ""  # a browser's session has one; a script's token has none

    @property
    def is_person(self) -> bool:
        return bool(self.csrf_token)


SYSTEM = User("system:wardnote", "wardnote")


def record(session: Session, user: User, action: str, note: Note | None = None) -> None:
    entry = AuditEntry(account=user.account, name=user.name, action=action)
    if note:
        entry.note_id, entry.encounter_id, entry.version = note.id, note.encounter_id, note.version
    session.add(entry)


def record_view(database: Database, user: User, action: str, note: Note | None = None, *, always: bool) -> None:
    """An open page refreshes itself every few seconds, which counts as one view in five minutes."""
    if not always:
        recent = select(AuditEntry.id).where(
            AuditEntry.note_id == (note.id if note else None),
            AuditEntry.account == user.account,
            AuditEntry.at > time.time() - _ONE_VIEW_SECONDS,
            AuditEntry.action == action,
        )
        with database.reading() as session:
            if session.scalar(recent.limit(1)):
                return
    with database.writing() as session:
        record(session, user, action, note)


def entries(database: Database, user: User, about: str, before: int | None) -> list[AuditEntry]:
    """The newest first. `about` is an account, an encounter id or a note's id."""
    query = select(AuditEntry).order_by(AuditEntry.id.desc()).limit(PAGE_SIZE)
    if about:
        query = query.where(
            or_(AuditEntry.account == about, AuditEntry.encounter_id == about, AuditEntry.note_id == about)
        )
    if before:
        query = query.where(AuditEntry.id < before)
    record_view(database, user, "view audit", always=True)
    with database.reading() as session:
        return list(session.scalars(query))
