"""`python -m tests.services.faulty_worker SERVICE FAULTS`: the real worker, with faults just before its stage.

FAULTS is JSON. `crash`, `hang` and `quote` list encounter ids, and the last raises an error that holds `text`.
`delay` is the seconds that every call takes. While the file named by `hold` exists, no call ends.
"""

import json
import logging
import os
import signal
import sys
import time
import warnings
from pathlib import Path

from wardnote.core.settings import load_settings
from wardnote.workflows.services import stages, worker


def with_faults(open_handler, faults):
    def open_faulty(pipeline):
        handler = open_handler(pipeline)
        crash, hang, quote = (
            set(map(pipeline.archive.stay_key, faults.get(k, ()))) for k in ("crash", "hang", "quote")
        )

        def handle(jobs):
            stays = {job.stay for job in jobs}
            if stays & crash:
                os.kill(os.getpid(), signal.SIGKILL)
            if stays & quote:
                logging.getLogger("library").error("cannot handle %s", faults["text"])
                warnings.warn(faults["text"], stacklevel=1)
                raise ValueError(faults["text"])
            while stays & hang or ("hold" in faults and Path(faults["hold"]).exists()):
                time.sleep(0.05)
            time.sleep(faults.get("delay", 0))
            return handler(jobs)

        return handle

    return open_faulty


if __name__ == "__main__":
    service = sys.argv[1]
    stages.HANDLERS[service] = with_faults(stages.HANDLERS[service], json.loads(sys.argv[2]))
    worker.run_worker(service, load_settings())
