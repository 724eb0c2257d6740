"""One pass of the model over new tokens from several sequences."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from wardnote.models.adapters import Adapter, misfit
from wardnote.models.cpu import graphs
from wardnote.models.cpu.attention import Memory, Span, attend, turn
from wardnote.models.cpu.conversion import PRODUCTS, Shape, read_weights
from wardnote.models.cpu.rotation import Floats

LowRank = list[dict[str, Floats]]  # for each layer, an adapter's two matrices for each product


@dataclass(frozen=True)
class Feed:
    memory: Memory
    tokens: Sequence[int]
    predictions: int  # logits are wanted for this many of the last tokens


class Network:
    def __init__(self, folder: Path, *, adaptable: bool, threads: int) -> None:
        self.shape = shape = msgspec.json.decode((folder / "shape.json").read_bytes(), type=Shape)
        self._embedding = np.load(folder / "embedding.npy", mmap_mode="r")
        self._head = graphs.head(read_weights(folder / "head"), shape, threads=threads)
        self._layers = []
        for layer in range(shape.layers):
            weights = read_weights(folder / f"layer{layer}")
            stages = (graphs.before_attention, graphs.after_attention)
            self._layers.append([stage(weights, shape, adaptable=adaptable, threads=threads) for stage in stages])
        self._product_sizes = {product: weights[product].shape for product in PRODUCTS}
        share = -(-shape.key_heads // min(threads, 8))  # more threads would mostly wait for the interpreter's lock
        self._head_groups = [slice(first, first + share) for first in range(0, shape.key_heads, share)]
        self._pool = ThreadPoolExecutor(len(self._head_groups))

    def read(self, feeds: Sequence[Feed], adapter: LowRank | None = None) -> list[Floats]:
        """Appends each feed's tokens to its memory, and gives the logits that it asked for."""
        ends = np.cumsum([len(feed.tokens) for feed in feeds]).tolist()
        spans = [Span(feed.memory, end - len(feed.tokens), end) for feed, end in zip(feeds, ends, strict=True)]
        wanted = [row for feed, end in zip(feeds, ends, strict=True) for row in range(end - feed.predictions, end)]
        positions = np.concatenate([feed.memory.position + np.arange(len(feed.tokens)) for feed in feeds])
        angles = np.outer(positions, self.shape.frequencies)[:, None, None, None]
        cosine, sine = np.cos(angles).astype(np.float32), (np.sin(angles) * [[-1], [1]]).astype(np.float32)

        hidden = self._embedding[np.concatenate([feed.tokens for feed in feeds])].astype(np.float32)
        for layer, (before, after) in enumerate(self._layers):
            low_rank = adapter[layer] if adapter else {}
            attended = self._attend(spans, layer, before(hidden=hidden, **low_rank), cosine, sine)
            if layer == self.shape.layers - 1:
                # The other rows have left their keys and values, and nothing more of them is used.
                hidden, attended = hidden[wanted or [0]], attended[wanted or [0]]
            [hidden] = after(hidden=hidden, attended=attended, **low_rank)
        for feed in feeds:
            feed.memory.length += len(feed.tokens)
        logits = self._head(hidden=hidden)[0] if wanted else hidden
        return np.split(logits, np.cumsum([feed.predictions for feed in feeds]))[:-1]

    def low_rank(self, adapter: Adapter | None) -> LowRank:
        """Both matrices for every product; those that the adapter lacks have rank 0."""
        matrices = adapter.matrices() if adapter else {}
        layers: LowRank = [{} for _ in range(self.shape.layers)]
        for number, layer in enumerate(layers):
            for product, (inputs, outputs) in self._product_sizes.items():
                down = layer[f"{product}_A"] = matrices.pop((number, f"{product}_A"), np.zeros((inputs, 0), np.float32))
                up = layer[f"{product}_B"] = matrices.pop((number, f"{product}_B"), np.zeros((0, outputs), np.float32))
                if adapter and (len(down), down.shape[1], up.shape[1]) != (inputs, len(up), outputs):
                    raise misfit(adapter.folder)
        if adapter and matrices:
            raise misfit(adapter.folder)
        return layers

    def _attend(self, spans: list[Span], layer: int, projected: list[Floats], cosine: Floats, sine: Floats) -> Floats:
        tokens, width = len(cosine), self.shape.head_width
        queries, keys, values = (part.reshape(tokens, self.shape.key_heads, -1, width) for part in projected)
        result = np.empty_like(queries)

        def attend_with(heads: slice) -> None:
            turned = turn(queries[:, heads], cosine, sine) * np.float32(width**-0.5)
            parts = (turned, turn(keys[:, heads], cosine, sine)[:, :, 0], values[:, heads, 0])
            result[:, heads] = attend(spans, layer, heads, *(part.swapaxes(0, 1) for part in parts)).swapaxes(0, 1)

        list(self._pool.map(attend_with, self._head_groups))
        return result.reshape(tokens, -1)
