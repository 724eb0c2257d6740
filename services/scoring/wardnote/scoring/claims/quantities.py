"""Numbers with their units, and when a written number agrees with a recorded one."""

import math
import re
from dataclasses import dataclass, field
from functools import cache, lru_cache

import msgspec

from wardnote.core.data import load_table

NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ROUNDING = 0.05  # 12.2 may be told as 12, but not 1.6 as 2
_ROUGHLY = 0.1
_COMPARISONS = {
    "<": "<|≤|less than|under|below",
    ">": ">|≥|greater than|more than|above",
    "~": "~|≈|approximately|approx\\.?|about|around|roughly|nearly|almost",
}


class VitalSign(msgspec.Struct, frozen=True):
    units: list[str]
    low: float | None = None
    high: float | None = None


class Measures(msgspec.Struct, frozen=True):
    units: dict[str, dict[str, float]]
    vitals: dict[str, VitalSign]
    descriptions: dict[str, tuple[str, str]]
    broader_tests: dict[str, str]
    panels: dict[str, list[str]]
    ranges: dict[str, tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Quantity:
    text: str = field(compare=False)
    value: float
    decimals: int = 0
    dimension: str = ""  # what its unit measures; "" without a unit
    factor: float = 1
    comparison: str = ""  # "<", ">", "~", or "s" for "in the 90s"
    second: float | None = None  # the 80 of 120/80
    is_change: bool = False  # as in "fell by 2"

    @property
    def is_span(self) -> bool:
        return self.dimension in ("minutes", "hours", "days", "months")


@cache
def measures() -> Measures:
    return load_table("wardnote.scoring", "measures", Measures)


def panels_of(test: str) -> list[str]:
    return [names for names, tests in measures().panels.items() if test in tests]


@cache
def _units() -> dict[str, tuple[str, float]]:
    return {
        spelling: (dimension, factor)
        for dimension, sizes in measures().units.items()
        for spellings, factor in sizes.items()
        for spelling in spellings.split(", ")
    }


def unit_of(unit: str) -> tuple[str, float]:
    """What a recorded unit measures, and its size. A unit that is not listed measures only itself."""
    unit = unit.strip().lower()
    return _units().get(unit, (unit, 1))


@cache
def quantity_pattern() -> re.Pattern[str]:
    units = "|".join(map(re.escape, sorted(_units(), key=len, reverse=True)))
    comparisons = "|".join(_COMPARISONS.values())
    return re.compile(
        rf"(?:(?<![a-z-])(?P<comparison>{comparisons})=?\s*)?(?:(?<![\w.])|(?<=\bx))(?P<times>x\s?)?"
        rf"(?P<number>(?:(?<=\s)[-−])?(?:\d{{1,3}}(?:,\d{{3}})+|\d{{1,12}})(?:\.\d{{1,12}})?|\.\d{{1,12}}|(?:{'|'.join(NUMBER_WORDS)})\b)"
        rf"(?:/(?P<second>\d{{1,3}})\b)?(?:(?P<decade>'?s\b)|[\s-]?(?P<unit>{units})(?![a-z/])(?!\s+(?:diff|section)))?(?![\w])",
        re.IGNORECASE,
    )


def read_quantity(match: re.Match[str]) -> Quantity | None:
    number, unit = match["number"].lower().replace(",", "").replace("−", "-"), match["unit"] or ""
    if number == "one" and not unit:
        return None
    written = (match["comparison"] or "").lower()
    comparison = next((sign for sign, words in _COMPARISONS.items() if re.fullmatch(words, written)), "")
    return Quantity(
        match[0],
        NUMBER_WORDS.index(number) + 1 if number in NUMBER_WORDS else float(number),
        len(number.partition(".")[2]),
        *unit_of(unit or ("times" if match["times"] else "")),
        "s" if match["decade"] else comparison,
        float(match["second"]) if match["second"] else None,
    )


@lru_cache(maxsize=8192)
def recorded(value: float, unit: str = "", comparison: str = "", second: float | None = None) -> Quantity:
    return Quantity(f"{value:g} {unit}".strip(), value, 0, *unit_of(unit), comparison, second)


def in_unit_of(written: Quantity, record: Quantity) -> float | None:
    """The recorded value in the written unit, or None where the units do not measure the same thing."""
    if (written.dimension, record.dimension) == ("celsius", "fahrenheit"):
        return (record.value - 32) / 1.8
    if (written.dimension, record.dimension) == ("fahrenheit", "celsius"):
        return record.value * 1.8 + 32
    if written.dimension == record.dimension:
        return record.value * record.factor / written.factor
    if not written.dimension and record.dimension == "cells" and written.value >= 1000 and record.value < 1000:
        return record.value * record.factor * 1000
    is_temperature = written.dimension == "degrees" and record.dimension in ("celsius", "fahrenheit")
    return record.value if is_temperature or not written.dimension else None


def agrees(written: Quantity, record: Quantity, *, exact: bool) -> bool:
    value = in_unit_of(written, record)
    if value is None or written.second not in (None, record.second) or written.is_change != record.is_change:
        return False
    if math.isclose(value, written.value) and written.comparison == record.comparison:
        return True
    if exact or record.comparison:
        return False
    error = abs(value - written.value)
    match written.comparison:
        case "<":
            return value < written.value
        case ">":
            return value > written.value
        case "~":
            return error <= _ROUGHLY * abs(value)
        case "s":
            return 0 <= value - written.value < (100 if written.value >= 200 and not written.value % 100 else 10)
    return error <= 0.5 * 10**-written.decimals + 1e-9 and error <= _ROUNDING * abs(value)
