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
from wardnote.source_document.verdicts import corrections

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
    """Only a fragment needs its problem's name, or its writer's."""
    title = passage.title or passage.service
    is_fragment = len(passage.text.split()) < _FRAGMENT_WORDS and not passage.text.startswith(title)
    stands_alone = matches("housekeeping", title) or matches("own_clinic", passage.text)
    return f"{title}: " if is_fragment and not stands_alone and not passage.is_detached else ""


def _worth(passage: Passage, named: NoteProblems) -> int:
    """Diagnoses, reasoning, changes of course and the patient's choices are what the tables cannot give."""
    text = passage.text
    landmark = 3 * named.is_first_word(passage) + named.is_last_word(passage)
    is_spent = any(matches(cue, text) for cue in ("routine_plan", "conditional_plan", "ward_order"))
    if (
        matches("housekeeping", passage.title)
        or matches("false_alarm", text)
        or (passage.is_postoperative_diagnosis and matches("same_as_before", text))
        or named.is_superseded_doubt(passage)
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
        + 3 * matches("setback", text)
        + 2 * matches("still_possible", text)
        + 2 * (named.is_opinion(passage) or matches("tissue_result", text))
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


def _reasons_beside(change: Passage, current: list[Passage]) -> list[Passage]:
    """Why a drug was switched or stopped, where the sentence before or after says so."""
    is_change = change.stopped_drugs or (change.drugs and matches("switching", change.text))
    if not is_change or matches("reason", change.text):
        return []
    for each in current:
        is_beside = (each.runs_into(change) or change.runs_into(each)) and each.title == change.title
        if not is_beside or (each.conditions and not each.drugs) or matches("stopping", each.text):
            continue
        if matches("explains_a_switch", each.text):
            leans = matches("leans_back", each.text)
            return [each, *(before for before in current if leans and before.runs_into(each))]
    return []


def _resumption(stop: Passage, current: list[Passage]) -> list[Passage]:
    """Told alone, a hold would read as the outcome."""
    later = (each for each in current if stop.stopped_drugs and each.row > stop.row)
    return [each for each in later if {*stop.stopped_drugs} & {*each.drugs} and matches("resuming", each.text)][:1]


def _antecedent(passage: Passage, current: list[Passage]) -> list[Passage]:
    """The sentence before, where this one would otherwise seem to be about whatever it is quoted after."""
    return [each for each in current if each.runs_into(passage)] if matches("lacks_a_subject", passage.text) else []


def chosen_passages(
    plans: list[Passage], named: NoteProblems, current: list[Passage]
) -> tuple[list[Finding], list[Fact]]:
    """Those that are told, each with its problem, and those of some worth for which there was no room.

    They are chosen from `plans`; any of the `current` sentences may come along as the reason for one.
    """
    by_problem: dict[str, dict[Passage, int]] = defaultdict(dict)
    for passage in plans:
        if worth := _worth(passage, named):
            by_problem[named.problem_of(passage)][passage] = worth
    chosen = {each: key for key, worths in by_problem.items() for each in _best(key, worths, named)}
    worths = {each: worth for own in by_problem.values() for each, worth in own.items()}
    for change, key in list(chosen.items()):
        beside = _reasons_beside(change, current) + _antecedent(change, current)
        for reason in beside + corrections(change, current) + _resumption(change, current):
            chosen[reason], worths[reason] = key, max(worths.get(reason, 0), worths[change])
    findings = []
    for key in by_problem:
        told = sorted((each for each in chosen if chosen[each] == key), key=lambda each: each.place)
        for _, group in groupby(told, key=lambda each: (each.row.position, each.title)):
            run = list(group)
            for passage in run:
                lead = f"{passage.title}: " if passage is run[0] and named.needs_title(passage) else ""
                if named.is_outdated(passage) and (lead or named.is_first_word(passage)):
                    lead = f"Early impression: {lead}"
                # The last carries the date of all, so it is never cut before them.
                worth = max(map(worths.__getitem__, run)) if passage is run[-1] else worths[passage]
                weight = IMPORTANT if lead or worth > 1 else 1
                findings.append(Finding(key, quote(passage, "note", lead, weight, dated=passage is run[-1])))
    unchosen = (each for each, worth in worths.items() if each not in chosen and worth > 1)
    return findings, [quote(each, "note", title_lead(each), 1, dated=True) for each in unchosen]


def _best(key: str, worths: dict[Passage, int], named: NoteProblems) -> list[Passage]:
    room = max(
        _MOST_WITHOUT_A_PROBLEM if key in ("operation", "") else _MOST_FOR_A_PROBLEM,
        2 * len({each.title for each in worths}),
        2 * named.count_under(key),
    )
    ranked = sorted(worths, key=worths.__getitem__)[::-1][: 2 * room]
    best = [each for each in ranked if not _only_repeats(each, ranked)][:room]
    return [each for each in worths if each in best and (worths[each] > 1 or _is_to_the_point(each, named))]
