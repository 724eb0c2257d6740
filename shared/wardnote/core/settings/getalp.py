"""The getalp strategy, and the models behind the metrics."""

from pathlib import Path

from pydantic import BaseModel, PositiveInt


class GetalpSettings(BaseModel):
    getalp_prompts: Path | None = None
    getalp_max_tokens: PositiveInt = 15_000  # prompt and answer together
    getalp_answer_tokens: PositiveInt = 1_000
    bertscore_model: str = "distilbert/distilbert-base-uncased"
    alignscore_checkpoint: Path | None = None
    alignscore_encoder: str = "FacebookAI/roberta-base"
    quickumls_index: Path | None = None
