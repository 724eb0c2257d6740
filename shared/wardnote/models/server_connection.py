"""HTTP to a model server, with back-off. A server's error text can quote the prompt, so it is never repeated."""

import json
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import httpx
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_random_exponential

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.settings import Settings
from wardnote.core.tls import trusted_context

T = TypeVar("T")

_WORTH_RETRYING = (408, 424, 429)  # and every 5xx; TGI answers 424 when generation fails
_BACK_OFF = wait_random_exponential(multiplier=1, max=30)
_NO_SUCH_ROUTE = (404, 405, 501)
_HINTS = {
    401: "check writer_api_key",
    403: "check writer_api_key",
    404: "check writer_url, the model and the adapters' names",
}
_BAD_REQUEST = "a prompt may be longer than the server allows, or its model has no chat template (see writer_chat)"


class Connection:
    def __init__(self, settings: Settings) -> None:
        if settings.writer_url is None:
            raise InputError(f"the {settings.writer} writer needs its server's address: set WARDNOTE_WRITER_URL")
        key = settings.writer_api_key
        self._server = f"the model server at {settings.writer_url.host}:{settings.writer_url.port}"
        self._settings = settings
        self._client = httpx.Client(
            base_url=str(settings.writer_url).rstrip("/").removesuffix("/v1"),
            headers={"Authorization": f"Bearer {key.get_secret_value()}"} if key else {},
            timeout=httpx.Timeout(settings.writer_timeout, connect=min(10, settings.writer_timeout)),
            limits=httpx.Limits(max_connections=None),
            verify=trusted_context(settings.tls_ca_file),
            trust_env=False,  # prompts go to the address that was set, never to a proxy from the environment
        )

    def ask(self, path: str, body: dict[str, Any] | None, read: Callable[[Any], T]) -> T | None:
        """What `read` makes of the answer from a route that only some servers have; None where it is missing."""

        def attempt() -> T | None:
            response = self._client.request("POST" if body else "GET", path, json=body)
            if response.status_code in _NO_SUCH_ROUTE:
                return None
            self._check(response)
            return read(response.json())

        return self._retrying(attempt)

    def stream(self, path: str, body: dict[str, Any], read: Callable[[Iterator[Any]], T]) -> T:
        """What `read` makes of an answer's events. When it returns, the connection closes and the server stops."""

        def attempt() -> T:
            deadline = time.monotonic() + self._settings.writer_timeout
            with self._client.stream("POST", path, json=body) as response:
                self._check(response)
                return read(self._events(response, deadline))

        return self._retrying(attempt)

    def _events(self, response: httpx.Response, deadline: float) -> Iterator[Any]:
        if "event-stream" not in response.headers.get("content-type", ""):
            yield json.loads(response.read())  # a gateway may not stream
            return
        for line in response.iter_lines():
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("the answer took too long")
            field, _, data = line.partition(":")
            if field == "data" and data.strip() not in ("", "[DONE]"):
                event = json.loads(data)
                if event.get("error_type") == "validation":
                    raise InputError(f"{self._server} refused the request: {_BAD_REQUEST}")
                if "error" in event:
                    raise UnavailableError(f"{self._server} failed during an answer")
                yield event

    def _check(self, response: httpx.Response) -> None:
        status = response.status_code
        if status in _WORTH_RETRYING or response.is_server_error:
            raise UnavailableError(f"{self._server} is busy or failing (HTTP {status})")
        if not response.is_success:
            hint = _HINTS.get(status, "check writer_url" if response.is_redirect else _BAD_REQUEST)
            raise InputError(f"{self._server} refused the request (HTTP {status}): {hint}")

    def _retrying(self, attempt: Callable[[], T]) -> T:
        def explained() -> T:
            try:
                return attempt()
            except httpx.RequestError as error:
                raise UnavailableError(f"{self._server} does not answer ({type(error).__name__})") from None
            except (ValueError, LookupError, TypeError, AttributeError):
                raise InputError(f"{self._server} does not answer as a {self._settings.writer} server does") from None

        return Retrying(
            retry=retry_if_exception_type(UnavailableError),
            stop=stop_after_attempt(self._settings.writer_attempts),
            wait=_BACK_OFF,
            reraise=True,
        )(explained)
