from datetime import datetime

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hl7.messages import admit, discharge, message, of_kind, only, potassium, read
from wardnote.core.errors import InputError


def march(day, hour=0, minute=0):
    return datetime(2026, 3, day, hour, minute)


def move(sent, ward, event="A02"):
    return message(f"ADT^{event}", sent, pv1={3: ward})


def test_a_stay_through_the_emergency_department_and_intensive_care(tmp_path):
    log = only(
        tmp_path,
        message("ADT^A04", "202603010500", "PV2|||^Chest pain", pv1={2: "E", 3: "ED", 44: "202603010500"}),
        message("ADT^A06", "202603010900", pv1={3: "MICU^1", 10: "CAR", 44: "202603010500"}),
        move("202603020900", "MICU^2"),
        move("202603030900", "4WEST"),
        discharge(),
    )
    assert (log.stay.arrived, log.stay.admitted, log.stay.discharged) == (march(1, 5), march(1, 9), march(5, 11))
    assert (log.stay.age, log.stay.sex, log.stay.outcome) == (75, "female", "home")
    assert [(unit.time, unit.end) for unit in of_kind(log, "icu_stay")] == [(march(1, 9), march(3, 9))]
    assert [event.name for kind in ("complaint", "service") for event in of_kind(log, kind)] == [
        "Chest pain",
        "Cardiology",
    ]
    assert (log.header.name, log.header.record_number, log.header.clinician) == ("Pat Synthetic", "P1", "Doc Example")
    assert b"Synthetic" not in msgspec.json.encode(log.events)


def test_an_emergency_visit_under_its_own_number_starts_the_stay(tmp_path):
    emergency = {2: "E", 3: "ED", 44: "202603010500"}
    log = only(
        tmp_path,
        message("ADT^A04", "202603010500", visit="E1", pv1=emergency),
        potassium("202603010600", "6.4", taken="202603010530", visit="E1", pv1=emergency),
        discharge("202603010850", visit="E1", pv1=emergency | {36: "09"}),
        admit(),
    )
    assert log.stay.arrived == march(1, 5) and [event.value for event in of_kind(log, "lab")] == [6.4]


def test_an_update_of_the_class_admits_from_the_emergency_department(tmp_path):
    update = message("ADT^A08", "202603010900", pv1={44: "202603010500"})
    stay = only(tmp_path, admit("202603010500", pv1={2: "E"}), update).stay
    assert (stay.arrived, stay.admitted) == (march(1, 5), march(1, 9))


def test_a_cancelled_transfer_never_happened(tmp_path):
    log = only(tmp_path, admit(), move("202603020900", "SICU"), move("202603021000", "4WEST", "A12"), discharge())
    assert not of_kind(log, "icu_stay") and [event.name for event in of_kind(log, "transfer")] == ["4WEST"]


@pytest.mark.parametrize(
    "later",
    [
        [],
        [message("ADT^A16", "202603050800", pv1={36: "01", 45: "202603051100"})],
        [message("ADT^A08", "202603040800", pv1={45: "202603051100"})],
        [
            discharge(pv1={36: "20"}, pid={30: "Y"}),
            message("ADT^A13", "202603051200", pv1={36: "20", 45: "202603051100"}),
        ],
    ],
    ids=["open", "planned", "expected", "cancelled"],
)
def test_a_stay_without_a_standing_discharge_is_in_hospital(tmp_path, later):
    stay = only(tmp_path, admit(), *later).stay
    assert (stay.outcome, stay.discharged, stay.died) == ("in_hospital", None, None)


def test_a_discharge_can_be_cancelled_repeated_and_corrected(tmp_path):
    correction = message("ADT^A08", "202603071300", pv1={36: "03", 45: "202603071130"})
    feed = (admit(), discharge(), message("ADT^A13", "202603051200"), discharge("202603071100"), correction)
    stay = only(tmp_path, *feed).stay
    assert (stay.outcome, stay.discharged) == ("facility", march(7, 11, 30))


def test_a_cancelled_admission_is_no_stay(tmp_path):
    feed = (admit(), message("ADT^A11", "202603011000"), admit(visit="V2", patient="P2"))
    assert only(tmp_path, *feed).stay.encounter_id == "V2"
    assert "cancelled" in read(tmp_path, *feed, encounters=["V1"])[0].cause


def test_only_inpatients_are_stays_unless_named(tmp_path):
    visit = (admit(pv1={2: "V"}).replace("A01", "A04"), discharge(pv1={2: "V"}))
    with pytest.raises(InputError, match="no inpatient"):
        read(tmp_path, *visit)
    assert only(tmp_path, *visit, encounters=["V1"]).stay.outcome == "home"
    assert only(tmp_path, *visit, inpatient_classes=["v"]).stay.admitted == march(1, 9)
    changed = message("ADT^A07", "202603020900", pv1={2: "O"})
    assert only(tmp_path, admit(), changed, discharge(pv1={2: "O"})).stay.outcome == "home"


@pytest.mark.parametrize(
    ("pv1", "pid", "outcome", "died"),
    [
        ({36: "20"}, {}, "died", march(5, 11)),
        ({36: "^Expired"}, {}, "died", march(5, 11)),
        ({36: ""}, {30: "Y"}, "died", march(5, 11)),
        ({36: "01"}, {29: "202603051015", 30: "Y"}, "died", march(5, 10, 15)),
        ({36: "01"}, {29: "20260420", 30: "Y"}, "home", None),
        ({36: "07"}, {30: "N"}, "against_advice", None),
        ({36: "50"}, {}, "hospice", None),
        ({36: "62"}, {}, "facility", None),
        ({36: "ZZ"}, {}, "unknown", None),
    ],
)
def test_outcomes(tmp_path, pv1, pid, outcome, died):
    stay = only(tmp_path, admit(), discharge(pv1=pv1, pid=pid)).stay
    assert (stay.outcome, stay.died) == (outcome, died)


def test_a_death_after_going_home_is_not_of_this_stay(tmp_path):
    later = message("ADT^A08", "202604200900", pid={30: "Y"})
    assert only(tmp_path, admit(), discharge(), later).stay.outcome == "home"


def test_a_death_that_contradicts_the_destination_is_a_warning(tmp_path):
    assert "both a death and a discharge" in only(tmp_path, admit(), discharge(pid={30: "Y"})).warnings[0]


def test_a_sites_own_codes_are_settings(tmp_path):
    feed = (admit(pv1={3: "7N"}), discharge(pv1={3: "7N", 36: "X9"}))
    assert "disposition_codes" in only(tmp_path, *feed).warnings[0]
    log = only(
        tmp_path, *feed, disposition_codes={"X9": "hospice"}, intensive_care_units=["7N"], ward_names={"7N": "North"}
    )
    assert (log.stay.outcome, of_kind(log, "icu_stay")[0].name, log.warnings) == ("hospice", "North", [])
    by_account = [admit(pid={18: "ACC1"}), potassium("202603020700", "4.4", pid={18: "ACC1"})]
    assert only(tmp_path, *by_account, hl7_visit_field="PID-18").stay.encounter_id == "ACC1"


def test_one_visit_number_under_two_patients_is_a_conflict_until_they_are_merged(tmp_path):
    feed = (admit(patient="TEMP"), potassium("202603020700", "4.4", patient="P1"))
    [failure] = read(tmp_path, *feed)
    assert failure.item == "V1" and "conflict" in failure.cause and "TEMP" not in failure.cause
    log = only(tmp_path, *feed, message("ADT^A40", "202603030900", "MRG|TEMP^^^GENERAL^MR"))
    assert log.stay.patient_id == "P1" and of_kind(log, "lab")


def test_one_record_number_from_two_authorities_is_two_people(tmp_path):
    stranger = {3: "P1^^^OTHER^MR", 7: "19900101"}
    assert not of_kind(only(tmp_path, admit(), potassium("202603020700", "4", visit="", pid=stranger)), "lab")
    assert "conflict" in read(tmp_path, admit(), admit(pid=stranger))[0].cause


def test_what_names_no_visit_belongs_by_its_time(tmp_path):
    taken = ("20240101", "202602010600", "202603020600", "202603090600")
    results = [potassium(time, f"4.{index}", taken=time, visit="") for index, time in enumerate(taken)]
    log = only(tmp_path, admit(), *results, discharge())
    assert [(event.kind, event.value) for event in log.events if event.unit] == [("prior_lab", 4.1), ("lab", 4.2)]


def test_earlier_and_overlapping_stays(tmp_path):
    earlier = (admit("202602010900", visit="V0"), discharge("202602030900", visit="V0"))
    assert of_kind(only(tmp_path, *earlier, admit(), encounters=["V1"]), "prior_stay")[0].end == datetime(2026, 2, 3, 9)
    overlapping = (earlier[0], discharge("202603020900", visit="V0"))
    assert "overlaps" in only(tmp_path, *overlapping, admit(), encounters=["V1"]).warnings[0]


@given(st.permutations(range(6)))
def test_the_order_of_the_files_does_not_matter(tmp_path_factory, order):
    feed = (
        *(
            admit(),
            move("202603020900", "CCU"),
            potassium("202603020700", "6.1"),
            potassium("202603020800", "4.1", "C"),
        ),
        *(discharge(), message("ADT^A13", "202603051200")),
    )
    log = only(tmp_path_factory.getbasetemp(), *(feed[index] for index in order))
    assert log.stay.outcome == "in_hospital" and [event.value for event in of_kind(log, "lab")] == [4.1]
    assert of_kind(log, "icu_stay")[0].time == march(2, 9)
