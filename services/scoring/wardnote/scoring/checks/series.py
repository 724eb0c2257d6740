"""The results of one test over a stay, and what may be said of them: high, lowest, rose, stable."""

from dataclasses import dataclass
from datetime import datetime

from wardnote.core.log import Event, Vital
from wardnote.core.vocabulary.labs import identify_test
from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.quantities import Quantity

_STEADY = 0.4  # of the normal range's width
_SOFT_PRESSURE = 100
_STEADY_SHARE = 0.2  # of the value
_TWOFOLD = 1.8  # doctors round up to "doubled"
_REAL_CHANGE = 0.02  # of the value; less than this is no rise or fall over a stay


@dataclass(frozen=True, slots=True, eq=False)
class Result:
    event: Event
    evidence: tuple[str, ...]
    quantity: Quantity | None
    low: float | None
    high: float | None
    pending: bool

    @property
    def time(self) -> datetime:
        return self.event.time

    @property
    def value(self) -> float:
        return self.quantity.value if self.quantity else 0

    @property
    def excess(self) -> float:
        """How far outside the normal range it lies; negative below it."""
        if self.quantity and self.high is not None and self.value > self.high:
            return self.value - self.high
        return self.value - self.low if self.quantity and self.low is not None and self.value < self.low else 0

    @property
    def width(self) -> float:
        return self.high - (self.low or 0) if self.high else abs(self.value)

    @property
    def levels(self) -> set[str]:
        text, flag = self.event.text.lower(), self.event.flag
        side = flag if flag in ("high", "low") else "high" if self.excess > 0 else "low" if self.excess < 0 else ""
        levels = {"pending"} if self.pending else set()
        levels |= {"negative"} if text.startswith("<") else set()  # undetectable, even where that is abnormal
        if side or flag or text.startswith("pos"):
            return levels | {"abnormal", side, *(["positive"] if side != "low" else [])}
        is_ranged = self.quantity is not None and (self.low is not None or self.high is not None)
        return levels | ({"normal", "negative"} if is_ranged or text.startswith(("neg", "<")) else set())

    def borders_on(self, level: str) -> bool:
        """A blood pressure of 92 may be called low by one who gives the number."""
        is_pressure = self.event.name == Vital.SYSTOLIC and self.low is not None
        return level == "low" and is_pressure and self.value < _SOFT_PRESSURE

    @property
    def in_brief(self) -> str:
        level = next((level for level in ("pending", "high", "low") if level in self.levels), "")
        return " ".join([*self._shown.split()[:6], *level.split()])

    @property
    def _shown(self) -> str:
        if not self.quantity:
            return self.event.text.strip() or "no value"
        second = f"/{self.quantity.second:g}" if self.quantity.second else ""
        return f"{self.quantity.comparison}{self.value:g}{second}"

    def __str__(self) -> str:
        unit = f" {self.event.unit}".rstrip() if self.quantity else ""
        return f"{self._shown}{unit} on {self.time.day} {self.time:%B}"


@dataclass(frozen=True, slots=True)
class Series:
    results: list[Result]
    earlier: list[Result]  # from before the stay

    @property
    def valued(self) -> list[Result]:
        return [result for result in self.results if result.quantity]

    def landmarks(self, result: Result) -> list[Result]:
        """What a result is compared with: the first, the worst so far, and the last that differed."""
        results = self.valued
        earlier = results[: results.index(result)] if result.quantity else []
        before = [other for other in earlier if other.value != result.value]
        return [results[0], max(before, key=lambda other: abs(other.excess)), before[-1]] if before else []

    def fitting(self, mark: str, claim: Claim, candidates: list[Result]) -> list[Result]:
        """Those of the candidates of which the mark is true."""
        role, _, value = mark.partition(":")
        match role:
            case "level":
                fitting = [r for r in candidates if value in r.levels or (claim.quantities and r.borders_on(value))]
                # "Was normal" speaks of every result in its time, and "was high" of any.
                of_all = value in ("normal", "negative") or "scope:always" in claim.marks
                if claim.marks.get("scope:always", "").startswith("persist") and value not in ("normal", "negative"):
                    return fitting if len({result.time.date() for result in fitting}) > 1 else []
                return (
                    []
                    if of_all and not claim.quantities and not claim.negated and len(fitting) < len(candidates)
                    else fitting
                )
            case "extreme":
                is_place = any(when.label in ("emergency", "icu") for when in claim.whens)
                pool = [
                    r
                    for r in self.valued
                    if not is_place or all(when.holds(r.time) for when in claim.whens if not when.day)
                ]
                extreme = (max if value == "highest" else min)((result.value for result in pool), default=None)
                return [result for result in candidates if result.quantity and result.value == extreme]
            case "degree":
                # With its number given, the degree is the writer's own judgement.
                far = [
                    r
                    for r in candidates
                    if abs(r.excess) > min(r.width, 0.25 * ((r.high if r.excess > 0 else r.low) or 0))
                ]
                return (
                    candidates
                    if claim.quantities
                    else far
                    if value == "severe"
                    else [r for r in candidates if r not in far]
                )
            case "trend":
                return self._trending(value, claim, [result for result in candidates if result.quantity])
        return candidates

    def _trending(self, trend: str, claim: Claim, candidates: list[Result]) -> list[Result]:
        results = self.valued
        if len(results) < 2 or not candidates:
            return []
        if trend == "stable":
            span = (
                candidates
                if len(candidates) > 1 and not claim.quantities
                else results[max(results.index(candidates[-1]) - 1, 0) :][:2]
            )
            values = [result.value for result in span]
            return (
                candidates
                if max(values) - min(values) <= min(_STEADY * span[0].width, _STEADY_SHARE * max(values))
                else []
            )
        if claim.previous and claim.previous.quantities and trend in ("up", "down"):
            rose = claim.quantities[0].value > claim.previous.quantities[0].value
            return (
                candidates
                if rose == (trend == "up") and claim.quantities[0].value != claim.previous.quantities[0].value
                else []
            )
        if trend in ("better", "resolved") and _names_value_first(claim):  # "a count of 18 resolved"
            return [r for r in candidates if r.excess and _moved(trend, r, results[-1])]
        if claim.quantities and trend in ("up", "down") and any(when.is_date for when in claim.whens):
            return [r for r in candidates if any(_moved(trend, before, r) for before in _just_before(results, r))]
        if claim.quantities or trend in ("doubled", "halved"):  # "rose to 2.0"
            return [r for r in candidates if any(_moved(trend, before, r) for before in self.landmarks(r))]
        if any(when.label in ("arrival", "admission") and when.relation == "on" for when in claim.whens):
            return results[1:2] if _moved(trend, results[0], results[1]) else []
        is_at_end = trend in ("up", "down") and any(
            (when.label, when.relation) == ("discharge", "on") for when in claim.whens
        )
        if claim.in_part or is_at_end or any(when.is_date for when in claim.whens):
            return [r for r in candidates if results.index(r) and _moved(trend, results[results.index(r) - 1], r)]
        last = candidates[-1]
        first = candidates[0] if any(when.relation in ("from", "after") for when in claim.whens) else results[0]
        if trend in ("better", "resolved"):
            is_between = {"from", "to"} <= {when.relation for when in claim.whens}
            worst = max(results[: results.index(last) + 1], key=lambda r: abs(r.excess))
            return [last] if _moved(trend, first if is_between else worst, last) else []
        return (
            [last] if _moved(trend, first, last) and abs(last.value - first.value) > _REAL_CHANGE * first.value else []
        )


def _names_value_first(claim: Claim) -> bool:
    kinds = [token.kind for token in claim.tokens if token.quantity or token.value.startswith("trend:")]
    return kinds == ["quantity", "mark"] and not claim.previous


def _just_before(results: list[Result], result: Result) -> list[Result]:
    """What "fell to 9 on 3 May" is compared with: that day's earlier results, and the last other before that day."""
    before = [other for other in results[: results.index(result)] if other.value != result.value]
    that_day = [other for other in before if other.time.date() == result.time.date()]
    return before[-len(that_day) - 1 :]


def _moved(trend: str, before: Result, after: Result) -> bool:
    match trend:
        case "up":
            return after.value > before.value
        case "down":
            return after.value < before.value
        case "doubled":
            return after.value >= _TWOFOLD * before.value > 0
        case "halved":
            return before.value >= _TWOFOLD * after.value > 0
        case "better" if not before.excess and not after.excess:
            low, high = test.notable if (test := identify_test(after.event)) else (None, None)
            if low is not None and before.value <= low:
                return after.value > before.value
            return high is not None and (low is None or before.value >= high) and after.value < before.value
        case "better":
            return abs(after.excess) < abs(before.excess)
        case "worse":
            return abs(after.excess) > abs(before.excess)
    return bool(before.excess) and not after.excess
