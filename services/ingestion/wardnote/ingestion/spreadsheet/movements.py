"""Rows that say where the patient was: arrival, admission, transfers and discharge."""

import re
from contextlib import suppress
from datetime import datetime

from wardnote.core.log import Event, Kind, Outcome
from wardnote.core.vocabulary.conditions import find_conditions
from wardnote.ingestion.spreadsheet.columns import words
from wardnote.ingestion.spreadsheet.rows import Row
from wardnote.ingestion.terms import is_intensive_care, outcome_of

_REASON = re.compile(r"(?i)(?:\b(?:with|for|because of)|complaint:|reason:)\s+([^.;]{3,120})")
_NO_REASON = re.compile(
    r"(?i)((his|her|an?|the) )?(wife|husband|daughter|son|family|friend|mother|father|parents?|partner|carer|police|ems"
    r"|cane|walker|crutches|wheelchair|observation|telemetry)\b"
    r"|(\w+ ){1,2}(hours?|days?|weeks?|months?)\b(?! of| history)"
)
_ORIGIN = re.compile(r"(?i)\bfrom\s+(?:the\s+)?([^.;,]+?)(?=\s+(?:to|with|for)\b|[.;,]|$)")
_WARD = re.compile(
    r"(?i)(?:^|\b(?:transfer\w*|moved?|admit\w*|step\w* down|from)\b[^.;]*?\s"
    r"|^(?!not?\b)[\w-]+(?: \w+)?\s(?=to (?:the )?(?:\d|(?:\w+ ){0,2}"
    r"(?:floor|ward|unit|med|tele|step-?down|north|south|east|west|\w{0,3}icu|ccu|pcu|cardiolog|oncolog|neurolog))))"
    r"to\s+(?:the\s+)?(.+)"
)
_LISTED_WARD = re.compile(r"(?i)(?:[\w ]+, )*((?:(?:medical|surgical|neuro\w*|cardi\w+|trauma|burn) )?\w{3,6})\.?")
_AFTER_WARD = re.compile(r"(?i)\s+(?:for|with|from|because|after|due)\b|[.;,](?:\s|$)")
_ARRIVING = re.compile(
    r"(?i)\d|\b(arriv|present|brought|walk|ambulance|helicopter|emergency|triage|regist|(ed|er|ems|by|from|will|police|self|car|gp|"
    r"wheelchair|stretcher|vehicle|taxi)\b)"
)
_ABOUT_THE_ADMISSION = re.compile(
    r"(?i)[.:;] |\b(admi|elective|urgent|emergency|(from|to|ward|unit|service|clinic|team|no)\b)"
)
_LONGEST_COMPLAINT = 10
_TRANSPORT = re.compile(r"(?i)\b(ambulance|helicopter|walk[- ]in)\b")
_THESIS_DEATH = re.compile(r"(?i)\.?\s*Died in Hospital\?:\s*(YES|NO)\s*(.*)")


def arrival(row: Row, time: datetime) -> list[Event]:
    transport = _TRANSPORT.search(row.message)
    event = Event(time, Kind.ARRIVAL, row.action, row.message, row.source, transport[0] if transport else "")
    # "EMS, chest pain": what is not about the arrival itself is the complaint.
    parts = re.sub(r"(?i) since \d.*", "", row.message).rstrip(".").split(", ")
    first = next((at for at, part in enumerate(parts) if not _ARRIVING.search(part)), len(parts))
    rest = ", ".join(parts[first:])
    is_complaint = (
        0 < len(rest.split()) <= _LONGEST_COMPLAINT and row.message != row.action and not _ARRIVING.search(rest)
    )
    is_complaint &= not find_conditions(", ".join(parts[:first]))  # then the rest is only a circumstance
    bare = [Event(time, Kind.COMPLAINT, row.action, row.message, row.source, rest)]
    return [event, *(_reason(row, time, row.message) or bare * is_complaint)]


def admission(row: Row, time: datetime) -> list[Event]:
    death = _THESIS_DEATH.search(row.message)
    text = row.message[: death.start()] if death else row.message
    origin = _ORIGIN.search(text)
    name, status = text.partition(",")[0] if death else "", "elective" if words("elective").search(text) else ""
    events = [
        Event(
            time, Kind.ADMISSION, row.action, text, row.source, name, text=origin[1] if origin else "", status=status
        ),
        *(_reason(row, time, text) or _bare_symptoms(row, time, text)),
    ]
    ward = _WARD.search(text) or _LISTED_WARD.fullmatch(text)
    if ward and is_intensive_care(unit := _AFTER_WARD.split(ward[1])[0]):
        events.append(Event(time, Kind.ICU_STAY, row.action, text, row.source, unit))
    if death and death[1].upper() == "YES":
        died = None
        with suppress(ValueError):
            died = datetime.fromisoformat(death[2].strip(" .")).replace(tzinfo=None)
        # Without its time, the death is placed once the discharge is known.
        events.append(Event(died or datetime.max, Kind.DEATH, "Death", "Died in hospital", row.source))
    return events


def transfer(row: Row, time: datetime) -> list[Event]:
    ward = _WARD.search(row.message)
    name = _AFTER_WARD.split(ward[1] if ward else row.message)[0] or row.message
    is_intensive = is_intensive_care(name) and not re.search(r"(?i)\b(out of|left|from)\b", name)
    is_intensive = is_intensive or not ward and is_intensive_care(row.action)
    kinds = (Kind.TRANSFER, Kind.ICU_STAY) if is_intensive else (Kind.TRANSFER,)
    return [Event(time, kind, row.action, row.message, row.source, name) for kind in kinds]


def discharge(row: Row, time: datetime) -> list[Event]:
    if outcome_of(row.message) == Outcome.DIED:
        # The row's clock time is that of leaving the ward, which can be hours after the death.
        kinds = (Kind.DISCHARGE, Kind.DEATH)
        return [Event(time, kind, row.action, row.message, row.source, precision="day") for kind in kinds]
    destination = re.sub(r"(?i)^(the )?(patient )?(was )?(discharged?|transferred)\b:?\s*(to\s+)?", "", row.message)
    return [Event(time, Kind.DISCHARGE, row.action, row.message, row.source, destination.rstrip("."))]


def _bare_symptoms(row: Row, time: datetime, text: str) -> list[Event]:
    """An admission row may say only "Fever and back pain"."""
    is_brief = len(text.split()) <= _LONGEST_COMPLAINT and not _ABOUT_THE_ADMISSION.search(text)
    if is_brief and any(mention.entry.course == "symptom" for mention in find_conditions(text)):
        return [Event(time, Kind.COMPLAINT, row.action, text, row.source, text.rstrip("."))]
    return []


def _reason(row: Row, time: datetime, text: str) -> list[Event]:
    reasons = [reason.strip() for reason in _REASON.findall(text) if not _NO_REASON.match(reason)]
    return [Event(time, Kind.COMPLAINT, row.action, text, row.source, reason) for reason in reasons[:1]]
