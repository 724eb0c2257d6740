"""The scoring stage: a candidate becomes a draft that holds only what the record supports."""

from itertools import chain
from typing import get_args

from wardnote.core.citations import resolve
from wardnote.core.draft import Candidate, Draft, Item, Section, SectionName, Sections, Sentence
from wardnote.core.facts import Fact, Verdict
from wardnote.core.log import Log, Outcome
from wardnote.core.settings import Settings
from wardnote.scoring.checks.record import Record
from wardnote.scoring.judges import open_judge
from wardnote.scoring.retelling import retell
from wardnote.scoring.whole_sections import GatedSection, gate_section


def gate(candidate: Candidate, log: Log, settings: Settings) -> Draft:
    record = Record(log)
    names: list[SectionName] = ["hospital_course"] if candidate.outcome == Outcome.DIED else list(get_args(SectionName))
    gated = [
        gate_section(name, candidate, record, open_judge(settings, of_draft=True))
        if name in candidate.free_text
        else _gate_paragraphs(name, candidate, record)
        for name in names
    ]
    course, instructions = _section(gated[0]), _section(gated[1]) if gated[1:] else None
    omitted = candidate.left_out + [fact for section in gated for fact in section.omitted]
    pending, review, omissions = map(_items, (candidate.pending_results, candidate.medication_review, omitted))
    cited: chain[Sentence | Item] = chain(
        course.sentences, instructions.sentences if instructions else (), pending, review, omissions
    )
    return Draft(
        encounter_id=candidate.encounter_id,
        outcome=candidate.outcome,
        sections=Sections(course, instructions),
        evidence={citation: resolve(citation, log) for item in cited for citation in item.evidence},
        pending_results=pending,
        medication_review=review,
        omissions=omissions,
        withheld=[entry for section in gated for entry in section.withheld],
        warnings=candidate.warnings,
        provenance=candidate.provenance,
    )


def _gate_paragraphs(name: SectionName, candidate: Candidate, record: Record) -> GatedSection:
    section = GatedSection([], [], [])
    for paragraph in candidate.paragraphs:
        if paragraph.section == name and paragraph.model_text:
            retold, withheld = retell(paragraph, record)
            section.written.append((paragraph, retold))
            section.withheld.extend(withheld)
        elif paragraph.section == name:
            section.written.append((paragraph, [(fact, "record") for fact in paragraph.facts]))
    return section


def _section(gated: GatedSection) -> Section:
    sentences = []
    for number, (paragraph, written) in enumerate(gated.written):
        for fact, author in written:
            author = author if fact.verdict == Verdict.SUPPORTED else "template"
            place = (number, paragraph.heading, paragraph.listed)
            sentences.append(Sentence(fact.text, fact.verdict, author, fact.evidence, *place))
    return Section.of(sentences)


def _items(facts: list[Fact]) -> list[Item]:
    return [Item(fact.text, fact.evidence) for fact in facts]
