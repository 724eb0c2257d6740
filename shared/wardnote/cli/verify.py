"""The command that checks anyone's text."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wardnote.cli.options import AsOfOption, Format, FormatOption, ModelOption, Sources, WriterOption

if TYPE_CHECKING:
    from wardnote.scoring.verify import Report

app = typer.Typer()


@app.command()
def verify(
    sources: Sources,
    encounter: Annotated[str, typer.Option(metavar="ID", help="The stay that the text is about.")],
    text: Annotated[Path, typer.Option(metavar="FILE", help="The text to check. A line break ends a sentence.")],
    as_of: AsOfOption = None,
    judge: Annotated[str | None, typer.Option(help="Who reads notes: entailment (default), writer or none.")] = None,
    writer: WriterOption = None,
    model: ModelOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Check a text against a stay's record, sentence by sentence, and list what it leaves out."""
    from wardnote.cli.output import print_json, print_text, successes
    from wardnote.core.settings import load_settings
    from wardnote.workflows.verifying import verify_file

    settings = load_settings(judge=judge, writer=writer, model=model)
    for report in successes(verify_file(text, sources, encounter, settings, as_of)):
        if output == Format.JSON:
            print_json(report)
        else:
            print_text("\n".join(_lines(report)))


def _lines(report: "Report") -> Iterator[str]:
    for sentence in report.sentences:
        yield f"{sentence.verdict:<13}{sentence.text}"
        if sentence.verdict not in ("standard", "blank"):
            sources = dict.fromkeys(report.evidence[citation].source for citation in sentence.evidence)
            yield f"{'':<13}  {sentence.reason}" + (f" [{', '.join(sources)}]" if sources else "")
    if report.omissions:
        yield "\nLeft out, the gravest first:"
        yield from (f"- {omission.text}" for omission in report.omissions)
    language = report.patient_language
    if language.reading_grade is not None:
        yield f"\nIf a patient is to read this: reading grade {language.reading_grade}."
        yield from (f"- {problem.text}: {problem.advice}" for problem in language.error_prone + language.jargon)
