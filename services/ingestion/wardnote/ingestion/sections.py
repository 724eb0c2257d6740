"""The DSChunker (thesis 3.4.3): finds a note's top-level headings and gives each its canonical name."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

import msgspec
from msgspec.structs import replace

from wardnote.core.data import load_table
from wardnote.ingestion.terms import compiled

OTHER = "other"
TARGETS = ("hospital_course", "discharge_instructions")

_WORDS = r"[^\W\d_](?:[^\W\d_]|[ \xa0\t/&,'’()-]|(?<=[#(\d])\d|#){0,69}?"
_LINE_HEADING = re.compile(
    rf"^[ \t]*(?P<mark>#{{1,6}}[ \t]+|[=*_]{{2,4}}[ \t]*)?(?P<heading>{_WORDS})"
    r"(?:[ \t]?[=*_]{2,4})?[ \t]{0,3}(?:(?P<colon>:)[*_]{0,4}|(?P<dash>(?<=[ \t])[-–—](?=[ \t]))|(?=\r?$))",
    re.MULTILINE,
)
_INLINE_HEADING = re.compile(rf"(?<=[.!?,;])[ \t]{{0,4}}(?P<heading>(?=[A-Z]){_WORDS}):")
_AXIS = re.compile(r"AXIS\s+(?:(I{1,3})|IV|V)")  # a psychiatric diagnosis comes in five; the first three are diagnoses
_SHORTEST_COURSE = 200


class NoteSection(msgspec.Struct, frozen=True):
    name: str
    heading: str
    start: int  # of the heading
    end: int
    body_start: int


class _Table(msgspec.Struct):
    names: dict[str, str]
    words: str
    subheadings: dict[str, str]
    form_threshold: int
    form: list[str]
    form_marks: list[str]


class _Candidate(msgspec.Struct):
    heading: str
    name: str
    start: int
    body_start: int
    inline: bool  # it follows a sentence on the same line
    labelled: bool  # by a colon or by markup
    alone: bool  # nothing follows it on its line
    after_gap: bool

    @property
    def capitals(self) -> bool:
        return self.heading.isupper()


def split_sections(text: str) -> list[NoteSection]:
    """The sections in order. Text before the first heading belongs to none."""
    candidates = sorted(_candidates(text), key=lambda candidate: candidate.start)
    headings = _form_headings(candidates) or _top_level(candidates)
    starts = [heading.start for heading in headings] + [len(text)]
    sections = [
        NoteSection(h.name, h.heading, h.start, _end(text, h.body_start, following), h.body_start)
        for h, following in zip(headings, starts[1:], strict=True)
    ]
    return _named_in_context(sections)


def _named_in_context(sections: list[NoteSection]) -> list[NoteSection]:
    """A "summary" is the hospital course only where nothing else is; an axis takes the name of the heading above."""
    has_course = any(s.name == "hospital_course" and not _is_summary(s) for s in sections)
    named: list[NoteSection] = []
    for section in sections:
        name, axis = section.name, _AXIS.fullmatch(section.heading)
        if _is_summary(section) and has_course:
            name = OTHER if name == "hospital_course" else name
        elif _is_summary(section) and section.end - section.body_start > _SHORTEST_COURSE:
            name = "hospital_course"
        elif axis and axis[1] and named and named[-1].name.endswith("diagnosis"):
            name = named[-1].name
        named.append(replace(section, name=name))
    return named


def _is_summary(section: NoteSection) -> bool:
    return bool(re.fullmatch(r"(brief |clinical |narrative |case |discharge |death )?summary", _plain(section.heading)))


@lru_cache(maxsize=4096)
def section_name(heading: str) -> str:
    """The canonical name of a heading, or OTHER. Only capitals vouch for a heading with unusual words in it."""
    plain = _plain(heading)
    if not heading.isupper() and not set(plain.split()) <= _heading_words():
        return OTHER
    return next((name for name, pattern in _patterns("names").items() if pattern.search(plain)), OTHER)


def _end(text: str, body_start: int, following: int) -> int:
    body = text[body_start:following]
    before, _, last_line = body.rpartition("\n")
    only_markup = not last_line.strip(" \t#=*_") and following < len(text)
    return body_start + len((before if only_markup else body).rstrip())


def _candidates(text: str) -> Iterator[_Candidate]:
    for match in _LINE_HEADING.finditer(text):
        heading = match["heading"].rstrip()
        name = section_name(heading)
        if match["dash"] and (name == OTHER or " " not in heading and not heading.isupper()):
            continue
        alone = not text[match.end() : match.end() + 80].partition("\n")[0].strip()
        before = text[max(0, match.start() - 80) : match.start()]
        after_gap = before.count("\n", len(before.rstrip())) > 1 or not before.strip()
        labelled = bool(match["colon"] or match["mark"] or match["dash"])
        yield _Candidate(heading, name, match.start("heading"), match.end(), False, labelled, alone, after_gap)
    for match in _INLINE_HEADING.finditer(text):
        heading = match["heading"].rstrip()
        line_so_far = text[max(0, match.start() - 70) : match.start()].rpartition("\n")[2]
        # A comma or a number may be part of a heading or a list item rather than the end of a sentence.
        if not re.fullmatch(r"[\W\d]*|[^.:]*[,;]", line_so_far):
            name = section_name(heading)
            yield _Candidate(heading, name, match.start("heading"), match.end(), True, True, False, False)


def _form_headings(candidates: list[_Candidate]) -> list[_Candidate]:
    table = _table()
    first: dict[str, _Candidate] = {}
    for candidate in candidates:
        if candidate.heading in table.form and candidate.labelled and not candidate.inline:
            first.setdefault(candidate.heading, candidate)
    is_form = len(first) >= table.form_threshold and any(mark in first for mark in table.form_marks)
    if is_form and "Brief Hospital Course" not in first:
        # De-identification can take a heading with it, and the course must still be found.
        course = next((c for c in candidates if c.name == "hospital_course" and not c.inline), None)
        first |= {course.heading: course} if course else {}
    return sorted(first.values(), key=lambda candidate: candidate.start) if is_form else []


def _top_level(candidates: list[_Candidate]) -> list[_Candidate]:
    known = [c for c in candidates if c.name not in (OTHER, "administrative")]
    styles = Counter((c.capitals, c.alone) for c in known if not c.inline)
    in_capitals = 2 * sum(c.capitals for c in known) > len(known)
    run_on = 2 * sum(c.inline for c in known) >= len(known)
    spaced = 2 * sum(c.after_gap for c in known) > len(known)
    headings: list[_Candidate] = []
    for candidate in candidates:
        within = headings[-1] if headings else None
        if within and (candidate.start < within.body_start or _is_subheading(candidate, within)):
            continue
        if candidate.name == "administrative" and (not within or within.name == "administrative"):
            # The fields at the head of a note seldom share the style of its headings.
            accepted = candidate.labelled or candidate.capitals
        elif candidate.name == OTHER:
            in_style = candidate.capitals or (not in_capitals and candidate.alone and styles[False, True] > 1)
            stands_out = candidate.labelled and (candidate.after_gap or (candidate.capitals and not spaced))
            accepted = in_style and stands_out and not candidate.inline and len(candidate.heading) > 2
            accepted = accepted or bool(_AXIS.fullmatch(candidate.heading) and not candidate.inline)
        elif candidate.inline:
            accepted = candidate.capitals and (run_on or " " in candidate.heading) or run_on and not in_capitals
        elif in_capitals and not candidate.capitals:
            accepted = candidate.name in TARGETS or (
                candidate.after_gap and candidate.labelled and _is_major(candidate)
            )
        else:
            accepted = candidate.labelled or _stands_as_title(candidate)
        if accepted:
            headings.append(candidate)
    return headings


def _is_major(candidate: _Candidate) -> bool:
    return candidate.name.startswith(("discharge_", "past_")) or candidate.heading.istitle() and candidate.alone


def _stands_as_title(candidate: _Candidate) -> bool:
    """A bare line could be the last word of a wrapped sentence."""
    several_words = " " in candidate.heading
    return candidate.after_gap or candidate.heading[0].isupper() and (several_words or candidate.capitals)


def _is_subheading(candidate: _Candidate, within: _Candidate) -> bool:
    plain = _plain(candidate.heading)
    return any(
        within.name in names.split("|") and pattern.search(plain) for names, pattern in _patterns("subheadings").items()
    )


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading.casefold().replace("&", " and ").replace("(s)", "")))


@cache
def _table() -> _Table:
    return load_table(__package__, "headings", _Table)


@cache
def _heading_words() -> frozenset[str]:
    return frozenset(_table().words.split())


@cache
def _patterns(field: str) -> dict[str, re.Pattern[str]]:
    return {key: compiled(text) for key, text in getattr(_table(), field).items()}
