"""Whether a series of results has the values, times, levels and trends that a claim gives it."""

from dataclasses import replace
from datetime import timedelta

from wardnote.core.facts import Verdict
from wardnote.scoring.checks.events import durations
from wardnote.scoring.checks.series import Result, Series
from wardnote.scoring.checks.statements import Finding, Rigor, has_usual_unit
from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.quantities import Quantity, agrees
from wardnote.scoring.claims.times import When, names_baseline

_FIRST_SET = timedelta(minutes=45)
_SHOWN = 4


def check_series(claim: Claim, series: Series, rigor: Rigor) -> Finding:
    in_time = results_at(claim, series)
    if not in_time:
        reason = f"The record has no {claim.subject} result for that time. {_listed(series.results)}"
        return Finding(Verdict.UNSUPPORTED, reason.strip(), fault="time")
    spans = [quantity for quantity in claim.quantities if quantity.is_span and claim.previous]  # "over four days"
    counts = [quantity for quantity in claim.quantities if quantity.dimension == "count" and claim.having("level")]
    if any(count.value > len(in_time) for count in counts):  # "negative x2"
        return _contradicted(f"The record has fewer {claim.subject} results", in_time, "number")
    claim = replace(claim, quantities=[quantity for quantity in claim.quantities if quantity not in spans + counts])
    valued = [
        _changed(claim, quantity, in_time, series, rigor)
        if quantity.is_change
        else _valued(claim, quantity, in_time, rigor)
        for quantity in claim.quantities
    ]
    is_bound = "scope:always" in claim.marks and any(quantity.comparison for quantity in claim.quantities)
    if not all(valued) or (is_bound and any(len(results) < len(in_time) for results in valued)):
        return _contradicted(f"The record has another number or unit for {claim.subject}", in_time, "number")
    candidates = valued[0] if valued else in_time
    # A baseline that only a note gives is checked there.
    if claim.previous and (series.earlier or not names_baseline(claim.previous.whens)):
        origins = results_at(claim.previous, series)
        origins = [r for quantity in claim.previous.quantities for r in _valued(claim, quantity, origins, rigor)]
        candidates = [r for r in candidates if any(_precedes(origin, r, spans) for origin in origins)]
        if not candidates:
            return _contradicted(
                f"The record does not have these {claim.subject} values in this order", series.results, "order"
            )
    for mark, word in claim.marks.items():
        fitting = series.fitting(mark, claim, candidates)
        if claim.negated and mark.startswith(("level:", "trend:")):
            fitting = [] if fitting else candidates
        if not fitting:
            said = f"not {word}" if claim.negated else word
            return _contradicted(
                f'The {claim.subject} results do not bear out "{said}"',
                candidates if len(candidates) > 1 or mark.startswith("level") else series.results,
                mark.partition(":")[0],
            )
        candidates = fitting
    if claim.negated and not claim.having("level") and not claim.having("trend"):
        return _contradicted(f"The record has a {claim.subject} result", candidates, "negated")
    cited = [candidates[0], *(results[0] for results in valued[1:])]
    if claim.having("trend") and not claim.quantities:
        cited = [series.results[0], candidates[-1]]
    evidence = tuple(dict.fromkeys(citation for result in cited for citation in result.evidence))
    return Finding(Verdict.SUPPORTED, f"{claim.subject}: {_listed(cited)}", evidence, tuple(r.time for r in candidates))


def _precedes(origin: Result, result: Result, spans: list[Quantity]) -> bool:
    lengths = durations(origin.time, result.time)
    return origin.time < result.time and all(any(agrees(s, length, exact=False) for length in lengths) for s in spans)


def _valued(claim: Claim, written: Quantity, results: list[Result], rigor: Rigor) -> list[Result]:
    bare = replace(written, dimension="", factor=1) if has_usual_unit(claim, written) else written
    return [
        result
        for result in results
        if result.quantity
        and agrees(written if result.quantity.dimension else bare, result.quantity, exact=rigor != Rigor.AUTHOR)
    ]


def _changed(claim: Claim, written: Quantity, results: list[Result], series: Series, rigor: Rigor) -> list[Result]:
    """The results that lie so far from an earlier one, in the claim's direction."""
    sign = {"up": 1, "down": -1}.get(next(iter(claim.having("trend")), ""))
    steps = {
        replace(after, quantity=replace(after.quantity, value=abs(step), is_change=True)): after
        for after in results
        for before in series.landmarks(after)
        if after.quantity and (step := after.value - before.value) * (sign or step) > 0
    }
    return [steps[step] for step in _valued(claim, written, list(steps), rigor)]


def results_at(claim: Claim, series: Series) -> list[Result]:
    """The results that the claim's times allow."""
    if names_baseline(claim.whens):
        return [
            result for result in series.earlier if all(when.holds(result.time) for when in claim.whens if when.is_date)
        ]
    results = series.results
    if "role:reason" in claim.marks and not claim.whens:
        return [result for result in results if result.time <= results[0].time + timedelta(hours=6)]
    for when in claim.whens if results else ():
        allowed = set(_at_time(when, claim, (claim.quantities and series.valued) or series.results))
        results = [result for result in results if result in allowed]
    if results and claim.quantities and any(token.text.lower() == "first" for token in claim.tokens):
        return [result for result in results if result.time <= results[0].time + _FIRST_SET]
    return results


def _at_time(when: When, claim: Claim, results: list[Result]) -> list[Result]:
    if "level:pending" in claim.marks and when.label == "discharge":
        return results
    if when.relation in ("from", "to") and when.windows and not claim.quantities:  # "fell from admission to discharge"
        start, end = when.windows[0]
        return [r for r in results if (r.time >= start if when.relation == "from" else r.time <= end)]
    if when.label == "last" or (when.label == "discharge" and when.relation != "after"):
        return [
            r
            for r in results
            if r.time >= results[-1].time - _FIRST_SET
            or (when.label == "discharge" and when.holds(r.time) and when.relation == "on")
        ]
    if when.label in ("arrival", "admission") and when.relation in ("on", "from"):
        # The first result stands for the arrival if it came within a day, and "initially" whenever it came.
        is_early = when.windows[0][1] + timedelta(days=1) >= results[0].time or when.text.lower().startswith(
            ("initial", "first", "at first")
        )
        first = [r for r in results if is_early and r.time <= results[0].time + _FIRST_SET]
        return first + [r for r in results if when.label == "admission" and when.holds(r.time) and r not in first]
    if when.relation == "by" and when.windows:  # the value that had been reached by then
        until = [result for result in results if when.holds(result.time)]
        return [result for result in until if result.time.date() == until[-1].time.date()]
    if when.relation == "to" and when.windows:
        return [result for result in results if result.time <= when.windows[0][1]]
    return [result for result in results if when.holds(result.time)]


def _contradicted(reason: str, results: list[Result], fault: str) -> Finding:
    shown = _some(results)
    return Finding(
        Verdict.CONTRADICTED, f"{reason}. {_listed(shown)}", tuple(r.evidence[0] for r in shown), fault=fault
    )


def _some(results: list[Result]) -> list[Result]:
    """The first, the extremes and the last."""
    valued = [result for result in results if result.quantity]
    if len(results) <= _SHOWN or not valued:
        return results[:_SHOWN]
    chosen = {results[0], min(valued, key=lambda r: r.value), max(valued, key=lambda r: r.value), results[-1]}
    return sorted(chosen, key=lambda result: result.time)


def _listed(results: list[Result]) -> str:
    return f"{', '.join(map(str, _some(results)))}." if results else ""
