"""The command that serves the review page."""

import typer

app = typer.Typer()
