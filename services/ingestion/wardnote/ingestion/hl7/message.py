"""The syntax of HL7 v2: framing, character sets, delimiters, escapes and times."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from functools import cached_property
from typing import NamedTuple

from wardnote.core.errors import InputError
from wardnote.ingestion.standards.codes import in_words, log_code, plain_name

MAX_SEGMENTS = 100_000

_HEADER = rb"MSH[^\w\s][^\w\s]{2}"
# Joined files leave a byte-order mark, and captured traffic a start byte, in front of any message.
MESSAGE_START = re.compile(rb"(?:\A|(?<=[\r\n\x0b\x1c])|(?<=\xef\xbb\xbf))[ \t]*(?=" + _HEADER + rb")")
_LINE_BREAK = re.compile(r"\r\n|[\r\n]")
_SEGMENT_NAME = re.compile(r"[A-Z][A-Z0-9]{2}")
_TIME = re.compile(r"(\d{4})(\d\d)(\d\d)(?:(\d\d)(?:(\d\d)(?:(\d\d)(?:\.\d{1,9})?)?)?)?(?:([+-])(\d\d):?(\d\d))?")
_FORMATTING = re.compile(r"[HN]|\.(?:fi|nf|(?:in|ti|sk) ?[+-]?\d*)|[CM][0-9A-Fa-f]{4,6}")
_NEW_LINE = re.compile(r"\.(?:br|ce|sp ?\+?\d*)", re.IGNORECASE)
_HEXADECIMAL = re.compile(r"X(?:[0-9A-Fa-f]{2})+")
_TEXT_FIELD = {"OBX": 5, "NTE": 3}

# Table 0211. Senders that declare Latin-1 write Windows' superset of it.
_CHARACTER_SETS = {
    "8859/1": "cp1252",
    **{f"8859/{part}": f"iso8859-{part}" for part in (2, 3, 4, 5, 6, 7, 8, 9, 15)},
    "UNICODE": "utf-8",
    "UNICODE UTF-8": "utf-8",
    "GB 18030-2000": "gb18030",
    "KS X 1001": "euc-kr",
    "BIG-5": "big5",
}
NULL = '""'  # "delete this value", as opposed to an empty field, which says nothing


class Syntax(NamedTuple):
    field: str
    component: str
    repetition: str
    escape: str
    subcomponent: str
    encoding: str

    def unescape(self, text: str) -> str:
        if text == NULL:
            return ""
        if self.escape not in text:
            return text
        first, *rest = text.split(self.escape)
        plain, position = [first], 0
        while position < len(rest):
            meaning = self._meaning(rest[position]) if position + 1 < len(rest) else None
            if meaning is None:  # no escape after all, as in "L4\5 fusion"
                plain += (self.escape, rest[position])
                position += 1
            else:
                plain += (meaning, rest[position + 1])
                position += 2
        return "".join(plain)

    def _meaning(self, sequence: str) -> str | None:
        if len(sequence) == 1 and sequence in "FSRET":
            return self["FSRET".index(sequence)]
        if _NEW_LINE.fullmatch(sequence):
            return "\n"
        if _HEXADECIMAL.fullmatch(sequence):
            return bytes.fromhex(sequence[1:]).decode(self.encoding, "replace")
        return "" if _FORMATTING.fullmatch(sequence) else None


class Segment:
    """Fields and components count from 1, as in the standard. One that is absent reads as empty."""

    __slots__ = ("_fields", "name", "source", "syntax")

    def __init__(self, line: str, syntax: Syntax, source: str) -> None:
        self._fields = line.split(syntax.field)
        self.name = self._fields[0]
        if self.name == "MSH":
            self._fields.insert(1, syntax.field)
        self.syntax = syntax
        self.source = source

    def raw(self, field: int) -> str:
        return self._fields[field].strip() if field < len(self._fields) else ""

    def repetitions(self, field: int) -> list[list[str]]:
        """The components of each repetition, padded so that the first nine can be indexed."""
        syntax = self.syntax
        return [
            [syntax.unescape(part).strip() for part in repetition.split(syntax.component)] + [""] * 8
            for repetition in self.raw(field).split(syntax.repetition)
            if repetition
        ]

    def get(self, field: int, component: int = 1, subcomponent: int = 1) -> str:
        syntax = self.syntax
        components = self.raw(field).partition(syntax.repetition)[0].split(syntax.component)
        parts = components[component - 1].split(syntax.subcomponent) if component <= len(components) else []
        return syntax.unescape(parts[subcomponent - 1]).strip() if subcomponent <= len(parts) else ""

    def text(self, field: int) -> str:
        """Free text, a line for each repetition. Senders leave ^ and & unescaped in it, so they are kept."""
        written = self._fields[field] if field < len(self._fields) else ""
        return "\n".join(map(self.syntax.unescape, written.split(self.syntax.repetition))).rstrip()

    def words(self, field: int) -> str:
        """What a coded field says: its text, or else its code."""
        for parts in self.repetitions(field)[:1]:
            return plain_name(parts[1] or parts[8] or parts[4] or parts[0] or parts[3])
        return ""

    def time(self, field: int, component: int = 1) -> datetime | None:
        """None unless it gives at least a day. The time is naive if it is written without an offset."""
        match = _TIME.fullmatch(self.get(field, component))
        if not match or not "1800" <= match[1] <= "2999":  # beyond these lie placeholders for "never" and "unknown"
            return None
        year, month, day, hour, minute, second = (int(part or 0) for part in match.groups()[:6])
        offset = timedelta(hours=int(match[8] or 0), minutes=int(match[9] or 0))
        try:
            zone = timezone(-offset if match[7] == "-" else offset) if match[7] else None
            if (hour, minute, second) == (24, 0, 0):
                return datetime(year, month, day, tzinfo=zone) + timedelta(days=1)
            return datetime(year, month, day, hour, minute, second, tzinfo=zone)
        except ValueError:
            return None

    def check_time(self, field: int) -> None:
        written = self.get(field)
        if written.strip("0") and not written.startswith("9999") and self.time(field) is None:
            raise InputError(f"{self.name}-{field} is not a time of the form YYYYMMDD[HHMM[SS]][+ZZZZ]")

    def code(self, field: int) -> str:
        """A coded field's code in the log's form, if either of its two codings is in a standard system."""
        for parts in self.repetitions(field)[:1]:
            return log_code(parts[2], parts[0]) or log_code(parts[5], parts[3])
        return ""

    def unit(self, field: int) -> str:
        code, words = self.get(field), self.get(field, 2)
        if code.endswith("10") and words[:1].isdigit():  # "10^9/L", its caret left unescaped
            return f"{code}^{words}"
        unit = code if code and not code.isdigit() else words
        return in_words("unit", unit, unit)

    def has_only_a_date(self, field: int) -> bool:
        match = _TIME.fullmatch(self.get(field))
        return match is not None and match[4] is None


class Message:
    def __init__(self, data: bytes, default_encoding: str, file: str = "", first_line: int = 1) -> None:
        """Raises InputError if this is not one well-formed message. Without a file, it is cited by its control id."""
        if not re.match(_HEADER, data):
            raise InputError("the message does not start with an MSH segment")
        if data.count(b"\r") > MAX_SEGMENTS or data.count(b"\n") > MAX_SEGMENTS:
            raise InputError(f"the message has more than {MAX_SEGMENTS:,} segments")
        header = read_header(data)
        declared, file = header.get(18).upper(), file or f"HL7 message {header.get(10)[:40]}"
        encoding = default_encoding if declared in ("", "ASCII") else _CHARACTER_SETS.get(declared, declared)
        try:
            text = data.decode(encoding)
        except UnicodeError:
            raise InputError(
                f"the message is not {encoding} text: name its character set in MSH-18 or the setting hl7_encoding"
            ) from None
        except (LookupError, ValueError):
            raise InputError("MSH-18 names a character set that is not supported") from None
        syntax = _syntax(text, encoding)
        self.segments = [
            Segment(line, syntax, f"{file}:{first_line + index}") for index, line in _segment_lines(text, syntax)
        ]
        self.header = self.segments[0]
        self._absent = Segment("", syntax, self.header.source)
        self.type = self.header.get(9).upper()
        # Before version 2.2 the event stood only in EVN.
        self.event = (self.header.get(9, 2) or self.first("EVN").get(1)).upper()
        if not self.type:
            raise InputError("MSH-9 names no message type")

    def first(self, name: str) -> Segment:
        return next((segment for segment in self.segments if segment.name == name), self._absent)

    def all(self, name: str) -> list[Segment]:
        return [segment for segment in self.segments if segment.name == name]

    @cached_property
    def label(self) -> str:
        """Its type, such as "ADT^A01", safe to print."""
        label = f"{self.type}^{self.event}".rstrip("^")
        return label if re.fullmatch(r"[A-Z0-9]{3}(\^[A-Z0-9]{3})?", label) else "unknown type"


def read_header(data: bytes) -> Segment:
    """The MSH segment alone, byte for byte, which can be read before the character set is known."""
    line = re.split(rb"[\r\n]", data, maxsplit=1)[0].decode("latin-1")
    return Segment(line, _syntax(line, "latin-1"), "")


def split_messages(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each message of a file or a frame with its line number, without the framing around it."""
    starts = [match.end() for match in MESSAGE_START.finditer(data)]
    line, counted = 1, 0
    for start, end in zip(starts, [*starts[1:], len(data)], strict=False):
        line += sum(data.count(mark, counted, start) for mark in (b"\r", b"\n")) - data.count(b"\r\n", counted, start)
        counted = start
        message = data[start:end].partition(b"\x1c")[0].rstrip(b"\x0b \t").removesuffix(b"\xef\xbb\xbf")
        yield line, message.rstrip(b"\r\n\t \x00\x0b\x1a")


def _syntax(text: str, encoding: str) -> Syntax:
    field = text[3]
    # A doubled escape character, left by a message's passage through source code, counts once.
    marks = list(dict.fromkeys(text[4:12].partition(field)[0]))
    component, repetition, escape, subcomponent = (marks + list("^~\\&")[len(marks) :])[:4]
    return Syntax(field, component, repetition, escape, subcomponent, encoding)


def _segment_lines(text: str, syntax: Syntax) -> Iterator[tuple[int, str]]:
    start, separators, parts = 0, 0, list[str]()
    for index, line in enumerate(_LINE_BREAK.split(text)):
        unindented = line.lstrip()
        in_text = bool(parts) and separators == _TEXT_FIELD.get(parts[0][:3])
        bare_name = len(unindented) == 3 and not in_text
        if _SEGMENT_NAME.match(unindented) and (unindented[3:4] == syntax.field or bare_name):
            if unindented.startswith(f"ADD{syntax.field}") and parts:
                parts[-1] += unindented[4:]
                separators += unindented.count(syntax.field) - 1
                continue
            if parts:
                yield start, "\n".join(parts).rstrip()
            start, separators, parts = index, line.count(syntax.field), [unindented]
        elif in_text:  # a report's own line break, left unescaped
            parts.append(line)
            separators += line.count(syntax.field)
        elif unindented:
            raise InputError(f"line {index + 1} of the message is not a segment")
    yield start, "\n".join(parts).rstrip()
