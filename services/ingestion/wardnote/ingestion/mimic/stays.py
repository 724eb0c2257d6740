"""Deals the tables' rows into batches of stays, so that memory does not grow with the source."""

import os
import tempfile
import threading
import weakref
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

import polars as pl

from wardnote.core.errors import Failure, InputError
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.ingestion.mimic.loading import empty, read_blocks, typed, with_ids
from wardnote.ingestion.mimic.logs import build_logs
from wardnote.ingestion.mimic.reader import TableFile
from wardnote.ingestion.mimic.schema import TABLES
from wardnote.ingestion.reader import Report, Stays

BATCH_STAYS = 1000
_READING_THREADS = 2


class _Shelf:
    """Each batch's rows: in memory if there is one batch, else in a file with no name, which no crash leaves behind."""

    def __init__(self, on_disk: bool) -> None:
        self._pieces: defaultdict[tuple[str, int], list[pl.DataFrame | range]] = defaultdict(list)
        self._file = tempfile.TemporaryFile() if on_disk else None  # noqa: SIM115
        self._lock = threading.Lock()
        if self._file:
            weakref.finalize(self, self._file.close)

    def put(self, table: str, batch: int, rows: pl.DataFrame) -> None:
        if not self._file:
            self._pieces[table, batch].append(rows)
            return
        packed = rows.write_ipc(None, compression="lz4").getbuffer()
        with self._lock:
            start = self._file.seek(0, os.SEEK_END)
            self._pieces[table, batch].append(range(start, start + self._file.write(packed)))

    def take(self, table: str, batch: int) -> pl.DataFrame:
        pieces = map(self._rows, self._pieces[table, batch])
        return pl.concat([empty(TABLES[table]), *pieces], how="diagonal", rechunk=True)

    def _rows(self, piece: pl.DataFrame | range) -> pl.DataFrame:
        if isinstance(piece, pl.DataFrame):
            return piece
        assert self._file
        with self._lock:
            self._file.seek(piece.start)
            return pl.read_ipc(self._file.read(len(piece)))


def open_stays(
    tables: dict[str, list[TableFile]], roster: str, encounters: Sequence[str], settings: Settings, report: Report
) -> Stays:
    stays = _chosen_stays(tables[roster], encounters)
    batch_of = {str(hadm_id): batch for hadm_id, batch in stays.select("hadm_id", "batch").iter_rows()}
    patients = stays.select("subject_id", "batch").unique()
    shelf = _Shelf(on_disk=stays.height > BATCH_STAYS)
    dictionaries: dict[str, pl.DataFrame] = {}
    filled: set[str] = set()

    def deal(name: str) -> None:
        for part in tables[name]:
            for block in map(with_ids, read_blocks(part)):
                report.read(part.file.name, block.height)
                filled.update([name] if block.height else [])
                if part.table.is_dictionary:
                    dictionaries[name] = pl.concat([dictionaries.get(name, block.clear()), block])
                    continue
                _check_patient_ids(block, part)
                rows = typed(block.join(patients, on="subject_id", maintain_order="left"), part, settings)
                for (batch,), share in rows.partition_by("batch", as_dict=True, include_key=False).items():
                    shelf.put(name, batch, share)

    def batch_tables(batch: int) -> dict[str, pl.DataFrame]:
        frames = {name: shelf.take(name, batch) for name in TABLES} | dictionaries
        return frames | {name: _without_copies(frames[name]) for name, parts in tables.items() if len(parts) > 1}

    def load(ids: Sequence[str]) -> Iterator[Log | Failure]:
        def prepare(batch: int, hadm_ids: list[int]) -> Iterator[Log | Failure]:
            return build_logs(batch_tables(batch), hadm_ids, filled, settings)

        # polars prepares the next batch while Python works through this one.
        ready: Iterator[Log | Failure] = iter(())
        with ThreadPoolExecutor(1) as pool:
            for batch, run in groupby(ids, key=batch_of.__getitem__):
                coming = pool.submit(prepare, batch, list(map(int, run)))
                yield from ready
                ready = coming.result()
        yield from ready

    if batch_of:
        with ThreadPoolExecutor(_READING_THREADS) as pool:
            list(pool.map(deal, sorted(tables, key=lambda name: -tables[name][0].file.path.stat().st_size)))
    return Stays(list(batch_of), load)


def _chosen_stays(admissions: list[TableFile], encounters: Sequence[str]) -> pl.DataFrame:
    """With no choice, a patient's stays go together, so that the patient's rows are needed in one batch only."""
    blocks = []
    for part in admissions:
        for block in map(with_ids, read_blocks(part)):
            _check_patient_ids(block, part, "hadm_id")
            blocks.append(block.select("subject_id", "hadm_id"))
    stays = pl.concat([empty(TABLES["admissions"]).select("subject_id", "hadm_id"), *blocks]).drop_nulls()
    stays = stays.unique().sort("subject_id", "hadm_id")
    if encounters:
        asked = pl.DataFrame({"id": list(encounters)})
        stays = asked.join(stays.with_columns(id=pl.col("hadm_id").cast(pl.String)), on="id", maintain_order="left")
    return stays.with_row_index().with_columns(batch=(pl.col("index") // BATCH_STAYS).first().over("hadm_id"))


def _check_patient_ids(block: pl.DataFrame, part: TableFile, column: str = "subject_id") -> None:
    """A row that cannot be given to anyone might be anyone's."""
    if block[column].null_count():
        nobodys = block.filter(pl.col(column).is_null(), pl.any_horizontal(pl.exclude("line").is_not_null()))
        if nobodys.height:
            raise InputError(f"{part.file.path}:{nobodys['line'][0]}: {column} is missing or is not a number")


def _without_copies(rows: pl.DataFrame) -> pl.DataFrame:
    """A table may come in several files: in parts, or unpacked beside its archive."""
    content = [name for name in rows.columns if name not in ("source", "fault", "line")]
    if "source" not in rows.columns:
        return rows.unique(content, maintain_order=True)
    rows = rows.unique([*content, "source"], maintain_order=True)
    file = pl.col("source").str.replace(r":\d+$", "")
    return rows.filter(file == file.first().over(content))
