"""What free text says of who the patient is."""

import re
from collections.abc import Iterable
from typing import Literal

from msgspec.structs import asdict, replace

from wardnote.core.log import Event, Header, Kind
from wardnote.ingestion.terms import classify, pattern, sex_of

Sex = Literal["female", "male", ""]

_LABELLED = re.compile(
    r"(?<![^\n,;|.])[ \t]*([A-Za-z][A-Za-z ]{1,30}):[ \t]*([^\n;|]+?)(?:[,.] +(?=[\w ]+:|\d+[- ]?y)|[\n;|]|$)"
)
_SEX = re.compile(r"\b(?:(?i:(?:fe)?male|(?:wo)?man|boy|girl)|[MF])\b")
_LANGUAGE = re.compile(r"(?i)\b(\w+)[- ]speak(?:er|ing)|(?:language:?|speaks) +(?!not\b)(\w+)")
_NOBODY: tuple[None, Sex] = (None, "")
_OPENING_CHARACTERS = 400
_ABOUT_OTHERS = ("family_history", "social_history")


def labelled_identity(text: str) -> tuple[dict[str, str], str]:
    """The header's fields that the text gives, such as "Name: ...", and the text without them."""
    found: dict[str, str] = {}

    def take(match: re.Match[str]) -> str:
        if field := classify("identity", match[1]):
            found[field] = match[2].strip()
        return "" if field else match[0]

    return found, _LABELLED.sub(take, text).strip()


def set_identity_aside(events: list[Event], header: Header) -> tuple[list[Event], Header]:
    """Names and numbers at the head of a note go to the header, which never enters a prompt."""
    kept, fields = [], asdict(header)
    for event in events:
        field = classify("identity", event.text) if event.category == "administrative" else ""
        if not field:
            kept.append(event)
        elif not fields[field] and event.message.strip("_ "):
            fields[field] = event.message
    return kept, replace(header, **fields)


def person_in(events: Iterable[Event]) -> tuple[int | None, Sex, str]:
    """Age, sex and language: from the patient's own row, or else from the way that a note introduces the patient."""
    events = list(events)
    row = " ".join(event.message for event in events if event.kind == Kind.PATIENT)
    row += "".join(f" {e.text}: {e.message}" for e in events if e.text.casefold() in ("age", "sex", "gender"))
    stated = pattern("age_and_sex").search(row) or re.search(r"(?i)\bage:? (?P<age>\d{1,3})\b", row)
    sex, language = _SEX.search(row), _LANGUAGE.search(row)
    told = introductions(events)
    age_told, sex_told = told[0] if told else _NOBODY
    return (
        int(stated["age"]) if stated else age_told,
        sex_of(sex[0]) if sex else sex_told,
        (language[1] or language[2]) if language else "",
    )


def introductions(events: Iterable[Event]) -> list[tuple[int, Sex]]:
    """Each "a 72-year-old woman" that opens a section."""
    openings = (
        pattern("age_and_sex").search(event.message[:_OPENING_CHARACTERS])
        for event in events
        if event.kind == Kind.NOTE and event.category not in _ABOUT_OTHERS
    )
    return [(int(found["age"]), sex_of(found["sex"])) for found in openings if found and found["sex"]]
