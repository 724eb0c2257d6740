"""Observations and laboratory reports: results, cultures and vital signs."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache

from msgspec.structs import replace

from wardnote.core.log import Event, Kind
from wardnote.ingestion.fhir.datatypes import NO_REFERENCE, Concept, Reference, codes_of
from wardnote.ingestion.fhir.record import Record, Times, is_date
from wardnote.ingestion.fhir.resources import DiagnosticReport, Observation, Resource, Specimen, Valued
from wardnote.ingestion.results import lab_event, number_text, parse_range, vital_events
from wardnote.ingestion.standards import events
from wardnote.ingestion.standards.codes import first_match, matches
from wardnote.ingestion.standards.microbiology import Finding, culture_events
from wardnote.ingestion.terms import is_code_status

STATUS = {"registered": "pending", "preliminary": "preliminary", "partial": "preliminary"}
_COMPLAINTS = {"LOINC:8661-1", "LOINC:10154-3", "LOINC:46239-0", "LOINC:46241-6", "LOINC:29299-5"}
_MICROBIOLOGY = {"MB", "MCB", "MYC", "microbiology", "Microbiology", "18725-2", "19851009"}
_DEEPEST = 4  # a culture, its organism, its panel of susceptibilities, and one of those


@lru_cache(maxsize=8192)
def _identify(code: Concept, category: tuple[Concept, ...]) -> tuple[str, str, str]:
    """What kind of observation this is, with its name and its code."""
    name, standard, categories = code.words, code.standard_code, codes_of(category)
    local = any("microbiology" in coding.system for coding in code.coding)
    if local or categories & _MICROBIOLOGY or (matches("culture", name) and not categories - {"laboratory", "LAB"}):
        return "culture", name, standard
    if standard in _COMPLAINTS:
        return "complaint", name, standard
    if {code.casefold() for code in categories} & {"laboratory", "lab", "labs"}:
        return "lab", name, standard
    if "vital-signs" in categories or events.is_vital(name, standard):
        return "vital", name, standard
    return "other" if categories else "lab", name, standard


def is_culture(item: Observation | DiagnosticReport) -> bool:
    return _identify(item.code, item.category)[0] == "culture"


def is_test(observation: Observation) -> bool:
    observation.identity = _identify(observation.code, observation.category)
    return observation.identity[0] in ("lab", "culture")


class Results:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._derived: defaultdict[int, list[Observation]] = defaultdict(list)
        self._specimens: dict[tuple[Reference, str], Specimen | None] = {}
        observations = record.all(Observation)
        for observation in observations:
            for origin in observation.derived_from:
                if parent := record.owned(origin, Observation):
                    self._derived[id(parent)].append(observation)
        reports = record.all(DiagnosticReport)
        within: dict[int, Observation] = {}
        loose: dict[int, Observation] = {}
        holders: list[Observation | DiagnosticReport] = [*reports]
        holders += (item for item in observations if item.has_member or id(item) in self._derived)
        for holder in holders:
            members = self._members(holder)
            (within if is_culture(holder) else loose).update((id(member), member) for member in members)
            for member in members:
                _inherit(member, holder)
        loose.update((id(item), item) for item in observations)
        # A culture's members are told with it, and not again by themselves.
        self.observations = [item for key, item in loose.items() if key not in within and item.status != "cancelled"]
        self.cultures = [report for report in reports if is_culture(report) and report.status != "cancelled"]

    def _members(self, holder: Observation | DiagnosticReport) -> list[Observation]:
        references = holder.result if isinstance(holder, DiagnosticReport) else holder.has_member
        listed = (self._record.resolve(reference, Observation, holder) for reference in references)
        members = {id(member): member for member in (*listed, *self._derived.get(id(holder), ())) if member}
        return [member for member in members.values() if member is not holder and member.status != "cancelled"]

    def _specimen(self, reference: Reference, holder: Resource) -> tuple[str, str]:
        """What it is, and when it was taken."""
        if reference is NO_REFERENCE:
            return "", ""
        specimen = self._record.resolve(reference, Specimen, holder)
        return (specimen.type.words, specimen.collection.collected_date_time) if specimen else (reference.display, "")

    def when(self, item: Observation) -> str:
        return item.effective or self._specimen(item.specimen, item)[1] or item.issued

    def observation_events(self, item: Observation, times: Times, undated: datetime) -> list[Event]:
        kind, name, code = item.identity or _identify(item.code, item.category)
        written = self.when(item)
        time = times[written] or undated
        if kind == "culture":
            found = self._culture(item, item.specimen, time, times)
        elif kind == "lab":
            found = list(self._labs(item, time, times))
        elif kind == "vital":
            found = []
            for part in (item, *item.component):
                text, unit = _value(part)
                if text:
                    _, name, code = (part is item and item.identity) or _identify(part.code, item.category)
                    found += [
                        replace(event, time=time, source=item.source) for event in _vitals(name, text, unit, code)
                    ]
        else:
            text, unit = _value(item)
            if not text:
                return []
            if kind == "complaint":
                found = [events.complaint_event(time, item.source, text)]
            elif item.value_quantity is None and not item.value_date_time and is_code_status(f"{name} {text}"):
                found = [Event(time, Kind.CODE_STATUS, "Code status", f"{name}: {text}", item.source, text)]
            else:
                found = [Event(time, Kind.OTHER, "Observation", f"{name} {text} {unit}".strip(), item.source, name)]
        if is_date(written):
            return [replace(event, precision="day" if times[written] else "none") for event in found]
        return found

    def _labs(self, item: Observation, time: datetime, times: Times) -> Iterator[Event]:
        sample = self._specimen(item.specimen, item)[0]
        for part in (item, *item.component):
            _, name, code = (part is item and item.identity) or _identify(part.code, item.category)
            text, unit = _value(part)
            status = STATUS.get(item.status, "")
            if not text and (not status or (part is item and (item.component or item.has_member))):
                continue
            low, high = _range(part)
            yield lab_event(
                time, item.source, name, text, unit=unit, low=low, high=high, code=code,
                flag=(part.interpretation[0].code or part.interpretation[0].text) if part.interpretation else "",
                specimen=sample or first_match("specimen", name),
                status=status and ("preliminary" if text else "pending"),
                known=times[item.issued] if text else None, comment=" ".join(note.text for note in item.note),
            )  # fmt: skip

    def culture_report_events(self, report: DiagnosticReport, times: Times, undated: datetime) -> list[Event]:
        reference = report.specimen[0] if report.specimen else NO_REFERENCE
        written = report.effective or self._specimen(reference, report)[1] or report.issued
        return self._culture(report, reference, times[written] or undated, times)

    def _culture(
        self, root: Observation | DiagnosticReport, specimen: Reference, time: datetime, times: Times
    ) -> list[Event]:
        findings = list(self._findings(root, times, "", _DEEPEST, set()))
        group = specimen.key("Specimen") or root.source
        return culture_events(time, root.code.words, self._specimen(specimen, root)[0], group, findings)

    def _findings(
        self, item: Observation | DiagnosticReport, times: Times, isolate: str, depth: int, seen: set[int]
    ) -> Iterator[Finding]:
        seen.add(id(item))
        status, known, name = STATUS.get(item.status, ""), times[item.issued], item.code.words
        if isinstance(item, DiagnosticReport):
            text = item.conclusion or ", ".join(concept.words for concept in item.conclusion_code)
            members = self._members(item)
            # A conclusion that repeats an organism is not a second one.
            own = Finding(item.source, name, text, status=status, known=known, is_remark=bool(members))
            yield own
        else:
            members = self._members(item)
            # MIMIC-IV on FHIR gives the organism as the observation's code, not as its value.
            coded_as_organism = any("organism" in coding.system for coding in item.code.coding)
            coded = bool(item.value_codeable_concept.coding) and matches("names_an_organism", name)
            text = name if coded_as_organism else _value(item)[0]
            if not _verdict(item):
                isolate = str(id(item)) if text else isolate
            yield Finding(item.source, name, text, _verdict(item), coded or coded_as_organism, isolate, status, known)
            for part in item.component:
                yield Finding(item.source, part.code.words, _value(part)[0], _verdict(part), False, isolate, status)
        for member in members if depth else ():
            if id(member) not in seen:
                yield from self._findings(member, times, isolate, depth - 1, seen)


def _inherit(member: Observation, holder: Observation | DiagnosticReport) -> None:
    if member.encounter is NO_REFERENCE:
        member.encounter = holder.encounter
    if not member.effective:
        member.effective_date_time = holder.effective
    member.issued = member.issued or holder.issued
    if member.specimen is NO_REFERENCE and isinstance(holder, DiagnosticReport) and len(holder.specimen) == 1:
        member.specimen, member.contained = holder.specimen[0], member.contained or holder.contained


@lru_cache(maxsize=8192)
def _vitals(name: str, text: str, unit: str, code: str) -> list[Event]:
    return vital_events(datetime.min, "", name, text, {"F": "°F", "C": "°C"}.get(unit, unit), code)


def _verdict(part: Valued) -> str:
    """S, I or R, if it is a susceptibility."""
    codes = codes_of((*part.interpretation, part.value_codeable_concept))
    return next(iter(codes & {"S", "I", "R", "SDD", "NS"}), "")


def _value(part: Valued) -> tuple[str, str]:
    """The result as text, and its unit."""
    if (quantity := part.value_quantity) and quantity.value is not None:
        return f"{quantity.comparator}{number_text(quantity.value)}", quantity.unit_words
    if part.value_string:
        return " ".join(part.value_string.split()), ""
    if part.value_date_time:
        return part.value_date_time, ""
    if part.value_integer is not None:
        return str(part.value_integer), ""
    if part.value_boolean is not None:
        return "yes" if part.value_boolean else "no", ""
    if part.value_range:
        low, high = part.value_range.low, part.value_range.high
        ends = [number_text(end.value) for end in (low, high) if end.value is not None]
        sign = "" if len(ends) != 1 else "<=" if low.value is None else ">="
        return sign + "-".join(ends), high.unit_words or low.unit_words
    if part.value_ratio:
        return f"{part.value_ratio.numerator.amount}:{part.value_ratio.denominator.amount}", ""
    return part.value_codeable_concept.words, ""


def _range(part: Valued) -> tuple[float | None, float | None]:
    for limits in part.reference_range:
        if limits.type.code in ("", "normal"):
            given = limits.low.value, limits.high.value
            return given if given != (None, None) else parse_range(limits.text)
    return None, None
