"""Templates and assets. Templates escape all that they are given."""

import time
from datetime import datetime
from functools import cache
from importlib.resources import files

import msgspec
from fastapi import Request
from fastapi.responses import HTMLResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from wardnote.core.artifact import decode
from wardnote.review import trend, worklist
from wardnote.review.content import NO_KNOWN_ALLERGIES, SECTIONS
from wardnote.review.database import State
from wardnote.review.errors import NotFoundError
from wardnote.review.exports.export import Body, local_time
from wardnote.review.merging import difference
from wardnote.review.paragraph import BLANK
from wardnote.review.signing import may_cosign
from wardnote.review.web.site import CLINICAL_ROLES

_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


def _duration(seconds: float) -> str:
    for unit, size, from_count in (("d", 86400, 2), ("h", 3600, 1), ("min", 60, 1)):
        if seconds >= size * from_count:
            return f"{seconds // size:.0f} {unit}"
    return f"{seconds:.0f} s"


def _day(moment: datetime) -> str:
    return f"{moment.day} {moment:%b %Y}"


def _abridged(text: str) -> str:
    words = text.split(" ")
    return " ".join([*words[:7], "…", *words[-9:]]) if len(words) > 20 else text


def _around_blanks(text: str) -> list[tuple[str, str]]:
    return list(zip(BLANK.split(text), [*BLANK.findall(text), ""], strict=True))


_templates = Environment(
    loader=PackageLoader("wardnote.review"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {
    "json": lambda value: msgspec.json.encode(value).decode(),
    "duration": _duration,
    "ago": lambda seconds: _duration(max(60, time.time() - seconds)),
    "day": _day,
    "abridged": _abridged,
    "around_blanks": _around_blanks,
}
_templates.globals |= {
    "State": State,
    "SECTIONS": SECTIONS,
    "CLINICAL_ROLES": CLINICAL_ROLES,
    "NO_KNOWN_ALLERGIES": NO_KNOWN_ALLERGIES,
    "MOST_COUNTED": worklist.MOST_COUNTED,
    "PLOT": (trend.WIDTH, trend.HEIGHT),
    "difference": difference,
    "addendum_text": lambda document: decode(document.body, Body).addendum,
    "may_cosign": may_cosign,
    "now": time.time,
}


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    settings = request.app.state.site.settings

    def clock(seconds: float) -> str:
        moment = local_time(seconds, settings.timezone)
        return f"{_day(moment)}, {moment:%H:%M %Z}"

    user = getattr(request.state, "user", None)
    page = _templates.get_template(f"{template}.html")
    return HTMLResponse(
        page.render(user=user, settings=settings, path=request.url.path, clock=clock, **context), status
    )


def asset(name: str) -> Response:
    if name not in _assets():
        raise NotFoundError("there is no such asset")
    return Response(_assets()[name], media_type=_MEDIA_TYPES[name.rpartition(".")[2]])


@cache
def _assets() -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in files("wardnote.review").joinpath("assets").iterdir()}
