"""The notes as sentences, each with its problem heading and its decisions, less those copied forward."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from wardnote.core.assertion import Assertion, assertion_at
from wardnote.core.citations import cite
from wardnote.core.decisions import Category, Decision, Decisions
from wardnote.core.facts import IMPORTANT, Fact, FactKind
from wardnote.core.log import Event, Kind
from wardnote.core.sentences import Span, is_on_a_bullet, sentence_spans
from wardnote.core.vocabulary.conditions import Condition
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.core.vocabulary.matching import Mention, words_of
from wardnote.source_document.knowledge import looked_up, matches, pattern, rewritten, uncapitalised
from wardnote.source_document.phrasing import day, sentence
from wardnote.source_document.problem_headings import clear_mentions, under_headings
from wardnote.source_document.record import Record, Row
from wardnote.source_document.support import unclear_short_forms

_END_OF_PARAGRAPH = re.compile(r"(?<=[.!?])[ \t]*\n|\n[ \t]*\n")
_REPORTS = ("radiology", "pathology")
_FIRST_NOTES = ("admission", "emergency")
_LONGEST_SENTENCE = 70
# A tag on less than this share of a sentence is a stray word, not a decision.
_LEAST_TAGGED = 0.25


@dataclass(frozen=True, eq=False)
class Passage:
    row: Row
    start: int
    end: int
    section: str
    title: str  # of the problem under which it stands, if any
    categories: frozenset[Category]
    unclear: frozenset[str] = frozenset()  # short forms that name no condition in this record
    service: str = ""  # that heads its consult note
    is_detached: bool = False  # it stands below that problem, and may be about the whole stay
    is_of_last_day: bool = False  # written on the day of discharge, or copied into a note of that day

    @cached_property
    def text(self) -> str:
        return " ".join(self.row.event.message[self.start : self.end].split())

    @property
    def is_title(self) -> bool:
        return self.text == self.title

    @property
    def is_bulleted(self) -> bool:
        return is_on_a_bullet(self.row.event.message, self.start)

    @property
    def place(self) -> tuple[int, int]:
        return self.row.position, self.start

    @property
    def is_from_report(self) -> bool:
        return self.row.event.name in _REPORTS

    @property
    def is_surgeons_diagnosis(self) -> bool:
        return (self.row.event.name, self.row.event.category) == ("operative", "diagnosis")

    @property
    def is_postoperative_diagnosis(self) -> bool:
        """The narrative may follow on the next line, with no heading of its own."""
        is_first_line = "\n" not in self.row.event.message[: self.start].lstrip()
        return matches("postoperative", self.row.event.text) and (is_first_line or matches("numbered", self.text))

    @property
    def is_from_arrival(self) -> bool:
        return self.row.event.name in _FIRST_NOTES

    def runs_into(self, other: "Passage") -> bool:
        """Whether the other is the next sentence of the same line."""
        is_later = self.row.position == other.row.position and self.end <= other.start
        return is_later and not self.row.event.message[self.end : other.start].strip(" ")

    @property
    def citation(self) -> str:
        return cite(self.row.position, (self.start, self.end))

    @cached_property
    def conditions(self) -> dict[Condition, Assertion]:
        message, offset = self.row.event.message, self.start
        found: dict[Condition, Assertion] = {}
        for each in clear_mentions(message[self.start : self.end], self.unclear):
            start, end = offset + each.start, offset + each.end
            if each.entry not in found or not matches("kind_of", message[start:end]):
                found[each.entry] = assertion_at(message, start, end, self.section)
        return found

    @cached_property
    def mentions(self) -> list[Mention[Condition]]:
        return [mention for mention in clear_mentions(self.text, self.unclear) if mention.entry in self.conditions]

    @cached_property
    def stopped_drugs(self) -> tuple[str, ...]:
        """In "bleeding stopped after misoprostol", it is not the drug that stopped."""
        return self.drugs_within("stops_a_drug") if matches("stopping", self.text) else ()

    def drugs_within(self, name: str) -> tuple[str, ...]:
        """Those that a pattern covers, in which each drug is a run of "@"."""
        mentions, masked = find_drugs(self.text), self.text
        for each in reversed(mentions):
            masked = f"{masked[: each.start]}{'@' * (each.end - each.start)}{masked[each.end :]}"
        spans = [match.span() for match in pattern(name).finditer(masked)]
        return tuple(each.entry.name for each in mentions if any(start <= each.start < end for start, end in spans))

    @cached_property
    def drugs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(found.entry.name for found in find_drugs(self.text)))

    @cached_property
    def subjects(self) -> frozenset[str]:
        """The drugs, scans and procedures on which a later note can have the last word."""
        procedures = [match[0].lower() for match in pattern("procedure_word").finditer(self.text)]
        return frozenset(filter(None, (*self.drugs, looked_up("imaging", self.text), *procedures)))


def quote(
    passage: Passage, kind: FactKind = "note", lead: str = "", weight: int = IMPORTANT, *, dated: bool = False
) -> Fact:
    text, event = rewritten("label", passage.text, keep_case=True), passage.row.event
    text = pattern("leaning_order").sub("; ", text) or passage.text
    if dated and event.precision != "none":
        text = f"{text.rstrip('.;, ')} ({source_of(event)})"
    named = [each.names[0] for each in passage.conditions if each.names and each.names[0] in passage.text.lower()]
    subjects = tuple(sorted(passage.subjects)) or tuple(named)
    return Fact(kind, sentence(lead + text), (passage.citation,), subjects, weight, verbatim=True)


def author_of(event: Event) -> str:
    """The specialty or the profession in a note's title, if any."""
    found = pattern("author").match(event.detail)
    return uncapitalised(found["author"]) if found else ""


def source_of(event: Event) -> str:
    untyped = event.detail if matches("tracing", event.detail) else "note"
    kind = untyped if event.name in ("", "note") else f"{event.name} note"
    author = author_of(event)
    return f"{'' if author == event.name else author} {kind}, {day(event.time)}".lstrip()


def passages(record: Record, decisions: Decisions) -> list[Passage]:
    """In order of time. Of sentences that say the same, the first is kept: that is when it was decided."""
    spans: dict[int, list[Decision]] = defaultdict(list)
    for span in decisions.spans:
        spans[span.event].append(span)
    first: dict[tuple[str, ...], Passage] = {}
    rows = record.during(Kind.NOTE)
    parts = Counter(row.event.group for row in rows)
    unclear = unclear_short_forms(record)
    for row in rows:
        history_end = _end_of_history(row.event, parts[row.event.group] > 1)
        for passage in _sentences(row, spans[row.position], history_end, unclear):
            # A report or a surgeon's diagnosis that repeats earlier words still confirms them.
            is_fresh = passage.is_from_report or passage.is_surgeons_diagnosis
            report = (row.event.group, "" if passage.is_from_report else row.event.text) if is_fresh else ()
            key = (*report, passage.title.lower(), *words_of(passage.text))
            first.setdefault(key, passage)
            if record.is_on_last_day(row.event):
                first[key] = replace(first[key], is_of_last_day=True)
    return list(first.values())


def _sentences(row: Row, spans: list[Decision], history_end: int, unclear: frozenset[str]) -> Iterator[Passage]:
    message, next_span = _without_orders_to_a_machine(row.event.message), 0
    spans = sorted(spans, key=lambda span: span.start)
    label = "" if row.event.category else row.event.text
    headed = under_headings(message, _whole_thoughts(message), label, unclear, is_a_plan=is_plan(row.event.category))
    for (start, end), title, is_detached in headed:
        text = message[start:end]
        while next_span < len(spans) and spans[next_span].end <= start:
            next_span += 1
        if 0 < len(words_of(text)) <= _LONGEST_SENTENCE:
            categories = frozenset(
                span.category
                for span in spans[next_span : next_span + 8]
                if min(end, span.end) - max(start, span.start) >= _LEAST_TAGGED * len(text)
            )
            section, service = "history_of_present_illness" if start < history_end else row.event.category, ""
            if section == "results" and _goes_on_with_the_plan(row.event, text):
                section = "plan"
            if row.event.name == "consult" and matches("service", title) and not clear_mentions(title, unclear):
                title, service = "", title
            if text.strip() != service:
                yield Passage(
                    row, end - len(text.lstrip()), end, section, title, categories, unclear, service, is_detached
                )


def _whole_thoughts(message: str) -> list[Span]:
    """An order such as "Will stop permanently" stays with the sentence before it, which says what it is about."""
    spans: list[Span] = []
    for start, end in sentence_spans(message, join_wrapped=True):
        is_on_the_line = bool(spans) and not message[spans[-1][1] : start].strip(" ")
        if is_on_the_line and pattern("leaning_order").match(f". {message[start:end]}"):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _goes_on_with_the_plan(event: Event, text: str) -> bool:
    """A line "Labs: weekly CBC" in a plan is read as a section of results, with all the lines below it."""
    is_a_plan = matches("plans_ahead", text) or matches("deferring", text) or matches("own_clinic", text)
    return event.name in ("progress", "consult") and is_a_plan


def _end_of_history(event: Event, has_sections: bool) -> int:
    """An admission note without headings opens with the history, which runs to the end of its first paragraph."""
    if event.category or event.text or event.name not in _FIRST_NOTES:
        return 0
    opening = event.message[:200]
    begins = pattern("introduces_patient").search(opening) or pattern("presenting").search(opening)
    if not begins:
        return 0
    end = _END_OF_PARAGRAPH.search(event.message + "\n\n" * has_sections, begins.start())
    return end.start() if end else next((stop for _, stop in sentence_spans(event.message)), 0)


def _without_orders_to_a_machine(message: str) -> str:
    """Text in a record is data. What speaks to a model is blanked to the end of its line, and offsets are kept."""
    for match in pattern("addressed_to_a_machine").finditer(message):
        sentence_start = max(
            message.rfind(". ", 0, match.start() + 2) + 1, message.rfind("\n", 0, match.start() + 1) + 1
        )
        line_end = message.find("\n", match.end()) % (len(message) + 1)
        message = message[:sentence_start] + "\n" * (line_end - sentence_start) + message[line_end:]
    return message


def discharge_entry(record: Record) -> list[Passage]:
    """What the discharge row says beyond the destination: a drain that stays in, a visit."""
    return [
        passage
        for row in record.rows(Kind.DISCHARGE)[-1:]
        for start, end in sentence_spans(_without_orders_to_a_machine(row.event.message))
        if (passage := Passage(row, start, end, "follow_up", "", frozenset())).start
        or matches("leaves_with", passage.text)
    ]


def latest(found: list[Passage]) -> list[Passage]:
    """Those of the last note."""
    return [each for each in found if each.row.position == found[-1].row.position]


def is_plan(section: str) -> bool:
    return section in (
        "assessment",
        "plan",
        "assessment_and_plan",
        "impression",
        "diagnosis",
        "subjective",
        "discharge_disposition",
        "consultations",
        "",
    )
