import pytest

from wardnote.core.assertion import assertion_at

CASES = {
    "present": [
        "No fever, but a <cough>.",
        "An 80-year-old woman with <pneumonia>.",
        "A man with a history of COPD who presents with <dyspnea>.",
        "A three-day history of <cough>.",
        "No change in the <effusion>.",
        "<Heparin> was given for DVT prophylaxis.",
        "CT without contrast showed <appendicitis>.",
        "Blood grew gram-negative <rods>.",
        "<CT> is negative for hemorrhage.",
        "Her mother brought her in with <fever>.",
        "Family history: stroke\n\nAssessment: <pneumonia>",
        "No pneumothorax, small <effusion>.",
    ],
    "negated": [
        "CT is negative for <hemorrhage>.",
        "She denies fever, chills or <chest pain>.",
        "<Transfusion>: no",
        "<Pulmonary embolism> was ruled out.",
        "<Heparin> was not given.",
        "The lungs are well expanded and there is no sign of any\n<effusion>.",
    ],
    "uncertain": ["Possible <pneumonia>.", "<Abscess> cannot be excluded.", "Cannot rule out <abscess>.", "?<sepsis>"],
    "history": ["History of <stroke>.", "<Appendectomy> ten years ago.", "PMH:\n<Asthma>"],
    "family": ["Family History:\nCardiac: <MI> at 50", "Her father had a <stroke>.", "No family history of <cancer>."],
    "hypothetical": ["Return if you have <fever>.", "Will start <warfarin>.", "<Colonoscopy> is planned.", "<DVT> ppx"],
}


@pytest.mark.parametrize(("expected", "marked"), [(kind, case) for kind, cases in CASES.items() for case in cases])
def test_marked_mention(expected, marked):
    text = marked.replace("<", "").replace(">", "")
    assert assertion_at(text, marked.index("<"), marked.index(">") - 1) == expected


def test_the_section_applies_to_all_its_text():
    assert assertion_at("Cardiac: MI at 50", 9, 11, "family_history") == "family"
    assert assertion_at("Cough", 0, 5, "history_of_present_illness") == "present"
