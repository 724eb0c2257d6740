"""A draft as plain text, for a terminal."""

import textwrap
from collections.abc import Iterable

from wardnote.core.draft import Draft


def draft_text(draft: Draft, *, width: int | None = None, evidence: bool = False) -> str:
    sections = {
        "Hospital course": draft.sections.hospital_course,
        "Discharge instructions": draft.sections.discharge_instructions,
    }
    parts = [
        f"DRAFT, NOT SIGNED. Encounter {draft.encounter_id}, worded by {draft.provenance.model or 'the record writer'}."
    ]
    parts += _list("Warnings", draft.warnings)
    parts += [f"{title.upper()}\n\n{section.text}" for title, section in sections.items() if section]
    parts += _list("Pending results", (item.text for item in draft.pending_results))
    parts += _list("Medication review", (item.text for item in draft.medication_review))
    parts += _list("Left out", (item.text for item in draft.omissions))
    parts += _list("Withheld", (f"{item.text} ({item.reason})" for item in draft.withheld))
    if evidence:
        cited = (each for section in sections.values() if section for each in section.sentences if each.evidence)
        parts += _list(
            "Evidence", ("\n    ".join([each.text, *(_row(draft, key) for key in each.evidence)]) for each in cited)
        )
    lines = "\n\n".join(parts).splitlines()
    return "\n".join(_wrapped(line, width) if width else line for line in lines) + "\n"


def _list(title: str, items: Iterable[str]) -> list[str]:
    lines = [f"- {item}" for item in items]
    return ["\n".join([title.upper(), *lines])] if lines else []


def _row(draft: Draft, citation: str) -> str:
    row = draft.evidence[citation]
    return f"{row.source}  {f'{row.time:%Y-%m-%d %H:%M}  ' if row.time else ''}{' '.join(row.message.split())}"


def _wrapped(line: str, width: int) -> str:
    indent = "  " if line.startswith("- ") else " " * (len(line) - len(line.lstrip()))
    return textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False)
