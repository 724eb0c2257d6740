"""The span-tagging stage: a log in, the decisions of its notes out."""

from collections.abc import Sequence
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
    return tag_logs([log], settings)[0]


def tag_logs(logs: Sequence[Log], settings: Settings) -> list[Decisions]:
    """Tags the notes of several stays together. A stay's spans are the same in any company."""
    notes = [
        (stay, index, event)
        for stay, log in enumerate(logs)
        for index, event in enumerate(log.events)
        if event.kind is Kind.NOTE
    ]
    # A section is read under its heading: "Regular" is advice after "Diet:", and nothing after "Heart:".
    texts = [f"{event.text}:\n{event.message}" if event.text else event.message for _, _, event in notes]
    found = load_tagger(settings).tag(texts) if notes else []
    decisions: list[list[Decision]] = [[] for _ in logs]
    for (stay, index, event), text, spans in zip(notes, texts, found, strict=True):
        heading = len(text) - len(event.message)
        decisions[stay] += [
            Decision(index, max(span.start - heading, 0), span.end - heading, Category(span.category))
            for span in spans
            if span.end > heading
        ]
    return [Decisions(spans=own) for own in decisions]


def load_tagger(settings: Settings) -> "Tagger":
    """The tagger that the settings name, loaded once in a process."""
    return _load(_folder(settings), settings.cache, settings.tagger_threads)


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
