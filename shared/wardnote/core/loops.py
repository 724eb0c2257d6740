"""Finds where a text starts to go round in circles, as a degenerate model's does."""

import re

_WORD = re.compile(r"\w+|[^\w\s]")
_DIGITS = re.compile(r"\d+")
_LONGEST_ROUND = 300  # in words and punctuation marks, like the other lengths here
_LONG_ROUND = 25  # a passage this long is a loop when it comes twice
_SHORTEST_LOOP = 12


def has_loop(text: str) -> bool:
    return loop_start(text) is not None


def loop_start(text: str) -> int | None:
    """The offset at which a loop's second round begins, so that `text[:offset]` says everything once."""
    matches = [match for match in _WORD.finditer(text) if match[0].strip("-_=*.")]  # not rules or blanks
    words = [match[0].lower() for match in matches]
    # Counting ("POD 1", "POD 2") needs more rounds to be a loop, since a run of results looks the same.
    counted = [_DIGITS.sub("0", word) for word in words]
    starts = (_second_round(words, 3, _SHORTEST_LOOP, 2), _second_round(counted, 6, 4 * _SHORTEST_LOOP, 4))
    return min((matches[start].start() for start in starts if start is not None), default=None)


def _second_round(words: list[str], rounds: int, shortest: int, long_rounds: int) -> int | None:
    starts = []
    for period in range(1, min(_LONGEST_ROUND, len(words) // 2) + 1):
        needed = max(shortest, period * (long_rounds if period >= _LONG_ROUND else rounds)) - period
        echoes = bytes(map(str.__eq__, words, words[period:]))
        if (first := echoes.find(b"\1" * needed)) >= 0:
            starts.append(first + period)
    return min(starts, default=None)
