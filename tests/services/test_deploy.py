"""The deployment files, as far as they can be checked without a container engine."""

import json
import os
import re
import subprocess
import sys

import kubernetes_validate
import pytest
import yaml
from prometheus_client import generate_latest

from tests.services.records import event
from tests.services.stack import ROOT, WARDNOTE, wait_until
from wardnote.cli.operations import Service
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.ledger import STAGES
from wardnote.core.settings import Settings, load_settings
from wardnote.workflows.services.local_servers import free_port
from wardnote.workflows.services.metrics import LedgerMetrics

DEPLOY = ROOT / "deploy"
SETTINGS = {f"WARDNOTE_{name.upper()}" for name in (*Settings.model_fields, "config")}


def compose_config(secrets):
    command = ["docker-compose", "--env-file", secrets, "--profile", "gpu", "config", "--format", "json"]
    environment = {name: value for name, value in os.environ.items() if name in ("PATH", "HOME")}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    secrets = tmp_path_factory.mktemp("compose") / "env"
    subprocess.run([DEPLOY / "new-secrets.sh", secrets], check=True)
    assert subprocess.run([DEPLOY / "new-secrets.sh", secrets], capture_output=True).returncode  # never replaced
    result = compose_config(secrets)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def manifests():
    folder = DEPLOY / "kubernetes"
    names = yaml.safe_load((folder / "kustomization.yaml").read_text())["resources"]
    documents = [yaml.safe_load((folder / name).read_text()) for name in names]
    return [item for document in documents for item in document.get("items", [document])]


def test_the_light_image_has_the_servers_and_no_torch():
    command = [sys.executable, DEPLOY / "light_requirements.py", ROOT / "pyproject.toml"]
    names = set(re.findall(r"^[\w-]+", subprocess.check_output(command, text=True), re.MULTILINE))
    assert {"celery", "polars"} <= names and not {"torch", "transformers", "peft", "accelerate"} & names


def test_compose_has_no_default_password():
    result = compose_config(os.devnull)
    assert result.returncode != 0 and "new-secrets.sh" in result.stderr


def test_compose_runs_every_service_with_a_health_check_and_publishes_on_loopback_only(compose):
    services = compose["services"].values()
    assert {service["command"][1] for service in services if service["command"][0] == "worker"} == set(Service)
    assert all(service["healthcheck"]["test"] for service in services)
    assert {port["host_ip"] for service in services for port in service.get("ports", ())} == {"127.0.0.1"}
    assert {name for service in services for name in service["environment"] if "WARDNOTE" in name} <= SETTINGS


@pytest.mark.slow
def test_the_commands_of_compose_work_as_processes_and_encrypt(compose, tmp_path):
    """Only addresses and folders are changed."""
    services, ports = compose["services"], {name: free_port() for name in ("redis", "minio", "worker", "mllp")}
    (tmp_path / "redis.conf").write_text(
        compose["configs"]["redis"]["content"] + f"bind 127.0.0.1\nport {ports['redis']}\n"
    )
    changes = {
        "/etc/redis.conf": "redis.conf",
        "/etc/wardnote.toml": compose["configs"]["settings"]["file"],
        "/data": "data",
        "redis:6379": f"127.0.0.1:{ports['redis']}",
        "127.0.0.1:9000": f"127.0.0.1:{ports['minio']}",
        "minio:9000": f"127.0.0.1:{ports['minio']}",
        ":9000": f"127.0.0.1:{ports['minio']}",
        "0.0.0.0": "127.0.0.1",
        "8081": str(ports["worker"]),
    }

    def here(text):
        return re.sub("|".join(f"(?<!\\w){re.escape(old)}(?!\\w)" for old in changes), lambda m: changes[m[0]], text)

    def environment(name):
        own = {key: here(value) for key, value in services[name]["environment"].items()}
        return os.environ | own | {"WARDNOTE_HOME": str(tmp_path), "WARDNOTE_MLLP_PORT": str(ports["mllp"])}

    processes = [
        subprocess.Popen([*program, *map(here, services[name]["command"])], env=environment(name), cwd=tmp_path)
        for name, program in (("redis", []), ("minio", ["minio"]), ("mllp", [WARDNOTE]))
    ]
    try:
        env = environment("mllp")
        check = [sys.executable, *services["mllp"]["healthcheck"]["test"][2:]]
        wait_until(lambda: subprocess.run(check, env=env | {"no_proxy": "*"}, capture_output=True).returncode == 0)
        servers = ("redis_url", "s3_url", "s3_access_key", "s3_secret_key")
        pipeline = Pipeline(load_settings(**{name: env[f"WARDNOTE_{name.upper()}"] for name in servers}))
        pipeline.accept(event(source="hl7", encounter_id="Zyxomarker"))
        stored = [path.read_bytes() for path in (tmp_path / "data" / "wardnote" / "stays").rglob("xl.meta")]
        assert stored and not any(b"Zyxomarker" in data for data in stored)
        assert processes[-1].poll() is None
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_the_manifests_fit_the_kubernetes_schema(manifests):
    for manifest in manifests:
        if not manifest["apiVersion"].startswith("keda.sh"):
            kubernetes_validate.validate(manifest, "1.33", strict=True)


def test_the_manifests_run_every_service_with_real_settings_and_secrets(manifests):
    pods = [manifest["spec"]["template"]["spec"] for manifest in manifests if manifest["kind"] == "Deployment"]
    assert sorted(pod["containers"][0]["args"][1] for pod in pods) == sorted(Service)
    assert all(pod["securityContext"]["runAsNonRoot"] for pod in pods)
    text = json.dumps(manifests)
    assert set(re.findall(r"WARDNOTE_\w+", text)) <= SETTINGS
    generated = set(re.findall(r"^(\w+)=", (DEPLOY / "new-secrets.sh").read_text(), re.MULTILINE))
    assert set(re.findall(r'"wardnote", "key": "(\w+)"', text)) == generated


@pytest.mark.slow
def test_keda_watches_the_keys_that_hold_the_queues(manifests, cluster):
    scalers = {
        item["spec"]["scaleTargetRef"]["name"]: item["spec"] for item in manifests if item["kind"] == "ScaledObject"
    }
    cluster.pipeline.accept(event())
    for stage in STAGES:
        assert cluster.ledger.redis.zcard(scalers[stage]["triggers"][0]["metadata"]["listName"]) == 1
        cluster.work(stage)


@pytest.mark.slow
def test_the_alerts_use_metrics_that_exist(cluster):
    exported = set(re.findall(r"^wardnote_\w+", generate_latest(LedgerMetrics(cluster.ledger)).decode(), re.MULTILINE))
    rules = yaml.safe_load((DEPLOY / "alerts.yaml").read_text())["groups"][0]["rules"]
    used = {name for rule in rules for name in re.findall(r"wardnote_\w+", rule["expr"])}
    assert used and used <= exported
