"""The reply to a message, in HL7's original mode."""

import re
import secrets
from datetime import datetime
from enum import StrEnum

from wardnote.core.export_marker import HL7_APPLICATION
from wardnote.ingestion.hl7.message import read_header

_BLANK_HEADER = b"MSH|^~\\&"


class Verdict(StrEnum):
    ACCEPTED = "AA"
    ERROR = "AE"  # the message is at fault, so sending it again will not help
    REJECTED = "AR"  # we are, so the sender should try again


def acknowledgement(message: bytes, verdict: Verdict, cause: str = "") -> bytes:
    """Fields of the sender's header go back byte for byte, in its own delimiters and character set."""
    header = read_header(message if re.match(rb"MSH[^\w\s]{3}", message) else _BLANK_HEADER)
    syntax = header.syntax
    kind = syntax.component.join(filter(None, ("ACK", header.get(9, 2) if header.get(9, 2).isalnum() else "")))
    fields = (
        *("MSH", "".join(syntax[1:5]), header.raw(5) or HL7_APPLICATION, header.raw(6), header.raw(3), header.raw(4)),
        *(f"{datetime.now().astimezone():%Y%m%d%H%M%S%z}", "", kind, secrets.token_hex(10)),
        *(header.raw(11) or "P", header.raw(12) or "2.5"),
    )
    escapes = {ord(mark): f"{syntax.escape}{name}{syntax.escape}" for mark, name in zip(syntax, "FSRET", strict=False)}
    reply = ("MSA", verdict, header.raw(10), *filter(None, [cause.translate(escapes)]))
    text = f"{syntax.field.join(fields)}\r{syntax.field.join(reply)}\r"
    return text.replace("\x0b", "").encode("latin-1", "replace")
