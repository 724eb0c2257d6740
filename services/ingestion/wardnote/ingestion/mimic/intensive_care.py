"""Intensive care: stays, organ support, lines, procedures, infusions and transfusions."""

import re

import polars as pl

from wardnote.core.asides import with_asides
from wardnote.core.log import Event, Kind
from wardnote.ingestion.medications import medication_event
from wardnote.ingestion.mimic.batch import SOMETIME, SOMEWHERE, Batch
from wardnote.ingestion.results import number_text
from wardnote.ingestion.terms import blood_product, is_carrier, is_plain_fluid, support_named

_DEVICES = ("Access Lines - Invasive", "GI/GU")
_CARE_ONLY = re.compile(r"Peripheral|Cultures|Communication")
_DRUGS = ("Medications", "Antibiotics", "Nutrition - Parenteral")
_INTAKE_ONLY = re.compile(r"intake|flush|free water|gastric meds", re.IGNORECASE)


def add_events(batch: Batch) -> None:
    stays = batch.of_stays(batch["icustays"], "intime")
    batch.add(stays, _stay, "first_careunit", time="intime", end="outtime")
    items = batch["d_items"].select("itemid", "label", "category").unique("itemid")

    def charted(table: str) -> pl.DataFrame:
        rows = batch.of_stays(batch[table].filter(pl.col("statusdescription").ne_missing("Rewritten")), "starttime")
        lasted = pl.col("endtime") - pl.col("starttime") > pl.duration(minutes=1)
        return rows.join(items, on="itemid", how="left", maintain_order="left").with_columns(
            pl.col("label").fill_null(pl.format("Item {}", "itemid")), ended=pl.when(lasted).then("endtime")
        )

    # Charting stops when the patient leaves the unit, which is not when a line comes out.
    left_in = pl.col("continueinnextdept").eq_missing("1")
    outlasts_unit = pl.col("category").is_in(_DEVICES) & (pl.col("endtime") >= pl.col("outtime")).fill_null(False)
    procedures = charted("procedureevents").join(
        stays.select("stay_id", "outtime").unique("stay_id"), on="stay_id", how="left", maintain_order="left"
    )
    procedures = procedures.with_columns(ended=pl.when(~(left_in | outlasts_unit)).then("ended"))
    batch.add(procedures, _procedure, "label", "category", "location", left_in, time="starttime", end="ended")
    inputs = charted("inputevents").filter(pl.col("ordercomponenttypedescription").ne_missing("Mixed solution"))
    amounts = (pl.col("amount").round_sig_figs(4), "amountuom", pl.col("rate").round_sig_figs(3), "rateuom")
    batch.add(inputs, _input, "label", "category", "ordercategoryname", *amounts, time="starttime", end="ended")


def _stay(unit: str) -> Event:
    return Event(SOMETIME, Kind.ICU_STAY, "Intensive care", unit or "Intensive care unit", SOMEWHERE, unit)


def _procedure(label: str, category: str, site: str, left_in: bool) -> Event:
    message, status = with_asides(label, site), "in_place" * left_in
    if support := support_named(label):
        return Event(SOMETIME, Kind.SUPPORT, "Organ support", message, SOMEWHERE, support.value, text=label)
    if category in _DEVICES:
        return Event(SOMETIME, Kind.DEVICE, "Line or tube", message, SOMEWHERE, label, text=site, status=status)
    if _CARE_ONLY.search(category) or label.startswith(("OR ", "CRRT Filter", "Nursing")):
        return Event(SOMETIME, Kind.OTHER, "Intensive care chart", message, SOMEWHERE, label)
    setting = "imaging" if "Imaging" in category else "bedside"
    return Event(SOMETIME, Kind.PROCEDURE, "Intensive care chart", message, SOMEWHERE, label, category=setting)


def _input(
    label: str, category: str, order: str, amount: float | None, unit: str, rate: float | None, rate_unit: str
) -> Event | None:
    quantity = f"{number_text(amount)} {unit}" if amount and unit != "dose" else ""
    if category.startswith("Blood Products") and (product := blood_product(label)):
        message = with_asides(f"{product} {quantity}".strip(), label if label != product else "")
        return Event(SOMETIME, Kind.TRANSFUSION, "Transfusion", message, SOMEWHERE, product, amount, unit=unit)
    is_intake = _INTAKE_ONLY.search(label) or is_carrier(label) or category.startswith("Nutrition")
    # Fluid that only keeps a line open is charted all day long; a bolus is a treatment.
    if category not in _DRUGS and (is_intake or is_plain_fluid(label) and "Bolus" not in order):
        return None
    return medication_event(
        Kind.MEDICATION_ADMINISTRATION, SOMETIME, SOMEWHERE, label,
        dose=f"{number_text(rate)} {rate_unit}" if rate else quantity,
        route="" if "Non IV" in order or "Oral" in order or not order else "IV",
        frequency="continuous" if rate else "",
        status="given" if amount or rate or amount is None else "not_given",
    )  # fmt: skip
