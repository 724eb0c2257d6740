import gzip
from datetime import datetime

import polars as pl
import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from tests.ingestion.records import MIMIC_TABLES, NOTE_HEADER, SUMMARY, csv_text, of_kind, read, read_one, write_mimic
from wardnote.core.artifact import encode
from wardnote.core.errors import Failure, InputError
from wardnote.core.log import Kind, Log, Outcome
from wardnote.ingestion.as_of import view_as_of
from wardnote.ingestion.mimic import loading
from wardnote.source_document.diary import diary
from wardnote.source_document.summary import summary_sections

ADMISSION = "1,{},{},{},{},URGENT,,{},,,,,,,{}\n"


def facts(log):
    return log.stay, [(event.time, event.kind, event.message, event.value, event.known) for event in log.events]


def with_notes(folder, radiology=(), **tables):
    summary = [("1-DS", 1, 11, "DS", "2150-03-18 00:00:00", "2150-03-19 09:00:00", SUMMARY)]
    notes = {"discharge": NOTE_HEADER + csv_text(summary), "radiology": NOTE_HEADER + csv_text(radiology)}
    return write_mimic(folder, replace=notes | tables)


def test_two_results_of_one_minute_are_both_kept_with_their_own_rows(tmp_path):
    rows = "".join(f"1,11,1,2150-03-15 06:00:00,,{value},{value},mEq/L,3.3,5.1,,\n" for value in (4.1, 6.3))
    log = read_one(write_mimic(tmp_path, labevents=rows), encounter="11")
    potassium = [(event.value, event.flag, event.source) for event in log.events if event.name == "Potassium"]
    assert potassium == [(4.1, "", "labevents.csv:6"), (6.3, "high", "labevents.csv:7")]


def test_a_result_before_arrival_is_a_baseline_and_not_part_of_the_stay(tmp_path):
    rows = "1,,2,2150-01-02 06:00:00,,0.8,0.8,mg/dL,0.4,1.1,,\n1,,2,2150-02-02 06:00:00,,0.9,0.9,mg/dL,0.4,1.1,,\n"
    log = read_one(write_mimic(tmp_path, labevents=rows), encounter="11")
    assert [event.value for event in of_kind(log, Kind.PRIOR_LAB)] == [0.9]
    assert [event.value for event in of_kind(log, Kind.LAB)] == [1.6, 1.4, 1.0]


def test_a_result_that_stands_only_in_the_comment_is_read_without_the_boilerplate(tmp_path):
    row = "1,11,1,2150-03-15 06:00:00,,,,ng/mL,0,0.01,,<0.01.  Above 0.10 suggests infarction.\n"
    (event,) = [e for e in read_one(write_mimic(tmp_path, labevents=row), encounter="11").events if e.unit == "ng/mL"]
    assert (event.text, event.value) == ("<0.01", None)
    assert "infarction" not in event.message


def test_a_discharge_before_the_admission_warns_and_loses_nothing(tmp_path):
    swapped = MIMIC_TABLES["admissions"].replace("2150-03-18 12:00:00", "2150-03-14 00:00:00")
    log = read_one(write_mimic(tmp_path, replace={"admissions": swapped}), encounter="11")
    assert "before the admission" in log.warnings[0]
    assert len(of_kind(log, Kind.LAB)) == len(of_kind(view_as_of(log, "discharge"), Kind.LAB)) == 3
    assert not any(event.status == "pending" for event in view_as_of(log, "discharge").events)


def test_an_order_that_stops_before_it_starts_never_ran(tmp_path):
    row = "1,11,8,2150-03-15 10:00:00,2150-03-15 09:00:00,MAIN,Warfarin,,5,mg,PO\n"
    orders = of_kind(read_one(write_mimic(tmp_path, prescriptions=row), encounter="11"), Kind.MEDICATION_ORDER)
    assert [(order.name, order.status) for order in orders] == [("Azithromycin", ""), ("Warfarin", "cancelled")]


def test_a_base_is_a_fluid_only_when_it_carries_no_drug(tmp_path):
    rows = "".join(f"1,11,{order},2150-03-15 10:00:00,,BASE,0.9% Sodium Chloride,,100,mL,IV\n" for order in (7, 9))
    log = read_one(write_mimic(tmp_path, prescriptions=rows), encounter="11")
    assert [event.source for event in log.events if event.category == "fluid"] == ["prescriptions.csv:4"]


@pytest.mark.parametrize(
    ("other", "warning"),
    [
        (("2150-03-17 00:00:00", "2150-03-25 00:00:00", "", "HOME", 0), "overlaps"),
        (("2150-02-01 00:00:00", "2150-02-03 00:00:00", "2150-02-03 00:00:00", "DIED", 1), "records a death"),
    ],
)
def test_conflicting_stays_are_read_with_a_warning(tmp_path, other, warning):
    log = read_one(write_mimic(tmp_path, admissions=ADMISSION.format(12, *other)), encounter="11")
    assert log.stay.outcome == Outcome.HOME
    assert [text for text in log.warnings if warning in text and "(12)" in text]


def test_a_death_in_a_later_stay_is_no_conflict_and_does_not_show(tmp_path):
    later = ADMISSION.format(12, "2150-06-01 00:00:00", "2150-06-03 00:00:00", "2150-06-03 00:00:00", "DIED", 1)
    assert b"2150-06" not in encode(read_one(write_mimic(tmp_path, admissions=later), encounter="11"))


def test_a_report_long_before_the_stay_is_left_out_and_lines_count_through_notes(tmp_path):
    reports = [
        ("1-RR-1", 1, "", "RR", "2149-08-26 10:00:00", "", "OLD CT.\nTwo\nlines more."),
        ("1-RR-2", 1, "", "RR", "2150-03-14 17:30:00", "", "FINDINGS: Opacity.\nIMPRESSION: Pneumonia."),
    ]
    log = read_one(with_notes(tmp_path, reports), encounter="11")
    assert [(e.message, e.source) for e in log.events if e.name == "radiology"] == [(reports[1][-1], "radiology.csv:5")]


def test_a_summary_gives_its_sections_but_never_its_targets(tmp_path):
    log = read_one(with_notes(tmp_path), encounter="11")
    assert log.references["hospital_course"].count("COURSE-MARK") == 2
    assert log.references["discharge_instructions"].count("INSTRUCTIONS-MARK") == 2
    assert not [event for event in log.events if "-MARK" in event.message]
    text = diary(log)
    assert "[20:00 - History of Present Illness] Three days of cough. Echo showed the left atrium severely ___." in text
    assert "[12:00 - Physical Exam Discharge] DISCHARGE EXAM:\nLUNGS: Clear." in text
    assert "opacity" not in text
    assert [event.name for event in of_kind(log, Kind.ALLERGY)] == ["Penicillins", "Codeine"]
    assert [event.name for event in of_kind(log, Kind.DISCHARGE_MEDICATION)] == ["Azithromycin", "Albuterol Inhaler"]
    assert [event.name for event in log.events if event.status == "discharge"] == ["Pneumonia"]
    assert len(summary_sections(log)) == 8


def test_a_summary_written_after_discharge_is_hidden_at_discharge(tmp_path):
    view = view_as_of(read_one(with_notes(tmp_path), encounter="11"), "discharge")
    assert not [event for event in view.events if event.source.startswith("discharge.csv")]


def test_summaries_alone_are_stays(tmp_path):
    log = read_one(with_notes(tmp_path, **dict.fromkeys(MIMIC_TABLES)))
    assert (log.stay.encounter_id, log.stay.outcome, log.stay.admitted) == ("11", Outcome.HOME, None)
    assert set(log.references) == {"hospital_course", "discharge_instructions"}


@pytest.mark.parametrize(
    "form", ["parquet", "gzip", "twice", "pandas", "european", "renamed", "old mac", "small blocks"]
)
def test_other_forms_of_the_tables_give_the_same_stay(tmp_path, form, monkeypatch):
    expected = facts(read_one(with_notes(tmp_path), encounter="11"))
    path = tmp_path / "labevents.csv"
    table, text = pl.read_csv(path, try_parse_dates=True), path.read_bytes()
    if form not in ("twice", "small blocks"):
        path.unlink()
    if form == "parquet":
        table.write_parquet(tmp_path / "labevents.parquet")
    elif form in ("gzip", "twice"):
        (tmp_path / "labevents.csv.gz").write_bytes(gzip.compress(text))
    elif form == "pandas":
        table.cast({"hadm_id": pl.Float64}).with_row_index("").write_csv(path)
    elif form == "european":
        table = table.rename(str.upper).write_csv(separator=";", decimal_comma=True, datetime_format="%d.%m.%Y %H:%M")
        path.write_text(f"Export\n\n{table}\n", encoding="utf-8-sig", newline="\r\n")
    elif form == "old mac":
        path.write_bytes(text.replace(b"\n", b"\r"))
    elif form == "renamed":
        (tmp_path / "export-17.dat").write_bytes(text)
    else:
        monkeypatch.setattr(loading, "_BLOCK_BYTES", 200)
    assert facts(read_one(tmp_path, encounter="11")) == expected


@pytest.mark.parametrize(
    ("tables", "named"),
    [
        ({"admissions": None}, "table admissions"),
        ({"patients": None}, "table patients"),
        ({"d_labitems": None}, "table d_labitems"),
        ({"labevents": MIMIC_TABLES["labevents"].replace("charttime", "when")}, "labevents.csv.*column charttime"),
        ({"labevents": ""}, "labevents.csv: the file is empty"),
        ({"labevents": MIMIC_TABLES["labevents"][:-30]}, "labevents.csv: the file is cut off"),
        ({"labevents": MIMIC_TABLES["labevents"] + "x,11,1,,,,,,,,,\n"}, "labevents.csv:6: subject_id"),
    ],
)
def test_a_broken_source_is_named(tmp_path, tables, named):
    with pytest.raises(InputError, match=named):
        read(write_mimic(tmp_path, replace=tables))


def test_a_cut_off_gzip_is_named(tmp_path):
    write_mimic(tmp_path, replace={"labevents": None})
    rows = "".join(f"1,11,1,2150-03-15 06:00:00,,{value},{value},,,,,\n" for value in range(20_000))
    (tmp_path / "labevents.csv.gz").write_bytes(gzip.compress((MIMIC_TABLES["labevents"] + rows).encode())[:-500])
    with pytest.raises(InputError, match="labevents.csv.gz: the gzip file is cut off"):
        read(tmp_path)


def test_a_missing_optional_table_is_a_warning(tmp_path):
    log = read_one(write_mimic(tmp_path, replace={"microbiologyevents": None}), encounter="11")
    assert log.warnings == ["The source holds no cultures (table microbiologyevents)."]


def test_one_bad_row_fails_only_its_stay(tmp_path):
    bad, good = read(write_mimic(tmp_path, labevents="1,11,1,yesterday,,4,4,,,,,\n"))
    assert bad == Failure("11", "labevents.csv:6: cannot read charttime")
    assert good.stay.admitted == datetime(2160, 1, 20, 9)


@hypothesis_settings(max_examples=15)
@given(st.sampled_from(sorted(MIMIC_TABLES)), st.integers(0), st.text(st.characters(codec="utf-8"), max_size=12))
def test_any_text_in_any_cell_gives_stays_or_a_named_cause(tmp_path_factory, table, position, cell):
    header, *rows = [line.split(",") for line in MIMIC_TABLES[table].splitlines()]
    for row in rows[:1]:
        row[position % len(row)] = cell
    folder = write_mimic(tmp_path_factory.mktemp("tables"), replace={table: csv_text([header, *rows], quoting=1)})
    try:
        results = read(folder)
    except InputError as error:
        assert table in str(error)
    else:
        assert all(isinstance(result, Log) or table in result.cause for result in results)
