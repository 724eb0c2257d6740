"""The shared task's CSV files: `discharge_target.csv` and `submission.csv` have the same three columns."""

import csv
import gzip
import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TextIO

from wardnote.core.artifact import decode
from wardnote.core.draft import Draft, SectionName
from wardnote.core.errors import InputError

Texts = dict[SectionName, str]

_ID = "hadm_id"
_COLUMNS: dict[SectionName, str] = {
    "hospital_course": "brief_hospital_course",
    "discharge_instructions": "discharge_instructions",
}
_HEADER = (_ID, *_COLUMNS.values())
_LONGEST_TEXT = 1_000_000
_WHOLE_NUMBER = re.compile(r"^0*(\d+?)(?:\.0*)?$")


def read_both(reference: Path, generated: Path) -> list[tuple[Texts, Texts]]:
    """Each stay's reference and generated sections. Generated rows of other stays are ignored."""
    expected = read_sections(reference)
    written = read_sections(generated, only=expected)
    if missing := [stay for stay in expected if stay not in written]:
        raise InputError(f"{generated}: lacks {len(missing)} of the reference's stays, such as {_ID} {missing[0]}")
    return [(expected[stay], written[stay]) for stay in sorted(expected)]


def read_sections(path: Path, only: Mapping[str, object] | None = None) -> dict[str, Texts]:
    stays: dict[str, Texts] = {}
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            for line, stay, texts in _rows(file):
                if stay in stays:
                    raise csv.Error(f"line {line} repeats {_ID} {stay}")
                if only is None or stay in only:
                    stays[stay] = texts
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as CSV UTF-8") from None
    except (OSError, EOFError, zlib.error, csv.Error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    if not stays and only is None:
        raise InputError(f"{path}: holds no stay")
    return stays


def read_drafts(folder: Path) -> dict[str, Texts]:
    stays: dict[str, Texts] = {}
    for path in sorted(folder.glob("*.json")):
        try:
            draft = decode(path.read_bytes(), Draft)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        instructions = draft.sections.discharge_instructions
        stays[draft.encounter_id] = {
            "hospital_course": draft.sections.hospital_course.text,
            "discharge_instructions": instructions.text if instructions else "",
        }
    if not stays:
        raise InputError(f"{folder}: not a folder of drafts (ID.json)")
    return stays


def write_submission(path: Path, stays: Mapping[str, Texts]) -> None:
    path.touch(mode=0o600)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_HEADER)
        for stay, texts in stays.items():
            cells = (stay, *(texts.get(section, "") for section in _COLUMNS))
            # A leading space keeps a spreadsheet from running the text as a formula, and changes no score.
            writer.writerow(f" {cell}" if cell.startswith(tuple("=+-@\t\r")) else cell for cell in cells)


def _rows(file: TextIO) -> Iterator[tuple[int, str, Texts]]:
    csv.field_size_limit(max(_LONGEST_TEXT, csv.field_size_limit()))
    header_line, delimiter, header = _find_header(file)
    rows = csv.reader(file, delimiter=delimiter, strict=True, skipinitialspace=True)
    for row in rows:
        line = header_line + rows.line_num
        if not "".join(row).strip():
            continue
        if len(row) <= max(map(header.index, _HEADER)) or "".join(row[len(header) :]).strip():
            raise csv.Error(f"line {line} has {len(row)} cells, and the header {len(header)}")
        cells = dict(zip(header, row, strict=False))
        if not (stay := cells[_ID].strip()):
            raise csv.Error(f"line {line} has no {_ID}")
        yield line, _WHOLE_NUMBER.sub(r"\1", stay), {section: cells[column] for section, column in _COLUMNS.items()}


def _find_header(file: TextIO) -> tuple[int, str, list[str]]:
    """Spreadsheets choose their own delimiter, and people put a title above the table."""
    for number, line in zip(range(1, 21), file, strict=False):
        for delimiter in ",;\t|":
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            header = [cell.strip().lower().replace(" ", "_") for cell in cells]
            if all(header.count(column) == 1 for column in _HEADER):
                return number, delimiter, header
    raise csv.Error(f"needs a header that names {', '.join(_HEADER)}, each once")
