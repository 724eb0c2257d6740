"""Whether a text asserts what it mentions, by trigger phrases and their scope (the ConText algorithm)."""

import re
from bisect import bisect_right
from enum import StrEnum
from functools import cache, lru_cache

import msgspec

from wardnote.core.data import load_table
from wardnote.core.sentences import Span, sentence_spans


class Assertion(StrEnum):
    """Where several apply, the first in this order holds: "no family history of stroke" is FAMILY."""

    FAMILY = "family"
    HYPOTHETICAL = "hypothetical"  # also planned, advised or conditional
    NEGATED = "negated"
    UNCERTAIN = "uncertain"
    HISTORY = "history"
    PRESENT = "present"


class _Triggers(msgspec.Struct, frozen=True):
    before: list[str]
    after: list[str] = []
    ended_by: list[str] = []
    headings: list[str] = []


class _Table(msgspec.Struct, frozen=True):
    assertions: dict[Assertion, _Triggers]
    look_alikes: list[str]
    ended_by: list[str]
    subheadings: list[str]


class _Rule(msgspec.Struct, frozen=True):
    assertion: Assertion
    before: re.Pattern[str]
    after: re.Pattern[str]
    end: re.Pattern[str]
    heading: re.Pattern[str]


_HEADING = re.compile(
    r"^[ \t#*]*(?:([A-Za-z][A-Za-z /&'-]{1,45}?)\**[ \t]*:|([A-Z][A-Z /&'-]{6,45}|PLAN|EXAM)\r?$)", re.MULTILINE
)
# A trigger that follows reaches back over its own phrase only: in "cough, fever resolved" the cough remains.
_PHRASE_BREAK = re.compile(
    r"[,(]|\b(?:with|showed|shows|revealed|for(?=(?:\s+\w+){0,3}\s+(?:prophylaxis|ppx|prevention)))\b", re.IGNORECASE
)
_WRAP = str.maketrans("\n\r’", "  '")


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    choices = "|".join(phrase.replace(" ", r"\s+") for phrase in sorted(phrases, key=len, reverse=True)) or "(?!)"
    return re.compile(rf"(?:(?<![\w/])|(?!\w))(?:{choices})(?:(?![\w/])|(?<!\w))", re.IGNORECASE)


@cache
def _rules() -> tuple[list[_Rule], re.Pattern[str], re.Pattern[str]]:
    table = load_table("wardnote.core", "assertion", _Table)
    rules = [
        _Rule(kind, *map(_any_of, (found.before, found.after, found.ended_by + table.ended_by, found.headings)))
        for kind in Assertion
        if (found := table.assertions.get(kind))
    ]
    return rules, _any_of(table.look_alikes), _any_of(table.subheadings)


def assertion_at(text: str, start: int, end: int, section: str = "") -> Assertion:
    """How `text[start:end]` is asserted. `section` is the canonical name or the heading of the note's section."""
    found = assertions_at(text, start, end, section)
    return next((kind for kind in Assertion if kind in found), Assertion.PRESENT)


def assertions_at(text: str, start: int, end: int, section: str = "") -> frozenset[Assertion]:
    """Every assertion that applies: "no history of stroke" is NEGATED and HISTORY. Empty means present."""
    spans = _spans(text)
    position = bisect_right(spans, (start, len(text) + 1)) - 1
    first, last = spans[position] if position >= 0 and start < spans[position][1] else (start, end)
    found = {
        kind
        for kind, scope_start, scope_end in _scopes(text[first:last])
        if scope_start < end - first <= scope_end or scope_start <= start - first < scope_end
    }
    return heading_assertions(text, start, section) | found


def heading_assertions(text: str, position: int, section: str = "") -> frozenset[Assertion]:
    """What the headings over a position make of all that stands under them."""
    return frozenset(_under_heading(section) + _under_heading(_heading_over(text, position)))


@lru_cache(maxsize=256)
def _spans(text: str) -> list[Span]:
    return sentence_spans(text, join_wrapped=True)


@lru_cache(maxsize=4096)
def _scopes(sentence: str) -> list[tuple[Assertion, int, int]]:
    rules, look_alikes, _ = _rules()
    sentence = look_alikes.sub(lambda match: "_" * len(match[0]), sentence.translate(_WRAP))
    scopes = []
    for rule in rules:
        for trigger in rule.before.finditer(sentence):
            stop = rule.end.search(sentence, trigger.end())
            end = stop.start() if stop else len(sentence)
            if sentence.rfind("(", 0, trigger.start()) > sentence.rfind(")", 0, trigger.start()):
                end = min(end, (sentence + ")").index(")", trigger.start()))
            scopes.append((rule.assertion, trigger.end(), end))
        for trigger in rule.after.finditer(sentence):
            stops = [*rule.end.finditer(sentence, 0, trigger.start())]
            stops += (stop for stop in _PHRASE_BREAK.finditer(sentence) if stop.end() <= trigger.start())
            scopes.append((rule.assertion, max((stop.end() for stop in stops), default=0), trigger.start()))
    return scopes


@lru_cache(maxsize=256)
def _headings(text: str) -> list[tuple[int, str]]:
    """A subheading, such as "Cardiac:" under "Family history:", leaves the heading above it in force."""
    subheadings = _rules()[2]
    labels = ((match.end(), match[1] or match[2]) for match in _HEADING.finditer(text))
    found = [(end, label) for end, label in labels if not subheadings.fullmatch(label)]
    # A heading with its text on the same line reaches only to the end of that paragraph.
    for start, _ in found[:]:
        if paragraph := re.compile(r"[ \t]*\S.*(?:\n[ \t]*\S.*)*").match(text, start):
            found.append((paragraph.end(), ""))
    return sorted(found)


def _heading_over(text: str, position: int) -> str:
    return next((heading for start, heading in reversed(_headings(text)) if start <= position), "")


@lru_cache(maxsize=256)
def _under_heading(heading: str) -> list[Assertion]:
    words = heading.replace("_", " ").strip(" :")
    return [rule.assertion for rule in _rules()[0] if rule.heading.fullmatch(words)]
