"""How sentences are verified."""

from pydantic import BaseModel


class ScoringSettings(BaseModel):
    pass
