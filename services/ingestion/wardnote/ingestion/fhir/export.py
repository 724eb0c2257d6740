"""The stays in a spool of resources, whether those came from files or from a server."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from wardnote.core.errors import InputError
from wardnote.core.log import Log
from wardnote.core.settings import Settings
from wardnote.ingestion.fhir.chart import Chart
from wardnote.ingestion.fhir.encounters import Admission, encounter_id, stays_of
from wardnote.ingestion.fhir.medications import DrugNames
from wardnote.ingestion.fhir.record import Record, decode_item
from wardnote.ingestion.fhir.resources import Encounter, Resource
from wardnote.ingestion.fhir.spool import Spool
from wardnote.ingestion.reader import Report


class Export:
    def __init__(self, spool: Spool, settings: Settings, fetch: Callable[[str], None] | None = None) -> None:
        """`fetch` is asked, once, to add to the spool a referenced resource that it lacks."""
        self.warnings: list[str] = []  # for every stay
        self._spool, self._settings, self._fetch = spool, settings, fetch
        self._patients: dict[str, list[str]] = {}
        self._drugs: DrugNames = {}
        self._shared = lru_cache(maxsize=8192)(self._load_shared)
        self._chart = lru_cache(maxsize=1)(self._load_chart)

    def find_stays(self, encounters: Sequence[str], report: Report) -> list[str]:
        """Those of `encounters` that are here, by id or by identifier; without any, every stay."""
        wanted = set(encounters)
        for patient in self._spool.patients():
            record = self._outline(patient)
            for item, fault in record.unreadable:
                report.fail(f"{item[1]}:{item[2]}", f"the {item[0]} cannot be read: {fault}")
            everything, stays = record.all(Encounter, in_error=True), stays_of(record, self._settings)
            report.skip(
                "Encounter", "not an inpatient or observation stay, or only a part of one", len(everything) - len(stays)
            )
            ids = {name for item in everything for name in _ids(item)} & wanted if wanted else map(encounter_id, stays)
            for name in ids:
                self._patients.setdefault(name, []).append(patient)
        return [name for name in encounters if name in self._patients] if wanted else list(self._patients)

    def log(self, asked_as: str) -> Log:
        patient, *others = self._patients[asked_as]
        if others:
            raise InputError(
                f"conflict: this id is given to encounters of {len(others) + 1} different patients, "
                "so their records were not merged"
            )
        chart = self._chart(patient)
        named = (item for item in (*chart.stays, *chart.record.all(Encounter, in_error=True)) if asked_as in _ids(item))
        encounter = next((item for item in chart.stays if item.id == asked_as), None) or min(
            named, key=lambda item: item.id != asked_as
        )
        admission = Admission(encounter, chart.record, self._settings)
        names = [name for part in (encounter, *admission.parts) for name in part.names]
        warnings = list(self.warnings)
        if strays := self._spool.cited_by_others(names, self._spool.names_of(patient)):
            warnings.append(f"Left out: {strays} resource(s) that cite this encounter but another patient.")
        for item, fault in chart.record.unreadable:
            warnings.append(f"Left out: a {item[0]} of this patient ({item[1]}:{item[2]}), because {fault}.")
        return chart.log(admission, asked_as, warnings[:20])

    def _outline(self, patient: str) -> Record:
        record = Record(self._find)
        record.add(self._spool.owned_by(self._spool.names_of(patient), outline=True))
        return record

    def _load_chart(self, patient: str) -> Chart:
        self._chart.cache_clear()  # or two patients would be in memory at once
        record = self._outline(patient)
        # A resource without a subject was filed under the Encounter that it cites.
        visits = [name for item in record.all(Encounter) for name in item.names]
        record.add(self._spool.owned_by(list(dict.fromkeys([*self._spool.names_of(patient), *visits])), outline=False))
        return Chart(record, self._drugs, self._settings)

    def _find(self, name: str, written: str, file: str) -> Resource | None:
        # Attachments are large, and each is asked for once.
        return (self._load_shared if name.startswith("Binary") else self._shared)(name, written, file)

    def _load_shared(self, name: str, written: str, file: str) -> Resource | None:
        item = self._spool.shared(name, file)
        if item is None and self._fetch and written:
            self._fetch(written)
            item = self._spool.shared(name, file)
        return decode_item(item) if item else None


def _ids(encounter: Encounter) -> set[str]:
    return {encounter_id(encounter), f"Encounter/{encounter.id}", *(own.value for own in encounter.identifiers)}
