"""Spans to BIO labels and back. Label 0 is O; category c has B at 2c - 1 and I at 2c."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np

from wardnote.span_tagging.documents import Span
from wardnote.span_tagging.windows import Floats, Integers, Tokens

OUTSIDE = 0
_SURELY_OUTSIDE = 0.95
# In nats. Each word's label is predicted alone, so an unsure model cuts one span into pieces and marks stray words.
_COST_OF_OPENING, _COST_OF_SPLITTING = 1.0, 3.0
_INSIDE_NUMBER = re.compile(r"(?<=\d)[.,/:](?=\d)")


def label_names(categories: int) -> list[str]:
    return ["O", *(f"{prefix}-{category}" for category in range(1, categories + 1) for prefix in "BI")]


def covered_words(tokens: Tokens, span: Span) -> slice:
    first = np.searchsorted(tokens.ends, span.start, side="right")
    return slice(int(first), int(np.searchsorted(tokens.starts, span.end)))


def token_labels(tokens: Tokens, spans: Sequence[Span]) -> Integers:
    """Every piece of a word takes the word's label. Of two spans that overlap, the first listed is kept."""
    labels = np.full(len(tokens.starts), OUTSIDE, dtype=np.int64)
    for span in spans:
        words = labels[covered_words(tokens, span)]
        if len(words) and not words.any():
            words[:] = 2 * span.category
            words[0] -= 1
    return tokens.spread(labels)


def decode_spans(text: str, tokens: Tokens, probabilities: Floats, least_confidence: float = 0) -> list[Span]:
    """The likeliest well-formed labelling of whole words, as spans in order.

    A span is kept if its words' mean probability of its category is at least `least_confidence`.
    """
    by_word = np.add.reduceat(probabilities, tokens.first_pieces)
    # Tokenizers cut "86.2" in three. A span that ended at "86" would misquote it, so a number is one word.
    cuts = [offset for mark in _INSIDE_NUMBER.finditer(text) for offset in mark.span()]
    is_word = ~np.isin(tokens.starts, cuts)
    by_word, starts, ends = by_word[is_word], tokens.starts[is_word], tokens.ends[np.append(is_word[1:], True)]
    by_word /= by_word.sum(axis=1, keepdims=True)
    labels = np.full(len(by_word), OUTSIDE, dtype=np.int64)
    # No span crosses a word that is surely outside, so only the stretches between such words need a search.
    edges = np.flatnonzero(np.diff(by_word[:, OUTSIDE] < _SURELY_OUTSIDE, prepend=False, append=False))
    scores = np.log(by_word + 1e-9)
    for first, stop in edges.reshape(-1, 2):
        labels[first:stop] = _best_path(scores[first:stop])

    breaks = np.flatnonzero(np.append((labels == OUTSIDE) | (labels % 2 == 1), True))
    firsts = np.flatnonzero(labels % 2)
    lasts = breaks[np.searchsorted(breaks, firsts, side="right")] - 1
    if least_confidence:
        of_category = by_word[:, 1::2] + by_word[:, 2::2]
        means = [
            of_category[first : last + 1, labels[first] // 2].mean() for first, last in zip(firsts, lasts, strict=True)
        ]
        is_sure = np.array(means) >= least_confidence
        firsts, lasts = firsts[is_sure], lasts[is_sure]
    found = zip(starts[firsts].tolist(), ends[lasts].tolist(), labels[firsts].tolist(), strict=True)
    spans = (_tidied(text, Span(start, end, (label + 1) // 2)) for start, end, label in found)
    return [span for span in spans if any(map(str.isalnum, text[span.start : span.end]))]


def _best_path(scores: Floats) -> list[int]:
    """Viterbi. It starts as if after a word outside any span."""
    steps = _transitions(scores.shape[1])
    totals, sources = steps[OUTSIDE] + scores[0], []
    for row in scores[1:]:
        options = totals[:, None] + steps
        sources.append(options.argmax(axis=0))
        totals = options.max(axis=0) + row
    path = [int(totals.argmax())]
    for source in reversed(sources):
        path.append(int(source[path[-1]]))
    return path[::-1]


@cache
def _transitions(labels: int) -> Floats:
    """The score of going from a row's label to a column's. I follows only the B or the I of its own category."""
    steps = np.zeros((labels, labels), np.float32)
    steps[:, 1::2], steps[:, 2::2] = -_COST_OF_OPENING, -np.inf
    for begins in range(1, labels, 2):
        steps[begins : begins + 2, begins] -= _COST_OF_SPLITTING
        steps[begins : begins + 2, begins + 1] = 0
    return steps


def _tidied(text: str, span: Span) -> Span:
    """Without line breaks at its edges, and with the accent of its last letter, which tokenizers drop."""
    piece = text[span.start : span.end]
    start, end = span.end - len(piece.lstrip()), span.start + len(piece.rstrip())
    while end < len(text) and unicodedata.category(text[end]) == "Mn":
        end += 1
    return Span(start, end, span.category)
