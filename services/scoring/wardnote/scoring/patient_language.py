"""Whether a patient can read a text safely: its reading grade, its jargon, and spellings that cause errors."""

import re
from functools import cache

import msgspec

from wardnote.core.data import load_table
from wardnote.core.sentences import sentences
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.core.vocabulary.matching import PhraseMatcher

_BLANK = re.compile(r"\[\[.*?\]\]")
_WORD = re.compile(r"[A-Za-z]+(?:['’][a-z]+)?|\d+(?:[.,:/]\d+)*")
_VOWELS = re.compile(r"[aeiouy]+")
_SILENT_ENDING = re.compile(
    r"(?:[^aeiouyl]|[aeiouy]l)e$|[^aeiouytd]ed$|(?:[^aeiouyscxzghl]|[aeiouy]l|th)es$|[aeiouy][^aeiouy]e(?:ly|ful|ment)s?$"
)
_TWO_SOUNDS = re.compile(r"[^ctsg]ia|[^ctsgnl]io|[^qg]ua|[aeiouy]ing$")
_EXPLAINED_AFTER = re.compile(r"\s*(?:\(|,? (?:which (?:is|means)|that is|means|meaning)\b|, an? )", re.IGNORECASE)
_EXPLAINED_BEFORE = re.compile(r"(?:\([^()]*|\b(?:called|known as) (?:an? )?)$", re.IGNORECASE)


class Problem(msgspec.Struct, frozen=True):
    text: str
    advice: str


class PatientLanguage(msgspec.Struct, frozen=True):
    reading_grade: float | None
    jargon: list[Problem]
    error_prone: list[Problem]


class _Table(msgspec.Struct, frozen=True):
    error_prone: dict[str, str]
    jargon: dict[str, str]
    jargon_endings: str
    everyday: str


@cache
def _table() -> _Table:
    return load_table("wardnote.scoring", "patient_language", _Table)


@cache
def _jargon_phrases() -> PhraseMatcher[str]:
    return PhraseMatcher((term, plain) for terms, plain in _table().jargon.items() for term in terms.split("|"))


def syllables(word: str) -> int:
    word = word.lower()
    return max(1, len(_VOWELS.findall(word)) + len(_TWO_SOUNDS.findall(word)) - bool(_SILENT_ENDING.search(word)))


def reading_grade(text: str) -> float | None:
    """The Flesch-Kincaid grade, without the blanks. A line break ends a sentence. None for a text with no words."""
    worded = [words for sentence in sentences(_BLANK.sub("", text)) if (words := _WORD.findall(sentence))]
    words = [word for sentence in worded for word in sentence]
    if not words:
        return None
    return round(0.39 * len(words) / len(worded) + 11.8 * sum(map(syllables, words)) / len(words) - 15.59, 1)


def unexplained_jargon(text: str) -> list[Problem]:
    """A term is explained if, anywhere in the text, brackets or "which means" stand beside it."""
    text = _BLANK.sub("", text)
    drugs = find_drugs(text)
    found = [
        (mention.start, mention.end, f'Say "{mention.entry}", or explain it.')
        for mention in _jargon_phrases().find(text)
    ]
    taken = {at for mention in drugs for at in range(mention.start, mention.end)}.union(
        *(range(start, end) for start, end, _ in found)
    )
    for match in re.finditer(rf"\b[a-z]{{3,}}(?:{_table().jargon_endings})\b", text, re.IGNORECASE):
        if match.start() not in taken and match[0].lower() not in _table().everyday.split():
            found.append((*match.span(), "Explain it in everyday words."))
    explained = {
        text[start:end].lower()
        for start, end, _ in found
        if _EXPLAINED_AFTER.match(text, end) or _EXPLAINED_BEFORE.search(text, max(0, start - 40), start)
    }
    problems = {text[start:end].lower(): Problem(text[start:end], advice) for start, end, advice in sorted(found)}
    return [problem for term, problem in problems.items() if term not in explained]


def error_prone(text: str) -> list[Problem]:
    text = _BLANK.sub("", text)
    found = [
        (match.start(), Problem(match[0].strip(), advice))
        for pattern, advice in _table().error_prone.items()
        for match in re.finditer(pattern, text)
    ]
    return list(dict.fromkeys(problem for _, problem in sorted(found, key=lambda pair: pair[0])))


def language_problems(text: str) -> list[Problem]:
    return unexplained_jargon(text) + error_prone(text)


def check_patient_language(text: str) -> PatientLanguage:
    return PatientLanguage(reading_grade(text), unexplained_jargon(text), error_prone(text))
