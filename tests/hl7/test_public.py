"""The public samples, and MIMIC's stays written as HL7 v2 from the raw tables."""

import csv
import gzip
import random
import re
from collections import defaultdict

import pytest

from tests.fhir.test_public import summary
from tests.hl7.messages import escaped, message, obr, obx, read, segment
from wardnote.core.errors import Failure
from wardnote.core.settings import load_settings
from wardnote.ingestion.reader import Report
from wardnote.ingestion.sources import read_logs

DISPOSITIONS = {
    "HOME": "01", "ACUTE HOSPITAL": "02", "SKILLED NURSING FACILITY": "03", "HOME HEALTH CARE": "06",
    "AGAINST ADVICE": "07", "DIED": "20", "HOSPICE": "51", "REHAB": "62", "CHRONIC/LONG TERM ACUTE CARE": "63",
    "PSYCH FACILITY": "65",
}  # fmt: skip


@pytest.mark.parametrize(
    ("name", "count"), [("hapi", 3), ("linuxforhealth", 4), ("microsoft", 53), ("simhospital", 1013)]
)
def test_every_message_is_read_or_has_its_cause(data, name, count):
    report = Report()
    results = list(read_logs([data / f"hl7v2-{name}"], [], load_settings(), report))
    skipped = sum(number for (what, _), number in report.skipped.items() if "^" in what)
    assert sum(report.counts.values()) + skipped + len(report.failures) == count
    failures = {result.item: result.cause for result in results if isinstance(result, Failure)}
    assert list(failures) == ["40007716"] * (name == "microsoft") and all(
        "conflict" in text for text in failures.values()
    )
    if name == "simhospital":
        assert [log.stay.outcome for log in results] == ["in_hospital"] * 400


def table(folder, name, key="hadm_id"):
    rows = defaultdict(list)
    with gzip.open(folder / f"{name}.csv.gz", "rt") as lines:
        for row in csv.DictReader(lines):
            rows[row[key]].append(row)
    return rows


def stamp(time):
    return re.sub(r"\D", "", time)


def as_messages(stay, moves, procedures, cultures):
    who = {"visit": stay["hadm_id"], "patient": stay["subject_id"]}
    admitted, left = stamp(stay["admittime"]), stamp(stay["dischtime"])
    if stay["edregtime"]:
        yield message(
            "ADT^A04",
            min(stamp(stay["edregtime"]), admitted),
            pv1={2: "E", 3: "ED", 44: stamp(stay["edregtime"])},
            **who,
        )
    yield message("ADT^A01", admitted, pv1={3: "", 44: admitted}, **who)
    for move in (move for move in moves if move["eventtype"] in ("admit", "transfer")):
        yield message("ADT^A02", stamp(move["intime"]), pv1={3: escaped(move["careunit"]), 44: admitted}, **who)
    tests = defaultdict(list)
    for row in cultures:
        tests[row["micro_specimen_id"], row["test_name"]].append(row)
    for (number, test), rows in tests.items():
        taken, name = stamp(rows[0]["charttime"] or rows[0]["chartdate"]), f"^{escaped(test)}"
        body = [obr(number, name, taken, f15=f"&{escaped(rows[0]['spec_type_desc'])}", f24="MB")]
        for index, organism in enumerate(dict.fromkeys(row["org_name"] for row in rows), 1):
            found = obx("CE", "^Organism", f"^{escaped(organism)}", part=index)
            body.append(found if organism else obx("TX", name, escaped(rows[0]["comments"])))
            tested = (row for row in rows if row["org_name"] == organism and row["ab_name"])
            body += [
                obx("ST", f"^{row['ab_name']}", row["dilution_text"], flag=row["interpretation"], part=index)
                for row in tested
            ]
        who_else = who | {"visit": rows[0]["hadm_id"]}
        yield message("ORU^R01", stamp(rows[0]["storetime"]) or taken, *body, pv1={2: ""}, **who_else)
    coded = [
        segment(
            "PR1",
            {3: f"{row['icd_code']}^^{'I9C' if row['icd_version'] == '9' else 'I10P'}", 5: stamp(row["chartdate"])[:8]},
        )
        for row in procedures
    ]
    death = {29: stamp(stay["deathtime"]), 30: "Y"} if stay["deathtime"] else {}
    ending = {3: "", 36: DISPOSITIONS.get(stay["discharge_location"], ""), 44: admitted, 45: left}
    yield message(
        "ADT^A03", max(left, *(stamp(move["intime"]) for move in moves)), *coded, pv1=ending, pid=death, **who
    )


@pytest.mark.slow
def test_hl7_and_the_tables_agree_on_twenty_stays(mimic, tmp_path):
    folder = mimic[0] / "hosp"
    stays, moves, procedures = (table(folder, name) for name in ("admissions", "transfers", "procedures_icd"))
    cultures = table(folder, "microbiologyevents", "subject_id")
    chosen = random.Random(0).sample(sorted(stays), 20)
    feed = []
    for [stay] in map(stays.get, chosen):
        key = stay["hadm_id"]
        feed += as_messages(
            stay,
            moves[key],
            procedures[key],
            [row for row in cultures[stay["subject_id"]] if row["hadm_id"] in (key, "")],
        )
    from_tables = [summary(log) for log in read_logs(mimic, chosen, load_settings())]
    assert [summary(log) for log in read(tmp_path, *feed, encounters=chosen)] == from_tables
    assert all(any(stay[name] for stay in from_tables) for name in from_tables[0])
