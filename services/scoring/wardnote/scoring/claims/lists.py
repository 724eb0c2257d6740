"""Pairs off two lists that run in parallel, as in "sodium and potassium were 138 and 4.4"."""

from wardnote.scoring.claims.tokens import Token

_PAIRS = (("test", "quantity"), ("quantity", "when"))


def paired(tokens: list[Token]) -> list[Token]:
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


def _run(tokens: list[Token], kinds: list[str], start: int) -> list[int]:
    """The positions of a list of tokens of one kind."""
    run = [start]
    for position in range(start + 1, len(tokens)):
        if kinds[position] == kinds[start] and position > run[-1] + 1:
            run.append(position)
        elif tokens[position].value not in (",", "and"):
            break
    return run
