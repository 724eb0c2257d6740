"""Cuts a sentence's tokens into phrases that have at most one subject and one value each."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from wardnote.core.assertion import Assertion
from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.lexicon import Term
from wardnote.scoring.claims.lists import paired, with_dates_together
from wardnote.scoring.claims.tokens import Token

_CONTENT = ("term", "mark", "quantity", "when")
_VERB_MARKS = ("act:", "stay:", "trend:", "course:")
_SAMPLES = ("culture", "fluid", "swab", "biops", "patholog", "drain", "discharge")
_SPANS_OF_TIME = ("days", "hours", "months")


@dataclass(slots=True, eq=False)
class Phrase:
    openers: set[str] = field(default_factory=set)  # the breaks before it, such as "," and "and"
    link: str = ""
    tokens: list[Token] = field(default_factory=list)
    # These are set once the phrase is whole.
    claim: Claim = field(default_factory=Claim)
    study: list[Term] = field(default_factory=list)
    study_assertions: frozenset[Assertion] = frozenset()
    leading: list[Token] = field(default_factory=list)  # what stands before its terms, and after them
    trailing: list[Token] = field(default_factory=list)

    def of_kind(self, kind: str) -> list[Token]:
        return [token for token in self.tokens if token.kind == kind]

    @property
    def is_empty(self) -> bool:
        return not any(token.kind in _CONTENT for token in self.tokens)

    @property
    def about_stay(self) -> bool:
        return any(token.value.startswith("stay:") for token in self.tokens)

    @property
    def names_drug(self) -> bool:
        return any(token.term and token.term.is_drug for token in self.tokens)

    @property
    def has_subject(self) -> bool:
        is_placed = [token.kind for token in self.tokens[:3]] == [
            "pronoun",
            "verb",
            "when",
        ]  # "he was in intensive care"
        return self.about_stay or bool(self.of_kind("term")) or (is_placed and self.tokens[2].value == "icu")

    @property
    def has_verb(self) -> bool:
        return any(map(_is_verb, self.tokens))

    @property
    def verb_first(self) -> bool:
        first = next((token for token in self.tokens if token.term or _is_verb(token)), None)
        return first is not None and not first.term

    @property
    def is_listed(self) -> bool:
        is_bare = not self.has_verb and not self.of_kind("quantity") and not self.of_kind("when")
        return not self.link and bool(self.openers) and self.openers <= {",", "and", "(", ")", ";" if is_bare else ","}

    @property
    def opening_times(self) -> list[Token]:
        """The times that stand before its subject and verb, and so may hold for the rest of the sentence."""
        end = next((at for at, token in enumerate(self.tokens) if token.term or _is_verb(token)), 0)
        return [
            token
            for token in self.tokens[:end]
            if token.when and token.when.label not in ("last", "baseline") and token.text.lower() != "emergency"
        ]

    def take(self, token: Token) -> None:
        claim = self.claim
        if token.term:
            claim.terms.append(token.term)
        elif token.quantity:
            claim.quantities.append(token.quantity)
        elif token.when:
            claim.whens = [*claim.whens, token.when]
        elif token.kind == "mark":
            claim.marks[token.value] = token.text
        claim.assertions |= token.assertions


def _is_verb(token: Token) -> bool:
    return token.kind == "verb" or token.value in ("pivot", "growth") or token.value.startswith(_VERB_MARKS)


def phrases_of(tokens: list[Token]) -> list[Phrase]:
    phrases = _merged(list(_cut(with_dates_together(paired(_without_plain_brackets(tokens))))))
    for phrase, following in zip(phrases, [*phrases[1:], Phrase()], strict=False):
        _fill(phrase)
        if not phrase.has_subject and "to" not in following.openers and any(t.value == "from" for t in phrase.tokens):
            phrase.openers.add("from")  # "1.1, down from 2.6"
    return phrases


def _without_plain_brackets(tokens: list[Token]) -> list[Token]:
    """Brackets that only hold a value or a time do not interrupt: "magnesium (1.4) was low"."""
    dropped: set[int] = set()
    opened = None
    for position, token in enumerate(tokens):
        if token.value == "(":
            opened = position
        elif token.value == ")" and opened is not None:
            inside = {inner.kind for inner in tokens[opened + 1 : position]}
            is_second_value = "quantity" in inside and any(
                outer.quantity for outer in tokens[max(opened - 1, 0) : opened]
            )
            if inside.isdisjoint({"term", "break", "link"}) and not is_second_value:
                dropped |= {opened, position}
            opened = None
    return [token for position, token in enumerate(tokens) if position not in dropped]


def _cut(tokens: list[Token]) -> Iterator[Phrase]:
    phrase = Phrase()
    for position, token in enumerate(tokens):
        following = [other for other in tokens[position + 1 : position + 8] if other.kind not in ("filler", "pronoun")]
        opener, link = _boundary(phrase, token, following)
        if opener or link:
            moved = _verb_of_next(phrase, token, following)
            if not phrase.is_empty:
                yield phrase
                phrase = Phrase()
            phrase.openers |= {opener} - {""}
            phrase.link = "cause then" if moved else link or phrase.link
            phrase.tokens += moved
        if token.kind not in ("break", "link") or token.value in ("pivot", "growth"):
            phrase.tokens.append(token)
    if not phrase.is_empty:
        yield phrase


def _boundary(phrase: Phrase, token: Token, following: list[Token]) -> tuple[str, str]:
    """The opener and the link with which a new phrase starts at this token. Both are empty if none does."""
    ahead = next((other for other in following if other.kind in ("term", "quantity", "when", "break")), None)
    if token.kind == "link":
        is_span = ahead is not None and ahead.quantity is not None and ahead.quantity.dimension in _SPANS_OF_TIME
        if is_span and token.value in ("for", "order after"):
            return "", ""
        leads_nowhere = (
            ahead is None or ahead.kind in ("when", "break") or (bool(phrase.tokens) and not phrase.has_subject)
        )
        return "", "" if token.value == "for" and leads_nowhere else token.value
    if token.kind == "break":
        last = phrase.tokens[-1] if phrase.tokens else token
        if (
            token.value == "with"
            and (last.value.startswith("trend:") or last.text.lower() == "controlled")
            and ahead
            and ahead.term
        ):
            return "", "cause after"
        # "Treated with heparin" is one phrase.
        goes_on = token.value == "with" and not phrase.is_empty and not phrase.has_subject
        return "" if goes_on or token.value in ("pivot", "growth") else token.value, ""
    if token.value in ("stay:arrived", "stay:admitted", "stay:moved") and phrase.of_kind("term"):
        return "clause", ""
    if token.value == "role:reason" and phrase.about_stay:
        return "with", ""
    named = phrase.of_kind("term")
    has_pivot = any(other.value in ("pivot", "growth") for other in phrase.tokens)
    if token.term and named and not has_pivot and token.assertions != named[-1].assertions:  # "fever without cough"
        return "clause", ""
    anchors = [other.term for other in phrase.tokens if other.term and other.term.is_anchor]
    if token.kind == "preposition" and ahead:
        if ahead.quantity and phrase.of_kind("quantity") and ahead.quantity.dimension not in _SPANS_OF_TIME:
            return "and" if any(other.text.startswith("rang") for other in phrase.tokens) else token.value, ""
        if ahead.when and ahead.when.label == "baseline" and phrase.of_kind("quantity"):
            return token.value, ""
        if ahead.term and ahead.term.is_drug and token.value == "to" and phrase.names_drug:
            return "", "order then"
        if ahead.term and token.value == "from" and _is_ailment(phrase):
            return "", "cause after"
        if ahead.term and token.value == "from" and any(other.value == "stay:died" for other in phrase.tokens):
            return "", "cause after"
    if token.term and token.term.is_anchor and any(token.term.keys.isdisjoint(other.keys) for other in anchors):
        return ",", ""
    return "", ""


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


def _merged(phrases: list[Phrase]) -> list[Phrase]:
    """Joins a phrase without a subject to the neighbour that it only completes."""
    merged: list[Phrase] = []
    waiting: Phrase | None = None
    for phrase, following in zip(phrases, [*phrases[1:], None], strict=False):
        if waiting:
            phrase.tokens = waiting.tokens + phrase.tokens
            phrase.openers, phrase.link = waiting.openers, waiting.link or phrase.link
            waiting = None
        if merged and _is_label(merged[-1], phrase):
            merged[-1].tokens += [*([Token("break", ":", "pivot")] if phrase.has_subject else []), *phrase.tokens]
        elif phrase.has_subject:
            merged.append(phrase)
        elif merged and _completes(phrase, merged[-1], following):
            merged[-1].tokens += phrase.tokens
        elif following and (
            _introduces(phrase, following) if merged else following.has_subject or not phrase.of_kind("quantity")
        ):
            waiting = phrase
        else:
            merged.append(phrase)
    return merged


def _is_label(label: Phrase, phrase: Phrase) -> bool:
    is_bare = label.has_subject and not label.of_kind("quantity") and not label.has_verb
    return phrase.openers == {":"} and (is_bare or label.about_stay)


def _completes(phrase: Phrase, earlier: Phrase, following: Phrase | None) -> bool:
    if phrase.link or not phrase.openers <= {",", ":", "(", ")", "clause"}:
        return False
    if not earlier.has_verb and not earlier.of_kind("quantity") and len(earlier.tokens) == len(earlier.of_kind("term")):
        return True
    clashes = any(phrase.of_kind(kind) and earlier.of_kind(kind) for kind in ("quantity", "when"))
    return not clashes and not phrase.has_verb and not (following and _introduces(phrase, following))


def _introduces(phrase: Phrase, following: Phrase) -> bool:
    """Such as the "and on 3 May," or the "home medicines:" before a subject."""
    if ":" in following.openers:
        return True
    only_times = not phrase.of_kind("quantity") and not phrase.of_kind("mark")
    return (
        only_times
        and following.openers == {","}
        and following.has_subject
        and bool(phrase.openers - {","} or phrase.link)
    )


def _fill(phrase: Phrase) -> None:
    tokens = phrase.tokens
    pivot = next((position for position, token in enumerate(tokens) if token.value in ("pivot", "growth")), 0)
    found = any(token.term for token in tokens[pivot:])
    is_study = found and not any(token.quantity or token.term and token.term.is_drug for token in tokens[:pivot])
    for position, token in enumerate(tokens):
        if token.term and position < pivot and is_study:
            phrase.study.append(token.term)
            phrase.study_assertions |= token.assertions
        elif token.value == "growth":
            tokens[position] = Token("mark", token.text, "level:positive")
            phrase.take(tokens[position])
        else:
            phrase.take(token)
    phrase.claim.source = phrase.study
    named = [position for position, token in enumerate(tokens) if token.term and (position >= pivot or not is_study)]
    if named:
        phrase.leading, phrase.trailing = tokens[: named[0]], tokens[named[-1] + 1 :]
