"""The public MIMIC-IV demo, checked against its raw rows as the standard library reads them."""

import csv
import gzip
from collections import Counter, defaultdict
from datetime import datetime
from functools import cache

import pytest

from tests.ingestion.records import of_kind, read
from wardnote.core.artifact import encode
from wardnote.core.log import Kind, Outcome
from wardnote.ingestion.as_of import view_as_of
from wardnote.ingestion.checks import finish_log
from wardnote.ingestion.mimic import stays
from wardnote.source_document.diary import diary


@pytest.fixture(scope="module")
def logs(mimic):
    return {log.stay.encounter_id: log for log in read(*mimic)}


@pytest.fixture(scope="module")
def raw(mimic):
    @cache
    def rows_by_source(table):
        (folder, path), *_ = [(folder, path) for folder in mimic for path in folder.glob(f"*/{table}.csv*")]
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", newline="") as file:
            name, rows = path.relative_to(folder), csv.DictReader(file)
            return {f"{name}:{rows.line_num}": row for row in rows}

    return rows_by_source


def rows_of_each_stay(raw, table):
    """By id, or by patient and time from arrival."""
    stays_of = defaultdict(list)
    for stay in raw("admissions").values():
        stays_of[stay["subject_id"]].append(stay)
    for source, row in raw(table).items():
        for stay in stays_of[row["subject_id"]]:
            start = min(filter(None, (stay["edregtime"], stay["admittime"])))
            during = start <= row["charttime"] <= max(stay["dischtime"], stay["deathtime"])
            if row["hadm_id"] == stay["hadm_id"] or not row["hadm_id"] and during:
                yield stay, source, row


def test_every_admission_is_a_stay_with_its_outcome(logs, raw):
    assert len(logs) == len(raw("admissions"))
    for row in raw("admissions").values():
        log = logs[row["hadm_id"]]
        assert (log.stay.outcome == Outcome.DIED) == (row["hospital_expire_flag"] == "1") == bool(log.stay.died)
        assert (log.stay.outcome == Outcome.AGAINST_ADVICE) == (row["discharge_location"] == "AGAINST ADVICE")
        assert (log.stay.outcome == Outcome.UNKNOWN) == (row["discharge_location"] == "")


def test_each_result_of_a_stay_is_there_and_matches_its_row(logs, raw):
    names = {row["itemid"]: row["label"].strip() for row in raw("d_labitems").values()}
    events = {(id_, event.source): event for id_, log in logs.items() for event in of_kind(log, Kind.LAB)}
    checked = 0
    for stay, source, row in rows_of_each_stay(raw, "labevents"):
        if row["valuenum"]:
            event = events[stay["hadm_id"], source]
            assert (event.name, event.value) == (names[row["itemid"]], float(row["valuenum"]))
            assert (event.unit, str(event.time)) == (row["valueuom"].strip(), row["charttime"])
            assert event.flag or not row["flag"]
            checked += 1
    assert checked > 50_000


def test_orders_and_doses_match_their_rows(logs, raw):
    doses = Counter()
    for id_, log in logs.items():
        for event in of_kind(log, Kind.MEDICATION_ORDER):
            row = raw("prescriptions")[event.source]
            assert (row["hadm_id"], row["drug"].split(), row["route"]) == (id_, event.name.split(), event.route)
            assert (event.status == "cancelled") == ("" < row["stoptime"] < row["starttime"])
        for event in of_kind(log, Kind.MEDICATION_ADMINISTRATION):
            if row := raw("emar").get(event.source):
                doses[row["event_txt"], event.status] += 1
    assert doses["Administered", "given"] > 15_000
    assert not [entry for entry, status in doses if status == "given" and ("Not" in entry or "Hold" in entry)]


def test_intensive_care_and_coded_procedures_are_all_there(logs, raw):
    for table, kind in (("icustays", Kind.ICU_STAY), ("procedures_icd", Kind.PROCEDURE)):
        cited = {(id_, event.source) for id_, log in logs.items() for event in of_kind(log, kind)}
        assert {(row["hadm_id"], source) for source, row in raw(table).items()} <= cited


def test_a_culture_is_pending_at_discharge_exactly_when_it_was_stored_later(logs, raw):
    views = {id_: of_kind(view_as_of(log, "discharge"), Kind.CULTURE) for id_, log in logs.items()}
    seen = Counter()
    for stay, _, row in rows_of_each_stay(raw, "microbiologyevents"):
        end = max(stay["dischtime"], stay["deathtime"])
        if not row["storetime"] or row["charttime"] > end or "Bottle Gram" in row["test_name"]:
            continue
        same = [
            e
            for e in views[stay["hadm_id"]]
            if (e.group, e.name) == (row["micro_specimen_id"], row["test_name"].strip())
        ]
        if row["storetime"] > end:
            assert [(event.status, event.text, event.flag) for event in same] == [("pending", "", "")]
            seen["pending"] += 1
        elif row["org_name"] and "FLORA" not in row["org_name"] and row["org_name"] != "CANCELLED":
            assert (row["org_name"].strip(), "positive") in [(event.text, event.flag) for event in same]
            seen["positive"] += 1
    assert min(seen["pending"], seen["positive"]) > 100


def test_the_view_at_discharge_holds_nothing_later(logs):
    for log in logs.values():
        for event in view_as_of(log, "discharge").events:
            assert max(filter(None, (event.time, event.known, event.end))) <= log.stay.end
            assert event.status != "billing" and event.kind != Kind.DRG and "· reported" not in event.message


def test_the_emergency_visit_belongs_to_the_stay(logs):
    log = logs["22326517"]
    assert (log.stay.age, log.stay.start) == (80, datetime(2177, 12, 21, 16, 49))
    assert next(event.value for event in of_kind(log, Kind.LAB) if event.name == "Glucose") == 677
    pending = [event.specimen for event in of_kind(view_as_of(log, "discharge"), Kind.CULTURE) if event.status]
    assert sorted(pending) == ["BLOOD CULTURE", "BLOOD CULTURE", "SPUTUM"]
    assert any(event.category == "fluid" for event in of_kind(log, Kind.MEDICATION_ORDER))


def test_a_stay_runs_until_the_death_and_an_earlier_view_does_not_know_of_it(logs):
    log = logs["24540843"]
    assert (log.stay.end.hour, log.stay.end.minute) == (23, 8)
    assert "Extubation" in [event.name for event in of_kind(view_as_of(log, "discharge"), Kind.PROCEDURE)]
    earlier = view_as_of(log, log.stay.end.replace(hour=12))
    assert earlier.stay.outcome == Outcome.IN_HOSPITAL
    assert b"DIED" not in encode(earlier) and "Died" not in diary(earlier)


def test_finishing_twice_changes_nothing(logs):
    for log in list(logs.values())[:30]:
        assert finish_log(log) == log


def test_batches_on_disk_and_the_diary_tables_give_the_same_diaries(logs, mimic, monkeypatch):
    monkeypatch.setattr(stays, "BATCH_STAYS", 80)
    again = {log.stay.encounter_id: diary(log) for log in read(*mimic, mimic_tables="diary")}
    assert again == {id_: diary(log) for id_, log in logs.items()}


def test_a_ventilation_that_nobody_closed_ends_at_the_charted_extubation(logs):
    log = logs["20611640"]
    ventilation = [event for event in of_kind(log, Kind.SUPPORT) if event.name == "invasive ventilation"]
    assert ventilation[-1].end == datetime(2143, 3, 22, 19, 40)  # item 227194 in procedureevents
    assert ventilation[-1].message.endswith("until 2143-03-22 19:40")
