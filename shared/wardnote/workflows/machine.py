"""Prepares a machine for drafting, and checks that it is ready."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec

from wardnote.core import extras
from wardnote.core.errors import WardnoteError
from wardnote.core.settings import Settings
from wardnote.core.writer import Message, Prompt
from wardnote.models import writers
from wardnote.scoring import judges
from wardnote.span_tagging import stage as tagging

_MODEL_USERS = {"writer": writers.prepare_models, "tagger": tagging.prepare_models, "verifier": judges.prepare_models}
_SERVER_PROGRAMS = ("redis-server", "minio")


class Check(msgspec.Struct, frozen=True):
    name: str
    status: Literal["ok", "optional", "failed"]
    detail: str


def pull_models(settings: Settings) -> Iterator[Check]:
    """Downloads and converts every model that drafting loads with these settings."""
    for user in _MODEL_USERS:
        yield _check(f"{user} model", partial(_models, user, settings, download=True))


def check_machine(settings: Settings) -> Iterator[Check]:
    """Downloads nothing. Loading the settings has checked them already."""
    yield _check("home", partial(_writable, settings.home))
    models = {user: _check(f"{user} model", partial(_models, user, settings, download=False)) for user in _MODEL_USERS}
    yield from models.values()
    if models["writer"].status == "ok":
        yield _check("writer", partial(_try_writer, settings))
    for extra in extras.EXTRAS:
        if extras.is_installed(extra):
            yield Check(f"{extra} extra", "ok", "installed")
        else:
            yield Check(f"{extra} extra", "optional", f"not installed: {extras.how_to_install(extra)}")
    for program in _SERVER_PROGRAMS:
        path = shutil.which(program)
        yield Check(program, "ok", path) if path else Check(program, "optional", "not on PATH; `wardnote up` needs it")


def _check(name: str, look: Callable[[], str]) -> Check:
    try:
        return Check(name, "ok", look())
    except (WardnoteError, OSError) as error:
        return Check(name, "failed", str(error))


def _models(user: str, settings: Settings, *, download: bool) -> str:
    return ", ".join(_MODEL_USERS[user](settings, download=download)) or "none needed"


def _writable(folder: Path) -> str:
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    with tempfile.TemporaryFile(dir=nearest):
        return f"{folder}, {shutil.disk_usage(nearest).free / 2**30:.0f} GB free"


def _try_writer(settings: Settings) -> str:
    """A real answer shows that the model loads, or that its server is up, and that the adapters fit."""
    writer = writers.open_writer(settings)
    if writer is None:
        return "record"
    writer.write([Prompt((Message("user", "Hello."),), max_tokens=1)])
    adapters = "".join(f", adapter for {key}" for key in settings.adapters)
    return f"{writer.name}: {writer.model} answers, context of {writer.context_tokens} tokens{adapters}"
