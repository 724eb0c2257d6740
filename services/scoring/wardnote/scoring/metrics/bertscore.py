"""BERTScore as the Discharge Me scorer sets it up: DistilBERT's fourth block, no IDF, rescaled by its baseline."""

from collections.abc import Sequence

import torch
from transformers import AutoModel, AutoTokenizer, logging

from wardnote.models.hub import model_folder
from wardnote.models.precision import has_bfloat16
from wardnote.scoring.metrics.overlap import f1

_BLOCKS = 4
_BASELINE = 0.6014007
_MAX_PIECES = 512
_AVERAGES_OUT = 128  # pieces; from this length on, bfloat16 moves a score by well under the tolerance of 0.001


class BertScore:
    def __init__(self, model: str) -> None:
        folder = model_folder(model)
        logging.set_verbosity_error()  # it would list each weight of the blocks that are left out on purpose
        logging.disable_progress_bar()
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self._encoder = AutoModel.from_pretrained(folder, num_hidden_layers=_BLOCKS, dtype=torch.float32)
        self._encoder.to("cuda" if torch.cuda.is_available() else "cpu")

    @torch.inference_mode()
    def __call__(self, reference: str, generated: str) -> float:
        pieces = self._tokenizer([reference.strip(), generated.strip()], truncation=True, max_length=_MAX_PIECES)
        raw = 0.0
        if all(len(text) > 2 for text in pieces["input_ids"]):
            device, shortest = self._encoder.device, min(map(len, pieces["input_ids"]))
            is_halved = device.type == "cpu" and has_bfloat16(device) and shortest >= _AVERAGES_OUT
            with torch.autocast("cpu", torch.bfloat16, enabled=is_halved):
                expected, written = map(self._embed, pieces["input_ids"])
            similarity = written @ expected.T
            # [CLS] and [SEP] can be a piece's best match, but are not scored themselves.
            raw = f1(similarity[1:-1].amax(1).mean().item(), similarity[:, 1:-1].amax(0).mean().item())
        return (raw - _BASELINE) / (1 - _BASELINE)

    def _embed(self, pieces: Sequence[int]) -> torch.Tensor:
        # One text at a time: there is no padding to compute, and its activations stay in the processor's cache.
        states = self._encoder(torch.tensor([pieces], device=self._encoder.device)).last_hidden_state[0]
        return torch.nn.functional.normalize(states, dim=1)
