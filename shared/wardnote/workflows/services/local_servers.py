"""Redis and MinIO as `wardnote up` runs them: on loopback, durable, with generated secrets."""

import base64
import random
import shutil
import socket
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wardnote.core.errors import InputError
from wardnote.core.storage.secrets import secret
from wardnote.core.storage.store import FolderStore

S3_ACCESS_KEY = "wardnote"

# Linux gives higher ports to outgoing connections, one of which could take a server's port while it restarts.
_PORTS = range(20_000, 32_000)
_given_ports: set[int] = set()

_INSTALL = {
    "redis-server": "`apt-get install redis-server`, or conda-forge's package redis-server",
    "minio": "conda-forge's package minio-server (`micromamba install -c conda-forge minio-server`)",
}


class Command(NamedTuple):
    arguments: list[str]
    environment: dict[str, str]


def redis_command(home: Path, port: int) -> Command:
    """To be run in a folder of its own. The password is in a file, because any user can read a command line."""
    configuration = f"""\
bind 127.0.0.1
port {port}
requirepass {secret(home, "redis-password")}
appendonly yes
appendfsync always
save ""
maxmemory-policy noeviction
"""
    FolderStore(home / "secrets").put("redis.conf", configuration.encode())
    return Command([_program("redis-server"), str(home.absolute() / "secrets" / "redis.conf")], {})


def minio_command(home: Path, port: int) -> Command:
    """To be run in a folder of its own."""
    key = base64.b64encode(bytes.fromhex(secret(home, "minio-encryption-key"))).decode()
    return Command(
        [_program("minio"), "server", "--quiet", "--address", f"127.0.0.1:{port}", "--certs-dir", "certs", "data"],
        {
            "MINIO_ROOT_USER": S3_ACCESS_KEY,
            "MINIO_ROOT_PASSWORD": secret(home, "minio-password"),
            "MINIO_KMS_SECRET_KEY": f"wardnote:{key}",
            "MINIO_KMS_AUTO_ENCRYPTION": "on",
            "MINIO_BROWSER": "off",
            "MINIO_UPDATE": "off",
            "MINIO_CALLHOME_ENABLE": "off",
        },
    )


def free_port(preferred: int | None = None, spoken_for: Collection[int] = ()) -> int:
    """Never the same port twice, because whoever got it first may not be listening yet."""
    for port in (preferred, *random.sample(_PORTS, 100)):
        if port and port not in _given_ports and port not in spoken_for:
            with suppress(OSError), socket.create_server(("127.0.0.1", port)):
                _given_ports.add(port)
                return port
    raise InputError("no free port on 127.0.0.1")


def _program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise InputError(f"{name} is not on PATH. Install it with {_INSTALL[name]}.")
    return str(Path(path).absolute())
