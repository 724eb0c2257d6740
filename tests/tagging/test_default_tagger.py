"""The tagger that ships, through the stage and the command."""

import json
import re
import subprocess
import sys
from datetime import datetime

import pytest

from benchmarks.tagging_corpora import frozen_notes
from wardnote.core.decisions import Category
from wardnote.core.errors import InputError
from wardnote.core.log import Event, Kind, Log, Stay
from wardnote.core.settings import load_settings
from wardnote.span_tagging import display
from wardnote.span_tagging.documents import Document, Span
from wardnote.span_tagging.official_score import Scorer
from wardnote.span_tagging.stage import DEFAULT_TAGGER, load_tagger, prepare_models, tag_log, tag_logs
from wardnote.span_tagging.training.datasets import read_datasets
from wardnote.span_tagging.training.recipe import read_recipe

NOTE = (
    "Señora 😀 slept well.\n"
    "Naproxen was stopped because of a stomach ulcer.\n"
    "The colonoscopy is deferred until she has recovered.\n"
    "Follow up with gastroenterology in three weeks.\n"
)
EXPECTED = [
    (Category.DRUG, "Naproxen was stopped because of a stomach ulcer"),
    (Category.DEFERMENT, "The colonoscopy is deferred until she has recovered"),
    (Category.CONTACT, "Follow up with gastroenterology in three weeks"),
]


@pytest.fixture(scope="module")
def tagger():
    return load_tagger(load_settings())


def log_with(*events):
    time = datetime(2026, 1, 1)
    return Log(stay=Stay("1", "1"), events=[Event(time, kind, "", text, "", text=head) for kind, head, text in events])


@pytest.mark.slow
def test_token_f1_on_the_frozen_real_notes(tagger, data):
    notes = frozen_notes(data)
    assert Scorer(notes).score(tagger.tag([note.text for note in notes])).token_f1 >= 0.65


def test_the_training_notes_share_no_passage_with_the_frozen_ones(data):
    def passages(notes):
        texts = (re.findall(r"[a-z]+", note.text.lower()) for note in notes)
        # Stock phrases, such as "history of present illness: the patient is a ...", run to 14 words.
        return {tuple(words[start : start + 16]) for words in texts for start in range(len(words) - 15)}

    learned = read_datasets(read_recipe("default"), data)
    frozen = [*frozen_notes(data, "first"), *frozen_notes(data)]
    assert not passages([*learned.train, *learned.validation, *learned.unlabelled]) & passages(frozen)


def test_the_weights_are_small():
    assert sum(file.stat().st_size for file in DEFAULT_TAGGER.iterdir()) <= 10_000_000


@pytest.mark.slow
def test_a_logs_decisions_point_into_its_notes():
    log = log_with((Kind.LAB, "", "Stop aspirin."), (Kind.NOTE, "Plan", NOTE))
    other = log_with((Kind.NOTE, "", "Start insulin 10 units at night. " * 40))
    decisions = tag_log(log, load_settings())
    assert [
        (span.category, log.events[span.event].message[span.start : span.end]) for span in decisions.spans
    ] == EXPECTED
    assert tag_logs([other, log], load_settings())[1] == decisions


def test_a_log_without_notes_needs_no_tagger(tmp_path):
    settings = load_settings(tagger=tmp_path)
    assert tag_log(log_with((Kind.LAB, "", "Sodium 140")), settings).spans == []
    with pytest.raises(InputError, match="not a tagger"):
        tag_log(log_with((Kind.NOTE, "", NOTE)), settings)


@pytest.mark.slow
def test_damaged_weights_are_refused(tmp_path):
    (tmp_path / "tagger.json").write_bytes((DEFAULT_TAGGER / "tagger.json").read_bytes())
    (tmp_path / "adapter.safetensors").write_bytes((DEFAULT_TAGGER / "adapter.safetensors").read_bytes()[:999])
    with pytest.raises(InputError, match="missing or damaged"):
        prepare_models(load_settings(tagger=tmp_path, cache=tmp_path / "cache"))


@pytest.mark.slow
def test_once_converted_tagging_needs_no_torch(tagger):
    script = (
        "import sys; from wardnote.core.settings import load_settings; from wardnote.span_tagging import stage;"
        "assert stage.load_tagger(load_settings()).tag(['Start aspirin 81 mg daily.'])[0];"
        "assert not {'torch', 'transformers', 'nltk'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.slow
def test_the_command_with_every_line_ending_and_a_bad_file(tagger, wardnote, tmp_path):
    texts = {tmp_path / f"{number}.txt": NOTE.replace("\n", end) for number, end in enumerate(["\n", "\r\n", "\r"])}
    for path, text in texts.items():
        path.write_bytes(text.encode("utf-8-sig"))
    (tmp_path / "bad.txt").write_bytes(b"\xff\xfe\x00")
    result = wardnote("tag", *texts, tmp_path / "bad.txt", "--format", "json")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1) and "bad.txt" in result.stderr
    for (path, text), line in zip(texts.items(), result.stdout.splitlines(), strict=True):
        row = json.loads(line)
        assert row["file"] == str(path)
        assert [(span["category"], text[span["start"] : span["end"]]) for span in row["spans"]] == EXPECTED
        assert [span["text"] for span in row["spans"]] == [words for _, words in EXPECTED]


@pytest.mark.slow
def test_the_tasks_format_counts_a_line_ending_once(tagger, wardnote, tmp_path):
    (tmp_path / "1_2_3.txt").write_text(NOTE, encoding="utf-8", newline="\r\n")
    (note,) = json.loads(wardnote("tag", tmp_path / "1_2_3.txt", "--format", "medexact").stdout)
    assert note["file_name"] == "1_2_3"
    assert [
        (span["category"], NOTE[span["start_offset"] : span["end_offset"]]) for span in note["predictions"]
    ] == EXPECTED


def test_a_note_cannot_drive_the_page_or_the_terminal():
    note = Document("<b>.txt", "\x1b[2J[red]<script>x</script> {{ 7*7 }}", [Span(9, 17, 5)])
    page = display.page([note])
    assert '<mark class="c5" title="Drug">&lt;script&gt;</mark>x&lt;/script&gt; {{ 7*7 }}' in page
    assert "<b>" not in page
    assert display.terminal_text(note).plain == "<b>.txt\n[2J[red][<script>]5x</script> {{ 7*7 }}"
