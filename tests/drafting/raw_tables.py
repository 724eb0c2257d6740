"""Checks drafts against the MIMIC-IV tables, read with the standard library and none of wardnote's readers."""

import csv
import gzip
import re
from collections import defaultdict
from datetime import datetime, timedelta
from functools import cache

from wardnote.core.vocabulary.drugs import find_drugs

MONTHS = "January|February|March|April|May|June|July|August|September|October|November|December"
DATE = re.compile(rf"((?:\d{{1,2}}(?:, | and | to ))*\d{{1,2}}) ({MONTHS})(?: (\d{{4}}))?")
NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?![\w])")
DRUG_COLUMNS = {
    "hosp/prescriptions": "drug",
    "hosp/emar": "medication",
    "hosp/pharmacy": "medication",
    "ed/pyxis": "name",
    "ed/medrecon": "name",
}
# What the draft calls a test, where that is not a word of the laboratory's own label.
OTHER_NAMES = {"white blood cells": "white cell", "inr(pt)": "inr", "ntprobnp": "nt-probnp", "ethanol": "ethanol"}


def moment(text):
    return datetime.fromisoformat(text) if text else None


def sentences(draft):
    return [each for section in draft["sections"].values() if section for each in section["sentences"]]


class RawTables:
    def __init__(self, folders):
        self.paths = {
            path.relative_to(folder).as_posix().split(".")[0]: path
            for folder in folders
            for path in folder.glob("*/*.csv*")
        }
        self.table = cache(self._table)
        self.by = cache(self._by)

    def _table(self, name):
        """Rows by line number. A quoted cell may hold a line break."""
        path = self.paths[name]
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", newline="") as file:
            return dict(enumerate(csv.DictReader(file), start=2))

    def _by(self, name, column):
        groups = defaultdict(list)
        for line, row in self.table(name).items():
            groups[row[column]].append(row | {"line": line})
        return groups

    def admission(self, draft):
        return self.by("hosp/admissions", "hadm_id")[draft["encounter_id"]][0]

    def window(self, draft):
        row = self.admission(draft)
        visits = self.by("ed/edstays", "hadm_id")[draft["encounter_id"]]
        times = [row["admittime"], row["edregtime"], *(visit["intime"] for visit in visits)]
        return moment(min(filter(None, times))), moment(max(row["dischtime"], row["deathtime"]))

    def cited(self, draft, item):
        """The table and the raw row behind each citation."""
        places = (draft["evidence"][key]["source"].rsplit(":", 1) for key in item["evidence"])
        return [
            (name.split(".")[0], self.table(name.split(".")[0])[int(line)] | {"line": int(line)})
            for name, line in places
        ]

    def cited_lines(self, draft, items, table):
        return {row["line"] for item in items for name, row in self.cited(draft, item) if name == table}

    def rows_of_stay(self, draft, table):
        if table.startswith("ed/"):
            visits = self.by("ed/edstays", "hadm_id")[draft["encounter_id"]]
            return [row for visit in visits for row in self.by(table, "stay_id")[visit["stay_id"]]]
        start, end = self.window(draft)
        return [
            row
            for row in self.by(table, "subject_id")[self.admission(draft)["subject_id"]]
            if row["hadm_id"] == draft["encounter_id"]
            or (not row["hadm_id"] and row.get("charttime") and start <= moment(row["charttime"]) <= end)
        ]

    def foreign_drugs(self, draft):
        """The vocabulary only spots the drugs in the text; the tables' own spelling decides."""
        names = [row[column] for table, column in DRUG_COLUMNS.items() for row in self.rows_of_stay(draft, table)]
        items = self.by("icu/d_items", "itemid")
        names += [
            items[row["itemid"]][0]["label"] for row in self.by("icu/inputevents", "hadm_id")[draft["encounter_id"]]
        ]
        recorded = " ".join(names).lower()
        recorded += " saline" * bool(re.search(r"sodium chloride|nacl|\bns\b", recorded))
        recorded += " lactated ringer" * bool(re.search(r"\blr\b", recorded)) + " dextrose" * ("d5" in recorded)
        faults = []
        for each in sentences(draft) + draft["medication_review"]:
            # A procedure, a diagnosis or a test may have a drug in its name.
            rows = [draft["evidence"][key] for key in each["evidence"]]
            titles = " ".join(row["message"] for row in rows if re.search("diagnos|procedure|lab|micro", row["source"]))
            titles = titles.lower().replace("nutritional", "parenteral nutrition")
            for found in find_drugs(each["text"]) if each["evidence"] else []:
                words = re.findall(r"[a-z]{3,}", each["text"][found.start : found.end].lower())
                if not all(word[:8] in recorded + titles for word in words):
                    faults.append(each["text"])
        return faults

    def wrong_numbers(self, draft):
        """Each number and date of a sentence must stand in a row that it cites, and each result beside its own."""
        faults = []
        for each in sentences(draft):
            rows = self.cited(draft, each)
            if each["verdict"] != "supported":
                continue
            cells = " ".join(
                str(value) for _, row in rows for key, value in row.items() if not key.endswith("id") and key != "line"
            )
            labs = [row for name, row in rows if name == "hosp/labevents"]
            results_match = len(labs) < len(rows) or self._results_match(draft, each["text"], labs)
            dates_match = self._dates_match(draft, each["text"], cells)
            if not (results_match and dates_match and self._numbers_match(draft, each, cells)):
                faults.append(each["text"])
        return faults

    def _dates_match(self, draft, text, cells):
        for days, month, year in DATE.findall(text):
            number = MONTHS.split("|").index(month) + 1
            for day in re.findall(r"\d+", days):
                is_last_day = f"{self.window(draft)[1]:%m-%d}" == f"{number:02}-{int(day):02}"
                if f"{year}-{number:02}-{int(day):02}" not in cells and not (is_last_day and " to " in text):
                    return False
        return True

    def _numbers_match(self, draft, sentence, cells):
        row = self.admission(draft)
        patient = self.by("hosp/patients", "subject_id")[row["subject_id"]][0]
        age = int(patient["anchor_age"]) + moment(row["admittime"]).year - int(patient["anchor_year"])
        nights = (self.window(draft)[1].date() - moment(row["admittime"]).date()).days
        text = re.sub(rf"\b{age}-year-old|\b{nights} nights", "", DATE.sub("", sentence["text"]))
        # Names from the dictionaries and doses from the detail tables are joined into the message.
        joined = [draft["evidence"][key] for key in sentence["evidence"]]
        cells += " ".join(each["message"] for each in joined if not re.search("labevents|triage|vital", each["source"]))
        labs = [row for name, row in self.cited(draft, sentence) if name == "hosp/labevents"]
        cells += " ".join(f" {self.by('hosp/d_labitems', 'itemid')[row['itemid']][0]['label']}" for row in labs)
        recorded = {float(number) for number in re.findall(r"\d*\.?\d+", cells)}
        return all(float(number) in recorded for number in NUMBER.findall(text))

    def _results_match(self, draft, text, labs):
        start = self.window(draft)[0]
        for value, unit, when in re.findall(
            rf"(?<![\w.])(\d+(?:\.\d+)?)(%| [^\s\d]+(?: Hg)?)? on (arrival|\d+ (?:{MONTHS}))", text
        ):

            def is_it(row, value=value, unit=unit, when=when):
                taken = moment(row["charttime"])
                is_then = (
                    taken - start <= timedelta(hours=4) if when == "arrival" else when == f"{taken.day} {taken:%B}"
                )
                label = self.by("hosp/d_labitems", "itemid")[row["itemid"]][0]["label"].lower()
                is_named = OTHER_NAMES.get(label, "\0") in text.lower() or any(
                    word in text.lower() for word in re.findall(r"[a-z0-9]{2,}", label) + ["tsh"] * ("thyroid" in label)
                )
                is_value = float(value) == float(row["valuenum"] or "nan") or value in (row["value"] + row["comments"])
                return is_then and is_named and is_value and unit.strip() in ("", row["valueuom"])

            if not any(map(is_it, labs)):
                return False
        return True

    def unstated(self, draft):
        """The deaths, intensive care stays, operations and cultures that the draft fails to state."""
        course, encounter = draft["sections"]["hospital_course"], draft["encounter_id"]
        text, end, faults = course["text"].lower(), self.window(draft)[1], []
        died = self.admission(draft)["hospital_expire_flag"] == "1"
        if (
            draft["outcome"] == "died",
            bool(re.search(r"\bdied\b", text)),
            draft["sections"]["discharge_instructions"] is None,
        ) != (died,) * 3:
            faults.append("death")
        if self.by("icu/icustays", "hadm_id")[encounter] and not re.search(r"intensive care|\bicu\b", text):
            faults.append("intensive care")
        told = self.cited_lines(draft, course["sentences"], "hosp/procedures_icd")
        for row in self.by("hosp/procedures_icd", "hadm_id")[encounter]:
            title = next(
                each["long_title"]
                for each in self.by("hosp/d_icd_procedures", "icd_code")[row["icd_code"]]
                if each["icd_version"] == row["icd_version"]
            )
            is_operation = re.search(
                r"open approach|percutaneous endoscopic|ectomy|bypass|replacement of \w+ valve", title, re.I
            )
            is_injection = title.startswith("Introduction")
            if is_operation and not is_injection and row["line"] not in told and moment(row["chartdate"]) <= end:
                faults.append(title)
        return faults + self._unstated_cultures(draft, text, end)

    def _unstated_cultures(self, draft, text, end):
        table = "hosp/microbiologyevents"
        lines = self.cited_lines(draft, draft["pending_results"], table)
        pending = {self.table(table)[line]["micro_specimen_id"] for line in lines}
        faults = []
        for row in self.rows_of_stay(draft, table):
            taken, stored = moment(row["charttime"] or row["chartdate"]), moment(row["storetime"] or row["storedate"])
            is_pending = stored is not None and taken <= end < stored
            if is_pending and (row["micro_specimen_id"] not in pending or "pending" not in text):
                faults.append(f"pending {row['test_name']}")
            is_positive = row["test_name"].startswith("Blood Culture") and row["org_name"] not in ("", "CANCELLED")
            is_known = stored is not None and stored <= end or not draft["provenance"]["as_of"]
            if (
                is_positive
                and is_known
                and taken <= end
                and re.findall(r"[a-z]{5}", row["org_name"].lower())[0] not in text
            ):
                faults.append(row["org_name"])
        return faults
