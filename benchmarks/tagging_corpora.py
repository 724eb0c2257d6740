"""Lays out public corpora with human labels for `wardnote train tagger`, and finds the notes of the frozen labels."""

import gzip
import json
import random
from pathlib import Path

from wardnote.span_tagging.corpora import Corpus, read_corpus, with_labels

FROZEN_LABELS = Path(__file__).with_name("labels")


def frozen_notes(data, name="second"):
    """MTSamples notes under model-made labels that were fixed before the default tagger was trained."""
    files = sorted((data / "mtsamples").glob("*.jsonl"))
    notes = [note for file in files for note in read_corpus(Corpus(file.name), file.parent, {})]
    return list(with_labels(notes, FROZEN_LABELS / f"{name}.jsonl", {}))


def lay_out_ncbi(data, folder):
    """The official training set is split three ways, one part losing its labels. The development set validates."""
    abstracts = _pubtator(data / "ncbi-disease" / "train.txt")
    random.Random(0).shuffle(abstracts)
    _write(folder / "train.jsonl", abstracts[:330])
    _write(folder / "unlabelled.jsonl", [{"id": row["id"], "text": row["text"]} for row in abstracts[330:410]])
    _write(folder / "test.jsonl", abstracts[410:])
    _write(folder / "validation.jsonl", _pubtator(data / "ncbi-disease" / "dev.txt"))


def lay_out_maccrobat(data, folder):
    """As brat folders. There is no official split."""
    reports = _rows(gzip.decompress((data / "maccrobat2020" / "documents.jsonl.gz").read_bytes()).decode())
    random.Random(0).shuffle(reports)
    parts = {
        "train": reports[:100],
        "validation": reports[100:125],
        "unlabelled": reports[125:160],
        "test": reports[160:],
    }
    with gzip.open(data / "multiclinsum-en" / "gold-train.jsonl.gz") as lines:  # more case reports, for the student
        others = [{"id": f"more-{number}", "text": json.loads(line)["text"]} for number, line in enumerate(lines)]
    _write(folder / "unlabelled.jsonl", others[:150])
    for name, part in parts.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        for report in part:
            (folder / name / f"{report['id']}.txt").write_bytes(report["text"].encode())
            if name != "unlabelled":
                (folder / name / f"{report['id']}.ann").write_bytes(report["ann"].encode())


def _pubtator(path):
    abstracts = {}
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        title, abstract, *mentions = block.strip().split("\n")
        name = title.partition("|")[0]
        fields = (mention.split("\t") for mention in mentions)
        abstracts[name] = {
            "id": name,
            "text": f"{title.split('|', 2)[2]} {abstract.split('|', 2)[2]}",
            "spans": [{"start": int(field[1]), "end": int(field[2]), "category": field[4]} for field in fields],
        }
    return list(abstracts.values())


def _rows(text):
    return [json.loads(line) for line in text.split("\n") if line]


def _write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
