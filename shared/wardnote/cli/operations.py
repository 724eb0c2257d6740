"""Commands that run and watch the services."""

import typer

app = typer.Typer()
