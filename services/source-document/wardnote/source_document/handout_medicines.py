"""What the patient is told of medicines."""

from wardnote.core.facts import CRITICAL, Fact, blank
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.source_document.knowledge import matches, rewritten
from wardnote.source_document.medicines import MedicineReview, Unlisted, unlisted_facts
from wardnote.source_document.phrasing import sentence
from wardnote.source_document.record import citations


def medicine_list(review: MedicineReview) -> list[Fact]:
    """Always the whole list, with the abbreviations that ISMP warns of spelt out."""
    rows = review.discharge_list
    if not rows:
        return [blank("Discharge medicine list: new, changed, stopped")]
    labels = {"new": "New: ", "changed": "Changed: ", "stopped": "Do not take: "}
    facts = [blank("Copied as written: make plain what to take and what to stop")] * review.is_unsorted
    for row in sorted(rows, key=lambda row: row.event.status == "stopped"):
        event = row.event
        line = event.text or " ".join(filter(None, (event.name, event.dose, event.route, event.frequency)))
        if event.as_needed and not matches("as_needed", line):
            line += " as needed"
        line = line if review.is_unsorted else rewritten("table_row", line, keep_case=True)
        before = [home for _, home, line in review.unmarked_changes if line == row]
        label = "" if matches("labelled_line", line) else labels.get("changed" if before else event.status, "")
        text = sentence(label + rewritten("medicine_line", line, keep_case=True))
        facts.append(Fact("medicine", text, citations([row, *before]), (event.name,), CRITICAL, verbatim=True))
    return facts


def beside_the_list(review: MedicineReview, stops: list[Fact], cautions: list[Fact]) -> list[Fact]:
    """The notes' stops of drugs that the list lacks, and their cautions on drugs that it has."""
    listed = {name for medicine in review.listed for name in medicine.ingredients}
    taken = {name for each, row in review.listed.items() if row.event.status != "stopped" for name in each.ingredients}
    return [
        *(fact for fact in stops if listed.isdisjoint(fact.subjects)),
        *(fact for fact in cautions if {each.entry.name for each in find_drugs(fact.text)} <= taken),
    ]


def left_off(review: MedicineReview, told: list[Fact]) -> list[Fact]:
    """A patient who hears nothing of the pills at home goes on taking them. A private one is left to the clinician."""
    named = {name for fact in told for name in fact.subjects}
    untold = {
        fate: [each for each in found if named.isdisjoint(each.medicine.ingredients)]
        for fate, found in review.unlisted.items()
    }
    facts = _naming("Stop taking", untold["stopped"], is_settled=True)
    return facts + _naming("On your home list, but not on this one", untold["held"] + untold["open"], is_settled=False)


def _naming(opening: str, unlisted: list[Unlisted], *, is_settled: bool) -> list[Fact]:
    found = [each for each in unlisted if not (each.medicine.drug_class and each.medicine.drug_class.sensitive)]
    facts = unlisted_facts(opening, tuple(each.medicine.name for each in found), found, CRITICAL, is_settled=is_settled)
    return facts if found == unlisted else [*facts, blank("Another home medicine is left off: see the hand-over")]
