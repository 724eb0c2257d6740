"""The pages, and the parts of them that refresh in place."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from wardnote.core.errors import UnavailableError
from wardnote.core.settings.review import Role
from wardnote.review import audit, delivery, diary, insights, worklist
from wardnote.review.database import Note
from wardnote.review.errors import ConflictError, NotFoundError
from wardnote.review.trend import trends
from wardnote.review.web import shapes
from wardnote.review.web.rendering import asset, render
from wardnote.review.web.site import CLINICAL_ROLES, Anyone, Auditor, Clinician, Operator, Site, TheSite

router = APIRouter(tags=["Pages"], default_response_class=HTMLResponse)


@router.get("/")
def home(user: Anyone) -> Response:
    page = "/worklist" if user.roles & CLINICAL_ROLES else "/queues" if Role.OPERATOR in user.roles else "/audit"
    return RedirectResponse(page, 303)


@router.get("/assets/{name}", response_class=Response)
def read_asset(_user: Anyone, name: str) -> Response:
    return asset(name)


@router.get("/worklist")
def worklist_page(request: Request, site: TheSite, user: Clinician, no_draft: bool = False) -> Response:
    audit.record_view(site.database, user, "view worklist", always=True)
    found = _worklist(site, worklist.Filter())
    return render(request, "worklist", 200, sources=site.backend.sources, no_draft=no_draft, **found)


@router.post("/worklist")
def worklist_rows(request: Request, site: TheSite, user: Clinician, query: shapes.Filter) -> Response:
    audit.record_view(site.database, user, "view worklist", always=False)
    return render(request, "worklist_live", 200, **_worklist(site, query.wanted()))


@router.get("/notes/{note_id}")
def note_page(request: Request, site: TheSite, user: Clinician, note_id: str) -> Response:
    return render(request, "note", note=site.notes.view(user, note_id))


@router.get("/notes/{note_id}/live")
def note_parts(request: Request, site: TheSite, user: Clinician, note_id: str) -> Response:
    return render(request, "note_live", note=site.notes.view(user, note_id, always=False))


@router.post("/notes/{note_id}/diary")
def diary_rows(request: Request, site: TheSite, user: Clinician, note_id: str, query: shapes.DiaryQuery) -> Response:
    note = site.notes.view(user, note_id, "view evidence", always=False)
    if query.revision not in (note.row.revision, note.row.newest_revision):
        raise ConflictError("a newer draft has arrived; select the sentence again")
    record = site.notes.record_of(note, newest=query.revision != note.row.revision)
    if record is None:
        raise NotFoundError("this stay's record has been purged, so there is no evidence to show")
    log, cited = record.log, diary.cited_passages(record.log, query.citations)
    if query.start is None:
        excerpt, plots = diary.evidence(log, record.decisions, cited), trends(log, cited)
    else:
        excerpt, plots = diary.page(log, record.decisions, cited, query.start, query.group, query.words), []
    return render(
        request, "diary", excerpt=excerpt, trends=plots, days=diary.days(log), is_page=query.start is not None
    )


@router.get("/notes/{note_id}/handout")
def handout_page(request: Request, site: TheSite, user: Clinician, note_id: str) -> Response:
    export = site.notes.export(user, note_id, "handout", site.settings.timezone)
    if not export.body.handout:
        raise NotFoundError("this note has no discharge instructions")
    return render(request, "handout", export=export)


@router.get("/insights")
def insights_page(request: Request, site: TheSite, _user: Anyone) -> Response:
    return render(request, "insights", weeks=insights.weeks(site.database, site.backend.store, site.settings.timezone))


@router.get("/queues")
def queues_page(request: Request, site: TheSite, _user: Operator) -> Response:
    return render(request, "queues", queues=site.backend.queues(), undelivered=delivery.backlog(site.database))


@router.get("/audit")
def audit_page(request: Request, site: TheSite, user: Auditor) -> Response:
    return audit_search(request, site, user)


@router.post("/audit")
def audit_search(
    request: Request,
    site: TheSite,
    user: Auditor,
    about: Annotated[shapes.Line, Form()] = "",
    before: Annotated[int | None, Form(ge=1, lt=2**31)] = None,
) -> Response:
    entries = audit.entries(site.database, user, about.strip(), before)
    return render(request, "audit", entries=entries, about=about, has_more=len(entries) == audit.PAGE_SIZE)


def _worklist(site: Site, wanted: worklist.Filter) -> dict[str, object]:
    store = site.backend.store
    try:
        under_way = site.backend.progress()
    except UnavailableError:
        under_way = None  # the drafts that exist can still be read and signed
    return {
        "wanted": wanted,
        "page": worklist.find(site.database, store, wanted),
        "wards": worklist.choices(site.database, store, Note.ward),
        "clinicians": worklist.choices(site.database, store, Note.clinician),
        "under_way": under_way,
    }
