"""Reads a medicine as people write it: "Metoprolol succinate 50 mg PO daily (new)"."""

import re
from datetime import datetime

from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.core.vocabulary.drugs import find_drugs
from wardnote.ingestion.medications import medication_event
from wardnote.ingestion.terms import classify, pattern

_END_OF_NAME = re.compile(r"\s\.?\d|[,;:]|\s[-–—]\s|\s\((?![A-Z][\w -]*\)\s)|\.(\s|$)")


def written_medication(kind: Kind, time: datetime, source: str, line: str, status: str = "") -> Event:
    """The line stays whole as the message; the typed fields hold what could be read from it."""
    line = " ".join(line.split())
    lead_in = pattern("medication_lead_in").match(line)
    rest = line[lead_in.end() :] if lead_in else line
    dose, route, frequency = (pattern(part).search(rest) for part in ("dose", "route", "frequency"))
    # A strength may belong to the name: sodium chloride is a drug at 3 %, and a fluid at 0.9 %.
    strong = next((drug.end for drug in find_drugs(rest) if not drug.start and rest[drug.end - 1] == "%"), 0)
    stops = (dose, route, frequency, _END_OF_NAME.search(rest, strong), pattern("after_drug_name").search(rest))
    name = rest[: min((stop.start() for stop in stops if stop and stop.start()), default=len(rest))].strip(" (")
    if pattern("list_prose").match(name) or len(name) < 3:
        name = rest  # a sentence, whose first words name no drug
    if dose and (gap := pattern("strength_then_dose").match(rest, dose.end())):
        dose = pattern("dose").match(rest, gap.end()) or dose
    if kind == Kind.DISCHARGE_MEDICATION:
        status = classify("medication_changes", line) or status
    event = medication_event(
        kind, time, source, name or line,
        dose=dose[0] if dose else "", route=route[0] if route else "", frequency=frequency[0] if frequency else "",
        status=status, text=line,
    )  # fmt: skip
    return replace(event, name="Salt tablets", category="") if pattern("salt_by_mouth").match(rest) else event
