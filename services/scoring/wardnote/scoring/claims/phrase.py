"""A run of tokens with at most one subject and one value."""

from dataclasses import dataclass, field

from wardnote.core.assertion import Assertion
from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.lexicon import Term
from wardnote.scoring.claims.tokens import Token

PIVOTS = ("pivot", "growth")  # such as "showed" and "grew", which stand between a study and what it found

_CONTENT = ("term", "mark", "quantity", "when")
_VERB_MARKS = ("act:", "stay:", "trend:", "course:")


@dataclass(slots=True, eq=False)
class Phrase:
    openers: set[str] = field(default_factory=set)  # the breaks before it, such as "," and "and"
    link: str = ""
    tokens: list[Token] = field(default_factory=list)
    # These are set once the phrase is whole.
    claim: Claim = field(default_factory=Claim)
    study: list[Term] = field(default_factory=list)
    study_assertions: frozenset[Assertion] = frozenset()
    leading: list[Token] = field(default_factory=list)  # what stands before its terms, and after them
    trailing: list[Token] = field(default_factory=list)

    def of_kind(self, kind: str) -> list[Token]:
        return [token for token in self.tokens if token.kind == kind]

    @property
    def is_empty(self) -> bool:
        return not any(token.kind in _CONTENT for token in self.tokens)

    @property
    def about_stay(self) -> bool:
        return any(token.value.startswith("stay:") for token in self.tokens)

    @property
    def names_drug(self) -> bool:
        return any(token.term and token.term.is_drug for token in self.tokens)

    @property
    def has_subject(self) -> bool:
        is_placed = [token.kind for token in self.tokens[:3]] == [
            "pronoun",
            "verb",
            "when",
        ]  # "he was in intensive care"
        return self.about_stay or bool(self.of_kind("term")) or (is_placed and self.tokens[2].value == "icu")

    @property
    def has_verb(self) -> bool:
        return any(map(is_verb, self.tokens))

    @property
    def verb_first(self) -> bool:
        first = next((token for token in self.tokens if token.term or is_verb(token)), None)
        return first is not None and not first.term

    @property
    def is_listed(self) -> bool:
        is_bare = not self.has_verb and not self.of_kind("quantity") and not self.of_kind("when")
        return not self.link and bool(self.openers) and self.openers <= {",", "and", "(", ")", ";" if is_bare else ","}

    @property
    def opening_times(self) -> list[Token]:
        """The times that stand before its subject and verb, and so may hold for the rest of the sentence."""
        end = next((at for at, token in enumerate(self.tokens) if token.term or is_verb(token)), 0)
        return [
            token
            for token in self.tokens[:end]
            if token.when and token.when.label not in ("last", "baseline") and token.text.lower() != "emergency"
        ]

    def take(self, token: Token) -> None:
        claim = self.claim
        if token.term:
            claim.terms.append(token.term)
        elif token.quantity:
            claim.quantities.append(token.quantity)
        elif token.when:
            claim.whens = [*claim.whens, token.when]
        elif token.kind == "mark":
            claim.marks[token.value] = token.text
        claim.assertions |= token.assertions


def is_verb(token: Token) -> bool:
    is_lasting = token.value == "scope:always" and token.text.endswith("ed")  # "remained"
    return token.kind == "verb" or token.value in PIVOTS or token.value.startswith(_VERB_MARKS) or is_lasting
