"""HL7 v2.5.1: MDM^T02 for a note, and MDM^T06 for an addendum."""

import textwrap
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise

from wardnote.core.export_marker import HL7_APPLICATION
from wardnote.core.sentences import sentence_spans
from wardnote.review.exports.export import LOINC_DISCHARGE_SUMMARY, Export, plain_text

_LONGEST_LINE = 199  # strict parsers hold OBX-5 to the length of a plain string
_DELIMITERS = {"\\": "\\E\\", "|": "\\F\\", "^": "\\S\\", "&": "\\T\\", "~": "\\R\\"}
# Control characters end segments and MLLP frames.
_ESCAPES = str.maketrans(_DELIMITERS | dict.fromkeys(map(chr, range(32)), " "))


def mdm_message(export: Export) -> str:
    header, stay, time = export.body.header, export.body.stay, _time(export.time)
    event = "T06" if export.appends else "T02"
    signers = [f"^{_escaped(signature.name)}" for signature in export.signatures]
    segments = [
        f"MSH|^~\\&|{HL7_APPLICATION}||||{time}||MDM^{event}^MDM_T02|{export.id}|P|2.5.1||||||UNICODE UTF-8",
        _segment("EVN", {1: event, 2: time}),
        _segment(
            "PID",
            {
                1: "1",
                3: f"{_escaped(header.record_number or stay.patient_id)}^^^^MR",
                5: "^".join(_escaped(part.strip()) for part in header.name.split(",", 1)) or "^^^^^^U",
                7: f"{export.body.birth_date:%Y%m%d}" if export.body.birth_date else "",
                8: stay.sex[:1].upper(),
            },
        ),
        _segment(
            "PV1", {1: "1", 2: "I", 19: _escaped(stay.encounter_id), 44: _time(stay.admitted), 45: _time(stay.end)}
        ),
        _segment(
            "TXA",
            {
                1: "1",
                2: "DS",
                3: "TX",
                6: time,
                9: signers[0] if signers else "",
                12: f"{export.id}^{HL7_APPLICATION}",
                13: export.appends and f"{export.appends}^{HL7_APPLICATION}",
                17: "LA" if export.is_final else "AU" if signers else "IP",
                19: "AV" if export.is_final else "UN",
                22: "~".join(
                    f"{signer}{'^' * 13}{_time(signature.time)}"
                    for signer, signature in zip(signers, export.signatures, strict=True)
                ),
            },
        ),
    ]
    kind, status = f"{LOINC_DISCHARGE_SUMMARY}^Discharge summary^LN", "F" if export.is_final else "P"
    for number, line in enumerate(_lines(plain_text(export)), 1):
        segments.append(_segment("OBX", {1: str(number), 2: "TX", 3: kind, 5: _escaped(line), 11: status}))
    return "\r".join(segments) + "\r"


def _lines(text: str) -> Iterator[str]:
    """A long paragraph is cut between sentences, and a long sentence between words."""
    for paragraph in text.splitlines():
        if len(_escaped(paragraph)) <= _LONGEST_LINE:
            yield paragraph
            continue
        cuts = [0, *(start for start, _ in sentence_spans(paragraph)[1:]), len(paragraph)]
        for start, end in pairwise(cuts):
            sentence = paragraph[start:end]
            room = _LONGEST_LINE - (len(_escaped(sentence)) - len(sentence))
            yield from textwrap.wrap(sentence, max(room, _LONGEST_LINE // 3), break_on_hyphens=False)


def _segment(name: str, fields: dict[int, str]) -> str:
    return "|".join([name, *(fields.get(position, "") for position in range(1, max(fields) + 1))]).rstrip("|")


def _escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def _time(time: datetime | None) -> str:
    return f"{time:%Y%m%d%H%M%S%z}" if time else ""
