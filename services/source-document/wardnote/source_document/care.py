"""Intensive care, organ support, transfusions, scans, consults and changes of service."""

from datetime import datetime, timedelta
from typing import NamedTuple

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, blank
from wardnote.core.log import Kind, Support
from wardnote.source_document.knowledge import looked_up, matches, rewritten, uncapitalised
from wardnote.source_document.phrasing import listing, on, on_days, period, plain, sentence, was
from wardnote.source_document.procedures import Procedure
from wardnote.source_document.record import Finding, Record, Row, citations, grouped

_SHORT_MOVE = timedelta(hours=6)
_SUPPORT_BREAK = {Support.DIALYSIS: timedelta(days=4), Support.NON_INVASIVE_VENTILATION: timedelta(days=1)}
_REPORT_DELAY = timedelta(days=2)


class Episode(NamedTuple):
    start: datetime
    end: datetime | None
    rows: list[Row]


def episodes(rows: list[Row], longest_break: timedelta = _SHORT_MOVE) -> list[Episode]:
    merged: list[Episode] = []
    for row in rows:
        event = row.event
        if merged and event.time - (merged[-1].end or merged[-1].rows[-1].event.time) <= longest_break:
            start, end, earlier = merged[-1]
            merged[-1] = Episode(start, max(end, event.end) if end and event.end else event.end, [*earlier, row])
        else:
            merged.append(Episode(event.time, event.end, [row]))
    return merged


def _periods(found: list[Episode], record: Record) -> str:
    def told(episode: Episode) -> str:
        if record.ended_early(episode.end):
            return period(episode.start, episode.end)
        if episode.end:
            return f"{period(episode.start, None)} until {'death' if record.stay.died else 'the end of the stay'}"
        if episode.rows[0].event.name == Support.DIALYSIS:
            return period(episode.start, episode.rows[-1].event.time)
        return f"{period(episode.start, None)}, with no end recorded"

    return listing(map(told, found))


def intensive_care_facts(record: Record) -> list[Fact]:
    facts = []
    if rows := record.rows(Kind.ICU_STAY):
        text = f"{record.subject} was in intensive care {_periods(episodes(rows), record)}"
        facts.append(Fact("move", sentence(text), citations(rows), ("intensive care",), CRITICAL))
    extubations = [row for row in record.rows(Kind.PROCEDURE) if row.event.name.lower() == "extubation"]
    for name, rows in grouped(record.during(Kind.SUPPORT), lambda event: event.name).items():
        found = episodes(rows, next((gap for kind, gap in _SUPPORT_BREAK.items() if kind == name), _SHORT_MOVE))
        rows = rows + [row for row in extubations if row.event.time == found[-1].end]
        text = f"{record.subject} had {name} {_periods(found, record)}"
        facts.append(Fact("support", sentence(text), citations(rows), (name,), CRITICAL))
    devices = (row for row in record.during(Kind.DEVICE) if matches("major_device", row.event.name))
    for name, rows in grouped(devices, lambda event: rewritten("device", event.name)).items():
        text = f"{name} was charted {_periods(episodes(rows), record)}"
        facts.append(Fact("support", sentence(text), citations(rows), (name,), IMPORTANT))
    return facts


def _orders(record: Record, *categories: str) -> list[Row]:
    return [
        row for row in record.during(Kind.ORDER) if row.event.category in categories and row.event.status != "cancelled"
    ]


def ordered_support(record: Record) -> list[Finding]:
    findings = []
    for category, problem, name, weight in (
        ("dialysis", "kidney", "dialysis", CRITICAL),
        ("oxygen", "breathing", "oxygen therapy", 1),
    ):
        rows = [row for row in _orders(record, category) if matches(category, row.event.name)]
        if rows:
            text = f"{name} was ordered{on_days(row.event for row in rows)}"
            findings.append(Finding(problem, Fact("support", sentence(text), citations(rows), (name,), weight)))
    return findings


def transfusion_facts(done: list[Procedure], record: Record) -> list[Fact]:
    def product(name: str) -> str:
        return looked_up("blood_product", name) or "blood products"

    coded = [each.row for each in done if each.rule.role == "transfusion"]
    given = grouped(sorted(record.during(Kind.TRANSFUSION) + coded), lambda event: product(event.name))
    facts = []
    for name, rows in given.items():
        text = f"{name} {'were' if name.endswith('s') else 'was'} transfused{on_days(row.event for row in rows)}"
        facts.append(Fact("transfusion", sentence(text), citations(rows), (name,), CRITICAL))
    for name, rows in grouped(_orders(record, "transfusion"), lambda event: product(event.name)).items():
        given_days = {row.event.time.date() - timedelta(days=ago) for row in given.get(name, []) for ago in (0, 1)}
        if only_ordered := [row for row in rows if row.event.time.date() not in given_days]:
            also = " also" if name in given else ""
            text = f"transfusion of {name} was{also} ordered{on_days(row.event for row in only_ordered)}"
            facts.append(
                Fact("transfusion", sentence(text), citations(only_ordered), (name,), 1 if also else IMPORTANT)
            )
    return facts


def unreported_scan_facts(record: Record) -> list[Fact]:
    """Scans that were ordered and whose reports the record lacks."""
    reports = [
        row.event
        for row in record.during(Kind.NOTE)
        if row.event.name == "radiology" or row.event.category == "imaging"
    ]
    charted = [row for row in record.during(Kind.PROCEDURE) if row.event.category in ("imaging", "bedside")]
    orders = [
        row
        for row in sorted(_orders(record, "imaging", "cardiology", "") + charted)
        if looked_up("imaging", row.event.name)
        and not any(timedelta(hours=-6) <= report.time - row.event.time <= _REPORT_DELAY for report in reports)
    ]
    scans = grouped(orders, lambda event: looked_up("imaging", event.name) or "")
    if not scans:
        return []
    names = tuple(scans)
    is_done = all(any(row.event.kind == Kind.PROCEDURE for row in rows) for rows in scans.values())
    text = f"{listing(names)} {was(names)} {'done' if is_done else 'ordered'}; the record has no report"
    return [
        Fact(
            "imaging",
            sentence(text),
            citations(max(rows, key=lambda row: row.event.kind == Kind.PROCEDURE) for rows in scans.values()),
            names,
        ),
        blank("Imaging results"),
    ]


def team_facts(record: Record) -> list[Fact]:
    facts = []
    services = record.rows(Kind.SERVICE)
    moves = [
        later for earlier, later in zip(services, services[1:], strict=False) if later.event.name != earlier.event.name
    ]
    if moves:
        names = tuple(uncapitalised(plain(row.event.name)) for row in moves)
        steps = listing(f"{name}{on(row.event)}" for name, row in zip(names, moves, strict=True))
        facts.append(Fact("move", sentence(f"care moved to {steps}"), citations(moves), names))
    consults = [row for row in _orders(record, "consult") if not matches("routine_consult", row.event.name)]
    teams = grouped(
        consults, lambda event: uncapitalised(plain(event.name)).removesuffix(" consult").removeprefix("consult to ")
    )
    if teams:
        text = f"{'a consult was' if len(teams) == 1 else 'consults were'} requested from {listing(teams)}"
        facts.append(Fact("consult", sentence(text), citations(rows[0] for rows in teams.values()), tuple(teams)))
    return facts


def resuscitation_facts(record: Record) -> list[Fact]:
    """A limit on resuscitation, and its lifting. Full code throughout is not news."""
    facts: list[Fact] = []
    current = "full code"
    for row in record.rows(Kind.CODE_STATUS):
        name = row.event.name or row.event.message
        is_limited = matches("limited_code", name)
        status = looked_up("code_status", name) or (uncapitalised(plain(name)) if is_limited else "full code")
        if status != current and (is_limited or matches("full_code", name)):
            current = status
            text = sentence(f"code status was recorded{on(row.event)} as {status}")
            facts.append(Fact("code_status", text, citations([row]), (status,), CRITICAL, verbatim=True))
    return facts
