"""The text of an attached document: plain text, HTML, RTF, or PDF with a text layer."""

import binascii
import logging
import re
from email.message import EmailMessage
from io import BytesIO

from wardnote.core.errors import InputError

MAX_PDF_PAGES = 2_000
MAX_CHARACTERS = 10_000_000

_FORMATS = {
    "text/html": "HTML",
    "application/xhtml+xml": "HTML",
    "text/rtf": "RTF",
    "application/rtf": "RTF",
    "application/pdf": "PDF",
    "text/plain": "text",
    "text/markdown": "text",
}


def preference(content_type: str) -> int:
    """Orders the renditions of one document, the one that keeps its text best first."""
    return ("text", "HTML", "RTF", "PDF", None).index(_FORMATS.get(content_type.partition(";")[0].strip().lower()))


def from_base64(data: str) -> bytes:
    try:
        bare = "".join(data.split()).rstrip("=")
        return binascii.a2b_base64(bare + "=" * (-len(bare) % 4), strict_mode=True)
    except ValueError:
        raise InputError("its data is not base64") from None


def document_text(data: bytes, content_type: str) -> str:
    """Raises InputError, whose message follows "a note could not be read:"."""
    header = EmailMessage()
    header["content-type"] = " ".join(content_type.split()) or "text/plain"
    form = _FORMATS.get(header.get_content_type())
    if form is None:
        raise InputError("it is not text, HTML, RTF or PDF")
    if form == "PDF":
        return _pdf_text(data)
    if len(data) > MAX_CHARACTERS:
        raise InputError(f"it is longer than {MAX_CHARACTERS:,} characters")
    try:
        text = data.decode(header.get_content_charset() or ("cp1252" if form == "RTF" else "utf-8"))
    except (ValueError, LookupError):
        raise InputError("it is not in the character set that its content type gives (UTF-8 by default)") from None
    text = text.removeprefix("\ufeff")
    return _tidy(html_text(text) if form == "HTML" else rtf_text(text) if form == "RTF" else text)


def html_text(html: str) -> str:
    from inscriptis.css_profiles import CSS_PROFILES
    from inscriptis.html_engine import Inscriptis
    from inscriptis.html_properties import Display
    from inscriptis.model.config import ParserConfig
    from inscriptis.model.html_element import HtmlElement
    from lxml import etree  # type: ignore[import-untyped]

    if not html.strip():
        return ""
    # Without a mark, 10<sup>9</sup> would read as 109. Struck-out text is text that its author withdrew.
    html = re.sub(r"(?<=\d)<sup\b[^<>]*>(?=[\d-])", "^", html, flags=re.IGNORECASE)
    css = CSS_PROFILES["strict"] | {tag: HtmlElement(display=Display.none) for tag in ("del", "s", "strike")}
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    try:
        # A parser that gives up returns what it has read so far, which must not pass for the whole note.
        tree = etree.fromstring(html.encode(errors="replace"), parser)
        if parser.error_log.filter_from_fatals():
            raise ValueError
        text = "" if tree is None else Inscriptis(tree, ParserConfig(css=css)).get_text()
    except (RecursionError, ValueError, SyntaxError):
        raise InputError("its HTML is damaged or nested too deeply") from None
    return "\n".join(line.strip() for line in text.splitlines())


def rtf_text(rtf: str) -> str:
    from striprtf.striprtf import rtf_to_text

    try:
        return str(rtf_to_text(rtf)).replace("|", "  ")
    except (ValueError, LookupError):
        raise InputError("its RTF is damaged") from None


def _pdf_text(data: bytes) -> str:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its warnings quote the document
    texts, length = [], 0
    try:
        pages = pypdf.PdfReader(BytesIO(data)).pages
        if len(pages) > MAX_PDF_PAGES:
            raise InputError(f"it has more than {MAX_PDF_PAGES:,} pages")
        for page in pages:
            texts.append(page.extract_text())
            if (length := length + len(texts[-1])) > MAX_CHARACTERS:
                raise InputError(f"it is longer than {MAX_CHARACTERS:,} characters")
    except InputError:
        raise
    except Exception:  # a damaged PDF surfaces as almost any error
        raise InputError("its PDF is damaged, encrypted or expands too far") from None
    if not (text := _tidy("\n".join(texts))):
        raise InputError("it is a PDF without a text layer")
    return text


def _tidy(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")).strip()
