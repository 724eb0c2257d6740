"""Reads five-column logs and groups their rows by stay."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wardnote.core.errors import Failure, cause_of
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.ingestion.reader import Report, SourceFile, Stays
from wardnote.ingestion.spreadsheet.grid import is_workbook, log_separator, sheets
from wardnote.ingestion.spreadsheet.rows import Row, read_rows
from wardnote.ingestion.spreadsheet.stay import build_log


def recognises(file: SourceFile) -> bool:
    return is_workbook(file) or log_separator(file) is not None


def read(files: Sequence[SourceFile], encounters: Sequence[str], settings: Settings, report: Report) -> Stays:
    stays: defaultdict[str, list[Row]] = defaultdict(list)
    seen: set[tuple[object, ...]] = set()
    for file in files:
        logs = [read_rows(file, *sheet, settings, report) for sheet in sheets(file)]
        if not logs:
            report.fail(str(file.path), "no sheet has the columns hadm_id, subject_id, timestamp, action and message")
        for rows in logs:
            # The same export may lie there twice, as a workbook and as CSV.
            fresh = [row for row in rows if _content(row) not in seen]
            seen.update(map(_content, rows))
            report.read(file.name, len(fresh))
            report.skip(file.name, "a row that another file or sheet also holds", len(rows) - len(fresh))
            for row in fresh:
                stays[row.encounter].append(row)
    _place_by_time(stays.pop("", []), stays, report)

    def load(ids: Sequence[str]) -> Iterator[Log | Failure]:
        for encounter in ids:
            try:
                yield build_log(stays[encounter], settings)
            except Exception as error:  # One bad stay must not stop the rest.
                yield Failure(encounter, cause_of(error))

    return Stays([encounter for encounter in encounters or stays if encounter in stays], load)


def _content(row: Row) -> tuple[object, ...]:
    return row.encounter, row.patient, row.time, row.action, row.message, row.extra.get("value")


def _place_by_time(unnamed: list[Row], stays: dict[str, list[Row]], report: Report) -> None:
    """A row without a stay joins the stay of that patient during which it falls."""
    spans = defaultdict(list)
    for encounter, rows in stays.items() if unnamed else ():
        if times := [row.time for row in rows if row.time]:
            spans[rows[0].patient].append((min(times), max(times), encounter))
    for row in unnamed:
        within = [stay for start, end, stay in spans[row.patient] if row.fault or row.time and start <= row.time <= end]
        for encounter in within:
            stays[encounter].append(row)
        if not within:
            report.skip(row.source.rpartition(":")[0], "a row that names no stay and falls within none")
