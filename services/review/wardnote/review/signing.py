"""Signatures, co-signatures and addenda. Only a person signs, and only the version that they saw."""

import secrets
import time

from wardnote.core.artifact import decode, encode
from wardnote.core.draft import Item
from wardnote.core.errors import InputError
from wardnote.core.settings import Settings
from wardnote.core.settings.review import Role
from wardnote.review.audit import User
from wardnote.review.database import Answer, Delivery, Document
from wardnote.review.errors import ConflictError, ForbiddenError
from wardnote.review.exports.export import Body
from wardnote.review.notes import Notes, OpenNote
from wardnote.review.paragraph import BLANK


class Signing:
    def __init__(self, notes: Notes, settings: Settings) -> None:
        self._notes = notes
        self._settings = settings

    def sign(self, user: User, note_id: str, version: int) -> None:
        with self._notes.changing(_person(user), note_id, "sign") as note:
            if note.documents:
                raise ConflictError(f"{note.documents[0].signer} has already signed this note")
            if version != note.row.version:
                raise ConflictError("the note changed while you were signing; read it again")
            if obstacles := note.content.obstacles():
                raise ConflictError(" ".join(obstacles))
            note.content.late_results = []
            self._add_document(user, note, Body.of(note.content))

    def add_addendum(self, user: User, note_id: str, text: str, about: list[str]) -> None:
        """`about` names the late results that were in view. One that came meanwhile goes on asking."""
        if not text.strip() or BLANK.search(text):
            raise InputError("an addendum needs text, with no blank left in it")
        with self._notes.changing(_person(user), note_id, "sign addendum") as note:
            if not note.documents or note.documents[0].awaits_cosignature:
                raise ConflictError("only a fully signed note takes an addendum")
            _settle(note, about)
            self._add_document(user, note, Body.of(note.content, addendum=text.strip()))

    def dismiss_late_results(self, user: User, note_id: str, about: list[str]) -> None:
        with self._notes.changing(_person(user), note_id, "dismiss late results") as note:
            _settle(note, about)

    def answer(self, user: User, note_id: str, document_id: str, *, cosign: bool) -> None:
        """Co-signs a resident's document, or returns it. A returned one stays on file, and the note reopens."""
        with self._notes.changing(_person(user), note_id, "co-sign" if cosign else "return") as note:
            document = next((one for one in note.documents if one.id == document_id and one.awaits_cosignature), None)
            if document is None:
                raise ConflictError("this no longer awaits a co-signature")
            if not may_cosign(user, document):
                raise ForbiddenError("a co-signature must be an attending's, and not the author's")
            document.answer = Answer(cosigned=cosign, account=user.account, signer=user.name, signed_at=time.time())
            if cosign:
                self._queue_delivery(document)
            elif document.is_addendum:
                returned = f"{user.name} returned this addendum: {decode(document.body, Body).addendum}"
                note.content.late_results.append(Item(returned))
            else:
                note.row.version += 1
                self._notes.catch_up(note)

    def _add_document(self, user: User, note: OpenNote, body: Body) -> None:
        now = time.time()
        document = Document(
            id=secrets.token_hex(10),  # HL7 allows 20 characters in a message's id
            is_addendum=bool(body.addendum),
            version=note.row.version,
            account=user.account,
            signer=user.name,
            signed_at=now,
            needs_cosignature=self._settings.cosign_residents and Role.RESIDENT in user.roles,
            model=note.row.model,
            share_edited=note.content.share_edited(),
            seconds_to_sign=now - (note.row.opened_at or now),
            withheld=len(note.content.withheld),
            body=encode(body),
        )
        note.row.opened_at = note.row.opened_at or now
        note.row.documents.append(document)
        if not document.needs_cosignature:
            self._queue_delivery(document)

    def _queue_delivery(self, document: Document) -> None:
        # In the signature's own transaction, so that no crash can come between them.
        if self._settings.deliver_to:
            document.delivery = Delivery(due_at=time.time())


def may_cosign(user: User, document: Document) -> bool:
    return Role.CLINICIAN in user.roles and Role.RESIDENT not in user.roles and user.account != document.account


def _person(user: User) -> User:
    if not user.is_person:
        raise ForbiddenError("only a person signs: a token cannot")
    return user


def _settle(note: OpenNote, about: list[str]) -> None:
    note.content.late_results = [item for item in note.content.late_results if item.text not in about]
