"""The files of MedDec and of the MedExACT task: gold labels, texts, patient statistics, splits and predictions."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from wardnote.core.errors import InputError
from wardnote.span_tagging.documents import CATEGORY_NAMES, Document, Span
from wardnote.span_tagging.files import parse_json, read_table, read_text

Labels = dict[str, list[Span]]  # by note id
_ID_COLUMNS = ["SUBJECT_ID", "HADM_ID", "ROW_ID"]


class _Annotation(msgspec.Struct):
    start_offset: Any = 0
    end_offset: Any = 0
    category: Any = 0


class _Gold(msgspec.Struct):
    annotations: list[_Annotation] = []
    discharge_summary_id: str | None = None


class _Predicted(msgspec.Struct):
    file_name: str
    predictions: list[_Annotation] = []


def read_gold(folder: Path) -> Labels:
    gold: Labels = {}
    for path in sorted(folder.glob("*.json")):
        content = parse_json(read_text(path), _Gold | list[_Gold], path)
        for note in content if isinstance(content, list) else [content]:
            if not note.discharge_summary_id and isinstance(content, list):
                raise InputError(f"{path}: a note in the list has no discharge_summary_id")
            numbers = [re.match(r"Category\s*(\d+)", str(label.category)) for label in note.annotations]
            categories = [int(number[1]) if number else 0 for number in numbers]
            gold[(note.discharge_summary_id or path.stem).rstrip("_")] = _spans(note.annotations, categories)
    if not gold:
        raise InputError(f"{folder}: not a folder with gold .json files")
    return gold


def read_predictions(path: Path) -> Labels:
    return {
        note.file_name: _spans(note.predictions, (_integer(span.category) for span in note.predictions))
        for note in parse_json(read_text(path), list[_Predicted], path)
    }


def format_predictions(predictions: Mapping[str, list[Span]]) -> bytes:
    return msgspec.json.encode(
        [_Predicted(name, [_Annotation(*span) for span in spans]) for name, spans in predictions.items()]
    )


def read_split(path: Path) -> list[str]:
    """One id to a line, or the name of its gold file."""
    return [line.strip().removesuffix(".json") for line in read_text(path).splitlines() if line.strip()]


def read_notes(names: Iterable[str], gold: Labels, texts: Path, stats: Path | None) -> list[Document]:
    """Offsets count each line ending as one character. A note without gold labels joins no subgroup."""
    groups = _read_groups(stats) if stats else {}
    notes = []
    for name in names:
        if Path(name).name != name:
            raise InputError(f"{name}: a note's id must be the name of a file in {texts}")
        own = groups.get(_id_numbers(name.split("_")), []) if name in gold else []
        notes.append(Document(name, read_text(texts / f"{name}.txt", newline=None), gold.get(name, []), own))
    return notes


def _read_groups(path: Path) -> dict[tuple[int, ...], list[str]]:
    groups = {}
    for number, row in enumerate(read_table(path, [*_ID_COLUMNS, "ETHNICITY", "LANGUAGE", "GENDER"]), 1):
        if not (ids := _id_numbers([row[column] for column in _ID_COLUMNS])):
            raise InputError(f"{path}: row {number}: {', '.join(_ID_COLUMNS)} must be whole numbers")
        sex, race, language = (row[column].strip().upper() for column in ("GENDER", "ETHNICITY", "LANGUAGE"))
        groups[ids] = [
            f"race: {_race(race)}",
            f"language: {'English' if language in ('ENGL', 'ENGLISH') else 'Non-English'}",
            *(f"sex: {name}" for name in ("Female", "Male") if sex in (name[0], name.upper())),
        ]
    return groups


def _race(recorded: str) -> str:
    if recorded == "W" or "WHITE" in recorded:
        return "White"
    if recorded == "AA" or "BLACK" in recorded or "AFRICAN" in recorded:
        return "African American"
    if recorded.startswith("HISP"):
        return "Hispanic"
    return "Asian" if "ASIAN" in recorded else "Other"


def _id_numbers(parts: list[str]) -> tuple[int, ...]:
    try:
        return int(parts[0]), int(parts[1]), int(parts[2].partition("-")[0])
    except (ValueError, IndexError):
        return ()


def _spans(annotations: list[_Annotation], categories: Iterable[int]) -> list[Span]:
    return [
        Span(_integer(annotation.start_offset), _integer(annotation.end_offset), category)
        for annotation, category in zip(annotations, categories, strict=True)
        if category in CATEGORY_NAMES
    ]


def _integer(value: Any) -> int:
    """As the official scorer reads a number: what is none counts as 0."""
    try:
        return int(value)
    except (TypeError, ValueError):
        return 0
