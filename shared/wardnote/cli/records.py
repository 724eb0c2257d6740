"""Commands that show what was read: diary, sections and inspect."""

from pathlib import Path
from typing import Annotated

import typer

from wardnote.cli.options import AsOfOption, Encounters, Format, FormatOption, Sources

app = typer.Typer()


@app.command()
def diary(
    sources: Sources,
    encounters: Encounters = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write ID.txt for each stay.")] = None,
    as_of: AsOfOption = None,
    max_tokens: Annotated[int | None, typer.Option(min=1, help="Condense to about this many tokens.")] = None,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Print each stay as the thesis's diary: a page a day, a line for each time and action."""
    from wardnote.cli.output import print_json, print_text, stay_file, successes, with_progress
    from wardnote.core.settings import load_settings
    from wardnote.source_document.diary import diary as diary_of
    from wardnote.workflows.api import read

    logs = read(*sources, encounters=encounters or [], as_of=as_of, settings=load_settings(mimic_tables="diary"))
    for log in successes(with_progress(logs, "Writing diaries")):
        encounter_id, text = log.stay.encounter_id, diary_of(log, max_tokens=max_tokens)
        if out:
            stay_file(out, encounter_id, ".txt").write_text(f"{text}\n", encoding="utf-8")
        elif output_format == Format.JSON:
            print_json({"encounter_id": encounter_id, "diary": text})
        else:
            print_text(text if encounters and len(encounters) == 1 else f"=== Stay {encounter_id} ===\n{text}\n")


@app.command()
def sections(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Notes.")],
    output_format: FormatOption = Format.TEXT,
) -> None:
    """List the top-level sections of notes, with their canonical names."""
    from wardnote.cli.output import print_json, print_text, successes
    from wardnote.core.settings import load_settings
    from wardnote.ingestion.plain_notes.reader import read_texts
    from wardnote.ingestion.sections import split_sections

    for path, text in successes(read_texts(files, load_settings())):
        found = split_sections(text)
        if output_format == Format.JSON:
            fields = [{"name": s.name, "heading": s.heading, "start": s.start, "end": s.end} for s in found]
            print_json({"file": str(path), "sections": fields})
        else:
            rows = [f"{s.start:>7} {s.end:>7}  {s.name:<27} {s.heading}" for s in found]
            print_text("\n".join([str(path), *(rows or ["  no headings"])]))


@app.command()
def inspect(sources: Sources, output_format: FormatOption = Format.TEXT) -> None:
    """Show which stays the sources hold, what was read, and what was skipped and why."""
    from wardnote.cli.output import print_json, print_text, successes
    from wardnote.core.settings import load_settings
    from wardnote.ingestion.inspection import inspect_sources

    found = inspect_sources(sources, load_settings())
    if output_format == Format.JSON:
        print_json(found)
    else:
        lines = [f"Stays: {len(found.stays)}"]
        for stay in found.stays:
            start, end = (f"{time:%Y-%m-%d}" if time else "?" for time in (stay.start, stay.end))
            commonest = ", ".join(f"{count} {kind}" for kind, count in list(stay.events.items())[:4])
            events = f"{sum(stay.events.values())} events ({commonest})"
            lines += [f"  {stay.encounter_id}  {start} to {end}  {stay.outcome}  {events}"]
            lines += [f"    warning: {warning}" for warning in stay.warnings]
        lines += ["Read:", *(f"  {count:>9}  {what}" for what, count in found.read.items())]
        lines += ["Skipped:" if found.skipped else "Skipped: nothing"]
        lines += [f"  {skipped.count:>9}  {skipped.what}: {skipped.why}" for skipped in found.skipped]
        print_text("\n".join(lines))
    list(successes(found.failed))
