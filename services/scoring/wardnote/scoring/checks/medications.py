"""What the record states of each medicine. An order states that it was ordered, and only a dose that it was given."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache

from wardnote.core.assertion import Assertion
from wardnote.core.log import Event, Kind, Log, Stay
from wardnote.core.vocabulary.drugs import identify_drug, identify_route
from wardnote.scoring.checks.events import durations, marks, name_tokens, named
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.statements import Statement
from wardnote.scoring.claims.lexicon import drug_term, keys_of

IN_HOSPITAL = (Kind.MEDICATION_ORDER, Kind.MEDICATION_DISPENSE, Kind.MEDICATION_ADMINISTRATION)
_BREAK_IN_COURSE = timedelta(hours=36)
_CHARTING = timedelta(hours=1)
_BEFORE_DISCHARGE = timedelta(hours=8)  # an order that ends later than this was closed by the discharge

Entry = tuple[Event, Statement]


def medication_statements(log: Log) -> Iterator[Statement]:
    by_drug: dict[str, list[Entry]] = defaultdict(list)
    for index, event in enumerate(log.events):
        if event.kind in (*IN_HOSPITAL, Kind.HOME_MEDICATION, Kind.DISCHARGE_MEDICATION):
            drug = " ".join(drug.name for drug in identify_drug(event.name)) or event.name.lower()
            by_drug[drug].append((event, _details(index, event)))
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
    return replace(
        statement,
        keys=keys | name_keys(event.detail),
        needs=needs,
        needs_term=True,
        marks=marks(*found, *(["need:as_needed"] if event.as_needed else [])),
    )


def _with(statement: Statement, *added: str) -> Statement:
    return replace(statement, marks=statement.marks.union(added))


def _of_drug(entries: list[Entry], stay: Stay, has_orders: bool) -> Iterator[Statement]:
    orders = [(e, s) for e, s in entries if e.kind == Kind.MEDICATION_ORDER and e.status != "cancelled"]
    charted = [(e, s) for e, s in entries if e.kind == Kind.MEDICATION_ADMINISTRATION]
    given = [(e, _as_ordered(e, s, orders)) for e, s in charted if e.status == "given"]
    never_given = bool(charted) and not given
    at_home = any(event.kind == Kind.HOME_MEDICATION for event, _ in entries)
    in_hospital = [
        *_courses(orders, "act:ordered", stay, may_have_run=not never_given),
        *_courses(given, "act:done", stay),
    ]
    if orders and not given:
        in_hospital.append(replace(_with(orders[0][1], "act:uncharted", "act:ordered"), needs=marks("act:uncharted")))
    if given:
        in_hospital.append(replace(_with(given[-1][1], "act:done"), moments=marks("last")))
    if at_home:
        in_hospital = [
            replace(s, marks=s.marks - {"course:new"}, loose_marks=s.loose_marks - {"course:new"}) for s in in_hospital
        ]
    for event, statement in entries:
        if event.kind == Kind.HOME_MEDICATION:
            not_ordered = marks(*(["act:held"] if has_orders and not orders and not given else []))
            past = frozenset({Assertion.HISTORY})
            yield replace(
                _with(statement, "place:home"),
                loose_marks=not_ordered,
                either_way=past,
                moments=marks("admission", "arrival"),
            )
        elif event.kind == Kind.DISCHARGE_MEDICATION:
            yield _on_discharge_list(event, statement)
        elif event.kind == Kind.MEDICATION_DISPENSE:
            in_hospital.append(replace(_with(statement, "act:dispensed"), loose_marks=marks("act:ordered")))
        elif event.status == "not_given":
            in_hospital.append(replace(_with(statement, "act:held"), needs=marks("act:held")))
            if never_given:
                yield replace(_with(statement, "act:done"), assertions=frozenset({Assertion.NEGATED}))
    yield from in_hospital
    if at_home:  # "her home lisinopril was continued", which must not lend its dose to "takes lisinopril at home"
        for statement in in_hospital:
            acts = frozenset(mark for mark in statement.marks | statement.loose_marks if mark.startswith("act:"))
            yield replace(_with(statement, "place:home"), needs=acts)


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


def _courses(entries: list[Entry], act: str, stay: Stay, *, may_have_run: bool = True) -> Iterator[Statement]:
    """The orders or the doses of one drug, and the start, length and end of each run of them by one route."""
    runs: dict[frozenset[str], list[list[Entry]]] = defaultdict(list)
    for event, statement in entries:
        by_route = runs[frozenset(mark for mark in statement.marks if mark.startswith("route:"))]
        if not by_route or event.time - max(e.end or e.time for e, _ in by_route[-1][-8:]) > _BREAK_IN_COURSE:
            by_route.append([])
        by_route[-1].append((event, statement))
    for by_route in runs.values():
        if len(by_route) > 1:  # from the first to the last, over the breaks
            whole = _with(by_route[0][0][1], act, "pattern:at_times")
            yield replace(whole, end=max(event.end or event.time for event, _ in by_route[-1]))
    last_end = max((event.end or event.time for event, _ in entries), default=None)
    if len(runs) > 1:
        first = entries[0][1]
        yield replace(first, marks=marks(act), quantities=durations(first.start, last_end), end=last_end)
    for run in (run for by_route in runs.values() for run in by_route):
        start, end = run[0][0].time, max(event.end or event.time for event, _ in run)
        is_dose = act == "act:done"
        length = durations(start, end)
        for position, (event, statement) in enumerate(run):
            statement = replace(
                _with(statement, act, *_change(run[position - 1][1] if position else None, statement)),
                quantities=statement.quantities + length,
            )
            implied = marks("act:continued", *(["act:started", "course:new"] if not position else []))
            implied |= marks("scope:repeat") if event is not entries[0][0] else marks()
            if is_dose:  # counted by the hour, since intensive care charts a dose twice
                statement = replace(statement, marks=statement.marks | implied, counted=f"{event.time:%j %H}")
            elif may_have_run and not event.as_needed:
                statement = replace(statement, loose_marks=implied)
            yield replace(statement, end=end)
            if event.end:
                during = statement.marks - {"act:ordered", "act:started"}
                yield replace(statement, marks=during | {"act:continued"}, loose_marks=marks(), lasting=True)
        if end == last_end and (stay.end is None or end < stay.end - _BEFORE_DISCHARGE):
            stopped = replace(_with(run[-1][1], "act:stopped"), start=end, quantities=run[-1][1].quantities + length)
            yield replace(stopped, needs=marks("act:stopped"))


def _change(earlier: Statement | None, statement: Statement) -> list[str]:
    if not earlier or not earlier.quantities or not statement.quantities:
        return []
    before, now = earlier.quantities[-1], statement.quantities[-1]
    if before.dimension != now.dimension or before.value * before.factor == now.value * now.factor:
        return []
    return ["trend:up" if now.value * now.factor > before.value * before.factor else "trend:down"]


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
