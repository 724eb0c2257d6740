"""What an event is, and what each kind does to a stay's draft."""

import json
from contextlib import suppress
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.services.records import add_result, event, event_fields, write_stays
from wardnote.core.errors import InputError
from wardnote.core.events import StayEvent, parse_event
from wardnote.core.pipeline.ledger import STAGES
from wardnote.core.pipeline.runner import Runner
from wardnote.ingestion.intake import source_index
from wardnote.workflows.services.upkeep import STALE_WARNING, current_drafts, purge, troubles

slow = pytest.mark.slow


def announced(cluster):
    return [(fields["type"], int(fields["revision"])) for _, fields in cluster.ledger.redis.xrange("wardnote:drafts")]


def course(cluster, encounter_id="S0"):
    [draft] = current_drafts(cluster.pipeline, [encounter_id])
    return draft["sections"]["hospital_course"]["text"].lower()


def tell(cluster, *events):
    for item in events:
        cluster.pipeline.accept(item)
        cluster.work()


def test_an_event_as_senders_write_it():
    fields = event_fields(
        encounter_id=22326517, time="2026-03-04 10:00:00-05:00", type="DISCHARGE", id=None, name="dropped"
    )
    parsed = parse_event(b"\xef\xbb\xbf" + json.dumps(fields).encode())
    assert parsed == event(encounter_id="22326517")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"encounter_id": None}, "no encounter_id"),
        ({"encounter_id": " "}, "encounter_id must be text"),
        ({"encounter_id": ["Quillon"]}, "encounter_id must be text"),
        ({"type": "Quillon"}, "type must be one of"),
        ({"time": "Quillon"}, "time must be a time"),
        ({"time": "0001-01-01T00:00:00"}, "time must be a time"),
        ({"format": 2}, "at most 1"),
        ({"id": "x" * 70_000}, "at most 65536 bytes"),
    ],
)
def test_a_bad_event_is_refused_without_being_quoted(change, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        parse_event(json.dumps(event_fields(**change)).encode())
    assert "Quillon" not in str(refusal.value)


json_values = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | st.text(), st.lists, max_leaves=3)


@given(
    st.binary()
    | st.dictionaries(st.sampled_from(StayEvent.__struct_fields__), json_values).map(
        lambda change: json.dumps(event_fields(**change)).encode()
    )
)
def test_any_bytes_are_an_event_or_an_input_error(data):
    with suppress(InputError):
        assert parse_event(data).encounter_id.strip()


@slow
def test_a_stay_from_its_planned_discharge_to_a_late_result(cluster, source):
    tell(cluster, event("discharge_planned", minute=0), event("discharge", minute=5))
    assert "creatinine" not in course(cluster)
    add_result(source)
    tell(cluster, event("late_result", minute=9))
    assert "creatinine" in course(cluster)
    assert announced(cluster) == [("draft_ready", 1), ("draft_ready", 2), ("draft_ready", 3)]
    assert cluster.pipeline.status().done == 1


@slow
def test_a_cancelled_discharge_is_stale_until_the_next_draft_is_ready(cluster):
    tell(cluster, event(minute=0), event("discharge_cancelled", minute=1), event("late_result", minute=2))
    [draft] = current_drafts(cluster.pipeline)
    assert (draft["stale"], draft["warnings"][0]) == (True, STALE_WARNING)
    cluster.pipeline.accept(event(minute=3))
    assert cluster.state("S0").stale
    cluster.work()
    assert announced(cluster) == [("draft_ready", 1), ("draft_stale", 1), ("draft_ready", 2)]


@slow
def test_a_draft_that_was_under_way_when_cancelled_is_stale_from_the_start(cluster):
    cluster.pipeline.accept(event(minute=0))
    tell(cluster, event("discharge_cancelled", minute=1))
    assert announced(cluster) == [("draft_stale", 1)]


@slow
def test_duplicates_and_late_arrivals_make_no_new_version(cluster):
    respelt = parse_event(json.dumps(event_fields(time="2026-03-04T10:05:00-05:00")).encode())
    tell(cluster, event(minute=5), event(minute=5), respelt)
    tell(cluster, event("discharge_planned", minute=0), event("discharge_cancelled", minute=1))
    assert announced(cluster) == [("draft_ready", 1)]


@slow
@pytest.mark.parametrize("last", ["discharge", "discharge_cancelled"])
def test_the_latest_event_decides_in_whatever_order_they_come(cluster, last):
    history = ["discharge_planned", "discharge_cancelled", last]
    runners = [Runner(cluster.pipeline, stage, lambda jobs: None, 8) for stage in STAGES]
    for number, order in enumerate(permutations(range(3))):
        for minute in (*order, order[0]):
            cluster.pipeline.accept(event(history[minute], f"S{number}", minute))
            for runner in runners:
                runner.run_batch()
        state = cluster.state(f"S{number}")
        assert (state.current > 0 and not state.stale) == (last == "discharge")
    assert cluster.is_idle()


@slow
def test_a_changed_record_redrafts_only_a_drafted_stay_that_really_changed(cluster, source):
    tell(cluster, event("record_changed"))
    assert announced(cluster) == []
    tell(cluster, event(), event("record_changed", minute=1))
    assert announced(cluster) == [("draft_ready", 1)]
    add_result(source)
    tell(cluster, event("record_changed", minute=2))
    assert "creatinine" in course(cluster)


@slow
def test_a_result_that_comes_while_a_draft_is_under_way_is_not_lost(cluster, source):
    cluster.pipeline.accept(event())
    cluster.work("ingestion")
    add_result(source)
    tell(cluster, event("late_result", minute=1))
    assert "creatinine" in course(cluster)


@slow
def test_a_source_is_read_once_for_all_events_and_all_workers(cluster, monkeypatch):
    reads, read_logs = [], source_index.read_logs
    monkeypatch.setattr(source_index, "read_logs", lambda *call: reads.append(call[1]) or read_logs(*call))
    tell(cluster, *(event(encounter_id=f"S{number}") for number in range(3)))
    assert (cluster.pipeline.status().done, reads) == (3, [()])


@slow
def test_an_event_may_come_before_its_stay_is_in_the_source(cluster, source):
    cluster.configure(max_attempts=1)
    tell(cluster, event(encounter_id="S7"))
    [trouble] = troubles(cluster.pipeline, "failed", 10)
    assert trouble.encounter_id == "S7" and "S7" in trouble.cause
    write_stays(source, 8)
    cluster.pipeline.retry()
    cluster.work()
    assert "potassium" in course(cluster, "S7")


@slow
def test_one_patients_draft_never_replaces_anothers(cluster, source, tmp_path):
    other = write_stays(tmp_path / "other.csv", 1, patient="OTHER")
    cluster.configure(sources={"ehr": [str(source)], "other": [str(other)]})
    tell(cluster, event(), event(source="other", minute=1))
    assert "another patient" in troubles(cluster.pipeline, "failed", 10)[0].cause
    assert announced(cluster) == [("draft_ready", 1)]
    purge(cluster.pipeline, encounters=["S0"])
    tell(cluster, event(source="other", minute=1))
    stay = cluster.archive.stay_key("S0")
    assert cluster.archive.load(stay, cluster.state("S0").current).log.stay.patient_id == "OTHER0"
