"""What holds on both engines of the `local` writer."""

import shutil

import pytest

from tests.models.small_models import ask, save_adapter
from wardnote.core.errors import InputError, WardnoteError
from wardnote.core.loops import has_loop
from wardnote.core.writer import Message, Prompt
from wardnote.models.cpu.writer import CpuWriter

pytestmark = pytest.mark.slow
both_engines = pytest.mark.parametrize("engine", ["auto", "transformers"])

SAY, LOOP = Message("user", "Say it."), Message("assistant", "no pain, " * 20)
LOOPING = (Message("system", "Repeat."), SAY, LOOP, SAY, LOOP, SAY)


@pytest.fixture(scope="module")
def adapters(tiny_model, tmp_path_factory):
    keys = ("hospital_course", "discharge_instructions")
    return {
        key: str(save_adapter(tiny_model, tmp_path_factory.mktemp(key), strength=0.3, seed=n))
        for n, key in enumerate(keys)
    }


@pytest.mark.parametrize("flags", [{}, {"engine": "transformers"}, {"four_bit": True}], ids=["tuned", "float", "nf4"])
def test_each_prompt_gets_its_own_adapter(tiny_model, adapters, local_writer, flags):
    [base] = local_writer(tiny_model, **flags).write([ask("Summarise.", 6)])
    writer = local_writer(tiny_model, adapters=adapters, **flags)

    answers = writer.write([ask("Summarise.", 6, adapter=key) for key in (*adapters, None, "hospital_course")])

    assert isinstance(writer, CpuWriter) == (not flags)
    assert len({answer.text for answer in answers[:3]}) == 3
    assert answers[2:] == [base, answers[0]]
    with pytest.raises(InputError, match="no adapter is set for hospital-course"):
        writer.write([ask("Summarise.", adapter="hospital-course")])


@both_engines
@pytest.mark.parametrize("other_shape", [{"hidden_size": 48}, {"num_hidden_layers": 3}])
def test_another_models_adapter_is_refused(tiny_model, random_model, local_writer, tmp_path, engine, other_shape):
    save_adapter(random_model(**other_shape), tmp_path, strength=0.1)
    with pytest.raises(InputError, match="does not fit the model"):
        local_writer(tiny_model, engine=engine, adapters={"hospital_course": str(tmp_path)})


def test_a_missing_or_cut_adapter_is_named(tiny_model, adapters, local_writer, tmp_path):
    cut = shutil.copytree(adapters["hospital_course"], tmp_path / "cut")
    (cut / "adapter_model.safetensors").write_bytes(b"\0" * 4)
    for folder in (cut, tmp_path / "missing"):
        with pytest.raises(InputError, match=f"{folder.name}: not a peft adapter"):
            local_writer(tiny_model, adapters={"hospital_course": str(folder)})


def test_what_the_tuned_engine_cannot_read_runs_on_transformers(tiny_model, random_model, local_writer, tmp_path):
    dora = {"hospital_course": str(save_adapter(tiny_model, tmp_path, strength=0.3, use_dora=True))}
    for writer in (local_writer(random_model("qwen2")), local_writer(tiny_model, adapters=dora)):
        assert not isinstance(writer, CpuWriter)
        assert writer.write([ask("Hello", 3)])[0].generated_tokens == 3


@both_engines
def test_endings_loops_and_penalties(small_model, local_writer, engine):
    prompts = [
        ask("What is the capital of France?", 30),
        ask("Tell a long story.", 4),
        Prompt(LOOPING, 200),
        Prompt(LOOPING, 20, stop_on_loop=False),
        Prompt(LOOPING, 20, stop_on_loop=False, repetition_penalty=3.0),
        Prompt(LOOPING, 20, stop_on_loop=False, no_repeat_ngram=3),
    ]
    whole, cut, stopped, looping, penalised, forbidden = local_writer(small_model, engine=engine).write(prompts)

    assert whole.finished and "Paris" in whole.text and "<|" not in whole.text
    assert (cut.finished, cut.generated_tokens) == (False, 4)
    assert not stopped.finished and stopped.generated_tokens <= 48 and not has_loop(stopped.text)
    assert has_loop(looping.text)
    assert not has_loop(penalised.text) and not has_loop(forbidden.text)


@both_engines
def test_the_context_limits_prompt_and_answer(tiny_model, local_writer, engine):
    writer = local_writer(tiny_model, engine=engine)
    [answer] = writer.write([ask("a " * 470, 100, stop_on_loop=False)])
    assert (answer.prompt_tokens + answer.generated_tokens, answer.finished) == (512, False)
    with pytest.raises(InputError, match="the model reads 512"):
        writer.write([ask("a " * 600)])


def test_the_batch_is_halved_until_it_fits_in_memory(tiny_model, local_writer, monkeypatch):
    import torch

    writer = local_writer(tiny_model, engine="transformers", gpu_batch=3)
    prompts = [ask("word " * count, 4) for count in (1, 9, 3, 20, 5)]
    expected = writer.write(prompts)
    generate, fits = writer._network.generate, 1

    def short_of_memory(**inputs):
        if len(inputs["input_ids"]) > fits:
            raise torch.OutOfMemoryError
        return generate(**inputs)

    monkeypatch.setattr(writer._network, "generate", short_of_memory)
    assert writer.write(prompts) == expected
    fits = 0
    with pytest.raises(WardnoteError, match="too little memory"):
        writer.write(prompts)
