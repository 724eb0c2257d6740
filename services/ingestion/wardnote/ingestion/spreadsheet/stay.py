"""Works out what each row of one stay is, from its action and its message. What is not understood is kept."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from wardnote.core.errors import InputError
from wardnote.core.log import Event, Header, Kind, Log, Outcome, Stay
from wardnote.core.settings import Settings
from wardnote.ingestion.notes import UNDATED, check_length
from wardnote.ingestion.people import labelled_identity, person_in
from wardnote.ingestion.sections import TARGETS, split_sections
from wardnote.ingestion.spreadsheet import care, movements
from wardnote.ingestion.spreadsheet.columns import meaning_of, words
from wardnote.ingestion.spreadsheet.cultures import culture_results
from wardnote.ingestion.spreadsheet.links import link_rows
from wardnote.ingestion.spreadsheet.results import lab_results, vital_results
from wardnote.ingestion.spreadsheet.rows import Row
from wardnote.ingestion.terms import outcome_of

_READERS: dict[str, Callable[[Row, datetime], list[Event]]] = {
    "patient": partial(care.plain, Kind.PATIENT),
    "arrival": movements.arrival,
    "complaint": partial(care.plain, Kind.COMPLAINT),
    "admission": movements.admission,
    "transfer": movements.transfer,
    "service": partial(care.plain, Kind.SERVICE),
    "discharge": movements.discharge,
    "death": partial(care.plain, Kind.DEATH),
    "code_status": partial(care.plain, Kind.CODE_STATUS),
    "drg": partial(care.plain, Kind.DRG),
    "lab": lab_results,
    "vitals": vital_results,
    "prescription": care.prescription,
    "stop": care.stopped_drug,
    "administration": care.administration,
    "dispense": partial(care.listed, Kind.MEDICATION_DISPENSE, ""),
    "home_medications": partial(care.listed, Kind.HOME_MEDICATION, ""),
    "discharge_medications": partial(care.listed, Kind.DISCHARGE_MEDICATION, ""),
    "allergies": partial(care.listed, Kind.ALLERGY, ""),
    "diagnosis": partial(care.listed, Kind.DIAGNOSIS, "active"),
    "emergency_diagnosis": partial(care.listed, Kind.DIAGNOSIS, "emergency"),
    "admission_diagnosis": partial(care.listed, Kind.DIAGNOSIS, "admission"),
    "discharge_diagnosis": partial(care.listed, Kind.DIAGNOSIS, "discharge"),
    "billing_diagnosis": partial(care.listed, Kind.DIAGNOSIS, "billing"),
    "order": care.order,
    "report": care.order_or_note,
    "consult": care.order_or_note,
    "transfusion": care.transfusion,
    "support": care.support,
    "device": care.device,
    "procedure": care.procedure,
    "appointment": partial(care.plain, Kind.APPOINTMENT),
    "note": care.note,
    "": care.section_or_other,
}
_MILESTONES = ("arrival", "admission", "transfer", "discharge", "death")
_SHORT = ("lab", "culture", "vitals", "prescription", "administration", "stop", "order", "device", "procedure")
_DEEDS = ("prescription", "administration", "dispense", "order", "consult", "transfusion", "support", "device")
_ACTS = ("prescription", "procedure", "transfusion", "support", "device", "transfer")
_LONGEST_ORDER = 120
_LONGEST_MILESTONE = 400
_LONGEST_ENTRY = 4000


def build_log(rows: list[Row], settings: Settings) -> Log:
    patients = {row.patient: row.source for row in reversed(rows) if row.patient}
    if len(patients) > 1:
        raise InputError(f"{' and '.join(list(patients.values())[:2])} give this stay to different patients")
    if fault := next((row.fault for row in rows if row.fault), None):
        raise InputError(fault)
    # The thesis's "admit" is the move to the first ward, unless nothing else marks the admission.
    admit = "transfer" if any(meaning_of(row.action) == "admission" for row in rows) else "admission"
    time = began = min((row.time for row in rows if row.time), default=UNDATED)
    events: list[Event] = []
    identity: dict[str, str] = {}
    for row in rows:
        check_length(row.message, row.source, settings)
        time = row.time or time
        meaning = meaning_of(row.action)
        if meaning == "patient":
            found, row.message = labelled_identity(row.message)
            identity |= found
        if row.message or row.extra or meaning in (*_MILESTONES, "admit"):
            row.message = row.message or row.extra.get("name") or row.action
            if "value" in row.extra and meaning not in ("lab", "vitals") and row.extra["value"] not in row.message:
                row.message = f"{row.message} {row.extra['value']} {row.extra.get('unit', '')}".strip()
            told = _told(row, time, admit if meaning == "admit" else meaning, began)
            events += [_with_row(event, row) for event in told]
    events = link_rows(sorted(events, key=lambda event: event.time))
    patient = next(iter(patients), "")
    encounter = next(row.encounter for row in rows if row.encounter)
    return Log(
        stay=_stay(encounter, patient, events), events=events, header=Header(**{"record_number": patient} | identity)
    )


def _told(row: Row, time: datetime, meaning: str, began: datetime) -> list[Event]:
    """Some exports put the whole admission note or discharge summary in the row that marks the event."""
    if meaning in _MILESTONES and _is_document(row.message):
        marker = replace(row, message=row.action)
        return _READERS[meaning](marker, time) + care.note(row, time)
    if meaning in _DEEDS and words("never_happened").search(row.message) and len(row.message) < _LONGEST_ORDER:
        return care.plain(Kind.OTHER, row, time)
    if meaning in _ACTS and care.was_only_thought_of(row.message):
        return care.note(row, time)
    if meaning in ("procedure", "culture") and care.is_of_an_earlier_year(row.message, time):
        return care.note(row, time)
    if meaning in _SHORT and len(row.message) > _LONGEST_ENTRY:
        return care.note(row, time)
    return culture_results(row, time, began) if meaning == "culture" else _READERS[meaning](row, time)


def _is_document(text: str) -> bool:
    return len(text) > _LONGEST_MILESTONE or any(section.name in TARGETS for section in split_sections(text))


def _with_row(event: Event, row: Row) -> Event:
    is_section = event.kind == Kind.NOTE and event.name == "discharge" and event.text
    return replace(
        event,
        action=event.action if is_section else row.action or "Note",
        known=row.known if row.known and row.known > event.time else event.known,
        end=event.end if event.kind == Kind.CULTURE else row.end or event.end,
        code=_code(row.extra["code"], event) if "code" in row.extra else event.code,
        precision="none" if row.time is None else "day" if row.by_day else event.precision,
        in_diary=True,
    )


def _code(text: str, event: Event) -> str:
    """A code without its system is given the one that its shape and its event imply."""
    if ":" in text:
        system, _, code = text.partition(":")
        system = re.sub(r"\W", "", system).upper()
        if system in ("ICD9", "ICD10"):
            system += "PCS" if event.kind == Kind.PROCEDURE else "CM"
        return f"{system}:{code.strip().replace('.', '')}"
    if re.fullmatch(r"\d{1,6}-\d", text):
        return f"LOINC:{text}"
    is_icd10 = event.kind == Kind.DIAGNOSIS and re.fullmatch(r"[A-Z]\d\w\.?\w{0,4}", text)
    return f"ICD10CM:{text.replace('.', '')}" if is_icd10 else text


def _stay(encounter: str, patient: str, events: list[Event]) -> Stay:
    first = {event.kind: event for event in reversed(events)}
    last = {event.kind: event for event in events}
    arrival, admission = first.get(Kind.ARRIVAL), first.get(Kind.ADMISSION)
    discharge, death = last.get(Kind.DISCHARGE), first.get(Kind.DEATH)
    if discharge:
        outcome = outcome_of(discharge.name)
    else:
        is_leaving = any(event.kind == Kind.DISCHARGE_MEDICATION or event.name == "discharge" for event in events)
        outcome = Outcome.IN_HOSPITAL if admission and not is_leaving else Outcome.UNKNOWN
    age, sex, language = person_in(events)
    arrived, admitted, discharged, died = (
        event.time if event and event.precision != "none" else None for event in (arrival, admission, discharge, death)
    )
    return Stay(encounter, patient, outcome, age, sex, language, arrived, admitted, discharged, died)
