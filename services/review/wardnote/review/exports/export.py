"""What every export says, whatever its format, and its plain text."""

from datetime import UTC, date, datetime, tzinfo

import msgspec

from wardnote.core.artifact import Artifact, decode
from wardnote.core.draft import SectionName
from wardnote.core.export_marker import TEXT_MARK
from wardnote.core.log import Header, Outcome, Stay
from wardnote.review.content import SECTIONS, Content
from wardnote.review.database import Answer, Document
from wardnote.review.paragraph import Wording

LOINC_DISCHARGE_SUMMARY = "18842-5"


class Body(Artifact, frozen=True, kw_only=True):
    """What a signature covers."""

    stay: Stay
    header: Header
    allergies: list[str]
    sections: dict[SectionName, list[Wording]] = {}
    addendum: str = ""

    @classmethod
    def of(cls, content: Content, addendum: str = "") -> "Body":
        sections = {name: [one.wording for one in content.section(name) if one.wording.plain] for name in SECTIONS}
        return cls(
            stay=content.stay,
            header=content.header,
            allergies=content.allergies,
            sections={} if addendum else {name: wordings for name, wordings in sections.items() if wordings},
            addendum=addendum,
        )

    def text(self, name: SectionName) -> str:
        return "\n\n".join(wording.plain for wording in self.sections.get(name, []))

    @property
    def birth_date(self) -> date | None:
        try:
            return date.fromisoformat(self.header.birth_date)
        except ValueError:
            return None

    @property
    def handout(self) -> list[Wording]:
        return [] if self.stay.outcome == Outcome.DIED else self.sections.get("discharge_instructions", [])


class Signature(msgspec.Struct, frozen=True):
    name: str
    time: datetime


class Export(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    body: Body
    version: int
    time: datetime
    signatures: list[Signature] = []  # the author's, then the co-signer's
    is_final: bool = False
    addenda: list["Export"] = []
    appends: str = ""  # for an addendum sent by itself: the id of its note

    @classmethod
    def of(cls, document: Document, zone: tzinfo | None) -> "Export":
        signers: list[Document | Answer] = [document, document.answer] if document.answer else [document]
        signatures = [Signature(one.signer, local_time(one.signed_at, zone)) for one in signers]
        return cls(
            id=document.id,
            body=decode(document.body, Body),
            version=document.version,
            time=signatures[-1].time,
            signatures=signatures,
            is_final=not document.awaits_cosignature,
        )

    @property
    def title(self) -> str:
        title = "Addendum to the discharge summary" if self.body.addendum else "Discharge summary"
        return title if self.is_final else f"DRAFT: {title}"

    @property
    def signed(self) -> str:
        lines = [
            f"{verb} by {signature.name} on {signature.time.day} {signature.time:%B %Y at %H:%M %Z}."
            for verb, signature in zip(("Signed", "Co-signed"), self.signatures, strict=False)
        ]
        if not self.is_final:
            lines.append("DRAFT: awaiting co-signature." if lines else "DRAFT: not signed.")
        return " ".join(lines)

    @property
    def mark(self) -> str:
        return f"{TEXT_MARK}, version {self.version}."

    def parts(self) -> list[tuple[str, str]]:
        """Each section and addendum under its title."""
        parts = [(title, self.body.text(name)) for name, title in SECTIONS.items()] + [("Addendum", self.body.addendum)]
        addenda = [("Addendum", f"{addendum.body.addendum}\n{addendum.signed}") for addendum in self.addenda]
        return [(title, text) for title, text in parts + addenda if text]


def local_time(seconds: float, zone: tzinfo | None) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC).astimezone(zone)


def plain_text(export: Export, only: SectionName | None = None) -> str:
    """The whole note under the patient's header or, for a chart with a field for each, `only` one section."""
    header, stay = export.body.header, export.body.stay
    fields = {
        "Patient": header.name,
        "Record number": header.record_number,
        "Born": header.birth_date,
        "Encounter": stay.encounter_id,
        "Allergies": "; ".join(export.body.allergies) or "not recorded",
    }
    if only:
        blocks = [export.title if not export.is_final else "", export.body.text(only)]
    else:
        blocks = ["\n".join([export.title, *(f"{label}: {value}" for label, value in fields.items() if value)])]
        blocks += [f"{title.upper()}\n\n{text}" for title, text in export.parts()]
    return "\n\n".join([*filter(None, blocks), f"{export.signed}\n{export.mark}\n"])
