"""Where one phrase ends and the next begins."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from wardnote.scoring.claims.lexicon import Term
from wardnote.scoring.claims.phrase import PIVOTS, Phrase
from wardnote.scoring.claims.tokens import Token

_SAMPLES = ("culture", "fluid", "swab", "biops", "patholog", "drain", "discharge")
_SUPPORTS = ("dialysis", "ventilation", "bypass", "oxygen")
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
        if boundary := _boundary(phrase, token, ahead) or _unmarked(phrase, token, following):
            moved = _verb_of_next(phrase, token, following)
            if not phrase.is_empty:
                yield phrase
                phrase = Phrase()
            phrase.openers |= {boundary.opener, token.text if token.text in ("when", "while") else ""} - {""}
            is_within = phrase.link in ("order after", "order before") and boundary.link == "order then"
            if not is_within:  # "after it was changed to" is still "after"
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


def _unmarked(phrase: Phrase, token: Token, following: list[Token]) -> _Boundary | None:
    """A new subject that no comma or conjunction announces."""
    if not phrase.tokens or not following:
        return None
    word, last = token.text.lower(), phrase.tokens[-1]
    if phrase.link and not phrase.has_verb and last.term and word in ("he", "she", "his", "her"):
        return _Boundary(",")  # "after surgery her pain eased"
    if word == "to" and following[0].value.startswith("route:") and last.value.startswith("route:"):
        return _Boundary(link="order then") if phrase.has_subject else None
    named = (other.term for other in takewhile(lambda other: other.kind in ("term", "filler", "mark"), following))
    is_on_drug = word == "on" and last.term and not phrase.names_drug and any(map(_is_treatment, named))
    is_reported = (word == "that" and last.kind == "verb" or word == "complicated by") and phrase.has_subject
    is_end_value = "to" in phrase.openers and phrase.of_kind("quantity") and not phrase.has_subject
    if is_end_value and word in ("during", "at", "on", "off") and any(other.term for other in following[:5]):
        return _Boundary("clause")  # "from 129 to 136 off the thiazide"
    if is_on_drug:
        return _Boundary("on")
    return _Boundary("clause") if is_reported or (word == "without" and (phrase.about_stay or last.quantity)) else None


def _is_treatment(term: Term | None) -> bool:
    return term is not None and ((term.is_drug and not term.named("test")) or term.text.lower() in _SUPPORTS)


def _is_span(token: Token) -> bool:
    return token.quantity is not None and token.quantity.is_span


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
        if not phrase.has_subject and not last.quantity:  # "treated with heparin" is one phrase
            return None
    return None if token.value in PIVOTS else _Boundary(token.value)


def _at_preposition(phrase: Phrase, token: Token, ahead: Token) -> _Boundary | None:
    is_value = (ahead.quantity and not _is_span(ahead)) or ahead.value == "baseline"
    if is_value and phrase.of_kind("quantity"):
        is_range = any(other.text.startswith("rang") for other in phrase.tokens)
        if token.value == "to" and ahead.quantity and [other.text for other in phrase.tokens[-2:-1]] == ["of"]:
            is_range |= not any(other.value.startswith("trend:") for other in phrase.tokens)  # "a sodium of 130 to 134"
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
    pivot = max((at for at, other in enumerate(phrase.tokens) if other.value in PIVOTS), default=0)
    if (
        any(other.term for other in phrase.tokens[pivot:]) and token.assertions != named[-1].assertions
    ):  # "fever without cough"
        return _Boundary("," if pivot else "clause")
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
