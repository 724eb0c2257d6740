"""Builds the logs of one batch of stays."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import polars as pl

from wardnote.core.errors import Failure, InputError, cause_of
from wardnote.core.log import Event, Header, Kind, Log, Outcome, Stay
from wardnote.core.settings import Settings
from wardnote.ingestion.mimic import emergency, hospital, intensive_care, laboratory, pharmacy
from wardnote.ingestion.mimic.batch import Batch
from wardnote.ingestion.mimic.notes import Notes
from wardnote.ingestion.mimic.schema import EXPECTED
from wardnote.ingestion.results import Precision
from wardnote.ingestion.terms import outcome_of, service_named, sex_of

Row = dict[str, Any]

_PLANNED = ("ELECTIVE", "SURGICAL SAME DAY ADMISSION")
_PRIOR_STAYS_WITHIN = timedelta(days=365)


def build_logs(
    tables: dict[str, pl.DataFrame], hadm_ids: list[int], present: set[str], settings: Settings
) -> Iterator[Log | Failure]:
    """The tables are worked through at once; each log is made when it is asked for."""
    if "admissions" not in present:
        tables = tables | _stays_from_summaries(tables)
    admissions = _admissions(tables)
    spans = admissions.filter(pl.col("hadm_id").is_in(hadm_ids)).select("subject_id", "hadm_id", "start", "finish")
    batch = Batch(tables, spans.unique("hadm_id"), settings.mimic_tables == "diary")
    for module in (emergency, hospital, laboratory, pharmacy, intensive_care):
        module.add_events(batch)
    if settings.mimic_tables == "all":
        laboratory.add_baselines(batch)
    notes = Notes(batch, settings)
    by_stay = admissions.rows_by_key("hadm_id", named=True, include_key=True)
    by_patient = admissions.rows_by_key("subject_id", named=True, include_key=True)
    faults = _faults(tables)
    absent = [f"The source holds no {what} (table {name})." for name, what in EXPECTED.items() if name not in present]
    events_of = batch.collected()

    def log_of(hadm_id: int) -> Log | Failure:
        try:
            row = _checked(by_stay[hadm_id], faults)
            others = [other for other in by_patient[row["subject_id"]] if other["hadm_id"] != hadm_id]
            stay = _stay(row)
            events = [*_admission_events(row, stay), *_prior_stays(row, others), *events_of(hadm_id)]
            events += notes.events(hadm_id, stay)
            warnings = [*absent, *_conflicts(row, stay, others)]
            return Log(stay=stay, events=events, header=Header(record_number=stay.patient_id), warnings=warnings)
        except Exception as error:  # One bad stay must not stop the rest.
            return Failure(str(hadm_id), cause_of(error))

    return map(log_of, hadm_ids)


def _stays_from_summaries(tables: dict[str, pl.DataFrame]) -> dict[str, pl.DataFrame]:
    """A summary gives the day of discharge, and the emergency visit ends at the admission."""
    visits = tables["edstays"].group_by("hadm_id").agg(admittime=pl.col("outtime").max())
    stays = tables["discharge"].sort("charttime").unique("hadm_id", keep="first").join(visits, on="hadm_id", how="left")
    discharged = pl.max_horizontal("charttime", "admittime")
    found = {
        "admissions": stays.select("subject_id", "hadm_id", "admittime", "source", dischtime=discharged),
        "patients": tables["edstays"].select("subject_id", "gender", "source"),
    }
    return {name: pl.concat([tables[name], rows], how="diagonal") for name, rows in found.items()}


def _admissions(tables: dict[str, pl.DataFrame]) -> pl.DataFrame:
    arrivals = tables["edstays"].group_by("hadm_id").agg(visit=pl.col("intime").min())
    services = tables["services"].sort("transfertime").group_by("hadm_id").agg(pl.col("curr_service").last())
    times = ("arrived", "admittime", "dischtime", "deathtime")
    return (
        tables["admissions"]
        .join(tables["patients"].unique("subject_id", keep="first"), on="subject_id", how="left", suffix="_patient")
        .join(arrivals, on="hadm_id", how="left")
        .join(services, on="hadm_id", how="left")
        .with_columns(pl.col(pl.String).str.strip_chars(), arrived=pl.min_horizontal("edregtime", "visit"))
        .with_columns(
            start=pl.min_horizontal(times),
            finish=pl.when(pl.coalesce("dischtime", "deathtime").is_null())
            .then(datetime.max)
            .otherwise(pl.max_horizontal(times)),
        )
        .sort("start", "hadm_id")
    )


def _faults(tables: dict[str, pl.DataFrame]) -> dict[tuple[int, int | None], str]:
    """By patient and stay; a faulty row that names no stay could belong to any of the patient's."""
    return {
        (row["subject_id"], row.get("hadm_id")): row["fault"]
        for rows in tables.values()
        if "fault" in rows.columns and rows["fault"].count()
        for row in rows.drop_nulls("fault").iter_rows(named=True)
    }


def _checked(rows: list[Row], faults: dict[tuple[int, int | None], str]) -> Row:
    row = rows[0]
    if fault := faults.get((row["subject_id"], row["hadm_id"])) or faults.get((row["subject_id"], None)):
        raise InputError(fault)
    if differing := [other["source"] for other in rows if other | {"source": ""} != row | {"source": ""}]:
        raise InputError(f"{row['source']} and {differing[0]} give different admissions under this id")
    if row["start"] is None:
        raise InputError(f"{row['source']}: the stay has no times")
    return row


def _died(row: Row) -> bool:
    flagged = str(row["hospital_expire_flag"]).casefold() in ("1", "1.0", "true", "yes")
    return bool(row["deathtime"] or flagged)


def _stay(row: Row) -> Stay:
    outcome = outcome_of(row["discharge_location"] or "") if row["dischtime"] else Outcome.IN_HOSPITAL
    has_age = row["anchor_age"] is not None and row["anchor_year"] is not None
    return Stay(
        str(row["hadm_id"]),
        str(row["subject_id"]),
        Outcome.DIED if _died(row) else outcome,
        # MIMIC gives the age in one chosen year, not at each admission.
        int(row["anchor_age"] + (row["admittime"] or row["start"]).year - row["anchor_year"]) if has_age else None,
        sex_of(row["gender"] or ""),
        row["language"] or "",
        row["arrived"],
        row["admittime"],
        row["dischtime"],
        row["deathtime"],
    )


def _admission_events(row: Row, stay: Stay) -> Iterator[Event]:
    source, admitted = row["source"], row["admittime"] or row["start"]
    kind, origin = row["admission_type"] or "", row["admission_location"] or ""
    parts = (kind, origin and f"from {origin}", row["insurance"] and f"insurance: {row['insurance']}")
    yield Event(
        admitted, Kind.ADMISSION, "Admission", ", ".join(filter(None, parts)) or "Admitted", source, kind,
        text=origin, status="elective" if kind.upper() in _PLANNED else "", in_diary=True,
        precision="minute" if row["admittime"] else "none",
    )  # fmt: skip
    age = f"{stay.age} y.o." if stay.age is not None else ""
    language = (
        f"{stay.language.title()} speaker."
        if stay.language.strip("?")
        else stay.language and "Language not recorded as English."
    )
    if person := " ".join(filter(None, (row["race"], row["gender"], row["marital_status"], age, language))):
        yield Event(admitted, Kind.PATIENT, "Patient Records", person, row["source_patient"] or source, in_diary=True)
    if row["edregtime"] and not row["visit"]:
        message = "Arrived at the emergency department"
        yield Event(row["edregtime"], Kind.ARRIVAL, "Arrival", message, source, end=row["edouttime"])
    destination = row["discharge_location"] or ""
    if stay.outcome == Outcome.DIED:
        time = stay.died or stay.discharged or admitted
        precision: Precision = "minute" if stay.died else "day"
        yield Event(time, Kind.DEATH, "Discharge", "DIED", source, precision=precision, in_diary=True)
    elif stay.discharged:
        message = destination or "Discharged"
        yield Event(stay.discharged, Kind.DISCHARGE, "Discharge", message, source, destination, in_diary=True)


def _prior_stays(row: Row, others: list[Row]) -> Iterator[Event]:
    for other in others:
        if other["admittime"] and row["start"] - _PRIOR_STAYS_WITHIN <= other["finish"] <= row["start"]:
            service = service_named(other["curr_service"] or "")
            message = f"Earlier hospital stay ({service})" if service else "Earlier hospital stay"
            time, end = other["admittime"], other["finish"]
            yield Event(time, Kind.PRIOR_STAY, "Earlier stay", message, other["source"], service, end=end)


def _conflicts(row: Row, stay: Stay, others: list[Row]) -> Iterator[str]:
    destination = outcome_of(row["discharge_location"] or "")
    if _died(row) and destination not in (Outcome.DIED, Outcome.UNKNOWN):
        yield f"The record holds both a death and a discharge to {row['discharge_location'].lower()}."
    if stay.outcome == Outcome.DIED and not _died(row):
        yield "The discharge location says that the patient died, but the record holds no other sign of a death."
    if row["dod"] and stay.outcome != Outcome.DIED and stay.end and row["dod"].date() < stay.end.date():
        yield f"The patient's date of death ({row['dod']:%Y-%m-%d}) is before this stay's discharge."
    if not row["source_patient"]:
        yield "The patient is not in the table of patients, so age and sex are unknown."
    for other in (other for other in others if other["admittime"]):
        name = f"Another stay of this patient ({other['hadm_id']})"
        if other["admittime"] < row["finish"] and (row["admittime"] or row["start"]) < other["finish"]:
            yield f"{name} overlaps this one."
        if _died(other) and (_died(row) or other["finish"] < row["finish"]):
            yield f"{name} records a death on {other['deathtime'] or other['start']:%Y-%m-%d}."
        elif _died(row) and other["finish"] > row["finish"]:
            yield f"{name} goes on after the death that this one records."
