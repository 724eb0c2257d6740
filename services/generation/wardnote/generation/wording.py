"""Has a writer word each paragraph from its own facts. Nothing here is trusted: the gate checks every sentence."""

import hashlib
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from wardnote.core.data import load_table
from wardnote.core.draft import Paragraph, SectionName, Usage
from wardnote.core.sentences import sentence_spans
from wardnote.core.writer import Completion, Message, Prompt, Writer

# Given more than this at once, a small model drops facts and mixes up their dates.
_MOST_FACTS = 3
_MOST_CHARACTERS = 600


class _Example(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    facts: list[str]
    wording: str


class _Style(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    instruction: str
    examples: list[_Example]


class Worded(NamedTuple):
    paragraphs: list[Paragraph]
    answers: dict[str, Completion]
    usage: Usage  # of the answers that were not known


def word_paragraphs(stays: list[list[Paragraph]], writer: Writer, known: Mapping[str, Completion]) -> list[Worded]:
    """Fills `model_text`. All the stays go to the writer at once, so that it can batch across them."""
    asked: dict[str, Prompt] = {}

    def ask(prompt: Prompt) -> str:
        key = hashlib.sha256(msgspec.json.encode((writer.name, writer.model, prompt))).hexdigest()
        if key not in known:
            asked[key] = prompt
        return key

    keys = [[list(map(ask, prompts_for(paragraph))) for paragraph in stay] for stay in stays]
    new = dict(zip(asked, writer.write(list(asked.values())), strict=True))
    results = []
    for paragraphs, stay in zip(stays, keys, strict=True):
        answers = {key: new.get(key) or known[key] for parts in stay for key in parts}
        written = [[answers[key] for key in parts] for parts in stay]
        calls = [answer for key, answer in answers.items() if key in new]
        usage = Usage(len(calls), sum(c.prompt_tokens for c in calls), sum(c.generated_tokens for c in calls))
        results.append(Worded(list(map(_worded, paragraphs, written)), answers, usage))
    return results


def prompts_for(paragraph: Paragraph) -> list[Prompt]:
    """One prompt for each part of a paragraph. A list, a quotation or a template has none."""
    if paragraph.listed:
        return []
    # On one line, a fact cannot pose as another fact or as an instruction.
    facts = [" ".join(fact.text.split()) for fact in paragraph.facts if not fact.verbatim]
    prompts = []
    for part in _parts([fact for fact in facts if len(fact) <= _MOST_CHARACTERS]):
        request = _request(part)
        # A digit is a token for many models, and a word about one and a half.
        tokens = sum(character.isdigit() for character in request.content) + len(request.content) // 3
        prompts.append(Prompt((*_opening(paragraph.section), request), max_tokens=tokens + 24, copies_numbers=True))
    return prompts


def _parts(facts: list[str]) -> Iterator[list[str]]:
    """Runs of about equal length, in order. A lone fact has nothing to be joined with, so it keeps its wording."""
    if len(facts) > _MOST_FACTS or sum(map(len, facts)) > _MOST_CHARACTERS:
        count = max(2, math.ceil(len(facts) / _MOST_FACTS))
        first = math.ceil(len(facts) / count)
        yield from _parts(facts[:first])
        yield from _parts(facts[first:])
    elif len(facts) > 1:
        yield facts


def _request(facts: Sequence[str]) -> Message:
    return Message("user", "\n".join(facts))


@cache
def _opening(section: SectionName) -> tuple[Message, ...]:
    """The instruction and the examples. They are the same in every prompt, so an engine reads them only once."""
    style = load_table("wardnote.generation", "wording", dict[SectionName, _Style])[section]
    turns = [(_request(example.facts), Message("assistant", example.wording)) for example in style.examples]
    return (Message("system", style.instruction), *(message for turn in turns for message in turn))


def _worded(paragraph: Paragraph, answers: list[Completion]) -> Paragraph:
    if not answers:
        return paragraph
    # The gate is told of a cut only at the paragraph's end, so an earlier part sheds its broken sentence here.
    texts = [answer.text if answer.finished else _whole_sentences(answer.text) for answer in answers[:-1]]
    text = "\n".join(filter(None, [*texts, answers[-1].text]))
    return msgspec.structs.replace(paragraph, model_text=text, cut_off=not answers[-1].finished)


def _whole_sentences(text: str) -> str:
    spans = sentence_spans(text)
    return text[: spans[-2][1]] if len(spans) > 1 else ""
