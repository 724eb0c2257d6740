"""Files of FHIR JSON: bundles, single resources, lists of them, and Bulk Data NDJSON."""

import codecs
import io
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from wardnote.core.errors import InputError
from wardnote.core.settings import Settings
from wardnote.ingestion.reader import Report, SourceFile, Stays

if TYPE_CHECKING:
    from wardnote.ingestion.fhir.spool import Spool

MAX_DAMAGED = 100

# With its keys sorted, a document's data comes before its type, and may fill the head.
_JSON = re.compile(rb'\s*[\[{].*?("resourceType"\s*:|"attachment"\s*:\s*\{|"contentType"\s*:.*"data"\s*:)', re.DOTALL)
_XML = re.compile(rb"""\s*<[^>]*>?\s*(<!--.*?-->\s*)?<?[^>]*xmlns=["']http://hl7.org/fhir["']""", re.DOTALL)
_DAMAGE = (msgspec.DecodeError, UnicodeError, RecursionError)


def recognises(file: SourceFile) -> bool:
    head = file.head.removeprefix(codecs.BOM_UTF8)
    return bool(_JSON.match(head) or _XML.match(head[:2048]))


def read(files: Sequence[SourceFile], encounters: Sequence[str], settings: Settings, report: Report) -> Stays:
    from wardnote.ingestion.fhir.export import Export
    from wardnote.ingestion.fhir.spool import Spool
    from wardnote.ingestion.standards.context import each_log

    spool, failures = Spool(report), len(report.failures)
    for file in files:
        _read_file(file, spool, report, settings)
    spool.flush()
    export = Export(spool, settings)
    if damaged := len(report.failures) - failures:
        export.warnings.append(f"{damaged} item(s) of the source could not be read, and may belong to this stay.")
    return Stays(export.find_stays(encounters, report), lambda ids: each_log(ids, export.log))


def _read_file(file: SourceFile, spool: "Spool", report: Report, settings: Settings) -> None:
    from wardnote.ingestion.fhir.datatypes import fault_of

    damaged, add, name = 0, spool.add, file.name
    for line, data in _documents(file, settings):
        try:
            if data[:1] == b"{":
                add(data, name, line)
            elif data[:1] == b"[":
                for position, item in enumerate(msgspec.json.decode(data, type=list[msgspec.Raw]), 1):
                    add(bytes(item), name, f"entry {position}")
            else:
                raise InputError("it is FHIR in XML; export it as JSON" if data[:1] == b"<" else "it is not JSON")
        except (InputError, *_DAMAGE) as error:
            report.fail(f"{file.name}:{line}", str(error) if isinstance(error, InputError) else fault_of(error))
            if (damaged := damaged + 1) > MAX_DAMAGED:
                raise InputError(f"{file.path}: more than {MAX_DAMAGED} lines are not FHIR JSON") from None


def _documents(file: SourceFile, settings: Settings) -> Iterator[tuple[int, bytes]]:
    """Each line of NDJSON with its number, or else the whole file."""
    first, second, *_ = [*file.head.removeprefix(codecs.BOM_UTF8).lstrip().split(b"\n", 2), b""]
    by_line = first.startswith(b"{") and (first.rstrip().endswith(b"}") or second.startswith(b"{") or not second)
    file.forget_head()
    if not by_line:
        yield 1, file.read().removeprefix(codecs.BOM_UTF8).lstrip()
        return
    longest = int(settings.max_document_mb * 2**20)
    with file.open() as content:
        stream = io.BufferedReader(content, 2**18)  # type: ignore[type-var]
        for number, line in enumerate(iter(partial(stream.readline, longest + 1), b""), 1):
            if len(line) > longest:
                file.check_document_size(len(line))
            # Files that were joined have a byte-order mark in the middle.
            if line[:1] == b"{" or (line := line.removeprefix(codecs.BOM_UTF8).strip()):
                yield number, line
