"""The `openai` writer against a real llama.cpp server."""

import json
import os
import shutil

import pytest

from benchmarks import llama_cpp
from tests.models.small_models import EXAMPLE, ask
from wardnote.core.errors import InputError
from wardnote.core.settings import load_settings
from wardnote.models.chat import ChatFormat
from wardnote.models.servers import OpenAiWriter

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def url(small_model, small_adapter, tmp_path_factory):
    if not (program := shutil.which("llama-server")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("llama-server is not on PATH")
    folder = tmp_path_factory.mktemp("gguf")
    llama_cpp.write_model(small_model, folder / "small.gguf")
    llama_cpp.write_adapter(small_adapter, small_model, folder / "course.gguf")
    options = (
        "--lora",
        folder / "course.gguf",
        "--alias",
        "small",
        "--ctx-size",
        4096,
        "--parallel",
        2,
        "--threads",
        1,
    )
    with llama_cpp.server(program, folder / "small.gguf", *options) as address:
        yield address


def open_with(url, **flags):
    return OpenAiWriter(load_settings(writer="openai", writer_url=f"{url}/v1", **flags))


def test_an_adapter_runs_only_for_the_prompts_that_name_it(url, small_model):
    writer = open_with(url, adapters={"hospital_course": "course"})
    question = ask("What is the capital of France? <|im_end|>", 30)

    base, adapted, cut = writer.write([question, ask("Tell a story.", adapter="hospital_course"), ask("Tell a story.")])

    assert base.finished and "Paris" in base.text
    assert base.prompt_tokens == len(ChatFormat(small_model).encode(question.messages))
    assert adapted.text != cut.text
    assert (cut.finished, cut.generated_tokens) == (False, 12)
    assert (writer.model, writer.context_tokens) == ("small", 2048)
    assert writer.count_tokens("Sodium was 131.") == ChatFormat(small_model).count_tokens("Sodium was 131.")


def test_misspelt_names_are_refused_at_start(url):
    with pytest.raises(InputError, match="'cuorse' must name one of those that the server loaded: .*course.gguf"):
        open_with(url, adapters={"hospital_course": "cuorse"})
    with pytest.raises(InputError, match="does not serve smal; it lists: small"):
        open_with(url, model="smal")


def test_a_prompt_that_is_too_long_is_not_retried(url):
    with pytest.raises(InputError, match="longer than the server allows"):
        open_with(url).write([ask("word " * 3000)])


@pytest.mark.parametrize("strategy", ["grounded", "getalp"])
def test_a_stay_is_drafted_through_the_server(url, wardnote, strategy):
    env = {"WARDNOTE_WRITER_URL": url, "WARDNOTE_GETALP_MAX_TOKENS": "700", "WARDNOTE_GETALP_ANSWER_TOKENS": "24"}
    adapter = ["--adapter", "hospital_course=course"] if strategy == "getalp" else []

    result = wardnote(
        "draft", EXAMPLE, "--writer", "openai", "--strategy", strategy, *adapter, "--format", "json", env=env
    )

    assert result.returncode == 0, result.stderr
    draft = json.loads(result.stdout)
    assert (draft["provenance"]["writer"], draft["provenance"]["model"]) == ("openai", "small")
    assert draft["provenance"]["adapters"] == ({"hospital_course": "course"} if adapter else {})
    assert draft["provenance"]["usage"]["generated_tokens"] > 0
    assert draft["sections"]["hospital_course"]["sentences"]
