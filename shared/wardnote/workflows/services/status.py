"""What `wardnote status` shows."""

from typing import Any

import msgspec

from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.ledger import STATES
from wardnote.workflows.services.upkeep import troubles


def full_status(pipeline: Pipeline) -> dict[str, Any]:
    status = pipeline.status()
    refused = []
    if status.set_aside_events:
        from wardnote.ingestion.intake.stream import set_aside

        refused = [{"entry": key.partition("/")[2], "cause": e.cause} for key, e in set_aside(pipeline, 100).items()]
    details = {"failures": troubles(pipeline, "failed", 100), "retrying": troubles(pipeline, "waiting", 5)}
    return dict(msgspec.to_builtins(msgspec.structs.asdict(status) | details | {"set_aside": refused}))


def describe(status: dict[str, Any]) -> str:
    lines = [
        "Stays: {queued} queued, {running} running, {done} done ({stale} stale), {failed} failed".format_map(status),
        "Events: {unread_events} unread, {set_aside_events} set aside".format_map(status),
        "",
        f"{'service':<16}" + "".join(f"{column:>9}" for column in ("workers", *STATES, "oldest")),
    ]
    for service, figures in status["services"].items():
        counts = "".join(f"{figures[column]:>9}" for column in ("workers", *STATES))
        lines.append(f"{service:<16}{counts}{figures['oldest_seconds']:>7.0f} s")
    for name, heading, line in (
        ("failures", "Failed (`wardnote retry` queues them again)", "{encounter_id} at {service}: {cause}"),
        ("retrying", "Waiting for another attempt", "{encounter_id} at {service}: {cause}"),
        ("set_aside", "Stream entries set aside", "{entry}: {cause}"),
    ):
        if status[name]:
            lines += ["", f"{heading}:", *(f"  {line.format_map(item)}" for item in status[name])]
    return "\n".join(lines)
