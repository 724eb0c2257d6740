"""The paper's analysis of errors: what every member misses, which categories are confused, which boundary is wrong."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from wardnote.span_tagging.documents import Predictions, Span
from wardnote.span_tagging.official_score import ScoredNote

_LEAST_OVERLAP = 0.3


class Errors(msgspec.Struct, frozen=True):
    false_negatives: int
    # Of those, the ones that no member found: "all", "across lines", and by length in words.
    missed_by_every_member: dict[str, int]
    confusions: dict[str, int]  # "7 as 3": a gold span of category 7 was predicted as 3
    wrong_boundary: dict[str, int]  # "start", "end" or "both"
    wrong_length: dict[str, int]  # "shorter", "longer" or "shifted"


def analyse_errors(notes: Sequence[ScoredNote], predictions: Predictions, members: Sequence[Predictions]) -> Errors:
    false_negatives = 0
    missed: Counter[str] = Counter()
    confusions: Counter[str] = Counter()
    boundaries: Counter[str] = Counter()
    lengths: Counter[str] = Counter()
    for note, predicted, *proposals in zip(notes, predictions, *members, strict=True):
        unfound = note.gold_keys - note.keys(predicted)
        false_negatives += len(unfound)
        for _, text in unfound.difference(*map(note.keys, proposals)):
            words = len(text.split())
            band = "1-3 words" if words <= 3 else "4-10 words" if words <= 10 else "11 or more words"
            missed.update(["all", band, *["across lines"] * ("\n" in text)])

        gold = list(filter(None, map(note.snapped, note.document.spans)))
        for span in filter(None, map(note.snapped, predicted)):
            near = [other for other in gold if _overlap(span, other) >= _LEAST_OVERLAP]
            if not near or span in near:
                continue
            nearest = max(near, key=lambda other: (other.category == span.category, _overlap(span, other)))
            if nearest.category != span.category:
                confusions[f"{nearest.category} as {span.category}"] += 1
                continue
            boundaries["end" if span.start == nearest.start else "start" if span.end == nearest.end else "both"] += 1
            excess = (span.end - span.start) - (nearest.end - nearest.start)
            lengths["longer" if excess > 0 else "shorter" if excess < 0 else "shifted"] += 1
    return Errors(
        false_negatives, *(dict(counts.most_common()) for counts in (missed, confusions, boundaries, lengths))
    )


def _overlap(one: Span, other: Span) -> float:
    """Intersection over union, in characters; negative where they lie apart."""
    return (min(one.end, other.end) - max(one.start, other.start)) / (
        max(one.end, other.end) - min(one.start, other.start)
    )
