"""The open stand-in for AlignScore: how likely the reference is to entail each generated sentence."""

from collections.abc import Callable
from statistics import fmean

from wardnote.core.sentences import sentences
from wardnote.scoring.metrics.overlap import rouge_n

_PREMISE_SENTENCES = 3


def entailment(probability: Callable[[str, str], float], reference: str, generated: str) -> float:
    """Each sentence meets the nearest few of the reference, not all of it in groups: that is too slow on a CPU."""
    known, claims = sentences(reference), sentences(generated)
    if not known or not claims:
        return 0.0

    def premise(claim: str) -> str:
        nearest = sorted(range(len(known)), key=lambda place: -rouge_n(known[place], claim, 1))[:_PREMISE_SENTENCES]
        return " ".join(known[place] for place in sorted(nearest))

    entailed = {claim: probability(premise(claim), claim) for claim in set(claims)}
    return fmean(entailed[claim] for claim in claims)
