"""The getalp strategy, and the models behind the metrics."""

from pydantic import BaseModel


class GetalpSettings(BaseModel):
    pass
