"""A recurrent adapter over a frozen encoder. It trains in minutes on a CPU: the encoder reads each window once."""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

_DROPOUT = 0.3
_HIDDEN_TOKENS = 0.1
_REMEMBERED_BYTES = 2**32


class Output(NamedTuple):
    logits: torch.Tensor


class StateMemory:
    """What frozen encoders made of each window. The taggers of one training run share it."""

    def __init__(self, room: int = _REMEMBERED_BYTES) -> None:
        self._states: dict[tuple[str, bytes], torch.Tensor] = {}
        self._room = room

    def recall(self, encoder: str, ids: torch.Tensor, read: Callable[[torch.Tensor], torch.Tensor]) -> torch.Tensor:
        key = (encoder, ids.cpu().numpy().tobytes())
        if (states := self._states.get(key)) is None:
            states = read(ids[None])[0].half()
            if self._room > 0:
                self._states[key] = states
                self._room -= states.nbytes
        return states


class RecurrentTagger(nn.Module):
    def __init__(self, encoder: Any, size: int) -> None:
        super().__init__()
        self.config = encoder.config
        self.encoder = encoder.requires_grad_(False)
        # Low layers know the word and its form, high ones its meaning in the sentence.
        self._layers = [round(self.config.num_hidden_layers * third / 3) for third in range(4)]
        self.projection = nn.Linear(len(self._layers) * self.config.hidden_size, 2 * size)
        self.recurrence = nn.LSTM(2 * size, size, bidirectional=True, batch_first=True)
        self.head = nn.Linear(2 * size, self.config.num_labels)
        self.memory = StateMemory(room=0)

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor | None = None) -> Output:
        if attention_mask is None:
            states = self._states(input_ids)
        else:
            unpadded = (ids[mask.bool()] for ids, mask in zip(input_ids, attention_mask, strict=True))
            windows = [self.memory.recall(self.config.name_or_path, ids, self._states) for ids in unpadded]
            states = pad_sequence(windows, batch_first=True).float()
        if self.training:
            # Whole tokens, and whole features across a window: cheaper than a draw for every value, and harder.
            tokens = nn.functional.dropout(states.new_ones(*states.shape[:2], 1), _HIDDEN_TOKENS)
            features = nn.functional.dropout(states.new_ones(len(states), 1, states.shape[2]), _DROPOUT)
            states = states * tokens * features
        projected = nn.functional.layer_norm(self.projection(states), [self.projection.out_features])
        read, _ = self.recurrence(projected)
        return Output(self.head(nn.functional.dropout(read, _DROPOUT, self.training)))

    def _states(self, ids: torch.Tensor) -> torch.Tensor:
        layers = self.encoder.eval()(input_ids=ids, output_hidden_states=True).hidden_states
        return torch.cat([layers[layer] for layer in self._layers], dim=-1)
