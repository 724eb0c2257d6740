"""Files of HL7 v2 messages: one message or many, bare, framed or in a batch."""

import re
from collections.abc import Iterator, Sequence

from wardnote.core.errors import InputError
from wardnote.core.settings import Settings
from wardnote.ingestion.hl7.envelope import Envelope, open_envelope, reason_to_ignore
from wardnote.ingestion.hl7.feed import Feed
from wardnote.ingestion.hl7.message import Message, split_messages
from wardnote.ingestion.reader import Report, SourceFile, Stays
from wardnote.ingestion.standards.context import each_log

_START = re.compile(rb"(?:\xef\xbb\xbf|[\s\x1c])*(?:(?:#[^\r\n]*\s+)*)(?:MSH|FHS|BHS)[^\w\s]{3}")


def recognises(file: SourceFile) -> bool:
    return _START.match(file.head) is not None


def read(files: Sequence[SourceFile], encounters: Sequence[str], settings: Settings, report: Report) -> Stays:
    feed = Feed(_envelopes(files, settings, report), settings)
    visits = feed.visits()
    stays = list(dict.fromkeys(visit.number for visit in visits if visit.inpatient))
    for visit in visits:
        if not visit.inpatient:
            why = "the admission was cancelled" if visit.cancelled else "its class (PV1-2) is not an inpatient's"
            report.skip("HL7 visit", why)
    ids = [number for number in encounters if number in feed] if encounters else stays
    return Stays(ids, lambda wanted: each_log(wanted, feed.log))


def _envelopes(files: Sequence[SourceFile], settings: Settings, report: Report) -> Iterator[Envelope]:
    seen = set()
    for file in files:
        for line, data in split_messages(file.read()):
            try:
                message = Message(data, settings.hl7_encoding, file.name, line)
                if why := reason_to_ignore(message):
                    report.skip(message.label, why)
                    continue
                envelope = open_envelope(message, settings)
            except InputError as error:
                report.fail(f"{file.name}:{line}", str(error))
                continue
            # Control ids repeat, so only the whole of a message shows that it was sent twice.
            if (content := tuple(data.splitlines())) in seen:
                report.skip(message.label, "a copy of an earlier message")
                continue
            seen.add(content)
            if envelope.fault:
                report.fail(f"{file.name}:{line}", envelope.fault)
            else:
                report.read(message.label)
            yield envelope
