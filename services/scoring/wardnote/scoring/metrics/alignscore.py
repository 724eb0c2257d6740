"""AlignScore in its `nli_sp` mode, from the authors' checkpoint, without their training code."""

import pickle
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer

from wardnote.core.errors import InputError
from wardnote.core.word_tokens import punkt_sentences
from wardnote.models.hub import model_folder

_GROUP_WORDS = 350
_MAX_TOKENS = 512
_BATCH = 8


def sentence_groups(reference: str) -> list[str]:
    sentences = punkt_sentences(reference) or [""]
    size = max(1, len(sentences) // (len(reference.split()) // _GROUP_WORDS + 1))
    return [" ".join(sentences[start : start + size]) for start in range(0, len(sentences), size)]


class AlignScore:
    def __init__(self, checkpoint: Path, encoder: str) -> None:
        try:
            weights = torch.load(checkpoint, map_location="cpu", weights_only=True)["state_dict"]
            folder = model_folder(encoder)
            self._encoder = AutoModel.from_config(AutoConfig.from_pretrained(folder)).eval()
            self._encoder.load_state_dict({name: weights[f"base_model.{name}"] for name in self._encoder.state_dict()})
            self._head = weights["tri_layer.weight"], weights["tri_layer.bias"]
        except (OSError, EOFError, LookupError, RuntimeError, pickle.UnpicklingError) as error:
            cause = error.strerror if isinstance(error, OSError) else f"not an AlignScore checkpoint for {encoder}"
            raise InputError(f"{checkpoint}: {cause}") from None
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self._encoder.to("cuda" if torch.cuda.is_available() else "cpu")

    @torch.inference_mode()
    def __call__(self, reference: str, generated: str) -> float:
        claims = punkt_sentences(generated)
        if not claims:
            return 0.0  # the official scorer stops with an error
        pairs = [(group, claim) for group in sentence_groups(reference) for claim in claims]
        aligned = torch.cat([self._aligned(pairs[start : start + _BATCH]) for start in range(0, len(pairs), _BATCH)])
        return aligned.view(-1, len(claims)).amax(0).mean().item()

    def _aligned(self, pairs: list[tuple[str, str]]) -> torch.Tensor:
        groups, claims = map(list, zip(*pairs, strict=True))
        longest_claim = max(map(len, self._tokenizer(claims, add_special_tokens=False)["input_ids"]))
        has_room = longest_claim + self._tokenizer.num_special_tokens_to_add(pair=True) < _MAX_TOKENS
        truncation = "only_first" if has_room else "longest_first"
        batch = self._tokenizer(
            groups, claims, truncation=truncation, max_length=_MAX_TOKENS, padding=True, return_tensors="pt"
        )
        pooled = self._encoder(**batch.to(self._encoder.device)).pooler_output.cpu()
        return torch.nn.functional.linear(pooled, *self._head).softmax(1)[:, 0]
