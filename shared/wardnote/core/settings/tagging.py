"""Which tagger finds decisions in notes."""

from pydantic import BaseModel


class TaggingSettings(BaseModel):
    pass
