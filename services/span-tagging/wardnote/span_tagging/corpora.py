"""Reads labelled and unlabelled text for training: MedDec's layout, brat, JSON Lines, CSV and marked notes."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec

from wardnote.core.artifact import Artifact
from wardnote.core.errors import InputError
from wardnote.span_tagging import meddec
from wardnote.span_tagging.documents import CATEGORY_NAMES, Document, Span
from wardnote.span_tagging.files import parse_json, read_table, read_text
from wardnote.span_tagging.markers import parse_markers

Categories = Mapping[str, int]  # a corpus's own names for the categories; labels that it leaves out are dropped
_NOTE_BREAK = re.compile(r"^={5,}[ \t]*\r?\n", re.MULTILINE)


class Corpus(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    path: str
    split: str | None = None  # a file of the ids to keep
    field: str = "text"  # where JSON Lines or CSV hold the text
    labels: str | None = None  # a file of spans for texts that may not be copied; it keeps only those
    limit: Annotated[int, msgspec.Meta(ge=1)] | None = None  # only the first so many documents


class _JsonSpan(msgspec.Struct):
    start: int
    end: int
    category: int | str


class _Labels(Artifact, frozen=True, kw_only=True):
    sha256: str  # of the text
    spans: list[tuple[int, int, int]]


def read_corpus(corpus: Corpus, root: Path, categories: Categories) -> list[Document]:
    path = root / corpus.path
    kept = meddec.read_split(root / corpus.split) if corpus.split else None
    if (path / "raw_text").is_dir():
        gold, stats = meddec.read_gold(path / "data"), path / "stats.csv"
        names = [name for name in gold if kept is None or name in kept]
        documents = meddec.read_notes(names, gold, path / "raw_text", stats if stats.is_file() else None)
    elif path.is_dir():
        documents = [note for file in sorted(path.glob("*.txt")) for note in _read_text_file(file, categories)]
    elif ".jsonl" in path.suffixes:
        documents = list(_read_json_lines(path, corpus.field, categories))
    elif ".csv" in path.suffixes:
        rows = enumerate(read_table(path, [corpus.field]), 1)
        documents = [Document(f"{path.name}:{number}", row[corpus.field]) for number, row in rows]
    else:
        documents = _read_text_file(path, categories)

    if corpus.labels:
        documents = list(with_labels(documents, root / corpus.labels, categories))
    if kept is not None:
        by_id = {document.id: document for document in documents}
        if missing := [name for name in kept if name not in by_id]:
            raise InputError(f"{corpus.split}: {len(missing)} of its ids are not in {path}, such as {missing[0]}")
        documents = [by_id[name] for name in dict.fromkeys(kept)]
    if not any(document.text.strip() for document in documents):
        raise InputError(f"{path}: holds no text")
    return documents[: corpus.limit]


def with_labels(documents: list[Document], path: Path, categories: Categories) -> Iterator[Document]:
    by_hash = {hashlib.sha256(document.text.encode()).hexdigest(): document for document in documents}
    for place, line in _lines(path):
        labels = parse_json(line, _Labels, place)
        if not (document := by_hash.get(labels.sha256)):
            raise InputError(f"{place}: the corpus has no text with this hash")
        spans = [
            span for label in labels.spans for span in _checked(_JsonSpan(*label), document.text, categories, place)
        ]
        yield Document(document.id, document.text, spans, document.groups)


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is not empty, after its place."""
    lines = enumerate(read_text(path).split("\n"), 1)
    return ((f"{path}: line {number}", line) for number, line in lines if line.strip())


def _read_text_file(path: Path, categories: Categories) -> list[Document]:
    """brat, if a .ann file lies beside it. Otherwise notes with or without markers, between lines of `=====`."""
    text = read_text(path)
    if (annotations := path.with_suffix(".ann")).is_file():
        return [Document(path.stem, text, list(_brat_spans(annotations, text, categories)))]
    parse_markers(str(path), text)  # for a fault's line number in the whole file
    notes = [note for note in _NOTE_BREAK.split(text) if note.strip()]
    names = [f"{path.stem}-{number}" for number in range(1, len(notes) + 1)] if len(notes) > 1 else [path.stem]
    return [parse_markers(name, note) for name, note in zip(names, notes, strict=False)]


def _brat_spans(path: Path, text: str, categories: Categories) -> Iterator[Span]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.startswith("T"):
            continue  # relations, events, attributes and notes
        if not (entity := re.match(r"T\S*\t(\S+) (\d+ \d+(?:;\d+ \d+)*)\t", line)):
            raise InputError(f"{path}: line {number}: not a brat entity")
        for fragment in entity[2].split(";"):  # BIO cannot join the parts of a discontinuous entity
            start, end = map(int, fragment.split())
            yield from _checked(_JsonSpan(start, end, entity[1]), text, categories, f"{path}: line {number}")


def _read_json_lines(path: Path, field: str, categories: Categories) -> Iterator[Document]:
    for number, (place, line) in enumerate(_lines(path), 1):
        row = parse_json(line, dict[str, Any], place)
        if not isinstance(text := row.get(field), str):
            raise InputError(f'{place}: has no text in "{field}"')
        try:
            labels = msgspec.convert(row.get("spans", []), list[_JsonSpan])
            groups = msgspec.convert(row.get("groups", []), list[str])
        except msgspec.ValidationError as error:
            raise InputError(f"{place}: bad spans or groups: {error}") from None
        spans = [span for label in labels for span in _checked(label, text, categories, place)]
        yield Document(str(row.get("id", f"{path.name}:{number}")), text, spans, groups)


def _checked(label: _JsonSpan, text: str, categories: Categories, place: str) -> Iterator[Span]:
    if not 0 <= label.start < label.end <= len(text):
        raise InputError(f"{place}: offsets {label.start} to {label.end} are not a part of the text")
    name = str(label.category)
    if not categories and name not in map(str, CATEGORY_NAMES):
        raise InputError(f"{place}: the category {name} is not 1 to 9; give it a number in the recipe's `categories`")
    if category := categories.get(name) if categories else int(name):
        yield Span(label.start, label.end, category)
