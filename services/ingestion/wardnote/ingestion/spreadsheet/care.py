"""Rows about care: medicines, orders, procedures, organ support and notes."""

import re
from datetime import datetime, timedelta

from msgspec.structs import replace

from wardnote.core.log import Event, Kind, Support
from wardnote.core.vocabulary.drugs import identify_drug
from wardnote.ingestion.list_items import list_items
from wardnote.ingestion.note_lists import list_events
from wardnote.ingestion.notes import note_events
from wardnote.ingestion.prescription_text import written_medication
from wardnote.ingestion.results import parse_number
from wardnote.ingestion.sections import OTHER, TARGETS, section_name
from wardnote.ingestion.spreadsheet.columns import words
from wardnote.ingestion.spreadsheet.rows import Row, with_decimal_points
from wardnote.ingestion.terms import blood_product, dose_status, is_code_status, order_category, pattern, support_named

# The status of an event that only ends an earlier one; `link_rows` resolves it.
ENDS = "ends"

_LONGEST_ORDER_WORDS = 8
_FINDING = re.compile(r"(?i):\s|\b(show\w*|no|normal|negative|positive|impression|findings|recommend\w*|with)\b")
_AMOUNT = re.compile(r"(?i)\b(\d+(?:\.\d+)?) ?(units?|ml)\b")
_AFTER_NAME = re.compile(
    r"(?i)[;:]\s|\.(\s|$)|,\s|\s+(was |were )?(placed|inserted|removed|performed|ordered|requested)\b"
)


def plain(kind: Kind, row: Row, time: datetime) -> list[Event]:
    return [Event(time, kind, row.action, row.message, row.source, row.extra.get("name", row.message.rstrip(".")))]


def note(row: Row, time: datetime) -> list[Event]:
    return note_events(row.message, time, row.source, title=row.action)


def section_or_other(row: Row, time: datetime) -> list[Event]:
    name = section_name(row.action.capitalize())
    if name == OTHER:
        return note(row, time) if _is_prose(row.message) else plain(Kind.OTHER, row, time)
    kind = "discharge" if name.startswith("discharge_") or name in TARGETS else "note"
    # Rows of one minute are one note, so that a list may take a row for each item.
    group = f"{row.source.rpartition(':')[0]}@{time:%Y-%m-%dT%H:%M}"
    return [
        Event(time, Kind.NOTE, row.action, row.message, row.source, kind, text=row.action, category=name, group=group)
    ]


def listed(kind: Kind, status: str, row: Row, time: datetime) -> list[Event]:
    text = row.message if kind in (Kind.DIAGNOSIS, Kind.ALLERGY) else with_decimal_points(row.message)
    events = list(list_events(Event(time, Kind.NOTE, row.action, text, row.source), kind, status))
    # What is not an item, such as a sentence about the list, must not be lost.
    unlisted = _words_of(text) - _words_of(" ".join(event.message for event in events)) - {"and"}
    return events + (section_or_other(row, time) if unlisted or not events else [])


def _words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text))


def _first_clause(text: str) -> str:
    return re.split(r"(?i)[;:(]|\.\s|\s(?:after|because|as|since|following|for|with|under|when|until)\s", text)[0]


def was_only_thought_of(text: str) -> bool:
    """Only the first clause counts: in "Intubated after BiPAP was unsuccessful", the deed was done."""
    return bool(words("only_thought_of").search(_first_clause(text))) and not words("went_ahead").search(text)


def is_of_an_earlier_year(text: str, time: datetime) -> bool:
    """Such as "Appendectomy in 1985"."""
    subject = re.split(r"(?i)[;:]|\s(?:of|for|from|placed|implanted)\s", text)[0]
    return any(int(year) < time.year for year in words("year").findall(subject))


def prescription(row: Row, time: datetime) -> list[Event]:
    if (switch := words("switched").match(row.message)) and (ordered := _switched_to(switch["new"], row, time)):
        return [written_medication(Kind.MEDICATION_ORDER, time, row.source, switch["old"], ENDS), ordered]
    if parts := _about_other_drugs(row):
        return [event for part in parts for event in prescription(part, time)]
    if _is_blood(row.message) and not words("drug_given").search(row.message):
        # "If the count falls below 10" is a standing order.
        is_standing = re.search(r"(?i)\b(if|prn|as needed)\b", row.message)
        (event,) = plain(Kind.OTHER if is_standing else Kind.ORDER, row, time)
        return [event if is_standing else replace(event, category="transfusion")]
    events: list[Event] = []
    for line in list_items(with_decimal_points(row.message), by_comma=True, by_sentence=False):
        event = written_medication(Kind.MEDICATION_ORDER, time, row.source, line)
        if events and not (event.dose or event.route or words("drug_stopped").match(line)):
            # A remark on the order before it, such as "hold for a heart rate below 60".
            events[-1] = replace(events[-1], message=f"{events[-1].message}; {line}")
        elif _says_stopped(line):
            return stopped_drug(row, time)
        elif _says_given(line):
            return administration(row, time)
        else:
            lasts = words("lasts").search(line)
            events.append(replace(event, end=time + timedelta(days=int(lasts[1]))) if lasts else event)
    return events


def _says_given(line: str) -> bool:
    is_to_come = words("not_given_yet").search(line) or re.search(r"(?i)\bbe (given|administered)", line)
    return bool(words("drug_given").search(line)) and not is_to_come


def _is_blood(line: str) -> bool:
    name = written_medication(Kind.MEDICATION_ORDER, datetime.min, "", line).name
    return bool(words("blood_as_drug").fullmatch(name))


def _drugs_named(line: str) -> set[str]:
    name = written_medication(Kind.MEDICATION_ORDER, datetime.min, "", line).name
    return {drug.name for drug in identify_drug(name)}


def _about_other_drugs(row: Row) -> list[Row]:
    """In "Apixaban 5 mg (heparin stopped)", it is not apixaban that was stopped. Empty for a row about one drug."""
    found = re.fullmatch(r"([^;(]+?)\s*(?:; (.+)|\(([^()]+)\)\.?)", row.message)
    if not found:
        return []
    first, second = found[1], found[2] or found[3]
    own, other = _drugs_named(first), _drugs_named(second)
    # A dose in brackets may be a former one, or an equivalent.
    is_deed = _says_stopped(second) or found[2] and pattern("dose").search(second) and not _is_prose(second)
    is_apart = is_deed and own and other and not own & other and not was_only_thought_of(second)
    return [replace(row, message=first), replace(row, message=second)] if is_apart else []


def _switched_to(text: str, row: Row, time: datetime) -> Event | None:
    """None for "switch to oral", which names no other drug."""
    event = written_medication(Kind.MEDICATION_ORDER, time, row.source, with_decimal_points(text))
    return replace(event, message=row.message) if identify_drug(event.name) else None


def _says_stopped(line: str) -> bool:
    found = words("drug_stopped").search(line)
    return bool(found and not re.search(r"(?i)\b(if|be|until|when|unless|while)\b", line[: found.start()]))


def stopped_drug(row: Row, time: datetime) -> list[Event]:
    """The row ends the drug's order, and is kept as a note for the reason that it may give."""
    drug = written_medication(Kind.MEDICATION_ORDER, time, row.source, row.message)
    text = row.message if _says_stopped(row.message) else f"Stopped: {row.message}"
    if not _is_prose(text) and not re.search(r"(?i)\b(for|because|due)\b", text):
        return [replace(drug, status=ENDS), Event(time, Kind.OTHER, row.action, text, row.source)]
    return [replace(drug, status=ENDS), *note_events(text, time, row.source, title=row.action)]


def administration(row: Row, time: datetime) -> list[Event]:
    if parts := _about_other_drugs(row):
        return [event for part in parts for event in administration(part, time)]
    if not dose_status(row.message) and re.search(r"(?i)\b(stopped|discontinued|turned off|weaned off)\b", row.message):
        return stopped_drug(row, time)
    is_on_hand = re.search(r"(?i)\b(bedside|standby)\b", row.message) and not pattern("dose").search(row.message)
    status = (
        "not_given"
        if is_on_hand and not dose_status(row.message)
        else dose_status(f"{row.action} {row.message}") or "given"
    )
    if status == "given" and _is_blood(row.message):
        return transfusion(row, time)
    return [
        written_medication(Kind.MEDICATION_ADMINISTRATION, time, row.source, with_decimal_points(row.message), status)
    ]


def order(row: Row, time: datetime) -> list[Event]:
    if is_code_status(row.message):
        return plain(Kind.CODE_STATUS, row, time)
    category = order_category(row.action) or order_category(row.message)
    if not category and pattern("dose").search(row.message) and pattern("route").search(row.message):
        return prescription(row, time)
    name = _AFTER_NAME.split(row.message)[0] or row.message
    name = re.sub(r"(?i)\s+consult(ation|ed)?\b.*", "", name) if category == "consult" else name
    details = row.message.removeprefix(name).strip(" .,;:")
    return [Event(time, Kind.ORDER, row.action, row.message, row.source, name, text=details, category=category)]


def order_or_note(row: Row, time: datetime) -> list[Event]:
    """Under "Radiology" or "Consult", a few words name an order, and more are its report."""
    is_order = re.search(r"(?i)\b(ordered|requested)\W*$", row.message)
    if is_order or not _is_prose(row.message) and not _FINDING.search(row.message):
        return order(row, time)
    if len(row.message) < 120 and re.search(r"(?i)\b(pending|awaited|to follow)\W*$", row.message):
        return [replace(event, status="pending") for event in note(row, time)]
    return note(row, time)


def procedure(row: Row, time: datetime) -> list[Event]:
    if words("transfused").search(row.message) and blood_product(row.message):
        return transfusion(row, time)
    name = re.split(r"[;:]\s|\.(?:\s|$)", row.message)[0] or row.message
    details = row.message.removeprefix(name).strip(" .;:")
    verdict = words("not_done").match(details)
    if _not_done(name) or verdict and verdict[0].casefold() != "no" and not details.lower().startswith("consent"):
        return note(row, time)
    name = row.extra.get("name", name)
    events = [Event(time, Kind.PROCEDURE, row.action, row.message, row.source, name, text=details)]
    return events + [event for event in _support_told(row, time) if event.name == Support.INVASIVE_VENTILATION]


def support(row: Row, time: datetime) -> list[Event]:
    if _not_done(row.message):
        return note(row, time)
    if (
        re.search(r"(?i)\b(catheter|line)\b", row.message)
        and re.search(r"(?i)\b(placed|inserted|removed)\b", row.message)
        and not support_named(row.message)
    ):
        return device(row, time) if not words("intubated").search(row.message) else _support_told(row, time)
    return _support_told(row, time) or order(row, time)


def _support_told(row: Row, time: datetime) -> list[Event]:
    text = row.message
    is_airway = words("intubated").search(text) or re.search(r"(?i)\bextubat", text)
    name = Support.INVASIVE_VENTILATION if is_airway else support_named(text) or support_named(row.action)
    if not name:
        return []
    status = ENDS if words("ended").search(text) else ""
    return [Event(time, Kind.SUPPORT, row.action, text, row.source, name.value, text=text, status=status)]


def device(row: Row, time: datetime) -> list[Event]:
    name = re.split(r"(?i)\s+(?:left |remains |still )?in place", _AFTER_NAME.split(row.message)[0])[0]
    status = (
        ENDS if words("ended").search(row.message) else "in_place" * bool(re.search(r"(?i)\bin place\b", row.message))
    )
    return [Event(time, Kind.DEVICE, row.action, row.message, row.source, name or row.message, status=status)]


def transfusion(row: Row, time: datetime) -> list[Event]:
    given, _, remark = row.message.partition("; ")
    # A remark about another product takes nothing back.
    judged = given if blood_product(remark) else row.message
    if _not_done(re.sub(r"(?i)\bno (transfusion )?reaction", "", judged)) or pattern("none_listed").search(judged):
        return [
            Event(time, Kind.NOTE, row.action, f"{row.action}: {row.message}", row.source, "note", group=row.source)
        ]
    if re.search(r"(?i)\b(type|group) (and|&) (screen|save)|\bconsent", row.message) and not blood_product(row.message):
        return plain(Kind.OTHER, row, time)
    if re.search(r"(?i)\b(ordered|cross-?match\w*)", row.message):
        return order(row, time)
    parts = {blood_product(part): part for part in re.split(r"(?i),? and |, | \+ ", judged) if blood_product(part)}
    # Without its own amount, a second product may be a count or a plan: "2 units PRBC, platelets 45".
    if len(parts) < 2 or not all(map(_AMOUNT.search, parts.values())):
        parts = {blood_product(judged): row.message}
    events = []
    for name, part in parts.items():
        amount = _AMOUNT.search(part)
        value, unit = (parse_number(amount[1]), amount[2]) if amount else (None, "")
        events.append(
            Event(time, Kind.TRANSFUSION, row.action, row.message, row.source, name or row.message, value, unit=unit)
        )
    return events


def _not_done(text: str) -> bool:
    return bool(words("not_done").search(re.sub(r"(?i)\bno (\w+ )?complications?", "", text)))


def _is_prose(text: str) -> bool:
    return len(text.split()) > _LONGEST_ORDER_WORDS or "\n" in text or text.endswith(".") and len(text.split()) > 3
