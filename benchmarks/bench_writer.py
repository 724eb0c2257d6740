"""The local writer against the same prompts on plain transformers: one at a time, with no prefix cache.

The peer runs in float32 or bfloat16, whichever is faster on this CPU. Loading is not timed. It needs about 12 GB.
"""

import argparse
import subprocess

from benchmarks.measure import MIMIC, WARDNOTE, best_seconds, largest_child_gigabytes, report, timed
from benchmarks.writing import prompts_of, random_stays
from wardnote.core.settings import load_settings
from wardnote.models.hub import model_folder
from wardnote.models.writers import open_writer, prepare_models


def plain_transformers(folder):
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)

    def write(model, messages, max_tokens):
        turns = [{"role": message.role, "content": message.content} for message in messages]
        inputs = tokenizer.apply_chat_template(turns, add_generation_prompt=True, return_tensors="pt")
        output = model.generate(**inputs, max_new_tokens=max_tokens, do_sample=False)
        return tokenizer.decode(output[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True).strip()

    def trial(model):
        """Reads seven tokens for each one written, as the real prompts do."""
        model.generate(torch.arange(100, 128)[None], min_new_tokens=4, max_new_tokens=4, do_sample=False)

    load = transformers.AutoModelForCausalLM.from_pretrained
    models = [load(folder, dtype=dtype) for dtype in (torch.float32, torch.bfloat16)]
    seconds = best_seconds(*(lambda model=model: trial(model) for model in models), rounds=2)
    fastest = models[seconds.index(min(seconds))]
    return str(fastest.dtype).removeprefix("torch."), lambda prompt: write(fastest, prompt.messages, prompt.max_tokens)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--prompts", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    settings = load_settings(writer="local")
    logs, documents = random_stays(arguments.prompts, settings, arguments.seed)
    prompts = prompts_of(documents, settings)[: arguments.prompts]

    prepare_models(settings)
    command = [WARDNOTE, "draft", *MIMIC, "--encounter", logs[0].stay.encounter_id, "--writer", "local"]
    whole, _ = timed(lambda: subprocess.run(command, check=True, capture_output=True))
    gigabytes = largest_child_gigabytes()
    report(
        f"Memory of `wardnote draft`, one stay ({whole:.0f} s)", f"{gigabytes:.1f} GB", "6 GB", gigabytes / 6, at_most=1
    )

    writer = open_writer(settings)
    cold, _ = timed(lambda: writer.write(prompts))
    warm, answers = timed(lambda: writer.write(prompts))
    dtype, write_plainly = plain_transformers(model_folder(writer.model))
    plain, texts = timed(lambda: list(map(write_plainly, prompts)))

    same = sum(answer.text == text for answer, text in zip(answers, texts, strict=True))
    peer = f"{plain:.0f} s, transformers in {dtype}"
    what = f"Local writer, {len(prompts)} prompts"
    report(f"{what} ({same} worded exactly as the peer does)", f"{warm:.1f} s", peer, plain / warm, at_least=10)
    report(f"{what}, first call, which reads the shared prefixes", f"{cold:.1f} s", peer, plain / cold)


if __name__ == "__main__":
    main()
