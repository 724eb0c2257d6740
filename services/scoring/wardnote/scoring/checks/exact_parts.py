"""What a judge is not trusted with: drugs, tests, numbers, times, sides, the outcome, and whose finding it is."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise

from wardnote.core.facts import Verdict
from wardnote.scoring.checks.line_fit import GIVEN, agrees_on, finds_nothing, holds, is_barred, may_tell
from wardnote.scoring.checks.lines import Line, Lines
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.statements import Finding, Rigor
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.lexicon import Term, is_clinical, rivals
from wardnote.scoring.claims.plain_words import in_plain_words
from wardnote.scoring.claims.quantities import measures

_DETAILS = ("side:", "route:", "every:")
_OF_A_DRUG = ("route:", "every:", "need:", "place:", "stay:discharged")
_OUTCOMES = ("stay:died", "stay:discharged")
_VAGUE = ("initial", "initially", "at first")
_NO_DOSE = ("", "percent", "length", "pressure", "rate", "celsius", "fahrenheit")
_NEAR_ENOUGH = 0.6  # of the nearest line's score, for the line that has the number or the date
_LINES_A_CLAIM = 3


@dataclass(slots=True)
class Grounds:
    """What the record has for a claim whose wording is still in doubt."""

    lines: list[Line] = field(default_factory=list)
    known: list[str] = field(default_factory=list)  # the parts of it that are borne out, in its own words
    terms: list[Term] = field(default_factory=list)  # of those parts
    described: list[Term] = field(default_factory=list)  # borne out too, but by a result or a number alone
    findings: list[Finding] = field(default_factory=list)
    times: tuple[datetime, ...] = ()

    @property
    def timed(self) -> Finding:
        sources: list[Finding | Line] = [*self.findings, *self.lines]
        return Finding(Verdict.SUPPORTED, evidence=sources[0].evidence if sources else (), times=self.times)

    def add(self, claim: Claim, part: Claim, finding: Finding) -> None:
        self.findings.append(finding)
        self.terms += part.terms
        self.times = self.times or finding.times
        left_out = [*(t for t in claim.terms + claim.source if t not in part.terms), *claim.quantities]
        words = (
            token
            for token in claim.tokens
            if token.quantity in part.quantities
            or (
                token.term not in left_out and not token.quantity and token.value not in claim.marks - part.marks.keys()
            )
        )
        self.known.append(in_plain_words(words))


class ExactParts:
    def __init__(self, lines: Lines, check: Callable[[Claim], Finding], rigor: Rigor) -> None:
        self._lines, self._check, self._rigor = lines, check, rigor

    def grounds(self, claim: Claim, reading: Reading) -> Grounds | None:
        """None if an exact part of the claim is not borne out."""
        if self._rigor == Rigor.AUTHOR and not any(term.named("test") for term in claim.terms):
            claim = replace(claim, whens=[when for when in claim.whens if when.text.lower() not in _VAGUE])
        if not claim.names_drug:  # the judge can count to one
            claim = replace(claim, quantities=[quantity for quantity in claim.quantities if quantity.text != "single"])
        grounds, rest = Grounds(), claim
        if outcome := {mark: word for mark, word in claim.marks.items() if mark in _OUTCOMES}:
            part = Claim(marks=outcome, whens=[] if claim.names_drug else claim.whens, assertions=claim.assertions)
            if not claim.assertions and not self._check(part).supported:
                return None
        for term in claim.terms:
            if term.is_anchor or term.is_drug:
                if not (left := self._anchor(term, claim, reading, grounds)):
                    return None
                rest = left
        for term in claim.terms if self._rigor == Rigor.AUTHOR else ():
            if term.text.lower() in measures().descriptions or any(not q.is_span for q in rest.quantities):
                rest = self._described(term, replace(rest, whens=claim.whens), grounds) or rest
        is_whole = all(term in grounds.terms for term in claim.terms)
        if claim.terms and is_whole and not (rest.quantities or rest.marks or claim.source):
            return grounds
        if not self._find_lines(rest, reading, grounds):
            return None
        if not {"negative", "normal"}.isdisjoint(rest.having("level")) and not any(map(finds_nothing, grounds.lines)):
            return None  # a judge cannot tell normal readings from abnormal ones
        is_borne_out = self._find_clinical_words(claim, reading, grounds) and self._are_together(claim, grounds)
        return grounds if is_borne_out and not _has_rival(claim, grounds) else None

    def _find_clinical_words(self, claim: Claim, reading: Reading, grounds: Grounds) -> bool:
        """A judge takes hematochezia for hematemesis, so a line must have such a word, affirmed or denied alike."""
        beside = [other for line in grounds.lines for other in self._lines.beside(line)]
        near = [line for line in beside if not is_barred(line, claim, reading)]
        near += [] if claim.whens else self._open_lines(claim, reading)
        for term in claim.terms:
            if is_clinical(term) and term not in grounds.described + grounds.terms:
                if not (line := next((line for line in grounds.lines + near if agrees_on(term, claim, line)), None)):
                    return False
                grounds.lines += [] if line in grounds.lines else [line]
        return True

    def _are_together(self, claim: Claim, grounds: Grounds) -> bool:
        """A judge would join the rash of one line to the drug of another."""
        terms = [term for term in claim.terms if term not in grounds.described and not term.named("test")]
        is_growth = "level:positive" in claim.marks  # an organism is its own specimen's, however plain a word that is
        named = [term for term in terms if is_growth or term.is_anchor or is_clinical(term)]
        holders = [held for term in named if (held := self._lines.holding(term))]
        if len(holders) < 2:
            return True
        reach = not any(term.is_anchor for term in named)
        windows = ([line, *(self._lines.beside(line) if reach else ())] for line in min(holders, key=len))
        return any(all(not held.keys().isdisjoint(window) for held in holders) for window in windows)

    def _anchor(self, term: Term, claim: Claim, reading: Reading, grounds: Grounds) -> Claim | None:
        """Checks a drug or a test without the other words of its phrase. Returns what is left to find."""
        is_test = bool(term.named("test"))
        own = [q for q in claim.quantities if not q.is_span and (is_test or q.dimension not in _NO_DOSE)]
        # A word that the record has of it stays, such as the "succinate" of metoprolol.
        terms = [
            other
            for other in claim.terms
            if other is term
            or other.keys <= name_keys("susceptible resistant")
            or (not other.is_anchor and self._is_tabled(term, other))
        ]
        moves = (word.term for word, then in pairwise(claim.tokens) if word.term and then.value in ("to", "from"))
        if is_test and own and any(verb not in terms and verb.text.endswith(("ed", "ing")) for verb in moves):
            return None  # "dwindled to 2.6" has a direction, which a judge cannot check
        for quantities in (claim.quantities, own):
            part = replace(claim, terms=terms, source=[], quantities=quantities)
            if (finding := self._check(part)).supported:
                grounds.add(claim, part, finding)
                return _without(claim, part)
        # In "7 kg of weight loss" and "blood pressure was managed", a test's name is a word like any other.
        is_word = claim.having("act") or (len(claim.terms) > 1 and finding.fault in ("number", "subject"))
        is_noted = any(line.passage for line in self._lines.holding(term))
        if is_test and not term.is_drug and is_word and is_noted and self._rigor == Rigor.AUTHOR:
            return claim
        if finding.verdict == Verdict.CONTRADICTED and (finding.fault != "negated" or len(claim.terms) == 1):
            return None
        return self._noted_anchor(part, claim, reading, grounds) if len(terms) == 1 else None

    def _noted_anchor(self, part: Claim, claim: Claim, reading: Reading, grounds: Grounds) -> Claim | None:
        """A note may say in other words what was done. The dose, the route and the day must still be one entry's."""
        [term], own = part.terms, part.quantities
        is_test = bool(term.named("test"))
        noted = [line for line in self._open_lines(part, reading) if line.passage and may_tell(line, part)]
        acts = set(claim.having("act"))
        if not noted or (
            not is_test and (claim.having("trend") or claim.having("level") or (self._rigor != Rigor.AUTHOR and acts))
        ):
            return None
        marks = {mark: word for mark, word in claim.marks.items() if mark.startswith(_OF_A_DRUG) and not is_test}
        details = Claim([term], marks=marks, quantities=own, whens=claim.whens)
        if claim.whens:
            noted = [line for line in noted if not (acts & GIVEN and not is_test) and holds(line, details, self._rigor)]
            if not noted:
                return None
        elif own or marks:
            if not (finding := self._check(details)).supported:
                if not (noted := [line for line in noted if holds(line, details, self._rigor)]):
                    return None
            else:
                grounds.findings.append(finding)
                grounds.known.append(
                    in_plain_words(t for t in claim.tokens if t.term is term or t.quantity in own or t.value in marks)
                )
        grounds.lines += noted[:2]
        grounds.times = self._check(Claim([term])).times if acts & GIVEN else ()
        return _without(claim, details)

    def _is_tabled(self, term: Term, other: Term) -> bool:
        return any(not line.passage for line in self._lines.holding(term).keys() & self._lines.holding(other).keys())

    def _described(self, term: Term, claim: Claim, grounds: Grounds) -> Claim | None:
        """Such as the "bradycardic to 54" of "bradycardic to 54 on telemetry"."""
        quantities = [quantity for quantity in claim.quantities if not quantity.is_span]
        levels = {mark: word for mark, word in claim.marks.items() if mark.startswith(("level:", "trend:", "extreme:"))}
        part = replace(claim, terms=[term], source=[], quantities=quantities, marks=levels)
        if not (finding := self._check(part)).supported:
            return None
        grounds.add(claim, part, finding)
        grounds.described.append(grounds.terms.pop())  # its line may hold the phrase's other words
        return _without(claim, part)

    def _find_lines(self, claim: Claim, reading: Reading, grounds: Grounds) -> bool:
        """Adds the lines that have the claim's words at its time, and those that have its numbers and its side."""
        context = [term for other in reading.claims for term in other.terms]
        scores = self._lines.nearest(claim.terms + claim.source, context)
        timely = [
            line
            for line in self._open_lines(claim, reading)
            if holds(line, Claim(claim.terms, whens=claim.whens), self._rigor)
        ]
        # With a date, only the lines that say most of it count: a word that happens to be used that day does not.
        least = _NEAR_ENOUGH * max(scores.values(), default=0) if claim.whens else 0
        chosen = [line for line in timely if scores[line] >= least][:2]
        if not chosen and (
            claim.whens or (scores and not grounds.findings and all(map(self._lines.holding, claim.terms)))
        ):
            return False
        for term in claim.terms + claim.source:
            held = self._lines.holding(term)
            if held.keys().isdisjoint(chosen[:1]) and term not in grounds.terms:
                chosen += [line for line in timely if line in held and line not in chosen][:1]
        around = [line for line in self._lines.nearest(context) if not is_barred(line, claim, reading)]
        chosen = chosen[:_LINES_A_CLAIM] or ([] if grounds.findings else around[:1])
        if not claim.whens and not claim.source and len(reading.claims) > 1:
            chosen += [line for line in around[:1] if line not in chosen]
        parts = [Claim(claim.terms, quantities=[q], whens=[] if q.is_span else claim.whens) for q in claim.quantities]
        parts += [
            Claim(claim.terms, marks={mark: word}) for mark, word in claim.marks.items() if mark.startswith(_DETAILS)
        ]
        for part in parts:
            near = chosen[:2] if part.marks else [*chosen, *timely, *around]
            if not (line := next((line for line in near if holds(line, part, self._rigor)), None)):
                return False
            chosen += [line] if line not in chosen else []
        grounds.lines += chosen
        timed = (
            s
            for line in chosen[:1]
            for s in line.statements
            if ("act:stopped" in s.marks) == ("act:stopped" in claim.marks)
        )
        grounds.times = grounds.times or tuple(sorted(filter(None, (statement.start for statement in timed))))
        return True

    def _open_lines(self, claim: Claim, reading: Reading) -> list[Line]:
        context = [term for other in reading.claims for term in other.terms]
        nearest = self._lines.nearest(claim.terms + claim.source, context)
        # What a culture, a study or a specialty found must be in its own report.
        reports = [
            held for term in claim.source if (held := self._lines.holding(term)) and not term.keys <= name_keys("exam")
        ]
        return [
            line for line in nearest if all(line in held for held in reports) and not is_barred(line, claim, reading)
        ]


def _without(claim: Claim, part: Claim) -> Claim:
    return replace(
        claim,
        quantities=[quantity for quantity in claim.quantities if quantity not in part.quantities],
        marks={mark: word for mark, word in claim.marks.items() if mark not in part.marks},
        whens=[],
    )


def _has_rival(claim: Claim, grounds: Grounds) -> bool:
    """Whether the lines say it of something else."""
    held = frozenset().union(*(s.keys | s.title for line in grounds.lines for s in line.statements))
    return any(term.keys.isdisjoint(held) and rivals(min(term.keys)) & held for term in claim.terms + claim.source)
