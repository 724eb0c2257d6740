"""Fills the wordings with a stay's own values, to make true sentences and planted errors.

It reads the log's fields and nothing else of wardnote, so that it shares no code with the verifier.
"""

import random
import re
import zlib
from collections import defaultdict
from datetime import timedelta
from pathlib import Path

import yaml

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text())
NAMES = WORDINGS["names"]
DATE_FORMS = ["%-m/%-d", "%B %-d", "%-d %B", "%b %-d", "%Y-%m-%d", "%m/%d/%Y", "%-d %B %Y"]
ROUTES = {"IV": ["IV", "intravenous"], "PO": ["PO", "oral"], "SC": ["subQ", "subcutaneous"]}
UNITS = ["mg/dL", "g/dL", "mEq/L", "K/uL"]
SPECIMENS = {"BLOOD CULTURE": "blood", "URINE": "urine", "SPUTUM": "sputum"}
ORGANISMS = {"escherichia coli": "E. coli", "staph aureus coag +": "Staph aureus", "enterococcus sp.": "Enterococcus"}
DESTINATIONS = {"SKILLED NURSING": "a SNF", "REHAB": "rehab", "LONG TERM": "an LTACH"}
INPATIENT_DRUG = ("medication_order", "medication_administration", "medication_dispense")


def part_of(log):
    """Patients, not stays, are divided, so that no patient is in both parts."""
    return "test" if zlib.crc32(log.stay.patient_id.encode()) % 2 else "dev"


def planted(log, part):
    """Yields (kind, is true, sentence)."""
    scenes = Scenes(log)
    for scene, wordings in WORDINGS[part].items():
        for truth, lines in wordings.items():
            for line in lines:
                kind, template = line.split(": ", 1)
                slots = getattr(scenes, scene)()
                filled = {name: value for name, value in (scenes.common() | (slots or {})).items() if value is not None}
                if slots is not None and set(re.findall(r"{(\w+)}", template)) <= set(filled):
                    sentence = template.format(**filled)
                    yield kind, truth == "true", sentence[0].upper() + sentence[1:]


def _apart(value, others):
    return all(abs(value - other) > 0.06 * max(abs(value), abs(other)) for other in others)


class Scenes:
    """Each public method gives the slots of one scene, or None where the stay has no such scene."""

    def __init__(self, log):
        self.stay, self.random = log.stay, random.Random(log.stay.encounter_id)
        self.events, self.series, self.drugs = defaultdict(list), defaultdict(list), defaultdict(list)
        for event in log.events:
            self.events[event.kind].append(event)
            if event.kind == "lab" and event.name in NAMES["tests"] and event.specimen == "Blood" and event.value:
                self.series[event.name].append(event)
            if "medication" in event.kind:
                for drug in NAMES["drugs"]:
                    if re.search(rf"\b{drug}", event.name.lower()):
                        self.drugs[drug].append(event)
        first, last = self.stay.admitted.date(), self.stay.end.date()
        self.days = [first + timedelta(days) for days in range((last - first).days + 1)]
        self.text = " ".join(event.message for event in log.events).lower()

    def _pick(self, choices):
        choices = list(choices)
        return self.random.choice(choices) if choices else None

    def _date(self, day):
        return day and day.strftime(self._pick(DATE_FORMS))

    def _dates(self, time, taken):
        other = self._pick(day for day in self.days if day not in taken)
        number = {day: position + 1 for position, day in enumerate(self.days)}
        dates = {"date": self._date(time), "other_date": self._date(other)}
        return dates | {"day": number.get(time.date()), "other_day": number.get(other)}

    def common(self):
        forms = {"He": ("She", "He"), "he": ("she", "he"), "His": ("Her", "His"), "his": ("her", "his")}
        forms |= {"M": ("F", "M"), "man": self._pick([("woman", "man"), ("female", "male")])}
        male = self.stay.sex == "male"
        slots = {name: pair[male] for name, pair in forms.items()}
        slots |= {f"other_{name}": pair[not male] for name, pair in forms.items()}
        dates = {"admitted": self._date(self.stay.admitted), "discharged": self._date(self.stay.discharged)}
        return slots | dates | {"age": self.stay.age}

    def result(self):
        if not (name := self._pick(self.series)):
            return None
        series = self.series[name]
        event = self._pick(series)
        same_day = [other.value for other in series if other.time.date() == event.time.date()]
        elsewhere = [other.value for results in self.series.values() for other in results]
        other_test = self._pick(value for value in elsewhere if _apart(value, same_day))
        other_day = self._pick(other.value for other in series if _apart(other.value, same_day))
        return self._dates(
            event.time, {other.time.date() for other in series if not _apart(other.value, [event.value])}
        ) | {
            "test": self._pick(NAMES["tests"][name]),
            "value": f"{event.value:g}",
            "rounded": f"{float(f'{event.value:.2g}'):g}",
            "unit": event.unit,
            "other_unit": self._pick(
                unit for unit in UNITS if event.unit and unit != event.unit.replace("mmol", "mEq")
            ),
            "other_test_value": other_test and f"{other_test:g}",
            "other_day_value": other_day and f"{other_day:g}",
        }

    def _course(self, fits):
        early = self.stay.admitted + timedelta(hours=12)
        names = [name for name, series in self.series.items() if series[0].time <= early and fits(series)]
        if not (name := self._pick(names)):
            return None
        values = [event.value for event in self.series[name]]
        ends = {"first": values[0], "last": values[-1], "highest": max(values), "lowest": min(values)}
        return {"test": self._pick(NAMES["tests"][name])} | {slot: f"{value:g}" for slot, value in ends.items()}

    def two_results(self):
        one, two = self._course(bool), self._course(bool)
        if one and float(one["first"]) / float(two["first"]) > 1.5:
            return one | {"second_test": two["test"], "second_first": two["first"]}
        return None

    def _moves(self, series, sign):
        """A clear move one way: the first half of the results lies wholly on one side of the last result."""
        values = [sign * event.value for event in series]
        recent = series[-1].time >= self.stay.end - timedelta(days=1)
        clear = values[-1] - values[0] > 0.2 * abs(values[0]) and values[0] == min(values)
        return recent and clear and max(values[: len(values) // 2]) < values[-1]

    def fall(self):
        return self._course(lambda series: self._moves(series, -1))

    def rise(self):
        return self._course(lambda series: self._moves(series, 1))

    def high(self):
        return self._course(lambda series: all(event.flag == "high" for event in series[:3]))

    def low(self):
        return self._course(lambda series: all(event.flag == "low" for event in series[:3]))

    def vitals(self):
        first = {event.name: event for event in reversed(self.events["vital"]) if event.value}
        names = ("heart rate", "systolic blood pressure", "diastolic blood pressure", "respiratory rate")
        if not self.stay.arrived or not all(name in first for name in names):
            return None
        pulse, systolic, diastolic, breaths = (f"{first[name].value:g}" for name in names)
        other = systolic if _apart(float(systolic), [float(pulse)]) else None
        return {"pulse": pulse, "pressure": f"{systolic}/{diastolic}", "breaths": breaths, "other_pulse": other}

    def _named(self, drug):
        return drug and self._pick(NAMES["drugs"][drug])

    def _of_kind(self, drug, *kinds):
        return [event for event in self.drugs[drug] if event.kind in kinds]

    def _ordered(self):
        """Each drug whose first trace in the hospital is an order that ran, with that order."""
        firsts = {drug: events[0] for drug in list(self.drugs) if (events := self._of_kind(drug, *INPATIENT_DRUG))}
        return {drug: event for drug, event in firsts.items() if event.kind == "medication_order" and not event.status}

    def _doses(self, drug):
        return {float(n) for event in self.drugs[drug] for n in re.findall(r"\d+\.?\d*", f"{event.dose} {event.name}")}

    def order(self):
        orders = {drug: event for drug, event in self._ordered().items() if re.fullmatch(r"[\d.]+ mg", event.dose)}
        if not (drug := self._pick(orders)):
            return None
        event = orders[drug]
        dose = event.dose.split()[0]
        others = [other for other in orders if float(dose) not in self._doses(other)]
        doses = [other.dose.split()[0] for other in orders.values()]
        routes = " ".join(other.route.upper() + other.name.upper() for other in self.drugs[drug])
        other_route = self._pick(route for route in ROUTES if route not in routes)
        return self._dates(event.time, {other.time.date() for other in self.drugs[drug]}) | {
            "drug": self._named(drug),
            "other_drug": self._named(self._pick(others)),
            "dose": dose,
            "other_dose": self._pick(other for other in doses if float(other) not in self._doses(drug)),
            "dose_unit": "mg",
            "other_dose_unit": self._pick(["mcg", "g", "units"]),
            "route": self._pick(ROUTES.get(event.route.split("/")[0], [])),
            "other_route": other_route and self._pick(ROUTES[other_route]),
        }

    def _doses_given(self, drug):
        return [event for event in self._of_kind(drug, "medication_administration") if event.status == "given"]

    def given(self):
        if not (drug := self._pick(drug for drug in self.drugs if self._doses_given(drug))):
            return None
        absent = self._pick(other for other in NAMES["drugs"] if other not in self.text)
        dates = self._dates(self._pick(self._doses_given(drug)).time, ())
        return dates | {"drug": self._named(drug), "absent_drug": self._named(absent)}

    def only_ordered(self):
        orders = self._ordered()
        drug = self._pick(d for d in orders if not self._doses_given(d) and not self._of_kind(d, "medication_dispense"))
        return drug and {"drug": self._named(drug), "date": self._date(orders[drug].time)}

    def two_orders(self):
        orders = self._ordered()
        pair = self._pick((a, b) for a in orders for b in orders if orders[b].time - orders[a].time > timedelta(days=1))
        return pair and {"drug": self._named(pair[0]), "later_drug": self._named(pair[1])}

    def home(self):
        at_home = [drug for drug in self.drugs if self._of_kind(drug, "home_medication")]
        other = self._pick(drug for drug in self._ordered() if drug not in at_home)
        return {"drug": self._named(self._pick(at_home)), "other_drug": self._named(other)} if at_home else None

    def person(self):
        if len(self.days) < 3 or self.stay.died:
            return None
        return {"other_age": self.stay.age + self._pick([-10, -2, 2, 7]), "nights": len(self.days) - 1}

    def complaint(self):
        event = self._pick(self.events["complaint"])
        complaint = event and event.name.split(",")[0].strip().lower()
        return {"complaint": complaint} if complaint and re.fullmatch(r"[a-z ]{4,}", complaint) else None

    def icu(self):
        stays = self.events["icu_stay"]
        taken = {
            day for stay in stays for day in self.days if stay.time.date() <= day <= (stay.end or stay.time).date()
        }
        return self._dates(stays[0].time, taken) if stays else None

    def no_icu(self):
        return None if re.search(r"icu\b|intensive|ccu\b", self.text) else {}

    def ventilated(self):
        runs = [event for event in self.events["support"] if event.name == "invasive ventilation"]
        if not runs:
            return None
        return {"date": self._date(runs[0].time), "ended": None if self.stay.died else self._date(runs[0].end)}

    def procedure(self):
        coded = [event for event in self.events["procedure"] if event.code and "," not in event.name]
        if not (event := self._pick(coded)):
            return None
        taken = {other.time.date() for other in self.events["procedure"]}
        return self._dates(event.time, taken) | {"procedure": event.name.lower()}

    def sided(self):
        swap = {"left": "right", "right": "left"}
        names = [event.name.lower().split(",")[0] for event in self.events["procedure"] + self.events["diagnosis"]]
        name = self._pick(name for name in names if len(re.findall(r"\b(?:left|right)\b", name)) == 1)
        if not name or "history" in name:
            return None
        other = re.sub(r"\b(left|right)\b", lambda side: swap[side[0]], name)
        return {"name": name, "other_name": None if other in self.text else other}

    def _cultures(self, specimen):
        return [event for event in self.events["culture"] if specimen in event.specimen.lower()]

    def growth(self):
        grown = [event for event in self.events["culture"] if event.flag == "positive" and event.specimen in SPECIMENS]
        if not (event := self._pick(event for event in grown if re.fullmatch(r"[A-Za-z .+]+", event.text))):
            return None
        other = self._pick(s for s in SPECIMENS.values() if all(e.text != event.text for e in self._cultures(s)))
        organism = ORGANISMS.get(event.text.lower(), event.text.capitalize())
        return {"specimen": SPECIMENS[event.specimen], "other_specimen": other, "organism": organism}

    def no_growth(self):
        specimen = self._pick(s for s in ("blood", "urine") if {e.flag for e in self._cultures(s)} == {"negative"})
        cultured = specimen and any("culture" in event.name.lower() for event in self._cultures(specimen))
        return {"specimen": specimen} if cultured else None

    def _diagnosed(self, table):
        titles = [event.name.lower() for event in self.events["diagnosis"]]
        names = self._pick(names for start, names in table.items() if any(t.startswith(start.lower()) for t in titles))
        return names and {"diagnosis": self._pick(names), "drug": self._named(self._pick(self._ordered()))}

    def diagnosis(self):
        return self._diagnosed(NAMES["diagnoses"])

    def chronic(self):
        return None if "family history" in self.text else self._diagnosed(NAMES["chronic"])

    def _only_as(self, prefix):
        titles = [event.name.lower() for event in self.events["diagnosis"]]
        names = [title.removeprefix(prefix) for title in titles if title.startswith(prefix)]
        plain = [name for name in names if re.fullmatch(r"[a-z ]+", name) and not re.search(r"other|specified", name)]
        name = self._pick(name for name in plain if self.text.count(name.split()[-1]) == 1)
        return name and {"diagnosis": name}

    def past(self):
        return self._only_as("personal history of ")

    def family(self):
        return self._only_as("family history of ")

    def went_home(self):
        return {} if self.stay.outcome == "home" else None

    def went_to_facility(self):
        if self.stay.outcome != "facility":
            return None
        recorded = self.events["discharge"][0].name.upper()
        return {"destination": self._pick(name for words, name in DESTINATIONS.items() if words in recorded)}

    def died(self):
        return {"date": self._date(self.stay.died)} if self.stay.outcome == "died" else None
