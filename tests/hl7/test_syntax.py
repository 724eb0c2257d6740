import gzip
from datetime import datetime
from pathlib import Path

import hl7
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.hl7.messages import admit, discharge, escaped, message, note, obr, obx, of_kind, only, potassium, read
from wardnote.core.errors import Failure, InputError
from wardnote.core.settings import load_settings
from wardnote.ingestion.hl7.acknowledgement import Verdict, acknowledgement
from wardnote.ingestion.hl7.message import MAX_SEGMENTS, Message
from wardnote.ingestion.reader import Report
from wardnote.ingestion.sources import read_logs

ROOT, SETTINGS = Path(__file__).parents[2], load_settings()
FEED = [admit(), potassium("202603020700", "6.1"), note("T02", "202603030900", "N1", "Better."), discharge()]
SAVED_AS = {
    "LF": lambda data: data.replace(b"\r", b"\n"),
    "CRLF": lambda data: data.replace(b"\r", b"\r\n"),
    "BOM": lambda data: b"\xef\xbb\xbf" + data,
    "MLLP framing": lambda data: b"\x0b" + data + b"\x1c\r",
    "framing without the last CR": lambda data: b"\x0b" + data[:-1] + b"\x1c",
    "blank lines": lambda data: b"\n\n" + data.replace(b"\r", b"\r\r\n") + b"\n",
    "batch": lambda data: b"FHS|^~\\&|EHR\rBHS|^~\\&|EHR\r" + data + b"BTS|1\rFTS|1\r",
    "trailing blanks": lambda data: data.replace(b"\r", b" \r"),
    "other delimiters": lambda data: data.translate(bytes.maketrans(b"|^", b"#$")),
    "a Z-segment": lambda data: data + b"ZPV|1|anything^at~all\r",
    "gzip": gzip.compress,
}


def content(log):
    return log.stay, log.header, log.warnings, [replace(event, source="", group="") for event in log.events]


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_way_of_saving_gives_the_same_stay(tmp_path, form):
    clean = only(tmp_path, *FEED)
    assert clean.stay.discharged == datetime(2026, 3, 5, 11) and of_kind(clean, "lab")[0].value == 6.1
    assert content(only(tmp_path, *(SAVED_AS[form](item.encode()) for item in FEED))) == content(clean)


@pytest.mark.parametrize("ending", ["\r", "\n", "\r\n"])
def test_a_citation_names_the_line_of_its_segment(tmp_path, ending):
    text = "".join(FEED).replace("\r", ending)
    file, line = of_kind(only(tmp_path, text), "lab")[0].source.split(":")
    assert file == "feed.hl7" and "|6.1|" in text.splitlines()[int(line) - 1]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("L4\\5 fusion", "L4\\5 fusion"),
        ("L4\\5 and L5\\S1 fusion", "L4\\5 and L5\\S1 fusion"),
        ("L4\\5 \\T\\ more", "L4\\5 & more"),
        ("one\\.br\\two~three", "one\ntwo\nthree"),
        ("\\H\\bold\\N\\ \\X41\\", "bold A"),
        ("A & B, 10^9", "A & B, 10^9"),
    ],
)
def test_text_survives(tmp_path, written, meant):
    assert of_kind(only(tmp_path, admit(), note("T02", "202603030900", "N1", written)), "note")[0].message == meant


def test_a_line_break_inside_a_report_is_kept(tmp_path):
    broken = note("T02", "202603030900", "N1", "first@second").replace("@", "\n")
    assert of_kind(only(tmp_path, admit(), broken), "note")[0].message == "first\nsecond"


def test_character_sets(tmp_path):
    declared = note("T02", "202603030900", "N1", "Ménière disease", charset="8859/1").encode("latin-1")
    assert of_kind(only(tmp_path, admit(), declared), "note")[0].message == "Ménière disease"
    undeclared = note("T02", "202603030900", "N1", "Ménière disease").encode("latin-1")
    _, failure = read(tmp_path, admit(), undeclared)
    assert "MSH-18" in failure.cause and "hl7_encoding" in failure.cause
    assert of_kind(only(tmp_path, admit(), undeclared, hl7_encoding="latin-1"), "note")[0].message == "Ménière disease"


def test_a_time_with_an_offset_is_the_right_instant_on_the_local_date(tmp_path):
    feed = (
        admit("20260227150000+0000", pv1={44: "20260227100000-0500"}),
        potassium("20260302040000+0000", "4.0", taken="20260302030000+0000"),
        discharge("20260302043100+0000", pv1={45: "20260301233000.250-0500"}),
    )
    log = only(tmp_path, *feed)
    assert (log.stay.discharged, of_kind(log, "lab")[0].time) == (
        datetime(2026, 3, 1, 23, 30),
        datetime(2026, 3, 1, 22),
    )
    assert only(tmp_path, *feed, timezone="America/Chicago").stay.discharged == datetime(2026, 3, 1, 22, 30)


def test_control_ids_repeat_but_copies_count_once(tmp_path):
    first, second = potassium("202603020700", "4.1"), potassium("202603020700", "6.3", number="L2")
    report = Report()
    log = only(tmp_path, admit(), first, second, first, report=report)
    assert [event.value for event in of_kind(log, "lab")] == [4.1, 6.3]
    assert report.skipped["ORU^R01", "a copy of an earlier message"] == 1


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (admit(visit="V2").replace("PID|", "ZID|"), "no PID"),
        (admit(visit=""), "no visit number"),
        (admit(visit="V2", pv1={44: "03/04/2026"}), "PV1-44"),
        (admit("yesterday", visit="V2", pv1={44: ""}), "MSH-7"),
        (admit(visit="V2") + "wrapped by an editor\r", "not a segment"),
        (potassium("202603020700", "4") + "> OBX||NM|X||9\r", "not a segment"),
        (potassium("202603020700", "4") + "PID|||P2^^^GENERAL^MR\r", "several patients"),
        (admit(visit="V2", charset="KLINGON"), "MSH-18"),
        (admit(visit="V2") + "NTE|\r" * MAX_SEGMENTS, "segments"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_message_is_refused_with_its_cause_and_the_rest_is_read(tmp_path, bad, cause):
    log, failure = read(tmp_path, admit(), bad)
    assert log.stay.encounter_id == "V1" and not of_kind(log, "lab")
    assert failure.item == "feed.hl7:5" and cause in failure.cause


def test_the_draft_is_warned_of_a_message_that_was_refused(tmp_path):
    log, _ = read(tmp_path, admit(), potassium("202603020700", "6.3", taken="2 March"))
    assert ["OBR-7" in warning for warning in log.warnings] == [True]


@given(
    st.text(st.characters(categories=["L", "N", "P", "S"]) | st.sampled_from("|^~\\&"), min_size=1).filter('""'.__ne__)
)
def test_any_escaped_text_comes_back(text):
    parsed = Message(message("ORU^R01", "20260301", obr("1", "X", ""), obx("TX", "X", escaped(text))).encode(), "utf-8")
    assert parsed.first("OBX").text(5) == text


@given(st.binary(max_size=80), st.text(max_size=30))
def test_any_bytes_get_a_well_formed_acknowledgement(junk, cause):
    reply = hl7.parse(acknowledgement(b"MSH|^~\\&|" + junk, Verdict.ERROR, " ".join(cause.split())).decode("latin-1"))
    assert str(reply.segment("MSA")[1]) == "AE"


@given(
    st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 12), st.text('|^~\\&\r09A"-.', max_size=4)), max_size=6)
)
def test_a_damaged_feed_never_ends_in_an_internal_error(tmp_path_factory, edits):
    text = (ROOT / "examples/interfaces/stay.hl7").read_text()
    for position, length, replacement in edits:
        position %= len(text)
        text = text[:position] + replacement + text[position + length :]
    path = tmp_path_factory.getbasetemp() / "damaged.hl7"
    path.write_text(text)
    try:
        results = list(read_logs([path], [], SETTINGS))
    except InputError:
        return
    assert not [result for result in results if isinstance(result, Failure) and "internal" in result.cause]
