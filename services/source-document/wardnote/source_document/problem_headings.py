"""The problem under which each sentence of a plan stands."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wardnote.core.sentences import BULLET, Span, is_on_a_bullet
from wardnote.core.vocabulary.conditions import Condition, find_conditions
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.core.vocabulary.matching import Mention, words_of
from wardnote.source_document.knowledge import matches, pattern

# "# Heart failure:", "2. Acute kidney injury - " or a bare "Pneumonia", at the start of a line.
_PROBLEM_HEADING = re.compile(
    r"^[ \t]*(?P<mark>#+\.?|\*(?=\w)|\d{1,2}[.)](?!\d))?[ \t]*(?P<title>[\w?][^\n:,]{1,80}?)[ \t]*"
    r"(?P<end>:(?!\d\d\b)|,|\(| [-–—] |\.(?!\S)|$)",
    re.MULTILINE,
)
_BULLET_BELOW = re.compile(rf"[ \t]*\n{BULLET.pattern}")
_BULLETED_ITEM = re.compile(rf"^{BULLET.pattern}.*(\n[ \ta-z].*)*", re.MULTILINE)
_LONGEST_TITLE = 8


class Headed(NamedTuple):
    span: Span
    title: str
    is_detached: bool


def clear_mentions(text: str, unclear: frozenset[str]) -> list[Mention[Condition]]:
    return [each for each in find_conditions(text) if text[each.start : each.end] not in unclear]


def under_headings(
    message: str, sentences: list[Span], label: str, unclear: frozenset[str], *, is_a_plan: bool
) -> Iterator[Headed]:
    """`label` heads the whole message: "# NSTEMI" looks like the heading of a section, and is read as one."""
    lines = list(_PROBLEM_HEADING.finditer(message)) if is_a_plan else []
    opening_title = _as_meant(label.strip("#*: "), message, 0) if clear_mentions(label, unclear) else ""
    last_bullet_end = max((match.end() for match in _BULLETED_ITEM.finditer(message)), default=len(message))
    heading, is_detached = None, False
    for start, end in sentences:
        while lines and lines[0].start() <= start:
            above, heading = heading, _next_heading(heading, lines.pop(0), unclear)
            is_detached &= heading is above
        if start and message[start - 1] == "\n" and message[start].isupper() and (not heading or heading.end() < start):
            # An unmarked line below the last bullet, or below a problem that took one line, may be about anything.
            is_detached |= (heading.start() if heading else 0) < last_bullet_end <= start
            is_detached |= matches("closes_the_note", message[start:end])
            is_detached |= _has_its_line(heading) if heading else matches("labelled", message[start:end])
        if heading and start < heading.end() and _is_only_a_title(heading):
            # A title that stands alone on its line is kept as a passage, so that its problem is not lost.
            start, end = (heading.end(), end) if words_of(message[heading.end() : end]) else heading.span("title")
        title = _title(heading) if heading else opening_title
        yield Headed((start, end), "" if is_detached and matches("housekeeping", title) else title, is_detached)


def _has_its_line(heading: re.Match[str]) -> bool:
    rest_of_line = heading.string[heading.end() :].partition("\n")[0]
    return heading["end"].strip() in (":", "-", "–", "—") and bool(rest_of_line.strip())


def _as_meant(title: str, message: str, at: int) -> str:
    """In a surgeon's list, "DVT: enoxaparin 40" is what prevents one."""
    is_prevention = matches("label_of_prophylaxis", f"{title}: {message[at : at + 200].lstrip(': ')}")
    return f"{title} prophylaxis" if is_prevention else title


def _next_heading(current: re.Match[str] | None, line: re.Match[str], unclear: frozenset[str]) -> re.Match[str] | None:
    """The next item of a numbered list of problems ends the last one, whatever it is about."""
    if _names_a_problem(line, current, unclear):
        return line
    if line["end"] == ":" and not line[0][0].isspace() and matches("whole_care", line["title"]):
        return None
    is_next_item = current and all(
        (each["mark"] or "#")[0].isdigit() and not each[0][0].isspace() for each in (current, line)
    )
    return None if is_next_item else current


def _names_a_problem(match: re.Match[str], current: re.Match[str] | None, unclear: frozenset[str]) -> bool:
    """A numbered line may be a problem's title, or simply an item of the plan."""
    title = _title(match)
    if len(title.split()) > _LONGEST_TITLE or matches("plan_verb", title):
        return False
    if not match["mark"] and matches("heads_the_note", title):
        return False
    if match["mark"]:
        return "#" in match["mark"] or match["end"] == ":" or bool(clear_mentions(title, unclear))
    # Unmarked, it must open a block, or the tail of a wrapped sentence could pass for a title.
    opens_block = match.start() < 2 or match.string.endswith("\n\n", 0, match.start())
    if match["end"] == "." and _BULLET_BELOW.match(match.string, match.end()):
        return opens_block and title == match["title"] and not _says_something(title)
    if match["end"] == "":
        is_named = bool(clear_mentions(title, unclear))
        if find_drugs(title) and not is_named:
            return False
        follows_a_bullet = is_on_a_bullet(match.string, max(match.start() - 1, 0))
        opens_block |= bool((is_named or follows_a_bullet) and _BULLET_BELOW.match(match.string, match.end()))
        # Where problems are bare lines, each above its sentences, so is the next.
        is_in_style = current and not current["mark"] and not current["end"] and not matches("tells_news", f"- {title}")
        opens_block |= bool(is_in_style and match.string.endswith(".\n", 0, match.start()))
        heads_something = bool(match.string[match.end() :].strip())
        return (
            opens_block
            and heads_something
            and title[0].isupper()
            and title == match["title"]
            and not _says_something(title)
        )
    return match["end"] == ":" and (bool(clear_mentions(title, unclear)) or matches("housekeeping", title))


def _says_something(line: str) -> bool:
    """A short line without a full stop may still be a sentence."""
    return any(
        matches(cue, line) for cue in ("awaited", "after_discharge", "stopping", "sentinel", "ending", "deferring")
    )


def _is_only_a_title(heading: re.Match[str]) -> bool:
    """Otherwise it opens a sentence that says more, such as a cause, and the sentence is kept whole."""
    return heading["end"] not in (",", "(") and not pattern("title_end").search(heading["title"])


def _title(heading: re.Match[str]) -> str:
    title = pattern("title_end").split(heading["title"])[0].strip()
    return _as_meant(title, heading.string, heading.end())
