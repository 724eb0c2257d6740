"""ONNX Runtime without its usage reports. Take it from here, never by a plain import:

    from wardnote.models.onnx_runtime import onnxruntime

It reports to Microsoft as it loads, before `disable_telemetry_events` can be called, unless this variable is set.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime  # noqa: E402

onnxruntime.disable_telemetry_events()

__all__ = ["onnxruntime"]
