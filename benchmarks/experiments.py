"""Repeats the two experiments whose figures the docs give. They take minutes, and go on where they were stopped.

python -m benchmarks.experiments multiclinsum DIR [--sample N]
python -m benchmarks.experiments mtsamples DIR [--sample N] [--model M]
"""

import argparse
import gzip
import json
import random
import subprocess
from pathlib import Path

from benchmarks.measure import DATA, WARDNOTE

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
COMMON = """
sections = ["hospital_course"]
metrics = ["bleu", "rouge1", "rouge2", "rougel", "meteor"]
"""
TRAINING = """
settings.getalp_answer_tokens = 384  # the longest reference has about 330
training = { batch_size = 2, epochs = 1, learning_rate = 0.001 }
"""


def multiclinsum(folder):
    """A small model's adapter against its base, on the case reports that are short enough to train on a CPU."""
    with gzip.open(DATA / "multiclinsum-en" / "gold-train.jsonl.gz") as lines:
        reports = [row for row in map(json.loads, lines) if len(f"{row['text']} {row['summary']}".split()) <= 500]
    random.Random(3407).shuffle(reports)
    pairs = [json.dumps({"id": row["id"], "source": row["text"], "target": row["summary"]}) + "\n" for row in reports]
    section = folder / "pairs" / "hospital_course"
    section.mkdir(parents=True, exist_ok=True)
    (section / "test.jsonl").write_text("".join(pairs[:40]))
    (section / "train.jsonl").write_text("".join(pairs[40:]))
    (folder / "recipe.toml").write_text(f"{COMMON}dataset = {json.dumps(str(section.parent))}{TRAINING}")
    return ["models", "--model", SMALL_MODEL]


def mtsamples(folder):
    """The strategies, on discharge summaries whose hospital course and instructions are set aside."""
    notes = folder / "notes"
    for row in map(json.loads, (DATA / "mtsamples" / "discharge-summaries.jsonl").read_bytes().splitlines()):
        stay = notes / str(row["id"])
        stay.mkdir(parents=True, exist_ok=True)
        (stay / "discharge-summary.txt").write_text(row["text"], encoding="utf-8")
    (folder / "recipe.toml").write_text(f"{COMMON}settings.getalp_answer_tokens = 400\n")
    return ["strategies", notes]


if __name__ == "__main__":
    experiments = {"multiclinsum": multiclinsum, "mtsamples": mtsamples}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("name", choices=experiments)
    parser.add_argument("folder", type=Path)
    arguments, passed_on = parser.parse_known_args()
    options = ["--recipe", arguments.folder / "recipe.toml", "--out", arguments.folder, *passed_on]
    command = [WARDNOTE, "experiment", *experiments[arguments.name](arguments.folder), *options]
    raise SystemExit(subprocess.run(command).returncode)
