"""Which sentences a later note overrules."""

from wardnote.core.assertion import Assertion
from wardnote.core.vocabulary.conditions import Condition, find_conditions
from wardnote.source_document.knowledge import matches
from wardnote.source_document.passages import Passage


def not_overruled(found: list[Passage]) -> list[Passage]:
    """Drops a plan for something that a later note decides anew, and a diagnosis that a later note rules out."""
    kept = []
    decided: dict[str, Passage] = {}
    ruled_out: dict[Condition, Passage] = {}
    named_later: set[Condition] = set()
    for passage in reversed(found):
        time = passage.row.event.time
        named = [mention.entry for mention in find_conditions(passage.title)][:1]
        named += [each for each, assertion in passage.conditions.items() if assertion != Assertion.NEGATED]
        is_ruled_out = any(each in ruled_out and ruled_out[each].row.event.time > time for each in named)
        later = [decided[each] for each in passage.subjects if each in decided and decided[each].row.event.time > time]
        # That a drug was stopped, and why, stays news when later notes only say that it still is.
        still_stopped = matches("stopping", passage.text) and all(matches("stopping", each.text) for each in later)
        adds_reason = matches("reason", passage.text) and not any(matches("reason", each.text) for each in later)
        gives_cause = matches("cause", passage.text) if passage.conditions else matches("setting", passage.text)
        names_a_cause = gives_cause and not matches("stopping", passage.text)
        is_left_open = matches("still_possible", passage.text) and bool(passage.conditions.keys() - named_later)
        is_changed = any(matches(cue, each.text) for each in later for cue in ("stopping", "switching", "begun"))
        is_a_proviso = passage.is_of_last_day and matches("only_if", passage.text) and not is_changed
        outlasts_its_plan = passage.is_title or names_a_cause or is_left_open or (still_stopped and adds_reason)
        outlasts_its_plan |= is_a_proviso
        if not is_ruled_out and (not later or outlasts_its_plan):
            kept.append(passage)
        named_later.update(passage.conditions)
        for subject in passage.subjects:
            decided.setdefault(subject, passage)
        if matches("ruling_out", passage.text):
            for condition in [] if matches("still_possible", passage.text) else passage.conditions or named:
                if passage.conditions.get(condition, Assertion.NEGATED) == Assertion.NEGATED:
                    ruled_out.setdefault(condition, passage)
    return kept[::-1]
