"""Voting on normalised spans, and the greedy choice of who votes."""

from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec

from wardnote.span_tagging.documents import Predictions, Span
from wardnote.span_tagging.official_score import Key, ScoredNote, Scorer

Ballots = list[list[tuple[Span, int]]]  # for each note, the spans proposed and their votes, most votes first


class Ensemble(msgspec.Struct, frozen=True):
    members: list[str]  # in the order chosen
    threshold: int
    category_thresholds: dict[int, int] = {}


def count_votes(notes: Sequence[ScoredNote], members: Sequence[Predictions]) -> Ballots:
    """A member votes once for a (category, normalised text) pair, wherever in the note it found it."""
    ballots = []
    for note, *proposals in zip(notes, *members, strict=True):
        votes: Counter[Key | None] = Counter(key for spans in proposals for key in note.keys(spans))
        places = Counter(filter(None, (note.snapped(span) for spans in proposals for span in spans)))
        ranked = sorted(places, key=lambda span: (-votes[note.key(span)], -places[span], span))
        ballots.append([(span, votes[note.key(span)]) for span in ranked])
    return ballots


def elect(ballots: Ballots, threshold: int, by_category: Mapping[int, int] | None = None) -> Predictions:
    """The spans with enough votes. They may overlap; the one listed first has more votes."""
    needed = by_category or {}
    return [[span for span, votes in note if votes >= needed.get(span.category, threshold)] for note in ballots]


def vote(ensemble: Ensemble, notes: Sequence[ScoredNote], predictions: Mapping[str, Predictions]) -> Predictions:
    ballots = count_votes(notes, [predictions[name] for name in ensemble.members])
    return elect(ballots, ensemble.threshold, ensemble.category_thresholds)


def select_ensemble(
    scorer: Scorer, candidates: Mapping[str, Predictions], patience: int = 0, at_least: int = 1
) -> Ensemble:
    """Greedy forward selection with the threshold chosen anew at each step, then a threshold for each category."""

    def best_threshold(members: list[str]) -> tuple[float, Ensemble]:
        ballots = count_votes(scorer.notes, [candidates[name] for name in members])
        merits = {needed: scorer.score(elect(ballots, needed)).merit for needed in range(1, len(members) + 1)}
        threshold = max(merits, key=merits.__getitem__)
        return merits[threshold], Ensemble(members, threshold)

    best_merit, best = -1.0, Ensemble([], 1)
    grown = best
    while len(grown.members) < len(candidates) and len(grown.members) - len(best.members) <= patience:
        trials = [best_threshold([*grown.members, name]) for name in candidates if name not in grown.members]
        merit, grown = max(trials, key=lambda trial: trial[0])
        if merit > best_merit or len(grown.members) <= at_least:
            best_merit, best = merit, grown
    return _with_category_thresholds(scorer, candidates, best, best_merit)


def _with_category_thresholds(
    scorer: Scorer, candidates: Mapping[str, Predictions], ensemble: Ensemble, best_merit: float
) -> Ensemble:
    """Tries every threshold for one category at a time, until none helps. Ten members have 10^9 combinations."""
    ballots = count_votes(scorer.notes, [candidates[name] for name in ensemble.members])
    categories = sorted({span.category for note in ballots for span, _ in note})
    thresholds: dict[int, int] = {}
    improved = True
    while improved:
        improved = False
        for category in categories:
            for needed in range(1, len(ensemble.members) + 1):
                trial = thresholds | {category: needed}
                if (merit := scorer.score(elect(ballots, ensemble.threshold, trial)).merit) > best_merit:
                    best_merit, thresholds, improved = merit, trial, True
    return Ensemble(ensemble.members, ensemble.threshold, thresholds)
