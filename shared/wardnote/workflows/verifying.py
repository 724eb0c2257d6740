"""Checks a text against one stay, in this process."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from wardnote.core.errors import Failure, InputError
from wardnote.core.sentences import sentences
from wardnote.core.settings import Settings
from wardnote.ingestion.as_of import parse_as_of, view_as_of
from wardnote.ingestion.files import SourceFile
from wardnote.ingestion.sources import read_logs
from wardnote.scoring.verify import Report, verify
from wardnote.workflows.drafting import draft_logs


def verify_file(
    path: Path, sources: Sequence[Path], encounter: str, settings: Settings, as_of: str | None = None
) -> Iterator[Report | Failure]:
    text = SourceFile(path, path.name, settings).text()
    if "\0" in text:
        raise InputError(f"{path}: not plain text; save it as UTF-8 text")
    if len(text) > settings.max_verify_characters:
        raise InputError(
            f"{path}: more than {settings.max_verify_characters} characters (WARDNOTE_MAX_VERIFY_CHARACTERS)"
        )
    if not sentences(text):
        raise InputError(f"{path}: holds no text to check")
    moment = parse_as_of(as_of) if as_of else None
    logs = (
        view_as_of(log, moment) if moment and not isinstance(log, Failure) else log
        for log in read_logs(sources, [encounter], settings)
    )
    # The record's own draft gives the facts to look for, and the standard advice to recognise.
    plain = settings.model_copy(update={"writer": "record", "strategy": "grounded"})
    for stay in draft_logs(logs, plain):
        yield stay if isinstance(stay, Failure) else verify(text, stay.log, stay.document, settings, stay.draft)
