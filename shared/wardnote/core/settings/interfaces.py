"""How FHIR servers and HL7 v2 feeds are read."""

import codecs
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field, IPvAnyNetwork, SecretStr, field_validator

from wardnote.core.log import Outcome


class InterfaceSettings(BaseModel):
    timezone: ZoneInfo | None = None  # the hospital's, such as "America/New_York"

    # A site's own codes, the same for both standards.
    inpatient_classes: list[str] = []  # beside the standards' own, in PV1-2 and Encounter.class
    disposition_codes: dict[str, Outcome] = {}
    intensive_care_units: list[str] = []
    ward_names: dict[str, str] = {}

    fhir_token: SecretStr | None = None
    fhir_client_id: str = ""
    fhir_private_key: Path | None = None
    fhir_key_id: str = ""
    fhir_token_url: str = ""  # by default, what the server's SMART configuration names
    fhir_scope: str = "system/*.read"
    fhir_timeout_seconds: float = Field(30, gt=0)
    fhir_retries: int = Field(5, ge=0)

    hl7_encoding: str = "utf-8"  # where MSH-18 names none
    hl7_visit_field: Literal["PV1-19", "PID-18", "PV1-50"] = "PV1-19"
    hl7_patient_authority: str = ""  # picks the record number among those in PID-3
    hl7_discharge_order_types: list[str] = []  # values of ORC-29 that mark a medicine to take home, beside "O"
    hl7_document_types: dict[str, str] = {}  # TXA-2 in words

    mllp_host: str = "127.0.0.1"
    mllp_port: int = Field(2575, ge=0, le=65535)
    mllp_allow: list[IPvAnyNetwork] = []
    mllp_tls_cert: Path | None = None
    mllp_tls_key: Path | None = None
    mllp_tls_client_ca: Path | None = None
    mllp_max_message_mb: float = Field(32, gt=0)

    @field_validator("hl7_encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            return codecs.lookup(name).name
        except LookupError:
            raise ValueError("not a known character set") from None
