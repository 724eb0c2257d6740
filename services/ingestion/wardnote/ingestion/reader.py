"""What a reader is. A package adds one through the entry point group `wardnote.readers`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

import msgspec

from wardnote.core.errors import Failure
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.ingestion.files import SourceFile

__all__ = ["Reader", "Report", "SourceFile", "Stays"]


class Report:
    """What was read and what was not, for `wardnote inspect`. It holds counts and causes, never clinical text."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.skipped: Counter[tuple[str, str]] = Counter()
        self.failures: list[Failure] = []

    def read(self, what: str, count: int = 1) -> None:
        if count:
            self.counts[what] += count

    def skip(self, what: str, why: str, count: int = 1) -> None:
        if count:
            self.skipped[what, why] += count

    def fail(self, item: str, cause: str) -> None:
        """One file or message is refused while the rest goes on."""
        self.failures.append(Failure(item, cause))


class Stays(msgspec.Struct, frozen=True):
    ids: list[str]
    load: Callable[[Sequence[str]], Iterator[Log | Failure]]  # one result for each id, in the order asked


class Reader(Protocol):
    def recognises(self, file: SourceFile) -> bool:
        """Whether the file is this reader's, judged cheaply from `file.head`."""
        ...

    def read(self, files: Sequence[SourceFile], encounters: Sequence[str], settings: Settings, report: Report) -> Stays:
        """Those of `encounters` that the files hold; if none are named, every inpatient or observation stay."""
        ...
