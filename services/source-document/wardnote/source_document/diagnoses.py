"""Sorts the recorded diagnoses into the stay's active problems and the patient's history. None is ever inferred."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from wardnote.core.assertion import Assertion, assertion_at
from wardnote.core.facts import IMPORTANT, Fact
from wardnote.core.log import Kind
from wardnote.core.vocabulary.conditions import Condition, find_conditions, identify_condition
from wardnote.source_document.knowledge import matches, rewritten
from wardnote.source_document.phrasing import listing, sentence, was
from wardnote.source_document.record import Record, Row, citations

# Which source's word counts most, when several name one condition.
_AUTHORITY = ("discharge", "billing", "active", "noted", "admission", "emergency", "history")
_LEADING_RANKS = 4
_MOST_IN_A_LINE = 7

Standing = Literal["kept", "unrepeated", "revised"]


@dataclass(frozen=True)
class Diagnosis:
    name: str
    condition: Condition | None
    row: Row
    # For one that only notes name: whether later notes kept to it, never repeated it, or changed their mind.
    standing: Standing = "kept"

    @property
    def status(self) -> str:
        return self.row.event.status if self.row.event.status in _AUTHORITY else "active"

    @property
    def rank(self) -> float:
        return self.row.event.value or _LEADING_RANKS

    @property
    def course(self) -> str:
        return self.condition.course if self.condition else "unknown"

    @property
    def weight(self) -> int:
        return self.condition.weight if self.condition else IMPORTANT

    @property
    def problem(self) -> str:
        """One that our tables do not place is a problem of its own."""
        return self.condition.problem if self.condition and self.condition.problem else self.name

    @property
    def is_certain(self) -> bool:
        mentions = find_conditions(self.name)
        if not mentions:
            return not matches("unconfirmed", self.name) and self.standing == "kept"
        is_present = assertion_at(self.name, mentions[0].start, mentions[0].end) == Assertion.PRESENT
        return is_present and self.standing == "kept"


@dataclass(frozen=True)
class Diagnoses:
    principal: Diagnosis | None
    active: Sequence[Diagnosis]  # weightiest first
    emergency: Sequence[Diagnosis]
    chronic: Sequence[Diagnosis]
    lesser: Sequence[Diagnosis]  # coded for the stay, with no sign of how active they were


def sort_diagnoses(record: Record) -> Diagnoses:
    recorded = [
        Diagnosis(name, identify_condition(row.event.name, row.event.code), row)
        for row in record.rows(Kind.DIAGNOSIS)
        if (name := rewritten("diagnosis", row.event.name))
    ]
    recorded.sort(key=lambda each: (_AUTHORITY.index(each.status), each.rank))
    principal = _principal(recorded)
    clinical = [each for each in recorded if each.course != "context" or each is principal]
    active, chronic, lesser = [], [], []
    for diagnosis in _distinct(sorted(clinical, key=lambda each: (each is not principal, not _is_active(each)))):
        if diagnosis is principal or _is_active(diagnosis):
            active.append(diagnosis)
        elif diagnosis.course == "symptom" and diagnosis.status == "history":
            continue
        elif diagnosis.course == "chronic" or diagnosis.status == "history" or matches("past", diagnosis.name):
            chronic.append(diagnosis)
        elif diagnosis.status == "billing":
            lesser.append(diagnosis)
    return Diagnoses(
        principal,
        active=sorted(active, key=lambda each: (each is not principal, -each.weight)),
        emergency=[each for each in clinical if each.status == "emergency"],
        chronic=sorted(chronic, key=lambda each: -each.weight),
        lesser=sorted(lesser, key=lambda each: (each.course == "symptom", -each.weight)),
    )


def _principal(recorded: list[Diagnosis]) -> Diagnosis | None:
    final = [each for each in recorded if each.status in ("discharge", "billing")]
    only_one = len(final) == 1 and final[0].row.event.value is None
    return next((each for each in final if each.row.event.value == 1 or only_one), None)


def _is_active(diagnosis: Diagnosis) -> bool:
    if diagnosis.status == "history" or matches("past", diagnosis.name) or diagnosis.course == "symptom":
        return False
    if diagnosis.course == "chronic":
        leads = diagnosis.row.event.value == 1 or diagnosis.status in ("admission", "active")
        return (leads and diagnosis.status != "billing") or matches("acute", diagnosis.name)
    if diagnosis.status != "billing":
        return True
    if diagnosis.course == "acute" and diagnosis.weight >= IMPORTANT:
        return True
    is_unplaced = diagnosis.course == "unknown"
    return is_unplaced and (matches("acute", diagnosis.name) or matches("complication", diagnosis.name))


def _distinct(diagnoses: Iterable[Diagnosis]) -> list[Diagnosis]:
    """One for each condition. Injuries and tumours differ by site, so a source may name several."""
    kept: list[Diagnosis] = []
    first: dict[str, Diagnosis] = {}
    for diagnosis in diagnoses:
        earlier = first.setdefault(diagnosis.condition.key if diagnosis.condition else diagnosis.name, diagnosis)
        by_site = diagnosis.problem in ("injury", "cancer") and earlier.status == diagnosis.status
        if earlier is diagnosis or (by_site and all(diagnosis.name != other.name for other in kept)):
            kept.append(diagnosis)
    return kept


def naming(text: str, diagnoses: Sequence[Diagnosis], weight: int) -> Fact:
    """A fact from a sentence that has {names} and may have {was}, {diagnosis} for their number."""
    names = tuple(dict.fromkeys(each.name for each in diagnoses))
    noun = "diagnosis" if len(names) == 1 else "diagnoses"
    worded = sentence(text.format(names=listing(names), was=was(names), diagnosis=noun))
    return Fact("diagnosis", worded, citations(each.row for each in diagnoses), names, weight)


def other_diagnoses(diagnoses: Sequence[Diagnosis], principal: Diagnosis | None) -> list[Fact]:
    """Who named the problems that head the paragraphs, and those on which the record has nothing more to say."""
    # Symptoms are left out of a list, so several must not read as all of them.
    is_partial = principal or sum(each.status == "admission" for each in diagnoses) > 1
    sentences = {
        "admission": "Admitting diagnoses included {names}" if is_partial else "The admitting diagnosis was {names}",
        "active": "Recorded diagnoses included {names}",
        "discharge": "Discharge diagnoses included {names}",
        "billing": "The stay was also coded for {names}" if principal else "The stay was coded for {names}",
    }
    groups = {
        status: [each for each in diagnoses if each.status == status and each is not principal] for status in sentences
    }
    return [naming(sentences[status], group, IMPORTANT) for status, group in groups.items() if group]


def _without_qualifiers(diagnosis: Diagnosis) -> Diagnosis:
    head = diagnosis.name.split(", ")[0]
    is_whole = diagnosis.course == "chronic" and find_conditions(head) and not matches("past", diagnosis.name)
    return replace(diagnosis, name=head) if is_whole else diagnosis


def one_line(text: str, diagnoses: Sequence[Diagnosis]) -> tuple[list[Fact], list[Fact]]:
    """The weightiest in one sentence, and the rest in another that is left out."""
    brief = [_without_qualifiers(each) for each in diagnoses]
    told, rest = brief[:_MOST_IN_A_LINE], brief[_MOST_IN_A_LINE:]
    return [naming(text, told, 1)] if told else [], [naming(text, rest, 1)] if rest else []
