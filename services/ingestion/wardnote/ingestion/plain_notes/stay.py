"""Works out a stay from its notes alone: their dates, the patient, and how it ended."""

import re
from datetime import datetime, timedelta

import msgspec
from msgspec.structs import replace

from wardnote.core.errors import InputError
from wardnote.core.log import Event, Kind, Log, Outcome, Stay
from wardnote.core.settings import Settings
from wardnote.ingestion.dates import has_clock_time, read_times
from wardnote.ingestion.notes import UNDATED, note_events, note_type, placed_in_stay
from wardnote.ingestion.people import introductions, person_in
from wardnote.ingestion.reader import SourceFile
from wardnote.ingestion.results import Precision
from wardnote.ingestion.terms import outcome_of, pattern

_HEAD_CHARACTERS = 1500
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = (
    rf"(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{2,4}}"
    rf"|\d\d?[ -]{_MONTH}[ -]\d{{4}}|{_MONTH} \d\d?,? \d{{4}})"
    r"(?:(?:T|,? (?:at )?)\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)?"
)
_FIELDS = {
    "written": rf"^\W*(?:(?:note|service) )?date(?:/time| and time| of (?:service|note|exam|consult)\w*)?\W+({_DATE})",
    "admitted": rf"(?:date of admission|admi(?:ssion|t) date|^\W*admitted)\W+({_DATE})",
    "discharged": rf"(?:date of discharge|discharge date|^\W*discharged)\W+({_DATE})",
    "encounter": r"^\W*(?:encounter|hadm)(?:[ _](?:id|number))?[ \t*]*[:#][ \t*]*([\w.-]*\d[\w.-]*)",
    "record": r"\b(?:mrn|(?:medical )?record number|patient id)[ \t*]*[:#][ \t*]*([\w-]*\d[\w-]*)",
}
_DATE_IN_NAME = re.compile(r"(?<!\d)(\d{4})-?([01]\d)-?([0-3]\d)(?:[T_ -]([0-2]\d)[-:h]?([0-5]\d))?(?!\d)")
_LARGEST_SLIP_IN_AGE = 10
_OF_THE_PRESENT = ("", "subjective", "objective", "assessment", "plan", "assessment_and_plan")
_USUAL_ORDER = ("emergency", "admission")


class Note(msgspec.Struct, frozen=True):
    name: str
    title: str
    text: str
    written: str = ""
    admitted: str = ""
    discharged: str = ""
    encounter: str = ""
    record: str = ""

    @classmethod
    def of(cls, file: SourceFile, text: str) -> "Note":
        head = re.sub(r"\r\n?", "\n", text[:_HEAD_CHARACTERS])
        fields = {name: found[1] for name, form in _FIELDS.items() if (found := re.search(form, head, re.I | re.M))}
        first_line = head.strip().partition("\n")[0]
        if dated := re.search(_DATE, first_line, re.IGNORECASE) if _is_title(first_line) else None:
            fields.setdefault("written", dated[0])
        if named := _DATE_IN_NAME.search(file.path.name):
            clock = f" {named[4]}:{named[5]}" if named[4] else ""
            fields.setdefault("written", f"{named[1]}-{named[2]}-{named[3]}{clock}")
        title = re.sub(_DATE, "", first_line, flags=re.IGNORECASE).strip(" #*=:,-–—") if _is_title(first_line) else ""
        # A file's name may hold the patient's, so only the type is taken from it.
        by_name = note_type(re.sub(r"[\W\d]", " ", file.path.stem))
        return cls(
            file.name, title or ("Note" if by_name == "note" else f"{by_name.capitalize()} note"), text, **fields
        )


def _is_title(line: str) -> bool:
    label = re.sub(_DATE, "", line, flags=re.IGNORECASE).strip(" #*=:,-–—")
    names_a_note = re.search(r"(?i)\b(note|summary|report|consult\w*|physical|h ?& ?p)$", label)
    return bool(names_a_note) and ":" not in label and len(label) < 60 and note_type(label) != "note"


def build_log(encounter: str, notes: list[Note], warnings: list[str], settings: Settings) -> Log:
    records = {note.record: note.name for note in notes if note.record}
    if len(records) > 1:
        raise InputError(f"{' and '.join(list(records.values())[:2])} have different record numbers")
    places = {text: note.name for note in notes for text in (note.written, note.admitted, note.discharged) if text}
    times = read_times(places, settings)
    stay = Stay(
        encounter,
        next(iter(records), ""),
        admitted=min(filter(None, (times.get(note.admitted) for note in notes)), default=None),
        discharged=max(filter(None, (times.get(note.discharged) for note in notes)), default=None),
    )
    events = _dated_events(notes, times, stay)
    spread, sexes = _age_spread(events), {sex for _, sex in introductions(events)}
    if spread > (1 if len(sexes) > 1 else _LARGEST_SLIP_IN_AGE):
        raise InputError("the notes describe different patients; give each stay a folder of its own")
    if spread > 1:
        warnings = [*warnings, "The notes give different ages: check that they are all this patient's."]
    ending = _ending(events, stay)
    outcome = (Outcome.DIED if ending.kind == Kind.DEATH else outcome_of(ending.name)) if ending else Outcome.UNKNOWN
    age, sex, language = person_in(events)
    told = (event for event in events if event.kind == Kind.NOTE and event.category != "hospital_course")
    if age and (first := next((event for event in told if introductions([event])), None)):
        person = replace(first, kind=Kind.PATIENT, action="Patient Records", message=f"{sex} {age} y.o.".strip())
        events.append(replace(person, name="", category="", text="", detail=""))
    if stay.admitted:
        dated = next(note for note in notes if times.get(note.admitted) == stay.admitted)
        by_day: Precision = "minute" if has_clock_time(dated.admitted) else "day"
        events.append(
            Event(stay.admitted, Kind.ADMISSION, "Admission", "Admitted", f"{dated.name}:1", precision=by_day)
        )
    return Log(
        stay=replace(stay, outcome=outcome, age=age, sex=sex, language=language),
        events=events + ([ending] if ending else []),
        warnings=list(dict.fromkeys(warnings)),
    )


def _dated_events(notes: list[Note], times: dict[str, datetime | None], stay: Stay) -> list[Event]:
    """Undated notes keep the order of their names, with the admission's first and the summary last."""

    def order(note: Note) -> tuple[int, list[str]]:
        kind = note_type(note.title)
        place = _USUAL_ORDER.index(kind) if kind in _USUAL_ORDER else 3 if kind == "discharge" else 2
        return place, [part.zfill(12) for part in re.split(r"(\d+)", note.name)]

    events = []
    previous = stay.admitted or min(filter(None, times.values()), default=UNDATED)
    for note in sorted(notes, key=order):
        written = times.get(note.written)
        precision: Precision = "none" if not written else "minute" if has_clock_time(note.written) else "day"
        time = written or previous + timedelta(seconds=1)
        previous = max(previous, time)
        sections = note_events(note.text, time, f"{note.name}:1", title=note.title, precision=precision)
        if sections and sections[0].name == "discharge":
            sections = placed_in_stay(sections, stay)
        events += sections
    return events


def _age_spread(events: list[Event]) -> int:
    """Between the notes, each by its first introduction: a later one may be a relative's."""
    first = {event.group: found[0][0] for event in reversed(events) if (found := introductions([event]))}
    return max(first.values(), default=0) - min(first.values(), default=0)


def _tells_death(text: str) -> bool:
    relative = r"(?i)\b(mother|father|wife|husband|partner|son|daughter|sister|brother|friend)\b"
    return any(
        not re.match(r"(?i)s?he\b", told[0])
        or not re.search(relative, text[max(0, told.start() - 80) : told.start()])
        or re.match(r"(?i) (peacefully )?at \d\d?:?\d\d\b(?<!at \d\d)", text[told.end() :])
        for told in pattern("death_told").finditer(text)
    )


def _ending(events: list[Event], stay: Stay) -> Event | None:
    """A death counts wherever a note tells it, since no instructions may follow one."""
    for event in reversed(events):
        is_status = event.category in ("discharge_disposition", "discharge_condition")
        says_died = is_status and re.match(r"(?i)\W*(expired|deceased|died|dead)\b", event.message)
        is_about_stay = (
            event.category in ("hospital_course", "discharge_disposition") or "death" in event.detail.lower()
        )
        # In a history, "she died" may be said of a relative.
        is_about_stay = (
            is_about_stay or event.category in _OF_THE_PRESENT and event.name not in ("admission", "consult")
        )
        if says_died or is_about_stay and _tells_death(event.message):
            precision: Precision = "day" if stay.discharged else "none"
            return Event(stay.discharged or event.time, Kind.DEATH, "Death", "Died", event.source, precision=precision)
    last = next((event for event in reversed(events) if event.category == "discharge_disposition"), None)
    if not last and not stay.discharged:
        return None
    destination = re.split(r"\.\s|\n\n", last.message)[0].rstrip(".") if last else ""
    destination = destination if outcome_of(destination) != Outcome.UNKNOWN else ""
    basis = last or events[-1]
    return Event(
        stay.discharged or basis.time, Kind.DISCHARGE, "Discharge", destination or "Discharged", basis.source,
        destination, precision="day" if stay.discharged else "none",
    )  # fmt: skip
