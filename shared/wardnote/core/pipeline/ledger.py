"""The record of every job, in Redis. Its rules are in `ledger.lua`; it holds keyed hashes and fixed codes only."""

import time
from collections.abc import Iterator, Sequence
from enum import IntEnum, StrEnum
from functools import cached_property
from importlib.resources import files
from typing import Any, Literal

import msgspec

from wardnote.core.artifact import FORMAT
from wardnote.core.events import StayEvent
from wardnote.core.pipeline.servers import open_redis, redis_errors, redis_url
from wardnote.core.settings import Settings

STAGES = ("ingestion", "span-tagging", "source-document", "generation", "scoring")
SERVICES = (*STAGES, "review", "webhook")
STATES = ("queued", "running", "waiting", "failed")
EVENT_STREAM = "wardnote:events"
LEDGER_MARK = "wardnote:ledger"
SET_ASIDE = "wardnote:set-aside"
_PRIORITY_STEP = 10**13


class Priority(IntEnum):
    VERIFY = 0
    LIVE = 1
    BACKFILL = 2


class Cause(StrEnum):
    """All that Redis and the logs learn of a failure. Its message may name a stay, so that goes to the archive."""

    BAD_INPUT = "bad_input"
    ERROR = "error"
    UNAVAILABLE = "unavailable"
    DEADLINE = "deadline"
    CRASHED = "crashed"


class Job(msgspec.Struct, frozen=True):
    id: str
    stay: str
    service: str
    state: str
    priority: Priority
    since: int  # when it reached this service, in milliseconds
    revision: int = 0
    log: str = ""
    origin: str = ""  # the event in the stay's inbox that names the source to read
    last_event: str = ""
    worklist: bool = False
    lease: str = ""
    outage_since: int = 0  # when a server first failed it here, in milliseconds
    spent: str = ""  # the milliseconds of each stage so far
    cause: str = ""

    @property
    def seconds(self) -> float:
        return max(0.0, time.time() - self.since / 1000)


class Result(msgspec.Struct, frozen=True):
    id: str
    stay: str
    lease: str
    outcome: Literal["done", "retry", "fail", "wait", "lose"]
    cause: str = ""
    log: str = ""
    milliseconds: int = 0


class StayState(msgspec.Struct, frozen=True):
    current: int = 0  # the revision of the current draft
    log: str = ""  # of the current draft
    stale: bool = False
    worklist: bool = False
    live: bool = False  # an event has asked for a draft
    origin: str = ""
    backfilled: str = ""  # the log that a backfill last queued


class ServiceStatus(msgspec.Struct, frozen=True):
    queued: int
    running: int
    waiting: int
    failed: int
    oldest_seconds: float
    workers: int


class Status(msgspec.Struct, frozen=True):
    """The four counts are of stays, each counted once. `queued` includes those that wait for another attempt."""

    queued: int
    running: int
    done: int
    failed: int
    stale: int
    unread_events: int
    set_aside_events: int
    services: dict[str, ServiceStatus]


class Ledger:
    def __init__(self, settings: Settings) -> None:
        self.redis = open_redis(settings)
        self._url = redis_url(settings)
        self._script = self.redis.register_script(files(__package__).joinpath("ledger.lua").read_text())
        self._policy = {
            "format": FORMAT,
            "lease_ms": round(settings.lease_seconds * 1000),
            "retry_ms": round(settings.retry_seconds * 1000),
            "outage_ms": round(settings.outage_hours * 3_600_000),
            "max_attempts": settings.max_attempts,
        }

    @cached_property
    def celery(self) -> Any:
        from wardnote.core.pipeline.queues import create_celery

        return create_celery(self._url)

    def apply(self, operation: str, **arguments: object) -> list[Any]:
        """Runs an operation of `ledger.lua`, then wakes the services that it gave work to."""
        with redis_errors():
            sleeping, value = self._script(args=[operation, msgspec.json.encode(self._policy | arguments)])
        for service in sleeping:
            from wardnote.core.pipeline.queues import wake

            wake(self.celery, service)
        return msgspec.json.decode(value, type=list)

    def record_event(self, stay: str, name: str, identity: str, event: StayEvent, **options: bool) -> None:
        recorded = round(event.time.timestamp() * 1000)
        self.apply("event", stay=stay, name=name, identity=identity, type=event.type, time=recorded, **options)

    def claim(self, service: str, size: int, lease: str) -> list[Job]:
        return msgspec.convert(self.apply("claim", service=service, size=size, lease=lease), list[Job], strict=False)

    def beat(self, service: str, worker: str, held: Sequence[Job]) -> None:
        lease = held[0].lease if held else ""
        self.apply("beat", service=service, worker=worker, held=[j.id for j in held], lease=lease, services=SERVICES)

    def sign_off(self, service: str, worker: str) -> None:
        with redis_errors():
            self.redis.zrem(f"wardnote:workers:{service}", worker)

    def forget_workers(self) -> None:
        """Those that are alive are back with their next heartbeat."""
        with redis_errors():
            self.redis.delete(*(f"wardnote:workers:{service}" for service in SERVICES))

    def stay(self, stay: str) -> StayState:
        with redis_errors():
            return msgspec.convert(self.redis.hgetall(f"wardnote:stay:{stay}"), StayState, strict=False)

    def stays(self) -> Iterator[str]:
        with redis_errors():
            names = set(self.redis.scan_iter("wardnote:stay:*", count=1000))
        return (name.rpartition(":")[2] for name in sorted(names))

    def jobs(self, ids: Sequence[str]) -> list[Job]:
        """Those of the jobs that have not finished."""
        with redis_errors(), self.redis.pipeline(transaction=False) as batch:
            for job_id in ids:
                batch.hgetall(f"wardnote:job:{job_id}")
            found = zip(ids, batch.execute(), strict=True)
        return [msgspec.convert(fields | {"id": job_id}, Job, strict=False) for job_id, fields in found if fields]

    def unfinished_drafts(self, stays: Sequence[str]) -> dict[str, Job]:
        jobs = self.jobs([f"draft:{stay}" for stay in stays])
        self.apply("ping")  # in an emptied Redis every stay would look finished
        return {job.stay: job for job in jobs}

    def jobs_in(self, state: str, limit: int = 0) -> list[Job]:
        """The jobs in one state: for each service, the last `limit` of them, or all."""
        with redis_errors():
            ids = [job for service in SERVICES for job in self.redis.zrange(f"wardnote:{state}:{service}", -limit, -1)]
        return self.jobs(list(map(str, ids)))

    def live_jobs(self) -> list[Job]:
        with redis_errors():
            return self.jobs(sorted(map(str, self.redis.smembers("wardnote:live"))))

    def counters(self) -> dict[tuple[str, ...], int]:
        with redis_errors():
            counters = self.redis.hgetall("wardnote:counters")
        return {tuple(str(name).split(":")): int(value) for name, value in counters.items()}

    def status(self) -> Status:
        with redis_errors():
            now = self.redis.time()[0] * 1000
            # One transaction, so that a stay on its way between two services is counted exactly once.
            with self.redis.pipeline() as snapshot:
                for service in SERVICES:
                    for state in STATES:
                        snapshot.zcard(f"wardnote:{state}:{service}")
                    snapshot.zcount(f"wardnote:workers:{service}", now, "+inf")
                    for priority in Priority:
                        band = (priority * _PRIORITY_STEP, (priority + 1) * _PRIORITY_STEP - 1)
                        snapshot.zrangebyscore(f"wardnote:queued:{service}", *band, start=0, num=1, withscores=True)
                for name in ("wardnote:done", "wardnote:stale", SET_ASIDE):
                    snapshot.scard(name)
                snapshot.xlen(EVENT_STREAM)
                *rows, done, stale, set_aside, unread = snapshot.execute()
        services = {}
        width = len(rows) // len(SERVICES)
        for position, service in enumerate(SERVICES):
            queued, running, waiting, failed, workers, *heads = rows[position * width : (position + 1) * width]
            oldest = min((head[0][1] % _PRIORITY_STEP for head in heads if head), default=now)
            age = max(0.0, (now - oldest) / 1000)
            services[service] = ServiceStatus(queued, running, waiting, failed, age, workers)
        stages = [services[stage] for stage in STAGES]
        return Status(
            queued=sum(stage.queued + stage.waiting for stage in stages),
            running=sum(stage.running for stage in stages),
            done=done,
            failed=sum(stage.failed for stage in stages),
            stale=stale,
            unread_events=unread,
            set_aside_events=set_aside,
            services=services,
        )
