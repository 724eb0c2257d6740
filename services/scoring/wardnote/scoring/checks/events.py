"""What each event of the log states, apart from medicines, results and notes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import pairwise

import msgspec

from wardnote.core.assertion import Assertion
from wardnote.core.citations import cite
from wardnote.core.log import Event, Kind, Log, Outcome, Stay, Support
from wardnote.core.vocabulary.conditions import identify_condition
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.statements import Statement
from wardnote.scoring.claims.lexicon import keys_of, plain_term
from wardnote.scoring.claims.quantities import Quantity, recorded, unit_of
from wardnote.scoring.claims.times import is_operation
from wardnote.scoring.claims.tokens import Token, tokenize

_ON_ARRIVAL = frozenset({"arrival", "admission", "emergency"})
_OUTCOME_WORDS = {Outcome.FACILITY: "facility", Outcome.HOSPICE: "hospice", Outcome.AGAINST_ADVICE: "against advice"}
_SUPPORT_WORDS: dict[str, tuple[str, str]] = {Support.INVASIVE_VENTILATION: ("intubation", "extubation")}
_LEADING_DIAGNOSES = 3
MARITAL = ("widowed", "married", "divorced")


def marks(*names: str) -> frozenset[str]:
    return frozenset(names)


@lru_cache(maxsize=8192)
def name_tokens(name: str) -> tuple[Token, ...]:
    """A denial ends at a comma, as in "diabetes without complication, type II"."""
    return tuple(tokenize(re.sub(r"(?i)(\b(?:without|not)\b[^,]*),(?![^,]*\b(?:or|and)\b(?! unspec))", r"\1;", name)))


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
        moments=marks(*(token.value for token in tokens if token.value == "after surgery")),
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
    yield from _whole_icu_stays(log)
    yield from _units_in_all(log)
    for index, event in enumerate(log.events):
        match event.kind:
            case Kind.ARRIVAL | Kind.ADMISSION | Kind.DISCHARGE | Kind.DEATH:
                yield from _ends_of_stay(index, event, log)
            case Kind.TRANSFER | Kind.SERVICE | Kind.ICU_STAY:
                yield from _place(index, event)
            case Kind.COMPLAINT | Kind.DIAGNOSIS:
                yield from _diagnosis(index, event)
            case Kind.CULTURE:
                yield from _culture(index, event, log.stay)
            case Kind.NOTE if event.name == "consult":
                seen = named(index, event, event.detail, "act:consulted", "act:ordered", "act:done")
                yield replace(seen, said=f"{event.detail}.", needs=marks("act:consulted"), needs_term=True)
            case Kind.SUPPORT | Kind.DEVICE:
                yield from _lasting(index, event, log.stay)
            case Kind.CODE_STATUS:
                yield from _code_status(index, event, log)
            case Kind.PATIENT:
                if status := name_keys(event.message) & name_keys(" ".join(MARITAL)):
                    yield Statement(
                        status, (cite(index),), "The patient's marital status is recorded.", needs_term=True
                    )
            case Kind.PROCEDURE | Kind.TRANSFUSION | Kind.ORDER | Kind.ALLERGY | Kind.APPOINTMENT:
                yield _simple(index, event)


def _ends_of_stay(index: int, event: Event, log: Log) -> Iterator[Statement]:
    stay = log.stay
    length = durations(stay.admitted, stay.end) + durations(stay.arrived, stay.end)[:1]
    if event.kind == Kind.ARRIVAL:
        statement = named(index, event, event.name, "stay:arrived")
        yield replace(statement, needs=marks("stay:arrived", "when:emergency"), moments=_ON_ARRIVAL)
    elif event.kind == Kind.ADMISSION:
        origin = origin_words(event)
        statement = named(
            index, event, f"{event.name}, {event.status}, {origin}", "stay:admitted", "stay:arrived", "stay:lasted"
        )
        needs = statement.marks & {"stay:admitted", "stay:arrived", "stay:moved", "stay:lasted"}
        moments = marks("admission", *(["emergency"] if stay.arrived else []))
        firsts = [
            next((place_words(e) for e in log.events if e.kind == kind and "emergency" not in e.name.lower()), "")
            for kind in (Kind.SERVICE, Kind.TRANSFER)
        ]
        yield replace(
            statement,
            keys=statement.keys | name_keys(", ".join(firsts)),
            needs=needs - {"stay:moved"} | {"when:admission"},
            moments=moments,
            end=stay.end,
            quantities=length,
        )
        yield replace(statement, needs=needs, moments=moments)
        if (observation := name_keys("observation")) <= statement.keys:
            yield replace(statement, keys=observation, marks=marks("role:reason"), needs=observation)
    elif event.kind == Kind.DEATH:
        yield replace(named(index, event, "", "stay:died"), needs=marks("stay:died"), quantities=length)
    elif stay.outcome != Outcome.DIED:
        statement = named(index, event, destination_words(event, stay), "stay:discharged")
        more = {Outcome.HOME: {"place:home"}, Outcome.FACILITY: {"stay:moved"}, Outcome.HOSPICE: {"stay:moved"}}
        services = name_keys("homecare") & statement.keys
        needs = marks("stay:discharged", "when:discharge", *more.get(stay.outcome, ()), *services) - {"place:home"}
        yield replace(statement, marks=statement.marks | more.get(stay.outcome, set()), needs=needs, quantities=length)


def origin_words(admission: Event) -> str:
    return re.sub(r"(?i)from hospital", "from outside hospital", admission.text)


def destination_words(discharge: Event, stay: Stay) -> str:
    return f"{discharge.name}, {_OUTCOME_WORDS.get(stay.outcome, '')}"


def _is_icu(event: Event) -> bool:
    return event.kind == Kind.ICU_STAY or (
        event.kind == Kind.TRANSFER and name_keys("intensive care") <= name_keys(event.name)
    )


def place_words(event: Event) -> str:
    if _is_icu(event):
        return f"{event.name}, intensive care unit"
    if re.search(r"(?i)lounge|pacu", event.name):
        return event.name
    general = "general service" if re.search(r"(?i)\bmed", event.name) else ""
    return f"{event.name}, {'service' if event.kind == Kind.SERVICE else 'ward unit'}, {general}"


def _whole_icu_stays(log: Log) -> Iterator[Statement]:
    """A move from one intensive care unit to another does not end the time in intensive care."""
    stays = [(index, event) for index, event in enumerate(log.events) if event.kind == Kind.ICU_STAY]
    for (index, first), (_, second) in pairwise(stays):
        if first.end and second.time - first.end < timedelta(hours=12):
            yield from _place(index, msgspec.structs.replace(first, end=second.end))


def _units_in_all(log: Log) -> Iterator[Statement]:
    by_product: dict[frozenset[str], list[Statement]] = defaultdict(list)
    for index, event in enumerate(log.events):
        if event.kind == Kind.TRANSFUSION and unit_of(event.unit)[0] == "unit" and event.value:
            statement = _simple(index, event)
            by_product[statement.keys].append(statement)
    for given in by_product.values():
        total = recorded(sum(statement.quantities[0].value for statement in given), "units")
        evidence = tuple(citation for statement in given for citation in statement.evidence)
        said = " ".join(statement.said for statement in given)
        whole = replace(given[0], quantities=(total,), evidence=evidence, said=said, counted="", start=None)
        yield replace(whole, marks=whole.marks | {"scope:total"})


def _place(index: int, event: Event) -> Iterator[Statement]:
    if "emergency" in event.name.lower():
        return
    intensive, is_icu = name_keys("intensive care"), _is_icu(event)
    there = named(index, event, place_words(event))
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
    found["course:lasting"] = is_lasting or is_over
    statement = replace(
        named(index, event, event.name, *(mark for mark, holds in found.items() if holds)),
        assertions=assertions - {Assertion.NEGATED},
        # A diagnosis is coded, or given at discharge, because it was attended to.
        loose_marks=marks(*(["act:treated"] if is_acute and event.status in ("billing", "discharge") else [])),
        either_way=frozenset({Assertion.HISTORY} if is_lasting else ()),
    )
    at_discharge = marks(*(["discharge"] if event.status in ("billing", "discharge") else []))
    statement = replace(statement, moments=statement.moments | (_ON_ARRIVAL if is_opening else at_discharge))
    if event.status == "billing":
        statement = replace(statement, start=None)
    yield statement
    denied = [token.term for token in terms if token.term and Assertion.NEGATED in token.assertions]
    if condition and condition.lay and (event.code or not denied):  # without a code, it may be the one that is denied
        lay = named(index, event, condition.lay)
        yield replace(statement, keys=lay.keys, marks=statement.marks | lay.marks)
    if denied:
        yield replace(statement, keys=keys_of(denied), assertions=frozenset({Assertion.NEGATED}), terms=tuple(denied))


def _culture(index: int, event: Event, stay: Stay) -> Iterator[Statement]:
    is_pending = bool(event.status) or bool(event.known and stay.end and event.known > stay.end)
    grown = event.text if event.flag == "positive" else ""
    germs = "" if not grown or re.search(r"(?i)yeast|candida|fung|aspergillus|virus", grown) else "bacteria"
    if "aureus" in grown.lower() and (oxacillin := re.search(r"(?i)oxacillin (?:(resistant)|s[eu])", event.detail)):
        germs += ", MRSA" if oxacillin[1] else ", MSSA"
    statement = named(index, event, f"culture, {event.name}, {event.specimen}, {grown}, {germs}")
    levels = {f"level:{event.flag}", *(["level:pending"] if is_pending else [])}
    # Klebsiella pneumoniae is no pneumonia, and a urine culture no urine.
    needs = name_keys(f"{event.name}, {grown}") - name_keys(f"{event.specimen}, pneumonia") | name_keys("culture")
    needs |= name_keys(event.name) & name_keys("screen swab")
    statement = replace(
        statement,
        keys=frozenset(key for key in statement.keys if not key.startswith(("drug:", "class:"))),
        marks=marks("act:done", "act:ordered", "scope:always", "scope:repeat", *levels),
        needs=needs,
        moments=marks(*(["discharge"] if is_pending else [])),
        counted=event.group or str(index),
    )
    yield statement
    if event.flag == "negative" and name_keys("screen") <= statement.keys:  # "no MRSA was isolated"
        found = statement.marks | {"level:positive"}
        yield replace(statement, marks=found, needs=marks("level:positive"), assertions=frozenset({Assertion.NEGATED}))
    if germs and "blood" in event.specimen.lower() and not statement.keys & name_keys("cons corynebacterium"):
        yield replace(
            statement, keys=name_keys(f"{grown}, bacteremia"), needs=name_keys("bacteremia"), marks=marks("course:new")
        )
    for result in filter(None, re.split("[,;]", event.detail)):
        if words := name_keys("susceptible, resistant") & name_keys(result):
            yield replace(statement, keys=statement.keys | name_keys(result), needs=words, counted="")


def _lasting(index: int, event: Event, stay: Stay) -> Iterator[Statement]:
    begun, ended = _SUPPORT_WORDS.get(event.name, ("", ""))
    statement = replace(
        named(index, event, f"{event.name}, {event.text}, {begun}"), quantities=durations(event.time, event.end)
    )
    if event.name == Support.NON_INVASIVE_VENTILATION:
        statement = replace(statement, needs=statement.keys - name_keys("ventilation"))
    yield replace(statement, marks=statement.marks | {"act:done", "act:started"})
    during = replace(statement, keys=statement.keys - plain_term(begun).keys, lasting=True, end=event.end or stay.end)
    yield replace(during, marks=statement.marks | {"act:done", "act:continued", "scope:always"})
    if event.end and event.status != "in_place":
        yield replace(
            statement,
            marks=statement.marks | {"act:stopped"},
            needs=marks("act:stopped"),
            needs_term=True,
            start=event.end,
        )
        if ended:
            yield replace(statement, keys=name_keys(ended), marks=marks("act:done"), start=event.end)


def _code_status(index: int, event: Event, log: Log) -> Iterator[Statement]:
    status = named(index, event, f"code status, {event.name}")
    yield replace(status, marks=status.marks | {"act:done", "act:ordered"})
    if not any(later.kind == Kind.CODE_STATUS and later.name != event.name for later in log.events[index:]):
        yield replace(status, moments=marks("discharge"), lasting=True, end=log.stay.end)


def _simple(index: int, event: Event) -> Statement:
    match event.kind:
        case Kind.PROCEDURE:
            surgery = "surgery, operating room" if is_operation(event) else ""
            return named(index, event, f"{surgery}, {event.name}", "act:done", "stay:moved" if surgery else "act:done")
        case Kind.TRANSFUSION:
            statement = named(index, event, f"{event.name}, blood transfusion", "act:done", "act:ordered")
            amount = (recorded(event.value, event.unit),) if event.value else ()
            needs = name_keys("transfusion, prbc, plasma, cryoprecipitate") | {"act:done"}
            return replace(statement, quantities=amount, needs=needs, needs_term=True, counted=str(index))
        case Kind.ORDER:
            statement = named(
                index, event, f"{'transfusion' if event.category == 'transfusion' else ''}, {event.name}, {event.text}"
            )
            own = frozenset(mark for mark in statement.marks if not mark.startswith(("act:", "stay:", "place:")))
            statement = replace(statement, marks=own | {"act:ordered"}, needs=marks("act:ordered"), needs_term=True)
            if event.category == "consult":  # to ask for one is to consult
                return replace(
                    statement, marks=statement.marks | {"act:consulted", "act:done"}, needs=marks("act:consulted")
                )
            return replace(statement, needs=name_keys("diet")) if event.category == "diet" else statement
        case Kind.ALLERGY:
            statement = named(index, event, f"allergy, {'' if event.status == 'none' else event.name}, {event.text}")
            denied = frozenset({Assertion.NEGATED} if event.status == "none" else ())
            return replace(
                statement, needs=name_keys("allergy"), assertions=denied, either_way=frozenset({Assertion.HISTORY})
            )
    statement = named(index, event, f"{event.name}, followup appointment")
    planned = frozenset({Assertion.HYPOTHETICAL})
    return replace(statement, start=event.end, needs=name_keys("followup appointment"), either_way=planned)
