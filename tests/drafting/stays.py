"""Small invented stays, drafted without a reader or a model."""

import csv
from datetime import datetime, timedelta

from msgspec.structs import replace

from wardnote.core.decisions import Decisions
from wardnote.core.log import Event, Kind, Log, Outcome, Stay
from wardnote.core.settings import load_settings
from wardnote.generation.stage import generate
from wardnote.scoring.stage import gate
from wardnote.source_document.stage import build_source_document

ADMITTED = datetime(2026, 3, 2, 9)
DISCHARGED = datetime(2026, 3, 7, 15)


def at(hours):
    return ADMITTED + timedelta(hours=hours)


def event(kind, name, hours=1, **fields):
    return Event(at(hours), kind, kind.value, fields.pop("message", name), f"invented:{name}:{hours}", name, **fields)


def lab(name, value, unit, hours, low=None, high=None):
    fields = {"value": value, "text": str(value), "unit": unit, "low": low, "high": high}
    return event(Kind.LAB, name, hours, message=f"{name} {value} {unit}", **fields)


def order(name, hours=1, **fields):
    return event(Kind.MEDICATION_ORDER, name, hours, **fields)


def dose(name, hours=2, **fields):
    return event(Kind.MEDICATION_ADMINISTRATION, name, hours, **({"status": "given"} | fields))


def diagnosis(name, code, rank, status="billing"):
    return event(Kind.DIAGNOSIS, name, 100, code=code and f"ICD10CM:{code}", value=rank, status=status)


def note(text, hours=3, section="assessment_and_plan"):
    return event(Kind.NOTE, "progress", hours, message=text, category=section, group=f"note {hours}")


def draft_of(*events, outcome=Outcome.HOME, decisions=Decisions(), model_text=None, arrived=None, **settings):  # noqa: B008
    stay = Stay("1", "1", outcome, 60, "male", arrived=arrived, admitted=ADMITTED, discharged=DISCHARGED)
    frame = [
        event(Kind.ADMISSION, "Urgent", 0),
        Event(DISCHARGED, Kind.DISCHARGE, "Discharge", outcome, "invented:end"),
    ]
    log = Log(stay=stay, events=sorted([*frame, *events], key=lambda each: each.time))
    settings = load_settings(writer="record", **settings)
    (candidate,) = generate([build_source_document(log, decisions, settings)], None, settings)
    worded = [replace(each, model_text=(model_text or {}).get(each.heading)) for each in candidate.paragraphs]
    return gate(replace(candidate, paragraphs=worded), log, settings)


def course_of(*events, **options):
    return draft_of(*events, **options).sections.hospital_course.text


def instructions_of(*events, **options):
    return draft_of(*events, **options).sections.discharge_instructions.text


def write_log(folder, rows):
    """A five-column log of one stay, from rows of a day, an action and a message."""
    with (folder / "log.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["hadm_id", "subject_id", "timestamp", "action", "message"])
        writer.writerows([1, 1, f"{day} 08:00", *row] for day, *row in rows)
    return folder / "log.csv"
