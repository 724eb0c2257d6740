import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardnote.core.loops import has_loop, loop_start

BLOCK = "She came in with fever and a cough, and was treated for pneumonia. Her oxygen need fell over three days. She went home with a visit planned for the next week. "  # noqa: E501
words = st.lists(st.text("abcdefgh", min_size=2, max_size=6), min_size=1, max_size=40, unique=True)


@pytest.mark.parametrize(
    ("once", "again"),
    [
        ("Findings: 70% narrowing of RCA, ", "70% narrowing of RCA, " * 3 + "70% narr"),
        ("Day 1: stable. ", "".join(f"Day {day}: stable. " for day in range(2, 18))),
        (BLOCK, BLOCK),
    ],
)
def test_a_loop_is_cut_to_its_first_round(once, again):
    assert loop_start(once + again) == len(once)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Creatinine was 2.9, 2.4, 2.1, 1.8, 1.6, 1.3 and 1.0.",
        "Sodium was 128 on 1 May. Sodium was 131 on 2 May. Sodium was 135 on 3 May.",
        "He stayed on home aspirin. He stayed on home metformin. He stayed on home lisinopril.",
        "Name: ___ ___ ___ ___ ___ ___ ___ ___ ___ ___ ___ ___ ___\n" + "=" * 60 + "\n" + "." * 40,
    ],
)
def test_ordinary_repetition_is_no_loop(text):
    assert not has_loop(text)


@given(words)
def test_any_phrase_becomes_a_loop_when_it_is_repeated(phrase):
    once = " ".join(phrase) + " "
    assert not has_loop(once)
    assert loop_start(once * 12) == len(once)
