"""Notes whose decisions are marked inline, as in `<d cat="5">Start aspirin</d>`."""

import re

from wardnote.core.errors import InputError
from wardnote.span_tagging.documents import CATEGORY_NAMES, Document, Span

_MARKER = re.compile(r"""<d\s+cat\s*=\s*["'“]?(?P<category>[^"'”<>]*)["'”]?\s*>|</d\s*>""", re.IGNORECASE)


def parse_markers(name: str, marked: str, *, strict: bool = True) -> Document:
    """The text without its markers, and the spans that they enclosed.

    A marker that is unclosed, unopened or of no known category is an error. A language model writes such markers
    often, so when not `strict` only that span is lost.
    """
    pieces: list[str] = []
    spans: list[Span] = []
    opened: tuple[int, int] | None = None
    length = position = 0

    def fault(cause: str) -> None:
        if strict:
            line = marked.count("\n", 0, position) + 1
            raise InputError(f"{name}: line {line}: {cause}")

    for marker in _MARKER.finditer(marked):
        pieces.append(marked[position : marker.start()])
        length += len(pieces[-1])
        position = marker.end()
        if (category := marker["category"]) is None:
            if opened is None:
                fault("</d> closes no marker")
            elif length > opened[0]:
                spans.append(Span(opened[0], length, opened[1]))
            opened = None
        elif category.strip() in map(str, CATEGORY_NAMES):
            if opened:
                fault("a marker opens before the last one is closed")
            opened = (length, int(category))
        else:
            fault("a marker's category is not 1 to 9")
            opened = None
    if opened:
        fault("a marker is never closed")
    return Document(name, "".join(pieces) + marked[position:], spans)
