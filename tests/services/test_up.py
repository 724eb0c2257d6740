import json
import os
import re
import resource
import signal
from pathlib import Path

import httpx
import pytest

from tests.services.records import event_fields
from tests.services.stack import wait_until, wardnote_up


def children(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


@pytest.mark.slow
def test_up_runs_everything_restarts_what_dies_and_stops_cleanly(tmp_path, source, wardnote):
    with wardnote_up(tmp_path / "home", sources={"ehr": [str(source)]}) as up:
        assert "already running" in wardnote("up", env=up.env).stderr
        [scoring] = [pid for pid in children(up.process) if b"scoring" in Path(f"/proc/{pid}/cmdline").read_bytes()]
        os.kill(int(scoring), signal.SIGKILL)

        assert httpx.post(f"{up.url}/events", json=event_fields(), trust_env=False).status_code == 401
        assert up.post("/events", json=event_fields()).status_code == 202
        revision = up.wait_for_draft("S0")
        wait_until(lambda: up.pipeline.ledger.counters().get(("jobs", "review")))
        checked = up.pipeline.verify(revision.stay, revision.number, "He was given warfarin.", timeout=120)
        assert checked.sentences[0].verdict == "unsupported"
        assert not list(up.pipeline.archive.store.list(f"stays/{revision.stay}/checks/"))
        status = wardnote("status", "--format", "json", env={"WARDNOTE_HOME": str(up.home)})
        assert json.loads(status.stdout)["done"] == 1
        started = children(up.process)
        assert len(started) == 9
        workers = [pid for pid in started if b"wardnote.cli" in Path(f"/proc/{pid}/cmdline").read_bytes()]
        assert [resource.prlimit(int(pid), resource.RLIMIT_CORE) for pid in workers] == [(0, 0)] * 7
        # With the record writer and no notes, every service must do with what the light image has.
        assert not [pid for pid in started if re.search("libtorch|onnx", Path(f"/proc/{pid}/maps").read_text())]
    assert up.process.returncode == 0
    assert not [pid for pid in started if Path(f"/proc/{pid}").exists()]
    secrets = [path.read_text() for path in (up.home / "secrets").glob("*-*") if path.name != "first-password"]
    assert len(secrets) >= 5 and not [secret for secret in secrets if secret in up.output()]


def test_up_says_how_to_install_a_missing_program(wardnote, tmp_path):
    result = wardnote("up", env={"PATH": str(tmp_path), "WARDNOTE_HOME": str(tmp_path)})
    assert result.returncode == 2
    assert "redis-server is not on PATH" in result.stderr and "apt-get install" in result.stderr
