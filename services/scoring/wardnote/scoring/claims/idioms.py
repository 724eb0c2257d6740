"""Puts doctors' turns of phrase into plainer ones that claim the same."""

import re
from functools import cache

from wardnote.core.data import load_table


@cache
def _idioms() -> list[tuple[re.Pattern[str], str]]:
    table = load_table("wardnote.scoring", "idioms", list[tuple[str, str]])
    return [(re.compile(rf"\b(?:{pattern})(?!\B\w)", re.IGNORECASE), plain) for pattern, plain in table]


def in_plain_terms(sentence: str) -> str:
    plain = " ".join(sentence.split())
    for pattern, meaning in _idioms():
        plain = " ".join(pattern.sub(meaning, plain).split())
    return plain
