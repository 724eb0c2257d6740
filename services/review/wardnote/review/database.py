"""The review service's own database: SQLite in the home folder, or PostgreSQL by URL. Times are epoch seconds."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

from sqlalchemy import Connection, ForeignKey, Index, String, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DatabaseError, DataError, OperationalError
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column, relationship

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.settings import Settings

SCHEMA_VERSION = 1

# Compared byte by byte, so that a prefix is a range of the index.
_Term = String().with_variant(String(collation="C"), "postgresql")


class State(IntEnum):
    """In the worklist's order: what needs attention comes first."""

    ADDENDUM_ASKED = 0
    AWAITING_COSIGNATURE = 1
    CHANGED = 2
    IN_REVIEW = 3
    NEW = 4
    DISCHARGE_CANCELLED = 5
    SIGNED = 6


class Table(DeclarativeBase):
    pass


class Property(Table):
    __tablename__ = "properties"
    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class Note(Table):
    __tablename__ = "notes"
    __table_args__ = (
        Index("notes_by_stay", "store", "stay", unique=True),
        Index("notes_by_state", "store", "state", "drafted_at"),
        Index("notes_by_ward", "store", "ward", "state", "drafted_at"),
        Index("notes_by_clinician", "store", "clinician", "state", "drafted_at"),
        Index("notes_by_ward_and_clinician", "store", "ward", "clinician", "state", "drafted_at"),
    )
    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: secrets.token_hex(12))
    store: Mapped[str]  # which archive holds the stay: `review` and `up` share a home, but not their drafts
    stay: Mapped[str]
    revision: Mapped[int]  # the one whose log the citations point into
    newest_revision: Mapped[int]
    version: Mapped[int] = mapped_column(default=1)
    state: Mapped[int] = mapped_column(default=State.NEW)
    stale: Mapped[bool] = mapped_column(default=False)
    drafted_at: Mapped[float] = mapped_column(default=time.time)
    opened_at: Mapped[float | None]
    edited_at: Mapped[float | None]
    edited_by: Mapped[str] = mapped_column(default="")
    model: Mapped[str]
    # Copied from the content, for the worklist.
    encounter_id: Mapped[str]
    patient_id: Mapped[str] = mapped_column(index=True)
    name: Mapped[str]
    record_number: Mapped[str]
    ward: Mapped[str]
    clinician: Mapped[str]
    outcome: Mapped[str]
    blanks: Mapped[int]
    pending: Mapped[int]
    warnings: Mapped[int]
    content: Mapped[bytes] = mapped_column(deferred=True)
    documents: Mapped[list["Document"]] = relationship(back_populates="note", order_by="Document.signed_at")


class SearchTerm(Table):
    __tablename__ = "search_terms"
    term: Mapped[str] = mapped_column(_Term, primary_key=True)
    note_id: Mapped[str] = mapped_column(ForeignKey("notes.id", ondelete="CASCADE"), primary_key=True, index=True)


class Document(Table):
    """A signed note or addendum. It needs nothing else to be read, and the database refuses to change it."""

    __tablename__ = "documents"
    id: Mapped[str] = mapped_column(primary_key=True)
    note_id: Mapped[str] = mapped_column(ForeignKey("notes.id"), index=True)
    is_addendum: Mapped[bool]
    version: Mapped[int]
    account: Mapped[str]
    signer: Mapped[str]
    signed_at: Mapped[float] = mapped_column(index=True)
    needs_cosignature: Mapped[bool]
    model: Mapped[str]
    share_edited: Mapped[float]
    seconds_to_sign: Mapped[float]
    withheld: Mapped[int]
    body: Mapped[bytes] = mapped_column(deferred=True)
    note: Mapped[Note] = relationship(back_populates="documents")
    answer: Mapped["Answer | None"] = relationship(lazy="joined")
    delivery: Mapped["Delivery | None"] = relationship(lazy="joined")

    @property
    def is_returned(self) -> bool:
        return self.answer is not None and not self.answer.cosigned

    @property
    def awaits_cosignature(self) -> bool:
        return self.needs_cosignature and self.answer is None


class Answer(Table):
    """An attending's co-signature of a resident's document, or its return for changes."""

    __tablename__ = "answers"
    document_id: Mapped[str] = mapped_column(ForeignKey("documents.id"), primary_key=True)
    cosigned: Mapped[bool]
    account: Mapped[str]
    signer: Mapped[str]
    signed_at: Mapped[float]


class Delivery(Table):
    __tablename__ = "deliveries"
    document_id: Mapped[str] = mapped_column(ForeignKey("documents.id"), primary_key=True)
    attempts: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[float | None] = mapped_column(index=True)  # None once delivered
    delivered_at: Mapped[float | None]
    cause: Mapped[str] = mapped_column(default="")


class AuditEntry(Table):
    __tablename__ = "audit"
    __table_args__ = (Index("audit_by_note", "note_id", "account", "at"),)
    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[float] = mapped_column(default=time.time)
    account: Mapped[str] = mapped_column(index=True)
    name: Mapped[str]
    action: Mapped[str]
    note_id: Mapped[str | None]
    encounter_id: Mapped[str | None] = mapped_column(index=True)
    version: Mapped[int | None]


class Account(Table):
    __tablename__ = "accounts"
    account: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    role: Mapped[str]
    password_hash: Mapped[str]


class Credential(Table):
    """A browser's session or a script's token. Only a digest of the secret is kept."""

    __tablename__ = "credentials"
    digest: Mapped[str] = mapped_column(primary_key=True)
    account: Mapped[str] = mapped_column(index=True)
    name: Mapped[str]
    roles: Mapped[str]
    csrf_token: Mapped[str]  # empty for a token
    used_at: Mapped[float]
    expires_at: Mapped[float]


class SignInAttempt(Table):
    __tablename__ = "sign_in_attempts"
    id: Mapped[int] = mapped_column(primary_key=True)
    source: Mapped[str] = mapped_column(index=True)
    at: Mapped[float]


class Database:
    def __init__(self, settings: Settings) -> None:
        path = settings.home / "review" / "review.db"
        try:
            url = make_url(settings.database_url.get_secret_value() if settings.database_url else f"sqlite:///{path}")
        except (ArgumentError, ValueError):
            raise InputError("bad setting database_url: not a database URL") from None
        if url.get_backend_name() not in ("sqlite", "postgresql"):
            raise InputError("bad setting database_url: give a postgresql:// or sqlite:// URL")
        self._is_sqlite = url.get_backend_name() == "sqlite"
        if not settings.database_url:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            url = url.set(database=str(path), query={})
        if not self._is_sqlite:
            url = url.set(drivername="postgresql+psycopg")
        self.engine = create_engine(url, hide_parameters=True, pool_pre_ping=not self._is_sqlite, max_overflow=45)
        if self._is_sqlite:
            event.listen(self.engine, "connect", _prepare_sqlite)
        try:
            self.cookie_key = self._open_schema()
        except DatabaseError:
            raise InputError(f"{url.render_as_string()}: not a review database") from None

    @contextmanager
    def reading(self) -> Iterator[Session]:
        try:
            with Session(self.engine, expire_on_commit=False) as session:
                yield session
        except OperationalError:
            raise UnavailableError("the review database cannot be reached") from None
        except DataError:
            raise InputError("a value holds a character or a number that the database cannot take") from None

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction. SQLite has no row locks, so it takes the whole write lock before it reads."""
        with self.reading() as session, session.begin():
            if self._is_sqlite:
                session.execute(text("BEGIN IMMEDIATE"))
            yield session

    def lock(self, session: Session, name: str) -> None:
        """Takes turns over something that may have no row yet."""
        if not self._is_sqlite:
            session.execute(text("SELECT pg_advisory_xact_lock(hashtext(:name))"), {"name": name})

    def erase_deleted(self) -> None:
        """SQLite overwrites what is deleted, but its write-ahead log keeps the earlier pages until it is emptied."""
        if self._is_sqlite:
            with self.reading() as session:
                session.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    def _open_schema(self) -> str:
        with self.writing() as session:
            self.lock(session, "schema")
            if not inspect(session.connection()).has_table(Property.__tablename__):
                Table.metadata.create_all(session.connection())
                self._forbid_changes(session.connection())
                session.add(Property(name="schema_version", value=str(SCHEMA_VERSION)))
                session.add(Property(name="cookie_key", value=secrets.token_urlsafe()))
                session.flush()
            version = int(session.get_one(Property, "schema_version").value)
            if version != SCHEMA_VERSION:
                raise InputError(f"the review database has schema {version}; this release reads {SCHEMA_VERSION}")
            return session.get_one(Property, "cookie_key").value

    def _forbid_changes(self, connection: Connection) -> None:
        tables = [table.__tablename__ for table in (Document, Answer, AuditEntry)]
        if self._is_sqlite:
            statements = [
                f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'append-only'); END"
                for table in tables
                for change in ("update", "delete")
            ]
        else:
            statements = [
                "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql "
                "AS $$ BEGIN RAISE EXCEPTION 'append-only'; END $$"
            ] + [
                f"CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
                "EXECUTE FUNCTION refuse_change()"
                for table in tables
            ]
        for statement in statements:
            connection.exec_driver_sql(statement)


def _prepare_sqlite(connection: Any, _record: object) -> None:
    for pragma in ("busy_timeout=30000", "journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")
