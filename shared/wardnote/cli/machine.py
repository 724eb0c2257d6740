"""Commands that prepare and check a machine."""

import typer

app = typer.Typer()
