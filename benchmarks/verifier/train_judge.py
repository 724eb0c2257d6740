"""Rebuilds the adapter that teaches the entailment model to read excerpts of a record.

    python -m benchmarks.verifier.train_judge services/scoring/wardnote/scoring/data/judge.safetensors

It learns from the questions that the second reading asks about the sentences in `sentences/development`.
"""

import argparse
import random
from pathlib import Path
from unittest.mock import patch

import torch
from peft import LoraConfig, get_peft_model
from peft.tuners.lora import Linear
from safetensors.torch import save_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from benchmarks.verifier.planted_errors import SETTINGS, entries_by_stay
from wardnote.core.artifact import FORMAT
from wardnote.models.entailment_conversion import identity
from wardnote.models.hub import model_folder
from wardnote.models.quantisation import load_bitsandbytes
from wardnote.scoring.verify import verify
from wardnote.span_tagging.training.loop import Schedule, optimise

DEVELOPMENT = Path(__file__).with_name("sentences") / "development"
BATCH, LEARNING_RATE, RANK = 16, 6e-4, 8
RUNS = ((0, 1), (2,))  # the seed of each pass of each run
LONGEST = 224  # tokens


def questions(stay, lines):
    asked = []
    with patch("wardnote.scoring.verify.open_judge", lambda _: lambda *question: asked.append(question)):
        verify("\n".join(line.split(": ", 1)[1] for line in lines), stay.log, stay.document, SETTINGS)
    return asked


def examples():
    return [
        (*question, truth == "true")
        for path in sorted(DEVELOPMENT.rglob("sentences.yaml"))
        for stay, lines in entries_by_stay(path)
        for truth in lines
        for question in questions(stay, lines[truth])
    ]


def batches(examples, seed):
    """Of like length, so that little is padding."""
    chance = random.Random(seed)
    ordered = sorted(examples, key=lambda example: len(example[0] + example[1]) + chance.gauss(0, 20))
    made = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    return chance.sample(made, len(made))


def trim_positions(model):
    """Each layer of DeBERTa attends to 512 relative positions, though an input of n tokens has only 2n."""
    encoder = getattr(getattr(model, "deberta", None), "encoder", None)
    if encoder is None or not encoder.relative_attention:
        return

    def trim(attention, inputs, options):
        middle = len(options["rel_embeddings"]) // 2
        attention.pos_ebd_size = reach = min(inputs[0].size(1), middle)
        return inputs, options | {"rel_embeddings": options["rel_embeddings"][middle - reach : middle + reach]}

    for layer in encoder.layer:
        layer.attention.self.register_forward_pre_hook(trim, with_kwargs=True)


def train(plan, seed, checkpoint):
    """The factors of one adapter, and the identity of the model that they change."""
    folder = model_folder(SETTINGS.entailment_model)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    base = AutoModelForSequenceClassification.from_pretrained(
        folder, dtype=torch.float32, hidden_dropout_prob=0, attention_probs_dropout_prob=0
    )
    trim_positions(base)
    load_bitsandbytes()
    torch.manual_seed(seed)
    model = get_peft_model(base, LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules=r".*layer\..*(_proj|dense)"))
    label = base.config.label2id["entailment"]

    def loss_at(step, _):
        premises, sentences, truths = map(list, zip(*plan[step], strict=True))
        inputs = tokenizer(
            premises, sentences, truncation="only_first", max_length=LONGEST, padding=True, return_tensors="pt"
        )
        logits = model(**inputs).logits.float()
        odds = logits[:, label] - logits.index_fill(1, torch.tensor(label), -torch.inf).logsumexp(1)
        return torch.nn.functional.binary_cross_entropy_with_logits(odds, torch.tensor(truths, dtype=torch.float32))

    schedule = Schedule(len(plan), LEARNING_RATE, len(plan) // 20, "linear", checkpoint_every=25)
    optimise(model, loss_at, schedule, checkpoint, lambda message: print(message, flush=True))
    factors = {}
    for name, layer in base.named_modules():
        if isinstance(layer, Linear):
            factors[f"{name}.down"] = layer.lora_A["default"].weight.half()
            factors[f"{name}.up"] = (layer.lora_B["default"].weight * layer.scaling["default"]).half()
    return factors, identity(base)


def mean(adapters):
    """Set side by side, the factors multiply to the mean of the changes, which errs less than a single run."""
    return {
        key: torch.cat([each[key] for each in adapters])
        if key.endswith(".down")
        else torch.cat([each[key] / len(adapters) for each in adapters], 1)
        for key in adapters[0]
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out, learned_from = parser.parse_args().out, examples()
    print(f"{len(learned_from)} questions, {sum(truth for *_, truth in learned_from)} of them true", flush=True)
    adapters, checkpoints = [], [out.with_suffix(f".{seeds[0]}.checkpoint") for seeds in RUNS]
    for seeds, checkpoint in zip(RUNS, checkpoints, strict=True):
        plan = [batch for seed in seeds for batch in batches(learned_from, seed)]
        factors, model = train(plan, seeds[0], checkpoint)
        adapters.append(factors)
    save_file(mean(adapters), out, {"format": str(FORMAT), "model": model})
    for checkpoint in checkpoints:  # only now, so that a resumed command does not repeat a finished run
        checkpoint.unlink(missing_ok=True)
