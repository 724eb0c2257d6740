"""What the two writer benchmarks share: random stays, their prompts, and who wrote what."""

import random
from collections import Counter

from benchmarks.measure import MIMIC
from wardnote.core.decisions import Decisions
from wardnote.generation.stage import generate
from wardnote.generation.wording import prompts_for
from wardnote.ingestion.sources import read_logs
from wardnote.source_document.stage import build_source_document


def random_stays(count, settings, seed):
    """Logs and their source documents. The demo has no notes, so there is nothing to tag."""
    logs = random.Random(seed).sample(list(read_logs(MIMIC, [], settings)), count)
    return logs, [build_source_document(log, Decisions(), settings) for log in logs]


def prompts_of(documents, settings):
    paragraphs = [paragraph for candidate in generate(documents, None, settings) for paragraph in candidate.paragraphs]
    return [prompt for paragraph in paragraphs for prompt in prompts_for(paragraph)]


def one_of_each_opening(prompts):
    """Enough to make an engine read every shared prefix."""
    return list({prompt.messages[:-1]: prompt for prompt in prompts}.values())


def authorship(drafts, documents):
    """Words of the narrative (cited sentences outside lists) by author, and the model's sentences by fate."""
    counts = Counter()
    for draft, document in zip(drafts, documents, strict=True):
        lay = [*document.handout.reasons, *document.handout.events] if document.handout else []
        facts = {fact.text for fact in (*lay, *(fact for topic in document.topics for fact in topic.facts))}
        for section in filter(None, (draft.sections.hospital_course, draft.sections.discharge_instructions)):
            for sentence in section.sentences:
                if sentence.verdict == "supported" and not sentence.listed:
                    by_model = sentence.written_by == "model"
                    author = "record" if not by_model else "copied" if sentence.text in facts else "reworded"
                    counts[author] += len(sentence.text.split())
                    counts["passed"] += by_model
        counts["withheld"] += len(draft.withheld)
        counts["omitted"] += len(draft.omissions)
    return counts


def describe(counts):
    words = counts["reworded"] + counts["copied"] + counts["record"]
    shares = ", ".join(f"{counts[author] / words:.0%} {author}" for author in ("reworded", "copied", "record"))
    return f"{shares}; {counts['withheld']} of {counts['withheld'] + counts['passed']} sentences withheld"
