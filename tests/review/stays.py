"""A small synthetic stay with a fixed draft, so that these tests do not move when the drafts' wording does."""

from datetime import datetime

from msgspec.structs import replace

from wardnote.core.citations import resolve
from wardnote.core.decisions import Category, Decision, Decisions
from wardnote.core.draft import Draft, Item, Provenance, Section, Sections, Sentence, Withheld
from wardnote.core.facts import CRITICAL, Fact, SourceDocument, Topic, Verdict
from wardnote.core.log import Event, Header, Kind, Log, Outcome, Stay

CREATININE = "Creatinine was 2.4 mg/dL on 2 March."
ANTIBIOTIC = "Ceftriaxone was given."
PENDING = "A blood culture is pending."
GROWTH = "A blood culture grew Escherichia coli."
OMITTED = "Potassium was 6.1 mEq/L."
MEDICINES = "[[Discharge medicine list: new, changed, stopped]]"
NOTE = "She has had a fever for two days. We will start ceftriaxone. Her daughter is with her."
HEADER = Header("Sample, Rosa", "SYN-1001", "1951-07-09", "Ward 4", "Dr Example")


def at(day, hour=8):
    return datetime(2026, 3, day, hour)


def lab(day, name, value, unit, low, high):
    message, flag = f"{name} {value} {unit}", "high" if value > high else ""
    fields = {"name": name, "value": value, "text": str(value), "unit": unit, "low": low, "high": high, "flag": flag}
    return Event(at(day), Kind.LAB, "Lab", message, f"labs.csv:{day}", specimen="Blood", **fields)


def make_log(encounter_id="E1", header=HEADER, outcome=Outcome.HOME, late=False, patient_id="P1"):
    grown = {"text": "Escherichia coli", "flag": "positive"} if late else {"status": "pending"}
    culture = "Blood culture: " + ("Escherichia coli" if late else "pending")
    events = [
        Event(at(2, 6), Kind.ALLERGY, "Allergy", "Penicillin: hives", "adt.csv:2", name="Penicillin", text="hives"),
        Event(at(2, 7), Kind.NOTE, "Admission note", NOTE, "notes.csv:2", name="admission"),
        lab(2, "Creatinine", 2.4, "mg/dL", 0.5, 1.1),
        lab(2, "Potassium", 6.1, "mEq/L", 3.5, 5.1),
        Event(at(2, 9), Kind.CULTURE, "Culture", culture, "lab.csv:9", name="Blood culture", specimen="Blood", **grown),
        Event(at(2, 10), Kind.MEDICATION_ADMINISTRATION, "Given", "Ceftriaxone 1 g IV", "mar.csv:2", name="Ceftriaxone",
              status="given"),
        lab(4, "Creatinine", 1.0, "mg/dL", 0.5, 1.1),
    ]  # fmt: skip
    died = at(5) if outcome == Outcome.DIED else None
    stay = Stay(encounter_id, patient_id, outcome, 74, "female", admitted=at(2, 6), discharged=at(5), died=died)
    return Log(stay=stay, events=[replace(event, in_diary=True) for event in events], header=header)


def make_draft(log):
    late = log.events[4].status != "pending"
    passage = f"e1:{NOTE.index('She')}-{NOTE.index(' We')}"
    course = [
        Sentence("She had a fever for two days.", Verdict.SUPPORTED, "model", (passage,), 0),
        Sentence(CREATININE, Verdict.SUPPORTED, "record", ("e2",), 1, "Kidneys"),
        Sentence(ANTIBIOTIC, Verdict.SUPPORTED, "record", ("e5",), 2, "Infection"),
        Sentence(GROWTH if late else PENDING, Verdict.SUPPORTED, "record", ("e4",), 2, "Infection"),
        Sentence("[[Condition at discharge]]", Verdict.BLANK, "template", (), 3),
    ]
    instructions = [
        Sentence(MEDICINES, Verdict.BLANK, "template", (), 0, "Your medicines"),
        Sentence("You have a fever.", Verdict.STANDARD, "template", (), 1, "Call your doctor if", True),
        Sentence("You pass much less urine.", Verdict.STANDARD, "template", (), 1, "Call your doctor if", True),
    ]
    return Draft(
        encounter_id=log.stay.encounter_id,
        outcome=log.stay.outcome,
        sections=Sections(Section.of(course), None if log.stay.died else Section.of(instructions)),
        evidence={citation: resolve(citation, log) for sentence in course for citation in sentence.evidence},
        pending_results=[] if late else [Item("Blood culture (2 March)", ("e4",))],
        medication_review=[Item("No home medicines are recorded.")],
        omissions=[Item(OMITTED, ("e3",))],
        withheld=[Withheld("She had sepsis.", "the record does not name sepsis")],
        warnings=[],
        provenance=Provenance("record", None, "grounded"),
    )


def make_parts(log):
    """A log with its decisions, source document and draft."""
    facts = [
        Fact("lab", OMITTED, ("e3",), ("Potassium",), CRITICAL),
        Fact("drug", ANTIBIOTIC, ("e5",), ("Ceftriaxone",), CRITICAL),
    ]
    document = SourceDocument(
        encounter_id=log.stay.encounter_id, outcome=log.stay.outcome, topics=[Topic("care", "", facts)], handout=None
    )
    decisions = Decisions(spans=[Decision(1, NOTE.index("start"), NOTE.index(". Her"), Category.DRUG)])
    return log, decisions, document, make_draft(log)
