"""Commands of the decision tagger."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from wardnote.cli.options import Format, FormatOption, ModelOption, WriterOption, evaluate, train

app = typer.Typer()


class TagFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"
    MEDEXACT = "medexact"


@app.command()
def tag(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Notes, or folders of notes.")],
    output: Annotated[
        TagFormat,
        typer.Option("--format", help="json: one object a file. html: one page. medexact: the task's predictions."),
    ] = TagFormat.TEXT,
    tagger: Annotated[Path | None, typer.Option(help="A folder from `train tagger`, for the one that ships.")] = None,
) -> None:
    """Find the medical decisions in notes."""
    from rich.console import Console

    from wardnote.cli.output import print_json, successes
    from wardnote.core.errors import InputError
    from wardnote.core.settings import load_settings
    from wardnote.span_tagging import display
    from wardnote.span_tagging.meddec import format_predictions
    from wardnote.workflows.tagging import tag_files

    results = tag_files(files, load_settings(tagger=tagger), unify_newlines=output is TagFormat.MEDEXACT)
    console = Console(soft_wrap=True)
    notes = []
    failed = None
    try:
        for note in successes(results):
            if output is TagFormat.JSON:
                spans = [{**span._asdict(), "text": note.text[span.start : span.end]} for span in note.spans]
                print_json({"file": note.id, "spans": spans})
            elif output is TagFormat.TEXT:
                console.print(display.terminal_text(note))
            else:
                notes.append(note)
    except typer.Exit as status:  # the files that were read still get their page
        failed = status
    if output is TagFormat.TEXT:
        console.print(display.terminal_legend())
    elif output is TagFormat.HTML:
        typer.echo(display.page(notes).encode())
    elif output is TagFormat.MEDEXACT:
        predictions = {Path(note.id).stem: note.spans for note in notes}
        if len(predictions) < len(notes):
            raise InputError("two files have the same name, which is a note's id in the task's format")
        typer.echo(format_predictions(predictions))
    if failed:
        raise failed


@evaluate.command("spans")
def evaluate_spans(
    gold: Annotated[Path, typer.Option(metavar="DIR", help="MedDec's .json labels.")],
    texts: Annotated[Path, typer.Option(metavar="DIR", help="The notes, as ID.txt.")],
    predictions: Annotated[Path, typer.Option(metavar="JSON", help="As from `tag --format medexact`.")],
    stats: Annotated[Path | None, typer.Option(metavar="CSV", help="Sex, race and language, for subgroups.")] = None,
    split: Annotated[Path | None, typer.Option(metavar="FILE", help="Score only these ids, one a line.")] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """The official MedExACT score of predicted decisions."""
    from wardnote.cli.output import print_json, print_text
    from wardnote.span_tagging.documents import CATEGORY_NAMES
    from wardnote.workflows import tagging

    score = tagging.evaluate_spans(gold, texts, predictions, stats, split)
    if output is Format.JSON:
        print_json(score)
        return
    for name in ("span_f1", "token_f1", "base", "worst_group", "final"):
        value = getattr(score, name)
        print_text(f"{name:<12} {'needs --stats' if value is None else f'{value:.4f}'}")
    print_text(f"\n{'':<26} {'notes':>6} {'spans':>6} {'span_f1':>8} {'token_f1':>8}")
    categories = {f"{number} {CATEGORY_NAMES[number]}": part for number, part in score.categories.items()}
    for name, part in (categories | score.subgroups).items():
        print_text(f"{name:<26} {part.notes:>6} {part.spans:>6} {part.span_f1:>8.4f} {part.token_f1:>8.4f}")


@train.command("tagger")
def train_tagger(
    data: Annotated[Path, typer.Option(metavar="DIR", help="The folder that the recipe's paths start from.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the run is kept. Give it again to resume.")],
    recipe: Annotated[str, typer.Option(help="otter (the paper), default (the shipped tagger) or a file.")] = "otter",
    writer: WriterOption = None,
    model: ModelOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Train a pool of taggers, choose an ensemble, and distil it into one small tagger."""
    from wardnote.cli.output import print_json, print_text
    from wardnote.core.settings import load_settings
    from wardnote.workflows import tagging

    settings = load_settings(writer=writer, model=model)
    report = tagging.train_tagger(recipe, data, out, settings, lambda line: print_text(line, err=True))
    if output is Format.JSON:
        print_json(report)
        return
    for split, scores in (("validation", report.validation), ("test", report.test)):
        if scores:
            print_text(f"{split:<48} {'span_f1':>8} {'token_f1':>8} {'score':>8}")
        for name, score in scores.items():
            chosen = "*" if name in report.ensemble.members else " "
            print_text(f"{chosen} {name:<46} {score.span_f1:>8.4f} {score.token_f1:>8.4f} {score.merit:>8.4f}")
    print_text(
        f"* is in the ensemble, where a span needs {report.ensemble.threshold} votes. See {out / 'report.json'}."
    )
    print_text(f"To use the tagger, set WARDNOTE_TAGGER={out / 'tagger'}")
