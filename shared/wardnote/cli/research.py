"""Commands that train adapters, score drafts and run experiments."""

import typer

app = typer.Typer()
