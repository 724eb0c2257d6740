"""The log's rows with their times and numbers read, whichever way the file spells them."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal

import msgspec

from wardnote.core.asides import SEPARATOR
from wardnote.core.errors import InputError
from wardnote.core.settings import Settings
from wardnote.ingestion.dates import has_clock_time, read_times
from wardnote.ingestion.reader import Report, SourceFile
from wardnote.ingestion.spreadsheet.columns import REQUIRED
from wardnote.ingestion.spreadsheet.grid import Cells, is_workbook

Record = dict[str, str]

_TIMES = ("timestamp", "known", "end")
_NUMBERS = ("value", "low", "high", "range")
_BLANKS = {"null", "nan", "nat", "n/a", "na", "#n/a", "none", "-"}
_ROUNDED_ID = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_EXPONENT = re.compile(r"-?\d+([.,]\d+)?E[+-]?\d\d?", re.IGNORECASE)
_GROUPED_ID = re.compile(r"[1-9]\d{0,2}([,.' ]\d{3})+|\d+[.,]0+")
# Three digits after the mark could be thousands, unless a lone zero stands before it.
_DECIMAL = {mark: re.compile(rf"(?<![\d.,])(0[{mark}]\d+|\d+[{mark}](\d\d?|\d{{4,}}))(?![.,]?\d)") for mark in ".,"}
_THOUSANDS = {mark: re.compile(rf"(?<![\d.,])[1-9]\d{{0,2}}([{mark}]\d{{3}})+(?!\d)") for mark in ".,"}


class Row(msgspec.Struct):
    source: str
    encounter: str
    patient: str
    action: str
    message: str
    time: datetime | None
    by_day: bool
    known: datetime | None
    end: datetime | None
    extra: dict[str, str]  # the other optional columns that are filled
    fault: str = ""


def read_rows(
    file: SourceFile, sheet: str, columns: dict[str, int], cells: Cells, settings: Settings, report: Report
) -> list[Row]:
    if missing := [name for name in REQUIRED if name not in columns]:
        raise InputError(f"{file.path}: the log lacks the column {', '.join(missing)}")
    records = dict(_records(file, columns, cells, report))
    places: dict[str, str] = {}
    for line, record in records.items():
        for name in filter(record.get, _TIMES):
            places.setdefault(record[name], f"{file.path}:{line}")
    times = read_times(places, settings)
    timed = {text for text in times if has_clock_time(text)}
    _point_decimals(file, records, "point" if is_workbook(file) else None, settings)
    rows = []
    for line, record in records.items():
        time, known, end = (times.get(record.get(name, "")) for name in _TIMES)
        unread = [name for name in _TIMES if record.get(name) and not times[record[name]]]
        rows.append(
            Row(
                f"{sheet}:{line}",
                _identifier(record["hadm_id"], f"{file.path}:{line}"),
                _identifier(record["subject_id"], f"{file.path}:{line}"),
                " ".join(record["action"].split()),
                record["message"].replace(SEPARATOR, ", "),
                time,
                record["timestamp"] not in timed,
                known,
                end,
                {name: text for name, text in record.items() if text and name not in (*REQUIRED, *_TIMES)},
                f"{file.path}:{line}: cannot read {unread[0]} as a date and time" if unread else "",
            )
        )
    return rows


def _records(file: SourceFile, columns: dict[str, int], cells: Cells, report: Report) -> Iterator[tuple[int, Record]]:
    _, header = next(cells)
    width = max(position for position, name in enumerate(header) if name.strip()) + 1
    stray, previous = 0, None
    for line, row in cells:
        filled = sum(bool(cell.strip()) for cell in row)
        if not filled or row == header:
            continue
        if any(cell.strip() for cell in row[width:]):
            if columns["message"] != width - 1 or is_workbook(file):
                raise InputError(f"{file.path}:{line}: more cells than the header has; is a message not in quotes?")
            row[width - 1] = _rejoined(row[width - 1 :])
        record = {name: _cell(row, position, name) for name, position in columns.items()}
        record["timestamp"] = f"{record['timestamp']} {record.pop('clock', '')}".strip()
        if not record["action"] and not record["message"] or filled <= 2 and not record["timestamp"]:
            if previous and record["hadm_id"] == previous["hadm_id"]:
                if len(row) < width and not is_workbook(file):
                    raise InputError(f"{file.path}:{line}: the row is cut off")
                report.skip(file.name, "a row with no action and no message")
                continue
            stray = stray or line
            report.skip(file.name, "a line below the table, such as a total")
            continue
        if stray:
            raise InputError(f"{file.path}:{stray}: not a row of the log; is a message with line breaks not in quotes?")
        if previous and not record["hadm_id"] and not record["subject_id"]:
            raise InputError(f"{file.path}:{line}: the row names neither a stay nor a patient")
        if len(row) <= columns["message"] and not is_workbook(file):
            raise InputError(f"{file.path}:{line}: the row is cut off")
        previous = record
        yield line, record


def _rejoined(pieces: list[str]) -> str:
    """A last column that was not quoted. The blanks after its commas are gone, and 1,600 never had one."""
    return re.sub(r"(?<=\d), (?=\d{3}\b)", ",", ", ".join(filter(None, pieces)))


def _cell(row: list[str], position: int, column: str) -> str:
    text = row[position].replace("\xa0", " ").replace("\u202f", " ").strip() if position < len(row) else ""
    if column in _NUMBERS or column in ("action", *_TIMES):
        text = unicodedata.normalize("NFKC", text).replace("−", "-")
    return "" if column != "message" and text.casefold() in _BLANKS else text


def _identifier(text: str, place: str) -> str:
    if _ROUNDED_ID.fullmatch(text):
        raise InputError(f"{place}: a spreadsheet has rounded an id to {text}; format that column as text")
    return re.sub(r"[.,]0{1,2}$|\D", "", text) if _GROUPED_ID.fullmatch(text) else text


def _point_decimals(file: SourceFile, records: dict[int, Record], usual: str | None, settings: Settings) -> None:
    """Rewrites the number columns with decimal points and without thousands marks."""
    numbers = [(line, record, name) for line, record in records.items() for name in _NUMBERS if record.get(name)]
    seen = {mark for mark in ".," if any(_DECIMAL[mark].search(record[name]) for _, record, name in numbers)}
    if not seen and numbers:
        seen = {"."} if any(_DECIMAL["."].search(record["message"]) for record in records.values()) else set()
        seen = set() if any(_THOUSANDS["."].search(record[name]) for _, record, name in numbers) else seen
    style = settings.decimal_mark or ({".": "point", ",": "comma"}[seen.pop()] if len(seen) == 1 else usual)
    for line, record, name in numbers:
        text = re.sub(r"(?<=\d)[ '](?=\d{3}\b)", "", record[name])
        if style is None and (unsure := _THOUSANDS[","].search(text) or _THOUSANDS["."].search(text)):
            advice = "set WARDNOTE_DECIMAL_MARK to point or comma"
            raise InputError(
                f"{file.path}:{line}: the mark in {unsure[0]} could be for decimals or thousands; {advice}"
            )
        if _EXPONENT.fullmatch(text):
            record[name] = f"{Decimal(text.replace(',', '.')).normalize():f}"
            continue
        grouping = "." if style == "comma" else ","
        record[name] = _THOUSANDS[grouping].sub(lambda match: re.sub(r"\D", "", match[0]), text).replace(",", ".")


def with_decimal_points(text: str) -> str:
    """A result or a dose in a message, such as "Creatinine 1,6 mg/dL"."""
    return _DECIMAL[","].sub(lambda match: match[0].replace(",", "."), text)
