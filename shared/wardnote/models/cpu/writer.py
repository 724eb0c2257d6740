"""The `local` writer on a CPU. Answers join and leave one running batch, and prefixes are kept between calls."""

import os
import threading
from collections import OrderedDict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from threadpoolctl import ThreadpoolController

from wardnote.core.errors import InputError
from wardnote.core.writer import Completion, Message, Prompt
from wardnote.models.adapters import Adapter, chosen
from wardnote.models.answers import answer_limit, completion
from wardnote.models.chat import ChatFormat
from wardnote.models.cpu.attention import Memory
from wardnote.models.cpu.decoding import Answer
from wardnote.models.cpu.network import Feed, LowRank, Network

_ROWS_A_PASS = 256
_MEMORY_BYTES = 2 * 2**30  # for the keys and values of a batch; one answer may pass it alone
_LARGEST_BATCH = 24
_PREFIXES_KEPT = 3


@dataclass
class _Running:
    answer: Answer
    memory: Memory


class CpuWriter:
    name = "local"

    def __init__(
        self, weights: Path, chat: ChatFormat, *, model: str, adapters: Mapping[str, Adapter], threads: int
    ) -> None:
        self.model = model
        self._chat = chat
        try:
            self._network = Network(weights, adaptable=bool(adapters), threads=threads)
        except (OSError, EOFError, ValueError, KeyError):
            raise InputError(f"{weights}: the converted model is damaged; delete this folder") from None
        self.context_tokens = self._network.shape.context
        self._adapters = {key: self._network.low_rank(adapter) for key, adapter in adapters.items()}
        self._no_adapter = self._network.low_rank(None)
        self._prefixes: OrderedDict[tuple[str | None, tuple[int, ...]], Memory] = OrderedDict()
        self._libraries = ThreadpoolController()
        self._lock = threading.Lock()

    def count_tokens(self, text: str) -> int:
        return self._chat.count_tokens(text)

    def write(self, prompts: Sequence[Prompt]) -> list[Completion]:
        answers = []
        for prompt in prompts:
            tokens = self._chat.encode(prompt.messages)
            answers.append(Answer(prompt, tokens, answer_limit(prompt, len(tokens), self.context_tokens), self._chat))
        # Attention has its own threads, and numpy's would spin on the cores that the products need.
        with self._lock, self._libraries.limit(limits=1, user_api="blas"):
            for key in dict.fromkeys(prompt.adapter for prompt in prompts):
                self._run([answer for answer in answers if answer.prompt.adapter == key and not answer.stopped], key)
        return [
            completion(a.prompt, a.text, ended=a.ended, prompt_tokens=a.prompt_tokens, generated_tokens=a.generated)
            for a in answers
        ]

    def _run(self, answers: list[Answer], key: str | None) -> None:
        adapter = self._no_adapter if key is None else chosen(self._adapters, key)
        shape = self._network.shape
        room = _MEMORY_BYTES // (8 * shape.layers * shape.key_heads * shape.head_width)
        # The longest go first, so that the batch stays full until near its end.
        waiting = deque(sorted(answers, key=lambda answer: -answer.limit))
        running: list[_Running] = []
        while waiting or running:
            while waiting and len(running) < _LARGEST_BATCH:
                prefix = self._prefix(waiting[0], key, adapter)
                needed = waiting[0].prompt_tokens - prefix.length + waiting[0].limit
                if running and needed + sum(entry.memory.capacity for entry in running) > room:
                    break
                running.append(_Running(waiting.popleft(), Memory(shape, needed, prefix if prefix.length else None)))
            running.sort(key=lambda entry: id(entry.memory.prefix))
            self._step(running, adapter)
            running = [entry for entry in running if not entry.answer.stopped]

    def _step(self, running: list[_Running], adapter: LowRank) -> None:
        """One pass: a token or more for each answer under way, and as much of the new prompts as there is room for."""
        rows_left = _ROWS_A_PASS
        work: list[tuple[_Running, Feed, list[int]]] = []
        for entry in running:
            unread = entry.answer.tokens[entry.memory.position :]
            if len(unread) == 1:
                guess = entry.answer.guess(entry.memory.position - entry.memory.length, _least_chance(len(running)))
                work.append((entry, Feed(entry.memory, unread + guess, 1 + len(guess)), guess))
            elif rows_left > 0:
                work.append((entry, Feed(entry.memory, unread[:rows_left], int(len(unread) <= rows_left)), []))
                rows_left -= len(unread)
        results = self._network.read([feed for _, feed, _ in work], adapter)
        for (entry, feed, guess), logits in zip(work, results, strict=True):
            if feed.predictions:
                entry.answer.advance(logits, guess)
                entry.memory.length -= entry.memory.position - (len(entry.answer.tokens) - 1)  # forgets wrong guesses

    def _prefix(self, answer: Answer, key: str | None, adapter: LowRank) -> Memory:
        """All that comes before the last message's text: the instruction and the examples."""
        *earlier, last = answer.prompt.messages
        without_text = self._chat.encode([*earlier, Message(last.role, "")])
        tokens = tuple(os.path.commonprefix([without_text, answer.tokens[: answer.prompt_tokens - 1]]))
        if (memory := self._prefixes.pop((key, tokens), None)) is None:
            while len(self._prefixes) >= _PREFIXES_KEPT:
                self._prefixes.popitem(last=False)
            memory = Memory(self._network.shape, len(tokens))
            for start in range(0, len(tokens), _ROWS_A_PASS):
                self._network.read([Feed(memory, tokens[start : start + _ROWS_A_PASS], 0)], adapter)
        self._prefixes[key, tokens] = memory
        return memory


def _least_chance(batch: int) -> float:
    """How likely a guess must be to pay for its row.

    A right guess saves a pass. In the time of one row, a pass costs about 3 for reading the weights, which the batch
    shares, and 0.15 for reading the answer's own memory.
    """
    return 1 / (1.15 + 3 / batch)
