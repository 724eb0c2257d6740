"""How well the DSChunker finds the headings that MTSamples sets in bold. Even lines were used to develop it."""

import json
import re
import sys

from benchmarks.measure import DATA
from wardnote.ingestion.sections import split_sections

COURSE = re.compile(r"(hospital|clinical).*course|course.*hospital", re.IGNORECASE)


def score(notes, show_errors=False):
    """Recall, precision, and the share of hospital courses named. A heading is found if it starts where marked."""
    found = marked = proposed = courses = named = 0
    for note in notes:
        sections = {section.start: section for section in split_sections(note["text"])}
        gold = {start: heading for heading, (start, _) in zip(note["headings"], note["heading_spans"], strict=True)}
        found, marked, proposed = found + len(gold.keys() & sections), marked + len(gold), proposed + len(sections)
        if starts := [start for start, heading in gold.items() if COURSE.search(heading)]:
            courses += 1
            named += any(start in sections and sections[start].name == "hospital_course" for start in starts)
        for start in sorted(gold.keys() ^ sections.keys()) if show_errors else ():
            print(
                note["id"], "missed" if start in gold else "extra", repr(note["text"][max(0, start - 12) : start + 50])
            )
    return found / marked, found / proposed, named, courses


def notes_of(name):
    return [json.loads(line) for line in (DATA / "mtsamples" / f"{name}.jsonl").read_text().splitlines()]


def main():
    halves = {"development": 0} if "--develop" in sys.argv else {"development": 0, "held out": 1}
    for name in ("discharge-summaries", "other-notes"):
        for half, first in halves.items():
            notes = notes_of(name)[first::2]
            recall, precision, named, courses = score(notes, "--develop" in sys.argv)
            print(f"| {name}, {half} | {len(notes)} | {recall:.1%} | {precision:.1%} | {named} of {courses} |")


if __name__ == "__main__":
    main()
