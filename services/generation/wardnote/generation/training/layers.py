"""Two faster forms of what peft and transformers compute. Neither changes a weight's name or a result."""

from functools import partial
from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward

# In these, attention is all that mixes positions, so examples that it keeps apart cannot affect one another.
_PACKABLE = {"llama", "mistral", "qwen2", "qwen3"}


class _QuantisedLora(torch.autograd.Function):
    """x W' + s x A' B', added in place: peft's version goes over the whole output three more times each way."""

    @staticmethod
    def forward(context: Any, x: Tensor, down: Tensor, up: Tensor, base: Any, scale: float) -> Tensor:
        rows = x.flatten(0, -2)
        down, up = down.to(x.dtype), (up * scale).to(x.dtype)
        narrow = rows @ down.T
        context.save_for_backward(rows, narrow, down, up)
        context.base, context.scale = base, scale
        result = torch.nn.functional.linear(x, _dense(base, x.dtype), base.bias)
        result.flatten(0, -2).addmm_(narrow, up.T)
        return result

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        rows, narrow, down, up = context.saved_tensors
        wide = gradient.flatten(0, -2)
        of_narrow = wide @ up
        of_x = None
        if context.needs_input_grad[0]:
            of_x = (wide @ _dense(context.base, wide.dtype)).addmm_(of_narrow, down).view(*gradient.shape[:-1], -1)
        return of_x, (of_narrow.T @ rows).float(), (wide.T @ narrow).float() * context.scale, None, None


def _dense(base: Any, dtype: torch.dtype) -> Tensor:
    from bitsandbytes.functional import dequantize_4bit

    weight: Tensor = dequantize_4bit(base.weight.data, base.weight.quant_state)
    return weight.to(dtype)


def _lora_forward(layer: Any, x: Tensor) -> Tensor:
    down, up = layer.lora_A["default"].weight, layer.lora_B["default"].weight
    result: Tensor = _QuantisedLora.apply(x, down, up, layer.base_layer, layer.scaling["default"])  # type: ignore[no-untyped-call]
    return result


def fuse_lora(model: Any) -> None:
    from peft.tuners.lora.bnb import Linear4bit

    for layer in model.modules():
        if isinstance(layer, Linear4bit):
            layer.forward = partial(_lora_forward, layer)


def _packed_attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, _mask: None, *, example_lengths: list[int], **options: Any
) -> tuple[Tensor, None]:
    """Causal attention within each example. With no mask, PyTorch can use its flash kernel."""
    pieces = zip(*(states.split(example_lengths, dim=2) for states in (query, key, value)), strict=True)  # type: ignore[no-untyped-call]
    return torch.cat([sdpa_attention_forward(module, *piece, None, **options)[0] for piece in pieces], dim=1), None


def allow_packing(model: Any) -> bool:
    """Makes the model take several examples in one row, given `example_lengths`, if its architecture allows."""
    if model.config.model_type not in _PACKABLE or getattr(model.config, "sliding_window", None):
        return False
    AttentionInterface.register("packed_examples", _packed_attention)
    model.set_attn_implementation("packed_examples")
    return True
