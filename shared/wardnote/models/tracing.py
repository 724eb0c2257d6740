"""Writes an encoder as an ONNX graph."""

import warnings
from pathlib import Path

import torch


def trace(module: torch.nn.Module, example: dict[str, torch.Tensor], graph: Path) -> None:
    """Each input is one unpadded sequence of tokens, of any length."""
    with warnings.catch_warnings(action="ignore"):  # the tracer's, about branches that such an input never takes
        torch.onnx.export(
            module.eval(),
            tuple(example.values()),
            graph,
            input_names=list(example),
            dynamic_axes={name: {0: "tokens"} for name in example},
            opset_version=17,
            dynamo=False,
        )
