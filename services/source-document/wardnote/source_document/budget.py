"""Keeps a long stay's course readable. What is cut is listed, and a critical fact is never cut."""

import msgspec

from wardnote.core.facts import IMPORTANT, Fact, Topic, Verdict

# The most words that a course may hold before facts of each weight start to go.
_LIMITS = ((1, 560), (IMPORTANT, 800))


def _words(fact: Fact) -> int:
    return len(fact.text.split())


def condense(topics: list[Topic]) -> tuple[list[Topic], list[Fact]]:
    """The topics that remain, and the facts that were cut: the lightest first, from the last problem back."""
    # A long plan for the next clinician must not crowd out what happened.
    counted = (fact for topic in topics for fact in topic.facts if (topic.role, fact.kind) != ("handover", "decision"))
    total = sum(len(topic.heading.split()) for topic in topics) + sum(map(_words, counted))
    kept = [list(topic.facts) for topic in topics]
    cut: list[Fact] = []
    for weight, limit in _LIMITS:
        for topic, facts in reversed(list(zip(topics, kept, strict=True))):
            for position in reversed(range(len(facts) if topic.role in ("problem", "care") else 0)):
                fact = facts[position]
                if total > limit and fact.verdict == Verdict.SUPPORTED and fact.weight <= weight:
                    has_question = position + 1 < len(facts) and facts[position + 1].verdict == Verdict.BLANK
                    del facts[position : position + 1 + has_question]
                    cut.append(fact)
                    total -= _words(fact)
    remaining = [
        msgspec.structs.replace(topic, facts=facts) for topic, facts in zip(topics, kept, strict=True) if facts
    ]
    return remaining, sorted(cut, key=lambda fact: -fact.weight)
