"""Reads a list of medicines by its layout. A drug must never take the status of a heading that is not its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.ingestion.list_items import is_name, list_items
from wardnote.ingestion.prescription_text import written_medication
from wardnote.ingestion.terms import classify, pattern

_INLINE_HEADING = re.compile(r"(?i)(?<=[.;]) (?=(?:stop\w*|discontinued?|hold|held|new|changed|continued?):)")
_STEP_BELOW = re.compile(r"(?<=[:\w])[ \t]*\n[ \t*•-]*(?=[\d.]+ ?(?:mg|mcg|g|units?|tab\w*)\b)")
_NEXT_IN_PROSE = re.compile(r"(?:\. (?:(?:She|He) )?(?:[Aa]lso|[Tt]akes|[Uu]ses)(?: takes)?| and) $")
_LONGEST_BARE_HEADING_WORDS = 12


class _Heading(NamedTuple):
    status: str = ""
    remark: str = ""  # its words, where they say more than a status
    is_nested: bool = False


def listed_medicines(section: Event, kind: Kind) -> Iterator[Event]:
    is_for_home = kind == Kind.DISCHARGE_MEDICATION
    for heading, text in _headed_parts(section):
        # The steps of a taper belong to the drug that heads them.
        text = _STEP_BELOW.sub(lambda gap: " " if gap.string[gap.start() - 1] == ":" else ", ", text)
        items = list_items(text, by_comma=True, by_sentence=False)
        for item in items if is_for_home else [part for each in items for part in _dosed_drugs(each)]:
            if item.endswith(":") or pattern("none_listed").search(item):
                continue
            event = written_medication(kind, section.time, section.source, item, heading.status * is_for_home)
            if is_for_home and heading.remark:
                line = f"{event.text} ({heading.remark})"
                yield replace(event, text=line, message=line)
            # The list that a patient takes home is always whole, so its prose is kept too.
            elif is_for_home or is_name(event.name):
                yield event


def _dosed_drugs(item: str) -> list[str]:
    """The parts of "Takes aspirin 81 mg and atenolol 25 mg. Also senna 8.6 mg"."""
    parts, start = [], 0
    for drug in find_drugs(item):
        joint = _NEXT_IN_PROSE.search(item, start, drug.start)
        is_dosed = joint and pattern("dose").search(item, drug.end, drug.end + 20)
        if joint and is_dosed and (joint[0][0] == "." or pattern("dose").search(item, start, joint.start())):
            parts.append(item[start : joint.start()])
            start = drug.start
    return [*parts, item[start:]]


def _headed_parts(section: Event) -> Iterator[tuple[_Heading, str]]:
    """A heading governs the lines below it, or only its own line if drugs follow it there."""
    heading = _Heading(_read_heading(section.text).status)
    lines = _with_details_joined(_INLINE_HEADING.sub("\n", section.message).split("\n"))
    part: list[str] = []
    for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        label, _, rest = line.partition(":")
        if _heads_its_line(label, rest):
            yield heading, "\n".join(part)
            yield _read_heading(label), rest.strip(" *")
            part = []
        elif _is_heading(line, above, below):
            yield heading, "\n".join(part)
            heading, part = _next_heading(line, heading, has_drugs=any(map(str.strip, part))), []
        else:
            part.append(line)
    yield heading, "\n".join(part)


def _with_details_joined(lines: list[str]) -> list[str]:
    """A line that is indented below a drug, and names none, is that drug's."""
    joined: list[str] = []
    for line in lines:
        is_deeper = joined and line.strip() and _indent(line) > _indent(joined[-1])
        if is_deeper and find_drugs(joined[-1]) and pattern("detail_line").match(line.strip()) and not find_drugs(line):
            joined[-1] += f" {line.strip()}" if joined[-1].endswith(":") else f", {line.strip()}"
        else:
            joined.append(line)
    return joined


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text))


def _is_plain(label: str) -> bool:
    """Whether it has only the words with which lists are sorted."""
    return bool(pattern("medication_list_heading").fullmatch(_words(label)))


def _heads_its_line(label: str, rest: str) -> bool:
    if not rest.strip(" *") or find_drugs(label):
        return False
    return _is_plain(label) or bool(_status(label) and find_drugs(rest) and not pattern("dose").search(label))


def _is_heading(line: str, above: str, below: str) -> bool:
    label = line.strip(" *:")
    if not label or find_drugs(label) or pattern("dose").search(label) or pattern("none_listed").search(label):
        return False
    if line.rstrip(" *").endswith(":"):
        return not _STEP_BELOW.match(f"{line.rstrip()}\n{below}", len(line.rstrip()))  # or it is a drug that we lack
    is_about_medicines = bool(_status(label) or pattern("heads_medicines").search(label))
    opens_block = not above.strip() and bool(below.strip())
    is_short = len(label.split()) <= _LONGEST_BARE_HEADING_WORDS and not label.endswith(".")
    return _is_plain(label) or (is_short and opens_block and is_about_medicines)


def _status(label: str) -> str:
    return classify("medication_list_parts", _words(label))


def _read_heading(label: str) -> _Heading:
    status = _status(label)
    return _Heading("" if status == "unchanged" else status, "" if _is_plain(label) else label.strip(" *:"))


def _next_heading(label: str, above: _Heading, *, has_drugs: bool) -> _Heading:
    """One that only names a group, such as "Blood pressure medicines", may be a part of a "STOP" above it."""
    heading = _read_heading(label)
    if above.status != "stopped" or _status(label) or not heading.remark:
        return heading
    if above.is_nested or not has_drugs:
        return _Heading(above.status, heading.remark, is_nested=True)
    return _Heading("unclear", heading.remark)
