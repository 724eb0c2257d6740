"""Microbiology as people write it. One row may hold several tests, and one test several organisms."""

import re
from datetime import datetime

from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.ingestion.results import culture_event, is_microbiology
from wardnote.ingestion.spreadsheet.collection_day import without_collection_day
from wardnote.ingestion.spreadsheet.columns import words
from wardnote.ingestion.spreadsheet.rows import Row
from wardnote.ingestion.terms import pattern

# The category of a result that is dated by its row alone, which may be the specimen's time or the report's.
RECORDED = "recorded"
# The status of susceptibilities that name no specimen; `link_rows` resolves it.
AMENDS = "amends"

# The point of "S. aureus" ends nothing.
_CLAUSE_END = r"(?:(?<!\b[A-Z])\.|(?<=\b[A-Z])\.(?= [A-Z][a-z]* (?!and\b))|;)\s+(?![^()]{0,200}\))"
_CLAUSE = re.compile(rf"{_CLAUSE_END}|,?\s+but\s+|(?<=\bdetected),\s+|(?<=\bpositive),\s+|(?<=\bnegative),\s+")
_END_OF_FINDING = re.compile(r"(?i),\s+|\s+\(|\s+(?=(?:susceptible|sensitive|resistant) to\b)")


def culture_results(row: Row, time: datetime, began: datetime = datetime.min) -> list[Event]:
    """`began` is the time of the stay's first row."""
    statements = _statements(" ".join(row.message.split()))
    return [event for text in statements for event in _results(text, row, time, began)]


def test_name(text: str) -> str:
    return " ".join(words("not_the_name").sub("", text).split()).strip(" :,;.-–") or text.strip()


def specimen_in(text: str) -> str:
    found = words("specimen").search(text)
    return found[0] if found else ""


def _statements(text: str) -> list[str]:
    """A clause that names no test of its own goes on with the one before."""
    starts = [0, *(found.end() for found in re.finditer(_CLAUSE_END, text))]
    clauses = [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]
    statements = clauses[:1]
    for clause in clauses[1:]:
        subject, report = _subject_and_report(clause)
        is_told = report or words("pending").search(clause)
        if is_told and words("microbiology_test").search(subject) and not words("culture_remark").match(subject):
            statements.append(clause)
        else:
            statements[-1] += clause
    return [statement.rstrip("; ") for statement in statements]


def _subject_and_report(text: str) -> tuple[str, str]:
    subject, report = [*words("report_opens").split(text, maxsplit=1), ""][:2]
    return subject, report


def _results(text: str, row: Row, time: datetime, began: datetime) -> list[Event]:
    subject, report = _subject_and_report(text)
    if not is_microbiology(subject) and is_microbiology(row.action) and specimen_in(row.action):
        subject, report = row.action, text
    elif words("denied").match(subject):
        return [Event(time, Kind.OTHER, row.action, text, row.source)]
    elif words("susceptibility").search(text) and _names_only_an_organism(subject):
        return [Event(time, Kind.OTHER, row.action, text, row.source, status=AMENDS)]
    subject, taken = without_collection_day(subject, time, began)
    status = _status(f"{subject}: {report}" if report else subject, report)
    findings = [("", "", "")] if status == "pending" else _findings(report, subject.endswith(" findings"))
    is_undated = not (taken or row.known or status == "pending" or subject.endswith(" findings"))
    events = []
    for name in _tests(test_name(subject.removesuffix(" findings"))):
        for said, organism, susceptibilities in findings:
            event = culture_event(
                time, row.source, name, specimen_in(name).capitalize(), said,
                organism=organism, susceptibilities=susceptibilities, group=row.source, status=status,
            )  # fmt: skip
            # Until the rows are linked, `end` holds the day of collection: `time` must keep the rows in order.
            events.append(replace(event, message=text, end=taken, category=RECORDED if is_undated else ""))
    return events


def _names_only_an_organism(subject: str) -> bool:
    is_test = words("microbiology_test").search(subject) or specimen_in(subject)
    return not is_test and bool(words("susceptibility").search(subject))


def _status(text: str, report: str) -> str:
    is_awaited = words("pending").search(text)
    so_far = re.sub(r"(?i)\b(results?|final|sent|collected|drawn)\b|\W", "", words("pending").sub("", report))
    if words("preliminary").search(text) or is_awaited and so_far:
        return "preliminary"
    return "pending" if is_awaited else ""


def _tests(name: str) -> list[str]:
    """Such as "Blood cultures and urine culture", or "Blood and urine cultures"."""
    parts = re.split(r",? and |, ", name)
    shared = re.search(r"(?i) culture(?=s?$)", parts[-1])
    if not shared or not all(is_microbiology(part) or specimen_in(part) for part in parts):
        return [name]
    return [part if is_microbiology(part) else f"{part}{shared[0]}" for part in parts]


def _findings(report: str, lists_organisms: bool) -> list[tuple[str, str, str]]:
    """The words, the name and the susceptibilities of each organism found; without one, the whole report."""
    found: list[list[str]] = []
    for position, clause in enumerate(_CLAUSE.split(report)):
        finding, detail = [*_END_OF_FINDING.split(clause, maxsplit=1), ""][:2]
        finding = finding.strip(" .")
        named = words("organism_verdict").sub("", words("organism_lead_in").sub("", finding)).strip(" .")
        # The thesis's own wording lists only organisms.
        is_organism = pattern("organism").search(named) or named != finding or lists_organisms and not position
        is_remark = position and words("culture_remark").match(finding) or words("pending").search(finding)
        is_remark = is_remark or re.fullmatch(r"(?i)\d of \d (sets|bottles)", named)
        if named and is_organism and not is_remark and not words("denied").search(finding):
            found.append([clause, named, detail])
        elif found:
            found[-1][2] += f". {clause}"
    return [
        (clause, named, detail.strip("). ") if words("susceptibility").search(detail) else "")
        for clause, named, detail in found
    ] or [(report, "", "")]
