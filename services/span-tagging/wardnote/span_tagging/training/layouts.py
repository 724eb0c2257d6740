"""The same notes as other people would lay them out, so that a small training set teaches words and not habits."""

import re
from collections.abc import Sequence
from random import Random

from wardnote.span_tagging.documents import Document, Span

_SENTENCE_BREAK = re.compile(r"(?<=[a-z)]{2}\.) (?=[A-Z])")


def with_layouts(documents: Sequence[Document], count: int, seed: int) -> list[Document]:
    """Each document as written, and in `count - 1` other layouts."""
    random = Random(seed)
    return [*documents, *(_relaid(document, random) for _ in range(count - 1) for document in documents)]


def _relaid(document: Document, random: Random) -> Document:
    document = _shuffled(document, random)
    text, choice = document.text, random.random()
    # Each of these swaps a space and a line break, so offsets hold.
    if choice < 0.25:
        text = _wrapped(text, random.randint(55, 90))
    elif choice < 0.45:
        text = re.sub(r"(?<=[.:])\n", " ", text)
    elif choice < 0.6:
        text = re.sub(r"(?<=:) ", "\n", _SENTENCE_BREAK.sub("\n", text))
    return Document(document.id, text, document.spans)


def _shuffled(document: Document, random: Random) -> Document:
    """Paragraphs in another order. A line that follows a bare heading, or is an item of a list, stays in place."""
    text = document.text if document.text.endswith("\n") else document.text + "\n"
    breaks = (match.end() for match in re.finditer(r"\n\n+|(?<=\.)\n(?=[A-Z][^\n:.]{2,40}:)", text))
    edges = sorted({0, len(text), *(at for at in breaks if not any(s.start < at < s.end for s in document.spans))})
    blocks = list(zip(edges, edges[1:], strict=False))
    random.shuffle(blocks)
    shuffled, spans = "", []
    for start, end in blocks:
        shift = len(shuffled) - start
        spans += [Span(s.start + shift, s.end + shift, s.category) for s in document.spans if start <= s.start < end]
        shuffled += text[start:end]
    return Document(document.id, shuffled, spans)


def _wrapped(text: str, width: int) -> str:
    return re.sub(rf"(?=[^\n]{{{width + 1}}})([^\n]{{1,{width}}}) ", "\\1\n", text)
