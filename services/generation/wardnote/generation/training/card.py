"""What a finished run leaves beside its adapter: a record, a plot of the loss and a model card."""

from pathlib import Path

import msgspec
import numpy as np
from matplotlib.figure import Figure

from wardnote.core.artifact import Artifact, encode
from wardnote.core.draft import SectionName
from wardnote.generation.getalp_prompts import Template
from wardnote.generation.training.recipe import Recipe

RECORD_FILE = "training.json"


class TrainingRecord(Artifact, frozen=True, kw_only=True):
    task: SectionName
    model: str
    prompt: Template
    recipe: Recipe
    data_digest: str
    examples: int
    dropped: dict[str, int]
    steps: int
    losses: list[float] = []
    tokens: int = 0
    seconds: float = 0.0

    def progress(self) -> str:
        speed = self.tokens / self.seconds
        return f"step {len(self.losses)} of {self.steps}: loss {self.losses[-1]:.3f}, {speed:.0f} tokens a second"

    def is_same_run(self, other: "TrainingRecord") -> bool:
        return msgspec.structs.replace(self, losses=other.losses, tokens=other.tokens, seconds=other.seconds) == other


def write_card(record: TrainingRecord, folder: Path) -> None:
    _plot_loss(record.losses).savefig(folder / "loss.png", dpi=120)
    (folder / "README.md").write_text(_card(record), encoding="utf-8")
    # Last, since it marks the run as finished.
    (folder / RECORD_FILE).write_bytes(encode(record))


def _plot_loss(losses: list[float]) -> Figure:
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    steps = np.arange(1, len(losses) + 1)
    window = max(1, min(100, len(losses) // 5))
    axes.plot(steps, losses, ".", alpha=0.4, label="each step")
    axes.plot(steps[window - 1 :], np.convolve(losses, np.ones(window) / window, "valid"), label=f"mean of {window}")
    axes.set(xlabel="step", ylabel="loss for a completion token")
    axes.legend()
    return figure


def _card(record: TrainingRecord) -> str:
    facts = {
        "examples": record.examples,
        "dropped, too long": record.dropped.get("too_long", 0),
        "dropped, empty": record.dropped.get("empty", 0),
        "steps": record.steps,
        "tokens": record.tokens,
        "first and last loss": f"{record.losses[0]:.3f}, {record.losses[-1]:.3f}",
        **{name.replace("_", " "): value for name, value in msgspec.to_builtins(record.recipe).items() if value},
    }
    rows = "\n".join(f"| {name} | {value} |" for name, value in facts.items())
    return f"""---
library_name: peft
base_model: {msgspec.json.encode(record.model).decode()}
---

# Adapter for the {record.task.replace("_", " ")}

**This adapter may hold patient data.** A model can repeat the text it was trained on. Protect this folder as you do
the records themselves, and do not publish or upload it. PhysioNet's agreement forbids sharing a model trained on MIMIC
outside PhysioNet. The base model's licence applies too.

Its text can be wrong. wardnote checks each sentence against the record, and a clinician must review and sign the draft.

    wardnote draft SOURCE --strategy getalp --model {record.model} --adapter {record.task}=THIS_FOLDER

It was trained with QLoRA on the base in 4 bits (NF4), with loss on the completion and its end token only.
`{RECORD_FILE}` holds its prompt and every step's loss. It carries no scores: they depend on the form in which it is
served, so measure that form with `wardnote experiment`.

| Training | |
|---|---|
{rows}

![Loss at each step](loss.png)
"""
