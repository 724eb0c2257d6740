"""Results go to standard output; progress and failures go to standard error."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

import msgspec
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

from wardnote.core.errors import Failure

T = TypeVar("T")

_CONTROL_CHARACTERS = dict.fromkeys({*range(32), *range(127, 160)} - {ord("\n"), ord("\t")})


def print_json(value: object) -> None:
    typer.echo(msgspec.json.encode(value))


def print_text(text: str, *, err: bool = False) -> None:
    """Prints text that may come from a record, which must not be able to drive the terminal."""
    typer.echo(text.translate(_CONTROL_CHARACTERS), err=err)


def make_private_folder(folder: Path) -> None:
    """It is to hold patient data. A folder that exists keeps the access that its owner gave it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def stay_file(folder: Path, encounter_id: str, suffix: str) -> Path:
    """Where a stay's output goes. An id is the source's text, so it may hold a slash."""
    make_private_folder(folder)
    return folder / f"{quote(encounter_id, safe='')}{suffix}"


def with_progress(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    columns = (SpinnerColumn(), description, MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(
        *columns,
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        disable=not sys.stderr.isatty(),
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        yield from progress.track(items, total=total)


def successes(results: Iterable[T | Failure]) -> Iterator[T]:
    """Yields what worked, names what failed, and ends the command with status 1 if anything did."""
    failed = False
    for result in results:
        if isinstance(result, Failure):
            failed = True
            print_text(f"wardnote: {result.item}: {result.cause}", err=True)
        else:
            yield result
    if failed:
        raise typer.Exit(1)
