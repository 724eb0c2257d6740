"""BLEU-4 and ROUGE, as the Discharge Me scorer defines them."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from nltk.stem.porter import PorterStemmer
from rapidfuzz.distance import LCSseq

_ROUGE_WORD = re.compile(r"[a-z0-9]+")
# The official BLEU's smoothing, which gives a text of under four words a score that is small but not 0.
_TINY, _SMALL = 1e-15, 1e-9

stem = lru_cache(maxsize=200_000)(PorterStemmer().stem)


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def bleu(reference: str, generated: str) -> float:
    expected, written = reference.split(), generated.split()
    precisions = (
        (_shared_ngrams(expected, written, n) + _TINY) / (max(0, len(written) - n + 1) + _SMALL) for n in range(1, 5)
    )
    length_ratio = (len(written) + _TINY) / (len(expected) + _SMALL)
    return math.pow(math.prod(precisions), 1 / 4) * math.exp(min(0, 1 - 1 / length_ratio))


def rouge_n(reference: str, generated: str, n: int) -> float:
    expected, written = _rouge_words(reference), _rouge_words(generated)
    shared = _shared_ngrams(expected, written, n)
    return 2 * shared / (len(expected) + len(written) - 2 * (n - 1)) if shared else 0.0


def rouge_l(reference: str, generated: str) -> float:
    expected, written = _rouge_words(reference), _rouge_words(generated)
    # As numbers, since RapidFuzz would compare words by their hashes.
    numbers = {word: number for number, word in enumerate({*expected, *written})}
    shared = LCSseq.similarity([numbers[word] for word in expected], [numbers[word] for word in written])
    return 2 * shared / (len(expected) + len(written)) if shared else 0.0


@lru_cache(maxsize=2_048)  # the three ROUGE scores read the same texts
def _rouge_words(text: str) -> list[str]:
    return [stem(word) if len(word) > 3 else word for word in _ROUGE_WORD.findall(text.lower())]


def _shared_ngrams(expected: Sequence[str], written: Sequence[str], n: int) -> int:
    first, second = (Counter(zip(*(words[i:] for i in range(n)), strict=False)) for words in (expected, written))
    return sum(min(first[ngram], second[ngram]) for ngram in first.keys() & second.keys())
