"""One stay's record, made ready for checking. Each part is read when a claim first needs it."""

from dataclasses import replace
from functools import cached_property
from itertools import chain

from wardnote.core.assertion import Assertion
from wardnote.core.citations import cite, locate
from wardnote.core.facts import Verdict
from wardnote.core.log import Kind, Log, Outcome
from wardnote.core.vocabulary.drugs import drugs_in_order
from wardnote.core.vocabulary.matching import words_of
from wardnote.scoring.checks.events import event_statements
from wardnote.scoring.checks.medications import IN_HOSPITAL, medication_statements
from wardnote.scoring.checks.passages import Passage, name_keys, note_passages
from wardnote.scoring.checks.results import Results
from wardnote.scoring.checks.statements import Finding, Rigor, Statements
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.lexicon import keys_of
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.claims.times import Calendar

_OF_A_COURSE = {"act:ordered", "act:done", "act:started", "act:continued", "place:home"}


class Record:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.calendar = Calendar(log)

    @cached_property
    def _events(self) -> Statements:
        return Statements(chain(event_statements(self.log), medication_statements(self.log, self.calendar)))

    @cached_property
    def _results(self) -> Results:
        return Results(self.log)

    @cached_property
    def note_passages(self) -> list[Passage]:
        notes = [(index, event) for index, event in enumerate(self.log.events) if event.kind == Kind.NOTE]
        return [passage for index, note in notes for passage in note_passages(index, note, self.calendar)]

    @cached_property
    def texts(self) -> Statements:
        """What the notes say, and the events that have only a message."""
        untyped = {
            (e.action, e.message, e.time.date()): i for i, e in enumerate(self.log.events) if e.kind == Kind.OTHER
        }
        passages = [
            Passage(reading, (cite(index),), action, self.log.events[index].time)
            for (action, message, _), index in untyped.items()
            # One that starts with a drug is a carrier or a check on a pump, and states nothing.
            if (reading := read(message, self.calendar)).claims and not _starts_with_drug(message)
        ]
        asserted = (passage for passage in self.note_passages + passages if not passage.reading.text.endswith("?"))
        return Statements(statement for passage in asserted for statement in passage.statements())

    @cached_property
    def titles(self) -> list[Passage]:
        """The names of diagnoses and procedures, some of which give a cause."""
        diagnoses = [
            (index, event)
            for index, event in enumerate(self.log.events)
            if event.kind in (Kind.DIAGNOSIS, Kind.PROCEDURE)
        ]
        return [Passage(read(event.name, self.calendar), (cite(index),)) for index, event in diagnoses]

    def first(self, *kinds: Kind) -> tuple[str, ...]:
        """The citation of the first event of the first of these kinds that the log has."""
        found = (index for kind in kinds for index, event in enumerate(self.log.events) if event.kind == kind)
        return next(((cite(index),) for index in found), ())

    def check_patient(self, reading: Reading, rigor: Rigor) -> Finding | None:
        """The name, the age and the sex, if the sentence gives any."""
        stay, evidence = self.log.stay, self.first(Kind.PATIENT, Kind.ADMISSION)
        name = set(words_of(self.log.header.name))
        # A model is never told the name, so any that it writes is invented.
        if reading.surname and (rigor != Rigor.AUTHOR or (name and not name >= set(words_of(reading.surname)))):
            return Finding(Verdict.UNSUPPORTED, "The record does not give the patient this name.", fault="name")
        if stay.sex and reading.sexes - {stay.sex}:
            return Finding(Verdict.CONTRADICTED, f"The patient's recorded sex is {stay.sex}.", evidence, fault="sex")
        if reading.age is None:
            is_named = stay.sex and reading.names_sex
            return Finding(Verdict.SUPPORTED, f"The patient is {stay.sex}.", evidence) if is_named else None
        if stay.age is None:
            noted = next((passage for passage in self.note_passages if passage.reading.age == reading.age), None)
            if noted:
                return Finding(Verdict.SUPPORTED, noted.reading.text, noted.evidence)
            return Finding(Verdict.UNSUPPORTED, "The record does not give this age.", fault="age")
        verdict = Verdict.SUPPORTED if reading.age == stay.age else Verdict.CONTRADICTED
        return Finding(verdict, f"The patient was {stay.age} at admission.", evidence, fault="age")

    def check_typed(self, claim: Claim, rigor: Rigor) -> Finding:
        """Against the typed events."""
        result = self._results.check(claim, rigor)
        if result and result.supported:
            return result
        is_dose = any(quantity.dimension in ("mass", "amount", "volume", "unit") for quantity in claim.quantities)
        if result and any(term.named("test") for term in claim.terms) and not is_dose and claim.having("trend"):
            return result  # "potassium fell" is not about its dose
        finding = self._events.check(claim, rigor)
        if finding.supported:
            return self._positive_culture(claim, rigor) or finding
        if result:
            return result
        return self._other_outcome(claim, finding) or finding

    def check_absence(self, claim: Claim) -> Finding | None:
        """The record is whole as to medicines and wards, so there the lack of an entry supports a denial."""
        if claim.assertions != {Assertion.NEGATED} or claim.whens or not claim.terms:
            return None
        subject = Claim(claim.terms)
        if any(Assertion.NEGATED not in statement.assertions for statement in self.texts.about(subject)):
            return None
        kinds = {self.log.events[locate(found.evidence[0])[0]].kind for found in self._events.about(subject)}
        is_drug = all(term.is_drug for term in claim.terms) and set(claim.marks) <= _OF_A_COURSE
        is_of_home = "place:home" in claim.marks and not claim.having("act")
        if is_drug and not is_of_home and kinds.isdisjoint(IN_HOSPITAL) and self.first(Kind.MEDICATION_ORDER):
            evidence = self.first(Kind.ADMISSION, Kind.MEDICATION_ORDER)
            return Finding(Verdict.SUPPORTED, f"No order or dose is for {claim.subject}.", evidence)
        is_icu = keys_of(claim.terms) == name_keys("intensive care")
        if is_icu and not kinds and (wards := self.first(Kind.TRANSFER)):
            return Finding(Verdict.SUPPORTED, "None of the stay's wards is an intensive care unit.", wards)
        return None

    def check_ended_drug(self, claim: Claim) -> Finding | None:
        """An earlier day's plan to continue a drug does not show that it will be continued after the stay."""
        if claim.assertions != {Assertion.HYPOTHETICAL} or claim.source or "act:continued" not in claim.marks:
            return None
        drugs = [term for term in claim.terms if term.is_drug]
        listed = self.first(Kind.DISCHARGE_MEDICATION)
        if not drugs or not listed:
            return None
        # One that the list holds back may resume later.
        about = self._events.about(Claim(drugs, marks={"act:held": ""}))
        entries = (self.log.events[locate(found.evidence[0])[0]] for found in about)
        if any(event.kind == Kind.DISCHARGE_MEDICATION for event in entries):
            return None
        return Finding(Verdict.CONTRADICTED, f"{claim.subject} is not on the discharge list.", listed, fault="list")

    def _positive_culture(self, claim: Claim, rigor: Rigor) -> Finding | None:
        """To say that blood cultures were negative is to speak of all of them."""
        if "level:negative" not in claim.marks or claim.whens or "scope:repeat" in claim.marks:
            return None
        positive = self._events.check(Claim(claim.terms, marks={"level:positive": "positive"}), rigor)
        reason = f"Not every one was negative: {positive.reason}"
        return Finding(Verdict.CONTRADICTED, reason, positive.evidence, fault="level") if positive.supported else None

    def _other_outcome(self, claim: Claim, finding: Finding) -> Finding | None:
        outcome = self.log.stay.outcome
        says_died = "stay:died" in claim.marks
        if claim.assertions or outcome == Outcome.UNKNOWN or not (says_died or "stay:discharged" in claim.marks):
            return None
        names_other = "place:home" in claim.marks and outcome != Outcome.HOME
        places = name_keys("facility, rehabilitation, hospice, against advice, skilled nursing")
        names_other |= any(term.keys & places for term in claim.terms) and finding.fault == "subject"
        if says_died == (outcome == Outcome.DIED) and not names_other:
            return None
        evidence = self.first(Kind.DEATH, Kind.DISCHARGE)
        return replace(
            finding,
            verdict=Verdict.CONTRADICTED,
            reason=f"The recorded outcome is: {outcome.replace('_', ' ')}.",
            evidence=evidence,
            fault="outcome",
        )


def _starts_with_drug(message: str) -> bool:
    return any(mention.start == 0 for mention in drugs_in_order(message))
