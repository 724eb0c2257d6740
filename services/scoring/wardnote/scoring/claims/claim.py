"""What a sentence claims."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from wardnote.core.assertion import Assertion
from wardnote.scoring.claims.lexicon import Term
from wardnote.scoring.claims.quantities import Quantity
from wardnote.scoring.claims.times import When
from wardnote.scoring.claims.tokens import Token


@dataclass(slots=True, eq=False)
class Claim:
    """One subject with all that is said of it. Without terms, it is about the stay: "was admitted on 3 May"."""

    terms: list[Term] = field(default_factory=list)
    source: list[Term] = field(default_factory=list)  # the study that found it: the CT of "CT showed a bleed"
    marks: dict[str, str] = field(default_factory=dict)  # "role:value", and the word that said so
    quantities: list[Quantity] = field(default_factory=list)
    whens: list[When] = field(default_factory=list)
    assertions: frozenset[Assertion] = frozenset()
    background: bool = False  # "a man with asthma" holds of a past or a present condition
    in_part: bool = False  # its trend is one of several
    previous: "Claim | None" = None  # the earlier value of the same subject: the 1.0 of "rose from 1.0 to 1.6"
    alongside: "Claim | None" = None  # what it is said to come with: the fever of "fever with a lactate of 5.8"
    # What a reader would carry over to it, though it is not claimed: the route of "intravenous A and B".
    shared: set[str] = field(default_factory=set)
    tokens: list[Token] = field(default_factory=list)  # its own words

    def having(self, role: str) -> list[str]:
        return [mark.partition(":")[2] for mark in self.marks if mark.startswith(f"{role}:")]

    @property
    def negated(self) -> bool:
        return Assertion.NEGATED in self.assertions

    @property
    def names_drug(self) -> bool:
        return any(term.is_drug for term in self.terms)

    @property
    def subject(self) -> str:
        """A few of its own words, for a reason to name it by."""
        words = [term.text for term in self.terms] or [*self.marks.values(), *(when.text for when in self.whens)]
        return " ".join(words or (quantity.text for quantity in self.quantities))


@dataclass(frozen=True, slots=True)
class Link:
    kind: Literal["cause", "order"]
    first: Claim  # the cause, or the earlier
    second: Claim
    gap: Quantity | None = None  # the time between them: "two days after"


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    claims: list[Claim]
    links: list[Link]
    age: int | None = None
    sexes: frozenset[str] = frozenset()
    names_sex: bool = False  # by a noun, and not only by "he" or "she"
    last_day: date | None = None
    surname: str = ""
    leans: bool = False  # on the sentence before, as "It then fell" does
    tokens: tuple[Token, ...] = ()
