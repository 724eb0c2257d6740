import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.research.conftest import TARGET, command_json
from wardnote.core.errors import InputError
from wardnote.core.pairs import Pair, read_pairs
from wardnote.core.settings import load_settings
from wardnote.generation.getalp import write_section
from wardnote.generation.getalp_prompts import load_templates
from wardnote.generation.training.examples import Example, build_examples, pack, plan_steps
from wardnote.generation.training.recipe import Recipe
from wardnote.models.writers import open_writer

TEMPLATE = load_templates(None)["hospital_course"]


def train(data, model, out, recipe, **options):
    from wardnote.generation.training.run import train_adapter

    return train_adapter("hospital_course", data, str(model), out, TEMPLATE, recipe, **options)


def test_an_example_ends_with_the_end_token_or_is_dropped_whole():
    def letters(text):
        return list(text.encode())

    pairs = [Pair("ab", "cd"), Pair("ab", "cde"), Pair("ab", " \n"), Pair("", "c")]
    examples, dropped = build_examples(pairs, letters, letters, end_token=0, max_tokens=5)
    assert [(bytes(list(example.tokens)), example.prompt_length) for example in examples] == [(b"abcd\0", 2)]
    assert dropped == {"too_long": 1, "empty": 2}


@given(st.integers(1, 50), st.integers(1, 20), st.integers(1, 3))
def test_each_epoch_sees_each_example_once(count, batch_size, epochs):
    plan = plan_steps(count, Recipe(batch_size=batch_size, epochs=epochs))
    assert Counter(index for step in plan for index in step) == dict.fromkeys(range(count), epochs)


@given(st.lists(st.integers(1, 30)), st.integers(0, 40))
def test_packing_loses_nothing_and_keeps_to_its_capacity(lengths, capacity):
    passes = [
        [len(member.tokens) for member in group] for group in pack([Example([0] * n, 0) for n in lengths], capacity)
    ]
    assert sorted(length for group in passes for length in group) == sorted(lengths)
    assert all(sum(group) <= capacity or len(group) == 1 for group in passes)


@given(st.integers(1, 30), st.integers(0, 10))
def test_no_step_has_a_learning_rate_of_zero(steps, warmup_steps):
    recipe = Recipe(warmup_steps=warmup_steps)
    assert all(0 < recipe.rate_at(step, steps) <= 2e-4 * (1 + 1e-9) for step in range(steps))


def test_a_bad_line_is_named_and_not_quoted(tmp_path):
    path = tmp_path / "pairs.jsonl"
    path.write_bytes(b'\xef\xbb\xbf{"source": "a", "target": "b"}\r\n\r\n{"source": "secret"}\r\n')
    with pytest.raises(InputError, match="pairs.jsonl, line 3") as error:
        list(read_pairs(path))
    assert "secret" not in str(error.value)


@pytest.mark.slow
@pytest.mark.parametrize("free_bytes", [2**40, 0], ids=["kept", "recomputed"])
def test_loss_and_gradients_are_those_of_plain_peft_on_completions_only(tiny_model, pairs_file, free_bytes):
    import torch

    from wardnote.generation.training.learner import Learner, add_adapter, load_base
    from wardnote.generation.training.run import load_examples

    examples, _ = load_examples(pairs_file, tiny_model, TEMPLATE, 4096)
    recipe = Recipe(alpha=32)
    learner, plain = Learner(load_base(tiny_model), recipe), add_adapter(load_base(tiny_model), recipe)
    learner._free_bytes = free_bytes
    weights = [
        pair for pair in zip(learner.model.parameters(), plain.parameters(), strict=True) if pair[0].requires_grad
    ]
    for ours, theirs in weights:
        theirs.data = ours.data.normal_(std=0.05).clone()

    def plain_loss(example):
        labels = [-100] * example.prompt_length + list(example.completion)
        return plain(torch.tensor([list(example.tokens)]), labels=torch.tensor([labels])).loss

    expected = sum(map(plain_loss, examples)) / len(examples)  # the completions are equally long
    expected.backward()
    assert learner.accumulate_gradients(examples) == pytest.approx(expected.item(), rel=1e-5)
    assert len(weights) == 2 * 7 * 2
    for ours, theirs in weights:
        torch.testing.assert_close(ours.grad, theirs.grad, rtol=1e-3, atol=1e-5)


@pytest.mark.slow
def test_the_command_trains_an_adapter_that_changes_the_output_and_ends_it(tiny_model, pairs_file, tmp_path):
    out = tmp_path / "adapter"
    with pairs_file.open("a") as file:
        file.write(json.dumps({"source": "long " * 5000, "target": TARGET}))
    record = command_json(
        "train", "adapter", "--task", "hospital_course", "--data", pairs_file, "--model", tiny_model, "--out", out,
        "--max-steps", 30, "--batch-size", 2, "--learning-rate", 0.01,
    )  # fmt: skip
    assert record["dropped"] == {"too_long": 1}
    assert "may hold patient data" in (out / "README.md").read_text()
    assert (out / "loss.png").read_bytes().startswith(b"\x89PNG")

    def answer(**choices):
        settings = load_settings(model=str(tiny_model), getalp_answer_tokens=20, cache=tmp_path, **choices)
        return write_section("hospital_course", ["Day 9: fever."], open_writer(settings), settings)[0].completion

    assert answer(four_bit=True).text != TARGET
    tuned = answer(four_bit=True, adapters={"hospital_course": str(out)})
    assert (tuned.text, tuned.finished) == (TARGET, True)


@pytest.mark.slow
def test_an_interrupted_run_resumes_to_the_same_weights_and_nothing_is_overwritten(tiny_model, pairs_file, tmp_path):
    recipe = Recipe(batch_size=2, max_steps=4, rank=64)  # large enough for the optimiser's state to be in 8 bits

    def interrupt(record):
        if len(record.losses) == 2:
            raise KeyboardInterrupt

    whole = train(pairs_file, tiny_model, tmp_path / "whole", recipe)
    with pytest.raises(KeyboardInterrupt):
        train(pairs_file, tiny_model, tmp_path / "parts", recipe, checkpoint_seconds=0, on_step=interrupt)
    steps = []
    resumed = train(pairs_file, tiny_model, tmp_path / "parts", recipe, on_step=steps.append)
    assert (len(steps), resumed.losses) == (2, pytest.approx(whole.losses))

    from safetensors.torch import load_file
    from torch.testing import assert_close

    assert_close(*(load_file(tmp_path / run / "adapter_model.safetensors") for run in ("whole", "parts")))
    with pytest.raises(InputError, match="other data, prompt or options"):
        train(pairs_file, tiny_model, tmp_path / "whole", Recipe(max_steps=1))


@pytest.mark.slow
def test_when_memory_runs_out_the_step_is_taken_again_with_more_recomputation(tiny_model, pairs_file):
    import torch

    from wardnote.generation.training.learner import Learner, load_base
    from wardnote.generation.training.run import load_examples

    def run_out_unless_recomputing(layer, _inputs):
        if not layer.gradient_checkpointing:
            raise torch.OutOfMemoryError

    examples, _ = load_examples(pairs_file, tiny_model, TEMPLATE, 4096)
    expected = Learner(load_base(tiny_model), Recipe()).step(examples[:1], 2e-4)
    base = load_base(tiny_model)
    base.model.layers[0].register_forward_pre_hook(run_out_unless_recomputing)
    assert Learner(base, Recipe()).step(examples[:1], 2e-4) == pytest.approx(expected)
