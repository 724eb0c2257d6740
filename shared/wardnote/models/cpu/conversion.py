"""Converts a model's weights for the engine, once, into the user's cache."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from safetensors import SafetensorError, safe_open

from wardnote.core.errors import InputError
from wardnote.models.conversions import made_once
from wardnote.models.cpu.rotation import Floats, rotate
from wardnote.models.hub import fingerprint, read_json

Weights = dict[str, Any]  # arrays, by the name of their module

FORMAT = 1
PRODUCTS = {
    "q_proj": "self_attn", "k_proj": "self_attn", "v_proj": "self_attn", "o_proj": "self_attn",
    "gate_proj": "mlp", "up_proj": "mlp", "down_proj": "mlp",
}  # fmt: skip
# Without VNNI, x86 adds pairs of products in 16 bits, which full 8-bit weights would overflow: 2 * 255 * 64 < 2**15.
_LARGEST_WEIGHT = 64


class Shape(msgspec.Struct, frozen=True):
    layers: int
    heads: int
    key_heads: int
    head_width: int
    context: int
    epsilon: float
    frequencies: list[float]  # of the rotary position embedding


def can_convert(folder: Path) -> bool:
    config = read_json(folder / "config.json")
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    return (
        config.get("model_type") in ("llama", "mistral")
        and config.get("hidden_act", "silu") == "silu"
        and rope.get("rope_type", rope.get("type", "default")) in ("default", "linear", "llama3")
        and not any(config.get(key) for key in ("attention_bias", "mlp_bias", "quantization_config"))
        and any(folder.glob("model*.safetensors"))
    )


def conversion_path(folder: Path, cache: Path) -> Path:
    return cache / "writer" / f"{fingerprint(folder)}-format{FORMAT}"


def converted(folder: Path, cache: Path) -> Path:
    """The folder of converted weights."""
    try:
        return made_once(conversion_path(folder, cache), lambda target: _convert(folder, target))
    except (SafetensorError, KeyError) as error:
        raise InputError(f"{folder}: cannot convert the model's weights: {error!r}") from None


def _convert(folder: Path, target: Path) -> None:
    from transformers import AutoConfig
    from transformers.models.llama.modeling_llama import LlamaRotaryEmbedding

    config = AutoConfig.from_pretrained(folder)
    frequencies = LlamaRotaryEmbedding(config).inv_freq.tolist()
    shape = Shape(
        layers=config.num_hidden_layers,
        heads=config.num_attention_heads,
        key_heads=config.num_key_value_heads,
        head_width=2 * len(frequencies),
        context=min(filter(None, (config.max_position_embeddings, getattr(config, "sliding_window", None)))),
        epsilon=config.rms_norm_eps,
        frequencies=frequencies,
    )
    (target / "shape.json").write_bytes(msgspec.json.encode(shape))

    read = _weight_reader(folder)
    for layer in range(shape.layers):
        path = f"model.layers.{layer}"
        tensors = {norm: read(f"{path}.{norm}") for norm in ("input_layernorm", "post_attention_layernorm")}
        for product, block in PRODUCTS.items():
            tensors |= _quantised(product, read(f"{path}.{block}.{product}"))
        _save(tensors, target / f"layer{layer}")
    embedding = read("model.embed_tokens")
    np.save(target / "embedding.npy", embedding.astype(np.float16))
    head = embedding if config.tie_word_embeddings else read("lm_head")
    _save({"norm": read("model.norm"), **_quantised("lm_head", head)}, target / "head")


def _save(weights: Weights, folder: Path) -> None:
    folder.mkdir()
    for name, weight in weights.items():
        np.save(folder / f"{name}.npy", weight)


def read_weights(folder: Path) -> Weights:
    """Mapped, not read: ONNX Runtime packs the large ones straight from their files."""
    return {file.stem: np.load(file, mmap_mode="r") for file in folder.iterdir()}


def _weight_reader(folder: Path) -> Callable[[str], Floats]:
    """Opens a file for each weight, so that the whole model is never in memory."""
    opened: dict[Path, Any] = {file: safe_open(file, "pt") for file in folder.glob("model*.safetensors")}
    files = {name: file for file in opened for name in opened[file].keys()}  # noqa: SIM118

    def read(module: str) -> Floats:
        with safe_open(files[f"{module}.weight"], "pt") as file:
            return np.array(file.get_tensor(f"{module}.weight").float().numpy())

    return read


def _quantised(name: str, weight: Floats) -> Weights:
    rotated = rotate(weight)
    scale = np.maximum(np.abs(rotated).max(axis=1) / _LARGEST_WEIGHT, np.finfo(np.float32).tiny)
    rotated /= scale[:, None]
    return {name: np.ascontiguousarray(np.rint(rotated, out=rotated).astype(np.int8).T), f"{name}.scale": scale}
