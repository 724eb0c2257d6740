"""The command that checks anyone's text."""

import typer

app = typer.Typer()
