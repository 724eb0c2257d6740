"""Asks a judge about a sentence that may say in other words what the record says.

A judge is good at words and bad at the rest. So it is asked only once the sentence's exact parts are borne out, and it
is shown only the lines that bear them out.
"""

import re
from collections.abc import Callable

from wardnote.core.assertion import Assertion
from wardnote.core.facts import Verdict
from wardnote.scoring.checks.exact_parts import ExactParts, Grounds
from wardnote.scoring.checks.lines import Line, Lines
from wardnote.scoring.checks.links import on_other_days
from wardnote.scoring.checks.statements import Finding, Rigor
from wardnote.scoring.claims.claim import Claim, Link, Reading
from wardnote.scoring.claims.lexicon import is_clinical, keys_of
from wardnote.scoring.claims.plain_words import in_plain_words
from wardnote.scoring.claims.times import Calendar
from wardnote.scoring.claims.tokens import Token, tokenize
from wardnote.scoring.judges import Judge

# A number or a time may have been tied to the wrong words. The exact parts are checked again without them.
_MAY_BE_MISREAD = {"number", "time", "route", "every"}
_NOT_WORDING = {"family", "baseline", "together"}
_WORDS_OF_CONTEXT = 60

LinkCheck = Callable[[Link, dict[Claim, Finding]], Finding]


class SecondReading:
    def __init__(
        self, lines: Lines, check: Callable[[Claim], Finding], judge: Judge, rigor: Rigor, calendar: Calendar
    ) -> None:
        self._lines, self._judge, self._rigor, self._calendar = lines, judge, rigor, calendar
        self._exact = ExactParts(lines, check, rigor)

    def check(
        self, reading: Reading, found: dict[Claim, Finding], unproven: list[Link], check_link: LinkCheck
    ) -> Finding | None:
        """`found` holds the first reading's finding on each claim."""
        doubted = [claim for claim, finding in found.items() if not finding.supported]
        if any(self._is_final(claim, found[claim]) for claim in doubted):
            return None
        grounds: dict[Claim, Grounds] = {}
        for claim in doubted:
            if not (own := self._exact.grounds(claim, reading)):
                return None
            denials = (s for line in own.lines for s in line.statements if Assertion.NEGATED in s.assertions)
            if found[claim].fault == "negated" and found[claim].verdict == Verdict.CONTRADICTED and not any(denials):
                return None
            grounds[claim] = own
        timed = found | {claim: own.timed for claim, own in grounds.items()}
        if any(on_other_days(claim, timed) for claim in doubted):
            return None
        joins: list[Line] = []
        known: list[str] = []
        for link in unproven:
            finding = check_link(link, timed)
            if finding.supported:
                relation = "for" if link.kind == "cause" else f"{link.gap.text} after" if link.gap else "after"
                known.append(f"The {link.second.subject} was {relation} the {link.first.subject}.")
            elif finding.verdict == Verdict.CONTRADICTED:
                return None
            elif joining := self._joining(link):
                joins += joining
            else:
                return None
        lines = joins + [line for own in grounds.values() for line in own.lines]
        known += [text for own in grounds.values() for text in own.known]
        if not lines and not known:
            return None
        settled = [claim for claim in found if claim not in doubted]
        premise = " ".join(dict.fromkeys([*self._quoted(lines, doubted), *known, *map(_by_itself, settled)]))
        if not self._judge(premise, in_plain_words(reading.tokens)) and (
            joins or not self._each_holds(grounds, reading)
        ):
            return None
        cited: list[Line | Finding] = [*lines, *(finding for own in grounds.values() for finding in own.findings)]
        said = " ".join(dict.fromkeys(each.text if isinstance(each, Line) else each.reason for each in cited))
        evidence = tuple(citation for each in cited for citation in each.evidence)
        return Finding(Verdict.SUPPORTED, f"A model judged that the record says this in other words: {said}", evidence)

    def _each_holds(self, grounds: dict[Claim, Grounds], reading: Reading) -> bool:
        """A small model loses its way in a long sentence, so an author's is put to it again, a phrase at a time."""
        if self._rigor != Rigor.AUTHOR or len(reading.claims) < 2 or not all(claim.tokens for claim in grounds):
            return False
        questions = (
            (" ".join([*self._quoted(own.lines, [claim]), *own.known]), _by_itself(claim))
            for claim, own in grounds.items()
        )
        return all(premise and self._judge(premise, phrase) for premise, phrase in questions)

    def _is_final(self, claim: Claim, finding: Finding) -> bool:
        may_be_misread = finding.fault in _MAY_BE_MISREAD
        if self._rigor != Rigor.AUTHOR and (may_be_misread or finding.fault in set(Assertion)):
            return True
        if (
            finding.fault == "time"
            and (claim.having("act") or claim.having("trend"))
            and any(when.label[0].isdigit() for when in claim.whens)
        ):
            return True  # the record has this very event, at another time
        if finding.fault == "history" and Assertion.HISTORY in claim.assertions and not claim.negated:
            # A judge takes any illness for a history of it. An admission note's background may be one all the same.
            passages = [line.passage for line in list(self._lines.nearest(claim.terms))[:2]]
            return not any(passage and passage.moments and "role:reason" not in passage.marks for passage in passages)
        may_be_misread |= (
            finding.fault == "negated"
            and claim.negated
            and self._rigor == Rigor.AUTHOR
            and not any(t.is_anchor or is_clinical(t) for t in claim.terms[-1:])
        )
        is_refuted = finding.verdict == Verdict.CONTRADICTED and not may_be_misread
        return is_refuted or finding.fault in _NOT_WORDING

    def _joining(self, link: Link) -> list[Line]:
        """The passage that names both ends of a link, in one sentence or in two that follow each other.

        The judge would infer a cause from any two true things. An end that the record has no word of is left to it.
        """
        ends = [self._lines.nearest(end.terms + end.source) for end in (link.first, link.second)]
        named = [{line for line, score in end.items() if score * 2 >= max(end.values())} for end in ends if end]
        named += [set(self._lines.holding(term)) for term in link.first.terms + link.second.terms if is_clinical(term)]
        if any(
            not lines and any(t.is_anchor for t in end.terms)
            for lines, end in zip(ends, (link.first, link.second), strict=True)
        ):
            return []
        ranked = self._lines.nearest(link.first.terms + link.second.terms)
        for reach in (0, 1) if self._rigor == Rigor.AUTHOR else (0,):
            for line in ranked:
                for window in ([line, other] for other in self._lines.beside(line)) if reach else ([line],):
                    if all(not end.isdisjoint(window) for end in named) and self._may_give(window, link):
                        return window
        return []

    def _may_give(self, window: list[Line], link: Link) -> bool:
        given = [own for line in window if line.passage for own in line.passage.reading.links if own.kind == link.kind]
        if link.gap and not any(
            token.quantity == link.gap for line in window if line.passage for token in line.passage.reading.tokens
        ):
            return False
        is_reversed = any(_names(own.first, link.second) and _names(own.second, link.first) for own in given)
        causes = [own.first for own in given if link.kind == "cause" and _names(own.second, link.second)]
        if causes and not any(term.keys & keys_of(cause.terms) for cause in causes for term in link.first.terms):
            return False  # it gives another
        # A note gives a treatment's reason by its layout, but an order or the cause of an illness only in words.
        is_treatment = link.first.names_drug or link.second.names_drug or bool(link.second.having("act"))
        is_title = not window[0].passage and all(window[0] in self._lines.holding(term) for term in link.first.terms)
        if is_reversed or self._rigor != Rigor.AUTHOR or link.kind == "order" or not (is_treatment or is_title):
            return bool(given) and not is_reversed
        last = max(window, key=lambda line: line.place).passage
        return len(window) == 1 or not (last and last.opens_line)

    def _quoted(self, lines: list[Line], doubted: list[Claim]) -> list[str]:
        """In the record's order, with their neighbours while a word is unaccounted for and there is room."""
        shown = dict.fromkeys(lines)
        terms = [term for claim in doubted for term in claim.terms + claim.source]
        if any(self._lines.holding(term).keys().isdisjoint(shown) for term in terms):
            for other in (other for line in lines for other in self._lines.beside(line)):
                is_plain = not any(s.assertions - {Assertion.NEGATED} for s in other.statements)
                if is_plain and sum(len(line.text.split()) for line in (*shown, other)) <= _WORDS_OF_CONTEXT:
                    shown[other] = None
        named = keys_of(terms) | keys_of(term for claim in doubted for term in claim.source)
        quoted = []
        for line in sorted(shown, key=lambda line: line.place):
            if line.passage and any(statement.title & named for statement in line.statements):
                quoted.append(re.sub(r"(?i)^radiology|examination:", "", line.passage.title).strip(" ,."))
            quoted.append(line.text)
        return [in_plain_words(tokenize(text, self._calendar)) for text in quoted]


def _names(own: Claim, claim: Claim) -> bool:
    return bool(claim.terms) and all(term.keys & keys_of(own.terms) for term in claim.terms)


def _by_itself(claim: Claim) -> str:
    """A phrase with what it takes from its neighbours: its subject, its verbs and a denial."""
    words = [token.text.lower() for token in claim.tokens]
    subject = [] if any(token.term for token in claim.tokens) else [Token("term", t.text, term=t) for t in claim.terms]
    lent = [
        Token("mark", word, mark)
        for mark, word in claim.marks.items()
        if word.lower() not in words and mark != "role:reason"
    ]
    has_cue = any(token.value == "negated" for token in claim.tokens)
    denial = [Token("filler", "no")] if claim.negated and not has_cue else []
    return in_plain_words([*denial, *subject, *claim.tokens, *lent])
