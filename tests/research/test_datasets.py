import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.research.conftest import command_json
from tests.research.records import course, instructions, write_hospital, write_table
from wardnote.core.errors import InputError
from wardnote.core.log import Event, Kind, Log, Stay
from wardnote.core.pairs import read_pairs
from wardnote.core.settings import load_settings
from wardnote.scoring.metrics.submission import read_sections
from wardnote.workflows.datasets.building import DatasetPlan, build_dataset
from wardnote.workflows.datasets.pairs import pairs_of
from wardnote.workflows.datasets.splits import Member, split_stays

COURSE = "Her cough eased after three days of treatment.\nPending Results: the blood culture needs a second look."


@given(st.lists(st.integers(0, 15), max_size=50), st.integers())
def test_train_and_test_hold_one_stay_of_each_patient_and_recollection_the_rest_of_trains(patients, seed):
    members = [Member(str(stay), str(patient), 2) for stay, patient in enumerate(patients)]
    splits = split_stays(members, 0.2, seed)
    trained, tested = ([patients[int(stay)] for stay in stays] for stays in (splits.train, splits.test))
    assert sorted(trained + tested) == sorted(set(patients))
    assert len(tested) == round(0.2 * len(set(patients)))
    assert sorted(map(int, splits.train + splits.test + splits.db)) == list(range(len(patients)))
    assert set(splits.recollection) == {stay for stay in splits.db if patients[int(stay)] in trained}
    assert split_stays(reversed(members), 0.2, seed) == splits


def log_with(*events):
    return Log(stay=Stay("1", "1"), events=list(events))


def event(message, kind=Kind.NOTE, **fields):
    return Event(datetime(2150, 1, 1), kind, "Note", message, "file:1", in_diary=True, **fields)


def test_a_copy_of_the_target_or_a_part_of_it_under_its_own_heading_is_not_in_the_source():
    log = log_with(
        event("She came with a cough.", name="admission"),
        event(f"Pasted here: {COURSE.upper()}", name="progress"),
        event("the blood culture needs\na second look.", name="discharge", text="Pending Results"),
    )
    source = pairs_of(log, {"hospital_course": COURSE})["hospital_course"].source
    assert "came with a cough" in source
    assert "culture" not in source.lower()


def test_no_pair_is_made_where_the_source_is_empty_or_would_still_hold_the_target():
    assert pairs_of(log_with(), {"hospital_course": COURSE}) == {}
    assert pairs_of(log_with(event(COURSE, Kind.OTHER)), {"hospital_course": COURSE}) == {}
    both = {"hospital_course": COURSE, "discharge_instructions": "The blood culture needs a second look."}
    assert list(pairs_of(log_with(event("A cough.")), both)) == ["hospital_course"]


@pytest.mark.slow
def test_the_command_writes_pairs_splits_and_lengths(tiny_model, tmp_path):
    out = tmp_path / "dataset"
    dataset = command_json("dataset", write_hospital(tmp_path / "in"), "--out", out, "--model", tiny_model)
    sizes = {split: len(stays) for split, stays in dataset["splits"].items()}
    assert sizes == {"train": 8, "test": 2, "db": 10, "recollection": 8}

    for pair in read_pairs(out / "hospital_course" / "train.jsonl"):
        assert pair.target == course(int(pair.id))
        assert "Came with" in pair.source and "settled" not in pair.source and "Please rest" not in pair.source
    for pair in read_pairs(out / "discharge_instructions" / "test.jsonl"):
        assert pair.target == instructions(int(pair.id))
        assert course(int(pair.id)) in pair.source and "Please rest" not in pair.source
    assert len(read_sections(out / "sample_target.csv")) == 2
    words = json.loads((out / "lengths.json").read_bytes())["findings"][2]["tables"][1]["rows"]
    assert (words["note: history_of_present_illness"]["count"], words["note: history_of_present_illness"]["max"]) == (
        8,
        3,
    )


@pytest.mark.slow
def test_discharge_mes_targets_replace_those_in_the_notes_and_a_dataset_is_not_overwritten(tiny_model, tmp_path):
    folder = write_hospital(tmp_path / "in", patients=2)
    for table in ("admissions", "patients"):  # the shared task's download has neither
        (folder / f"{table}.csv").unlink()
    target = {"note_id": "10-DS", "hadm_id": 10, "discharge_instructions": "Rest.", "brief_hospital_course": "Better."}
    write_table(folder / "discharge_target.csv", [target])
    settings = load_settings(model=str(tiny_model))

    dataset = build_dataset(DatasetPlan([str(folder)], test_share=1), tmp_path / "out", settings)
    assert dataset.left_out == {"stays with no past summary": 3}
    assert [pair.target for pair in read_pairs(tmp_path / "out" / "hospital_course" / "test.jsonl")] == ["Better."]
    with pytest.raises(InputError, match="other sources or options"):
        build_dataset(DatasetPlan([str(folder)]), tmp_path / "out", settings)
    with pytest.raises(InputError, match="holds other files"):
        build_dataset(DatasetPlan([str(folder)]), folder, settings)
