"""A recipe: the data, the pool of taggers and every setting of a training run, as one YAML file."""

from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from wardnote.core.artifact import FORMAT
from wardnote.core.errors import InputError
from wardnote.span_tagging.corpora import Corpus
from wardnote.span_tagging.documents import CATEGORY_NAMES
from wardnote.span_tagging.files import read_text
from wardnote.span_tagging.manifest import AdapterShape
from wardnote.span_tagging.windows import Windows

RECIPES = Path(__file__).parent.parent / "recipes"
GOLD, SILVER = "gold", "silver"

Count = Annotated[int, Meta(ge=1)]
Share = Annotated[float, Meta(ge=0, le=1)]
Rate = Annotated[float, Meta(gt=0)]
Name = Annotated[str, Meta(pattern=r"^[\w-]+$")]
Loss = Literal["cross-entropy", "focal"]
Decay = Literal["cosine", "linear"]


class _Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Data(_Section, frozen=True):
    train: Corpus | list[Corpus]
    validation: Corpus | list[Corpus]  # every choice is made on this
    test: Corpus | None = None  # only reported on
    unlabelled: list[Corpus] = []
    categories: dict[str, Count] = {}


class Encoder(_Section, frozen=True):
    model: str
    learning_rate: Rate
    decay: Decay = "cosine"
    pretrain: bool = False
    config: dict[str, Any] = {}  # overrides of the encoder's config.json, such as its dropout


class Training(_Section, frozen=True):
    steps: Count
    batch_size: Count = 16
    warmup: Share = 0.06
    weight_decay: float = 0.01
    checkpoint_every: Count = 500
    mix: Share = 0.3  # of each batch, on average, is synthetic or silver
    focal_gamma: float = 2.0
    adapter: AdapterShape | None = None  # train this and the head, not the whole encoder
    # Against a small training set, and not in the paper:
    layouts: Count = 1  # each note is also seen with its lines shuffled, joined or hard-wrapped


class Synthetic(_Section, frozen=True):
    """Notes with markers: `count` of them from the configured writer, or those in `notes`."""

    count: Count | None = None
    notes: Corpus | None = None
    minimums: dict[int, int] = {}  # spans of each category that the prompt asks for
    max_tokens: Count = 4096

    def __post_init__(self) -> None:
        if (self.count is None) == (self.notes is None):
            raise ValueError("give either `count` or `notes`")
        if not self.minimums.keys() <= CATEGORY_NAMES.keys():
            raise ValueError("`minimums` are for the categories 1 to 9")


class Member(_Section, frozen=True):
    encoder: str
    loss: Loss = "cross-entropy"
    data: str = GOLD
    seed: Annotated[int, Meta(ge=0)] = 0

    @property
    def name(self) -> str:
        return ".".join([self.encoder, self.loss, self.data, *([str(self.seed)] if self.seed else [])])


class Pool(_Section, frozen=True):
    """Every encoder is trained with every loss on every kind of data."""

    losses: Annotated[list[Loss], Meta(min_length=1)]
    data: Annotated[list[str], Meta(min_length=1)]


class Pretraining(_Section, frozen=True):
    steps: Count
    learning_rate: Rate
    warmup_steps: Annotated[int, Meta(ge=0)]
    batch_size: Count = 16
    masked: Share = 0.15
    in_entities: Share = 0.8


class Selection(_Section, frozen=True):
    # How many additions that do not help are tried before stopping. Two voters can only form a union or an
    # intersection, so the paper's 0 may stop at one member where three would win.
    patience: Annotated[int, Meta(ge=0)] = 0
    # On few validation notes, greedy selection stops at a handful of members that were lucky there.
    at_least: Count = 1


class Refiner(_Section, frozen=True):
    model: str
    learning_rate: Rate
    epochs: Rate = 5
    batch_size: Count = 32
    max_shift: Count = 5  # in words
    unshifted: Share = 0.0  # of the examples, so that it also learns to leave a right span alone
    context: Count = 32  # words on each side


class Student(_Section, frozen=True):
    encoder: Encoder
    training: Training
    stride: Count | None = None  # when served; less overlap is faster
    least_confidence: Share = 0  # a span of a lower mean probability is dropped
    from_best_member: bool = False  # go on from its weights, not from the bare encoder


class Recipe(_Section, frozen=True):
    data: Data
    encoders: Annotated[dict[Name, Encoder], Meta(min_length=1)]
    pool: Pool
    training: Training
    format: int = FORMAT
    windows: Windows = Windows()
    synthetic: dict[Name, Synthetic] = {}
    labellers: list[Member] = []  # their majority gives the silver labels, and the entities to mask
    pretraining: Pretraining | None = None
    selection: Selection = Selection()
    refiner: Refiner | None = None
    student: Student | None = None

    def __post_init__(self) -> None:
        pretrains = any(encoder.pretrain for encoder in self.encoders.values())
        needs_silver = pretrains or SILVER in self.pool.data
        if self.format > FORMAT:
            raise ValueError(f"it has format {self.format}; this release reads up to {FORMAT}")
        if unknown := set(self.pool.data) - {GOLD, SILVER, *self.synthetic}:
            raise ValueError(f"the pool's data `{unknown.pop()}` is not gold, silver or a name under `synthetic`")
        if pretrains and not self.pretraining:
            raise ValueError("an encoder with `pretrain` needs a `pretraining` section")
        if needs_silver and not self.labellers:
            raise ValueError("silver labels and pre-training need `labellers`")
        if (needs_silver or self.student) and not self.data.unlabelled:
            raise ValueError("silver labels, pre-training and the student need `data.unlabelled`")
        for labeller in self.labellers:
            encoder = self.encoders.get(labeller.encoder)
            if not encoder or encoder.pretrain or labeller.data != GOLD:
                raise ValueError("a labeller is one of `encoders`, without pre-training, trained on gold data")
        if self.selection.at_least > len(self.members):
            raise ValueError(f"`selection.at_least` is more than the pool's {len(self.members)} members")
        if self.student and (self.student.stride or 0) > self.windows.room:
            raise ValueError(f"a student's stride over {self.windows.room} would leave tokens out")

    @property
    def members(self) -> list[Member]:
        choices = product(self.encoders, self.pool.losses, self.pool.data)
        return [Member(encoder=encoder, loss=loss, data=data) for encoder, loss, data in choices]

    @property
    def categories(self) -> int:
        return max(self.data.categories.values(), default=len(CATEGORY_NAMES))


def read_recipe(name: str) -> Recipe:
    """A recipe that ships, such as `otter`, or a file."""
    shipped = {path.stem: path for path in RECIPES.glob("*.yaml")}
    path = shipped.get(name, Path(name))
    if not path.is_file():
        raise InputError(f"{name}: no such file, and not one of the recipes {', '.join(sorted(shipped))}")
    try:
        # Not strict, since YAML reads 3e-5 as text.
        return msgspec.yaml.decode(read_text(path), type=Recipe, strict=False)
    except msgspec.DecodeError as error:
        raise InputError(f"{path}: {error}") from None
