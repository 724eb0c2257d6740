"""The errors that users are meant to read. Their messages name a cause and never hold clinical text."""

import msgspec

from wardnote.core.extras import extra_with, how_to_install


class WardnoteError(Exception):
    """A failure with a message for the user."""


class InputError(WardnoteError):
    """Bad usage, a bad setting or unreadable input: trying again will not help."""


class UnavailableError(WardnoteError):
    """A server or a model cannot be reached for now: trying again may help."""


class Failure(msgspec.Struct, frozen=True):
    """One item of a batch that failed while the rest went on."""

    item: str
    cause: str


def cause_of(error: BaseException) -> str:
    """What may be shown of an error. Other libraries' messages can quote the record, so only their type is."""
    if isinstance(error, ModuleNotFoundError):
        extra = extra_with(error.name or "")
        advice = f"; it is in the {extra} extra: {how_to_install(extra)}" if extra else ""
        return f"the package {error.name} is not installed{advice}"
    return str(error) if isinstance(error, WardnoteError) else f"internal error ({type(error).__name__})"
