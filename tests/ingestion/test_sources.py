import gzip
import json
import re
from datetime import datetime
from pathlib import Path

import pytest

from tests.ingestion.records import csv_text, of_kind, read, read_one, write_mimic
from wardnote.core.errors import InputError
from wardnote.core.log import Kind, Log, Outcome
from wardnote.ingestion.as_of import parse_as_of, view_as_of

ROOT = Path(__file__).parents[2]
HEADER = ["hadm_id", "subject_id", "timestamp", "action", "message"]


def with_log(folder, *rows):
    (write_mimic(folder) / "extra.csv").write_text(csv_text([HEADER, *rows]))
    return folder


def test_stays_come_in_the_order_asked(tmp_path):
    folder = with_log(tmp_path, (33, 3, "2026-03-14 12:00", "Admission", "Urgent"))
    assert [log.stay.encounter_id for log in read(folder, encounters=["22", "33", "11", "22"])] == ["22", "33", "11"]


def test_sources_merge_without_repeats_and_warn_where_they_disagree(tmp_path):
    folder = with_log(
        tmp_path,
        (11, 1, "2150-03-15 06:00", "Lab", "Creatinine 1.4 mg/dL"),
        (11, 1, "2150-03-18 12:00", "Discharge", "Skilled nursing facility"),
    )
    (folder / "11").mkdir()
    (folder / "11" / "progress.txt").write_text("Date: 2150-03-16 09:00\nShe feels better.")
    log = read_one(folder, encounter="11")
    assert [event.value for event in of_kind(log, Kind.LAB)] == [1.6, 1.4, 1.0]
    assert "She feels better." in [event.message for event in of_kind(log, Kind.NOTE)]
    assert log.warnings == ["The sources disagree on the outcome: home and facility."]


def test_text_about_the_data_is_no_stay(tmp_path):
    for name in ("README_DEMO.md", "export.txt"):
        (write_mimic(tmp_path) / name).write_text("Exported for testing.")
    assert [log.stay.encounter_id for log in read(tmp_path)] == ["11", "22"]


def test_notes_join_a_stay_by_its_record_number_but_not_by_another(tmp_path):
    (tmp_path / "1001").mkdir()
    for number, joined in (("EXAMPLE-1", True), ("EXAMPLE-2", False)):
        (tmp_path / "1001" / "note.txt").write_text(f"MRN: {number}\nPLAN: Rest.")
        assert isinstance(read_one(ROOT / "examples" / "medical.csv", tmp_path), Log) == joined


def test_one_id_under_two_patients_is_never_merged(tmp_path):
    failure, log = read(with_log(tmp_path, (11, 99, "2150-03-15 06:00", "Lab", "K 4")))
    assert (failure.item, log.stay.encounter_id) == ("11", "22") and "different patients" in failure.cause


def test_what_cannot_be_read_is_named(tmp_path):
    with pytest.raises(InputError, match="holds no file in a format"):
        read(tmp_path)
    with pytest.raises(InputError, match="gone.csv: no such file"):
        read(tmp_path / "gone.csv")
    for content, cause in ((b"", "the file is empty"), (b"\x89PNG\0\0", "not MIMIC, FHIR")):
        (tmp_path / "thing").write_bytes(content)
        with pytest.raises(InputError, match=f"thing: {cause}"):
            read(tmp_path / "thing")
    with pytest.raises(InputError, match="no encounter 404 in"):
        read(write_mimic(tmp_path), encounters=["11", "404"])


@pytest.mark.parametrize("limit", [{"max_document_mb": 0.001}, {"max_source_files": 1}, {"max_expanded_gb": 1e-6}])
def test_limits_name_their_setting(tmp_path, limit):
    for name in ("medical", "surgical"):
        (tmp_path / f"{name}.csv.gz").write_bytes(gzip.compress((ROOT / "examples" / f"{name}.csv").read_bytes()))
    assert len(read(tmp_path)) == 2
    with pytest.raises(InputError, match=next(iter(limit)).upper()):
        read(tmp_path, **limit)


def test_a_gzip_bomb_is_refused(tmp_path):
    table = write_mimic(tmp_path) / "labevents.csv"
    table.write_bytes(gzip.compress(table.read_bytes()) + gzip.compress(b"0" * 2**24) * 100)
    with pytest.raises(InputError, match="labevents.csv: expands more than 200 times"):
        read(tmp_path)


def test_a_loop_of_links_is_entered_once(tmp_path):
    (write_mimic(tmp_path) / "again").symlink_to(tmp_path)
    assert len(of_kind(read_one(tmp_path, encounter="11"), Kind.LAB)) == 3


def test_a_view_during_the_stay(tmp_path):
    moment, (first, second) = parse_as_of("2150-03-15T06:30"), read(write_mimic(tmp_path))
    first = view_as_of(first, moment)
    assert (first.stay.outcome, first.stay.end) == (Outcome.IN_HOSPITAL, None)
    assert [(event.value, event.status) for event in of_kind(first, Kind.LAB)] == [(1.6, ""), (None, "pending")]
    assert not [event for event in first.events if re.search(r"03-18|1\.4|HOME", f"{event.message} {event.end}")]
    with pytest.raises(InputError, match="had not begun"):
        view_as_of(second, moment)


def test_a_date_alone_means_its_end_and_nonsense_is_refused(tmp_path):
    view = view_as_of(read_one(write_mimic(tmp_path), encounter="11"), parse_as_of("2150-03-18"))
    assert (view.stay.outcome, view.as_of) == (Outcome.HOME, datetime(2150, 3, 18, 23, 59, 59))
    with pytest.raises(InputError, match="--as-of takes"):
        parse_as_of("tomorrow")


def test_inspect_tells_what_was_read_skipped_and_failed(tmp_path, wardnote):
    write_mimic(tmp_path, labevents="2,22,1,never,,4,4,,,,,\n", omr="subject_id,chartdate,result_name\n")
    (tmp_path / "logo.png").write_bytes(b"\x89PNG\0")
    result = wardnote("inspect", tmp_path, "--format", "json")
    found = json.loads(result.stdout)
    assert [(stay["encounter_id"], stay["events"]["lab"]) for stay in found["stays"]] == [("11", 3)]
    assert found["read"]["labevents.csv"] == 5
    assert [skipped["what"] for skipped in found["skipped"]] == ["logo.png", "omr.csv"]
    assert (result.returncode, result.stderr) == (1, "wardnote: 22: labevents.csv:6: cannot read charttime\n")


def test_the_documented_plug_in_works(tmp_path, wardnote):
    page = (ROOT / "docs" / "sources" / "plugins.md").read_text(encoding="utf-8")
    (tmp_path / "glucometer.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    (installed := tmp_path / "glucometer-1.dist-info").mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: glucometer\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[wardnote.readers]\nglucometer = glucometer\n")
    (tmp_path / "meter.dat").write_text("GLUCOMETER\n1001 2026-03-03T08:00 412\n")
    sources = (ROOT / "examples" / "medical.csv", tmp_path / "meter.dat")
    result = wardnote("diary", *sources, env={"PYTHONPATH": str(tmp_path)})
    assert "[08:00 - LAB-Abnormal] Glucose 412 mg/dL" in result.stdout and "Furosemide" in result.stdout
