"""Reads from one FHIR server: paging, throttling, retries and tokens. No request goes anywhere else."""

import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import NamedTuple
from urllib.parse import unquote

import httpx
import msgspec

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.settings import Settings
from wardnote.core.tls import trusted_context
from wardnote.ingestion.fhir.auth import SmartTokens

MAX_PAGES = 10_000
LONGEST_WAIT_SECONDS = 120  # past this, the job gives up its worker and is tried again later
_TRY_AGAIN = (408, 429, 500, 502, 503, 504)
_FIRST_WAIT_SECONDS = 0.25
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


class _Link(msgspec.Struct):
    relation: str = ""
    url: str = ""


class _Page(msgspec.Struct, rename="camel"):
    resource_type: str
    link: list[_Link] = []


class FhirClient:
    def __init__(self, url: str, settings: Settings) -> None:
        self._base, self._settings = httpx.URL(url.rstrip("/") + "/"), settings
        self._http = httpx.Client(
            timeout=settings.fhir_timeout_seconds,
            verify=trusted_context(settings.tls_ca_file),
            trust_env=False,  # a proxy in the environment is not an endpoint that the operator set
        )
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
        for attempt in range(self._settings.fhir_retries + 1):
            wait = _FIRST_WAIT_SECONDS * 2**attempt
            try:
                with self._http.stream(method, url, headers=headers(), data=form() if form else None) as response:
                    if response.status_code not in _TRY_AGAIN:
                        return Reply(response.status_code, self._body(response), response.headers)
                    trouble = f"answers HTTP {response.status_code}"
                    wait = max(wait, _asked_wait(response.headers.get("retry-after", "")))
            except httpx.RequestError as error:
                trouble = f"cannot be reached ({type(error).__name__})"
            if wait > LONGEST_WAIT_SECONDS or attempt == self._settings.fhir_retries:
                break
            time.sleep(wait)
        raise UnavailableError(f"the FHIR server {trouble}")

    def _body(self, response: httpx.Response) -> bytes:
        body, limit = bytearray(), self._settings.max_document_mb
        for block in response.iter_bytes():
            body += block
            if len(body) > limit * 2**20:
                raise InputError(f"the FHIR server sent more than {limit:g} MB at once (WARDNOTE_MAX_DOCUMENT_MB)")
        return bytes(body)


def _asked_wait(retry_after: str) -> float:
    """Retry-After gives seconds or a date."""
    try:
        return float(retry_after)
    except ValueError:
        pass
    try:
        until = parsedate_to_datetime(retry_after)
    except ValueError:
        return 0
    return (until.replace(tzinfo=until.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
