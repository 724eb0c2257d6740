"""How artifacts are stored: JSON that starts with its format version."""

from typing import TypeVar

import msgspec

from wardnote.core.errors import InputError

FORMAT = 1


class Artifact(msgspec.Struct, frozen=True):
    """What one stage hands to the next."""

    format: int = FORMAT


class NewerFormatError(InputError):
    """The artifact was written by a later release."""


A = TypeVar("A", bound=Artifact)


def encode(artifact: Artifact) -> bytes:
    return msgspec.json.encode(artifact)


def decode(data: bytes, kind: type[A]) -> A:
    try:
        version = msgspec.json.decode(data, type=Artifact).format
        if version > FORMAT:
            raise NewerFormatError(f"this {kind.__name__} has format {version}; this release reads up to {FORMAT}")
        return msgspec.json.decode(data, type=kind)
    except msgspec.DecodeError:
        # The decoder's own message may quote the record.
        raise InputError(f"the stored {kind.__name__} is damaged") from None
