"""Runs one experiment, or all, and writes its report."""

from collections.abc import Callable
from pathlib import Path

from wardnote.core.errors import Failure, InputError
from wardnote.workflows.datasets.building import THESIS_SAMPLE, DatasetPlan, build_dataset
from wardnote.workflows.experiments import thesis
from wardnote.workflows.experiments.lab import Lab
from wardnote.workflows.experiments.recipe import ExperimentRecipe
from wardnote.workflows.experiments.strategies import strategies
from wardnote.workflows.reports.findings import Finding, Report, Table
from wardnote.workflows.reports.page import write_report

EXPERIMENTS: dict[str, Callable[[Lab], Finding]] = {
    "models": thesis.models,
    "ablation": thesis.ablation,
    "cascade": thesis.cascade,
    "repetition": thesis.repetition,
    "recollection": thesis.recollection,
    "strategies": strategies,
}


def run_experiment(
    name: str, recipe: ExperimentRecipe, out: Path, tell: Callable[[str], None]
) -> tuple[Report, list[Failure]]:
    """The report, which is also `out`/NAME.html and NAME.json, and the stays or experiments that had to be left out."""
    if name != "all" and name not in EXPERIMENTS:
        raise InputError(f"no experiment is called {name!r}; choose among {', '.join(EXPERIMENTS)} and all")
    if bool(recipe.sources) == bool(recipe.dataset):
        raise InputError("give the sources, or else a dataset's folder in the recipe")
    if recipe.dataset and not Path(recipe.dataset).is_dir():
        raise InputError(f"{recipe.dataset}: no such folder")
    # Nothing is trained for `strategies`, so by default it tests on every patient.
    test_share = recipe.test_share or (1.0 if name == "strategies" else 0.2)
    folder = Path(recipe.dataset) if recipe.dataset else out / f"dataset-test{round(100 * test_share)}"
    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    lab = Lab(recipe, folder, out, tell)
    stand_ins = lab.scorer.stand_ins  # loaded first, so that a fault in the metrics shows before hours of training

    findings, failures = [], []
    if recipe.sources:
        tell("reading the sources")
        plan = DatasetPlan(recipe.sources, recipe.targets, test_share, max(recipe.sample, THESIS_SAMPLE), recipe.seed)
        dataset = build_dataset(plan, folder, lab.base(lab.reference_model))
        findings, failures = [dataset.overview()], list(dataset.failures)
    for each in EXPERIMENTS if name == "all" else [name]:
        try:
            findings.append(EXPERIMENTS[each](lab))
        except thesis.NoDataError as error:
            if name != "all":
                raise
            failures.append(Failure(each, str(error)))
            findings.append(Finding(each.capitalize(), f"Not run: {error}."))
    findings += [_method(lab, stand_ins), lab.energy.finding()]
    report = Report(title=f"Experiment: {name}", findings=findings)
    write_report(report, out, name)
    return report, failures


def _method(lab: Lab, stand_ins: dict[str, str]) -> Finding:
    text = (
        "Scores are means over documents, with 95 % bootstrap intervals, of greedy decoding. They hold for the form in "
        "which the model was served: quantising it otherwise, or merging its adapter, changes them."
    ) + "".join(f" {stand_in} stands in for {name}, which is not set up." for name, stand_in in stand_ins.items())
    return Finding("Method", text, [Table("Served form", {label: {"form": form} for label, form in lab.forms.items()})])
