"""Joins two edits of one text, and shows how two texts differ."""

import re
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Literal, NamedTuple

from wardnote.core.sentences import sentence_spans

# A blank, so that nobody can sign before a person has chosen.
CLASH = "[[Changed twice: keep the wording before or after this mark]]"

_CLASH = re.compile(rf"\s*{re.escape(CLASH)}")
_FINISHED = re.compile(r"[.!?\]][\"'”’)*]*$")
_WORD = re.compile(r"\s*\S+|\s+")


class Piece(NamedTuple):
    change: Literal["same", "removed", "added"]
    text: str


class _Change(NamedTuple):
    start: int
    end: int
    units: list[str]
    side: int


def merge(base: str, theirs: str, ours: str) -> str:
    """Both sets of changes to `base`. Where they touch the same sentence, both wordings stay, around `CLASH`.

    The unit is the sentence: joining two edits word by word could make a statement that neither person wrote.
    """
    if theirs in (base, ours):
        return ours
    if ours == base:
        return theirs
    units = _units(base)
    changes = sorted(_changes(units, _units(theirs), 0) + _changes(units, _units(ours), 1))
    merged: list[str] = []
    done = 0
    for group in _overlapping(changes):
        start, end = group[0].start, max(change.end for change in group)
        merged += units[done:start]
        if len(group) == 1:
            merged += group[0].units
        else:
            first, second = (_applied(units, start, end, [c for c in group if c.side == side]) for side in (0, 1))
            merged.append(_both(first, second, replaces=end > start))
        done = end
    trailing_space = max((text[len(text.rstrip()) :] for text in (ours, theirs)), key=len)
    return _joined(merged + units[done:]).lstrip() + trailing_space


def difference(old: str, new: str) -> list[Piece]:
    before, after = _WORD.findall(old), _WORD.findall(new)
    pieces = []
    for tag, start, end, new_start, new_end in _matcher(before, after).get_opcodes():
        added = "".join(after[new_start:new_end])
        if tag == "equal":
            pieces.append(Piece("same", added))
        else:
            pieces += [Piece("removed", "".join(before[start:end])), Piece("added", added)]
    return [piece for piece in pieces if piece.text]


def changed_words(old: str, new: str) -> tuple[int, int]:
    """How many words were replaced, removed or added, and out of how many."""
    opcodes = _matcher(old.split(), new.split()).get_opcodes()
    sizes = [(tag, max(end - start, new_end - new_start)) for tag, start, end, new_start, new_end in opcodes]
    return sum(size for tag, size in sizes if tag != "equal"), sum(size for _, size in sizes)


def _matcher(old: list[str], new: list[str]) -> SequenceMatcher[str]:
    return SequenceMatcher(None, [unit.strip() for unit in old], [unit.strip() for unit in new], autojunk=False)


def _units(text: str) -> list[str]:
    """The text cut into sentences, each with the space and list marker before it.

    The wordings around a clash are apart, so that two people who go on typing in them do not clash again.
    """
    text = text.rstrip()
    clashes = (edge for clash in _CLASH.finditer(text) for edge in clash.span())
    cuts = sorted({0, len(text), *clashes, *(end for _, end in sentence_spans(text))})
    return [text[start:end] for start, end in pairwise(cuts)]


def _changes(base: list[str], edited: list[str], side: int) -> list[_Change]:
    changes = []
    for tag, start, end, new_start, new_end in _matcher(base, edited).get_opcodes():
        if tag == "replace" and end - start == new_end - new_start:
            changes += [_Change(start + n, start + n + 1, [edited[new_start + n]], side) for n in range(end - start)]
        elif tag != "equal":
            changes.append(_Change(start, end, edited[new_start:new_end], side))
    return changes


def _overlapping(changes: list[_Change]) -> list[list[_Change]]:
    groups: list[list[_Change]] = []
    for change in changes:
        if groups and any(change.start < other.end or change[:2] == other[:2] for other in groups[-1]):
            groups[-1].append(change)
        else:
            groups.append([change])
    return groups


def _applied(units: list[str], start: int, end: int, changes: list[_Change]) -> str:
    result = []
    for change in changes:
        result += units[start : change.start] + change.units
        start = change.end
    return _joined(result + units[start:end])


def _both(theirs: str, ours: str, *, replaces: bool) -> str:
    # A save that is sent again, because its answer was lost, continues what it stored the first time.
    if ours.strip() == theirs.strip() or (theirs.strip() and ours.strip().startswith(theirs.strip())):
        return ours
    # Of two additions ours goes first, since it may go on from the sentence that the same person has just saved.
    return _joined([theirs, f" {CLASH}", ours] if replaces else [ours, theirs])


def _joined(units: list[str]) -> str:
    text = ""
    for unit in filter(None, units):
        lead = unit[: len(unit) - len(unit.lstrip())]
        # Half a sentence, saved while someone types, must not run into the other's words.
        is_unfinished = not _FINISHED.search(text) and unit.lstrip() != CLASH
        if text and "\n" not in lead and (is_unfinished or unit.startswith("- ")):
            unit = f"\n{unit.lstrip()}"
        text += f" {unit}" if text and not unit[0].isspace() else unit
    return text
