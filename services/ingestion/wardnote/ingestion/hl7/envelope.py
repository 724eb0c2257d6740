"""What must be known of a message before its content: whose it is, when it was sent, and whether it is for us."""

import re
from dataclasses import dataclass
from datetime import datetime

from wardnote.core.errors import InputError
from wardnote.core.export_marker import HL7_APPLICATION, TEXT_MARK, is_exported_text
from wardnote.core.settings import Settings
from wardnote.ingestion.hl7.message import Message, Segment

MAX_ID_LENGTH = 256
MERGES = {"A18", "A30", "A34", "A36", "A40", "A47"}
_ADT = {"A01", "A02", "A03", "A04", "A05", "A06", "A07", "A08", "A11", "A12", "A13", "A16", "A25"}
_ABOUT_THE_PATIENT = {"A28", "A31", "A60", *MERGES}
_CONTENT = {"ORU", "OUL", "MDM", "RDE", "RDS", "RAS", "ORM", "OMG", "OML", "OMP"}
_INPATIENT_CLASSES = {"I", "B", "IP", "INP", "INPATIENT", "OBS", "OBSERVATION"}


@dataclass(frozen=True, slots=True, eq=False)
class Envelope:
    message: Message
    patient: str
    visit: str  # "" if it names none
    sent: datetime
    fault: str  # why its content cannot be used, if it cannot

    @property
    def adt(self) -> str:
        """The event, if the message is one that builds a stay."""
        return self.message.event if self.message.type == "ADT" and self.message.event in _ADT else ""

    @property
    def patient_class(self) -> str:
        return self.message.first("PV1").get(2).upper()


def reason_to_ignore(message: Message) -> str:
    if message.type not in _CONTENT and not (message.type == "ADT" and message.event in _ADT | _ABOUT_THE_PATIENT):
        return "this type adds nothing to a draft"
    marks = (message.header.get(3), message.first("TXA").get(12, 2))
    if HL7_APPLICATION in map(str.upper, marks) or _holds_exported_text(message):
        return "wardnote's own export"
    return ""


def _holds_exported_text(message: Message) -> bool:
    # One marked line condemns a document, but not the results that travel with it.
    return message.type == "MDM" and any(
        TEXT_MARK in value.raw(5) and is_exported_text(value.text(5)) for value in message.all("OBX")
    )


def open_envelope(message: Message, settings: Settings) -> Envelope:
    """Raises InputError if the message cannot be given to one patient."""
    patients = [record_number(pid, 3, settings) or pid.get(2) for pid in message.all("PID")]
    if not patients or not patients[0]:
        raise InputError("PID-3 names no patient" if patients else "the message has no PID segment")
    if len(set(patients)) > 1 and message.event not in MERGES:
        raise InputError("the message is about several patients; send one message for each")
    sent = message.header.time(7) or message.first("EVN").time(2)
    if sent is None:
        raise InputError("MSH-7 is not a time of the form YYYYMMDD[HHMM[SS]][+ZZZZ]")
    segment, field = settings.hl7_visit_field.split("-")
    visit = message.first(segment).get(int(field))
    if message.type == "ADT":
        # Sites that leave the visit number empty tell stays apart by their account.
        visit = "" if message.event in _ABOUT_THE_PATIENT else visit or message.first("PID").get(18)
    if max(len(visit), len(patients[0])) > MAX_ID_LENGTH:
        raise InputError(f"the patient's or the visit's number is longer than {MAX_ID_LENGTH} characters")
    return Envelope(message, patients[0], visit, sent, _fault(message, visit, settings))


def _fault(message: Message, visit: str, settings: Settings) -> str:
    if message.type == "ADT" and message.event in _ADT and not visit:
        return f"no visit number in {settings.hl7_visit_field} or PID-18 (see the setting hl7_visit_field)"
    if message.type == "ADT" and message.event in MERGES and not merges(message, settings):
        return "MRG-1 names no patient to merge"
    # Times that place a stay, a result or a dose. Any other that cannot be read counts as absent.
    needed = {"PV1": (44, 45)} if message.type == "ADT" else {"OBR": (7,), "RXA": (3,)}
    try:
        for segment in message.segments:
            for field in needed.get(segment.name, ()):
                segment.check_time(field)
    except InputError as error:
        return str(error)
    return ""


def record_number(segment: Segment, field: int, settings: Settings) -> str:
    """Of a patient's identifiers, that of the configured authority, else the record number, else the first."""

    def rank(identifier: list[str]) -> tuple[bool, bool]:
        authority = identifier[3].partition(segment.syntax.subcomponent)[0]
        wanted = settings.hl7_patient_authority
        return not (wanted and wanted in (authority, identifier[4])), not re.fullmatch("MRN?", identifier[4])

    return min((parts for parts in segment.repetitions(field) if parts[0]), key=rank, default=[""])[0]


def merges(message: Message, settings: Settings) -> list[tuple[str, str]]:
    """Each retired record number, with the one that survives it."""
    pairs, survivor = [], ""
    for segment in message.segments if message.type == "ADT" and message.event in MERGES else ():
        if segment.name == "PID":
            survivor = record_number(segment, 3, settings) or segment.get(2)
        elif segment.name == "MRG" and (retired := record_number(segment, 1, settings) or segment.get(4)):
            pairs.append((retired, survivor))
    return pairs


def is_inpatient_class(patient_class: str, settings: Settings) -> bool:
    return patient_class in _INPATIENT_CLASSES or patient_class in map(str.upper, settings.inpatient_classes)


def is_admission(envelope: Envelope, settings: Settings) -> bool:
    """Whether a message shows an inpatient. Many sites also send A01 for visits, which their class gives away."""
    if is_inpatient_class(envelope.patient_class, settings):
        return envelope.adt != "A05"
    return envelope.adt in ("A01", "A06") and envelope.patient_class not in ("E", "O", "P", "R", "C", "N")
