"""Synthetic stays and events."""

from datetime import UTC, datetime

from wardnote.core.events import EventType, StayEvent
from wardnote.core.log import Log, Stay


def write_stays(path, count, patient="P"):
    rows = ["hadm_id,subject_id,timestamp,action,message"]
    for number in range(count):
        stay = f"S{number},{patient}{number}"
        rows += [
            f"{stay},2026-03-01 09:00,admission,Emergency admission",
            f"{stay},2026-03-01 10:00,lab,Potassium 6.{number % 10} mmol/L (high)",
            f"{stay},2026-03-04 15:00,discharge,Discharged home",
        ]
    path.write_text("\n".join(rows) + "\n")
    return path


def add_result(path, number=0):
    with path.open("a") as file:
        file.write(f"S{number},P{number},2026-03-04 08:00,lab,Creatinine 3.4 mg/dL (high)\n")


def event(kind="discharge", encounter_id="S0", minute=0, source="ehr", **fields):
    return StayEvent(source, encounter_id, EventType(kind), datetime(2026, 3, 4, 15, minute, tzinfo=UTC), **fields)


def event_fields(encounter_id="S0", **changes):
    return {
        "source": "ehr",
        "encounter_id": encounter_id,
        "type": "discharge",
        "time": "2026-03-04T15:00:00Z",
    } | changes


def bare_logs(count):
    return [Log(stay=Stay(f"B{number}", f"Q{number}"), events=[]) for number in range(count)]
