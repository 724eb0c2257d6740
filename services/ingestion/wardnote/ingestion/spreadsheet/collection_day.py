"""The day of collection that a result's own text names: "Urine culture from 06/08"."""

import re
from datetime import datetime, time, timedelta

from wardnote.core.dates import MONTHS, months_named, real_dates

_MONTH = rf"(?:{'|'.join(name[:3].lower() for name in MONTHS)})(?:[a-z]*(?:ary|ch|il|ust|ber)|[eyt])?\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DATED = re.compile(
    r"(?i)\s\(?(?:(?:from|of|on|dated)|(?P<verb>collected|drawn|taken|sent|obtained)(?: on)?) "
    r"(?P<date>\d{4}-\d\d-\d\d|\d{1,2}[/.-]\d{1,2}(?:[/.-](?:\d{4}|\d\d))?"
    rf"|(?:{_MONTH} {_DAY}|{_DAY} {_MONTH})(?:,? \d{{4}})?)\b(?![/.-]\d| (?:sets?|bottles?))\)?"
)
# Cultures for mycobacteria and fungi take up to eight weeks.
_LONGEST_WAIT = timedelta(days=60)


def without_collection_day(subject: str, written: datetime, began: datetime) -> tuple[str, datetime | None]:
    """There is no day where the text names none, or where its day and month could be either way round."""
    found = _DATED.search(subject)
    if not found:
        return subject, None
    days = {day for day in _readings(found["date"], written.year) if timedelta() <= written - day <= _LONGEST_WAIT}
    if not days:
        return subject, None
    # On 14 January, "01/12" is a day of this stay rather than 1 December.
    days = {day for day in days if day.date() >= began.date()} or days
    verb = f" {found['verb']}" if found["verb"] else ""
    return f"{subject[: found.start()]}{verb}{subject[found.end() :]}", days.pop() if len(days) == 1 else None


def _readings(text: str, this_year: int) -> list[datetime]:
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if month := re.search(_MONTH, text.casefold()):
        pairs, years = [(months_named(month[0][:3])[0], numbers[0])], numbers[1:]
    elif numbers[0] > 999:
        pairs, years = [(numbers[1], numbers[2])], numbers[:1]
    else:
        pairs, years = [(numbers[0], numbers[1]), (numbers[1], numbers[0])], numbers[2:]
    years = [year + 2000 * (year < 100) for year in years] or [this_year, this_year - 1]
    return [datetime.combine(day, time.min) for day in real_dates(pairs, years)]
