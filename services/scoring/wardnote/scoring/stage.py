"""The scoring stage: a candidate becomes a draft that holds only what the record supports."""

from itertools import chain

from wardnote.core.citations import resolve
from wardnote.core.draft import (
    Author,
    Candidate,
    Draft,
    Item,
    Paragraph,
    Section,
    SectionName,
    Sections,
    Sentence,
    Withheld,
)
from wardnote.core.facts import Fact, Verdict
from wardnote.core.log import Log, Outcome
from wardnote.core.settings import Settings
from wardnote.scoring.checks.record import Record
from wardnote.scoring.judges import open_judge
from wardnote.scoring.retelling import retell
from wardnote.scoring.whole_sections import gate_section


def gate(candidate: Candidate, log: Log, settings: Settings) -> Draft:
    record = Record(log)
    withheld: list[Withheld] = []
    omitted = list(candidate.left_out)

    def section(name: SectionName) -> Section:
        paragraphs = [paragraph for paragraph in candidate.paragraphs if paragraph.section == name]
        written: list[tuple[Paragraph, list[tuple[Fact, Author]]]] = []
        if name in candidate.free_text:
            gated = gate_section(name, candidate, record, open_judge(settings))
            written, paragraphs = gated.written, []
            withheld.extend(gated.withheld)
            omitted.extend(gated.omitted)
        for paragraph in paragraphs:
            if paragraph.model_text:
                retold, refused = retell(paragraph, record)
                withheld.extend(refused)
            else:
                retold = [(fact, "record") for fact in paragraph.facts]
            written.append((paragraph, retold))
        return Section.of(
            [
                _sentence(*entry, number, paragraph)
                for number, (paragraph, entries) in enumerate(written)
                for entry in entries
            ]
        )

    course = section("hospital_course")
    instructions = None if candidate.outcome == Outcome.DIED else section("discharge_instructions")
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
        withheld=withheld,
        warnings=candidate.warnings,
        provenance=candidate.provenance,
    )


def _sentence(fact: Fact, author: Author, number: int, paragraph: Paragraph) -> Sentence:
    author = author if fact.verdict == Verdict.SUPPORTED else "template"
    return Sentence(fact.text, fact.verdict, author, fact.evidence, number, paragraph.heading, paragraph.listed)


def _items(facts: list[Fact]) -> list[Item]:
    return [Item(fact.text, fact.evidence) for fact in facts]
