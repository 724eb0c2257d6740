"""Runs a recipe: labellers, pre-training, the pool, the ensemble, the refiner, the student, and a report."""

import shutil
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

import msgspec
import torch

from wardnote.core.artifact import Artifact, encode
from wardnote.core.errors import InputError
from wardnote.core.writer import Writer
from wardnote.models.hub import model_folder
from wardnote.span_tagging.documents import Document, Predictions
from wardnote.span_tagging.meddec import format_predictions
from wardnote.span_tagging.network import load_network, new_network
from wardnote.span_tagging.official_score import Score, ScoredNote, Scorer
from wardnote.span_tagging.recurrent import StateMemory
from wardnote.span_tagging.serving import open_tagger
from wardnote.span_tagging.training.datasets import Datasets
from wardnote.span_tagging.training.ensemble import Ensemble, count_votes, elect, select_ensemble, vote
from wardnote.span_tagging.training.error_analysis import Errors, analyse_errors
from wardnote.span_tagging.training.fine_tuning import fine_tune
from wardnote.span_tagging.training.loop import Progress
from wardnote.span_tagging.training.pretraining import pretrain
from wardnote.span_tagging.training.recipe import GOLD, SILVER, Encoder, Member, Recipe, Student
from wardnote.span_tagging.training.refiner import BoundaryRefiner
from wardnote.span_tagging.training.synthetic import write_notes
from wardnote.span_tagging.training.workspace import Workspace, digest

_NOTES_PER_REQUEST = 8
_NOTES_PER_PASS = 64  # tagged together; it bounds memory


class Report(Artifact, frozen=True, kw_only=True):
    ensemble: Ensemble
    refiner_helps: bool  # on the validation notes; only then do the student and the predictions use it
    # By the name of a member, "ensemble", "refined" or "served": the tagger that is handed over, with 8-bit weights.
    validation: dict[str, Score]
    test: dict[str, Score]  # empty without test labels
    errors: Errors  # the ensemble's, on the validation notes
    folders: dict[str, str]  # of the members, under OUT/work


class Run:
    def __init__(
        self, recipe: Recipe, data: Datasets, out: Path, writer: Callable[[], Writer], progress: Progress
    ) -> None:
        self._recipe, self._data, self._out = recipe, data, out
        self._writer, self._progress = writer, progress
        self._work = Workspace(out / "work")
        self._validation = Scorer(data.validation)
        self._memory = StateMemory()

    def finish(self, cache: Path) -> Report:
        recipe, data = self._recipe, self._data
        # A model or a writer that cannot be had should stop the run now, not hours in.
        for section in (*recipe.encoders.values(), recipe.refiner, recipe.student and recipe.student.encoder):
            if section:
                model_folder(section.model)
        for name in recipe.pool.data:
            if name in recipe.synthetic:
                self._synthetic(name)

        served = self._student(recipe.student) if recipe.student else self._members[self._ensemble.members[0]]
        shutil.rmtree(self._out / "tagger", ignore_errors=True)
        shutil.copytree(served, self._out / "tagger")
        tagger = open_tagger(served, cache)

        def scores(scorer: Scorer) -> dict[str, Score]:
            documents = [note.document for note in scorer.notes]
            systems = self._predictions(documents, list(self._members)) | {"ensemble": self._voted(scorer.notes)}
            if recipe.refiner:
                systems["refined"] = self._refined(scorer.notes)
            systems["served"] = tagger.tag([document.text for document in documents])
            return {name: scorer.score(predictions) for name, predictions in systems.items()}

        test = Scorer(data.test)
        for name, scorer in (("validation", self._validation), ("test", test)):
            if scorer.notes:
                by_id = zip((note.document.id for note in scorer.notes), self._final(scorer.notes), strict=True)
                (self._out / f"predictions-{name}.json").write_bytes(format_predictions(dict(by_id)))
        voters = self._predictions(data.validation, self._ensemble.members)
        report = Report(
            ensemble=self._ensemble,
            refiner_helps=self._refiner_helps,
            validation=scores(self._validation),
            test=scores(test) if any(document.spans for document in data.test) else {},
            errors=analyse_errors(self._validation.notes, self._voted(self._validation.notes), list(voters.values())),
            folders={name: folder.name for name, folder in self._members.items()},
        )
        (self._out / "report.json").write_bytes(msgspec.json.format(encode(report)))
        return report

    @cached_property
    def _members(self) -> dict[str, Path]:
        return {member.name: self._member(member) for member in self._recipe.members}

    def _member(self, member: Member) -> Path:
        recipe, data = self._recipe, self._data
        encoder = recipe.encoders[member.encoder]
        start = str(self._pretrained(encoder)) if encoder.pretrain else encoder.model
        extra = [] if member.data == GOLD else self._silver if member.data == SILVER else self._synthetic(member.data)

        def train(folder: Path, checkpoint: Path) -> None:
            seed = int(digest(member.name), 16)
            torch.manual_seed(seed)
            network = new_network(start, recipe.categories, recipe.windows, recipe.training.adapter, **encoder.config)
            network.remembering(self._memory)
            say = partial(self._say, member.name)
            fine_tune(
                network, member, encoder, recipe.training, data.train, extra, self._validation, checkpoint, say, seed
            )
            network.save(folder)

        inputs = (
            member,
            encoder,
            Path(start).name,
            recipe.windows,
            recipe.training,
            data.train,
            extra,
            data.validation,
        )
        return self._work.model(member.name, inputs, train)

    def _pretrained(self, encoder: Encoder) -> Path:
        settings, windows, name = (
            self._recipe.pretraining,
            self._recipe.windows,
            f"pretrained-{Path(encoder.model).name}",
        )
        assert settings  # the recipe is checked
        train = partial(pretrain, encoder.model, self._silver, windows, settings, progress=partial(self._say, name))
        return self._work.model(name, (encoder.model, self._silver, windows, settings), train)

    @cached_property
    def _unlabelled(self) -> list[ScoredNote]:
        return [ScoredNote(document) for document in self._data.unlabelled]

    @cached_property
    def _silver(self) -> list[Document]:
        """The unlabelled notes, labelled by a majority of the labellers."""
        proposals = [self._tagged(self._member(member), self._data.unlabelled) for member in self._recipe.labellers]
        return self._labelled(elect(count_votes(self._unlabelled, proposals), len(proposals) // 2 + 1))

    def _labelled(self, predictions: Predictions) -> list[Document]:
        pairs = zip(self._data.unlabelled, predictions, strict=True)
        return [Document(document.id, document.text, spans) for document, spans in pairs]

    def _synthetic(self, name: str) -> list[Document]:
        settings = self._recipe.synthetic[name]
        if settings.count is None:
            return self._data.synthetic[name]

        def write(names: list[str]) -> list[Document]:
            self._say(name, f"writing up to {names[-1]}")
            return write_notes(self._writer(), names, settings)

        notes = []
        names = [f"{name}-{number}" for number in range(1, settings.count + 1)]
        for first in range(0, len(names), _NOTES_PER_REQUEST):
            some = names[first : first + _NOTES_PER_REQUEST]
            # A batch without one usable note is not stored, so a rerun with a better writer starts afresh.
            notes += self._work.value(name, (some, settings), list[Document], partial(_usable, write, some))
        return notes

    def _tagged(self, folder: Path, documents: Sequence[Document]) -> Predictions:
        texts = [document.text for document in documents]

        def tag() -> Predictions:
            self._say(folder.name, f"tagging {len(texts)} notes")
            tagger = load_network(folder).remembering(self._memory).tagger()
            passes = range(0, len(texts), _NOTES_PER_PASS)
            return [spans for first in passes for spans in tagger.tag(texts[first : first + _NOTES_PER_PASS])]

        return self._work.value(f"{folder.name}.spans", texts, Predictions, tag)

    def _predictions(self, documents: Sequence[Document], members: Sequence[str]) -> dict[str, Predictions]:
        return {name: self._tagged(self._members[name], documents) for name in members}

    @cached_property
    def _ensemble(self) -> Ensemble:
        candidates = self._predictions(self._data.validation, list(self._members))
        rules = self._recipe.selection
        select = partial(select_ensemble, self._validation, candidates, rules.patience, rules.at_least)
        return self._work.value("ensemble", (candidates, self._data.validation, rules), Ensemble, select)

    def _voted(self, notes: Sequence[ScoredNote]) -> Predictions:
        return vote(self._ensemble, notes, self._predictions([note.document for note in notes], self._ensemble.members))

    def _refined(self, notes: Sequence[ScoredNote]) -> Predictions:
        settings, windows, gold = self._recipe.refiner, self._recipe.windows, self._data.train
        assert settings

        def train(folder: Path, checkpoint: Path) -> None:
            refiner = BoundaryRefiner(settings.model, windows, settings)
            refiner.train(gold, folder, checkpoint, partial(self._say, "refiner"))

        folder = self._work.model("refiner", (settings, windows, gold), train)
        inputs = ([note.document.text for note in notes], self._voted(notes))
        return self._work.value(
            f"{folder.name}.spans",
            inputs,
            Predictions,
            lambda: BoundaryRefiner(folder, windows, settings).refine(*inputs),
        )

    @cached_property
    def _refiner_helps(self) -> bool:
        notes, score = self._validation.notes, self._validation.score
        return bool(self._recipe.refiner) and score(self._refined(notes)).merit > score(self._voted(notes)).merit

    def _final(self, notes: Sequence[ScoredNote]) -> Predictions:
        return self._refined(notes) if self._refiner_helps else self._voted(notes)

    def _student(self, student: Student) -> Path:
        """Learns from the gold notes and from the ensemble's labels on the unlabelled ones."""
        recipe, data, encoder = self._recipe, self._data, student.encoder
        taught = self._labelled(self._final(self._unlabelled))
        windows = msgspec.structs.replace(recipe.windows, stride=student.stride or recipe.windows.stride)
        best = self._members[self._ensemble.members[0]] if student.from_best_member else None

        def train(folder: Path, checkpoint: Path) -> None:
            torch.manual_seed(0)
            if best:
                network = load_network(best, **encoder.config)
                network.windows = windows
            else:
                network = new_network(
                    encoder.model, recipe.categories, windows, student.training.adapter, **encoder.config
                )
            network.remembering(self._memory)
            network.least_confidence = student.least_confidence
            member, say = Member(encoder="student"), partial(self._say, "student")
            fine_tune(
                network, member, encoder, student.training, data.train, taught, self._validation, checkpoint, say, 0
            )
            network.save(folder)

        return self._work.model(
            "student", (student, windows, best and best.name, data.train, taught, data.validation), train
        )

    def _say(self, who: str, what: str) -> None:
        self._progress(f"{who}: {what}")


def _usable(write: Callable[[list[str]], list[Document]], names: list[str]) -> list[Document]:
    if not (notes := write(names)):
        raise InputError("the writer marked no decision in its synthetic notes; choose a stronger one with --model")
    return notes
