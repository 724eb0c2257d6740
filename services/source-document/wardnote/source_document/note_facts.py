"""Chooses the sentences of the notes that the draft quotes. They are quoted whole, so no qualifier is lost."""

from collections import defaultdict
from dataclasses import dataclass, field

from wardnote.core.assertion import Assertion
from wardnote.core.decisions import Decisions
from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, Topic, blank
from wardnote.core.log import Kind, Outcome
from wardnote.core.vocabulary.conditions import identify_condition
from wardnote.core.vocabulary.matching import words_of
from wardnote.source_document.closing_plan import closing_lists, closing_plan
from wardnote.source_document.diagnoses import Diagnoses, Diagnosis
from wardnote.source_document.for_later import (
    is_awaited,
    is_dropped,
    is_for_later,
    is_left_to_do,
    is_lifted,
    is_parting,
    is_rearranged,
    is_replaced,
)
from wardnote.source_document.knowledge import matches, pattern
from wardnote.source_document.later_assessments import is_withdrawn, later_assessments
from wardnote.source_document.note_choice import chosen_passages, title_lead
from wardnote.source_document.note_instructions import NoteInstructions, note_instructions
from wardnote.source_document.note_problems import NoteProblems
from wardnote.source_document.overruling import not_overruled
from wardnote.source_document.passages import Passage, discharge_entry, is_plan, latest, passages, quote
from wardnote.source_document.procedures import Procedure
from wardnote.source_document.record import Finding, Record
from wardnote.source_document.report_facts import operation_findings, report_findings
from wardnote.source_document.verdicts import (
    admitting_verdict,
    headed_operations,
    is_a_verdict,
    removals,
    unlisted_operations,
)

_STORY_WORDS = 75
_MOST_OF_THE_LAST_STATE = 3
_MOST_HANDED_OVER = 10


@dataclass
class NoteFacts:
    diagnoses: Diagnoses  # those of the record, and the problems that the notes name
    story: list[Fact] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    condition: list[Fact] = field(default_factory=list)
    handover: list[Fact] = field(default_factory=list)
    plans: list[Topic] = field(default_factory=list)  # of the last day's notes
    ending: list[Fact] = field(default_factory=list)
    pending: list[Fact] = field(default_factory=list)
    instructions: NoteInstructions = field(default_factory=NoteInstructions)
    sentences: list[Passage] = field(default_factory=list)  # all that speak of the patient during this stay
    operations: list[Passage] = field(default_factory=list)  # that only an operative note records
    left_out: list[Fact] = field(default_factory=list)
    lacks_the_reason: bool = False  # the admission note opens with none of the diagnoses that we know
    reason: Diagnosis | None = None
    at_risk: bool = False  # a note records self-harm during this stay
    limits_disclosure: bool = False  # a note says that someone has not been told something

    @property
    def handed_over(self) -> set[str]:
        """The citations of all that the next clinician is told."""
        facts = [*self.handover, *(fact for topic in self.plans for fact in topic.facts)]
        return {citation for fact in facts for citation in fact.evidence}


def read_notes(record: Record, decisions: Decisions, diagnoses: Diagnoses, done: list[Procedure]) -> NoteFacts:
    leaving = [] if record.stay.outcome == Outcome.DIED else discharge_entry(record)
    if not record.rows(Kind.NOTE) and not leaving:
        return NoteFacts(diagnoses)
    found = passages(record, decisions)
    sections: dict[str, list[Passage]] = defaultdict(list)
    for passage in found:
        sections["report" if passage.is_from_report else passage.section].append(passage)
    current = [each for each in found if is_plan(each.section) and not each.is_from_report]
    current = [each for each in current if Assertion.FAMILY not in each.conditions.values()]
    current = [each for each in current if not matches("relatives_allergy", each.text)]
    current = [each for each in current if each.conditions or not matches("boilerplate", each.text)]
    plans = not_overruled(current)
    if (record.stay.age or 1) > 0:
        # In a mother's notes, the baby's results and code status are not hers.
        current = [each for each in current if not matches("about_the_baby", each.text)]
    named = NoteProblems(current, plans, sections["report"], diagnoses, done)

    complained = [each for each in sections["subjective"] if each.is_from_arrival]
    notes = NoteFacts(named.diagnoses, story=_story(sections["history_of_present_illness"] or complained))
    notes.sentences = sorted(current + sections["results"], key=lambda each: each.place)
    opening = admitting_verdict(current)
    notes.reason = _reason(_first_problem(opening, current), named.diagnoses) if opening else None
    notes.reason = notes.reason or _operated_for(current, named.diagnoses, record)
    notes.lacks_the_reason = not notes.reason and any(each.row.event.name == "admission" for each in found)
    notes.condition = [
        quote(each, "outcome", "Condition at discharge: " if not position else "")
        for position, each in enumerate(latest(sections["discharge_condition"])[:3])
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
        each for each in current + operative if _tells_a_grave_event(each) and each not in ending and not each.is_title
    ]
    rest = [each for each in plans if each not in ending and each not in events and not each.is_title]
    awaited = [
        each for each in notes.sentences if (each in rest or each.section == "results") and is_awaited(each, record)
    ]
    awaited += latest(sections["pending_results"])
    decided = _decided([each for each in rest if each not in awaited], current, record)
    # In hospice, a radiologist's routine advice is no longer a task. It stays with the report.
    advice = [] if record.stay.outcome == Outcome.HOSPICE else sections["report"]
    advised = [each for each in advice if matches("report_advice", each.text) and is_left_to_do(each, record)]
    sections["follow_up"] = [each for each in sections["follow_up"] if not matches("only_says_taught", each.text)]
    notes.plans, unlisted = closing_lists(decided + latest(sections["follow_up"]), record)
    _hand_over(notes, awaited, unlisted + advised + leaving)
    if reactions := [each for each in events if matches("new_allergy", each.text)]:
        notes.handover += [
            quote(reactions[0], "allergy", weight=CRITICAL, dated=True),
            blank("Add to the allergy list?"),
        ]
        events.remove(reactions[0])
    notes.at_risk = any(matches("self_harm", each.text) for each in events)
    notes.limits_disclosure = any(matches("limits_disclosure", each.text) for each in found + leaving)
    if notes.limits_disclosure:
        notes.instructions.at_home = [
            blank("A note limits who has been told what: check these instructions before handing them over")
        ]
    else:
        standing = [each for each in decided if not is_rearranged(each, current) and not is_replaced(each, decided)]
        standing += [each for each in leaving if each.start and matches("only_a_visit", each.text)]
        notes.instructions = note_instructions(standing, advised, sections, record)
    told = notes.handed_over | {citation for fact in notes.story for citation in fact.evidence}
    notes.findings = report_findings(sections["report"], told, named)
    notes.findings += operation_findings(found, done)
    notes.operations = list(unlisted_operations(current, done))
    notes.findings += [
        Finding("operation", quote(each, "procedure", weight=CRITICAL, dated=True)) for each in notes.operations
    ]
    notes.operations += headed_operations(operative, done)
    removed = {each: placed.rule.problem or "operation" for placed, each in removals(current, done)}
    notes.findings += [
        Finding(key, quote(each, weight=1, dated=True)) for each, key in removed.items() if each.citation not in told
    ]
    notes.findings += [
        Finding(named.problem_of(each), quote(each, lead="Pathology: ", dated=True))
        for each in _quoted_pathology(sections["results"])
        if each.citation not in told
    ]
    told |= {citation for _, fact in notes.findings for citation in fact.evidence}
    events = [each for each in events if each.citation not in told]
    notes.findings += [
        Finding(named.problem_of(each) or "events", quote(each, weight=CRITICAL, dated=True)) for each in events
    ]
    verdicts = [
        each
        for each in later_assessments(current, named.diagnoses.active)
        if each.citation not in told and each not in events + ending
    ]
    notes.findings += [Finding("assessment", _verdict(each)) for each in verdicts]
    told |= {each.citation for each in verdicts}
    if not notes.condition and record.stay.outcome != Outcome.DIED:
        notes.condition = _last_state(
            [each for each in rest if each.citation not in told and each in current], record, named
        )
    told |= {citation for fact in notes.condition for citation in fact.evidence}
    # A diagnosis stands though a later note changes the plan in its sentence.
    candidates = [each for each in current if named.is_first_word(each) and each not in events + ending] + rest
    in_order = sorted({each for each in candidates if each.citation not in told}, key=lambda each: each.place)
    if opening and opening in in_order and _is_untold_impression(opening, named, current):
        notes.story.append(quote(opening, lead="Admitting impression: ", dated=True))
        in_order.remove(opening)
    findings, left_out = chosen_passages(in_order, named, [each for each in current if each.citation not in told])
    notes.findings += findings
    notes.left_out += left_out
    return notes


def _decided(plans: list[Passage], current: list[Passage], record: Record) -> list[Passage]:
    """The plans that reach beyond the stay. Of one that is copied under a reworded heading, the last."""
    closing = set() if record.stay.outcome == Outcome.DIED else closing_plan(plans, current, record)
    lasting = [
        each
        for each in plans
        if each in closing or is_for_later(each, record)
        if not is_lifted(each, current) and not is_dropped(each, current)
    ]
    last = set({(words_of(each.text), title_lead(each)): each for each in lasting}.values())
    return [each for each in lasting if each in last]


def _tells_a_grave_event(passage: Passage) -> bool:
    before = (passage.text[: match.start()] for match in pattern("sentinel").finditer(passage.text))
    is_not_now = any(matches(cue, passage.text) for cue in ("long_ago", "false_alarm", "only_feared"))
    return any(not matches("denies_next", text) for text in before) and not is_not_now


def _verdict(passage: Passage) -> Fact:
    lead = "Postoperative diagnosis: " if passage.is_postoperative_diagnosis else ""
    return quote(passage, lead=lead, weight=CRITICAL, dated=True)


def _is_untold_impression(opening: Passage, named: NoteProblems, current: list[Passage]) -> bool:
    """Whether the admitting assessment opens with a verdict that no problem's paragraph will tell."""
    if opening.title or named.is_first_word(opening) or named.is_outdated(opening) or is_withdrawn(opening, current):
        return False
    if matches("lists_results", opening.text):
        return False
    return is_a_verdict(opening) and not (opening.conditions and matches("introduces_patient", opening.text))


def _first_problem(opening: Passage, current: list[Passage]) -> Passage:
    """Below a line that only introduces the patient, the first heading is the verdict."""
    is_acute = any(each.course == "acute" for each in opening.conditions)
    if opening.title or is_acute or not matches("introduces_patient", opening.text):
        return opening
    return next((each for each in current if each.title and each.row.event.group == opening.row.event.group), opening)


def _reason(opening: Passage, diagnoses: Diagnoses) -> Diagnosis | None:
    """The diagnosis with which the admitting assessment opens. In "X with AKI", the reason is an X that we lack."""
    known = {each.condition: each for each in reversed(diagnoses.active)}
    if opening.title:
        return known.get(identify_condition(opening.title))
    first = next((each for each in opening.mentions if each.entry in known), None)
    if first is None:
        return None
    is_secondary = matches("accompanies", opening.text[: first.start])
    return None if is_secondary and not matches("introduces_patient", opening.text) else known[first.entry]


def _operated_for(current: list[Passage], diagnoses: Diagnoses, record: Record) -> Diagnosis | None:
    """A planned stay is for what its first operation treats."""
    is_planned = any(row.event.status == "elective" for row in record.rows(Kind.ADMISSION))
    first = next((each for each in current if each.is_surgeons_diagnosis), None)
    return _reason(first, diagnoses) if is_planned and first else None


def _quoted_pathology(results: list[Passage]) -> list[Passage]:
    """The first sentence under "Pathology:" in a clinician's note, which is often the only place that has it."""
    found = (each for each in reversed(results) if matches("tissue_result", each.row.event.text))
    return list({each.row.position: each for each in found}.values())


def _last_state(found: list[Passage], record: Record, named: NoteProblems) -> list[Fact]:
    """What the last note says of how the patient was. It is not the condition at discharge, which stays a blank."""
    parting = [each for each in found if is_parting(each, record) and each.row.event.name in ("progress", "discharge")]
    told = [
        each
        for each in latest(parting)
        if matches("patient_state", each.text) and not (each.title or each.drugs or named.is_last_word(each))
    ][:_MOST_OF_THE_LAST_STATE]
    facts = [quote(each, "outcome", dated=each is told[-1]) for each in told if record.end]
    return [*facts, blank("Condition at discharge")] if facts else []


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
        if facts and matches("only_denies", passage.text):
            continue
        words += len(passage.text.split())
        if facts and (words > _STORY_WORDS or matches("other_history", passage.text)):
            break
        # Without its date, "today" would read as the day of discharge.
        is_dated = matches("of_its_day", passage.text)
        facts.append(quote(passage, weight=1 if facts else IMPORTANT, dated=is_dated))
    return facts


def _tells_an_event(passage: Passage) -> bool:
    is_current = (
        each.course in ("acute", "symptom") and how == Assertion.PRESENT for each, how in passage.conditions.items()
    )
    opens = matches("introduces_patient", passage.text) and not passage.text[0].islower()
    return opens or matches("presenting", passage.text) or (any(is_current) and not matches("past", passage.text))


def _hand_over(notes: NoteFacts, awaited: list[Passage], decided: list[Passage]) -> None:
    notes.pending = [
        quote(each, "pending", "" if matches("awaited", each.text) else "Pending: ", CRITICAL, dated=True)
        for each in awaited
        if not matches("nothing", each.text)
    ]
    lines = [quote(each, "decision", title_lead(each), dated=each.section != "follow_up") for each in decided]
    notes.handover = notes.pending + lines[-_MOST_HANDED_OVER:]
    notes.left_out += lines[:-_MOST_HANDED_OVER]
