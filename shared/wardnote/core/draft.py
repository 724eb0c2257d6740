"""A candidate is what a writer produced. A draft is what the gate let through."""

from datetime import datetime
from itertools import groupby
from typing import Literal

import msgspec

from wardnote.core.artifact import Artifact
from wardnote.core.citations import Evidence
from wardnote.core.facts import Fact, Verdict
from wardnote.core.log import Outcome
from wardnote.core.writer import Completion

SectionName = Literal["hospital_course", "discharge_instructions"]
Author = Literal["model", "record", "template", "clinician"]


class Usage(msgspec.Struct, frozen=True):
    calls: int = 0
    prompt_tokens: int = 0
    generated_tokens: int = 0


class Provenance(msgspec.Struct, frozen=True):
    writer: str
    model: str | None
    strategy: str
    as_of: datetime | None = None
    seconds: dict[str, float] = {}
    usage: Usage = Usage()
    adapters: dict[str, str] = {}


class Paragraph(msgspec.Struct, frozen=True):
    """The record's wording beside the model's, so that the gate can fall back without going back."""

    section: SectionName
    heading: str
    facts: list[Fact]
    listed: bool = False  # one item a line
    model_text: str | None = None  # the model's wording of the facts that are not verbatim
    cut_off: bool = False  # the model did not end by itself


class Candidate(Artifact, frozen=True, kw_only=True):
    encounter_id: str
    outcome: Outcome
    paragraphs: list[Paragraph]
    provenance: Provenance
    answers: dict[str, Completion] = {}  # by a hash of model and prompt, for the stay's next version to reuse
    # The getalp strategy writes whole sections, with no tie to any fact.
    free_text: dict[SectionName, str] = {}
    free_text_cut_off: list[SectionName] = []
    pending_results: list[Fact] = []
    medication_review: list[Fact] = []
    left_out: list[Fact] = []
    warnings: list[str] = []


class Sentence(msgspec.Struct, frozen=True):
    text: str
    verdict: Verdict
    written_by: Author
    evidence: tuple[str, ...] = ()
    paragraph: int = 0
    heading: str = ""
    listed: bool = False


class Section(msgspec.Struct, frozen=True):
    text: str
    sentences: list[Sentence]

    @classmethod
    def of(cls, sentences: list[Sentence]) -> "Section":
        paragraphs = (list(group) for _, group in groupby(sentences, key=lambda sentence: sentence.paragraph))
        return cls("\n\n".join(map(_paragraph_text, paragraphs)), sentences)


def _paragraph_text(sentences: list[Sentence]) -> str:
    heading = f"{sentences[0].heading}:" if sentences[0].heading else ""
    if not sentences[0].listed:
        return " ".join([heading, *(sentence.text for sentence in sentences)]).strip()
    text, after_statement = heading, False
    for sentence in sentences:
        is_blank = sentence.verdict == Verdict.BLANK
        # A question stays on the line that raises it.
        text += f" {sentence.text}" if is_blank and after_statement else f"\n- {sentence.text}"
        after_statement = not is_blank
    return text.strip()


class Sections(msgspec.Struct, frozen=True):
    hospital_course: Section
    discharge_instructions: Section | None


class Item(msgspec.Struct, frozen=True):
    text: str
    evidence: tuple[str, ...] = ()


class Withheld(msgspec.Struct, frozen=True):
    text: str
    reason: str


class Draft(Artifact, frozen=True, kw_only=True):
    encounter_id: str
    outcome: Outcome
    sections: Sections
    evidence: dict[str, Evidence]
    pending_results: list[Item]
    medication_review: list[Item]
    omissions: list[Item]
    withheld: list[Withheld]
    warnings: list[str]
    provenance: Provenance


class CheckedSentence(msgspec.Struct, frozen=True):
    text: str
    verdict: Verdict
    reason: str
    evidence: tuple[str, ...] = ()


class Verification(Artifact, frozen=True, kw_only=True):
    """The verdict on anyone's text."""

    sentences: list[CheckedSentence]
    omissions: list[Item]
    evidence: dict[str, Evidence]
