"""Commands that run and watch the services."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wardnote.cli.options import Encounters, Format, FormatOption, ModelOption, Sources, StrategyOption, WriterOption

if TYPE_CHECKING:
    from collections.abc import Iterator

    from wardnote.core.errors import Failure
    from wardnote.core.pipeline.client import Pipeline

app = typer.Typer()


class Service(StrEnum):
    INGESTION = "ingestion"
    SPAN_TAGGING = "span-tagging"
    SOURCE_DOCUMENT = "source-document"
    GENERATION = "generation"
    SCORING = "scoring"
    REVIEW = "review"
    MLLP = "mllp"


def _require_server_extra() -> None:
    from wardnote.core.errors import InputError
    from wardnote.core.extras import how_to_install, is_installed

    if not is_installed("server"):
        raise InputError(f"this command needs the server extra: {how_to_install('server')}")


def _pipeline() -> "Pipeline":
    _require_server_extra()
    from wardnote.core.pipeline.client import Pipeline
    from wardnote.core.settings import load_settings

    return Pipeline(load_settings())


def _report(output: Format, value: object, text: str) -> None:
    from wardnote.cli.output import print_json, print_text

    if output == Format.JSON:
        print_json(value)
    else:
        print_text(text)


@app.command()
def up(
    source: Annotated[
        list[str] | None, typer.Option(metavar="NAME=PATH", help="A source that events may name. Repeatable.")
    ] = None,
    writer: WriterOption = None,
    model: ModelOption = None,
    strategy: StrategyOption = None,
    redis_port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: a free one, kept.")] = None,
) -> None:
    """Run Redis, MinIO and every service on this machine, until Ctrl-C."""
    _require_server_extra()
    import json
    import os

    from wardnote.cli.output import print_text
    from wardnote.core.errors import InputError
    from wardnote.core.settings import load_settings
    from wardnote.workflows.services.supervisor import Supervisor

    added: dict[str, list[str]] = {}
    for name, _, path in (text.partition("=") for text in source or ()):
        if not path:
            raise InputError(f"--source {name}: expected NAME=PATH")
        added.setdefault(name, []).append(path)
    sources = json.dumps(load_settings().sources | added)
    # Through the environment, which the workers inherit.
    flags = {"WRITER": writer, "MODEL": model, "STRATEGY": strategy, "SOURCES": sources}
    os.environ.update({f"WARDNOTE_{name}": value for name, value in flags.items() if value})
    Supervisor(load_settings(), print_text).run(redis_port)


@app.command()
def worker(
    service: Annotated[Service, typer.Argument(metavar="SERVICE", help=", ".join(Service))],
    writer: WriterOption = None,
    model: ModelOption = None,
    strategy: StrategyOption = None,
) -> None:
    """Run one service's worker. Start more of them to scale that service."""
    _require_server_extra()
    from wardnote.core.settings import load_settings
    from wardnote.workflows.services.worker import run_worker

    run_worker(service.value, load_settings(writer=writer, model=model, strategy=strategy))


@app.command()
def backfill(
    sources: Sources,
    encounters: Encounters = None,
    wait: Annotated[bool, typer.Option("--wait", help="Return when every stay is drafted or has failed.")] = False,
    worklist: Annotated[bool, typer.Option("--worklist", help="Put the drafts on the review page.")] = False,
    redraft: Annotated[bool, typer.Option("--redraft", help="Also queue stays that were queued before.")] = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Queue many stays, behind live discharges. Run it again to go on where it stopped."""
    pipeline = _pipeline()
    from itertools import chain

    from wardnote.cli.output import print_text, successes, with_progress
    from wardnote.ingestion.sources import read_logs
    from wardnote.workflows.services.backfill import Backfill

    run = Backfill(pipeline, worklist=worklist, redraft=redraft)

    def drafted() -> "Iterator[str | Failure]":
        if idle := run.services_without_workers():
            print_text(f"wardnote: waiting for a worker of {', '.join(idle)}", err=True)
        yield from with_progress(run.wait(), "Drafting", len(run.encounters))

    queued = with_progress(run.queue(read_logs(sources, encounters or (), pipeline.settings)), "Queueing")
    try:
        for _ in successes(chain(queued, drafted() if wait else ())):
            pass
    finally:
        if any(run.counts.values()):
            text = "Queued {queued} stays; {already_queued} were queued before, and {live} are live."
            _report(output, run.counts, text.format_map(run.counts))


@app.command()
def status(output: FormatOption = Format.TEXT) -> None:
    """Show the stays, queues and workers, and the failures with their causes."""
    pipeline = _pipeline()
    from wardnote.workflows.services.status import describe, full_status

    report = full_status(pipeline)
    _report(output, report, describe(report))


@app.command()
def retry(encounters: Encounters = None, output: FormatOption = Format.TEXT) -> None:
    """Queue failed jobs again, and accept the events that were set aside if they now can be."""
    pipeline = _pipeline()
    from wardnote.ingestion.intake.stream import retry_set_aside

    jobs = pipeline.retry(set(map(pipeline.archive.stay_key, encounters)) if encounters else None)
    events = 0 if encounters else retry_set_aside(pipeline)
    _report(output, {"retried": jobs, "events": events}, f"Queued {jobs} jobs again, and accepted {events} events.")


@app.command()
def export(
    out: Annotated[Path, typer.Option(metavar="DIR", file_okay=False, help="Where ID.json goes.")],
    encounters: Encounters = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Write the newest draft of each stay."""
    pipeline = _pipeline()
    import msgspec

    from wardnote.cli.output import make_private_folder, stay_file, successes, with_progress
    from wardnote.workflows.services.upkeep import current_drafts

    make_private_folder(out)
    written = 0
    for draft in successes(with_progress(current_drafts(pipeline, encounters or ()), "Exporting")):
        stay_file(out, draft["encounter_id"], ".json").write_bytes(msgspec.json.encode(draft) + b"\n")
        written += 1
    _report(output, {"exported": written}, f"Wrote {written} drafts to {out}.")


@app.command()
def purge(
    patients: Annotated[
        list[str] | None, typer.Option("--patient", metavar="ID", help="A patient's id or record number. Repeatable.")
    ] = None,
    encounters: Encounters = None,
    older_than: Annotated[
        float | None, typer.Option(metavar="DAYS", min=0, help="Stays of which nothing was stored for so long.")
    ] = None,
    set_aside: Annotated[bool, typer.Option("--set-aside", help="The stream entries that were set aside.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count.")] = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Delete stays, with their messages and unsigned drafts. Signed notes and the audit stay."""
    from wardnote.core.errors import InputError

    if not (patients or encounters or set_aside or older_than is not None):
        raise InputError("say what to purge: --patient, --encounter, --older-than or --set-aside")
    pipeline = _pipeline()
    from wardnote.workflows.services import upkeep

    purged = upkeep.purge(
        pipeline,
        patients=patients or (),
        encounters=encounters or (),
        days=older_than,
        set_aside_events=set_aside,
        dry_run=dry_run,
    )
    verb = "Would purge" if dry_run else "Purged"
    _report(output, purged, f"{verb} {purged.stays} stays and {purged.other_objects} other objects.")
