"""Where one phrase ends and the next begins."""

from collections.abc import Iterator
from typing import NamedTuple

from wardnote.scoring.claims.phrase import PIVOTS, Phrase
from wardnote.scoring.claims.tokens import Token

_SAMPLES = ("culture", "fluid", "swab", "biops", "patholog", "drain", "discharge")
_SPANS_OF_TIME = ("days", "hours", "months")
_MOVES = ("stay:arrived", "stay:admitted", "stay:moved")
_END = Token("break", "")


class _Boundary(NamedTuple):
    opener: str = ""
    link: str = ""


def cut(tokens: list[Token]) -> Iterator[Phrase]:
    phrase = Phrase()
    for position, token in enumerate(tokens):
        following = tokens[position + 1 : position + 8]
        ahead = next((other for other in following if other.kind in ("term", "quantity", "when", "break")), _END)
        if (
            token.value == "for"
            and phrase.names_drug
            and ahead.term
            and ahead.term.is_drug
            and not ahead.term.is_anchor
        ):
            token = Token("mark", token.text, "role:purpose")  # "for diuresis" names the drug's class, and no cause
        if boundary := _boundary(phrase, token, ahead):
            moved = _verb_of_next(phrase, token, following)
            if not phrase.is_empty:
                yield phrase
                phrase = Phrase()
            phrase.openers |= {boundary.opener} - {""}
            phrase.link = "cause then" if moved else boundary.link or phrase.link
            phrase.tokens += moved
        if token.kind not in ("break", "link") or token.value in PIVOTS:
            phrase.tokens.append(token)
    if not phrase.is_empty:
        yield phrase


def _boundary(phrase: Phrase, token: Token, ahead: Token) -> _Boundary | None:
    """How a new phrase starts at this token, if one does. `ahead` is the next term, number, time or break."""
    match token.kind:
        case "link":
            return _at_link(phrase, token, ahead)
        case "break":
            return _at_break(phrase, token, ahead)
        case "preposition":
            return _at_preposition(phrase, token, ahead)
        case "term":
            return _at_term(phrase, token)
    if token.value in _MOVES and phrase.of_kind("term"):
        return _Boundary("clause")
    return _Boundary("with") if token.value == "role:reason" and phrase.about_stay else None


def _is_span(token: Token) -> bool:
    return token.quantity is not None and token.quantity.dimension in _SPANS_OF_TIME


def _at_link(phrase: Phrase, token: Token, ahead: Token) -> _Boundary | None:
    if _is_span(ahead) and token.value in ("for", "order after"):
        return None
    joins_nothing = ahead.kind in ("when", "break") or (phrase.tokens and not phrase.has_subject)
    return None if token.value == "for" and joins_nothing else _Boundary(link=token.value)


def _at_break(phrase: Phrase, token: Token, ahead: Token) -> _Boundary | None:
    if token.value == "with" and not phrase.is_empty:
        last = phrase.tokens[-1]
        if ahead.term and (last.value.startswith("trend:") or last.text.lower() == "controlled"):
            return _Boundary(link="cause after")
        if not phrase.has_subject:  # "treated with heparin" is one phrase
            return None
    return None if token.value in PIVOTS else _Boundary(token.value)


def _at_preposition(phrase: Phrase, token: Token, ahead: Token) -> _Boundary | None:
    is_value = (ahead.quantity and not _is_span(ahead)) or ahead.value == "baseline"
    if is_value and phrase.of_kind("quantity"):
        is_range = any(other.text.startswith("rang") for other in phrase.tokens)
        return _Boundary("and" if is_range else token.value)
    if ahead.term and ahead.term.is_drug and token.value == "to" and phrase.names_drug:
        return _Boundary(link="order then")
    died = any(other.value == "stay:died" for other in phrase.tokens)
    return (
        _Boundary(link="cause after")
        if ahead.term and token.value == "from" and (died or _is_ailment(phrase))
        else None
    )


def _at_term(phrase: Phrase, token: Token) -> _Boundary | None:
    named = phrase.of_kind("term")
    has_pivot = any(other.value in PIVOTS for other in phrase.tokens)
    if named and not has_pivot and token.assertions != named[-1].assertions:  # "fever without cough"
        return _Boundary("clause")
    anchors = [other.term.keys for other in named if other.term and other.term.is_anchor]
    is_another = token.term and token.term.is_anchor and any(map(token.term.keys.isdisjoint, anchors))
    return _Boundary(",") if is_another else None  # "Na 130 K 5.1"


def _is_ailment(phrase: Phrase) -> bool:
    """Whether "from" after it gives a cause, as after "anemia", and not a place, as after "a culture" or "came"."""
    if phrase.is_empty:
        return phrase.openers == {","}
    has_origin = any(
        token.value.startswith(("act:", "stay:", "growth", "level:positive")) or token.text.lower().startswith(_SAMPLES)
        for token in phrase.tokens
    )
    return bool(phrase.of_kind("term")) and not has_origin and not phrase.names_drug


def _verb_of_next(phrase: Phrase, token: Token, following: list[Token]) -> list[Token]:
    """In "pneumonia was treated with ceftriaxone", the verb is the drug's, and the pneumonia is given as its reason."""
    is_last = bool(phrase.tokens) and phrase.tokens[-1].value in ("act:done", "act:continued")
    return [phrase.tokens.pop()] if token.value == "with" and is_last and phrase.of_kind("term") and following else []
