import pytest
from msgspec.structs import replace

from tests.review.stays import ANTIBIOTIC, CREATININE, GROWTH, MEDICINES, PENDING, lab, make_draft, make_log
from wardnote.core.draft import Section, Sections, Sentence
from wardnote.core.facts import Verdict
from wardnote.core.log import Event, Kind, Outcome
from wardnote.review.content import Content
from wardnote.review.late_results import late_results
from wardnote.review.paragraph import Wording

LIST_OBSTACLE = "Fill the medicine list, or mark it as attached."


def content_of(log=None):
    log = log or make_log()
    return Content.of(make_draft(log), log)


def test_an_untouched_note_reads_as_its_draft():
    sections, content = make_draft(make_log()).sections, content_of()
    assert content.text("hospital_course") == sections.hospital_course.text
    assert content.text("discharge_instructions") == sections.discharge_instructions.text
    assert content.texts_to_check() == {}


@pytest.mark.parametrize("text", [f"No {ANTIBIOTIC}", f"{ANTIBIOTIC[:-1]} twice.", f"{ANTIBIOTIC}twice"])
def test_a_sentence_that_was_added_to_loses_its_verdict(text):
    paragraph = content_of().paragraph(3)
    paragraph.wording = Wording("", text)
    assert {(sentence.verdict, sentence.written_by) for sentence in paragraph.sentences()} == {(None, "clinician")}


def test_a_drafted_sentence_that_the_splitter_would_cut_keeps_its_evidence():
    log, text = make_log(), "Impression: No bleed. No mass. Follow up on [[date]]."
    course = Section.of([Sentence(text, Verdict.SUPPORTED, "record", ("e1",))])
    content = Content.of(replace(make_draft(log), sections=Sections(course, None)), log)
    assert [(one.text, one.evidence) for one in content.paragraph(1).sentences()] == [(text, ("e1",))]
    assert content.blank_count() == 1


@pytest.mark.parametrize(
    "text", ["", " - ", "...", MEDICINES, MEDICINES[1:-1], MEDICINES[2:-2], "Discharge medicine list"]
)
def test_the_medicine_list_cannot_be_deleted(text):
    content = content_of()
    content.paragraph(5).wording = Wording("Your medicines", text)
    assert LIST_OBSTACLE in content.obstacles()
    content.attach_medicine_list()
    assert LIST_OBSTACLE not in content.obstacles()
    assert "Your medicine list is attached." in content.text("discharge_instructions")


@pytest.mark.parametrize("text", ["None.", "- Amoxicillin 500 mg three times a day for 5 days"])
def test_the_medicine_list_can_be_filled(text):
    content = content_of()
    content.paragraph(5).wording = Wording("Your medicines", text)
    assert content.obstacles() == ["Fill or remove 1 blank."]


def test_a_medicine_list_from_the_record_cannot_be_deleted_either():
    log = make_log()
    log.events.append(replace(log.events[5], kind=Kind.DISCHARGE_MEDICATION))
    draft = make_draft(log)
    listed = Section.of([Sentence("Ceftriaxone daily.", Verdict.SUPPORTED, "record", ("e7",), 0, "Medicines", True)])
    content = Content.of(replace(draft, sections=replace(draft.sections, discharge_instructions=listed)), log)
    assert LIST_OBSTACLE not in content.obstacles()
    content.paragraph(5).wording = Wording("Medicines", "- ")
    assert LIST_OBSTACLE in content.obstacles()


def test_deleted_blanks_leave_no_trace():
    assert Wording("Next", "- One.  Two. \n- \n- Three.").plain == "Next:\n- One. Two.\n- Three."
    assert Wording("Next", "- ").plain == ""


def test_half_a_blank_and_a_blank_in_a_heading_still_count():
    content = content_of()
    content.paragraph(4).wording = Wording("[[Principal diagnosis]]", "[[Condition at disch")
    assert content.paragraph(4).blanks() == ["[[Principal diagnosis]]", "[["]


def test_a_newer_draft_is_only_proposed_and_accepting_it_keeps_the_edit():
    content = content_of()
    content.paragraph(3).wording = Wording("Infection", f"Likely urinary. {ANTIBIOTIC} {PENDING}")
    before = content.text("hospital_course")
    content = content.followed_by(content_of(make_log(late=True)))
    assert content.text("hospital_course") == before
    assert [paragraph.id for paragraph in content.paragraphs if paragraph.proposed] == [3]
    assert [one.verdict for one in content.paragraph(3).sentences()] == [None, Verdict.SUPPORTED, None]
    content.paragraph(3).decide(accept=True)
    assert content.paragraph(3).wording.text == f"Likely urinary. {ANTIBIOTIC} {GROWTH}"


def test_a_declined_change_is_not_proposed_again():
    content = content_of().followed_by(content_of(make_log(late=True)))
    content.paragraph(3).decide(accept=False)
    content = content.followed_by(content_of(make_log(late=True)))
    assert content.proposal_count() == 0
    assert PENDING in content.text("hospital_course")


def test_a_new_paragraph_is_proposed_in_its_place():
    log = make_log()
    draft = make_draft(log)
    fewer = [sentence for sentence in draft.sections.hospital_course.sentences if sentence.text != CREATININE]
    earlier = replace(draft, sections=replace(draft.sections, hospital_course=Section.of(fewer)))
    content = Content.of(earlier, log).followed_by(Content.of(draft, log))
    assert CREATININE not in content.text("hospital_course")
    content.paragraphs[1].decide(accept=True)
    assert content.text("hospital_course") == draft.sections.hospital_course.text


def test_a_death_proposes_dropping_the_instructions_and_asks_for_no_medicine_list():
    content = content_of().followed_by(content_of(make_log(outcome=Outcome.DIED)))
    for paragraph in content.paragraphs:
        paragraph.decide(accept=True)
    assert content.text("discharge_instructions") == ""
    assert content.obstacles() == ["Fill or remove 1 blank."]


def test_declining_a_newer_drafts_medicine_list_does_not_get_round_it():
    content = content_of(make_log(outcome=Outcome.DIED)).followed_by(content_of())
    for paragraph in content.paragraphs:
        paragraph.decide(accept=False)
    assert LIST_OBSTACLE in content.obstacles()


def test_no_record_of_allergies_is_not_no_allergies():
    log = make_log()
    none = Event(log.events[0].time, Kind.ALLERGY, "Allergy", "No known allergies", "a:1", status="none")
    silent = replace(none, kind=Kind.OTHER)
    found = [content_of(replace(log, events=[first, *log.events[1:]])).allergies for first in (none, silent)]
    assert found == [["None known"], []]
    assert content_of().allergies == ["Penicillin (hives)"]


def test_late_results_are_new_corrected_or_withdrawn_ones():
    log = make_log()
    moved = replace(log, events=[replace(event, source="other.csv:9") for event in log.events])
    assert late_results(log, moved, []) == []
    later = make_log(late=True)
    later.events[2:4] = [lab(2, "Creatinine", 1.4, "mg/dL", 0.5, 1.1)]
    found = late_results(log, later, [])
    assert [(item.text, item.evidence) for item in found] == [
        ("Withdrawn from the record: Potassium 6.1 mEq/L (2 March)", ()),
        ("Creatinine 1.4 mg/dL (2 March)", ("e2",)),
        ("Blood culture: Escherichia coli (2 March)", ("e3",)),
    ]
    assert late_results(later, later, found) == found
