"""What experiments are made of: data, adapters and scored runs. Each result is kept under a hash of its inputs."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from wardnote.core.artifact import FORMAT, decode
from wardnote.core.draft import SectionName
from wardnote.core.errors import InputError
from wardnote.core.log import Log
from wardnote.core.pairs import Pair, read_pairs
from wardnote.core.settings import Settings, load_settings
from wardnote.core.settings.getalp import GetalpSettings
from wardnote.core.storage.store import FolderStore
from wardnote.generation.getalp import Penalties, Written, write_section
from wardnote.generation.getalp_prompts import load_templates
from wardnote.models.writers import local_model, open_writer
from wardnote.scoring.metrics.scorer import Scorer, Scores
from wardnote.workflows.datasets.building import LOGS_FILE
from wardnote.workflows.experiments.energy import EnergyMeter
from wardnote.workflows.experiments.forms import batch_size, identity, served_form
from wardnote.workflows.experiments.recipe import ExperimentRecipe, Model

Item = TypeVar("Item")
Result = TypeVar("Result")


class Output(msgspec.Struct, frozen=True):
    id: str
    text: str
    scores: Scores
    ended: bool = True
    prompt_tokens: int = 0
    format: int = FORMAT


class Run(msgspec.Struct, frozen=True):
    """One section of each sampled stay, written one way."""

    label: str
    section: SectionName
    outputs: list[Output]

    @property
    def means(self) -> list[float]:
        return [output.scores.mean for output in self.outputs]


class Lab:
    def __init__(self, recipe: ExperimentRecipe, dataset: Path, out: Path, tell: Callable[[str], None]) -> None:
        self.recipe, self.out, self.tell = recipe, out, tell
        self.models = recipe.models or {"model": Model()}
        self.reference_model = next(iter(self.models))
        self.forms: dict[str, str] = {}  # how each run's model was served
        self.losses: dict[str, list[float]] = {}
        self._dataset = dataset
        self._store = FolderStore(out / "cache")
        self.energy = EnergyMeter(self._store, recipe.country)
        self._settings = load_settings(**recipe.settings)
        self._base_settings = {name: settings_of(recipe, model) for name, model in self.models.items()}

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.recipe.metrics, self._settings)

    def pairs(self, section: SectionName, split: str) -> list[Pair]:
        """The sample of a split: its first lines. A pair without an id is known by its place."""
        path = self._dataset / section / f"{split}.jsonl"
        pairs = islice(read_pairs(path), self.recipe.sample) if path.exists() else ()
        return [Pair(pair.source, pair.target, str(pair.id or place)) for place, pair in enumerate(pairs, 1)]

    def logs(self, section: SectionName) -> list[tuple[Log, Pair]]:
        """The sampled test stays that have this section, where the dataset was built from records."""
        if not (self._dataset / LOGS_FILE).exists():
            return []
        pairs = {pair.id: pair for pair in self.pairs(section, "test")}
        with (self._dataset / LOGS_FILE).open("rb") as lines:
            logs = (decode(line, Log) for line in lines)
            return [(log, pairs[log.stay.encounter_id]) for log in logs if log.stay.encounter_id in pairs]

    def base(self, name: str) -> Settings:
        return self._base_settings[name]

    def tuned(self, name: str, section: SectionName) -> Settings:
        """The model with its adapter for a section, trained now if need be; or the base, if it is to have none."""
        model, settings = self.models[name], self.base(name)
        adapter = model.adapters.get(section) or (self._trained(name, section) if model.train else None)
        return settings.model_copy(update={"adapters": {section: adapter}}) if adapter else settings

    def run(
        self,
        label: str,
        section: SectionName,
        pairs: Sequence[Pair],
        settings: Settings,
        penalties: Penalties | None = None,
    ) -> Run:
        """Written by the writer that `wardnote draft` opens for these settings, so the served form is scored."""

        def write(sources: Sequence[str]) -> list[Written]:
            writer = open_writer(settings)
            if writer is None:
                raise InputError("this experiment needs a model, and the writer is set to record")
            # As in the thesis, a loop runs on, so that it is counted and costs what it did there.
            return write_section(section, sources, writer, settings, penalties=penalties, stop_on_loop=False)

        self.forms[label] = served_form(settings)
        template = load_templates(settings.getalp_prompts)[section]
        key = (section, template, penalties, identity(settings))
        sources = [pair.source for pair in pairs]
        answers = self.kept(f"writing: {label}", key, sources, write, Written, batch_size(settings))
        completions = [answer.completion for answer in answers]
        scores = self.score(pairs, [completion.text for completion in completions])
        outputs = [
            Output(str(pair.id), completion.text, score, completion.finished, completion.prompt_tokens)
            for pair, completion, score in zip(pairs, completions, scores, strict=True)
        ]
        return self.saved(Run(label, section, outputs))

    def score(self, pairs: Sequence[Pair], texts: Sequence[str]) -> list[Scores]:
        def score_all(documents: Sequence[tuple[str, str, str]]) -> list[Scores]:
            return [self.scorer.score(*document) for document in documents]

        models = self._settings.model_dump(mode="json", include={*GetalpSettings.model_fields, "entailment_model"})
        key = (self.scorer.names, models)
        documents = [(pair.target, text, pair.source) for pair, text in zip(pairs, texts, strict=True)]
        return self.kept("scoring", key, documents, score_all, Scores, 50)

    def saved(self, run: Run) -> Run:
        """The texts themselves, for reading by hand (3.7.4)."""
        lines = b"".join(msgspec.json.encode(output) + b"\n" for output in run.outputs)
        FolderStore(self.out / "runs").put(f"{run.section}/{file_name(run.label)}.jsonl", lines)
        return run

    def kept(
        self,
        activity: str,
        key: object,
        items: Sequence[Item],
        work: Callable[[Sequence[Item]], Sequence[Result]],
        kind: type[Result],
        batch: int,
    ) -> list[Result]:
        """`work`'s result for each item. It is stored batch by batch, so an interruption loses one batch at most."""
        context = (FORMAT, version("wardnote"), kind.__name__, key)
        names = [f"results/{_digest((context, item))}" for item in items]
        missing = [index for index, name in enumerate(names) if self._store.get(name) is None]
        for start in range(0, len(missing), batch):
            self.tell(f"{activity}: {len(items) - len(missing) + start} of {len(items)} done")
            indices = missing[start : start + batch]
            with self.energy.measuring(activity):
                results = work([items[index] for index in indices])
            for index, result in zip(indices, results, strict=True):
                self._store.put(names[index], msgspec.json.encode(result))
        return [msgspec.json.decode(self._store.get(name) or b"", type=kind) for name in names]

    def _trained(self, name: str, section: SectionName) -> str:
        from wardnote.generation.training.run import train_adapter

        settings = self.base(name)
        if settings.writer != "local":
            raise InputError(f"model {name}: a server cannot be trained; name its adapters, or set train = false")
        model, label = local_model(settings), f"{name}, {section.replace('_', ' ')}"
        folder = self.out / "adapters" / file_name(model) / section
        if label not in self.losses:
            with self.energy.measuring(f"training: {label}"):
                self.losses[label] = train_adapter(
                    section,
                    self._dataset / section / "train.jsonl",
                    model,
                    folder,
                    load_templates(settings.getalp_prompts)[section],
                    self.recipe.training,
                    on_step=lambda record: self.tell(f"training: {label}: {record.progress()}"),
                ).losses
        return str(folder)


def settings_of(recipe: ExperimentRecipe, model: Model) -> Settings:
    chosen: Mapping[str, Any] = recipe.settings | model.settings | ({"model": model.model} if model.model else {})
    return load_settings(**{**chosen, "adapters": {}})


def file_name(label: str) -> str:
    return re.sub(r"[^\w.+-]+", "_", label).strip("._")


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="deterministic")).hexdigest()
