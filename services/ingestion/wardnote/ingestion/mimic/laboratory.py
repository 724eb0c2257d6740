"""Laboratory results, earlier results as baselines, and microbiology."""

import re
from datetime import timedelta

import polars as pl
from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.ingestion.mimic.batch import SOMETIME, SOMEWHERE, Batch
from wardnote.ingestion.results import culture_event, lab_event, parse_number

_BLANK = "___"  # what de-identification leaves
_NOT_A_TEST = re.compile(r"\bhold\b|uhold|\bheld\b|^specimen type$", re.IGNORECASE)
# A result that is not a number is often the first sentence of the comment: "<0.01.  cTropnT > 0.10 suggests..."
_RESULT_IN_COMMENT = re.compile(r"\s*([^;]{1,24}?)\s*\*?\.(?:\s{2}|\s*$)")
_BASELINE_WITHIN = timedelta(days=365)
_RESULT = ("label", "fluid", "category", "value", "valuenum", "valueuom", "ref_range_lower", "ref_range_upper", "flag")
_SENSITIVITY = {"S": "sensitive", "R": "resistant", "I": "intermediate", "P": "pending"}


def add_events(batch: Batch) -> None:
    labs = _named(batch, batch.of_stays(batch["labevents"], "charttime"))
    batch.add(labs, _lab, *_RESULT, "comments", time="charttime", known="storetime")
    _add_cultures(batch)


def add_baselines(batch: Batch) -> None:
    blood = batch["d_labitems"].filter(pl.col("fluid") == "Blood", pl.col("category") != "Blood Gas")
    earlier = batch["labevents"].drop_nulls(["valuenum", "charttime"]).join(blood, on="itemid", how="semi")
    # Only tests that the stay repeats have anything to be a baseline for.
    repeated = batch.of_stays(earlier.select("subject_id", "hadm_id", "itemid", "charttime"), "charttime")
    wanted = (
        repeated.group_by("hadm_id", "itemid")
        .agg(first=pl.col("charttime").min())
        .join(batch.spans, on="hadm_id")
        .with_columns(before=pl.min_horizontal("start", "first"))
        .sort("before", "hadm_id", "itemid")
    )
    last = wanted.join_asof(
        earlier.drop("hadm_id").sort("charttime", maintain_order=True),
        left_on="before",
        right_on="charttime",
        by=["subject_id", "itemid"],
        tolerance=_BASELINE_WITHIN,
        allow_exact_matches=False,
        check_sortedness=False,
    ).drop_nulls("charttime")
    batch.add(_named(batch, last), _baseline, *_RESULT, time="charttime", known="storetime")


def _named(batch: Batch, labs: pl.DataFrame) -> pl.DataFrame:
    names = batch["d_labitems"].select("itemid", "label", "fluid", "category").unique("itemid")
    labs = labs.join(names, on="itemid", how="left", maintain_order="left")
    return labs.with_columns(pl.col("label").fill_null(pl.format("Test {}", "itemid")))


def _lab(
    label: str,
    fluid: str,
    category: str,
    text: str,
    value: float | None,
    unit: str,
    low: float | None,
    high: float | None,
    flag: str,
    comment: str = "",
) -> Event:
    text, comment = (part.strip() if part.strip() != _BLANK else "" for part in (text, comment))
    if _NOT_A_TEST.search(label):
        return Event(SOMETIME, Kind.OTHER, "Lab", f"{label} {text or comment}".strip(), SOMEWHERE)
    if value is not None and parse_number(text) != value:
        text = text.replace(",", ".")
        text = text if text.startswith(("<", ">")) or parse_number(text) == value else ""
    elif not text and (result := _RESULT_IN_COMMENT.match(comment)):
        text, comment = result[1], comment[result.end() :]
    event = lab_event(
        SOMETIME, SOMEWHERE, label.strip(), text,
        value=value, unit=unit.strip(), low=low, high=high, flag=flag, specimen=fluid, comment=comment,
    )  # fmt: skip
    return replace(event, category=category)


def _baseline(*result: str) -> Event:
    return replace(_lab(*result), kind=Kind.PRIOR_LAB, action="Earlier result")  # type: ignore[arg-type]


def _add_cultures(batch: Batch) -> None:
    by_day = pl.col("charttime").is_null()
    rows = batch["microbiologyevents"].with_columns(
        time=pl.coalesce("charttime", "chartdate"),
        final=pl.coalesce("storetime", pl.col("storedate") + pl.duration(hours=23, minutes=59)),
    )
    # The table has a row for each antibiotic that an organism was tested against.
    verdict = pl.col("interpretation").replace(_SENSITIVITY)
    tested = pl.concat_str(pl.col("ab_name").str.to_lowercase(), verdict, separator=" ")
    cultures = (
        batch.of_stays(rows, "time", by_day)
        .with_columns(tested=tested, by_day=by_day)
        .group_by("hadm_id", "micro_specimen_id", "test_name", "org_name", maintain_order=True)
        .agg(
            pl.first("time", "source", "spec_type_desc", "comments", "by_day"),
            pl.col("final").max(),
            pl.col("tested").unique(maintain_order=True).str.join(", "),
        )
    )
    columns = ("test_name", "spec_type_desc", "comments", "org_name", "tested", "micro_specimen_id", "by_day")
    batch.add(cultures, _culture, *columns, pl.col("final").is_null(), time="time", known="final")


def _culture(
    test: str, specimen: str, comment: str, organism: str, tested: str, group: str, by_day: bool, unreported: bool
) -> Event:
    report = "" if comment.strip() == _BLANK else " ".join(comment.split())
    status = "pending" if unreported and not comment and not organism else ""
    event = culture_event(
        SOMETIME, SOMEWHERE, test.strip(), specimen.strip(), report,
        organism=organism.strip(), susceptibilities=tested, group=group, status=status,
    )  # fmt: skip
    return replace(event, precision="day") if by_day else event
