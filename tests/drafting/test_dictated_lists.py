"""The lists of a dictated summary keep their meaning."""

import pytest

from wardnote.core.sentences import sentences
from wardnote.workflows import api

pytestmark = pytest.mark.slow

SUMMARY = """ADMITTING DIAGNOSES:
1.  Cellulitis.
2.  Leg pain.
3.  Dehydration.

DISCHARGE DIAGNOSES:
1.  Necrotizing infection of the left calf with a deep abscess status post drainage status post skin grafting.
2.  Hypothyroidism.

OTHER DIAGNOSES PRIOR TO ADMISSION:
1.  Gout.
2.  Details can be referred to the earlier chart.

POSTOPERATIVE COMORBIDITIES:  Urinary retention.

NEW DISCHARGE MEDICATIONS:
1.  Cephalexin 500 mg q.i.d.
2.  Zorblatide.

Arrangements for a wound vacuum remain to be made with the supplier.
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stay")
    (folder / "discharge-summary.txt").write_text(SUMMARY)
    [draft] = api.draft(folder, settings=api.load_settings(writer="record"))
    return draft.sections.hospital_course.text


def test_a_long_first_diagnosis_is_the_principal_one(course):
    assert "The principal diagnosis was necrotizing infection of the left calf" in course


def test_only_past_history_is_called_background(course):
    assert "Background conditions include gout." in course
    assert "Recorded diagnoses also include hypothyroidism." in course


def test_a_sentence_under_the_medicine_list_is_no_new_drug(course):
    assert "new at discharge: cephalexin and zorblatide." in course.lower()


def test_as_needed_stays_with_its_dose():
    order = "Naproxen 250 mg p.o. q.12h. p.r.n. pain, senna q.hs. as needed."
    assert sentences(f"{order} Walk daily.") == [order, "Walk daily."]
