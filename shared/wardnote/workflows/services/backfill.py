"""Queues many stays behind the live ones."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator

from wardnote.core.errors import Failure, InputError
from wardnote.core.log import Log
from wardnote.core.pipeline.client import Pipeline
from wardnote.core.pipeline.ledger import STAGES
from wardnote.core.pipeline.servers import patiently
from wardnote.core.storage.archive import BACKFILL, LISTED_BACKFILL, refuse_other_patient
from wardnote.workflows.services.upkeep import cause_of_failure

_PATIENCE_SECONDS = 300


class Backfill:
    """The ledger remembers what was queued, so running it again goes on where it stopped."""

    def __init__(self, pipeline: Pipeline, *, worklist: bool = False, redraft: bool = False) -> None:
        self.pipeline, self.worklist, self.redraft = pipeline, worklist, redraft
        self.counts = Counter(queued=0, already_queued=0, live=0)
        self.encounters: dict[str, str] = {}  # by the stay's key
        self._room = 0
        self._patiently = patiently(_PATIENCE_SECONDS)

    def queue(self, logs: Iterable[Log | Failure]) -> Iterator[str | Failure]:
        for log in logs:
            if isinstance(log, Failure):
                yield log
                continue
            try:
                self.counts[self._patiently(self._queue, log)] += 1
                yield log.stay.encounter_id
            except InputError as error:
                yield Failure(log.stay.encounter_id, str(error))

    def _queue(self, log: Log) -> str:
        archive, ledger = self.pipeline.archive, self.pipeline.ledger
        stay = archive.stay_key(log.stay.encounter_id)
        name, data = archive.pack_log(log)
        name = (LISTED_BACKFILL if self.worklist else BACKFILL) + name
        known = ledger.stay(stay)
        refuse_other_patient(known.log or known.backfilled, name)
        self.encounters[stay] = log.stay.encounter_id
        if known.live:  # files may be older than what the live source said
            return "live"
        if known.backfilled == name and not self.redraft:
            return "already_queued"
        self._wait_for_room()
        archive.write_log(stay, name, data)
        ledger.apply("backfill", stay=stay, log=name, worklist=int(self.worklist))
        return "queued"

    def _wait_for_room(self) -> None:
        while self._room <= 0:
            status = self.pipeline.status()
            self._room = self.pipeline.settings.backfill_window - status.queued - status.running
            if self._room <= 0:
                time.sleep(0.2)
        self._room -= 1

    def services_without_workers(self) -> list[str]:
        services = self._patiently(self.pipeline.status).services
        return [stage for stage in STAGES[1:] if not services[stage].workers]

    def wait(self) -> Iterator[str | Failure]:
        """Each stay of this backfill as it is drafted or fails."""
        pending = list(self.encounters)
        while pending:
            # Stays finish roughly in order, so there is no need to ask after all of them each time.
            asked, later = pending[:256], pending[256:]
            jobs = self._patiently(self.pipeline.ledger.unfinished_drafts, asked)
            for stay in asked:
                if stay not in jobs:
                    yield self.encounters[stay]
                elif jobs[stay].state == "failed":
                    cause = self._patiently(cause_of_failure, self.pipeline, jobs[stay])
                    yield Failure(self.encounters[stay], cause)
            open_stays = [stay for stay in asked if stay in jobs and jobs[stay].state != "failed"]
            pending = open_stays + later
            if open_stays:
                time.sleep(0.2)
