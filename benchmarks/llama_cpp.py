"""llama.cpp's server on loopback, with a model of SmolLM2's kind and its adapters in GGUF."""

import json
import subprocess
import time
from contextlib import contextmanager, suppress

import gguf
import httpx
from safetensors import safe_open

from wardnote.workflows.services.local_servers import free_port


def write_model(folder, path, precision="Q8_0"):
    config, tokenizer, chat = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config.get("rope_parameters", config)["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    vocabulary = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(vocabulary)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in vocabulary])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])

    kind = gguf.GGMLQuantizationType[precision]
    for name, weight in _tensors(folder / "model.safetensors", config):
        if weight.ndim == 1:
            writer.add_tensor(name, weight)
        else:
            writer.add_tensor(name, gguf.quantize(weight, kind), raw_dtype=kind)
    _finish(writer)


def write_adapter(folder, model_folder, path):
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_type("adapter")
    writer.add_string("adapter.type", "lora")
    writer.add_float32("adapter.lora.alpha", json.loads((folder / "adapter_config.json").read_bytes())["lora_alpha"])
    config = json.loads((model_folder / "config.json").read_bytes())
    for name, weight in _tensors(folder / "adapter_model.safetensors", config):
        writer.add_tensor(name, weight)
    _finish(writer)


def _tensors(file, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with safe_open(file, "pt") as tensors:
        for key in tensors.keys():  # noqa: SIM118
            module, _, side = key.removeprefix("base_model.model.").removesuffix(".weight").partition(".lora_")
            weight = tensors.get_tensor(key).float().numpy()
            if (count := heads.get(module.rpartition(".")[2])) and side != "A":
                # llama.cpp turns neighbouring channels together, where transformers turns a head's two halves.
                weight = weight.reshape(count, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
            yield f"{names.get_name(module)}.weight" + (f".lora_{side.lower()}" if side else ""), weight


def _finish(writer):
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@contextmanager
def server(program, model, *options):
    """Gives the address of a running server."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    command = [program, "--model", model, "--host", "127.0.0.1", "--port", port, "--offline", *options]
    with (
        model.with_suffix(".log").open("w") as log,
        subprocess.Popen(list(map(str, command)), stdout=log, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + 300
            while not _is_ready(url):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"llama-server did not start: see {log.name}")
                time.sleep(0.1)
            yield url
        finally:
            process.kill()


def _is_ready(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/health", trust_env=False).is_success
    return False
