"""Which sentences of the notes bear on the time after discharge."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from wardnote.core.dates import MONTHS, real_dates
from wardnote.core.decisions import Category
from wardnote.core.log import Kind
from wardnote.core.vocabulary.drugs import find_drug_classes
from wardnote.source_document.drug_courses import is_prophylaxis, medicine_named
from wardnote.source_document.knowledge import looked_up, matches, pattern, rewritten
from wardnote.source_document.passages import Passage
from wardnote.source_document.record import Record

_PARTING = timedelta(hours=36)
_AHEAD = timedelta(days=90)  # a day further off is more likely one of last year
_NUMERIC_DATE = re.compile(r"(?i)\b(?:on|by|until|through|thru|clinic|cbc|bmp|inr|labs) (\d\d?)/(\d\d?)\b")
_BARE_DATE = re.compile(r"(?<= )(\d\d?)/(\d\d?)(?=\W*$|[,;]| (?:at|with|w/|for)\b)")
_MONTH = "|".join(MONTHS)
_NAMED_DATE = re.compile(rf"\b(\d\d?) ({_MONTH})\b|\b({_MONTH}) (\d\d?)\b")


def is_parting(passage: Passage, record: Record) -> bool:
    """Written as the stay ended. Earlier, advice such as bed rest is for the ward and not for home."""
    return record.end is None or record.end - passage.row.event.time <= _PARTING


def is_for_later(passage: Passage, record: Record) -> bool:
    text = passage.text
    if passage.drugs and (matches("keep_taking", text) or matches("starts_later", text)):
        is_lasting = matches("keep_taking", text) and matches("parting_plan", text)
        return (is_lasting or is_parting(passage, record)) and not _has_lapsed(passage, record)
    if passage.row.event.name == "consult" and matches("signs_off", text):
        return False  # It speaks for one service, and would read as speaking for all.
    if matches("only_talk", text) and not matches("appointment", text):
        return False
    is_a_symptom = (
        bool(passage.mentions) and passage.mentions[0].start == 0 and passage.mentions[0].entry.course == "symptom"
    )
    if (is_a_symptom or matches("looks_back", text)) and not matches("appointment", text) and not passage.stopped_drugs:
        return matches("deferring", text) or (matches("activity", text) and is_parting(passage, record))
    if matches("after_discharge", text):
        return not _was_overtaken(passage, record)
    if matches("housekeeping", passage.title) or is_spent(passage, record):
        return False
    if matches("deferring", text) or (stops_for_a_reason(passage) and not _is_about_prophylaxis(passage, record)):
        return True
    is_put_off = Category.DEFERMENT in passage.categories and matches("putting_off", text)
    is_advice = Category.ADVICE in passage.categories and matches("advising", text)
    is_a_course = bool(passage.drugs) and matches("long_course", text)
    is_a_course |= bool(passage.stopped_drugs) and matches("resuming", text)
    is_a_plan = is_a_course or matches("parting_plan", text) or names_a_day_ahead(passage, record)
    return is_parting(passage, record) and (is_put_off or is_advice or is_a_plan)


def is_spent(passage: Passage, record: Record) -> bool:
    return _was_overtaken(passage, record) or _has_lapsed(passage, record)


def is_dropped(passage: Passage, current: list[Passage]) -> bool:
    """Whether it only foresees a need, and the last day's note no longer does."""
    event = passage.row.event
    if passage.is_of_last_day or not matches("foresees", passage.text):
        return False
    later = [each for each in current if each.row.event.time > event.time]
    return any(each.row.event.name in ("progress", "discharge") and each.is_of_last_day for each in later)


def _is_about_prophylaxis(passage: Passage, record: Record) -> bool:
    kinds = (Kind.HOME_MEDICATION, Kind.MEDICATION_ORDER, Kind.MEDICATION_ADMINISTRATION)
    events = (row.event for kind in kinds for row in record.rows(kind))
    own = [event for event in events if medicine_named(event.name).ingredients & {*passage.stopped_drugs}]
    is_low_dose = all(is_prophylaxis(event) and event.kind != Kind.HOME_MEDICATION for event in own)
    return bool(own) and is_low_dose and not matches("harmed", passage.text)


def is_left_to_do(advice: Passage, record: Record) -> bool:
    """A report's advice that names a later time, or is about a finding to watch and was not followed in the stay."""
    return matches("after_discharge", advice.text) or (
        matches("needs_watching", advice.text) and not _was_done(advice, record)
    )


def is_awaited(passage: Passage, record: Record) -> bool:
    """A result that a note near the end still waits for, and that has not come since."""
    is_recent = record.end is None or record.end - passage.row.event.time <= 2 * _PARTING
    if not is_recent or not matches("awaited", passage.text) or matches("not_awaited", passage.text):
        return False
    is_about_leaving = passage.section == "discharge_disposition" or matches("disposition", passage.title)
    if is_about_leaving and matches("waits_to_leave", passage.text):
        return False
    if not matches("about_cultures", passage.text):
        return True
    cultures = [row.event for row in record.during(Kind.CULTURE)]
    has_come = any((event.known or event.time) > passage.row.event.time for event in cultures)
    if matches("about_sensitivities", passage.text):
        cultures = [event for event in cultures if event.flag == "positive"]
    return not has_come or any(map(record.is_pending, cultures))


def is_rearranged(passage: Passage, current: list[Passage], kind: str = "arrangement") -> bool:
    """Whether a later note speaks of the same device or date. The clinician sees both; the patient only the later."""
    own = _arrangements(passage, kind)
    later = (each for each in current if own and each.row.event.time > passage.row.event.time)
    return any(own & _arrangements(each, kind) and len(_sides(each) | _sides(passage)) < 2 for each in later)


def is_replaced(passage: Passage, rules: list[Passage]) -> bool:
    """Whether a later one of these rules is about the same restriction."""
    return is_rearranged(passage, [each for each in rules if matches("sets_a_rule", each.text)], "restriction")


def is_lifted(passage: Passage, current: list[Passage]) -> bool:
    """Whether a later note ends it, or it held only until something and a later note has decided anew."""
    if " until " in passage.text and is_rearranged(passage, current):
        return True
    lifting = [each for each in current if matches("lifting", each.text)]
    return passage not in lifting and is_rearranged(passage, lifting, "restriction")


def _sides(passage: Passage) -> set[str]:
    return {match[0][0].lower() for match in pattern("side").finditer(passage.text)}


def _arrangements(passage: Passage, kind: str) -> set[str]:
    return {rewritten("arrangement", match[0].lower()) for match in pattern(kind).finditer(passage.text)}


def stops_for_a_reason(passage: Passage) -> bool:
    """A drug of the kind that goes home, stopped or held for a stated reason."""
    lasting = [drug for drug in passage.stopped_drugs if not matches("hospital_only", medicine_named(drug).class_key)]
    return bool(lasting) and (matches("reason", passage.text) or " until " in passage.text)


def _was_overtaken(passage: Passage, record: Record) -> bool:
    """Whether what the note stops or puts off was given or done later, or is on the discharge list after all."""
    text, time = passage.text, passage.row.event.time
    is_put_off = matches("deferring", text)
    if not is_put_off and (not matches("stopping", text) or (passage.is_of_last_day and matches("only_if", text))):
        return False
    drugs = set(passage.stopped_drugs or (passage.drugs if is_put_off else ()))
    classes = {mention.entry.key for mention in find_drug_classes(text)}
    later = [
        row.event
        for kind in (Kind.MEDICATION_ORDER, Kind.MEDICATION_ADMINISTRATION)
        for row in record.rows(kind)
        if row.event.time > time
    ]
    medicines = (
        medicine_named(event.name)
        for event in later + [row.event for row in record.rows(Kind.DISCHARGE_MEDICATION)]
        # Low-dose heparin does not end a pause in anticoagulation.
        if event.status not in ("stopped", "cancelled", "not_given", "unsorted")
        and (drugs or not is_prophylaxis(event))
    )
    if any(drugs & each.ingredients or (not drugs and each.class_key in classes) for each in medicines):
        return True
    return is_put_off and not matches("after_discharge", text) and _was_done(passage, record)


def _was_done(passage: Passage, record: Record) -> bool:
    """Whether a procedure or a scan that it names took place afterwards."""
    later = [row.event for kind in (Kind.PROCEDURE, Kind.NOTE) for row in record.rows(kind)]
    later = [event for event in later if event.time > passage.row.event.time]
    done = [event.name.lower() for event in later if event.kind == Kind.PROCEDURE]
    scans = {looked_up("imaging", f"{each.detail} {each.message[:60]}") for each in later if each.name == "radiology"}
    return any(subject in scans or any(subject in name for name in done) for subject in passage.subjects)


def _has_lapsed(passage: Passage, record: Record) -> bool:
    """Whether the day that a plan names came before the discharge."""
    if record.end is None:
        return False
    written = passage.row.event.time.date()
    return any(written <= day < record.end.date() for day in _days_named(passage.text, written))


def names_a_day_ahead(passage: Passage, record: Record, *, bare: bool = False) -> bool:
    """With `bare`, "PET 8/31" counts, if it cannot be a score or a count."""
    if matches("next_day", passage.text) or matches("already_done", passage.text):
        return False
    numeric = _BARE_DATE if bare and not matches("scores", passage.text) else _NUMERIC_DATE
    days = _days_named(passage.text, passage.row.event.time.date(), numeric)
    return any(timedelta() < day - record.now.date() <= _AHEAD for day in days)


def _days_named(text: str, written: date, numeric: re.Pattern[str] = _NUMERIC_DATE) -> Iterator[date]:
    """Both readings of "5/6" are given: only one is likely to fall within the stay."""
    if matches("next_day", text):
        yield written + timedelta(days=1)
    pairs = [(int(one), int(two)) for pair in numeric.findall(text) for one, two in (pair, pair[::-1])]
    pairs += [(MONTHS.index(b or c) + 1, int(a or d)) for a, b, c, d in _NAMED_DATE.findall(text)]
    yield from (named for named in real_dates(pairs, [written.year]) if named > written)
