"""From sources to a dataset's folder: SECTION/SPLIT.jsonl, the splits, the test sample's logs and a report."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Annotated

import msgspec

from wardnote.core.artifact import Artifact, decode, encode
from wardnote.core.draft import SectionName
from wardnote.core.errors import Failure, InputError, cause_of
from wardnote.core.log import Log
from wardnote.core.pairs import Pair
from wardnote.core.settings import Settings
from wardnote.generation.getalp import SECTIONS
from wardnote.generation.getalp_prompts import load_templates
from wardnote.ingestion.sources import read_logs
from wardnote.models.chat import ChatFormat
from wardnote.models.hub import model_folder
from wardnote.models.writers import local_model
from wardnote.scoring.metrics.submission import Texts, read_sections, write_submission
from wardnote.workflows.datasets.lengths import DiarySize, Lengths
from wardnote.workflows.datasets.pairs import pairs_of, targets_of, without_targets
from wardnote.workflows.datasets.splits import Member, Splits, split_stays
from wardnote.workflows.reports.findings import Finding, Report, Table
from wardnote.workflows.reports.page import write_report

DATASET_FILE = "dataset.json"
LOGS_FILE = "test_logs.jsonl"
THESIS_SAMPLE = 250
_UNFINISHED = "unfinished"  # marks the files of an interrupted run as ours to replace
_WRITTEN_SPLITS = ("train", "test", "recollection")

Watcher = Callable[[Iterable[Log | Failure]], Iterable[Log | Failure]]


class DatasetPlan(msgspec.Struct, frozen=True):
    sources: list[str]
    targets: str | None = None  # Discharge Me's discharge_target.csv, in place of the sections found in the notes
    test_share: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.2
    sample: int = THESIS_SAMPLE
    seed: int = 3407


class Dataset(Artifact, frozen=True, kw_only=True):
    plan: DatasetPlan
    splits: Splits
    pairs: dict[str, dict[SectionName, int]]  # how many each split has
    left_out: dict[str, int]
    failures: list[Failure]

    def overview(self) -> Finding:
        rows = {
            split: {"stays": len(stays), **self.pairs.get(split, {})}
            for split, stays in msgspec.structs.asdict(self.splits).items()
        }
        left_out = "; ".join(f"{count} {what}" for what, count in self.left_out.items()) or "nothing"
        text = f"One stay for each patient is in train or test, and the others in db. Left out: {left_out}."
        return Finding("Splits", text, [Table("Stays and pairs", rows)])


class _Stay(msgspec.Struct, frozen=True):
    pairs: dict[SectionName, Pair]
    size: DiarySize


def build_dataset(plan: DatasetPlan, out: Path, settings: Settings, watch: Watcher = iter) -> Dataset:
    """Builds it, unless the folder already holds this very dataset."""
    if (out / DATASET_FILE).exists():
        dataset = decode((out / DATASET_FILE).read_bytes(), Dataset)
        if dataset.plan != plan:
            raise InputError(f"{out}: holds a dataset of other sources or options; choose another folder, or delete it")
        return dataset
    if out.exists() and any(out.iterdir()) and not (out / _UNFINISHED).exists():
        raise InputError(f"{out}: holds other files; choose an empty or new folder")
    sources = list(map(Path, plan.sources))
    given = _given_targets(plan)
    logs = read_logs(sources, [], settings)
    lengths = Lengths(ChatFormat(model_folder(local_model(settings))), load_templates(settings.getalp_prompts))

    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    (out / _UNFINISHED).touch()
    # On disk, since the split needs every patient first, and MIMIC's diaries do not fit in memory.
    with tempfile.TemporaryFile(dir=out) as file:
        spool = _Spool(file, given)
        for log in watch(logs):
            spool.add(log)
        if not spool.places and spool.failures:
            raise InputError(f"{spool.failures[0].item}: {spool.failures[0].cause}")
        if not spool.places:
            raise InputError(f"{', '.join(plan.sources)}: no stay has a past hospital course or discharge instructions")
        splits = split_stays(spool.members, plan.test_share, plan.seed)
        counts = {
            split: _write_split(out, split, spool.read(getattr(splits, split)), lengths) for split in _WRITTEN_SPLITS
        }

    sample = splits.test[: plan.sample]
    _write_sample(out, read_logs(sources, sample, settings) if sample else [], spool.targets_for)
    dataset = Dataset(plan=plan, splits=splits, pairs=counts, left_out=spool.left_out, failures=spool.failures)
    findings = [dataset.overview(), *lengths.findings(local_model(settings))]
    write_report(Report(title="Dataset", findings=findings), out, "lengths")
    (out / DATASET_FILE).write_bytes(encode(dataset))
    (out / _UNFINISHED).unlink()
    return dataset


def _given_targets(plan: DatasetPlan) -> dict[str, Texts] | None:
    """Those of the file named, or else of any Discharge Me folder among the sources."""
    found = (path for source in plan.sources for path in sorted(Path(source).rglob("discharge_target.csv*")))
    files = [Path(plan.targets)] if plan.targets else found
    return {stay: texts for path in files for stay, texts in read_sections(path).items()} or None


class _Spool:
    def __init__(self, file: IO[bytes], given: Mapping[str, Texts] | None) -> None:
        self._file, self._given = file, given
        self.places: dict[str, int] = {}
        self.members: list[Member] = []
        self.left_out: Counter[str] = Counter()
        self.failures: list[Failure] = []

    def targets_for(self, log: Log) -> Texts:
        return targets_of(log.references if self._given is None else self._given.get(log.stay.encounter_id, {}))

    def add(self, log: Log | Failure) -> None:
        if isinstance(log, Failure):
            self.failures.append(log)
            return
        targets, stay = self.targets_for(log), log.stay
        try:
            pairs = pairs_of(log, targets)
        except Exception as error:
            self.failures.append(Failure(stay.encounter_id, cause_of(error)))
            return
        self.left_out += {
            "stays with no past summary": int(not targets),
            "sections whose source is empty or holds them": len(targets) - len(pairs),
        }
        if pairs:
            self.places[stay.encounter_id] = self._file.tell()
            self.members.append(Member(stay.encounter_id, stay.patient_id, len(pairs)))
            self._file.write(msgspec.json.encode(_Stay(pairs, DiarySize.of(log))) + b"\n")

    def read(self, encounter_ids: Iterable[str]) -> Iterator[_Stay]:
        for encounter_id in encounter_ids:
            self._file.seek(self.places[encounter_id])
            yield msgspec.json.decode(self._file.readline(), type=_Stay)


def _write_split(out: Path, split: str, stays: Iterable[_Stay], lengths: Lengths) -> dict[SectionName, int]:
    counts = dict.fromkeys(SECTIONS, 0)
    with ExitStack() as stack:
        files = {}
        for section in SECTIONS:
            (out / section).mkdir(exist_ok=True)
            files[section] = stack.enter_context((out / section / f"{split}.jsonl").open("wb"))
        for stay in stays:
            if split == "train":
                lengths.add_diary(stay.size)
            for section, pair in stay.pairs.items():
                files[section].write(msgspec.json.encode(pair) + b"\n")
                lengths.add_pair(split, section, pair)
                counts[section] += 1
    return counts


def _write_sample(out: Path, logs: Iterable[Log | Failure], targets_for: Callable[[Log], Texts]) -> None:
    references = {}
    with (out / LOGS_FILE).open("wb") as file:
        for log in logs:
            if isinstance(log, Log):
                references[log.stay.encounter_id] = targets = targets_for(log)
                file.write(encode(without_targets(log, targets)) + b"\n")
    write_submission(out / "sample_target.csv", references)
