import time

import pytest
from sqlalchemy import update

from tests.review.stays import make_log
from wardnote.core.log import Header
from wardnote.review import worklist
from wardnote.review.database import Note

PATIENTS = {
    "A1": Header("Müller, Anna", "100-1", ward="East", clinician="Dr One"),
    "B2": Header("O'Neil, Brian", "100-2", ward="East", clinician="Dr Two"),
    "C3": Header("Muller, Carl", "200-3", ward="West", clinician="Dr One"),
    "D4": Header(),
}


@pytest.fixture
def find(ward):
    notes = {id_: ward.arrive(make_log(id_, header)) for id_, header in PATIENTS.items()}
    ada = ward.person()
    ada.finish(notes["A1"])
    ada.finish(notes["C3"])
    ward.arrive(make_log("C3", PATIENTS["C3"], late=True))
    with ward.site.database.writing() as session:
        session.execute(update(Note).where(Note.encounter_id == "D4").values(drafted_at=time.time() - 2 * 86400))
    return lambda **query: [one["encounter_id"] for one in ada.post("/api/worklist", json=query).json()["notes"]]


def test_filters_and_order(find, ward):
    assert find() == ["C3", "D4", "B2"]
    assert find(state="attention") == ["C3"]
    assert find(state="signed") == ["A1"]
    assert find(state="all", ward="East") == ["B2", "A1"]
    assert find(state="all", ward="East", clinician="Dr One") == ["A1"]
    assert (find(age="today"), find(age="day"), find(age="week")) == (["C3", "B2"], ["D4"], [])
    assert worklist.choices(ward.site.database, "folder", Note.ward) == ["East", "West"]
    assert worklist.find(ward.site.database, "services", worklist.Filter("all")).notes == []


def test_search(find):
    expected = {"mul": ["C3", "A1"], "ANNA mül": ["A1"], "o'neil": ["B2"], "100-2": ["B2"], "d4": ["D4"], "%": []}
    assert {search: find(state="all", search=search) for search in expected} == expected
    assert find(state="all", search="mul", ward="West") == find(search="mul") == ["C3"]


def test_pages_hold_each_note_once(find, monkeypatch):
    monkeypatch.setattr(worklist, "PAGE_SIZE", 3)
    assert find(state="all") + find(state="all", page=1) == ["C3", "D4", "B2", "A1"]
