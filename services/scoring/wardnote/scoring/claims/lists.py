"""Lists within a sentence: two that run in parallel, and lists of dates."""

from dataclasses import replace

from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.times import When
from wardnote.scoring.claims.tokens import Token

_PAIRS = (("test", "quantity"), ("quantity", "when"))


def paired(tokens: list[Token]) -> list[Token]:
    """Pairs off "sodium and potassium were 138 and 4.4"."""
    kinds = ["test" if token.term and token.term.named("test") else token.kind for token in tokens]
    for start, kind in enumerate(kinds):
        first = _run(tokens, kinds, start)
        gap = next((at for at in range(first[-1] + 1, len(tokens)) if kinds[at] not in ("verb", "filler")), None)
        if len(first) < 2 or gap is None or (kind, kinds[gap]) not in _PAIRS:
            continue
        second = _run(tokens, kinds, gap)
        if len(second) == len(first):
            pairs = [
                [Token("break", ",", ","), tokens[one], tokens[other]] for one, other in zip(first, second, strict=True)
            ]
            between = tokens[first[-1] + 1 : gap]
            head = [*tokens[:start], tokens[start], *between, tokens[gap]]
            return [*head, *(token for pair in pairs[1:] for token in pair), *tokens[second[-1] + 1 :]]
    return tokens


def with_dates_together(tokens: list[Token]) -> list[Token]:
    """Takes the breaks out of "3, 4 and 6 March", so that the dates stay in one phrase."""
    kinds = ["date" if token.when and token.when.is_date else token.kind for token in tokens]
    runs = [_run(tokens, kinds, start) for start, kind in enumerate(kinds) if kind == "date"]
    inside = {position for run in runs for position in range(run[0], run[-1]) if position not in run}
    return [token for position, token in enumerate(tokens) if position not in inside]


def by_date(claim: Claim) -> list[Claim]:
    """What is said of several dates is claimed of each, except that a count is of them all."""
    dates = [when for when in claim.whens if when.is_date]
    if len(dates) < 2:
        return [claim]
    others = [when for when in claim.whens if when not in dates]
    is_result = any(term.named("test") for term in claim.terms)
    counts = [
        quantity for quantity in claim.quantities if quantity.dimension in ("", "count", "unit") and not is_result
    ]
    rest = [quantity for quantity in claim.quantities if quantity not in counts]
    each = [replace(claim, whens=[*others, date], quantities=rest, marks=dict(claim.marks)) for date in dates]
    any_of = When(
        dates[0].text, " ".join(date.label for date in dates), tuple(w for date in dates for w in date.windows)
    )
    return [*each, replace(claim, whens=[*others, any_of])] if counts else each


def _run(tokens: list[Token], kinds: list[str], start: int) -> list[int]:
    """The positions of a list of tokens of one kind."""
    run = [start]
    for position in range(start + 1, len(tokens)):
        if kinds[position] == kinds[start] and position > run[-1] + 1:
            run.append(position)
        elif tokens[position].value not in (",", "and"):
            break
    return run
