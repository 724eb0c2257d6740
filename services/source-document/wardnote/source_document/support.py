"""Whether the rest of the record bears out a short form or a first impression."""

from collections.abc import Iterable
from functools import cache

import msgspec

from wardnote.core.assertion import Assertion, assertion_at
from wardnote.core.data import load_table
from wardnote.core.log import Kind
from wardnote.core.vocabulary.conditions import Condition, find_conditions, identify_condition
from wardnote.source_document.knowledge import regex
from wardnote.source_document.record import Record

_DENIED = (Assertion.NEGATED, Assertion.FAMILY)


class _ShortForm(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    signs: str
    rivals: str = ""


class _Support(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    short_forms: dict[str, _ShortForm]
    borne_out_by: dict[str, str]


@cache
def _support() -> _Support:
    return load_table(__package__, "support", _Support)


def unclear_short_forms(record: Record) -> frozenset[str]:
    """Those in the notes that may mean something else here, as "PE" does on a ward for plasma exchange."""
    notes = "\n".join(f"{row.event.text} {row.event.message}" for row in record.during(Kind.NOTE))
    used = {notes[each.start : each.end] for each in find_conditions(notes)} & _support().short_forms.keys()
    if not used:
        return frozenset()
    texts = {event.message for event in record.log.events}
    named: set[Condition | None] = {
        each.entry
        for text in texts
        for each in find_conditions(text)
        if text[each.start : each.end] not in used and assertion_at(text, each.start, each.end) not in _DENIED
    }
    named |= {
        identify_condition(row.event.name, row.event.code) for row in record.rows(Kind.DIAGNOSIS) if row.event.code
    }

    def has(expression: str) -> bool:
        return bool(expression) and any(how not in _DENIED for how in _assertions(expression, texts))

    forms = {form: _support().short_forms[form] for form in used if identify_condition(form) not in named}
    return frozenset(form for form, meaning in forms.items() if has(meaning.rivals) or not has(meaning.signs))


def is_borne_out(condition: Condition, texts: Iterable[str]) -> bool:
    expression = _support().borne_out_by.get(condition.key)
    return expression is not None and Assertion.PRESENT in _assertions(expression, texts)


def _assertions(expression: str, texts: Iterable[str]) -> Iterable[Assertion]:
    return (assertion_at(text, *match.span()) for text in texts for match in regex(expression).finditer(text))
