"""Which way the patient moved. Other checks match a place by its words, and would take "from" for "to"."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import dropwhile, takewhile

from wardnote.core.citations import cite
from wardnote.core.facts import Verdict
from wardnote.core.log import Event, Kind, Log, Outcome
from wardnote.scoring.checks.events import destination_words, origin_words, place_words
from wardnote.scoring.checks.passages import Passage, name_keys
from wardnote.scoring.checks.statements import Finding
from wardnote.scoring.claims.claim import Claim
from wardnote.scoring.claims.lexicon import Term
from wardnote.scoring.claims.tokens import Token

_ARRIVING = {"admitted", "arrived"}


@dataclass(frozen=True, slots=True)
class _Stop:
    index: int
    event: Event
    keys: frozenset[str]
    left: datetime | None = None  # for another place of care


class Moves:
    def __init__(self, log: Log, passages: Callable[[], list[Passage]]) -> None:
        self._passages = passages
        self._ends: list[_Stop] = []
        self._wards: list[_Stop] = []
        last = log.stay.end if log.stay.outcome in (Outcome.FACILITY, Outcome.HOSPICE) else None
        next_move: dict[Kind, datetime] = {}
        for index, event in reversed(list(enumerate(log.events))):
            if event.kind == Kind.ADMISSION:
                self._ends.append(_Stop(index, event, name_keys(origin_words(event))))
            elif event.kind == Kind.DISCHARGE:
                self._ends.append(_Stop(index, event, name_keys(destination_words(event, log.stay))))
            elif event.kind in (Kind.TRANSFER, Kind.ICU_STAY, Kind.SERVICE):
                kind = Kind.SERVICE if event.kind == Kind.SERVICE else Kind.TRANSFER
                self._wards.append(_Stop(index, event, name_keys(place_words(event)), next_move.get(kind, last)))
                next_move[kind] = event.time

    def check(self, claim: Claim) -> Finding | None:
        """A refusal, if the record has a place that the claim names only at the other end of a move."""
        if claim.assertions:
            return None
        for way in ("from", "to"):
            place = _place_after(way, claim.tokens)
            stop = place and (self._other_end(claim, way, place) or (way == "from" and self._not_left(claim, place)))
            if stop and not self._is_noted(claim, way, place):
                event = stop.event
                said = f"{event.action}: {event.message} ({event.time.day} {event.time:%B})."
                reason = f'The record has no such move {way} "{" ".join(term.text for term in place)}". {said}'
                return Finding(Verdict.CONTRADICTED, reason, (cite(stop.index),), fault="direction")
        return None

    def _other_end(self, claim: Claim, way: str, place: list[Term]) -> _Stop | None:
        verbs = {*claim.having("stay")}
        end, fitting = (Kind.ADMISSION, _ARRIVING) if way == "from" else (Kind.DISCHARGE, {"discharged"})
        ends = _named(place, self._ends)
        is_right = verbs & {*fitting, "moved"} and any(stop.event.kind == end for stop in ends)
        return None if is_right or not ends or _named(place, self._wards) else ends[0]

    def _not_left(self, claim: Claim, place: list[Term]) -> _Stop | None:
        wards = _named(place, self._wards)
        if claim.having("stay") != ["moved"] or not wards or _named(place, self._ends):
            return None
        reached = _named(_place_after("to", claim.tokens), self._wards + self._ends)
        is_right = any(
            stop.left
            and all(when.holds(stop.left, None) for when in claim.whens if when.is_date)
            and (not reached or any(stop.index < other.index for other in reached))
            for stop in wards
        )
        return None if is_right else wards[0]

    def _is_noted(self, claim: Claim, way: str, place: list[Term]) -> bool:
        """A note may tell of a move that the tables lack, or say where the patient lives."""
        is_origin = way == "from" and not _ARRIVING.isdisjoint(claim.having("stay"))
        for noted in (each for passage in self._passages() for each in passage.reading.claims):
            may_be_home = is_origin and not noted.having("stay") and not noted.assertions
            terms = noted.terms if may_be_home else _place_after(way, noted.tokens)
            is_alike = is_origin or not {*noted.having("stay")}.isdisjoint([*claim.having("stay"), "moved"])
            if is_alike and _has(place, frozenset().union(*(term.keys for term in terms))):
                return True
        return False


def _place_after(way: str, tokens: list[Token]) -> list[Term]:
    rest = tokens[next((at + 1 for at, token in enumerate(tokens) if token.value == way), len(tokens)) :]
    named = dropwhile(lambda token: token.kind == "pronoun" or token.text.lower() in ("the", "a", "an"), rest)
    return [token.term for token in takewhile(lambda token: token.term, named) if token.term]


def _has(place: list[Term], keys: frozenset[str]) -> bool:
    return bool(place) and all(term.keys & keys for term in place)


def _named(place: list[Term], stops: Iterable[_Stop]) -> list[_Stop]:
    return [stop for stop in stops if _has(place, stop.keys)]
