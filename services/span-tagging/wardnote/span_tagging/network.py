"""A tagger in torch: made from an encoder, saved, loaded and run. Serving needs this only for its one conversion."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import torch
import transformers
from safetensors.torch import load_file, save
from torch.nn.utils.rnn import pad_sequence

from wardnote.core.artifact import encode
from wardnote.core.errors import InputError
from wardnote.models.hub import model_folder
from wardnote.models.quantisation import load_bitsandbytes
from wardnote.span_tagging.bio import label_names
from wardnote.span_tagging.manifest import MANIFEST, Adapter, AdapterShape, Manifest, read_manifest, weights_sha256
from wardnote.span_tagging.recurrent import RecurrentTagger, StateMemory
from wardnote.span_tagging.tagger import Tagger
from wardnote.span_tagging.windows import Floats, Integers, Segmenter, Windows

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_ADAPTER_FILE = "adapter.safetensors"
_WINDOWS_PER_BATCH = 16

# Every load would otherwise draw a progress bar and warn that the new head is untrained.
transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


@dataclass
class Network:
    model: Any
    tokenizer: Any
    windows: Windows
    adapter: Adapter | None
    least_confidence: float = 0

    def segmenter(self) -> Segmenter:
        return Segmenter(self.tokenizer.backend_tokenizer.to_str(), self.windows)

    def tagger(self) -> Tagger:
        return Tagger(self.segmenter(), self._logits, self.least_confidence)

    def remembering(self, memory: StateMemory) -> "Network":
        if isinstance(self.model, RecurrentTagger):
            self.model.memory = memory
        return self

    def merged(self) -> Any:
        """The model, with a LoRA adapter folded into it for good."""
        is_lora = self.adapter and self.adapter.shape.kind == "lora"
        return (self.model.merge_and_unload() if is_lora else self.model).eval()

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        if self.adapter:
            weights = {name: weight.detach().half().cpu() for name, weight in trained_weights(self.model).items()}
            (folder / _ADAPTER_FILE).write_bytes(save(weights))
        else:
            self.model.save_pretrained(folder)
            self.tokenizer.save_pretrained(folder)
        manifest = Manifest(
            categories=self.model.config.num_labels // 2,
            windows=self.windows,
            weights_sha256=weights_sha256(folder),
            adapter=self.adapter,
            least_confidence=self.least_confidence,
        )
        (folder / MANIFEST).write_bytes(msgspec.json.format(encode(manifest)) + b"\n")

    def _logits(self, windows: Sequence[Integers]) -> Iterator[Floats]:
        self.model.eval()
        for first in range(0, len(windows), _WINDOWS_PER_BATCH):
            batch = windows[first : first + _WINDOWS_PER_BATCH]
            with torch.no_grad():
                logits = self.model(**model_inputs(batch, self.tokenizer)).logits.float().cpu().numpy()
            yield from (row[: len(window)] for row, window in zip(logits, batch, strict=True))


def new_network(encoder: str, categories: int, windows: Windows, shape: AdapterShape | None, **config: Any) -> Network:
    """An encoder with dropout and an untrained linear head. With a shape, only that adapter and the head will learn."""
    folder = model_folder(encoder)
    names = dict(enumerate(label_names(categories)))
    model, tokenizer = load_encoder(transformers.AutoModelForTokenClassification, folder, id2label=names, **config)
    if windows.size > model.config.max_position_embeddings:
        raise InputError(f"{encoder} reads {model.config.max_position_embeddings} tokens, not {windows.size}")
    if shape is None:
        return Network(model, tokenizer, windows, None)
    adapter = Adapter(shape, encoder, weights_sha256(folder))
    if shape.kind == "recurrent":
        return Network(RecurrentTagger(model.base_model, shape.size).to(DEVICE), tokenizer, windows, adapter)

    from peft import LoraConfig, get_peft_model

    load_bitsandbytes()
    layers = model.base_model.named_modules(prefix=model.base_model_prefix)
    linear = [name for name, layer in layers if isinstance(layer, torch.nn.Linear)]
    lora = LoraConfig(task_type="TOKEN_CLS", r=shape.size, lora_alpha=shape.size, target_modules=linear)
    return Network(get_peft_model(model, lora), tokenizer, windows, adapter)


def load_network(folder: Path, **config: Any) -> Network:
    manifest = read_manifest(folder)
    if weights_sha256(folder) != manifest.weights_sha256:
        raise InputError(f"{folder}: the tagger's weights are missing or damaged")
    if manifest.adapter is None:
        model, tokenizer = load_encoder(transformers.AutoModelForTokenClassification, folder, **config)
        return Network(model, tokenizer, manifest.windows, None, manifest.least_confidence)
    encoder = manifest.adapter.encoder
    network = new_network(encoder, manifest.categories, manifest.windows, manifest.adapter.shape, **config)
    if network.adapter != manifest.adapter:
        raise InputError(f"{encoder}: its weights are not those that the tagger in {folder} was trained on")
    network.least_confidence = manifest.least_confidence
    saved = load_file(folder / _ADAPTER_FILE)
    for name, weight in trained_weights(network.model).items():
        weight.data.copy_(saved[name])
    return network


def load_encoder(head: Any, folder: Path, **config: Any) -> tuple[Any, Any]:
    """A model under one of transformers' heads, and its tokenizer."""
    model = head.from_pretrained(folder, dtype=torch.float32, ignore_mismatched_sizes=True, **config)
    return model.to(DEVICE), transformers.AutoTokenizer.from_pretrained(folder)


def trained_weights(model: Any) -> dict[str, torch.Tensor]:
    return {name: weight for name, weight in model.named_parameters() if weight.requires_grad}


def padded(rows: Sequence[Integers], filler: int) -> torch.Tensor:
    return pad_sequence([torch.from_numpy(row) for row in rows], batch_first=True, padding_value=filler).to(DEVICE)


def model_inputs(windows: Sequence[Integers], tokenizer: Any) -> dict[str, torch.Tensor]:
    ids = padded(windows, tokenizer.pad_token_id)
    return {"input_ids": ids, "attention_mask": (ids != tokenizer.pad_token_id).long()}
