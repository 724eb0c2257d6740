"""The sentences in which a clinician says what the matter was, or what was done and undone."""

from collections.abc import Iterator
from itertools import chain, groupby, pairwise

from wardnote.source_document.knowledge import matches, pattern, rewritten
from wardnote.source_document.passages import Passage
from wardnote.source_document.procedures import Procedure, procedure_days

_ASSESSMENTS = ("assessment", "assessment_and_plan", "impression", "diagnosis")


def is_a_verdict(passage: Passage) -> bool:
    """Whether it reads as a judgement and not as a plan, a label or the day's small news."""
    text = rewritten("speaker", passage.text, keep_case=True)
    is_a_plan = any(matches(cue, text) for cue in ("plan_verb", "routine_plan", "conditional_plan", "false_alarm"))
    is_about_drugs = bool(passage.drugs) and not matches("caused", text)
    return not (is_a_plan or is_about_drugs or text.endswith(":") or matches("small_news", text)) and matches(
        "worded", text
    )


def admitting_verdict(current: list[Passage]) -> Passage | None:
    """How the admitting clinician's assessment opens."""
    # A note's title and its fields are no sentences.
    told = [
        each for each in current if each.row.event.name == "admission" and (each.section or each.text.endswith("."))
    ]
    line_openings = told[:1] + [each for before, each in pairwise(told) if not before.runs_into(each)]
    headed = (each for each in told if each.section in _ASSESSMENTS or matches("assessment_label", each.text))
    return next(chain(headed, (each for each in line_openings if not matches("observed", each.text)), told), None)


def consultants_verdicts(current: list[Passage]) -> Iterator[Passage]:
    """A consultant's answer tends to come first, and may be a diagnosis that our vocabulary lacks."""
    consults = (each for each in current if each.row.event.name == "consult")
    for _, note in groupby(consults, key=lambda each: each.row.event.group or each.row.position):
        # A service's name, such as "Advanced heart failure", must not pass for a diagnosis.
        first = next((each for at, each in enumerate(note) if at or not matches("specialty", each.text)), None)
        if first and not first.title and is_a_verdict(first) and not matches("introduces_patient", first.text):
            yield first


def corrections(passage: Passage, current: list[Passage]) -> list[Passage]:
    """The next sentence, if it takes this one back."""
    return [each for each in current if passage.runs_into(each) and matches("corrects_the_last", each.text)]


def removals(current: list[Passage], done: list[Procedure]) -> Iterator[tuple[Procedure, Passage]]:
    """Where a note takes out what a procedure put in, which would otherwise read as still there."""
    gone = [
        (device[0].lower(), each)
        for each in current
        for device in pattern("removable").finditer(each.text)
        if matches("taken_out", each.text[device.end() :])
        and not (matches("conditional_plan", each.text) or matches("routine_plan", each.text))
    ]
    for procedure in done:
        placed = [match[0].lower() for match in pattern("removable").finditer(procedure.row.event.message)]
        later = [
            each
            for device, each in gone
            if device in placed and each.row > procedure.row and not _is_named_later(device, each, current)
        ]
        yield from ((procedure, each) for each in later[:1] if procedure.rule.role != "minor")


def _is_named_later(device: str, removal: Passage, current: list[Passage]) -> bool:
    """It may have been put back."""
    return any(device in each.text.lower() for each in current if each.row > removal.row)


def headed_operations(operative: list[Passage], done: list[Procedure]) -> list[Passage]:
    """Those under an operative note's own heading for them, on a day for which no row has a procedure."""
    days = procedure_days(done)
    return [
        each
        for each in operative
        if each.section == "procedures" and each.row.event.time.date() not in days
        if matches("operation_word", each.text) and not matches("no_operation", each.row.event.detail)
        if not matches("only_planned", each.row.event.text)
    ]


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
