"""Medication orders, and the doses that the nurses' record (eMAR) holds."""

import re

import polars as pl
from msgspec.structs import replace

from wardnote.core.asides import with_asides
from wardnote.core.log import Event, Kind
from wardnote.ingestion.medications import medication_event
from wardnote.ingestion.mimic.batch import SOMETIME, SOMEWHERE, Batch
from wardnote.ingestion.results import number_text, parse_number
from wardnote.ingestion.terms import dose_status, is_carrier

_STOPPED = re.compile(r"\s*(Delayed )?Stopped", re.IGNORECASE)


def add_events(batch: Batch) -> None:
    orders = batch.of_stays(batch["prescriptions"], "starttime").drop_nulls("drug")
    schedules = batch["pharmacy"].select("pharmacy_id", "frequency", "disp_sched", "sliding_scale")
    is_base = pl.col("drug_type").eq_missing("BASE")
    orders = orders.join(schedules.unique("pharmacy_id"), on="pharmacy_id", how="left", maintain_order="left")
    orders = orders.with_columns(
        base=is_base, carries=is_base & (~is_base).any().over("pharmacy_id") & pl.col("pharmacy_id").is_not_null()
    )
    columns = ("drug", "prod_strength", "dose_val_rx", "dose_unit_rx", "route", "frequency", "disp_sched")
    batch.add(orders, _order, *columns, "sliding_scale", "base", "carries", time="starttime", end="stoptime")
    if batch["emar"].height:
        _add_doses(batch, orders)


def _order(
    drug: str,
    strength: str,
    amount: str,
    unit: str,
    route: str,
    frequency: str,
    schedule: str,
    sliding_scale: str,
    is_base: bool,
    carries_a_drug: bool,
) -> Event:
    dose = f"{amount} {unit}".strip() if amount not in ("", "0") else ""
    scale = "sliding scale" * (sliding_scale == "Y")
    line = " ".join(f"{drug} {strength} {route} {frequency} {schedule} {scale}".split())
    message = with_asides(line, dose and f"dose {dose}")
    if carries_a_drug or is_base and is_carrier(drug):
        return Event(SOMETIME, Kind.OTHER, "Carrier", message, SOMEWHERE)
    event = medication_event(
        Kind.MEDICATION_ORDER, SOMETIME, SOMEWHERE, drug, dose=dose, route=route, frequency=frequency
    )
    return replace(event, message=message, detail=scale, in_diary=not is_base)


def _add_doses(batch: Batch, orders: pl.DataFrame) -> None:
    # A dose of two tablets is two rows.
    given = pl.col("dose_given").cast(pl.Float64, strict=False)
    texts = ("dose_given_unit", "infusion_rate", "infusion_rate_unit", "route")
    details = (
        batch["emar_detail"]
        .group_by("emar_id")
        .agg(
            *(pl.col(name).first(ignore_nulls=True) for name in texts),
            given=given.sum(),
            adds_up=(given.count() > 0)
            & (given.count() == pl.col("dose_given").count())
            & (pl.col("dose_given_unit").min() == pl.col("dose_given_unit").max()),
        )
    )
    ordered = orders.sort("base", maintain_order=True).unique("pharmacy_id", keep="first")
    doses = (
        batch.of_stays(batch["emar"], "charttime")
        .join(details, on="emar_id", how="left", maintain_order="left")
        .join(ordered.select("pharmacy_id", "drug", by="route"), on="pharmacy_id", how="left", maintain_order="left")
    )
    columns = (
        pl.coalesce("medication", "drug"),
        "event_txt",
        pl.when("adds_up").then("given"),
        "dose_given_unit",
        pl.concat_str("infusion_rate", "infusion_rate_unit", separator=" "),
        pl.coalesce("route", "by"),
    )
    batch.add(doses, _dose, *columns, time="charttime", known="storetime")


def _dose(drug: str, entry: str, amount: float | None, unit: str, rate: str, route: str) -> Event | None:
    if not drug:
        return None
    status = dose_status(entry)
    if not status:
        message, status = with_asides(drug, entry.strip()), "stopped" if _STOPPED.match(entry) else ""
        return Event(SOMETIME, Kind.OTHER, "Medication record", message, SOMEWHERE, drug, status=status, route=route)
    rate = rate if parse_number(rate.partition(" ")[0]) else ""
    if amount == 0 and not rate:
        status = "not_given"
    dose = rate or (f"{number_text(amount)} {unit}" if amount else "")
    return medication_event(
        Kind.MEDICATION_ADMINISTRATION, SOMETIME, SOMEWHERE, drug,
        dose=dose, route=route, frequency="continuous" if rate else "", status=status,
    )  # fmt: skip
