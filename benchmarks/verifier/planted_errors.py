"""How many planted errors the verifier rejects, true sentences it accepts, and deleted facts it finds.

    python -m benchmarks.verifier.planted_errors dev|test [--set demo|omissions] [--every N] [--show]
    python -m benchmarks.verifier.planted_errors FOLDER --set free [--show]

FOLDER, or each folder under it, holds sentences.yaml, rewordings.yaml or both. They name a stay by its id in the
MIMIC demo, or by the name of a log beside them or in examples/.
"""

import argparse
import math
import random
from collections import Counter
from pathlib import Path

import yaml

from benchmarks.measure import MIMIC
from benchmarks.verifier.scenes import part_of, planted
from wardnote.core.draft import Section
from wardnote.core.facts import IMPORTANT
from wardnote.core.settings import load_settings
from wardnote.ingestion.sources import read_logs
from wardnote.scoring.verify import verify
from wardnote.workflows.drafting import draft_logs

EXAMPLES = Path(__file__).parents[2] / "examples"
SETTINGS = load_settings(writer="record")
DELETIONS_A_STAY = 4


def demo_stays(part, every=1):
    return draft_logs([log for log in read_logs(MIMIC, [], SETTINGS) if part_of(log) == part][::every], SETTINGS)


def verdicts(stay, cases):
    """Yields (measure, kind, whether the verifier was right, what to show if not)."""
    checked = iter(verify("\n".join(text for *_, text in cases), stay.log, stay.document, SETTINGS).sentences)
    for kind, is_true, text in cases:
        parts = [next(checked)]
        while not text.endswith(parts[-1].text):
            parts.append(next(checked))
        accepted = all(part.verdict == "supported" for part in parts)
        measure = "true sentences accepted" if is_true else "errors rejected"
        yield measure, kind, accepted == is_true, f"{stay.log.stay.encounter_id} {text} => {parts[0].reason}"


def demo(part, every):
    for stay in demo_stays(part, every):
        yield from verdicts(stay, list(planted(stay.log, part)))


def entries_by_stay(path):
    entries = yaml.safe_load(path.read_text(encoding="utf-8"))
    ids = [str(name) for name in entries if str(name).isdigit()]
    logs = dict(zip(ids, read_logs(MIMIC, ids, SETTINGS), strict=True)) if ids else {}
    for name in map(str, entries):
        if name not in logs:
            folder = path.parent if (path.parent / name).exists() else EXAMPLES
            [logs[name]] = read_logs([folder / name], [], SETTINGS)
    return zip(draft_logs([logs[str(name)] for name in entries], SETTINGS), entries.values(), strict=True)


def free(folder):
    for path in sorted(Path(folder).rglob("sentences.yaml")):
        for stay, lines in entries_by_stay(path):
            cases = [(line.split(": ", 1), truth == "true") for truth in lines for line in lines[truth]]
            yield from verdicts(stay, [(kind, is_true, text) for (kind, text), is_true in cases])
    for path in sorted(Path(folder).rglob("rewordings.yaml")):
        for stay, pairs in entries_by_stay(path):
            yield from reworded_omissions(stay, pairs)


def important_facts(stay):
    facts = [fact for topic in stay.document.topics for fact in topic.facts]
    return [fact for fact in facts if fact.weight >= IMPORTANT and fact.verdict == "supported"]


def reworded_omissions(stay, pairs):
    """The text is a hospital course in a doctor's words, whole and then less one sentence at a time."""

    def listed(kept):
        text = "\n".join(pair["reworded"] for pair in kept)
        return {item.text for item in verify(text, stay.log, stay.document, SETTINGS).omissions}

    facts = [fact.text for topic in stay.document.topics for fact in topic.facts]
    of_whole = listed(pairs)
    for pair in pairs:
        original, shown = (
            pair["original"].strip(),
            f"{stay.log.stay.encounter_id} {pair['original']} => {pair['reworded']}",
        )
        yield "originals still in the draft", "any", any(original.endswith(text) for text in facts), shown
        # An original may start with its paragraph's heading.
        for fact in (fact for fact in important_facts(stay) if original.endswith(fact.text)):
            yield "deleted facts found", fact.kind, fact.text in listed(p for p in pairs if p is not pair), shown
            yield "told facts not listed", fact.kind, fact.text not in of_whole, shown


def omissions(part):
    """Deletes one important fact at a time from the hospital course of every third stay.

    With its spaces doubled, the rest of the text is no longer recognised as the record's own wording.
    """
    for stay in demo_stays(part, every=3):
        course = stay.draft.sections.hospital_course.sentences
        important = important_facts(stay)
        for fact in random.Random(stay.log.stay.encounter_id).sample(important, min(len(important), DELETIONS_A_STAY)):
            text = Section.of([sentence for sentence in course if sentence.text != fact.text]).text
            for measure, wording in (
                ("deleted facts found", text),
                ("the same, as another's text", text.replace(" ", "  ")),
            ):
                listed = {
                    item.text for item in verify(wording, stay.log, stay.document, SETTINGS, stay.draft).omissions
                }
                yield measure, fact.kind, fact.text in listed, f"{stay.log.stay.encounter_id} {fact.text}"
        whole = verify(Section.of(course).text.replace(" ", "  "), stay.log, stay.document, SETTINGS, stay.draft)
        for fact in important:
            is_listed = any(item.text == fact.text for item in whole.omissions)
            yield "told facts not listed", fact.kind, not is_listed, f"{stay.log.stay.encounter_id} {fact.text}"


def wilson_interval(right, count, z=1.96):
    centre, spread = right + z**2 / 2, z * math.sqrt(right * (count - right) / count + z**2 / 4)
    return [100 * (centre + sign * spread) / (count + z**2) for sign in (-1, 1)]


def main():
    sets = {"demo": lambda part: demo(part, options.every), "free": free, "omissions": omissions}
    parser = argparse.ArgumentParser()
    parser.add_argument("part")
    parser.add_argument("--set", choices=sets, default="demo")
    parser.add_argument("--every", type=int, default=1, help="take every Nth stay of the demo set")
    parser.add_argument("--show", action="store_true", help="print each mistake")
    options = parser.parse_args()
    total, right = Counter(), Counter()
    for measure, kind, is_right, shown in sets[options.set](options.part):
        total.update([(measure, kind), (measure, "ALL")])
        right.update([(measure, kind), (measure, "ALL")] if is_right else [])
        if options.show and not is_right:
            print(f"{measure}, {kind}: {shown}")
    for key, count in sorted(total.items()):
        low, high = wilson_interval(right[key], count)
        print(f"| {' | '.join(key)} | {right[key]}/{count} | {100 * right[key] / count:.1f} % | {low:.0f}-{high:.0f} |")


if __name__ == "__main__":
    main()
