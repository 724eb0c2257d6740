"""MDM: documents, their addenda, edits, replacements and cancellations."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wardnote.core.errors import InputError
from wardnote.core.log import Event
from wardnote.core.settings import Settings
from wardnote.ingestion.hl7.envelope import Envelope
from wardnote.ingestion.hl7.message import Segment
from wardnote.ingestion.notes import note_events
from wardnote.ingestion.standards.clock import Clock
from wardnote.ingestion.standards.codes import in_words
from wardnote.ingestion.standards.documents import document_text, from_base64, html_text, preference, rtf_text
from wardnote.ingestion.standards.events import missing_note

_UNFINISHED = {"DI", "IP", "IN", "PA"}
_MEDIA = {"pdf": "application/pdf", "rtf": "text/rtf", "html": "text/html", "plain": "text/plain", "txt": "text/plain"}


def is_narrative(obx: Segment) -> bool:
    return obx.get(2) in ("TX", "FT", "ED", "RP")


def read_content(values: Sequence[Segment]) -> str:
    """The text that some OBX segments hold. Raises InputError if there is only an attachment that cannot be read."""
    lines = [obx.text(5) for obx in values if obx.get(2) not in ("ED", "RP")]
    text = "\n".join(lines).strip()
    if text.startswith("{\\rtf"):
        # Unescaped, RTF's own control words could be taken for HL7's escapes.
        escaped = values[0].raw(5).startswith("{\\E\\")
        text = rtf_text(text if escaped else "\n".join(obx.raw(5) for obx in values))
    elif text[:15].lower().startswith(("<html", "<!doctype html")):
        text = html_text(text)
    attached = [obx for obx in values if obx.get(2) == "ED" and obx.get(5, 5)]
    # A long attachment comes in consecutive segments.
    renditions = [(media, list(parts)) for media, parts in groupby(attached, _media_type)]
    for media, parts in sorted(renditions, key=lambda rendition: preference(rendition[0]))[:1]:
        try:
            content = _attachment_text(media, parts)
        except InputError:
            if text:
                return text
            raise
        # Beside an attachment, the text is either the report again or a line that points to it.
        return text if len(text) > len(content) / 2 else f"{text}\n\n{content}".strip()
    if not text and any(obx.get(2) == "RP" for obx in values):
        raise InputError("the message only points to it")
    return text


def _media_type(obx: Segment) -> str:
    written = f"{obx.get(5, 2)}/{obx.get(5, 3)}".lower()
    if obx.get(5, 5).startswith("JVBER"):  # "%PDF", which many send as an octet stream
        return _MEDIA["pdf"]
    named = next((media for word, media in _MEDIA.items() if word in written), None)
    return named or ("text/plain" if written in ("text/", "tx/", "/") else written)


def _attachment_text(media: str, parts: Sequence[Segment]) -> str:
    encoding, chunks = parts[0].get(5, 4).lower(), [obx.get(5, 5) for obx in parts]
    if encoding == "a":
        return document_text("\n".join(chunks).encode(), f"{media}; charset=utf-8")
    if encoding == "hex":
        try:
            return document_text(bytes.fromhex("".join(chunks)), media)
        except ValueError:
            raise InputError("its data is not hexadecimal") from None
    padded = any(chunk.endswith("=") for chunk in chunks[:-1])
    return document_text(b"".join(map(from_base64, chunks if padded else ["".join(chunks)])), media)


class Documents:
    def __init__(self, clock: Clock, settings: Settings) -> None:
        self._clock, self._settings = clock, settings
        # For each document, the last message that held its text and the last that told its status.
        self._documents: dict[str, tuple[Envelope, Envelope]] = {}

    def add(self, envelope: Envelope) -> None:
        message = envelope.message
        txa = message.first("TXA")
        number = txa.raw(12).strip(txa.syntax.component) or txa.raw(16) or f"{txa.source} {envelope.sent}"
        parent = txa.raw(13).strip(txa.syntax.component)
        if message.event in ("T09", "T10") and parent != number:
            self._documents.pop(parent, None)
        if message.event == "T11" or txa.get(19) in ("CA", "OB"):
            self._documents.pop(number, None)
            return
        if message.event in ("T05", "T06") and parent in (number, ""):
            number = f"{number}+{txa.get(4)}{txa.get(6)}"  # an addendum under its parent's number must not replace it
        earlier = self._documents.get(number)
        self._documents[number] = (earlier[0] if earlier and not message.all("OBX") else envelope, envelope)

    def events(self) -> Iterator[tuple[str, Event]]:
        for number, (content, latest) in self._documents.items():
            txa = content.message.first("TXA")
            time = self._clock.local(txa.time(4) or txa.time(6) or txa.time(7) or content.sent)
            kind = txa.get(2)
            title = self._settings.hl7_document_types.get(kind) or txa.get(2, 2) or in_words("document", kind)
            title = title or txa.text(25) or kind
            values = [obx for obx in content.message.all("OBX") if is_narrative(obx) or obx.get(2) in ("ST", "")]
            try:
                text = read_content(values)
                if not text:
                    raise InputError("the message announces it without its text")
            except InputError as error:
                yield content.visit, missing_note(time, txa.source, title, str(error))
                continue
            status = "preliminary" if latest.message.first("TXA").get(17) in _UNFINISHED else ""
            known = self._clock.local(content.sent)
            for event in note_events(text, time, txa.source, title=title, group=number, status=status, known=known):
                yield content.visit, event
