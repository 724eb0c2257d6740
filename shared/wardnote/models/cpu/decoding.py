"""Greedy decoding of one answer, with guesses copied from its prompt.

A wording repeats much of its facts. Once the model is copying, the next tokens are guessed and checked in one pass.
A wrong guess costs time and never changes the text.
"""

import math
import re
from collections.abc import Sequence

import numpy as np

from wardnote.core.loops import has_loop
from wardnote.core.writer import Prompt
from wardnote.models.answers import LOOP_CHECK_INTERVAL
from wardnote.models.chat import ChatFormat
from wardnote.models.cpu.rotation import Floats

# How often the next token is the prompt's, after this many tokens that match it; measured on drafts.
_CHANCE_AFTER_MATCH = {8: 0.9, 4: 0.9, 2: 0.85, 1: 0.78}
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


class Answer:
    def __init__(self, prompt: Prompt, tokens: Sequence[int], limit: int, chat: ChatFormat) -> None:
        self.prompt, self.prompt_tokens, self.limit = prompt, len(tokens), limit
        self.tokens = list(tokens)  # the prompt's, then the answer's
        self.ended = False
        self.stopped = limit < 1
        self._chat = chat
        self._numbers = set(_NUMBER.findall(prompt.messages[-1].content))

    @property
    def generated(self) -> int:
        return len(self.tokens) - self.prompt_tokens

    @property
    def text(self) -> str:
        return self._chat.decode(self.tokens[self.prompt_tokens : len(self.tokens) - self.ended])

    def guess(self, source: int, least_chance: float) -> list[int]:
        """How the prompt, from token `source` on, continues the text's ending, for as far as that is likely right."""
        for length, chance in _CHANCE_AFTER_MATCH.items():
            starts = [source + start for start in _after_ending(self.tokens[source:], length)]
            starts = [start for start in starts if start < self.prompt_tokens]
            if len({self.tokens[start] for start in starts}) == 1:
                count = min(int(math.log(least_chance, chance)), self.limit - self.generated - 1)
                return self.tokens[starts[0] : starts[0] + count]
        return []

    def advance(self, logits: Floats, guess: Sequence[int]) -> None:
        """Takes a token from each row of logits, for as long as the guess that the row rests on was right."""
        for row, guessed in zip(logits, [*guess, None], strict=True):
            token = self._choose(row)
            self.tokens.append(token)
            self.ended = token in self._chat.end_tokens
            check = self.prompt.stop_on_loop and self.generated % LOOP_CHECK_INTERVAL == 0
            self.stopped = self.ended or self.generated >= self.limit or (check and has_loop(self.text))
            if self.stopped or token != guessed:
                return

    def _choose(self, logits: Floats) -> int:
        """Both penalties are defined as in transformers, and so cover the prompt too."""
        if (penalty := self.prompt.repetition_penalty) != 1:
            seen = logits[self.tokens]
            logits[self.tokens] = np.where(seen < 0, seen * penalty, seen / penalty)
        if size := self.prompt.no_repeat_ngram:
            logits[[self.tokens[start] for start in _after_ending(self.tokens, size - 1)]] = -np.inf
        best = int(logits.argmax())
        if not self.prompt.copies_numbers or self._copies_numbers(best):
            return best
        return next(filter(self._copies_numbers, np.argsort(-logits).tolist()), best)

    def _copies_numbers(self, token: int) -> bool:
        """Whether, with this token, each number in the answer is one of the prompt's or on its way to being one."""
        text = self._chat.decode([*self.tokens[self.prompt_tokens :], token])
        may_go_on = token not in self._chat.end_tokens
        return all(
            number[0] in self._numbers
            or (
                may_go_on
                and (rest := text[number.start() :]).removesuffix(".") == number[0]
                and any(whole.startswith(rest) for whole in self._numbers)
            )
            for number in _NUMBER.finditer(text)
        )


def _after_ending(tokens: Sequence[int], length: int) -> list[int]:
    """The positions that follow an earlier occurrence of the last `length` tokens."""
    array = np.array(tokens)
    positions = np.arange(length, len(array))
    for back in range(1, min(length, len(array)) + 1):
        positions = positions[array[positions - back] == array[-back]]
    return list(positions.tolist())
