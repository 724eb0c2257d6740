"""ONNX Runtime without its usage reports. Take it from here, never by a plain import:

    from wardnote.models.onnx_runtime import onnxruntime

It reports to Microsoft as it loads, before `disable_telemetry_events` can be called, unless this variable is set.
"""

import os
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime  # noqa: E402

onnxruntime.disable_telemetry_events()

__all__ = ["onnxruntime", "open_encoder"]


def open_encoder(graph: Path, threads: int = 0) -> onnxruntime.InferenceSession:
    """With no number of threads, a call uses every core."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the writer may want the cores next
    # That fused kernel is several times slower than the addition and the normalisation that it replaces.
    return onnxruntime.InferenceSession(
        graph, options, providers=["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )
