"""The worklist. Every query walks an index and stops early, so its time does not grow with the number of notes."""

import re
import time
import unicodedata
from typing import Any, Literal

import msgspec
from sqlalchemy import ColumnElement, Select, and_, delete, exists, func, insert, select
from sqlalchemy.orm import InstrumentedAttribute, Session, aliased

from wardnote.review.database import Database, Note, SearchTerm, State

Tab = Literal["open", "attention", "cosign", "signed", "all"]
Age = Literal["", "today", "day", "week"]

PAGE_SIZE = 50
MOST_COUNTED = 100
MOST_MATCHES = 200

_STATES: dict[Tab, list[State]] = {
    "open": [state for state in State if state != State.SIGNED],
    "attention": [State.ADDENDUM_ASKED, State.CHANGED],
    "cosign": [State.AWAITING_COSIGNATURE],
    "signed": [State.SIGNED],
    "all": list(State),
}
_DAY = 86400


class Filter(msgspec.Struct, frozen=True):
    state: Tab = "open"
    ward: str = ""
    clinician: str = ""
    age: Age = ""
    search: str = ""
    page: int = 0


class Page(msgspec.Struct, frozen=True):
    notes: list[Note]
    has_more: bool
    counts: dict[Tab, int]  # each at most MOST_COUNTED
    is_cut: bool  # the search matched more than MOST_MATCHES


def index(session: Session, note: Note) -> None:
    terms = set(_words(f"{note.name} {note.record_number} {note.encounter_id} {note.patient_id}"))
    session.execute(delete(SearchTerm).where(SearchTerm.note_id == note.id))
    if terms:
        session.execute(insert(SearchTerm), [{"term": term, "note_id": note.id} for term in terms])


def find(database: Database, store: str, wanted: Filter) -> Page:
    with database.reading() as session:
        start = wanted.page * PAGE_SIZE
        if wanted.search.strip():
            matches = _matches(session, _words(wanted.search))
            notes = _among(session, _conditions(store, wanted), matches[:MOST_MATCHES])
            counts = {tab: sum(note.state in states for note in notes) for tab, states in _STATES.items()}
            notes = [note for note in notes if note.state in _STATES[wanted.state]][start:]
            return Page(notes[:PAGE_SIZE], len(notes) > PAGE_SIZE, counts, len(matches) > MOST_MATCHES)
        query = select(Note).where(*_conditions(store, wanted))
        counts = {tab: _count(session, query.where(Note.state.in_(states))) for tab, states in _STATES.items()}
        # What is still to do shows the longest wait first; what is done shows the latest first.
        order = (Note.drafted_at.desc(),) if wanted.state == "signed" else (Note.state, Note.drafted_at)
        query = query.where(Note.state.in_(_STATES[wanted.state])).order_by(*order)
        notes = list(session.scalars(query.offset(start).limit(PAGE_SIZE + 1)))
        return Page(notes[:PAGE_SIZE], len(notes) > PAGE_SIZE, counts, is_cut=False)


def choices(database: Database, store: str, column: InstrumentedAttribute[str]) -> list[str]:
    """The wards or the clinicians. DISTINCT would read every note; this hops along the index from one to the next."""
    smallest = select(func.min(column).label("value")).where(Note.store == store)
    values = smallest.where(column > "").cte(recursive=True)
    following = smallest.where(column > values.c.value).scalar_subquery()
    values = values.union_all(select(following).where(values.c.value.is_not(None)))
    with database.reading() as session:
        return [value for value in session.scalars(select(values.c.value)) if value]


def note_of_patient(database: Database, store: str, patient_id: str, encounter_id: str) -> str | None:
    """The note that a chart means: this encounter's or, where it names none, the patient's latest."""
    with database.reading() as session:
        notes = session.scalars(select(Note).where(Note.patient_id == patient_id).order_by(Note.drafted_at.desc()))
        return next((one.id for one in notes if one.store == store and encounter_id in ("", one.encounter_id)), None)


def _conditions(store: str, wanted: Filter) -> list[ColumnElement[bool]]:
    conditions = [Note.store == store]
    if wanted.ward:
        conditions.append(Note.ward == wanted.ward)
    if wanted.clinician:
        conditions.append(Note.clinician == wanted.clinician)
    if wanted.age == "today":
        conditions.append(Note.drafted_at >= time.time() - _DAY)
    elif wanted.age:
        conditions.append(Note.drafted_at < time.time() - _DAY * (7 if wanted.age == "week" else 1))
    return conditions


def _count(session: Session, query: Select[Any]) -> int:
    first = query.with_only_columns(Note.state).limit(MOST_COUNTED).subquery()
    return session.scalar(select(func.count()).select_from(first)) or 0


def _matches(session: Session, words: list[str]) -> list[str]:
    """Notes with a term that starts with each word. The longest word leads, as it tends to be the rarest."""
    if not words:
        return []
    longest, *others = sorted(words, key=len, reverse=True)
    query = select(SearchTerm.note_id).where(SearchTerm.term >= longest, SearchTerm.term < f"{longest}\U0010ffff")
    for word in others[:8]:
        other = aliased(SearchTerm)
        query = query.where(exists().where(other.note_id == SearchTerm.note_id, other.term.startswith(word)))
    return list(session.scalars(query.distinct().limit(MOST_MATCHES + 1)))


def _among(session: Session, conditions: list[ColumnElement[bool]], note_ids: list[str]) -> list[Note]:
    # The filter is a column, not a condition, so that the planner looks the notes up by id.
    rows = session.execute(select(Note, and_(*conditions)).where(Note.id.in_(note_ids)))
    return sorted((note for note, fits in rows if fits), key=lambda note: (note.state, -note.drafted_at))


def _words(text: str) -> list[str]:
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return [word[:64] for word in re.findall(r"[^\W_]+", plain.casefold())]
