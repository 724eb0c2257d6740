"""What the record says of a stay, chosen, grouped and put in plain sentences."""

from enum import StrEnum
from typing import Literal

import msgspec

from wardnote.core.artifact import Artifact
from wardnote.core.log import Outcome


class Verdict(StrEnum):
    SUPPORTED = "supported"
    STANDARD = "standard"
    BLANK = "blank"
    UNSUPPORTED = "unsupported"
    CONTRADICTED = "contradicted"


FactKind = Literal[
    "arrival", "vital", "diagnosis", "history", "allergy", "lab", "culture", "drug", "procedure", "imaging", "support",
    "transfusion", "consult", "move", "code_status", "note", "decision", "outcome", "pending", "medicine", "advice",
    "blank",
]  # fmt: skip

IMPORTANT = 2
CRITICAL = 3


class Fact(msgspec.Struct, frozen=True, omit_defaults=True):
    """One sentence in the record's own wording."""

    kind: FactKind
    text: str
    evidence: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()  # the drugs, tests, procedures or organisms that a text must name to tell this fact
    weight: int = 1  # 1: worth telling; IMPORTANT: a reader would miss it; CRITICAL: leaving it out could do harm
    verdict: Verdict = Verdict.SUPPORTED
    verbatim: bool = False  # no model may reword it: a blank, a template, a quotation or a line of a medicine list


def blank(question: str) -> Fact:
    """What only a clinician can know."""
    return Fact("blank", f"[[{question}]]", verdict=Verdict.BLANK, verbatim=True)


class Topic(msgspec.Struct, frozen=True):
    """The facts of one paragraph."""

    role: Literal["arrival", "problem", "care", "discharge", "handover"]
    heading: str
    facts: list[Fact]


class Handout(msgspec.Struct, frozen=True):
    """What the patient is to be told, in everyday words."""

    reasons: list[Fact] = []
    events: list[Fact] = []
    medicines: list[Fact] = []
    pending: list[Fact] = []
    at_home: list[Fact] = []
    visits: list[Fact] = []
    advice: list[str] = []  # keys of the advice templates that apply


class SourceDocument(Artifact, frozen=True, kw_only=True):
    encounter_id: str
    outcome: Outcome
    topics: list[Topic]
    handout: Handout | None  # None after a death
    pending_results: list[Fact] = []
    medication_review: list[Fact] = []
    left_out: list[Fact] = []  # true and of some weight, but cut to keep a long course readable
    warnings: list[str] = []
    # For the getalp strategy only.
    diary: str = ""
    summary_sections: dict[str, str] = {}  # the patient summary's sections by canonical name, less the hospital course
