"""Where the queues and the object store are, and how workers behave."""

from pydantic import BaseModel


class ServiceSettings(BaseModel):
    pass
