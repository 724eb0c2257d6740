"""The names of the log's columns, and the meanings of its actions."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

import msgspec

from wardnote.core.data import load_table
from wardnote.ingestion.delimited import column_key
from wardnote.ingestion.terms import compiled

REQUIRED = ("hadm_id", "subject_id", "timestamp", "action", "message")


class _Table(msgspec.Struct):
    columns: dict[str, list[str]]
    actions: dict[str, str]
    messages: dict[str, str]


@cache
def _table() -> _Table:
    return load_table("wardnote.ingestion", "actions", _Table)


@cache
def _telling_names() -> list[str]:
    return [name for column in ("action", "message") for name in (column, *_table().columns[column])]


def find_columns(keys: Sequence[str]) -> dict[str, int]:
    """Where each known column stands, if this is the log's header or nearly so. `clock` is a time beside a date."""
    if not any(name in keys for name in _telling_names()):
        return {}
    found = {}
    for column, others in _table().columns.items():
        if name := next((name for name in (column, *others) if name in keys), None):
            found[column] = keys.index(name)
    if "date" in keys and "time" in keys and found["timestamp"] == keys.index("date"):
        found["clock"] = keys.index("time")
    count = sum(column in found for column in REQUIRED)
    return found if count >= 4 and {"action", "message"} & set(keys) or count == len(REQUIRED) else {}


@lru_cache(maxsize=4096)
def meaning_of(action: str) -> str:
    plain = column_key(action).replace("_", " ")
    return next((key for key, text in _table().actions.items() if compiled(text).search(plain)), "")


@cache
def words(name: str) -> re.Pattern[str]:
    return compiled(_table().messages[name])
