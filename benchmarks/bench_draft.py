"""The whole `wardnote draft` process without a model, and the start of the command line."""

import subprocess
import sys

import polars as pl

from benchmarks.measure import MIMIC, WARDNOTE, best_seconds, report
from wardnote.workflows import api

BARE_TYPER = (
    "import typer\napp = typer.Typer()\n@app.command()\ndef one(name: str): ...\n@app.command()\ndef two(): ...\napp()"
)


def process(*command):
    return lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def main():
    tables = [path for folder in MIMIC for path in folder.rglob("*.csv*")]
    settings = api.load_settings(writer="record")
    command = WARDNOTE, "draft", *MIMIC, "--writer", "record", "--format", "json"
    reading, everything, one, in_python = best_seconds(
        # Some columns hold numbers at first and text later, on which the default gives up.
        lambda: [pl.read_csv(path, ignore_errors=True) for path in tables],
        process(*command),
        process(*command, "--encounter", "22987108"),
        lambda: list(api.draft(*MIMIC, settings=settings)),
    )
    peer = f"polars reads the files in {reading:.2f} s"
    report("`draft --writer record`, 218 stays", f"{everything:.2f} s", peer, everything / reading, at_most=30)
    report("The same through the Python API", f"{in_python:.2f} s", peer, in_python / reading)
    report("`draft --writer record`, the longest stay", f"{one:.2f} s", peer, one / reading)
    ours, bare = best_seconds(
        process(WARDNOTE, "--help"), process(sys.executable, "-c", BARE_TYPER, "--help"), rounds=7
    )
    report("`wardnote --help`", f"{ours:.2f} s", f"a bare Typer program, {bare:.2f} s", ours / bare, at_most=2)


if __name__ == "__main__":
    main()
