"""A source document and the section that was written from it: one line of a training or test file."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from wardnote.core.artifact import FORMAT
from wardnote.core.errors import InputError


class Pair(msgspec.Struct, frozen=True):
    source: str
    target: str
    id: str | int = ""
    format: int = FORMAT


def read_pairs(path: Path) -> Iterator[Pair]:
    try:
        with path.open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    yield _decode(line, f"{path}, line {number}")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _decode(line: str, place: str) -> Pair:
    try:
        pair = msgspec.json.decode(line, type=Pair)
    except msgspec.DecodeError:
        raise InputError(f'{place}: each line must be a JSON object with the texts "source" and "target"') from None
    if pair.format > FORMAT:
        raise InputError(f"{place}: has format {pair.format}; this release reads up to {FORMAT}")
    return pair
