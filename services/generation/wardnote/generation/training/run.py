"""One training run, from a file of pairs to a standard peft adapter. Run again, it goes on from its checkpoint."""

import hashlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import torch
from transformers import AutoConfig, AutoTokenizer

from wardnote.core.artifact import decode, encode
from wardnote.core.draft import SectionName
from wardnote.core.errors import InputError
from wardnote.core.pairs import read_pairs
from wardnote.generation.getalp_prompts import Template
from wardnote.generation.training.card import RECORD_FILE, TrainingRecord, write_card
from wardnote.generation.training.examples import Example, build_examples, plan_steps
from wardnote.generation.training.learner import Learner, load_base
from wardnote.generation.training.recipe import Recipe
from wardnote.models.chat import ChatFormat
from wardnote.models.hub import model_folder

CHECKPOINT_FILE = "checkpoint.pt"


def train_adapter(
    task: SectionName,
    data: Path,
    model: str,
    out: Path,
    template: Template,
    recipe: Recipe,
    *,
    checkpoint_seconds: float = 120,
    on_step: Callable[[TrainingRecord], None] = lambda record: None,
) -> TrainingRecord:
    with data.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    folder = model_folder(model)
    examples, dropped = load_examples(data, folder, template, recipe.max_tokens)
    plan = plan_steps(len(examples), recipe)
    record = TrainingRecord(
        task=task,
        model=model,
        prompt=template,
        recipe=recipe,
        data_digest=digest,
        examples=len(examples),
        dropped=dropped,
        steps=len(plan),
    )
    record, state = _earlier_progress(out, record)
    if (out / RECORD_FILE).exists():
        return record

    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    learner = Learner(load_base(folder), recipe)
    if state:
        learner.restore(state)
    saved_at = time.monotonic()
    for step in range(len(record.losses), len(plan)):
        record = _take_step(learner, [examples[index] for index in plan[step]], record)
        if time.monotonic() - saved_at >= checkpoint_seconds or step == len(plan) - 1:
            _save_checkpoint(out, record, learner)
            saved_at = time.monotonic()
        on_step(record)

    # Otherwise the adapter would name this machine's cache as its base.
    learner.model.peft_config["default"].base_model_name_or_path = model
    learner.model.save_pretrained(out, save_embedding_layers=False)
    write_card(record, out)
    (out / CHECKPOINT_FILE).unlink()
    return record


def load_examples(
    data: Path, folder: Path, template: Template, max_tokens: int
) -> tuple[list[Example], dict[str, int]]:
    chat, tokenizer = ChatFormat(folder), AutoTokenizer.from_pretrained(folder)
    if tokenizer.eos_token_id is None:
        raise InputError(f"{folder}: its tokenizer has no end token, so it is not a model that writes text")
    limit = min(max_tokens, getattr(AutoConfig.from_pretrained(folder), "max_position_embeddings", max_tokens))
    examples, dropped = build_examples(
        read_pairs(data),
        lambda source: chat.encode(template.messages(source)),
        lambda target: tokenizer.encode(target, add_special_tokens=False, split_special_tokens=True),
        tokenizer.eos_token_id,
        limit,
    )
    if not examples:
        raise InputError(
            f"{data}: nothing to train on: {dropped['empty']} pairs have an empty source or target, and "
            f"{dropped['too_long']} are longer than {limit} tokens"
        )
    return examples, dict(dropped)


def _take_step(learner: Learner, batch: list[Example], record: TrainingRecord) -> TrainingRecord:
    start = time.perf_counter()
    loss = learner.step(batch, record.recipe.rate_at(len(record.losses), record.steps))
    return msgspec.structs.replace(
        record,
        losses=[*record.losses, loss],
        tokens=record.tokens + sum(len(example.tokens) for example in batch),
        seconds=record.seconds + time.perf_counter() - start,
    )


def _earlier_progress(out: Path, wanted: TrainingRecord) -> tuple[TrainingRecord, dict[str, Any] | None]:
    """How far this very run got before. Anything else in its folder is never overwritten."""
    state = None
    if (out / RECORD_FILE).exists():
        found = decode((out / RECORD_FILE).read_bytes(), TrainingRecord)
    elif (out / CHECKPOINT_FILE).exists():
        state = torch.load(out / CHECKPOINT_FILE, map_location="cpu", weights_only=True)
        found = decode(state["record"].encode(), TrainingRecord)
    elif any((out / name).exists() for name in ("adapter_config.json", "README.md", "loss.png")):
        raise InputError(f"{out}: holds files that the adapter's would replace; choose another folder")
    else:
        return wanted, None
    if not found.is_same_run(wanted):
        raise InputError(f"{out}: holds a run with other data, prompt or options; choose another folder, or delete it")
    return found, state


def _save_checkpoint(out: Path, record: TrainingRecord, learner: Learner) -> None:
    unfinished = out / f"{CHECKPOINT_FILE}.part"
    torch.save({"record": encode(record).decode(), **learner.state()}, unfinished)
    unfinished.replace(out / CHECKPOINT_FILE)
