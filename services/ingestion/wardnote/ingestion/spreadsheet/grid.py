"""The cells of a CSV file or a workbook, as text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time, timedelta

from wardnote.core.errors import InputError
from wardnote.ingestion.delimited import TITLE_LINES, column_key, possible_headers
from wardnote.ingestion.reader import SourceFile
from wardnote.ingestion.results import number_text
from wardnote.ingestion.spreadsheet.columns import find_columns

Cells = Iterator[tuple[int, list[str]]]  # each row with its line

_SECOND = timedelta(seconds=1)
_MAX_COLUMNS = 200
_MAX_ROWS = 2**20  # a spreadsheet's own limit


def is_workbook(file: SourceFile) -> bool:
    return file.head.startswith(b"PK\x03\x04") and (b"xl/" in file.head or file.path.suffix.lower() == ".xlsx")


def log_separator(file: SourceFile) -> str | None:
    return next((header.separator for header in possible_headers(file.head) if find_columns(header.columns)), None)


def sheets(file: SourceFile) -> Iterator[tuple[str, dict[str, int], Cells]]:
    """Name, columns and rows of each sheet that holds a log. The header comes first among the rows."""
    for name, rows in _workbook_sheets(file) if is_workbook(file) else [(file.name, _csv_rows(file))]:
        for line, cells in rows:
            if columns := find_columns([column_key(cell) for cell in cells]):
                yield name, columns, _prepended((line, cells), rows)
            if columns or line > TITLE_LINES:
                break


def _prepended(first: tuple[int, list[str]], rows: Cells) -> Cells:
    yield first
    yield from rows


def _csv_rows(file: SourceFile) -> Cells:
    text = file.text()
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    separator = log_separator(file) or ","
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t", strict=True)
    line = 1
    while True:
        try:
            yield line, next(reader)
        except StopIteration:
            return
        except csv.Error:
            raise InputError(f"{file.path}:{line}: a quotation mark is not closed, or text follows it") from None
        line = reader.line_num + 1


def _workbook_sheets(file: SourceFile) -> Iterator[tuple[str, Cells]]:
    import openpyxl

    content = io.BytesIO(file.read())
    try:
        members = zipfile.ZipFile(content).infolist()
        expanded = sum(member.file_size for member in members)
        file.check_document_size(expanded)
        file.check_expansion(len(content.getbuffer()), expanded)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which hold no data
            book = openpyxl.load_workbook(content, read_only=True, data_only=True)
            grids = {}
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                rows = zip(range(1, _MAX_ROWS + 1), sheet.iter_rows(values_only=True), strict=False)
                grids[sheet.title] = [(line, list(map(_text, row[:_MAX_COLUMNS]))) for line, row in rows if row]
    except InputError:
        raise
    except Exception:  # a damaged workbook surfaces as almost any error
        raise InputError(f"{file.path}: the workbook is cut off or damaged") from None
    for title, grid in grids.items():
        yield file.name if len(grids) == 1 else f"{file.name}[{title}]", iter(grid)


def _text(value: object) -> str:
    if isinstance(value, datetime):
        # A cell holds a fraction of a day, which can fall just short of the second that was typed.
        rounded = datetime.min + round((value - datetime.min) / _SECOND) * _SECOND
        return rounded.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else number_text(value)
    return "" if value is None else value.isoformat() if isinstance(value, time) else str(value)
