"""Loads bitsandbytes without a download. Call this before anything that may import it, as peft does for a LoRA.

On a CPU with bfloat16 it asks the hub for native code as it loads, unless the `kernels` package is out of its reach.
"""

import logging
import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec


@cache
def load_bitsandbytes() -> None:
    if not find_spec("bitsandbytes"):
        return
    logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)  # it would advise installing `kernels`
    kernels = sys.modules.get("kernels")
    sys.modules["kernels"] = None  # type: ignore[assignment]
    try:
        import_module("bitsandbytes")
    finally:
        del sys.modules["kernels"]
        sys.modules.update({"kernels": kernels} if kernels else {})
