"""What the record states of each medicine. An order states that it was ordered, and only a dose that it was given."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache

from wardnote.core.assertion import Assertion
from wardnote.core.log import Event, Kind, Log, Stay
from wardnote.core.vocabulary.drugs import identify_drug, identify_route
from wardnote.scoring.checks.events import durations, marks, name_tokens, named
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.statements import Statement
from wardnote.scoring.claims.lexicon import drug_term, keys_of
from wardnote.scoring.claims.times import Calendar
from wardnote.scoring.claims.tokens import tokenize

_IN_USE = (Kind.MEDICATION_ORDER, Kind.MEDICATION_ADMINISTRATION)
IN_HOSPITAL = (*_IN_USE, Kind.MEDICATION_DISPENSE)
_BREAK_IN_COURSE = timedelta(hours=36)
_DRIP = re.compile(r"(?i)drip|infusion|continuous|gtt|/(?:h|hr|hour|min)\b")
FOLDS = {"trend:doubled": 2, "trend:halved": 0.5}
_AT_ITS_START = ("act:ordered", "act:started", "trend:up", "trend:down", *FOLDS)
_CHARTING = timedelta(hours=1)
_BEFORE_DISCHARGE = timedelta(hours=8)  # an order that ends later than this was closed by the discharge

Entry = tuple[Event, Statement]


def medication_statements(log: Log, calendar: Calendar) -> Iterator[Statement]:
    by_drug: dict[str, list[Entry]] = defaultdict(list)
    for index, event in enumerate(log.events):
        if event.kind in (*IN_HOSPITAL, Kind.HOME_MEDICATION, Kind.DISCHARGE_MEDICATION) and event.status != "unsorted":
            drug = " ".join(drug.name for drug in identify_drug(event.name)) or event.name.lower()
            statement = _details(index, event)
            if event.kind == Kind.DISCHARGE_MEDICATION:  # its line may say when the course ends
                ends = (t.when for t in tokenize(event.text, calendar) if t.when and t.when.relation == "to")
                statement = replace(statement, whens=tuple(ends))
            by_drug[drug].append((event, statement))
    has_orders = any(event.kind == Kind.MEDICATION_ORDER for event in log.events)
    for entries in by_drug.values():
        yield from _of_drug(entries, log.stay, has_orders)


@lru_cache(maxsize=8192)
def _identity(name: str, route: str, category: str) -> tuple[frozenset[str], frozenset[str]]:
    """The keys of a medicine, and those of which a claim must name one."""
    drugs = keys_of(drug_term(name, drug) for drug in identify_drug(name)) | (
        {"class:fluid"} if category == "fluid" else set()
    )
    keys = drugs | name_keys(name) | (name_keys("fluids") if "class:fluid" in drugs else set())
    found = identify_route(route)
    if (found and found.key == "line") or "flush" in name.lower():
        return keys | name_keys("flush lock"), name_keys("flush lock dwell")
    first = next((token.term.keys for token in name_tokens(name) if token.term), frozenset[str]())
    return keys, drugs | first | (keys & name_keys("fluids"))


def _details(index: int, event: Event) -> Statement:
    statement = named(index, event, f"{event.name}, {event.dose}, {event.frequency}")
    found = {mark for mark in statement.marks if mark.startswith(("route:", "every:", "need:"))}
    if route := identify_route(event.route):
        found = {mark for mark in found if not mark.startswith("route:")} | {f"route:{route.key}"}
    keys, needs = _identity(event.name, event.route, event.category)
    keys |= name_keys("PCA") if "pca" in event.route.lower() else set()
    keys |= (
        name_keys("drip infusion continuous")
        if _DRIP.search(f"{event.route} {event.frequency} {event.dose}")
        else set()
    )
    if route and route.key in ("eye", "ear", "nasal"):
        keys |= name_keys(f"{route.key} {route.adjective}, drops spray")
        found |= {token.value for token in name_tokens(event.route.lower()) if token.value.startswith("side:")}
    return replace(
        statement,
        keys=keys | name_keys(event.detail),
        needs=needs,
        needs_term=True,
        marks=marks(*found, *(["need:as_needed"] if event.as_needed else [])),
    )


def _with(statement: Statement, *added: str) -> Statement:
    return replace(statement, marks=statement.marks.union(added))


def _without(statement: Statement, *taken: str) -> Statement:
    return replace(statement, marks=statement.marks - set(taken), loose_marks=statement.loose_marks - set(taken))


def _of_drug(entries: list[Entry], stay: Stay, has_orders: bool) -> Iterator[Statement]:
    in_hospital = list(_in_hospital(entries, stay))
    at_home = [statement for event, statement in entries if event.kind == Kind.HOME_MEDICATION]
    is_left_off = has_orders and all(event.kind not in _IN_USE for event, _ in entries)
    for statement in at_home:
        yield replace(
            _with(statement, "place:home"),
            loose_marks=marks("act:held") if is_left_off else marks(),
            either_way=frozenset({Assertion.HISTORY}),
            start=None,
            moments=marks("admission", "arrival"),
        )
    loose = marks("role:purpose", "scope:total", *(["scope:always"] if _spans_stay(entries, stay) else []))
    for statement in in_hospital:
        statement = replace(statement, loose_marks=statement.loose_marks | loose)
        if at_home:
            statement = _without(statement, "course:new")
            # For "her home lisinopril was continued". It must not lend its dose to "takes lisinopril at home".
            acts = frozenset(mark for mark in statement.marks | statement.loose_marks if mark.startswith("act:"))
            yield replace(_with(statement, "place:home"), needs=acts)
        yield statement
    usual = next((entry for entry in entries if entry[0].kind == Kind.HOME_MEDICATION), None)
    for entry in (entry for entry in entries if entry[0].kind == Kind.DISCHARGE_MEDICATION):
        yield replace(_on_discharge_list(*entry), loose_marks=marks(*_change(usual, entry)))


def _spans_stay(entries: list[Entry], stay: Stay) -> bool:
    used = [event for event, _ in entries if event.kind in _IN_USE and event.status not in ("cancelled", "not_given")]
    if not used or not stay.admitted or not stay.end:
        return False
    reached = stay.admitted
    for event in used:
        if event.time - reached > _BREAK_IN_COURSE:
            return False
        is_open = event.kind == Kind.MEDICATION_ORDER and not event.status and "once" not in event.frequency.lower()
        reached = max(reached, event.end or (stay.end if is_open else event.time))
    return stay.end - reached <= _BREAK_IN_COURSE


def _in_hospital(entries: list[Entry], stay: Stay) -> Iterator[Statement]:
    orders = [(e, s) for e, s in entries if e.kind == Kind.MEDICATION_ORDER and e.status != "cancelled"]
    given = [(e, _as_ordered(e, s, orders)) for e, s in entries if e.status == "given"]
    held = [statement for event, statement in entries if event.status == "not_given"]
    yield from _courses(orders, "act:ordered", may_have_run=bool(given) or not held)
    once = marks("every:once") if len(given) == 1 else marks()
    yield from (replace(dose, loose_marks=dose.loose_marks | once) for dose in _courses(given, "act:done"))
    yield from _stops(orders, given, stay)
    for route in sorted({mark for _, statement in orders for mark in statement.marks if mark.startswith("route:")}):
        ordered, dosed = ([entry for entry in each if route in entry[1].marks] for each in (orders, given))
        stops = _stops(ordered, dosed, stay)  # a drip may stop while injections go on
        yield from (replace(stop, marks=marks(route, "act:stopped"), needs=marks(route)) for stop in stops)
    yield from (replace(_with(statement, "act:held"), needs=marks("act:held")) for statement in held)
    for event, statement in entries:
        if event.kind == Kind.MEDICATION_DISPENSE:
            yield replace(_with(statement, "act:dispensed"), loose_marks=marks("act:ordered"))
    if given:
        yield replace(_with(given[-1][1], "act:done"), moments=marks("last"))
        return
    if orders:
        yield replace(_with(orders[0][1], "act:uncharted", "act:ordered"), needs=marks("act:uncharted"))
    if held:
        yield replace(_with(held[0], "act:done"), assertions=frozenset({Assertion.NEGATED}))


def _stops(orders: list[Entry], given: list[Entry], stay: Stay) -> Iterator[Statement]:
    """A drug was stopped if no order for it ran on to the discharge. Its last dose may be taken for the day."""
    latest = stay.end - _BEFORE_DISCHARGE if stay.end else datetime.max
    if all(order.end for order, _ in orders) and all(_end([entry]) < latest for entry in orders or given):
        for entries in filter(None, (orders, given)):
            last, end = (
                _with(entries[-1][1], "act:stopped", *(["act:ordered"] if entries is orders else [])),
                _end(entries),
            )
            length = durations(entries[0][0].time, end)
            yield replace(last, start=end, needs=marks("act:stopped"), quantities=last.quantities + length)


def _end(entries: list[Entry]) -> datetime:
    return max(event.end or event.time for event, _ in entries)


def _as_ordered(dose: Event, statement: Statement, orders: list[Entry]) -> Statement:
    """A charted dose takes what it does not give itself from its order, where that is not in doubt."""
    running = [
        ordered
        for order, ordered in orders
        if order.time - _CHARTING <= dose.time <= (order.end or dose.time) + _CHARTING
    ]
    same_dose = [ordered for ordered in running if set(statement.quantities) & set(ordered.quantities)] or running
    if not same_dose:
        return statement
    roles = {mark.partition(":")[0] for mark in statement.marks}
    shared = frozenset.intersection(*(ordered.marks for ordered in same_dose))
    statement = _with(statement, *(mark for mark in shared if mark.partition(":")[0] not in roles))
    if len(same_dose) > 1:
        return statement
    return replace(
        statement, keys=statement.keys | same_dose[0].keys, quantities=statement.quantities or same_dose[0].quantities
    )


def _courses(entries: list[Entry], act: str, *, may_have_run: bool = True) -> Iterator[Statement]:
    """The orders or the doses of one drug, with the start and the length of each run of them by one route."""
    by_route: dict[frozenset[str], list[list[Entry]]] = defaultdict(list)
    for event, statement in entries:
        statement = statement if event is entries[0][0] else _with(statement, "scope:repeat")
        runs = by_route[frozenset(mark for mark in statement.marks if mark.startswith("route:"))]
        if not runs or event.time - _end(runs[-1]) > _BREAK_IN_COURSE:
            runs.append([])
        runs[-1].append((event, statement))
    for runs in by_route.values():
        for run in runs:
            yield from _run(run, act, may_have_run)
        if len(runs) > 1:  # from the first to the last, over the breaks
            yield replace(_with(runs[0][0][1], act, "pattern:at_times"), end=_end(runs[-1]))
    if len(by_route) > 1:
        first, end = entries[0][1], _end(entries)
        yield replace(first, marks=marks(act), quantities=durations(first.start, end), end=end)


def _run(run: list[Entry], act: str, may_have_run: bool) -> Iterator[Statement]:
    end = _end(run)
    length = durations(run[0][0].time, end)
    days = [event.time.date() for event, _ in run]
    daily = marks("every:24") if 1 < len(days) == len(set(days)) == (days[-1] - days[0]).days + 1 else marks()
    for earlier, (event, statement) in zip([None, *run], run, strict=False):
        statement = _with(statement, act, *_change(earlier, (event, statement)) - {"trend:stable"})
        statement = replace(statement, quantities=statement.quantities + length)
        in_use = marks("act:continued") if earlier else marks("act:continued", "act:started", "course:new")
        if act == "act:done":  # counted by the hour, since intensive care charts a dose twice
            statement = replace(_with(statement, *in_use), counted=f"{event.time:%j %H}", loose_marks=daily)
        elif may_have_run and not event.as_needed:
            statement = replace(statement, loose_marks=in_use)
        yield replace(statement, end=end)
        if event.end:
            yield replace(_with(_without(statement, *_AT_ITS_START), "act:continued"), lasting=True)


def _change(earlier: Entry | None, entry: Entry) -> set[str]:
    """Of the dose, or else of how often it is taken."""
    if not earlier:
        return set()
    doses = [next((t.quantity for t in name_tokens(event.dose) if t.quantity), None) for event, _ in (earlier, entry)]
    if not doses[0] or not doses[1] or doses[0].dimension != doses[1].dimension:
        return set()
    before, now = (dose.value * dose.factor for dose in doses if dose)
    hours = [[int(mark[6:]) for mark in s.marks if re.fullmatch(r"every:\d+", mark)] for _, s in (earlier, entry)]
    if all(hours):
        before, now = before / min(hours[0]), now / min(hours[1])
    found = {"trend:stable" if math.isclose(before, now) else "trend:up" if now > before else "trend:down"}
    return found | {mark for mark, times in FOLDS.items() if math.isclose(before * times, now)}


def _on_discharge_list(event: Event, statement: Statement) -> Statement:
    planned = frozenset({Assertion.HYPOTHETICAL})
    statement = replace(statement, either_way=planned, moments=marks("discharge"))
    if event.status == "stopped":
        return replace(
            _with(statement, "act:stopped", "act:held", "place:home"), needs=marks("act:stopped", "act:held")
        )
    line = name_tokens(event.text)
    statement = replace(statement, quantities=statement.quantities + tuple(t.quantity for t in line if t.quantity))
    acts = ("act:started", "course:new") if event.status == "new" else ()
    return _with(
        statement,
        "stay:discharged",
        "act:ordered",
        "act:continued",
        *acts,
        *(t.value for t in line if t.value.startswith(("every:", "route:", "need:"))),
    )
