"""The generation stage: facts become candidates. Several stays go together, so that a model can batch them."""

from collections.abc import Mapping, Sequence

import msgspec

from wardnote.core.draft import Candidate, Provenance
from wardnote.core.facts import SourceDocument
from wardnote.core.settings import Settings
from wardnote.core.writer import Completion, Writer
from wardnote.generation.advice import load_advice
from wardnote.generation.plan import plan_paragraphs

replace = msgspec.structs.replace


def generate(
    documents: Sequence[SourceDocument],
    writer: Writer | None,
    settings: Settings,
    known: Mapping[str, Completion] | None = None,
) -> list[Candidate]:
    """Without a writer, each candidate holds the record's own wording alone.

    `known` holds the `answers` of earlier candidates. Paragraphs whose facts are unchanged are not written again.
    """
    provenance = Provenance(writer.name if writer else "record", writer.model if writer else None, settings.strategy)
    candidates = [
        Candidate(
            encounter_id=document.encounter_id,
            outcome=document.outcome,
            paragraphs=plan_paragraphs(document, load_advice(settings.advice_file)),
            provenance=provenance,
            pending_results=document.pending_results,
            medication_review=document.medication_review,
            left_out=document.left_out,
            warnings=document.warnings,
        )
        for document in documents
    ]
    if writer is None:
        return [replace(each, provenance=replace(provenance, strategy="grounded")) for each in candidates]
    if settings.strategy == "getalp":
        return _by_the_thesis(candidates, documents, writer, settings)
    return _grounded(candidates, writer, known or {})


def _grounded(candidates: list[Candidate], writer: Writer, known: Mapping[str, Completion]) -> list[Candidate]:
    from wardnote.generation.wording import word_paragraphs

    worded = word_paragraphs([each.paragraphs for each in candidates], writer, known)
    return [
        replace(each, paragraphs=paragraphs, answers=answers, provenance=replace(each.provenance, usage=usage))
        for each, (paragraphs, answers, usage) in zip(candidates, worded, strict=True)
    ]


def _by_the_thesis(
    candidates: list[Candidate], documents: Sequence[SourceDocument], writer: Writer, settings: Settings
) -> list[Candidate]:
    from wardnote.generation.getalp import write_sections

    return [
        replace(
            each,
            free_text=written.texts,
            free_text_cut_off=written.cut_off,
            warnings=each.warnings + written.warnings,
            provenance=replace(each.provenance, usage=written.usage, adapters=written.adapters),
        )
        for each, written in zip(candidates, write_sections(documents, writer, settings), strict=True)
    ]
