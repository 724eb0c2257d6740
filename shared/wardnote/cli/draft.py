"""The commands that draft in this process."""

import shlex
import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from wardnote.cli.options import (
    AsOfOption,
    Encounters,
    Format,
    FormatOption,
    ModelOption,
    Sources,
    StrategyOption,
    WriterOption,
)

app = typer.Typer()

_WIDEST = 110


@app.command()
def draft(
    sources: Sources,
    encounters: Encounters = None,
    writer: WriterOption = None,
    strategy: StrategyOption = None,
    model: ModelOption = None,
    adapters: Annotated[
        list[str] | None, typer.Option("--adapter", metavar="TASK=DIR", help="An adapter for one section. Repeatable.")
    ] = None,
    as_of: AsOfOption = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write ID.json for each stay here.")] = None,
    evidence: Annotated[bool, typer.Option("--evidence", help="Show the rows that each sentence cites.")] = False,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Draft the hospital course and the instructions of every stay in the sources, or of those named."""
    from wardnote.cli import output
    from wardnote.cli.draft_text import draft_text
    from wardnote.core.artifact import encode
    from wardnote.workflows import api

    if any("=" not in each for each in adapters or []):
        raise api.InputError("--adapter takes TASK=DIR, such as hospital_course=adapters/course")
    chosen = dict(each.split("=", 1) for each in adapters or []) or None
    settings = api.load_settings(writer=writer, strategy=strategy, model=model, adapters=chosen)
    results = api.draft(*sources, encounters=encounters or (), as_of=as_of, settings=settings)
    width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else None
    for result in output.successes(output.with_progress(results, "Drafting", len(encounters or ()) or None)):
        if out:
            path = output.stay_file(out, result.encounter_id, ".json")
            path.write_bytes(encode(result) + b"\n")
        if output_format == Format.JSON:
            output.print_json(result)
        else:
            output.print_text(str(path) if out else draft_text(result, width=width, evidence=evidence))


@app.command()
def demo(writer: WriterOption = None, model: ModelOption = None) -> None:
    """Draft one of the synthetic example stays."""
    from wardnote.cli.output import print_text
    from wardnote.workflows.examples import examples_folder

    folder = examples_folder()
    draft([folder / "medical.csv"], writer=writer, model=model)
    shown = folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder
    options = (f"--{name}={value}" for name, value in (("writer", writer), ("model", model)) if value)
    command = shlex.join([sys.argv[0], "review", str(shown), *options])
    print_text(f"To check, edit and sign the example stays in your browser:\n\n  {command}", err=True)
