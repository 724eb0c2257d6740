"""Energy and emissions, by CodeCarbon without a network. They add up over the sittings of one experiment."""

import logging
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from wardnote.core.artifact import Artifact, decode, encode
from wardnote.core.errors import InputError
from wardnote.core.storage.store import Store
from wardnote.workflows.reports.findings import Cell, Finding, Table


class _Use(Artifact, frozen=True, kw_only=True):
    activity: str
    seconds: float
    kilowatt_hours: float
    kilograms: float


class EnergyMeter:
    def __init__(self, store: Store, country: str | None) -> None:
        self._store, self._country = store, country

    @contextmanager
    def measuring(self, activity: str) -> Iterator[None]:
        self._tracker.start_task()
        try:
            yield
        finally:
            if data := self._tracker.stop_task():
                use = _Use(
                    activity=activity,
                    seconds=data.duration,
                    kilowatt_hours=data.energy_consumed,
                    kilograms=data.emissions,
                )
                self._store.put(f"energy/{uuid.uuid4().hex}", encode(use))

    def finding(self) -> Finding:
        uses = [decode(self._store.get(entry.key) or b"", _Use) for entry in self._store.list("energy/")]
        activities = sorted({use.activity for use in uses})
        rows = {name: _total([use for use in uses if use.activity == name]) for name in activities}
        grid = f"the grid of {self._country}" if self._country else "the world's average grid"
        text = (
            f"All work done in this folder, for the whole machine, on {grid}. Where CodeCarbon finds no power counter, "
            "it estimates from the processor's load. A model server on another machine is not counted."
        )
        return Finding("Energy", text, [Table("Energy used", rows | {"total": _total(uses)})])

    @cached_property
    def _tracker(self) -> Any:
        from codecarbon import OfflineEmissionsTracker
        from codecarbon.input import DataSource

        logging.getLogger("codecarbon").disabled = True  # it chatters before it reads its own log level
        if self._country and self._country not in DataSource().get_global_energy_mix_data():
            raise InputError(f"CodeCarbon knows no country {self._country}; give a three-letter ISO code")
        # Each way out is closed by name, since a user's .codecarbon.config would otherwise open it.
        return OfflineEmissionsTracker(
            country_iso_code=self._country,
            output_methods=[],
            emissions_endpoint=None,
            electricitymaps_api_token="",
            use_national_grid_eso_api=False,
            allow_multiple_runs=True,
        )


def _total(uses: list[_Use]) -> dict[str, Cell]:
    return {
        "minutes": sum(use.seconds for use in uses) / 60,
        "Wh": 1000.0 * sum(use.kilowatt_hours for use in uses),
        "g CO2eq": 1000.0 * sum(use.kilograms for use in uses),
    }
