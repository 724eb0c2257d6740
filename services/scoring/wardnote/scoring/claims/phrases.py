"""Turns a sentence's tokens into phrases, each with its own claim."""

from wardnote.core.assertion import Assertion
from wardnote.scoring.claims.boundaries import cut
from wardnote.scoring.claims.lexicon import panel_keys, specialty_keys
from wardnote.scoring.claims.lists import paired, with_dates_together
from wardnote.scoring.claims.phrase import PIVOTS, Phrase, is_verb
from wardnote.scoring.claims.tokens import Token

_DEEDS = ("act:done", "act:started", "act:stopped", "act:ordered", "hypothetical")


def phrases_of(tokens: list[Token]) -> list[Phrase]:
    phrases = _merged(list(cut(with_dates_together(paired(_without_plain_brackets(tokens))))))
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
            if merged and (start := _value_of_earlier(phrase, merged[-1])):
                merged[-1].tokens += phrase.tokens[start:]
                del phrase.tokens[start:]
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


def _value_of_earlier(phrase: Phrase, earlier: Phrase) -> int:
    """Where the hemoglobin's "was 10.9" starts, in "hemoglobin after surgery was 10.9"."""
    start = next((position for position, token in enumerate(phrase.tokens) if is_verb(token)), 0)
    is_waiting = earlier.has_subject and not earlier.has_verb and not earlier.of_kind("quantity") and not earlier.link
    is_value = not any(token.term for token in phrase.tokens[start:])
    is_test = any(token.term and token.term.named("test") for token in earlier.tokens)
    return start if phrase.link and is_waiting and is_value and is_test else 0


def _is_label(label: Phrase, phrase: Phrase) -> bool:
    is_bare = label.has_subject and not label.of_kind("quantity") and not label.has_verb
    has_own_study = any(token.value in PIVOTS for token in phrase.tokens[1:]) and bool(phrase.tokens[0].term)
    return phrase.openers == {":"} and ((is_bare and not has_own_study) or label.about_stay)


def _completes(phrase: Phrase, earlier: Phrase, following: Phrase | None) -> bool:
    if phrase.link or not phrase.openers <= {",", ":", "(", ")", "clause"}:
        return False
    if len(earlier.tokens) == len(earlier.of_kind("term")) and (not earlier.link or "clause" in phrase.openers):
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
        and (following.has_subject or following.has_verb)
        and bool(phrase.openers - {","} or phrase.link)
    )


def _agent(tokens: list[Token]) -> Token | None:
    """The specialty of "urology placed a stent" and of "cardiology recommended apixaban"."""
    if len(tokens) < 3 or not any(token.term for token in tokens[2:]):
        return None
    first, verb = tokens[:2]
    is_active = verb.value in _DEEDS or verb.text == "felt"
    return first if is_active and first.term and first.term.keys & specialty_keys() else None


def _fill(phrase: Phrase) -> None:
    tokens = phrase.tokens
    pivot = next((position for position, token in enumerate(tokens) if token.value in PIVOTS), 0)
    found = any(token.term for token in tokens[pivot:])
    is_study = found and not any(token.quantity or token.term and token.term.is_drug for token in tokens[:pivot])
    is_panel = is_study and all(token.term.keys <= panel_keys() for token in tokens[:pivot] if token.term)
    if is_panel and any(token.term and token.term.named("test") for token in tokens[pivot:]):
        tokens[:pivot] = before = [
            token for token in tokens[:pivot] if not token.term
        ]  # it adds nothing to its results
        pivot = len(before)
    agent = None if pivot else _agent(tokens)
    for position, token in enumerate(tokens):
        if token is agent:
            continue
        if token.term and position < pivot and is_study:
            phrase.study.append(token.term)
            phrase.study_assertions |= token.assertions
        elif token.value == "growth":
            tokens[position] = Token("mark", token.text, "level:positive")
            phrase.take(tokens[position])
        else:
            phrase.take(token)
    is_value = phrase.claim.quantities and any(term.named("test") for term in phrase.claim.terms)
    if is_value and phrase.openers & {",", "(", "with"} and all(token.value != "negated" for token in tokens):
        phrase.claim.assertions -= {Assertion.NEGATED}  # "no leukocytosis (WBC 7.3)"
    phrase.claim.tokens = tokens
    phrase.claim.source = [agent.term] if agent and agent.term else phrase.study
    named = [
        position
        for position, token in enumerate(tokens)
        if token.term and token is not agent and (position >= pivot or not is_study)
    ]
    if named:
        phrase.leading, phrase.trailing = tokens[: named[0]], tokens[named[-1] + 1 :]
