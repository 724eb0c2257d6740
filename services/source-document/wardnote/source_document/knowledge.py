"""The tables that say which facts belong together, and how a source's terms are put in a clinician's words."""

import re
from functools import cache, lru_cache

import msgspec

from wardnote.core.data import load_table
from wardnote.core.vocabulary.conditions import Condition
from wardnote.source_document.phrasing import plain


class Problem(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    heading: str
    umbrella: str = ""
    tests: tuple[str, ...] = ()
    drugs: tuple[str, ...] = ()
    own_drugs: tuple[str, ...] = ()
    opens_only_by_vein: tuple[str, ...] = ()
    joined_by: tuple[str, ...] = ()
    even_from_home: tuple[str, ...] = ()
    leaves_out: tuple[str, ...] = ()
    scans: str = ""
    takes_procedures: bool = False
    weight: int = 1


class Terms(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    patterns: dict[str, str]
    rewrites: dict[str, list[tuple[str, str]]]
    lookups: dict[str, list[tuple[str, str]]]
    keep_case: list[str]


@cache
def problems() -> dict[str, Problem]:
    return load_table(__package__, "problems", dict[str, Problem])


def defining_test(condition: Condition | None, problem: str) -> str:
    """The one test by which a diagnosis is made, if there is one."""
    tests = problems()[problem].tests if problem in problems() else ()
    return condition.test if condition and condition.test else tests[0] if len(tests) == 1 else ""


@cache
def _terms() -> Terms:
    return load_table(__package__, "terms", Terms)


@cache
def regex(expression: str) -> re.Pattern[str]:
    """A pattern of a data file. It may run over several lines."""
    return re.compile(expression.replace("\n", ""), re.IGNORECASE)


def pattern(name: str) -> re.Pattern[str]:
    return regex(_terms().patterns[name])


@lru_cache(maxsize=16384)
def matches(name: str, text: str) -> bool:
    return pattern(name).search(text) is not None


@lru_cache(maxsize=8192)
def rewritten(name: str, text: str, *, keep_case: bool = False) -> str:
    """A term in running-text case, after each of the named rewrites in turn."""
    text = plain(text) if keep_case else uncapitalised(plain(text))
    for expression, replacement in _terms().rewrites[name]:
        text = regex(expression).sub(replacement, text)
    return plain(text).strip(" ,;.")


@lru_cache(maxsize=8192)
def looked_up(name: str, text: str) -> str | None:
    return next((value for expression, value in _terms().lookups[name] if regex(expression).search(text)), None)


@cache
def _kept_spellings() -> dict[str, str]:
    return {word.lower(): word for word in _terms().keep_case}


def uncapitalised(text: str) -> str:
    """Lower case but for names and abbreviations. In text that is all capitals, only listed ones can be told."""
    shouting = len(text) > 4 and sum(map(str.isupper, text)) > 3 * sum(map(str.islower, text))
    if text.isalpha() and 4 * sum(letter in "AEIOUY" for letter in text) < len(text):
        shouting = False  # one word with hardly a vowel is an abbreviation

    later_words = re.findall(r"(?<= )[^\W\d_]{4,}", text)
    is_prose = 2 * sum(map(str.islower, later_words)) > len(later_words)  # where a capital marks a name

    def respell(match: re.Match[str]) -> str:
        word = match[0]
        is_abbreviation = any(character.isdigit() for character in word) or (not shouting and not word.istitle())
        is_letter = len(word) == 1 and (match.start() > 0 or text[1:2] in (".", "-"))
        is_name = is_prose and text[max(0, match.start() - 2) : match.start()].strip().isalpha() and match.start() > 1
        return _kept_spellings().get(word.lower()) or (
            word if is_abbreviation or is_letter or is_name else word.lower()
        )

    return re.sub(r"[^\W_]+", respell, text)
