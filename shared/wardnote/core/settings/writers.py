"""Which model words the drafts, and where it runs."""

from typing import Literal

from pydantic import BaseModel, HttpUrl, NonNegativeInt, PositiveFloat, PositiveInt, SecretStr


class WriterSettings(BaseModel):
    writer: Literal["local", "record", "tgi", "openai"] = "local"
    model: str | None = None
    adapters: dict[str, str] = {}  # a peft folder for `local`; for a server, the name under which it loaded one
    context_tokens: PositiveInt | None = None  # instead of what the model or its server states
    remembered_paragraphs: NonNegativeInt = 20_000

    engine: Literal["auto", "transformers"] = "auto"
    four_bit: bool = False  # the base in NF4, as adapters are trained
    writer_threads: PositiveInt | None = None
    gpu_batch: PositiveInt = 32

    writer_url: HttpUrl | None = None
    writer_api_key: SecretStr | None = None
    writer_chat: bool = True  # False for a served model that has no chat template
    writer_concurrency: PositiveInt = 8
    writer_timeout: PositiveFloat = 300  # seconds for one answer
    writer_attempts: PositiveInt = 4
