"""The listener is spoken to with python-hl7's client and with bare sockets, never with our own code."""

import asyncio
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import hl7
import pytest
from hl7.client import MLLPClient

from tests.fhir.fake_server import fhir_server, troubles
from tests.fhir.test_files import EXAMPLE
from tests.fhir.test_notifications import notification
from tests.hl7.messages import admit, discharge, message, note, potassium
from tests.services.stack import wait_until, wardnote_up
from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.settings import load_settings
from wardnote.ingestion.hl7.listener import Listener

pytestmark = pytest.mark.slow


@contextmanager
def listening(keep, **settings):
    loop, listener = asyncio.new_event_loop(), Listener(keep, load_settings(mllp_port=0, **settings))
    server = loop.run_until_complete(listener.start())
    (thread := threading.Thread(target=loop.run_forever)).start()

    async def stop():
        server.close()
        listener.close()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    try:
        yield server.sockets[0].getsockname()
    finally:
        asyncio.run_coroutine_threadsafe(stop(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def framed(text):
    return b"\x0b" + text.encode() + b"\x1c\r"


def verdict(reply):
    return [str(field) for field in hl7.parse(reply.strip(b"\x0b\x1c\r").decode()).segment("MSA")[1:]]


def test_the_acknowledgement_waits_for_the_store():
    entered, release = threading.Event(), threading.Event()
    with listening(lambda _: (entered.set(), release.wait())) as address, socket.create_connection(address) as sender:
        sender.sendall(framed(admit(control="42")))
        entered.wait()
        with pytest.raises(BlockingIOError):
            sender.recv(1, socket.MSG_DONTWAIT)
        release.set()
        assert verdict(sender.recv(4096)) == ["AA", "42"]


@pytest.mark.parametrize(
    ("error", "code"), [(UnavailableError("down"), "AR"), (InputError("bad"), "AE"), (KeyError("P1"), "AR")]
)
def test_what_was_not_stored_is_not_accepted(error, code):
    def keep(_):
        raise error

    with listening(keep) as address, MLLPClient(*address) as sender:
        answer = verdict(sender.send_message(admit()))
    assert answer[0] == code and "P1" not in answer[2]


def test_frames_may_be_split_joined_or_too_large():
    kept, messages = [], [admit(), admit() + "NTE|" + "x" * 500_000, discharge()]
    stream = b"".join(map(framed, messages))
    with listening(kept.append, mllp_max_message_mb=0.01) as address, socket.create_connection(address) as sender:
        for part in (stream[:1], stream[1:50], stream[50:-1], stream[-1:]):
            sender.sendall(part)
        sender.shutdown(socket.SHUT_WR)
        replies = sender.makefile("rb").read().split(b"\x1c\r")[:-1]
    assert [verdict(reply)[0] for reply in replies] == ["AA", "AE", "AA"]
    assert kept == [text.rstrip().encode() for text in messages[::2]]


def test_what_is_not_mllp_is_refused():
    with listening(pytest.fail) as address, socket.create_connection(address) as sender:
        sender.sendall(b"POST / HTTP/1.1\r\n\r\n" + framed(admit()))
        assert "MLLP frame" in verdict(sender.recv(4096))[2]


def test_an_open_port_needs_tls_or_an_allow_list():
    with pytest.raises(InputError, match="mllp_allow"):
        asyncio.run(Listener(pytest.fail, load_settings(mllp_host="0.0.0.0", mllp_port=0)).start())
    with listening(pytest.fail, mllp_allow=["10.0.0.0/8"]) as address, socket.create_connection(address) as sender:
        assert sender.recv(1) == b""
    with listening(len, mllp_allow=["127.0.0.1"]) as address, MLLPClient(*address) as sender:
        assert verdict(sender.send_message(admit()))[0] == "AA"


def test_tls_with_client_certificates(tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    options += " -addext subjectAltName=DNS:localhost"
    subprocess.run(["openssl", *options.split(), "-out", cert, "-keyout", key], check=True, capture_output=True)
    context = ssl.create_default_context(cafile=cert)

    def send(address):
        try:
            with context.wrap_socket(socket.create_connection(address), server_hostname="localhost") as sender:
                sender.sendall(framed(admit()))
                return sender.recv(4096)
        except OSError:
            return b""

    with listening(len, mllp_tls_cert=cert, mllp_tls_key=key, mllp_tls_client_ca=cert) as address:
        assert send(address) == b""
        context.load_cert_chain(cert, key)
        assert verdict(send(address))[0] == "AA"


@pytest.fixture(scope="module")
def up(tmp_path_factory):
    with (
        fhir_server([entry["resource"] for entry in EXAMPLE["entry"]], fault=troubles) as server,
        wardnote_up(tmp_path_factory.mktemp("up"), sources={"ehr": [server.url]}) as running,
    ):
        yield running


def send(up, *messages):
    with MLLPClient("127.0.0.1", up.mllp_port) as sender:
        return [verdict(sender.send_message(text))[0] for text in messages]


def test_an_admission_results_and_a_discharge_give_a_draft(up):
    feed = (Path(__file__).parents[2] / "examples/interfaces/stay.hl7").read_text().replace("\n", "\r").split("\r\r")
    assert set(send(up, *feed)) == {"AA"}
    draft = up.wait_for_draft("V100").draft
    assert draft.outcome == "home" and "Escherichia coli" in draft.sections.hospital_course.text
    assert "blood culture" in draft.pending_results[0].text.lower()
    assert "SYN-100" not in up.output() and "V100" not in up.output()


def test_a_notification_gives_a_draft_from_a_troubled_server(up):
    assert up.post("/fhir/ehr/notifications", json=notification("Encounter/stay-1")).is_success
    draft = up.wait_for_draft("stay-1").draft
    assert "15.8" in draft.sections.hospital_course.text and "Amoxicillin" in draft.sections.discharge_instructions.text


def test_early_drafts_late_corrections_merges_and_cancellations(up):
    def state(visit):
        return up.pipeline.ledger.stay(up.pipeline.archive.stay_key(visit))

    def values():
        return [event.value for event in up.wait_for_draft("V1").log.events if event.kind == "lab"]

    clinic = [admit(visit="C1", pv1={2: "O"}), discharge(visit="C1", pv1={2: "O"})]
    ours = note("T02", "202603050900", "N1", "Ours.", sender="WARDNOTE")
    early = [admit(), potassium("202603020700", "6.1"), ours, message("ADT^A16", "202603050800")]
    assert send(up, *clinic, "MSH|^~\\&|A|B|||2026||ADT^A01|1|P|2.5", *early) == [
        "AA",
        "AA",
        "AE",
        "AA",
        "AA",
        "AA",
        "AA",
    ]
    assert up.wait_for_draft("V1").draft.outcome == "in_hospital"
    assert len(up.pipeline.archive.messages("V1")) == 3
    send(up, discharge())
    wait_until(lambda: up.wait_for_draft("V1").draft.outcome == "home")
    correction = potassium("202603060700", "4.1", "C", visit="", patient="P9")
    send(up, correction, message("ADT^A40", "202603060800", "MRG|P1^^^GENERAL^MR", patient="P9"))
    wait_until(lambda: values() == [4.1])
    send(up, message("ADT^A13", "202603060900", patient="P9"))
    wait_until(lambda: state("V1").stale)
    assert not state("C1").current
