"""A training step beside a plain peft loop, on the same 4-bit model and the same case reports."""

import argparse
import gzip
import json
import tempfile
from pathlib import Path

import torch
from peft import prepare_model_for_kbit_training
from torch.nn.utils.rnn import pad_sequence

from benchmarks.measure import DATA, best_seconds, report
from wardnote.generation.getalp_prompts import load_templates
from wardnote.generation.training.learner import Learner, add_adapter, load_base
from wardnote.generation.training.recipe import Recipe
from wardnote.generation.training.run import load_examples
from wardnote.models.hub import model_folder


class PlainLoop:
    """Padded batches and labels of -100. With `recompute`, as peft's guide to quantised training prepares a model."""

    def __init__(self, base, *, recompute, batch=4):
        from bitsandbytes.optim import AdamW8bit  # only after the base, whose loader keeps this import off the network

        if recompute:
            base = prepare_model_for_kbit_training(base, activation_checkpointing_kwargs={"use_reentrant": False})
        self.model, self.batch = add_adapter(base, Recipe()), batch
        self.optimiser = AdamW8bit([weight for weight in self.model.parameters() if weight.requires_grad], 2e-4)

    def step(self, examples):
        device = self.model.device
        for start in range(0, len(examples), self.batch):
            batch = examples[start : start + self.batch]
            inputs = {
                "input_ids": ([list(example.tokens) for example in batch], 0),
                "attention_mask": ([[1] * len(example.tokens) for example in batch], 0),
                "labels": ([[-100] * example.prompt_length + list(example.completion) for example in batch], -100),
            }
            padded = {
                name: pad_sequence(list(map(torch.tensor, rows)), True, filler).to(device)
                for name, (rows, filler) in inputs.items()
            }
            with torch.autocast("cuda", torch.bfloat16, enabled=device.type == "cuda"):
                loss = self.model(**padded, use_cache=False).loss
            (loss * len(batch) / len(examples)).backward()
        self.optimiser.step()
        self.optimiser.zero_grad()
        return loss.item()


def short_examples(folder, count):
    with gzip.open(DATA / "multiclinsum-en" / "gold-train.jsonl.gz") as lines, tempfile.TemporaryDirectory() as scratch:
        pairs = Path(scratch, "pairs.jsonl")
        rows = ({"source": row["text"], "target": row["summary"]} for row in map(json.loads, lines))
        pairs.write_text("\n".join(map(json.dumps, rows)))
        return load_examples(pairs, folder, load_templates(None)["hospital_course"], 600)[0][:count]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--examples", type=int, default=2)
    arguments = parser.parse_args()
    folder = model_folder(arguments.model)
    examples = short_examples(folder, arguments.examples)
    learner = Learner(load_base(folder), Recipe())
    usual, lean = (PlainLoop(load_base(folder), recompute=recompute) for recompute in (True, False))
    ours, *peers = best_seconds(
        lambda: learner.step(examples, 2e-4), lambda: usual.step(examples), lambda: lean.step(examples), rounds=1
    )
    tokens = sum(len(example.tokens) for example in examples)
    for peer, seconds in zip(("as its guide sets it up", "without recomputation"), peers, strict=True):
        speeds = (f"{tokens / time:.0f} tokens/s" for time in (ours, seconds))
        report(f"QLoRA step of {tokens} tokens, against peft {peer}", *speeds, seconds / ours)
