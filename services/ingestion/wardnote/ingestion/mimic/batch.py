"""The tables of some stays, and the one way in which their rows become events."""

from collections.abc import Callable
from datetime import datetime
from typing import cast

import polars as pl
from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.ingestion.diary_entries import result_state

# Stands for the time and the source in a model event, which each row then fills in.
SOMETIME = datetime.min
SOMEWHERE = ""

_RESULTS = (Kind.LAB, Kind.CULTURE)
_NO_TIME = pl.lit(None, pl.Datetime("us"))


class Batch:
    def __init__(self, tables: dict[str, pl.DataFrame], spans: pl.DataFrame, diary_only: bool) -> None:
        """`spans` holds subject_id, hadm_id, start and finish of each stay to be built."""
        self.tables = tables
        self.spans = spans
        self._diary_only = diary_only
        self._models: list[Event | None] = []
        self._rows: list[pl.DataFrame] = []

    def __getitem__(self, table: str) -> pl.DataFrame:
        return self.tables[table]

    def of_stays(self, rows: pl.DataFrame, time: str, by_day: pl.Expr | None = None) -> pl.DataFrame:
        """The rows that name one of the stays, and those that name none but fall within one of the patient's."""
        named = rows.join(self.spans, on=["subject_id", "hadm_id"], how="semi", maintain_order="left")
        if not rows["hadm_id"].null_count():
            return named
        start = pl.col("start")
        if by_day is not None:
            start = pl.when(by_day).then(start.dt.truncate("1d")).otherwise(start)
        unnamed = (
            rows.lazy()
            .filter(pl.col("hadm_id").is_null())
            .drop("hadm_id")
            .join(self.spans.lazy(), on="subject_id", maintain_order="left")
            .filter(pl.col(time).is_between(start, "finish"))
            .select(rows.columns)
        )
        return pl.concat([named, unnamed.collect()])

    def add(
        self,
        rows: pl.DataFrame,
        build: Callable[..., Event | None],
        *columns: str | pl.Expr,
        time: str,
        known: str | None = None,
        end: str | None = None,
    ) -> None:
        """An event for each row. `build` runs once for each distinct set of values, which repeat a great deal."""
        if rows.is_empty():
            return
        keys = [f"_{position}" for position in range(len(columns))]
        values = rows.select(
            (pl.col(column) if isinstance(column, str) else column).alias(key)
            for column, key in zip(columns, keys, strict=True)
        ).with_columns(pl.col(pl.String).fill_null(""))
        model = values.with_row_index().select(pl.col("index").first().over(keys).rank("dense") - 1).to_series()
        models = [build(*row) for row in values.filter(model.is_first_distinct()).iter_rows()]
        if rows[time].null_count():
            # An undated row is kept, at the start of its stay.
            model = model + rows[time].is_null().cast(pl.UInt32) * len(models)
            models += [event and replace(event, precision="none") for event in models]
            starts = rows.select("hadm_id").join(self.spans, on="hadm_id", how="left", maintain_order="left")
            rows = rows.with_columns(pl.col(time).fill_null(starts["start"]))
        if self._diary_only:
            models = [event if event and (event.in_diary or event.kind in _RESULTS) else None for event in models]
        placed = rows.select(
            "hadm_id",
            model=model + len(self._models),
            time=time,
            source="source",
            known=pl.when(pl.col(known) > pl.col(time)).then(known) if known else _NO_TIME,
            end=end if end and not self._diary_only else _NO_TIME,
        )
        self._models += models
        placed = placed.filter(pl.Series([event is not None for event in models]).gather(model))
        is_of_labs = any(event and event.kind == Kind.LAB for event in models)
        self._rows.append(self._without_steady_results(placed) if self._diary_only and is_of_labs else placed)

    def _without_steady_results(self, rows: pl.DataFrame) -> pl.DataFrame:
        """Most results leave their test's state as it was, so cannot enter a diary, and are not worth making."""
        states = [event and result_state(event) or (None, False) for event in self._models]
        names, flagged = pl.DataFrame(states, schema={"test": pl.String, "state": pl.Boolean}, orient="row")
        rows = rows.with_columns(test=names.rank("dense").gather(rows["model"]), flagged=flagged.gather(rows["model"]))
        rows = rows.drop_nulls("test").sort("time", maintain_order=True)
        before = pl.col("flagged").shift(fill_value=False).over("hadm_id", "test")
        return rows.filter(pl.col("flagged") != before).drop("test", "flagged")

    def collected(self) -> Callable[[int], list[Event]]:
        """What gives each stay's events, once all have been added."""
        if not self._rows:
            return lambda _: []
        rows = pl.concat(self._rows).sort("hadm_id", "time", maintain_order=True).rechunk()
        runs = rows["hadm_id"].rle().struct.unnest().with_columns(first=pl.col("len").cum_sum() - pl.col("len"))
        slices = {stay: (first, count) for count, stay, first in runs.iter_rows()}
        rows, models = rows.drop("hadm_id"), cast(list[Event], self._models)

        def events(hadm_id: int) -> list[Event]:
            columns = (column.to_list() for column in rows.slice(*slices.get(hadm_id, (0, 0))))
            return [
                replace(models[model], time=time, source=source, known=known, end=end)
                for model, time, source, known, end in zip(*columns, strict=True)
            ]

        return events
