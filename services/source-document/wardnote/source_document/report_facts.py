"""What imaging, pathology and operative reports found."""

from collections import defaultdict
from itertools import groupby

from wardnote.core.facts import IMPORTANT
from wardnote.core.log import Kind
from wardnote.source_document.knowledge import looked_up, matches, rewritten
from wardnote.source_document.note_problems import NoteProblems
from wardnote.source_document.passages import Passage, quote
from wardnote.source_document.phrasing import on, plain
from wardnote.source_document.record import Finding, Record

_MOST_FOR_A_REPORT = 4


def report_findings(found: list[Passage], named: NoteProblems) -> list[Finding]:
    """Each study's impression. Of a study that was repeated, the first and the last."""
    studies: dict[str, list[list[Passage]]] = defaultdict(list)
    for _, group in groupby(found, key=lambda each: each.row.event.group or each.row.position):
        report = list(group)
        studies[_study(report)].append(report)
    findings = []
    for study, reports in studies.items():
        for report in [reports[0], reports[-1]][: len(reports)]:
            impression = _impression(report)[:_MOST_FOR_A_REPORT]
            key = next(filter(None, (named.problem_of(each) for each in impression)), "imaging")
            for position, passage in enumerate(impression):
                status = " (preliminary)" if passage.row.event.status == "preliminary" else ""
                lead = "" if position else f"{study}{on(passage.row.event)}{status}: "
                findings.append(Finding(key, quote(passage, "imaging", lead, 1 if position else IMPORTANT)))
    return findings


def _study(report: list[Passage]) -> str:
    event = report[0].row.event
    stated = next((each.text.partition(":")[2] for each in report if matches("study_label", each.text)), "")
    title = event.detail if not matches("generic_title", event.detail) else ""
    opening = report[0].text
    if not stated and not title and len(report) > 1 and len(opening.split()) <= 6 and looked_up("imaging", opening):
        title = opening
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


def operation_findings(found: list[Passage], record: Record) -> list[Finding]:
    """What an operative note found, and the procedures that only a note lists."""
    is_listed = bool(record.rows(Kind.PROCEDURE))
    findings = []
    for (_, section), group in groupby(found, key=lambda each: (each.row.position, each.section)):
        told = [each for each in group if not matches("nothing", each.text)]
        is_finding = section == "findings" and told and told[0].row.event.name == "operative"
        if is_finding or (section == "procedures" and not is_listed):
            for position, passage in enumerate(told[:_MOST_FOR_A_REPORT] if is_finding else told):
                lead = "" if position or not is_finding else "Operative findings: "
                findings.append(Finding("operation", quote(passage, "procedure", lead)))
    return findings
