"""Refusals that have an HTTP status of their own."""

from wardnote.core.errors import InputError


class NotSignedInError(InputError):
    pass


class ForbiddenError(InputError):
    pass


class NotFoundError(InputError):
    pass


class ConflictError(InputError):
    """The note is not in the state that the request assumed."""


class ThrottledError(InputError):
    pass
