"""The optimiser loop that taggers, pre-training and the refiner share. It resumes to the very same weights."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import torch
from transformers import get_scheduler

from wardnote.core.errors import InputError
from wardnote.models.precision import has_bfloat16
from wardnote.span_tagging.network import DEVICE, trained_weights
from wardnote.span_tagging.training.recipe import Decay

Progress = Callable[[str], None]
IGNORED = -100  # a label that no loss counts


class Schedule(msgspec.Struct, frozen=True):
    steps: int
    learning_rate: float
    warmup_steps: int
    decay: Decay = "cosine"
    weight_decay: float = 0.01
    checkpoint_every: int = 500
    seed: int = 0


def optimise(
    model: Any,
    loss_at: Callable[[int, np.random.Generator], torch.Tensor],
    schedule: Schedule,
    checkpoint: Path,
    progress: Progress,
    merit: Callable[[], float] | None = None,
) -> None:
    """Leaves the model at its checkpoint of highest merit, or at the last where there is no measure of merit."""
    weights = trained_weights(model)
    groups = [
        {"params": [weight for weight in weights.values() if weight.ndim > 1], "weight_decay": schedule.weight_decay},
        {"params": [weight for weight in weights.values() if weight.ndim <= 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, lr=schedule.learning_rate, fused=True)
    scheduler = get_scheduler(schedule.decay, optimiser, schedule.warmup_steps, schedule.steps)
    if checkpoint.is_file():
        state: dict[str, Any] = torch.load(checkpoint, map_location="cpu", weights_only=True)
        model.load_state_dict(state["weights"], strict=False)
        optimiser.load_state_dict(state["optimiser"])
        scheduler.load_state_dict(state["scheduler"])
        progress(f"resuming at step {state['step']}")
    else:
        # The starting weights compete too, so that going on from a trained model never ends with a worse one.
        state = {"step": 0, "merit": merit() if merit else 0.0, "best": _copied(weights)}

    for step in range(state["step"], schedule.steps):
        # Seeded step by step, so that no generator's state has to be saved.
        random = np.random.default_rng([schedule.seed, step])
        torch.manual_seed(int(random.integers(2**63)))
        model.train()
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=has_bfloat16(DEVICE)):
            loss = loss_at(step, random)
        if not loss.isfinite():
            raise InputError(f"training diverged at step {step + 1}; lower the learning rate")
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        scheduler.step()
        optimiser.zero_grad()

        if (done := step + 1) % schedule.checkpoint_every == 0 or done == schedule.steps:
            score = merit() if merit else float(done)
            progress(f"step {done}/{schedule.steps}: loss {loss.item():.3f}" + (f", score {score:.3f}" * bool(merit)))
            now = _copied(weights)
            if score >= state["merit"]:
                state |= {"merit": score, "best": now}
            state |= {"step": done, "weights": now}
            if done < schedule.steps:
                state |= {"optimiser": optimiser.state_dict(), "scheduler": scheduler.state_dict()}
                torch.save(state, unfinished := checkpoint.with_suffix(".part"))
                unfinished.replace(checkpoint)
    model.load_state_dict(state["best"], strict=False)
    model.eval()


def _copied(weights: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {name: weight.detach().cpu().clone() for name, weight in weights.items()}


def draw_batches(steps: int, size: int, main: int, extra: int, mix: float, seed: int) -> list[list[int]]:
    """Indices into `main` examples followed by `extra` ones, which fill a share `mix` of each batch on average."""
    random = np.random.default_rng(seed)

    def endless(first: int, count: int) -> Iterator[int]:
        while True:
            yield from (first + random.permutation(count)).tolist()

    from_main, from_extra = endless(0, main), endless(main, extra)
    is_extra = random.random((steps, size)) < (mix if extra else 0)
    return [[next(from_extra if chosen else from_main) for chosen in batch] for batch in is_extra]
