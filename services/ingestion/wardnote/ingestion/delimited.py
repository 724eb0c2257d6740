"""Finds the header of a table as people save it: under a title, with any separator, in any letter case."""

import csv
import re
from collections.abc import Iterator

import msgspec

SEPARATORS = ",;\t|"
TITLE_LINES = 30


class Heading(msgspec.Struct, frozen=True):
    line: int  # from 1
    separator: str
    columns: list[str]


def column_key(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.casefold()))


def possible_headers(head: bytes) -> Iterator[Heading]:
    """Each of the first lines that has several cells, split at its most frequent separator."""
    for number, raw in enumerate(head.splitlines()[:TITLE_LINES], 1):
        line = raw[:4096].decode("utf-8-sig", errors="replace")
        separator = max(SEPARATORS, key=line.count)
        if separator in line:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            yield Heading(number, separator, [column_key(cell) for cell in cells])
