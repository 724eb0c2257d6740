"""Checks a text against one stay, in this process."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from wardnote.core.errors import Failure, InputError
from wardnote.core.sentences import sentences
from wardnote.core.settings import Settings
from wardnote.ingestion.files import SourceFile
from wardnote.scoring.verify import Report
from wardnote.workflows import api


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
    for log in api.read(*sources, encounters=[encounter], as_of=as_of, settings=settings):
        yield log if isinstance(log, Failure) else api.verify(text, log, settings=settings)
