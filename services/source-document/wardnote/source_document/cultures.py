"""What the cultures grew, and which tests were not final when the stay ended."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from wardnote.core.facts import CRITICAL, IMPORTANT, Fact
from wardnote.core.log import Event, Kind
from wardnote.core.vocabulary.labs import identify_test
from wardnote.core.vocabulary.matching import words_of
from wardnote.source_document.knowledge import matches, pattern, rewritten
from wardnote.source_document.lab_trends import is_minor, notable_sides, test_name
from wardnote.source_document.phrasing import count, day, days, listing, on_days, plain, result, sentence, was
from wardnote.source_document.record import Record, Row, citations, grouped

_MOST_NAMED = 6


def _is_culture(event: Event) -> bool:
    return matches("culture", event.name) or not event.name


def _label(event: Event) -> str:
    """Such as "blood culture", "sputum fungal culture" or "stool C. difficile PCR"."""
    specimen, test = rewritten("specimen", event.specimen), rewritten("test", event.name)
    if specimen and (not test or matches("plain_culture", test)):
        return f"{specimen} culture"
    is_named = any(each.lower() in test.lower() for each in (specimen, event.specimen))
    return test if is_named or matches("bench", specimen) else f"{specimen} {test}"


def _specimens(label: str, rows: list[Row]) -> tuple[str, int]:
    number = len({row.event.group or row.position for row in rows})
    # "Blood cultures" does not say how many.
    if label.endswith("culture") and any(row.event.name.lower().endswith("cultures") for row in rows):
        return f"{label}s", 2
    if number > 1 and label.endswith("culture"):
        return f"{count(number)} {label}s", number
    return (f"{'an' if label[0] in 'aeio' else 'a'} {label}" if label.endswith("culture") else label), 1


def _when(rows: list[Row]) -> str:
    """A result that has only its row's time does not say when the specimen was taken."""
    taken = [row.event for row in rows if row.event.category != "recorded"]
    recorded = [row.event for row in rows if row.event.category == "recorded"]
    return " and".join(filter(None, (on_days(taken, "taken on"), on_days(recorded, "recorded on"))))


def _cultures(record: Record) -> list[Row]:
    """Those of the stay, and earlier specimens whose result came during it."""
    start = record.start or datetime.max
    earlier = (
        row for row in record.rows(Kind.CULTURE) if row.event.time < start <= (row.event.known or row.event.time)
    )
    return [row for _, row in sorted({row.position: row for row in (*earlier, *record.during(Kind.CULTURE))}.items())]


def _organism(event: Event) -> str:
    return (
        rewritten("organism", event.text)
        if event.flag == "positive" and not matches("not_an_organism", event.text)
        else ""
    )


def culture_facts(record: Record) -> list[Fact]:
    cultures = _cultures(record)
    final = [row for row in cultures if not record.is_pending(row.event)]
    preliminary = [row for row in cultures if row.event.status == "preliminary"]
    grown = {row.event.group for row in final if _is_culture(row.event) and _organism(row.event)} - {""}
    facts = []
    for label, rows in grouped(final + preliminary, _label).items():
        if matches("immunity", label):
            continue
        # A stain says nothing more once its culture has named the organism.
        positive = [
            row for row in rows if _organism(row.event) and not (matches("stain", label) and row.event.group in grown)
        ]
        positive = [row for row in positive if not _is_first_look(row.event, positive)]
        sterile = [
            row
            for row in rows
            if not row.event.status and matches("no_growth", row.event.text) and row.event.flag != "positive"
        ]
        if positive:
            facts += _growth(label, positive)
            sterile = [row for row in sterile if row.event.time.date() > positive[-1].event.time.date()]
        if (
            sterile
            and matches("key_specimen", label)
            and label.count(" ") <= 2
            and matches("plain_culture", sterile[0].event.name)
        ):
            specimens, _ = _specimens(label, sterile)
            text = f"{specimens}{_when(sterile)} showed no growth"
            facts.append(Fact("culture", sentence(text), citations(sterile), (label,), IMPORTANT if positive else 1))
    return sorted(facts, key=lambda fact: -fact.weight)


def _is_first_look(event: Event, positive: list[Row]) -> bool:
    """Such as "gram-negative rods", where a later report on the same specimen names the organism."""
    return bool(event.group and event.known and matches("morphology", event.text)) and any(
        other.group == event.group
        and other.source != event.source
        and (other.known or other.time) > (event.known or event.time)
        and not matches("morphology", other.text)
        for _, other in positive
    )


def _growth(label: str, positive: list[Row]) -> list[Fact]:
    """Organisms that grew on the same days share a sentence."""
    by_days: dict[str, dict[str, list[Row]]] = defaultdict(dict)
    for organism, rows in grouped(positive, _organism).items():
        by_days[_when(rows)][organism] = rows
    facts = []
    for when, organisms in by_days.items():
        rows = [row for each in organisms.values() for row in each]
        specimens, number = _specimens(label, rows)
        weight = _weight(label, list(organisms))
        verb = "grew" if _is_culture(rows[0].event) else "showed"
        named = listing(f"{organism}{_resistance(each)}" for organism, each in organisms.items())
        stage = " (preliminary)" if any(row.event.status == "preliminary" for row in rows) else ""
        doubts = [match[0].lower() for row in rows if (match := pattern("contaminant").search(row.event.message))]
        stage += f" ({doubts[0]})" if len(doubts) == len(rows) and len(organisms) == 1 and " " in doubts[0] else ""
        is_bare = all(matches("bare_positive", organism) for organism in organisms)
        text = f"{specimens}{when} {was([0] * number)} positive" if is_bare else f"{specimens}{when} {verb} {named}"
        # In "positive, toxin negative", the second half changes the meaning of the first.
        if is_bare and len(organisms) == 1 and matches("qualified_positive", named):
            text = f"{specimens}{when} {was([0] * number)} {named}"
        facts.append(
            Fact("culture", sentence(text + stage), citations(rows), (label,) if is_bare else tuple(organisms), weight)
        )
    return facts


def _weight(label: str, organisms: list[str]) -> int:
    if matches("screening", label) or matches("past_infection", label):
        return 1
    if matches("blood", label):
        return CRITICAL
    return 1 if all(matches("colonist", organism) for organism in organisms) else IMPORTANT


def _resistance(rows: list[Row]) -> str:
    """Only the resistances that change isolation or the choice of drug."""
    drugs = sorted(
        {
            (match[1] or match[2]).lower()
            for row in rows
            for match in pattern("key_resistance").finditer(row.event.detail)
        }
    )
    after_names = (row.event.message.partition(row.event.text)[2] for row in rows if row.event.text)
    notes = ["ESBL"] * any(matches("esbl_next", text) for text in after_names)
    notes += [f"resistant to {listing(drugs)}"] if drugs else []
    return f" ({', '.join(notes)})" if notes else ""


class Pending(NamedTuple):
    """What was taken during the stay and was not final at its end."""

    cultures: list[Row]
    tests: list[Row]


def find_pending(record: Record) -> Pending:
    cultures, labs, notes = (
        [row for row in record.during(kind) if record.is_pending(row.event)]
        for kind in (Kind.CULTURE, Kind.LAB, Kind.NOTE)
    )
    tests = [row for row in labs if not matches("not_a_test", row.event.name)]
    reports = [row for row in notes if row.event.name in ("radiology", "pathology") and not _is_reported(row, record)]
    return Pending(cultures, tests + reports)


def _is_reported(awaited: Row, record: Record) -> bool:
    """Whether a later, final pathology report names the specimen that the row names."""
    specimen = {word for word in words_of(awaited.event.message) if not matches("any_specimen", word)}
    later = [row.event for row in record.during(Kind.NOTE) if row > awaited and row.event.name == "pathology"]
    finals = (words_of(event.message.partition(". ")[0]) for event in later if not record.is_pending(event))
    return awaited.event.name == "pathology" and bool(specimen) and any(specimen <= {*words} for words in finals)


def _pending_name(event: Event) -> str:
    if event.kind == Kind.NOTE:
        return f"{rewritten('test', event.detail) or event.name} report"
    return _label(event) if event.kind == Kind.CULTURE else test_name(event)


def pending_items(pending: Pending, record: Record) -> list[Fact]:
    """One for each test and day, with the later result where the record has it. Minor tests share one."""
    facts = []
    cultures, tests = pending
    minor = [row for row in tests if row.event.kind == Kind.LAB and is_minor(row.event)]
    rows = cultures + [row for row in tests if row not in minor]
    for (label, _), same in grouped(rows, lambda event: (_pending_name(event), event.time.date())).items():
        test = _specimens(label, same)[0] + _when(same[:1])
        text = f"{test}: not final at discharge{_later_result(same, record)}"
        facts.append(Fact("pending", sentence(text), citations(same), (label,), CRITICAL, verbatim=True))
    if minor:
        text = f"Not final at discharge: {listing(test_name(row.event) for row in minor)}"
        facts.append(Fact("pending", sentence(text), citations(minor), verbatim=True))
    return facts


def _later_result(rows: list[Row], record: Record) -> str:
    events = [row.event for row in rows if record.came_later(row.event) and not row.event.status]
    if len(events) < len(rows) or events[0].kind == Kind.NOTE:
        return ""
    if events[0].kind == Kind.CULTURE:
        is_sterile = all(matches("no_growth", event.text) for event in events)
        is_negative = all(event.flag == "negative" for event in events)
        found = listing(filter(None, map(_organism, events))) or (
            "no growth" if is_sterile else "negative" if is_negative else ""
        )
    else:
        found = listing(plain(result(event)) for event in events if event.value is not None)
    known = max(event.known or event.time for event in events)
    return f"; later result ({day(known)}): {found or 'see the report'}"


def pending_lines(pending: Pending, record: Record) -> list[Fact]:
    """The hand-over's lines: what was open at discharge, then what has since come back abnormal."""
    cultures, tests = pending
    by_name = grouped(tests, _pending_name)
    # Unusual tests are named first, and minor ones last.
    named = dict(
        sorted(by_name.items(), key=lambda item: (is_minor(item[1][0].event), bool(identify_test(item[1][0].event))))
    )
    facts = [_pending_line(labelled, record) for labelled in (_by_specimen(cultures), named) if labelled]
    later = [row for row in cultures if record.came_later(row.event) and _organism(row.event)]
    for label, rows in grouped(later, _label).items():
        for fact in [] if matches("immunity", label) else _growth(label, rows):
            text = f"Reported after discharge: {fact.text[0].lower()}{fact.text[1:]}"
            facts.append(
                Fact("culture", text, fact.evidence, fact.subjects, max(fact.weight, IMPORTANT), verbatim=True)
            )
    return facts + _late_results(tests, record)


def _late_results(tests: list[Row], record: Record) -> list[Fact]:
    """Those that came back past a clinical threshold."""
    late = {
        f"{test.name} {result(row.event)}": row
        for row in tests
        if row.event.kind == Kind.LAB and record.came_later(row.event) and row.event.value is not None
        if (test := identify_test(row.event)) and notable_sides(test, row)
    }
    text = f"Reported after discharge: {'; '.join(late)}."
    return [Fact("lab", text, citations(late.values()), weight=CRITICAL, verbatim=True)] if late else []


def _by_specimen(cultures: list[Row]) -> dict[str, list[Row]]:
    """Many tests of one kind of specimen go under one name; `pending_results` has each of them."""
    labelled: dict[str, list[Row]] = {}
    for specimen, rows in grouped(cultures, lambda event: rewritten("specimen", event.specimen)).items():
        labels = grouped(rows, _label)
        is_many = len(labels) > 2 and specimen and not matches("bench", specimen) and not matches("blood", specimen)
        labelled |= {f"{specimen} cultures and tests": rows} if is_many else labels
    return labelled


def _pending_line(labelled: dict[str, list[Row]], record: Record) -> Fact:
    by_days: dict[str, list[str]] = defaultdict(list)
    for label, same in labelled.items():
        by_days[days(row.event for row in same)].append(_specimens(label, same)[0])
    items = [_at_most(names) + (f" ({when})" if when else "") for when, names in by_days.items()]
    text = sentence(f"{'Pending at discharge' if record.stay.end else 'Pending'}: {'; '.join(items)}")
    rows = sorted(row for same in labelled.values() for row in same)
    subjects = tuple(label for label in labelled if label.lower() in text.lower())
    return Fact("pending", text, citations(rows), subjects, CRITICAL, verbatim=True)


def _at_most(names: list[str]) -> str:
    return listing(names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "other tests"])
