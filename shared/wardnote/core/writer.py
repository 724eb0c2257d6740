"""What generation needs from a language model, wherever it runs."""

from collections.abc import Sequence
from typing import Literal, Protocol

import msgspec


class Message(msgspec.Struct, frozen=True):
    role: Literal["system", "user", "assistant"]
    content: str


class Prompt(msgspec.Struct, frozen=True):
    messages: tuple[Message, ...]
    max_tokens: int
    adapter: str | None = None  # a key of the `adapters` setting
    repetition_penalty: float = 1.0
    no_repeat_ngram: int = 0
    stop_on_loop: bool = True
    copies_numbers: bool = False  # an engine may refuse any number that the last message lacks


class Completion(msgspec.Struct, frozen=True):
    text: str
    finished: bool  # the model ended by itself, not at a limit or in a loop
    prompt_tokens: int
    generated_tokens: int


class Writer(Protocol):
    name: str
    model: str
    context_tokens: int

    def count_tokens(self, text: str) -> int: ...

    def write(self, prompts: Sequence[Prompt]) -> list[Completion]:
        """Greedy completions, in the order of the prompts."""
        ...
