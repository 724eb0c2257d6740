"""How tables, spreadsheets and notes are read."""

from typing import Literal

from pydantic import BaseModel, PositiveFloat, PositiveInt


class SourceSettings(BaseModel):
    date_order: Literal["dmy", "mdy"] | None = None  # None: taken from the file, which is refused if it cannot tell
    decimal_mark: Literal["point", "comma"] | None = None  # likewise
    mimic_tables: Literal["all", "diary"] = "all"
    max_document_mb: PositiveFloat = 256
    max_expanded_gb: PositiveFloat = 64
    max_compression_ratio: PositiveInt = 200
    max_source_files: PositiveInt = 1_000_000
    max_note_characters: PositiveInt = 2_000_000
