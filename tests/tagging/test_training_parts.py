import math

import numpy as np
import pytest
import torch

from wardnote.core.errors import InputError
from wardnote.span_tagging.corpora import Corpus, read_corpus
from wardnote.span_tagging.training.datasets import read_datasets
from wardnote.span_tagging.training.fine_tuning import focal_loss
from wardnote.span_tagging.training.layouts import with_layouts
from wardnote.span_tagging.training.loop import IGNORED, Schedule, draw_batches, optimise
from wardnote.span_tagging.training.pretraining import masked_positions
from wardnote.span_tagging.training.recipe import RECIPES, read_recipe
from wardnote.span_tagging.training.synthetic import synthetic_prompt

SMALLEST = """
data: {train: {path: train.txt}, validation: {path: validation.txt}}
encoders: {small: {model: any, learning_rate: 3e-5}}
pool: {losses: [focal], data: [gold]}
training: {steps: 1}
"""


def test_the_shipped_recipe_is_the_papers():
    recipe = read_recipe("otter")
    assert len({member.name for member in recipe.members}) == 4 * 2 * 4
    assert (recipe.windows.size, recipe.windows.training_stride, recipe.windows.stride) == (512, 384, 256)
    assert [encoder.learning_rate for encoder in recipe.encoders.values()] == [3e-5, 2e-5, 3e-5, 2e-5]
    assert (recipe.training.steps, recipe.training.mix, recipe.pretraining.steps) == (8000, 0.3, 5000)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("steps: 1", "step: 1", "unknown field `step`"),
        ("steps: 1", "steps: 0", r"training\.steps"),
        ("[gold]", "[bronze]", "`bronze` is not gold, silver"),
        ("[gold]", "[silver]", "need `labellers`"),
        ("3e-5", "3e-5, pretrain: true", "needs a `pretraining` section"),
        ("training:", "format: 2\ntraining:", "has format 2"),
        ("{steps", "[steps", "recipe.yaml"),
    ],
)
def test_a_bad_recipe_names_its_fault(tmp_path, old, new, cause):
    (tmp_path / "recipe.yaml").write_text(SMALLEST.replace(old, new))
    with pytest.raises(InputError, match=cause):
        read_recipe(str(tmp_path / "recipe.yaml"))


def test_held_out_notes_never_reach_training(tmp_path):
    (tmp_path / "recipe.yaml").write_text(SMALLEST.replace("}}\nenc", "}, unlabelled: [{path: more.txt}]}\nenc"))
    recipe = read_recipe(str(tmp_path / "recipe.yaml"))
    (tmp_path / "train.txt").write_text('<d cat="3">Gout</d>.')
    (tmp_path / "validation.txt").write_text('<d cat="5">Start aspirin</d>.')
    (tmp_path / "more.txt").write_text("START  aspirin.\n=====\nAsthma.")
    assert [note.text for note in read_datasets(recipe, tmp_path).unlabelled] == ["Asthma."]
    (tmp_path / "validation.txt").write_text('<d cat="3">Gout</d>.')
    with pytest.raises(InputError, match="in both the train and the validation data"):
        read_datasets(recipe, tmp_path)


def test_focal_loss():
    logits, labels = torch.tensor([[0.8, 0.2], [0.5, 0.5]]).log(), torch.tensor([0, IGNORED])
    assert focal_loss(logits, labels, 0).item() == pytest.approx(-math.log(0.8))
    assert focal_loss(logits, labels, 2).item() == pytest.approx(-(0.2**2) * math.log(0.8), rel=1e-4)


def test_three_tenths_of_a_batch_are_augmented_however_much_there_is():
    drawn = np.array(draw_batches(500, 16, main=10, extra=9000, mix=0.3, seed=1))
    assert (drawn >= 10).mean() == pytest.approx(0.3, abs=0.02)
    assert np.array(draw_batches(5, 16, main=10, extra=0, mix=0.3, seed=1)).max() == 9


def test_masking_is_centred_on_entities():
    settings, random = read_recipe("otter").pretraining, np.random.default_rng(0)
    labels = np.array([IGNORED, *[5] * 100, *[0] * 400, IGNORED])
    positions = masked_positions(labels, settings, random)
    assert len(set(positions)) == 75
    assert 60 <= (labels[positions] == 5).sum() < 70
    assert IGNORED not in labels[positions]
    assert len(masked_positions(np.zeros(100, dtype=int), settings, random)) == 15


def test_training_resumes_to_the_same_weights_and_keeps_the_best_checkpoint(tmp_path):
    def train(name, stop_at=None, merits=None):
        torch.manual_seed(0)
        model, steps = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.Dropout(0.5)), []

        def loss_at(step, random):
            if step == stop_at:
                raise KeyboardInterrupt
            steps.append(step)
            return model(torch.tensor(random.random((3, 4)), dtype=torch.float32)).square().mean()

        schedule = Schedule(steps=9, learning_rate=0.1, warmup_steps=2, checkpoint_every=3)
        optimise(
            model,
            loss_at,
            schedule,
            tmp_path / name,
            lambda _: None,
            merits and (lambda: merits[steps[-1] + 1 if steps else 0]),
        )
        return model[0].weight.tolist(), steps

    last, _ = train("whole")
    with pytest.raises(KeyboardInterrupt):
        train("cut", stop_at=7)
    assert train("cut") == (last, [6, 7, 8])

    merits = {0: 0.0, 3: 0.1, 6: 0.9, 9: 0.2}
    with pytest.raises(KeyboardInterrupt):
        train("peak", stop_at=7, merits=merits)
    at_six = torch.load(tmp_path / "peak")["weights"]["0.weight"].tolist()
    assert train("peak", merits=merits)[0] == at_six != last

    torch.manual_seed(0)
    untrained = torch.nn.Linear(4, 4).weight.tolist()
    assert train("harmful", merits=merits | {0: 1.0})[0] == untrained


def test_other_layouts_keep_every_label():
    notes = read_corpus(Corpus("notes/validation"), RECIPES, {})
    relaid = with_layouts(notes, 6, seed=0)

    def labels(note):
        return sorted((span.category, note.text[span.start : span.end].split()) for span in note.spans)

    assert [labels(note) for note in relaid] == [labels(note) for note in notes] * 6
    assert len({note.text for note in relaid}) > 2 * len(notes)


def test_each_synthetic_note_has_its_own_patient():
    settings = read_recipe("otter").synthetic["synthetic-104"]
    requests = {synthetic_prompt(f"note-{number}", settings).messages[1].content for number in range(104)}
    assert len(requests) == 104
    assert all("2 of category 8 (Deferment)" in request for request in requests)
