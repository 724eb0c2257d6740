"""Reads from one FHIR server: paging, throttling, retries and tokens. No request goes anywhere else."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

import httpx
import msgspec
from tenacity import RetryCallState, Retrying, retry_if_exception_type, wait_exponential
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.settings import Settings
from wardnote.core.tls import direct_client
from wardnote.ingestion.fhir.auth import SmartTokens

MAX_PAGES = 10_000
LONGEST_WAIT_SECONDS = 120  # past this, the job gives up its worker and is tried again later
_TRY_AGAIN = (408, 429, 500, 502, 503, 504)
_BACK_OFF = wait_exponential(multiplier=0.25)
_MAX_REDIRECTS = 5


class Reply(NamedTuple):
    status: int
    body: bytes
    headers: httpx.Headers


class RefusedError(InputError):
    """The server understood the request, and has or gives nothing."""

    def __init__(self, what: str, status: int) -> None:
        super().__init__(f"the FHIR server did not give {what} (HTTP {status})")
        self.status = status


class _TryAgainError(Exception):
    def __init__(self, trouble: str, retry_after: str = "") -> None:
        super().__init__(trouble)
        self.retry_after = retry_after


class _Link(msgspec.Struct):
    relation: str = ""
    url: str = ""


class _Page(msgspec.Struct, rename="camel"):
    resource_type: str
    link: list[_Link] = []


class FhirClient:
    def __init__(self, url: str, settings: Settings) -> None:
        self._base, self._settings = httpx.URL(url.rstrip("/") + "/"), settings
        self._http = direct_client(settings.tls_ca_file, settings.fhir_timeout_seconds)
        self._smart = SmartTokens(url.rstrip("/"), settings, self._send_plain) if settings.fhir_client_id else None

    def address(self, link: str, relative_to: httpx.URL | None = None) -> httpx.URL | None:
        """Where a link leads, if that is on the configured server."""
        try:
            url = (relative_to or self._base).join(link)
        except (httpx.InvalidURL, ValueError):
            return None
        base = self._base
        same_server = (url.scheme, url.host, url.port, url.userinfo) == (
            base.scheme,
            base.host,
            base.port,
            base.userinfo,
        )
        inside = f"{url.path}/".startswith(base.path) and ".." not in unquote(url.path).split("/")
        return url if same_server and inside else None

    def get(self, link: str | httpx.URL, what: str) -> Reply:
        """`what` names the request in an error, since its address may hold an id."""
        url = self.address(str(link))
        for _ in range(_MAX_REDIRECTS):
            if url is None:
                raise InputError(f"the link to {what} leads away from the configured FHIR server")
            reply = self._send("GET", url, self._headers)
            if reply.status == 401 and self._smart:
                self._smart.token(renew=True)
                reply = self._send("GET", url, self._headers)
            if reply.status == 200:
                return reply
            if reply.status == 401:
                raise InputError("the FHIR server refused the credentials (HTTP 401): see fhir_client_id or fhir_token")
            if reply.status not in (301, 302, 303, 307, 308):
                raise RefusedError(what, reply.status)
            url = self.address(reply.headers.get("location", ""), url)
        raise InputError(f"the FHIR server redirects the request for {what} too often")

    def search(self, kind: str, **parameters: str) -> Iterator[bytes]:
        """Each page of the answer."""
        url, seen = self._base.join(kind).copy_merge_params(parameters), set[httpx.URL]()
        while True:
            try:
                body = self.get(url, f"{kind} resources").body
            except RefusedError as error:
                if seen:  # such as a cursor that has expired: a record cut short must not pass for a whole one
                    raise UnavailableError(f"{error}, on a later page") from None
                raise
            try:
                page = msgspec.json.decode(body, type=_Page)
            except (ValueError, RecursionError):
                page = _Page("")
            if page.resource_type != "Bundle":
                raise InputError(f"the FHIR server's answer to a search for {kind} is not a Bundle in JSON")
            yield body
            seen.add(url)
            following = next((link.url for link in page.link if link.relation == "next"), None)
            if not following:
                return
            if (address := self.address(following, url if following.startswith("?") else None)) is None:
                raise InputError(f"the next page of {kind} resources is not on the configured FHIR server")
            if address in seen or len(seen) >= MAX_PAGES:
                raise InputError(f"the FHIR server's pages of {kind} resources do not end")
            url = address

    def _headers(self) -> dict[str, str]:
        fixed = self._settings.fhir_token
        token = self._smart.token() if self._smart else fixed.get_secret_value() if fixed else ""
        return {"Accept": "application/fhir+json"} | ({"Authorization": f"Bearer {token}"} if token else {})

    def _send_plain(self, method: str, url: str, form: Callable[[], dict[str, str]] | None) -> tuple[int, bytes]:
        return self._send(method, url, lambda: {"Accept": "application/json"}, form)[:2]

    def _send(
        self,
        method: str,
        url: httpx.URL | str,
        headers: Callable[[], dict[str, str]],
        form: Callable[[], dict[str, str]] | None = None,
    ) -> Reply:
        def attempt() -> Reply:
            try:
                with self._http.stream(method, url, headers=headers(), data=form() if form else None) as response:
                    if response.status_code in _TRY_AGAIN:
                        retry_after = response.headers.get("retry-after", "")
                        raise _TryAgainError(f"answers HTTP {response.status_code}", retry_after)
                    return Reply(response.status_code, self._body(response), response.headers)
            except httpx.RequestError as error:
                raise _TryAgainError(f"cannot be reached ({type(error).__name__})") from None

        try:
            return Retrying(
                retry=retry_if_exception_type(_TryAgainError),
                stop=lambda state: state.attempt_number > self._settings.fhir_retries or _is_too_long(state),
                wait=_wait,
                reraise=True,
            )(attempt)
        except _TryAgainError as error:
            raise UnavailableError(f"the FHIR server {error}") from None

    def _body(self, response: httpx.Response) -> bytes:
        body, limit = bytearray(), self._settings.max_document_mb
        for block in response.iter_bytes():
            body += block
            if len(body) > limit * 2**20:
                raise InputError(f"the FHIR server sent more than {limit:g} MB at once (WARDNOTE_MAX_DOCUMENT_MB)")
        return bytes(body)


def _wait(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    with suppress(InvalidHeader):
        return max(_BACK_OFF(state), Retry().parse_retry_after(getattr(error, "retry_after", "")))
    return _BACK_OFF(state)


def _is_too_long(state: RetryCallState) -> bool:
    return state.upcoming_sleep > LONGEST_WAIT_SECONDS
