"""The Python API. The command line is built on these names."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from os import PathLike
from pathlib import Path

from wardnote.core.draft import Draft
from wardnote.core.errors import Failure, InputError, WardnoteError
from wardnote.core.log import Log
from wardnote.core.settings import Settings, load_settings
from wardnote.ingestion.as_of import parse_as_of, view_as_of
from wardnote.ingestion.sources import read_logs
from wardnote.scoring.verify import Report
from wardnote.scoring.verify import verify as verify_against
from wardnote.workflows.drafting import draft_logs

__all__ = [
    "Report",
    "verify",
    "Draft",
    "Failure",
    "InputError",
    "Log",
    "Settings",
    "WardnoteError",
    "draft",
    "load_settings",
    "read",
]

Source = str | PathLike[str]


def read(
    *sources: Source,
    encounters: Sequence[str] = (),
    as_of: datetime | str | None = None,
    settings: Settings | None = None,
) -> Iterator[Log | Failure]:
    """The log of every stay in the sources, or of those named. `as_of` hides all that was recorded later."""
    moment = parse_as_of(as_of) if isinstance(as_of, str) else as_of
    named = [encounters] if isinstance(encounters, str) else encounters
    for log in read_logs([Path(source) for source in sources], named, settings or load_settings()):
        if moment is None or isinstance(log, Failure):
            yield log
            continue
        try:
            yield view_as_of(log, moment)
        except InputError as error:
            yield Failure(f"encounter {log.stay.encounter_id}", str(error))


def draft(
    *sources: Source,
    encounters: Sequence[str] = (),
    as_of: datetime | str | None = None,
    settings: Settings | None = None,
) -> Iterator[Draft | Failure]:
    """A draft of every stay in the sources, or of those named, in that order."""
    settings = settings or load_settings()
    for result in draft_logs(read(*sources, encounters=encounters, as_of=as_of, settings=settings), settings):
        yield result if isinstance(result, Failure) else result.draft


def verify(text: str, log: Log, *, settings: Settings | None = None) -> Report:
    """The verdict on each sentence of anyone's text about a stay, and what the text leaves out."""
    settings = settings or load_settings()
    # The record's own draft gives the facts to look for, and the standard advice to recognise.
    (stay,) = draft_logs([log], settings.model_copy(update={"writer": "record", "strategy": "grounded"}))
    if isinstance(stay, Failure):
        raise WardnoteError(f"{stay.item}: {stay.cause}")
    return verify_against(text, stay.log, stay.document, settings, stay.draft)
