"""A natural language inference model: how likely it is that a premise entails a hypothesis."""

import hashlib
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from safetensors import safe_open

from wardnote.core.errors import InputError
from wardnote.models.hub import model_folder

_MAX_TOKENS = 512


class EntailmentModel:
    """With an `adapter`, if that was trained on this very model."""

    def __init__(self, name: str, adapter: Path | None = None) -> None:
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer
        from transformers.utils.logging import disable_progress_bar

        disable_progress_bar()
        folder = model_folder(name)
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self._model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).eval()
        if adapter:
            _merge(adapter, self._model)
        self._model.to("cuda" if torch.cuda.is_available() else "cpu")
        trim_positions(self._model)
        labels = [index for index, label in self._model.config.id2label.items() if label.lower() == "entailment"]
        if not labels:
            raise InputError(f"{name}: not an entailment model: none of its labels is 'entailment'")
        self._label = labels[0]
        self._lock = threading.Lock()  # a tokenizer cannot be used by two threads at once
        self.probability = lru_cache(maxsize=1024)(self._probability)  # a text is checked again after each edit

    def _probability(self, premise: str, hypothesis: str) -> float:
        import torch

        with self._lock, torch.inference_mode():
            if len(self._tokenizer(hypothesis).input_ids) > _MAX_TOKENS // 2:
                return 0  # a part of it would go unread
            inputs = self._tokenizer(
                premise, hypothesis, truncation="only_first", max_length=_MAX_TOKENS, return_tensors="pt"
            )
            return float(self._model(**inputs.to(self._model.device)).logits.softmax(-1)[0, self._label])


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


def trim_positions(model: Any) -> None:
    """Each layer of DeBERTa attends to 512 relative positions, though an input of n tokens has only 2n."""
    encoder = getattr(getattr(model, "deberta", None), "encoder", None)
    if encoder is None or not encoder.relative_attention:
        return

    def trim(attention: Any, inputs: tuple[Any, ...], options: dict[str, Any]) -> tuple[Any, Any]:
        middle = len(options["rel_embeddings"]) // 2
        attention.pos_ebd_size = reach = min(inputs[0].size(1), middle)
        return inputs, options | {"rel_embeddings": options["rel_embeddings"][middle - reach : middle + reach]}

    for layer in encoder.layer:
        layer.attention.self.register_forward_pre_hook(trim, with_kwargs=True)


@cache
def open_entailment_model(name: str, adapter: Path | None = None) -> EntailmentModel:
    return EntailmentModel(name, adapter)
