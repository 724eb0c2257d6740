"""A stay's source documents beside the sections that were written from them. No target is part of its own input."""

from collections.abc import Mapping

from msgspec.structs import replace

from wardnote.core.draft import SectionName
from wardnote.core.log import Event, Kind, Log
from wardnote.core.pairs import Pair
from wardnote.core.vocabulary.matching import words_of
from wardnote.generation.getalp import SECTIONS, patient_summary
from wardnote.source_document.diary import diary
from wardnote.source_document.summary import summary_sections

_PHRASE_WORDS = 6
_FEWEST_WORDS = 4  # "None" or "See above" is found anywhere, and gives nothing away
_MOST = 0.8


def targets_of(texts: Mapping[str, str] | Mapping[SectionName, str]) -> dict[SectionName, str]:
    return {section: texts[section].strip() for section in SECTIONS if texts.get(section, "").strip()}


def pairs_of(log: Log, targets: Mapping[SectionName, str]) -> dict[SectionName, Pair]:
    """A pair for each target, unless its source is empty or still gives the target away."""
    targets = targets_of(targets)
    log = without_targets(log, targets)
    pairs = {}
    for section, target in targets.items():
        if section == "hospital_course":
            source = diary(log)
        else:
            source = patient_summary(summary_sections(log), targets.get("hospital_course", ""))
        if source.strip() and not _holds(source, target):
            pairs[section] = Pair(source, target, log.stay.encounter_id)
    return pairs


def without_targets(log: Log, targets: Mapping[SectionName, str]) -> Log:
    """Reading sets the targets aside by their headings. This finds copies, and parts under headings of their own."""

    def gives_away(event: Event, target: str) -> bool:
        is_part = event.name == "discharge" and _holds(target, f"{event.text} {event.message}")
        return is_part or _holds(event.message, target)

    events = [
        event
        for event in log.events
        if event.kind is not Kind.NOTE or not any(gives_away(event, target) for target in targets.values())
    ]
    return replace(log, events=events, references={str(section): text for section, text in targets.items()})


def _holds(text: str, passage: str) -> bool:
    """Whether most of a passage is in a text, whatever the case, punctuation and line breaks."""
    words = words_of(passage)
    if len(words) < _FEWEST_WORDS:
        return False
    size = min(_PHRASE_WORDS, len(words))
    wanted = _phrases(words, size)
    return len(wanted & _phrases(words_of(text), size)) >= _MOST * len(wanted)


def _phrases(words: tuple[str, ...], size: int) -> set[tuple[str, ...]]:
    return set(zip(*(words[start:] for start in range(size)), strict=False))
