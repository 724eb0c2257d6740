"""Reads peft adapters from disk, and refuses one that would not run."""

import json
import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from wardnote.core.errors import InputError

T = TypeVar("T")

_WEIGHTS = "adapter_model.safetensors"
_LORA_MATRIX = re.compile(
    r"base_model\.model\.model\.layers\.(\d+)\.(?:self_attn|mlp)\.(\w+_proj)\.lora_([AB])\.weight"
)
# With any of these, an adapter is more than a scaled product of two matrices.
_VARIANTS = ("use_dora", "rank_pattern", "alpha_pattern", "layer_replication", "alora_invocation_tokens", "use_qalora")


def chosen(adapters: Mapping[str, T], key: str) -> T:
    if key not in adapters:
        raise InputError(f"no adapter is set for {key}")
    return adapters[key]


def misfit(folder: Path) -> InputError:
    return InputError(f"{folder}: this adapter does not fit the model; give the model that it was trained on")


class Adapter:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder).expanduser().absolute()
        try:
            self._config: dict[str, Any] = json.loads((self.folder / "adapter_config.json").read_bytes())
            self._names = list(safe_open(self.folder / _WEIGHTS, "numpy").keys())  # type: ignore[no-untyped-call]
        except (OSError, ValueError, SafetensorError):
            raise InputError(
                f"{folder}: not a peft adapter: it needs a whole adapter_config.json and {_WEIGHTS}"
            ) from None
        if not self._names:
            raise InputError(f"{folder}: this adapter has no weights")

    @property
    def is_plain_lora(self) -> bool:
        return (
            self._config.get("peft_type") == "LORA"
            and not any(map(self._config.get, _VARIANTS))
            and all(map(_LORA_MATRIX.fullmatch, self._names))
        )

    def matrices(self) -> dict[tuple[int, str], NDArray[np.float32]]:
        """Of a plain LoRA, by layer and a name like "q_proj_A". It adds `rows @ A @ B` to a product."""
        rank = self._config["r"]
        scale = self._config["lora_alpha"] / (math.sqrt(rank) if self._config.get("use_rslora") else rank)
        matrices = {}
        with safe_open(self.folder / _WEIGHTS, "pt") as file:  # numpy has no bfloat16
            for match in filter(None, map(_LORA_MATRIX.fullmatch, self._names)):
                layer, product, side = match.groups()
                matrix = file.get_tensor(match[0]).float().T * (scale if side == "B" else 1)
                matrices[int(layer), f"{product}_{side}"] = matrix.contiguous().numpy()
        return matrices
