"""The lexical metrics beside rouge-score and NLTK, and BERTScore beside the bert-score package.

The texts are case reports. Each round starts with our caches empty.
NLTK needs WordNet's own files: Debian's wordnet-base, or the folder in WNSEARCHDIR.
"""

import argparse
import gzip
import json
import os
import shutil
import tempfile
import warnings
from pathlib import Path

import nltk
import numpy as np
from nltk.corpus.reader.wordnet import WordNetCorpusReader
from nltk.translate.bleu_score import sentence_bleu
from nltk.translate.meteor_score import single_meteor_score
from rouge_score.rouge_scorer import RougeScorer

from benchmarks.measure import DATA, best_seconds, report
from wardnote.core.settings import load_settings
from wardnote.core.word_tokens import word_tokens
from wardnote.models.hub import model_folder
from wardnote.scoring.metrics import overlap, wordnet
from wardnote.scoring.metrics.meteor import meteor

WORDNET = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
# The median and the spread of the logarithm, from the thesis's token counts (B.5, B.6) at 1.7 tokens a word.
SECTION_WORDS = {"hospital courses": (305, 0.69), "discharge instructions": (150, 0.75)}


class PlainWordNet(WordNetCorpusReader):
    def map_wn(self, version="wordnet"):
        """Only other languages need this, and it would read NLTK's own download."""


def nltk_wordnet(scratch):
    shutil.copytree(WORDNET, scratch, dirs_exist_ok=True)
    Path(scratch, "lexnames").write_text("".join(f"{number:02} unused 0\n" for number in range(45)))
    nltk.data.path.append(scratch)
    return PlainWordNet(scratch, None)


def case_reports():
    with gzip.open(DATA / "multiclinsum-en" / "gold-train.jsonl.gz") as lines:
        return [{key: text.replace("\n", " ") for key, text in json.loads(line).items()} for line in lines]


def lexical(reports, count):
    pairs = [(reports[index]["text"], reports[index + count]["text"]) for index in range(count)]
    scores = {}

    def ours():
        for cached in (overlap.stem, overlap._rouge_words, wordnet.synonyms):
            cached.cache_clear()
        scores["ours"] = [
            (overlap.rouge_n(*pair, 1), overlap.rouge_n(*pair, 2), overlap.rouge_l(*pair), meteor(*pair))
            for pair in pairs
        ]
        return [overlap.bleu(*pair) for pair in pairs]

    def peer():
        scorer = RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=True)
        scores["peer"] = [
            (
                *(score.fmeasure for score in scorer.score(*pair).values()),
                single_meteor_score(*map(word_tokens, pair), wordnet=reader),
            )
            for pair in pairs
        ]
        # Timed but not compared: the shared task's BLEU is smoothed in its own way.
        return [sentence_bleu([reference.split()], generated.split()) for reference, generated in pairs]

    with tempfile.TemporaryDirectory() as scratch:
        reader = nltk_wordnet(scratch)
        wordnet.synonyms("loaded")
        ours_seconds, peer_seconds = best_seconds(ours, peer, rounds=2)
    compare(f"BLEU, ROUGE and METEOR, {count} pairs", scores, 1e-9, ours_seconds, peer_seconds, 10)


def bertscore(reports, count):
    import bert_score

    from wardnote.scoring.metrics.bertscore import BertScore

    model = load_settings().bertscore_model
    scorer = BertScore(model)
    baselines = Path(bert_score.__file__).with_name("rescale_baseline") / "en" / "distilbert-base-uncased.tsv"
    package = bert_score.BERTScorer(
        str(model_folder(model)), num_layers=4, lang="en", rescale_with_baseline=True, baseline_path=baselines
    )
    long_texts = [words for report in reports if len(words := report["text"].split()) >= 400]
    for section, (median, spread) in SECTION_WORDS.items():
        lengths = np.random.default_rng(0).lognormal(np.log(median), spread, 2 * count).astype(int)
        texts = [" ".join(words[:length]) for words, length in zip(long_texts, lengths, strict=False)]
        compare_bertscore(section, scorer, package, texts[:count], texts[count:])


def compare_bertscore(section, scorer, package, references, generated):
    scores = {}

    def peer():
        # Eight documents a call, as the shared task's script has it.
        batches = (slice(start, start + 8) for start in range(0, len(references), 8))
        scores["peer"] = [f1 for batch in batches for f1 in package.score(generated[batch], references[batch])[2]]

    seconds = best_seconds(lambda: scores.update(ours=list(map(scorer, references, generated))), peer, rounds=1)
    compare(f"BERTScore, {len(references)} pairs of {section}", scores, 1e-3, *seconds, 2)


def compare(what, scores, tolerance, ours_seconds, peer_seconds, target):
    difference = np.abs(np.subtract(scores["ours"], scores["peer"])).max()
    if difference > tolerance:
        raise SystemExit(f"{what}: the values differ by {difference:.2g}")
    what = f"{what} (values within {difference:.0e})"
    report(what, f"{ours_seconds:.2f} s", f"{peer_seconds:.2f} s", peer_seconds / ours_seconds, at_least=target)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lexical-pairs", type=int, default=50)
    parser.add_argument("--bertscore-pairs", type=int, default=16)
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    if not WORDNET.is_dir():
        print("| BLEU, ROUGE and METEOR | not measured: NLTK needs Debian's wordnet-base, or WNSEARCHDIR | | | |")
    elif arguments.lexical_pairs:
        lexical(case_reports(), arguments.lexical_pairs)
    if arguments.bertscore_pairs:
        bertscore(case_reports(), arguments.bertscore_pairs)
