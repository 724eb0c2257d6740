"""`python -m tests.services.faulty_worker SERVICE FAULTS`: the real worker, with faults just before its stage.

FAULTS is JSON. `crash` and `hang` list encounter ids; `delay` is the seconds that every batch takes; while the file
named by `hold` exists, a batch does not end.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

from wardnote.core.settings import load_settings
from wardnote.workflows.services import stages, worker


def with_faults(open_handler, faults):
    def open_faulty(pipeline):
        handler = open_handler(pipeline)
        crash, hang = ({pipeline.archive.stay_key(name) for name in faults.get(key, ())} for key in ("crash", "hang"))

        def handle(jobs):
            stays = {job.stay for job in jobs}
            if stays & crash:
                os.kill(os.getpid(), signal.SIGKILL)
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
