"""Conditions, procedures, allergies, orders and appointments."""

from datetime import datetime, timedelta

from msgspec.structs import replace

from wardnote.core.asides import with_asides
from wardnote.core.log import Event, Kind, Stay
from wardnote.ingestion.fhir.datatypes import codes_of
from wardnote.ingestion.fhir.record import Times, is_date
from wardnote.ingestion.fhir.resources import (
    AllergyIntolerance,
    Appointment,
    Condition,
    Diagnosis,
    Procedure,
    ServiceRequest,
)
from wardnote.ingestion.standards import events
from wardnote.ingestion.standards.codes import procedure_code

_UNTRUE = ("refuted", "entered-in-error")
_UNSURE = ("provisional", "differential", "unconfirmed")
_OVER = ("inactive", "resolved", "remission")
_USES = {"AD": "admission", "CC": "admission", "DD": "discharge", "billing": "billing", "CM": "history"}
_FOLLOW_UP_WITHIN = timedelta(days=366)


def condition_event(
    item: Condition, role: Diagnosis | None, in_emergency: bool, stay: Stay, times: Times, undated: datetime
) -> Event | None:
    """A Condition of this stay. `role` is its entry in the Encounter's own list."""
    if item.verification_status.code in _UNTRUE or not item.code.words:
        return None
    recorded, onset = times[item.recorded_date], times[item.onset_date_time or item.onset_period.start]
    code, categories = item.code.standard_code, codes_of(item.category)
    if role and role.use.code in _USES:
        status = _USES[role.use.code]
    elif in_emergency:
        status = "emergency"
    elif _over_before(item, undated, times) or (
        "problem-list-item" in categories and not role and onset and onset < undated - timedelta(days=30)
    ):
        status = "history"
    elif code.startswith("ICD") and not (
        recorded or onset or item.clinical_status.coding or "problem-list-item" in categories
    ):
        status = "billing"  # a bare code, of which nothing says that it was known before the discharge
    else:
        status = "active"
    written = max(recorded or onset or undated, undated)
    time = (
        (stay.end or written)
        if status in ("billing", "discharge") and not recorded
        else min(written, stay.end or written)
    )
    event = events.diagnosis_event(time, item.source, item.code.words, code, status, role.rank if role else None)
    if status == "active" and onset and onset >= undated and item.code.words.casefold().startswith("history of"):
        # What this stay did, entered on the problem list for the future. It is no background to the stay.
        event = Event(time, Kind.OTHER, "Problem list", item.code.words, item.source)
    elif item.verification_status.code in _UNSURE:
        # As a diagnosis it would be told as established.
        event = Event(time, Kind.OTHER, "Suspected diagnosis", f"Suspected: {item.code.words}", item.source)
    late = recorded and stay.end and recorded.date() > stay.end.date()
    return replace(event, known=recorded if late else None, precision="minute" if recorded or onset else "none")


def history_event(item: Condition, start: datetime, times: Times) -> Event | None:
    """A Condition from outside this stay, if it was known by its start and had not ended."""
    began = times[item.recorded_date] or times[item.onset_date_time or item.onset_period.start]
    listed = "problem-list-item" in codes_of(item.category) or item.clinical_status.code == "active"
    if item.verification_status.code in _UNTRUE + _UNSURE or not item.code.words or _over_before(item, start, times):
        return None
    if (
        (began and began >= start)
        or not (listed or item.abatement_date_time)
        or (not began and item.encounter.reference)
    ):
        return None
    event = events.diagnosis_event(start, item.source, item.code.words, item.code.standard_code, "history")
    return replace(event, precision="none") if event.kind is Kind.DIAGNOSIS else None


def _over_before(item: Condition, start: datetime, times: Times) -> bool:
    if abated := times[item.abatement_date_time]:
        return abated.date() < start.date()
    began = times[item.recorded_date] or times[item.onset_date_time]
    return item.clinical_status.code in _OVER and began is not None and began < start - timedelta(days=30)


def procedure_event(item: Procedure, times: Times, undated: datetime, unit_left: datetime | None) -> Event | None:
    """`unit_left` is the end of the part of the stay that charted it."""
    if item.status in ("not-done", "preparation", "on-hold") or not item.code.words:
        return None
    written, code = item.performed_date_time or item.performed_period.start, procedure_code(item.code.standard_code)
    time, end = times[written], times[item.performed_period.end]
    name = f"{item.code.words} (stopped before completion)" if item.status == "stopped" else item.code.words
    event = events.procedure_event(time or undated, item.source, name, code, item.category.words)
    if event.kind is Kind.OTHER:
        return event
    # Charting stops when the patient leaves a unit, which is not when a line comes out.
    lasted = event.kind is Kind.SUPPORT or (event.kind is Kind.DEVICE and not (end and unit_left and end >= unit_left))
    # Coders record a day, which some sources write as its midnight.
    dated_only = is_date(written) or (code.startswith("ICD") and written[11:19] == "00:00:00")
    return replace(
        event,
        message=with_asides(event.message, *(site.words for site in item.body_site)),
        end=end if lasted else None,
        precision="none" if time is None else "day" if dated_only else "minute",
    )


def allergy_event(item: AllergyIntolerance, times: Times, stay: Stay, undated: datetime) -> Event | None:
    if item.verification_status.code in _UNTRUE or item.clinical_status.code in _OVER:
        return None
    name = item.code.words or next((reaction.substance.words for reaction in item.reaction), "") or "Unnamed allergen"
    recorded = times[item.recorded_date]
    if recorded and stay.end and recorded.date() > stay.end.date():
        return None
    signs = dict.fromkeys(sign.words for reaction in item.reaction for sign in reaction.manifestation)
    return events.allergy_event(recorded or undated, item.source, name, ", ".join(filter(None, signs)))


def order_event(item: ServiceRequest, times: Times, undated: datetime) -> Event | None:
    name, details = item.code.words, ", ".join(concept.words for concept in item.order_detail)
    if not name or item.status in ("draft", "revoked") or item.intent in ("proposal", "option"):
        return None
    time = times[item.authored_on] or times[item.occurrence_date_time] or undated
    if item.do_not_perform:
        kind = Kind.CODE_STATUS if "resuscitat" in name.casefold() or "intubat" in name.casefold() else Kind.OTHER
        return Event(time, kind, "Order", f"Do not perform: {name}", item.source, f"Do not perform {name}")
    return events.order_event(time, item.source, name, details, " ".join(concept.words for concept in item.category))


def appointment_event(item: Appointment, times: Times, stay: Stay) -> Event | None:
    """One that lay ahead when the patient left."""
    start, booked, left = times[item.start], times[item.created], stay.end or stay.start
    if not (start and left and left < start <= left + _FOLLOW_UP_WITHIN):
        return None
    if item.status in ("cancelled", "proposed", "waitlist") or (
        booked and stay.end and booked.date() > stay.end.date()
    ):
        return None
    kinds = (concept.words for concept in (*item.specialty, *item.service_type, item.appointment_type))
    name = item.description or next(filter(None, kinds), "Follow-up")
    time = max(min(booked or left, stay.end or datetime.max), stay.start or datetime.min)
    return Event(
        time, Kind.APPOINTMENT, "Appointment", f"{name} on {start:%Y-%m-%d %H:%M}", item.source, name, end=start
    )
