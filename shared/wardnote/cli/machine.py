"""Commands that prepare and check a machine."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import typer

from wardnote.cli.options import Format, FormatOption, ModelOption, WriterOption

if TYPE_CHECKING:
    from wardnote.workflows.machine import Check

app = typer.Typer()
models = typer.Typer(help="Manage the models that drafting loads.", no_args_is_help=True)
app.add_typer(models, name="models")


@app.command()
def doctor(writer: WriterOption = None, model: ModelOption = None, format: FormatOption = Format.TEXT) -> None:
    """Check the settings, models and programs on this machine."""
    from wardnote.core.settings import load_settings
    from wardnote.workflows.machine import check_machine

    _report(check_machine(load_settings(writer=writer, model=model)), format)


@models.command()
def pull(writer: WriterOption = None, model: ModelOption = None, format: FormatOption = Format.TEXT) -> None:
    """Download and convert every model, so that drafting needs no network."""
    from wardnote.core.settings import load_settings
    from wardnote.workflows.machine import pull_models

    _report(pull_models(load_settings(writer=writer, model=model)), format)


def _report(checks: Iterable["Check"], format: Format) -> None:
    from wardnote.cli.output import print_json, print_text

    failed = False
    for check in checks:
        failed |= check.status == "failed"
        if format == Format.JSON:
            print_json(check)
        else:
            print_text(f"{check.status:<9}{check.name:<16}{check.detail}")
    if failed:
        raise typer.Exit(1)
