"""The thesis's recipe: diary, then hospital course, then patient summary, then discharge instructions."""

import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from typing import get_args

import msgspec

from wardnote.core.draft import SectionName, Usage
from wardnote.core.errors import InputError
from wardnote.core.facts import SourceDocument
from wardnote.core.settings import Settings
from wardnote.core.writer import Completion, Prompt, Writer
from wardnote.generation.getalp_prompts import load_templates

SECTIONS: tuple[SectionName, ...] = get_args(SectionName)

_SUMMARY_ORDER = (
    "allergies", "history_of_present_illness", "social_history", "family_history",
    "hospital_course", "discharge_medications", "discharge_disposition", "discharge_diagnosis", "discharge_condition",
)  # fmt: skip
_CHAT_TOKENS = 100  # room for the markers and default system message that a chat template adds
_LEAST_SOURCE_TOKENS = 100
_DIARY_DAY = re.compile(r"^\W*\d{4}-\d\d-\d\d\W*?$", re.MULTILINE)


class Penalties(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    repetition_penalty: float = 1.0
    no_repeat_ngram: int = 0


class Written(msgspec.Struct, frozen=True):
    completion: Completion
    shortened: bool  # the source document did not fit


class WrittenSections(msgspec.Struct, frozen=True):
    texts: dict[SectionName, str]
    cut_off: list[SectionName]
    usage: Usage
    adapters: dict[str, str]  # those that ran for this stay
    warnings: list[str]


def write_sections(documents: Sequence[SourceDocument], writer: Writer, settings: Settings) -> list[WrittenSections]:
    courses = write_section("hospital_course", [document.diary for document in documents], writer, settings)
    stays: list[dict[SectionName, Written]] = [{"hospital_course": course} for course in courses]
    summaries = {
        index: patient_summary(document.summary_sections, course.completion.text)
        for index, (document, course) in enumerate(zip(documents, courses, strict=True))
        if document.handout is not None  # no instructions after a death
    }
    instructions = write_section("discharge_instructions", list(summaries.values()), writer, settings)
    for index, written in zip(summaries, instructions, strict=True):
        stays[index]["discharge_instructions"] = written
    return [_gather(stay, settings) for stay in stays]


def write_section(
    section: SectionName,
    sources: Sequence[str],
    writer: Writer,
    settings: Settings,
    *,
    penalties: Penalties | None = None,
    stop_on_loop: bool = True,
) -> list[Written]:
    """One section from each source document, with that section's adapter if one is set."""
    if unknown := sorted(settings.adapters.keys() - set(SECTIONS)):
        raise InputError(f"the getalp strategy has no task {unknown[0]!r}; its adapters are {' and '.join(SECTIONS)}")
    template = load_templates(settings.getalp_prompts)[section]
    window = min(settings.getalp_max_tokens, writer.context_tokens)
    budget = (
        window - settings.getalp_answer_tokens - writer.count_tokens(template.messages("")[0].content) - _CHAT_TOKENS
    )
    if budget < _LEAST_SOURCE_TOKENS:
        raise InputError(f"{window} tokens leave no room for the record beside the answer; lower getalp_answer_tokens")
    fitted = [fit(source, budget, writer.count_tokens) for source in sources]
    adapter = section if section in settings.adapters else None
    options = msgspec.structs.asdict(penalties or Penalties()) | {"stop_on_loop": stop_on_loop}
    prompts = [Prompt(template.messages(text), settings.getalp_answer_tokens, adapter, **options) for text in fitted]
    return [
        Written(completion, text != source)
        for completion, text, source in zip(writer.write(prompts) if prompts else [], fitted, sources, strict=True)
    ]


def patient_summary(sections: Mapping[str, str], hospital_course: str) -> str:
    """The source document of the discharge instructions (3.4.6). A missing section is left out."""
    texts = {name: text.strip() for name, text in {**sections, "hospital_course": hospital_course}.items()}
    return "\n\n".join(
        f"{name.replace('_', ' ').capitalize()}:\n{texts[name]}" for name in _SUMMARY_ORDER if texts.get(name)
    )


def fit(source: str, budget: int, count_tokens: Callable[[str], int]) -> str:
    """Leaves out the middle of a document that is too long: how a stay began and ended matters most."""
    if count_tokens(source) <= budget:
        return source
    longest = bisect_right(range(len(source) // 2), budget, key=lambda kept: count_tokens(_ends(source, kept)))
    return _ends(source, max(0, longest - 1))


def _ends(source: str, characters: int) -> str:
    head, tail = source[:characters], source[len(source) - characters :]
    # Whole lines where there are lines, since half of one may hold half a dose.
    head, tail = head.rpartition("\n")[0] or head, tail.partition("\n")[2] or tail
    # Without their own day's heading, the last events would seem to belong to the day before the gap.
    days = _DIARY_DAY.findall(source[len(head) : len(source) - len(tail)])
    return "\n".join([head, "[...]", *days[-1:], tail])


def _gather(stay: Mapping[SectionName, Written], settings: Settings) -> WrittenSections:
    completions = {section: written.completion for section, written in stay.items()}
    return WrittenSections(
        texts={section: completion.text for section, completion in completions.items()},
        cut_off=[section for section, completion in completions.items() if not completion.finished],
        usage=Usage(
            len(completions),
            sum(completion.prompt_tokens for completion in completions.values()),
            sum(completion.generated_tokens for completion in completions.values()),
        ),
        adapters={section: settings.adapters[section] for section in stay if section in settings.adapters},
        warnings=[
            f"The record was too long for the model, which wrote the {section.replace('_', ' ')} without its middle."
            for section, written in stay.items()
            if written.shortened
        ],
    )
