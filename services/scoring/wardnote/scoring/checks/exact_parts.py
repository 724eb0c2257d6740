"""What a judge is not trusted with: drugs, tests, numbers, times, sides, the outcome, and whose finding it is."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime

from wardnote.core.assertion import Assertion
from wardnote.core.facts import Verdict
from wardnote.scoring.checks.lines import Line, Lines
from wardnote.scoring.checks.passages import name_keys
from wardnote.scoring.checks.statements import Finding, Rigor, Statement, faults
from wardnote.scoring.claims.claim import Claim, Reading
from wardnote.scoring.claims.lexicon import Term, is_clinical, keys_of, rivals
from wardnote.scoring.claims.plain_words import in_plain_words
from wardnote.scoring.claims.quantities import measures

_ELSEWHERE = frozenset({Assertion.FAMILY, Assertion.HYPOTHETICAL, Assertion.HISTORY, Assertion.UNCERTAIN})
_DETAILS = ("side:", "route:", "every:")
_OF_A_DRUG = ("route:", "every:", "need:", "place:", "stay:discharged")
_OUTCOMES = ("stay:died", "stay:discharged")
_GIVEN = {"done", "started", "continued"}
_ENDED = {"held", "stopped"}
_ABSENT = {"level:negative", "level:normal", "act:stopped", "act:held"}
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
    described: list[Term] = field(default_factory=list)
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
        is_refused = _has_rival(claim, grounds) or _lacks_clinical_word(claim, grounds)
        return None if is_refused or not self._are_together(claim, grounds) else grounds

    def _are_together(self, claim: Claim, grounds: Grounds) -> bool:
        """A judge would join the rash of one line to the drug of another."""
        terms = [term for term in claim.terms if term not in grounds.described and not term.named("test")]
        named = [term for term in terms if term.is_anchor or is_clinical(term)]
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
        for quantities in (claim.quantities, own):
            part = replace(claim, terms=terms, source=[], quantities=quantities)
            if (finding := self._check(part)).supported:
                grounds.add(claim, part, finding)
                return _without(claim, part)
        is_measured = is_test and not term.is_drug
        # In "7 kg of weight loss" and "blood pressure was managed", a test's name is a word like any other.
        if is_measured and (claim.having("act") or len(claim.terms) > 1 and finding.fault in ("number", "subject")):
            if self._rigor == Rigor.AUTHOR and any(line.passage for line in self._lines.holding(term)):
                return claim
        if finding.verdict == Verdict.CONTRADICTED and (finding.fault != "negated" or len(claim.terms) == 1):
            return None
        if len(terms) > 1:
            return None
        # A note may say in other words what was done. The dose, the route and the day must still be one entry's.
        noted = [line for line in self._open_lines(part, reading) if line.passage and _may_tell(line, part)]
        acts = set(claim.having("act"))
        if not noted or (
            not is_test and (claim.having("trend") or claim.having("level") or (self._rigor != Rigor.AUTHOR and acts))
        ):
            return None
        marks = {mark: word for mark, word in claim.marks.items() if mark.startswith(_OF_A_DRUG) and not is_test}
        details = Claim([term], marks=marks, quantities=own, whens=claim.whens)
        if claim.whens:
            noted = [line for line in noted if not (acts & _GIVEN and not is_test) and self._holds(line, details)]
            if not noted:
                return None
        elif own or marks:
            if not (finding := self._check(details)).supported:
                if not (noted := [line for line in noted if self._holds(line, details)]):
                    return None
            else:
                grounds.findings.append(finding)
                grounds.known.append(
                    in_plain_words(t for t in claim.tokens if t.term is term or t.quantity in own or t.value in marks)
                )
        grounds.lines += noted[:2]
        grounds.times = self._check(Claim([term])).times if acts & _GIVEN else ()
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
            if self._holds(line, Claim(claim.terms, whens=claim.whens))
        ]
        # With a date, only the lines that say most of it count: a word that happens to be used that day does not.
        least = _NEAR_ENOUGH * max(scores.values(), default=0) if claim.whens else 0
        chosen = [line for line in timely if scores[line] >= least][:2]
        if not chosen and (
            claim.whens or (scores and not grounds.findings and len(claim.terms) == len(self._known(claim)))
        ):
            return False
        for term in claim.terms + claim.source:
            held = self._lines.holding(term)
            if held.keys().isdisjoint(chosen[:1]) and term not in grounds.terms:
                chosen += [line for line in timely if line in held and line not in chosen][:1]
        around = [line for line in self._lines.nearest(context) if not _is_barred(line, claim, reading)]
        chosen = chosen[:_LINES_A_CLAIM] or ([] if grounds.findings else around[:1])
        if not claim.whens and not claim.source and len(reading.claims) > 1:
            chosen += [line for line in around[:1] if line not in chosen]
        parts = [Claim(claim.terms, quantities=[q], whens=[] if q.is_span else claim.whens) for q in claim.quantities]
        parts += [
            Claim(claim.terms, marks={mark: word}) for mark, word in claim.marks.items() if mark.startswith(_DETAILS)
        ]
        for part in parts:
            near = chosen[:2] if part.marks else [*chosen, *timely, *around]
            if not (line := next((line for line in near if self._holds(line, part)), None)):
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

    def _known(self, claim: Claim) -> list[Term]:
        return [term for term in claim.terms if self._lines.holding(term)]

    def _open_lines(self, claim: Claim, reading: Reading) -> list[Line]:
        context = [term for other in reading.claims for term in other.terms]
        nearest = self._lines.nearest(claim.terms + claim.source, context)
        # What a culture, a study or a specialty found must be in its own report.
        reports = [
            held for term in claim.source if (held := self._lines.holding(term)) and not term.keys <= name_keys("exam")
        ]
        return [
            line for line in nearest if all(line in held for held in reports) and not _is_barred(line, claim, reading)
        ]

    def _holds(self, line: Line, claim: Claim) -> bool:
        """Whether the line has each number, time and mark, in a part that is about the subject if any part is."""
        own = _closest(line, claim)

        def has(part: Claim, statements: list[Statement]) -> bool:
            return any(not faults(part, replace(s, assertions=frozenset()), self._rigor) for s in statements)

        sides = {mark for statement in line.statements for mark in statement.marks if mark.startswith("side:")}
        anchors = [term for term in claim.terms if term.is_anchor]
        return (
            all(has(Claim(anchors, quantities=[q]), own if anchors else line.statements) for q in claim.quantities)
            and all(has(Claim(marks={mark: word}), own) or sides == {mark} for mark, word in claim.marks.items())
            and (not claim.whens or has(Claim(whens=claim.whens), _closest(line, claim)))
        )


def _without(claim: Claim, part: Claim) -> Claim:
    return replace(
        claim,
        quantities=[quantity for quantity in claim.quantities if quantity not in part.quantities],
        marks={mark: word for mark, word in claim.marks.items() if mark not in part.marks},
        whens=[],
    )


def _overlap(claim: Claim, statement: Statement) -> int:
    own = keys_of(statement.terms) if statement.terms else statement.keys
    return sum(bool(term.keys & own) for term in claim.terms)


def _closest(line: Line, claim: Claim) -> list[Statement]:
    likeness = [(_overlap(claim, s), "act:stopped" in s.marks & claim.marks.keys()) for s in line.statements]
    return [statement for statement, alike in zip(line.statements, likeness, strict=True) if alike == max(likeness)]


def _may_tell(line: Line, claim: Claim) -> bool:
    """An order in a note is no more a dose than an order in a table."""
    acts = set(claim.having("act"))
    if Assertion.HYPOTHETICAL in claim.assertions and claim.names_drug:
        return any(s.is_advice or s.assertions or Assertion.HYPOTHETICAL in s.either_way for s in _closest(line, claim))
    if not acts or not claim.names_drug:
        return True
    own = [s for s in _closest(line, claim) if s.keys.isdisjoint(name_keys("susceptible resistant allergy"))]
    if acts & _GIVEN and not claim.assertions:
        return any(not (s.is_advice or s.assertions or s.needs or "act:ordered" in s.marks) for s in own)
    return not acts & _ENDED or any(s.marks.isdisjoint(f"act:{act}" for act in (*_GIVEN, "ordered")) for s in own)


def _denies(statement: Statement) -> bool:
    return Assertion.NEGATED in statement.assertions


def _lacks_clinical_word(claim: Claim, grounds: Grounds) -> bool:
    """A judge takes hematochezia for hematemesis, so such a word must be in the lines, affirmed or denied alike."""
    is_absent = bool(claim.having("trend")) or not _ENDED.isdisjoint(claim.having("act"))
    statements = [statement for line in grounds.lines for statement in line.statements]
    clinical = [term for term in claim.terms if is_clinical(term) and term not in grounds.described + grounds.terms]

    def is_held(term: Term) -> bool:
        holders = [s for s in statements if term.keys & (s.keys | s.title)]
        is_only_place = claim.negated and term is not claim.terms[-1]  # the ventricle of "no ventricular thrombus"
        return any(is_absent or is_only_place or claim.negated == _denies(s) or s.marks & _ABSENT for s in holders)

    return not all(map(is_held, clinical))


def _has_rival(claim: Claim, grounds: Grounds) -> bool:
    """Whether the lines say it of something else."""
    held = frozenset().union(*(s.keys | s.title for line in grounds.lines for s in line.statements))
    return any(term.keys.isdisjoint(held) and rivals(min(term.keys)) & held for term in claim.terms + claim.source)


def _is_barred(line: Line, claim: Claim, reading: Reading) -> bool:
    """A judge would take the family's, a past, a planned or a possible finding for a finding, and fill in a `___`."""
    allowed = claim.assertions | {Assertion.HISTORY} if claim.background else claim.assertions
    allowed |= {kind for other in reading.claims for kind in other.assertions} & {
        Assertion.HYPOTHETICAL,
        Assertion.UNCERTAIN,
    }
    if line.passage and line.passage.assertions & _ELSEWHERE - allowed - {Assertion.HISTORY}:
        return True
    is_done = not claim.assertions and "act:ordered" not in claim.marks
    closest = [
        s for s in _closest(line, claim) if _overlap(claim, s) * 2 >= max(min(len(claim.terms), len(s.terms) or 2), 1)
    ]
    return bool(closest) and all(
        (statement.assertions - statement.either_way - allowed) & _ELSEWHERE
        or (is_done and statement.needs == {"act:ordered"})
        or (
            is_done
            and "act:done" in claim.marks
            and not line.passage
            and "act:done" not in statement.marks
            and "act:ordered" in statement.marks
        )
        or any(term.text.startswith("__") for term in statement.terms)
        for statement in closest
    )
