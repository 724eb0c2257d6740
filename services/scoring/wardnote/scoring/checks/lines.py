"""The whole record as lines of prose, and which of them are nearest to a claim."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from wardnote.core.citations import locate
from wardnote.core.log import Event, Kind, Log
from wardnote.core.vocabulary.conditions import identify_condition
from wardnote.scoring.checks.medications import IN_HOSPITAL
from wardnote.scoring.checks.passages import Passage
from wardnote.scoring.checks.statements import Statement
from wardnote.scoring.claims.lexicon import Term, event_wording, specialty_keys, study_keys

_ROOT = 5  # letters that "insular" shares with "insula", and "polio" with "poliomyelitis"
_BY_ROOT = 0.6


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    text: str
    statements: list[Statement]
    passage: Passage | None = None  # if it is a note's sentence

    @property
    def evidence(self) -> tuple[str, ...]:
        return self.passage.evidence if self.passage else self.statements[0].evidence

    @property
    def place(self) -> tuple[int, int]:
        event, part = locate(self.evidence[0])
        return event, part.start or 0


class Lines:
    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = sorted(lines, key=lambda line: line.place)
        self._positions = {line: position for position, line in enumerate(self._lines)}
        self._holders: dict[str, set[Line]] = defaultdict(set)
        for line in self._lines:
            for statement in line.statements:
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

    def nearest(self, terms: Iterable[Term], context: Iterable[Term] = ()) -> dict[Line, float]:
        """The best first. The words of the context only decide between lines that are otherwise alike."""
        scores: Counter[Line] = Counter()
        for term in {term.keys: term for term in terms}.values():
            scores.update(self.holding(term))
        ties: Counter[Line] = Counter()
        for term in context:
            ties.update(self.holding(term))
        ranked = sorted(scores, key=lambda line: (-scores[line] - 0.3 * ties[line], line.place))
        return {line: scores[line] for line in ranked}

    def beside(self, line: Line) -> list[Line]:
        """The sentences before and after it in its note."""
        position = self._positions[line]
        near = self._lines[max(position - 1, 0) : position + 2]
        return [other for other in near if other is not line and other.place[0] == line.place[0] and other.passage]


def _root(key: str) -> str:
    return key if ":" in key else f"{key[:_ROOT]}-"


def text_lines(passages: Iterable[Passage]) -> Iterator[Line]:
    return (Line(" ".join(passage.reading.text.split()), list(passage.statements()), passage) for passage in passages)


def table_lines(statements: Iterable[Statement], log: Log) -> Iterator[Line]:
    """Rows that read the same, such as the doses of one order, make one line."""
    by_text: dict[str, list[Statement]] = defaultdict(list)
    texts: dict[str, str] = {}
    for statement in statements:
        citation = statement.evidence[0]
        if citation not in texts:
            texts[citation] = _in_words(log.events[locate(citation)[0]])
        by_text[texts[citation]].append(statement)
    return (Line(text, held) for text, held in by_text.items())


def _in_words(event: Event) -> str:
    what = event.message.partition(" · until")[0].replace(" · ", ", ")
    if event.kind in IN_HOSPITAL:
        what = " ".join(filter(None, (event.name, event.dose, event.route, event.frequency)))
    elif event.kind == Kind.NOTE:
        what = event.detail
    elif event.kind == Kind.DIAGNOSIS and (condition := identify_condition(event.name, event.code)) and condition.lay:
        what = f"{what} ({condition.lay})"
    return event_wording(event.kind, event.status).format(what)
