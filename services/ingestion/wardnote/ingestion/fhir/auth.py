"""SMART Backend Services: a signed assertion is exchanged for a short-lived token."""

import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import msgspec

from wardnote.core.errors import InputError
from wardnote.core.settings import Settings

_ASSERTION_SECONDS = 240  # the specification allows five minutes
_RENEW_AFTER = 0.8  # of a token's life


class _Discovery(msgspec.Struct):
    token_endpoint: str


class _Grant(msgspec.Struct):
    access_token: str
    expires_in: float = 300


class SmartTokens:
    def __init__(self, base: str, settings: Settings, send: Callable[..., tuple[int, bytes]]) -> None:
        """`send(method, url, data)` gives a response's status and body, after any retries."""
        self._base, self._settings, self._send = base, settings, send
        self._endpoint = settings.fhir_token_url
        self._token, self._renew_at = "", 0.0

    def token(self, *, renew: bool = False) -> str:
        if renew or time.monotonic() >= self._renew_at:
            self._endpoint = self._endpoint or self._discover()
            asked_at = time.monotonic()
            status, body = self._send("POST", self._endpoint, self._form)
            grant = _decoded(status, body, _Grant, "the token endpoint refused fhir_client_id and fhir_private_key")
            self._token, self._renew_at = grant.access_token, asked_at + grant.expires_in * _RENEW_AFTER
        return self._token

    def _discover(self) -> str:
        status, body = self._send("GET", f"{self._base}/.well-known/smart-configuration", None)
        found = _decoded(status, body, _Discovery, "the FHIR server names no token endpoint; set fhir_token_url")
        if urlsplit(found.token_endpoint)[:2] != urlsplit(self._base)[:2]:
            raise InputError("the FHIR server's token endpoint is on another host; to trust it, set fhir_token_url")
        return str(found.token_endpoint)

    def _form(self) -> dict[str, str]:
        """Made anew for each attempt, since an assertion may be used only once."""
        from authlib.oauth2.rfc7523 import private_key_jwt_sign
        from cryptography.hazmat.primitives.asymmetric import ec, rsa
        from cryptography.hazmat.primitives.serialization import load_pem_private_key
        from joserfc.jwk import ECKey, RSAKey

        settings, client = self._settings, self._settings.fhir_client_id
        if settings.fhir_private_key is None:
            raise InputError("fhir_client_id needs fhir_private_key")
        try:
            key = load_pem_private_key(pem := settings.fhir_private_key.read_bytes(), None)
        except (OSError, ValueError, TypeError):
            raise InputError(f"{settings.fhir_private_key}: not a readable, unencrypted private key in PEM") from None
        if not isinstance(key, rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey) or key.key_size in (224, 256, 521):
            raise InputError(f"{settings.fhir_private_key}: SMART needs an RSA or a P-384 key")
        is_rsa = isinstance(key, rsa.RSAPrivateKey)
        assertion = private_key_jwt_sign(
            (RSAKey if is_rsa else ECKey).import_key(pem),
            client,
            self._endpoint,
            alg="RS384" if is_rsa else "ES384",
            header={"kid": settings.fhir_key_id} if settings.fhir_key_id else None,
            expires_in=_ASSERTION_SECONDS,
        )
        return {
            "grant_type": "client_credentials",
            "scope": settings.fhir_scope,
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": assertion,
        }


def _decoded(status: int, body: bytes, shape: type[Any], fault: str) -> Any:
    try:
        if status == 200:
            return msgspec.json.decode(body, type=shape, strict=False)
    except (ValueError, RecursionError):
        pass
    raise InputError(f"{fault} (HTTP {status})")
