"""How to reach Redis and the object store."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry
from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

from wardnote.core.artifact import Artifact, decode, encode
from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.settings import Settings
from wardnote.core.storage.s3 import RefusedError, S3Store
from wardnote.core.storage.store import FolderStore

_FILE = "servers.json"


class Servers(Artifact, frozen=True, kw_only=True):
    redis_url: str = ""
    s3_url: str = ""
    s3_access_key: str = ""
    s3_secret_key: str = ""


def remembered_servers(home: Path) -> Servers:
    """What `wardnote up` last started."""
    path = home / "secrets" / _FILE
    return decode(path.read_bytes(), Servers) if path.exists() else Servers()


def remember_servers(home: Path, servers: Servers) -> None:
    FolderStore(home / "secrets").put(_FILE, encode(servers))


def redis_url(settings: Settings) -> str:
    """An address that redis-py, Celery and FastStream all read alike."""
    url = settings.redis_url or remembered_servers(settings.home).redis_url
    if not url:
        raise InputError("no Redis: start `wardnote up`, or set WARDNOTE_REDIS_URL")
    if url.startswith("redis://"):
        return url
    # Left to itself, Celery accepts any certificate.
    options = {"ssl_cert_reqs": "required"} | ({"ssl_ca_certs": settings.tls_ca_file} if settings.tls_ca_file else {})
    return f"{url}{'&' if '?' in url else '?'}{urlencode(options)}"


def open_redis(settings: Settings) -> redis.Redis:
    try:
        return redis.Redis.from_url(
            redis_url(settings),
            decode_responses=True,
            socket_timeout=10,
            socket_connect_timeout=3,
            retry=Retry(NoBackoff(), 1),
        )
    except ValueError:
        raise InputError("bad setting redis_url: expected redis://:PASSWORD@HOST:PORT/0, percent-encoded") from None


def open_store(settings: Settings) -> S3Store:
    if settings.s3_url:
        if not (settings.s3_access_key and settings.s3_secret_key):
            raise InputError("WARDNOTE_S3_URL needs WARDNOTE_S3_ACCESS_KEY and WARDNOTE_S3_SECRET_KEY")
        address = (settings.s3_url, settings.s3_access_key, settings.s3_secret_key.get_secret_value())
    elif (local := remembered_servers(settings.home)).s3_url:
        address = (local.s3_url, local.s3_access_key, local.s3_secret_key)
    else:
        raise InputError("no object store: start `wardnote up`, or set WARDNOTE_S3_URL")
    store = S3Store(*address, settings.s3_bucket, settings.s3_region, settings.tls_ca_file)
    store.create_bucket()
    return store


def patiently(seconds: float) -> Retrying:
    """Tries again for so long, to outlast a restart of Redis or of the object store."""
    return Retrying(
        retry=retry_if_exception_type(UnavailableError),
        stop=stop_after_delay(seconds),
        wait=wait_fixed(0.5),
        reraise=True,
    )


@contextmanager
def redis_errors() -> Iterator[None]:
    try:
        yield
    except redis.AuthenticationError:
        raise RefusedError("Redis refuses the password in redis_url") from None
    except redis.ResponseError as error:
        if "NOLEDGER" in str(error):
            raise UnavailableError("Redis has lost the job ledger; a worker is rebuilding it") from None
        raise UnavailableError(f"Redis refuses the work; it may be out of memory ({type(error).__name__})") from None
    except redis.RedisError as error:
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise RefusedError("Redis's certificate is not trusted: see tls_ca_file") from None
        raise UnavailableError("Redis cannot be reached: start `wardnote up`, or see redis_url") from None
