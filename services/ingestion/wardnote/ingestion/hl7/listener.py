"""The MLLP listener. A message is acknowledged only once it is stored."""

import asyncio
import socket
import ssl
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from ipaddress import IPv6Address, ip_address
from typing import TYPE_CHECKING

import structlog

from wardnote.core.errors import InputError, cause_of
from wardnote.core.settings import Settings
from wardnote.ingestion.hl7.acknowledgement import Verdict, acknowledgement
from wardnote.ingestion.hl7.message import split_messages
from wardnote.ingestion.hl7.stored import store

if TYPE_CHECKING:
    from wardnote.core.pipeline.client import Pipeline

MAX_CONNECTIONS = 256
FRAME_SECONDS = 120  # for one message to arrive or its reply to leave; between messages a connection may idle
_START, _END = b"\x0b", b"\x1c"
_STORING_THREADS = 16

_log = structlog.get_logger()


async def serve(pipeline: "Pipeline", settings: Settings) -> None:
    """Runs until it is cancelled."""
    listener = Listener(partial(store, pipeline=pipeline, settings=settings), settings)
    server = await listener.start()
    try:
        await asyncio.Future()
    finally:
        server.close()
        listener.close()


class Listener:
    def __init__(self, keep: Callable[[bytes], None], settings: Settings) -> None:
        """`keep` makes one message durable, or raises."""
        self._keep, self._settings = keep, settings
        self._limit = int(settings.mllp_max_message_mb * 2**20)
        self._threads = ThreadPoolExecutor(_STORING_THREADS)
        self._connections: set[asyncio.StreamWriter] = set()

    async def start(self) -> asyncio.Server:
        settings, tls = self._settings, _tls(self._settings)
        where = f"{settings.mllp_host}:{settings.mllp_port}"
        try:
            found = socket.getaddrinfo(settings.mllp_host, settings.mllp_port, flags=socket.AI_PASSIVE)
            if not (tls or settings.mllp_allow or all(ip_address(entry[4][0]).is_loopback for entry in found)):
                raise InputError(f"MLLP on {where} would be open to anyone: set mllp_tls_cert or mllp_allow")
            return await asyncio.start_server(self._converse, settings.mllp_host, settings.mllp_port, ssl=tls)
        except OSError as error:
            raise InputError(f"cannot listen for MLLP on {where}: {error.strerror} (see mllp_port)") from None

    def close(self) -> None:
        for writer in self._connections:
            writer.close()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _admits(self, peer: str) -> bool:
        address = ip_address(peer)
        address = (address.ipv4_mapped if isinstance(address, IPv6Address) else None) or address
        allowed = self._settings.mllp_allow
        return len(self._connections) < MAX_CONNECTIONS and (not allowed or any(address in net for net in allowed))

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            peer = (writer.get_extra_info("peername") or ("",))[0]
            if not peer or not self._admits(peer):
                _log.warning("mllp_connection_refused", peer=peer)
                return
            self._connections.add(writer)
            writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            with suppress(OSError, asyncio.CancelledError):  # the sender went away, or we are stopping
                await self._answer_frames(reader, writer)
        finally:
            self._connections.discard(writer)
            writer.close()

    async def _answer_frames(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop, pending = asyncio.get_running_loop(), b""
        while True:
            while not (pending := pending.lstrip(b"\r\n\x00 ")):
                if not (pending := await reader.read(2**16)):
                    return
            if not pending.startswith(_START):
                writer.write(_framed(_refusal(pending, Verdict.ERROR, "the message is not in an MLLP frame")))
                return
            blocks, size = [pending[1:]], len(pending)
            async with asyncio.timeout(FRAME_SECONDS):
                while _END not in blocks[-1]:
                    if not (block := await reader.read(2**18)):
                        return
                    # Past the limit the rest is only drained, so that the sender gets to read the refusal.
                    blocks[len(blocks) if size <= self._limit else 1 :] = [block]
                    size += len(block)
            frame, _, pending = b"".join(blocks).partition(_END)
            if size - len(pending) > self._limit + len(_START + _END):
                cause = f"the message is larger than {self._settings.mllp_max_message_mb:g} MB (mllp_max_message_mb)"
                writer.write(_framed(_refusal(frame, Verdict.ERROR, cause)))
            else:
                writer.write(await loop.run_in_executor(self._threads, self._replies, frame))
            if writer.transport.get_write_buffer_size():
                await asyncio.wait_for(writer.drain(), FRAME_SECONDS)

    def _replies(self, frame: bytes) -> bytes:
        messages = [data for _, data in split_messages(frame)] or [frame]
        return b"".join(_framed(self._reply(data)) for data in messages)

    def _reply(self, data: bytes) -> bytes:
        try:
            self._keep(data)
        except InputError as error:
            return _refusal(data, Verdict.ERROR, str(error))
        except Exception as error:
            return _refusal(data, Verdict.REJECTED, f"not stored, send it again: {cause_of(error)}")
        return acknowledgement(data, Verdict.ACCEPTED)


def _refusal(data: bytes, verdict: Verdict, cause: str) -> bytes:
    _log.warning("mllp_message_refused", verdict=verdict.value, cause=cause)
    return acknowledgement(data, verdict, cause)


def _framed(data: bytes) -> bytes:
    return _START + data + _END + b"\r"


def _tls(settings: Settings) -> ssl.SSLContext | None:
    if not settings.mllp_tls_cert:
        if settings.mllp_tls_key or settings.mllp_tls_client_ca:
            raise InputError("mllp_tls_key and mllp_tls_client_ca need mllp_tls_cert")
        return None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(settings.mllp_tls_cert, settings.mllp_tls_key, password=b"")
        if settings.mllp_tls_client_ca:
            context.load_verify_locations(settings.mllp_tls_client_ca)
            context.verify_mode = ssl.CERT_REQUIRED
    except OSError as error:
        raise InputError(f"the mllp_tls_* files cannot be loaded: {error.strerror}") from None
    return context
