"""The clinicians' own verdicts, for a stay whose diagnosis our vocabulary lacks or whose first one did not hold."""

from collections.abc import Sequence

from wardnote.source_document.diagnoses import Diagnosis
from wardnote.source_document.knowledge import matches
from wardnote.source_document.passages import Passage
from wardnote.source_document.prose_problems import revises, withdrawn_by
from wardnote.source_document.verdicts import corrections, is_a_verdict

_MOST_OPENINGS = 3


def later_assessments(current: list[Passage], active: Sequence[Diagnosis]) -> list[Passage]:
    """Each postoperative diagnosis that is news, each change of mind, and how the later assessments open."""
    known = {each.condition for each in active}
    told = {
        each
        for each in current
        if each.is_postoperative_diagnosis
        and all(other.row.position == each.row.position for other in active if other.condition in each.conditions)
        and not matches("same_as_before", each.text)
    }
    later = [each for each in current if each.row.event.name in ("progress", "consult") and not each.title]
    revised = [each.condition for each in active if each.condition and each.standing == "revised"]
    told |= {each for each in later for condition in revised if revises(each, condition)}
    told |= {each for each in later if matches("change_of_mind", each.text)}
    leading = [each for each in active if each.course == "acute"][:1]
    if not active or any(each.standing != "kept" for each in leading):
        assessed = (
            each for each in reversed(later) if each.section in ("assessment", "assessment_and_plan", "impression")
        )
        openings = sorted({each.row.position: each for each in assessed}.values(), key=lambda each: each.row.position)
        verdicts = [
            each
            for each in openings
            if known.isdisjoint(each.conditions) and is_a_verdict(each) and not is_withdrawn(each, later)
        ]
        told |= {*verdicts[: _MOST_OPENINGS - 1], *verdicts[-1:]}
    told |= {correction for each in told for correction in corrections(each, current)}
    return [each for each in current if each in told]


def is_withdrawn(verdict: Passage, found: list[Passage]) -> bool:
    since = (each for each in found if verdict.conditions and each.place > verdict.place)
    return any(condition in verdict.conditions for each in since for condition in withdrawn_by(each))
