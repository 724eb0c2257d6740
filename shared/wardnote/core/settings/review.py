"""The review page: access, signing and delivery."""

from pydantic import BaseModel


class ReviewSettings(BaseModel):
    pass
