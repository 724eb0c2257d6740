"""The note tables: radiology reports, and discharge summaries cut into sections (thesis 3.4.3)."""

from collections.abc import Iterator

import polars as pl
from msgspec.structs import replace

from wardnote.core.log import Event, Stay
from wardnote.core.settings import Settings
from wardnote.ingestion.diary_entries import belongs_in_diary
from wardnote.ingestion.mimic.batch import Batch
from wardnote.ingestion.notes import UNDATED, check_length, note_events, placed_in_stay

_SUMMARY_TYPES = ("DS", "AD")
_TITLES = {"DS": "Discharge summary", "AD": "Discharge summary addendum", "AR": "Radiology addendum"}


class Notes:
    def __init__(self, batch: Batch, settings: Settings) -> None:
        rows = batch.of_stays(pl.concat([batch["discharge"], batch["radiology"]]).drop_nulls("text"), "charttime")
        self._rows = rows.rows_by_key("hadm_id", named=True)
        self._settings = settings

    def events(self, hadm_id: int, stay: Stay) -> Iterator[Event]:
        for row in self._rows.get(hadm_id, []):
            check_length(row["text"], row["source"], self._settings)
            is_summary = row["note_type"] in _SUMMARY_TYPES
            time = row["charttime"] or row["storetime"] or stay.end or stay.admitted or UNDATED
            events = note_events(
                row["text"],
                time,
                row["source"],
                title=_TITLES.get(row["note_type"], "Radiology"),
                group=row["note_id"] or "",
                known=row["storetime"] or (max(time, stay.end or time) if is_summary else None),
            )
            for event in placed_in_stay(events, stay) if is_summary else events:
                yield replace(event, in_diary=belongs_in_diary(event))
