"""Domain-adaptive pre-training: masked language modelling that mostly hides the words of decisions."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForMaskedLM

from wardnote.models.hub import model_folder
from wardnote.span_tagging.bio import OUTSIDE
from wardnote.span_tagging.documents import Document
from wardnote.span_tagging.network import load_encoder, model_inputs, padded
from wardnote.span_tagging.training.fine_tuning import labelled_windows
from wardnote.span_tagging.training.loop import IGNORED, Progress, Schedule, draw_batches, optimise
from wardnote.span_tagging.training.recipe import Pretraining
from wardnote.span_tagging.windows import Integers, Segmenter, Windows


def masked_positions(labels: Integers, settings: Pretraining, random: np.random.Generator) -> Integers:
    """A share of a window's tokens: most from inside entities, as far as those go, and the rest from anywhere."""
    text, entities = np.flatnonzero(labels != IGNORED), np.flatnonzero(labels > OUTSIDE)
    count = max(1, round(settings.masked * len(text)))
    inside = random.permutation(entities)[: round(settings.in_entities * count)]
    return np.concatenate((inside, random.permutation(np.setdiff1d(text, inside))[: count - len(inside)]))


def pretrain(
    encoder: str,
    documents: Sequence[Document],
    windows: Windows,
    settings: Pretraining,
    target: Path,
    checkpoint: Path,
    progress: Progress,
) -> None:
    torch.manual_seed(0)
    model, tokenizer = load_encoder(AutoModelForMaskedLM, model_folder(encoder))
    examples = labelled_windows(Segmenter(tokenizer.backend_tokenizer.to_str(), windows), documents)
    batches = draw_batches(settings.steps, settings.batch_size, len(examples), 0, 0, seed=0)

    def loss_at(step: int, random: np.random.Generator) -> torch.Tensor:
        inputs, targets = [], []
        for ids, labels in (examples[index] for index in batches[step]):
            positions = masked_positions(labels, settings, random)
            targets.append(np.full_like(ids, IGNORED))
            targets[-1][positions] = ids[positions]
            # BERT's own corruption: eight in ten are masked, one is replaced and one is kept.
            fate, strangers = random.random(len(positions)), random.integers(len(tokenizer), size=len(positions))
            inputs.append(ids.copy())
            inputs[-1][positions] = np.select(
                [fate < 0.8, fate < 0.9], [tokenizer.mask_token_id, strangers], ids[positions]
            )
        answers = padded(targets, IGNORED)
        asked = answers != IGNORED
        # Only masked positions go through the layer that spans the vocabulary, which is most of a small model's work.
        with model.get_output_embeddings().register_forward_pre_hook(lambda _, states: states[0][asked]):
            logits = model(**model_inputs(inputs, tokenizer)).logits
        return torch.nn.functional.cross_entropy(logits.float(), answers[asked])

    schedule = Schedule(settings.steps, settings.learning_rate, settings.warmup_steps)
    optimise(model, loss_at, schedule, checkpoint, progress)
    model.save_pretrained(target)
    tokenizer.save_pretrained(target)
