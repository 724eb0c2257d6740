"""Finds the series of results that a claim about a test or a vital sign is to be checked against."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime

import msgspec

from wardnote.core.assertion import Assertion
from wardnote.core.citations import cite
from wardnote.core.facts import Verdict
from wardnote.core.log import Event, Kind, Log, Vital
from wardnote.core.vocabulary.labs import identify_test, lab_tests
from wardnote.scoring.checks.events import name_tokens
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.result_claims import check_series, results_at
from wardnote.scoring.checks.series import Result, Series
from wardnote.scoring.checks.statements import Finding, Rigor, compares_with_baseline
from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.lexicon import Term, keys_of, plain_term
from wardnote.scoring.claims.quantities import agrees, measures, panels_of, recorded

_ROLES = ("level", "trend", "extreme", "degree", "scope", "role")
_BLOOD, _URINALYSIS = plain_term("blood").keys, plain_term("urinalysis").keys
_MEASURED = (Kind.LAB, Kind.PRIOR_LAB, Kind.VITAL)
_TESTING = {"drawn", "obtained", "sent", "collected", "done", "performed"}


@dataclass(slots=True)
class _Test:
    keys: frozenset[str]
    names: list[Term] = field(default_factory=list)  # of a test that the vocabulary lacks: most must be in a claim
    needs: frozenset[str] = frozenset()  # a specimen other than blood
    events: list[tuple[int, Event]] = field(default_factory=list)


class Results:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._tests: dict[tuple[str, str], _Test] = {}
        for index, event in enumerate(log.events):
            # A blood gas lists "Intubated: NOT INTUBATED" among its results.
            is_setting = event.value is None and event.name.lower() in event.text.lower()
            if event.kind in _MEASURED and not is_setting:
                known = identify_test(event) if event.kind != Kind.VITAL else None
                key = known.key if known else event.name if event.name in measures().vitals else ""
                name = (key, "") if key else (event.name, event.specimen)
                if name not in self._tests:
                    self._tests[name] = _new_test(key, event)
                self._tests[name].events.append((index, event))
        labs = [event for event in log.events if event.kind == Kind.LAB]
        self._has_only_flags = any(e.flag for e in labs) and all(e.low is None and e.high is None for e in labs)
        if systolic := self._tests.get((Vital.SYSTOLIC, "")):
            self._tests["blood pressure", ""] = replace(systolic, keys=frozenset({"test:blood pressure"}))

    def check(self, claim: Claim, rigor: Rigor) -> Finding | None:
        """None if the claim is not about a result."""
        claim = as_measurement(claim) if rigor == Rigor.AUTHOR else claim
        # Potassium that is "drawn" is a test, and potassium that is "given" or "ordered" is not.
        acts = {word.lower() for mark, word in claim.marks.items() if mark.startswith("act:")}
        if claim.assertions - {Assertion.NEGATED} or acts - _TESTING:
            return None
        if claim.names_drug and not claim.quantities and not claim.marks:
            return None
        if any(not mark.startswith((*_ROLES, "act")) for mark in claim.marks):
            return None
        if compares_with_baseline(claim) or (rigor != Rigor.AUTHOR and claim.having("degree")):
            return None
        tests = [term for term in claim.terms if term.named("test")]
        if not (tests or claim.quantities or claim.marks):
            return self._check_urinalysis(claim)
        if on_oxygen := self._check_with_flow(claim, rigor):
            return on_oxygen
        specimens = [term for term in claim.source if any(term.keys & test.needs for test in self._tests.values())]
        findings = [check_series(claim, series, rigor) for series in self._series(claim.terms + specimens)]
        if (
            not findings and not specimens and claim.quantities and len(tests) == 1
        ):  # "88 % on room air", if that result says so
            words = [term for term in claim.terms if term not in tests]
            for series in self._series(tests):
                results = [r for r in series.results if all(word.keys & name_keys(r.event.message) for word in words)]
                findings += [check_series(claim, replace(series, results=results), rigor)] if results else []
        return next((finding for finding in findings if finding.supported), findings[0] if findings else None)

    def _check_with_flow(self, claim: Claim, rigor: Rigor) -> Finding | None:
        """In "94 % on 2 L", the flow is no saturation: it must be written in the same entry."""
        if keys_of(claim.terms) != {f"test:{Vital.OXYGEN_SATURATION}"} or len(claim.quantities) != 2:
            return None
        value, flow = claim.quantities
        for series in self._series(claim.terms) if flow.dimension not in ("", "percent") else ():
            results = [
                result
                for result in series.results
                if any(t.quantity and agrees(flow, t.quantity, exact=True) for t in name_tokens(result.event.message))
            ]
            if results:
                return check_series(replace(claim, quantities=[value]), replace(series, results=results), rigor)
        return None

    def _check_urinalysis(self, claim: Claim) -> Finding | None:
        """The record has its results, each under its own name."""
        if claim.assertions or keys_of(claim.terms) != _URINALYSIS:
            return None
        results = [r for test in self._tests.values() if test.needs >= _URINALYSIS for r in self._read(test).results]
        timely = results_at(claim, Series(sorted(results, key=lambda result: result.time), [])) if results else []
        times = tuple(result.time for result in timely)
        return Finding(Verdict.SUPPORTED, "", timely[0].evidence, times) if timely else None

    def by_test(self) -> Iterator[tuple[frozenset[str], list[Result]]]:
        """Each test's results, with all the words that may stand for it."""
        for (name, _), test in self._tests.items():
            if name not in (Vital.SYSTOLIC, Vital.DIASTOLIC):
                series = self._read(test)
                described = (word for word, (of, _) in measures().descriptions.items() if of == name)
                words = ", ".join([test.events[0][1].name, *described, *panels_of(name)])
                yield (
                    (test.keys | name_keys(words)) - name_keys("blood plasma function"),
                    series.earlier + series.results,
                )

    def _series(self, terms: list[Term]) -> Iterator[Series]:
        named = frozenset().union(*(term.keys for term in terms))
        tests = [
            test
            for test in self._tests.values()
            if terms
            and all(not term.keys.isdisjoint(test.keys) for term in terms)
            and (not test.needs or test.needs & named)
            and named - name_keys("blood plasma") - test.needs
        ]
        unnamed = [sum(name.keys.isdisjoint(named) for name in test.names) for test in tests]
        for test, count in zip(tests, unnamed, strict=True):
            if count == min(unnamed) and count <= len(test.names) / 2:
                yield self._read(test)

    def _read(self, test: _Test) -> Series:
        diastolic = defaultdict(list)
        if "test:blood pressure" in test.keys and (other := self._tests.get((Vital.DIASTOLIC, ""))):
            for index, event in other.events:
                diastolic[event.time].append((index, event))
        results = []
        # A blood gas machine gives no range, so the laboratory's is used.
        ranged = {event.unit: event for _, event in test.events if event.low is not None or event.high is not None}
        ranged = ranged or _usual_range(test.events) or (_flagged_range(test.events) if self._has_only_flags else {})
        for index, event in test.events:
            pair = diastolic[event.time].pop(0) if diastolic.get(event.time) else None
            results.append(_result(index, event, ranged.get(event.unit, event), pair, self._log.stay.end))
        return Series(
            [r for r in results if r.event.kind != Kind.PRIOR_LAB],
            [r for r in results if r.event.kind == Kind.PRIOR_LAB],
        )


def _usual_range(events: list[tuple[int, Event]]) -> dict[str, Event]:
    """For a result with no range, unless the laboratory's flags show that its range is another."""
    ranged = {}
    for _, event in events:
        test = identify_test(event) if event.kind != Kind.VITAL else None
        if not test or test.key not in measures().ranges or not (factor := test.factor(event.unit)):
            return {}
        low, high = (bound / factor for bound in measures().ranges[test.key])
        if event.flag in ("low", "high") and event.value is not None and low <= event.value <= high:
            return {}
        ranged[event.unit] = msgspec.structs.replace(event, low=low, high=high)
    return ranged


def _flagged_range(events: list[tuple[int, Event]]) -> dict[str, Event]:
    """Where results come with flags and no range, the normal range ends just short of the flagged ones."""
    flagged = {
        flag: [event.value for _, event in events if event.flag == flag and event.value is not None]
        for flag in ("low", "high")
    }
    low, high = max(flagged["low"], default=None), min(flagged["high"], default=None)
    low, high = (low or 0) * 1.001, high and high * 0.999
    return {
        event.unit: msgspec.structs.replace(event, low=low, high=high) for _, event in events if event.kind == Kind.LAB
    }


def _new_test(key: str, event: Event) -> _Test:
    if key:
        return _Test(
            frozenset({f"test:{key}", f"test:{measures().broader_tests.get(key, key)}"}) | name_keys("blood plasma")
        )
    names = [token.term for token in name_tokens(event.name) if token.term]
    specimen = keys_of(token.term for token in name_tokens(event.specimen) if token.term)
    fluid = _URINALYSIS if plain_term("urine").keys <= specimen else frozenset()
    return _Test(keys_of(names) | specimen | fluid, names, frozenset() if specimen >= _BLOOD else specimen | fluid)


def _result(
    index: int, event: Event, ranged: Event, diastolic: tuple[int, Event] | None, discharge: datetime | None
) -> Result:
    comparison = event.text[:1] if event.text[:1] in ("<", ">") else ""
    written = [token.quantity.value for token in name_tokens(event.text) if token.quantity] if comparison else []
    value = written[0] if written else event.value
    second = diastolic[1].value if diastolic else None
    quantity = None if value is None else recorded(value, event.unit, comparison, second)
    low, high = (ranged.low, ranged.high) if event.low is None and event.high is None else (event.low, event.high)
    if vital := measures().vitals.get(event.name):
        low, high = vital.low, vital.high
        if event.name == Vital.TEMPERATURE and low and high and value and value < 50:
            low, high = (low - 32) / 1.8, (high - 32) / 1.8
    is_late = bool(event.status) or bool(event.known and discharge and event.known > discharge)
    return Result(event, (cite(index), *([cite(diastolic[0])] if diastolic else [])), quantity, low, high, is_late)


def as_measurement(claim: Claim) -> Claim:
    """Reads "tachycardic to 120" as a heart rate that was high, at 120."""
    levels = [f"{drug}_level" for term in claim.terms for drug in term.named("drug")]
    is_level = any(token.text.lower() in ("level", "levels", "trough") for token in claim.tokens)
    if is_level and len(levels) == 1 and levels[0] in lab_tests():
        return replace(claim, terms=[Term(claim.subject, frozenset({f"test:{levels[0]}"}))])
    descriptions = measures().descriptions
    if (word := claim.subject.lower()) not in descriptions:
        return claim
    test, level = descriptions[word]
    if not level and not {"up", "down", "high", "low"}.isdisjoint(claim.having("trend") + claim.having("level")):
        return claim  # when kidney function falls, creatinine rises
    is_over = {"resolved", "better", "down" if level == "high" else "up"} & set(claim.having("trend"))
    marks = claim.marks if is_over or not level else claim.marks | {f"level:{level}": word}
    return replace(claim, terms=[Term(word, frozenset({f"test:{test}"}))], marks=marks)
