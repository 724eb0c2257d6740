"""Groups a sentence's tokens into claims, deciding which number, time and verb belongs to which subject.

The sentence is cut into phrases with one subject each. A phrase without a subject goes on about the one before it,
and the phrases of a list share its verb and its time.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from wardnote.core.assertion import Assertion
from wardnote.scoring.claims.claim import Claim, Link, Reading
from wardnote.scoring.claims.lexicon import is_relative, keys_of, plain_term, study_keys
from wardnote.scoring.claims.lists import by_date
from wardnote.scoring.claims.phrase import Phrase
from wardnote.scoring.claims.phrases import phrases_of
from wardnote.scoring.claims.quantities import Quantity
from wardnote.scoring.claims.times import Calendar
from wardnote.scoring.claims.tokens import Token, tokenize

_SHARED_ROLES = ("act", "place", "role", "course", "level", "trend", "scope", "need", "kin")
_ASIDES = ("for", "cause after", "order after", "order before")
_SUSCEPTIBILITY = re.compile(r"susceptible|resistant")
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
    if claims and "act:coded" in claims[0].marks:
        for claim in claims:
            claim.shared.add("act:coded")
    for person, claim in pairwise(claims):
        if is_relative(person.subject) and Assertion.FAMILY in claim.assertions and not claim.having("kin"):
            claim.marks[f"kin:{person.subject.lower()}"] = person.subject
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
        tuple(tokens),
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
    is_own_subject = "," in phrase.openers or phrase.tokens[0].text == "the"
    if clause[0].link and phrase.has_verb and is_own_subject:  # "after surgery, the pain eased"
        return False
    return not clause[0].about_stay or any(other.names_drug for other in clause)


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
            passed_on = [token for token in before.leading if token.value.startswith("stay:")]
            phrase.leading = _lend(before.leading, phrase) + passed_on + phrase.leading
            if phrase.claim.whens and before.claim.whens:  # "an echo was ordered on 3 May and a CT on 5 May"
                phrase.trailing += _lend([token for token in before.trailing if token.value.startswith("act:")], phrase)
            if len(phrase.claim.terms) == 1 and phrase.names_drug and _SUSCEPTIBILITY.search(before.claim.subject):
                phrase.claim.terms[:0] = [term for term in before.claim.terms if not term.is_drug]
            if not phrase.claim.having("route"):
                phrase.claim.shared = {m for m in (*before.claim.marks, *before.claim.shared) if m.startswith("route:")}
    for phrase, after in reversed(list(zip(clause, clause[1:], strict=False))):
        if "with" in clause[0].openers and {",", "and"} <= after.openers and after.has_verb:
            continue  # in "it rose with a K of 6, and dialysis was started", the verb is not the K's
        is_plural = any(token.text == "were" for token in after.trailing)
        denials = [token for token in after.trailing if token.value == "negated" and is_plural and not phrase.has_verb]
        phrase.claim.assertions |= {Assertion.NEGATED} if denials else set()  # "A, B and C were not given"
        phrase.trailing += _lend(after.trailing, phrase, is_plural) + [
            t for t in after.trailing if denials and not t.when
        ]


def _lend(tokens: list[Token], phrase: Phrase, is_plural: bool = False) -> list[Token]:
    """Gives a phrase those of a neighbour's verbs and times that it has none of its own for."""
    claim = phrase.claim
    roles = {mark.partition(":")[0] for mark in claim.marks}
    is_result = any(term.named("test") for term in claim.terms)
    if not is_plural and (claim.quantities or not is_result):
        roles |= {"level", "trend"}
    shared = {*_SHARED_ROLES, *(["stay"] if phrase.names_drug else [])} - roles
    lent = [
        t
        for t in tokens
        if (
            not claim.whens and not t.text.lower().endswith("operative")
            if t.when
            else t.kind == "mark" and t.value.partition(":")[0] in shared
        )
    ]
    for token in lent:
        phrase.take(token)
    return lent


def _join(clauses: list[list[Phrase]], before: list[Claim]) -> tuple[list[Claim], list[Link]]:
    claims: list[Claim] = []
    links: list[Link] = []
    topic = before  # what a clause without a subject goes on about
    subject = before  # the same, but never the cause or the occasion: not the B of "A was held for B and resumed"
    opening: list[Token] = []
    fronted: tuple[str, list[Claim]] | None = None
    for clause in clauses:
        head = clause[0]
        if head.has_subject or not topic:
            current = [claim for phrase in clause for claim in _claims_of(phrase)]
            names_it = head.names_drug and any(claim.names_drug for claim in topic)  # "diuresed with furosemide"
            if not topic or "with" not in head.openers or head.claim.quantities or names_it:
                topic = [phrase.claim for phrase in clause]
                is_aside = head.link in _ASIDES and not head.has_verb and not any(claim.quantities for claim in current)
                subject = subject if is_aside and any(claim.terms for claim in subject) else topic
        else:
            current = _continued(head, topic if "clause" in head.openers else subject)
            topic = subject = current
        is_reason = _gives_reason(head, before)
        if (
            ";" in head.openers
            or head.link.startswith(("order", "cause after"))
            or not head.has_subject
            or head.claim.whens
        ):
            opening = []
        opening = head.opening_times or opening
        for claim in current:
            claim.background = "background" in head.openers or "with" in head.openers and not before
            if "on" in head.openers:  # "no bleeding on heparin" denies no heparin
                claim.assertions -= {Assertion.NEGATED}
            if Assertion.HISTORY in claim.assertions:  # "diagnosed three years ago" is not new
                claim.marks.pop("course:new", None)
            if head.openers & {"with", "while", "when"} and before and not (claim.background or is_reason or head.link):
                claim.alongside = before[-1]
            if "when" in head.openers and before and claim.quantities and not claim.whens:
                claim.whens = [when for when in before[-1].whens if when.is_date]
            elif "when" in head.openers and before and before[-1].quantities and not before[-1].whens:
                before[-1].whens = [when for when in claim.whens if when.is_date]
            is_result = claim.quantities and any(term.named("test") for term in claim.terms)
            if is_result and head.openers & {"with", "("} and before and not (claim.whens or claim.marks):
                # "Anemic on admission, with a hemoglobin of 7.8"
                claim.whens = [when for when in before[-1].whens if when.day and when.relation == "on"]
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
            gap = _take_gap(before[-1]) if before and head.link.startswith("order") and not head.openers else None
            links += [replace(link, gap=gap) for link in _links(head.link, before, current)]
        claims += current
        before = current
    if fronted:  # "he responded to fluids" gives a cause, of something that is not named
        links += _links(fronted[0], [_unnamed()], fronted[1])
    return claims, links


def _take_gap(claim: Claim) -> Quantity | None:
    """The "two days" of "two days after" is said of the link, and not of the claim that it stands in."""
    gap = claim.tokens[-1].quantity if claim.tokens else None
    if not gap or not gap.is_span:
        return None
    claim.quantities = [quantity for quantity in claim.quantities if quantity is not gap]
    return gap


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
        named = [token for token in phrase.tokens if token.term in phrase.study]
        # In "AKI: creatinine 1.8 on arrival", the time is not the label's.
        is_label = any(token.text == ":" for token in phrase.tokens) and claim.quantities
        whens = [] if is_label and keys_of(phrase.study).isdisjoint(study_keys()) else claim.whens
        yield Claim(phrase.study, whens=whens, assertions=phrase.study_assertions, tokens=named)
    if claim.having("stay") and claim.names_drug:
        # "Discharged home on aspirin" says where she went, and what she takes.
        drugs = claim.terms[[term.is_drug for term in claim.terms].index(True) :]
        marks = {mark: word for mark, word in claim.marks.items() if mark.startswith(("stay:", "place:"))}
        ends = [when for when in claim.whens if when.relation == "to"]
        if not phrase.is_listed:
            whens = [when for when in claim.whens if when not in ends]
            yield Claim([term for term in claim.terms if term not in drugs], marks=marks, whens=whens)
        claim.terms, claim.whens = drugs, ends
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
            kept = tuple(role for role in kept if role != "route:" or not claim.having("route"))
            claim.marks |= {mark: word for mark, word in earlier.marks.items() if mark.startswith(kept)}
            if "act:started" in earlier.marks and "act:started" not in phrase.claim.marks and phrase.link:
                claim.marks.pop("act:started", None)  # "started at 5 mg, then 2 mg"
            claim.assertions |= earlier.assertions
            claim.whens = [when for when in earlier.whens if when.label == "icu" and not earlier.terms] + claim.whens
            claim.quantities = claim.quantities or (earlier.quantities if claim.whens else [])
        elif "act:stopped" in claim.marks and "clause" in phrase.openers and not claim.having("route"):
            claim.marks |= {mark: word for mark, word in earlier.marks.items() if mark.startswith("route:")}
        elif phrase.openers == {","} and claim.quantities and not (earlier.quantities or claim.whens or claim.marks):
            claim.marks, claim.whens = dict(earlier.marks), earlier.whens  # "the first dose, on 3 May, was 2 mg"
        if (earlier.having("trend") or earlier.having("extreme")) and claim.having("trend"):  # each holds of a part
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
