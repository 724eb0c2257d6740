"""Chooses the sentences of the notes that the draft quotes. They are quoted whole, so no qualifier is lost."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby

from wardnote.core.assertion import Assertion
from wardnote.core.decisions import Category, Decisions
from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, blank
from wardnote.core.log import Kind
from wardnote.source_document.diagnoses import Diagnoses
from wardnote.source_document.for_later import is_awaited, is_for_later, is_rearranged, stops_for_a_reason
from wardnote.source_document.knowledge import matches, rewritten
from wardnote.source_document.note_problems import NoteProblems
from wardnote.source_document.passages import Passage, is_plan, not_overruled, passages, quote
from wardnote.source_document.phrasing import sentence
from wardnote.source_document.procedures import Procedure
from wardnote.source_document.record import Finding, Record
from wardnote.source_document.report_facts import operation_findings, report_findings

_STORY_WORDS = 60
_MOST_FOR_A_PROBLEM = 3
_MOST_HANDED_OVER = 10
_FRAGMENT_WORDS = 6
_REPORTS = ("radiology", "pathology")


@dataclass
class NoteFacts:
    diagnoses: Diagnoses  # those of the record, and the problems that the notes name
    story: list[Fact] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    condition: list[Fact] = field(default_factory=list)
    handover: list[Fact] = field(default_factory=list)
    ending: list[Fact] = field(default_factory=list)
    pending: list[Fact] = field(default_factory=list)
    stopped: list[Fact] = field(default_factory=list)
    at_home: list[Fact] = field(default_factory=list)
    visits: list[Fact] = field(default_factory=list)
    left_out: list[Fact] = field(default_factory=list)
    at_risk: bool = False  # a note records self-harm during this stay


def read_notes(record: Record, decisions: Decisions, diagnoses: Diagnoses, done: list[Procedure]) -> NoteFacts:
    if not record.rows(Kind.NOTE):
        return NoteFacts(diagnoses)
    found = passages(record, decisions)
    sections: dict[str, list[Passage]] = defaultdict(list)
    for passage in found:
        sections["report" if passage.row.event.name in _REPORTS else passage.section].append(passage)
    current = [each for each in found if is_plan(each.section) and each.row.event.name not in _REPORTS]
    current = [each for each in current if Assertion.FAMILY not in each.conditions.values()]
    plans = not_overruled(current)
    if (record.stay.age or 1) > 0:
        # In a mother's notes, the baby's results and code status are not hers.
        current = [each for each in current if not matches("about_the_baby", each.text)]
    named = NoteProblems(plans, diagnoses)

    notes = NoteFacts(named.diagnoses, story=_story(sections["history_of_present_illness"]))
    notes.condition = [
        quote(each, "outcome", "Condition at discharge: " if not position else "")
        for position, each in enumerate(_latest(sections["discharge_condition"])[:3])
    ]
    ending = [each for each in current + sections["code_status"] if matches("ending", each.text)]
    notes.ending = [
        quote(each, "code_status", weight=CRITICAL, dated=True) for each in sorted(ending, key=lambda each: each.row)
    ]
    operative = [
        each
        for each in found
        if each.row.event.name == "operative"
        and each not in current
        and each.section in ("procedures", "findings", "technique")
    ]
    events = [
        each
        for each in current + operative
        if matches("sentinel", each.text) and each not in ending and not each.is_title
    ]
    rest = [each for each in plans if each not in ending and each not in events and not each.is_title]
    awaited = [each for each in rest if each in current and is_awaited(each, record)] + _latest(
        sections["pending_results"]
    )
    decided = [each for each in rest if each not in awaited and is_for_later(each, record)]
    advised = [
        each
        for each in sections["report"]
        if matches("report_advice", each.text) and matches("after_discharge", each.text)
    ]
    _hand_over(notes, awaited, decided + advised + _latest(sections["follow_up"]))
    if reactions := [each for each in events if matches("new_allergy", each.text)]:
        notes.handover += [
            quote(reactions[0], "allergy", weight=CRITICAL, dated=True),
            blank("Add to the allergy list?"),
        ]
        events.remove(reactions[0])
    notes.at_risk = any(matches("self_harm", each.text) for each in events)
    if any(matches("limits_disclosure", each.text) for each in found):
        notes.at_home = [
            blank("A note limits who has been told what: check these instructions before handing them over")
        ]
    else:
        _tell_the_patient(notes, [each for each in decided if not is_rearranged(each, current)], advised, sections)
    told = {citation for fact in notes.handover for citation in fact.evidence}
    notes.findings = report_findings([each for each in sections["report"] if each.citation not in told], named)
    notes.findings += operation_findings(found, done)
    told |= {citation for _, fact in notes.findings for citation in fact.evidence}
    events = [each for each in events if each.citation not in told]
    notes.findings += [
        Finding(named.problem_of(each) or "events", quote(each, weight=CRITICAL, dated=True)) for each in events
    ]
    _tell_plans(notes, [each for each in rest if each.citation not in told], named)
    return notes


def _latest(found: list[Passage]) -> list[Passage]:
    return [each for each in found if each.row.position == found[-1].row.position]


def _story(history: list[Passage]) -> list[Fact]:
    """The first note's account, from where it starts to tell what happened."""
    first_note = [each for each in history if each.row.position == history[0].row.position]
    start = next((at for at, each in enumerate(first_note) if _tells_an_event(each)), len(first_note))
    if start < len(first_note) and matches("refers_back", first_note[start].text):
        # Without the sentences before it, "she" could be taken for the wrong person.
        start = 0
    facts: list[Fact] = []
    words = 0
    for passage in first_note[start:]:
        words += len(passage.text.split())
        if facts and words > _STORY_WORDS:
            break
        facts.append(quote(passage, weight=1 if facts else IMPORTANT))
    return facts


def _tells_an_event(passage: Passage) -> bool:
    is_current = (
        each.course in ("acute", "symptom") and how == Assertion.PRESENT for each, how in passage.conditions.items()
    )
    return matches("presenting", passage.text) or (any(is_current) and not matches("past", passage.text))


def _hand_over(notes: NoteFacts, awaited: list[Passage], decided: list[Passage]) -> None:
    notes.pending = [
        quote(each, "pending", "" if matches("awaited", each.text) else "Pending: ", CRITICAL, dated=True)
        for each in awaited
        if not matches("nothing", each.text)
    ]
    lines = [quote(each, "decision", _title_lead(each), dated=each.section != "follow_up") for each in decided]
    notes.handover = notes.pending + lines[-_MOST_HANDED_OVER:]
    notes.left_out += lines[:-_MOST_HANDED_OVER]


def _title_lead(passage: Passage) -> str:
    """Only a fragment needs its problem's name."""
    is_fragment = len(passage.text.split()) < _FRAGMENT_WORDS and not passage.text.startswith(passage.title)
    return f"{passage.title}: " if is_fragment and not matches("housekeeping", passage.title) else ""


def _tell_the_patient(
    notes: NoteFacts, decided: list[Passage], advised: list[Passage], sections: dict[str, list[Passage]]
) -> None:
    for passage in decided:
        if matches("unfit_for_patient", passage.text):
            continue
        if stops_for_a_reason(passage):
            notes.stopped.append(_for_the_patient(passage))
        elif matches("visit", passage.text) or matches("deferring", passage.text):
            notes.visits.append(_for_the_patient(passage))
        elif not passage.drugs:
            # A plan for a drug belongs on the medicine list, which may since have changed it.
            notes.at_home.append(_for_the_patient(passage))
    notes.visits += map(_for_the_patient, _latest(sections["follow_up"]))
    notes.visits += [_for_the_patient(each, "Ask your doctor about this line of your report: ") for each in advised]
    for section in ("diet", "activity"):
        for position, passage in enumerate(_latest(sections[section])):
            notes.at_home.append(_for_the_patient(passage, "" if position else f"{section}: "))


def _for_the_patient(passage: Passage, lead: str = "") -> Fact:
    """Its subjects include its problem's name, by which the handout can tell a private one."""
    text = rewritten(
        "shorthand",
        rewritten("medicine_line", rewritten("label", passage.text, keep_case=True), keep_case=True),
        keep_case=True,
    )
    subjects = (*passage.drugs, passage.title) if passage.title else passage.drugs
    return Fact("decision", sentence(lead + text), (passage.citation,), subjects, IMPORTANT, verbatim=True)


def _worth(passage: Passage) -> int:
    """Reasoning and changes of course are what the tables cannot give."""
    text, categories = passage.text, passage.categories
    if matches("housekeeping", passage.title) or matches("routine_plan", text) or len(text.split()) < 3:
        return 0
    worth = (
        2 * matches("reason", text)
        + 2 * (matches("stopping", text) and bool(passage.drugs))
        + matches("turning_point", text)
    )
    restates_title = bool(passage.title) and text.startswith(passage.title)
    worth += not restates_title and bool(
        categories
        & {
            Category.DEFINING_PROBLEM,
            Category.THERAPEUTIC_PROCEDURE,
            Category.DEFERMENT,
            Category.TREATMENT_GOAL,
            Category.DRUG,
        }
    )
    return worth + (worth > 0 and passage.row.event.name == "consult")


def _tell_plans(notes: NoteFacts, plans: list[Passage], named: NoteProblems) -> None:
    by_problem: dict[str, dict[Passage, int]] = defaultdict(dict)
    for passage in plans:
        is_last_word = named.is_last_word(passage) and not matches("routine_plan", passage.text)
        if worth := _worth(passage) + is_last_word:
            by_problem[named.problem_of(passage)][passage] = worth
    for key, worths in by_problem.items():
        room = max(_MOST_FOR_A_PROBLEM, 2 * len({each.title for each in worths}))
        best = sorted(worths, key=worths.__getitem__)[::-1][:room]
        chosen = [each for each in worths if each in best and (key or worths[each] > 1)]
        for _, group in groupby(chosen, key=lambda each: (each.row.position, each.title)):
            run = list(group)
            for passage in run:
                lead = f"{passage.title}: " if passage is run[0] and named.needs_title(passage) else ""
                weight = IMPORTANT if lead or worths[passage] > 1 else 1
                notes.findings.append(Finding(key, quote(passage, "note", lead, weight, dated=passage is run[-1])))
        notes.left_out += [
            quote(each, "note", _title_lead(each), 1, dated=True)
            for each in worths
            if each not in chosen and worths[each] > 1
        ]
