"""FHIR's data types, and decoding with errors that quote nothing."""

import re
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import msgspec
from msgspec import Raw

from wardnote.core.export_marker import FHIR_TAG_CODE, FHIR_TAG_SYSTEM
from wardnote.ingestion.results import number_text
from wardnote.ingestion.standards.codes import in_words, log_code, plain_name

_ADDRESS = re.compile(r"(?:^|/)([A-Z][A-Za-z]+/[^/]+)(?:/_history/[^/]*)?$")


class Element(msgspec.Struct, frozen=True, rename="camel", gc=False):
    pass


class Coding(Element, frozen=True):
    system: str = ""
    code: str = ""
    display: str = ""


class Concept(Element, frozen=True):
    text: str = ""
    coding: tuple[Coding, ...] = ()

    @property
    def code(self) -> str:
        return self.coding[0].code if self.coding else ""

    @property
    def name(self) -> str:
        """Its words, if it has any."""
        if self.text:
            return plain_name(self.text)
        for coding in self.coding:
            if coding.display and not coding.system.endswith(("NullFlavor", "data-absent-reason")):
                return plain_name(coding.display)
        return ""

    @property
    def words(self) -> str:
        """Its words, or else its code."""
        return self.name or (self.coding[0].code if self.coding and "NullFlavor" not in self.coding[0].system else "")

    @property
    def standard_code(self) -> str:
        for coding in self.coding:
            if code := log_code(coding.system, coding.code):
                return code
        return ""


NO_CONCEPT = Concept()


def codes_of(concepts: tuple[Concept, ...]) -> set[str]:
    return {coding.code for concept in concepts for coding in concept.coding}


class Identifier(Element, frozen=True):
    system: str = ""
    value: str = ""
    type: Concept = NO_CONCEPT

    def key(self, kind: str) -> str:
        return f"{kind}?identifier={self.system}|{self.value}"


class Reference(Element, frozen=True):
    reference: str = ""
    display: str = ""
    identifier: Identifier | None = None

    def key(self, kind: str) -> str:
        """The name under which its target is found, whichever style of reference it is."""
        if reference := self.reference:
            return normalised(reference) if "?" in reference or reference.count("/") > 1 else reference
        return self.identifier.key(kind) if self.identifier and self.identifier.value else ""


NO_REFERENCE = Reference()


@lru_cache(maxsize=4096)
def normalised(reference: str) -> str:
    if "?identifier=" in reference:
        kind, _, query = reference.partition("?")
        return f"{kind.rpartition('/')[2]}?{unquote(query)}"
    match = _ADDRESS.search(reference) if reference.count("/") > 1 else None
    return match[1] if match else reference


class Period(Element, frozen=True):
    start: str = ""
    end: str = ""


NO_PERIOD = Period()


class Quantity(Element, frozen=True):
    value: float | None = None
    comparator: str = ""
    unit: str = ""
    code: str = ""

    @property
    def unit_words(self) -> str:
        return in_words("unit", self.unit or self.code, self.unit or self.code)

    @property
    def amount(self) -> str:
        """A dose, without the noise that single-precision sources leave in it."""
        if self.value is None:
            return ""
        return f"{self.comparator}{number_text(float(f'{self.value:.6g}'))} {self.unit_words}".strip()


NO_QUANTITY = Quantity()


class Range(Element, frozen=True):
    low: Quantity = NO_QUANTITY
    high: Quantity = NO_QUANTITY
    text: str = ""
    type: Concept = NO_CONCEPT


class Ratio(Element, frozen=True):
    numerator: Quantity = NO_QUANTITY
    denominator: Quantity = NO_QUANTITY


class Annotation(Element, frozen=True):
    text: str = ""


class Attachment(Element, frozen=True):
    content_type: str = ""
    data: str = ""
    url: str = ""
    title: str = ""
    creation: str = ""


class Meta(Element, frozen=True):
    last_updated: str = ""
    version_id: str = ""
    tag: tuple[Coding, ...] = ()

    @property
    def marks_our_export(self) -> bool:
        return any((tag.system, tag.code) == (FHIR_TAG_SYSTEM, FHIR_TAG_CODE) for tag in self.tag)


NO_META = Meta()


def decode(decoder: msgspec.json.Decoder[Any], data: bytes | Raw) -> Any:
    """Raises msgspec.DecodeError. FHIR forbids nulls, but exports that passed through a table are full of them."""
    try:
        return decoder.decode(data)
    except msgspec.ValidationError:
        return decoder.decode(msgspec.json.encode(_without_nulls(msgspec.json.decode(data))))


def _without_nulls(value: object) -> object:
    if isinstance(value, dict):
        return {name: _without_nulls(item) for name, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value if item is not None] if isinstance(value, list) else value


def fault_of(error: Exception) -> str:
    """Names the element at fault. The decoder's messages give types and paths, never values."""
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if isinstance(error, UnicodeError):
        return "it is not UTF-8"
    return (
        f"it is not FHIR R4 ({error})"
        if isinstance(error, msgspec.ValidationError)
        else "its JSON is damaged or cut off"
    )
