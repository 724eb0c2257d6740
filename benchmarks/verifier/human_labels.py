"""The verifier beside its entailment model used plainly, on two public sets that people labelled.

    python -m benchmarks.verifier.human_labels primock57|mts-dialog [--every N]

Each transcript is given to the verifier as a note. The plain model gets the whole transcript where it fits, and
otherwise the passage that shares most words with the sentence.
"""

import argparse
import csv
import json
import math
import re
from collections import Counter
from datetime import datetime
from functools import cache

from benchmarks.measure import DATA
from wardnote.core.log import Event, Kind, Log, Stay
from wardnote.core.sentences import sentences
from wardnote.core.settings import load_settings
from wardnote.models.entailment import open_entailment_model
from wardnote.scoring.checks.checker import Checker
from wardnote.scoring.checks.record import Record
from wardnote.scoring.checks.statements import Rigor
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.judges import open_judge

PASSAGE_WORDS = 120


def primock57():
    """Yields (transcript, statements, whether each is correct)."""
    statements = list(map(json.loads, (DATA / "primock57-statement-labels" / "statements.jsonl").open()))
    for consultation in map(json.loads, (DATA / "primock57" / "consultations.jsonl").open()):
        turns = (f"{turn['speaker']}: {re.sub(r'<[^>]*>', '', turn['text'])}" for turn in consultation["utterances"])
        transcript = "\n".join(turns)
        for row in statements:
            if row["consultation_id"] == consultation["id"]:
                yield transcript, row["statement"].strip(" ,;"), row["label"] == "correct"


def mts_dialog():
    """A summary is correct if all its facts are."""
    folder = DATA / "mts-dialog-factuality"
    rows = (
        csv.DictReader((folder / name).open(encoding="utf-8-sig")) for name in ("summaries.csv", "manual-scores.csv")
    )
    for summary, scores in zip(*rows, strict=True):
        yield summary["Dialogue"], summary["Automatic Summary"], float(scores["FactualPrecision"]) == 1


@cache
def _verifier(transcript):
    note = Event(datetime(2026, 1, 1), Kind.NOTE, "note", transcript, "transcript", precision="none")
    record = Record(Log(stay=Stay("1", "1"), events=[note]))
    return record.calendar, Checker(record, [], Rigor.AUTHOR, judge=open_judge(load_settings()))


def verifier_accepts(transcript, text, _settings):
    calendar, checker = _verifier(transcript)
    return all(checker.check(read(sentence, calendar)).supported for sentence in sentences(text))


def plain_model_accepts(transcript, text, settings):
    words = transcript.split()
    passages = [" ".join(words[at : at + PASSAGE_WORDS]) for at in range(0, len(words), PASSAGE_WORDS // 2)]
    passages = [transcript] if len(words) <= 2 * PASSAGE_WORDS else passages
    bags = [set(re.findall(r"\w+", passage.lower())) for passage in passages]
    counts = Counter(word for bag in bags for word in bag)

    def nearest(sentence):
        sought = set(re.findall(r"\w+", sentence.lower()))
        scores = [sum(math.log(len(bags) / counts[word]) for word in sought & bag) for bag in bags]
        return passages[scores.index(max(scores))]

    model = open_entailment_model(settings.entailment_model, settings.cache)
    return all(model.probability(nearest(sentence), sentence) >= 0.5 for sentence in sentences(text))


def main():
    sets = {"primock57": primock57, "mts-dialog": mts_dialog}
    parser = argparse.ArgumentParser()
    parser.add_argument("set", choices=sets)
    parser.add_argument("--every", type=int, default=1, help="take every Nth correct item, and all the incorrect ones")
    options, settings = parser.parse_args(), load_settings()
    items = list(sets[options.set]())
    correct = [item for item in items if item[2]][:: options.every]
    incorrect = [item for item in items if not item[2]]
    for name, accepts in (("verifier", verifier_accepts), ("plain model", plain_model_accepts)):
        accepted = sum(accepts(transcript, text, settings) for transcript, text, _ in correct)
        rejected = sum(not accepts(transcript, text, settings) for transcript, text, _ in incorrect)
        balanced = (accepted / len(correct) + rejected / len(incorrect)) / 2
        print(
            f"| {options.set} | {name} | {accepted}/{len(correct)} | {rejected}/{len(incorrect)} | {balanced:.3f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
