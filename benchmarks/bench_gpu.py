"""Training and generation on a GPU, with Mistral-7B's shape and random weights, so nothing is downloaded.

It writes the model (14.5 GB) to a temporary folder and loads it as the product would. The targets are for an H100 SXM.
`--tiny` checks the script itself on any machine.
"""

import argparse
import gc
import random
import tempfile
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoModelForCausalLM, MistralConfig

from benchmarks.measure import best_seconds, report
from wardnote.core.settings import load_settings
from wardnote.core.writer import Message, Prompt
from wardnote.generation.training.examples import Example
from wardnote.generation.training.learner import Learner, load_base
from wardnote.generation.training.recipe import Recipe
from wardnote.models.writers import open_writer

THESIS_TOKENS_A_SECOND = 4_035  # 104,528 examples of 5,312 tokens in 38 h 13 min, on an H100 NVL
TARGET_TOKENS_A_SECOND = 10_000
MISTRAL = {"hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32, "num_attention_heads": 32}
TINY = {"hidden_size": 128, "intermediate_size": 256, "num_hidden_layers": 2, "num_attention_heads": 8}
VOCABULARY = 32_768


def write_model(folder, shape):
    # With no end token, every answer runs to its limit, so both sides write the same number of tokens.
    config = MistralConfig(
        **shape, vocab_size=VOCABULARY, num_key_value_heads=8, sliding_window=None, eos_token_id=None
    )
    with torch.device("cuda" if torch.cuda.is_available() else "cpu"):
        AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).save_pretrained(folder)
    tokenizer = Tokenizer(models.WordLevel({f"w{token}": token for token in range(VOCABULARY)}, "w0"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))


def random_tokens(count):
    return random.choices(range(VOCABULARY), k=count)


def training(folder, adapter, prompt_tokens, answer_tokens):
    learner = Learner(load_base(folder), Recipe())
    batch = [Example(random_tokens(prompt_tokens + answer_tokens), prompt_tokens) for _ in range(Recipe().batch_size)]
    (seconds,) = best_seconds(lambda: learner.step(batch, 2e-4))  # a step waits for the GPU, to read its loss
    speed = sum(len(example.tokens) for example in batch) / seconds
    report(
        f"QLoRA on {prompt_tokens + answer_tokens:,}-token examples, against the thesis's own figure",
        f"{speed:,.0f} tokens/s",
        f"{THESIS_TOKENS_A_SECOND:,} tokens/s",
        speed / THESIS_TOKENS_A_SECOND,
        at_least=round(TARGET_TOKENS_A_SECOND / THESIS_TOKENS_A_SECOND, 2),
    )
    learner.model.save_pretrained(adapter, save_embedding_layers=False)


def thesis_loop_speed(folder, adapter, rows, answer_tokens):
    from peft import PeftModel

    model = PeftModel.from_pretrained(load_base(folder), adapter).eval()

    def generate(row, count):
        return model.generate(torch.tensor([row], device=model.device), max_new_tokens=count, do_sample=False).tolist()

    generate(rows[0], 2)
    (seconds,) = best_seconds(lambda: [generate(row, answer_tokens) for row in rows], rounds=1)
    return len(rows) * answer_tokens / seconds


def writer_speed(folder, adapter, rows, answer_tokens, four_bit):
    choices = {"engine": "transformers", "four_bit": four_bit, "adapters": {"hospital_course": str(adapter)}}
    writer = open_writer(load_settings(writer="local", model=str(folder), **choices))

    def write(rows, count):
        texts = (" ".join(f"w{token}" for token in row) for row in rows)
        return writer.write(
            [Prompt((Message("user", text),), count, "hospital_course", stop_on_loop=False) for text in texts]
        )

    write(rows[:1], 2)
    completions = []
    (seconds,) = best_seconds(lambda: completions.extend(write(rows, answer_tokens)), rounds=1)
    return sum(completion.generated_tokens for completion in completions) / seconds


def free_memory():
    gc.collect()
    torch.cuda.empty_cache()


def run(folder, shape, prompt_tokens, answer_tokens, stays):
    model, adapter = folder / "model", folder / "adapter"
    write_model(model, shape)
    free_memory()
    training(model, adapter, prompt_tokens, answer_tokens)
    free_memory()
    rows = [random_tokens(prompt_tokens) for _ in range(stays)]
    peer = thesis_loop_speed(model, adapter, rows[:2], answer_tokens)
    for form, four_bit in (("4 bits", True), ("full weights, the default", False)):
        free_memory()
        ours = writer_speed(model, adapter, rows, answer_tokens, four_bit)
        what = f"Writing {stays} stays in {form}, against one at a time in 4 bits"
        report(what, f"{ours:,.0f} tokens/s", f"{peer:,.0f} tokens/s", ours / peer, at_least=5)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tiny", action="store_true", help="a two-layer model on short texts; its figures mean nothing"
    )
    tiny = parser.parse_args().tiny
    if not tiny and not torch.cuda.is_available():
        print("| Training and generation on a GPU | not measured: no GPU | | | |")
    else:
        random.seed(0)
        with tempfile.TemporaryDirectory() as scratch:
            # The thesis's mean prompt and hospital course (table B.5).
            run(Path(scratch), *((TINY, 48, 8, 4) if tiny else (MISTRAL, 4_650, 650, 32)))
