"""Whom our clients trust."""

import ssl
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import httpx


def trusted_context(ca_file: Path | None) -> ssl.SSLContext:
    """The system's authorities, and the hospital's own from the setting `tls_ca_file`."""
    context = ssl.create_default_context()
    if ca_file:
        context.load_verify_locations(ca_file)
    return context


def direct_client(ca_file: Path | None, timeout: float) -> "httpx.Client":
    """It ignores a proxy in the environment, which is not an endpoint that the operator chose for patient data."""
    import httpx

    return httpx.Client(verify=trusted_context(ca_file), timeout=timeout, trust_env=False)
