"""Commands that train adapters, score drafts and run experiments."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from wardnote.cli import options
from wardnote.cli.options import Format, FormatOption

app = typer.Typer()

MetricsOption = Annotated[
    str,
    typer.Option(metavar="a,b", help="Among bleu rouge1 rouge2 rougel meteor bertscore align medcon; all if unset."),
]
TargetsOption = Annotated[
    Path | None,
    typer.Option(metavar="CSV", help="Discharge Me's discharge_target.csv, in place of the notes' sections."),
]


class Task(StrEnum):
    HOSPITAL_COURSE = "hospital_course"
    DISCHARGE_INSTRUCTIONS = "discharge_instructions"


@options.train.command()
def adapter(
    task: Annotated[Task, typer.Option(help="The section that the adapter will write.")],
    data: Annotated[Path, typer.Option(metavar="PAIRS.jsonl", help='A "source" and a "target" on each line.')],
    model: Annotated[str, typer.Option(help="The base model's name on Hugging Face, or its folder.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets a standard peft adapter.")],
    max_steps: Annotated[int | None, typer.Option(min=1, help="Optimiser steps, in place of --epochs.")] = None,
    epochs: Annotated[int | None, typer.Option(min=1, show_default="1")] = None,
    batch_size: Annotated[int | None, typer.Option(min=1, show_default="16", help="Examples in a step.")] = None,
    learning_rate: Annotated[float | None, typer.Option(show_default="0.0002")] = None,
    warmup_steps: Annotated[int | None, typer.Option(min=0, show_default="5")] = None,
    rank: Annotated[int | None, typer.Option(min=1, show_default="16")] = None,
    alpha: Annotated[int | None, typer.Option(min=1, show_default="16")] = None,
    max_tokens: Annotated[int | None, typer.Option(min=1, show_default="15000", help="Drop longer examples.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, show_default="3407")] = None,
    checkpoint_seconds: Annotated[float, typer.Option(min=0, help="Time between checkpoints.")] = 120,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Train a QLoRA adapter for one section. The same command goes on from the last checkpoint."""
    import msgspec

    from wardnote.cli.output import print_json, print_text
    from wardnote.core.errors import InputError
    from wardnote.core.settings import load_settings
    from wardnote.generation.getalp_prompts import load_templates
    from wardnote.generation.training.recipe import Recipe

    flags = {
        "max_steps": max_steps, "epochs": epochs, "batch_size": batch_size, "learning_rate": learning_rate,
        "warmup_steps": warmup_steps, "rank": rank, "alpha": alpha, "max_tokens": max_tokens, "seed": seed,
    }  # fmt: skip
    try:
        recipe = msgspec.convert({name: value for name, value in flags.items() if value is not None}, Recipe)
    except msgspec.ValidationError as error:
        raise InputError(f"bad option: {error}") from None
    template = load_templates(load_settings().getalp_prompts)[task.value]

    from wardnote.generation.training.run import train_adapter

    record = train_adapter(
        task.value, data, model, out, template, recipe,
        checkpoint_seconds=checkpoint_seconds,
        on_step=lambda record: print_text(record.progress(), err=True),
    )  # fmt: skip
    if output_format is Format.JSON:
        print_json(record)
    else:
        print_text(
            f"{out}: {record.steps} steps on {record.examples} examples; dropped {record.dropped.get('too_long', 0)} "
            f"too long and {record.dropped.get('empty', 0)} empty. The adapter may hold patient data: see its README."
        )


@options.evaluate.command()
def drafts(
    reference: Annotated[
        Path, typer.Option(metavar="CSV", help="hadm_id, brief_hospital_course, discharge_instructions.")
    ],
    generated: Annotated[Path, typer.Option(metavar="CSV", help="The same columns.")],
    metrics: MetricsOption = "",
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Score generated sections against references with the Discharge Me metrics."""
    from wardnote.cli.output import print_json, print_text, with_progress
    from wardnote.core.settings import load_settings
    from wardnote.scoring.metrics.scorer import Scorer
    from wardnote.scoring.metrics.submission import read_both
    from wardnote.scoring.metrics.summary import evaluation_of

    stays = read_both(reference, generated)
    scorer = Scorer(_names(metrics), load_settings())
    scores = [
        {section: scorer.score(expected[section], written[section]) for section in expected}
        for expected, written in with_progress(stays, "Scoring")
    ]
    evaluation = evaluation_of(scores, scorer)
    if output_format is Format.JSON:
        print_json(evaluation)
    else:
        print_text(evaluation.as_text())


@app.command()
def dataset(
    sources: options.Sources,
    out: Annotated[Path, typer.Option(metavar="DIR")],
    targets: TargetsOption = None,
    model: Annotated[str | None, typer.Option(help="Whose tokenizer measures the lengths.")] = None,
    test_share: Annotated[float, typer.Option(min=0, max=1, help="Of the patients.")] = 0.2,
    sample: Annotated[int, typer.Option(min=1, help="Test stays whose records are kept for experiments.")] = 250,
    seed: int = 3407,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Turn stays with past summaries into training and test pairs, split by patient."""
    from wardnote.cli.output import print_json, print_text, successes, with_progress
    from wardnote.core.settings import load_settings
    from wardnote.workflows.datasets.building import DatasetPlan, build_dataset
    from wardnote.workflows.reports.findings import Report
    from wardnote.workflows.reports.page import report_text

    plan = DatasetPlan(_absolute(sources), str(targets.absolute()) if targets else None, test_share, sample, seed)
    built = build_dataset(plan, out, load_settings(model=model), lambda logs: with_progress(logs, "Reading"))
    if output_format is Format.JSON:
        print_json(built)
    else:
        overview = built.overview()
        print_text(report_text(Report(title="", findings=[overview])) + overview.text)
        print_text(f"Lengths: {out / 'lengths.html'}. The folder holds patient data.")
    list(successes(built.failures))


@app.command()
def submission(
    drafts: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that `draft --out` or `export` wrote.")],
    out: Annotated[Path, typer.Option(metavar="CSV")],
) -> None:
    """Write drafts as a Discharge Me submission, which `evaluate drafts` reads too."""
    from wardnote.cli.output import print_text
    from wardnote.scoring.metrics.submission import read_drafts, write_submission

    stays = read_drafts(drafts)
    write_submission(out, stays)
    print_text(f"{out}: {len(stays)} stays", err=True)


@app.command()
def experiment(
    name: Annotated[
        str, typer.Argument(help="models, ablation, cascade, repetition, recollection, strategies or all.")
    ],
    sources: Annotated[
        list[Path] | None, typer.Argument(metavar="[SOURCE]...", help="Stays with past summaries.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Run again with this folder to go on.")] = Path("experiment"),
    recipe: Annotated[
        str | None, typer.Option(metavar="FILE|thesis", help="Data, models and training, in TOML.")
    ] = None,
    model: options.ModelOption = None,
    targets: TargetsOption = None,
    sample: Annotated[int | None, typer.Option(min=1, show_default="250", help="Test stays to write.")] = None,
    metrics: MetricsOption = "",
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Run the thesis's experiments, or compare the strategies, and write a report page."""
    from msgspec.structs import replace

    from wardnote.cli.output import print_json, print_text, successes
    from wardnote.workflows.experiments.recipe import Model, load_recipe
    from wardnote.workflows.experiments.running import run_experiment
    from wardnote.workflows.reports.page import report_text

    flags = {
        "sources": _absolute(sources or []),
        "models": model and {Path(model).name: Model(model)},
        "targets": targets and str(targets.absolute()),
        "sample": sample,
        "metrics": _names(metrics),
    }
    chosen = replace(load_recipe(recipe), **{key: value for key, value in flags.items() if value})
    report, failures = run_experiment(name, chosen, out, lambda message: print_text(message, err=True))
    if output_format is Format.JSON:
        print_json(report)
    else:
        print_text(f"{report_text(report)}Report: {out / name}.html")
    list(successes(failures))


def _names(listed: str) -> list[str]:
    return listed.lower().replace(",", " ").split()


def _absolute(paths: list[Path]) -> list[str]:
    return [str(path.absolute()) for path in paths]
