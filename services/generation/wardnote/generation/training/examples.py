"""Pairs as tokens, and the order and grouping in which they are trained."""

import random
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wardnote.core.pairs import Pair
from wardnote.generation.training.recipe import Recipe

Encoder = Callable[[str], list[int]]


class Example(NamedTuple):
    tokens: Sequence[int]  # the prompt, the completion and the end token
    prompt_length: int

    @property
    def completion(self) -> Sequence[int]:
        return self.tokens[self.prompt_length :]


def build_examples(
    pairs: Iterable[Pair], encode_prompt: Encoder, encode_target: Encoder, end_token: int, max_tokens: int
) -> tuple[list[Example], Counter[str]]:
    """The examples, and how many were dropped for each reason. A cut example would teach the model not to end."""
    examples = []
    dropped: Counter[str] = Counter()
    for pair in pairs:
        if not pair.source.strip() or not pair.target.strip():
            dropped["empty"] += 1
            continue
        prompt = encode_prompt(pair.source)
        tokens = [*prompt, *encode_target(pair.target.strip()), end_token]
        if len(tokens) > max_tokens:
            dropped["too_long"] += 1
        else:
            # An array, since the thesis's 550 million tokens would take 20 GB as lists.
            examples.append(Example(array("i", tokens), len(prompt)))
    return examples, dropped


def plan_steps(count: int, recipe: Recipe) -> list[list[int]]:
    """The indices of the examples of each optimiser step. It depends on the seed alone, so a run can be resumed."""

    def batches() -> Iterator[list[int]]:
        shuffler = random.Random(recipe.seed)
        while True:
            order = shuffler.sample(range(count), count)
            yield from (order[start : start + recipe.batch_size] for start in range(0, count, recipe.batch_size))

    return list(islice(batches(), recipe.max_steps or recipe.epochs * -(-count // recipe.batch_size)))


def pack(examples: Sequence[Example], capacity: int) -> list[list[Example]]:
    """Groups a step's examples into passes of at most `capacity` tokens. A longer example has a pass to itself."""
    passes: list[list[Example]] = []
    for example in sorted(examples, key=lambda example: -len(example.tokens)):
        for group in passes:
            if sum(len(member.tokens) for member in group) + len(example.tokens) <= capacity:
                group.append(example)
                break
        else:
            passes.append([example])
    return passes
