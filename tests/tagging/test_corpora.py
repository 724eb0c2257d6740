import gzip
import hashlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardnote.core.errors import InputError
from wardnote.span_tagging.corpora import Corpus, read_corpus
from wardnote.span_tagging.documents import Span
from wardnote.span_tagging.markers import parse_markers


def quoted(document):
    return [(span.category, document.text[span.start : span.end]) for span in document.spans]


@given(st.lists(st.tuples(st.integers(0, 9), st.text(st.characters(exclude_characters="<"), min_size=1))))
def test_markers_give_back_the_text_and_its_spans(pieces):
    note = parse_markers("note", "".join(f'<d cat="{kind}">{text}</d>' if kind else text for kind, text in pieces))
    assert note.text == "".join(text for _, text in pieces)
    assert quoted(note) == [piece for piece in pieces if piece[0]]


@pytest.mark.parametrize("fault", ['<d cat="3">gout', "gout</d>", '<d cat="12">gout</d>', '<d cat="drug">gout</d>'])
def test_a_broken_marker_is_an_error_in_a_file_and_one_lost_span_from_a_writer(fault):
    marked = f"Na <135\n{fault}. <d cat='5'>Start aspirin</d>."
    with pytest.raises(InputError, match="note: line 2"):
        parse_markers("note", marked)
    note = parse_markers("note", marked, strict=False)
    assert (note.text, quoted(note)) == ("Na <135\ngout. Start aspirin.", [(5, "Start aspirin")])


def test_brat(tmp_path):
    (tmp_path / "a.txt").write_bytes("Fièvre\r\nleft and right arm".encode())
    lines = ["T1\tSign 0 6\tFièvre", "E1\tSign:T1", "T2\tSite 8 12;23 26\tleft arm", "T3\tOther 13 16\tand"]
    (tmp_path / "a.ann").write_text("\r\n".join(lines), encoding="utf-8")
    (note,) = read_corpus(Corpus("."), tmp_path, {"Sign": 1, "Site": 2})
    assert quoted(note) == [(1, "Fièvre"), (2, "left"), (2, "arm")]
    with pytest.raises(InputError, match="line 1: the category Sign is not 1 to 9"):
        read_corpus(Corpus("."), tmp_path, {})


def test_json_lines_gzipped_and_split(tmp_path):
    rows = [
        {"id": name, "text": "Stop\u2028warfarin", "spans": [{"start": 0, "end": 4, "category": 5}]} for name in "abc"
    ]
    lines = "\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    (tmp_path / "notes.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    (tmp_path / "ids").write_text("c\na\n")
    notes = read_corpus(Corpus("notes.jsonl.gz", split="ids"), tmp_path, {})
    assert [(note.id, note.spans) for note in notes] == [("c", [Span(0, 4, 5)]), ("a", [Span(0, 4, 5)])]
    (tmp_path / "ids").write_text("z\n")
    with pytest.raises(InputError, match="1 of its ids are not in"):
        read_corpus(Corpus("notes.jsonl.gz", split="ids"), tmp_path, {})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "ab", "spans": [{"start": 1, "end": 3, "category": 1}]}', "line 1: offsets 1 to 3"),
        ('{"text": "ab", "spans": [{"start": 1}]}', "line 1: bad spans"),
        ('{"note": "ab"}', 'no text in "text"'),
        ("[]", "line 1: Expected `object`"),
        ("", "holds no text"),
    ],
)
def test_bad_json_lines(tmp_path, line, cause):
    (tmp_path / "notes.jsonl").write_text(line)
    with pytest.raises(InputError, match=cause):
        read_corpus(Corpus("notes.jsonl"), tmp_path, {})


def test_labels_that_are_kept_apart_find_their_text_by_its_hash(tmp_path):
    (tmp_path / "notes.csv").write_text("text\nRest\nStop warfarin\n")
    labels = {"format": 1, "sha256": hashlib.sha256(b"Stop warfarin").hexdigest(), "spans": [[0, 13, 5]]}
    (tmp_path / "labels").write_text(json.dumps(labels))
    [note] = read_corpus(Corpus("notes.csv", labels="labels"), tmp_path, {})
    assert (note.text, note.spans) == ("Stop warfarin", [Span(0, 13, 5)])
    (tmp_path / "notes.csv").write_text("text\nStop heparin now\n")
    with pytest.raises(InputError, match="line 1: the corpus has no text with this hash"):
        read_corpus(Corpus("notes.csv", labels="labels"), tmp_path, {})


def test_csv_gives_unlabelled_text(tmp_path):
    (tmp_path / "notes.csv").write_text('id,Note\n1,"two\nlines"\n')
    assert [note.text for note in read_corpus(Corpus("notes.csv", field="note"), tmp_path, {})] == ["two\nlines"]
