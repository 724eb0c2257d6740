"""Turns a trained tagger into the form that is served: one ONNX graph with 8-bit weights."""

import logging
from pathlib import Path
from typing import Any

import torch

from wardnote.models.tracing import trace
from wardnote.span_tagging.network import load_network
from wardnote.span_tagging.serving import GRAPH, TOKENIZER


class _LogitsOnly(torch.nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: torch.Tensor) -> Any:
        return self.model(input_ids=ids[None]).logits[0]


def convert(tagger: Path, target: Path) -> None:
    network = load_network(tagger, attn_implementation="eager")
    (target / TOKENIZER).write_text(network.tokenizer.backend_tokenizer.to_str(), encoding="utf-8")
    exact = target / "float32.onnx"
    trace(_LogitsOnly(network.merged().cpu()), {"ids": torch.arange(5, 12)}, exact)
    _quantize(exact, target / GRAPH)
    exact.unlink()


def _quantize(source: Path, target: Path) -> None:
    # Imported here, after `serving` has loaded the library with its usage reports off.
    from onnxruntime.quantization import quantize_dynamic

    disabled = logging.root.manager.disable
    logging.disable(logging.WARNING)  # its advice goes to the root logger
    try:
        # Without the reduced range, sums of 8-bit products overflow on processors that lack VNNI.
        quantize_dynamic(source, target, op_types_to_quantize=["MatMul", "LSTM"], per_channel=True, reduce_range=True)
    finally:
        logging.disable(disabled)
