"""The whole record as lines of prose, indexed by their words and numbers."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wardnote.core.citations import locate
from wardnote.core.log import Event, Kind, Log
from wardnote.scoring.checks.events import MARITAL
from wardnote.scoring.checks.medications import IN_HOSPITAL
from wardnote.scoring.checks.passages import Passage, name_keys
from wardnote.scoring.checks.series import Result
from wardnote.scoring.checks.statements import Statement
from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.lexicon import Term, event_wording, specialty_keys, study_keys

_ROOT = 5  # letters that "insular" shares with "insula", and "polio" with "poliomyelitis"
_BY_ROOT = 0.6


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    text: str
    statements: list[Statement]
    passage: Passage | None = None  # if it is a note's sentence
    results: tuple[Result, ...] = ()  # if it is a test's name

    @property
    def evidence(self) -> tuple[str, ...]:
        return self.passage.evidence if self.passage else self.statements[0].evidence

    @property
    def is_end(self) -> bool:
        """Of a drug or another treatment."""
        return all("act:stopped" in statement.marks and statement.needs for statement in self.statements)

    @property
    def place(self) -> tuple[int, int]:
        event, part = locate(self.evidence[0])
        return event, part.start or 0


class Lines:
    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = sorted(lines, key=lambda line: line.place)
        self._positions = {line: position for position, line in enumerate(self._lines)}
        self._holders: dict[str, set[Line]] = defaultdict(set)
        self._marked: dict[object, dict[Line, None]] = defaultdict(dict)
        for line in self._lines:
            for statement in line.statements:
                for mark in (*statement.needs, *(quantity.value for quantity in statement.quantities)):
                    self._marked[mark][line] = None
                for key in statement.keys | (
                    statement.title if statement.title & (study_keys() | specialty_keys()) else set()
                ):
                    self._holders[key].add(line)
                    self._holders[_root(key)].add(line)

    def holding(self, term: Term) -> dict[Line, float]:
        """The lines that have the term or its root, each with a weight that is higher for a rarer word."""
        same = {line for key in term.keys for line in self._holders.get(key, ())}
        akin = {line for key in term.keys for line in self._holders.get(_root(key), ())}
        rarity = math.log(2 + len(self._lines) / max(len(same or akin), 1))
        return {line: rarity * (1 if line in same else _BY_ROOT) for line in akin}

    def has(self, line: Line, term: Term) -> bool:
        """The term itself, and not only its root."""
        return any(line in self._holders.get(key, ()) for key in term.keys)

    def marked(self, claim: Claim) -> list[Line]:
        """The lines with one of the claim's numbers, or about the admission, move or discharge that it tells of."""
        marks = [mark for mark in claim.marks if mark.startswith("stay:")]
        return [line for key in (*marks, *(q.value for q in claim.quantities)) for line in self._marked.get(key, ())]

    def beside(self, line: Line) -> list[Line]:
        """The sentences before and after it in its note."""
        position = self._positions[line]
        near = self._lines[max(position - 1, 0) : position + 2]
        return [other for other in near if other is not line and other.place[0] == line.place[0] and other.passage]


def _root(key: str) -> str:
    is_prefixed = key.startswith(("hypo", "hyper", "inter", "intra", "trans"))
    return key if ":" in key else f"{key[: _ROOT + 3 * is_prefixed]}-"


def text_lines(passages: Iterable[Passage]) -> Iterator[Line]:
    return (Line(" ".join(passage.reading.text.split()), list(passage.statements()), passage) for passage in passages)


def table_lines(statements: Iterable[Statement], log: Log) -> Iterator[Line]:
    """Rows that read the same, such as the doses of one order, make one line."""
    by_text: dict[str, list[Statement]] = defaultdict(list)
    texts: dict[str, str] = {}
    for statement in statements:
        citation = statement.evidence[0]
        event = log.events[locate(citation)[0]]
        if citation not in texts:
            texts[citation] = _in_words(event)
        by_text[_told_apart(event, statement) or texts[citation]].append(statement)
    return (Line(text, held) for text, held in by_text.items())


def _told_apart(event: Event, statement: Statement) -> str:
    """The end of a treatment, and each susceptibility of an organism, make a line of their own."""
    if event.kind == Kind.CULTURE and statement.needs and statement.needs <= name_keys("susceptible, resistant"):
        tested = (result for result in re.split("[,;]", event.detail) if name_keys(result) <= statement.keys)
        return f"{event.specimen} {event.text}: {max(tested, key=len, default='').strip()}."
    is_end = statement.start == event.end != event.time and event.end and event.kind != Kind.APPOINTMENT
    is_stop = "act:stopped" in statement.marks and event.kind in IN_HOSPITAL
    return event_wording("ended", "").format(event.name) if is_stop or is_end else ""


def result_lines(tests: Iterable[tuple[frozenset[str], list[Result]]]) -> Iterator[Line]:
    for keys, results in tests:
        first = results[0].event
        specimen = "" if first.specimen.lower() == "blood" else first.specimen
        statements = [
            Statement(keys, r.evidence, "", quantities=(r.quantity,) if r.quantity else (), start=r.time)
            for r in results
        ]
        name = first.name.removeprefix("systolic ")  # its results have both pressures
        yield Line(f"{specimen} {name}".strip(), statements, results=tuple(results))


def _in_words(event: Event) -> str:
    what = event.message.partition(" · until")[0].replace(" · ", ", ")
    if event.kind == Kind.PATIENT:  # a model is never told the name
        return f"The patient is {' '.join(word for word in MARITAL if word in what.lower())}."
    if event.kind == Kind.CULTURE and event.detail and event.detail in what:
        what = what.replace(event.detail, "").strip(" ,")
    elif event.kind in IN_HOSPITAL:
        what = " ".join(filter(None, (event.name, event.dose, event.route, event.frequency)))
    elif event.kind == Kind.NOTE:
        what = event.detail
    return event_wording(event.kind, event.status).format(what)
