"""Asks a judge about a sentence that may say in other words what the record says."""

from collections.abc import Callable

from wardnote.core.facts import Verdict
from wardnote.scoring.checks.exact_parts import ExactParts
from wardnote.scoring.checks.excerpts import Excerpts
from wardnote.scoring.checks.lines import Lines
from wardnote.scoring.checks.statements import Finding, Rigor
from wardnote.scoring.claims.claim import Claim, Link, Reading
from wardnote.scoring.claims.plain_words import in_plain_words
from wardnote.scoring.claims.times import Calendar
from wardnote.scoring.claims.tokens import Token
from wardnote.scoring.judges import Judge

# A number, a time or a denial may have been tied to the wrong words. The exact parts are checked again without them.
_MAY_BE_MISREAD = {"number", "time", "route", "every", "negated"}
# All that a draft may differ in.
_OF_WORDING = {"", "subject", "act", "course", "role", "scope", "degree", "level", "trend"}


class SecondReading:
    def __init__(
        self, lines: Lines, check: Callable[[Claim], Finding], judge: Judge, rigor: Rigor, calendar: Calendar
    ) -> None:
        self._judge, self._rigor, self._calendar = judge, rigor, calendar
        self._excerpts, self._exact = Excerpts(lines, calendar), ExactParts(lines, check, rigor)

    def check(self, reading: Reading, found: dict[Claim, Finding], linked: dict[Link, Finding]) -> Finding | None:
        """`found` and `linked` hold the first reading's findings. None if there is nothing to add to them."""
        if any(map(self._is_final, found, found.values())) or any(map(self._is_final_link, linked.values())):
            return None
        doubted = [claim for claim, finding in found.items() if not finding.supported]
        unproven = [link for link, finding in linked.items() if not finding.supported]
        ends = [end for link in unproven for end in (link.first, link.second)]
        if not (shown := self._excerpts.choose(list(dict.fromkeys(doubted + ends)), reading)):
            return None
        lacks = (part for claim in doubted for part in self._exact.lacking(claim, found[claim], reading, list(shown)))
        if part := next(lacks, None):
            return Finding(Verdict.UNSUPPORTED, f"The nearest entries do not bear out {part}.")
        for link in unproven:
            is_cause = link.kind == "cause"
            if not self._exact.gives_reason(link, list(shown)) if is_cause else self._is_reversed(link, found, reading):
                return Finding(Verdict.UNSUPPORTED, f"The nearest entries do not bear out the {link.kind}.")
        settled = [self._by_itself(claim) for claim in found if claim not in doubted]
        premise = [*(excerpt.for_judge for excerpt in shown.values()), *(["Also true:", *settled] if settled else [])]
        if not self._judge(" ".join(dict.fromkeys(premise)), in_plain_words(reading.tokens, self._calendar)):
            return Finding(Verdict.UNSUPPORTED, "A model did not find it in other words in the nearest entries.")
        said = " ".join(dict.fromkeys(excerpt.said for excerpt in shown.values()))
        evidence = tuple(citation for excerpt in shown.values() for citation in excerpt.evidence)
        return Finding(Verdict.SUPPORTED, f"A model judged that the record says this in other words: {said}", evidence)

    def _is_final(self, claim: Claim, finding: Finding) -> bool:
        is_refuted = finding.verdict == Verdict.CONTRADICTED
        if self._rigor != Rigor.AUTHOR:
            return is_refuted or finding.fault not in _OF_WORDING
        is_denied = finding.fault == "negated" and not claim.negated and not claim.marks
        # The tables may lack the fever that a note tells of, and a fall may be that of one part of the stay.
        is_exact = claim.quantities or not {"negative", "positive"}.isdisjoint(claim.having("level"))
        is_in_words = finding.fault in ("level", "trend") and not is_exact
        is_open = is_in_words or (finding.fault in _MAY_BE_MISREAD and not is_denied)
        is_apart = finding.fault == "together" and bool(claim.alongside and claim.alongside.quantities)
        is_other_specimen = finding.fault == "source" and "level:positive" in claim.marks
        return is_apart or is_other_specimen or (is_refuted and not is_open)

    def _is_final_link(self, finding: Finding) -> bool:
        if self._rigor != Rigor.AUTHOR:
            return not finding.supported
        return finding.verdict == Verdict.CONTRADICTED or finding.fault == "gap"

    def _is_reversed(self, link: Link, found: dict[Claim, Finding], reading: Reading) -> bool:
        if not all(end in found for end in (link.first, link.second)):
            return False
        if found[link.first].supported and found[link.second].supported:
            return False  # the first reading has compared their times
        earlier, later = (
            [time.date() for time in found[end].times] or self._excerpts.days(end, reading)
            for end in (link.first, link.second)
        )
        return bool(earlier and later) and later[-1] < earlier[0]

    def _by_itself(self, claim: Claim) -> str:
        """A phrase with what it takes from its neighbours: its subject, its verbs and a denial."""
        words = [token.text.lower() for token in claim.tokens]
        has_subject = any(token.term for token in claim.tokens)
        subject = [] if has_subject else [Token("term", term.text, term=term) for term in claim.terms]
        lent = [
            Token("mark", word, mark)
            for mark, word in claim.marks.items()
            if word.lower() not in words and mark != "role:reason"
        ]
        has_cue = any(token.value == "negated" for token in claim.tokens)
        denial = [Token("filler", "no")] if claim.negated and not has_cue else []
        return in_plain_words([*denial, *subject, *claim.tokens, *lent], self._calendar)
