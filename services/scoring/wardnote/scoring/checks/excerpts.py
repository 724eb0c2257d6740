"""Chooses the few lines of the record that a judge needs for a sentence, and writes them out with their days."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from wardnote.core.assertion import Assertion
from wardnote.scoring.checks.lines import Line, Lines
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.lexicon import Term, keys_of, rivals
from wardnote.scoring.claims.plain_words import in_plain_words
from wardnote.scoring.claims.quantities import Quantity, agrees
from wardnote.scoring.claims.times import Calendar
from wardnote.scoring.claims.tokens import tokenize

_WORDS = 80
_LINES_A_CLAIM = 4
# What a line gains, beside the rarity of each of the claim's words that it has.
_FOR_NUMBER, _FOR_END, _FOR_DAY, _FOR_MARK = 3.0, 1.5, 1.2, 0.4
_OF_CONTEXT = 0.45  # of the rarity of a word elsewhere in the sentence
_ALREADY_SHOWN = 0.45
_NEAR_ENOUGH = 0.4  # of the best line's score
_LONGEST_LINE = 45  # words
_RESULTS_SHOWN = 6
_HEADINGS = {Assertion.FAMILY: "Family history:", Assertion.HISTORY: "Past history:"}

Gains = dict[object, float]  # by the word, number, time or mark that a line shares with a sentence


@dataclass(frozen=True, slots=True)
class Excerpt:
    for_judge: str
    said: str  # for a clinician
    evidence: tuple[str, ...]


class Excerpts:
    def __init__(self, lines: Lines, calendar: Calendar) -> None:
        self._lines, self._calendar = lines, calendar

    def choose(self, doubted: list[Claim], reading: Reading) -> dict[Line, Excerpt]:
        """Each claim's best line first, then its next best while there is room. They return in the record's order."""
        ranked = [list(self._best_lines(claim, reading)) for claim in doubted]
        beside = [other for lines in ranked for line in lines[:1] for other in reversed(self._lines.beside(line))]
        turns = [lines[turn] for turn in range(_LINES_A_CLAIM) for lines in ranked if turn < len(lines)]
        chosen: dict[Line, Excerpt] = {}
        for position, line in enumerate(turns + beside):
            excerpt = self._excerpt(line, reading, with_title=position < len(turns))
            if position < len(doubted) or sum(len(e.for_judge.split()) for e in (*chosen.values(), excerpt)) <= _WORDS:
                chosen.setdefault(line, excerpt)
        return dict(sorted(chosen.items(), key=lambda pair: pair[0].place))

    def days(self, claim: Claim, reading: Reading) -> list[date]:
        """Those of the entry of a table that is nearest to the claim. A note's day may not be its event's."""
        best = next(self._best_lines(claim, reading), None)
        is_about = best and not best.passage and any(self._lines.has(best, term) for term in claim.terms)
        return sorted(s.start.date() for s in best.statements if s.start) if best and is_about else []

    def _best_lines(self, claim: Claim, reading: Reading) -> Iterator[Line]:
        """What one line has shown counts for less in the next, so that they complete each other."""
        context = [term for other in reading.claims for term in other.terms]
        gains: dict[Line, Gains] = {}
        for terms, share in ((context, _OF_CONTEXT), (claim.terms + claim.source, 1)):
            for term in terms:
                for line, rarity in self._lines.holding(term).items():
                    gains.setdefault(line, {})[term.keys] = share * rarity
        for term in claim.terms:  # "hyperthyroidism" must be set beside the record's "hypothyroidism"
            if not any(self._lines.has(line, term) for line in gains):
                for line, rarity in self._lines.holding(Term(term.text, rivals(min(term.keys)))).items():
                    gains.setdefault(line, {}).setdefault(term.keys, _OF_CONTEXT * rarity)
        for line in self._lines.marked(claim):
            gains.setdefault(line, {})
        gains = {line: own | _details(line, claim) for line, own in gains.items() if _may_matter(line, claim, reading)}
        shown: Counter[object] = Counter()
        least = 0.0
        for _ in range(_LINES_A_CLAIM):
            scores = {
                line: sum(gain * _ALREADY_SHOWN ** bool(shown[key]) for key, gain in own.items())
                for line, own in gains.items()
            }
            best = min(scores, key=lambda line: (-round(scores[line], 6), len(line.text), line.place), default=None)
            if not best or scores[best] < least:
                return
            least = least or _NEAR_ENOUGH * _ALREADY_SHOWN * scores[best]
            shown.update(gains.pop(best).keys())
            yield best

    def _excerpt(self, line: Line, reading: Reading, *, with_title: bool) -> Excerpt:
        if line.results:
            return self._results(line, reading)
        text, labels = line.text, []
        if line.passage:
            labels = [heading for kind, heading in _HEADINGS.items() if kind in line.passage.assertions][:1]
            named = keys_of(term for claim in reading.claims for term in claim.terms + claim.source)
            if with_title and any(statement.title & named for statement in line.statements):
                title = re.sub(r"(?i)^radiology|examination:", "", line.passage.title).strip(" ,.")
                title = re.split("[.:]", title)[0]
                labels += [] if title in text else [f"{title}:"]
        words = in_plain_words(tokenize(" ".join([*labels, text]), self._calendar), self._calendar).split()
        days = {token.when.day for token in reading.tokens if token.when}
        dated = (s.evidence for s in line.statements if not line.passage and s.start and s.start.date() in days)
        return Excerpt(" ".join([*self._days(line), *words[:_LONGEST_LINE]]), line.text, next(dated, line.evidence))

    def _days(self, line: Line) -> list[str]:
        times = [line.passage.time] if line.passage else [statement.start for statement in line.statements]
        days = sorted({self._calendar.day_number(time.date()) for time in times if time})
        if len(days) > 4 or (len(days) > 2 and days[-1] - days[0] == len(days) - 1):
            return [f"Days {days[0]} to {days[-1]}:"]
        return [f"Day {', '.join(map(str, days))}:"] if days else []

    def _results(self, line: Line, reading: Reading) -> Excerpt:
        """Those that the sentence may mean, and the first, the last and the extremes."""
        quantities = [token.quantity for token in reading.tokens if token.quantity]
        days = {token.when.day for token in reading.tokens if token.when}
        valued = [result for result in line.results if result.quantity] or line.results
        meant = [
            next((r for r in valued if r.quantity and _is_same(quantity, r.quantity)), None) for quantity in quantities
        ]
        meant += [next((result for result in valued if result.time.date() == day), None) for day in filter(None, days)]
        ends = [valued[0], valued[-1], max(valued, key=lambda r: r.value), min(valued, key=lambda r: r.value)]
        shown = sorted([*dict.fromkeys(filter(None, meant + ends))][:_RESULTS_SHOWN], key=lambda r: r.time)
        each = (f"{r.in_brief} on day {self._calendar.day_number(r.time.date())}" for r in shown)
        unit = f" in {shown[0].event.unit}" if shown[0].event.unit else ""
        return Excerpt(
            f"{in_plain_words(tokenize(line.text), self._calendar)[:-1]}{unit}: {', '.join(each)}.",
            f"{line.text}: {', '.join(map(str, shown))}.",
            tuple(citation for result in shown for citation in result.evidence),
        )


def _may_matter(line: Line, claim: Claim, reading: Reading) -> bool:
    """Every drug has an end, and an organism a dozen susceptibilities, which would crowd out the rest."""
    if line.passage or line.results:
        return True
    if all(statement.needs and statement.needs <= name_keys("susceptible resistant") for statement in line.statements):
        return any(term.is_drug or term.keys & name_keys("susceptible resistant") for term in claim.terms)
    tells_of_end = any(
        token.value in ("act:stopped", "act:held", "to", "order then", "negated") or token.text.startswith("complet")
        for token in reading.tokens
    ) or any(when.relation == "to" for when in claim.whens)
    return tells_of_end or not line.is_end


def _is_same(written: Quantity, record: Quantity) -> bool:
    """Whatever their units, which are checked apart."""
    return agrees(written, record, exact=False) or written.value in (record.value, record.second)


def _details(line: Line, claim: Claim) -> Gains:
    quantities = [quantity for statement in line.statements for quantity in statement.quantities]
    marks = {mark for statement in line.statements for mark in statement.marks}
    gains: Gains = {mark: _FOR_END if mark == "act:stopped" else _FOR_MARK for mark in claim.marks if mark in marks}
    gains |= {written: _FOR_NUMBER for written in claim.quantities if any(_is_same(written, q) for q in quantities)}
    return gains | {
        when: _FOR_DAY
        for when in claim.whens
        if any(
            (s.start and when.holds(s.start)) or any(own.label == when.label for own in s.whens)
            for s in line.statements
        )
    }
