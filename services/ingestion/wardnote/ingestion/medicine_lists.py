"""Reads a list of medicines by its layout. A drug must never take the status of a heading that is not its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.ingestion.list_items import MARKER, SENTENCE_END, is_name, list_items, unwrapped_lines
from wardnote.ingestion.medications import medication_event
from wardnote.ingestion.prescription_text import written_medication
from wardnote.ingestion.terms import classify, pattern

_INLINE_HEADING = re.compile(r"(?i)(?<=[.;]) (?=(?:stop\w*|discontinued?|hold|held|new|changed|continued?):)")
_STOP_AFTER_A_SENTENCE = re.compile(r"(?<=\.) (?:STOP|Stop|HOLD|Hold|Discontinue) ")
_RULED_LINE = re.compile(r"(?m)^[ \t|:]*[-=_]{3}[-=_ |:]*$\n?")
_STEP_BELOW = re.compile(r"(?<=[:\w])[ \t]*\n[ \t*•-]*(?=[\d.]+ ?(?:mg|mcg|g|units?|tab\w*)\b)")
_NEXT_IN_PROSE = re.compile(r"(?:\. (?:(?:She|He) )?(?:[Aa]lso|[Tt]akes|[Uu]ses)(?: takes)?| and) $")
_LONGEST_BARE_HEADING_WORDS = 12


class _Heading(NamedTuple):
    status: str = ""
    remark: str = ""  # its words, where they say more than a status
    is_nested: bool = False


def listed_medicines(section: Event, kind: Kind) -> list[Event]:
    """A discharge list that leaves any doubt of what to take is not sorted at all: as written, it cannot be wrong."""
    events = list(_sorted(section, kind))
    is_doubtful = kind == Kind.DISCHARGE_MEDICATION and (any(map(_is_doubtful, events)) or _has_stray_line(events))
    return _as_written(section) if is_doubtful else events


def _is_doubtful(event: Event) -> bool:
    if event.status != "stopped":
        rest = pattern("stops_later").sub("", event.text)
        return event.status == "unsorted" or bool(pattern("speaks_of_stopping").search(rest))
    field = pattern("field_of_a_drug").search(event.text)
    if field and pattern("speaks_of_stopping").search(event.text, field.end()):
        return True
    # The stop may be another drug's, or that of one which the line excepts.
    sentences = [each for each in re.split(SENTENCE_END, event.text) if find_drugs(each)]
    drugs = [{drug.entry.name for drug in find_drugs(each)} for each in sentences]
    return any(each != drugs[0] for each in drugs) or bool(pattern("makes_an_exception").search(event.text))


def _has_stray_line(events: list[Event]) -> bool:
    """Where a status is at stake, a line that is no medicine may be a heading or a field that changes it."""
    medicines = {at for at, each in enumerate(events) if each.dose or find_drugs(each.text)}
    others = (at for at in range(max(medicines, default=0)) if at not in medicines)
    strays = (at for at in others if not pattern("supplies").search(events[at].text))
    is_last_a_field = bool(events) and len(events) - 1 not in medicines and events[-1].status == "stopped"
    return any(events[at].status or events[at + 1].status for at in strays) or (
        is_last_a_field and ":" in events[-1].text
    )


def _as_written(section: Event) -> list[Event]:
    lines = unwrapped_lines(section.message) if "\n" in section.message else list_items(section.message)
    heading = [section.text] if _status(section.text) else []
    texts = (" ".join(MARKER.sub("", line).split()) for line in heading + lines)
    return [
        medication_event(Kind.DISCHARGE_MEDICATION, section.time, section.source, text, status="unsorted", text=text)
        for text in texts
        if _words(text)
    ]


def _sorted(section: Event, kind: Kind) -> Iterator[Event]:
    is_for_home = kind == Kind.DISCHARGE_MEDICATION
    for heading, text in _headed_parts(section):
        text = _STEP_BELOW.sub(_joined_step, text)
        items = list_items(text, by_comma=True, by_sentence=False)
        for item in items if is_for_home else [part for each in items for part in _dosed_drugs(each)]:
            if (item.endswith(":") and not find_drugs(item)) or not _words(item) or pattern("none_listed").search(item):
                continue
            event = written_medication(kind, section.time, section.source, item, heading.status * is_for_home)
            if is_for_home and heading.remark and (heading.status or event.status != "stopped"):
                line = f"{event.text} ({heading.remark})"
                yield replace(event, text=line, message=line)
            # The list that a patient takes home is always whole, so its prose is kept too.
            elif is_for_home or is_name(event.name):
                yield event


def _joined_step(gap: re.Match[str]) -> str:
    """The steps of a taper belong to the drug that heads them."""
    if find_drugs(gap.string[gap.end() : gap.end() + 60].partition("\n")[0]):
        return gap[0]
    return " " if gap.string[gap.start() - 1] == ":" else ", "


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
    text = _STOP_AFTER_A_SENTENCE.sub(_on_its_own_line, _RULED_LINE.sub("", section.message))
    lines = _with_details_joined(_INLINE_HEADING.sub("\n", text).split("\n"))
    part: list[str] = []
    for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        label, _, rest = line.partition(":")
        if _heads_its_line(label, rest):
            yield heading, "\n".join(part)
            yield _read_heading(label), rest.strip(" *")
            part = []
        elif _is_heading(line, above, below):
            yield heading, "\n".join(part)
            heading, part = _next_heading(line, heading, is_adjacent=not part), []
        elif heading.remark and line.strip() and not above.strip() and any(map(str.strip, part)):
            yield heading, "\n".join(part)
            heading, part = _Heading("unsorted"), [line]  # The empty line may have ended its say.
        else:
            part.append(line)
    yield heading, "\n".join(part)


def _on_its_own_line(stop: re.Match[str]) -> str:
    before = stop.string[max(0, stop.start() - 200) : stop.start()].rpartition("\n")[2]
    stopped = {drug.entry.name for drug in find_drugs(stop.string[stop.end() : stop.end() + 60]) if drug.start == 0}
    is_of_another = stopped - {drug.entry.name for drug in find_drugs(before)}
    marker = "- " * bool(MARKER.search(stop.string))
    return f"\n{marker}{stop[0].lstrip()}" if is_of_another else stop[0]


def _with_details_joined(lines: list[str]) -> list[str]:
    """A line that is indented below a drug and names none, or is a field such as "Reason:", is that drug's."""
    joined: list[str] = []
    is_below_a_drug = False
    for line in lines:
        is_deeper = joined and line.strip() and _indent(line) > _indent(joined[-1])
        is_detail = pattern("detail_line" if is_deeper else "directions").match(line.strip()) and not find_drugs(line)
        if is_below_a_drug and (is_detail or pattern("field_of_a_drug").match(line.strip())):
            joined[-1] += f" {line.strip()}" if joined[-1].endswith(":") else f", {line.strip()}"
        else:
            joined.append(line)
            is_below_a_drug = bool(find_drugs(line))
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
    if (
        not label
        or ":" in label
        or find_drugs(label)
        or pattern("dose").search(label)
        or pattern("none_listed").search(label)
    ):
        return False
    if line.rstrip(" *").endswith(":"):
        return not _STEP_BELOW.match(f"{line.rstrip()}\n{below}", len(line.rstrip()))  # or it is a drug that we lack
    if "|" in label:
        return bool(below.strip()) and not above.count("|")
    if pattern("is_an_order").search(label):
        return False
    is_about_medicines = bool(_status(label) or pattern("heads_medicines").search(label))
    opens_block = not above.strip() and bool(below.strip())
    is_short = len(label.split()) <= _LONGEST_BARE_HEADING_WORDS and not label.endswith(".")
    return _is_plain(label) or (is_short and opens_block and is_about_medicines)


def _status(label: str) -> str:
    return classify("medication_list_parts", _words(label))


def _read_heading(label: str) -> _Heading:
    if "|" in label:
        return _Heading("" if pattern("plain_columns").fullmatch(label.strip(" |")) else "unsorted")
    status = _status(label)
    return _Heading("" if status == "unchanged" else status, "" if _is_plain(label) else label.strip(" *:"))


def _next_heading(label: str, above: _Heading, *, is_adjacent: bool) -> _Heading:
    """One that only names a group, such as "Blood pressure medicines", may be a part of a "STOP" above it."""
    heading = _read_heading(label)
    if above.status not in ("stopped", "unsorted") or _status(label):
        return heading
    if is_adjacent or (above.is_nested and heading.remark):
        return _Heading(above.status, heading.remark, is_nested=True)
    return _Heading("unsorted") if heading.remark or above.is_nested else heading
