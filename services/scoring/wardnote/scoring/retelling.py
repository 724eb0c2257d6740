"""Sets a model's wording of a paragraph beside its facts: what passes, what is withheld, and what is put back."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from wardnote.core.draft import Author, Paragraph, SectionName, Withheld
from wardnote.core.facts import Fact
from wardnote.core.loops import loop_start
from wardnote.core.sentences import sentence_spans
from wardnote.scoring.checks.checker import LONGEST_SENTENCE, Checker, fact_passages
from wardnote.scoring.checks.passages import Passage
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Rigor, Statements
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.claims.times import MONTH
from wardnote.scoring.claims.tokens import spelled_out
from wardnote.scoring.patient_language import language_problems

_NOT_PROSE = re.compile(r"[\[\]{}*|`\\]|#(?!/)|<(?![\d. =])|(?<!_)_(?!_)|[?:]$")
_SECOND_PERSON = re.compile(r"\byour?\b", re.IGNORECASE)
_THIRD_PERSON = re.compile(r"\b(?:he|she|his|her|patient)\b", re.IGNORECASE)
# A model that follows its example puts a date, or nothing, where the age would be: "A 2 March patient came".
_NO_ONE_IN_PARTICULAR = re.compile(rf"(?i)an? (?:patient|[\d ]*{MONTH}[\d ,]* (?:patient|man|woman))\b")
_EXCLUSIVE = re.compile(r"\b(?:only|just)\b", re.IGNORECASE)
_CLOCK = re.compile(r"\b\d{1,2}:\d\d\b")
_WORD = re.compile(r"[A-Za-z][A-Za-z\d]*[A-Za-z]\d?")
_LONGEST_ACRONYM = 5
_FIRST_PERSON = re.compile(r"(?:^|, )I\b|\b[Mm]y\b")


@dataclass(slots=True, eq=False)
class Worded:
    """One sentence of a model."""

    reading: Reading
    earlier: "Worded | None"
    refusal: str = ""
    evidence: tuple[str, ...] = ()  # what supports it beyond the facts that it tells
    tells: list[int] = field(default_factory=list)

    @property
    def passage(self) -> Passage:
        return Passage(self.reading, ())


def checked_sentences(
    text: str, section: SectionName, cut_off: bool, facts: list[Fact], record: Record, checker: Checker
) -> list[Worded]:
    """A model's sentences, each refused if it is not whole, new and supported."""
    spans, loop = sentence_spans(text), loop_start(text)
    copies = {fact.text for fact in facts}
    sentences: list[Worded] = []
    for position, (start, end) in enumerate(spans):
        earlier = sentences[-1] if sentences else None
        sentence = text[start:end]
        is_readable = len(sentence) <= LONGEST_SENTENCE and (loop is None or end <= loop)
        reading = (
            read(sentence, record.calendar, earlier.reading if earlier else None)
            if is_readable
            else Reading(sentence, [], [])
        )
        worded = Worded(reading, earlier)
        accepted = [other for other in sentences if not other.refusal]
        if not is_readable:
            worded.refusal = "The model went round in circles."
        elif sentence in copies and not reading.leans:
            worded.refusal = (
                "It repeats an earlier sentence." if any(o.reading.text == sentence for o in accepted) else ""
            )
        elif (cut_off and position == len(spans) - 1) or not sentence.rstrip("\"')").endswith((".", "!", "?", ":")):
            worded.refusal = "The sentence is not finished."
        elif not (fault := _fault_of_form(sentence, section, " ".join(copies))):
            finding = checker.check(reading)
            worded.evidence = finding.evidence
            worded.refusal = _repetition(worded, accepted, " ".join(copies)) if finding.supported else finding.reason
        else:
            worded.refusal = fault
        sentences.append(worded)
    return sentences


def _fault_of_form(sentence: str, section: SectionName, facts: str) -> str:
    if _NOT_PROSE.search(sentence) or sentence[:3].islower() or _FIRST_PERSON.search(sentence):
        return "It is not a plain statement about the stay."
    if (introduced := _NO_ONE_IN_PARTICULAR.match(sentence)) and introduced[0] not in facts:
        return "It does not read as a statement about this patient."
    if (only := _EXCLUSIVE.search(sentence)) and not _EXCLUSIVE.search(facts):
        return f'The record does not say "{only[0]}".'
    if clock := next((time for time in _CLOCK.findall(sentence) if time not in facts), None):
        return f"The record does not give the time {clock}."
    written = set(_WORD.findall(facts))
    acronyms = {word.lower(): word for word in written if len(word) <= _LONGEST_ACRONYM and not word[1:].islower()}
    if word := next((w for w in _WORD.findall(sentence) if w not in written and w.lower() in acronyms), None):
        return f'The record writes "{acronyms[word.lower()]}", not "{word}".'
    if (_SECOND_PERSON if section == "hospital_course" else _THIRD_PERSON).search(sentence):
        return "It is addressed to the wrong reader."
    hard = (
        [p for p in language_problems(sentence) if p.text.lower() not in facts.lower()]
        if section != "hospital_course"
        else []
    )
    return f'A patient may not understand "{hard[0].text}".' if hard else ""


def _repetition(worded: Worded, accepted: list[Worded], facts: str) -> str:
    claims = worded.reading.claims
    said = Statements(statement for other in accepted for statement in other.passage.statements())
    if claims and all(said.check(claim, Rigor.DRAFT).supported for claim in claims):
        return "It repeats an earlier sentence."
    shapes = Counter((c.subject.lower(), *c.marks, *c.quantities, *c.whens, c.assertions) for c in claims if c.terms)
    stutters = any(count > max(1, spelled_out(facts).lower().count(str(shape[0]))) for shape, count in shapes.items())
    return "It says one thing twice." if stutters else ""


def tellers(fact: Reading, sentences: list[Worded]) -> list[Worded] | None:
    """The sentences that between them tell all of a fact, or None if they leave any of it out."""
    if copy := next((worded for worded in sentences if worded.reading.text == fact.text), None):
        return [copy]
    said = [(worded, Statements(worded.passage.statements())) for worded in sentences]
    found = [
        next((worded for worded, held in said if held.check(claim, Rigor.TOLD).supported), None)
        for claim in fact.claims
    ]
    # "Was high but came down" gives the order without the word "then".
    links = [link for link in fact.links if link.kind == "cause" or not link.second.having("trend")]
    if fact.age is not None:
        found.append(next((worded for worded in sentences if worded.reading.age == fact.age), None))
    found += [next((worded for worded in sentences if worded.passage.has_link(link)), None) for link in links]
    return [worded for worded in found if worded] if found and all(found) else None


def retell(paragraph: Paragraph, record: Record) -> tuple[list[tuple[Fact, Author]], list[Withheld]]:
    """The paragraph's sentences with their authors, and what was withheld."""
    places = [place for place, fact in enumerate(paragraph.facts) if not fact.verbatim]
    facts = [paragraph.facts[place] for place in places]
    passages = dict(zip(places, fact_passages(facts, record.calendar), strict=True))
    checker = Checker(record, list(passages.values()), Rigor.DRAFT, confined=True)
    sentences = checked_sentences(
        paragraph.model_text or "", paragraph.section, paragraph.cut_off, facts, record, checker
    )
    while True:
        kept = [worded for worded in sentences if not worded.refusal]
        restored = _assign(passages, kept)
        for worded in kept:
            worded.refusal = _overlap(worded, passages, restored)
        if not any(worded.refusal for worded in kept) and not _refuse_adrift(kept, passages, restored):
            break
    written = list(_in_order(paragraph, kept, restored))
    return written, [Withheld(worded.reading.text, worded.refusal) for worded in sentences if worded.refusal]


def _assign(passages: dict[int, Passage], kept: list[Worded]) -> list[int]:
    """Notes which facts each sentence tells, and returns the places of those that are not told."""
    for worded in kept:
        worded.tells = []
    restored = []
    for place, passage in passages.items():
        found = tellers(passage.reading, kept)
        for worded in dict.fromkeys(found or ()):
            worded.tells.append(place)
        if not found:
            restored.append(place)
    return restored


def _overlap(worded: Worded, passages: dict[int, Passage], restored: list[int]) -> str:
    """Why a true sentence must go all the same: the fact that is put back would tell a part of it twice."""
    if any(passages[place].reading.text == worded.reading.text for place in worded.tells):
        return ""
    for claim in worded.reading.claims:
        places = _places_of(claim, passages)
        if places and set(places) <= set(restored):
            return f"It tells only part of the record's sentence: {passages[places[0]].reading.text}"
    return "" if worded.tells else "It adds nothing to the paragraph."


def _places_of(claim: Claim, passages: dict[int, Passage]) -> list[int]:
    stated = {place: Statements(passage.statements()) for place, passage in passages.items()}
    supporting = [place for place, held in stated.items() if held.check(claim, Rigor.DRAFT).supported]
    return supporting or [place for place, held in stated.items() if claim.terms and held.about(claim)]


def _refuse_adrift(kept: list[Worded], passages: dict[int, Passage], restored: list[int]) -> bool:
    """Refuses a sentence where "it" or "that day" would come to refer to something else. True if there was one."""
    order: list[Worded | int] = sorted(
        [*kept, *restored], key=lambda item: item if isinstance(item, int) else item.tells[0]
    )
    for before, item in zip([None, *order], order, strict=False):
        if isinstance(item, Worded) and item.reading.leans and before is not item.earlier:
            is_copy = passages[item.tells[0]].reading.text == item.reading.text
            if not (is_copy and isinstance(before, int)):
                item.refusal = "It refers to a sentence that is not before it in the draft."
                return True
        if isinstance(item, int) and isinstance(before, Worded) and passages[item].reading.leans:
            own = [passage.reading.last_day for place, passage in passages.items() if place < item][-1:]
            if own != [before.reading.last_day]:
                before.refusal = "The record's next sentence would refer to the wrong day."
                return True
    return False


def _in_order(paragraph: Paragraph, kept: list[Worded], restored: list[int]) -> Iterator[tuple[Fact, Author]]:
    for place, fact in enumerate(paragraph.facts):
        if fact.verbatim or place in restored:
            yield fact, "record"
        for worded in kept:
            if worded.tells[0] == place:
                told = (citation for other in worded.tells for citation in paragraph.facts[other].evidence)
                evidence = tuple(dict.fromkeys((*told, *worded.evidence)))
                yield Fact(fact.kind, worded.reading.text, evidence, verdict=fact.verdict), "model"
