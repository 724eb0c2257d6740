"""A report as one HTML file that loads nothing, as JSON, and as text for the terminal."""

import base64
import io
from importlib.resources import files
from pathlib import Path

import numpy as np
from jinja2 import Environment, StrictUndefined
from matplotlib.figure import Figure
from rich.console import Console
from rich.table import Table as TerminalTable

from wardnote.core.artifact import encode
from wardnote.scoring.metrics.bootstrap import Estimate
from wardnote.workflows.reports.findings import Cell, Plot, Report, Table


def write_report(report: Report, folder: Path, name: str) -> Path:
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(
        files(__package__).joinpath("page.html").read_text(encoding="utf-8")
    )
    (folder / f"{name}.json").write_bytes(encode(report))
    page = folder / f"{name}.html"
    page.write_text(template.render(report=report, columns=_columns, cell=_cell, picture=_picture), encoding="utf-8")
    return page


def report_text(report: Report) -> str:
    """Without the intervals of single metrics, which would not fit a terminal."""
    text = io.StringIO()
    console = Console(file=text, width=200, markup=False, emoji=False)
    for table in (table for finding in report.findings for table in finding.tables):
        columns = _columns(table)
        printed = TerminalTable("", *columns, box=None)
        for name, row in table.rows.items():
            cells = (_cell(row.get(column), intervals=len(columns) < 5) for column in columns)
            printed.add_row(name, *cells)
        console.print(table.title, printed, "", sep="\n")
    return text.getvalue()


def _columns(table: Table) -> list[str]:
    return list(dict.fromkeys(column for row in table.rows.values() for column in row))


def _cell(value: Cell, intervals: bool = True) -> str:
    if isinstance(value, Estimate):
        return _cell(value.mean) + (f" ({_cell(value.low)} to {_cell(value.high)})" if intervals else "")
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.4f}" if 0 < abs(value) < 0.001 else f"{value:.3f}"
    return f"{value:,}" if isinstance(value, int) else value or ""


def _picture(plot: Plot) -> str:
    figure = Figure(figsize=(6, 3.4), layout="constrained")
    axes = figure.subplots()
    bins = np.histogram_bin_edges(np.concatenate([[], *plot.series.values()]), 25).tolist()
    for values in plot.series.values():
        if plot.along:
            axes.plot(range(1, len(values) + 1), values)
        else:
            axes.hist(values, bins, histtype="stepfilled", alpha=0.45)
    axes.set(xlabel=plot.along or plot.quantity, ylabel=plot.quantity if plot.along else "documents")
    axes.legend([name.replace("$", r"\$") for name in plot.series])  # a dollar sign would start a formula
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=130)
    return f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
