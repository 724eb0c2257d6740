"""Reads notes saved as text, Markdown, HTML, RTF or PDF. The notes of one folder are one stay."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from wardnote.core.errors import Failure, InputError, cause_of
from wardnote.core.export_marker import is_exported_text
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.ingestion.files import find_files
from wardnote.ingestion.notes import check_length
from wardnote.ingestion.plain_notes.stay import Note, build_log
from wardnote.ingestion.reader import Report, SourceFile, Stays
from wardnote.ingestion.sections import OTHER, split_sections
from wardnote.ingestion.terms import pattern

_TEXT_SUFFIXES = (".txt", ".text", ".md")
_DOCUMENT_MARKS = {
    rb"%PDF-": "application/pdf",
    rb"\{\\rtf": "text/rtf",
    rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)": "text/html",
}
_ABOUT_THE_DATA = re.compile(
    r"(?i)(readme|licen[cs]e|copying|notice|source|changelog|sha\d+sums|index|robots)(?![a-z])"
)


def recognises(file: SourceFile) -> bool:
    if _ABOUT_THE_DATA.match(file.path.name) or not file.head.strip():
        return False
    if _document_type(file) or _suffix(file) in _TEXT_SUFFIXES:
        return True
    if b"\0" in file.head or _suffix(file) in (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".xml"):
        return False
    return any(section.name != OTHER for section in split_sections(file.head.decode(errors="replace")))


def read(files: Sequence[SourceFile], encounters: Sequence[str], settings: Settings, report: Report) -> Stays:
    folders: defaultdict[Path, list[Note]] = defaultdict(list)
    unread: defaultdict[Path, list[str]] = defaultdict(list)
    for file in files:
        folder = file.path.resolve().parent
        try:
            text = note_text(file, settings)
        except InputError as error:
            report.fail(str(file.path), str(error).removeprefix(f"{file.path}: "))
            unread[folder].append(f"The note {file.name} could not be read.")
            continue
        if is_exported_text(text):
            report.skip(file.name, "written by wardnote itself")
        else:
            folders[folder].append(Note.of(file, text))
    note_paths = {file.path.resolve() for file in files}
    stays: defaultdict[str, list[Note]] = defaultdict(list)
    warnings: defaultdict[str, list[str]] = defaultdict(list)
    for folder, notes in folders.items():
        beside = (path for path in folder.iterdir() if path not in note_paths and not path.name.startswith("."))
        if not any(map(_looks_clinical, notes)) and any(beside):
            report.skip(folder.name, "text beside other data, with no sign of being a note", len(notes))
            continue
        report.read("notes", len(notes))
        named = {note.encounter for note in notes} - {""}
        for note in notes:
            encounter = note.encounter or (next(iter(named)) if len(named) == 1 else folder.name)
            stays[encounter].append(note)
            warnings[encounter] += unread[folder]

    def load(ids: Sequence[str]) -> Iterator[Log | Failure]:
        for encounter in ids:
            try:
                yield build_log(encounter, stays[encounter], warnings[encounter], settings)
            except Exception as error:  # One bad stay must not stop the rest.
                yield Failure(encounter, cause_of(error))

    return Stays([encounter for encounter in encounters or stays if encounter in stays], load)


def _looks_clinical(note: Note) -> bool:
    is_introduced = note.title != "Note" or note.written or note.encounter or pattern("age_and_sex").search(note.text)
    return bool(is_introduced) or any(section.name != OTHER for section in split_sections(note.text))


def read_texts(paths: Sequence[Path], settings: Settings) -> Iterator[tuple[Path, str] | Failure]:
    """The text of each file, or of each note in a folder, with its line ends as they are, so that offsets hold."""
    files = [file for file in find_files(paths, settings) if file.path in paths or recognises(file)]
    for file in files:
        try:
            yield file.path, note_text(file, settings)
        except InputError as error:
            if len(files) == 1:
                raise
            yield Failure(str(file.path), str(error).removeprefix(f"{file.path}: "))


def note_text(file: SourceFile, settings: Settings) -> str:
    if content_type := _document_type(file):
        from wardnote.ingestion.standards.documents import document_text

        content = file.read()
        try:
            text = document_text(content, content_type)
        except InputError as error:
            raise InputError(f"{file.path}: {error}") from None
    else:
        text = file.text(newline="")
    if "\0" in text:
        raise InputError(f"{file.path}: not UTF-8 text")
    check_length(text, str(file.path), settings)
    return text


def _suffix(file: SourceFile) -> str:
    return Path(file.path.name.casefold().removesuffix(".gz")).suffix


def _document_type(file: SourceFile) -> str | None:
    marked = (kind for mark, kind in _DOCUMENT_MARKS.items() if re.match(mark, file.head, re.IGNORECASE))
    return next(marked, "text/html" if _suffix(file) in (".html", ".htm") else None)
