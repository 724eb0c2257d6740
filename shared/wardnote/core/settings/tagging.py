"""Which tagger finds decisions in notes."""

from pathlib import Path

from pydantic import BaseModel, PositiveInt


class TaggingSettings(BaseModel):
    tagger: Path | None = None  # a folder written by `wardnote train tagger`; None is the one that ships
    tagger_threads: PositiveInt | None = None  # None is one for each core, up to 8
