"""Dates, lists and numbers as a clinician writes them."""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import groupby

from wardnote.core.dates import MONTHS
from wardnote.core.log import Event, Kind, Vital

# Not strftime: the month's name must not follow the machine's locale.
_SMALL_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
_NUMERIC_RESULT = re.compile(r"[<>≤≥]?=? ?-?\d+(\.\d+)?")
_UCUM_POWER = re.compile(r"^10\*")
_MOST_LISTED_DAYS = 4
# No analyser reports five digits with two or more decimals: such a value was computed or converted.
_UNROUNDED = re.compile(r"(?=(?:\.?\d){5})[1-9]\d*\.\d{2,}|0\.0*[1-9]\d{4,}")


def day(moment: date, *, year: bool = False) -> str:
    return f"{moment.day} {MONTHS[moment.month - 1]}{f' {moment.year}' if year else ''}"


def on(event: Event) -> str:
    """The date with its preposition and a leading space, or nothing for an undated event."""
    return "" if event.precision == "none" else f" on {day(event.time)}"


def period(start: datetime, end: datetime | None) -> str:
    if end is None:
        return f"from {day(start)}"
    if end.date() <= start.date():
        return f"on {day(start)}"
    same_month = (start.year, start.month) == (end.year, end.month)
    return f"from {start.day if same_month else day(start)} to {day(end)}"


def days(events: Iterable[Event]) -> str:
    """Such as "3 and 5 March"; empty when none is dated."""
    dates = sorted({event.time.date() for event in events if event.precision != "none"})
    if len(dates) > _MOST_LISTED_DAYS:
        return f"several days from {day(dates[0])} to {day(dates[-1])}"
    parts: list[str] = []
    for _, group in groupby(dates, key=lambda each: each.month):
        *earlier, last = group
        parts += [*(str(each.day) for each in earlier), day(last)]
    return listing(parts)


def on_days(events: Iterable[Event], preposition: str = "on") -> str:
    text = days(events)
    return f" {preposition} {text}" if text else ""


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    distinct = list(dict.fromkeys(items))
    if len(distinct) < 2:
        return "".join(distinct)
    if any("," in item for item in distinct):
        return f"{'; '.join(distinct[:-1])}; {conjunction} {distinct[-1]}"
    return f"{', '.join(distinct[:-1])} {conjunction} {distinct[-1]}"


def was(items: Sequence[object]) -> str:
    return "was" if len(items) == 1 else "were"


def count(number: int) -> str:
    return _SMALL_NUMBERS[number] if number < len(_SMALL_NUMBERS) else str(number)


def capitalised(text: str) -> str:
    # "pH" and "eGFR" keep their spelling.
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    text = capitalised(plain(text).rstrip(",;: "))
    return text if text.endswith((".", "?", "!")) else f"{text}."


def plain(text: str) -> str:
    """One line, in which the record's text cannot pose as a blank."""
    return re.sub(r"([\[\]])\1+", r"\1", " ".join(text.split()))


def _as_recorded(event: Event) -> str:
    written = event.text.strip()
    return written if event.value is None or _NUMERIC_RESULT.fullmatch(written) else f"{event.value:.10g}"


def _rounded(event: Event) -> str:
    written, value = _as_recorded(event), event.value
    if value is None or "." not in written or not written[0].isdigit():
        return written
    if event.kind == Kind.VITAL:
        decimals = 1 if event.name in (Vital.TEMPERATURE, Vital.WEIGHT) else 0
    else:
        decimals = max(0, 2 - math.floor(math.log10(value))) if _UNROUNDED.fullmatch(written) else len(written)
    return f"{value:.{decimals}f}" if len(written.partition(".")[2]) > decimals else written


def is_rounded(event: Event) -> bool:
    """The gate holds a model to the exact value, so a sentence with a rounded one is not the model's to word."""
    return _rounded(event) != _as_recorded(event)


def result(event: Event, *, unit: bool = True) -> str:
    value = _rounded(event)
    if not unit or event.unit.lower() in ("", "units", "ratio"):
        return value
    return f"{value}%" if event.unit == "%" else f"{value} {_UCUM_POWER.sub(r'x10^', event.unit)}"
