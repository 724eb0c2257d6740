"""Reads one table in blocks, typed, with the line that each row came from."""

import io
from collections.abc import Iterator

import polars as pl
from polars import selectors

from wardnote.core.errors import InputError
from wardnote.core.settings import Settings
from wardnote.ingestion.dates import read_times
from wardnote.ingestion.mimic.reader import TableFile
from wardnote.ingestion.mimic.schema import Table, is_id, is_number, is_time

_BLOCK_BYTES = 16 * 2**20
_BLOCK_ROWS = 200_000
_NULLS = ["", "NULL", "null", "NaN", "nan", "NaT", "NA", "N/A", "#N/A", "\\N"]


def read_blocks(part: TableFile) -> Iterator[pl.DataFrame]:
    """The table's columns as text, and `line`."""
    wanted = part.table.columns + part.table.optional
    positions = {part.heading.columns.index(name): name for name in wanted if name in part.heading.columns}
    positions = dict(sorted(positions.items()))
    absent = [pl.lit(None, pl.String).alias(name) for name in wanted if name not in part.heading.columns]
    try:
        for block in (_parquet_blocks if part.is_parquet else _text_blocks)(part, positions):
            yield block.with_columns(absent) if absent else block
    except pl.exceptions.PolarsError as error:
        # polars' own message quotes the row.
        cause = "the text is not UTF-8" if "utf" in str(error).casefold() else "a row or a quotation mark is broken"
        raise InputError(f"{part.file.path}: cannot be read as a table: {cause}") from None


def _parquet_blocks(part: TableFile, positions: dict[int, str]) -> Iterator[pl.DataFrame]:
    rows = pl.scan_parquet(part.file.path, glob=False).select(pl.nth(at).alias(name) for at, name in positions.items())
    as_text = rows.with_columns(selectors.datetime().dt.to_string("%Y-%m-%d %H:%M:%S")).cast(pl.String)
    rows = as_text.with_columns(pl.all().replace("", None)).with_row_index("line", 2)
    yield from rows.collect_batches(chunk_size=_BLOCK_ROWS)


def _text_blocks(part: TableFile, positions: dict[int, str]) -> Iterator[pl.DataFrame]:
    line = part.heading.line + 1
    schema = {positions.get(index, f"_{index}"): pl.String for index in range(len(part.heading.columns))}
    separator = part.heading.separator
    for data in _whole_rows(part):
        # The made-up header fixes the number of columns, whatever the block's first row holds.
        block = pl.read_csv(
            separator.join(schema).encode() + b"\n" + data,
            columns=list(positions.values()),
            infer_schema=False,
            separator=separator,
            null_values=_NULLS,
        )
        lines = data.count(b"\n")
        first_lines = pl.int_range(pl.len(), dtype=pl.UInt32) + line
        if lines != block.height:
            breaks = pl.sum_horizontal(pl.all().str.count_matches("\n", literal=True))
            first_lines += breaks.cum_sum() - breaks
        yield block.with_columns(line=first_lines)
        line += lines


def _whole_rows(part: TableFile) -> Iterator[bytes]:
    with part.file.open() as stream:
        if b"\n" not in part.file.head:  # saved with the lone carriage returns of old Macs
            stream = io.BytesIO(part.file.read().replace(b"\r", b"\n"))
        for _ in range(part.heading.line):
            stream.readline(_BLOCK_BYTES)
        while data := stream.read(_BLOCK_BYTES):
            pieces, size, quotes = [data], len(data), data.count(b'"')
            while (quotes % 2 or not pieces[-1].endswith(b"\n")) and (more := stream.readline(_BLOCK_BYTES)):
                pieces.append(more)
                size, quotes = size + len(more), quotes + more.count(b'"')
                part.file.check_document_size(size)
            if not pieces[-1].endswith(b"\n"):
                _check_last_row(part, b"".join(pieces[-2:]))
                pieces.append(b"\n")
            yield b"".join(pieces)


def _check_last_row(part: TableFile, data: bytes) -> None:
    row = data.rpartition(b"\n")[2]
    if row.strip() and b'"' not in row and row.count(part.heading.separator.encode()) < len(part.heading.columns) - 1:
        raise InputError(f"{part.file.path}: the file is cut off in its last row")


def with_ids(block: pl.DataFrame) -> pl.DataFrame:
    # A column with blanks comes back from pandas or a spreadsheet as 22326517.0.
    ids = [name for name in block.columns if is_id(name)]
    typed = block.with_columns(pl.col(ids).cast(pl.Int64, strict=False))
    if untidy := [name for name in ids if typed[name].null_count() > block[name].null_count()]:
        tidy = pl.col(untidy).str.replace_all(r"[.,]0$|[\s,.]", "").cast(pl.Int64, strict=False)
        typed = typed.with_columns(block.select(tidy))
    return typed


def typed(block: pl.DataFrame, part: TableFile, settings: Settings) -> pl.DataFrame:
    """Adds `source`, and `fault` for a row with a time or a number that cannot be read."""
    source = pl.concat_str(pl.lit(f"{part.file.name}:"), "line")
    names = [name for name in block.columns if is_time(name) or is_number(name)]
    values = block.select(_parsed(name) for name in names) if names else pl.DataFrame()
    faults = []
    for name in names:
        if values[name].null_count() > block[name].null_count():
            values = values.with_columns(_parsed_slowly(block, name, part, settings))
            unread = values[name].is_null() & (block[name].str.strip_chars() != "")
            faults.append(pl.when(unread).then(pl.concat_str(source, pl.lit(f": cannot read {name}"))))
    fault = pl.coalesce(*faults, pl.lit(None, pl.String))
    return block.with_columns(*values, source=source, fault=fault).drop("line")


def _parsed(name: str) -> pl.Expr:
    if is_number(name):
        return pl.col(name).cast(pl.Float64, strict=False)
    if name.endswith("time"):
        return pl.col(name).str.to_datetime("%Y-%m-%d %H:%M:%S", time_unit="us", strict=False)
    return pl.col(name).str.strip_suffix(" 00:00:00").str.to_datetime("%Y-%m-%d", time_unit="us", strict=False)


def _parsed_slowly(block: pl.DataFrame, name: str, part: TableFile, settings: Settings) -> pl.Series:
    text = block[name]
    if is_number(name):
        comma = settings.decimal_mark == "comma" or not settings.decimal_mark and part.heading.separator != ","
        text = text.str.strip_chars()
        # Beside commas as separators, a quoted 1,600 is a thousand and 1,6 is not.
        text = text if comma else text.str.replace_all(r",(\d{3})\b", "${1}")
        return text.str.replace(",", ".", literal=True).cast(pl.Float64, strict=False)
    seen = block.select(name, "line").drop_nulls().unique(name, keep="first", maintain_order=True)
    times = read_times({value: f"{part.file.path}:{line}" for value, line in seen.iter_rows()}, settings)
    return text.replace_strict(times, default=None, return_dtype=pl.Datetime("us"))


def empty(table: Table) -> pl.DataFrame:
    def dtype(name: str) -> pl.DataType:
        if is_time(name):
            return pl.Datetime("us")
        return pl.Int64() if is_id(name) else pl.Float64() if is_number(name) else pl.String()

    return pl.DataFrame(schema={name: dtype(name) for name in (*table.columns, *table.optional, "source", "fault")})
