"""The patient summary (thesis 3.1.2, 3.4.6): the source document for the discharge instructions."""

from wardnote.core.asides import without_asides
from wardnote.core.log import Event, Kind, Log

# In the thesis's order. The hospital course goes after the family history; generation adds it, having written it.
SECTIONS = (
    "allergies",
    "history_of_present_illness",
    "social_history",
    "family_history",
    "discharge_medications",
    "discharge_disposition",
    "discharge_diagnosis",
    "discharge_condition",
)


def summary_sections(log: Log) -> dict[str, str]:
    """Each section from the last note that has it, or else from the structured record. Empty ones are left out."""
    sections = {name: _from_notes(log, name) or _from_record(log, name) for name in SECTIONS}
    return {name: text for name, text in sections.items() if text}


def _from_notes(log: Log, name: str) -> str:
    parts = [event for event in log.events if event.kind is Kind.NOTE and event.category == name]
    # A consultant's history answers the consultant's question; the stay's own is the summary's or the first one.
    own = [event for event in parts if event.name in ("discharge", "admission")] or parts
    return "\n".join(event.message for event in own if event.group == own[-1].group)


def _from_record(log: Log, name: str) -> str:
    return "\n".join(dict.fromkeys(_line(event) for event in log.events if _section_of(event) == name))


def _line(event: Event) -> str:
    stopped = event.status == "stopped" and "stop" not in without_asides(event.message).casefold()
    return without_asides(event.message) + " (stopped)" * stopped


def _section_of(event: Event) -> str:
    if event.kind is Kind.DIAGNOSIS:
        return "discharge_diagnosis" if event.status == "discharge" else ""
    return _SECTION_OF_KIND.get(event.kind, "")


_SECTION_OF_KIND = {
    Kind.ALLERGY: "allergies",
    Kind.DISCHARGE_MEDICATION: "discharge_medications",
    Kind.DISCHARGE: "discharge_disposition",
}
