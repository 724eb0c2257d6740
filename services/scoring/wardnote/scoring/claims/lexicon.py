"""The words that the reader knows: its own wording tables, and the vocabulary's drugs and tests."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

import msgspec
from Stemmer import Stemmer

from wardnote.core.data import load_table
from wardnote.core.vocabulary.conditions import conditions
from wardnote.core.vocabulary.drugs import Drug, drug_classes, drug_names, routes
from wardnote.core.vocabulary.labs import lab_tests
from wardnote.core.vocabulary.matching import PhraseMatcher, words_of
from wardnote.scoring.claims.quantities import measures

WordKind = Literal["mark", "moment", "preposition", "link", "break", "sex", "pronoun", "verb", "filler"]

# Route names that are codes in an order's route field, but other words in a sentence.
_ROUTE_CODES = frozenset(
    {"ed", "it", "id", "os", "od", "ou", "nu", "top", "pv", "peg", "gastrostomy", "nasogastric", "vaginal"}
)

_LATIN_ENDING = re.compile(r"(?<=[a-z]{4})a[lr]?$")  # so that "tibial" is "tibia"
_MEDICAL_ENDING = re.compile(
    r"(?:itis|osis|emia|uria|oma|pathy|penia|algia|pnea|rrhea|plegia|phagia|ectomy|[oa]s?tomy|plasty|scopy|centesis)s?$"
)


@dataclass(frozen=True, slots=True)
class Term:
    """Something named. A statement holds it if it has any of its keys: "potassium" is a test and a drug."""

    text: str
    keys: frozenset[str]
    broader: frozenset[str] = frozenset()  # what else a statement that names it supports, such as a drug's class

    def named(self, kind: str) -> list[str]:
        return sorted(key.removeprefix(f"{kind}:") for key in self.keys if key.startswith(f"{kind}:"))

    @property
    def is_drug(self) -> bool:
        return any(key.startswith(("drug:", "class:")) for key in self.keys)

    @property
    def is_anchor(self) -> bool:
        """A drug or a test, to which numbers belong."""
        return any(key.startswith(("drug:", "test:")) for key in self.keys)


@dataclass(frozen=True, slots=True)
class Word:
    kind: WordKind
    value: str = ""


class _Wording(msgspec.Struct, frozen=True):
    marks: dict[str, str]
    implied_marks: dict[str, list[str]]
    moments: dict[str, str]
    prepositions: dict[str, str]
    links: dict[str, str]
    breaks: dict[str, str]
    sexes: dict[str, str]
    pronouns: dict[str, str]
    verbs: str
    cues: dict[str, str]
    fillers: str
    whole_stay: str
    lettered: frozenset[str]
    relatives: frozenset[str]
    headings: str
    studies: str
    specialties: str
    imperatives: str
    remedies: dict[str, dict[str, str]]
    purposes: dict[str, str]
    events: dict[str, str]
    charted_treatments: list[str]
    exclusive: list[str]
    everyday: str
    clinical: str
    panels: str


class _Synonyms(msgspec.Struct, frozen=True):
    same: dict[str, str]
    implies: dict[str, str]


@cache
def _wording() -> _Wording:
    return load_table("wardnote.scoring", "wording", _Wording)


@cache
def _synonyms() -> _Synonyms:
    return load_table("wardnote.scoring", "synonyms", _Synonyms)


def _phrases(listed: str) -> Iterator[str]:
    for phrase in listed.split(","):
        if choices := re.search(r"\(([^()]*)\)", phrase):
            spelled = (phrase[: choices.start()] + choice + phrase[choices.end() :] for choice in choices[1].split("|"))
            yield from _phrases(",".join(spelled))
        elif phrase.strip():
            yield phrase.strip()


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return _LATIN_ENDING.sub("", Stemmer("english").stemWord(re.sub(r"(?<=\w{4})otic$", "osis", word.lower())))


def plain_term(word: str) -> Term:
    return Term(word, frozenset({stem(word)}))


def drug_term(text: str, drug: Drug) -> Term:
    parts = {f"drug:{part}" for part in re.split(r"[ -]", drug.name)} | {stem(word) for word in words_of(drug.name)}
    tests = {f"test:{word}" for word in words_of(drug.name) if word in lab_tests()}
    classes = {f"class:{name}" for name in drug.classes}
    return Term(text, frozenset({f"drug:{drug.name}"}), frozenset(parts | tests | classes))


def _terms() -> Iterator[tuple[str, Term]]:
    for name, drug in drug_names().items():
        if not name.startswith("="):
            yield name, drug_term(name, drug)
    for key, drug_class in drug_classes().items():
        lay = re.sub(r"^an? ", "", drug_class.lay)
        for name in filter(None, (*drug_class.names, lay, lay.replace("medicine", "medication"))):
            yield from (
                (form, Term(name, frozenset({f"class:{key}"}))) for form in {name, f"{name}s", name.rstrip("s")}
            )
    for key, purposes in _wording().purposes.items():
        yield from ((purpose, Term(purpose, frozenset({f"class:{key}"}))) for purpose in _phrases(purposes))
    for key, test in lab_tests().items():
        broader = frozenset({f"test:{measures().broader_tests.get(key, key)}"})
        yield from (
            (name, Term(name, frozenset({f"test:{key}"}), broader))
            for name in (test.name, *test.names, f"{test.name}s")
        )
        if test.lay:
            yield test.lay, Term(test.lay, frozenset({f"test:{key}"}))
    yield from ((name, Term(name, frozenset({f"test:{name}"}))) for name in measures().vitals)


def _words() -> Iterator[tuple[str, Word]]:
    table = _wording()
    kinds: dict[WordKind, dict[str, str]] = {
        "mark": table.marks,
        "moment": table.moments,
        "preposition": table.prepositions,
        "link": table.links,
        "break": table.breaks,
        "sex": table.sexes,
        "pronoun": table.pronouns,
        "verb": {"": table.verbs},
        "filler": {"": table.fillers, **table.cues},
    }
    for kind, entries in kinds.items():
        yield from ((phrase, Word(kind, value)) for value, listed in entries.items() for phrase in _phrases(listed))
    for route in routes():
        if route.key not in ("line", "eye", "ear", "nasal"):
            names = {*route.names, route.lay, f"{route.adjective}ly"} - _ROUTE_CODES - {"", "mouth"}
            yield from ((name, Word("mark", f"route:{route.key}")) for name in names)


@cache
def known_phrases() -> PhraseMatcher[Word | Term]:
    terms: dict[str, Term] = {}
    for name, term in _terms():
        name = name if len(name) <= 3 else name.lower()
        other = terms.get(name, term)
        terms[name] = Term(name, term.keys | other.keys, term.broader | other.broader)
    return PhraseMatcher([*_words(), *terms.items()])


@cache
def synonyms() -> PhraseMatcher[str]:
    """A phrase of the vocabulary stands for itself, so that no word inside it is replaced."""
    same = [(phrase, usual) for usual, listed in _synonyms().same.items() for phrase in _phrases(listed)]
    kept = [(name, "") for name, _ in (*_terms(), *_words()) if len(words_of(name)) > 1]
    return PhraseMatcher(same + kept)


@cache
def study_keys() -> frozenset[str]:
    return frozenset(map(stem, _wording().studies.split()))


@cache
def panel_keys() -> frozenset[str]:
    return frozenset(map(stem, _wording().panels.split()))


@cache
def specialty_keys() -> frozenset[str]:
    return frozenset(map(stem, _wording().specialties.split()))


def is_imperative(sentence: str) -> bool:
    """Past any number or heading before it."""
    first = re.search(r"[a-z]+", sentence.rpartition(":")[2].lower())
    return first is not None and first[0] in _wording().imperatives.split()


@cache
def _clinical_keys() -> frozenset[str]:
    names = [*_synonyms().same, *(name for entry in conditions().values() for name in entry.names if " " not in name)]
    names = [name.split()[-1] for name in (*names, *_wording().clinical.split())]  # the other words only narrow it
    return frozenset(stem(word) for name in names for word in words_of(name)) - set(
        map(stem, _wording().everyday.split())
    )


def is_clinical(term: Term) -> bool:
    """Whether it names an illness, a finding, a part of the body or a procedure, as far as the tables can tell."""
    is_acronym = term.text.isupper() and len(term.text) > 2 and not term.is_anchor
    return is_acronym or not term.keys.isdisjoint(_clinical_keys()) or bool(_MEDICAL_ENDING.search(term.text.lower()))


@cache
def whole_stay() -> PhraseMatcher[bool]:
    return PhraseMatcher((phrase, True) for phrase in _phrases(_wording().whole_stay))


def takes_a_letter(word: str) -> bool:
    return word.lower() in _wording().lettered


def is_relative(word: str) -> bool:
    return word.lower() in _wording().relatives


def charted_treatments() -> list[str]:
    return _wording().charted_treatments


@cache
def rivals(key: str) -> frozenset[str]:
    """The keys of the words that cannot be true of the same thing, as "systolic" and "diastolic"."""
    groups = (frozenset(map(stem, words.split())) for words in _wording().exclusive)
    swapped = {key.replace(one, other, 1) for one, other in (("hypo", "hyper"), ("hyper", "hypo"))}
    return frozenset(swapped).union(*(group for group in groups if key in group)) - {key}


def event_wording(kind: str, status: str) -> str:
    """A sentence with a place for what the event names."""
    table = _wording().events
    return table.get(f"{kind} {status}") or table.get(kind, "{}.")


def remedies_for(test: str) -> dict[str, str]:
    """By the result's level."""
    return _wording().remedies.get(test, {})


@cache
def plain_headings() -> frozenset[tuple[str, ...]]:
    return frozenset(map(words_of, _phrases(_wording().headings)))


@cache
def _implications() -> dict[str, list[tuple[frozenset[str], frozenset[str]]]]:
    rules = defaultdict(list)
    for given, implied in _synonyms().implies.items():
        needed = frozenset(stem(word) for word in given.split() if word != "care")
        rules[min(needed)].append((needed, frozenset(map(stem, implied.split()))))
    return dict(rules)


def keys_of(terms: Iterable[Term]) -> frozenset[str]:
    """All that a statement with these terms supports."""
    keys = {key for term in terms for key in term.keys | term.broader}
    rules = [rule for key in keys for rule in _implications().get(key, ())]
    return frozenset(keys.union(*(implied for needed, implied in rules if needed <= keys)))


def with_implied(marks: Iterable[str]) -> frozenset[str]:
    return frozenset(implied for mark in marks for implied in (mark, *_wording().implied_marks.get(mark, ())))
