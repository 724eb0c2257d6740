"""The review page with no other server: stays are drafted on a thread, and kept in a folder."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Literal

from wardnote.core.draft import Verification
from wardnote.core.errors import Failure, InputError, cause_of
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.core.storage.archive import Archive, Revision, Version
from wardnote.core.storage.store import FolderStore
from wardnote.ingestion.as_of import view_as_of
from wardnote.ingestion.sources import read_logs
from wardnote.review.backend import Queue, UnderWay
from wardnote.scoring.verify import verify
from wardnote.workflows.drafting import Drafted, draft_logs
from wardnote.workflows.review import Review


class ReviewAlone:
    """Both the page's backend and its only worker."""

    store = "folder"

    def __init__(
        self, paths: Sequence[Path], settings: Settings, as_of: datetime | Literal["discharge"] | None = None
    ) -> None:
        self.archive = Archive(FolderStore(settings.home / "review" / "stays"))
        self.sources: list[str] = []
        self._paths, self._settings, self._as_of = paths, settings, as_of
        self._changed = threading.Condition()
        self._asked: deque[tuple[Log | Failure, float]] = deque()
        self._running: tuple[str, float] | None = None
        self._failures: dict[str, str] = {}
        self.review = Review(settings, self)

    def work(self, logs: Iterator[Log | Failure], on_failure: Callable[[Failure], None]) -> None:
        """Drafts the stays that have changed since the last run, and before them any asked for. Never returns."""
        while True:
            with self._changed:
                asked = self._asked.popleft()[0] if self._asked else None
            try:
                log = asked or next(logs, None)
            except Exception as error:
                log = Failure("sources", cause_of(error))
            if log is None:
                with self._changed:
                    self._changed.wait_for(lambda: self._asked)
            elif failure := self.draft(log, again=asked is not None):
                on_failure(failure)

    def draft(self, log: Log | Failure, *, again: bool = False) -> Failure | None:
        name = _name(log)
        self._running = (name, time.monotonic())
        try:
            failure = log if isinstance(log, Failure) else self._draft(log, again)
        except Exception as error:
            failure = Failure(name, cause_of(error))
        with self._changed:
            self._running = None
            self._failures.pop(name, None)
            if failure:
                self._failures[name] = failure.cause
        return failure

    def _draft(self, log: Log, again: bool) -> Failure | None:
        log = view_as_of(log, self._as_of) if self._as_of else log
        newest = self.review.site.notes.newest(self.archive.stay_key(log.stay.encounter_id))
        if newest and newest.log.stay.patient_id != log.stay.patient_id:
            raise InputError("another patient's stay has this id here; give these records their own WARDNOTE_HOME")
        if newest and newest.log == log and not again:
            made = newest.draft.provenance
            is_same_model = self._settings.model in (None, made.model)
            if is_same_model and (made.writer, made.strategy) == (self._settings.writer, self._settings.strategy):
                return None
        [result] = draft_logs([log], self._settings)
        if isinstance(result, Failure):
            return result
        self.review.receive(self.save(result))
        return None

    def save(self, drafted: Drafted) -> Revision:
        stay = self.archive.stay_key(drafted.log.stay.encounter_id)
        folder = f"stays/{stay}/revisions/"
        taken = (int(entry.key.removeprefix(folder).partition("/")[0]) for entry in self.archive.store.list(folder))
        number = 1 + max(taken, default=0)
        log_name, log_data = self.archive.pack_log(drafted.log)
        self.archive.write_log(stay, log_name, log_data)
        for artifact in (drafted.decisions, drafted.document, Version(draft=drafted.draft, log=log_name)):
            self.archive.write_artifact(stay, number, artifact)
        return Revision(stay, number, drafted.log, drafted.decisions, drafted.document, drafted.draft)

    def verify(self, stay: str, revision: int, text: str) -> Verification:
        record = self.archive.load(stay, revision)
        return verify(text, record.log, record.document, self._settings, record.draft)

    def draft_now(self, encounter_id: str, source: str | None) -> None:
        """Reads the sources again, so a result that has been added to them since is found."""
        log = next(read_logs(self._paths, [encounter_id], self._settings))
        with self._changed:
            if all(_name(waiting) != _name(log) for waiting, _ in self._asked):
                self._asked.append((log, time.monotonic()))
                self._changed.notify()

    def progress(self) -> list[UnderWay]:
        with self._changed:
            now, running = time.monotonic(), self._running
            return [
                *([UnderWay(running[0], "Drafting", now - running[1])] if running else []),
                *(UnderWay(_name(log), "Waiting", now - since) for log, since in self._asked),
                *(UnderWay(name, "", 0, cause) for name, cause in reversed(self._failures.items())),
            ]

    def queues(self) -> list[Queue]:
        stays = self.progress()
        queued, running, failed = (sum(stay.step == step for stay in stays) for step in ("Waiting", "Drafting", ""))
        return [Queue("drafting", queued, running, failed, 1, max((stay.seconds for stay in stays), default=0))]


def _name(log: Log | Failure) -> str:
    return log.item if isinstance(log, Failure) else log.stay.encounter_id
