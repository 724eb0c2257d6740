"""Medical decisions found in a stay's notes, in Otter's nine categories."""

from enum import IntEnum

import msgspec

from wardnote.core.artifact import Artifact


class Category(IntEnum):
    CONTACT = 1
    GATHERING_INFORMATION = 2
    DEFINING_PROBLEM = 3
    TREATMENT_GOAL = 4
    DRUG = 5
    THERAPEUTIC_PROCEDURE = 6
    EVALUATING_TEST = 7
    DEFERMENT = 8
    ADVICE = 9


class Decision(msgspec.Struct, frozen=True):
    event: int  # index in the log; the offsets count characters of that event's message
    start: int
    end: int
    category: Category


class Decisions(Artifact, frozen=True, kw_only=True):
    spans: list[Decision] = []
