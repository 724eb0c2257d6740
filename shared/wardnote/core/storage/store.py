"""A place for objects, and its simplest form: a folder."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Protocol


class Entry(NamedTuple):
    key: str
    modified: float  # seconds since the epoch


class Store(Protocol):
    """Every write is whole and durable when it returns."""

    def create(self, key: str, data: bytes) -> bool:
        """Writes unless the key exists, and says whether it did. Of several writers, one wins."""
        ...

    def put(self, key: str, data: bytes) -> None: ...

    def get(self, key: str) -> bytes | None: ...

    def list(self, prefix: str) -> Iterator[Entry]:
        """Every object under a prefix that ends in a slash, in the order of their keys."""
        ...

    def delete(self, keys: Iterable[str]) -> None: ...


class FolderStore:
    """Files that only their owner can read."""

    def __init__(self, root: Path) -> None:
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.root = root

    def create(self, key: str, data: bytes) -> bool:
        with self._written(key, data) as temporary:
            try:
                (self.root / key).hardlink_to(temporary)
            except FileExistsError:
                return False
        return True

    def put(self, key: str, data: bytes) -> None:
        with self._written(key, data) as temporary:
            temporary.replace(self.root / key)

    def get(self, key: str) -> bytes | None:
        try:
            return (self.root / key).read_bytes()
        except FileNotFoundError:
            return None

    def list(self, prefix: str) -> Iterator[Entry]:
        files = (path for path in (self.root / prefix).rglob("[!.]*") if path.is_file())
        return iter(sorted(Entry(path.relative_to(self.root).as_posix(), path.stat().st_mtime) for path in files))

    def delete(self, keys: Iterable[str]) -> None:
        for key in keys:
            (self.root / key).unlink(missing_ok=True)

    @contextmanager
    def _written(self, key: str, data: bytes) -> Iterator[Path]:
        folder = (self.root / key).parent
        folder.mkdir(parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(prefix=".", dir=folder)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(descriptor)
            yield Path(name)
        finally:
            Path(name).unlink(missing_ok=True)
