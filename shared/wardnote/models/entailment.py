"""A natural language inference model: how likely it is that a premise entails a hypothesis."""

import threading
from functools import cache, lru_cache
from typing import Any

from wardnote.core.errors import InputError
from wardnote.models.hub import model_folder

_MAX_TOKENS = 512


class EntailmentModel:
    def __init__(self, name: str) -> None:
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer
        from transformers.utils.logging import disable_progress_bar

        disable_progress_bar()
        folder = model_folder(name)
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self._model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32).eval()
        self._model.to("cuda" if torch.cuda.is_available() else "cpu")
        _project_positions_once(self._model)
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


def _project_positions_once(model: Any) -> None:
    """Each layer of DeBERTa projects the same 512 positions anew for every input, much of a short one's cost."""
    import torch

    encoder = getattr(getattr(model, "deberta", None), "encoder", None)
    if encoder is None or not getattr(model.config, "share_att_key", False):
        return
    with torch.inference_mode():
        for attention in (layer.attention.self for layer in encoder.layer):
            positions = encoder.get_rel_embedding()[: attention.pos_ebd_size * 2].unsqueeze(0)
            keys, queries = attention.key_proj(positions), attention.query_proj(positions)
            attention.share_att_key = False
            attention.pos_key_proj = lambda _, keys=keys: keys
            attention.pos_query_proj = lambda _, queries=queries: queries


@cache
def open_entailment_model(name: str) -> EntailmentModel:
    return EntailmentModel(name)
