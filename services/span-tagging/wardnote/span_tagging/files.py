"""Reads text, JSON and CSV files, with errors that name the file."""

import csv
import gzip
import io
import zlib
from pathlib import Path
from typing import Any

import msgspec

from wardnote.core.errors import InputError


def read_text(path: Path, *, newline: str | None = "") -> str:
    """UTF-8 text, gzipped or not. Line endings are kept, since offsets count them; `newline=None` makes each LF."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig", newline=newline) as file:
            text = str(file.read())
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or 'a damaged gzip file'}") from None
    if "\0" in text:
        raise InputError(f"{path}: not UTF-8 text")
    return text


def parse_json(text: str, shape: Any, place: str | Path) -> Any:
    try:
        return msgspec.json.decode(text, type=shape)
    except msgspec.DecodeError as error:
        raise InputError(f"{place}: {error}") from None


def read_table(path: Path, columns: list[str]) -> list[dict[str, str]]:
    """Those columns of a CSV file, whatever their case. Empty rows are left out."""
    text = read_text(path)
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    try:
        rows = [row for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) if "".join(row).strip()]
    except csv.Error as error:
        raise InputError(f"{path}: {error}") from None
    header = [name.strip().casefold() for name in rows[0]] if rows else []
    if missing := [column for column in columns if column.casefold() not in header]:
        raise InputError(f"{path}: the first row must name the columns, and it lacks {', '.join(missing)}")
    places = {column: header.index(column.casefold()) for column in columns}
    return [{column: row[place] if place < len(row) else "" for column, place in places.items()} for row in rows[1:]]
