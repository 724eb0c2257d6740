"""The diagnoses that an assessment or a report states in its sentences, where it gives them no heading."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from wardnote.core.assertion import Assertion
from wardnote.core.decisions import Category
from wardnote.core.facts import IMPORTANT
from wardnote.core.vocabulary.conditions import Condition, identify_condition
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.core.vocabulary.matching import Mention
from wardnote.source_document.diagnoses import Standing
from wardnote.source_document.knowledge import looked_up, matches, pattern
from wardnote.source_document.passages import Passage
from wardnote.source_document.procedures import Procedure
from wardnote.source_document.support import is_borne_out

_LONGEST_DESCRIPTION = 4


class Stated(NamedTuple):
    name: str  # in the note's words, with its qualifiers
    passage: Passage
    later_names: tuple[Passage, ...] = ()  # where the same family is first called otherwise: "Now HELLP"


def stated_diagnoses(plans: list[Passage], reports: list[Passage], done: list[Procedure]) -> dict[Condition, Stated]:
    """When unsure it finds none: a missed one costs a heading, and a false one is told to the patient."""
    statements: dict[Condition, list[Stated]] = defaultdict(list)
    seen: dict[Condition, int] = {}
    for passage in sorted(plans + reports, key=lambda each: each.row.position):
        if matches("not_an_assessment", passage.row.event.detail) or passage.is_title:
            continue
        latest = max((each.row.position for each in done if each.row < passage.row), default=-1)
        for condition in withdrawn_by(passage, [each for each, position in seen.items() if position < latest]):
            statements.pop(condition, None)
        for condition, how in passage.conditions.items():
            if passage.is_from_report and how == Assertion.PRESENT:
                seen.setdefault(condition, passage.row.position)
        for condition, name in _stated_in(passage):
            # A report lists many findings. Only a grave and recent one is by itself a problem of the stay.
            is_grave = condition.course == "acute" and condition.weight > IMPORTANT and not passage.row.event.status
            if not passage.is_from_report or (is_grave and not matches("old_finding", passage.text)):
                statements[condition].append(Stated(name, passage))
    found = {
        condition: _first_assessed(told) for condition, told in statements.items() if _is_of_this_stay(condition, told)
    }
    names = [each.name.lower() for each in found.values()]
    return {
        condition: each
        for condition, each in found.items()
        if not any(name != each.name.lower() and name.endswith(f" {each.name.lower()}") for name in names)
    }


def standing_of(condition: Condition, found: list[Passage]) -> Standing:
    """Whether the notes kept to a diagnosis. A first impression is often dropped without a word, or revised."""
    if _surgery_found_otherwise(condition, found):
        return "revised"
    if condition.course != "acute":
        return "kept"
    notes = [each for each in found if each.is_from_arrival or each.row.event.name in ("progress", "consult")]
    naming = [
        each
        for each in found
        if (each.conditions.get(condition) == Assertion.PRESENT or identify_condition(each.title) is condition)
        and not matches("preoperative", each.row.event.text)
    ]
    last = max((each.row for each in naming), default=None, key=lambda row: row.position)
    later = [
        each
        for each in notes
        if last and each.row.position > last.position and each.row.event.group != last.event.group
    ]
    is_first_impression = all(each.is_from_arrival for each in naming)
    if any(revises(each, condition) for each in later):
        return "revised"
    is_shown = is_borne_out(condition, (each.text for each in found if not each.is_from_arrival))
    return "unrepeated" if later and is_first_impression and not is_shown else "kept"


def revises(passage: Passage, condition: Condition) -> bool:
    denied = [each.entry for each in passage.mentions if matches("not_it_next", passage.text[: each.start])]
    if condition in denied or looked_up("denied_problem", passage.text) == condition.problem:
        return True
    # "Not ACS" is the end of an NSTEMI.
    is_akin = condition.problem not in ("", "infection") and any(each.problem == condition.problem for each in denied)
    if is_akin and condition not in passage.conditions:
        return True
    only_denies_another = bool(denied) and len(denied) == len(passage.mentions)
    return matches("revises", passage.text) and not only_denies_another


def _surgery_found_otherwise(condition: Condition, found: list[Passage]) -> bool:
    """Whether it was a preoperative diagnosis, and no postoperative diagnosis or later sentence keeps to it."""
    before = [each for each in found if matches("preoperative", each.row.event.text) and condition in each.conditions]
    since = [each for each in found if before and each.row.position > before[-1].row.position]
    after = [each for each in since if matches("postoperative", each.row.event.text)]
    is_repeated = any(each.conditions.get(condition) == Assertion.PRESENT for each in since)
    return bool(after) and not is_repeated and not any(matches("same_as_before", each.text) for each in after)


def _first_assessed(told: list[Stated]) -> Stated:
    first = min(told, key=lambda each: each.passage.is_from_report)
    by_name = {each.name.lower().split()[-1]: each.passage for each in reversed(told)}
    return first._replace(later_names=tuple(by_name.values()))


def _is_of_this_stay(condition: Condition, told: list[Stated]) -> bool:
    if not condition.lay or condition.course in ("symptom", "context"):
        return False
    if condition.course == "chronic":
        notes = {each.passage.row.event.group for each in told}
        is_active = any(matches("newly_active", each.name) or each.passage.is_surgeons_diagnosis for each in told)
        return is_active or (len(notes) > 1 and condition.weight > 1)
    return condition.weight >= IMPORTANT or len(told) > 1


def _stated_in(passage: Passage) -> Iterator[tuple[Condition, str]]:
    """A condition that is the sentence's subject, or is given as a cause, a finding or a complication."""
    text, previous_end = passage.text, None
    for mention in passage.mentions:
        qualifiers = pattern("qualifiers").search(text[: mention.start])
        start = qualifiers.start() if qualifiers else mention.start
        # "Acetaminophen overdose"
        start = next((drug.start for drug in find_drugs(text[:start]) if drug.end == start - 1), start)
        opening = pattern("described_subject").fullmatch(text, 0, start)
        if opening and not matches("not_a_description", opening["words"]):
            start = opening.start("words")
        goes_on = previous_end is not None and matches("joins_diagnoses", text[previous_end:start])
        is_stated = goes_on or _introduces_a_diagnosis(text[:start])
        if not is_stated and (Category.DEFINING_PROBLEM in passage.categories or passage.is_surgeons_diagnosis):
            phrase = _noun_phrase_start(text, start)
            start, is_stated = (start, False) if phrase is None else (phrase, True)
        previous_end = None
        if is_stated and passage.conditions[mention.entry] == Assertion.PRESENT and not _is_hedged(passage, mention):
            previous_end = mention.end
            tail = pattern("trailing_qualifier").match(text, mention.end)
            yield mention.entry, text[start : tail.end() if tail else mention.end]


def _introduces_a_diagnosis(text: str) -> bool:
    return matches("states_a_diagnosis", pattern("speaker").sub("", text))


def _noun_phrase_start(text: str, name_start: int) -> int | None:
    """Where a name's description starts, in a sentence or clause that only strings diagnoses together.

    In "lithium toxicity, purulent cellulitis", the phrases before it may have any words that do not make it a plan.
    """
    edges = [0, *(joint.end() for joint in pattern("joins_phrases").finditer(text, 0, name_start))]
    opening = max(edge for edge in edges if _introduces_a_diagnosis(text[:edge]))
    for phrase in pattern("joins_phrases").split(text[opening:name_start]):
        words = pattern("qualifiers").sub("", f"{phrase.strip()} ")
        if len(words.split()) > _LONGEST_DESCRIPTION or matches("not_a_description", words):
            return None
    description = pattern("qualifiers").sub("", text[edges[-1] : name_start]).split()
    is_a_name = all(matches("describing_word", word) for word in description)
    return edges[-1] if is_a_name and ":" not in text[opening:name_start] else None


def _is_hedged(passage: Passage, mention: Mention[Condition]) -> bool:
    """What follows a name, up to the next one, can take it back: "PE, but the scan is negative"."""
    following = next((each for each in passage.mentions if each.start > mention.start), None)
    rest = passage.text[mention.end : following.start if following else None]
    if matches("opens_a_list", rest) and matches("doubts_a_list", passage.text[mention.end :]):
        return True
    is_doubted = matches("takes_back", rest) and (following is None or matches("alternative", rest))
    return is_doubted or matches("long_ago", rest) or not matches("ends_a_diagnosis", passage.text[mention.end :])


def withdrawn_by(passage: Passage, treated: Collection[Condition] = ()) -> Iterator[Condition]:
    """`treated` are those that a scan showed before a procedure. "No pneumothorax" then means that it has gone."""
    for mention in passage.mentions:
        name = passage.text[mention.start : mention.end]
        may_pass = matches("comes_and_goes", name) or (mention.entry in treated and matches("drained", name))
        is_absent = matches("absent_next", passage.text[: mention.start])
        is_only_a_kind = passage.conditions[mention.entry] == Assertion.UNCERTAIN and matches("kind_of", name)
        if is_only_a_kind or (may_pass and is_absent and not matches("addendum", passage.row.event.message)):
            continue
        is_denied = passage.conditions[mention.entry] in (Assertion.NEGATED, Assertion.UNCERTAIN)
        is_denied |= matches("dismisses_next", passage.text[: mention.start])
        is_over = matches("no_recurrence", passage.text)
        if not is_over and (is_denied or matches("denies_it", passage.text[mention.end :])):
            yield mention.entry
