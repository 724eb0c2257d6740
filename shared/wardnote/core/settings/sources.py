"""How tables, spreadsheets and notes are read."""

from pydantic import BaseModel


class SourceSettings(BaseModel):
    pass
