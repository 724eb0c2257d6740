"""Finds the synthetic example stays."""

from pathlib import Path


def examples_folder() -> Path:
    """A wheel carries them beside this module; a checkout has them at its top."""
    packaged = Path(__file__).with_name("example_stays")
    return packaged if packaged.is_dir() else Path(__file__).parents[3] / "examples"
