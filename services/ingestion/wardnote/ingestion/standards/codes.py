"""Codes of both standards in words, and code systems by the log's names."""

import re
from functools import cache, lru_cache
from unicodedata import normalize

import msgspec

from wardnote.core.data import load_table
from wardnote.core.log import Outcome
from wardnote.core.settings import Settings
from wardnote.ingestion.terms import outcome_of

_SEMANTIC_TAG = re.compile(
    r" \((disorder|finding|procedure|situation|substance|organism|product|specimen|regime/therapy|qualifier value"
    r"|observable entity|morphologic abnormality|physical object|record artifact|event|person|environment)\)$"
)


class _Codes(msgspec.Struct):
    words: dict[str, dict[str, str]]
    tables: dict[str, dict[str, str]]
    patterns: dict[str, str]


@cache
def _codes() -> _Codes:
    return load_table(__package__, "codes", _Codes)


@lru_cache(maxsize=8192)
def in_words(table: str, code: str, default: str = "") -> str:
    return _codes().words[table].get(code.upper(), default)


@lru_cache(maxsize=8192)
def matches(pattern: str, text: str) -> bool:
    return bool(re.search(_codes().patterns[pattern].replace(" |", "|"), text, re.IGNORECASE))


@lru_cache(maxsize=8192)
def first_match(table: str, text: str) -> str:
    return next((key for key, found in _codes().tables[table].items() if re.search(found, text, re.IGNORECASE)), "")


@lru_cache(maxsize=8192)
def log_code(system: str, code: str) -> str:
    """ "SYSTEM:code", or "" for a local code."""
    name = first_match("system", system)
    if not (name and code):
        return ""
    return f"{name}:{code.replace('.', '') if name.startswith('ICD') else code}"


def procedure_code(code: str) -> str:
    """Senders name ICD's procedure volumes as they name its diagnoses."""
    return code.replace("ICD9CM:", "ICD9PCS:").replace("ICD10CM:", "ICD10PCS:")


@lru_cache(maxsize=8192)
def plain_name(name: str) -> str:
    """SNOMED's full names end in their class, as in "Pneumonia (disorder)"."""
    return _SEMANTIC_TAG.sub("", " ".join(normalize("NFC", name).split()))


def disposition(code: str, words: str, settings: Settings) -> tuple[Outcome, str]:
    """The outcome and the destination. A site's own meaning of a code comes first, then its words, then the table."""
    if outcome := settings.disposition_codes.get(code):
        return outcome, words or outcome.replace("_", " ")
    return _standard_disposition(code, words)


@lru_cache(maxsize=1024)
def _standard_disposition(code: str, words: str) -> tuple[Outcome, str]:
    standard = in_words("disposition", code)
    said, coded = outcome_of(words), outcome_of(standard or code)
    if standard and code.isdigit() and said == coded:
        return coded, standard  # the official title of 01, "home care or self care", reads as home health care
    outcome = coded if said == Outcome.UNKNOWN else said
    return outcome, words or standard or code
