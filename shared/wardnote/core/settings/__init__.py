"""Settings come from flags, then `WARDNOTE_*` variables, then a TOML file."""

import os
import tomllib
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict, SettingsError

from wardnote.core.errors import InputError
from wardnote.core.settings.getalp import GetalpSettings
from wardnote.core.settings.interfaces import InterfaceSettings
from wardnote.core.settings.review import ReviewSettings
from wardnote.core.settings.scoring import ScoringSettings
from wardnote.core.settings.services import ServiceSettings
from wardnote.core.settings.sources import SourceSettings
from wardnote.core.settings.tagging import TaggingSettings
from wardnote.core.settings.writers import WriterSettings


class Settings(
    BaseSettings,
    SourceSettings,
    InterfaceSettings,
    TaggingSettings,
    WriterSettings,
    GetalpSettings,
    ScoringSettings,
    ServiceSettings,
    ReviewSettings,
):
    model_config = SettingsConfigDict(
        env_prefix="WARDNOTE_", env_ignore_empty=True, extra="forbid", hide_input_in_errors=True
    )

    home: Path = Field(default_factory=lambda: user_data_path("wardnote"))
    cache: Path = Field(default_factory=lambda: user_cache_path("wardnote"))
    strategy: Literal["grounded", "getalp"] = "grounded"
    advice_file: Path | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"


def load_settings(**flags: Any) -> Settings:
    """The settings in force. A flag that is None was not given; `WARDNOTE_CONFIG` names the TOML file."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**(_file_values() | EnvSettingsSource(Settings)() | given))
    except SettingsError as error:
        raise InputError(f"bad setting: {error}") from None
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors(include_input=False))
        raise InputError(f"bad setting {'; '.join(faults)}") from None


def _file_values() -> dict[str, Any]:
    path = os.environ.get("WARDNOTE_CONFIG")
    if not path:
        return {}
    try:
        return tomllib.loads(Path(path).read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path}: cannot read the settings: {error.strerror}") from None
    except ValueError as error:
        raise InputError(f"{path}: cannot read the settings: {error}") from None
