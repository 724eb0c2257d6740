"""Chooses the sentences of the notes that the draft quotes. They are quoted whole, so no qualifier is lost."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby

import msgspec

from wardnote.core.assertion import Assertion
from wardnote.core.decisions import Category, Decisions
from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, FactKind
from wardnote.core.log import Kind
from wardnote.core.vocabulary.conditions import identify_condition
from wardnote.source_document.diagnoses import Diagnoses, Diagnosis
from wardnote.source_document.drug_courses import medicine_named
from wardnote.source_document.for_later import is_for_later, stops_for_a_reason
from wardnote.source_document.knowledge import matches, problems, rewritten
from wardnote.source_document.passages import Passage, is_plan, not_overruled, passages
from wardnote.source_document.phrasing import day, on, plain, sentence
from wardnote.source_document.record import Finding, Record, Row

_STORY_WORDS = 60
_MOST_FOR_A_PROBLEM = 3
_MOST_FOR_A_REPORT = 3
_MOST_HANDED_OVER = 10
_REPORTS = ("radiology", "pathology")


@dataclass
class NoteFacts:
    story: list[Fact] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    condition: list[Fact] = field(default_factory=list)
    handover: list[Fact] = field(default_factory=list)
    pending: list[Fact] = field(default_factory=list)
    stopped: list[Fact] = field(default_factory=list)
    at_home: list[Fact] = field(default_factory=list)
    visits: list[Fact] = field(default_factory=list)
    left_out: list[Fact] = field(default_factory=list)


def read_notes(record: Record, decisions: Decisions, diagnoses: Diagnoses) -> NoteFacts:
    """Also adds to `diagnoses` the problems that the notes name in their headings."""
    if not record.rows(Kind.NOTE):
        return NoteFacts()
    found = passages(record, decisions)
    sections: dict[str, list[Passage]] = defaultdict(list)
    for passage in found:
        sections["report" if passage.row.event.name in _REPORTS else passage.section].append(passage)
    plans = not_overruled([each for each in found if is_plan(each.section) and each.row.event.name not in _REPORTS])
    plans = [each for each in plans if Assertion.FAMILY not in each.conditions.values()]
    _add_titled_problems(plans, diagnoses)

    notes = NoteFacts(story=_story(sections["history_of_present_illness"]))
    notes.condition = [
        _quote(each, "outcome", "Condition at discharge: " if not position else "")
        for position, each in enumerate(_latest(sections["discharge_condition"])[:3])
    ]
    advised = [
        each
        for each in sections["report"]
        if matches("report_advice", each.text) and matches("after_discharge", each.text)
    ]
    _hand_over(notes, [each for each in plans if is_for_later(each, record)], advised, sections)
    told = {citation for fact in notes.handover for citation in fact.evidence}
    notes.findings = _reports([each for each in sections["report"] if each.citation not in told], diagnoses)
    notes.findings += _operations(found, record)
    _tell_plans(notes, [each for each in plans if each.citation not in told], diagnoses)
    return notes


def _quote(
    passage: Passage, kind: FactKind = "note", lead: str = "", weight: int = IMPORTANT, *, dated: bool = False
) -> Fact:
    text, event = rewritten("label", passage.text, keep_case=True), passage.row.event
    if dated and event.precision != "none":
        text = (
            f"{text.rstrip('.;, ')} ({'' if event.name in ('', 'note') else event.name + ' '}note, {day(event.time)})"
        )
    named = [each.names[0] for each in passage.conditions if each.names and each.names[0] in passage.text.lower()]
    subjects = tuple(sorted(passage.subjects)) or tuple(named)
    return Fact(kind, sentence(lead + text), (passage.citation,), subjects, weight, verbatim=True)


def _latest(found: list[Passage]) -> list[Passage]:
    return [each for each in found if each.row.position == found[-1].row.position]


def _story(history: list[Passage]) -> list[Fact]:
    """The first note's account, from where it starts to tell what happened."""
    first_note = [each for each in history if each.row.position == history[0].row.position]
    start = next((at for at, each in enumerate(first_note) if _tells_an_event(each)), len(first_note))
    facts: list[Fact] = []
    words = 0
    for passage in first_note[start:]:
        words += len(passage.text.split())
        if facts and words > _STORY_WORDS:
            break
        facts.append(_quote(passage, weight=1 if facts else IMPORTANT))
    return facts


def _tells_an_event(passage: Passage) -> bool:
    is_current = (
        each.course in ("acute", "symptom") and how == Assertion.PRESENT for each, how in passage.conditions.items()
    )
    return matches("presenting", passage.text) or (any(is_current) and not matches("past", passage.text))


def _add_titled_problems(plans: list[Passage], diagnoses: Diagnoses) -> None:
    known = {each.condition or each.name for each in diagnoses.active}
    for passage in reversed(plans):
        name = rewritten("diagnosis", passage.title)
        condition = identify_condition(name)
        if not condition or condition in known or (condition.course != "acute" and not _worth(passage)):
            continue
        known.add(condition)
        event = msgspec.structs.replace(passage.row.event, status="noted", value=None)
        diagnoses.active.append(Diagnosis(name, condition, Row(passage.row.position, event)))


def _problem_of(passage: Passage, diagnoses: Diagnoses) -> str:
    """The problem that its heading names, or else the one whose condition or drug it speaks of."""
    if passage.title:
        name = rewritten("diagnosis", passage.title)
        if condition := identify_condition(name):
            return condition.problem or name
        if not matches("housekeeping", name):
            return next((each.problem for each in diagnoses.active if each.name.lower() == name.lower()), name)
    active = list(dict.fromkeys(each.problem for each in diagnoses.active))
    named = [each.problem for each, assertion in passage.conditions.items() if assertion != Assertion.HISTORY]
    classes = {medicine_named(drug).class_key for drug in passage.drugs}
    named += [
        key for key in active if key in problems() and classes & {*problems()[key].drugs, *problems()[key].own_drugs}
    ]
    return next((key for key in named if key in active), "")


def _hand_over(
    notes: NoteFacts, decided: list[Passage], advised: list[Passage], sections: dict[str, list[Passage]]
) -> None:
    follow_up, open_tests = _latest(sections["follow_up"]), _latest(sections["pending_results"])
    notes.pending = [
        _quote(each, "pending", weight=CRITICAL) for each in open_tests if not matches("nothing", each.text)
    ]
    lines = [_quote(each, "decision", dated=True) for each in decided + advised] + [
        _quote(each, "decision") for each in follow_up
    ]
    notes.handover = [_quote(each, "pending", "Pending: ") for each in open_tests if not matches("nothing", each.text)]
    notes.handover += lines[-_MOST_HANDED_OVER:]
    notes.left_out += lines[:-_MOST_HANDED_OVER]
    for passage in [*decided, *advised, *follow_up]:
        if passage in advised:
            notes.visits.append(_for_the_patient(passage, "Ask your doctor about this line of your report: "))
        elif stops_for_a_reason(passage):
            notes.stopped.append(_for_the_patient(passage))
        else:
            is_visit = passage in follow_up or matches("visit", passage.text) or matches("deferring", passage.text)
            (notes.visits if is_visit else notes.at_home).append(_for_the_patient(passage))
    for section in ("diet", "activity"):
        for position, passage in enumerate(_latest(sections[section])):
            notes.at_home.append(_for_the_patient(passage, "" if position else f"{section}: "))


def _for_the_patient(passage: Passage, lead: str = "") -> Fact:
    text = rewritten("shorthand", rewritten("medicine_line", passage.text, keep_case=True), keep_case=True)
    return Fact("decision", sentence(lead + text), (passage.citation,), passage.drugs, IMPORTANT, verbatim=True)


def _reports(found: list[Passage], diagnoses: Diagnoses) -> list[Finding]:
    """Each study's impression. Of a study that was repeated, the first and the last."""
    studies: dict[str, list[list[Passage]]] = defaultdict(list)
    for _, group in groupby(found, key=lambda each: each.row.event.group or each.row.position):
        report = list(group)
        studies[_study(report)].append(report)
    findings = []
    for study, reports in studies.items():
        for report in [reports[0], reports[-1]][: len(reports)]:
            impression = _impression(report)[:_MOST_FOR_A_REPORT]
            key = next(filter(None, (_problem_of(each, diagnoses) for each in impression)), "imaging")
            for position, passage in enumerate(impression):
                status = " (preliminary)" if passage.row.event.status == "preliminary" else ""
                lead = "" if position else f"{study}{on(passage.row.event)}{status}: "
                findings.append(Finding(key, _quote(passage, "imaging", lead, 1 if position else IMPORTANT)))
    return findings


def _study(report: list[Passage]) -> str:
    event = report[0].row.event
    stated = next((each.text.partition(":")[2] for each in report if matches("study_label", each.text)), "")
    title = event.detail if not matches("generic_title", event.detail) else ""
    return rewritten("study", plain(stated or title)) or ("Imaging" if event.name == "radiology" else "Pathology")


def _impression(report: list[Passage]) -> list[Passage]:
    start = next(
        (
            at
            for at, each in enumerate(report)
            if each.section == "impression" or matches("impression_label", each.text)
        ),
        None,
    )
    told = (
        report[start:] if start is not None else [each for each in report if not matches("report_preamble", each.text)]
    )
    return [each for each in told if rewritten("label", each.text) and not matches("report_signature", each.text)]


def _operations(found: list[Passage], record: Record) -> list[Finding]:
    """What an operative note found, and the procedures that only a note lists."""
    is_listed = bool(record.rows(Kind.PROCEDURE))
    findings = []
    for (_, section), group in groupby(found, key=lambda each: (each.row.position, each.section)):
        told = [each for each in group if not matches("nothing", each.text)]
        is_finding = section == "findings" and told and told[0].row.event.name == "operative"
        if is_finding or (section == "procedures" and not is_listed):
            for position, passage in enumerate(told[:_MOST_FOR_A_REPORT] if is_finding else told):
                lead = "" if position or not is_finding else "Operative findings: "
                findings.append(Finding("operation", _quote(passage, "procedure", lead)))
    return findings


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


def _tell_plans(notes: NoteFacts, plans: list[Passage], diagnoses: Diagnoses) -> None:
    by_problem: dict[str, list[Passage]] = defaultdict(list)
    for passage in plans:
        if _worth(passage):
            by_problem[_problem_of(passage, diagnoses)].append(passage)
    for key, candidates in by_problem.items():
        best = sorted(candidates, key=_worth)[::-1]
        chosen = [each for each in candidates if each in best[:_MOST_FOR_A_PROBLEM] and (key or _worth(each) > 1)]
        for passage, following in zip(chosen, [*chosen[1:], None], strict=False):
            ends_run = following is None or following.row.position != passage.row.position
            notes.findings.append(
                Finding(key, _quote(passage, weight=IMPORTANT if _worth(passage) > 1 else 1, dated=ends_run))
            )
        notes.left_out += [
            _quote(each, weight=1, dated=True) for each in best if each not in chosen and _worth(each) > 2
        ]
