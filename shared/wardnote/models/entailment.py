"""A natural language inference model: how likely it is that a premise entails a hypothesis."""

import threading
from functools import cache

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
        labels = [index for index, label in self._model.config.id2label.items() if label.lower() == "entailment"]
        if not labels:
            raise InputError(f"{name}: not an entailment model: none of its labels is 'entailment'")
        self._label = labels[0]
        self._lock = threading.Lock()  # a tokenizer cannot be used by two threads at once

    def probability(self, premise: str, hypothesis: str) -> float:
        import torch

        with self._lock, torch.inference_mode():
            if len(self._tokenizer(hypothesis).input_ids) > _MAX_TOKENS // 2:
                return 0  # a part of it would go unread
            inputs = self._tokenizer(
                premise, hypothesis, truncation="only_first", max_length=_MAX_TOKENS, return_tensors="pt"
            )
            return float(self._model(**inputs.to(self._model.device)).logits.softmax(-1)[0, self._label])


@cache
def open_entailment_model(name: str) -> EntailmentModel:
    return EntailmentModel(name)
