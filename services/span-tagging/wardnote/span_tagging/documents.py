"""A text with its spans: what is tagged, trained on and scored."""

from typing import NamedTuple

import msgspec

CATEGORY_NAMES = {
    1: "Contact related",
    2: "Gathering information",
    3: "Defining problem",
    4: "Treatment goal",
    5: "Drug",
    6: "Therapeutic procedure",
    7: "Evaluating test result",
    8: "Deferment",
    9: "Advice and precaution",
}


class Span(NamedTuple):
    start: int
    end: int
    category: int


class Document(msgspec.Struct, frozen=True):
    id: str
    text: str
    spans: list[Span] = []
    groups: list[str] = []  # the patient's subgroups, such as "sex: Female"


Predictions = list[list[Span]]  # for each document, in the documents' order
