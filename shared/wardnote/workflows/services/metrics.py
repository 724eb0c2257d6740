"""Prometheus metrics. They come from the ledger, so one target shows every service and survives its restarts."""

from collections.abc import Iterator

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from wardnote.core.pipeline.ledger import SERVICES, STATES, Ledger

_COUNTERS = (
    ("jobs", "wardnote_jobs_done", "Jobs done.", 1),
    ("milliseconds", "wardnote_job_seconds", "Time spent on the jobs that were done.", 1000),
    ("retries", "wardnote_job_retries", "Attempts that failed and are to be made again.", 1),
    ("failures", "wardnote_job_failures", "Jobs given up.", 1),
)


class LedgerMetrics(Collector):
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger

    def collect(self) -> Iterator[Metric]:
        status, counters = self.ledger.status(), self.ledger.counters()
        yield GaugeMetricFamily("wardnote_stays_done", "Stays with a current draft and no job.", status.done)
        yield GaugeMetricFamily("wardnote_stays_stale", "Drafts whose discharge was cancelled.", status.stale)
        yield GaugeMetricFamily("wardnote_events_unread", "Stream entries not yet accepted.", status.unread_events)
        yield GaugeMetricFamily("wardnote_events_set_aside", "Stream entries refused.", status.set_aside_events)

        jobs = GaugeMetricFamily("wardnote_jobs", "Jobs in each state.", labels=["service", "state"])
        workers = GaugeMetricFamily("wardnote_workers", "Workers with a heartbeat.", labels=["service"])
        oldest = GaugeMetricFamily("wardnote_oldest_seconds", "Age of the oldest queued job.", labels=["service"])
        for service, figures in status.services.items():
            for state in STATES:
                jobs.add_metric([service, state], getattr(figures, state))
            workers.add_metric([service], figures.workers)
            oldest.add_metric([service], figures.oldest_seconds)
        yield from (jobs, workers, oldest)

        ages = [job.seconds for job in self.ledger.live_jobs() if job.state != "failed"]
        description = "Longest time that a live stay has been at one service."
        yield GaugeMetricFamily("wardnote_oldest_live_seconds", description, max(ages, default=0))

        for counter, name, description, divisor in _COUNTERS:
            family = CounterMetricFamily(name, description, labels=["service"])
            for service in SERVICES:
                family.add_metric([service], counters.get((counter, service), 0) / divisor)
            yield family
