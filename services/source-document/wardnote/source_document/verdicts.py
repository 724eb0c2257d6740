"""The sentences in which a clinician says what the matter was, or a surgeon what was done."""

from collections.abc import Iterator
from itertools import groupby

from wardnote.source_document.knowledge import matches, pattern, rewritten
from wardnote.source_document.passages import Passage
from wardnote.source_document.procedures import Procedure


def is_a_verdict(passage: Passage) -> bool:
    """Whether it reads as a judgement and not as a plan, a label or the day's small news."""
    text = rewritten("speaker", passage.text, keep_case=True)
    is_a_plan = any(matches(cue, text) for cue in ("plan_verb", "routine_plan", "conditional_plan", "false_alarm"))
    is_about_drugs = bool(passage.drugs) and not matches("caused", text)
    return not (is_a_plan or is_about_drugs or matches("small_news", text)) and matches("worded", text)


def admitting_verdict(current: list[Passage]) -> Passage | None:
    """How the admitting clinician's assessment opens."""
    # A note's title and its fields are no sentences.
    told = (
        each for each in current if each.row.event.name == "admission" and (each.section or each.text.endswith("."))
    )
    return next(told, None)


def consultants_verdicts(current: list[Passage]) -> Iterator[Passage]:
    """A consultant's answer tends to come first, and may be a diagnosis that our vocabulary lacks."""
    consults = (each for each in current if each.row.event.name == "consult")
    for _, note in groupby(consults, key=lambda each: each.row.event.group or each.row.position):
        # A service's name, such as "Advanced heart failure", must not pass for a diagnosis.
        first = next((each for at, each in enumerate(note) if at or not matches("specialty", each.text)), None)
        if first and not first.title and is_a_verdict(first) and not matches("introduces_patient", first.text):
            yield first


def unlisted_operations(current: list[Passage], done: list[Procedure]) -> Iterator[Passage]:
    """The opening of an operative note without headings, where it names an operation that no row of its day does."""
    notes = (each for each in current if each.row.event.name == "operative" and not each.section)
    for row, note in groupby(notes, key=lambda each: each.row):
        first = next(note)
        that_day = [each for each in done if each.row.event.time.date() == row.event.time.date()]
        named = pattern("operation_word").search(first.text)
        if named and not any(
            each.rule.role == "operation" or named[0].lower() in each.name.lower() for each in that_day
        ):
            yield first
