"""Tagging files, scoring spans and training taggers, for the command line and for scripts."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wardnote.core.errors import Failure, InputError
from wardnote.core.settings import Settings
from wardnote.core.writer import Writer
from wardnote.ingestion.plain_notes.reader import read_texts
from wardnote.span_tagging import meddec
from wardnote.span_tagging.documents import Document
from wardnote.span_tagging.stage import load_tagger

# These import NLTK and torch, which tagging does not need.
if TYPE_CHECKING:
    from wardnote.span_tagging.official_score import Score
    from wardnote.span_tagging.training.run import Report


def tag_files(
    paths: Sequence[Path], settings: Settings, *, unify_newlines: bool = False
) -> Iterator[Document | Failure]:
    """Each note's text and decisions, under its path. MedExACT's offsets need `unify_newlines`."""
    for result in read_texts(paths, settings):
        if isinstance(result, Failure):
            yield result
            continue
        path, text = result
        if unify_newlines:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        yield Document(str(path), text, load_tagger(settings).tag([text])[0])


def evaluate_spans(
    gold: Path, texts: Path, predictions: Path, stats: Path | None = None, split: Path | None = None
) -> "Score":
    """The official score, over every note that has gold labels or predictions."""
    from wardnote.span_tagging.official_score import Scorer

    labels, predicted = meddec.read_gold(gold), meddec.read_predictions(predictions)
    names = labels.keys() | predicted.keys()
    if split and not (names := names & set(meddec.read_split(split))):
        raise InputError(f"{split}: names none of the notes")
    notes = meddec.read_notes(sorted(names), labels, texts, stats)
    return Scorer(notes, by_subgroup=stats is not None).score([predicted.get(note.id, []) for note in notes])


def train_tagger(
    recipe: str, data: Path, out: Path, settings: Settings, progress: Callable[[str], None] = lambda _: None
) -> "Report":
    """Runs a recipe, or what is left of it. The tagger to serve is then in `out/tagger`."""
    from filelock import FileLock, Timeout

    from wardnote.span_tagging.training.datasets import read_datasets
    from wardnote.span_tagging.training.recipe import read_recipe

    plan = read_recipe(recipe)
    datasets = read_datasets(plan, data)
    if (out / "tagger").exists() and not (out / "work").is_dir():
        raise InputError(f"{out / 'tagger'}: exists, and is not from a run in this folder; choose another --out")

    @cache
    def writer() -> Writer:
        from wardnote.models.writers import open_writer

        if (opened := open_writer(settings)) is None:
            raise InputError("synthetic notes need a language model, and the writer `record` has none")
        return opened

    from wardnote.span_tagging.training.run import Run

    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / "run.lock", blocking=False):
            return Run(plan, datasets, out, writer, progress).finish(settings.cache)
    except Timeout:
        raise InputError(f"{out}: another run is training here") from None
