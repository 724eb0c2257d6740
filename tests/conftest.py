import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

ROOT = Path(__file__).parent.parent

# Tests hold whole data sets, which the collector would otherwise walk again and again as they grow.
gc.set_threshold(50_000, 20, 100)

hypothesis_settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
hypothesis_settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def private_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WARDNOTE_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("WARDNOTE_CONFIG", raising=False)
        yield


@pytest.fixture(scope="session")
def data():
    """The folder of public test data."""
    folder = Path(os.environ.get("WARDNOTE_TEST_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no public test data: set WARDNOTE_TEST_DATA")
    return folder


@pytest.fixture(scope="session")
def mimic(data):
    return [data / "mimic-iv-demo-2.2", data / "mimic-iv-ed-demo-2.2"]


@pytest.fixture(scope="session")
def wardnote():
    """Runs the command as a user would."""

    def run(*arguments, env=None, timeout=600):
        command = [Path(sys.executable).with_name("wardnote"), *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}), timeout=timeout)

    return run
