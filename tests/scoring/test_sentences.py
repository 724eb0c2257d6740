import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardnote.core.sentences import sentence_spans, sentences


@pytest.mark.parametrize(
    "marked",
    [
        "Creatinine was 1.6 mg/dL.|It fell to 1.0.|2 units were given.",
        "Dr. Example saw her, e.g. on rounds.|Cultures grew E. coli and S. aureus.",
        "Take 5 mg p.o. b.i.d. with food.|Temperature was 98.7 °F.|She takes vitamin D.|She is well.",
        "A radiograph was ordered.|[[Result. Who reads it?]]|[[Plan]]|Albuterol was given.",
        "Take it until [[last day]] and then stop.",
        "At home: [[Diet]]|Weigh yourself.",
        "Mr. Example has mild MR.|He is well.",
        "no fever.|no cough.",
    ],
)
def test_splits_at_the_marks(marked):
    assert sentences(marked.replace("|", " ")) == marked.split("|")


def test_a_line_break_ends_a_sentence_and_list_markers_are_left_out():
    assert sentences("Plan\r\n1. Aspirin 81 mg\n- No driving\n\n---\n") == ["Plan", "Aspirin 81 mg", "No driving"]


def test_wrapped_lines_of_a_note_are_joined_but_not_its_lists():
    note = "The lungs are well expanded and there is no sign of any\nPleural effusion.\nAspirin\nHeparin\nPlan: home"
    assert sentences(note, join_wrapped=True) == [note[: note.index(".") + 1], "Aspirin", "Heparin", "Plan: home"]


def test_a_narrow_note_is_not_cut_after_a_denial():
    whole = ["Will not\ngive steroids.", "CXR shows no\nPneumonia.", "Fever: no", "Cough", "aspirin", "heparin"]
    assert sentences("\n".join(whole), join_wrapped=True) == whole


@given(st.text(alphabet="abC .\n[]?:_"), st.booleans())
def test_spans_are_ordered_and_lose_no_letter(text, join_wrapped):
    spans = sentence_spans(text, join_wrapped=join_wrapped)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges)
    assert [c for start, end in spans for c in text[start:end] if c.isalpha()] == [c for c in text if c.isalpha()]
