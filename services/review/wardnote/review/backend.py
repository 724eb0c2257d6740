"""What review needs from the rest of the system, whether that runs as services or in this process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from wardnote.core.draft import SectionName, Verification
from wardnote.core.log import Log
from wardnote.core.pairs import Pair
from wardnote.core.storage.archive import Archive

PairMaker = Callable[[Log, dict[SectionName, str]], dict[SectionName, Pair]]


@dataclass(frozen=True)
class UnderWay:
    """A stay that is being drafted, or that failed."""

    encounter_id: str
    step: str
    seconds: float
    cause: str = ""


@dataclass(frozen=True)
class Queue:
    name: str
    queued: int
    running: int
    failed: int
    workers: int
    oldest_seconds: float


class Backend(Protocol):
    store: str  # names the archive
    archive: Archive
    sources: list[str]  # to choose from when drafting a stay now

    def verify(self, stay: str, revision: int, text: str) -> Verification: ...

    def draft_now(self, encounter_id: str, source: str | None) -> None: ...

    def progress(self) -> list[UnderWay]: ...

    def queues(self) -> list[Queue]: ...
