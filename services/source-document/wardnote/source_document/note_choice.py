"""Which sentences of the assessments each paragraph of the course quotes."""

from collections import defaultdict
from itertools import groupby

from wardnote.core.decisions import Category
from wardnote.core.facts import IMPORTANT, Fact
from wardnote.core.vocabulary.matching import words_of
from wardnote.source_document.knowledge import matches
from wardnote.source_document.note_problems import NoteProblems
from wardnote.source_document.passages import Passage, quote
from wardnote.source_document.record import Finding

_MOST_FOR_A_PROBLEM = 4
_MOST_WITHOUT_A_PROBLEM = 6
_FRAGMENT_WORDS = 6
_DECISIONS = {
    Category.DEFINING_PROBLEM,
    Category.THERAPEUTIC_PROCEDURE,
    Category.DEFERMENT,
    Category.TREATMENT_GOAL,
    Category.DRUG,
}


def title_lead(passage: Passage) -> str:
    """Only a fragment needs its problem's name."""
    is_fragment = len(passage.text.split()) < _FRAGMENT_WORDS and not passage.text.startswith(passage.title)
    return f"{passage.title}: " if is_fragment and not matches("housekeeping", passage.title) else ""


def _worth(passage: Passage, named: NoteProblems) -> int:
    """Diagnoses, reasoning, changes of course and the patient's choices are what the tables cannot give."""
    text = passage.text
    landmark = 3 * named.is_first_word(passage) + named.is_last_word(passage)
    is_spent = matches("routine_plan", text) or matches("conditional_plan", text)
    if (
        matches("housekeeping", passage.title)
        or named.is_bare_name(passage)
        or (is_spent and not named.is_first_word(passage))
    ):
        return 0
    if passage.row.event.name == "operative":
        return (
            landmark
            + 2 * matches("operative_news", text)
            + matches("operative_outcome", text)
            + 2 * matches("reason", text)
            + 2 * matches("choice", text)
        )
    if len(text.split()) < 3:
        return landmark + (landmark > 0 and matches("turning_point", text))
    worth = (
        landmark
        + 2 * matches("reason", text)
        + 2 * bool(passage.stopped_drugs)
        + 2 * matches("choice", text)
        + matches("turning_point", text)
    )
    restates_title = bool(passage.title) and text.startswith(passage.title)
    is_decision = not restates_title and bool(passage.categories & _DECISIONS)
    return worth + is_decision + (worth > 0 and passage.row.event.name == "consult")


def _only_repeats(passage: Passage, others: list[Passage]) -> bool:
    """Whether it opens with the words of an earlier sentence and has no turn to report."""
    words = words_of(passage.text)
    earlier = (words_of(other.text) for other in others if other.row.position < passage.row.position)
    return not matches("turning_point", passage.text) and any(
        len(start) > 2 and words[: len(start)] == start for start in earlier
    )


def _is_to_the_point(passage: Passage, named: NoteProblems) -> bool:
    return named.is_about_it(passage) and passage.row.event.name != "nursing"


def chosen_passages(plans: list[Passage], named: NoteProblems) -> tuple[list[Finding], list[Fact]]:
    """Those that are told, each with its problem, and those of some worth for which there was no room."""
    by_problem: dict[str, dict[Passage, int]] = defaultdict(dict)
    for passage in plans:
        if worth := _worth(passage, named):
            by_problem[named.problem_of(passage)][passage] = worth
    findings, left_out = [], []
    for key, worths in by_problem.items():
        titles = {each.title for each in worths}
        room = max(
            _MOST_WITHOUT_A_PROBLEM if key in ("operation", "") else _MOST_FOR_A_PROBLEM,
            2 * len(titles),
            2 * named.count_under(key),
        )
        ranked = sorted(worths, key=worths.__getitem__)[::-1][: 2 * room]
        best = [each for each in ranked if not _only_repeats(each, ranked)][:room]
        chosen = [each for each in worths if each in best and (worths[each] > 1 or _is_to_the_point(each, named))]
        for _, group in groupby(chosen, key=lambda each: (each.row.position, each.title)):
            run = list(group)
            for passage in run:
                lead = f"{passage.title}: " if passage is run[0] and named.needs_title(passage) else ""
                # The last carries the date of all, so it is never cut before them.
                worth = max(map(worths.__getitem__, run)) if passage is run[-1] else worths[passage]
                weight = IMPORTANT if lead or worth > 1 else 1
                findings.append(Finding(key, quote(passage, "note", lead, weight, dated=passage is run[-1])))
        left_out += [
            quote(each, "note", title_lead(each), 1, dated=True)
            for each in worths
            if each not in chosen and worths[each] > 1
        ]
    return findings, left_out
