"""A paragraph under review: the clinician's wording, the draft's, and what is known of each sentence."""

import re
from difflib import get_close_matches

import msgspec
from msgspec.structs import replace

from wardnote.core.draft import Author, Section, SectionName, Sentence
from wardnote.core.facts import Verdict
from wardnote.core.sentences import sentence_spans
from wardnote.review.merging import merge

BLANK = re.compile(r"\[\[[^\[\]]*\]\]")
MEDICINE_BLANK = re.compile(r"\[\[Discharge medicine list[^\[\]]*\]\]")
MEDICINES_ATTACHED = "Your medicine list is attached."

_BLANK_OR_ITS_REMAINS = re.compile(rf"{BLANK.pattern}|\[\[|\]\]")
_LONGEST_RUN = 8  # the most pieces that the splitter may make of one drafted sentence


class Wording(msgspec.Struct, frozen=True):
    heading: str = ""
    text: str = ""

    @property
    def tidy_text(self) -> str:
        """Without what a deleted blank leaves behind: a doubled space, or a list marker alone."""
        lines = (re.sub(r"(?<=\S) {2,}", " ", line).rstrip() for line in self.text.split("\n"))
        return "\n".join(line for line in lines if line.strip() != "-").strip()

    @property
    def plain(self) -> str:
        heading, text = self.heading.strip(), self.tidy_text
        if not heading or not text:
            return text
        return heading.removesuffix(":") + (":\n" if text.startswith("- ") else ": ") + text

    def merged(self, base: "Wording", other: "Wording") -> "Wording":
        return Wording(merge(base.heading, self.heading, other.heading), merge(base.text, self.text, other.text))


class Claim(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the record says of one sentence."""

    verdict: Verdict
    evidence: tuple[str, ...] = ()
    reason: str = ""


class Marked(msgspec.Struct, frozen=True):
    text: str
    written_by: Author
    verdict: Verdict | None  # None until it has been checked
    evidence: tuple[str, ...]
    reason: str


class Paragraph(msgspec.Struct, kw_only=True):
    id: int
    section: SectionName
    wording: Wording = Wording()
    drafted: Wording = Wording()  # the draft that the wording started from
    proposed: Wording | None = None  # a newer draft's, until the clinician accepts or declines it
    place: str = ""  # finds the same paragraph in a newer draft; empty for the clinician's own
    claims: dict[str, Claim] = {}
    authors: dict[str, Author] = {}
    holds_medicine_list: bool = False

    @classmethod
    def drafted_from(cls, sentences: list[Sentence], number: int, section: SectionName, place: str) -> "Paragraph":
        wording = Wording(sentences[0].heading, Section.of([replace(one, heading="") for one in sentences]).text)
        return cls(
            id=number,
            section=section,
            wording=wording,
            drafted=wording,
            place=place,
            claims={one.text: Claim(one.verdict, one.evidence) for one in sentences},
            authors={one.text: one.written_by for one in sentences},
            holds_medicine_list=bool(MEDICINE_BLANK.search(wording.text)),
        )

    def sentences(self) -> list[Marked]:
        text, spans = self.wording.text, _pieces(self.wording.text)
        marked = []
        while spans:
            runs = range(min(len(spans), _LONGEST_RUN), 1, -1)
            run = next((n for n in runs if text[spans[0][0] : spans[n - 1][1]] in self.authors), 1)
            sentence, spans = text[spans[0][0] : spans[run - 1][1]], spans[run:]
            claim = self._claim_of(sentence)
            author = self.authors.get(sentence, "clinician")
            marked.append(
                Marked(sentence, author, claim.verdict, claim.evidence, claim.reason)
                if claim
                else Marked(sentence, author, None, (), "")
            )
        return marked

    def _claim_of(self, sentence: str) -> Claim | None:
        if BLANK.fullmatch(sentence):
            return Claim(Verdict.BLANK)
        return Claim(Verdict.STANDARD) if sentence == MEDICINES_ATTACHED else self.claims.get(sentence)

    def blanks(self) -> list[str]:
        heading = self.wording.heading if self.wording.text.strip() else ""
        return _BLANK_OR_ITS_REMAINS.findall(f"{heading}\n{self.wording.text}")

    def lacks_medicine_list(self) -> bool:
        """Deleting the blank, or only its brackets, does not make a list."""
        if not self.holds_medicine_list:
            return False
        questions = [blank.strip("[]") for blank in BLANK.findall(self.drafted.text)]
        beside_the_blank = list(self.authors) if MEDICINE_BLANK.search(self.drafted.text) else []
        return bool(MEDICINE_BLANK.search(self.wording.text)) or not any(
            sentence.verdict != Verdict.BLANK
            and any(map(str.isalpha, sentence.text))
            and not any(sentence.text.strip("[]") in question for question in questions)
            and not get_close_matches(sentence.text, beside_the_blank, cutoff=0.85)
            for sentence in self.sentences()
        )

    def append(self, sentence: str) -> None:
        text = self.wording.text.rstrip()
        joined = f"{text}\n- {sentence}" if text.startswith("- ") else f"{text} {sentence}"
        self.wording = replace(self.wording, text=joined.lstrip())

    def propose(self, newer: "Paragraph") -> None:
        # Citations point into one log, so all that the newer draft does not vouch for is checked again.
        self.claims, self.authors = newer.claims, self.authors | newer.authors
        self.holds_medicine_list = newer.holds_medicine_list or (self.holds_medicine_list and bool(newer.drafted.text))
        self.proposed = None if newer.drafted == self.drafted else newer.drafted
        if newer.drafted == self.wording:
            self.decide(accept=False)

    def decide(self, *, accept: bool) -> None:
        if self.proposed is None:
            return
        if accept:
            self.wording = self.wording.merged(self.drafted, self.proposed)
        self.drafted, self.proposed = self.proposed, None


def _pieces(text: str) -> list[tuple[int, int]]:
    """Sentences, cut again around each blank."""
    pieces = []
    for start, end in sentence_spans(text):
        for blank in BLANK.finditer(text, start, end):
            pieces += [(start, blank.start()), blank.span()]
            start = blank.end()
        pieces.append((start, end))
    return [
        (end - len(text[start:end].lstrip()), start + len(text[start:end].rstrip()))
        for start, end in pieces
        if text[start:end].strip()
    ]
