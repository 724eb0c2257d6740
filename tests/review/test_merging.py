import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardnote.review.merging import CLASH, changed_words, difference, merge

BASE = "She had a fever. Aspirin was given. She went home."


@pytest.mark.parametrize(
    ("theirs", "ours", "merged"),
    [
        (
            "She had a cough. Aspirin was given. She went home.",
            "She had a fever. Aspirin was stopped. She went home.",
            "She had a cough. Aspirin was stopped. She went home.",
        ),
        (f"{BASE} Recheck sodium.", f"{BASE} See cardiology.", f"{BASE} See cardiology. Recheck sodium."),
        (
            "Aspirin was given. She went home.",
            "She had a fever. Aspirin was given. She went to a hospice.",
            "Aspirin was given. She went to a hospice.",
        ),
        (f"Known asthma. {BASE}", f"{BASE} Well.", f"Known asthma. {BASE} Well."),
    ],
)
def test_edits_of_different_sentences_are_joined(theirs, ours, merged):
    assert merge(BASE, theirs, ours) == merged


def test_two_edits_of_one_sentence_never_make_a_third_statement():
    merged = merge(BASE, BASE.replace("Aspirin", "Heparin"), BASE.replace("was given", "was not given"))
    assert merged == f"She had a fever. Heparin was given. {CLASH} Aspirin was not given. She went home."


def test_an_edit_survives_the_deletion_of_its_sentence():
    merged = merge(BASE, "She had a fever. She went home.", BASE.replace("Aspirin", "Aspirin 81 mg"))
    assert merged == f"She had a fever. {CLASH} Aspirin 81 mg was given. She went home."


def test_two_people_typing_at_the_same_end_keep_their_sentences_apart():
    stored = merge(BASE, f"{BASE} Fever recurred.", f"{BASE} No")
    assert stored == f"{BASE} No\nFever recurred."
    typed = f"{BASE} No rash. It never itched."
    assert merge(f"{BASE} No", stored, typed) == f"{typed}\nFever recurred."


def test_list_items_stay_on_their_lines():
    assert merge("- One\n- Two", "- One\n- Two\n- Three", "- Zero\n- One\n- Two") == "- Zero\n- One\n- Two\n- Three"


def test_a_save_whose_answer_was_lost_can_be_sent_again():
    assert merge(BASE, f"{BASE} Recheck so", f"{BASE} Recheck sodium.") == f"{BASE} Recheck sodium."


EDITS = st.lists(st.sampled_from(["keep", "change", "delete", "insert"]), min_size=6, max_size=6)


def edit(steps, editor):
    sentences = []
    for number, step in enumerate(steps):
        sentences += [f"Fact {number} holds."] if step in ("keep", "insert") else []
        sentences += [f"{editor} wrote {number} here."] if step in ("change", "insert") else []
    return sentences


@given(EDITS, EDITS)
def test_no_new_sentence_is_lost_and_none_is_invented(first, second):
    base, theirs, ours = edit(["keep"] * 6, ""), edit(first, "Ann"), edit(second, "Bob")
    merged = merge(" ".join(base), " ".join(theirs), " ".join(ours))
    written = {*theirs, *ours}
    assert all(sentence in merged for sentence in written - set(base) | set(theirs) & set(ours))
    for sentence in (*written, CLASH):
        merged = merged.replace(sentence, "")
    assert not merged.strip()


@given(st.lists(st.tuples(st.booleans(), st.integers(1, 9)), min_size=1, max_size=25), st.integers(0, 12))
def test_clashes_do_not_pile_up_while_two_people_keep_typing_in_one_place(turns, head_start):
    """The second starts from whatever the first has saved by then, which may be half a sentence."""
    words = [" Ann will recheck it on Monday. Then again. ", " Bob spoke with the family today. They agree."]
    stored = BASE + words[0][:head_start]
    views, typed = [stored, stored], [head_start, 0]
    for who, letters in [*turns, (0, 99), (1, 99)]:
        view = views[who] + words[who][typed[who] : typed[who] + letters]
        stored, views[who], typed[who] = merge(views[who], stored, view), view, typed[who] + letters
    for sentence in (
        BASE,
        "Ann will recheck it on Monday.",
        "Then again.",
        "Bob spoke with the family today.",
        "agree.",
    ):
        assert stored.count(sentence) == 1, stored
    assert stored.count(CLASH) <= (2 if head_start > 1 else 0), stored


@given(st.text(max_size=60), st.text(max_size=60))
def test_a_difference_holds_both_texts(old, new):
    pieces = difference(old, new)
    assert "".join(piece.text for piece in pieces if piece.change != "removed") == new
    assert "".join("".join(piece.text for piece in pieces if piece.change != "added").split()) == "".join(old.split())


def test_changed_words_are_counted_once():
    assert changed_words("a b c d", "a x c d e") == (2, 5)
