"""A 4-bit model with a LoRA adapter, and the optimiser step that trains it."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import psutil
import torch
from peft import LoraConfig, get_peft_model
from transformers.modeling_layers import GradientCheckpointingLayer

from wardnote.core.errors import WardnoteError
from wardnote.generation.training.examples import Example, pack
from wardnote.generation.training.layers import allow_packing, fuse_lora
from wardnote.generation.training.recipe import Recipe
from wardnote.models.transformers_writer import load_network

# Tokens in a pass. Past these, a longer pass is no faster and only takes memory.
_CAPACITY = {"cpu": 1_536, "cuda": 8_192}
_MEMORY_SHARE = 0.7
_MAX_GRADIENT_NORM = 1.0


def load_base(folder: Path) -> Any:
    """Just as the writer loads it with `four_bit`."""
    return load_network(folder, four_bit=True)


def add_adapter(base: Any, recipe: Recipe) -> Any:
    torch.manual_seed(recipe.seed)
    # In Llama and Mistral the linear layers are the thesis's seven: q, k, v, o, gate, up and down.
    lora = LoraConfig(r=recipe.rank, lora_alpha=recipe.alpha, target_modules="all-linear", task_type="CAUSAL_LM")
    return get_peft_model(base, lora).train()


class Learner:
    def __init__(self, base: Any, recipe: Recipe) -> None:
        from bitsandbytes.optim import AdamW8bit  # only after the base, whose loader keeps this import off the network

        self._packs = allow_packing(base)
        base.activation_checkpointing_enable()
        base.disable_input_require_grads()
        self.model = add_adapter(base, recipe)
        fuse_lora(self.model)
        self._layers = [layer for layer in base.modules() if isinstance(layer, GradientCheckpointingLayer)]
        self._weights = {name: weight for name, weight in self.model.named_parameters() if weight.requires_grad}
        self._optimiser = AdamW8bit(self._weights.values(), recipe.learning_rate, weight_decay=recipe.weight_decay)
        on_gpu = base.device.type == "cuda"
        self._free_bytes = torch.cuda.mem_get_info()[0] if on_gpu else psutil.virtual_memory().available

    def step(self, examples: Sequence[Example], learning_rate: float) -> float:
        """Learns from one batch, and returns its mean loss for a completion token."""
        loss = self._accumulate_within_memory(examples)
        norm = torch.nn.utils.clip_grad_norm_(self._weights.values(), _MAX_GRADIENT_NORM)
        if not math.isfinite(loss + norm.item()):
            raise WardnoteError("training diverged: the loss is not finite; lower --learning-rate")
        for group in self._optimiser.param_groups:
            group["lr"] = learning_rate
        self._optimiser.step()
        self._optimiser.zero_grad()
        return loss

    def accumulate_gradients(self, examples: Sequence[Example]) -> float:
        # Divided by the whole batch's count, so that the result does not depend on how the batch was packed.
        scored_tokens = sum(len(example.completion) for example in examples)
        total = 0.0
        for group in pack(examples, _CAPACITY[self.model.device.type] if self._packs else 0):
            self._recompute_what_does_not_fit(group)
            loss = self._summed_loss(group) / scored_tokens
            loss.backward()
            total += loss.item()
        return total

    def state(self) -> dict[str, Any]:
        weights = {name: weight.detach() for name, weight in self._weights.items()}
        return {"weights": weights, "optimiser": self._optimiser.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["weights"], strict=False)
        self._optimiser.load_state_dict(state["optimiser"])

    def _accumulate_within_memory(self, examples: Sequence[Example]) -> float:
        while True:
            try:
                return self.accumulate_gradients(examples)
            except torch.OutOfMemoryError:
                if all(layer.gradient_checkpointing for layer in self._layers):
                    raise WardnoteError("the GPU has too little memory; free it, or lower --max-tokens") from None
                # The estimate was too low, or another program took memory: keep less from now on.
                self._free_bytes //= 2
                self._optimiser.zero_grad()

    def _summed_loss(self, group: Sequence[Example]) -> Any:
        tokens: list[int] = []
        positions: list[int] = []
        predicting: list[int] = []  # the places whose next token belongs to a completion
        for example in group:
            predicting += range(len(tokens) + example.prompt_length - 1, len(tokens) + len(example.tokens) - 1)
            positions += range(len(example.tokens))
            tokens += example.tokens
        row, position_row, places = (
            torch.tensor(values, device=self.model.device) for values in (tokens, positions, predicting)
        )
        packing = {"example_lengths": [len(example.tokens) for example in group]} if self._packs else {}
        # The prompt, nine tenths of an example, never reaches the output layer.
        logits = self.model(
            input_ids=row[None], position_ids=position_row[None], logits_to_keep=places, use_cache=False, **packing
        ).logits[0]
        return torch.nn.functional.cross_entropy(logits.float(), row[places + 1], reduction="sum")

    def _recompute_what_does_not_fit(self, group: Sequence[Example]) -> None:
        """Keeps the activations of as many layers as memory holds. The others are computed again going back."""
        config = self.model.config
        inner_size = getattr(config, "intermediate_size", 4 * config.hidden_size)
        # What a layer saves for a token: two norms in float32, attention's inputs and output, and the gated MLP.
        token_bytes = 16 * config.hidden_size + self.model.dtype.itemsize * (8 * config.hidden_size + 4 * inner_size)
        layer_bytes = token_bytes * sum(len(example.tokens) for example in group)
        logit_bytes = 12 * config.vocab_size * sum(len(example.completion) for example in group)
        kept = (_MEMORY_SHARE * self._free_bytes - logit_bytes) // layer_bytes
        for depth, layer in enumerate(reversed(self._layers)):
            layer.gradient_checkpointing = depth >= kept
