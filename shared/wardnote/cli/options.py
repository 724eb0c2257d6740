"""Arguments and command groups that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


Sources = Annotated[list[Path], typer.Argument(metavar="SOURCE...", help="Files or folders of hospital records.")]
Encounters = Annotated[list[str] | None, typer.Option("--encounter", metavar="ID", help="Only this stay. Repeatable.")]
FormatOption = Annotated[Format, typer.Option("--format", help="json prints one object a line.")]
WriterOption = Annotated[str | None, typer.Option("--writer", help="local (default), record, tgi or openai.")]
ModelOption = Annotated[str | None, typer.Option("--model", help="A model's name on Hugging Face, or its folder.")]
StrategyOption = Annotated[str | None, typer.Option("--strategy", help="grounded (default) or getalp.")]
AsOfOption = Annotated[
    str | None, typer.Option("--as-of", metavar="discharge|TIME", help="Hide all that was recorded later.")
]

train = typer.Typer(help="Train an adapter or a tagger.", no_args_is_help=True)
evaluate = typer.Typer(help="Score drafts or spans against references.", no_args_is_help=True)
