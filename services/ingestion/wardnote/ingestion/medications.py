"""Events for medicines, worded the same whatever their source."""

import re
from datetime import datetime

from wardnote.core.asides import with_asides
from wardnote.core.log import Event, Kind
from wardnote.ingestion.terms import is_plain_fluid

_ACTIONS = {
    Kind.HOME_MEDICATION: "Medrecon",
    Kind.MEDICATION_ORDER: "Prescription",
    Kind.MEDICATION_DISPENSE: "Dispensed",
    Kind.MEDICATION_ADMINISTRATION: "Administration",
    Kind.DISCHARGE_MEDICATION: "Discharge Medications",
}
# "If MAP below 65" makes an order a standby, and "hold if MAP below 65" does not.
_AS_NEEDED = re.compile(
    r"prn\b|\b(as|if|when) (needed|required)|\b(start|give) only if\b|\b(infusion|drip) if\b(?!.*\b(hold|stop|adjust))",
    re.IGNORECASE,
)


def medication_event(
    kind: Kind,
    time: datetime,
    source: str,
    name: str,
    *,
    dose: str = "",
    route: str = "",
    frequency: str = "",
    as_needed: bool = False,
    status: str = "",
    end: datetime | None = None,
    code: str = "",
    category: str = "",
    text: str = "",
    known: datetime | None = None,
) -> Event:
    """`text` is the source's own line, if it has one; it then stands as the message."""
    name = " ".join(name.split())
    said_as_needed = bool(_AS_NEEDED.search(f"{frequency} {text}"))
    line = " ".join(filter(None, (name, dose, route, frequency, "as needed" * (as_needed and not said_as_needed))))
    if text:
        line = text if name.casefold() in text.casefold() else f"{line}: {text}"
    return Event(
        time, kind, _ACTIONS[kind], with_asides(line, status.replace("_", " ")), source, name,
        text=line if kind == Kind.DISCHARGE_MEDICATION else text, status=status, known=known, end=end, code=code,
        dose=dose, route=route, frequency=frequency, as_needed=as_needed or said_as_needed,
        category="fluid" if is_plain_fluid(name) else category,
    )  # fmt: skip
