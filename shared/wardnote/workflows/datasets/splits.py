"""The split of the thesis's 3.4.7, which keeps a patient from being both trained and tested on."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

import msgspec


class Member(NamedTuple):
    encounter_id: str
    patient_id: str
    sections: int  # how many of the two it has a pair for


class Splits(msgspec.Struct, frozen=True):
    """Encounter ids. Those with both sections come first, at random, so the first 250 are a sample for both tasks."""

    train: list[str]
    test: list[str]
    db: list[str]  # every patient's other stays
    recollection: list[str]  # the part of db that belongs to training patients


def split_stays(members: Iterable[Member], test_share: float, seed: int) -> Splits:
    def lot(purpose: str, name: str) -> bytes:
        # Drawn from the name, so that the order in which the stays were read does not matter.
        return hashlib.sha256(f"{seed} {purpose} {name}".encode()).digest()

    def patient(member: Member) -> str:
        return member.patient_id or f"of stay {member.encounter_id}"

    def ids(stays: Iterable[Member]) -> list[str]:
        ordered = sorted(stays, key=lambda stay: (-stay.sections, lot("sample", stay.encounter_id)))
        return [stay.encounter_id for stay in ordered]

    shuffled = sorted(members, key=lambda stay: lot("stay", stay.encounter_id))
    chosen = {patient(stay): stay for stay in shuffled}
    others = [stay for stay in shuffled if chosen[patient(stay)] is not stay]
    patients = sorted(chosen, key=lambda name: lot("patient", name))
    tested = set(patients[: round(test_share * len(patients))])
    return Splits(
        train=ids(stay for name, stay in chosen.items() if name not in tested),
        test=ids(chosen[name] for name in tested),
        db=ids(others),
        recollection=ids(stay for stay in others if patient(stay) not in tested),
    )
