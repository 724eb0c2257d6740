"""What a report holds. The same values go to its page and to its JSON."""

import msgspec

from wardnote.core.artifact import Artifact
from wardnote.scoring.metrics.bootstrap import Estimate

Cell = str | int | float | Estimate | None


class Table(msgspec.Struct, frozen=True):
    title: str
    rows: dict[str, dict[str, Cell]]  # by the row's name, then the column's
    note: str = ""


class Plot(msgspec.Struct, frozen=True):
    """A histogram of each series, or its values in order."""

    title: str
    quantity: str
    series: dict[str, list[float]]
    along: str = ""  # what the order stands for, such as "step"; without it, a histogram


class Finding(msgspec.Struct, frozen=True):
    title: str
    text: str
    tables: list[Table] = []
    plots: list[Plot] = []


class Report(Artifact, frozen=True, kw_only=True):
    title: str
    findings: list[Finding]
