"""Reads the data files that ship inside the packages."""

from importlib.resources import files
from typing import TypeVar

import msgspec

T = TypeVar("T")


def load_table(package: str, name: str, shape: type[T]) -> T:
    """`data/NAME.yaml` of a package, checked against its shape."""
    return msgspec.yaml.decode(files(package).joinpath("data", f"{name}.yaml").read_bytes(), type=shape)
