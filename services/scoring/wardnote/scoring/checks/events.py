"""What each event of the log states, apart from medicines, results and notes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from wardnote.core.assertion import Assertion
from wardnote.core.citations import cite
from wardnote.core.log import Event, Kind, Log, Outcome, Stay, Support
from wardnote.core.vocabulary.conditions import identify_condition
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.statements import Statement
from wardnote.scoring.claims.lexicon import keys_of
from wardnote.scoring.claims.quantities import Quantity, recorded
from wardnote.scoring.claims.tokens import Token, tokenize

_ON_ARRIVAL = frozenset({"arrival", "admission", "emergency"})
_OUTCOME_WORDS = {Outcome.FACILITY: "facility", Outcome.HOSPICE: "hospice", Outcome.AGAINST_ADVICE: "against advice"}
_SUPPORT_WORDS: dict[str, tuple[str, str]] = {Support.INVASIVE_VENTILATION: ("intubation", "extubation")}
_OPEN_OR_KEYHOLE = re.compile(r"ICD10PCS:[01]...[04]")
_LEADING_DIAGNOSES = 3


def marks(*names: str) -> frozenset[str]:
    return frozenset(names)


@lru_cache(maxsize=8192)
def name_tokens(name: str) -> tuple[Token, ...]:
    return tuple(tokenize(name))


def named(index: int, event: Event, name: str, *more_marks: str) -> Statement:
    """The statement that holds a name's words, numbers and qualifiers, at the event's time."""
    tokens = [token for token in name_tokens(name) if Assertion.NEGATED not in token.assertions]
    is_dated = event.precision != "none"
    return Statement(
        keys_of(token.term for token in tokens if token.term),
        (cite(index),),
        f"{event.message} ({event.time.day} {event.time:%B})." if is_dated else f"{event.message}.",
        marks(*more_marks, *(token.value for token in tokens if token.kind == "mark")),
        quantities=tuple(token.quantity for token in tokens if token.quantity),
        start=event.time if is_dated else None,
        end=event.end,
    )


def durations(start: datetime | None, end: datetime | None) -> tuple[Quantity, ...]:
    """Doctors count nights, or the days at both ends too."""
    if not start or not end or end < start:
        return ()
    nights, hours = (end.date() - start.date()).days, (end - start).total_seconds() / 3600
    return (*(recorded(days, "days") for days in (nights, nights + 1, round(hours / 24))), recorded(round(hours), "h"))


def event_statements(log: Log) -> Iterator[Statement]:
    for index, event in enumerate(log.events):
        match event.kind:
            case Kind.ARRIVAL | Kind.ADMISSION | Kind.DISCHARGE | Kind.DEATH:
                yield from _ends_of_stay(index, event, log.stay)
            case Kind.TRANSFER | Kind.SERVICE | Kind.ICU_STAY:
                yield from _place(index, event)
            case Kind.COMPLAINT | Kind.DIAGNOSIS:
                yield from _diagnosis(index, event)
            case Kind.CULTURE:
                yield _culture(index, event, log.stay)
            case Kind.SUPPORT | Kind.DEVICE:
                yield from _lasting(index, event, log.stay)
            case Kind.PROCEDURE | Kind.TRANSFUSION | Kind.ORDER | Kind.CODE_STATUS | Kind.ALLERGY | Kind.APPOINTMENT:
                yield _simple(index, event)


def _ends_of_stay(index: int, event: Event, stay: Stay) -> Iterator[Statement]:
    length = durations(stay.admitted, stay.end) + durations(stay.arrived, stay.end)[:1]
    if event.kind == Kind.ARRIVAL:
        statement = named(index, event, event.name, "stay:arrived")
        yield replace(statement, needs=marks("stay:arrived", "when:emergency"), moments=_ON_ARRIVAL)
    elif event.kind == Kind.ADMISSION:
        origin = re.sub(r"(?i)from hospital", "from outside hospital", event.text)
        statement = named(
            index, event, f"{event.name}, {event.status}, {origin}", "stay:admitted", "stay:arrived", "stay:lasted"
        )
        needs = statement.marks & {"stay:admitted", "stay:arrived", "stay:moved", "stay:lasted"}
        moments = marks("admission", *(["emergency"] if stay.arrived else []))
        yield replace(statement, needs=needs, moments=moments, end=stay.end, quantities=length)
    elif event.kind == Kind.DEATH:
        yield replace(named(index, event, "", "stay:died"), needs=marks("stay:died"), quantities=length)
    elif stay.outcome != Outcome.DIED:
        statement = named(index, event, f"{event.name}, {_OUTCOME_WORDS.get(stay.outcome, '')}", "stay:discharged")
        more = {Outcome.HOME: {"place:home"}, Outcome.FACILITY: {"stay:moved"}, Outcome.HOSPICE: {"stay:moved"}}
        services = name_keys("homecare") & statement.keys
        needs = marks("stay:discharged", *more.get(stay.outcome, ()), *services) - {"place:home"}
        yield replace(statement, marks=statement.marks | more.get(stay.outcome, set()), needs=needs, quantities=length)


def _place(index: int, event: Event) -> Iterator[Statement]:
    if "emergency" in event.name.lower():
        return
    intensive = name_keys("intensive care")
    is_icu = event.kind == Kind.ICU_STAY or intensive <= name_keys(event.name)
    words = "intensive care unit" if is_icu else "service" if event.kind == Kind.SERVICE else "ward unit"
    general = "general service" if re.search(r"(?i)\bmed", event.name) and not is_icu else ""
    there = named(index, event, f"{event.name}, {words}, {general}")
    there = replace(there, quantities=durations(event.time, event.end), moments=marks(*(["icu"] if is_icu else [])))
    moved = marks("stay:moved", "stay:admitted")
    # "Admitted on 3 May" is about the hospital, so a move supports it only with the place's name.
    yield replace(there, marks=moved, needs=marks("stay:moved"))
    yield replace(there, marks=moved, needs=marks("stay:admitted"), needs_term=True)
    needs = marks("when:icu", *(intensive - name_keys("unit"))) if is_icu else name_keys("service ward")
    yield replace(
        there,
        marks=marks("act:done", "act:continued", "scope:always", "stay:lasted"),
        needs=needs,
        needs_term=not is_icu,
        lasting=True,
    )


def _diagnosis(index: int, event: Event) -> Iterator[Statement]:
    condition = identify_condition(event.name, event.code)
    course = condition.course if condition else ""
    terms = [token for token in name_tokens(event.name) if token.term]
    assertions = (terms[0].assertions if terms else frozenset()) | (
        {Assertion.HISTORY} if event.status == "history" else set()
    )
    is_opening = event.kind == Kind.COMPLAINT or event.status in ("emergency", "admission")
    rank = event.value or 0
    is_first = rank == 1 and event.status in ("billing", "discharge")
    is_acute = course in ("acute", "symptom") or "acute" in event.name.lower()
    found = {"act:coded": event.status == "billing", "course:new": not assertions, "role:principal": is_first}
    found["role:reason"] = is_opening or is_first or (is_acute and (rank <= _LEADING_DIAGNOSES))
    is_over = bool(terms and terms[0].assertions)  # as in "personal history of cancer"
    is_lasting = not is_over and (course in ("chronic", "context") or not (is_acute or found["role:reason"]))
    statement = replace(
        named(index, event, event.name, *(mark for mark, holds in found.items() if holds)),
        assertions=assertions - {Assertion.NEGATED},
        either_way=frozenset({Assertion.HISTORY} if is_lasting else ()),
        moments=_ON_ARRIVAL
        if is_opening
        else marks(*(["discharge"] if event.status in ("billing", "discharge") else [])),
    )
    if event.status == "billing":
        statement = replace(statement, start=None)
    yield statement
    if condition and condition.lay:
        lay = named(index, event, condition.lay)
        yield replace(statement, keys=lay.keys, marks=statement.marks | lay.marks)
    if denied := [token.term for token in terms if token.term and Assertion.NEGATED in token.assertions]:
        yield replace(statement, keys=keys_of(denied), assertions=frozenset({Assertion.NEGATED}), terms=tuple(denied))


def _culture(index: int, event: Event, stay: Stay) -> Statement:
    is_pending = bool(event.status) or bool(event.known and stay.end and event.known > stay.end)
    grown = event.text if event.flag == "positive" else ""
    germs = "" if not grown or re.search(r"(?i)yeast|candida|fung|aspergillus|virus", grown) else "bacteria"
    statement = named(index, event, f"{event.name}, {event.specimen}, {grown}, {germs}", "act:done", "act:ordered")
    levels = {f"level:{event.flag}", *(["level:pending"] if is_pending else [])}
    organism = [token.term.keys for token in name_tokens(grown) if token.term][:1]
    return replace(
        statement,
        marks=frozenset(
            {mark for mark in statement.marks if not mark.startswith("level:")}
            | levels
            | {"scope:always", "scope:repeat"}
        ),
        needs=name_keys(f"culture, {event.name}")
        .difference(name_keys(event.specimen))
        .union(name_keys("culture"), *organism),
        moments=marks(*(["discharge"] if is_pending else [])),
        counted=event.group or str(index),
    )


def _lasting(index: int, event: Event, stay: Stay) -> Iterator[Statement]:
    begun, ended = _SUPPORT_WORDS.get(event.name, ("", ""))
    statement = replace(
        named(index, event, f"{event.name}, {event.text}, {begun}"), quantities=durations(event.time, event.end)
    )
    if event.name == Support.NON_INVASIVE_VENTILATION:
        statement = replace(statement, needs=statement.keys - name_keys("ventilation"))
    yield replace(statement, marks=statement.marks | {"act:done", "act:started"})
    during = replace(statement, keys=statement.keys - name_keys(begun), lasting=True, end=event.end or stay.end)
    yield replace(during, marks=statement.marks | {"act:done", "act:continued", "scope:always"})
    if event.end and event.status != "in_place":
        yield replace(statement, marks=statement.marks | {"act:stopped"}, needs=marks("act:stopped"), start=event.end)
        if ended:
            yield replace(statement, keys=name_keys(ended), marks=marks("act:done"), start=event.end)


def _simple(index: int, event: Event) -> Statement:
    match event.kind:
        case Kind.PROCEDURE:
            surgery = "surgery, operating room" if _OPEN_OR_KEYHOLE.match(event.code) else ""
            return named(index, event, f"{surgery}, {event.name}", "act:done", "stay:moved" if surgery else "act:done")
        case Kind.TRANSFUSION:
            statement = named(index, event, f"{event.name}, blood transfusion", "act:done", "act:ordered")
            amount = (recorded(event.value, event.unit),) if event.value else ()
            needs = name_keys("transfusion, prbc, ffp, cryoprecipitate") | {"act:done"}
            return replace(statement, quantities=amount, needs=needs, needs_term=True, counted=str(index))
        case Kind.ORDER:
            words = event.category if event.category in ("consult", "transfusion", "diet") else ""
            statement = named(index, event, f"{words}, {event.name}, {event.text}")
            is_itself = event.category in ("consult", "diet")  # asking for it is doing it
            acts = marks("act:ordered", *(["act:done"] if is_itself else []))
            own = frozenset(mark for mark in statement.marks if not mark.startswith(("act:", "stay:", "place:")))
            return replace(statement, marks=own | acts, needs=name_keys(words) if is_itself else acts, needs_term=True)
        case Kind.CODE_STATUS:
            return named(index, event, f"code status, {event.name}", "act:done", "act:ordered")
        case Kind.ALLERGY:
            statement = named(index, event, f"allergy, {'' if event.status == 'none' else event.name}, {event.text}")
            denied = frozenset({Assertion.NEGATED} if event.status == "none" else ())
            return replace(
                statement, needs=name_keys("allergy"), assertions=denied, either_way=frozenset({Assertion.HISTORY})
            )
    statement = named(index, event, f"{event.name}, followup appointment")
    planned = frozenset({Assertion.HYPOTHETICAL})
    return replace(statement, start=event.end, needs=name_keys("followup appointment"), either_way=planned)
