"""Each service's work: read from the archive, call the stage that `wardnote draft` calls, store what it makes.

A worker imports only its own stage, so a light one never loads a model's libraries.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

import structlog
from msgspec.structs import replace

from wardnote.core.artifact import encode
from wardnote.core.decisions import Decisions
from wardnote.core.draft import Candidate
from wardnote.core.errors import InputError, UnavailableError, WardnoteError
from wardnote.core.events import HL7_SOURCE, StayEvent
from wardnote.core.facts import SourceDocument
from wardnote.core.log import Log
from wardnote.core.pipeline.client import Check, Pipeline, check_keys
from wardnote.core.pipeline.ledger import STAGES, Job, Priority
from wardnote.core.pipeline.runner import Handler
from wardnote.core.storage.archive import Version, refuse_other_patient
from wardnote.core.writer import Completion

FALLBACK_WARNING = "The model could not be reached, so this draft is in the record's own wording."


def ingestion(pipeline: Pipeline) -> Handler:
    from wardnote.ingestion.intake.source_index import SourceIndex

    archive, settings = pipeline.archive, pipeline.settings
    servers = {name: paths[0] for name, paths in settings.sources.items() if "://" in paths[0]}
    indexes = {name: SourceIndex(name, archive, settings) for name in settings.sources if name not in servers}
    for name, index in indexes.items():
        try:
            index.refresh()
        except WardnoteError:
            # The cause may name a file, and so a patient. The first event for this source reports it in `status`.
            structlog.get_logger().warning("source_not_indexed", source=name)

    def fetch(event: StayEvent) -> Log:
        if event.source in servers:
            from wardnote.ingestion.fhir.server import fetch_log

            return fetch_log(servers[event.source], event.encounter_id, settings)
        if event.source == HL7_SOURCE:
            from wardnote.ingestion.hl7.stored import read_stored

            return read_stored(archive, event.encounter_id, settings)
        raise InputError(f"the source {event.source} is not configured for the ingestion worker")

    def ingest(job: Job) -> str:
        event = archive.event(job.stay, job.origin)
        if event.source in indexes:
            name = indexes[event.source].log_name(event.encounter_id)
        else:
            name, data = archive.pack_log(fetch(event))
            archive.write_log(job.stay, name, data)
        # Within one source a stay may change patients, as when two records are merged.
        known = pipeline.ledger.stay(job.stay)
        if known.current:
            origin = archive.artifact(job.stay, known.current, Version).origin
            if not origin or archive.event(job.stay, origin).source != event.source:
                refuse_other_patient(known.log, name)
        return name

    return lambda jobs: [ingest(job) for job in jobs]


def span_tagging(pipeline: Pipeline) -> Handler:
    from wardnote.span_tagging.stage import tag_logs

    archive = pipeline.archive

    def tag(jobs: Sequence[Job]) -> None:
        logs = [archive.log(job.stay, job.log) for job in jobs]
        for job, decisions in zip(jobs, tag_logs(logs, pipeline.settings), strict=True):
            archive.write_artifact(job.stay, job.revision, decisions)

    return tag


def source_document(pipeline: Pipeline) -> Handler:
    from wardnote.source_document.stage import build_source_document

    archive = pipeline.archive

    def build(jobs: Sequence[Job]) -> None:
        for job in jobs:
            log, decisions = archive.log(job.stay, job.log), archive.artifact(job.stay, job.revision, Decisions)
            archive.write_artifact(job.stay, job.revision, build_source_document(log, decisions, pipeline.settings))

    return build


def generation(pipeline: Pipeline) -> Handler:
    from wardnote.generation.advice import load_advice
    from wardnote.generation.stage import generate
    from wardnote.models.writers import open_writer

    archive, settings = pipeline.archive, pipeline.settings
    writer = cache(lambda: open_writer(settings))
    # Bad templates, a bad model or a bad adapter stop the worker here. A server that is down makes the jobs wait.
    load_advice(settings.advice_file)
    with suppress(UnavailableError):
        writer()

    def has_waited_enough(job: Job) -> bool:
        """A clinician is better served by plain wording than by no draft. Nobody is waiting for a backfill."""
        minutes = (time.time() - job.outage_since / 1000) / 60 if job.outage_since else 0
        return job.priority == Priority.LIVE and minutes > settings.writer_fallback_minutes

    def earlier_answers(job: Job) -> dict[str, Completion]:
        """Those of the stay's current draft, unless the same record is being drafted again on purpose."""
        if settings.writer == "record" or (known := pipeline.ledger.stay(job.stay)).log in ("", job.log):
            return {}
        return archive.artifact(job.stay, known.current, Candidate).answers

    def write(jobs: Sequence[Job]) -> None:
        documents = [archive.artifact(job.stay, job.revision, SourceDocument) for job in jobs]
        known = {key: answer for job in jobs for key, answer in earlier_answers(job).items()}
        try:
            candidates = generate(documents, writer(), settings, known)
        except UnavailableError:
            if not all(map(has_waited_enough, jobs)):
                raise
            candidates = [
                replace(plain, warnings=[*plain.warnings, FALLBACK_WARNING])
                for plain in generate(documents, None, settings)
            ]
        for job, candidate in zip(jobs, candidates, strict=True):
            archive.write_artifact(job.stay, job.revision, candidate)

    return write


def scoring(pipeline: Pipeline) -> Handler:
    from wardnote.scoring.stage import gate

    archive, settings = pipeline.archive, pipeline.settings

    def check(job: Job) -> None:
        from wardnote.scoring.verify import verify

        text_key, result_key = check_keys(job.id)
        revision = archive.load(job.stay, job.revision)
        text = archive.read(text_key, Check).text
        verification = verify(text, revision.log, revision.document, settings, revision.draft)
        archive.store.put(result_key, encode(verification))

    def score(jobs: Sequence[Job]) -> None:
        for job in jobs:
            if job.priority == Priority.VERIFY:
                check(job)
                continue
            started = time.monotonic()
            draft = gate(archive.artifact(job.stay, job.revision, Candidate), archive.log(job.stay, job.log), settings)
            spent = [*(int(part) / 1000 for part in job.spent.split()), round(time.monotonic() - started, 3)]
            stages = (stage.replace("-", "_") for stage in STAGES[-len(spent) :])
            draft = replace(draft, provenance=replace(draft.provenance, seconds=dict(zip(stages, spent, strict=True))))
            version = Version(
                draft=draft, log=job.log, origin=job.origin, last_event=job.last_event, worklist=job.worklist
            )
            archive.write_artifact(job.stay, job.revision, version)

    return score


HANDLERS: dict[str, Callable[[Pipeline], Handler]] = {
    "ingestion": ingestion,
    "span-tagging": span_tagging,
    "source-document": source_document,
    "generation": generation,
    "scoring": scoring,
}
