"""The JSON that the API takes and gives, as the OpenAPI document describes it."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

from wardnote.core.draft import Author, SectionName
from wardnote.core.facts import Verdict
from wardnote.review import diary, paragraph, worklist
from wardnote.review.backend import Queue
from wardnote.review.database import State
from wardnote.review.delivery import Backlog

Line = Annotated[str, StringConstraints(max_length=500)]
Text = Annotated[str, StringConstraints(max_length=20_000)]
Citation = Annotated[str, StringConstraints(pattern=r"^e[0-9]{1,9}(:[0-9]{1,9}-[0-9]{1,9})?$")]


class Shape(BaseModel):
    model_config = ConfigDict(from_attributes=True, extra="forbid")


class Filter(Shape):
    state: worklist.Tab = "open"
    ward: Line = ""
    clinician: Line = ""
    age: worklist.Age = Field("", description="Drafted `today` (in the last 24 hours), or over a `day` or `week` ago.")
    search: Line = Field("", description="The starts of words in the name, the record number or the encounter id.")
    page: int = Field(0, ge=0, le=100_000)

    def wanted(self) -> worklist.Filter:
        return worklist.Filter(**self.model_dump())


class DraftRequest(Shape):
    encounter_id: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    source: Line | None = None


class Wording(Shape):
    heading: str = ""
    text: str = ""

    def stored(self) -> paragraph.Wording:
        return paragraph.Wording(self.heading, self.text)


class NewWording(Wording):
    heading: Line = ""
    text: Text = ""


class Edit(Shape):
    base: Wording = Field(description="The wording that this edit started from. Others' edits since then are kept.")
    wording: NewWording


class NewParagraph(Shape):
    section: SectionName


class Addition(Shape):
    text: Text = Field(description="The text of an omission or a late result.")


class Choice(Shape):
    accept: bool
    revision: int = Field(description="The draft whose changes were in view.")
    paragraph: int | None = Field(None, description="By default, every paragraph.")


class Version(Shape):
    version: int


class LateResults(Shape):
    about: list[str] = Field([], description="The texts of the late results that this settles.")


class Addendum(LateResults):
    text: Text


class Cosignature(Shape):
    cosign: bool = Field(description="False returns the document to its author.")


class DiaryQuery(Shape):
    revision: int
    citations: list[Citation] = Field([], max_length=2000)
    start: int | None = Field(None, ge=0, description="A page of all rows from here; by default, the cited rows.")
    group: diary.Group = ""
    words: Line = ""


class Summary(Shape):
    id: str
    encounter_id: str
    name: str
    record_number: str
    ward: str
    clinician: str
    outcome: str
    state: Literal[
        "addendum_asked", "awaiting_cosignature", "changed", "in_review", "new", "discharge_cancelled", "signed"
    ]
    drafted_at: datetime
    version: int
    revision: int
    blanks: int

    @field_validator("state", mode="before")
    @classmethod
    def _named(cls, state: int | str) -> str:
        return State(state).name.lower() if isinstance(state, int) else state


class Worklist(Shape):
    notes: list[Summary]
    has_more: bool
    is_cut: bool = Field(description="The search matched too many notes to show them all.")


class Sentence(Shape):
    text: str
    written_by: Author
    verdict: Verdict | None = Field(description="Null until the sentence has been checked.")
    evidence: list[str]
    reason: str


class Paragraph(Shape):
    id: int
    section: SectionName
    wording: Wording
    proposed: Wording | None
    sentences: list[Sentence]

    @classmethod
    def of(cls, stored: paragraph.Paragraph) -> "Paragraph":
        fields = {name: getattr(stored, name) for name in cls.model_fields}
        return cls.model_validate(fields | {"sentences": stored.sentences()})


class Item(Shape):
    text: str
    evidence: list[str]


class Withheld(Shape):
    text: str
    reason: str


class Answer(Shape):
    signer: str
    signed_at: datetime
    cosigned: bool


class Delivery(Shape):
    delivered_at: datetime | None
    cause: str


class Document(Shape):
    id: str
    is_addendum: bool
    version: int
    signer: str
    signed_at: datetime
    awaits_cosignature: bool
    answer: Answer | None
    delivery: Delivery | None


class Note(Shape):
    summary: Summary
    allergies: list[str]
    paragraphs: list[Paragraph]
    obstacles: list[str] = Field(description="Why the note cannot be signed yet.")
    pending_results: list[Item]
    medication_review: list[Item]
    omissions: list[Item]
    late_results: list[Item]
    withheld: list[Withheld]
    warnings: list[str]
    documents: list[Document]


class Queues(Shape):
    queues: list[Queue]
    undelivered: list[Backlog]


class AuditFilter(Shape):
    about: Line = Field("", description="An account, an encounter id or a note's id.")
    before: int | None = Field(None, ge=1, lt=2**31, description="Only entries older than the one with this id.")


class AuditEntry(Shape):
    id: int
    at: datetime
    account: str
    name: str
    action: str
    note_id: str | None
    encounter_id: str | None
    version: int | None
