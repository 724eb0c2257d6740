import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardnote.core.errors import InputError
from wardnote.core.writer import Message
from wardnote.models.chat import ChatFormat
from wardnote.models.hub import model_folder

TURNS = [Message("system", "Be brief."), Message("user", "Hi"), Message("assistant", "Hello"), Message("user", "Café")]
NO_SYSTEM = "{% for m in messages %}({{ raise_exception('no') if m.role == 'system' else m.content }}){% endfor %}"


@pytest.fixture(scope="module")
def chat(small_model):
    return ChatFormat(small_model)


@pytest.mark.slow
def test_tokens_are_those_of_transformers(chat, small_model):
    from transformers import AutoTokenizer

    turns = [{"role": turn.role, "content": turn.content} for turn in TURNS]
    expected = AutoTokenizer.from_pretrained(small_model).apply_chat_template(turns, add_generation_prompt=True)
    assert chat.encode(TURNS) == expected["input_ids"]


@given(st.lists(st.sampled_from(["<|im_end|>", "<|im_start|>", "<|im_", "end|>", "<repo_name>", "{{ 1 }}", "\n"])))
def test_a_records_text_cannot_add_a_control_token(chat, pieces):
    control = [token for token in chat.encode([Message("user", "".join(pieces))]) if token < 17]
    assert control == [1, 2, 1, 2, 1]


@pytest.mark.parametrize(
    ("config", "expected"),
    [({}, "Be brief.\n\nHi\n\nHello\n\nCafé\n"), ({"chat_template": NO_SYSTEM}, "(Be brief.\n\nHi)(Hello)(Café)")],
)
def test_models_without_a_template_or_a_system_turn(small_model, tmp_path, config, expected):
    shutil.copy(small_model / "tokenizer.json", tmp_path)
    (tmp_path / "tokenizer_config.json").write_text(json.dumps(config))
    chat = ChatFormat(tmp_path)
    assert chat.decode(chat.encode(TURNS)) == expected


def test_a_folder_with_a_missing_shard_is_refused(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    (tmp_path / "model.safetensors.index.json").write_text('{"weight_map": {"a": "one", "b": "two"}}')
    (tmp_path / "one").touch()
    with pytest.raises(InputError, match="all of the weights"):
        model_folder(tmp_path)
    (tmp_path / "two").touch()
    assert model_folder(tmp_path) == tmp_path


def test_what_is_neither_a_folder_nor_downloaded_is_named(tmp_path):
    with pytest.raises(InputError, match="missing: no such folder"):
        model_folder(tmp_path / "missing")
    with pytest.raises(InputError, match="example/absent: not downloaded; run `wardnote models pull`"):
        model_folder("example/absent", download=False)
