import csv
import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wardnote.core.errors import InputError
from wardnote.scoring.metrics.submission import read_both, read_sections, write_submission

HEADER = "hadm_id,brief_hospital_course,discharge_instructions\n"


def save(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([HEADER.strip().split(","), *rows])
    return path


def test_every_one_of_nine_documents_counts_even_one_word_or_empty(wardnote, tmp_path):
    references = [(1, "Fever", "Rest"), *((stay, "She had a fever.", "Take your pills.") for stay in range(2, 10))]
    generated = [*references[:8], (9, "", ""), (10, "Not in the reference.", "")]
    result = wardnote(
        "evaluate", "drafts", "--reference", save(tmp_path / "r.csv", references),
        "--generated", save(tmp_path / "g.csv", reversed(generated)), "--metrics", "rouge1,rouge2", "--format", "json",
    )  # fmt: skip
    report = json.loads(result.stdout)
    for section in ("hospital_course", "discharge_instructions"):
        assert report[section] == pytest.approx({"rouge1": 8 / 9, "rouge2": 7 / 9})
        low, high = report["intervals"][section]["rouge1"]
        assert low < 8 / 9 < high
    assert (report["overall"], report["official"], report["documents"]) == (pytest.approx(15 / 18), False, 9)


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + HEADER.encode().replace(b"\n", b"\r\n") + b'7,"One,\r\ntwo",N/A\r\n\r\n',
        b'Our export\n\nHADM_ID;Discharge instructions;Brief hospital course;ward\n007;N/A;"One,\ntwo";3\n;;;\n',
        HEADER.encode() + b'7.0,"One,\ntwo",N/A',
    ],
)
def test_a_file_as_a_spreadsheet_saves_it_reads_like_the_clean_one(tmp_path, content):
    (tmp_path / "a.csv").write_bytes(content)
    (tmp_path / "a.csv.gz").write_bytes(gzip.compress(content))
    expected = {"7": {"hospital_course": "One,\ntwo", "discharge_instructions": "N/A"}}
    assert read_sections(tmp_path / "a.csv") == read_sections(tmp_path / "a.csv.gz") == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HEADER + "2,a,b\n", "lacks 1 of the reference's stays, such as hadm_id 1"),
        (HEADER + "1,a,b\n1,c,d\n", "line 3 repeats hadm_id 1"),
        (HEADER + "1,fever, cough,rest\n", "line 2 has 4 cells"),
        (HEADER + '1,"never closed,b\n', "unexpected end of data"),
        ("hadm_id,text\n1,a\n", "needs a header that names"),
        (HEADER + "1,caf\xe9,b\n", "not UTF-8"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, content, cause):
    (tmp_path / "g.csv").write_bytes(content.encode("latin-1"))
    with pytest.raises(InputError, match=f"g.csv: .*{cause}"):
        read_both(save(tmp_path / "r.csv", [(1, "a", "b")]), tmp_path / "g.csv")


@given(st.text('ab =+-@",;\n\t'))
def test_a_submission_keeps_its_words_and_holds_no_formula(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "submission.csv"
    write_submission(path, {"1": {"hospital_course": text}})
    assert read_sections(path)["1"]["hospital_course"].split() == text.split()
    with path.open(newline="") as file:
        assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(file) for cell in row)


def test_drafts_become_a_submission(wardnote, mimic, tmp_path):
    wardnote("draft", *mimic, "--encounter", 22326517, "--writer", "record", "--out", tmp_path)
    assert wardnote("submission", tmp_path, "--out", tmp_path / "submission.csv").returncode == 0
    sections = json.loads((tmp_path / "22326517.json").read_bytes())["sections"]
    expected = {name: section["text"] for name, section in sections.items()}
    assert read_sections(tmp_path / "submission.csv") == {"22326517": expected}
