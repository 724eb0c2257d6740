"""The emergency department's tables."""

import polars as pl
from msgspec.structs import replace

from wardnote.core.asides import with_asides
from wardnote.core.log import Event, Kind, Vital
from wardnote.ingestion.medications import medication_event
from wardnote.ingestion.mimic.batch import SOMETIME, SOMEWHERE, Batch
from wardnote.ingestion.mimic.hospital import coded, with_titles
from wardnote.ingestion.results import number_text, parse_number, vital_events
from wardnote.ingestion.terms import pattern

_VITALS = {
    "heartrate": (Vital.HEART_RATE, "/min"),
    "resprate": (Vital.RESPIRATORY_RATE, "/min"),
    "temperature": (Vital.TEMPERATURE, "°F"),
    "o2sat": (Vital.OXYGEN_SATURATION, "%"),
    "sbp": (Vital.SYSTOLIC, "mmHg"),
    "dbp": (Vital.DIASTOLIC, "mmHg"),
}
# The column is in Fahrenheit, but some temperatures were charted in Celsius.
_CELSIUS = (25, 45)


def add_events(batch: Batch) -> None:
    visits = batch.of_stays(batch["edstays"], "intime")
    if visits.is_empty():
        return
    batch.add(visits, _arrival, "arrival_transport", time="intime", end="outtime")

    def rows_of(table: str) -> pl.DataFrame:
        times = visits.select("stay_id", "hadm_id", "intime", "outtime")
        return batch[table].join(times, on="stay_id", maintain_order="left")

    triage = rows_of("triage")
    batch.add(triage.drop_nulls("chiefcomplaint"), _complaint, "chiefcomplaint", time="intime")
    for rows, time in ((triage, "intime"), (rows_of("vitalsign"), "charttime")):
        measured = rows.unpivot(list(_VITALS), index=["hadm_id", "source", time]).drop_nulls("value")
        batch.add(measured, _vital, "variable", "value", time=time)
    diagnoses = with_titles(rows_of("diagnosis"), batch["d_icd_diagnoses"]).sort("seq_num", "source")
    batch.add(diagnoses, _diagnosis, "long_title", "icd_title", "icd_code", "icd_version", "seq_num", time="outtime")
    # Both tables repeat a drug for each of its codes or classes.
    home = rows_of("medrecon").group_by("hadm_id", "name", maintain_order=True)
    classes = pl.col("etcdescription").unique(maintain_order=True).str.join("; ")
    listed = home.agg(pl.first("charttime", "source"), classes).drop_nulls("name")
    batch.add(listed, _home_medication, "name", "etcdescription", time="charttime")
    dispensed = rows_of("pyxis").unique(["hadm_id", "charttime", "name"], keep="first", maintain_order=True)
    batch.add(dispensed.drop_nulls("name"), _dispense, "name", time="charttime")


def _arrival(transport: str) -> Event:
    transport = "" if transport in ("UNKNOWN", "OTHER") else transport
    message = with_asides("Arrived at the emergency department", transport)
    return Event(SOMETIME, Kind.ARRIVAL, "Arrival", message, SOMEWHERE, transport)


def _complaint(text: str) -> Event:
    return Event(SOMETIME, Kind.COMPLAINT, "Chief complaint", text, SOMEWHERE, text)


def _vital(column: str, text: str) -> Event:
    name, unit = _VITALS[column]
    value = parse_number(text.replace(",", "."))
    if value is not None and name == Vital.TEMPERATURE and _CELSIUS[0] < value < _CELSIUS[1]:
        unit = "°C"
    return vital_events(SOMETIME, SOMEWHERE, name, text if value is None else number_text(value), unit)[0]


def _diagnosis(long_title: str, title: str, code: str, version: str, rank: str) -> Event:
    """The department's own titles are clipped ("ACUTE RESP FAILURE"), so the dictionary's come first."""
    event = coded(Kind.DIAGNOSIS, "Emergency diagnosis", long_title or title, code, version, rank)
    clipped = title if title.casefold() != event.name.casefold() else ""
    return replace(event, status="emergency", message=with_asides(event.message, clipped))


def _home_medication(name: str, classes: str) -> Event:
    if pattern("none_listed").search(name):
        return Event(SOMETIME, Kind.OTHER, "Medrecon", name, SOMEWHERE, in_diary=True)
    event = medication_event(Kind.HOME_MEDICATION, SOMETIME, SOMEWHERE, name.lstrip("*"), category=classes)
    return replace(event, in_diary=True)


def _dispense(name: str) -> Event:
    return medication_event(Kind.MEDICATION_DISPENSE, SOMETIME, SOMEWHERE, name)
