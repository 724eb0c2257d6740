"""Tells the review page and the hospital's webhook how a stay stands now. Both may be told more than once."""

import hmac
import time
from collections.abc import Callable, Sequence

import httpx
import msgspec

from wardnote.core.artifact import FORMAT
from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.ledger import Job
from wardnote.core.pipeline.runner import Handler
from wardnote.core.storage.archive import Revision
from wardnote.core.storage.secrets import setting_or_secret
from wardnote.core.tls import direct_client


def to_review(pipeline: Pipeline, receive: Callable[[Revision, bool], None], forget: Callable[[str], None]) -> Handler:
    def tell(jobs: Sequence[Job]) -> None:
        for job in jobs:
            state = pipeline.ledger.stay(job.stay)
            if state.current and state.worklist:
                receive(pipeline.archive.load(job.stay, state.current), state.stale)
            else:
                forget(job.stay)

    return tell


def to_webhook(pipeline: Pipeline) -> Handler:
    settings = pipeline.settings
    if not (url := settings.webhook_url):
        return lambda jobs: None
    key = setting_or_secret(settings.webhook_secret, settings.home, "webhook-secret").encode()
    client = direct_client(settings.tls_ca_file, timeout=10)

    def post(jobs: Sequence[Job]) -> None:
        for job in jobs:
            state = pipeline.ledger.stay(job.stay)
            if not state.current:
                continue
            event = pipeline.archive.event(job.stay, state.origin)
            body = msgspec.json.encode(
                {
                    "format": FORMAT,
                    "type": "draft_stale" if state.stale else "draft_ready",
                    "source": event.source,
                    "encounter_id": event.encounter_id,
                    "stay": job.stay,
                    "revision": state.current,
                }
            )
            _send(client, url, key, body)

    return post


def _send(client: httpx.Client, url: str, key: bytes, body: bytes) -> None:
    timestamp = str(int(time.time()))
    signature = hmac.digest(key, timestamp.encode() + b"." + body, "sha256").hex()
    headers = {
        "Content-Type": "application/json",
        "Wardnote-Timestamp": timestamp,
        "Wardnote-Signature": f"sha256={signature}",
    }
    try:
        status = client.post(url, content=body, headers=headers).status_code
    except httpx.TransportError as error:
        raise UnavailableError(f"the webhook cannot be reached ({type(error).__name__})") from None
    if status >= 500 or status in (408, 429):
        raise UnavailableError(f"the webhook answered {status}")
    if status >= 300:
        raise InputError(f"the webhook answered {status}")
