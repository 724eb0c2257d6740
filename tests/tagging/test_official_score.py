import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardnote.core.errors import InputError
from wardnote.core.word_tokens import word_tokens
from wardnote.span_tagging import meddec
from wardnote.span_tagging.documents import Document, Span
from wardnote.span_tagging.official_score import ScoredNote, Scorer, snap
from wardnote.workflows.tagging import evaluate_spans


@pytest.fixture(scope="module")
def cases(data):
    vectors = json.loads((data.parent / "specs" / "medexact-vectors.json").read_text(encoding="utf-8"))
    return {case["name"]: case for case in vectors["cases"]}


def lay_out(case, folder, newline="\n"):
    paths = {name: folder / name for name in ("gold", "texts", "predictions", "stats")}
    paths["gold"].mkdir(parents=True)
    paths["texts"].mkdir()
    for number, note in enumerate(case["gold"]):
        (paths["gold"] / f"{number}.json").write_text(json.dumps(note))
    for name, text in case["texts"].items():
        (paths["texts"] / f"{name}.txt").write_text(text, encoding="utf-8", newline=newline)
    paths["predictions"].write_text(json.dumps(case["predictions"]))
    with paths["stats"].open("w", newline="") as file:
        table = csv.DictWriter(file, list(case["stats"][0]))
        table.writeheader()
        table.writerows(case["stats"])
    if "split" in case:
        paths["split"] = folder / "split"
        paths["split"].write_text("\n".join(case["split"]))
    return paths


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_official_vector(cases, tmp_path, newline):
    assert len(cases) >= 8
    for name, case in cases.items():
        score = evaluate_spans(**lay_out(case, tmp_path / name, newline))
        expected, task = case["expected"], case["expected"]["shared_task"]
        ours = [score.span_precision, score.span_recall, score.span_f1, score.token_f1]
        assert ours == pytest.approx([*expected["span_f1"].values(), expected["token_f1"]], abs=1e-9), name
        official = [task["base_score"], task["worst_group_score"], task["final_score"]]
        assert [score.base, score.worst_group, score.final] == pytest.approx(official, abs=1e-9), name
        groups = {f"{kind}: {group}": row for kind, rows in task["subgroups"].items() for group, row in rows.items()}
        assert score.subgroups.keys() == groups.keys(), name
        for group, part in score.subgroups.items():
            ours = [part.notes, part.spans, part.span_f1, part.token_f1, part.base]
            assert ours == pytest.approx(list(groups[group].values()), abs=1e-9), (name, group)


def test_tokens_and_keys_are_the_official_ones(cases, tmp_path):
    for name, case in cases.items():
        paths = lay_out(case, tmp_path / name)
        gold, predicted = meddec.read_gold(paths["gold"]), meddec.read_predictions(paths["predictions"])
        for note_id, official in case["details"]["notes"].items():
            note = ScoredNote(Document(note_id, case["texts"][note_id], gold.get(note_id, [])))
            assert note.tokens == [tuple(token) for token in official["token_offsets"]], note_id
            assert note.gold_keys == {tuple(key) for key in official["gold_keys"]}, note_id
            assert note.keys(predicted.get(note_id, [])) == {tuple(key) for key in official["predicted_keys"]}, note_id


def test_the_command_prints_the_contract(cases, tmp_path, wardnote):
    options = [part for name, path in lay_out(cases["subgroups"], tmp_path).items() for part in (f"--{name}", path)]
    score = json.loads(wardnote("evaluate", "spans", *options, "--format", "json").stdout)
    assert score["final"] == pytest.approx(cases["subgroups"]["expected"]["shared_task"]["final_score"])
    assert {"span_f1", "token_f1", "base", "worst_group"} <= score.keys()


def test_without_stats_there_is_no_final_score(cases, tmp_path):
    score = evaluate_spans(**lay_out(cases["perfect"], tmp_path) | {"stats": None})
    assert (score.base, score.worst_group, score.final) == (1, None, None)


def test_stats_as_a_spreadsheet_saves_them(cases, tmp_path):
    paths = lay_out(cases["subgroups"], tmp_path)
    clean = evaluate_spans(**paths)
    paths["stats"].write_text(paths["stats"].read_text().replace(",", ";").lower() + ";;;;;\n", encoding="utf-8-sig")
    assert evaluate_spans(**paths) == clean


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("predictions", "{}", "Expected `array`"),
        ("predictions", '[{"file_name": "9_9_9", "predictions": []}]', "9_9_9.txt: No such file"),
        ("predictions", '[{"file_name": "../stats"}]', "must be the name of a file"),
        ("gold/0.json", "{", "0.json"),
        ("stats", "SUBJECT_ID,HADM_ID\n1,2\n", "lacks ROW_ID, ETHNICITY"),
    ],
)
def test_bad_files_are_named(cases, tmp_path, file, content, cause):
    paths = lay_out(cases["perfect"], tmp_path)
    (tmp_path / file).write_text(content)
    with pytest.raises(InputError, match=cause):
        evaluate_spans(**paths)


def test_predictions_read_back_as_written(tmp_path):
    predictions = {"1_2_3": [Span(0, 4, 5), Span(9, 12, 1)], "4_5_6": []}
    (tmp_path / "p.json").write_bytes(meddec.format_predictions(predictions))
    assert meddec.read_predictions(tmp_path / "p.json") == predictions


def test_word_tokens_keep_an_abbreviation_whole():
    text = "Dr. Gray gave 5 mg. daily. Don't stop."
    assert word_tokens(text) == ["Dr.", "Gray", "gave", "5", "mg.", "daily", ".", "Do", "n't", "stop", "."]


@given(st.text("ab1 .,\"'`[]*\né", max_size=30), st.integers(-5, 35), st.integers(-5, 35))
def test_any_span_can_be_scored(text, start, end):
    spans = [Span(start, end, 1)]
    score = Scorer([Document("note", text, spans)]).score([spans])
    assert score.span_f1 == (1 if snap(text, start, end) else 0)
