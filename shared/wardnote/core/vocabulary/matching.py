"""Finds known phrases in text, longest first, in time linear in the text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

_WORD = re.compile(r"[^\W_]+")
# A percentage is one word, so that "saline 3%" is found in neither "saline 3 mL" nor "saline 0.3%".
_WORD_OR_PERCENTAGE = re.compile(rf"\d{{1,3}}(?:\.\d{{1,3}})? ?%|{_WORD.pattern}")
_LONGEST_CASED_ABBREVIATION = 3


@dataclass(frozen=True, slots=True)
class Mention(Generic[T]):
    start: int
    end: int
    entry: T


class PhraseMatcher(Generic[T]):
    """Case and punctuation are ignored, except that a short abbreviation with a capital ("PE", "Mg") keeps its case."""

    def __init__(self, phrases: Iterable[tuple[str, T]]) -> None:
        self._abbreviations: dict[str, T] = {}
        self._phrases: dict[tuple[str, ...], T] = {}
        self._longest_from: dict[str, int] = {}
        for phrase, entry in phrases:
            if len(phrase) <= _LONGEST_CASED_ABBREVIATION and phrase.isalnum() and not phrase.islower():
                self._abbreviations.setdefault(phrase, entry)
                continue
            words = tuple(_WORD_OR_PERCENTAGE.findall(phrase.lower()))
            self._phrases.setdefault(words, entry)
            self._longest_from[words[0]] = max(len(words), self._longest_from.get(words[0], 0))

    def find(self, text: str) -> list[Mention[T]]:
        tokens = list(_WORD_OR_PERCENTAGE.finditer(text))
        words = [token[0].lower().replace(" ", "") for token in tokens]
        mentions = []
        position = 0
        while position < len(words):
            length = min(self._longest_from.get(words[position], 0), len(words) - position)
            while length and tuple(words[position : position + length]) not in self._phrases:
                length -= 1
            token = tokens[position]
            if length:
                entry = self._phrases[tuple(words[position : position + length])]
                mentions.append(Mention(token.start(), tokens[position + length - 1].end(), entry))
            elif token[0] in self._abbreviations:
                mentions.append(Mention(token.start(), token.end(), self._abbreviations[token[0]]))
            position += length or 1
        return mentions


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.lower()))
