"""The boundary refiner: given a span between markers, it says where the span should start and end.

It learns from the training notes. The paper's learned from the notes that it was then scored on.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from transformers import AutoModelForQuestionAnswering

from wardnote.models.hub import model_folder
from wardnote.span_tagging.bio import covered_words
from wardnote.span_tagging.documents import Document, Predictions, Span
from wardnote.span_tagging.network import DEVICE, load_encoder, model_inputs, padded
from wardnote.span_tagging.training.loop import Progress, Schedule, draw_batches, optimise
from wardnote.span_tagging.training.recipe import Refiner
from wardnote.span_tagging.windows import Integers, Segmenter, Tokens, Windows

_MARKERS = ["[START]", "[END]"]


class _Question(NamedTuple):
    ids: Integers
    first_word: int  # the index in its note of the first word shown
    positions: Integers  # of each word shown, in `ids`


class BoundaryRefiner:
    def __init__(self, model: str | Path, windows: Windows, settings: Refiner) -> None:
        torch.manual_seed(0)
        self._model, self._tokenizer = load_encoder(AutoModelForQuestionAnswering, model_folder(model))
        if self._tokenizer.add_tokens(_MARKERS, special_tokens=True):
            self._model.resize_token_embeddings(len(self._tokenizer), mean_resizing=False)
        self._markers = self._tokenizer.convert_tokens_to_ids(_MARKERS)
        self._segmenter = Segmenter(self._tokenizer.backend_tokenizer.to_str(), windows)
        self._longest = self._model.config.max_position_embeddings - 2  # RoBERTa keeps two positions for itself
        self._settings = settings

    def train(self, documents: Sequence[Document], target: Path, checkpoint: Path, progress: Progress) -> None:
        settings = self._settings
        gold = []
        for document in documents:
            tokens = self._segmenter.tokens(document.text)
            words = (covered_words(tokens, span) for span in document.spans)
            gold += [(tokens, own.start, own.stop - 1) for own in words if own.stop > own.start]
        steps = math.ceil(settings.epochs * len(gold) / settings.batch_size)
        batches = draw_batches(steps, settings.batch_size, len(gold), 0, 0, seed=0)

        def loss_at(step: int, random: np.random.Generator) -> torch.Tensor:
            questions, answers = [], []
            for tokens, first, last in (gold[index] for index in batches[step]):
                shifts = random.integers(-settings.max_shift, settings.max_shift + 1, size=2)
                shifts *= random.random() >= settings.unshifted
                moved = np.sort(np.clip(shifts + (first, last), 0, len(tokens.starts) - 1))
                if question := self._question(tokens, *moved):
                    questions.append(question)
                    answers.append(
                        np.clip(np.array([first, last]) - question.first_word, 0, len(question.positions) - 1)
                    )
            if not questions:
                return torch.zeros((), requires_grad=True)
            # Cross-entropy over words, for the start and for the end.
            return torch.nn.functional.cross_entropy(
                self._scores(questions), torch.tensor(np.array(answers)).to(DEVICE)
            )

        optimise(
            self._model, loss_at, Schedule(steps, settings.learning_rate, round(0.06 * steps)), checkpoint, progress
        )
        self._model.save_pretrained(target)
        self._tokenizer.save_pretrained(target)

    def refine(self, texts: Sequence[str], predictions: Predictions) -> Predictions:
        return [self._refine_note(text, spans) for text, spans in zip(texts, predictions, strict=True)]

    def _refine_note(self, text: str, spans: list[Span]) -> list[Span]:
        tokens = self._segmenter.tokens(text)
        asked = []
        for span in spans:
            words = covered_words(tokens, span)
            if words.stop > words.start and (question := self._question(tokens, words.start, words.stop - 1)):
                asked.append((span, words, question))
        refined = {}
        for offset in range(0, len(asked), self._settings.batch_size):
            batch = asked[offset : offset + self._settings.batch_size]
            with torch.no_grad():
                scores = self._scores([question for _, _, question in batch]).cpu().numpy()
            for (span, words, question), own in zip(batch, scores, strict=True):
                shown = question.first_word + np.arange(len(own))
                near_start = np.abs(shown - words.start) <= self._settings.max_shift
                near_end = np.abs(shown - words.stop + 1) <= self._settings.max_shift
                allowed = np.triu(near_start[:, None] & near_end)
                best = np.where(allowed, own[:, :1] + own[:, 1], -np.inf).argmax()
                first, last = shown[list(np.unravel_index(best, allowed.shape))]
                refined[span] = Span(int(tokens.starts[first]), int(tokens.ends[last]), span.category)
        return list(dict.fromkeys(refined.get(span, span) for span in spans))

    def _question(self, tokens: Tokens, first: int, last: int) -> _Question | None:
        """The words from `first` to `last` between markers, in their context. None if that is too long to read."""
        opens, closes = (
            max(first - self._settings.context, 0),
            min(last + 1 + self._settings.context, len(tokens.starts)),
        )
        edges = np.append(tokens.first_pieces, len(tokens.ids))
        edges = edges[opens : closes + 1]
        shown = tokens.ids[edges[0] : edges[-1]]
        places = edges[[first - opens, last + 1 - opens]] - edges[0]
        ids = self._segmenter.framed(np.insert(shown, places, self._markers))
        words = np.arange(opens, closes)
        positions = edges[:-1] - edges[0] + 1 + (words >= first) + (words > last)
        return _Question(ids, opens, positions) if len(ids) <= self._longest else None

    def _scores(self, questions: Sequence[_Question]) -> torch.Tensor:
        """For each question and word shown: its score as the first word, and as the last."""
        output = self._model(**model_inputs([question.ids for question in questions], self._tokenizer))
        positions = padded([question.positions for question in questions], 0)
        scores = torch.stack([side.gather(1, positions) for side in (output.start_logits, output.end_logits)], dim=2)
        return scores.float().masked_fill((positions == 0)[:, :, None], -torch.inf)
