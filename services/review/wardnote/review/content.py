"""Everything that the page shows of a note but the diary, and the rules by which it changes."""

from collections import Counter
from itertools import groupby

import msgspec

from wardnote.core.artifact import FORMAT
from wardnote.core.citations import locate
from wardnote.core.draft import Draft, Item, SectionName, Sentence, Verification, Withheld
from wardnote.core.errors import InputError
from wardnote.core.facts import Verdict
from wardnote.core.log import Header, Kind, Log, Outcome, Stay
from wardnote.review.merging import changed_words
from wardnote.review.paragraph import BLANK, MEDICINE_BLANK, MEDICINES_ATTACHED, Claim, Paragraph, Wording

SECTIONS: dict[SectionName, str] = {
    "hospital_course": "Hospital course",
    "discharge_instructions": "Discharge instructions",
}
MOST_PARAGRAPHS = 200
NO_KNOWN_ALLERGIES = "None known"

_ADDED_HEADING = "Also of note"


class Content(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    stay: Stay
    header: Header
    allergies: list[str]
    paragraphs: list[Paragraph]
    pending_results: list[Item] = []
    medication_review: list[Item] = []
    omissions: list[Item] = []
    draft_omissions: list[Item] = []
    withheld: list[Withheld] = []
    warnings: list[str] = []
    late_results: list[Item] = []
    checked_course: str = ""  # the course for which `omissions` holds

    @classmethod
    def of(cls, draft: Draft, log: Log) -> "Content":
        content = cls(
            stay=log.stay,
            header=log.header,
            allergies=_allergies(log),
            paragraphs=_paragraphs(draft, log),
            pending_results=draft.pending_results,
            medication_review=draft.medication_review,
            omissions=draft.omissions,
            draft_omissions=draft.omissions,
            withheld=draft.withheld,
            warnings=draft.warnings,
        )
        content.checked_course = content.text("hospital_course")
        return content

    def followed_by(self, newer: "Content") -> "Content":
        """The newer draft's record and lists, around the wording as it stands. Its paragraphs become proposals."""
        unmatched = {paragraph.place: paragraph for paragraph in newer.paragraphs}
        paragraphs = [msgspec.structs.replace(paragraph) for paragraph in self.paragraphs]
        for paragraph in paragraphs:
            paragraph.propose(unmatched.pop(paragraph.place, Paragraph(id=0, section=paragraph.section)))
        position = 0
        for match in newer.paragraphs:
            if match.place in unmatched:
                paragraphs.insert(
                    position, Paragraph(id=_next_id(paragraphs), section=match.section, place=match.place)
                )
                paragraphs[position].propose(match)
            position = 1 + next(n for n, paragraph in enumerate(paragraphs) if paragraph.place == match.place)
        return msgspec.structs.replace(newer, paragraphs=paragraphs)

    def only_wording(self) -> "Content":
        """Without all that came from the record beside the text."""
        paragraphs = [
            Paragraph(
                id=one.id,
                section=one.section,
                wording=one.wording,
                drafted=one.wording,
                place=one.place,
                claims={sentence.text: Claim(Verdict.STANDARD) for sentence in one.sentences()},
                authors={sentence.text: sentence.written_by for sentence in one.sentences()},
            )
            for one in self.paragraphs
        ]
        course = self.text("hospital_course")
        return Content(
            stay=self.stay, header=self.header, allergies=self.allergies, paragraphs=paragraphs, checked_course=course
        )

    def paragraph(self, paragraph_id: int) -> Paragraph:
        for paragraph in self.paragraphs:
            if paragraph.id == paragraph_id:
                return paragraph
        raise InputError("this note has no such paragraph")

    def section(self, name: SectionName) -> list[Paragraph]:
        return [paragraph for paragraph in self.paragraphs if paragraph.section == name]

    def text(self, name: SectionName) -> str:
        return "\n\n".join(filter(None, (paragraph.wording.plain for paragraph in self.section(name))))

    def add_paragraph(self, section: SectionName, heading: str = "") -> Paragraph:
        if len(self.paragraphs) >= MOST_PARAGRAPHS:
            raise InputError(f"a note holds at most {MOST_PARAGRAPHS} paragraphs")
        if section == "discharge_instructions" and self.stay.outcome == Outcome.DIED:
            raise InputError("there are no discharge instructions after a death")
        self.paragraphs.append(Paragraph(id=_next_id(self.paragraphs), section=section, wording=Wording(heading)))
        return self.paragraphs[-1]

    def add_item(self, text: str) -> Paragraph:
        """Tells an omission or a late result in the course."""
        item = next((item for item in self.omissions + self.late_results if item.text == text), None)
        if item is None:
            raise InputError("this is no longer among the omissions or late results")
        added = (one for one in self.section("hospital_course") if one.wording.heading == _ADDED_HEADING)
        paragraph = next(added, None) or self.add_paragraph("hospital_course", _ADDED_HEADING)
        sentence = text if text.endswith((".", "?", "]]")) else f"{text}."
        paragraph.append(sentence)
        paragraph.authors[sentence] = "record"
        if item.evidence:
            paragraph.claims[sentence] = Claim(Verdict.SUPPORTED, item.evidence)
        self.omissions = [other for other in self.omissions if other.text != text]
        self.late_results = [other for other in self.late_results if other.text != text]
        return paragraph

    def attach_medicine_list(self) -> None:
        for paragraph in self.paragraphs:
            if paragraph.lacks_medicine_list():
                text, replaced = MEDICINE_BLANK.subn(MEDICINES_ATTACHED, paragraph.wording.text)
                paragraph.wording = Wording(paragraph.wording.heading, text)
                if not replaced:
                    paragraph.append(MEDICINES_ATTACHED)

    def texts_to_check(self) -> dict[SectionName, str]:
        """One sentence a line. The whole course is sent, since its omissions depend on all of it."""
        texts: dict[SectionName, str] = {}
        for name in SECTIONS:
            sentences = [sentence for paragraph in self.section(name) for sentence in paragraph.sentences()]
            unchecked = [sentence for sentence in sentences if sentence.verdict is None]
            if name == "hospital_course" and (unchecked or self.text(name) != self.checked_course):
                headings = [one.wording.heading for one in self.section(name) if one.wording.plain]
                texts[name] = "\n".join([*filter(None, headings), *(sentence.text for sentence in sentences)])
            elif unchecked:
                texts[name] = "\n".join(sentence.text for sentence in unchecked)
        return texts

    def apply_check(self, name: SectionName, checked_text: str, verification: Verification) -> None:
        """Keeps the verdicts that still have a sentence: the text may have changed while it was being checked."""
        is_current = self.texts_to_check().get(name) == checked_text
        lines = set(checked_text.split("\n"))
        for paragraph in self.section(name):
            sentences = paragraph.sentences()
            current = {sentence.text for sentence in sentences} | paragraph.authors.keys()
            paragraph.claims = {text: claim for text, claim in paragraph.claims.items() if text in current}
            for sentence in sentences:
                if sentence.verdict is None and lines.issuperset(sentence.text.split("\n")):
                    paragraph.claims[sentence.text] = _claim(sentence.text, verification)
        if name == "hospital_course" and is_current:
            self.omissions = list(dict.fromkeys(verification.omissions + self._still_left_out()))
            self.checked_course = self.text(name)

    def _still_left_out(self) -> list[Item]:
        """A check lists only what is important, while a draft also lists what it cut for length."""
        course = self.text("hospital_course")
        sentences = [one for paragraph in self.section("hospital_course") for one in paragraph.sentences()]
        added = [one for one in sentences if one.written_by == "clinician" and one.verdict == Verdict.SUPPORTED]
        told = {citation for sentence in added for citation in sentence.evidence}
        return [item for item in self.draft_omissions if item.text not in course and told.isdisjoint(item.evidence)]

    def blank_count(self) -> int:
        return sum(len(paragraph.blanks()) for paragraph in self.paragraphs)

    def proposal_count(self) -> int:
        return sum(paragraph.proposed is not None for paragraph in self.paragraphs)

    def obstacles(self) -> list[str]:
        """Why the note cannot be signed yet. A warning on the clinician's own words is never among them."""
        blanks, proposals = self.blank_count(), self.proposal_count()
        checks = {
            f"Fill or remove {blanks} blank{'s' * (blanks != 1)}.": blanks,
            "Fill the medicine list, or mark it as attached.": any(p.lacks_medicine_list() for p in self.paragraphs),
            f"Accept or decline {proposals} change{'s' * (proposals != 1)} from the newer draft.": proposals,
            "Write the hospital course.": not self.text("hospital_course"),
        }
        return [obstacle for obstacle, applies in checks.items() if applies]

    def share_edited(self) -> float:
        counts = [changed_words(BLANK.sub("", p.drafted.plain), p.wording.plain) for p in self.paragraphs]
        return sum(changed for changed, _ in counts) / max(1, sum(words for _, words in counts))


def _claim(sentence: str, verification: Verification) -> Claim:
    checked = verification.sentences
    parts = [part for part in checked if part.text == sentence] or [part for part in checked if part.text in sentence]
    if not parts:
        return Claim(Verdict.STANDARD)
    worst = max(parts, key=lambda part: (part.verdict == Verdict.CONTRADICTED, part.verdict == Verdict.UNSUPPORTED))
    return Claim(worst.verdict, tuple(dict.fromkeys(one for part in parts for one in part.evidence)), worst.reason)


def _next_id(paragraphs: list[Paragraph]) -> int:
    return 1 + max((paragraph.id for paragraph in paragraphs), default=0)


def _paragraphs(draft: Draft, log: Log) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    seen: Counter[str] = Counter()
    for name in SECTIONS:
        section = getattr(draft.sections, name)
        for _, group in groupby(section.sentences if section else [], key=lambda sentence: sentence.paragraph):
            sentences = list(group)
            heading = f"{name}/{sentences[0].heading}"
            seen[heading] += 1
            paragraph = Paragraph.drafted_from(sentences, _next_id(paragraphs), name, f"{heading}/{seen[heading]}")
            paragraph.holds_medicine_list |= name == "discharge_instructions" and _lists_medicines(sentences, log)
            paragraphs.append(paragraph)
    return paragraphs


def _lists_medicines(sentences: list[Sentence], log: Log) -> bool:
    kinds = {log.events[locate(citation)[0]].kind for sentence in sentences for citation in sentence.evidence}
    return sentences[0].listed and Kind.DISCHARGE_MEDICATION in kinds


def _allergies(log: Log) -> list[str]:
    """Empty where the record is silent, which is not the same as having none."""
    events = [event for event in log.events if event.kind == Kind.ALLERGY]
    named = [f"{one.name} ({one.text})" if one.text else one.name for one in events if one.status != "none"]
    return list(dict.fromkeys(named)) or ([NO_KNOWN_ALLERGIES] if events else [])
