"""Objects in a MinIO bucket."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import urllib3
from minio import Minio
from minio.deleteobjects import DeleteObject
from minio.error import MinioException, S3Error

from wardnote.core.errors import InputError, UnavailableError
from wardnote.core.storage.store import Entry
from wardnote.core.tls import trusted_context

_REFUSALS = {"AccessDenied", "InvalidAccessKeyId", "SignatureDoesNotMatch"}


class RefusedError(UnavailableError):
    """A server refuses our password, or we refuse its certificate. Jobs wait for the fix; a new worker stops."""


class S3Store:
    def __init__(
        self, url: str, access_key: str, secret_key: str, bucket: str, region: str, ca_file: Path | None
    ) -> None:
        address = urlsplit(url)
        # The client's own defaults would wait for 25 minutes on a server that hangs, and a MinIO that is
        # starting asks for a minute's rest that it does not need.
        connections = urllib3.PoolManager(
            maxsize=32,
            timeout=urllib3.Timeout(connect=3, read=30),
            retries=urllib3.Retry(total=1, respect_retry_after_header=False),
            ssl_context=trusted_context(ca_file) if address.scheme == "https" else None,
        )
        try:
            self._client = Minio(
                address.netloc + address.path,
                access_key=access_key,
                secret_key=secret_key,
                secure=address.scheme == "https",
                region=region,
                http_client=connections,
            )
        except ValueError as error:
            raise InputError(f"bad setting s3_url: {error}") from None
        self._bucket = bucket

    def create_bucket(self) -> None:
        with _translated("BucketAlreadyOwnedByYou"):
            if not self._client.bucket_exists(self._bucket):
                self._client.make_bucket(self._bucket)

    def create(self, key: str, data: bytes) -> bool:
        with _translated("PreconditionFailed"):
            # The public `put_object` has no condition, and would overwrite.
            self._client._put_object(self._bucket, key, data, {"If-None-Match": "*"})
            return True
        return False

    def put(self, key: str, data: bytes) -> None:
        with _translated():
            self._client._put_object(self._bucket, key, data)

    def get(self, key: str) -> bytes | None:
        with _translated("NoSuchKey"):
            response = self._client.get_object(self._bucket, key)
            try:
                return response.read()
            finally:
                response.release_conn()
        return None

    def list(self, prefix: str) -> Iterator[Entry]:
        with _translated():
            for item in self._client.list_objects(self._bucket, prefix, recursive=True):
                if item.object_name and item.last_modified:
                    yield Entry(item.object_name, item.last_modified.timestamp())

    def delete(self, keys: Iterable[str]) -> None:
        with _translated():
            for refusal in self._client.remove_objects(self._bucket, [DeleteObject(key) for key in keys]):
                raise UnavailableError(f"the object store did not delete an object ({refusal.code})")


@contextmanager
def _translated(expected: str = "") -> Iterator[None]:
    """Swallows the expected answer. Any other fault is the store's, and no job is to be blamed for it."""
    try:
        yield
    except S3Error as error:
        if error.code in _REFUSALS:
            raise RefusedError(f"the object store refuses s3_access_key and s3_secret_key ({error.code})") from None
        if error.code != expected:
            raise UnavailableError(f"the object store answered {error.code}") from None
    except (MinioException, urllib3.exceptions.HTTPError) as error:
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise RefusedError("the object store's certificate is not trusted: see tls_ca_file") from None
        raise UnavailableError("the object store cannot be reached: start `wardnote up`, or see s3_url") from None
