"""Chooses the metrics, loads what they need, and scores one document with all of them."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

import msgspec

from wardnote.core.errors import InputError
from wardnote.core.loops import has_loop
from wardnote.core.settings import Settings
from wardnote.scoring.metrics import concepts, overlap
from wardnote.scoring.metrics.entailment import entailment
from wardnote.scoring.metrics.meteor import meteor
from wardnote.scoring.metrics.repetition import is_redundant

OFFICIAL = ("bleu", "rouge1", "rouge2", "rougel", "meteor", "bertscore", "align", "medcon")
STAND_INS = {"align": "entailment", "medcon": "concept_f1"}

_Metric = Callable[[str, str], float]
_LEXICAL: dict[str, _Metric] = {
    "bleu": overlap.bleu,
    "rouge1": partial(overlap.rouge_n, n=1),
    "rouge2": partial(overlap.rouge_n, n=2),
    "rougel": overlap.rouge_l,
    "meteor": meteor,
}


class Scores(msgspec.Struct, frozen=True):
    """One document's. `faults` holds what the metrics do not punish, and their mean less the anti-score."""

    metrics: dict[str, float]
    faults: dict[str, float]

    @property
    def mean(self) -> float:
        return fmean(self.metrics.values())


def check_names(names: Sequence[str]) -> None:
    known = (*OFFICIAL, *STAND_INS.values())
    if unknown := [name for name in names if name not in known]:
        raise InputError(f"no metric is called {unknown[0]!r}; choose among {', '.join(known)}")


class Scorer:
    def __init__(self, names: Sequence[str], settings: Settings) -> None:
        """No names means all eight. One that needs what the user lacks gives way to its stand-in."""
        check_names(names)
        names = names or OFFICIAL
        needs = {"align": settings.alignscore_checkpoint, "medcon": settings.quickumls_index}
        self.stand_ins = {name: STAND_INS[name] for name in names if name in needs and not needs[name]}
        self.names = list(dict.fromkeys(self.stand_ins.get(name, name) for name in names))
        self._find_terms: concepts.Finder = concepts.vocabulary_terms
        if "medcon" in self.names and settings.quickumls_index:
            self._find_terms = concepts.umls_finder(settings.quickumls_index)
        self._metrics = {name: self._load(name, settings) for name in self.names}

    @property
    def is_official(self) -> bool:
        return set(self.names) == set(OFFICIAL)

    def score(self, reference: str, generated: str, source: str = "") -> Scores:
        """With the source document, a concept that it holds does not count as invented."""
        expected, written = reference.replace("\n", " "), generated.replace("\n", " ")
        metrics = {name: metric(expected, written) for name, metric in self._metrics.items()}
        invented = concepts.anti_score(self._find_terms(f"{expected}\n{source}"), self._find_terms(written))
        mean = fmean(metrics.values())
        faults = {
            "degeneration": float(has_loop(generated)),
            "redundancy": float(is_redundant(generated)),
            "anti_score": invented,
            "penalised_mean": mean - invented * max(mean, 0),
        }
        return Scores(metrics, faults)

    def _load(self, name: str, settings: Settings) -> _Metric:
        if name in _LEXICAL:
            return _LEXICAL[name]
        if name in ("medcon", "concept_f1"):
            find = self._find_terms if name == "medcon" else concepts.vocabulary_terms
            return lambda reference, generated: concepts.concept_f1(find(reference), find(generated))
        if name == "bertscore":
            from wardnote.scoring.metrics.bertscore import BertScore

            return BertScore(settings.bertscore_model)
        if name == "align" and settings.alignscore_checkpoint:
            from wardnote.scoring.metrics.alignscore import AlignScore

            return AlignScore(settings.alignscore_checkpoint, settings.alignscore_encoder)
        from wardnote.models.entailment import open_entailment_model

        return partial(entailment, open_entailment_model(settings.entailment_model, settings.cache).probability)
