"""Events for laboratory results, vital signs and cultures, worded the same whatever their source."""

import re
from datetime import datetime
from typing import Literal

from wardnote.core.asides import with_asides
from wardnote.core.log import Event, Kind, Vital
from wardnote.ingestion.terms import classify, pattern, vital_named

Precision = Literal["minute", "day", "none"]

_NUMBER = r"-?(?:[1-9]\d{0,2}(?:,\d{3})+|\d{1,12})(?:\.\d+)?|-?\.\d+"
_RANGE = re.compile(rf"({_NUMBER})\s*(?:-|–|to)\s*({_NUMBER})|([<>≤≥])=?\s*({_NUMBER})")
_PLAIN_NUMBER = re.compile(_NUMBER)
_FLAGS = {
    "high": ("h", "hh", "hu", ">", "high", "critical high", "critically high", "elevated"),
    "low": ("l", "ll", "lu", "<", "low", "critical low", "critically low"),
    "abnormal": ("a", "aa", "*", "abn", "abnormal", "critical", "pos", "positive", "det", "detected"),
    "normal": ("n", "normal"),
}
_FLAG_OF = {written: flag for flag, spellings in _FLAGS.items() for written in spellings}


def parse_number(text: str) -> float | None:
    """The value of a text that is one plain number. A bound such as "<0.01" is not a value."""
    text = text.strip()
    return float(text.replace(",", "")) if _PLAIN_NUMBER.fullmatch(text) else None


def number_text(value: float) -> str:
    return f"{value:.10g}"


def parse_range(text: str) -> tuple[float | None, float | None]:
    match = _RANGE.search(text)
    if not match:
        return None, None
    if match[3]:
        return (None, parse_number(match[4])) if match[3] in "<≤" else (parse_number(match[4]), None)
    return parse_number(match[1]), parse_number(match[2])


def lab_event(
    time: datetime,
    source: str,
    name: str,
    text: str,
    *,
    value: float | None = None,
    unit: str = "",
    low: float | None = None,
    high: float | None = None,
    flag: str = "",
    specimen: str = "",
    code: str = "",
    status: str = "",
    known: datetime | None = None,
    comment: str = "",
    precision: Precision = "minute",
) -> Event:
    """The comment stays out of the message: most are boilerplate, which must not pass for a finding."""
    if value is None:
        value = parse_number(text)
    elif not text:
        text = number_text(value)
    flag = _flag(flag, value, low, high)
    label = name if specimen.casefold() in ("", "blood", "serum", "plasma") else f"{name} ({specimen})"
    result = f"{label} {text} {unit}".strip() if text else label
    message = with_asides(result, status, flag, _range_text(low, high))
    return Event(
        time, Kind.LAB, "Lab", message, source, classify("test_names", name) or name,
        value, text, unit, low, high, flag, specimen, status, known, code=code, detail=comment, precision=precision,
    )  # fmt: skip


def _flag(written: str, value: float | None, low: float | None, high: float | None) -> str:
    flag = _FLAG_OF.get(written.strip().casefold(), "")
    if flag in ("", "abnormal") and value is not None:
        if high is not None and value > high:
            return "high"
        if low is not None and value < low:
            return "low"
    return "" if flag == "normal" else flag


def _range_text(low: float | None, high: float | None) -> str:
    if low is None:
        return "" if high is None else f"reference up to {number_text(high)}"
    return f"reference from {number_text(low)}" if high is None else f"reference {number_text(low)}-{number_text(high)}"


def vital_events(time: datetime, source: str, name: str, text: str, unit: str = "", code: str = "") -> list[Event]:
    """One event for each measurement, so two for a blood pressure written as 120/80."""
    if pattern("blood_pressure").search(name.strip()) and text.count("/") == 1:
        parts = zip((Vital.SYSTOLIC, Vital.DIASTOLIC), text.split("/"), strict=True)
        return [event for vital, part in parts for event in vital_events(time, source, vital, part, unit or "mmHg")]
    name, text = str(vital_named(name, code) or name), text.strip()
    message = f"{name[:1].upper()}{name[1:]} {text} {unit}".strip()
    return [Event(time, Kind.VITAL, "Vital signs", message, source, name, parse_number(text), text, unit, code=code)]


def culture_event(
    time: datetime,
    source: str,
    test: str,
    specimen: str,
    report: str,
    *,
    organism: str = "",
    susceptibilities: str = "",
    group: str = "",
    status: str = "",
    known: datetime | None = None,
) -> Event:
    text = organism or report
    if pattern("negative_culture").search(text):
        flag = "negative"
    elif pattern("no_verdict_culture").search(text) or status == "pending":
        flag = ""
    else:
        flag = "positive" if organism or pattern("positive_culture").search(text) else ""
    finding = f"{specimen or test} findings: {text}" if text else specimen or test
    message = with_asides(finding, test if specimen else "", status, susceptibilities)
    return Event(
        time, Kind.CULTURE, "Microbiology", message, source, test,
        text=text, flag=flag, specimen=specimen, status=status, known=known, group=group, detail=susceptibilities,
    )  # fmt: skip


def pending_result(event: Event) -> Event:
    """The test without its result. It is built afresh, so that no field can carry the result over."""
    is_report = event.kind == Kind.NOTE
    title = (event.detail or event.name) if is_report else event.name
    label = title if event.specimen.casefold() in title.casefold() else f"{title} ({event.specimen})"
    return Event(
        event.time, event.kind, "Lab" if event.kind == Kind.LAB else event.action, f"{label}: pending", event.source,
        event.name, specimen=event.specimen, status="pending", code=event.code, group=event.group,
        category="" if is_report else event.category, detail=event.detail if is_report else "",
        precision=event.precision,
    )  # fmt: skip


def is_microbiology(test_name: str) -> bool:
    return bool(pattern("microbiology").search(test_name))
