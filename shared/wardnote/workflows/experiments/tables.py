"""Runs as tables and plots."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from wardnote.core.data import load_table
from wardnote.scoring.metrics.bootstrap import Difference, Estimate, paired_difference
from wardnote.scoring.metrics.summary import summarise
from wardnote.workflows.experiments.lab import Run
from wardnote.workflows.reports.findings import Cell, Plot, Table


def title_of(run: Run) -> str:
    return run.section.replace("_", " ").capitalize()


def score_tables(runs: Sequence[Run]) -> list[Table]:
    """For runs of one section: the metrics, and the faults that the metrics do not punish."""
    scores: dict[str, dict[str, Cell]] = {}
    faults: dict[str, dict[str, Cell]] = {}
    for run in runs:
        summary = summarise([output.scores for output in run.outputs])
        scores[run.label] = {"documents": summary.documents, "mean": summary.mean, **summary.metrics}
        faults[run.label] = {
            "ended": fmean(output.ended for output in run.outputs),
            "words": round(fmean(len(output.text.split()) for output in run.outputs)),
            **summary.faults,
        }
    return [Table(f"{title_of(runs[0])}: scores", scores), Table(f"{title_of(runs[0])}: faults", faults)]


def difference_table(comparisons: Iterable[tuple[Run, Run]]) -> Table:
    rows = {
        f"{title_of(first)}: {first.label} less {second.label}": difference_row(
            paired_difference(first.means, second.means)
        )
        for first, second in comparisons
    }
    return Table("Differences of the mean score", rows, "Paired bootstrap; p is two-sided, and not corrected.")


def difference_row(difference: Difference) -> dict[str, Cell]:
    return {"difference": Estimate(difference.mean, difference.low, difference.high), "p": difference.p}


def histogram(runs: Sequence[Run]) -> Plot:
    return Plot(title_of(runs[0]), "a document's mean score", {run.label: run.means for run in runs})


def overall_table(systems: Mapping[str, Sequence[Run]], *, official: bool) -> Table:
    """Each metric's mean over the sections, then the mean of the metrics (3.6.3)."""
    rows: dict[str, dict[str, Cell]] = {}
    for name, runs in systems.items():
        metrics = {
            metric: fmean(fmean(output.scores.metrics[metric] for output in run.outputs) for run in runs)
            for metric in runs[0].outputs[0].scores.metrics
        }
        rows[name] = {"overall": fmean(metrics.values()), **metrics}
    return Table("Both sections", rows, "" if official else "This is not the official overall score.")


def leaderboard() -> Table:
    published = load_table(__package__, "leaderboard", dict[str, dict[str, float]])
    note = (
        "From the thesis's tables 4.1, 4.3 and 4.5. They were measured on other stays, so they do not rank these runs."
    )
    return Table("Published scores, for reference", {name: dict(row) for name, row in published.items()}, note)
