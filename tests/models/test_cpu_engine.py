"""The integer engine against transformers in full precision."""

import shutil
from itertools import zip_longest

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.models.small_models import ask, save_adapter
from wardnote.core.errors import InputError
from wardnote.core.writer import Message, Prompt
from wardnote.models.adapters import Adapter
from wardnote.models.chat import ChatFormat
from wardnote.models.cpu import writer as cpu_writer
from wardnote.models.cpu.attention import Memory
from wardnote.models.cpu.conversion import converted
from wardnote.models.cpu.decoding import Answer
from wardnote.models.cpu.network import Feed, Network
from wardnote.models.cpu.rotation import rotate

pytestmark = pytest.mark.slow

TOKENS = list(range(1000, 1040))
LLAMA3_ROPE = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}


def reference_logits(folder, tokens, adapter=None):
    import peft
    import torch
    import transformers

    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    model = peft.PeftModel.from_pretrained(model, adapter) if adapter else model
    with torch.no_grad():
        return model(torch.tensor([tokens])).logits[0].numpy()


def error(ours, theirs):
    return np.linalg.norm(ours - theirs) / np.linalg.norm(theirs)


@given(st.integers(1, 400), st.integers(0, 2**16))
def test_the_rotation_leaves_products_unchanged(width, seed):
    rows, weight = np.random.default_rng(seed).standard_normal((2, 3, width), np.float32)
    assert np.allclose(rotate(rows) @ rotate(weight).T, rows @ weight.T, atol=1e-3)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("llama", {"tie_word_embeddings": True}),
        ("llama", {"rope_scaling": LLAMA3_ROPE | {"original_max_position_embeddings": 16}}),
        ("mistral", {"head_dim": 32, "num_key_value_heads": 3}),
    ],
)
def test_logits_match_however_the_text_is_cut_and_batched(random_model, tmp_path, kind, options):
    folder = random_model(kind, **options)
    network = Network(converted(folder, tmp_path), adaptable=False, threads=2)
    prefix = Memory(network.shape, 10)
    network.read([Feed(prefix, TOKENS[:10], 0)])
    whole, continued, other = Memory(network.shape, 40), *(Memory(network.shape, 30, prefix) for _ in range(2))

    at_once, _, first = network.read(
        [Feed(whole, TOKENS, 40), Feed(other, [7, 8], 0), Feed(continued, TOKENS[10:39], 29)]
    )
    [last] = network.read([Feed(continued, TOKENS[39:], 1)])

    expected = reference_logits(folder, TOKENS)
    assert error(at_once, expected) < 0.07
    assert error(np.vstack([first, last]), expected[10:]) < 0.07


@pytest.mark.parametrize("options", [{}, {"use_rslora": True, "target_modules": ["q_proj", "v_proj"]}])
def test_an_adapter_gives_pefts_logits(tiny_model, tmp_path, options):
    folder = save_adapter(tiny_model, tmp_path / "adapter", strength=0.1, **options)
    network = Network(converted(tiny_model, tmp_path), adaptable=True, threads=1)

    [logits] = network.read([Feed(Memory(network.shape, 40), TOKENS, 40)], network.low_rank(Adapter(str(folder))))

    assert error(logits, reference_logits(tiny_model, TOKENS, folder)) < 0.07
    assert error(logits, reference_logits(tiny_model, TOKENS)) > 0.2


def test_a_real_model_predicts_as_in_full_precision(small_model, local_writer):
    """Real weights have the outlying channels that random ones lack."""
    facts = "Potassium was 6.1 mEq/L on 4 June and 4.2 on 6 June. Furosemide was ordered from 4 June to 7 June."
    tokens = ChatFormat(small_model).encode([Message("user", f"Repeat: {facts}"), Message("assistant", facts)])
    network = local_writer(small_model)._network

    [logits] = network.read([Feed(Memory(network.shape, len(tokens)), tokens, 40)])

    assert np.mean(logits.argmax(axis=1) == reference_logits(small_model, tokens)[-40:].argmax(axis=1)) >= 0.9


def test_batching_chunking_and_guessing_do_not_change_the_text(small_model, local_writer, monkeypatch):
    example = (Message("user", "Sodium was 131 on 2 May."), Message("assistant", "Sodium was 131 on 2 May."))
    lines = ["Potassium was 6.1 on 14 June.", "Lactate was 2.4 on 30 March.", "Albumin was 3.0 on 9 July."]
    prompts = [
        Prompt((Message("system", "Repeat the user's words."), *example, Message("user", line)), 20) for line in lines
    ]
    writer = local_writer(small_model)

    guessed = writer.write(prompts)
    monkeypatch.setattr(cpu_writer, "_least_chance", lambda batch: 1)
    monkeypatch.setattr(cpu_writer, "_ROWS_A_PASS", 8)
    monkeypatch.setattr(cpu_writer, "_MEMORY_BYTES", 1)

    assert writer.write(prompts) == guessed
    assert [(answer.text, answer.finished) for answer in guessed] == [(line, True) for line in lines]


def test_a_model_is_converted_once_and_again_when_it_changes(tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model, tmp_path / "model")
    first = converted(folder, tmp_path)
    written = (first / "embedding.npy").stat().st_mtime_ns
    assert (converted(folder, tmp_path) / "embedding.npy").stat().st_mtime_ns == written

    weights = folder / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-100])
    with pytest.raises(InputError, match="cannot convert"):
        converted(folder, tmp_path)


def test_a_damaged_conversion_is_named(tiny_model, local_writer, tmp_path):
    (converted(tiny_model, tmp_path) / "layer1" / "up_proj.npy").write_bytes(b"")
    with pytest.raises(InputError, match="damaged; delete"):
        local_writer(tiny_model, cache=tmp_path).write([ask("Hello")])


@pytest.mark.parametrize(
    ("wanted", "written"),
    [("On 3 May 2016.", "On 3 May 2156."), ("It was 8.2.", "It was 8.2."), ("It was 8", "It was 8.2")],
)
def test_a_number_that_the_facts_lack_cannot_be_written(small_model, wanted, written):
    chat = ChatFormat(small_model)
    prompt = Prompt((Message("user", "It was 8.2 on 3 May 2156."),), 20, copies_numbers=True)
    answer = Answer(prompt, [], 20, chat)
    [end], tokens = chat.end_tokens, chat._tokenizer.encode
    # The model likes the wrong text best, and the right one second.
    for first, second in zip_longest(tokens(wanted).ids, [*tokens(written).ids, end], fillvalue=end):
        logits = np.zeros((1, 49152), np.float32)
        logits[0, second], logits[0, first] = 1, 2
        answer.advance(logits, [])
    assert (answer.text, answer.ended) == (written, True)
