"""The tagger's speed and quality, and the recipe on NCBI disease and MACCROBAT.

The first run trains for about a quarter of an hour on each corpus. Later ones find the finished runs in `--runs`.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from transformers import AutoModelForTokenClassification, BertConfig, BertForTokenClassification, pipeline

from benchmarks.measure import DATA, best_seconds, report
from benchmarks.tagging_corpora import frozen_notes, lay_out_maccrobat, lay_out_ncbi
from wardnote.core.artifact import decode
from wardnote.core.settings import load_settings
from wardnote.span_tagging.documents import CATEGORY_NAMES
from wardnote.span_tagging.network import Network, load_network
from wardnote.span_tagging.official_score import ScoredNote, Scorer
from wardnote.span_tagging.serving import open_tagger
from wardnote.span_tagging.stage import DEFAULT_TAGGER, load_tagger
from wardnote.span_tagging.training.datasets import read_datasets
from wardnote.span_tagging.training.ensemble import vote
from wardnote.span_tagging.training.recipe import read_recipe
from wardnote.span_tagging.training.run import Report
from wardnote.span_tagging.windows import LINE_MARK, Windows
from wardnote.workflows.tagging import train_tagger

TIMED_DOCUMENTS = 16
CORPORA = {"ncbi": lay_out_ncbi, "maccrobat": lay_out_maccrobat}


def compare(what, ours, peer, **target):
    our_seconds, peer_seconds = best_seconds(ours, peer, rounds=2)
    report(what, f"{our_seconds:.2f} s", f"{peer_seconds:.2f} s", peer_seconds / our_seconds, **target)


def default_quality(tagger, notes):
    score = Scorer(notes).score(tagger.tag([note.text for note in notes]))
    print(f"default tagger, {score.notes} notes: Token F1 {score.token_f1:.3f}, Span F1 {score.span_f1:.3f}")
    for number, part in score.categories.items():
        print(
            f"  {CATEGORY_NAMES[number]}: {part.spans} spans, Token F1 {part.token_f1:.2f}, Span F1 {part.span_f1:.2f}"
        )


def transformers_pipeline():
    """The default tagger's own weights and windows, in float32. The pipeline only takes one of its own classes."""
    network = load_network(DEFAULT_TAGGER)
    model, windows = network.merged(), network.windows
    shell = AutoModelForTokenClassification.from_config(model.config)

    def forward(input_ids, attention_mask, **_):
        length = int(attention_mask.sum())
        logits = model(input_ids[:, :length]).logits
        return {"logits": torch.nn.functional.pad(logits, (0, 0, 0, input_ids.shape[1] - length))}

    shell.forward = forward
    network.tokenizer.model_max_length = windows.size
    overlap = windows.room - windows.stride
    return pipeline("ner", shell, tokenizer=network.tokenizer, stride=overlap, aggregation_strategy="average")


def default_speed(tagger, notes):
    texts, peer = [note.text for note in notes[:10]], transformers_pipeline()
    marked = [text.replace("\n", LINE_MARK) for text in texts]
    compare("Tag 10 notes, against transformers' pipeline", lambda: tagger.tag(texts), lambda: peer(marked), at_least=3)

    long = ("\n".join(note.text for note in notes) * 4)[:200_000]
    whole, tenth = best_seconds(lambda: tagger.tag([long]), lambda: tagger.tag([long[:20_000]]), rounds=1)
    what = "Time per character: a note of 200,000 against one of 20,000"
    report(what, f"{whole:.2f} s", f"{tenth:.2f} s", whole / (10 * tenth), at_most=1.25)


def one_large_member(tagger, notes):
    """The paper's ensemble has ten members of this size or three times it. Speed does not depend on the weights."""
    model, tokenizer = BertForTokenClassification(BertConfig(num_labels=19)), load_network(DEFAULT_TAGGER).tokenizer
    member, texts = Network(model, tokenizer, Windows(), None).tagger(), ["\n".join(note.text for note in notes[:3])]
    compare(
        "Default tagger against one BERT-base, run the paper's way",
        lambda: tagger.tag(texts),
        lambda: member.tag(texts),
    )


def recipe_on(corpus, out, settings):
    recipe = str(Path(__file__).with_name("recipes") / f"{corpus}.yaml")
    with TemporaryDirectory() as scratch:
        CORPORA[corpus](DATA, Path(scratch))
        if not (out / "report.json").is_file():
            train_tagger(recipe, Path(scratch), out, settings)
        test = read_datasets(read_recipe(recipe), Path(scratch)).test
    run = decode((out / "report.json").read_bytes(), Report)
    for name, score in run.test.items():
        chosen = " (in the ensemble)" * (name in run.ensemble.members)
        print(f"{corpus}, {name}{chosen}: Span F1 {score.span_f1:.3f}, Token F1 {score.token_f1:.3f}")

    test = test[:TIMED_DOCUMENTS]
    texts = [note.text for note in test]
    student = open_tagger(out / "tagger", settings.cache)
    members = {name: load_network(out / "work" / run.folders[name]).tagger() for name in run.ensemble.members}

    def ensemble():
        """The paper's way: every member in torch, on windows that overlap by half, and then the vote."""
        proposals = {name: member.tag(texts) for name, member in members.items()}
        return vote(run.ensemble, [ScoredNote(note) for note in test], proposals)

    compare(f"{corpus}: student against {len(members)} members", lambda: student.tag(texts), ensemble, at_least=20)
    ours, peer = run.test["served"].base, run.test["ensemble"].base
    report(f"{corpus}: student's score against theirs", f"{ours:.3f}", f"{peer:.3f}", ours / peer, at_least=0.97)


def main():
    settings = load_settings()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=Path, metavar="DIR", default=settings.cache / "benchmarks" / "taggers")
    runs = parser.parse_args().runs
    tagger, notes = load_tagger(settings), frozen_notes(DATA)
    default_quality(tagger, notes)
    default_quality(tagger, frozen_notes(DATA, "first"))
    default_speed(tagger, notes)
    one_large_member(tagger, notes)
    for corpus in CORPORA:
        recipe_on(corpus, runs / corpus, settings)


if __name__ == "__main__":
    main()
