"""Notes and narrative reports: DocumentReference, Composition and DiagnosticReport."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from wardnote.core.errors import InputError
from wardnote.core.log import Event
from wardnote.ingestion.fhir.datatypes import Attachment, Concept, Reference, codes_of
from wardnote.ingestion.fhir.record import Record, Times, is_date
from wardnote.ingestion.fhir.resources import (
    Binary,
    Composition,
    DiagnosticReport,
    Document,
    DocumentReference,
    Observation,
    Resource,
    Section,
)
from wardnote.ingestion.fhir.results import STATUS
from wardnote.ingestion.notes import note_events
from wardnote.ingestion.results import Precision, lab_event
from wardnote.ingestion.standards.codes import in_words
from wardnote.ingestion.standards.documents import document_text, from_base64, html_text, preference
from wardnote.ingestion.standards.events import awaited_report, is_report, missing_note

_IMAGING = {"RAD", "CT", "NMR", "RUS", "RX", "XRC", "LP29684-5", "394914008", "imaging"}


def standing_documents(record: Record) -> list[Document]:
    """A superseded note stands as long as its replacement is not there to be read instead."""
    references = [item for item in record.all(DocumentReference) if item.doc_status != "entered-in-error"]
    documents: list[Document] = [item for item in (*references, *record.all(Composition)) if not item.is_our_export]
    replaced = {
        id(record.owned(target, type(document)))
        for document in documents
        for relation in document.relates_to
        for target in (relation.target, relation.target_reference)
        if relation.code in ("replaces", "transforms")
    }
    return [document for document in documents if id(document) not in replaced]


def written_at(document: Document) -> str:
    if isinstance(document, DocumentReference):
        created = next((content.attachment.creation for content in document.content), "")
        return created or document.date or document.context.period.start
    return document.date


def document_events(document: Document, record: Record, times: Times, undated: datetime) -> list[Event]:
    written, title = written_at(document), _title(document.type)
    time = times[written] or undated
    try:
        if isinstance(document, DocumentReference):
            attachments = [content.attachment for content in document.content]
            title = title or document.description or next((item.title for item in attachments), "")
            text = _attached_text(attachments, document, record)
            status = STATUS.get(document.doc_status, "")
        else:
            assert isinstance(document, Composition)
            title, status = title or document.title, STATUS.get(document.status, "")
            text = "\n\n".join(_section_texts(document.section))
    except InputError as error:
        return [missing_note(time, document.source, title, str(error))]
    precision: Precision = "none" if not times[written] else "day" if is_date(written) else "minute"
    return note_events(text, time, document.source, title=title, status=status, precision=precision)


def report_events(
    item: DiagnosticReport, record: Record, times: Times, undated: datetime, repeats: set[str]
) -> list[Event]:
    """A report's own words. `repeats` are attachments that a DocumentReference also holds."""
    title, time = _title(item.code), times[item.effective or item.issued] or undated
    if codes_of(item.category) & _IMAGING and not is_report(title):
        title = f"{title} (imaging)"
    status, narrative = STATUS.get(item.status, ""), is_report(title)
    if (
        item.status == "cancelled"
        or item.meta.marks_our_export
        or any((form.data or form.url) in repeats for form in item.presented_form)
    ):
        return []
    conclusion = item.conclusion or ", ".join(concept.words for concept in item.conclusion_code)
    results = [found for reference in item.result if (found := record.resolve(reference, Observation, item))]
    text, missing = "", []
    # The printed form of a laboratory report says nothing that its results do not.
    if item.presented_form and (narrative or not results):
        try:
            text = _attached_text(item.presented_form, item, record)
        except InputError as error:
            missing = [] if conclusion else [missing_note(time, item.source, title, str(error))]
    if conclusion and " ".join(conclusion.split()) not in " ".join(text.split()):
        text = f"{text}\n\nImpression: {conclusion}".strip() if narrative else f"{text}\n\n{conclusion}".strip()
    if text:
        return note_events(
            text, time, item.source, title=title, status=status and "preliminary", known=times[item.issued]
        )
    if status and narrative:
        return [awaited_report(time, item.source, title, item.source)]
    if status and not any(STATUS.get(result.status) for result in results):
        return [lab_event(time, item.source, title, "", code=item.code.standard_code, status="pending")]
    return missing


def _title(kind: Concept) -> str:
    """LOINC's code tells a discharge summary for what it is, whatever a site calls it."""
    standard = next(
        filter(None, (in_words("document", coding.code) for coding in kind.coding if "loinc" in coding.system)), ""
    )
    return standard if standard.startswith("Discharge") or not kind.name else kind.name


def _attached_text(attachments: Sequence[Attachment], holder: Resource, record: Record) -> str:
    """Attachments of one type are parts of the document; those of different types are renditions of it."""
    fault = InputError("it has no attachment")
    for rank in sorted({preference(item.content_type) for item in attachments}):
        try:
            parts = (_text(item, holder, record) for item in attachments if preference(item.content_type) == rank)
            return "\n\n".join(dict.fromkeys(parts))
        except InputError as error:
            fault = error
    raise fault


def _text(attachment: Attachment, holder: Resource, record: Record) -> str:
    if attachment.data:
        return document_text(from_base64(attachment.data), attachment.content_type)
    binary = record.resolve(Reference(attachment.url), Binary, holder)
    if binary is None or not binary.data:
        raise InputError("its attachment was not supplied")
    return document_text(from_base64(binary.data), binary.content_type or attachment.content_type)


def _section_texts(sections: Sequence[Section]) -> Iterator[str]:
    for section in sections:
        text = html_text(section.text.div).strip()
        yield f"{section.title.upper()}:\n{text}" if section.title else text
        yield from _section_texts(section.section)
