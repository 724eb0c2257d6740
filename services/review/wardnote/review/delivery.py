"""Delivers signed documents until the record system has them."""

import time
from dataclasses import dataclass
from datetime import tzinfo

import structlog
from msgspec.structs import replace
from sqlalchemy import func, select, update

from wardnote.core.errors import UnavailableError, cause_of
from wardnote.review import audit
from wardnote.review.database import Database, Delivery, Document
from wardnote.review.exports.export import Export
from wardnote.review.record_system import RecordSystem

_LEASE_SECONDS = 600  # longer than any attempt, so that two replicas never send at once
_LONGEST_WAIT_SECONDS = 900


@dataclass(frozen=True)
class Backlog:
    cause: str
    documents: int


class Courier:
    def __init__(self, database: Database, record_system: RecordSystem, zone: tzinfo | None) -> None:
        self._database = database
        self._record_system = record_system
        self._zone = zone

    def deliver_due(self, now: float | None = None) -> None:
        with self._database.reading() as session:
            due = select(Delivery).where(Delivery.due_at <= (now or time.time())).order_by(Delivery.due_at)
            deliveries = session.scalars(due).all()
        for delivery in deliveries:
            if self._take(delivery):
                self._attempt(delivery)

    def _take(self, delivery: Delivery) -> bool:
        unchanged = (Delivery.document_id == delivery.document_id, Delivery.attempts == delivery.attempts)
        lease = {"attempts": delivery.attempts + 1, "due_at": time.time() + _LEASE_SECONDS}
        with self._database.writing() as session:
            return bool(session.scalar(update(Delivery).where(*unchanged).values(lease).returning(Delivery.attempts)))

    def _attempt(self, delivery: Delivery) -> None:
        cause = ""
        try:
            self._record_system.file(self._export(delivery.document_id))
        except Exception as error:
            cause = cause_of(error)
            structlog.get_logger().warning("delivery_failed", document=delivery.document_id, cause=cause)
        with self._database.writing() as session:
            stored = session.get_one(Delivery, delivery.document_id)
            stored.cause = cause
            if cause:
                stored.due_at = time.time() + min(2 ** min(stored.attempts, 10), _LONGEST_WAIT_SECONDS)
            else:
                stored.due_at, stored.delivered_at = None, time.time()
                audit.record(session, audit.SYSTEM, "deliver", session.get_one(Document, delivery.document_id).note)

    def _export(self, document_id: str) -> Export:
        with self._database.reading() as session:
            document = session.get_one(Document, document_id)
            export = Export.of(document, self._zone)
            if not document.is_addendum:
                return export
            note = next(one for one in document.note.documents if not one.is_returned)
            if note.delivery and not note.delivery.delivered_at:
                raise UnavailableError("an addendum waits for its note")
            return replace(export, appends=note.id)


def backlog(database: Database) -> list[Backlog]:
    waiting = select(Delivery.cause, func.count()).where(Delivery.due_at > 0).group_by(Delivery.cause)
    with database.reading() as session:
        return [Backlog(cause or "on its way", count) for cause, count in session.execute(waiting)]
