"""The review page: access, signing and delivery."""

from enum import StrEnum
from typing import Self

from pydantic import BaseModel, Field, SecretStr, model_validator

_WEB_ADDRESS = r"^https?://[^/\s]+"


class Role(StrEnum):
    CLINICIAN = "clinician"
    RESIDENT = "resident"  # a clinician whose signature needs another's
    OPERATOR = "operator"
    AUDITOR = "auditor"


class ReviewSettings(BaseModel):
    database_url: SecretStr | None = None
    public_url: str | None = Field(default=None, pattern=rf"{_WEB_ADDRESS}/?$")
    idle_minutes: float = Field(default=15, gt=0)
    cosign_residents: bool = True

    local_accounts: bool | None = None  # by default, only where no identity provider is set
    oidc_issuer: str | None = Field(default=None, pattern=_WEB_ADDRESS)
    oidc_client_id: str = "wardnote"
    oidc_client_secret: SecretStr | None = None
    oidc_scope: str = "openid profile"
    oidc_groups_claim: str = "groups"
    oidc_roles: dict[str, Role] = {}
    launch_fhir_url: str | None = Field(default=None, pattern=_WEB_ADDRESS)
    launch_issuer: str | None = None
    launch_client_id: str = "wardnote"
    launch_client_secret: SecretStr | None = None
    launch_role: Role | None = None

    deliver_to: str | None = Field(default=None, pattern=rf"{_WEB_ADDRESS}|^mllps?://[^/\s]+:\d+$")
    deliver_token: SecretStr | None = None

    @model_validator(mode="after")
    def _launch_names_its_issuer(self) -> Self:
        if self.launch_fhir_url and not self.launch_issuer:
            raise ValueError("launch_fhir_url needs launch_issuer, the `issuer` of that server's SMART configuration")
        return self

    @property
    def uses_local_accounts(self) -> bool:
        return not (self.oidc_issuer or self.launch_fhir_url) if self.local_accounts is None else self.local_accounts
