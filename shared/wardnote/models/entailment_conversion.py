"""Turns an entailment model, with its adapter, into the form that is served: an ONNX graph of the same precision."""

import hashlib
import tempfile
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils.logging import disable_progress_bar

from wardnote.core.errors import InputError
from wardnote.models.entailment import GRAPH, TOKENIZER
from wardnote.models.onnx_runtime import onnxruntime
from wardnote.models.tracing import trace


class _Probability(torch.nn.Module):
    def __init__(self, model: Any, label: int, has_types: bool) -> None:
        super().__init__()
        self.model, self.label, self.has_types = model, label, has_types

    def forward(self, ids: torch.Tensor, types: torch.Tensor) -> Any:
        inputs = {"token_type_ids": types[None]} if self.has_types else {}
        return self.model(input_ids=ids[None], **inputs).logits[0].softmax(-1)[self.label]


def convert(name: str, folder: Path, adapter: Path | None, target: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(folder)
    (target / TOKENIZER).write_text(tokenizer.backend_tokenizer.to_str(), encoding="utf-8")
    pair = tokenizer.backend_tokenizer.encode("It rained all day.", "It was wet.")
    example = {"ids": torch.tensor(pair.ids), "types": torch.tensor(pair.type_ids)}
    with tempfile.TemporaryDirectory(dir=target) as scratch:
        has_types = "token_type_ids" in tokenizer.model_input_names
        trace(_load(name, folder, adapter, has_types), example, Path(scratch, GRAPH))
        _fold(Path(scratch, GRAPH), target / GRAPH)


def _load(name: str, folder: Path, adapter: Path | None, has_types: bool) -> _Probability:
    disable_progress_bar()
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager")
    labels = [index for index, label in model.config.id2label.items() if label.lower() == "entailment"]
    if not labels:
        raise InputError(f"{name}: not an entailment model: none of its labels is 'entailment'")
    if adapter:
        _merge(adapter, model)
    return _Probability(model, labels[0], has_types)


def _fold(source: Path, target: Path) -> None:
    """Computes the constant parts once, and puts the weights in a file of their own, which loads ten times as fast."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC  # fit for any processor
    options.optimized_model_filepath = str(target)
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights.bin")
    onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])


def identity(model: Any) -> str:
    """The same for a model under any name, and for no other fine-tuning of its encoder."""
    *_, last_matrix = (weight for weight in model.parameters() if weight.ndim == 2)
    return hashlib.sha256(last_matrix.detach().numpy().tobytes()).hexdigest()


def _merge(adapter: Path, model: Any) -> None:
    """It holds two thin factors, NAME.up and NAME.down, of the change to each layer's weights."""
    with safe_open(adapter, "pt") as file:
        if file.metadata()["model"] == identity(model):
            for name in {key.rpartition(".")[0] for key in file.keys()}:  # noqa: SIM118
                up, down = (file.get_tensor(f"{name}.{factor}").float() for factor in ("up", "down"))
                model.get_submodule(name).weight.data += up @ down
