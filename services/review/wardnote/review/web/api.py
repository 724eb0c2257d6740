"""The JSON API. What may name a patient travels in a body, never in a URL."""

from typing import Literal

import msgspec
from fastapi import APIRouter
from fastapi.responses import Response, StreamingResponse

from wardnote.core.draft import SectionName
from wardnote.review import audit, delivery, insights, worklist
from wardnote.review.errors import ConflictError
from wardnote.review.exports.export import plain_text
from wardnote.review.exports.fhir import document_bundle, document_reference
from wardnote.review.exports.mdm import mdm_message
from wardnote.review.web import shapes
from wardnote.review.web.site import Anyone, Auditor, Clinician, Operator, TheSite

router = APIRouter(prefix="/api", tags=["API"])


@router.post("/worklist")
def find_notes(site: TheSite, user: Clinician, query: shapes.Filter) -> shapes.Worklist:
    audit.record_view(site.database, user, "view worklist", always=True)
    return shapes.Worklist.model_validate(worklist.find(site.database, site.backend.store, query.wanted()))


@router.post("/drafts", status_code=202)
def draft_now(site: TheSite, user: Clinician, request: shapes.DraftRequest) -> None:
    site.backend.draft_now(request.encounter_id, request.source)
    audit.record_view(site.database, user, "ask for a draft", always=True)


@router.get("/notes/{note_id}")
def read_note(site: TheSite, user: Clinician, note_id: str) -> shapes.Note:
    note = site.notes.view(user, note_id)
    lists = ("allergies", "pending_results", "medication_review", "omissions", "late_results", "withheld", "warnings")
    return shapes.Note.model_validate(
        {name: getattr(note.content, name) for name in lists}
        | {
            "summary": note.row,
            "paragraphs": [shapes.Paragraph.of(paragraph) for paragraph in note.content.paragraphs],
            "obstacles": note.content.obstacles(),
            "documents": note.documents,
        }
    )


@router.put("/notes/{note_id}/paragraphs/{paragraph_id}")
def edit_paragraph(
    site: TheSite, user: Clinician, note_id: str, paragraph_id: int, edit: shapes.Edit
) -> shapes.Paragraph:
    """Saves an edit, joined with what others saved meanwhile, and returns the result."""
    with site.notes.editing(user, note_id) as note:
        paragraph = note.content.paragraph(paragraph_id)
        paragraph.wording = paragraph.wording.merged(edit.base.stored(), edit.wording.stored())
        return shapes.Paragraph.of(paragraph)


@router.post("/notes/{note_id}/paragraphs", status_code=201)
def add_paragraph(site: TheSite, user: Clinician, note_id: str, new: shapes.NewParagraph) -> shapes.Paragraph:
    with site.notes.editing(user, note_id) as note:
        return shapes.Paragraph.of(note.content.add_paragraph(new.section))


@router.post("/notes/{note_id}/additions")
def add_omission(site: TheSite, user: Clinician, note_id: str, addition: shapes.Addition) -> shapes.Paragraph:
    with site.notes.editing(user, note_id) as note:
        return shapes.Paragraph.of(note.content.add_item(addition.text))


@router.post("/notes/{note_id}/medicine-list-attached", status_code=204)
def mark_medicine_list_attached(site: TheSite, user: Clinician, note_id: str) -> None:
    with site.notes.editing(user, note_id, "mark medicine list attached") as note:
        note.content.attach_medicine_list()


@router.post("/notes/{note_id}/changes", status_code=204)
def decide_on_newer_draft(site: TheSite, user: Clinician, note_id: str, choice: shapes.Choice) -> None:
    with site.notes.editing(user, note_id, "accept changes" if choice.accept else "decline changes") as note:
        if choice.revision != note.row.revision:
            raise ConflictError("a still newer draft has arrived; look at its changes first")
        for paragraph in note.content.paragraphs:
            if choice.paragraph in (None, paragraph.id):
                paragraph.decide(accept=choice.accept)


@router.post("/notes/{note_id}/check", status_code=204)
def check_edits(site: TheSite, user: Clinician, note_id: str) -> None:
    """Has the edited sentences verified against the record. Read the note again for the verdicts."""
    site.notes.check(user, note_id)


@router.post("/notes/{note_id}/signature", status_code=204)
def sign(site: TheSite, user: Clinician, note_id: str, seen: shapes.Version) -> None:
    """Needs a person's session: a token cannot sign."""
    site.signing.sign(user, note_id, seen.version)


@router.post("/notes/{note_id}/documents/{document_id}/answer", status_code=204)
def cosign_or_return(
    site: TheSite, user: Clinician, note_id: str, document_id: str, answer: shapes.Cosignature
) -> None:
    site.signing.answer(user, note_id, document_id, cosign=answer.cosign)


@router.post("/notes/{note_id}/addenda", status_code=204)
def sign_addendum(site: TheSite, user: Clinician, note_id: str, addendum: shapes.Addendum) -> None:
    site.signing.add_addendum(user, note_id, addendum.text, addendum.about)


@router.post("/notes/{note_id}/late-results-seen", status_code=204)
def dismiss_late_results(site: TheSite, user: Clinician, note_id: str, results: shapes.LateResults) -> None:
    site.signing.dismiss_late_results(user, note_id, results.about)


@router.get("/notes/{note_id}/export/{form}", response_class=Response)
def export_note(
    site: TheSite,
    user: Clinician,
    note_id: str,
    form: Literal["text", "document-reference", "bundle", "mdm"],
    section: SectionName | None = None,
) -> Response:
    """Plain text (whole, or one `section`), FHIR R4 or HL7 v2. Until it is fully signed, it is marked as a draft."""
    export = site.notes.export(user, note_id, form, site.settings.timezone)
    if form == "text":
        body, media_type, suffix = plain_text(export, section).encode(), "text/plain", "txt"
    elif form == "mdm":
        body, media_type, suffix = mdm_message(export).encode(), "application/hl7-v2", "hl7"
    else:
        resource = document_bundle(export) if form == "bundle" else document_reference(export)
        body, media_type, suffix = msgspec.json.encode(resource), "application/fhir+json", f"{form}.json"
    name = f"{'note' if export.is_final else 'DRAFT'}-{export.id}.{suffix}"
    return Response(body, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.get("/training-pairs/{section}", response_class=StreamingResponse)
def export_training_pairs(site: TheSite, user: Clinician, section: SectionName) -> StreamingResponse:
    """JSON lines for `wardnote train adapter`, without the patient's header. They are still patient data."""
    pairs = insights.training_pairs(site.notes, user, section, site.make_pairs)
    return StreamingResponse(
        (msgspec.json.encode(pair) + b"\n" for pair in pairs),
        media_type="application/x-ndjson",
        headers={"Content-Disposition": f'attachment; filename="{section}.jsonl"'},
    )


@router.get("/insights")
def read_insights(site: TheSite, _user: Anyone) -> list[insights.Week]:
    return insights.weeks(site.database, site.backend.store, site.settings.timezone)


@router.get("/queues")
def read_queues(site: TheSite, _user: Operator) -> shapes.Queues:
    return shapes.Queues(queues=site.backend.queues(), undelivered=delivery.backlog(site.database))


@router.post("/audit")
def read_audit(site: TheSite, user: Auditor, query: shapes.AuditFilter) -> list[shapes.AuditEntry]:
    entries = audit.entries(site.database, user, query.about.strip(), query.before)
    return [shapes.AuditEntry.model_validate(entry) for entry in entries]
