"""Asks a judge about a sentence that may say in other words what the notes say.

A judge is good at words and bad at the rest, so drugs, tests, numbers, times and sides must still match exactly, and it
never sees a passage that speaks of the family, the past or a plan as if that were a finding.
"""

import math
import re
from collections import Counter
from dataclasses import replace

from wardnote.core.assertion import Assertion
from wardnote.core.citations import locate
from wardnote.core.facts import Verdict
from wardnote.scoring.checks.passages import Passage
from wardnote.scoring.checks.statements import Finding, Rigor, Statement, faults
from wardnote.scoring.claims.claim import Claim, Link, Reading
from wardnote.scoring.claims.lexicon import keys_of
from wardnote.scoring.claims.tokens import spelled_out
from wardnote.scoring.judges import Judge

_MATTERS_OF_WORDING = {
    "subject",
    "source",
    "scope",
    "narrower",
    "trend",
    "level",
    "degree",
    "course",
    "role",
    "act",
    "stay",
    "place",
    "cause",
    "order",
}
_EXACT_MARKS = ("side:", "route:", "every:", "stay:died", "stay:discharged")
_ELSEWHERE = frozenset({Assertion.FAMILY, Assertion.HYPOTHETICAL, Assertion.HISTORY, Assertion.UNCERTAIN})
_PASSAGES_A_CLAIM = 2
_MOST_PASSAGES = 4


class NoteReader:
    def __init__(self, passages: list[Passage], judge: Judge, rigor: Rigor) -> None:
        self._passages, self._judge, self._rigor = passages, judge, rigor
        self._statements = [list(passage.statements()) for passage in passages]
        self._keys = [frozenset().union(*(statement.keys for statement in held)) for held in self._statements]
        self._counts = Counter(key for keys in self._keys for key in keys)

    def check(
        self, reading: Reading, open_claims: list[Claim], unproven: list[Link], findings: list[Finding]
    ) -> Finding | None:
        """`findings` are all those on the sentence; the claims and links that they leave open are given too."""
        failed = [finding for finding in findings if not finding.supported]
        if any(f.verdict == Verdict.CONTRADICTED or f.fault not in _MATTERS_OF_WORDING for f in failed):
            return None
        sought = reading.claims if unproven else open_claims
        best = [self._best(claim, reading) for claim in sought]
        centres = list(
            dict.fromkeys(hits[rank] for rank in range(_PASSAGES_A_CLAIM) for hits in best if rank < len(hits))
        )[:_MOST_PASSAGES]
        chosen = sorted({near for centre in centres for near in self._around(centre, reading)})
        statements = [statement for position in chosen for statement in self._statements[position]]
        if not chosen or not all(self._exact_parts_match(claim, statements) for claim in open_claims):
            return None
        given = [link for at in centres for link in self._passages[at].reading.links]
        if not all(any(_may_be(link, other, open_claims) for other in given) for link in unproven):
            return None
        known = dict.fromkeys(finding.reason for finding in findings if finding.supported and finding.reason)
        quoted = dict.fromkeys(_as_sentence(self._passages[position]) for position in chosen)
        titles = dict.fromkeys(f"{title}." for at in centres if (title := self._passages[at].title.strip(" ,.")))
        premise = " ".join(
            [*titles, *quoted, *(reason for reason in known if not any(reason in passage for passage in quoted))]
        )
        questions = [(premise, reading.text)]
        if self._rigor == Rigor.AUTHOR and not unproven:
            # Titles and neighbours distract a small model, and so do times, which have been matched already.
            nearest = dict.fromkeys(_as_sentence(self._passages[hits[0]]) for hits in best if hits)
            questions.append((" ".join(dict.fromkeys([*nearest, *known])), _without_times(reading)))
        if not any(
            self._judge(*(spelled_out(text, abbreviations_only=True) for text in question)) for question in questions
        ):
            return None
        said = " ".join(_as_sentence(self._passages[centre]) for centre in centres)
        evidence = tuple(citation for centre in centres for citation in self._passages[centre].evidence)
        return Finding(Verdict.SUPPORTED, f"A model judged that the notes say this in other words: {said}", evidence)

    def _best(self, claim: Claim, reading: Reading) -> list[int]:
        """The passages that share the rarest words with the claim, and then with its sentence."""
        weights = {term.keys: 0.3 for other in reading.claims for term in other.terms}
        weights |= {term.keys: 1 for term in claim.terms + claim.source}
        rarity = {
            keys: math.log(1 + len(self._keys) / max(1, sum(self._counts[key] for key in keys))) for keys in weights
        }
        scores = {
            position: score
            for position, held in enumerate(self._keys)
            if (score := sum(weight * rarity[keys] for keys, weight in weights.items() if keys & held))
            and self._may_show(position, reading)
        }
        return sorted(scores, key=lambda position: -scores[position])

    def _around(self, centre: int, reading: Reading) -> list[int]:
        note = locate(self._passages[centre].evidence[0])[0]
        near = range(max(centre - 1, 0), min(centre + 2, len(self._passages)))
        return [at for at in near if locate(self._passages[at].evidence[0])[0] == note and self._may_show(at, reading)]

    def _may_show(self, position: int, reading: Reading) -> bool:
        allowed = frozenset().union(*(claim.assertions for claim in reading.claims))
        if self._passages[position].assertions & _ELSEWHERE - allowed:
            return False
        return not any(
            _overlap(claim, statement) * 2 >= max(len(claim.terms), 1)
            and ((statement.assertions - statement.either_way - claim.assertions) & _ELSEWHERE or _has_gap(statement))
            for claim in reading.claims
            for statement in self._statements[position]
        )

    def _exact_parts_match(self, claim: Claim, statements: list[Statement]) -> bool:
        exact = (*_EXACT_MARKS, *(["act:", "place:"] if claim.names_drug else []))
        marks = {mark: word for mark, word in claim.marks.items() if mark.startswith(exact)}
        anchors = [term for term in claim.terms if term.is_anchor]
        if not (anchors or marks or claim.quantities or claim.whens):
            return True
        closest = max((_overlap(claim, statement) for statement in statements), default=0)
        bare = replace(claim, terms=anchors, source=[], marks=marks)
        return any(
            all(term.keys & statement.keys for term in anchors)
            and (anchors or _overlap(claim, statement) == closest)
            and not set(faults(replace(bare, assertions=statement.assertions), statement, self._rigor)) - {"narrower"}
            for statement in statements
        )


def _without_times(reading: Reading) -> str:
    text = reading.text
    for when in dict.fromkeys(when.text for claim in reading.claims for when in claim.whens):
        text = re.sub(rf"(?i)\b(?:(?:on|at|in) (?:the )?)?{re.escape(when)}\b,? ?", "", text)
    return text


def _may_be(link: Link, given: Link, reworded: list[Claim]) -> bool:
    """Whether a note's link may be this one. An end that the record has in the same words must be in it."""
    ends = ((link.first, given.first), (link.second, given.second))
    return link.kind == given.kind and all(
        end in reworded or any(term.keys & keys_of(other.terms) for term in end.terms) for end, other in ends
    )


def _has_gap(statement: Statement) -> bool:
    """De-identification leaves `___`, which a judge would be glad to fill."""
    return any(term.text.startswith("__") for term in statement.terms)


def _overlap(claim: Claim, statement: Statement) -> int:
    own = frozenset().union(*(term.keys | term.broader for term in statement.terms))
    return sum(bool(term.keys & own) for term in claim.terms)


def _as_sentence(passage: Passage) -> str:
    text = " ".join(passage.reading.text.split())
    return text if text[-1] in ".?!" else f"{text}."
