"""From the separate observations of a microbiology report to one event for each organism."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

import msgspec

from wardnote.core.asides import with_asides
from wardnote.core.log import Event
from wardnote.ingestion.results import culture_event
from wardnote.ingestion.standards.codes import first_match, in_words, matches

_ORGANISM_LENGTH = 120  # longer than this, a value is a report


class Finding(msgspec.Struct, gc=False):
    """One observation of a report."""

    source: str
    name: str
    text: str
    interpretation: str = ""
    is_organism: bool = False  # the source says so, by a code or by the observation's place
    isolate: str = ""  # ties a susceptibility to its organism; without it, it is of the organism before it
    status: str = ""
    known: datetime | None = None
    is_remark: bool = False


def culture_events(time: datetime, test: str, specimen: str, group: str, findings: Sequence[Finding]) -> list[Event]:
    organisms: list[Finding] = []
    remarks: list[Finding] = []
    tested: defaultdict[int, list[str]] = defaultdict(list)
    for finding in findings:
        verdict = in_words("susceptibility", finding.interpretation) or in_words("susceptibility", finding.text)
        if verdict and not finding.is_organism:
            same = [index for index, organism in enumerate(organisms) if organism.isolate == finding.isolate]
            # Rather no susceptibility at all than one told of the wrong organism.
            if same or len(organisms) == 1 or not finding.isolate:
                drug = re.split(r"\s*(?:\[|\(|\bsusc|\bmic\b)", finding.name, flags=re.IGNORECASE)[0]
                tested[same[-1] if same else len(organisms) - 1].append(f"{drug} {verdict}")
        elif _names_an_organism(finding):
            organisms.append(finding)
        elif finding.name != test and matches("about_the_specimen", finding.name):
            specimen = specimen or first_match("specimen", finding.text)
        elif not (organisms and matches("susceptibility_test", finding.name)):
            remarks.append(finding)
    specimen = specimen or first_match("specimen", test)
    statuses = {finding.status for finding in findings}
    said = any(finding.text for finding in findings)
    status = "" if statuses == {""} else "preliminary" if said else "pending"
    known = max(filter(None, (finding.known for finding in findings)), default=None)

    def event(source: str, name: str, report: str, organism: str = "", drugs: Sequence[str] = ()) -> Event:
        return culture_event(
            time, source, name, specimen, report,
            organism=organism, susceptibilities=", ".join(drugs), group=group, status=status, known=known,
        )  # fmt: skip

    events = [event(found.source, test, "", found.text, tested[index]) for index, found in enumerate(organisms)]
    # A stain is a test of its own: "no organisms seen" must not read as the culture's result.
    reports: defaultdict[str, list[Finding]] = defaultdict(list)
    for remark in remarks:
        reports[remark.name if matches("stain", remark.name) else test].append(remark)
    for name, parts in reports.items():
        report = " ".join(" ".join(part.text for part in parts).split())
        if not (organisms and name == test):
            events.append(event(parts[0].source, name, report))
        elif report:
            events[0] = msgspec.structs.replace(events[0], message=with_asides(events[0].message, report))
    return events or [event(finding.source, test, "") for finding in findings[:1]]


def _names_an_organism(finding: Finding) -> bool:
    if (
        finding.is_remark
        or not finding.text
        or len(finding.text) > _ORGANISM_LENGTH
        or matches("not_an_organism", finding.text)
    ):
        return False
    return finding.is_organism or matches("organism", finding.text) and not matches("stain", finding.name)
