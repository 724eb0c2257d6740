"""The span-tagging stage: a log in, the decisions of its notes out."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wardnote.core.decisions import Category, Decision, Decisions
from wardnote.core.errors import InputError
from wardnote.core.log import Kind, Log
from wardnote.core.settings import Settings

# The imports wait, so that a stay without notes pays nothing for the tagger.
if TYPE_CHECKING:
    from wardnote.span_tagging.tagger import Tagger

DEFAULT_TAGGER = Path(__file__).parent / "default_tagger"


def tag_log(log: Log, settings: Settings) -> Decisions:
    notes = {index: event.message for index, event in enumerate(log.events) if event.kind is Kind.NOTE}
    if not notes:
        return Decisions()
    found = load_tagger(settings).tag(list(notes.values()))
    return Decisions(
        spans=[
            Decision(event, span.start, span.end, Category(span.category))
            for event, spans in zip(notes, found, strict=True)
            for span in spans
        ]
    )


def load_tagger(settings: Settings) -> "Tagger":
    """The tagger that the settings name, loaded once in a process."""
    return _load(_folder(settings), settings.cache, settings.tagger_threads)


def tagger_version(settings: Settings) -> str:
    """Changes whenever the tagger's weights or windows do."""
    from wardnote.span_tagging.manifest import read_manifest

    return read_manifest(_folder(settings)).version


def prepare_models(settings: Settings, *, download: bool = True) -> list[str]:
    """Fetches and converts what tagging needs, or without `download` checks that it is here. Returns its name."""
    from wardnote.models.hub import model_folder
    from wardnote.span_tagging.manifest import read_manifest
    from wardnote.span_tagging.serving import conversion_folder, converted

    folder = _folder(settings)
    adapter = read_manifest(folder).adapter
    if download:
        converted(folder, settings.cache)
    elif adapter and not conversion_folder(folder, settings.cache).is_dir():
        model_folder(adapter.encoder, download=False)
    return [adapter.encoder if adapter else str(folder)]


def _folder(settings: Settings) -> Path:
    return settings.tagger.expanduser() if settings.tagger else DEFAULT_TAGGER


@cache
def _load(folder: Path, conversions: Path, threads: int | None) -> "Tagger":
    from wardnote.span_tagging.manifest import read_manifest
    from wardnote.span_tagging.serving import open_tagger

    if (categories := read_manifest(folder).categories) > len(Category):
        raise InputError(f"{folder}: this tagger has {categories} categories; decisions have {len(Category)}")
    return open_tagger(folder, conversions, threads)
