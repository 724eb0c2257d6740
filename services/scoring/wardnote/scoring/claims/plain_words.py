"""Writes tokens out again with one name for each drug, test, route and frequency, for a judge to compare."""

import re
from collections.abc import Iterable

from wardnote.core.vocabulary.labs import lab_tests
from wardnote.scoring.claims.times import Calendar, When
from wardnote.scoring.claims.tokens import Token

_FARTHEST_DAY = 200


def in_plain_words(tokens: Iterable[Token], calendar: Calendar) -> str:
    """Without the age, which is checked exactly. A date becomes a day of the stay."""
    words: list[str] = []
    for token in tokens:
        if token.when:
            words.append(_time(token.when, calendar))
        elif token.kind != "age" and [word := _word(token)] != words[-1:]:
            words.append(word)
    text = re.sub(r" (?=[,;:)])|(?<=\() |\( \)", "", " ".join(words)).replace(" s ", "'s ").replace("n t ", "n't ")
    text = re.sub(r",+", ",", text).strip(" ,;:")
    return f"{text[0].upper()}{text[1:]}." if text else ""


def _time(when: When, calendar: Calendar) -> str:
    if not when.day or abs(number := calendar.day_number(when.day)) > _FARTHEST_DAY:
        return when.text
    if not when.label[0].isdigit():
        return f"{when.text} (day {number})"
    return f"day {number}" if when.relation == "on" else f"{when.relation} day {number}"


def _word(token: Token) -> str:
    role, _, value = token.value.partition(":")
    if token.term:
        tests = [lab_tests()[test].name if test in lab_tests() else test for test in token.term.named("test")]
        return next(iter(tests + token.term.named("drug")), token.text)
    if role == "every" and value.isdigit():
        return {"24": "daily", "12": "twice daily", "8": "three times daily", "168": "weekly"}.get(
            value, f"every {value} hours"
        )
    return value if role == "route" and " " not in token.text else token.text
