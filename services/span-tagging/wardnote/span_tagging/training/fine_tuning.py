"""Trains one BIO tagger, and keeps the checkpoint with the best official score on the validation notes."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from wardnote.span_tagging.bio import token_labels
from wardnote.span_tagging.documents import Document
from wardnote.span_tagging.network import Network, model_inputs, padded
from wardnote.span_tagging.official_score import Scorer
from wardnote.span_tagging.training.layouts import with_layouts
from wardnote.span_tagging.training.loop import IGNORED, Progress, Schedule, draw_batches, optimise
from wardnote.span_tagging.training.recipe import Encoder, Member, Training
from wardnote.span_tagging.windows import Integers, Segmenter

Example = tuple[Integers, Integers]  # one window's token ids and labels


def labelled_windows(segmenter: Segmenter, documents: Sequence[Document]) -> list[Example]:
    examples = []
    for document in documents:
        tokens = segmenter.tokens(document.text)
        labels = token_labels(tokens, document.spans)
        examples += [
            (segmenter.framed(tokens.ids[cut]), np.pad(labels[cut], 1, constant_values=IGNORED))
            for cut in segmenter.cuts(len(tokens.ids), segmenter.windows.training_stride)
        ]
    return examples


def focal_loss(logits: torch.Tensor, labels: torch.Tensor, gamma: float) -> torch.Tensor:
    """With a gamma of 0 this is cross-entropy."""
    counted = labels != IGNORED
    surprise = torch.nn.functional.cross_entropy(logits[counted].float(), labels[counted], reduction="none")
    loss: torch.Tensor = ((1 - torch.exp(-surprise)).clamp(min=1e-6) ** gamma * surprise).mean()
    return loss


def fine_tune(
    network: Network,
    member: Member,
    encoder: Encoder,
    training: Training,
    gold: Sequence[Document],
    extra: Sequence[Document],
    validation: Scorer,
    checkpoint: Path,
    progress: Progress,
    seed: int,
) -> None:
    segmenter, tagger = network.segmenter(), network.tagger()
    main = labelled_windows(segmenter, with_layouts(gold, training.layouts, seed))
    examples = main + labelled_windows(segmenter, extra)
    batches = draw_batches(
        training.steps, training.batch_size, len(main), len(examples) - len(main), training.mix, seed
    )
    gamma = training.focal_gamma if member.loss == "focal" else 0.0
    texts = [note.document.text for note in validation.notes]

    def loss_at(step: int, _: np.random.Generator) -> torch.Tensor:
        windows, labels = zip(*(examples[index] for index in batches[step]), strict=True)
        logits = network.model(**model_inputs(windows, network.tokenizer)).logits
        return focal_loss(logits, padded(labels, IGNORED), gamma)

    schedule = Schedule(
        training.steps,
        encoder.learning_rate,
        round(training.warmup * training.steps),
        encoder.decay,
        training.weight_decay,
        training.checkpoint_every,
        seed,
    )
    optimise(network.model, loss_at, schedule, checkpoint, progress, lambda: validation.score(tagger.tag(texts)).merit)
