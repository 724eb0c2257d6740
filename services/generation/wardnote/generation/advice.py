"""General advice for the handout, from templates that a hospital can replace."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from wardnote.core.data import load_table
from wardnote.core.errors import InputError
from wardnote.core.facts import Fact, Verdict


class Template(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    emergency: tuple[str, ...] = ()
    call: tuple[str, ...] = ()
    tips: tuple[str, ...] = ()


class Advice(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    headings: dict[Literal["emergency", "call"], str] = {}
    pending: str = ""
    templates: dict[str, Template] = {}

    def lines(self, keys: list[str], part: Literal["emergency", "call", "tips"]) -> list[Fact]:
        texts = (text for key in keys for text in getattr(self.templates[key], part))
        return [standard(text) for text in dict.fromkeys(texts)]


def standard(text: str) -> Fact:
    return Fact("advice", text, verdict=Verdict.STANDARD, verbatim=True)


@cache
def load_advice(replacement: Path | None) -> Advice:
    built_in = load_table(__package__, "advice", Advice)
    if replacement is None:
        return built_in
    try:
        own = msgspec.yaml.decode(replacement.read_bytes(), type=Advice)
    except (OSError, msgspec.DecodeError) as error:
        raise InputError(f"{replacement}: cannot read the advice templates: {error}") from None
    if unknown := own.templates.keys() - built_in.templates.keys():
        raise InputError(f"{replacement}: no advice template is named {', '.join(sorted(unknown))}")
    return Advice(built_in.headings | own.headings, own.pending or built_in.pending, built_in.templates | own.templates)
