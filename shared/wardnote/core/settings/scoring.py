"""How sentences are verified."""

from typing import Literal

from pydantic import BaseModel, Field


class ScoringSettings(BaseModel):
    # Who decides whether the record says what a sentence says in other words.
    judge: Literal["entailment", "writer", "none"] = "entailment"
    entailment_model: str = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
    entailment_threshold: float = Field(0.9, gt=0, le=1)
    # Lower for anyone's text, which strays further from the record's words than a draft may.
    verify_threshold: float = Field(0.75, gt=0, le=1)
    max_verify_characters: int = Field(100_000, gt=0)
