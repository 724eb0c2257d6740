"""Each test's course over the stay, told by its first, extreme and last results."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import pairwise

import msgspec

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact
from wardnote.core.log import Event, Kind
from wardnote.core.vocabulary.labs import Bounds, LabTest, identify_test
from wardnote.source_document.knowledge import matches, rewritten
from wardnote.source_document.phrasing import day, is_rounded, listing, on, result, sentence
from wardnote.source_document.record import Record, Row, citations, grouped

_PROMPT_REPEAT = timedelta(hours=4)
_CENSORED = re.compile(r"([<>])=? ?(\d+(?:\.\d+)?)")
_SPOILED_SPECIMEN = 3
# As shares of a value: a change that counts as a trend, and a distance from the range that counts as well outside it.
_DRIFT, _MARGIN = 0.03, 0.1


def side_of_range(event: Event) -> str:
    """Whether the laboratory calls a result "low" or "high"; empty if neither."""
    if event.value is not None and event.low is not None and event.value < event.low:
        return "low"
    if event.value is not None and event.high is not None and event.value > event.high:
        return "high"
    return event.flag if event.flag in ("low", "high") else ""


def _value(row: Row) -> float:
    return row.event.value or 0


def _comparable(test: LabTest, event: Event) -> float | None:
    """A bare number is taken in the unit that brings it nearest a threshold. That decides only whether it is told."""
    value, bounds = event.value, [bound for bound in test.notable if bound]
    is_bare = not event.unit and event.low is None and event.high is None and not side_of_range(event)
    if not (is_bare and value and value > 0 and bounds and test.units) or test.factor(""):
        return test.standard_value(event)
    if len(bounds) == 2 and bounds[0] < value < bounds[1]:
        return value  # It is unremarkable in the usual unit.
    readings = (value * factor for factor in test.units.values())
    return min(readings, key=lambda reading: min(abs(math.log(reading / bound)) for bound in bounds))


@dataclass
class Trend:
    test: LabTest
    rows: list[Row]  # in one unit, without the doubted
    doubted: list[tuple[Row, Row]]  # each with the result that contradicts it
    baseline: Row | None

    @cached_property
    def extremes(self) -> dict[str, Row]:
        return {"low": min(self.rows, key=_value), "high": max(self.rows, key=_value)}

    def _sides_past(self, bounds: Bounds) -> list[str]:
        lowest, highest = (_comparable(self.test, row.event) for row in self.extremes.values())
        low, high = bounds
        past = {"low": low is not None and lowest is not None and lowest <= low}
        past["high"] = high is not None and highest is not None and highest >= high
        return [side for side, is_past in past.items() if is_past]

    @cached_property
    def flagged_sides(self) -> list[str]:
        """The sides that matter for this test and on which the laboratory flagged it."""
        bounded = [side for side, bound in zip(("low", "high"), self.test.notable, strict=True) if bound is not None]
        # The worst result may be flagged only as critical, with no side.
        worst = {
            side: self.rows if self.extremes[side].event.flag == "abnormal" else [self.extremes[side]]
            for side in bounded
        }
        return [side for side, rows in worst.items() if any(side_of_range(row.event) == side for row in rows)]

    @cached_property
    def notable_sides(self) -> list[str]:
        lowest, highest = (_comparable(self.test, row.event) for row in self.extremes.values())
        if lowest is None or highest is None:
            return self.flagged_sides
        has_swung = 0 < self.test.swing <= highest - lowest
        return self._sides_past(self.test.notable) or (self.flagged_sides if has_swung else [])

    @property
    def weight(self) -> int:
        return CRITICAL if self._sides_past(self.test.severe) else IMPORTANT if self.notable_sides else 1


def lab_trends(record: Record) -> dict[str, Trend]:
    series: dict[LabTest, list[Row]] = defaultdict(list)
    for row in record.during(Kind.LAB):
        if (test := identify_test(row.event)) and test.problem and not record.is_pending(row.event):
            measured = row if row.event.value is not None else _at_its_bound(row, test)
            series[test] += [measured] if measured else []
    baselines = {identify_test(row.event): row for row in record.rows(Kind.PRIOR_LAB)}
    trends = {
        f"{test.key} {position}" if position else test.key: Trend(
            test,
            same_scale,
            _doubted(test, same_scale),
            baselines.get(test) if test.baseline and not position else None,
        )
        for test, rows in series.items()
        for position, same_scale in enumerate(_by_scale(test, rows))
    }
    doubts = Counter(suspect.event.time for trend in trends.values() for suspect, _ in trend.doubted)
    spoiled = {time for time, number in doubts.items() if number >= _SPOILED_SPECIMEN}
    return {key: _without_doubted(trend, spoiled) for key, trend in trends.items()}


def _at_its_bound(row: Row, test: LabTest) -> Row | None:
    """A result such as ">10" is ranked by its bound, and still told as written."""
    match = _CENSORED.fullmatch(row.event.text.strip())
    if match is None:
        return None
    is_undetectable = match[1] == "<" and test.notable[0] is None
    return Row(row.position, msgspec.structs.replace(row.event, value=0 if is_undetectable else float(match[2])))


def _without_doubted(trend: Trend, spoiled: set[datetime]) -> Trend:
    """Where several results of one draw are contradicted, its other extremes are doubted too."""
    doubted = {suspect.position: (suspect, other) for suspect, other in trend.doubted}
    for row, repeat in pairwise(trend.rows if spoiled else []):
        is_extreme = any(row == trend.extremes[side] for side in trend.notable_sides)
        if row.event.time in spoiled and is_extreme and repeat.event.time - row.event.time <= _PROMPT_REPEAT:
            doubted.setdefault(row.position, (row, repeat))
    trusted = [row for row in trend.rows if row.position not in doubted]
    return Trend(trend.test, trusted or trend.rows, list(doubted.values()), trend.baseline) if doubted else trend


def _by_scale(test: LabTest, rows: list[Row]) -> list[list[Row]]:
    """Results in units that cannot be compared as they stand are separate trends, the longest first."""
    scales: dict[float | str, list[Row]] = defaultdict(list)
    for row in rows:
        scales[test.factor(row.event.unit) or row.event.unit].append(row)
    return sorted(scales.values(), key=len, reverse=True)


def _doubted(test: LabTest, rows: list[Row]) -> list[tuple[Row, Row]]:
    """Results that a prompt repeat, or a second specimen of the same minute, contradicts."""
    doubted: list[tuple[Row, Row]] = []
    for position, (first, second) in enumerate(pairwise(rows if test.steady else [])):
        gap = second.event.time - first.event.time
        if gap > _PROMPT_REPEAT or first.event.precision != "minute":
            continue
        if not gap and _differ(first, second, test.steady**0.5):
            is_second_odd = _oddness(test, second) > _oddness(test, first)
            doubted.append((second, first) if is_second_odd else (first, second))
        elif gap and _differ(first, second, test.steady) and all(first is not repeat for _, repeat in doubted):
            # A jump that holds is news, not an error: only a result out of line with both neighbours is doubted.
            stands_alone = _differ(rows[position - 1], first, test.steady) if position else side_of_range(first.event)
            is_borne_out = _recurs(test, first if side_of_range(first.event) else second, rows)
            doubted += [(first, second)] if stands_alone and not is_borne_out else []
    return doubted


def _recurs(test: LabTest, suspect: Row, rows: list[Row]) -> bool:
    """Whether another draw bears an abnormal result out. What is replaced by vein swings further between draws."""
    sides = Trend(test, [suspect], [], None).notable_sides
    factor = test.steady if test.replaced_by and sides == ["low"] else test.steady**0.5
    return bool(sides) and any(
        row.event.time != suspect.event.time
        and not _differ(row, suspect, factor)
        and Trend(test, [row], [], None).notable_sides == sides
        for row in rows
    )


def _oddness(test: LabTest, row: Row) -> int:
    return bool(side_of_range(row.event)) + Trend(test, [row], [], None).weight


def _differ(first: Row, second: Row, factor: float) -> bool:
    low, high = sorted((_value(first), _value(second)))
    return high > low * factor


def trend_facts(trend: Trend, record: Record) -> list[Fact]:
    facts = [_trajectory(trend, record)]
    if trend.baseline and trend.notable_sides and trend.baseline.event.value is not None:
        event = trend.baseline.event
        text = f"Before this stay, {trend.test.name} was {result(event)} on {day(event.time, year=True)}."
        facts.append(Fact("lab", text, citations([trend.baseline]), (trend.test.name,)))
    return facts


def _trajectory(trend: Trend, record: Record) -> Fact:
    first, last = trend.rows[0], trend.rows[-1]
    turns = {trend.extremes[side].position: side for side in trend.notable_sides or trend.flagged_sides}
    inner = [row for row in trend.rows[1:-1] if row.position in turns and _value(row) != _value(last)]
    when = " on arrival" if record.is_on_arrival(first.event) else on(first.event)
    clauses = [f"was {result(first.event)}{when}{_caveat(trend, first)}"]
    for row in inner:
        verb = "peaked at" if turns[row.position] == "high" else "fell to"
        clauses.append(f"{verb} {result(row.event, unit=False)}{on(row.event)}{_caveat(trend, row)}")
    if last is not first:
        ending = f"{result(last.event, unit=False)}{on(last.event)}{_caveat(trend, last)}"
        if len(trend.rows) > 2 and last.position in turns:
            ending += f", the {turns[last.position]}est of the stay"
        clauses.append(f"was {ending}" if inner else ending)
    told = f"{', '.join(clauses[:-1])} and {clauses[-1]}" if len(clauses) > 1 else clauses[0]
    text = sentence(f"{trend.test.name} {told}")
    rows = [first, *inner, last]
    is_fixed = "(hemolyzed)" in text or any(is_rounded(row.event) for row in rows)
    return Fact("lab", text, citations(rows), (trend.test.name,), trend.weight, verbatim=is_fixed)


def _caveat(trend: Trend, row: Row) -> str:
    is_raised = trend.test.key == "potassium" and side_of_range(row.event) != "low"
    return " (hemolyzed)" if is_raised and matches("hemolyzed", f"{row.event.message} {row.event.detail}") else ""


def doubt_facts(trends: Iterable[Trend]) -> list[Fact]:
    """One sentence for each draw. It gives both results and takes neither side."""
    draws: dict[datetime, list[tuple[str, Row, Row]]] = defaultdict(list)
    for trend in trends:
        for suspect, other in trend.doubted:
            draws[suspect.event.time].append((trend.test.name, suspect, other))
    facts = []
    for results in draws.values():
        name, suspect, other = results[0]
        source = "a second specimen" if suspect.event.time == other.event.time else "a prompt repeat"
        if len(results) == 1:
            text = f"{name} was {result(suspect.event)}{on(suspect.event)}, but {source} gave {result(other.event)}"
        else:
            pairs = (f"{name} {result(one.event)}, then {result(two.event, unit=False)}" for name, one, two in results)
            text = f"one draw{on(suspect.event)} conflicts with {source}: {'; '.join(pairs)}"
        rows = (row for _, *pair in results for row in pair)
        names = tuple(name for name, *_ in results)
        facts.append(Fact("lab", sentence(text), citations(rows), names, IMPORTANT, verbatim=True))
    return facts


def notable_sides(test: LabTest, row: Row) -> list[str]:
    """On which side one result is past the test's clinical threshold, if on any."""
    return Trend(test, [row], [], None).notable_sides


def recheck_fact(trends: list[Trend]) -> Fact | None:
    """The told tests that were still well out of range, or getting worse, when last measured."""
    items, rows, names = [], [], []
    for trend in sorted(trends, key=lambda each: -each.weight):
        last = trend.rows[-1]
        notable = "".join(notable_sides(trend.test, last))
        side = notable or side_of_range(last.event)
        if not trend.test.recheck or side not in trend.flagged_sides + trend.notable_sides:
            continue
        limit = last.event.high if side == "high" else last.event.low
        change = _value(last) - _value(trend.rows[-2]) if len(trend.rows) > 1 else 0
        worsening = abs(change) > _DRIFT * _value(last) and (change > 0) == (side == "high")
        if notable or worsening or not limit or abs(_value(last) - limit) > _MARGIN * limit:
            direction = (", rising" if side == "high" else ", falling") if worsening else ""
            items.append(f"{trend.test.name} {result(last.event)}{on(last.event)}{direction}")
            rows += trend.rows[-2:] if worsening else [last]
            names.append(trend.test.name)
    if not items:
        return None
    return Fact("lab", f"To recheck: {'; '.join(items)}.", citations(rows), tuple(names), IMPORTANT, verbatim=True)


def unlisted_test_facts(record: Record) -> list[Fact]:
    """Of each test that our vocabulary lacks, the first abnormal result and the last result, under its own name."""
    unlisted = [row for row in record.during(Kind.LAB) if not identify_test(row.event)]
    abnormal = (row for row in unlisted if row.event.flag or _is_positive(row.event))
    final = (row for row in unlisted if not record.is_pending(row.event) and (row.event.text or row.event.value))
    last = {(row.event.name, row.event.specimen): row for row in final}
    told = (
        row
        for row in abnormal
        if not is_minor(row.event) and not record.is_pending(row.event) and result(row.event, unit=False)
    )
    facts = []
    for name, (first, *_) in grouped(told, test_name).items():
        ends = sorted({first, last.get((first.event.name, first.event.specimen), first)})
        values = listing(f"{result(row.event)}{on(row.event)}{_flag(row.event)}" for row in ends)
        facts.append(Fact("lab", sentence(f"{name} was {values}"), citations(ends), (name,)))
    return facts


def _is_positive(event: Event) -> bool:
    return matches("found_positive", event.text) and not matches("immunity", event.name)


def _flag(event: Event) -> str:
    return f" (flagged {side_of_range(event) or 'abnormal'})" if event.flag else ""


def is_minor(event: Event) -> bool:
    """A test that seldom changes care by itself."""
    if test := identify_test(event):
        return not test.problem
    is_minor_in_fluid = matches("minor_fluid_test", f"{event.specimen}: {event.name}")
    return matches("not_a_test", event.name) or matches("minor_test", event.name) or is_minor_in_fluid


def test_name(event: Event) -> str:
    if test := identify_test(event):
        return test.name
    name, specimen = rewritten("test", event.name), rewritten("specimen", event.specimen)
    return name if specimen in name.lower() or matches("blood", specimen) else f"{specimen} {name}"
