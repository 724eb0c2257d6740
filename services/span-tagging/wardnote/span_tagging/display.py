"""Tagged notes for people: in colour for a terminal, or as one page."""

import re
from collections.abc import Iterator, Sequence
from importlib.resources import files

from rich.text import Text

from wardnote.span_tagging.documents import CATEGORY_NAMES, Document

# Pale, so that black text reads on each. The category's number is shown too, for those who cannot tell them apart.
_COLOURS = dict(
    enumerate(["#b3d9ff", "#d9c2f0", "#ffc9c2", "#ffe680", "#b8e6b8", "#ffd1a3", "#b3ece6", "#f5b8dc", "#dcdcb4"], 1)
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def terminal_text(note: Document) -> Text:
    """Without colour it still reads: `[Start aspirin]5`."""
    shown = Text(_CONTROL.sub("", note.id) + "\n", "")
    shown.stylize("bold")
    for piece, category in _pieces(note):
        plain = _CONTROL.sub("", re.sub(r"\r\n?", "\n", piece))
        shown.append(f"[{plain}]{category}" if category else plain, _style(category) if category else "")
    return shown


def terminal_legend() -> Text:
    return Text("  ").join(Text(f"{number} {name}", _style(number)) for number, name in CATEGORY_NAMES.items())


def page(notes: Sequence[Document]) -> str:
    from jinja2 import Environment

    template = files("wardnote.span_tagging").joinpath("data", "page.html").read_text(encoding="utf-8")
    shown = [(note.id, list(_pieces(note))) for note in notes]
    return (
        Environment(autoescape=True).from_string(template).render(notes=shown, names=CATEGORY_NAMES, colours=_COLOURS)
    )


def _style(category: int) -> str:
    return f"black on {_COLOURS[category]}"


def _pieces(note: Document) -> Iterator[tuple[str, int | None]]:
    position = 0
    for span in note.spans:
        yield note.text[position : span.start], None
        yield note.text[span.start : span.end], span.category
        position = span.end
    yield note.text[position:], None
