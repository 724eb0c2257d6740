"""Results as people write them: "Creatinine 1.6 mg/dL (H)", "BP 120/80, HR 88"."""

import re
from datetime import datetime, timedelta
from functools import cache

from msgspec.structs import replace

from wardnote.core.asides import with_asides
from wardnote.core.log import Event, Kind
from wardnote.ingestion.results import (
    is_microbiology,
    lab_event,
    parse_number,
    parse_range,
    vital_events,
)
from wardnote.ingestion.spreadsheet.columns import words
from wardnote.ingestion.spreadsheet.cultures import culture_results, specimen_in, test_name
from wardnote.ingestion.spreadsheet.rows import Row, with_decimal_points
from wardnote.ingestion.terms import pattern, vital_named

_NUMBER = r"(?:[<>≤≥]=? ?)?-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?![\w/+:]|[.,-]\d)"
_NEXT_RESULT = re.compile(r"(?:[;\n]|,\s|\.\s)\s*(?![^()\[\]]{0,200}[)\]])")
# "Bilirubin, total" is one name.
_INVERTED_NAME = re.compile(
    r"(?i)((?:^|, )[^\W\d_][^\d,]*), "
    r"(?=(?:total|(?:in)?direct|ionized|free|serum|urine|random|fasting|absolute):? [<>]?\d)"
)
_FLAG = re.compile(
    r"(?<![\w/])(?<!not )(?:HH?|LL?|A|(?i:(?:critical(?:ly)? )?(?:high|low)|abnormal|elevated|critical))"
    r"(?![\w/-]| [a-z])"
)
_RANGE = re.compile(
    r"(?i)(?:\b(?:ref\w*|normal|range|nl)\b|[(\[,;])[^\d<>≤≥()]{0,14}([<>≤≥]=? ?[\d.]+|[\d.]+ ?(?:-|–|to) ?[\d.]+)"
)
_SPOILT = re.compile(r"(?i)ha?emoly|clotted|contaminat|diluted")
_QUALITATIVE = re.compile(r"(?i)\s(?=(?:negative|positive|(?:non-?)?reactive|(?:not )?detected|trace|normal|\d\+))")


@cache
def _measurement(unit: str) -> re.Pattern[str]:
    number = _NUMBER if unit == "unit" else r"\d+(?:\.\d+)?(?:/\d+)?"
    units = words(unit).pattern
    number = number.replace(r"(?![\w/+:]|[.,-]\d)", rf"(?:(?={units})|(?![\w/+:]|[.,-]\d))")
    # In "vitamin D 25-OH 14 ng/mL" and "CA 125 300 U/mL", the first number belongs to the name.
    in_name = rf"\d+(?:[- ](?:oh|hydroxy)\b| (?!10\b)[\d.]+ ?(?:{units}))" if unit == "unit" else "$"
    return re.compile(
        rf"(?P<name>(?:\d+-)?[^\W\d_][^:=]{{0,60}}?)(?:\s*[:=]\s*|\s+(?:(?:was|is|of)\s+)?)"
        rf"(?!{in_name})(?P<value>{number})\s?(?P<unit>{units})?(?P<rest>.*)",
        re.IGNORECASE | re.DOTALL,
    )


def lab_results(row: Row, time: datetime) -> list[Event]:
    text = with_decimal_points(row.message)
    if "value" in row.extra:
        return [_lab(row, time, text)]
    if is_microbiology(text.partition(":")[0]):
        return culture_results(row, time)
    panel, colon, rest = text.partition(": ")
    if colon and len(_pieces(rest)) > 1 and not re.search(r"\d\s|\d$", panel):
        specimen = "Urine" if re.search(r"(?i)urin|^(repeat )?u/?a( w(ith|/) ?\w+)?$", panel) else specimen_in(panel)
        return [_lab(row, time, piece, specimen) for piece in _pieces(rest)]
    return [result for piece in _pieces(text) for result in _with_next(_lab(row, time, piece))]


def _with_next(first: Event) -> list[Event]:
    """In "Hgb 6.1 -> 8.4" the last value is the patient's present one."""
    values = re.findall(rf"(?:-+>|→) ?({_NUMBER})", first.message) if first.value is not None else []
    return [
        first,
        *(
            replace(first, time=first.time + timedelta(seconds=step), value=parse_number(text), text=text, flag="")
            for step, text in enumerate(values, 1)
        ),
    ]


def _pieces(text: str) -> list[str]:
    """Each result of a message. What starts no result of its own is a remark on the one before."""
    pieces: list[str] = []
    for piece in _with_lists_joined(text):
        if pieces and not (_has_result(pieces[-1]) and _has_result(piece) and not _is_remark(piece)):
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    return pieces if len(pieces) > 1 else [text]


def _with_lists_joined(text: str) -> list[str]:
    """In "cannabinoids positive; cocaine, opiates negative", the list shares the verdict that ends it."""
    pieces: list[str] = []
    for part in re.split(r"(?:[;\n]|\.\s)\s*(?![^()\[\]]{0,200}[)\]])", text):
        items = list(filter(None, _NEXT_RESULT.split(_INVERTED_NAME.sub(r"\1 ", part))))
        is_list = items and _QUALITATIVE.search(items[-1]) and not any(map(_has_result, items[:-1]))
        pieces += [", ".join(items)] if is_list and not _SPOILT.search(part) else items
    return pieces


def _has_result(piece: str) -> bool:
    return bool(_measurement("unit").match(piece) or _QUALITATIVE.search(piece) or words("pending").search(piece, 1))


def _is_remark(piece: str) -> bool:
    remarks = (
        r"(?i)(ref|normal|range|baseline|prev|prior|was|up|down|from|repeat|goal|target|peak|result|final|on|at)\b"
    )
    return bool(re.match(remarks, piece.replace("reference", "ref").replace("previous", "prev")))


def _lab(row: Row, time: datetime, text: str, specimen: str = "") -> Event:
    extra, status, unit = row.extra, "", ""
    awaited = words("pending").search(text)
    if (found := _measurement("unit").match(text)) and not (awaited and awaited.start() < found.start("value")):
        name, result, unit, rest = found["name"], found["value"], found["unit"] or "", found["rest"]
    elif awaited and "value" not in extra:
        name, result, rest, status = test_name(text[: awaited.start()] or text), "", "", "pending"
    else:
        name, rest = [*re.split(rf":\s*|{_QUALITATIVE.pattern[4:]}", text, maxsplit=1, flags=re.I), ""][:2]
        result = re.sub(r"\s*\(.*", "", rest).rstrip(".")
    flag = _FLAG.search(rest)
    reference = _RANGE.search(rest)
    low, high = parse_range(extra.get("range") or (reference[1] if reference else ""))
    event = lab_event(
        time, row.source, extra.get("name") or name.strip(" -–"), extra.get("value", result),
        unit=extra.get("unit", unit), status=status, comment=rest.strip(" (),;.") if _SPOILT.search(rest) else "",
        low=parse_number(extra["low"]) if "low" in extra else low,
        high=parse_number(extra["high"]) if "high" in extra else high,
        flag=extra.get("flag") or (flag[0] if flag else "abnormal" * ("abnormal" in row.action.casefold())),
        specimen=extra.get("specimen") or specimen or ("Urine" if re.match(r"(?i)urin", name) else ""),
    )  # fmt: skip
    if "value" in extra:
        return replace(event, message=with_asides(event.message, text if text not in event.message else ""))
    return replace(event, message=f"{specimen}: {text}" if specimen else text)


def vital_results(row: Row, time: datetime) -> list[Event]:
    text = with_decimal_points(row.message)
    if "value" in row.extra:
        found = _measurement("vital_unit").match(text)
        name = row.extra.get("name") or (found["name"] if found else text or row.action)
        return vital_events(time, row.source, name, row.extra["value"], row.extra.get("unit", ""))
    events = []
    # A sign's name ends the reading before it, with or without a comma: "T 38.2 HR 104".
    starts = r"\s+(?=(?:HR|BP|RR|SpO2|Temp|T|Weight)\b:?\s*\d)"
    for piece in filter(None, re.split(rf"{_NEXT_RESULT.pattern}|{starts}", text)):
        piece = f"{row.action} {piece}" if piece[0].isdigit() and vital_named(row.action) else piece
        found = _measurement("vital_unit").match(piece)
        if not found or not (vital_named(found["name"]) or pattern("blood_pressure").search(found["name"])):
            events.append(Event(time, Kind.OTHER, row.action, piece, row.source))
            continue
        unit = found["unit"] or ""
        unit = f"°{unit[-1].upper()}" if unit[-1:].upper() in ("C", "F") else unit
        measured = vital_events(time, row.source, found["name"], found["value"], unit)
        events += [replace(event, message=piece) for event in measured]
    return events
