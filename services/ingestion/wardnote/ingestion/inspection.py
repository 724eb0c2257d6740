"""What a source holds, for the person who connects it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

import msgspec

from wardnote.core.errors import Failure
from wardnote.core.log import Log, Outcome
from wardnote.core.settings import Settings
from wardnote.ingestion.reader import Report
from wardnote.ingestion.sources import load_stays, open_sources, stay_ids


class StayFound(msgspec.Struct, frozen=True):
    encounter_id: str
    outcome: Outcome
    start: datetime | None
    end: datetime | None
    events: dict[str, int]  # by kind
    warnings: list[str]


class Skipped(msgspec.Struct, frozen=True):
    what: str
    why: str
    count: int


class Inspection(msgspec.Struct, frozen=True):
    stays: list[StayFound]
    read: dict[str, int]
    skipped: list[Skipped]
    failed: list[Failure]


def inspect_sources(paths: Sequence[Path], settings: Settings) -> Inspection:
    report = Report()
    found = open_sources(paths, [], settings, report)
    results: Iterator[Log | Failure] = load_stays(found, stay_ids(found), report)
    described = [result if isinstance(result, Failure) else _described(result) for result in results]
    return Inspection(
        stays=[stay for stay in described if isinstance(stay, StayFound)],
        read=dict(sorted(report.counts.items())),
        skipped=[Skipped(what, why, count) for (what, why), count in sorted(report.skipped.items())],
        failed=[failure for failure in described if isinstance(failure, Failure)],
    )


def _described(log: Log) -> StayFound:
    stay, kinds = log.stay, Counter(event.kind.value for event in log.events)
    return StayFound(stay.encounter_id, stay.outcome, stay.start, stay.end, dict(kinds.most_common()), log.warnings)
