import json

import pytest
from typer.testing import CliRunner

from wardnote.cli.main import app

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TARGET = "Fever settled on ceftriaxone."


def command_json(*arguments):
    """Runs a command in this process, which spares importing torch again."""
    result = CliRunner().invoke(app, [*map(str, arguments), "--format", "json"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """A two-layer Llama with random weights, and a real model's chat template on a small vocabulary."""
    import torch
    from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM

    from wardnote.generation.getalp_prompts import load_templates
    from wardnote.models.hub import model_folder

    folder = tmp_path_factory.mktemp("tiny-model")
    texts = [TARGET, *(template.messages("")[0].content for template in load_templates(None).values())]
    tokenizer = AutoTokenizer.from_pretrained(model_folder(SMALL_MODEL)).train_new_from_iterator(texts, 512)
    torch.manual_seed(0)
    config = LlamaConfig(
        vocab_size=len(tokenizer), hidden_size=64, intermediate_size=128, num_hidden_layers=2, num_attention_heads=2,
        num_key_value_heads=1, max_position_embeddings=4096, initializer_range=0.15,
        eos_token_id=tokenizer.eos_token_id,
    )  # fmt: skip
    for part in (tokenizer, LlamaForCausalLM(config)):
        part.save_pretrained(folder)
    return folder


@pytest.fixture
def pairs_file(tmp_path):
    pairs = [{"source": f"Day {day}: fever." + " Better." * day, "target": TARGET} for day in range(6)]
    path = tmp_path / "pairs.jsonl"
    path.write_text("".join(f"{json.dumps(pair)}\n" for pair in pairs))
    return path
