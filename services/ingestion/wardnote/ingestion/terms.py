"""From a source's own words and codes to the log's."""

import re
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Literal

from wardnote.core.data import load_table
from wardnote.core.log import Outcome, Support, Vital


@cache
def _table() -> dict[str, str | dict[str, str]]:
    return load_table(__package__, "terms", dict[str, str | dict[str, str]])


@cache
def compiled(text: str) -> re.Pattern[str]:
    """A pattern from a data file, where a long one takes several lines."""
    return re.compile(text.replace("\n", ""), re.IGNORECASE)


@cache
def pattern(name: str) -> re.Pattern[str]:
    return compiled(str(_table()[name]))


@cache
def _patterns(name: str) -> dict[str, re.Pattern[str]]:
    table = _table()[name]
    assert isinstance(table, dict)
    return {key: compiled(text) for key, text in table.items()}


@lru_cache(maxsize=8192)
def classify(table: str, text: str) -> str:
    """The first key of a table in `terms.yaml` whose pattern the text holds, or ""."""
    text = text.strip()
    return next((key for key, candidate in _patterns(table).items() if candidate.search(text)), "")


def outcome_of(destination: str) -> Outcome:
    """From words, or a code of HL7's table 0112 or FHIR's discharge dispositions."""
    if classify("outcomes", destination) not in (Outcome.DIED, Outcome.AGAINST_ADVICE):
        destination = pattern("turned_down").sub("", destination)
    if pattern("home_first").search(destination) and classify("outcomes", destination) != Outcome.AGAINST_ADVICE:
        return Outcome.HOME
    return Outcome(classify("outcomes", destination) or Outcome.UNKNOWN)


def vital_named(name: str, code: str = "") -> Vital | None:
    key = classify("vitals", code) or classify("vitals", name)
    return Vital(key) if key else None


def support_named(name: str) -> Support | None:
    key = classify("supports", name)
    return Support(key) if key else None


def order_category(text: str) -> str:
    return classify("orders", text)


def is_code_status(text: str) -> bool:
    return bool(pattern("code_status").search(text))


@lru_cache(maxsize=8192)
def is_plain_fluid(drug_name: str) -> bool:
    if not pattern("fluid").search(drug_name) or pattern("not_fluid").search(drug_name):
        return False
    return not re.search(r"[A-Za-z]", pattern("fluid_words").sub("", drug_name))


def sex_of(text: str) -> Literal["female", "male", ""]:
    word = text.strip().casefold()
    if word in ("f", "female", "woman", "lady", "girl"):
        return "female"
    return "male" if word in ("m", "male", "man", "gentleman", "boy") else ""


def age_at(birth: date, when: date | datetime) -> int:
    return when.year - birth.year - ((when.month, when.day) < (birth.month, birth.day))


def is_intensive_care(ward_name: str) -> bool:
    return bool(pattern("intensive_care").search(ward_name))


def is_emergency_ward(name: str) -> bool:
    return bool(pattern("emergency_ward").search(name))


def service_named(code: str) -> str:
    return classify("services", code) or code


def is_carrier(drug_name: str) -> bool:
    return bool(pattern("carrier").search(drug_name.strip()))


def blood_product(name: str) -> str | None:
    return classify("blood_products", name) or None


def dose_status(words: str) -> str:
    """Either "given" or "not_given", or "" for an entry that is not about a dose."""
    return classify("doses", words)
