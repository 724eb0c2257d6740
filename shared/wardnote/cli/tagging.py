"""Commands of the decision tagger."""

import typer

app = typer.Typer()
