"""The scoring stage: a candidate becomes a draft that holds only what the record supports."""

from collections.abc import Iterable
from itertools import chain

from wardnote.core.citations import resolve
from wardnote.core.draft import Candidate, Draft, Item, Paragraph, Section, Sections, Sentence, Withheld
from wardnote.core.facts import Fact, Verdict
from wardnote.core.log import Log, Outcome
from wardnote.core.sentences import sentences
from wardnote.core.settings import Settings


def gate(candidate: Candidate, log: Log, settings: Settings) -> Draft:
    withheld: list[Withheld] = []
    written: dict[str, list[Sentence]] = {"hospital_course": [], "discharge_instructions": []}
    for number, paragraph in enumerate(candidate.paragraphs):
        written[paragraph.section] += _paragraph(number, paragraph, withheld)
    course, instructions = written.values()
    lists = [_items(facts) for facts in (candidate.pending_results, candidate.medication_review, candidate.left_out)]
    cited = dict.fromkeys(citation for item in chain(course, instructions, *lists) for citation in item.evidence)
    return Draft(
        encounter_id=candidate.encounter_id,
        outcome=candidate.outcome,
        sections=Sections(Section.of(course), None if candidate.outcome == Outcome.DIED else Section.of(instructions)),
        evidence={citation: resolve(citation, log) for citation in cited},
        pending_results=lists[0],
        medication_review=lists[1],
        omissions=lists[2],
        withheld=withheld,
        warnings=candidate.warnings,
        provenance=candidate.provenance,
    )


def _paragraph(number: int, paragraph: Paragraph, withheld: list[Withheld]) -> Iterable[Sentence]:
    worded = sentences(paragraph.model_text or "")
    known = {fact.text for fact in paragraph.facts}
    withheld += [Withheld(text, "It is not the record's wording.") for text in worded if text not in known]
    for fact in paragraph.facts:
        author = "template" if fact.verdict != Verdict.SUPPORTED else "model" if fact.text in worded else "record"
        yield Sentence(fact.text, fact.verdict, author, fact.evidence, number, paragraph.heading, paragraph.listed)


def _items(facts: list[Fact]) -> list[Item]:
    return [Item(fact.text, fact.evidence) for fact in facts]
