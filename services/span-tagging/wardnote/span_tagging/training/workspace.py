"""A run's folder. Each result is named by a hash of its inputs, so a rerun does only what is missing or changed."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from wardnote.core.artifact import FORMAT, Artifact, decode, encode

T = TypeVar("T")


class _Stored(Artifact, Generic[T], frozen=True, kw_only=True):
    value: T


def digest(*inputs: object) -> str:
    return hashlib.sha256(msgspec.json.encode([FORMAT, *inputs], order="deterministic")).hexdigest()[:12]


class Workspace:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def model(self, name: str, inputs: object, train: Callable[[Path, Path], None]) -> Path:
        """The folder that `train(folder, checkpoint)` fills. It gets its name only when it is whole."""
        folder = self._folder / f"{name}-{digest(inputs)}"
        if not folder.is_dir():
            unfinished, checkpoint = Path(f"{folder}.unfinished"), Path(f"{folder}.checkpoint")
            shutil.rmtree(unfinished, ignore_errors=True)
            train(unfinished, checkpoint)
            unfinished.rename(folder)
            checkpoint.unlink(missing_ok=True)
        return folder

    def value(self, name: str, inputs: object, shape: type[T], compute: Callable[[], T]) -> T:
        path = self._folder / f"{name}-{digest(inputs)}.json"
        if not path.is_file():
            (unfinished := path.with_suffix(".part")).write_bytes(encode(_Stored(value=compute())))
            unfinished.replace(path)
        return decode(path.read_bytes(), _Stored[shape]).value  # type: ignore[valid-type]
