"""Notes in the database: new drafts arrive, and clinicians read, edit and check them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import tzinfo
from functools import lru_cache

import msgspec
from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload, undefer

from wardnote.core.errors import InputError
from wardnote.core.storage.archive import Revision
from wardnote.review import audit, worklist
from wardnote.review.audit import SYSTEM, User
from wardnote.review.backend import Backend
from wardnote.review.content import Content
from wardnote.review.database import Database, Document, Note, State
from wardnote.review.errors import ConflictError, NotFoundError
from wardnote.review.exports.export import Body, Export, local_time
from wardnote.review.late_results import late_results


class OpenNote(msgspec.Struct):
    row: Note
    content: Content

    @property
    def documents(self) -> list[Document]:
        """The signed note, then its addenda."""
        return [document for document in self.row.documents if not document.is_returned]

    @property
    def state(self) -> State:
        if any(document.awaits_cosignature for document in self.documents):
            return State.AWAITING_COSIGNATURE
        if self.documents:
            return State.ADDENDUM_ASKED if self.content.late_results else State.SIGNED
        if self.row.stale:
            return State.DISCHARGE_CANCELLED
        if self.content.proposal_count() or self.content.late_results:
            return State.CHANGED
        return State.IN_REVIEW if self.row.edited_at else State.NEW


class Notes:
    def __init__(self, database: Database, backend: Backend) -> None:
        self.database = database
        self.backend = backend
        # Revisions never change, and each click on a sentence needs the log again.
        self._revision = lru_cache(maxsize=16)(backend.archive.load)

    def receive(self, revision: Revision, *, stale: bool = False) -> None:
        """Takes a draft, any number of times and in any order. It never changes words that someone has seen."""
        with self.database.writing() as session:
            self.database.lock(session, revision.stay)
            row = self._row_of(session, revision.stay)
            if row and revision.number < row.newest_revision:
                return
            note = OpenNote(row, _content(row)) if row else None
            if not note or revision.number > note.row.newest_revision:
                note = self._with_draft(note, revision)
                _store(session, note)
                worklist.index(session, note.row)
                audit.record(session, SYSTEM, "new draft", note.row)
            note.row.stale = stale
            note.row.state = note.state

    def forget(self, stay: str) -> None:
        """Drops an unsigned note. Of a signed one, only what was signed stays."""
        with self.database.writing() as session:
            if not (row := self._row_of(session, stay)):
                return
            audit.record(session, SYSTEM, "purge", row)
            if row.documents:
                note = OpenNote(row, _content(row).only_wording())
                row.revision = row.newest_revision = 0
                _store(session, note)
            else:
                session.delete(row)
        self._revision.cache_clear()
        self.database.erase_deleted()

    def newest(self, stay: str) -> Revision | None:
        with self.database.reading() as session:
            row = self._row_of(session, stay)
        return self._load(row.stay, row.newest_revision) if row else None

    def view(self, user: User, note_id: str, action: str = "view", *, always: bool = True) -> OpenNote:
        """Reads a note, and audits that: `always`, or once in a while for a page that refreshes itself."""
        if always:
            with self.database.writing() as session:
                note = self._open(session, note_id, for_update=True)
                if user.is_person and not note.row.opened_at:
                    note.row.opened_at = time.time()
                audit.record(session, user, action, note.row)
                return note
        with self.database.reading() as session:
            note = self._open(session, note_id, for_update=False)
        if user.is_person and not note.row.opened_at:
            return self.view(user, note_id, action)
        audit.record_view(self.database, user, action, note.row, always=False)
        return note

    def export(self, user: User, note_id: str, form: str, zone: tzinfo | None) -> Export:
        """What was signed or, before that, the text as it stands, marked as a draft."""
        note = self.view(user, note_id, f"export {form}")
        if not note.documents:
            row, now = note.row, local_time(time.time(), zone)
            return Export(id=f"{row.id[:12]}-d{row.version}", body=Body.of(note.content), version=row.version, time=now)
        signed, *addenda = (Export.of(document, zone) for document in note.documents)
        return msgspec.structs.replace(signed, addenda=addenda)

    def record_of(self, note: OpenNote, *, newest: bool = False) -> Revision | None:
        """The revision that the note cites, or None once it has been purged."""
        return self._load(note.row.stay, note.row.newest_revision if newest else note.row.revision)

    @contextmanager
    def changing(self, user: User, note_id: str, action: str) -> Iterator[OpenNote]:
        with self.database.writing() as session:
            note = self._open(session, note_id, for_update=True)
            yield note
            _store(session, note)
            audit.record(session, user, action, note.row)

    @contextmanager
    def editing(self, user: User, note_id: str, action: str = "edit") -> Iterator[OpenNote]:
        with self.changing(user, note_id, action) as note:
            if note.documents:
                raise ConflictError(f"{note.documents[0].signer} has signed this note, so it can only take an addendum")
            yield note
            note.row.version += 1
            note.row.edited_at, note.row.edited_by = time.time(), user.name
            note.row.opened_at = note.row.opened_at or note.row.edited_at

    def check(self, user: User, note_id: str) -> None:
        """Has edited sentences verified. No lock is held meanwhile, so typing and signing go on."""
        note = self.view(user, note_id, always=False)
        for section, text in note.content.texts_to_check().items():
            verification = self.backend.verify(note.row.stay, note.row.revision, text)
            with self.database.writing() as session:
                current = self._open(session, note_id, for_update=True)
                if current.row.revision == note.row.revision:
                    current.content.apply_check(section, text, verification)
                    _store(session, current)

    def catch_up(self, note: OpenNote) -> None:
        """Offers a reopened note the draft that arrived while it was signed."""
        if note.row.newest_revision > note.row.revision and (newest := self.record_of(note, newest=True)):
            note.content = self._with_draft(note, newest).content

    def _with_draft(self, note: OpenNote | None, revision: Revision) -> OpenNote:
        content = Content.of(revision.draft, revision.log)
        row = note.row if note else Note(store=self.backend.store, stay=revision.stay, version=0)
        if note and row.opened_at:
            waiting, earlier = note.content.late_results, self.record_of(note, newest=True)
            content = note.content if note.documents else note.content.followed_by(content)
            content.late_results = late_results(earlier.log, revision.log, waiting) if earlier else waiting
        row.newest_revision = revision.number
        if not (note and note.documents):
            row.revision, row.version = revision.number, row.version + 1
            row.model = revision.draft.provenance.model or revision.draft.provenance.writer
        return OpenNote(row, content)

    def _load(self, stay: str, number: int) -> Revision | None:
        try:
            return self._revision(stay, number) if number else None
        except InputError:
            return None

    def _row_of(self, session: Session, stay: str) -> Note | None:
        return session.scalar(select(Note).where(Note.store == self.backend.store, Note.stay == stay).with_for_update())

    def _open(self, session: Session, note_id: str, *, for_update: bool) -> OpenNote:
        # All is loaded here, since a note is read on after its session has closed.
        whole = [undefer(Note.content), selectinload(Note.documents).undefer(Document.body)]
        row = session.get(Note, note_id, options=whole, with_for_update=for_update or None)
        if row is None or row.store != self.backend.store:
            raise NotFoundError("there is no such note")
        return OpenNote(row, _content(row))


def _content(row: Note) -> Content:
    return msgspec.json.decode(row.content, type=Content)


def _store(session: Session, note: OpenNote) -> None:
    row, content = note.row, note.content
    row.content = msgspec.json.encode(content)
    row.state = note.state
    row.blanks, row.pending = content.blank_count(), len(content.pending_results)
    row.warnings, row.outcome = len(content.warnings), content.stay.outcome
    # PostgreSQL cannot hold a NUL in text.
    row.encounter_id, row.patient_id, row.name, row.record_number, row.ward, row.clinician = (
        text.replace("\0", "")
        for text in (
            content.stay.encounter_id,
            content.stay.patient_id,
            content.header.name,
            content.header.record_number,
            content.header.ward,
            content.header.clinician,
        )
    )
    session.add(row)
    session.flush()
