"""Whose certificates our HTTP and MLLP clients accept."""

import ssl
from pathlib import Path


def trusted_context(ca_file: Path | None) -> ssl.SSLContext:
    """The system's authorities, and the hospital's own from the setting `tls_ca_file`."""
    context = ssl.create_default_context()
    if ca_file:
        context.load_verify_locations(ca_file)
    return context
