"""The whole recipe on a real encoder, at the smallest scale at which it learns."""

import json
import random

import pytest

from wardnote.core.errors import InputError
from wardnote.core.settings import load_settings
from wardnote.core.writer import Completion
from wardnote.span_tagging.documents import Span
from wardnote.span_tagging.markers import parse_markers
from wardnote.span_tagging.serving import open_tagger
from wardnote.span_tagging.training.datasets import read_datasets
from wardnote.span_tagging.training.recipe import read_recipe
from wardnote.span_tagging.training.refiner import BoundaryRefiner
from wardnote.span_tagging.training.run import Run
from wardnote.workflows.tagging import evaluate_spans, train_tagger

pytestmark = pytest.mark.slow

RECIPE = """
data:
  train: {path: ., split: train.txt}
  validation: {path: ., split: val.txt}
  test: {path: ., split: test.txt}
  unlabelled: [{path: unlabelled}]
windows: {size: 32, training_stride: 24, stride: 16}
encoders:
  dapt: {model: &model google/bert_uncased_L-2_H-128_A-2, learning_rate: 3e-3, pretrain: true}
  plain: &plain {model: *model, learning_rate: 3e-3}
pool: {losses: [focal], data: [written, silver]}
training: {steps: 16, batch_size: 4, checkpoint_every: 8}
synthetic: {written: {count: 3}}
labellers: [{encoder: plain, loss: cross-entropy}]
pretraining: {steps: 2, batch_size: 4, learning_rate: 1e-4, warmup_steps: 1}
refiner: {model: *model, learning_rate: 2e-3, epochs: 5, batch_size: 8, max_shift: 1, context: 3}
student:
  encoder: {<<: *plain, learning_rate: 1e-2}
  training: {steps: 30, batch_size: 4, adapter: {kind: lora, size: 8}}
  stride: 28
"""


def marked_note(seed):
    pick = random.Random(seed).choice
    return (
        f"Bed {seed}. She slept {pick(['well', 'badly'])}. "
        f'<d cat="5">Start {pick(["aspirin", "insulin", "heparin"])} today</d>. The family came. '
        f'<d cat="1">Return to the {pick(["heart", "eye", "skin"])} clinic</d>. '
        f'<d cat="9">Avoid {pick(["salt", "driving", "alcohol"])}</d>. She ate lunch.'
    )


class ScriptedWriter:
    def __init__(self, note=marked_note):
        self.note, self.prompts = note, 0

    def write(self, prompts):
        self.prompts += len(prompts)
        return [Completion(self.note(100 + number), True, 0, 0) for number in range(len(prompts))]


@pytest.fixture(scope="module")
def meddec(tmp_path_factory):
    folder = tmp_path_factory.mktemp("meddec")
    for name in ("data", "raw_text", "unlabelled"):
        (folder / name).mkdir()
    names = [f"{number}_1_1" for number in range(24)]
    for number, name in enumerate(names):
        note = parse_markers(name, marked_note(number))
        labels = [
            {"start_offset": span.start, "end_offset": span.end, "category": f"Category {span.category}: any"}
            for span in note.spans
        ]
        (folder / "data" / f"{name}.json").write_text(json.dumps({"annotations": labels}))
        (folder / "raw_text" / f"{name}.txt").write_text(note.text)
    for number in range(50, 54):
        (folder / "unlabelled" / f"{number}.txt").write_text(parse_markers("", marked_note(number)).text)
    rows = [f"{number},1,1,WHITE,ENGL,{'FM'[number % 2]}" for number in range(24)]
    (folder / "stats.csv").write_text("\n".join(["SUBJECT_ID,HADM_ID,ROW_ID,ETHNICITY,LANGUAGE,GENDER", *rows]))
    for split, ids in {"train": names[:16], "val": names[16:20], "test": names[20:]}.items():
        (folder / f"{split}.txt").write_text("\n".join(ids))
    (folder / "recipe.yaml").write_text(RECIPE)
    return folder


def run(meddec, out, writer):
    recipe = read_recipe(str(meddec / "recipe.yaml"))
    return Run(recipe, read_datasets(recipe, meddec), out, lambda: writer, lambda _: None).finish(meddec / "cache")


@pytest.fixture(scope="module")
def report(meddec):
    return run(meddec, meddec / "out", ScriptedWriter())


def test_every_system_learns(report):
    members = {f"{encoder}.focal.{data}" for encoder in ("dapt", "plain") for data in ("written", "silver")}
    assert report.test.keys() == members | {"ensemble", "refined", "served"}
    assert all(score.final > 0.5 for score in report.test.values()), {k: s.final for k, s in report.test.items()}
    assert report.validation["ensemble"].final >= max(report.validation[name].final for name in members)


def test_the_predictions_file_scores_as_reported(report, meddec):
    predictions = meddec / "out" / "predictions-test.json"
    score = evaluate_spans(meddec / "data", meddec / "raw_text", predictions, meddec / "stats.csv", meddec / "test.txt")
    assert score == report.test["refined" if report.refiner_helps else "ensemble"]


def test_the_student_is_a_small_adapter_that_serves(report, meddec):
    folder = meddec / "out" / "tagger"
    assert sum(file.stat().st_size for file in folder.iterdir()) < 200_000
    note = parse_markers("new", marked_note(999))
    found = open_tagger(folder, meddec / "cache").tag([note.text])[0]
    assert [span.category for span in found] == [5, 1, 9]


def test_the_refiner_mends_a_boundary(report, meddec):
    recipe, note = read_recipe(str(meddec / "recipe.yaml")), parse_markers("new", marked_note(999))
    (folder,) = (path for path in (meddec / "out" / "work").glob("refiner-*") if path.is_dir())
    right = note.spans[1]
    short = Span(right.start + len("Return "), right.end, right.category)
    assert BoundaryRefiner(folder, recipe.windows, recipe.refiner).refine([note.text], [[short]]) == [[right]]


def test_a_second_run_trains_and_writes_nothing(report, meddec):
    lines = []
    settings = load_settings(writer="record", cache=meddec / "cache")
    assert train_tagger(str(meddec / "recipe.yaml"), meddec, meddec / "out", settings, lines.append) == report
    assert lines == []


def test_a_writer_that_marks_nothing_stops_the_run_at_once(meddec, tmp_path):
    with pytest.raises(InputError, match="marked no decision"):
        run(meddec, tmp_path, ScriptedWriter(lambda _: "A note without markers."))
    assert not any((tmp_path / "work").iterdir())
