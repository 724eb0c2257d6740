import json
import re

import pytest

from tests.conftest import ROOT
from tests.drafting.raw_tables import sentences
from wardnote.core.artifact import NewerFormatError, decode
from wardnote.core.draft import Draft
from wardnote.core.errors import cause_of
from wardnote.workflows import api, drafting

LOG = """hadm_id,subject_id,timestamp,action,message
{0},{0},2026-03-02 09:00,Admission,Urgent
{0},{0},2026-03-02 10:00,Lab,Creatinine 2.4 mg/dL
{0},{0},2026-03-04 12:00,Discharge,Home
"""


@pytest.fixture
def two_stays(tmp_path):
    for name, encounter in (("a.csv", "1"), ("b.csv", "../2")):
        (tmp_path / name).write_text(LOG.format(encounter))
    return tmp_path


def test_stays_come_in_the_order_asked_and_files_stay_in_their_folder(wardnote, two_stays, tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    flags = "--encounter", "../2", "--encounter", "1", "--format", "json", "--out", out
    done = wardnote("draft", two_stays, *flags, env={"WARDNOTE_WRITER": "record"})
    assert [json.loads(line)["encounter_id"] for line in done.stdout.splitlines()] == ["../2", "1"]
    assert {decode(path.read_bytes(), Draft).encounter_id for path in out.iterdir()} == {"1", "../2"}


def test_a_draft_of_a_later_format_is_refused():
    with pytest.raises(NewerFormatError):
        decode(b'{"format": 99}', Draft)


def test_text_shows_both_sections_and_on_request_the_evidence(wardnote, two_stays):
    text = wardnote("draft", two_stays / "a.csv", "--writer", "record", "--evidence").stdout
    assert re.search(r"NOT SIGNED.*HOSPITAL COURSE.*DISCHARGE INSTRUCTIONS.*a\.csv:3 ", text, re.DOTALL)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--writer", "poet"], "writer"),
        (["--as-of", "soon"], "soon"),
        (["--encounter", "7"], "7"),
        (["--adapter", "x"], "TASK=DIR"),
    ],
)
def test_bad_usage_gives_one_message(wardnote, two_stays, flags, cause):
    done = wardnote("draft", two_stays, *flags)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr


def test_flags_beat_variables_which_beat_the_file(tmp_path, monkeypatch):
    (tmp_path / "wardnote.toml").write_text('writer = "tgi"\nmodel = "from-file"\nlog_level = "error"')
    monkeypatch.setenv("WARDNOTE_CONFIG", str(tmp_path / "wardnote.toml"))
    monkeypatch.setenv("WARDNOTE_WRITER", "openai")
    monkeypatch.setenv("WARDNOTE_MODEL", "from-variable")
    settings = api.load_settings(writer="record", model=None)
    assert (settings.writer, settings.model, settings.log_level) == ("record", "from-variable", "error")


def test_a_missing_extra_is_named():
    assert "bitsandbytes is not installed" in cause_of(ModuleNotFoundError(name="bitsandbytes"))


def test_a_misspelt_setting_is_named(tmp_path, monkeypatch):
    (tmp_path / "wardnote.toml").write_text('writter = "record"')
    monkeypatch.setenv("WARDNOTE_CONFIG", str(tmp_path / "wardnote.toml"))
    with pytest.raises(api.InputError, match="writter"):
        api.load_settings()


@pytest.mark.parametrize("stage", ["build_source_document", "generate", "gate"])
def test_one_bad_stay_does_not_stop_the_rest_or_leak(two_stays, monkeypatch, stage):
    real = getattr(drafting, stage)

    def failing_on_the_first(subject, *arguments):
        if "encounter_id='1'" in repr(subject):
            raise ValueError("Creatinine 2.4")
        return real(subject, *arguments)

    monkeypatch.setattr(drafting, stage, failing_on_the_first)
    failure, draft = api.draft(two_stays, encounters=["1", "../2"], settings=api.load_settings(writer="record"))
    assert failure == api.Failure("encounter 1", "internal error (ValueError)")
    assert draft.encounter_id == "../2"


@pytest.mark.slow
def test_the_examples_in_the_python_page_run(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec("\n".join(re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(), re.DOTALL)), {})
    assert re.search("heart failure(?s:.*)contradicted", capsys.readouterr().out)


@pytest.mark.slow
def test_the_default_writer_words_a_real_stay_and_passes_the_same_checks(wardnote, mimic, raw):
    draft = json.loads(wardnote("draft", *mimic, "--encounter", "22326517", "--format", "json", timeout=1800).stdout)
    assert raw.foreign_drugs(draft) + raw.wrong_numbers(draft) + raw.unstated(draft) == []
    assert any(each["written_by"] == "model" for each in sentences(draft))
