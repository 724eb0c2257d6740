"""Rebuilds the ledger from the archive, after Redis has lost its data."""

import time
from functools import partial
from itertools import groupby

import structlog

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.events import EventType
from wardnote.core.pipeline.ledger import LEDGER_MARK, SET_ASIDE, Ledger
from wardnote.core.pipeline.servers import redis_errors
from wardnote.core.storage.archive import BACKFILL, LISTED_BACKFILL, Archive, Version
from wardnote.core.storage.store import Entry

log = structlog.get_logger()

_RECENT_SECONDS = 24 * 3600


def ensure_ledger(ledger: Ledger, archive: Archive) -> None:
    """Returns once Redis holds this archive's ledger. For a new bucket there is nothing to rebuild."""
    mark = archive.digest(b"ledger")
    with redis_errors():
        if not ledger.redis.exists(LEDGER_MARK):
            lock = ledger.redis.lock("wardnote:rebuilding", timeout=30, blocking_timeout=35)
            if not lock.acquire():
                raise UnavailableError("another process is rebuilding the job ledger")
            try:
                if not ledger.redis.exists(LEDGER_MARK):
                    for stay, entries in groupby(archive.store.list("stays/"), lambda entry: entry.key.split("/")[1]):
                        lock.reacquire()
                        _restore(ledger, archive, stay, list(entries))
                    for entry in archive.store.list("set-aside/"):
                        ledger.redis.sadd(SET_ASIDE, entry.key)
                    ledger.redis.set(LEDGER_MARK, mark)
            finally:
                lock.release()
        if ledger.redis.get(LEDGER_MARK) != mark:
            raise InputError("this Redis database holds the ledger of another bucket: use an empty one")


def _restore(ledger: Ledger, archive: Archive, stay: str, entries: list[Entry]) -> None:
    paths = [entry.key.split("/")[2:] for entry in sorted(entries, key=lambda entry: entry.modified)]
    revisions = [(int(path[1]), path[2]) for path in paths if path[0] == "revisions"]
    current = max((number for number, name in revisions if name == "version"), default=0)
    try:
        version = archive.artifact(stay, current, Version) if current else None
        inbox = {path[1]: archive.received(stay, path[1]) for path in paths if path[0] == "inbox"}
    except InputError:
        # One damaged object must not keep every other stay out of the ledger.
        log.error("stay_not_restored", stay=stay)
        version, inbox = None, {}
    events = [(name, item.event) for name, item in sorted(inbox.items(), key=lambda p: p[1].arrived) if item.event]
    names = [name for name, _ in events]
    covered = names.index(version.last_event) + 1 if version and version.last_event in names else 0

    long_ago = time.time() - max(entry.modified for entry in entries) > _RECENT_SECONDS
    replay = partial(ledger.record_event, stay, rebuilding=True, long_ago=long_ago)
    apply = partial(ledger.apply, stay=stay, rebuilding=True, long_ago=long_ago)

    for name, event in events[:covered]:
        replay(name, archive.event_name(event), event, quiet=True)
    backfills = [path[1] for path in paths if path[0] == "logs" and path[1].startswith((BACKFILL, LISTED_BACKFILL))]
    is_backfill_due = bool(backfills) and not (version and (version.origin or version.log == backfills[-1]))
    # A worker may still hold a revision that has stored nothing yet. Its number must not be given out again.
    unseen = sum(event.type != EventType.DISCHARGE_CANCELLED for _, event in events[covered:]) + is_backfill_due
    if last := max((number for number, _ in revisions), default=0) + unseen:
        fields: dict[str, object] = {"revision": last}
        if version:
            fields |= {"current": current, "log": version.log, "worklist": int(version.worklist)}
            fields |= {} if version.origin else {"backfilled": version.log}
        apply("restore", fields=fields)
    if is_backfill_due:
        apply("backfill", log=backfills[-1], worklist=int(backfills[-1].startswith(LISTED_BACKFILL)))
    for name, event in events[covered:]:
        replay(name, archive.event_name(event), event)
