"""One stay's record, made ready for checking. Each part is read when a claim first needs it."""

from dataclasses import replace
from functools import cached_property
from itertools import chain, pairwise

from wardnote.core.assertion import Assertion
from wardnote.core.citations import cite, locate
from wardnote.core.facts import Verdict
from wardnote.core.log import Event, Kind, Log, Outcome
from wardnote.core.vocabulary.drugs import drugs_in_order
from wardnote.core.vocabulary.matching import words_of
from wardnote.scoring.checks.events import event_statements
from wardnote.scoring.checks.lines import Lines, result_lines, table_lines, text_lines
from wardnote.scoring.checks.medications import medication_statements
from wardnote.scoring.checks.moves import Moves
from wardnote.scoring.checks.passages import Passage, name_keys, note_passages
from wardnote.scoring.checks.results import Results
from wardnote.scoring.checks.statements import Finding, Rigor, Statements
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.lexicon import Term, drug_term
from wardnote.scoring.claims.parsing import read
from wardnote.scoring.claims.times import Calendar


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
    def passages(self) -> list[Passage]:
        """What the notes say, and the events that have only a message."""
        untyped = {(e.action, e.message, e.time.date()): i for i, e in enumerate(self.log.events) if _is_prose(e)}
        passages = [
            Passage(reading, (cite(index),), action, self.log.events[index].time)
            for (action, message, _), index in untyped.items()
            # One that starts with a drug is a carrier or a check on a pump, and states nothing.
            if (reading := read(message, self.calendar)).claims and not _starts_with_drug(message)
        ]
        return [passage for passage in self.note_passages + passages if not passage.reading.text.endswith("?")]

    @cached_property
    def texts(self) -> Statements:
        return Statements(statement for passage in self.passages for statement in passage.statements())

    @cached_property
    def moves(self) -> Moves:
        return Moves(self.log, lambda: self.passages)

    def lines(self, *, with_tables: bool) -> Lines:
        tables = (table_lines(self._events, self.log), result_lines(self._results.by_test())) if with_tables else ()
        return Lines(chain(text_lines(self.passages), *tables))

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

    def entries_about(self, claim: Claim) -> list[Event]:
        return [self.log.events[locate(found.evidence[0])[0]] for found in self._events.about(claim)]

    def mentions(self, term: Term) -> bool:
        """Whether a table does, or a text that does not deny it."""
        return self._events.has(term) or any(
            Assertion.NEGATED not in s.assertions for s in self.texts.about(Claim([term]))
        )

    def check_ended_drug(self, claim: Claim) -> Finding | None:
        """An earlier day's plan to continue a drug does not show that it will be continued after the stay."""
        if claim.assertions != {Assertion.HYPOTHETICAL} or claim.source or set(claim.having("act")) - {"continued"}:
            return None
        drugs = [term for term in claim.terms if term.is_drug]
        listed = self.first(Kind.DISCHARGE_MEDICATION)
        if not drugs or not (claim.having("act") or any(token.text == "take" for token in claim.tokens)):
            return None
        if not listed or any(event.status == "unsorted" for event in self.log.events):
            return None
        # One that the list holds back may resume later.
        entries = self.entries_about(Claim(drugs, marks={"act:held": ""}))
        if any(event.kind == Kind.DISCHARGE_MEDICATION for event in entries):
            return None
        return Finding(Verdict.CONTRADICTED, f"{claim.subject} is not on the discharge list.", listed, fault="list")

    def check_home_list(self, claim: Claim, reading: Reading) -> Finding | None:
        """To be "discharged on his home medications" is to be discharged on each of them."""
        is_whole = any(
            (token.value, then.text.lower()[:3]) == ("place:home", "med") for token, then in pairwise(claim.tokens)
        )
        if not is_whole or claim.terms or claim.assertions or "stay:discharged" not in claim.marks:
            return None
        if any(other.names_drug for other in reading.claims) or not self.first(Kind.DISCHARGE_MEDICATION):
            return None  # the sentence may name the exceptions
        for index, event in enumerate(self.log.events):
            for drug in drugs_in_order(event.name) if event.kind == Kind.HOME_MEDICATION else ():
                taken = Claim([drug_term(event.name, drug.entry)], marks={"stay:discharged": ""})
                if not self._events.check(taken, Rigor.AUTHOR).supported:
                    reason = f"The discharge list does not continue {drug.entry.name}, a home medicine."
                    return Finding(Verdict.CONTRADICTED, reason, (cite(index),), fault="list")
        return None

    def _positive_culture(self, claim: Claim, rigor: Rigor) -> Finding | None:
        """To say that blood cultures were negative is to speak of all of them."""
        if "level:negative" not in claim.marks or ("scope:repeat" in claim.marks and not claim.whens):
            return None
        if not all(when.label[0].isdigit() for when in claim.whens):
            return None
        positive = self._events.check(
            Claim(claim.terms, marks={"level:positive": "positive"}, whens=claim.whens), rigor
        )
        reason = f"Not every one was negative: {positive.reason}"
        return Finding(Verdict.CONTRADICTED, reason, positive.evidence, fault="level") if positive.supported else None

    def _other_outcome(self, claim: Claim, finding: Finding) -> Finding | None:
        outcome = self.log.stay.outcome
        says_died = "stay:died" in claim.marks
        if claim.assertions or outcome == Outcome.UNKNOWN or not (says_died or "stay:discharged" in claim.marks):
            return None
        names_other = "place:home" in claim.marks and outcome != Outcome.HOME
        places = name_keys("facility, rehabilitation, hospice, against advice, skilled nursing")
        named = [term for term in claim.terms if term.keys & places]
        names_other |= bool(named) and not self._events.about(Claim(named, marks={"stay:discharged": ""}))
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


def _is_prose(event: Event) -> bool:
    """A typed row may go on past its name, as in "ECG: sinus rhythm, QTc 438 ms"."""
    goes_on = "·" not in event.message and len(event.message.split()) > len(event.name.split()) + 2
    return event.kind == Kind.OTHER or (event.kind in (Kind.PROCEDURE, Kind.DEVICE) and goes_on)


def _starts_with_drug(message: str) -> bool:
    return any(mention.start == 0 for mention in drugs_in_order(message))
