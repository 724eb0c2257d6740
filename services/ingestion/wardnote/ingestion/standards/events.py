"""Events that FHIR and HL7 v2 record alike."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from wardnote.core.asides import with_asides
from wardnote.core.log import Event, Kind, Stay
from wardnote.core.settings import Settings
from wardnote.core.vocabulary.conditions import identify_condition
from wardnote.core.vocabulary.drugs import identify_drug
from wardnote.ingestion import terms
from wardnote.ingestion.medications import medication_event
from wardnote.ingestion.notes import note_type
from wardnote.ingestion.results import Precision, parse_number, pending_result
from wardnote.ingestion.standards.codes import matches

MISSING_NOTE = "Missing note"


class Ward(NamedTuple):
    start: datetime
    end: datetime | None
    name: str
    source: str
    intensive: bool | None = None  # where the source says so by other means than the ward's name


def patient_event(stay: Stay, time: datetime, source: str) -> Event:
    parts = (
        stay.sex.capitalize(),
        "" if stay.age is None else f"{stay.age} y.o.",
        stay.language and f"Language: {stay.language}.",
    )
    return Event(time, Kind.PATIENT, "Patient Records", " ".join(filter(None, parts)) or "Patient", source)


def arrival_event(time: datetime, source: str, transport: str, end: datetime | None = None) -> Event:
    message = with_asides("Arrived at the emergency department", transport)
    return Event(time, Kind.ARRIVAL, "Arrival", message, source, transport, end=end)


def admission_event(time: datetime, source: str, kind: str, origin: str) -> Event:
    message = ", ".join(filter(None, ("Admitted", kind, origin and f"from {origin}")))
    status = "elective" if kind.casefold() == "elective" else ""
    return Event(time, Kind.ADMISSION, "Admission", message, source, kind, text=origin, status=status)


def discharge_event(time: datetime, source: str, destination: str, dated_only: bool) -> Event:
    precision: Precision = "day" if dated_only else "minute"
    return Event(
        time, Kind.DISCHARGE, "Discharge", destination or "Discharged", source, destination, precision=precision
    )


def death_event(time: datetime, source: str, dated_only: bool = False) -> Event:
    return Event(time, Kind.DEATH, "Discharge", "Died", source, precision="day" if dated_only else "minute")


def unknown_destination(destination: str) -> str:
    return f'The discharge destination "{destination}" is not one that is known (see the setting disposition_codes).'


def service_event(time: datetime, source: str, written: str) -> Event | None:
    name = terms.service_named(written)
    return Event(time, Kind.SERVICE, "Service", name, source, name) if name else None


def reason_event(time: datetime, source: str, name: str, code: str) -> Event:
    """The reason for a visit is a diagnosis only if it is coded as one that is more than a symptom."""
    condition = identify_condition(name, code) if code else None
    if condition and condition.course != "symptom":
        return diagnosis_event(time, source, name, code, "admission")
    return complaint_event(time, source, name)


def complaint_event(time: datetime, source: str, text: str) -> Event:
    return Event(time, Kind.COMPLAINT, "Chief complaint", text, source, text)


def is_icu(ward: str, settings: Settings) -> bool:
    return ward in settings.intensive_care_units or terms.is_intensive_care(settings.ward_names.get(ward, ward))


def ward_events(wards: Sequence[Ward], stay_end: datetime | None, settings: Settings) -> list[Event]:
    """A ward without an end lasts until the next. Moves within a ward, or from one ICU to another, are one stay."""
    ordered = sorted(wards, key=lambda ward: ward.start)
    found: list[Event] = []
    for index, ward in enumerate(ordered):
        end = ward.end or (ordered[index + 1].start if index + 1 < len(ordered) else stay_end)
        name = settings.ward_names.get(ward.name, ward.name)
        icu = is_icu(ward.name, settings) if ward.intensive is None else ward.intensive
        kind, action = (Kind.ICU_STAY, "Intensive care") if icu else (Kind.TRANSFER, "Transfer")
        same = [at for at, event in enumerate(found) if event.kind == kind and (icu or event.name == name)]
        if same and ward.start <= (found[same[-1]].end or ward.start):
            earlier = found[same[-1]]
            found[same[-1]] = replace(earlier, end=end and max(end, earlier.end or end))
        else:
            found.append(Event(ward.start, kind, action, name, ward.source, name, end=end))
    return found


def diagnosis_event(time: datetime, source: str, name: str, code: str, status: str, rank: float | None = None) -> Event:
    if matches("circumstance", name):
        return Event(time, Kind.OTHER, "Circumstance", name, source, name, code=code)
    action = "Medical history" if status == "history" else f"{status.capitalize()} diagnosis"
    return Event(time, Kind.DIAGNOSIS, action, name, source, name, rank, status=status, code=code)


def procedure_event(time: datetime, source: str, name: str, code: str, category: str = "") -> Event:
    """`category` is the source's own. What is coded for billing is always a procedure."""
    return replace(_procedure(name, code, category), time=time, source=source)


@lru_cache(maxsize=4096)
def _procedure(name: str, code: str, category: str) -> Event:
    event = Event(datetime.min, Kind.PROCEDURE, "Procedure", name, "", name, code=code)
    if code.startswith(("ICD", "CPT")):
        return event
    if support := terms.support_named(name):
        return replace(event, kind=Kind.SUPPORT, action="Organ support", name=support.value, text=name)
    if (matches("routine_care", name) and not matches("operation", name)) or matches("routine_care", category):
        return replace(event, kind=Kind.OTHER, action="Care")
    if terms.is_code_status(name):
        return replace(event, kind=Kind.CODE_STATUS)
    if matches("devices", category):
        return replace(event, kind=Kind.DEVICE, action="Line or tube")
    ordered = terms.order_category(name)
    if ordered == "oxygen" and not matches("operation", name):
        return replace(event, kind=Kind.ORDER, category=ordered)
    if ordered == "transfusion" and "transfus" in name.casefold():
        return replace(event, kind=Kind.TRANSFUSION, name=terms.blood_product(name) or "Blood")
    # A unit's own chart uses local codes; an operation's record has a standard one, or only words.
    if matches("bedside_chart", category) and not code:
        return replace(event, category="bedside")
    if matches("imaging", category) or (ordered in ("imaging", "cardiology") and not matches("operation", name)):
        return replace(event, category="imaging")
    return event


def allergy_event(time: datetime, source: str, name: str, reaction: str) -> Event:
    status = "none" if matches("no_allergy", name) else ""
    message = f"{name} ({reaction})" if reaction and not status else name
    return Event(time, Kind.ALLERGY, "Allergies", message, source, name, text=reaction, status=status)


def order_event(time: datetime, source: str, name: str, details: str = "", category: str = "") -> Event:
    message = with_asides(name, details)
    if terms.is_code_status(name):
        return Event(time, Kind.CODE_STATUS, "Code status", message, source, f"{name} {details}".strip())
    category = terms.order_category(name) or terms.order_category(category)
    return Event(time, Kind.ORDER, "Order", message, source, name, text=details, category=category)


def drug_event(
    kind: Kind,
    time: datetime,
    source: str,
    name: str,
    *,
    dose: str = "",
    route: str = "",
    frequency: str = "",
    as_needed: bool = False,
    status: str = "",
    code: str = "",
    instructions: str = "",
    end: datetime | None = None,
) -> Event:
    """A medicine, unless its name shows a blood product or only something that carries one."""
    event = _drug(kind, name, dose, route, frequency, as_needed, status, code, instructions)
    return replace(event, time=time, source=source, end=end)


@lru_cache(maxsize=16384)
def _drug(
    kind: Kind, name: str, dose: str, route: str, frequency: str, as_needed: bool, status: str, code: str, sig: str
) -> Event:
    if kind not in (Kind.HOME_MEDICATION, Kind.DISCHARGE_MEDICATION):
        is_carrier, product = _other_than_a_drug(name)
        if is_carrier:
            return Event(datetime.min, Kind.OTHER, "Carrier", name, "")
        if product and status == "given":
            amount, _, unit = dose.partition(" ")
            message = with_asides(f"{product} {dose}".strip(), name if name != product else "")
            return Event(
                datetime.min, Kind.TRANSFUSION, "Transfusion", message, "", product, parse_number(amount), unit=unit
            )
        if product and kind == Kind.MEDICATION_ORDER:
            return Event(datetime.min, Kind.ORDER, "Order", name, "", name, category="transfusion")
    elif terms.pattern("none_listed").search(name):
        return Event(datetime.min, Kind.OTHER, "Medrecon", name, "")
    text = _with_directions(name, dose, route, frequency, as_needed, sig) if sig else ""
    return medication_event(
        kind, datetime.min, "", name,
        dose=dose, route=route, frequency=frequency, as_needed=as_needed, status=status, code=code, text=text,
    )  # fmt: skip


def _with_directions(name: str, dose: str, route: str, frequency: str, as_needed: bool, sig: str) -> str:
    """Written directions are the prescriber's own. Of the coded ones, only those that they leave out are added."""
    if name.casefold() in sig.casefold():
        return sig
    coded = (dose,) if matches("says_when", sig) else (dose, route, frequency)
    unsaid = [part for part in coded if part.casefold() not in f"{name} {sig}".casefold()]
    if as_needed and not matches("says_as_needed", " ".join((sig, *unsaid))):
        unsaid.append("as needed")
    return f"{' '.join((name, *unsaid))}: {sig}"


@lru_cache(maxsize=8192)
def _other_than_a_drug(name: str) -> tuple[bool, str | None]:
    """Whether it is only a carrier, and the blood product that it is."""
    product = terms.blood_product(name)
    is_drug = product and (identify_drug(name) or matches("made_from_blood", name))
    return terms.is_carrier(name) or matches("not_a_drug", name), None if is_drug else product


@lru_cache(maxsize=8192)
def is_vital(name: str, code: str, specimen: str = "") -> bool:
    """A blood gas also reports a temperature and a saturation, and "P" is phosphate as often as pulse."""
    if specimen or len(name) < 2:
        return False
    return bool(terms.vital_named(name, code) or terms.pattern("blood_pressure").search(name))


def is_report(test: str) -> bool:
    return (
        note_type(test) in ("radiology", "pathology")
        or matches("report", test)
        or (terms.order_category(test) in ("imaging", "cardiology"))
    )


def awaited_report(time: datetime, source: str, title: str, group: str) -> Event:
    return pending_result(Event(time, Kind.NOTE, "Report", "", source, note_type(title), group=group, detail=title))


def missing_note(time: datetime, source: str, title: str, cause: str) -> Event:
    """`context.assemble` makes a warning of it, if it turns out to belong to the stay."""
    message = f"A note is missing ({title or 'untitled'}, {time:%Y-%m-%d}): {cause}."
    return Event(time, Kind.OTHER, MISSING_NOTE, message, source)
