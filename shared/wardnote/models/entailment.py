"""A natural language inference model: how likely it is that a premise entails a hypothesis.

The first use converts it; later ones load the cached graph, without torch.
"""

import hashlib
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from wardnote.models.conversions import made_once
from wardnote.models.hub import fingerprint, model_folder
from wardnote.models.onnx_runtime import open_encoder

GRAPH = "model.onnx"
TOKENIZER = "tokenizer.json"
_CONVERSION_FORMAT = 1
_MAX_TOKENS = 512


class EntailmentModel:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._session = open_encoder(folder / GRAPH)
        self.probability = lru_cache(maxsize=1024)(self._probability)  # a text is checked again after each edit

    def _probability(self, premise: str, hypothesis: str) -> float:
        first, second = (self._tokenizer.encode(text, add_special_tokens=False) for text in (premise, hypothesis))
        if len(second) > _MAX_TOKENS // 2:
            return 0  # too little of the premise would be read
        first.truncate(_MAX_TOKENS - len(second) - self._tokenizer.num_special_tokens_to_add(True))
        pair = self._tokenizer.post_process(first, second)
        inputs = {"ids": pair.ids, "types": pair.type_ids}
        wanted = {each.name: np.array(inputs[each.name], np.int64) for each in self._session.get_inputs()}
        return float(self._session.run(None, wanted)[0])


def converted(name: str, cache_folder: Path, adapter: Path | None = None) -> Path:
    """The folder of the served form, made if need be. An `adapter` counts only for the model that it was made for."""
    source = model_folder(name)
    taught = hashlib.sha256(adapter.read_bytes()).hexdigest()[:16] if adapter else "plain"

    def fill(target: Path) -> None:
        from wardnote.models.entailment_conversion import convert

        convert(name, source, adapter, target)

    return made_once(cache_folder / "entailment" / f"{fingerprint(source)}-{taught}-{_CONVERSION_FORMAT}", fill)


@cache
def open_entailment_model(name: str, cache_folder: Path, adapter: Path | None = None) -> EntailmentModel:
    return EntailmentModel(converted(name, cache_folder, adapter))
