"""The thesis's recipe on plain transformers, beside the default draft of the same stay with the same model.

Its two answers are capped and stopped at a loop, which the thesis does not do, so its time is a lower bound.
"""

import argparse

from benchmarks.measure import MIMIC, report, timed
from wardnote.core.settings import load_settings
from wardnote.ingestion.sources import read_logs
from wardnote.models.writers import open_writer
from wardnote.source_document.diary import diary
from wardnote.workflows.drafting import draft_logs


def draft(log, **flags):
    settings = load_settings(writer="local", **flags)
    open_writer(settings)
    seconds, [result] = timed(lambda: list(draft_logs([log], settings)))
    usage = result.draft.provenance.usage
    return seconds, f"{seconds:.0f} s ({usage.prompt_tokens:,} tokens read, {usage.generated_tokens:,} written)"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--percentile", type=int, default=50, help="of the demo's stays, by the length of the diary")
    parser.add_argument("--answer-tokens", type=int, default=200)
    arguments = parser.parse_args()
    logs = sorted(read_logs(MIMIC, [], load_settings()), key=lambda log: len(diary(log)))
    log = logs[(len(logs) - 1) * arguments.percentile // 100]
    ours, our_figures = draft(log)
    theirs, figures = draft(log, engine="transformers", strategy="getalp", getalp_answer_tokens=arguments.answer_tokens)
    what = f"One stay at the {arguments.percentile}th percentile, against the thesis's recipe"
    report(what, our_figures, figures, theirs / ours)


if __name__ == "__main__":
    main()
