"""Asks any writer for discharge summaries with their decisions marked."""

from random import Random

import msgspec

from wardnote.core.data import load_table
from wardnote.core.writer import Message, Prompt, Writer
from wardnote.span_tagging.documents import CATEGORY_NAMES, Document
from wardnote.span_tagging.markers import parse_markers
from wardnote.span_tagging.training.recipe import Synthetic


class _Prompting(msgspec.Struct, frozen=True):
    system: str
    request: str
    ages: list[str]
    sexes: list[str]
    backgrounds: list[str]
    units: dict[str, int]
    diagnoses: list[str]
    comorbidities: list[str]


def synthetic_prompt(seed: str, settings: Synthetic) -> Prompt:
    """Writers decode greedily, so all variety comes from the patient that the seed draws."""
    table, random = load_table("wardnote.span_tagging", "synthetic_prompt", _Prompting), Random(seed)
    minimums = [
        f"{least} of category {number} ({CATEGORY_NAMES[number]})" for number, least in settings.minimums.items()
    ]
    request = table.request.format(
        age=random.choice(table.ages),
        sex=random.choice(table.sexes),
        background=random.choice(table.backgrounds),
        unit=random.choices(list(table.units), list(table.units.values()))[0],
        diagnosis=random.choice(table.diagnoses),
        comorbidities=", ".join(random.sample(table.comorbidities, 3)),
        minimums="; ".join(minimums) or "one of each category",
    )
    messages = (Message("system", table.system), Message("user", request))
    return Prompt(messages, settings.max_tokens, repetition_penalty=1.1)


def write_notes(writer: Writer, names: list[str], settings: Synthetic) -> list[Document]:
    """One note for each name, less those in which the writer marked nothing."""
    notes = []
    completions = writer.write([synthetic_prompt(name, settings) for name in names])
    for name, completion in zip(names, completions, strict=True):
        note = parse_markers(name, completion.text, strict=False)
        if note.spans:
            # A note that was cut off may end inside a decision, which must not be learned as plain text.
            notes.append(note if completion.finished else Document(name, note.text[: note.spans[-1].end], note.spans))
    return notes
