"""Recognises MIMIC-IV's tables by their columns, as CSV, gzipped CSV or Parquet."""

from collections.abc import Sequence

import msgspec

from wardnote.core.errors import InputError
from wardnote.core.settings import Settings
from wardnote.ingestion.delimited import Heading, column_key, possible_headers
from wardnote.ingestion.mimic.schema import TABLES, UNUSED, Table
from wardnote.ingestion.reader import Report, SourceFile, Stays


class TableFile(msgspec.Struct, frozen=True):
    file: SourceFile
    table: Table
    heading: Heading
    is_parquet: bool


def recognises(file: SourceFile) -> bool:
    return _stem(file) in UNUSED and not file.name.endswith((".txt", ".md")) or _identify(file) is not None


def read(files: Sequence[SourceFile], encounters: Sequence[str], settings: Settings, report: Report) -> Stays:
    from wardnote.ingestion.mimic.stays import open_stays

    tables: dict[str, list[TableFile]] = {}
    for file in files:
        found = None if _stem(file) in UNUSED else _identify(file)
        if found is None:
            report.skip(file.name, "a MIMIC table that a draft does not need")
        elif settings.mimic_tables == "diary" and not found.table.in_thesis:
            report.skip(file.name, "not one of the diary's tables")
        elif missing := [column for column in found.table.columns if column not in found.heading.columns]:
            raise InputError(f"{file.path}: the MIMIC table {found.table.name} lacks the column {', '.join(missing)}")
        else:
            tables.setdefault(found.table.name, []).append(found)
    # The Discharge Me task has no table of admissions: each summary is a stay.
    roster = "discharge" if "discharge" in tables and "admissions" not in tables else "admissions"
    for name, parts in tables.items():
        for needed in filter(None, (roster, TABLES[name].needs)):
            if needed not in tables:
                raise InputError(f"{parts[0].file.path}: needs the MIMIC table {needed}, which is in no source")
    return open_stays(tables, roster, encounters, settings, report) if tables else Stays([], lambda _: iter(()))


def _stem(file: SourceFile) -> str:
    return file.path.name.casefold().partition(".")[0]


def _identify(file: SourceFile) -> TableFile | None:
    """By its columns. The name only settles ties, and lets a table that lacks a column be named in the error."""
    is_parquet = file.head.startswith(b"PAR1")
    named = TABLES.get(_stem(file))
    if named and not file.head.strip() and ".csv" in file.name.casefold():
        raise InputError(f"{file.path}: the file is empty")
    for heading in [_parquet_heading(file)] if is_parquet else possible_headers(file.head):
        columns = set(heading.columns)
        if named and 2 * len(columns.intersection(named.columns)) > len(named.columns):
            return TableFile(file, named, heading, is_parquet)
        if fitting := [table for table in TABLES.values() if columns.issuperset(table.columns)]:
            hinted = file.name.casefold()
            table = max(fitting, key=lambda table: (len(table.columns), table.name.rpartition("_")[2][:4] in hinted))
            return TableFile(file, table, heading, is_parquet)
    return None


def _parquet_heading(file: SourceFile) -> Heading:
    import polars as pl

    try:
        return Heading(1, ",", [column_key(name) for name in pl.scan_parquet(file.path, glob=False).collect_schema()])
    except pl.exceptions.PolarsError:
        raise InputError(f"{file.path}: the Parquet file is cut off or damaged") from None
