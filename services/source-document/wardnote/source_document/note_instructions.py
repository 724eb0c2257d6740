"""The notes' advice and follow-up, as they are told to the patient."""

from collections.abc import Collection
from dataclasses import dataclass, field

from wardnote.core.facts import IMPORTANT, Fact
from wardnote.core.vocabulary.drugs import find_drug_classes
from wardnote.source_document.drug_courses import Medicine, home_medicines, medicine_named
from wardnote.source_document.for_later import is_for_later, names_a_day_ahead, stops_for_a_reason
from wardnote.source_document.knowledge import matches, pattern, rewritten
from wardnote.source_document.passages import Passage, author_of, latest
from wardnote.source_document.phrasing import on, sentence
from wardnote.source_document.record import Record

_FRAGMENT_WORDS = 8


@dataclass
class NoteInstructions:
    medicines: list[Fact] = field(default_factory=list)  # to stop, or to take up again
    on_the_list: list[Fact] = field(default_factory=list)  # told only of drugs that the discharge list has
    at_home: list[Fact] = field(default_factory=list)
    visits: list[Fact] = field(default_factory=list)
    put_off: list[Fact] = field(default_factory=list)  # with no visit named


def note_instructions(
    decided: list[Passage], advised: list[Passage], sections: dict[str, list[Passage]], record: Record
) -> NoteInstructions:
    """`decided` are the plans for after discharge, and `advised` the lines of reports that ask for something."""
    told, home = NoteInstructions(), home_medicines(record)
    for passage in decided:
        text = passage.text
        if any(matches(cue, text) for cue in ("unfit_for_patient", "only_says_taught", "foresees")):
            continue
        if passage.drugs and matches("keep_taking", text):
            told.on_the_list.append(_for_the_patient(passage))
        elif passage.drugs and matches("starts_later", text) and not matches("beyond_the_list", text):
            told.on_the_list.append(_for_the_patient(passage, f"Written{on(passage.row.event)}: "))
        elif passage.drugs and matches("beyond_the_list", text):
            told.medicines.append(_for_the_patient(passage))
        elif stops_for_a_reason(passage):
            told.medicines += [_for_the_patient(passage)] if _may_meet_again(passage, home) else []
        elif matches("caution", text) and not matches("states_a_dose", text):
            told.at_home.append(_for_the_patient(passage))
        elif _plans_a_drug(passage) and (passage.stopped_drugs or not matches("appointment", text)):
            continue  # A plan for a drug belongs on the medicine list, which may since have changed it.
        elif not is_for_later(passage, record):
            # Of the rest of the last day's plan, much is for staff.
            if not passage.is_of_last_day:
                continue  # The team may since have changed what another service advised.
            if matches("patients_task", text):
                told.at_home.append(_for_the_patient(passage))
            elif _is_a_visit(passage, record):
                told.visits.append(_for_the_patient(passage))
        elif matches("activity", text) and not matches("appointment", text):
            told.at_home.append(_for_the_patient(passage))
        elif matches("visit", text):
            told.visits.append(_for_the_patient(passage))
        elif matches("deferring", text):
            told.put_off.append(_for_the_patient(passage))
        else:
            told.at_home.append(_for_the_patient(passage))
    told.visits += map(_for_the_patient, latest(sections["follow_up"]))
    told.visits += [_for_the_patient(each, "Ask your doctor about this line of your report: ") for each in advised]
    for section in ("diet", "activity"):
        for position, passage in enumerate(latest(sections[section])):
            told.at_home.append(_for_the_patient(passage, "" if position else f"{section}: "))
    return told


def _is_a_visit(passage: Passage, record: Record) -> bool:
    is_booked = matches("is_booked", passage.text) and names_a_day_ahead(passage, record, bare=True)
    return is_booked or (matches("appointment", passage.text) and not matches("about_cultures", passage.text))


def _may_meet_again(stop: Passage, home: Collection[Medicine]) -> bool:
    """A drug that only the hospital gave is not the patient's to stop, but why it ended is news."""
    is_from_home = not home or any(each.ingredients & {*stop.drugs} for each in home)
    is_sold_freely = any(matches("over_the_counter", medicine_named(drug).class_key) for drug in stop.drugs)
    is_news = any(matches(cue, stop.text) for cue in ("after_discharge", "harmed", "was_stopped_for"))
    return is_from_home or is_sold_freely or is_news


def _plans_a_drug(passage: Passage) -> bool:
    names_a_class = bool(find_drug_classes(passage.text)) and not matches("activity", passage.text)
    return (bool(passage.drugs) or names_a_class or matches("states_a_dose", passage.text)) and not matches(
        "deferring", passage.text
    )


def _may_mean_another(passage: Passage) -> bool:
    """After a sister is named on its line, or beside a "he", "she" may not be the patient."""
    before = passage.row.event.message[: passage.start].rpartition("\n")[2]
    used = [sex for sex in ("her", "him") if matches(sex, passage.text)]
    is_ambiguous = len(used) > 1 or any(matches(f"relative_as_{sex}", before) for sex in used)
    return is_ambiguous or matches("someone_else", passage.text)


def _for_the_patient(passage: Passage, lead: str = "") -> Fact:
    """Its subjects include its problem's name, by which the handout can tell a private one."""
    text = passage.text
    if author := author_of(passage.row.event) or passage.service:
        text = pattern("ourselves").sub(lambda _: author, text)
    if (
        len(text.split()) <= _FRAGMENT_WORDS
        and matches("lacks_its_problem", text)
        and passage.title
        and not passage.is_detached
    ):
        lead = lead or f"{passage.title}: "
    if not passage.is_of_last_day and matches("counts_from_its_day", text):
        lead = lead or f"Written{on(passage.row.event)}: "
    person = () if _may_mean_another(passage) else ("second_person",)
    for rewrite in ("label", *person, "shorthand", "medicine_line"):
        text = rewritten(rewrite, text, keep_case=True)
    subjects = (*passage.drugs, passage.title) if passage.title else passage.drugs
    return Fact("decision", sentence(lead + text), (passage.citation,), subjects, IMPORTANT, verbatim=True)
