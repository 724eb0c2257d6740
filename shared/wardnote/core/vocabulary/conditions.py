"""Conditions by code and by name."""

from functools import cache, lru_cache
from typing import Literal

import msgspec

from wardnote.core.data import load_table
from wardnote.core.vocabulary.matching import Mention, PhraseMatcher


class Condition(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A family of diagnoses. Its lay wording holds for every one of them; its name may not."""

    names: tuple[str, ...] = ()
    lookalikes: tuple[str, ...] = ()  # phrases that hold one of its names and mean something else
    icd10: str = ""  # code prefixes, without dots
    icd9: str = ""
    snomed: str = ""
    problem: str = ""
    test: str = ""  # the test that defines it
    worsened_by: tuple[str, ...] = ()  # classes of drugs that must not pass for its treatment
    course: Literal["acute", "chronic", "symptom", "context"] = "acute"
    weight: int = 2
    lay: str = ""
    advice: str = ""
    sensitive: bool = False
    key: str = ""


@cache
def conditions() -> dict[str, Condition]:
    table = load_table(__package__, "conditions", dict[str, Condition])
    return {key: msgspec.structs.replace(entry, key=key) for key, entry in table.items()}


@cache
def _by_code() -> dict[str, Condition]:
    return {
        f"{system}:{code}": entry
        for entry in conditions().values()
        for system, codes in (("ICD10CM", entry.icd10), ("ICD9CM", entry.icd9), ("SNOMED", entry.snomed))
        for code in codes.split()
    }


@cache
def _matcher() -> PhraseMatcher[Condition | None]:
    entries = conditions().values()
    names: list[tuple[str, Condition | None]] = [(name, entry) for entry in entries for name in entry.names]
    return PhraseMatcher(names + [(phrase, None) for entry in entries for phrase in entry.lookalikes])


def find_conditions(text: str) -> list[Mention[Condition]]:
    return [Mention(each.start, each.end, each.entry) for each in _matcher().find(text) if each.entry]


@lru_cache(maxsize=8192)
def identify_condition(name: str, code: str = "") -> Condition | None:
    """By the longest listed prefix of an ICD code; otherwise by the first condition that the name holds."""
    code = code.replace(".", "").upper()
    mentions = find_conditions(name)
    if not code.startswith("ICD"):
        return _by_code().get(code) or next((mention.entry for mention in mentions), None)
    listed = (_by_code()[code[:end]] for end in range(len(code), 0, -1) if code[:end] in _by_code())
    # A title that only mentions a condition, as in "complication of a fracture plate", is not that condition.
    return next(listed, None) or next(
        (each.entry for each in mentions if not each.start and each.entry.weight > 2), None
    )
