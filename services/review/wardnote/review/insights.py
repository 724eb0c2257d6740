"""Is it helping? What signed notes say of the drafts, and what they can teach the next adapter."""

import re
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from statistics import mean, median

from sqlalchemy import select

from wardnote.core.artifact import decode
from wardnote.core.draft import SectionName
from wardnote.core.log import Header
from wardnote.core.pairs import Pair
from wardnote.review.audit import User
from wardnote.review.backend import PairMaker
from wardnote.review.database import Answer, Database, Document, Note
from wardnote.review.exports.export import Body, local_time
from wardnote.review.notes import Notes

WEEKS = 26

_FINAL_NOTES = (
    select(Document.note_id)
    .join(Note)
    .outerjoin(Answer)
    .where(~Document.is_addendum, ~Document.needs_cosignature | Answer.cosigned)
)


@dataclass(frozen=True)
class Week:
    monday: date
    model: str
    notes: int
    median_share_edited: float
    median_seconds_to_sign: float
    mean_withheld: float


def weeks(database: Database, store: str, zone: tzinfo | None) -> list[Week]:
    figures = (Document.share_edited, Document.seconds_to_sign, Document.withheld)
    query = _FINAL_NOTES.with_only_columns(Document.signed_at, Document.model, *figures)
    query = query.where(Note.store == store, Document.signed_at > time.time() - WEEKS * 7 * 86400)
    groups = defaultdict(list)
    with database.reading() as session:
        for signed_at, model, *values in session.execute(query):
            day = local_time(signed_at, zone).date()
            groups[day - timedelta(days=day.weekday()), model].append(values)
    found = []
    for (monday, model), rows in sorted(groups.items(), reverse=True):
        edited, seconds, withheld = zip(*rows, strict=True)
        found.append(Week(monday, model, len(rows), median(edited), median(seconds), mean(withheld)))
    return found


def training_pairs(notes: Notes, user: User, section: SectionName, make_pairs: PairMaker) -> Iterator[Pair]:
    """One for each fully signed note whose record has not been purged. Each is audited as an export."""
    with notes.database.reading() as session:
        signed = _FINAL_NOTES.where(Note.store == notes.backend.store).order_by(Document.signed_at)
        note_ids = session.scalars(signed).all()
    for note_id in note_ids:
        note = notes.view(user, note_id, "export training pair")
        if record := notes.record_of(note):
            body = decode(note.documents[0].body, Body)
            texts = {name: body.text(name) for name in body.sections}
            if pair := make_pairs(record.log, texts).get(section):
                source, target = (without_header(text, body.header) for text in (pair.source, pair.target))
                yield Pair(source=source, target=target, id=note_id)


def without_header(text: str, header: Header) -> str:
    """Notes and clinicians repeat the patient's name and number in their own sentences."""
    # A part of a name counts only with a capital, or a patient called Stone would have no kidney stones.
    parts = re.findall(r"[^\W\d_]{2,}", header.name)
    words = {
        spelling for part in parts for spelling in (part.capitalize(), part.upper(), part) if not spelling.islower()
    }
    known = sorted(filter(None, (*words, header.record_number, header.birth_date)), key=len, reverse=True)
    return re.sub(rf"(?<!\w)(?:{'|'.join(map(re.escape, known))})(?!\w)", "___", text) if known else text
