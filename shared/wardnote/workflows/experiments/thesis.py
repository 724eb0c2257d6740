"""The experiments of the thesis's 3.7, and its trial of repetition penalties (4.4.2)."""

from collections.abc import Sequence
from itertools import combinations
from statistics import StatisticsError, correlation, median

from msgspec.structs import replace

from wardnote.core.draft import SectionName
from wardnote.core.errors import InputError
from wardnote.generation.getalp import patient_summary
from wardnote.scoring.metrics.bootstrap import unpaired_difference
from wardnote.scoring.metrics.submission import Texts, write_submission
from wardnote.source_document.diary import diary
from wardnote.source_document.summary import summary_sections
from wardnote.workflows.experiments import tables
from wardnote.workflows.experiments.lab import Lab, Run, file_name
from wardnote.workflows.reports.findings import Cell, Finding, Plot, Table

COURSE: SectionName = "hospital_course"
INSTRUCTIONS: SectionName = "discharge_instructions"


class NoDataError(InputError):
    """The dataset lacks what one experiment needs."""


def models(lab: Lab) -> Finding:
    finding = Finding("Models", "Each model with its adapters, against its base and against the other models.")
    systems: dict[str, list[Run]] = {}
    comparisons = []
    for section in _sections_with(lab, "test"):
        pairs, runs, best = lab.pairs(section, "test"), [], []
        for name in lab.models:
            tuned = lab.tuned(name, section)
            runs.append(lab.run(name, section, pairs, lab.base(name)))
            if tuned.adapters:
                runs.append(lab.run(f"{name} with adapter", section, pairs, tuned))
                comparisons.append((runs[-1], runs[-2]))
            best.append(runs[-1])
        comparisons += combinations(best, 2)
        finding.tables.extend([*tables.score_tables(runs), _correlations(runs)])
        finding.plots.append(tables.histogram(runs))
        for run in runs:
            systems.setdefault(run.label, []).append(run)
    if comparisons:
        finding.tables.append(tables.difference_table(comparisons))
    if whole := {label: runs for label, runs in systems.items() if len(runs) == 2}:
        finding.tables.append(tables.overall_table(whole, official=lab.scorer.is_official))
    finding.tables.append(tables.leaderboard())
    if lab.losses:
        finding.plots.append(Plot("Training", "loss", dict(lab.losses), along="step"))
    for label, runs in systems.items():
        _write_submission(lab, label, runs)
    return finding


def ablation(lab: Lab) -> Finding:
    stays = lab.logs(COURSE)
    if not stays:
        raise NoDataError("ablation needs test stays with their records and a past hospital course")
    settings = lab.tuned(lab.reference_model, COURSE)
    runs = [
        lab.run(
            f"diary {name}", COURSE, [replace(pair, source=diary(log, without=parts)) for log, pair in stays], settings
        )
        for name, parts in [("complete", []), *lab.recipe.ablations.items()]
    ]
    return _against_first(
        "Diary ablations", f"{lab.reference_model}, with parts of the diary left out at test time.", runs
    )


def cascade(lab: Lab) -> Finding:
    course_pairs = {pair.id: pair for pair in lab.pairs(COURSE, "test")}
    stays = [(log, pair) for log, pair in lab.logs(INSTRUCTIONS) if pair.id in course_pairs]
    if not stays:
        raise NoDataError("cascade needs test stays with their records and both past sections")
    name = lab.reference_model
    courses = lab.run(
        "course for the cascade", COURSE, [course_pairs[pair.id] for _, pair in stays], lab.tuned(name, COURSE)
    )
    cascaded_pairs = [
        replace(pair, source=patient_summary(summary_sections(log), course.text))
        for (log, pair), course in zip(stays, courses.outputs, strict=True)
    ]
    settings = lab.tuned(name, INSTRUCTIONS)
    direct = lab.run("from the clinician's course", INSTRUCTIONS, [pair for _, pair in stays], settings)
    cascaded = lab.run("from the model's course", INSTRUCTIONS, cascaded_pairs, settings)

    finding = _against_first("Cascade", f"Instructions by {name}, given either hospital course.", [direct, cascaded])
    systems = {run.label: [courses, run] for run in (direct, cascaded)}
    finding.tables.append(tables.overall_table(systems, official=lab.scorer.is_official))
    middle = median(cascaded.means)
    scores = list(zip(courses.means, cascaded.means, strict=True))
    high = [course for course, instructions in scores if instructions > middle]
    low = [course for course, instructions in scores if instructions <= middle]
    if high:
        row = tables.difference_row(unpaired_difference(high, low))
        finding.tables.append(Table("The course's score", {"behind the better instructions, less the worse": row}))
    return finding


def repetition(lab: Lab) -> Finding:
    pairs = lab.pairs(COURSE, "test")
    if not pairs:
        raise NoDataError("repetition needs test pairs for the hospital course")
    settings = lab.tuned(lab.reference_model, COURSE)
    runs = [lab.run("no penalty", COURSE, pairs, settings)]
    runs += (lab.run(name, COURSE, pairs, settings, penalties) for name, penalties in lab.recipe.penalties.items())
    text = "A penalty ends loops by making the model say something else, so read the anti-score beside the mean."
    return _against_first("Repetition penalties", text, runs)


def recollection(lab: Lab) -> Finding:
    text = "Other stays of the training patients, against unseen patients. A higher score suggests memorising."
    finding = Finding("Recollection", text)
    rows = {}
    for section in _sections_with(lab, "test", "recollection"):
        settings = lab.tuned(lab.reference_model, section)
        runs = [lab.run(split, section, lab.pairs(section, split), settings) for split in ("recollection", "test")]
        finding.tables.extend(tables.score_tables(runs))
        finding.plots.append(tables.histogram(runs))
        title = tables.title_of(runs[0])
        rows[title] = tables.difference_row(unpaired_difference(*(run.means for run in runs)))
        sound = [[out.scores.mean for out in run.outputs if not out.scores.faults["degeneration"]] for run in runs]
        if all(sound):
            rows[f"{title}, without loops"] = tables.difference_row(unpaired_difference(*sound))
    finding.tables.append(Table("Recollection less test", rows, "Unpaired bootstrap; p is two-sided."))
    return finding


def _sections_with(lab: Lab, *splits: str) -> list[SectionName]:
    sections = [section for section in lab.recipe.sections if all(lab.pairs(section, split) for split in splits)]
    if not sections:
        raise NoDataError(f"the dataset has no {splits[-1]} pairs")
    return sections


def _against_first(title: str, text: str, runs: Sequence[Run]) -> Finding:
    differences = tables.difference_table((run, runs[0]) for run in runs[1:])
    return Finding(title, text, [*tables.score_tables(runs), differences], [tables.histogram(runs)])


def _correlations(runs: Sequence[Run]) -> Table:
    def pearson(first: Sequence[float], second: Sequence[float]) -> float | None:
        try:
            return correlation(first, second)
        except StatisticsError:  # one of them never varies
            return None

    rows: dict[str, dict[str, Cell]] = {}
    for run in runs:
        loops = [output.scores.faults["degeneration"] for output in run.outputs]
        lengths = [output.prompt_tokens for output in run.outputs]
        rows[run.label] = {
            "loop and prompt length": pearson(loops, lengths),
            "loop and score": pearson(loops, run.means),
            "prompt length and score": pearson(lengths, run.means),
        }
    return Table(f"{tables.title_of(runs[0])}: correlations", rows)


def _write_submission(lab: Lab, label: str, runs: Sequence[Run]) -> None:
    stays: dict[str, Texts] = {}
    for run in runs:
        for output in run.outputs:
            stays.setdefault(output.id, {})[run.section] = output.text
    write_submission(lab.out / "runs" / f"{file_name(label)}.csv", stays)
