"""The geometry of a small plot: one test through the stay, with the cited results marked."""

from collections.abc import Collection

import msgspec

from wardnote.core.log import Event, Kind, Log

WIDTH, HEIGHT = 400, 92

_LEFT, _RIGHT, _TOP, _BOTTOM = 22, WIDTH - 22, 24, HEIGHT - 8
_MOST_PLOTS = 3
_LONGEST_LABEL = 6
_LABEL_WIDTH, _LABEL_HEIGHT = 30, 12


class Point(msgspec.Struct, frozen=True):
    x: float
    y: float
    cited: bool
    label: str


class Trend(msgspec.Struct, frozen=True):
    first: Event
    last: Event
    points: list[Point]
    normal: tuple[float, float] | None  # the top and the height of the reference range


def trends(log: Log, cited: Collection[int]) -> list[Trend]:
    tests = dict.fromkeys(_test(log.events[index]) for index in sorted(cited) if _is_plotted(log.events[index]))
    plots = []
    for test in tests:
        results = {n: event for n, event in enumerate(log.events) if _is_plotted(event) and _test(event) == test}
        if len({event.time for event in results.values()}) > 1:
            plots.append(_trend(results, cited))
    return plots[:_MOST_PLOTS]


def _is_plotted(event: Event) -> bool:
    return event.kind == Kind.LAB and event.value is not None and event.precision != "none"


def _test(event: Event) -> tuple[str, str, str]:
    return event.name, event.specimen, event.unit


def _trend(results: dict[int, Event], cited: Collection[int]) -> Trend:
    first, *_, last = results.values()
    values = {index: event.value for index, event in results.items() if event.value is not None}
    limits = [limit for limit in (last.low, last.high) if limit is not None]
    lowest, highest = min([*values.values(), *limits]), max([*values.values(), *limits])

    def height(value: float) -> float:
        share = (value - lowest) / (highest - lowest) if highest > lowest else 0.5
        return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)

    points: list[Point] = []
    for index in sorted(values, key=lambda index: index not in cited):
        event = results[index]
        x = round(_LEFT + (event.time - first.time) / (last.time - first.time) * (_RIGHT - _LEFT), 1)
        y = height(values[index])
        is_wanted = index in cited or event is first or event is last
        has_room = not any(p.label and abs(p.x - x) < _LABEL_WIDTH and abs(p.y - y) < _LABEL_HEIGHT for p in points)
        label = event.text if 0 < len(event.text) <= _LONGEST_LABEL else f"{values[index]:g}"
        points.append(Point(x, y, index in cited, label if is_wanted and has_room else ""))
    top, bottom = height(highest if last.high is None else last.high), height(lowest if last.low is None else last.low)
    return Trend(first, last, sorted(points, key=lambda point: point.x), (top, bottom - top) if limits else None)
