"""Moves, services, orders and billing codes."""

import polars as pl
from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.ingestion.mimic.batch import SOMETIME, SOMEWHERE, Batch
from wardnote.ingestion.results import parse_number
from wardnote.ingestion.terms import order_category, service_named

# Other tables tell these better.
_REPEATED_ORDERS = ("Medications", "Lab", "ADT orders")
_ROUTINE_ORDERS = ("General Care", "IV therapy", "Nutrition", "Blood Bank")
_ORDER_FIELDS = ("Code status", "Tubes & Drains type", "Indication")


def add_events(batch: Batch) -> None:
    transfers = batch["transfers"].filter(pl.col("careunit").str.to_lowercase() != "unknown")
    batch.add(batch.of_stays(transfers, "intime"), _transfer, "eventtype", "careunit", time="intime", end="outtime")
    batch.add(batch.of_stays(batch["services"], "transfertime"), _service, "curr_service", time="transfertime")
    _add_orders(batch)
    procedures = with_titles(batch.of_stays(batch["procedures_icd"], "chartdate"), batch["d_icd_procedures"])
    batch.add(procedures, _procedure, "long_title", "icd_code", "icd_version", "seq_num", time="chartdate")
    ends = batch.spans.select("hadm_id", coded=pl.when(pl.col("finish").dt.year() < 9999).then("finish"))
    diagnoses = with_titles(batch["diagnoses_icd"].join(ends, on="hadm_id"), batch["d_icd_diagnoses"])
    diagnoses = diagnoses.sort(pl.col("seq_num").cast(pl.Float64, strict=False), "source")
    batch.add(diagnoses, _billing_diagnosis, "long_title", "icd_code", "icd_version", "seq_num", time="coded")
    groups = batch["drgcodes"].join(ends, on="hadm_id", maintain_order="left")
    batch.add(groups, _diagnosis_group, "description", "drg_type", "drg_code", time="coded")


def with_titles(rows: pl.DataFrame, dictionary: pl.DataFrame) -> pl.DataFrame:
    key = ["icd_code", "icd_version"]
    rows = rows.with_columns(pl.col(key).str.strip_chars())
    titles = dictionary.select(*key, "long_title").join(rows, on=key, how="semi").unique(key)
    return rows.join(titles, on=key, how="left", maintain_order="left")


def _add_orders(batch: Batch) -> None:
    details = (
        batch["poe_detail"]
        .filter(pl.col("field_name").is_in(_ORDER_FIELDS))
        .group_by("poe_id")
        .agg(pl.col("field_name").first(), pl.col("field_value").str.strip_chars().str.join("; "))
    )
    orders = batch["poe"].filter(
        ~pl.col("order_type").is_in(_REPEATED_ORDERS), pl.col("transaction_type").ne_missing("D/C")
    )
    orders = batch.of_stays(orders, "ordertime").join(details, on="poe_id", how="left", maintain_order="left")
    batch.add(orders, _order, "order_type", "order_subtype", "field_name", "field_value", time="ordertime")


def _transfer(event_type: str, unit: str) -> Event:
    kind = Kind.OTHER if event_type == "ED" else Kind.TRANSFER
    return Event(SOMETIME, kind, event_type or "transfer", unit, SOMEWHERE, unit, in_diary=True)


def _service(code: str) -> Event:
    name = service_named(code)
    return Event(SOMETIME, Kind.SERVICE, "Service", name, SOMEWHERE, name)


def _order(order_type: str, subtype: str, field: str, value: str) -> Event:
    message = " ".join(dict.fromkeys(filter(None, (subtype, field, value)))) or order_type
    if field == "Code status":
        return Event(SOMETIME, Kind.CODE_STATUS, order_type, message, SOMEWHERE, value, in_diary=True)
    # Booking a follow-up visit is filed under consults, and is none.
    category = "" if "Followup" in subtype else order_category(f"{order_type} {subtype}")
    in_diary = order_type not in _ROUTINE_ORDERS
    name = subtype or order_type
    return Event(
        SOMETIME, Kind.ORDER, order_type, message, SOMEWHERE, name, text=value, category=category, in_diary=in_diary
    )


def coded(kind: Kind, action: str, title: str, code: str, version: str, rank: str) -> Event:
    system = f"ICD{version}{'PCS' if kind == Kind.PROCEDURE else 'CM'}"
    title = title or f"ICD-{version} code {code}"
    return Event(SOMETIME, kind, action, title, SOMEWHERE, title, parse_number(rank), code=f"{system}:{code}")


def _procedure(title: str, code: str, version: str, rank: str) -> Event:
    return replace(coded(Kind.PROCEDURE, "Procedure", title, code, version, rank), precision="day", in_diary=True)


def _billing_diagnosis(title: str, code: str, version: str, rank: str) -> Event:
    event = coded(Kind.DIAGNOSIS, "Billing diagnosis", title, code, version, rank)
    return replace(event, status="billing", precision="none")


def _diagnosis_group(description: str, scheme: str, code: str) -> Event:
    name = description or f"DRG {code}"
    return Event(
        SOMETIME, Kind.DRG, "DRG Code", name, SOMEWHERE, name, code=f"{scheme}:{code}", precision="none", in_diary=True
    )
