"""Where the queues and the object store are, and how workers behave."""

from typing import Annotated

from pydantic import BaseModel, Field, FilePath, PositiveFloat, PositiveInt, SecretStr, StringConstraints

Port = Annotated[int, Field(ge=1, le=65535)]
SourceName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$")]
HttpUrl = Annotated[str, StringConstraints(pattern=r"^https?://[^/]")]


class ServiceSettings(BaseModel):
    # Unset, these four are what `wardnote up` left in the home folder.
    redis_url: Annotated[str, StringConstraints(pattern=r"^rediss?://")] | None = Field(None, repr=False)
    s3_url: HttpUrl | None = None
    s3_access_key: str | None = None
    s3_secret_key: SecretStr | None = None
    s3_bucket: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]{1,61}[a-z0-9]$")] = "wardnote"
    s3_region: str = "us-east-1"
    tls_ca_file: FilePath | None = None

    # A name that events may use, and its files and folders, or the address of one FHIR server.
    sources: dict[SourceName, Annotated[list[str], Field(min_length=1)]] = {}

    http_host: str = "127.0.0.1"
    http_port: Port = 8080
    worker_port: Port | None = None
    event_token: SecretStr | None = None
    metrics_token: SecretStr | None = None
    webhook_url: HttpUrl | None = None
    webhook_secret: SecretStr | None = None

    batch_stays: PositiveInt = 8
    generation_batch_stays: PositiveInt = 4
    backfill_window: PositiveInt = 5000
    lease_seconds: PositiveFloat = 15
    deadline_seconds: PositiveFloat = 900
    max_attempts: PositiveInt = 4
    retry_seconds: PositiveFloat = 2
    outage_hours: PositiveFloat = 24
    writer_fallback_minutes: PositiveFloat = 10
