import re
import stat
import sys
import tomllib

import pytest
from typer.testing import CliRunner

from tests.conftest import ROOT
from wardnote.cli.main import app, main
from wardnote.cli.output import stay_file
from wardnote.core import extras
from wardnote.core.errors import InputError, cause_of

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def test_the_version_is_the_projects():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"wardnote {PROJECT['version']}\n"


def test_a_new_output_folder_is_for_its_owner_only(tmp_path):
    assert stat.S_IMODE(stay_file(tmp_path / "drafts", "1", ".json").parent.stat().st_mode) == 0o700


def test_a_file_that_cannot_be_written_is_named_with_the_cause(tmp_path, monkeypatch, capsys):
    (taken := tmp_path / "taken").touch()
    monkeypatch.delenv("WARDNOTE_TRACEBACK", raising=False)
    monkeypatch.setattr(sys, "argv", ["wardnote", "diary", str(ROOT / "examples/medical.csv"), "--out", str(taken)])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert capsys.readouterr().err == f"wardnote: {taken}: File exists\n"


@pytest.mark.parametrize("extra", extras.EXTRAS)
def test_the_extras_are_those_of_the_project(extra):
    names = [re.match(r"[\w-]+", line)[0].replace("-", "_") for line in PROJECT["optional-dependencies"][extra]]
    assert list(extras.EXTRAS[extra]) == names


def test_a_missing_package_is_named_with_its_extra():
    assert cause_of(ModuleNotFoundError(name="matplotlib.figure")).endswith("pip install 'wardnote[training]'")
    assert cause_of(ModuleNotFoundError(name="psycopg")).endswith("pip install 'wardnote[server]'")
    assert cause_of(ModuleNotFoundError(name="torch")) == "the package torch is not installed"


def test_the_services_refuse_to_start_without_their_extra(monkeypatch):
    assert all(map(extras.is_installed, extras.EXTRAS))
    monkeypatch.setitem(sys.modules, "prometheus_client", None)
    with pytest.raises(InputError, match=r"wardnote\[server\]"):
        CliRunner().invoke(app, ["status"], catch_exceptions=False)
