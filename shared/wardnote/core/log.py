"""The log: one stay as time-ordered events. Every reader ends here, and no later stage knows a source's schema.

Times are naive and on the hospital's own clock, so that a date in a draft is the date on the ward.
"""

from datetime import datetime
from enum import StrEnum
from typing import Literal

import msgspec

from wardnote.core.artifact import Artifact


class Kind(StrEnum):
    """What an event is. Each comment lists the typed fields that the kind uses."""

    PATIENT = "patient"  # the row that age, sex and language come from
    ARRIVAL = "arrival"  # at the emergency department; name: transport; end
    COMPLAINT = "complaint"  # name: the presenting complaint or reason for the stay, as recorded
    ADMISSION = "admission"  # name: its type, as recorded; status: "elective" if planned; text: where from
    TRANSFER = "transfer"  # name: the ward; end
    ICU_STAY = "icu_stay"  # name: the unit; end
    SERVICE = "service"  # name: the specialty in words, such as "Cardiac surgery"
    DISCHARGE = "discharge"  # name: the destination, as recorded
    DEATH = "death"
    PRIOR_STAY = "prior_stay"  # time and end of an earlier stay; name: its specialty, if known
    VITAL = "vital"  # one measurement; name: a `Vital` where one fits; value, unit
    LAB = "lab"  # name, code, value, text (the result as written, such as "<0.01"), unit, low, high, flag, specimen
    PRIOR_LAB = "prior_lab"  # as LAB: the last result before this stay, for use as a baseline
    # One for each specimen, test and organism. name: the test; specimen; group: the specimen's id;
    # flag: "positive", "negative" or ""; text: the organism, or else the report; detail: susceptibilities.
    CULTURE = "culture"
    # Not a drug. name; text: its details; category: "imaging", "cardiology", "consult", "transfusion",
    # "oxygen", "dialysis", "diet", "lab" or "".
    ORDER = "order"
    CODE_STATUS = "code_status"  # name: the order, as recorded
    # The five medication kinds use name, code, dose (with its unit), route, frequency, as_needed and end;
    # category is the source's drug class, or "fluid" for a plain intravenous fluid. Carriers are OTHER.
    HOME_MEDICATION = "home_medication"
    # status: "cancelled" if it never ran, as when it stops before it starts; "stopped" if it ended at an unknown time.
    MEDICATION_ORDER = "medication_order"
    MEDICATION_DISPENSE = "medication_dispense"
    MEDICATION_ADMINISTRATION = "medication_administration"  # status: "given" or "not_given"
    # text: the whole line; status: "new", "changed", "stopped" or "". "unsorted" is any line, even a heading, of a
    # list whose layout was not understood.
    DISCHARGE_MEDICATION = "discharge_medication"
    TRANSFUSION = "transfusion"  # given, not only ordered; name: the product; value, unit
    SUPPORT = "support"  # name: a `Support`; text: the source's own name; end. Pressors are administrations.
    PROCEDURE = "procedure"  # name, code; category: "bedside" or "imaging" for those charted in intensive care
    DEVICE = "device"  # a line, tube or drain; name; end: when it came out; status: "in_place" if recorded as left in
    # name, code; value: its rank; status: "emergency", "admission", "active", "discharge", "history" or "billing".
    DIAGNOSIS = "diagnosis"
    DRG = "drg"  # name, code
    ALLERGY = "allergy"  # name; text: the reaction; status: "none" where the record says there are none
    APPOINTMENT = "appointment"  # time: when it was booked; name; end: when it takes place
    # One for each top-level section. message: its text; name: the note's type, such as "progress" or "radiology";
    # category: the section's canonical name, or ""; text: its heading; group: the note's id; detail: the note's title.
    NOTE = "note"
    OTHER = "other"  # with status "stopped": the infusion of the drug in `name` was taken down


class Vital(StrEnum):
    HEART_RATE = "heart rate"
    RESPIRATORY_RATE = "respiratory rate"
    TEMPERATURE = "temperature"
    OXYGEN_SATURATION = "oxygen saturation"
    SYSTOLIC = "systolic blood pressure"
    DIASTOLIC = "diastolic blood pressure"
    WEIGHT = "weight"


class Support(StrEnum):
    INVASIVE_VENTILATION = "invasive ventilation"
    NON_INVASIVE_VENTILATION = "non-invasive ventilation"
    DIALYSIS = "dialysis"
    CONTINUOUS_DIALYSIS = "continuous dialysis"
    CIRCULATORY = "mechanical circulatory support"


class Outcome(StrEnum):
    HOME = "home"
    FACILITY = "facility"
    HOSPICE = "hospice"
    AGAINST_ADVICE = "against_advice"
    DIED = "died"
    IN_HOSPITAL = "in_hospital"
    UNKNOWN = "unknown"


class Event(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    time: datetime
    kind: Kind
    action: str
    message: str  # readable by itself, and holding every value that a sentence may take from this event
    source: str  # the file, relative to its source, and the line (the header is line 1): "hosp/labevents.csv.gz:48121"
    name: str = ""
    value: float | None = None
    text: str = ""
    unit: str = ""
    low: float | None = None
    high: float | None = None
    flag: str = ""
    specimen: str = ""
    status: str = ""  # for LAB, CULTURE and NOTE: "pending" or "preliminary" until final, then ""
    known: datetime | None = None  # when the record first held it; None means at `time`
    end: datetime | None = None
    code: str = ""  # "SYSTEM:code", with SYSTEM among ICD9CM, ICD10CM, ICD9PCS, ICD10PCS, LOINC, SNOMED, RXNORM, CPT
    dose: str = ""
    route: str = ""
    frequency: str = ""
    as_needed: bool = False
    category: str = ""
    group: str = ""
    detail: str = ""
    precision: Literal["minute", "day", "none"] = "minute"  # "none": undated, so `time` only gives the order
    in_diary: bool = False  # from one of the thesis's tables


class Header(msgspec.Struct, frozen=True):
    """Who the patient is. Shown to the clinician, and never put in a prompt."""

    name: str = ""
    record_number: str = ""
    birth_date: str = ""
    ward: str = ""
    clinician: str = ""


class Stay(msgspec.Struct, frozen=True):
    encounter_id: str
    patient_id: str
    outcome: Outcome = Outcome.UNKNOWN
    age: int | None = None  # in years, at admission
    sex: Literal["female", "male", ""] = ""
    language: str = ""  # as recorded
    arrived: datetime | None = None  # at the emergency department
    admitted: datetime | None = None
    discharged: datetime | None = None
    died: datetime | None = None

    @property
    def start(self) -> datetime | None:
        return min(filter(None, (self.arrived, self.admitted)), default=None)

    @property
    def end(self) -> datetime | None:
        return max(filter(None, (self.discharged, self.died)), default=None)


class Log(Artifact, frozen=True, kw_only=True):
    stay: Stay
    events: list[Event]
    header: Header = Header()
    warnings: list[str] = []
    as_of: datetime | None = None
    # A past summary's hospital_course and discharge_instructions: targets for training, never evidence.
    references: dict[str, str] = {}
