"""Splits clinical text into sentences."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

_LINE = re.compile(r"[^\n\r\v\f\u2028\u2029]+")
BULLET = re.compile(r"[ \t]*(?:[-*•·▪–] |\[ ?\]|-(?=[A-Za-z]{2}))")
_LIST_MARKER = re.compile(r"\s*(?:[-*•·▪–>]+\s+|\[ ?\]\s*|#+\s*|\(?\d{1,2}[.)]\s+|\(?[a-z]\)\s+)")
_LABEL = re.compile(r"\s*[A-Z][\w /&()'-]{0,40}:(?!\d)")
# A blank is matched first, so that the stops inside it end nothing.
_BLANK_OR_STOP = re.compile(r"\[\[[^\[\]]*\]\]|[.!?]+[\"'”’)\]*]*(?=\s)|(?<=[a-z]{3})\.(?=[A-Z][a-z]{2})")
_LAST_WORD = re.compile(r"[\w./°]*$")
_NEXT_CHARACTER = re.compile(r"\s*(.?)")

_NEVER_FINAL = frozenset({"dr", "drs", "mr", "mrs", "prof", "st", "vs", "e.g", "i.e", "approx", "cf", "fig", "incl"})
_FINAL_BEFORE_A_CAPITAL = re.compile(
    r"(?:[a-z]\.)+[a-z]|[a-z]|mg|mcg|ml|cc|mm|cm|kg|lbs?|oz|hrs?|mins?|wks?|yrs?|tabs?|caps?|pt|no|etc|inc|spp?|staph"
    r"|q\.?[\d-]+h|q\.(?:am|pm|day|daily|hs|week)|strep|dept|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
)
_DANGLING = re.compile(r"(?:,|(?<![:?=] )\b(?:no|not|denies|without|with|of|for|to|and|or|the|any|if))$")
_INITIAL = re.compile(r"Dr\. [A-Z]\.|with [A-Z]\. \w+, (?:MD|DO|NP|PA|RN)\b")
_TITLE = re.compile(r"[A-Z](?:\S+ ){0,7}\S*\w")
_OPEN_DENIAL = re.compile(r"(?i)\b(?:no|not|stop\w*|hold\w*|avoid|off|discontinu\w+)\b[^,.;]*$")
_CLOSING_LINE = re.compile(r"(?:Discharge|Dispo|Home|Full code|Follow.?up|F/u|Transfer|Medically|Staffed|Dr)\b")
_SHORTEST_WRAPPED_LINE = 45


def sentence_spans(text: str, *, join_wrapped: bool = False) -> list[Span]:
    """Where each sentence starts and ends, without list markers. A `[[blank]]` that follows a stop is a sentence.

    A line break ends a sentence. With `join_wrapped`, one that only wraps a note's long line does not.
    """
    blocks = _unwrapped(text) if join_wrapped else (line.span() for line in _LINE.finditer(text))
    return [span for start, end in blocks for span in _split(text, start, end)]


def sentences(text: str, *, join_wrapped: bool = False) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text, join_wrapped=join_wrapped)]


def is_on_a_bullet(text: str, at: int) -> bool:
    """Whether the line that holds this position opens with one."""
    return bool(BULLET.match(text, text.rfind("\n", 0, at) + 1))


def _unwrapped(text: str) -> Iterator[Span]:
    start, previous = 0, None
    for line in _LINE.finditer(text):
        heads_a_list = bool(BULLET.match(text, line.end() + 1))
        if previous is None or not _wraps(previous[0], text[previous.end() : line.start()], line[0], heads_a_list):
            if previous is not None:
                yield start, previous.end()
            start = line.start()
        previous = line
    if previous is not None:
        yield start, previous.end()


def _wraps(line: str, gap: str, following: str, heads_a_list: bool) -> bool:
    line, first = line.rstrip(), following.lstrip()[:1]
    if gap not in ("\n", "\r", "\r\n") or not line or not first:
        return False
    if _LIST_MARKER.match(following) or BULLET.match(following) or _LABEL.match(following):
        return False
    # Cut after "will not", a sentence would say the opposite. Lines of a word or two are a list.
    runs_on = _DANGLING.search(line[-20:]) or (first.islower() and line.count(" ") > 1 and line[-1] not in ".!?:")
    is_title = heads_a_list and _TITLE.fullmatch(following) and not _OPEN_DENIAL.search(line[-60:])
    starts_afresh = is_title or (BULLET.match(line) and _CLOSING_LINE.match(following))
    return (len(line) >= _SHORTEST_WRAPPED_LINE and not starts_afresh) or bool(runs_on)


def _split(text: str, start: int, end: int) -> Iterator[Span]:
    if marker := _LIST_MARKER.match(text, start, end):
        start = marker.end()
    for stop in _BLANK_OR_STOP.finditer(text, start, end):
        if _ends_sentence(text, start, stop, end):
            yield from _trimmed(text, start, stop.end())
            start = stop.end()
    yield from _trimmed(text, start, end)


def _ends_sentence(text: str, start: int, stop: re.Match[str], end: int) -> bool:
    after = _NEXT_CHARACTER.match(text, stop.end(), end)
    following = after[1] if after else ""
    if stop[0].startswith("[["):
        return text[start : stop.start()].strip()[-1:] in ("", ":") and (following.isupper() or following == "[")
    if stop[0] != ".":
        return not following.islower()
    before = _LAST_WORD.search(text, max(start, stop.start() - 20), stop.start())
    word = before[0] if before else ""
    if (word.lower() in _NEVER_FINAL or word == "Ms") and word not in ("MR", "ST", "VS"):
        return False
    if _INITIAL.search(text, max(start, stop.start() - 8), stop.end() + 30) and len(word) == 1:
        return False  # an initial
    if word.isdigit() and not text[start : stop.start() - len(word)].strip():
        return False
    return following.isupper() or following == "[" or not _FINAL_BEFORE_A_CAPITAL.fullmatch(word.lower())


def _trimmed(text: str, start: int, end: int) -> Iterator[Span]:
    piece = text[start:end]
    if any(character.isalnum() for character in piece):
        yield start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())
