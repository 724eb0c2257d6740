"""Which model words the drafts, and where it runs."""

from typing import Literal

from pydantic import BaseModel


class WriterSettings(BaseModel):
    writer: Literal["local", "record", "tgi", "openai"] = "local"
    model: str | None = None
    adapters: dict[str, str] = {}
