"""OBR and OBX: results, cultures, vital signs and reports, each as its last correction left it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from wardnote.core.errors import InputError
from wardnote.core.log import Event
from wardnote.ingestion.hl7.documents import is_narrative, read_content
from wardnote.ingestion.hl7.envelope import Envelope
from wardnote.ingestion.hl7.message import Segment
from wardnote.ingestion.notes import note_events
from wardnote.ingestion.results import culture_event, lab_event, parse_number, parse_range, vital_events
from wardnote.ingestion.standards import events
from wardnote.ingestion.standards.clock import Clock
from wardnote.ingestion.standards.codes import first_match, in_words, matches
from wardnote.ingestion.standards.microbiology import Finding, culture_events

_WITHDRAWN = {"D", "W", "X", "N"}
_STATUS = {"I": "pending", "O": "pending", "P": "preliminary", "R": "preliminary", "S": "preliminary"}
_ORDER_STATUS = _STATUS | {"S": "pending", "A": "preliminary"}
_MICROBIOLOGY = {"MB", "MCB", "MYC", "MIC", "MICRO"}
_IMAGING = {"RAD", "CT", "NMR", "NMS", "RUS", "RX", "XRC", "VUS", "OUS", "MR", "US"}
_REPORTS = {"CUS", "EC", "EN", "CTH", "SP", "CP", "PAT", "PF", *_IMAGING}
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(0|\d+(?=,(?:\d{1,2}|\d{4,})(?![\d,.]))),(?=\d)")


@dataclass(slots=True)
class _Value:
    obx: Segment
    status: str
    known: datetime
    comments: list[str] = field(default_factory=list)


@dataclass(slots=True)
class _Order:
    obr: Segment
    visit: str
    sent: datetime
    taken: datetime | None = None
    specimen: str = ""
    values: dict[tuple[str, ...], list[_Value]] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)

    @property
    def number(self) -> str:
        return self.obr.get(3) or self.obr.get(2)

    @property
    def test(self) -> str:
        return self.obr.words(4)

    def all_values(self) -> list[_Value]:
        return [value for values in self.values.values() for value in values]


class Results:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._orders: defaultdict[tuple[str, ...], list[_Order]] = defaultdict(list)

    def add(self, envelope: Envelope) -> None:
        for order in self._orders_in(envelope):
            obr = order.obr
            same_test = self._orders[order.number, obr.get(4) or order.test, obr.raw(26)]
            earlier = next((other for other in same_test if other.taken == order.taken), None)
            corrects = obr.get(25) in ("C", "X") or any(v.obx.get(11) in ("C", "D", "W") for v in order.all_values())
            if not earlier and order.number and same_test and (corrects or not (order.taken and same_test[-1].taken)):
                earlier = same_test[-1]
            if earlier:
                _update(earlier, order, replaces=bool(order.number) or corrects)
            else:
                same_test.append(order)

    def _orders_in(self, envelope: Envelope) -> list[_Order]:
        sent = self._clock.local(envelope.sent)
        # ADT messages, and some devices, send observations without an order.
        orders = [_Order(envelope.message.first(""), envelope.visit, sent)]
        comments: list[str] = []
        for segment in envelope.message.segments:
            order = orders[-1]
            if segment.name == "OBR":
                specimen = segment.get(15, 1, 2) or _specimen(segment.get(15))
                orders.append(_Order(segment, envelope.visit, sent, self._time(segment, 7), specimen))
                comments = orders[-1].comments
            elif segment.name == "SPM":
                order.specimen = segment.get(4, 2) or _specimen(segment.get(4)) or order.specimen
                order.taken = order.taken or self._time(segment, 17)
            elif segment.name == "OBX":
                written = segment.get(11).upper()
                status = _STATUS.get(written, "") if written else _ORDER_STATUS.get(order.obr.get(25), "")
                value = _Value(segment, status, self._time(order.obr, 22) or self._time(segment, 19) or sent)
                # A report's lines are replaced together; anything else, one by one.
                part = "" if is_narrative(segment) else segment.get(4)
                when = "" if order.obr.name else segment.get(14)
                order.values.setdefault((segment.get(3) or segment.words(3), part, when), []).append(value)
                comments = value.comments
            elif segment.name == "NTE":
                comments.append(segment.text(3))
        return [order for order in orders if order.obr.name or order.values]

    def _time(self, segment: Segment, number: int) -> datetime | None:
        time = segment.time(number)
        return time and self._clock.local(time)

    def events(self) -> Iterator[tuple[str, Event]]:
        """Each with the visit that its message named."""
        orders = [order for same in self._orders.values() for order in same if order.obr.get(25) != "X"]
        by_number = {number: order for order in orders if _is_culture(order) for number in _numbers(order, 2, 3)}
        children: defaultdict[int, list[_Order]] = defaultdict(list)
        for order in orders:
            if _is_susceptibility_panel(order):
                wanted = (order.obr.get(29, 2), order.obr.get(29), order.number)
                if parent := next((by_number[number] for number in wanted if number in by_number), None):
                    children[id(parent)].append(order)
        adopted = {id(child) for panels in children.values() for child in panels}
        for order in orders:
            if id(order) not in adopted:
                yield from ((order.visit, event) for event in self._order_events(order, children[id(order)]))

    def _order_events(self, order: _Order, panels: list[_Order]) -> list[Event]:
        values = _standing(order)
        observed = (self._time(value.obx, 14) for value in values)
        time = order.taken or next(filter(None, observed), None) or self._time(order.obr, 14) or order.sent
        if not order.values:
            return _without_values(order, time)
        if _is_culture(order) or _is_susceptibility_panel(order):
            findings = [_finding(value, "") for value in values]
            findings += [_finding(value, panel.obr.get(26, 2)) for panel in panels for value in _standing(panel)]
            if findings and (status := _ORDER_STATUS.get(order.obr.get(25))):
                findings[0].status = status
            return culture_events(time, order.test or "Culture", order.specimen, order.number, findings)
        narrative = [value for value in values if is_narrative(value.obx)]
        if not (_is_report(order) or any(_is_long(same) for same in order.values.values())):
            narrative = []
        elif _is_report(order):
            narrative = [value for value in values if value in narrative or value.obx.get(2) == "ST"]
        elif not all(is_narrative(value.obx) for value in values):
            narrative = [value for same in order.values.values() if _is_long(same) for value in same if value in values]
        found = _report_events(order, narrative, time) if narrative else []
        for value in values:
            if value not in narrative:
                serial = not order.taken or len(order.values.get((value.obx.get(3), value.obx.get(4), ""), ())) > 1
                found += _value_events(order, value, time, self._time(value.obx, 14), serial)
        return found


def _update(order: _Order, later: _Order, *, replaces: bool) -> None:
    if later.values and later.obr.get(25) in ("F", "C"):
        # What was awaited and is not in the final report has been overtaken by it.
        overtaken = ("pending", "preliminary") if _is_culture(order) or _is_report(order) else ("pending",)
        order.values = {key: same for key, same in order.values.items() if same[0].status not in overtaken}
    for key, values in later.values.items():
        earlier = order.values.get(key)
        if earlier and values[0].obx.get(11) == "U":  # made final, without being sent again
            for value in earlier:
                value.status, value.known = "", values[0].known
        elif not earlier or earlier[0].status or (replaces and not values[0].status and _differ(earlier, values)):
            order.values[key] = values
        elif not replaces and _differ(earlier, values):
            earlier += values
    if later.values or later.obr.get(25) == "X" or not order.values:
        order.obr = later.obr
    order.visit = order.visit or later.visit
    order.taken, order.specimen = later.taken or order.taken, later.specimen or order.specimen
    order.comments = later.comments or order.comments


def _differ(earlier: list[_Value], later: list[_Value]) -> bool:
    def content(values: list[_Value]) -> list[tuple[object, ...]]:
        return [(*map(value.obx.raw, (5, 6, 7, 8)), value.obx.get(11) in _WITHDRAWN) for value in values]

    return content(earlier) != content(later)


def _standing(order: _Order) -> list[_Value]:
    return [value for value in order.all_values() if value.obx.get(11) not in _WITHDRAWN]


def _numbers(order: _Order, *fields: int) -> list[str]:
    return list(filter(None, map(order.obr.get, fields)))


def _specimen(code: str) -> str:
    return in_words("specimen", code) or code


def _is_susceptibility_panel(order: _Order) -> bool:
    return not matches("culture", order.test) and (
        matches("susceptibility_panel", order.test) or (bool(order.obr.raw(26)) and order.obr.get(24) in _MICROBIOLOGY)
    )


def _is_culture(order: _Order) -> bool:
    named = order.obr.get(24) in _MICROBIOLOGY or matches("culture", order.test)
    return (named or any(matches("culture", value.obx.words(3)) for value in order.all_values())) and (
        not _is_susceptibility_panel(order)
    )


def _is_report(order: _Order) -> bool:
    return order.obr.get(24) in _REPORTS or events.is_report(order.test)


def _is_long(values: list[_Value]) -> bool:
    return is_narrative(values[0].obx) and (len(values) > 1 or len(values[0].obx.raw(5)) > 100)


def _title(order: _Order, fallback: str = "") -> str:
    title = order.test or fallback
    return f"{title} (imaging)" if order.obr.get(24) in _IMAGING and not events.is_report(title) else title


def _without_values(order: _Order, time: datetime) -> list[Event]:
    source, awaited = order.obr.source, order.obr.get(25) in _ORDER_STATUS
    if order.comments and not awaited:
        return note_events("\n".join(order.comments), time, source, title=_title(order), group=order.number)
    if not awaited or not order.test:
        return []
    if _is_report(order):
        return [events.awaited_report(time, source, _title(order), order.number)]
    if _is_culture(order):
        specimen = order.specimen or first_match("specimen", order.test)
        return [culture_event(time, source, order.test, specimen, "", group=order.number, status="pending")]
    return [lab_event(time, source, order.test, "", specimen=order.specimen, code=order.obr.code(4), status="pending")]


def _report_events(order: _Order, values: list[_Value], time: datetime) -> list[Event]:
    first = values[0]
    title, status = _title(order, first.obx.words(3)), "preliminary" if any(v.status for v in values) else ""
    try:
        text = read_content([value.obx for value in values])
    except InputError as error:
        return [events.missing_note(time, first.obx.source, title, str(error))]
    if not text:
        return [events.awaited_report(time, first.obx.source, title, order.number)] if status else []
    known = max(value.known for value in values)
    return note_events(text, time, first.obx.source, title=title, group=order.number, status=status, known=known)


def _value_text(obx: Segment) -> str:
    kind = obx.get(2)
    if kind == "SN":  # comparator, number, separator, number
        return "".join(obx.get(5, part) for part in (1, 2, 3, 4)).removeprefix("=")
    if kind in ("CE", "CWE", "CNE", "CF"):
        return ", ".join(parts[1] or parts[8] or parts[4] or parts[0] for parts in obx.repetitions(5))
    return " ".join(obx.text(5).split()) if kind not in ("ED", "RP") else ""


def _finding(value: _Value, isolate: str) -> Finding:
    obx = value.obx
    text = " ".join([_value_text(obx), *value.comments] if not obx.raw(5) else [_value_text(obx)]).strip()
    coded = obx.get(2) in ("CE", "CWE") and matches("names_an_organism", obx.words(3))
    isolate = (isolate or obx.get(4)).partition(".")[0]
    return Finding(obx.source, obx.words(3), text, obx.get(8), coded, isolate, value.status, value.known)


def _value_events(
    order: _Order, value: _Value, taken: datetime, observed: datetime | None, serial: bool
) -> list[Event]:
    obx = value.obx
    name, code, text = obx.words(3) or order.test, obx.code(3), _value_text(obx)
    if not name or not (text or value.status):
        return []
    unit = obx.unit(6)
    if obx.get(2) in ("NM", "SN"):
        text = _DECIMAL_COMMA.sub(r"\1.", text).removeprefix("+")
    at_the_bedside = matches("bedside", order.test) or not (order.obr.name or obx.raw(7))
    if text and (at_the_bedside or events.is_vital(name, code, order.specimen or first_match("specimen", order.test))):
        return vital_events(observed or taken, obx.source, name, text, unit, code)
    low, high = parse_range(_DECIMAL_COMMA.sub(r"\1.", obx.text(7)))
    status = "pending" if value.status and not text else value.status
    text = "" if status == "pending" else text
    return [
        lab_event(
            (observed if serial else None) or taken, obx.source, name, text, value=parse_number(text), unit=unit,
            low=low, high=high, flag=obx.get(8), code=code, status=status, comment=" ".join(value.comments),
            specimen=order.specimen or first_match("specimen", name) or first_match("specimen", order.test),
            known=None if status == "pending" else value.known,
        )
    ]  # fmt: skip
