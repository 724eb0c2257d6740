"""What a judge is not trusted with: drugs, results, numbers, dates, sides, the outcome, and whose finding it is."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import pairwise

from wardnote.core.facts import Verdict
from wardnote.scoring.checks.line_fit import GIVEN, affirms, finds_nothing, has_number, holds, is_barred, may_tell
from wardnote.scoring.checks.lines import Line, Lines
from wardnote.scoring.checks.medications import FOLDS
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.results import as_measurement
from wardnote.scoring.checks.statements import Finding, Rigor
from wardnote.scoring.claims.claim import Claim, Link, Reading
from wardnote.scoring.claims.lexicon import Term, charted_treatments, is_clinical, rivals
from wardnote.scoring.claims.quantities import Quantity, in_unit_of
from wardnote.scoring.claims.times import names_baseline

_OF_A_DRUG = ("route:", "every:", "need:", "stay:discharged")
_OF_A_RESULT = ("trend:", "extreme:", "level:", "role:reason")
_OUTCOMES = ("stay:died", "stay:discharged")
_NO_DOSE = ("percent", "length", "pressure", "rate", "celsius", "fahrenheit", "count")


def _traces() -> frozenset[str]:
    """The words for care that the record would name if it had been given."""
    return name_keys(
        ", ".join(["intensive", "oxygen", "fluids", *(names.split()[0] for names in charted_treatments())])
    ) - name_keys("unit")


def _doses(claim: Claim) -> list[Quantity]:
    return [quantity for quantity in claim.quantities if not quantity.is_span and quantity.dimension not in _NO_DOSE]


class ExactParts:
    def __init__(self, lines: Lines, check: Callable[[Claim], Finding], rigor: Rigor) -> None:
        self._lines, self._check, self._rigor = lines, check, rigor

    def lacking(self, claim: Claim, first: Finding, reading: Reading, shown: list[Line]) -> Iterator[str]:
        """The parts of the claim that neither the tables nor the shown lines bear out."""
        outcome = {mark: word for mark, word in claim.marks.items() if mark in _OUTCOMES and not claim.assertions}
        if outcome and not self._check(Claim(marks=outcome, whens=[] if claim.terms else claim.whens)).supported:
            yield "the outcome"
        if first.verdict == Verdict.CONTRADICTED and first.fault == "negated":
            about = [line for line in shown if any(self._lines.has(line, term) for term in claim.terms)]
            yield from () if any(map(finds_nothing, about)) else [f'whether there was "{claim.subject}"']
        yield from self._of_details(claim, shown)
        yield from (f'"{term.text}"' for term in claim.terms + claim.source if self._fails(term, claim, reading, shown))
        if "level:positive" in claim.marks and not claim.negated and not self._are_together(claim.terms):
            yield "the specimen"
        for term in claim.terms:
            if term.is_anchor and not term.named("test") and not claim.negated:
                yield from self._of_drug(term, claim, shown)
                yield from self._of_change(term, claim, shown)
        for test in (term for term in as_measurement(claim).terms if term.named("test")):
            yield from self._of_result(test, claim, reading, shown)

    def gives_reason(self, link: Link, shown: list[Line]) -> bool:
        """A judge would infer a cause from any two true things, but only a note or one entry's name can give it."""
        ends = [[self._lines.holding(term) for term in end.terms] for end in (link.first, link.second)]
        return any(line.passage or all(any(line in held for held in end) for end in ends) for line in shown)

    def _are_together(self, terms: list[Term]) -> bool:
        """An organism is its own specimen's. Only tables are sure to name both in one line."""
        holders = [held.keys() for term in terms if (held := self._lines.holding(term))]
        return len(holders) < 2 or any(
            line.passage or all(line in held for held in holders) for line in min(holders, key=len)
        )

    def _of_details(self, claim: Claim, shown: list[Line]) -> Iterator[str]:
        for quantity in (q for q in claim.quantities if q.text != "single" or claim.names_drug):
            in_tables = (self._check(Claim([term], quantities=[quantity])) for term in claim.terms if term.is_anchor)
            if not any(has_number(line, quantity) for line in shown) and not any(f.supported for f in in_tables):
                yield f'"{quantity.text}"'
        holders = [self._lines.holding(term) for term in claim.terms]
        shared = {line: sum(line in held for held in holders) for line in shown}
        named = [line for line in shown if shared[line] * 2 >= max(shared.values())]
        for when in claim.whens:
            if when.label[0].isdigit() and not any(holds(line, Claim(whens=[when]), self._rigor) for line in named):
                yield f'"{when.text}"'
        for side in claim.having("side"):
            if not any(holds(line, Claim(claim.terms, marks={f"side:{side}": side}), self._rigor) for line in shown):
                yield "the side"

    def _fails(self, term: Term, claim: Claim, reading: Reading, shown: list[Line]) -> bool:
        """Whether the lines have a rival of the word, or have it only as denied, past, planned or a relative's."""
        about = [line for line in shown if self._lines.has(line, term)]
        if not about:
            has_rival = any(self._lines.has(line, Term(term.text, rivals(min(term.keys)))) for line in shown)
            has_blank = any("__" in line.text for line in shown)  # a judge would fill in what was de-identified
            is_untraced = (
                not claim.negated and (term.is_drug or term.keys & _traces()) and not self._lines.holding(term)
            )
            return has_rival or has_blank or bool(is_untraced) or (is_clinical(term) and self._rigor != Rigor.AUTHOR)
        is_subject = is_clinical(term) or term.is_drug or ([term] == claim.terms[:1] and claim.having("act"))
        if term not in claim.terms or not is_subject:
            return False
        if not term.is_drug:  # a word of a longer name, such as "air", may be denied in another of its uses
            about = [line for line in self._lines.holding(term) if self._lines.has(line, term)]
        is_denied = not claim.negated and not any(affirms(term, claim, line) for line in about)
        return is_denied or all(is_barred(line, claim, reading) for line in about)

    def _of_result(self, test: Term, claim: Claim, reading: Reading, shown: list[Line]) -> Iterator[str]:
        """A note or another specimen may have what the blood's results lack."""
        measured = as_measurement(claim)
        values = [quantity for quantity in claim.quantities if not quantity.is_span]
        marks = {mark: word for mark, word in measured.marks.items() if mark.startswith(_OF_A_RESULT)}
        moves = (word.term for word, then in pairwise(claim.tokens) if word.term and then.value in ("to", "from"))
        if values and any(verb.text.endswith(("ed", "ing")) for verb in moves):
            yield "the direction"  # of "ebbed to 2.6", which the tables do not know
        if values and (air := [term for term in claim.terms if term.keys == name_keys("air")]):
            on_air = (line for line in shown if self._lines.has(line, air[0]))
            is_noted = any(has_number(line, value) for line in on_air for value in values)
            if not is_noted and not self._check(Claim([test, *air], quantities=values)).supported:
                yield "that this was on room air"
        part = replace(measured, terms=[test], source=[], quantities=values, marks=marks)
        if not (values or marks) or (finding := self._check(part)).verdict != Verdict.CONTRADICTED:
            return
        holders = [self._lines.holding(term) for term in (test, *claim.terms)]
        others = [
            line
            for line in shown
            if set(finding.evidence).isdisjoint(statement.evidence[0] for statement in line.statements)
            and any(line in held for held in holders)
            and (names_baseline(claim.whens) or not all(names_baseline(s.whens) for s in line.statements))
        ]
        if values:
            value = Claim([test], quantities=values, whens=[when for when in claim.whens if when.is_date])
            is_elsewhere = any(holds(line, value, self._rigor) for line in others)
        else:  # "it fell after the procedure" is about a part of the stay
            is_elsewhere = any(line.passage for line in others) or (bool(reading.links) and finding.fault == "trend")
        yield from () if is_elsewhere else [f"the {test.text} result"]

    def _of_change(self, drug: Term, claim: Claim, shown: list[Line]) -> Iterator[str]:
        """Two entries with different doses do not show which came first, and a home medicine is not new."""
        doses, trend = _doses(claim), {"up", "down"}.intersection(claim.having("trend"))
        origins = [then.quantity for word, then in pairwise(claim.tokens) if word.value == "from"]
        if len(doses) == len(trend) == 1 and not doses[0].is_change and doses[0] not in origins:
            is_noted = any(
                line.passage and self._lines.has(line, drug) and has_number(line, doses[0]) for line in shown
            )
            if not is_noted and not self._was_reached(drug, doses[0], 1 if "up" in trend else -1):
                yield f"this change of {drug.text}"
        if folds := {mark: word for mark, word in claim.marks.items() if mark in FOLDS}:
            fold = Claim([drug], marks=folds)
            if not self._check(fold).supported:
                yield f"the size of this change of {drug.text}"
        is_new = claim.marks.get("course:new", "").lower().startswith("new") and not doses and claim.terms == [drug]
        if is_new and self._check(Claim([drug], marks={"place:home": "home"})).supported:
            yield f"that {drug.text} is new"

    def _was_reached(self, drug: Term, dose: Quantity, sign: int) -> bool:
        """Whether the tables have the dose after one that is not beyond it. The home dose comes first."""
        steps = [
            (statement.start or datetime.min, sign * (dose.value - value))
            for line in self._lines.holding(drug)
            for statement in ([] if line.passage else line.statements)
            for quantity in statement.quantities
            if (value := in_unit_of(dose, quantity)) is not None
        ]
        reached = [time for time, step in steps if not step]
        return any(time < max(reached, default=time) and step >= 0 for time, step in steps)

    def _of_drug(self, drug: Term, claim: Claim, shown: list[Line]) -> Iterator[str]:
        """A note may say in other words what was done. The dose, the route and the day must still be one entry's."""
        doses = _doses(claim)
        marks = {mark: word for mark, word in claim.marks.items() if mark.startswith(_OF_A_DRUG)}
        deeds = {f"act:{act}": act for act in claim.having("act") if act in GIVEN}
        dates = [when for when in claim.whens if when.label[0].isdigit()]
        part = Claim([drug], marks=marks | deeds, quantities=doses, whens=dates, assertions=claim.assertions)
        if self._check(part).supported:
            return
        held = self._lines.holding(drug)
        about = [line for line in shown if line in held]
        is_told = claim.assertions or any(line.passage and may_tell(line, part) for line in about)
        if not about:
            yield drug.text
        elif deeds and not is_told and not self._check(Claim([drug], marks=deeds)).supported:
            yield f"that {drug.text} was given"
        elif not any(
            holds(line, replace(part, marks=marks), self._rigor) for line in about if line.passage or not deeds
        ):
            yield f"the dose, route or day of {drug.text}"
