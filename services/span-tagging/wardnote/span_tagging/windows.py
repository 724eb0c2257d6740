"""Cuts a note into overlapping windows of tokens, and merges what a model says of each."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]

LINE_MARK = "¶"
_SPECIAL_TOKENS = 2  # one opens a window and one closes it
_LINE_END = re.compile(r"\r(?!\n)|[\n\f\v\x85\u2028\u2029]")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Windows(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    size: Annotated[int, msgspec.Meta(ge=8)] = 512
    training_stride: Annotated[int, msgspec.Meta(ge=1)] = 384
    stride: Annotated[int, msgspec.Meta(ge=1)] = 256
    # BERT's tokenizers drop line breaks, though in a list or a terse note they are the only punctuation.
    line_marks: bool = False

    def __post_init__(self) -> None:
        if max(self.stride, self.training_stride) > self.room:
            raise ValueError(f"a stride over {self.room} would leave tokens out")

    @property
    def room(self) -> int:
        return self.size - _SPECIAL_TOKENS


class Tokens(NamedTuple):
    ids: Integers
    first_pieces: Integers  # for each word, the index of its first token
    starts: Integers  # for each word, its offsets in the text
    ends: Integers

    def spread(self, word_values: Integers) -> Integers:
        """Gives each token its word's value."""
        return np.repeat(word_values, np.diff(self.first_pieces, append=len(self.ids)))


class Segmenter:
    def __init__(self, tokenizer_json: str, windows: Windows) -> None:
        self.windows = windows
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._tokenizer.encode_special_tokens = True  # "[SEP]" in a note is text
        self._opening, self._closing = self._tokenizer.encode("").ids

    def tokens(self, text: str) -> Tokens:
        # One character for another, so that offsets hold.
        text = _SURROGATE.sub("\ufffd", text)
        text = _LINE_END.sub(LINE_MARK if self.windows.line_marks else "\n", text)
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        offsets = np.array(encoding.offsets, dtype=np.int64).reshape(-1, 2)
        words = np.array(encoding.word_ids, dtype=np.int64)
        first_pieces = np.flatnonzero(np.diff(words, prepend=-1))
        last_pieces = np.flatnonzero(np.diff(words, append=-1))
        return Tokens(
            np.array(encoding.ids, dtype=np.int64), first_pieces, offsets[first_pieces, 0], offsets[last_pieces, 1]
        )

    def cuts(self, count: int, stride: int) -> list[slice]:
        """Windows that cover `count` tokens. The last ends with the text, so that it too is full."""
        last = max(count - self.windows.room, 0)
        starts = [*range(0, last, stride), last] if count else []
        return [slice(start, min(start + self.windows.room, count)) for start in starts]

    def framed(self, ids: Integers) -> Integers:
        return np.concatenate(([self._opening], ids, [self._closing]))


def centre_weights(size: int) -> Floats:
    """Otter's weight for each position of a window."""
    from_centre = (np.arange(size) - size / 2) / (size / 2 + 1)
    return np.array(np.exp(-(from_centre**2)), dtype=np.float32)


def merge_windows(cuts: Sequence[slice], logits: Iterable[Floats], size: int) -> Floats:
    """Each token's label probabilities: the mean over its windows, weighted towards their centres."""
    weights = centre_weights(size)[1:, None]
    total = np.zeros((0, 0), dtype=np.float32)
    for cut, framed in zip(cuts, logits, strict=True):
        if not total.size:
            total = np.zeros((cuts[-1].stop, framed.shape[1]), dtype=np.float32)
        scores = framed[1:-1]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        total[cut] += odds / odds.sum(axis=1, keepdims=True) * weights[: len(odds)]
    total /= total.sum(axis=1, keepdims=True)
    return total
