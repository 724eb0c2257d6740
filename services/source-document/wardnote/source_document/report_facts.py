"""What imaging, pathology and operative reports found."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact
from wardnote.source_document.knowledge import looked_up, matches, rewritten
from wardnote.source_document.note_problems import NoteProblems
from wardnote.source_document.passages import Passage, quote
from wardnote.source_document.phrasing import on, plain
from wardnote.source_document.procedures import Procedure, procedure_days
from wardnote.source_document.record import Finding

_MOST_FOR_A_REPORT = 5
_LONGEST_STUDY_NAME = 6


def report_findings(found: list[Passage], told: set[str], named: NoteProblems) -> list[Finding]:
    """Each study's impression. Of a study that was repeated, the first, the last and any that was amended.

    `told` cites the sentences that the hand-over already has.
    """
    studies: dict[str, list[list[Passage]]] = defaultdict(list)
    for _, group in groupby(found, key=lambda each: each.row.event.group or each.row.position):
        report = list(group)
        studies[_study(report)].append(report)
    return [
        finding
        for study, reports in studies.items()
        for report in reports
        if report in (reports[0], reports[-1]) or matches("generic_title", study) or _is_amended(report)
        for finding in _report_findings(study, report, told, named)
    ]


def _is_amended(report: list[Passage]) -> bool:
    return any(matches("addendum", f"{each.row.event.text} {each.text}") for each in report)


def _report_findings(study: str, report: list[Passage], told: set[str], named: NoteProblems) -> list[Finding]:
    """An amended report is told whole and never cut: a part of it could be what the addendum retracts."""
    is_amended, event = _is_amended(report), report[0].row.event
    # A sentence that only names the study is already in the lead.
    said = [each for each in _impression(report) if rewritten("study", each.text) != study]
    impression = [each for each in said if each.citation not in told][: None if is_amended else _MOST_FOR_A_REPORT]
    key = next(filter(None, map(named.problem_of, impression)), named.problem_of_scan(study) or "imaging")
    lead = f"{study}{on(event)}{' (preliminary)' if event.status == 'preliminary' else ''}: "
    if impression and _inline_study(impression[0]):
        first = impression[0]
        impression[0] = replace(first, start=event.message.index(":", first.start) + 1)
    weights = [
        CRITICAL if is_amended else IMPORTANT if not at or matches("key_finding", each.text) else 1
        for at, each in enumerate(impression)
    ]
    return [Finding(key, quote(each, "imaging", "" if at else lead, weights[at])) for at, each in enumerate(impression)]


def _inline_study(passage: Passage) -> str:
    """The name in "Chest radiograph: no pneumonia"."""
    label, _, rest = passage.text.partition(": ")
    return label if rest and len(label.split()) <= _LONGEST_STUDY_NAME and looked_up("imaging", label) else ""


def _study(report: list[Passage]) -> str:
    event = report[0].row.event
    stated = next((each.text.partition(":")[2] for each in report if matches("study_label", each.text)), "")
    title = event.detail if not matches("generic_title", event.detail) else ""
    opening = report[0].text
    is_bare_name = len(report) > 1 and len(opening.split()) <= _LONGEST_STUDY_NAME and looked_up("imaging", opening)
    title = _inline_study(report[0]) or title or (opening if is_bare_name else "")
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


def operation_findings(found: list[Passage], done: list[Procedure]) -> list[Finding]:
    """What an operative note found, what went wrong, and the procedures that only a note lists."""
    listed_days = procedure_days(done)
    findings = []
    for _, group in groupby(found, key=lambda each: each.row.position):
        told = [each for each in group if not matches("nothing", each.text.rpartition(":")[2])]
        told = [each for each in told if not matches("consent", each.text)]
        if not told or matches("only_planned", told[0].row.event.text):
            continue
        event, facts = told[0].row.event, []
        is_operative = event.name == "operative"
        if matches("complications_label", event.text):
            facts = _labelled(told, "Complications: ", CRITICAL)
        elif event.category == "findings" and is_operative:
            label = "Findings: " if matches("no_operation", event.detail) else "Operative findings: "
            facts = _labelled(told[:_MOST_FOR_A_REPORT], label, IMPORTANT)
        elif event.category == "procedures" and not (event.time.date() in listed_days if is_operative else listed_days):
            facts = _labelled(
                told[: None if event.name == "discharge" else _MOST_FOR_A_REPORT],
                f"{'Procedure' if matches('no_operation', event.detail) else 'Operation'}{on(event)}: "
                if is_operative
                else "",
                CRITICAL,
            )
        inline = [each for each in told if matches("complications_label", each.text) and ":" in each.text]
        facts += [quote(each, "procedure", weight=CRITICAL) for each in inline]
        findings += [Finding("operation", fact) for fact in {fact.evidence: fact for fact in facts}.values()]
    return findings


def _labelled(told: list[Passage], label: str, weight: int) -> list[Fact]:
    return [quote(each, "procedure", "" if position else label, weight) for position, each in enumerate(told)]
