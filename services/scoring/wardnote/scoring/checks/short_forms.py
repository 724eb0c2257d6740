"""Reads an acronym or a clipped word that no table knows by the names of the stay's own diagnoses and procedures."""

import re

from wardnote.core.log import Kind, Log
from wardnote.scoring.claims.lexicon import plain_term, synonyms
from wardnote.scoring.claims.tokens import tokenize

_NAMED = (Kind.DIAGNOSIS, Kind.COMPLAINT, Kind.PROCEDURE, Kind.DEVICE, Kind.ORDER)
_SHORT_FORM = re.compile(r"\b(?:[A-Z]{2,5}|[a-z]{4,7}o)\b")
_SHORTEST_WORD = 4
_COMPOUND = 10  # letters; a word this long may give an acronym two, as "myelodysplastic" does


class ShortForms:
    def __init__(self, log: Log) -> None:
        names = {event.name for event in log.events if event.kind in _NAMED}
        self._written = {word for name in names for word in re.findall(r"\w+", name)}
        self._runs = {
            tuple(words[at : at + length])
            for words in (re.findall(r"\w+", name.lower()) for name in names)
            for length in range(1, 6)
            for at in range(len(words) - length + 1)
            if all(len(word) >= _SHORTEST_WORD for word in words[at : at + length])
        }

    def spelled_out(self, sentence: str) -> str:
        return _SHORT_FORM.sub(lambda match: self._meaning(match[0]), sentence)

    def _meaning(self, short: str) -> str:
        """Only where one phrase fits."""
        is_known = synonyms().find(short) or [token.term for token in tokenize(short)] != [plain_term(short)]
        if is_known or short in self._written:
            return short
        fitting = [run for run in self._runs if _stands_for(short, run)]
        return " ".join(fitting[0]) if len(fitting) == 1 else short


def _stands_for(short: str, words: tuple[str, ...]) -> bool:
    if short.islower():
        return len(words) == 1 and len(words[0]) >= _COMPOUND and words[0].startswith(short)
    letters = (f"{word[0]}[{word[3:-3]}]?" if len(word) >= _COMPOUND else word[0] for word in words)
    return len(words) > 1 and bool(re.fullmatch("".join(letters), short.lower()))
