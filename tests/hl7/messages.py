"""Writes HL7 v2 messages by field number, without any of the reader's code."""

from wardnote.core.settings import load_settings
from wardnote.ingestion.reader import Report
from wardnote.ingestion.sources import read_logs


def segment(name, fields):
    return "|".join([name, *(str(fields.get(number, "")) for number in range(1, max(fields, default=0) + 1))])


def escaped(text):
    return text.translate({ord(mark): f"\\{name}\\" for mark, name in zip("|^~\\&", "FSRET", strict=True)})


def message(kind, sent, *body, visit="V1", patient="P1", pid=None, pv1=None, sender="EHR", charset="", control="1"):
    lines = [
        f"MSH|^~\\&|{sender}|GENERAL|WN|GENERAL|{sent}||{kind}|{control}|P|2.5.1"
        + (f"||||||{charset}" * bool(charset)),
        segment("EVN", {1: kind[4:7], 2: sent}),
        segment("PID", {3: f"{patient}^^^GENERAL^MR", 5: "Synthetic^Pat", 7: "19500302", 8: "F"} | (pid or {})),
        segment("PV1", {2: "I", 3: "4WEST^401^A", 7: "7^Example^Doc", 19: visit} | (pv1 or {})),
    ]
    return "\r".join([*lines, *body]) + "\r"


def admit(sent="202603010900", *body, pv1=None, **options):
    return message("ADT^A01", sent, *body, pv1={44: sent} | (pv1 or {}), **options)


def discharge(sent="202603051100", *body, pv1=None, **options):
    return message("ADT^A03", sent, *body, pv1={36: "01", 45: sent} | (pv1 or {}), **options)


def obr(number, test, taken, status="F", **fields):
    return segment("OBR", {3: number, 4: test, 7: taken, 25: status} | {int(k[1:]): v for k, v in fields.items()})


def obx(kind, test, value, unit="", limits="", flag="", status="F", part=""):
    return segment("OBX", {2: kind, 3: test, 4: part, 5: value, 6: unit, 7: limits, 8: flag, 11: status})


def potassium(sent, value, status="F", number="L1", taken="202603020600", **options):
    result = obx("NM", "2823-3^Potassium^LN", value, "mmol/L", "3.5-5.1", status=status)
    return message("ORU^R01", sent, obr(number, "BMP^Basic panel", taken, status), result, **options)


def note(event, sent, number, text, parent="", kind="PR", **options):
    lines = [obx("TX", "NOTE", line) for line in text.splitlines()]
    txa = segment("TXA", {2: kind, 4: sent, 12: number, 13: parent, 17: "AU"})
    return message(f"MDM^{event}", sent, txa, *lines, **options)


def read(folder, *messages, encounters=(), report=None, **settings):
    path = folder / "feed.hl7"
    path.write_bytes(b"".join(item if isinstance(item, bytes) else item.encode() for item in messages))
    return list(read_logs([path], encounters, load_settings(**settings), report or Report()))


def only(folder, *messages, **options):
    [log] = read(folder, *messages, **options)
    assert hasattr(log, "stay"), log
    return log


def of_kind(log, kind):
    return [event for event in log.events if event.kind == kind]
