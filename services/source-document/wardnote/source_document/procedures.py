"""Operations and procedures, in a clinician's words."""

import re
from collections import defaultdict
from datetime import date
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import msgspec

from wardnote.core.data import load_table
from wardnote.core.facts import CRITICAL, IMPORTANT, Fact
from wardnote.core.log import Event, Kind
from wardnote.source_document.knowledge import looked_up, matches, regex, rewritten
from wardnote.source_document.phrasing import listing, on, on_days, sentence
from wardnote.source_document.record import Finding, Record, Row, citations


class ProcedureRule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    code: str = ""
    title: str = ""
    name: str = ""
    role: Literal["operation", "procedure", "support", "transfusion", "bedside", "minor"] = "procedure"
    problem: str = ""
    lay: str = ""
    places: str = ""
    removes_line: bool = False


class Procedure(NamedTuple):
    name: str
    rule: ProcedureRule
    row: Row


@cache
def _rules() -> list[ProcedureRule]:
    return load_table(__package__, "procedures", list[ProcedureRule])


@lru_cache(maxsize=4096)
def _rule_for(title: str, code: str) -> ProcedureRule:
    system, _, number = code.replace(".", "").partition(":")
    is_coded = system in ("ICD9PCS", "ICD10PCS")
    for rule in _rules():
        if is_coded and rule.code and re.fullmatch(rule.code, number):
            return rule
        # A title can hide an operation or rename it only where no code says what it is.
        if (
            rule.title
            and not (is_coded and (rule.name or rule.role == "minor" or rule.code))
            and regex(rule.title).search(title)
        ):
            # A title that says more than the rule, such as a side, keeps its own words.
            return rule if is_coded or regex(rule.title).fullmatch(title) else msgspec.structs.replace(rule, name="")
    return ProcedureRule()


def procedures(record: Record) -> list[Procedure]:
    found = []
    for row in record.during(Kind.PROCEDURE):
        event = row.event
        rule = _rule_for(event.name, event.code)
        is_scan = event.category == "imaging" or (
            rule.role == "procedure"
            and not (rule.name or rule.lay or matches("intervention", event.name))
            and looked_up("imaging", event.name)
            and not event.code.startswith("ICD")
        )
        if is_scan and _has_account(event):
            # The row is the only report that the study has.
            rule, is_scan = ProcedureRule(role="bedside", problem="imaging"), False
        if event.name and (rule.role != "minor" or rule.places or rule.removes_line) and not is_scan:
            found.append(Procedure(rule.name or rewritten("procedure", event.name), rule, row))
    return found


def procedure_days(done: list[Procedure]) -> set[date]:
    """The days on which a row has more than a minor procedure."""
    return {each.row.event.time.date() for each in done if each.rule.role != "minor"}


def procedure_findings(done: list[Procedure], record: Record) -> list[Finding]:
    """What was done on the same days shares a sentence, the main procedure first."""
    charted = {row.event.name.split()[-1] for row in record.during(Kind.SUPPORT) if row.event.name}
    by_name: dict[str, list[Procedure]] = defaultdict(list)
    quoted = [each for each in done if _is_quoted(each)]
    for procedure in (each for each in done if each not in quoted):
        is_charted = charted & {procedure.name.split()[-1].replace("intubation", "ventilation")}
        if procedure.rule.role in ("operation", "procedure") or (procedure.rule.role == "support" and not is_charted):
            by_name[procedure.name].append(procedure)
    operation_days = {
        each.row.event.time.date() for each in done if each.rule.role == "operation" and not each.rule.problem
    }
    groups: dict[tuple[str, str], list[list[Procedure]]] = defaultdict(list)
    for same in by_name.values():
        rule = same[0].rule
        with_operation = all(each.row.event.time.date() in operation_days for each in same)
        groups[_problem(rule, with_operation), on_days(each.row.event for each in same)].append(same)
    findings = [
        Finding(problem, fact)
        for (problem, when), members in groups.items()
        for fact in (
            _fact(members, when, record),
            *(
                _account(each, len(members) == len(same) == 1)
                for same in members
                for each in same
                if _has_account(each.row.event)
            ),
        )
    ]
    return findings + [
        Finding(_problem(each.rule, each.row.event.time.date() in operation_days), _quotation(each)) for each in quoted
    ]


def _problem(rule: ProcedureRule, with_operation: bool) -> str:
    if rule.role in ("support", "bedside"):
        return rule.problem or "critical"
    return "operation" if with_operation else rule.problem or "operation"


def _is_quoted(procedure: Procedure) -> bool:
    """A row in someone's own words that would be garbled as the object of "underwent"."""
    event, rule = procedure.row.event, procedure.rule
    if rule.role == "bedside":
        return True
    if event.code or event.category or not event.message.startswith(event.name) or rule.name:
        return False
    return rule.role == "support" or rule.role != "minor" and matches("no_procedure_name", procedure.name)


def _quotation(procedure: Procedure) -> Fact:
    event = procedure.row.event
    text = sentence(f"Recorded{on(event)}: {event.message}")
    weight = CRITICAL if procedure.rule.role in ("operation", "support") else IMPORTANT
    return Fact("procedure", text, citations([procedure.row]), (procedure.name,), weight, verbatim=True)


def _has_account(event: Event) -> bool:
    return bool(event.text) and not event.category and event.message.rstrip(". ").endswith(event.text.rstrip(". "))


def _account(procedure: Procedure, follows_it: bool) -> Fact:
    text = sentence(procedure.row.event.text if follows_it else f"{procedure.name}: {procedure.row.event.text}")
    return Fact("procedure", text, citations([procedure.row]), (procedure.name,), IMPORTANT, verbatim=True)


def _fact(members: list[list[Procedure]], when: str, record: Record) -> Fact:
    members = sorted(members, key=lambda same: same[0].row.event.value or 0)
    names = tuple(same[0].name for same in members)
    is_major = any(same[0].rule.role in ("operation", "support") for same in members)
    is_ongoing = all(same[0].rule.role == "support" or same[0].rule.problem == "nutrition" for same in members)
    if is_ongoing:
        text = f"{record.subject} had {listing(names)}{when.replace(' on ', ', first recorded on ', 1)}"
    else:
        text = f"{when} {record.subject} underwent {listing(names)}"
    rows = (each.row for same in members for each in same)
    return Fact("procedure", sentence(text), citations(rows), names, CRITICAL if is_major else IMPORTANT)
