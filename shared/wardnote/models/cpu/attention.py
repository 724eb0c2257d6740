"""Attention over a ragged batch, in which many sequences continue one shared prefix."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from wardnote.models.cpu.conversion import Shape
from wardnote.models.cpu.rotation import Floats


class Memory:
    """The keys and values of the tokens that a sequence has read, after those of its prefix."""

    def __init__(self, shape: Shape, capacity: int, prefix: "Memory | None" = None) -> None:
        self.keys, self.values = np.empty((2, shape.layers, shape.key_heads, capacity, shape.head_width), np.float32)
        self.capacity, self.prefix = capacity, prefix
        self.length = 0

    @property
    def position(self) -> int:
        return self.length + (self.prefix.length if self.prefix else 0)


@dataclass(frozen=True)
class Span:
    """The rows of a batch that belong to one sequence."""

    memory: Memory
    start: int
    end: int


def turn(vectors: Floats, cosine: Floats, sine: Floats) -> Floats:
    """The rotary position embedding of vectors that lie along the last axis."""
    halves = vectors.reshape(*vectors.shape[:-1], 2, -1)
    return (halves * cosine + halves[..., ::-1, :] * sine).reshape(vectors.shape)


def attend(spans: list[Span], layer: int, heads: slice, queries: Floats, keys: Floats, values: Floats) -> Floats:
    """Stores the new keys and values, and attends. Arrays are (key heads, tokens, width), for these heads only.

    Queries and the result have a third axis, for the query heads that share a key head.
    """
    mixed = np.empty_like(queries)
    peak, total = np.empty((2, *queries.shape[:3], 1), np.float32)
    for span in spans:
        rows, memory = slice(span.start, span.end), span.memory
        end = memory.length + span.end - span.start
        own_keys, own_values = memory.keys[layer, heads, :end], memory.values[layer, heads, :end]
        own_keys[:, memory.length :], own_values[:, memory.length :] = keys[:, rows], values[:, rows]
        mixed[:, rows], peak[:, rows], total[:, rows] = _partial(queries[:, rows], own_keys, own_values, causal=True)

    # A prefix is read once for all the sequences that continue it, and the two softmaxes are joined.
    for prefix, neighbours in groupby(spans, key=lambda span: span.memory.prefix):
        if prefix:
            group = list(neighbours)
            rows = slice(group[0].start, group[-1].end)
            shared = _partial(queries[:, rows], prefix.keys[layer, heads], prefix.values[layer, heads], causal=False)
            highest = np.maximum(peak[:, rows], shared[1])
            own_share, prefix_share = np.exp(peak[:, rows] - highest), np.exp(shared[1] - highest)
            mixed[:, rows] = mixed[:, rows] * own_share + shared[0] * prefix_share
            total[:, rows] = total[:, rows] * own_share + shared[2] * prefix_share
    mixed /= total
    return mixed


def _partial(queries: Floats, keys: Floats, values: Floats, *, causal: bool) -> tuple[Floats, Floats, Floats]:
    """Attention not yet divided by its total: the weighted values, the highest score, and the total."""
    heads, tokens, group, width = queries.shape
    scores = (queries.reshape(heads, -1, width) @ keys.swapaxes(1, 2)).reshape(heads, tokens, group, -1)
    if causal and tokens > 1:
        scores[..., -tokens:] += np.triu(np.full((tokens, tokens), -np.inf, np.float32), 1)[:, None]
    peak = scores.max(axis=-1, keepdims=True)
    scores -= peak
    np.exp(scores, out=scores)
    mixed = scores.reshape(heads, tokens * group, -1) @ values
    return mixed.reshape(queries.shape), peak, scores.sum(axis=-1, keepdims=True)
