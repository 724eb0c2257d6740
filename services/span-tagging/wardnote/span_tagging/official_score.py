"""The MedExACT 2026 score, quirks included: Span F1, Token F1 and their worst subgroup."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter
from statistics import fmean
from typing import NamedTuple

import msgspec
from nltk.tokenize import TreebankWordTokenizer

from wardnote.core.word_tokens import word_tokens
from wardnote.span_tagging.documents import Document, Predictions, Span

Key = tuple[int, str]  # a span's category and its normalised text
_TREEBANK = TreebankWordTokenizer()


class Part(msgspec.Struct, frozen=True):
    """The score on one subgroup or one category."""

    notes: int
    spans: int
    span_f1: float
    token_f1: float
    base: float


class Score(msgspec.Struct, frozen=True):
    span_f1: float
    token_f1: float
    base: float
    worst_group: float | None  # None, like `final`, where the patients' subgroups are not known
    final: float | None
    span_precision: float
    span_recall: float
    notes: int
    subgroups: dict[str, Part]
    categories: dict[int, Part]  # here Token F1 counts the tokens of all notes together

    @property
    def merit(self) -> float:
        """What checkpoints and ensembles are chosen by."""
        return self.base if self.final is None else self.final


class _Tally(NamedTuple):
    """Items of each category in one note or several."""

    gold: Counter[int]
    predicted: Counter[int]
    shared: Counter[int]

    def f1(self, category: int) -> float:
        return _ratio(2 * self.shared[category], self.gold[category] + self.predicted[category])

    def micro_f1(self) -> float:
        return _ratio(2 * self.shared.total(), self.gold.total() + self.predicted.total())

    def macro_f1(self) -> float:
        return fmean([self.f1(category) for category in self.gold + self.predicted] or [1.0])


class ScoredNote:
    """One gold note, tokenised once however often it is scored."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._snapped: dict[tuple[int, int], tuple[int, int] | None] = {}
        self.gold_keys = self.keys(document.spans)

    @cached_property
    def tokens(self) -> list[tuple[int, int]]:
        return locate_tokens(self.document.text)

    @cached_property
    def _gold_tokens(self) -> dict[int, int]:
        return self._labelled_tokens(self.document.spans)

    def snapped(self, span: Span) -> Span | None:
        if span[:2] not in self._snapped:
            self._snapped[span[:2]] = snap(self.document.text, span.start, span.end)
        offsets = self._snapped[span[:2]]
        return offsets and Span(*offsets, span.category)

    def key(self, span: Span) -> Key | None:
        snapped = self.snapped(span)
        return snapped and (span.category, self.document.text[snapped.start : snapped.end].lower())

    def keys(self, spans: Sequence[Span]) -> set[Key]:
        return set(filter(None, map(self.key, spans)))

    def tally_spans(self, predicted: Sequence[Span]) -> _Tally:
        gold, keys = self.gold_keys, self.keys(predicted)
        return _Tally(*(Counter(category for category, _ in side) for side in (gold, keys, gold & keys)))

    def tally_tokens(self, predicted: Sequence[Span]) -> _Tally:
        gold, tokens = self._gold_tokens, self._labelled_tokens(predicted)
        shared = (category for _, category in gold.items() & tokens.items())
        return _Tally(Counter(gold.values()), Counter(tokens.values()), Counter(shared))

    def _labelled_tokens(self, spans: Sequence[Span]) -> dict[int, int]:
        return {
            token: span.category
            for span in reversed(spans)  # so that the first span listed wins
            for token in range(
                bisect_right(self.tokens, span.start, key=itemgetter(1)),
                bisect_left(self.tokens, span.end, key=itemgetter(0)),
            )
        }


class Scorer:
    def __init__(self, gold: Sequence[Document], *, by_subgroup: bool | None = None) -> None:
        self.notes = [ScoredNote(document) for document in gold]
        self._by_subgroup = any(document.groups for document in gold) if by_subgroup is None else by_subgroup

    def score(self, predictions: Predictions) -> Score:
        pairs = list(zip(self.notes, predictions, strict=True))
        spans = [note.tally_spans(predicted) for note, predicted in pairs]
        tokens = [note.tally_tokens(predicted) for note, predicted in pairs]

        def part(members: Sequence[int]) -> Part:
            tally = _total([spans[member] for member in members])
            token_f1 = fmean([tokens[member].macro_f1() for member in members if self.notes[member].tokens] or [0.0])
            return _part(len(members), tally.gold.total(), tally.micro_f1(), token_f1)

        groups = defaultdict(list)
        for position, note in enumerate(self.notes):
            for group in note.document.groups:
                groups[group].append(position)
        subgroups = {group: part(groups[group]) for group in sorted(groups)}
        worst = min((group.base for group in subgroups.values()), default=0.0) if self._by_subgroup else None
        overall, all_spans, all_tokens = part(range(len(pairs))), _total(spans), _total(tokens)
        return Score(
            span_f1=overall.span_f1,
            token_f1=overall.token_f1,
            base=overall.base,
            worst_group=worst,
            final=None if worst is None else (overall.base + worst) / 2,
            span_precision=_ratio(all_spans.shared.total(), all_spans.predicted.total()),
            span_recall=_ratio(all_spans.shared.total(), all_spans.gold.total()),
            notes=len(pairs),
            subgroups=subgroups,
            categories={
                category: _part(
                    sum(category in tally.gold for tally in spans),
                    all_spans.gold[category],
                    all_spans.f1(category),
                    all_tokens.f1(category),
                )
                for category in sorted(all_spans.gold + all_spans.predicted)
            },
        )


def snap(text: str, start: int, end: int) -> tuple[int, int] | None:
    """Widens to whole words, then trims punctuation, but not the brackets of a de-identification tag."""
    while 0 < start < len(text) and text[start - 1].isalnum() and text[start].isalnum():
        start -= 1
    while 0 < end < len(text) and text[end - 1].isalnum() and text[end].isalnum():
        end += 1
    piece = text[start:end]
    try:
        offsets = list(_TREEBANK.span_tokenize(piece))
    except (ValueError, IndexError):  # NLTK cannot align some runs of quotation marks
        return (start, end) if any(map(str.isalnum, piece)) else None
    words = [piece[first:last] for first, last in offsets]
    kept = [index for index, word in enumerate(words) if "**" in word or any(map(str.isalnum, word))]
    if not kept:
        return None
    first, last = kept[0], kept[-1]
    if first > 0 and words[first - 1] == "[" and "**" in words[first]:
        first -= 1
    if words[last + 1 : last + 2] == ["]"] and "**" in words[last]:
        last += 1
    return start + offsets[first][0], start + offsets[last][1]


def locate_tokens(text: str) -> list[tuple[int, int]]:
    """Each word token's offsets, by literal search. NLTK rewrites double quotes, so those are not found."""
    offsets = []
    position = 0
    for token in word_tokens(text):
        if (start := text.find(token, position)) >= 0:
            position = start + len(token)
            offsets.append((start, position))
    return offsets


def _total(tallies: Sequence[_Tally]) -> _Tally:
    total = _Tally(Counter(), Counter(), Counter())
    for tally in tallies:
        for running, counts in zip(total, tally, strict=True):
            running.update(counts)
    return total


def _part(notes: int, spans: int, span_f1: float, token_f1: float) -> Part:
    return Part(notes, spans, span_f1, token_f1, (span_f1 + token_f1) / 2)


def _ratio(numerator: int, denominator: int) -> float:
    return numerator / denominator if denominator else 0.0
