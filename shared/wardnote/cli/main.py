"""The `wardnote` command. Command modules import their work lazily, so that `--help` stays quick."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from wardnote.cli import draft, machine, operations, options, records, research, review, tagging, verify

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for module in (draft, verify, records, tagging, review, operations, research, machine):
    app.add_typer(module.app)
app.add_typer(options.train, name="train")
app.add_typer(options.evaluate, name="evaluate")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"wardnote {version('wardnote')}")
        raise typer.Exit


@app.callback()
def wardnote(
    config: Annotated[Path | None, typer.Option(envvar="WARDNOTE_CONFIG", help="A TOML file of settings.")] = None,
    _version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Drafts the hospital course and the discharge instructions, with every sentence cited and verified."""
    if config:
        # Through the environment, so that the workers which a command starts read the same file.
        os.environ["WARDNOTE_CONFIG"] = str(config.absolute())


def main() -> None:
    try:
        app()
    except Exception as error:
        if os.environ.get("WARDNOTE_TRACEBACK"):
            raise
        from wardnote.cli.output import print_text
        from wardnote.core.errors import cause_of

        of_a_file = isinstance(error, OSError) and error.filename and f"{error.filename}: {error.strerror}"
        print_text(f"wardnote: {of_a_file or cause_of(error)}", err=True)
        sys.exit(2)
