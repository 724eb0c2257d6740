import json
from pathlib import Path

import pytest

from tests.scoring.stay import LOG
from tests.scoring.test_gate import CREATININE, GIVEN, HEMOGLOBIN, ORDERED, fact
from wardnote.core.errors import InputError
from wardnote.core.facts import CRITICAL, SourceDocument, Topic
from wardnote.core.settings import load_settings
from wardnote.scoring.verify import verify

EXAMPLE = Path(__file__).parents[2] / "examples" / "medical.csv"
PENDING = fact("A sputum culture from 8 March was pending at discharge.", "respiratory culture", weight=CRITICAL)
MINOR = fact("Sodium was 138 mEq/L on arrival.", "sodium", weight=1)
TOPIC = Topic("problem", "Kidney function", [CREATININE, HEMOGLOBIN, ORDERED, GIVEN, MINOR])
DOCUMENT = SourceDocument(encounter_id="A1", outcome="home", topics=[TOPIC], handout=None, pending_results=[PENDING])


def checked(text, **settings):
    return verify(text, LOG, DOCUMENT, load_settings(judge="none", **settings))


def verdicts(text):
    return [sentence.verdict for sentence in checked(text).sentences]


def test_headings_blanks_and_lines():
    text = "HOSPITAL COURSE\r\n**Kidney function:** Cr peaked at 2.6. [[Cause]]\n"
    text += "Hgb was 6.8 on [[date]]\nHgb was 2.6 on [[date]]"
    assert verdicts(text) == ["standard", "supported", "blank", "blank", "contradicted"]


def test_a_label_bears_on_the_lines_under_it():
    text = "Discharge medications:\n- Cefpodoxime 200 mg BID\n- Furosemide 40 mg\n\nFurosemide 40 mg"
    assert verdicts(text) == ["standard", "supported", "unsupported", "supported"]


def test_omissions_are_important_facts_the_gravest_first():
    omissions = checked("Hgb fell to 6.8. He got Rocephin. Creatinine was checked. He takes Lasix at home.").omissions
    assert [omission.text for omission in omissions] == [PENDING.text, CREATININE.text, ORDERED.text]


def test_a_word_about_the_day_of_discharge_does_not_tell_the_outcome():
    outcome = fact("He was discharged home on 9 March.", "home health care", kind="outcome")
    document = SourceDocument(
        encounter_id="A1", outcome="home", topics=[Topic("discharge", "", [outcome])], handout=None
    )
    texts = ["At discharge: [[Condition]]\nDischarge date: 3/9", "Pt went home."]
    assert [len(verify(text, LOG, document, load_settings(judge="none")).omissions) for text in texts] == [1, 0]


def test_a_drug_named_for_one_fact_does_not_tell_another():
    last = fact("Last doses charted: ceftriaxone at 10:00 on 9 March.", "ceftriaxone", kind="drug")
    document = SourceDocument(
        encounter_id="A1", outcome="home", topics=[Topic("care", "", [GIVEN, last])], handout=None
    )
    course, dose = "He got Rocephin 3/5-3/9.", "His last Rocephin was at 10:00 on 3/9."
    listed = [
        verify(text, LOG, document, load_settings(judge="none")).omissions
        for text in (course, dose, f"{course} {dose}")
    ]
    assert [[omission.text for omission in omissions] for omissions in listed] == [[last.text], [GIVEN.text], []]


def test_an_empty_text_omits_everything_important():
    report = checked("")
    assert (report.sentences, len(report.omissions), report.patient_language.reading_grade) == ([], 5, None)


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="max_verify_characters"):
        checked("Fever. " * 10, max_verify_characters=20)


def run(wardnote, path, *more, encounter="1001"):
    return wardnote("verify", EXAMPLE, "--encounter", encounter, "--text", path, "--judge", "none", *more)


def test_the_command_prints_one_json_object(wardnote, tmp_path):
    path = tmp_path / "summary.txt"
    path.write_text("TTE showed an EF of 30%.\r\nCXR showed a pneumothorax.\r\nTake 1.0 mg QD.", encoding="utf-8-sig")
    result = run(wardnote, path, "--format", "json")
    report = json.loads(result.stdout)
    assert result.returncode == 0
    assert [sentence["verdict"] for sentence in report["sentences"]] == ["supported", "contradicted", "unsupported"]
    assert "30%" in report["evidence"][report["sentences"][0]["evidence"][-1]]["message"]
    assert any("reatinine" in omission["text"] for omission in report["omissions"])
    assert len(report["patient_language"]["error_prone"]) == 2


def test_our_own_draft_passes_and_omits_nothing(wardnote, tmp_path):
    draft = json.loads(wardnote("draft", EXAMPLE, "--writer", "record", "--format", "json").stdout)
    path = tmp_path / "draft.txt"
    path.write_text("\n\n".join(section["text"] for section in draft["sections"].values()))
    result = run(wardnote, path)
    assert "blank" in result.stdout
    assert not [line for line in result.stdout.splitlines() if line.startswith(("unsupported", "contradicted", "Left"))]


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), (b" \n", "no text"), ("Fever.".encode("utf-16"), "UTF-8")]
)
def test_an_unreadable_text_is_named(wardnote, tmp_path, content, cause):
    path = tmp_path / "summary.txt"
    if content:
        path.write_bytes(content)
    result = run(wardnote, path)
    assert result.returncode == 2
    assert "summary.txt" in result.stderr
    assert cause in result.stderr
