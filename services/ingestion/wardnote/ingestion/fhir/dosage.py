"""A Dosage in words."""

from datetime import datetime
from functools import lru_cache

from wardnote.core.log import Event, Kind
from wardnote.ingestion.fhir.datatypes import Concept
from wardnote.ingestion.fhir.resources import Dosage, Timing
from wardnote.ingestion.results import number_text
from wardnote.ingestion.standards.codes import in_words
from wardnote.ingestion.standards.events import drug_event

_UNITS = {"s": "second", "min": "minute", "h": "hour", "d": "day", "wk": "week", "mo": "month", "a": "year"}
_TIMES_A_PERIOD = {"1": "once", "2": "twice"}


def listed_event(kind: Kind, time: datetime, source: str, name: str, code: str, dosages: tuple[Dosage, ...]) -> Event:
    """A line of a medicine list, which must hold every step of a taper."""
    first = dosages[0]
    directions = [dosage.text or dosage.patient_instruction for dosage in dosages]
    extras = [concept.words for dosage in dosages for concept in dosage.additional_instruction]
    if len(dosages) > 1:
        steps = [text or _directions(dosage) for text, dosage in zip(directions, dosages, strict=True)]
        return drug_event(kind, time, source, name, code=code, instructions="; ".join(filter(None, [*steps, *extras])))
    reason = first.as_needed_codeable_concept.words if first.as_needed_codeable_concept else ""
    said = directions[0] or (_directions(first) if extras or reason or _duration(first) else "")
    unsaid = [extra for extra in extras if extra.casefold() not in said.casefold()]
    return drug_event(
        kind, time, source, name, dose=dose_of(first), route=route_of(first.route),
        frequency=frequency_of(first.timing), as_needed=is_as_needed(first), code=code,
        instructions="; ".join(filter(None, [said, *unsaid])),
    )  # fmt: skip


def _directions(dosage: Dosage) -> str:
    reason = dosage.as_needed_codeable_concept.words if dosage.as_needed_codeable_concept else ""
    needed = f"as needed for {reason}" if reason else "as needed" * is_as_needed(dosage)
    parts = (dose_of(dosage), route_of(dosage.route), frequency_of(dosage.timing), needed, _duration(dosage))
    return " ".join(filter(None, parts))


def _duration(dosage: Dosage) -> str:
    if dosage.timing is None:
        return ""
    length, until = dosage.timing.repeat.bounds_duration, dosage.timing.repeat.bounds_period.end
    if length.value:
        unit = _UNITS.get(length.code or length.unit, length.unit.removesuffix("s"))
        return f"for {number_text(length.value)} {unit}{'s' * (length.value != 1)}"
    return f"until {until[:10]}" if until else ""


def is_as_needed(dosage: Dosage) -> bool:
    return dosage.as_needed_boolean or dosage.as_needed_codeable_concept is not None


def dose_of(dosage: Dosage) -> str:
    for amount in dosage.dose_and_rate[:1]:
        if (span := amount.dose_range) and span.low.value is not None and span.high.value is not None:
            return f"{number_text(span.low.value)}-{span.high.amount}"
        # A bare number counts doses of the product, which is no dose to print.
        quantity = amount.dose_quantity
        if quantity.value and not quantity.unit_words:
            return f"{quantity.amount} dose{'s' * (quantity.value != 1)}"
        return (quantity.amount if quantity.value else "") or amount.rate_quantity.amount
    return ""


@lru_cache(maxsize=1024)
def route_of(route: Concept) -> str:
    words = route.name or in_words("route", route.code, "" if route.code.isdigit() else route.code)
    return words.removesuffix(" route").removesuffix(" Route").removesuffix(" use")


@lru_cache(maxsize=4096)
def frequency_of(timing: Timing | None) -> str:
    if timing is None:
        return ""
    repeat = timing.repeat
    if timing.code.words:
        return in_words("frequency", timing.code.words, timing.code.words)
    moments = [
        *(in_words("when", code, code) for code in repeat.when),
        *(f"on {day.title()}" for day in repeat.day_of_week),
    ]
    if not repeat.period or repeat.period_unit not in _UNITS:
        return " ".join(["once"] * (repeat.count == 1) + moments)
    count = "-".join(str(number) for number in (repeat.frequency or 1, repeat.frequency_max) if number)
    length = "-".join(number_text(number) for number in (repeat.period, repeat.period_max) if number)
    unit, often = _UNITS[repeat.period_unit], _TIMES_A_PERIOD.get(count, f"{count} times")
    if length == "1" and unit not in ("hour", "minute"):
        return " ".join([f"{often} a {unit}", *moments])
    every = f"every {unit}" if length == "1" else f"every {length} {unit}s"
    return " ".join([every if count == "1" else f"{often} {every}", *moments])
