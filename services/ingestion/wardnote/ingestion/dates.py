"""Times as people and spreadsheets write them. A date that could be read two ways is never guessed."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from wardnote.core.errors import InputError
from wardnote.core.settings import Settings

_DAY_AND_MONTH = re.compile(r"(?:[A-Za-z]{3,9},? )?(\d{1,2})([/.-]) ?(\d{1,2})\2 ?(?:\d{4}|\d\d)(?!\d)")
_SPREADSHEET_SERIAL = re.compile(r"[2-9]\d{4}([.,]\d+)?|1\d{5}[.,]\d+")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


def read_times(places: Mapping[str, str], settings: Settings) -> dict[str, datetime | None]:
    """The time that each text of one table stands for, or None. `places` says where each text was first seen."""
    day_first = _is_day_first(places, settings)
    return {text: _on_ward_clock(_parse(text.strip(), day_first), settings) for text in places}


def has_clock_time(text: str) -> bool:
    return bool(re.search(r"\d[:hT]\d|\d{12}|^\d+[.,]\d+$|\d ?[ap]m|\d{4} \d{1,2}\.?\d\d$", text.strip(), re.I))


def _is_day_first(places: Mapping[str, str], settings: Settings) -> bool:
    if settings.date_order:
        return settings.date_order == "dmy"
    pairs = {text: (int(m[1]), m[2], int(m[3])) for text in places if (m := _DAY_AND_MONTH.match(text.strip()))}
    day_first = _first(text for text, (first, _, second) in pairs.items() if first > 12 >= second)
    month_first = _first(text for text, (first, _, second) in pairs.items() if second > 12 >= first)
    advice = "set WARDNOTE_DATE_ORDER to dmy or mdy"
    if day_first and month_first:
        raise InputError(f"{places[day_first]} puts the day first and {places[month_first]} the month; {advice}")
    # No country writes the month first with points.
    unsure = _first(text for text, (first, mark, second) in pairs.items() if first != second and mark != ".")
    if unsure and not day_first and not month_first:
        raise InputError(f"{places[unsure]}: the date {unsure.split()[0]} could have its day or month first; {advice}")
    return not month_first


def _first(texts: Iterable[str]) -> str | None:
    return next(iter(texts), None)


def _parse(text: str, day_first: bool) -> datetime | None:
    if _SPREADSHEET_SERIAL.fullmatch(text):
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return _parse_freely(text, day_first)


def _parse_freely(text: str, day_first: bool) -> datetime | None:
    from dateutil import parser

    numeric = _DAY_AND_MONTH.match(text)
    if len(text) > 60 or numeric and int(numeric[3 if day_first else 1]) > 12:
        return None
    text = re.sub(r"(?<=\s\d\d)\.(?=\d\d$)", ":", text)
    try:
        # dateutil fills in what a text leaves out; two different defaults show whether it had to.
        first, second = (
            parser.parse(
                text, default=default, dayfirst=bool(numeric) and day_first, tzinfos=lambda _name, offset: offset
            )
            for default in (datetime(2001, 1, 1), datetime(2002, 3, 3))
        )
    except (ValueError, OverflowError, ArithmeticError):
        return None
    return first if first == second else None


def _on_ward_clock(time: datetime | None, settings: Settings) -> datetime | None:
    if time is None or not 1800 < time.year < 3000:
        return None
    if time.tzinfo and settings.timezone:
        time = time.astimezone(settings.timezone)
    return time.replace(tzinfo=None)
