"""`models pull` and `doctor`, and drafting afterwards with no network."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.models.small_models import SMALL_MODEL

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[2] / "examples" / "obstetric.csv"


def without_network(*arguments, env=None):
    command = [sys.executable, Path(__file__).with_name("no_network.py"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}), timeout=600)


def statuses(result):
    return {check["name"]: check["status"] for check in map(json.loads, result.stdout.splitlines())}


@pytest.mark.skipif(sys.platform != "linux", reason="needs seccomp")
def test_after_a_pull_a_stay_is_drafted_without_opening_a_socket(wardnote):
    assert without_network("-c", "import socket; socket.socket()").returncode == -signal.SIGSYS
    env = {"WARDNOTE_MODEL": SMALL_MODEL, "WARDNOTE_WRITER": "local"}
    pulled = wardnote("models", "pull", "--format", "json", env=env)
    assert statuses(pulled) == {"writer model": "ok", "tagger model": "ok", "verifier model": "ok"}

    doctor = without_network("-m", "wardnote.cli", "doctor", "--format", "json", env=env)
    drafted = without_network("-m", "wardnote.cli", "draft", EXAMPLE, "--format", "json", env=env)

    assert (doctor.returncode, statuses(doctor)["writer"]) == (0, "ok")
    assert drafted.returncode == 0, drafted.stderr
    provenance = json.loads(drafted.stdout)["provenance"]
    assert (provenance["writer"], provenance["model"]) == ("local", SMALL_MODEL)
    assert provenance["usage"]["generated_tokens"] > 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs seccomp")
def test_a_4_bit_model_loads_without_opening_a_socket(tiny_model):
    # On a CPU with bfloat16, bitsandbytes would ask the hub for a kernel.
    program = (
        "import pathlib, sys; from wardnote.models.transformers_writer import load_network;"
        "load_network(pathlib.Path(sys.argv[1]), four_bit=True)"
    )
    loaded = without_network("-c", program, tiny_model)
    assert loaded.returncode == 0, loaded.stderr


def test_onnx_runtime_is_loaded_with_its_telemetry_off(tmp_path):
    """With it on, loading it leaves a device id and a queue of events in the user's cache."""
    env = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "ORT_DISABLE_TELEMETRY": ""}
    assert without_network("-c", "import wardnote.models.onnx_runtime", env=env).returncode == 0
    assert not list(tmp_path.iterdir())


def test_doctor_names_each_fault_and_goes_on(wardnote, tmp_path):
    (tmp_path / "file").touch()
    result = wardnote("doctor", "--model", "example/absent", env={"WARDNOTE_HOME": str(tmp_path / "file"), "PATH": ""})

    lines = {tuple(line.split()[:2]): line for line in result.stdout.splitlines()}
    assert result.returncode == 1
    assert "example/absent: not downloaded; run `wardnote models pull`" in lines["failed", "writer"]
    assert {("failed", "home"), ("optional", "redis-server")} <= set(lines)
