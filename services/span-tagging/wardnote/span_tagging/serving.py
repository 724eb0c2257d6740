"""Runs a tagger on ONNX Runtime. The first use converts it; later ones load the cached graph, without torch."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from wardnote.models.conversions import made_once
from wardnote.models.onnx_runtime import open_encoder
from wardnote.span_tagging.manifest import read_manifest
from wardnote.span_tagging.tagger import Engine, Tagger
from wardnote.span_tagging.windows import Floats, Integers, Segmenter

GRAPH = "model.onnx"
TOKENIZER = "tokenizer.json"
_CONVERSION_FORMAT = 2


def conversion_folder(tagger: Path, cache: Path) -> Path:
    return cache / "taggers" / f"{read_manifest(tagger).version}-{_CONVERSION_FORMAT}"


def converted(tagger: Path, cache: Path) -> Path:
    """The folder of the served form, made if need be."""

    def fill(folder: Path) -> None:
        from wardnote.span_tagging.conversion import convert

        convert(tagger, folder)

    return made_once(conversion_folder(tagger, cache), fill)


def open_tagger(tagger: Path, cache: Path, threads: int | None = None) -> Tagger:
    folder, manifest = converted(tagger, cache), read_manifest(tagger)
    segmenter = Segmenter((folder / TOKENIZER).read_text(encoding="utf-8"), manifest.windows)
    return Tagger(segmenter, _engine(folder / GRAPH, threads or min(os.cpu_count() or 1, 8)), manifest.least_confidence)


def _engine(graph: Path, threads: int) -> Engine:
    # One window to a call and one call to a core. Nothing is padded, no core waits for another, and since
    # activations are quantised call by call, a note's spans do not depend on what is tagged beside it.
    session = open_encoder(graph, threads=1)
    pool = ThreadPoolExecutor(threads, thread_name_prefix="tagger")

    def logits(window: Integers) -> Floats:
        result: Floats = session.run(None, {"ids": window})[0]
        return result

    return lambda windows: pool.map(logits, windows)
