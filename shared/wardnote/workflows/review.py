"""Wires the review service to the queues: its drafts come from them, and its checks go to the scoring service."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import httpx

from wardnote.core.draft import Verification
from wardnote.core.settings import Settings
from wardnote.core.storage.archive import Revision
from wardnote.core.tls import direct_client, trusted_context
from wardnote.ingestion.fhir.auth import SmartTokens
from wardnote.review.backend import Backend, Queue, UnderWay
from wardnote.review.delivery import Courier
from wardnote.review.record_system import FHIR_SCOPE, TIMEOUT_SECONDS, FhirServer, MllpReceiver, RecordSystem
from wardnote.review.web.app import create_app
from wardnote.review.web.site import Site
from wardnote.workflows.datasets.pairs import pairs_of

# `wardnote review` uses this module without the queue's libraries.
if TYPE_CHECKING:
    from wardnote.core.pipeline.client import Pipeline

_STEPS = {
    "ingestion": "Reading the record",
    "span-tagging": "Reading the notes",
    "source-document": "Choosing the facts",
    "generation": "Writing",
    "scoring": "Checking each sentence",
}


class Review:
    def __init__(self, settings: Settings, backend: Backend) -> None:
        self.site = Site(settings, backend, pairs_of)
        self.site.accounts.first_password()
        record_system = _record_system(settings)
        self.courier = Courier(self.site.database, record_system, settings.timezone) if record_system else None
        self.app = create_app(self.site, self.courier)

    def receive(self, revision: Revision, stale: bool = False) -> None:
        self.site.notes.receive(revision, stale=stale)

    def forget(self, stay: str) -> None:
        self.site.notes.forget(stay)


class ServedBackend:
    store = "services"

    def __init__(self, settings: Settings, pipeline: "Pipeline") -> None:
        self.archive = pipeline.archive
        self.sources = list(settings.sources)
        self._pipeline = pipeline

    def verify(self, stay: str, revision: int, text: str) -> Verification:
        return self._pipeline.verify(stay, revision, text)

    def draft_now(self, encounter_id: str, source: str | None) -> None:
        self._pipeline.draft_now(encounter_id, source)

    def progress(self) -> list[UnderWay]:
        found = []
        for job in self._pipeline.progress():
            if job.service in _STEPS:
                step = _STEPS[job.service] + ("" if job.state == "running" else " (waiting)")
                found.append(UnderWay(job.encounter_id, step, job.seconds, job.cause if job.state == "failed" else ""))
        return sorted(found, key=lambda stay: stay.seconds)

    def queues(self) -> list[Queue]:
        return [
            Queue(name, one.queued + one.waiting, one.running, one.failed, one.workers, one.oldest_seconds)
            for name, one in self._pipeline.status().services.items()
        ]


def open_review(settings: Settings, pipeline: "Pipeline") -> Review:
    return Review(settings, ServedBackend(settings, pipeline))


def _record_system(settings: Settings) -> RecordSystem | None:
    if not settings.deliver_to:
        return None
    url = settings.deliver_to.rstrip("/")
    if url.startswith("mllp"):
        return MllpReceiver(url, trusted_context(settings.tls_ca_file))
    client = direct_client(settings.tls_ca_file, TIMEOUT_SECONDS)
    return FhirServer(url, client, _token(url, client, settings))


def _token(url: str, client: httpx.Client, settings: Settings) -> Callable[[], str] | None:
    if settings.deliver_token:
        return settings.deliver_token.get_secret_value
    # The SMART credentials are those of a source, and go to no other server.
    if not settings.fhir_client_id or url not in (places[0].rstrip("/") for places in settings.sources.values()):
        return None

    def send(method: str, address: str, form: Callable[[], dict[str, str]] | None) -> tuple[int, bytes]:
        response = client.request(method, address, data=form() if form else None)
        return response.status_code, response.content

    return SmartTokens(url, settings.model_copy(update={"fhir_scope": FHIR_SCOPE}), send).token
