"""JSON logs on standard error. Tracebacks are left out: their messages and locals can quote the record."""

import logging
import sys

import structlog
from structlog.typing import EventDict, WrappedLogger


def _error_type_only(_logger: WrappedLogger, _method: str, entry: EventDict) -> EventDict:
    if entry.pop("exc_info", None) and (error := sys.exception()):
        entry["error"] = type(error).__name__
    return entry


def configure_logging(level: str) -> None:
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            _error_type_only,
            structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(logging.getLevelNamesMapping()[level.upper()]),
        logger_factory=lambda *_: structlog.WriteLogger(sys.stderr),
    )
