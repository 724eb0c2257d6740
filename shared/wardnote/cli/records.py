"""Commands that show what was read: diary, sections and inspect."""

import typer

app = typer.Typer()
