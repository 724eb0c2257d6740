import shutil

import pytest

from tests.models.small_models import SMALL_MODEL
from wardnote.models.hub import model_folder


@pytest.fixture(scope="session")
def small_model():
    return model_folder(SMALL_MODEL)


@pytest.fixture(scope="session")
def random_model(small_model, tmp_path_factory):
    """Builds a model of two layers with random weights, and the small model's tokenizer."""
    import torch
    import transformers

    def build(kind="llama", **options):
        folder = tmp_path_factory.mktemp(kind)
        shape = {"hidden_size": 96, "intermediate_size": 160, "num_hidden_layers": 2, "num_attention_heads": 6}
        shape |= {"num_key_value_heads": 2, "vocab_size": 49152, "max_position_embeddings": 512}
        config = transformers.AutoConfig.for_model(kind, eos_token_id=2, initializer_range=0.1, **shape | options)
        torch.manual_seed(0)
        transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
        for name in ("tokenizer.json", "tokenizer_config.json"):
            shutil.copy(small_model / name, folder)
        return folder

    return build


@pytest.fixture(scope="session")
def tiny_model(random_model):
    return random_model()


@pytest.fixture(scope="session")
def local_writer(tmp_path_factory):
    """Opens a local writer with its conversions in a scratch folder."""
    from wardnote.core.settings import load_settings
    from wardnote.models.writers import open_writer

    cache = tmp_path_factory.mktemp("cache")

    def open_with(folder, **flags):
        flags = {"writer": "local", "writer_threads": 2, "cache": cache} | flags
        return open_writer(load_settings(model=str(folder), **flags))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("wardnote.models.writers.gpu_gigabytes", lambda: 0)
        yield open_with
