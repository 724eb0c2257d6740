"""Who came, when, why and in what state."""

import re
from datetime import timedelta

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact, blank
from wardnote.core.log import Event, Kind, Vital
from wardnote.source_document.diagnoses import Diagnoses, naming, other_diagnoses
from wardnote.source_document.knowledge import looked_up, matches, pattern, rewritten, uncapitalised
from wardnote.source_document.phrasing import day, is_rounded, listing, on, plain, result, sentence
from wardnote.source_document.record import Record, Row, citations

_RECENT_STAY = timedelta(days=30)
_FIRST_SET = timedelta(minutes=30)
_LONGEST_COMPLAINT = 160
# Outside these, a charted vital sign is a slip of the keyboard.
_POSSIBLE = {
    Vital.HEART_RATE: (15, 280),
    Vital.SYSTOLIC: (35, 300),
    Vital.DIASTOLIC: (10, 200),
    Vital.RESPIRATORY_RATE: (3, 80),
    Vital.OXYGEN_SATURATION: (40, 100),
}
_WORRYING_LOW = {Vital.OXYGEN_SATURATION: 92, Vital.SYSTOLIC: 89}


def complaints(record: Record) -> dict[str, Row]:
    """Those of the first row: a later one belongs to another visit or another note."""
    for row in record.rows(Kind.COMPLAINT):
        parts = re.split(r"[,;\n]| [-•*] |(?<=\w{4})\. ", row.event.name)
        is_a_list = all(len(part.split()) <= 5 for part in parts) and " and " not in row.event.name
        found = {
            rewritten("complaint", part): row
            for part in (parts if is_a_list else [row.event.name])
            if not matches("empty_complaint", part.strip()) and len(part) <= _LONGEST_COMPLAINT
        }
        if found:
            return found
    return {}


def arrival_facts(record: Record, diagnoses: Diagnoses, story: list[Fact]) -> list[Fact]:
    if story and matches("states_age", story[0].text):
        facts = [*story, *_opening(record, record.subject)]
    else:
        facts = [*_opening(record, _person(record)), *story]
    facts += _recent_stay(record) + _vital_signs(record)
    if diagnoses.emergency:
        facts.append(naming("The emergency {diagnosis} {was} {names}", diagnoses.emergency, IMPORTANT))
    facts += _admission(record)
    others = other_diagnoses(diagnoses.active, diagnoses.principal) + _other_sex(record)
    if diagnoses.principal is None:
        return [*facts, *others, blank("Principal diagnosis")]
    source = "coded principal" if diagnoses.principal.status == "billing" else "principal"
    return [*facts, naming(f"The {source} diagnosis was {{names}}", [diagnoses.principal], CRITICAL), *others]


def _other_sex(record: Record) -> list[Fact]:
    """The code or the registration may be wrong, or both may be right, so nothing is dropped."""
    named = {looked_up("sex_in_diagnosis", row.event.name) for row in record.rows(Kind.DIAGNOSIS)}
    differs = {record.stay.sex, *named} >= {"female", "male"}
    return [blank("A recorded diagnosis does not fit the recorded sex: check both")] if differs else []


def _person(record: Record) -> str:
    age, sex = record.stay.age, record.stay.sex
    nouns = {"female": "woman", "male": "man"} if age is None or age >= 18 else {"female": "girl", "male": "boy"}
    noun = nouns.get(sex, "patient")
    if age is None:
        return "the patient"
    if age == 0:
        return "an infant"
    return f"{'an' if str(age).startswith('8') or age in (11, 18) else 'a'} {age}-year-old {noun}"


def _opening(record: Record, who: str) -> list[Fact]:
    stay, reasons = record.stay, complaints(record)
    admissions = record.rows(Kind.ADMISSION)[:1]
    origin = " from another hospital" if admissions and matches("from_hospital", admissions[0].event.text) else ""
    if stay.arrived and (rows := record.rows(Kind.ARRIVAL)[:1]):
        came = f"came to the emergency department{origin} on {day(stay.arrived, year=True)}"
        rows = rows + admissions if origin else rows
    elif admissions:
        event, (service, service_rows) = admissions[0].event, _first_service(record)
        when = "" if event.precision == "none" else f" on {day(event.time, year=True)}"
        came = f"was admitted{' electively' if event.status == 'elective' else ''}{origin}{service}{when}"
        rows = admissions + service_rows
    elif reasons:
        came, rows = "was seen", []
    else:
        return []
    why = (" ({})" if matches("no_noun", listing(reasons)) else " for {}").format(listing(reasons)) if reasons else ""
    evidence = citations([*record.rows(Kind.PATIENT)[:1], *rows, *reasons.values()])
    return [Fact("arrival", sentence(f"{who} {came}{why}"), evidence, tuple(reasons), CRITICAL)]


def _first_service(record: Record) -> tuple[str, list[Row]]:
    rows = record.rows(Kind.SERVICE)[:1]
    return (f" to {uncapitalised(plain(rows[0].event.name))}" if rows else ""), rows


def _admission(record: Record) -> list[Fact]:
    rows, arrived = record.rows(Kind.ADMISSION)[:1], record.stay.arrived
    if not rows or not arrived or not record.rows(Kind.ARRIVAL):
        return []
    event, (service, service_rows) = rows[0].event, _first_service(record)
    purpose = " for observation" if matches("observation", event.name) else ""
    text = f"{record.subject} was admitted{service}{purpose}{on(event)}"
    return [Fact("arrival", sentence(text), citations(rows + service_rows))]


def _recent_stay(record: Record) -> list[Fact]:
    for row in reversed(record.rows(Kind.PRIOR_STAY)):
        end = row.event.end
        if end and record.start and -timedelta(hours=12) <= record.start - end <= _RECENT_STAY:
            specialty = f" in {uncapitalised(plain(row.event.name))}" if row.event.name else ""
            text = f"a previous stay{specialty} had ended on {day(end)}"
            return [Fact("history", sentence(text), citations([row]), ("previous stay",), IMPORTANT)]
    return []


def _is_possible(event: Event) -> bool:
    if event.value is None:
        return False
    if event.name == Vital.TEMPERATURE:
        in_celsius, in_fahrenheit = 25 <= event.value <= 45, 77 <= event.value <= 113
        return in_fahrenheit if "f" in event.unit.lower() else in_celsius if event.unit else in_celsius or in_fahrenheit
    low, high = next((bounds for vital, bounds in _POSSIBLE.items() if vital == event.name), (1, 0))
    return low <= event.value <= high


def _vital_signs(record: Record) -> list[Fact]:
    rows = [row for row in record.during(Kind.VITAL) if _is_possible(row.event)]
    if not rows or not record.is_on_arrival(rows[0].event):
        return []
    first = {row.event.name: row for row in reversed(rows) if row.event.time - rows[0].event.time <= _FIRST_SET}
    values = {name: result(row.event, unit=name == Vital.TEMPERATURE) for name, row in first.items()}
    if Vital.OXYGEN_SATURATION in values:
        values[Vital.OXYGEN_SATURATION] += "%"
    if Vital.SYSTOLIC in values and Vital.DIASTOLIC in values:
        values["blood pressure"] = f"{values.pop(Vital.SYSTOLIC)}/{values.pop(Vital.DIASTOLIC)}"
    order = (
        Vital.TEMPERATURE,
        Vital.HEART_RATE,
        "blood pressure",
        Vital.SYSTOLIC,
        Vital.RESPIRATORY_RATE,
        Vital.OXYGEN_SATURATION,
    )
    names = tuple(str(name) for name in order if name in values)
    if not names:
        return []
    told = listing(f"{name}{'' if position else ' was'} {values[name]}" for position, name in enumerate(names))
    is_fixed = any(is_rounded(row.event) for row in first.values())
    return [
        Fact("vital", sentence(f"on arrival, {told}"), citations(sorted(first.values())), names, verbatim=is_fixed),
        *_on_oxygen(first.get(Vital.OXYGEN_SATURATION)),
        *_lowest(rows, first, record),
    ]


def _on_oxygen(saturation: Row | None) -> list[Fact]:
    """Bare, a saturation reads as one on air."""
    found = saturation and pattern("on_oxygen").search(saturation.event.message)
    if not saturation or not found:
        return []
    text = sentence(f"The first saturation was measured {plain(found['support'])}")
    return [Fact("vital", text, citations([saturation]), weight=IMPORTANT, verbatim=True)]


def _lowest(rows: list[Row], first: dict[str, Row], record: Record) -> list[Fact]:
    left = next((row.event.end for row in record.rows(Kind.ARRIVAL)), None)
    facts = []
    for name, limit in _WORRYING_LOW.items():
        readings = [row for row in rows if row.event.name == name and left and row.event.time <= left]
        lowest = min(readings, key=lambda row: row.event.value or 0, default=None)
        if lowest and lowest != first.get(name) and (lowest.event.value or 0) <= limit:
            value = result(lowest.event, unit=False) + ("%" if name == Vital.OXYGEN_SATURATION else "")
            text = f"the lowest {name} in the emergency department was {value}"
            facts.append(Fact("vital", sentence(text), citations([lowest]), (str(name),)))
    return facts
