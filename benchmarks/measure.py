"""What every benchmark shares. Each `bench_*.py` prints one table row for each comparison."""

import os
import resource
import sys
import time
from pathlib import Path

DATA = Path(os.environ.get("WARDNOTE_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
MIMIC = [DATA / "mimic-iv-demo-2.2", DATA / "mimic-iv-ed-demo-2.2"]
WARDNOTE = Path(sys.executable).with_name("wardnote")


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def best_seconds(*contenders, rounds=3):
    """The best time of each function. They take turns, so that a busy moment does not fall on one alone."""
    best = [float("inf")] * len(contenders)
    for _ in range(rounds):
        for position, contender in enumerate(contenders):
            best[position] = min(best[position], timed(contender)[0])
    return best


def largest_child_gigabytes():
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20


def report(what, ours, peer, ratio, *, at_least=None, at_most=None):
    """`ours` and `peer` are figures with their units; the target is for their ratio."""
    if at_least is not None:
        target = f"at least {at_least}: {'met' if ratio >= at_least else 'MISSED'}"
    elif at_most is not None:
        target = f"at most {at_most}: {'met' if ratio <= at_most else 'MISSED'}"
    else:
        target = "none"
    print(f"| {what} | {ours} | {peer} | {ratio:.2f} | {target} |", flush=True)
