"""How our own exports are marked, so that one that a hospital sends back is never evidence and triggers nothing.

Each format has several marks, because servers drop tags and interface engines rewrite MSH. Any one is enough.
"""

import re

FHIR_TAG_SYSTEM = "urn:wardnote:origin"  # in meta.tag
FHIR_TAG_CODE = "export"
FHIR_IDENTIFIER_SYSTEM = "urn:wardnote:note"
HL7_APPLICATION = "WARDNOTE"  # MSH-3, and the namespace of TXA-12
TEXT_MARK = "Prepared with wardnote"  # starts a line of the text, which survives being pasted into the chart

_MARKED_LINE = re.compile(rf"^\W*{TEXT_MARK}", re.MULTILINE)


def is_exported_text(text: str) -> bool:
    return TEXT_MARK in text and _MARKED_LINE.search(text) is not None
