"""Takes events from a Redis stream. An entry is deleted once it is durable in the archive, and not before."""

import asyncio
from itertools import islice
from typing import Any

import structlog
from faststream import AckPolicy, StreamMessage
from faststream.redis import RedisBroker, StreamSub
from redis import RedisError, ResponseError

from wardnote.core.artifact import Artifact, encode
from wardnote.core.errors import InputError, UnavailableError, cause_of
from wardnote.core.events import MAX_EVENT_BYTES, StayEvent, event_of, parse_event
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.ledger import EVENT_STREAM, SET_ASIDE
from wardnote.core.pipeline.servers import redis_errors, redis_url

GROUP = "ingestion"

log = structlog.get_logger()

Fields = list[tuple[bytes, bytes]]


class SetAside(Artifact, frozen=True, kw_only=True):
    """A stream entry that could not be accepted. Nobody waits for an answer, so it is kept for the operator."""

    fields: Fields
    cause: str


def event_in(fields: Fields) -> StayEvent:
    """An entry is the event's fields, or one field that holds its JSON."""
    if len(fields) == 1:
        return parse_event(fields[0][1])
    try:
        return event_of({name.decode(): value.decode() for name, value in fields})
    except UnicodeDecodeError:
        raise InputError("an event must be in UTF-8") from None


def take(pipeline: Pipeline, entry_id: str, fields: Fields) -> None:
    try:
        event = event_in(fields)
        log.info("event_accepted", stay=pipeline.accept(event), type=event.type, via="stream")
    except UnavailableError:
        raise
    except Exception as error:
        key = f"set-aside/{entry_id}"
        kept = [(name, value[: MAX_EVENT_BYTES + 1]) for name, value in fields]
        pipeline.archive.store.put(key, encode(SetAside(fields=kept, cause=cause_of(error))))
        with redis_errors():
            pipeline.ledger.redis.sadd(SET_ASIDE, key)
        log.warning("event_set_aside", entry=entry_id, cause=cause_of(error))
    with redis_errors(), pipeline.ledger.redis.pipeline() as together:
        together.xack(EVENT_STREAM, GROUP, entry_id)
        together.xdel(EVENT_STREAM, entry_id)
        together.execute()


def set_aside(pipeline: Pipeline, limit: int | None = None) -> dict[str, SetAside]:
    entries = islice(pipeline.archive.store.list("set-aside/"), limit)
    return {entry.key: pipeline.archive.read(entry.key, SetAside) for entry in entries}


def discard(pipeline: Pipeline, key: str) -> None:
    with redis_errors():
        pipeline.ledger.redis.srem(SET_ASIDE, key)
    pipeline.archive.store.delete([key])


def retry_set_aside(pipeline: Pipeline) -> int:
    """Accepts those that have become acceptable, as when their source has been configured since."""
    accepted = 0
    for key, entry in set_aside(pipeline).items():
        try:
            pipeline.accept(event_in(entry.fields))
        except InputError:
            continue
        discard(pipeline, key)
        accepted += 1
    return accepted


async def consume(pipeline: Pipeline) -> None:
    """Runs until it is cancelled. FastStream stops for good when its stream is deleted, so it is started again."""
    while True:
        broker = _broker(pipeline)
        try:
            await asyncio.to_thread(_create_group, pipeline)
            await broker.start()
            while all(subscriber.running for subscriber in broker.subscribers):
                await asyncio.sleep(1)
        except (RedisError, OSError) as error:
            log.warning("stream_unavailable", error=type(error).__name__)
            await asyncio.sleep(1)
        finally:
            await broker.stop()


def _create_group(pipeline: Pipeline) -> None:
    # From the start of the stream: FastStream's own group would skip what was sent before the first worker ran.
    try:
        pipeline.ledger.redis.xgroup_create(EVENT_STREAM, GROUP, "0", mkstream=True)
    except ResponseError as error:
        if "BUSYGROUP" not in str(error):
            raise


def _broker(pipeline: Pipeline) -> RedisBroker:
    # The entry reaches the handler as it is. One that FastStream could not decode would stay pending for ever.
    async def parse(entry: Any) -> StreamMessage[Any]:
        return StreamMessage(entry, body=b"")

    async def decode(message: StreamMessage[Any]) -> Any:
        return message.raw_message

    async def handle(entry: dict[str, Any]) -> None:
        try:
            await asyncio.to_thread(take, pipeline, entry["message_ids"][0].decode(), list(entry["data"].items()))
        except UnavailableError as error:
            log.warning("event_left_pending", cause=cause_of(error))
            await asyncio.sleep(1)

    settings = pipeline.settings
    # None is FastStream's documented way to switch its logging off, though its type leaves that out.
    broker = RedisBroker(redis_url(settings), logger=None, apply_types=False, socket_timeout=10)  # type: ignore[arg-type]
    new = StreamSub(EVENT_STREAM, group=GROUP, consumer=GROUP, max_records=1, polling_interval=1000)
    idle = round(settings.lease_seconds * 1000)
    abandoned = StreamSub(EVENT_STREAM, group=GROUP, consumer=GROUP, min_idle_time=idle, polling_interval=1000)
    for stream in (new, abandoned):
        broker.subscriber(stream=stream, ack_policy=AckPolicy.MANUAL, parser=parse, decoder=decode)(handle)
    return broker
