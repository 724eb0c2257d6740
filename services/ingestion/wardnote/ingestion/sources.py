"""From files and folders to logs: each file goes to the reader that recognises it, and stays are merged by id."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import cast

from wardnote.core.errors import Failure, InputError, cause_of
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.ingestion.checks import finish_log
from wardnote.ingestion.files import SourceFile, find_files
from wardnote.ingestion.merging import merge_logs
from wardnote.ingestion.reader import Reader, Report, Stays

# Plain text comes last: it would take what belongs to the others.
_BUILT_IN = ("fhir", "hl7", "spreadsheet", "mimic", "plain_notes")


def read_logs(
    paths: Sequence[Path], encounters: Sequence[str], settings: Settings, report: Report | None = None
) -> Iterator[Log | Failure]:
    """The stays named, in that order, or else all of them. Unreadable input is refused by this call, not later."""
    report = report or Report()
    encounters = list(dict.fromkeys(encounters))
    found = open_sources(paths, encounters, settings, report)
    ids = stay_ids(found)
    where = ", ".join(map(str, paths))
    if not ids and report.failures:
        raise InputError(f"{report.failures[0].item}: {report.failures[0].cause}")
    if unknown := sorted(set(encounters) - set(ids)):
        raise InputError(f"no encounter {', '.join(unknown)} in {where}")
    if not ids:
        raise InputError(f"no inpatient or observation stay in {where}; `wardnote inspect` shows what was read")
    return load_stays(found, encounters or ids, report)


def open_sources(paths: Sequence[Path], encounters: Sequence[str], settings: Settings, report: Report) -> list[Stays]:
    claimed: dict[str, list[SourceFile]] = {}
    for file in find_files(paths, settings):
        name = next((name for name, reader in _readers().items() if reader.recognises(file)), None)
        if name:
            claimed.setdefault(name, []).append(file)
        elif file.path in paths:
            cause = "not MIMIC, FHIR, HL7 v2, a five-column log or a note" if file.head.strip() else "the file is empty"
            raise InputError(f"{file.path}: {cause}")
        else:
            report.skip(file.name, "not a format that any reader knows")
        file.forget_head()
    for source in paths:
        folder = source.resolve()
        if not any(
            file.path.is_relative_to(source) or file.path.resolve().is_relative_to(folder)
            for files in claimed.values()
            for file in files
        ):
            raise InputError(f"{source}: holds no file in a format that wardnote reads")
    return [_readers()[name].read(files, encounters, settings, report) for name, files in claimed.items()]


def stay_ids(found: Sequence[Stays]) -> list[str]:
    # The largest source keeps its own order, which is the one that it loads fastest.
    largest_first = sorted(found, key=lambda stays: -len(stays.ids))
    return list(dict.fromkeys(id_ for stays in largest_first for id_ in stays.ids))


def load_stays(found: Sequence[Stays], ids: Sequence[str], report: Report) -> Iterator[Log | Failure]:
    held = [set(stays.ids) for stays in found]
    streams = [stays.load([id_ for id_ in ids if id_ in own]) for stays, own in zip(found, held, strict=True)]
    for id_ in ids:
        parts = [next(stream) for stream, own in zip(streams, held, strict=True) if id_ in own]
        yield next((part for part in parts if isinstance(part, Failure)), None) or _finished(id_, parts)
    yield from report.failures


def _finished(id_: str, parts: Sequence[Log | Failure]) -> Log | Failure:
    try:
        return finish_log(merge_logs([part for part in parts if isinstance(part, Log)]))
    except Exception as error:  # One bad stay must not stop the rest.
        return Failure(id_, cause_of(error))


@cache
def _readers() -> dict[str, Reader]:
    readers = {}
    for point in entry_points(group="wardnote.readers"):
        try:
            readers[point.name] = point.load()
        except (ImportError, AttributeError) as error:
            raise InputError(f"the reader plug-in {point.name} cannot be loaded: {error}") from None
    for name in _BUILT_IN:
        readers.setdefault(name, cast(Reader, import_module(f"wardnote.ingestion.{name}.reader")))
    return readers
