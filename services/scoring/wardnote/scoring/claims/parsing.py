"""Groups a sentence's tokens into claims, deciding which number, time and verb belongs to which subject.

The sentence is cut into phrases with one subject each. A phrase without a subject goes on about the one before it,
and the phrases of a list share its verb and its time.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from wardnote.core.assertion import Assertion
from wardnote.scoring.claims.claim import Claim, Link, Reading
from wardnote.scoring.claims.lexicon import plain_term
from wardnote.scoring.claims.lists import by_date
from wardnote.scoring.claims.phrase import Phrase
from wardnote.scoring.claims.phrases import phrases_of
from wardnote.scoring.claims.times import Calendar
from wardnote.scoring.claims.tokens import Token, tokenize

_SHARED_ROLES = ("act", "place", "role", "course", "level", "trend", "scope", "need")
_TITLED = re.compile(r"\b(?:Mr|Mrs|Ms|Miss)\.? ([A-Z_][\w'-]*)")
_GOES_ON = re.compile(r"\b(?:it|its|this|these|they|both|levels?|values?|doses?|results?|repeat)\b", re.I)
_SOMEONE_ELSE = re.compile(r"\b(?:baby|infant|newborn|son|daughter|wife|husband|mother|father|sister|brother)\b", re.I)


def read(sentence: str, calendar: Calendar, earlier: Reading | None = None) -> Reading:
    """`earlier` is the sentence before it, to which "it", "then" and "that day" refer."""
    last_day = earlier.last_day if earlier else None
    titled = _TITLED.search(sentence)
    tokens = tokenize(_TITLED.sub("the patient", sentence), calendar, last_day)
    clauses = _clauses(phrases_of(tokens))
    for clause in clauses:
        _share_within(clause)
    head = clauses[0][0] if clauses else Phrase()
    goes_on = head.link.endswith("then") or (not head.has_subject and bool(_GOES_ON.search(sentence)))
    claims, links = _join(clauses, earlier.claims[-1:] if earlier and goes_on else [])
    placed = {kind for claim in claims for kind in claim.assertions}
    # A denial or a doubt that could not be placed is never passed over.
    claims += [Claim([plain_term(t.text)]) for t in tokens if t.kind == "filler" and t.value and t.value not in placed]
    claims = [dated for claim in claims for dated in by_date(claim)]
    of_patient = not _SOMEONE_ELSE.search(sentence)
    days = [token.when.day for token in tokens if token.when and token.when.day]
    return Reading(
        sentence,
        claims,
        links,
        next((int(token.value) for token in tokens if token.kind == "age"), None),
        frozenset(token.value for token in tokens if token.kind == "sex" or (token.kind == "pronoun" and of_patient)),
        any(token.kind == "sex" for token in tokens),
        days[-1] if days else last_day,
        titled[1] if titled else "",
        goes_on or any(token.value.startswith(("same day", "next day")) for token in tokens),
    )


def _clauses(phrases: list[Phrase]) -> list[list[Phrase]]:
    """A clause is a list of phrases that share one verb."""
    clauses: list[list[Phrase]] = []
    for phrase in phrases:
        if not clauses or not _may_join(phrase, clauses[-1]):
            clauses.append([phrase])
        elif phrase.has_verb and any(other.has_verb for other in clauses[-1]):
            clauses.append([*_subjects_of_next(clauses[-1], phrase), phrase])
        else:
            clauses[-1].append(phrase)
    return clauses


def _may_join(phrase: Phrase, clause: list[Phrase]) -> bool:
    if not phrase.is_listed or phrase.verb_first or not phrase.has_subject or not clause[0].has_subject:
        return False
    if clause[0].link and phrase.has_verb and "," in phrase.openers:  # "after surgery, the pain eased"
        return False
    return not clause[0].about_stay or clause[-1].names_drug


def _subjects_of_next(clause: list[Phrase], following: Phrase) -> list[Phrase]:
    """Takes B from "she got A, and B and C were held"."""
    bare = 0
    while bare < len(clause) - 1 and not (clause[-1 - bare].has_verb or clause[-1 - bare].claim.quantities):
        bare += 1
    starts = [
        position for position in range(len(clause) - bare, len(clause)) if {",", "and"} <= clause[position].openers
    ]
    is_plural = any(token.text == "were" for token in following.tokens)
    start = starts[0] if starts else len(clause) - min(bare, is_plural)
    taken, clause[start:] = clause[start:], []
    return taken


def _share_within(clause: list[Phrase]) -> None:
    for before, phrase in zip(clause, clause[1:], strict=False):
        if "(" in phrase.openers:  # an aside passes the list's verb on without taking it
            phrase.leading = before.leading
            phrase.claim.source = before.claim.source
        elif not phrase.has_verb:
            phrase.claim.source = phrase.claim.source or before.claim.source
            phrase.leading = _lend(before.leading, phrase) + phrase.leading
    for phrase, after in reversed(list(zip(clause, clause[1:], strict=False))):
        if "with" in clause[0].openers and {",", "and"} <= after.openers and after.has_verb:
            continue  # in "it rose with a K of 6, and dialysis was started", the verb is not the K's
        phrase.trailing += _lend(after.trailing, phrase, any(token.text == "were" for token in after.trailing))


def _lend(tokens: list[Token], phrase: Phrase, is_plural: bool = False) -> list[Token]:
    """Gives a phrase those of a neighbour's verbs and times that it has none of its own for."""
    claim = phrase.claim
    roles = {mark.partition(":")[0] for mark in claim.marks}
    is_result = any(term.named("test") for term in claim.terms)
    if not is_plural and (claim.quantities or not is_result):
        roles |= {"level", "trend"}
    shared = {*_SHARED_ROLES, *(["stay"] if phrase.names_drug else [])} - roles
    lent = [
        t for t in tokens if (not claim.whens if t.when else t.kind == "mark" and t.value.partition(":")[0] in shared)
    ]
    for token in lent:
        phrase.take(token)
    return lent


def _join(clauses: list[list[Phrase]], before: list[Claim]) -> tuple[list[Claim], list[Link]]:
    claims: list[Claim] = []
    links: list[Link] = []
    topic = before  # what a clause without a subject goes on about
    opening: list[Token] = []
    fronted: tuple[str, list[Claim]] | None = None
    for clause in clauses:
        head = clause[0]
        if head.has_subject or not topic:
            current = [claim for phrase in clause for claim in _claims_of(phrase)]
            names_it = head.names_drug and any(claim.names_drug for claim in topic)  # "diuresed with furosemide"
            if not topic or "with" not in head.openers or head.claim.quantities or names_it:
                topic = [phrase.claim for phrase in clause]
        else:
            current = _continued(head, topic)
            topic = current
        is_reason = _gives_reason(head, before)
        if ";" in head.openers or head.link.startswith("order") or not head.has_subject or head.claim.whens:
            opening = []
        opening = head.opening_times or opening
        for claim in current:
            claim.background = "background" in head.openers or "with" in head.openers and not before
            if Assertion.HISTORY in claim.assertions:  # "diagnosed three years ago" is not new
                claim.marks.pop("course:new", None)
            if is_reason:
                claim.marks["role:reason"] = "as the reason for the stay"
            elif not claim.whens and Assertion.HISTORY not in claim.assertions and not claim.background:
                claim.whens = [token.when for token in opening if token.when]
        if fronted:
            links += _links(fronted[0], current, fronted[1])
        fronted = (head.link, current) if head.link and not before and not head.link.endswith("then") else None
        if head.link == "cause then" and not before:  # "As a result, ..." of something that is not said
            before = [_unnamed()]
        if head.link and not is_reason:
            links += _links(head.link, before, current)
        claims += current
        before = current
    if fronted:  # "he responded to fluids" gives a cause, of something that is not named
        links += _links(fronted[0], [_unnamed()], fronted[1])
    return claims, links


def _unnamed() -> Claim:
    return Claim([plain_term("that")])


def _gives_reason(head: Phrase, before: list[Claim]) -> bool:
    """Whether the phrase is what the patient came with, or for."""
    came = any({"arrived", "admitted"} & set(claim.having("stay")) for claim in before)
    is_cause = head.link in ("for", "cause after", "order after") or "with" in head.openers
    return came and is_cause and head.has_subject and not head.about_stay


def _claims_of(phrase: Phrase) -> Iterator[Claim]:
    claim = phrase.claim
    if phrase.study:
        yield Claim(phrase.study, whens=claim.whens, assertions=phrase.study_assertions)
    if claim.having("stay") and claim.names_drug:
        # "Discharged home on aspirin" says where she went, and what she takes.
        drugs = claim.terms[[term.is_drug for term in claim.terms].index(True) :]
        marks = {mark: word for mark, word in claim.marks.items() if mark.startswith(("stay:", "place:"))}
        if not phrase.is_listed:
            yield Claim([term for term in claim.terms if term not in drugs], marks=marks, whens=claim.whens)
        claim.terms, claim.whens = drugs, []
        claim.marks.pop("place:home", None)
    yield claim


def _continued(phrase: Phrase, topic: list[Claim]) -> list[Claim]:
    """The claims of a phrase that goes on about the subjects before it."""
    claims = []
    for earlier in topic[-1:] if phrase.claim.quantities or (phrase.link and phrase.claim.having("route")) else topic:
        claim = replace(phrase.claim, terms=earlier.terms, source=earlier.source, marks=dict(phrase.claim.marks))
        if not phrase.has_verb:
            kept: tuple[str, ...] = ("act:", "stay:", "route:") if claim.quantities or claim.whens else ()
            if claim.quantities and (phrase.link or "and" in phrase.openers):  # "fell to 1.6 and then to 1.2"
                kept += ("trend:",)
            claim.marks |= {mark: word for mark, word in earlier.marks.items() if mark.startswith(kept)}
            claim.assertions |= earlier.assertions
            claim.whens = [when for when in earlier.whens if when.label == "icu" and not earlier.terms] + claim.whens
            claim.quantities = claim.quantities or (earlier.quantities if claim.whens else [])
        if earlier.having("trend") and claim.having("trend"):  # "rose, and then fell": each holds of a part
            earlier.in_part = claim.in_part = True
        if earlier.quantities and phrase.claim.quantities:
            _order_values(earlier, claim, phrase)
        claims.append(claim)
    return claims


def _order_values(earlier: Claim, claim: Claim, phrase: Phrase) -> None:
    """In "rose from 1 to 2" and in "rose to 2 from 1", the rise belongs to the 2, and both have its unit."""
    one, other = earlier.quantities[-1], claim.quantities[0]
    if not other.dimension:
        claim.quantities = [replace(other, dimension=one.dimension, factor=one.factor), *claim.quantities[1:]]
    elif not one.dimension and phrase.openers & {"to", "from"}:
        earlier.quantities = [*earlier.quantities[:-1], replace(one, dimension=other.dimension, factor=other.factor)]
    origin, end = (claim, earlier) if "from" in phrase.openers else (earlier, claim)
    if phrase.openers & {"to", "from"}:
        for mark in [mark for mark in origin.marks if mark.startswith("trend:")]:
            end.marks[mark] = origin.marks.pop(mark)
    if phrase.openers & {"to", "from"} or claim.having("trend"):
        end.previous = origin


def _links(link: str, left: list[Claim], right: list[Claim]) -> list[Link]:
    first, second = (left, right) if link.endswith(("then", "before")) else (right, left)
    return [Link("order" if link.startswith("order") else "cause", one, other) for one in first for other in second]
