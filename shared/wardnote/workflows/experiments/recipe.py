"""The one file that describes an experiment's data, models, training and variations."""

import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any

import msgspec

from wardnote.core.draft import SectionName
from wardnote.core.errors import InputError
from wardnote.generation.getalp import SECTIONS, Penalties
from wardnote.generation.training.recipe import Positive, Recipe
from wardnote.scoring.metrics.scorer import check_names
from wardnote.source_document.diary import GROUPS
from wardnote.workflows.datasets.building import THESIS_SAMPLE

_THESIS = "thesis"


class Model(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    model: str | None = None  # None: the one in the settings
    train: bool = True  # the adapters that `adapters` lacks
    adapters: dict[SectionName, str] = {}
    settings: dict[str, Any] = {}


class ExperimentRecipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    sources: list[str] = []
    targets: str | None = None
    dataset: str | None = None  # a folder of SECTION/SPLIT.jsonl, in place of sources
    sections: Annotated[tuple[SectionName, ...], msgspec.Meta(min_length=1)] = SECTIONS
    test_share: Annotated[float, msgspec.Meta(gt=0, le=1)] | None = None
    sample: Positive = THESIS_SAMPLE
    seed: int = 3407
    metrics: list[str] = []
    country: Annotated[str, msgspec.Meta(pattern="^[A-Z]{3}$")] | None = None
    settings: dict[str, Any] = {}
    training: Recipe = Recipe()
    models: dict[Annotated[str, msgspec.Meta(pattern=r"^\w[\w .-]*$")], Model] = {}
    ablations: dict[str, list[str]] = {}
    penalties: dict[str, Penalties] = {}


def load_recipe(name: str | None) -> ExperimentRecipe:
    """A file, or "thesis". The thesis's ablations and penalties apply wherever a recipe names none."""
    thesis = tomllib.loads(files(__package__).joinpath("data", "thesis.toml").read_text(encoding="utf-8"))
    try:
        if name is None:
            values = {}
        elif name == _THESIS:
            values = thesis
        else:
            values = tomllib.loads(Path(name).read_text(encoding="utf-8-sig"))
        recipe = msgspec.convert({key: thesis[key] for key in ("ablations", "penalties")} | values, ExperimentRecipe)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise InputError(f"{name}: cannot read the recipe: {error}") from None
    check_names(recipe.metrics)
    if unknown := sorted({group for groups in recipe.ablations.values() for group in groups} - set(GROUPS)):
        raise InputError(f"{name}: a diary has no part {unknown[0]!r}; its parts are {', '.join(GROUPS)}")
    return recipe
