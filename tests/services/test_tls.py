import subprocess
from contextlib import closing

import pytest

from tests.services.records import event_fields, write_stays
from tests.services.stack import Cluster, Servers, wait_until
from wardnote.core.pipeline.servers import open_redis, open_store, redis_errors
from wardnote.core.settings import load_settings
from wardnote.core.storage.s3 import RefusedError

pytestmark = pytest.mark.slow


def test_a_worker_reaches_both_servers_over_tls_and_checks_their_certificates(tmp_path):
    certificates = tmp_path / "minio" / "certs"
    certificates.mkdir(parents=True)
    certificate, key = certificates / "public.crt", certificates / "private.key"
    request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    source = write_stays(tmp_path / "stays.csv", 1)
    with (
        closing(Servers(tmp_path, tls=(certificate, key))) as servers,
        closing(Cluster(servers, tmp_path, sources={"ehr": [str(source)]})) as cluster,
    ):
        cluster.start("ingestion")
        cluster.ledger.redis.xadd("wardnote:events", event_fields())
        wait_until(lambda: cluster.pipeline.status().services["span-tagging"].queued)

        untrusting = load_settings(**cluster.settings | {"tls_ca_file": None})
        with pytest.raises(RefusedError, match="certificate"):
            open_store(untrusting)
        with pytest.raises(RefusedError, match="certificate"), redis_errors():
            open_redis(untrusting).ping()
