import json
import math
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wardnote.core.errors import InputError
from wardnote.core.settings import load_settings
from wardnote.core.word_tokens import word_tokens
from wardnote.scoring.metrics import bootstrap, concepts
from wardnote.scoring.metrics.entailment import entailment
from wardnote.scoring.metrics.meteor import lowered_tokens
from wardnote.scoring.metrics.scorer import Scorer
from wardnote.scoring.metrics.wordnet import synonyms

LEXICAL = ["bleu", "rouge1", "rouge2", "rougel", "meteor"]


@pytest.fixture(scope="module")
def vectors(data):
    return json.loads((data.parent / "specs" / "discharge-me-vectors.json").read_bytes())


@pytest.fixture(scope="module")
def lexical():
    return Scorer(LEXICAL, load_settings())


def test_lexical_metrics_equal_the_official_scorer(vectors, lexical):
    for pair in vectors["pairs"]:
        expected = {name: pair["scores"][name] for name in LEXICAL}
        assert lexical.score(pair["reference"], pair["generated"]).metrics == pytest.approx(expected, abs=1e-9)


@pytest.mark.slow
def test_bertscore_equals_the_official_scorer(vectors):
    scorer = Scorer(["bertscore"], load_settings())
    for pair in vectors["pairs"]:
        score = scorer.score(pair["reference"], pair["generated"]).metrics["bertscore"]
        assert score == pytest.approx(pair["scores"]["bertscore"], abs=1e-3), pair["name"]


@settings(max_examples=600)
@given(st.lists(st.sampled_from([*"aA1 .,:;()[]<>?!*%-'\"’–\t\r", "Dr", "Σ", "CanNot", "wanna", "n't"])).map("".join))
def test_the_quick_tokens_are_nltks(text):
    assert lowered_tokens(text) == [token.lower() for token in word_tokens(text)]


@given(st.text(max_size=60), st.text(max_size=60))
def test_any_texts_give_scores_from_0_to_1(lexical, reference, generated):
    scores = lexical.score(reference, generated)
    assert all(0 <= value <= 1 for value in [*scores.metrics.values(), *scores.faults.values()])


def test_synonyms_follow_inflections_and_keep_case():
    assert {"doctor", "physician", "Dr."} <= synonyms("doctors")
    assert "run" in synonyms("ran")
    assert "dr." not in synonyms("doctor")


def test_a_metric_that_is_not_set_up_gives_way_to_a_stand_in_under_another_name():
    scorer = Scorer(["bleu", "medcon"], load_settings())
    metrics = scorer.score("Pneumonia, treated with furosemide.", "Lasix and warfarin were given.").metrics
    assert list(metrics) == ["bleu", "concept_f1"]
    assert metrics["concept_f1"] == 0.5
    assert scorer.stand_ins == {"medcon": "concept_f1"}
    assert not scorer.is_official


def test_medcon_counts_reference_terms_as_the_official_scorer_does(tmp_path, monkeypatch):
    index = {"mi": ["C1"], "infarct": ["C1", "C2"], "aspirin": ["C3"]}
    options = {}

    def open_index(_path, **given_options):
        options.update(given_options)
        return SimpleNamespace(
            match=lambda text, **_: [
                [{"term": word, "cui": cui} for cui in index.get(word, [])] for word in text.split()
            ]
        )

    monkeypatch.setitem(sys.modules, "quickumls", SimpleNamespace(QuickUMLS=open_index))
    scorer = Scorer(["medcon"], load_settings(quickumls_index=tmp_path))
    # Two hits for one generated term: precision 2, recall 2/3.
    assert scorer.score("mi infarct aspirin", "mi").metrics == {"medcon": pytest.approx(1.0)}
    assert (len(options["accepted_semtypes"]), options["window"], options["threshold"]) == (66, 5, 1)


def test_a_missing_index_is_an_error_and_not_a_silent_stand_in(tmp_path):
    with pytest.raises(InputError, match="no such QuickUMLS index"):
        Scorer(["medcon"], load_settings(quickumls_index=tmp_path / "umls"))


def test_the_anti_score_punishes_invention_and_not_omission(lexical):
    reference = "Pneumonia was treated with ceftriaxone and azithromycin."
    assert lexical.score(reference, "Pneumonia was treated.").faults["anti_score"] == 0
    invented = lexical.score(reference, "Pneumonia was treated with warfarin.")
    assert invented.faults["anti_score"] == 0.5
    assert invented.faults["penalised_mean"] == pytest.approx(invented.mean / 2)
    assert lexical.score(reference, "Given warfarin.", source="Coumadin 5 mg").faults["anti_score"] == 0
    assert concepts.anti_score({}, {}) == 0


@pytest.mark.parametrize(
    ("text", "degeneration", "redundancy"),
    [
        ("The scan showed " + "a narrow left artery, " * 9, 1, 0),
        (" ".join(f"He was kept on his {drug}." for drug in ("aspirin", "iron", "senna")), 0, 1),
        ("He was kept on aspirin. He improved. He went home.", 0, 0),
    ],
)
def test_degeneration_and_redundancy_are_told_apart(lexical, text, degeneration, redundancy):
    faults = lexical.score("He improved.", text).faults
    assert (faults["degeneration"], faults["redundancy"]) == (degeneration, redundancy)


def test_the_interval_matches_the_normal_approximation():
    result = bootstrap.estimate([0, 1] * 200)
    half_width = 1.96 * 0.5 / math.sqrt(400)
    assert (result.mean, result.low, result.high) == pytest.approx((0.5, 0.5 - half_width, 0.5 + half_width), abs=0.004)


def test_pairing_finds_a_small_steady_gain_that_the_unpaired_test_cannot():
    base = [index / 40 for index in range(40)]
    better = [score + 0.01 + index % 2 / 100 for index, score in enumerate(base)]
    assert bootstrap.paired_difference(better, base).p < 0.001
    assert bootstrap.unpaired_difference(better, base).p > 0.5
    assert bootstrap.paired_difference(base, base).p == 1


def test_two_documents_prove_nothing():
    assert bootstrap.paired_difference([0.9, 0.8], [0.1, 0.1]).p == 0.5


@pytest.mark.slow
def test_alignscore_takes_each_claims_best_group_from_the_checkpoints_head(tmp_path):
    import torch
    from transformers import AutoTokenizer, RobertaConfig, RobertaModel

    from wardnote.models.hub import model_folder
    from wardnote.scoring.metrics.alignscore import sentence_groups

    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(model_folder(load_settings().bertscore_model))
    shape = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
    encoder = RobertaModel(RobertaConfig(**shape, max_position_embeddings=514, initializer_range=1.0)).eval()
    head = torch.nn.Linear(8, 3)
    for part in (tokenizer, encoder):
        part.save_pretrained(tmp_path)
    checkpoint = tmp_path / "align.ckpt"
    torch.save(
        {"state_dict": encoder.state_dict(prefix="base_model.") | head.state_dict(prefix="tri_layer.")}, checkpoint
    )

    groups = [" ".join([sentence] * 50) for sentence in ("The fever settled quickly.", "She then walked home.")]
    claims = ["She had a fever.", "She went home."]
    assert sentence_groups(" ".join(groups)) == groups

    def aligned(group, claim):
        return head(encoder(**tokenizer(group, claim, return_tensors="pt")).pooler_output).softmax(1)[0, 0].item()

    scorer = Scorer(["align"], load_settings(alignscore_checkpoint=checkpoint, alignscore_encoder=str(tmp_path)))
    expected = sum(max(aligned(group, claim) for group in groups) for claim in claims) / 2
    assert scorer.score(" ".join(groups), " ".join(claims)).metrics == {"align": pytest.approx(expected, abs=1e-5)}
    assert scorer.score("", "").metrics == {"align": 0}
    assert 0 < scorer.score("", "word " * 600).metrics["align"] < 1


def test_the_entailment_stand_in_averages_over_sentences_each_with_its_nearest_premise():
    reference = "She had gout. It rained. The knee was drained. Rest helped. Her son came. She went home."
    assert entailment(str.__contains__, reference, "She went home. The knee was drained. She died.") == 2 / 3
    assert entailment(str.__contains__, reference, "") == entailment(str.__contains__, "", "She died.") == 0
