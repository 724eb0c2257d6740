"""Dates as notes write them: with no year, and with the day and the month either way round."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import product

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


def months_named(start: str) -> list[int]:
    """The numbers of the months whose names start so."""
    return [number for number, name in enumerate(MONTHS, 1) if name.lower().startswith(start.lower())]


def real_dates(months_and_days: Iterable[tuple[int, int]], years: Iterable[int]) -> Iterator[date]:
    for year, (month, day) in product(years, months_and_days):
        with suppress(ValueError):
            yield date(year, month, day)
