"""The files of a source, opened within the limits on size and decompression."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

from isal import igzip, isal_zlib

from wardnote.core.errors import InputError
from wardnote.core.settings import Settings

HEAD_BYTES = 64 * 2**10
_GZIP_MAGIC = b"\x1f\x8b"
# Small files may compress by any ratio: a short run of blanks is no threat.
_ALWAYS_EXPANDED_BYTES = 32 * 2**20


class SourceFile:
    def __init__(self, path: Path, name: str, settings: Settings) -> None:
        self.path = path
        self.name = name
        self._settings = settings

    @cached_property
    def head(self) -> bytes:
        """The first bytes of the content, from which readers recognise it."""
        with self.open() as stream:
            return stream.read(HEAD_BYTES)

    def forget_head(self) -> None:
        self.__dict__.pop("head", None)

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """The content, decompressed if it is gzipped."""
        try:
            with self.path.open("rb") as raw:
                yield io.BufferedReader(_Expanding(raw, self)) if raw.peek(2).startswith(_GZIP_MAGIC) else raw
        except OSError as error:
            raise InputError(f"{self.path}: {error.strerror or 'cannot be read'}") from None

    def read(self) -> bytes:
        """The whole content of a file that has to be held in memory at once."""
        content = bytearray()
        with self.open() as stream:
            while block := stream.read(2**22):
                content += block
                self.check_document_size(len(content))
        return bytes(content)

    def text(self, newline: str | None = None) -> str:
        try:
            return io.TextIOWrapper(io.BytesIO(self.read()), encoding="utf-8-sig", newline=newline).read()
        except UnicodeDecodeError:
            raise InputError(f"{self.path}: the text is not UTF-8; save it as UTF-8") from None

    def check_document_size(self, size: int) -> None:
        limit = self._settings.max_document_mb
        if size > limit * 2**20:
            raise InputError(f"{self.path}: holds more than {limit:g} MB at once (WARDNOTE_MAX_DOCUMENT_MB)")

    def check_expansion(self, packed: int, expanded: int) -> None:
        gigabytes, ratio = self._settings.max_expanded_gb, self._settings.max_compression_ratio
        if expanded > gigabytes * 2**30:
            raise InputError(f"{self.path}: expands to more than {gigabytes:g} GB (WARDNOTE_MAX_EXPANDED_GB)")
        if expanded > max(_ALWAYS_EXPANDED_BYTES, packed * ratio):
            raise InputError(f"{self.path}: expands more than {ratio} times (WARDNOTE_MAX_COMPRESSION_RATIO)")


class _Expanding(io.RawIOBase):
    def __init__(self, raw: BinaryIO, file: SourceFile) -> None:
        self._raw, self._file, self._expanded = raw, file, 0
        self._stream = igzip.IGzipFile(fileobj=raw)  # type: ignore[no-untyped-call]

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count: int = self._stream.readinto(buffer)
        except (EOFError, igzip.BadGzipFile, isal_zlib.error):  # type: ignore[misc]
            raise InputError(f"{self._file.path}: the gzip file is cut off or damaged") from None
        self._expanded += count
        self._file.check_expansion(self._raw.tell(), self._expanded)
        return count


def find_files(paths: Sequence[Path], settings: Settings) -> list[SourceFile]:
    """Every file in the sources, once, in a fixed order. Hidden files and Office's lock files are passed over."""
    files: dict[Path, SourceFile] = {}
    for source in paths:
        if not source.is_dir() and not source.is_file():
            raise InputError(f"{source}: {'not a regular file' if source.exists() else 'no such file or folder'}")
        for path in _walk(source) if source.is_dir() else [source]:
            name = path.relative_to(source).as_posix() if path != source else path.name
            files.setdefault(path.resolve(), SourceFile(path, name, settings))
            if len(files) > settings.max_source_files:
                raise InputError(f"{source}: more than {settings.max_source_files} files (WARDNOTE_MAX_SOURCE_FILES)")
    return list(files.values())


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}")

    def shown(names: list[str]) -> list[str]:
        return sorted(name for name in names if not name.startswith((".", "~$", "__MACOSX")))

    seen = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        # Links are followed, since data sets are often linked into place; a loop of them is entered once.
        real = Path(parent).resolve()
        folders[:] = [] if real in seen else shown(folders)
        seen.add(real)
        yield from filter(Path.is_file, (Path(parent, name) for name in shown(names)))
