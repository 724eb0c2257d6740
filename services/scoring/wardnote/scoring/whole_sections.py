"""Gates a section that a model wrote whole, with no tie to any fact: drops what fails and appends what is missing."""

from dataclasses import dataclass

from wardnote.core.draft import Author, Candidate, Paragraph, SectionName, Withheld
from wardnote.core.facts import IMPORTANT, Fact, Verdict
from wardnote.scoring.checks.checker import Checker, fact_passages
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Rigor
from wardnote.scoring.judges import Judge
from wardnote.scoring.retelling import checked_sentences, tellers


@dataclass(frozen=True, slots=True)
class GatedSection:
    written: list[tuple[Paragraph, list[tuple[Fact, Author]]]]
    withheld: list[Withheld]
    omitted: list[Fact]  # minor facts that the model did not tell


def gate_section(name: SectionName, candidate: Candidate, record: Record, judge: Judge | None) -> GatedSection:
    paragraphs = [paragraph for paragraph in candidate.paragraphs if paragraph.section == name]
    facts = [fact for paragraph in paragraphs for fact in paragraph.facts if fact.verdict == Verdict.SUPPORTED]
    passages = fact_passages(facts, record.calendar)
    # The handout's facts were chosen with care for what a patient's family may read, so the model may add no subject.
    is_handout = name == "discharge_instructions"
    checker = Checker(record, passages, Rigor.DRAFT, judge=None if is_handout else judge, confined=is_handout)
    sentences = checked_sentences(
        candidate.free_text[name], name, name in candidate.free_text_cut_off, facts, record, checker
    )
    evidence = {fact.text: fact.evidence for fact in facts}
    for worded in sentences:
        names_drug = any(
            term.named("drug") and not term.named("test") for claim in worded.reading.claims for term in claim.terms
        )
        if not worded.refusal and is_handout and names_drug:
            worded.refusal = "Medicines to take home come only from the discharge list."
        elif not worded.refusal and worded.reading.leans and (not worded.earlier or worded.earlier.refusal):
            worded.refusal = "It refers to a sentence that is not before it in the draft."
    kept = [worded for worded in sentences if not worded.refusal]
    told = {passage.reading.text for passage in passages if tellers(passage.reading, kept)}

    own: list[tuple[Fact, Author]] = [
        (Fact("note", worded.reading.text, worded.evidence or evidence[worded.reading.text]), "model")
        for worded in kept
    ]
    written, omitted = [(Paragraph(name, "", []), own)], []
    for paragraph in paragraphs:
        appended: list[tuple[Fact, Author]] = []
        for fact, following in zip(paragraph.facts, [*paragraph.facts[1:], None], strict=False):
            raises_question = following is not None and following.verdict == Verdict.BLANK
            is_missing = fact.text not in told
            if (
                fact.verdict != Verdict.SUPPORTED
                or fact.kind == "medicine"
                or raises_question
                or (is_missing and (is_handout or fact.weight >= IMPORTANT))
            ):
                appended.append((fact, "record"))
            elif is_missing:
                omitted.append(fact)
        written.append((paragraph, appended))
    return GatedSection(
        written, [Withheld(worded.reading.text, worded.refusal) for worded in sentences if worded.refusal], omitted
    )
