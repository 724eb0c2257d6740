import pytest

from wardnote.scoring.patient_language import error_prone, reading_grade, syllables, unexplained_jargon

SYLLABLES = {
    1: "take dose stopped breathe times the",
    2: "doctor table needed doses fever going safely",
    3: "hospital medicine infection",
    4: "emergency medication",
}


@pytest.mark.parametrize(("count", "word"), [(n, word) for n, words in SYLLABLES.items() for word in words.split()])
def test_syllables(count, word):
    assert syllables(word) == count


def test_the_grade_follows_the_published_formula_and_ignores_blanks():
    # 2 sentences, 10 words and 14 syllables.
    expected = round(0.39 * 10 / 2 + 11.8 * 14 / 10 - 15.59, 1)
    assert reading_grade("Take your medicine with food. [[Anticoagulation]]\nCall your doctor for fever.") == expected
    assert reading_grade("[[Plan]]") is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Take 10U of insulin QD.", ["10U", "QD."]),
        ("Take 1.0 mg, or .5 mg, with 30 cc of water qhs.", ["1.0 mg", ".5 mg", "cc", "qhs"]),
        ("D/C the MSO4, and put 50 µg OU.", ["D/C", "MSO4", "µg", "OU"]),
        ("Take 0.5 mg or 10 mg daily, as your U.S. doctor said. It was 1.0 mg/dL.", []),
    ],
)
def test_error_prone_spellings(text, found):
    assert [problem.text for problem in error_prone(text)] == found


def test_jargon_counts_unless_it_is_explained_somewhere():
    text = "You had dyspnea, cholecystitis and a serious infection (sepsis). Sepsis needs care. Edema means swelling."
    assert [problem.text for problem in unexplained_jargon(text)] == ["dyspnea", "cholecystitis"]
