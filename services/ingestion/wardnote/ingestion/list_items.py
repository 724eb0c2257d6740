"""Splits a written list into its items."""

import re

from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.ingestion.terms import pattern

MARKER = re.compile(r"^[ \t]*(?:\d{1,2} ?[.)](?!\d)|[-*•#]+)[ \t]*", re.MULTILINE)
SENTENCE_END = r"(?:(?<=[a-z)]{2})|(?<=[A-Z]{2})|(?<=\d{4}))\.\s+(?=[A-Z])"
LONGEST_NAME_WORDS = 14
_RUNS_ON = re.compile(r"[ \t]*(?:[a-z(]|Disp\b|Refills\b|RX \*)")
_LEFT_OPEN = re.compile(
    r"(?i)(?:[,(/]|\b(?:and|or|with|of|on|to|by|from|while|take|taking|stop|hold|not|the|his|her|home))\s*$"
)
_NUMBER_WITHIN_LINE = re.compile(r"(?<=[.;])[ \t]+(?=\d{1,2}[.)][ \t]+[A-Z])")


def is_name(text: str, most_words: int = LONGEST_NAME_WORDS) -> bool:
    is_prose = len(text.split()) > most_words or pattern("list_prose").search(text)
    return bool(re.search(r"[^\W\d_]{2}", text)) and not is_prose and not pattern("none_listed").search(text)


def list_items(text: str, by_comma: bool = False, by_sentence: bool = True) -> list[str]:
    text = _NUMBER_WITHIN_LINE.sub("\n", text)
    if MARKER.search(text):
        # An unmarked line continues the item above it, unless it heads a part of the list.
        parts = MARKER.split(re.sub(r"(?m)^(?=[^\n]{1,60}:[ \t]*$)|\n[ \t]*\n", "\n- ", text))
    elif "\n" in text.strip():
        lines = unwrapped_lines(text) if text[:1].isupper() else text.split("\n")
        parts = [
            part
            for line in lines
            for part in (_split_line(line, by_comma, by_sentence) if line.count(",") > 1 else [line])
        ]
    else:
        parts = _split_line(text, by_comma, by_sentence)
    return [" ".join(part.split()) for part in parts if part.strip(" \n=_")]


def unwrapped_lines(text: str) -> list[str]:
    """A line in lower case goes on with the one above, unless it opens with a drug: lists give generics so."""
    lines: list[str] = []
    for line in text.split("\n"):
        opens_with_a_drug = any(drug.start == 0 for drug in find_drugs(line.lstrip()[:60]))
        if lines and _RUNS_ON.match(line) and (not opens_with_a_drug or _LEFT_OPEN.search(lines[-1])):
            lines[-1] += f"\n{line}"
        else:
            lines.append(line)
    return lines


def _split_line(line: str, by_comma: bool, by_sentence: bool) -> list[str]:
    outside_brackets = r"(?![^()]{0,200}\))"
    sentence = SENTENCE_END if by_sentence else r"(?<=[.:])\s+(?=[A-Z][a-z]{4,} [\d.]+ ?m?c?g\b)"
    items: list[str] = []
    for part in re.split(sentence, line):
        if len(pieces := re.split(rf";\s+{outside_brackets}", part)) > 1 or not by_comma:
            items += pieces
            continue
        for position, piece in enumerate(re.split(rf",\s+(?:and\s+)?{outside_brackets}", part)):
            if position and _continues(piece):
                items[-1] += f", {piece}"
            else:
                items.append(piece)
    return items


def _continues(piece: str) -> bool:
    is_detail = pattern("prescription_detail").match(piece) and not find_drugs(piece.partition(". ")[0])
    return bool(is_detail or pattern("field_of_a_drug").match(piece) or pattern("continues_item").match(piece))
