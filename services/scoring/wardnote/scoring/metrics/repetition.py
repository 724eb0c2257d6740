"""The thesis's redundancy (4.4.3). Its degeneration (4.4.2) is what `core.loops` finds."""

from collections import Counter

from wardnote.core.loops import loop_start
from wardnote.core.sentences import sentences
from wardnote.core.vocabulary.matching import words_of

_OPENING_WORDS = 4
_TOO_OFTEN = 3


def is_redundant(text: str) -> bool:
    """Whether several sentences open alike, as in "She was continued on ...". A loop is not counted twice."""
    openings = Counter(words_of(sentence)[:_OPENING_WORDS] for sentence in sentences(text[: loop_start(text)]))
    return any(count >= _TOO_OFTEN and len(opening) == _OPENING_WORDS for opening, count in openings.items())
