"""The Celery queues, one for each service.

A message only wakes a worker, which then claims a batch from the ledger. Celery can lose a message or deliver it
twice; since no job travels in one, neither does harm.
"""

from contextlib import suppress

from celery import Celery
from kombu.exceptions import OperationalError

WORK = "wardnote.work"


def queue_name(service: str) -> str:
    return f"wardnote.{service}"


def create_celery(redis_url: str) -> Celery:
    celery = Celery("wardnote", broker=redis_url, set_as_current=False, fixups=[])
    celery.conf.update(
        task_acks_late=True,
        task_ignore_result=True,
        task_publish_retry=False,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        worker_redirect_stdouts=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={"visibility_timeout": 1800, "socket_timeout": 10, "socket_connect_timeout": 3},
    )
    return celery


def wake(celery: Celery, service: str) -> None:
    # The job is in the ledger already, and the next heartbeat of any worker sends this again.
    with suppress(OperationalError):
        celery.send_task(WORK, queue=queue_name(service))
