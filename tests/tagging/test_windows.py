import itertools
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from wardnote.span_tagging.bio import decode_spans, token_labels
from wardnote.span_tagging.documents import Span
from wardnote.span_tagging.tagger import Tagger
from wardnote.span_tagging.windows import Segmenter, Windows, merge_windows

VOCABULARY = ["[UNK]", "[CLS]", "[SEP]", "¶", "stop", "war", "##farin", "cafe", "a", "##a", "."]


def segmenter(**windows):
    tokenizer = Tokenizer(models.WordPiece({piece: index for index, piece in enumerate(VOCABULARY)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    tokenizer.add_special_tokens(["[CLS]", "[SEP]"])
    tokenizer.enable_truncation(16)
    return Segmenter(tokenizer.to_str(), Windows(**windows))


def stop_warfarin(windows):
    """An engine that knows one decision."""
    labels = np.array([{"stop": 9, "war": 10, "##farin": 10, "cafe": 1}.get(piece, 0) for piece in VOCABULARY])
    return [20 * np.eye(19, dtype=np.float32)[labels[window]] for window in windows]


TAGGER = Tagger(segmenter(size=8, training_stride=4, stride=3, line_marks=True), stop_warfarin)


def test_the_papers_windows():
    assert [(cut.start, cut.stop) for cut in segmenter().cuts(1100, 256)] == [
        (0, 510),
        (256, 766),
        (512, 1022),
        (590, 1100),
    ]
    assert [cut.start for cut in segmenter().cuts(1100, 384)] == [0, 384, 590]


@given(st.integers(0, 200), st.integers(1, 14))
def test_windows_cover_every_token(count, stride):
    cuts = segmenter(size=16, training_stride=1, stride=1).cuts(count, stride)
    assert {token for cut in cuts for token in range(cut.start, cut.stop)} == set(range(count))
    assert all(cut.stop - cut.start == min(count, 14) for cut in cuts)


def test_a_stride_that_skips_tokens_is_refused():
    with pytest.raises(ValueError, match="leave tokens out"):
        Windows(size=128, training_stride=96, stride=127)


def test_overlaps_are_weighted_by_the_papers_formula():
    says_first, says_second = (np.tile(row, (512, 1)).astype(np.float32) for row in ([50, 0], [0, 50]))
    merged = merge_windows([slice(0, 510), slice(256, 766)], [says_first, says_second], 512)
    first, second = (math.exp(-(((position - 256) / 257) ** 2)) for position in (301, 45))
    assert merged[300, 0] == pytest.approx(first / (first + second), abs=1e-5)
    assert merged[[0, 765], 0] == pytest.approx([1, 0], abs=1e-5)


def test_labels_and_spans_are_inverse():
    text = "stop warfarin warfarin a. a"
    spans = [Span(0, 13, 5), Span(14, 22, 5), Span(26, 27, 9)]
    tokens = segmenter().tokens(text)
    labels = token_labels(tokens, [*spans, Span(5, 24, 3)])
    assert labels.tolist() == [9, 10, 10, 9, 9, 0, 0, 17]
    assert decode_spans(text, tokens, np.eye(19, dtype=np.float32)[labels]) == spans


@given(st.integers(0, 10**6))
def test_decoding_finds_the_likeliest_well_formed_labels(seed):
    text = "a a a a"
    tokens = segmenter().tokens(text)
    probabilities = np.random.default_rng(seed).dirichlet([2] * 5, 4).astype(np.float32)
    well_formed = [
        path
        for path in itertools.product(range(5), repeat=4)
        if all(now in (0, 1, 3) or before in (now, now - 1) for before, now in zip((0, *path), path, strict=False))
    ]

    def score(path):
        openings = [(before, now) for before, now in zip((0, *path), path, strict=False) if now % 2]
        splits = sum(before in (now, now + 1) for before, now in openings)
        return np.log(probabilities[range(4), path]).sum() - len(openings) - 3 * splits

    best = max(well_formed, key=score)
    assert tuple(token_labels(tokens, decode_spans(text, tokens, probabilities))) == best


@given(st.text(st.characters() | st.sampled_from("\r\n\0İßﬁ😀中\u0301\u200b\ud83d"), max_size=40), st.text(max_size=9))
def test_offsets_hold_after_any_text(before, after):
    text = f"{before}. Stop warfarin .{after}"
    assert Span(len(before) + 2, len(before) + 15, 5) in TAGGER.tag([text])[0]


def test_every_line_ending_is_one_mark():
    tokens = segmenter(line_marks=True).tokens
    assert {tuple(tokens(f"a{end}a").ids) for end in ("\n", "\r\n", "\r", "\u2028")} == {(8, 3, 8)}


def test_a_special_token_in_a_note_is_text():
    assert 2 not in segmenter().tokens("a [SEP] a").ids


def test_a_span_keeps_its_last_accent():
    assert TAGGER.tag(["cafe\u0301."]) == [[Span(0, 5, 1)]]


def test_long_empty_and_repeated_texts():
    long = "Stop warfarin. " * 50
    every = [Span(start, start + 13, 5) for start in range(0, 750, 15)]
    assert TAGGER.tag(["", long, " \u200b", "a", long]) == [[], every, [], [], every]


def test_a_span_never_ends_inside_a_number():
    text = "a 86.2 a"
    probabilities = np.eye(3, dtype=np.float32)[[1, 2, 0, 1, 0]]
    assert decode_spans(text, segmenter().tokens(text), probabilities) == [Span(0, 6, 1)]


def test_an_unsure_span_is_dropped():
    text = "a a a a"
    probabilities = np.array([[0.02, 0.98, 0], [0.18, 0, 0.82], [1, 0, 0], [0.2, 0.8, 0]], np.float32)
    found = [decode_spans(text, segmenter().tokens(text), probabilities, least) for least in (0.75, 0.85, 0.95)]
    assert found == [[Span(0, 3, 1), Span(6, 7, 1)], [Span(0, 3, 1)], []]
