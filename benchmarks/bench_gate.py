"""What the gate adds to a `local` draft, for a stay without notes and for one with them."""

import time
from pathlib import Path

from benchmarks.measure import MIMIC, report
from wardnote.core.settings import load_settings
from wardnote.generation.stage import generate
from wardnote.ingestion.sources import read_logs
from wardnote.models.writers import open_writer
from wardnote.scoring.stage import gate
from wardnote.source_document.stage import build_source_document
from wardnote.span_tagging.stage import tag_log

STAYS = [
    ("without notes", MIMIC, ["22326517"], 0.05),
    ("with notes", [Path(__file__).parents[1] / "examples" / "medical.csv"], [], 0.5),
]


def main():
    settings = load_settings(writer="local")
    writer = open_writer(settings)
    for name, sources, encounters, most in STAYS:
        [log] = read_logs(sources, encounters, settings)
        document = build_source_document(log, tag_log(log, settings), settings)
        start = time.perf_counter()
        [candidate] = generate([document], writer, settings)
        written = time.perf_counter()
        gate(candidate, log, settings)  # the first call also loads the gate's tables, and that is counted
        gating, writing = time.perf_counter() - written, written - start
        report(f"The gate, {name}", f"{gating:.2f} s", f"writing: {writing:.1f} s", gating / writing, at_most=most)


if __name__ == "__main__":
    main()
