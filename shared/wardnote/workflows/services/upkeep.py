"""What an operator asks of the running system: its failures, its drafts, and that it forget some stays."""

import time
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any

import msgspec

from wardnote.core.errors import Failure, InputError
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.ledger import Cause, Job
from wardnote.core.pipeline.runner import FailureNote, failure_key
from wardnote.core.storage.archive import MissingError, Version, patients_in

STALE_WARNING = "The discharge was cancelled: this draft is stale."

_CAUSES: dict[str, str] = {
    Cause.CRASHED: "the worker died or fell silent while it held this stay; it may have run out of memory",
    Cause.DEADLINE: "the job ran past deadline_seconds",
}


class Trouble(msgspec.Struct, frozen=True):
    encounter_id: str
    stay: str
    service: str
    cause: str


class Purged(msgspec.Struct, frozen=True):
    stays: int
    other_objects: int  # what was kept under a patient, and stream entries that were set aside


def troubles(pipeline: Pipeline, state: str, limit: int) -> list[Trouble]:
    """Jobs that have failed, or that wait for another attempt: at most `limit` for each service."""
    return [
        Trouble(pipeline.encounter_id(job.stay), job.stay, job.service, cause_of_failure(pipeline, job))
        for job in pipeline.ledger.jobs_in(state, limit)
    ]


def cause_of_failure(pipeline: Pipeline, job: Job) -> str:
    try:
        return _CAUSES.get(job.cause) or pipeline.archive.read(failure_key(job), FailureNote).message
    except MissingError:
        return "the object store could not be reached"


def current_drafts(pipeline: Pipeline, encounters: Collection[str] = ()) -> Iterator[dict[str, Any] | Failure]:
    """The newest draft of each stay, or of those named, with its `revision` and whether it is `stale`."""
    named = {pipeline.archive.stay_key(encounter_id): encounter_id for encounter_id in encounters}
    for stay in named or pipeline.ledger.stays():
        state = pipeline.ledger.stay(stay)
        if not state.current:
            if named:
                yield Failure(named[stay], "this stay has no draft")
            continue
        try:
            draft = pipeline.archive.artifact(stay, state.current, Version).draft
        except InputError as error:
            yield Failure(pipeline.encounter_id(stay) or stay, str(error))
            continue
        if state.stale:
            draft = msgspec.structs.replace(draft, warnings=[STALE_WARNING, *draft.warnings])
        yield msgspec.to_builtins(draft) | {"revision": state.current, "stale": state.stale}


def purge(
    pipeline: Pipeline,
    *,
    patients: Collection[str] = (),
    encounters: Collection[str] = (),
    days: float | None = None,
    set_aside_events: bool = False,
    dry_run: bool = False,
) -> Purged:
    """Deletes whatever matches any of the conditions. Review drops its unsigned drafts when it gets to the job."""
    from wardnote.ingestion.intake.stream import discard, set_aside

    archive, store = pipeline.archive, pipeline.archive.store
    patient_keys = set(map(archive.patient_key, patients))
    stay_keys = set(map(archive.stay_key, encounters))
    cutoff = 0 if days is None else time.time() - days * 86400

    stays, kept = [], set()
    for stay, group in groupby(store.list("stays/"), lambda entry: entry.key.split("/")[1]):
        entries = list(group)
        is_named = stay in stay_keys or any(patient_keys & patients_in(entry.key) for entry in entries)
        if is_named or (max(entry.modified for entry in entries) < cutoff and not _is_under_way(pipeline, stay)):
            stays.append(stay)
        else:
            kept.add(stay)
    gone, of_patients = set(stays), []
    for entry in store.list("patients/"):
        linked = entry.key.rpartition("/")[2].partition(".")[0]  # a stay's key, if this is a link
        if patient_keys & patients_in(entry.key) or linked in gone or (entry.modified < cutoff and linked not in kept):
            of_patients.append(entry.key)
    old = {entry.key for entry in store.list("set-aside/") if entry.modified < cutoff}
    ids = [text.encode() for text in (*patients, *encounters)]
    refused = [
        key
        for key, entry in set_aside(pipeline).items()
        if set_aside_events or key in old or any(text in value for text in ids for _, value in entry.fields)
    ]
    if not dry_run:
        store.delete(of_patients)
        for stay in stays:
            pipeline.ledger.apply("purge", stay=stay)  # first, so that no job of this stay goes any further
            archive.delete_stay(stay)
        for key in refused:
            discard(pipeline, key)
    return Purged(len(stays), len(of_patients) + len(refused))


def _is_under_way(pipeline: Pipeline, stay: str) -> bool:
    return any(job.state != "failed" for job in pipeline.ledger.unfinished_drafts([stay]).values())
