"""FHIR bulk files against `json.loads`, their memory as the export grows, and durable MLLP against a bare loop.

`python -m benchmarks.bench_interfaces [ndjson] [memory] [mllp]`; MLLP needs redis-server and minio on PATH.
"""

import asyncio
import gzip
import io
import json
import multiprocessing
import re
import socket
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from uuid import uuid4

from benchmarks.measure import DATA, best_seconds, report
from wardnote.core.log import Log
from wardnote.core.settings import load_settings
from wardnote.ingestion.sources import read_logs

MIMIC_ON_FHIR, SYNTHEA = DATA / "mimic-iv-fhir-demo-2.1.0" / "fhir", DATA / "synthea-bulk-fhir-10"
CONNECTIONS, MESSAGES = 8, 800

_PEAK = """
import re, sys
from pathlib import Path
from wardnote.core.settings import load_settings
from wardnote.ingestion.sources import read_logs
stays = sum(1 for _ in read_logs([Path(sys.argv[1])], [], load_settings()))
print(stays, re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


def compare_with_json(title, folder, opener):
    def parse():
        for file in folder.glob("*.ndjson*"):
            with opener(file, "rb") as lines:
                for line in lines:
                    json.loads(line)

    def read():
        assert all(isinstance(log, Log) for log in read_logs([folder], [], load_settings()))

    ours, peer = best_seconds(read, parse)
    report(f"{title}: NDJSON to logs, against json.loads", f"{ours:.2f} s", f"{peer:.2f} s", ours / peer, at_most=3)


def ndjson(scratch):
    for title, folder in (("MIMIC-IV on FHIR", MIMIC_ON_FHIR), ("Synthea", SYNTHEA)):
        compare_with_json(f"{title}, gzipped as published", folder, gzip.open)
    for file in MIMIC_ON_FHIR.glob("*.gz"):
        (scratch / file.stem).write_bytes(gzip.decompress(file.read_bytes()))
    compare_with_json("MIMIC-IV on FHIR, unpacked", scratch, open)


def memory(scratch):
    """The larger export is the smaller one's patients many times over, each time under new ids."""
    texts = {file.stem: gzip.decompress(file.read_bytes()) for file in SYNTHEA.glob("[A-Z]*.gz")}
    peaks, written = [], 0
    for copies in (4, 32):
        for name, text in texts.items():
            with (scratch / name).open("ab") as file:
                for copy in range(written, copies):
                    file.write(re.sub(rb"-[0-9a-f]{4}(?=-[0-9a-f]{12})", b"-%04x" % copy, text))
        written = copies
        output = subprocess.run([sys.executable, "-c", _PEAK, scratch], capture_output=True, check=True).stdout
        stays, kilobytes = map(int, output.split())
        assert stays == 49 * copies
        peaks.append((kilobytes / 1024, sum(map(len, texts.values())) * copies / 2**20))
    (small, small_size), (large, large_size) = peaks
    title = f"Peak memory for {large_size:.0f} MB of NDJSON, against {small_size:.0f} MB"
    report(title, f"{large:.0f} MB", f"{small:.0f} MB", large / small, at_most=1.1)


def _our_listener(settings):
    from wardnote.core.pipeline.client import Pipeline
    from wardnote.ingestion.hl7.listener import serve

    asyncio.run(serve(Pipeline(load_settings(**settings)), load_settings(**settings)))


def _bare_listener(settings):
    """Parse, PUT, XADD and acknowledge, a thread for each connection, with nothing else."""
    import hl7
    import minio
    import redis

    address = settings["s3_url"].removeprefix("http://")
    store = minio.Minio(
        address, access_key=settings["s3_access_key"], secret_key=settings["s3_secret_key"], secure=False
    )
    store.make_bucket("bare")
    stream = redis.Redis.from_url(settings["redis_url"])

    def converse(connection):
        data = b""
        while block := connection.recv(2**16):
            if (data := data + block).endswith(b"\x1c\r"):
                message, key = hl7.parse(data[1:-2]), uuid4().hex
                store.put_object("bare", key, io.BytesIO(data), len(data))
                stream.xadd("bare", {"key": key})
                connection.sendall(f"\x0bMSH|^~\\&|\rMSA|AA|{message.segment('MSH')[10]}\r\x1c\r".encode())
                data = b""

    with socket.create_server(("127.0.0.1", settings["mllp_port"])) as server, ThreadPoolExecutor(16) as threads:
        while True:
            threads.submit(converse, server.accept()[0])


def mllp(scratch):
    from tests.services.stack import Servers, wait_until
    from wardnote.workflows.services.local_servers import free_port

    feed = (DATA / "hl7v2-simhospital" / "messages.out").read_bytes().split(b"\n\n")[:MESSAGES]
    serial = count()

    def send(port, messages):
        with socket.create_connection(("127.0.0.1", port)) as connection:
            for message in messages:
                # A message that was seen before would not be written again.
                connection.sendall(b"\x0b%s\rZBM|%d\r\x1c\r" % (message.strip(), next(serial)))
                assert b"MSA|AA" in connection.recv(4096)

    def sender(port):
        def run():
            with ThreadPoolExecutor(CONNECTIONS) as threads:
                list(threads.map(send, [port] * CONNECTIONS, [feed[at::CONNECTIONS] for at in range(CONNECTIONS)]))

        return run

    def listens(port):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    servers, ports, listeners = Servers(scratch), (free_port(), free_port()), []
    try:
        for target, port in zip((_our_listener, _bare_listener), ports, strict=True):
            settings = servers.settings | {"home": scratch, "mllp_port": port}
            listeners.append(multiprocessing.get_context("spawn").Process(target=target, args=[settings]))
            listeners[-1].start()
        wait_until(lambda: all(map(listens, ports)))
        ours, peer = (MESSAGES / seconds for seconds in best_seconds(*map(sender, ports)))
    finally:
        for listener in listeners:
            listener.kill()
        servers.close()
    title = f"Durable MLLP on {CONNECTIONS} connections, against a bare parse, PUT and XADD loop"
    report(title, f"{ours:.0f} messages/s", f"{peer:.0f} messages/s", ours / peer, at_least=0.7)


if __name__ == "__main__":
    for part in (ndjson, memory, mllp):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as folder:
                part(Path(folder))
