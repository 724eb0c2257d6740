"""Dates, hospital days and moments such as "on arrival", placed on one stay's calendar."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from wardnote.core.dates import MONTHS, months_named, real_dates
from wardnote.core.log import Event, Kind, Log
from wardnote.scoring.claims.quantities import NUMBER_WORDS

Window = tuple[datetime, datetime]

_MONTHS = [name.lower() for name in MONTHS]
MONTH = rf"(?:{'|'.join(_MONTHS)}|sept|{'|'.join(name[:3] for name in _MONTHS)})\b"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_AFTER_NO_MONTH = "".join(f"(?<!{name} )(?<!{name[:3]} )" for name in _MONTHS)
_MORE_DAYS = r"(?:(?:\s?[-–]\s?| to |,? and |, )\d\d?(?:st|nd|rd|th)?){1,12}"
_YEAR = r"(?:\.?,? (?P<year>[12]\d{3})\b(?!\s?(?:m[gl]|units)))?"
_COUNT = rf"\s*#?\s*(?P<count>\d{{1,3}}|{'|'.join(NUMBER_WORDS)})\b"
_NOT_A_DATE = r"(?![\d/]|\.\d|\s?(?:mg|mmhg|strength|pain|murmur|bottles|tab))"
# By its code: an open or keyhole approach, or ICD-9's chapters of operations less their punctures, lines and scopes.
_OPERATION = re.compile(
    r"ICD10PCS:[01]...[04]|ICD9PCS:(?!00|033|311|332|34(?:0[49]|91)|372|389|399|4[45][12]|511|549|8[7-9]|9)"
)
_OPERATION_NAME = re.compile(
    r"(?i)ectomy|plasty|otomy|repair|fixation|replacement|bypass|cesarean|resection|debridement|nailing|amputation|transplant|laparoscop|arthroscop"
)
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_SCORE_IF_OUTSIDE = 14  # days; so far from the stay, 4/5 is a grade of strength
_HANDOVER = timedelta(hours=3)
_PARTS_OF_DAY = {"morning": (0, 12), "afternoon": (12, 18), "evening": (16, 24), "night": (19, 24)}

TIME_PATTERNS = [
    re.compile(rf"(?<![\w.])(?<!\d/){pattern}", re.IGNORECASE)
    for pattern in (
        r"(?P<year>[12]\d{3})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?!\d)T?",
        r"(?P<hour>[0-2]?\d):(?P<minute>[0-5]\d)(?::\d\d)?(?:\s?(?P<half>[ap])\.?m\b)?",
        r"(?P<hour>1?\d)\s?(?P<half>[ap])\.?m\b",
        rf"(?<!was )(?<!of ){_AFTER_NO_MONTH}{_DAY}(?={_MORE_DAYS} (?P<month>{MONTH}))",  # the 3 of "3 to 6 March"
        rf"{_DAY}(?: of |[ -])(?P<month>{MONTH})(?! \d\d?\b(?!:)){_YEAR}",
        rf"(?P<month>{MONTH})\.? (?:the )?{_DAY}\b(?![.:]\d){_YEAR}",
        rf"(?P<month>[0-3]?\d)/(?P<day>[0-3]?\d)(?:/(?P<year>\d{{4}}|\d\d))?{_NOT_A_DATE}",
        r"(?P<month>[0-3]?\d)[.-](?P<day>[0-3]?\d)[.-](?P<year>\d{4})\b",
        r"(?:(?<=through )|(?<=until )|(?<=on )|(?<=from ))"
        r"(?P<month>[01]\d)-(?P<day>[0-3]\d)\b(?![-.]\d| ?[a-z%]{1,3}\b)",
        r"(?<=on the )(?P<day>[0-3]?\d)(?:st|nd|rd|th)\b(?! (?:hospital |post\S* )?day)",
        rf"(?P<operation>pod|ppd|post-?\s?(?:op(?:erative)?|partum) day){_COUNT}",
        rf"(?P<count>{'|'.join(_ORDINALS)}) (?:(?P<operation>post-?op\w*)|hospital) day\b",
        rf"(?:hd|hospital day|(?<=on )d(?:ay)?|(?<=by )day){_COUNT}(?: of (?:the |his |her )?(?:admission|stay))?",
    )
]


@dataclass(frozen=True, slots=True)
class When:
    text: str
    label: str  # equal for two wordings of one time
    windows: tuple[Window, ...] = ()
    minutes: tuple[int, int] | None = None  # of the day, for a time that has no date
    relation: str = "on"  # or "from", "to", "by", "before", "after"

    @property
    def is_date(self) -> bool:
        return self.label[0].isdigit() and self.relation == "on"

    @property
    def day(self) -> date | None:
        """The one day that it names, if it does."""
        names_day = self.label[0].isdigit() or self.label in ("arrival", "admission", "discharge")
        return self.windows[0][0].date() if names_day and self.windows else None

    def holds(self, start: datetime, end: datetime | None = None) -> bool:
        """Whether something that began at `start`, and lasted until `end` if it is given, fits."""
        if self.minutes:
            return self.minutes[0] <= start.hour * 60 + start.minute <= self.minutes[1]
        return any(self._holds(first, last, start, end or start) for first, last in self.windows)

    def _holds(self, first: datetime, last: datetime, start: datetime, end: datetime) -> bool:
        match self.relation:
            case "from":
                return first <= start <= last
            case "to":
                return first <= end <= last
            case "by":
                return start <= last
            case "before":
                return start < (last if self.label == "discharge" else first)
            case "after":
                return start > (first if self.label in ("arrival", "admission") else last)
        return start <= last and end >= first


def names_baseline(whens: Iterable[When]) -> bool:
    return any(when.label == "baseline" for when in whens)


def is_operation(event: Event) -> bool:
    return bool(_OPERATION.match(event.code) if event.code.startswith("ICD") else _OPERATION_NAME.search(event.name))


def whole_day(day: date) -> Window:
    return datetime.combine(day, time.min), datetime.combine(day, time.max)


def _on(text: str, day: date) -> When:
    return When(text, day.isoformat(), (whole_day(day),))


class Calendar:
    def __init__(self, log: Log) -> None:
        stay, events = log.stay, log.events
        self._start = stay.start or (events[0].time if events else datetime(2000, 1, 1))
        self._end = stay.end or (events[-1].time if events else self._start)
        self._admitted = stay.admitted or self._start
        left_emergency = max((e.end for e in events if e.kind == Kind.ARRIVAL and e.end), default=self._admitted)
        operations = [e for e in events if e.kind == Kind.PROCEDURE and not e.category and e.precision != "none"]
        major = [e for e in operations if is_operation(e)]
        operations = [e for e in events if e.kind == Kind.NOTE and e.name == "operative"] or major or operations
        self._operated = operations[0].time.date() if operations else None
        self._units = " ".join(e.name.lower() for e in events if e.kind == Kind.ICU_STAY)
        first_day_ends = max(whole_day(self._admitted.date())[1], self._admitted + timedelta(hours=6))
        self._moments: dict[str, tuple[Window, ...]] = {
            "arrival": ((whole_day(self._start.date())[0], max(left_emergency, self._admitted + timedelta(hours=6))),),
            "admission": ((whole_day(self._start.date())[0], first_day_ends),),
            "discharge": (whole_day(stay.end.date()),) if stay.end else (),
            "second day": (whole_day(self._admitted.date() + timedelta(1)),),
            "last day but one": (whole_day(stay.end.date() - timedelta(1)),) if stay.end else (),
            "after surgery": ((operations[0].time, self._end),) if operations else (),
            "day of surgery": (whole_day(self._operated),) if self._operated else (),
            "before surgery": ((self._start, whole_day(self._operated)[1]),) if self._operated else (),
            "emergency": ((stay.arrived, max(left_emergency, self._admitted)),) if stay.arrived else (),
            "icu": tuple((e.time, e.end or self._end) for e in events if e.kind == Kind.ICU_STAY),
        }
        self._moments["after icu"] = tuple((end - _HANDOVER, end + _HANDOVER) for _, end in self._moments["icu"])

    def moment(self, text: str, label: str, last_day: date | None) -> When:
        """`last_day` is the day that the text last spoke of, which "that day" refers to."""
        unit = re.search("medical|surgical|cardiac", text.lower()) if label == "icu" else None
        if unit and self._units and unit[0] not in self._units:
            return When(text, f"{unit[0]} icu")
        if not label.startswith(("same day", "next day")):
            return When(text, label, self._moments.get(label, ()))
        if last_day is None:
            return When(text, label)
        when = _on(text, last_day + timedelta(int(label[-1]) if label[-1].isdigit() else label.startswith("next")))
        if hours := _PARTS_OF_DAY.get(label.split()[-1]):
            midnight = when.windows[0][0]
            late = timedelta(hours=6 if label.endswith("night") else 0)
            when = replace(
                when, windows=((midnight + timedelta(hours=hours[0]), midnight + timedelta(hours=hours[1]) + late),)
            )
        return when

    def day_number(self, day: date) -> int:
        """The stay starts on day 1."""
        return (day - self._start.date()).days + 1

    def counted_from(self, when: When, day: date) -> When:
        """Places "the next day" where the text has named no day, but an event that the record dates."""
        is_open = not when.windows and when.label.startswith(("same day", "next day"))
        return replace(self.moment(when.text, when.label, day), relation=when.relation) if is_open else when

    def read(self, match: re.Match[str]) -> When | None:
        """None where the digits are no date, as in 30/20."""
        text, parts = match[0], match.groupdict()
        if parts.get("hour"):
            hour = (
                int(parts["hour"]) % 12 + 12 * (parts["half"].lower() == "p") if parts["half"] else int(parts["hour"])
            )
            minute = hour * 60 + int(parts.get("minute") or 0)
            return When(text, f"minute {minute}", minutes=(minute, minute + (0 if parts.get("minute") else 59)))
        if count := (parts.get("count") or "").lower():
            number = (
                int(count) if count.isdigit() else 1 + (_ORDINALS if count in _ORDINALS else NUMBER_WORDS).index(count)
            )
            if not parts.get("operation"):
                return _on(text, self._admitted.date() + timedelta(number - 1))
            return _on(text, self._operated + timedelta(number)) if self._operated else When(text, f"pod {number}")
        day = self._date(int(parts["day"]), (parts.get("month") or "").lower(), parts.get("year"))
        is_score = re.fullmatch(r"[0-5]/5|\d/10", text) and day and self._days_outside(day) > _SCORE_IF_OUTSIDE
        return _on(text, day) if day and not is_score else None

    def _date(self, day: int, month: str, year: str | None) -> date | None:
        if month.isdigit():
            readings = [(int(month), day), (day, int(month))]
        else:
            readings = [(number, day) for number in months_named(month)]
        years = range(max(self._start.year - 1, 1), self._end.year + 2)
        if year:
            # Two digits name the latest such year that is not long after the stay.
            written = int(year) if len(year) == 4 else self._end.year + 5 - (self._end.year + 5 - int(year)) % 100
            years = range(written, written + 1)
        dates = [(order, found) for order, pair in enumerate(readings) for found in real_dates([pair], years)]
        if month.isdigit() and any(order == 0 for order, _ in dates):
            # The month comes first, unless only the other reading lies in the stay.
            dates = [(order, found) for order, found in dates if order == 0 or not self._days_outside(found)]
        return min(dates, key=lambda pair: (self._days_outside(pair[1]), pair[0]))[1] if dates else None

    def _days_outside(self, day: date) -> int:
        return max((self._start.date() - day).days, (day - self._end.date()).days, 0)
