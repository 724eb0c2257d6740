"""How FHIR servers and HL7 v2 feeds are read."""

from pydantic import BaseModel


class InterfaceSettings(BaseModel):
    pass
