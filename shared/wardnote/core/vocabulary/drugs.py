"""Drugs by ingredient and class. A drug that is not listed is still classed where its name has a standard stem."""

import re
from functools import cache, lru_cache
from typing import Literal

import msgspec

from wardnote.core.data import load_table
from wardnote.core.vocabulary.matching import Mention, PhraseMatcher, words_of


class DrugClass(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    atc: str
    drugs: str  # "generic|other name|..., generic|..."; a name after "=" counts only as the name of an order
    names: tuple[str, ...] = ()
    stems: tuple[str, ...] = ()
    role: Literal["treatment", "symptomatic", "replacement", "rescue", "routine"] = "treatment"
    lay: str = ""
    advice: str = ""
    sensitive: bool = False
    key: str = ""


class Drug(msgspec.Struct, frozen=True):
    name: str
    classes: tuple[str, ...]


class Route(msgspec.Struct, frozen=True, eq=False):
    key: str
    names: tuple[str, ...]
    adjective: str = ""
    lay: str = ""
    local: bool = False


@cache
def drug_classes() -> dict[str, DrugClass]:
    table = load_table(__package__, "drugs", dict[str, DrugClass])
    return {key: msgspec.structs.replace(entry, key=key) for key, entry in table.items()}


@cache
def drug_names() -> dict[str, Drug]:
    """Every listed name, generic or not. Names of orders only keep their leading "="."""
    classes: dict[str, list[str]] = {}
    generics: dict[str, str] = {}
    for key, drug_class in drug_classes().items():
        for entry in drug_class.drugs.split(","):
            names = entry.strip().split("|")
            classes.setdefault(names[0].lstrip("="), []).append(key)
            generics |= dict.fromkeys(names, names[0].lstrip("="))
    return {name: Drug(generic, tuple(classes[generic])) for name, generic in generics.items()}


@cache
def _matcher(for_orders: bool) -> PhraseMatcher[Drug]:
    return PhraseMatcher(
        (name.lstrip("="), drug) for name, drug in drug_names().items() if for_orders or name[0] != "="
    )


@cache
def _stems() -> tuple[re.Pattern[str], dict[str, str]]:
    classes = {stem: key for key, entry in drug_classes().items() for stem in entry.stems}
    return re.compile(rf"\b[a-z]{{3,}}?({'|'.join(classes)})\b", re.IGNORECASE), classes


def _find(text: str, for_orders: bool) -> list[Mention[Drug]]:
    listed = _matcher(for_orders).find(text)
    pattern, classes = _stems()
    by_stem = [
        Mention(match.start(), match.end(), Drug(match[0].lower(), (classes[match[1].lower()],)))
        for match in pattern.finditer(text)
        if not any(mention.start <= match.start() < mention.end for mention in listed)
    ]
    return sorted(listed + by_stem, key=lambda mention: mention.start)


def find_drugs(text: str) -> list[Mention[Drug]]:
    return _find(text, for_orders=False)


@lru_cache(maxsize=8192)
def drugs_in_order(name: str) -> tuple[Mention[Drug], ...]:
    """Where an order's name gives its ingredients. Beside a drug, a fluid is only its carrier."""
    mentions = _find(name, for_orders=True) or _cut_short(name)
    return tuple([mention for mention in mentions if "fluid" not in mention.entry.classes] or mentions)


def _cut_short(name: str) -> list[Mention[Drug]]:
    """Dispensing cabinets cut long names."""
    stub = re.split(r" ?[^a-z ]", name.lower())[0].strip()
    drugs = {
        drug
        for listed, drug in drug_names().items()
        if len(stub) >= min(9, max(6, len(listed) - 1)) and listed.startswith(stub)
    }
    return [Mention(0, len(stub), drugs.pop())] if len(drugs) == 1 else []


def identify_drug(name: str) -> tuple[Drug, ...]:
    """The known ingredients of an order, a dose or a home medicine."""
    return tuple(dict.fromkeys(mention.entry for mention in drugs_in_order(name)))


@cache
def _class_matcher() -> PhraseMatcher[DrugClass]:
    names = ((name, entry) for entry in drug_classes().values() for name in entry.names)
    return PhraseMatcher((name + plural, entry) for name, entry in names for plural in ("", "s"))


def find_drug_classes(text: str) -> list[Mention[DrugClass]]:
    return _class_matcher().find(text)


@cache
def routes() -> tuple[Route, ...]:
    return load_table(__package__, "routes", tuple[Route, ...])


@lru_cache(maxsize=1024)
def identify_route(text: str) -> Route | None:
    words = f" {' '.join(words_of(text))} "
    return next((route for route in routes() if any(f" {name} " in words for name in route.names)), None)
