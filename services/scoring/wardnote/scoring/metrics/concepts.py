"""MEDCON and the thesis's anti-score: the medical concepts that two texts share, and those that only one holds."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from wardnote.core.errors import InputError
from wardnote.core.vocabulary.conditions import find_conditions
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.core.vocabulary.labs import find_tests
from wardnote.scoring.metrics.overlap import f1

Terms = dict[str, set[str]]  # each term that a text holds, with the concepts it may stand for
Finder = Callable[[str], Terms]

_SEMANTIC_TYPES = {
    f"T{number:03}"
    for first, last in (
        (17, 26), (28, 34), (37, 50), (67, 70), (74, 75), (85, 88), (103, 104), (109, 109), (114, 114), (116, 116),
        (120, 123), (125, 127), (129, 131), (184, 184), (190, 192), (195, 197), (200, 201), (203, 203),
    )
    for number in range(first, last + 1)
}  # fmt: skip


def concept_f1(expected: Terms, written: Terms) -> float:
    """As officially defined: hits are reference terms even in the precision, so the score can pass 1."""
    concepts = set().union(*written.values())
    hits = sum(not meanings.isdisjoint(concepts) for meanings in expected.values())
    return f1(hits / len(written), hits / len(expected)) if hits else 0.0


def anti_score(known: Terms, written: Terms) -> float:
    """The share of the written terms that nothing known accounts for. To leave something out costs nothing."""
    concepts = set().union(*known.values())
    return sum(meanings.isdisjoint(concepts) for meanings in written.values()) / len(written) if written else 0.0


def vocabulary_terms(text: str) -> Terms:
    """The drugs, tests and conditions of wardnote's own vocabulary: the open stand-in for UMLS."""
    concepts = [
        *(f"drug {mention.entry.name}" for mention in find_drugs(text)),
        *(f"test {mention.entry.key}" for mention in find_tests(text)),
        *(f"condition {mention.entry.key}" for mention in find_conditions(text)),
    ]
    return {concept: {concept} for concept in concepts}


def umls_finder(index: Path) -> Finder:
    if not index.is_dir():
        raise InputError(f"{index}: no such QuickUMLS index")
    try:
        quickumls = import_module("quickumls")
        matcher = quickumls.QuickUMLS(str(index), window=5, threshold=1, accepted_semtypes=_SEMANTIC_TYPES)
    except ImportError:
        raise InputError("medcon needs `pip install quickumls` and spaCy's en_core_web_sm") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{index}: QuickUMLS cannot start: {error}") from None

    def find(text: str) -> Terms:
        terms: Terms = {}
        for candidates in matcher.match(text, ignore_syntax=True):
            for candidate in candidates:
                terms.setdefault(candidate["term"], set()).add(candidate["cui"])
        return terms

    return find
