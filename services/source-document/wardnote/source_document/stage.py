"""The source-document stage: a log and its decisions become facts."""

from wardnote.core.decisions import Decisions
from wardnote.core.facts import SourceDocument, Topic
from wardnote.core.log import Log, Outcome
from wardnote.core.settings import Settings
from wardnote.source_document.arrival import arrival_facts
from wardnote.source_document.budget import condense
from wardnote.source_document.course import HospitalCourse, with_awakened, with_corroborated
from wardnote.source_document.cultures import find_pending, pending_items, pending_lines
from wardnote.source_document.departure import departure_facts, resuscitation_conflicts
from wardnote.source_document.diagnoses import sort_diagnoses
from wardnote.source_document.drug_courses import drug_courses
from wardnote.source_document.handout import build_handout
from wardnote.source_document.handover import handover_topics
from wardnote.source_document.lab_trends import doubt_facts, lab_trends
from wardnote.source_document.medicines import MedicineReview
from wardnote.source_document.note_facts import read_notes
from wardnote.source_document.noted_medicines import NotedMedicines
from wardnote.source_document.procedures import procedures
from wardnote.source_document.record import Record

# Room for the wording of the prompt around the diary.
_PROMPT_TOKENS = 300


def build_source_document(log: Log, decisions: Decisions, settings: Settings) -> SourceDocument:
    record = Record(log)
    died = log.stay.outcome == Outcome.DIED
    trends, done, pending = lab_trends(record), procedures(record), find_pending(record)
    doubts = doubt_facts(trends.values())
    notes = read_notes(record, decisions, sort_diagnoses(record), done)
    review = MedicineReview(record, drug_courses(record), NotedMedicines(notes.sentences, record))
    diagnoses = with_awakened(with_corroborated(notes.diagnoses, trends, done), trends, review.courses)
    course = HospitalCourse(record, diagnoses, trends, doubts, review, done, notes.findings)
    awaited = pending_lines(pending, record)
    handover = handover_topics(record, review, trends, done, course.told_trends, diagnoses.active, notes, awaited)
    topics, cut = condense(
        [
            Topic("arrival", "", arrival_facts(record, diagnoses, notes.story)),
            *course.topics(),
            Topic("discharge", "", departure_facts(record, notes.condition, notes.ending)),
            *handover,
        ]
    )
    conflicts = [f"Results conflict. {fact.text}" for fact in doubts] + resuscitation_conflicts(record, notes.ending)
    diary_text, summary = _thesis_documents(log, settings) if settings.strategy == "getalp" else ("", {})
    return SourceDocument(
        encounter_id=log.stay.encounter_id,
        outcome=log.stay.outcome,
        topics=topics,
        handout=None if died else build_handout(course, done, notes, pending),
        pending_results=pending_items(pending, record) + notes.pending,
        medication_review=[] if died else review.items(),
        left_out=cut + notes.left_out + course.left_out,
        warnings=log.warnings + conflicts + review.allergy_conflicts(),
        diary=diary_text,
        summary_sections=summary,
    )


def _thesis_documents(log: Log, settings: Settings) -> tuple[str, dict[str, str]]:
    from wardnote.source_document.diary import diary
    from wardnote.source_document.summary import summary_sections

    return diary(
        log, max_tokens=settings.getalp_max_tokens - settings.getalp_answer_tokens - _PROMPT_TOKENS
    ), summary_sections(log)
