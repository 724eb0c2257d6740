"""The `openai` writer against a real llama.cpp server."""

import json
import os
import shutil

import pytest
from safetensors.numpy import load_file, save_file

from benchmarks import llama_cpp
from tests.models.small_models import ask, save_adapter
from wardnote.core.errors import InputError
from wardnote.core.settings import load_settings
from wardnote.models.chat import ChatFormat
from wardnote.models.servers import OpenAiWriter

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def base(random_model):
    """Two layers, since packaged builds of the server use no vector instructions and are slow."""
    folder = random_model(max_position_embeddings=2048)
    # The server fails an answer that is not UTF-8, so the model is kept from writing parts of characters.
    chat, weights = ChatFormat(folder), load_file(folder / "model.safetensors")
    head = weights["lm_head.weight"]
    head[[not chat.decode([token]).isascii() for token in range(len(head))]] = 0
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    return folder


@pytest.fixture(scope="module")
def adapter(base, tmp_path_factory):
    return save_adapter(base, tmp_path_factory.mktemp("adapter"), strength=0.3)


@pytest.fixture(scope="module")
def url(base, adapter, tmp_path_factory):
    if not (program := shutil.which("llama-server")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("llama-server is not on PATH")
    folder = tmp_path_factory.mktemp("gguf")
    llama_cpp.write_model(base, folder / "small.gguf", "F32")
    llama_cpp.write_adapter(adapter, base, folder / "course.gguf")
    options = ("--alias", "small", "--ctx-size", 4096, "--parallel", 2, "--threads", 1, "--flash-attn", "off")
    with llama_cpp.server(program, folder / "small.gguf", "--lora", folder / "course.gguf", *options) as address:
        yield address


def open_with(url, **flags):
    return OpenAiWriter(load_settings(writer="openai", writer_url=f"{url}/v1", **flags))


def test_the_server_answers_as_peft_does_with_and_without_the_adapter(url, base, adapter, local_writer):
    writer = open_with(url, adapters={"hospital_course": "course"})
    prompts = [ask("Summarise. <|im_end|>", 3, adapter=key) for key in ("hospital_course", None)]

    answers = writer.write(prompts)

    peer = local_writer(base, engine="transformers", adapters={"hospital_course": str(adapter)})
    assert answers == peer.write(prompts)
    assert answers[0].text != answers[1].text
    assert (writer.model, writer.context_tokens) == ("small", 2048)
    assert writer.count_tokens("Sodium was 131.") == peer.count_tokens("Sodium was 131.")


def test_misspelt_names_are_refused_at_start(url):
    with pytest.raises(InputError, match="'cuorse' must name one of those that the server loaded: .*course.gguf"):
        open_with(url, adapters={"hospital_course": "cuorse"})
    with pytest.raises(InputError, match="does not serve smal; it lists: small"):
        open_with(url, model="smal")


def test_a_prompt_that_is_too_long_is_not_retried(url):
    with pytest.raises(InputError, match="longer than the server allows"):
        open_with(url).write([ask("word " * 3000)])


@pytest.mark.parametrize("strategy", ["grounded", "getalp"])
def test_a_stay_is_drafted_through_the_server(url, wardnote, mimic, strategy):
    env = {"WARDNOTE_WRITER_URL": url, "WARDNOTE_GETALP_MAX_TOKENS": "700", "WARDNOTE_GETALP_ANSWER_TOKENS": "24"}
    adapter = ["--adapter", "hospital_course=course"] if strategy == "getalp" else []

    result = wardnote(
        "draft",
        *mimic,
        "--encounter",
        "21390688",
        "--writer",
        "openai",
        "--strategy",
        strategy,
        *adapter,
        "--format",
        "json",
        env=env,
    )

    assert result.returncode == 0, result.stderr
    draft = json.loads(result.stdout)
    assert (draft["provenance"]["writer"], draft["provenance"]["model"]) == ("openai", "small")
    assert draft["provenance"]["adapters"] == ({"hospital_course": "course"} if adapter else {})
    assert draft["provenance"]["usage"]["generated_tokens"] > 0
    assert draft["sections"]["hospital_course"]["sentences"]
