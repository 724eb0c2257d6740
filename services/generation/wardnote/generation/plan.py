"""Lays a stay's facts out as the paragraphs of its two sections."""

from wardnote.core.draft import Paragraph
from wardnote.core.facts import Handout, SourceDocument
from wardnote.generation.advice import Advice, standard


def plan_paragraphs(document: SourceDocument, advice: Advice) -> list[Paragraph]:
    course = [
        Paragraph("hospital_course", topic.heading, topic.facts, listed=topic.role == "handover")
        for topic in document.topics
    ]
    return course + _instructions(document.handout, advice) if document.handout else course


def _instructions(handout: Handout, advice: Advice) -> list[Paragraph]:
    pending = [*handout.pending, standard(advice.pending)] if handout.pending else []
    parts = (
        ("Why you were in the hospital", handout.reasons, False),
        ("What happened here", handout.events, False),
        ("Your medicines", handout.medicines, len(handout.medicines) > 1),
        ("Tests we are still waiting for", pending, False),
        ("After you leave", handout.at_home + advice.lines(handout.advice, "tips"), False),
        ("Your next visit", handout.visits, len(handout.visits) > 1),
        (advice.headings["emergency"], advice.lines(handout.advice, "emergency"), True),
        (advice.headings["call"], advice.lines(handout.advice, "call"), True),
    )
    return [Paragraph("discharge_instructions", heading, facts, listed) for heading, facts, listed in parts if facts]
