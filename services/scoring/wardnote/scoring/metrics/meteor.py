"""METEOR as NLTK computes it, with look-ups in place of its search of the whole reference for each word."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable

from nltk.tokenize import NLTKWordTokenizer

from wardnote.core.word_tokens import punkt_sentences
from wardnote.scoring.metrics.overlap import stem
from wardnote.scoring.metrics.wordnet import synonyms

_Unmatched = dict[int, str]  # words by position, in order

# NLTK takes thirty passes over a sentence. Without quotes, dashes, doubled marks or contractions, one gives the same.
_NEEDS_NLTK = re.compile(r"""['"`«»‘’“”„\u2012-\u2015]|\.\.|--|[:,][:,]|cannot|gimme|gonna|gotta|lemme|wanna""")
_OWN_TOKEN = re.compile(r"([;@#$%&?!*()\[\]{}<>]|[:,](?!\d)|\.(?=[\])}> ]*+\s*$))")
_NLTK = NLTKWordTokenizer()


def meteor(reference: str, generated: str) -> float:
    expected, written = (dict(enumerate(lowered_tokens(text))) for text in (reference, generated))
    expected_count, written_count = len(expected), len(written)
    matches = _match(expected, written, lambda word: (word,))
    expected, written = ({place: stem(word) for place, word in words.items()} for words in (expected, written))
    matches |= _match(expected, written, lambda word: (word,))
    # NLTK looks up the stems here, not the words, and the official scores rest on that.
    matches |= _match(expected, written, synonyms)
    if not matches:
        return 0.0
    precision, recall = len(matches) / written_count, len(matches) / expected_count
    chunks = sum((ours - 1, theirs - 1) not in matches for ours, theirs in matches)
    return precision * recall / (0.9 * precision + 0.1 * recall) * (1 - 0.5 * (chunks / len(matches)) ** 3)


def lowered_tokens(text: str) -> list[str]:
    """`core.word_tokens.word_tokens` in lower case."""
    tokens: list[str] = []
    for sentence in punkt_sentences(text):
        is_plain = not _NEEDS_NLTK.search(sentence.lower())
        tokens += " ".join(_OWN_TOKEN.split(sentence) if is_plain else _NLTK.tokenize(sentence)).lower().split()
    return tokens


def _match(expected: _Unmatched, written: _Unmatched, forms: Callable[[str], Iterable[str]]) -> set[tuple[int, int]]:
    """Pairs each written word, last first, with the last free reference word among its forms, and removes both."""
    places = defaultdict(list)
    for place, word in expected.items():
        places[word].append(place)
    matches = set()
    for place, word in reversed(list(written.items())):
        if free := [places[form] for form in forms(word) if places.get(form)]:
            partner = max(free, key=lambda candidates: candidates[-1]).pop()
            matches.add((place, partner))
            del written[place], expected[partner]
    return matches
