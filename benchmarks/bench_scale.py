"""Diaries for copies of the MIMIC demo under new ids, beside polars reading the same files.

python -m benchmarks.bench_scale [--keep DIR] [TIMES...]      (default: 10 100)
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import polars as pl
from isal import igzip

from benchmarks.measure import MIMIC, WARDNOTE, report

NUMERIC_IDS = {"subject_id", "hadm_id", "stay_id", "pharmacy_id", "micro_specimen_id"}
TEXT_IDS = {"poe_id", "emar_id"}
# In a process of its own, so that its memory is not taken for ours; the clock starts after the import.
POLARS_READ = """
import pathlib, sys, time, polars
start = time.perf_counter()
for path in pathlib.Path(sys.argv[1]).rglob("*.csv*"):
    try:
        polars.read_csv(path)
    except polars.exceptions.ComputeError:
        polars.read_csv(path, infer_schema=False)
print(time.perf_counter() - start)
"""


def write_copies(folder, times):
    for source in MIMIC:
        for path in source.glob("*/*.csv*"):
            target = folder / path.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            rows = pl.read_csv(path, infer_schema=False)
            if "subject_id" not in rows.columns:
                shutil.copyfile(path, target)
                continue
            ids = pl.col(sorted((NUMERIC_IDS | TEXT_IDS) & set(rows.columns)))
            with (igzip.open if path.suffix == ".gz" else open)(target, "wb") as file:
                for copy in range(times):
                    renamed = rows.with_columns(ids + f"{copy:03}")
                    file.write(renamed.write_csv(include_header=copy == 0).encode())


def diaries(folder, out):
    """Seconds and peak gigabytes of the whole process."""
    start = time.perf_counter()
    process = subprocess.Popen([WARDNOTE, "diary", folder, "--out", out])
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 2**20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", nargs="*", type=int, default=[10, 100])
    parser.add_argument("--keep", type=Path, help="where the copies are kept between runs")
    arguments = parser.parse_args()
    seconds_a_stay = {}
    for times in arguments.times:
        with tempfile.TemporaryDirectory() as scratch:
            folder, out = (arguments.keep or Path(scratch)) / f"x{times}", Path(scratch) / "diaries"
            if not folder.exists():
                write_copies(folder, times)
            peer = float(subprocess.check_output([sys.executable, "-c", POLARS_READ, folder]))
            seconds, gigabytes = diaries(folder, out)
            stays = len(list(out.iterdir()))
        seconds_a_stay[times] = seconds / stays
        report(f"Diaries of {stays:,} stays", f"{seconds:.1f} s", f"read_csv {peer:.1f} s", seconds / peer, at_most=5)
        report(f"Memory for {stays:,} diaries", f"{gigabytes:.2f} GB", "limit 4 GB", gigabytes / 4, at_most=1)
    if len(seconds_a_stay) > 1:
        small, large = (seconds_a_stay[size(seconds_a_stay)] * 1000 for size in (min, max))
        report(
            "Time a stay, largest to smallest copy", f"{large:.1f} ms", f"{small:.1f} ms", large / small, at_most=1.2
        )


if __name__ == "__main__":
    main()
