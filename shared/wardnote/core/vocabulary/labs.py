"""Blood tests, with the thresholds at which a clinician would remark on them."""

from functools import cache, lru_cache

import msgspec

from wardnote.core.data import load_table
from wardnote.core.log import Event
from wardnote.core.vocabulary.matching import Mention, PhraseMatcher, words_of

Bounds = tuple[float | None, float | None]

# Words that laboratories add to a test's name without making it another test.
_FILLER = frozenset(words_of("serum plasma blood whole in or by of level count total mass moles volume automated s p"))
_BLOOD = frozenset(words_of("blood serum plasma ser bld plas venous arterial capillary wb"))


class LabTest(msgspec.Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    name: str
    names: tuple[str, ...] = ()
    loinc: tuple[str, ...] = ()
    units: dict[str, float] = {}  # what to multiply by to reach the unit of the thresholds
    notable: Bounds = (None, None)
    severe: Bounds = (None, None)
    problem: str = ""  # where it is told when no diagnosis claims it; without one, it is left to the diary
    steady: float = 0  # a change by more than this factor that a prompt repeat undoes is doubted
    swing: float = 0  # a change of this size within the stay is told, wherever it starts
    baseline: bool = False  # read against the patient's earlier result
    recheck: bool = False  # worth repeating when it is still out of range at discharge
    echoes: str = ""  # a test that, where it is told, makes this one redundant
    replaced_by: str = ""  # the drug class that is told beside a low result
    lay: str = ""
    key: str = ""

    def factor(self, unit: str) -> float | None:
        return self.units.get(_unit_key(unit))

    def standard_value(self, event: Event) -> float | None:
        """The result in the unit of the thresholds, or None where its own unit is not known."""
        factor = self.factor(event.unit)
        return None if factor is None or event.value is None else event.value * factor


@lru_cache(maxsize=512)
def _unit_key(unit: str) -> str:
    return unit.lower().replace(" ", "").replace("µ", "u").replace("μ", "u").replace("^", "*").lstrip("x")


@cache
def lab_tests() -> dict[str, LabTest]:
    table = load_table(__package__, "labs", dict[str, LabTest])
    return {key: msgspec.structs.replace(test, key=key) for key, test in table.items()}


def _name_key(name: str) -> frozenset[str]:
    return frozenset(words_of(name)) - _FILLER


@cache
def _index() -> dict[str | frozenset[str], LabTest]:
    tests = lab_tests().values()
    by_code: dict[str | frozenset[str], LabTest] = {f"LOINC:{code}": test for test in tests for code in test.loinc}
    return by_code | {_name_key(name): test for test in tests for name in (test.name, *test.names)}


@lru_cache(maxsize=8192)
def _identify(name: str, code: str, specimen: str) -> LabTest | None:
    if code in _index():
        return _index()[code]
    if specimen and _BLOOD.isdisjoint(words_of(specimen)):
        return None
    return _index().get(_name_key(name))


def identify_test(event: Event) -> LabTest | None:
    """The whole name must match: urine creatinine is not creatinine."""
    return _identify(event.name, event.code, event.specimen)


@cache
def _matcher() -> PhraseMatcher[LabTest]:
    return PhraseMatcher((name, test) for test in lab_tests().values() for name in (test.name, *test.names))


def find_tests(text: str) -> list[Mention[LabTest]]:
    return _matcher().find(text)
