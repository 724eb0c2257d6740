"""How an adapter is trained. The defaults are those of the thesis's appendix C."""

from typing import Annotated

import msgspec

Positive = Annotated[int, msgspec.Meta(gt=0)]


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rank: Positive = 16
    alpha: Positive = 16
    batch_size: Positive = 16  # examples in one optimiser step, however many passes they take
    learning_rate: Annotated[float, msgspec.Meta(gt=0, le=1)] = 2e-4
    warmup_steps: Annotated[int, msgspec.Meta(ge=0)] = 5
    epochs: Positive = 1
    max_steps: Positive | None = None  # replaces `epochs`
    weight_decay: Annotated[float, msgspec.Meta(ge=0)] = 0.01
    max_tokens: Positive = 15_000
    seed: Annotated[int, msgspec.Meta(ge=0, lt=2**32)] = 3407

    def rate_at(self, step: int, steps: int) -> float:
        """A linear rise, then a linear fall. No step has a rate of 0, so that even a run of one step learns."""
        if step < self.warmup_steps:
            return self.learning_rate * (step + 1) / self.warmup_steps
        return self.learning_rate * (steps - step) / (steps - self.warmup_steps)
